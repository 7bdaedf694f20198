/* `fixcam export`: a tuning as constants in a C header. Nothing in it is copied from the tuning's
 * text or name, so nothing there can become code. level.c prints the level. */
#include "export.h"

#include "c_text.h"
#include "core/setup/settings.h"
#include "sim/commands.h"
#include "sim/files/tuning_file.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#define NAME_SIZE 41
#define COMMENT_COLUMN 40

/* Each row's place in its struct, and its form, in the order of the table. */
#define SETTING(mask, kinds, section, name, member, ...) #member,
#define KEY(kinds, type, name, member, form, unit, help) (#type "." #member),
static const char *const MEMBERS[] = {
#include "core/tuning/rows.h"
};
#undef SETTING
#undef KEY
#define SETTING(mask, kinds, section, name, member, form, ...) #form,
#define KEY(kinds, type, name, member, form, ...) #form,
static const char *const FORMS[] = {
#include "core/tuning/rows.h"
};
#define ROW_COUNT ((uint32_t)(sizeof MEMBERS / sizeof MEMBERS[0]))

/* The start of each choice's constants, by its form. */
#define PREFIX_OF_CHOICE(list, prefix, ...) {"CHOICE(" #list ")", #prefix},
static const char *const CONSTANTS[][2] = {FXC_CHOICES(PREFIX_OF_CHOICE)};

static int print_value(uint32_t row, int32_t value) {
    const fxc_setting *setting = fxc_setting_at(row);
    const char *word = fxc_setting_word(setting, value);
    for (size_t i = 0; word && i < sizeof CONSTANTS / sizeof CONSTANTS[0]; i++) {
        if (strcmp(FORMS[row], CONSTANTS[i][0]) == 0) {
            const int count = printf("%s", CONSTANTS[i][1]);
            return count + c_print_upper(word);
        }
    }
    if (setting->type == FXC_SETTING_SWITCH) {
        return printf("%s", word);
    }
    if (setting->type == FXC_SETTING_SEED) {
        return printf("%" PRIu32 "U", (uint32_t)value);
    }
    if (word && setting->type != FXC_SETTING_CHOICE) {
        return printf("%s", value < 0 ? "FXC_OPEN_LOW" : "FXC_OPEN_HIGH");
    }
    return value == INT32_MIN ? printf("INT32_MIN") : printf("%" PRId32, value);
}

static void print_comment(int column, const char *name, const char *value, const char *unit) {
    printf("%*s/* %s%s%s%s%s */\n", column < COMMENT_COLUMN ? COMMENT_COLUMN - column : 1, "", name,
           *value ? ": " : "", value, *value && *unit ? " " : "", *value ? unit : "");
}

static void print_field(const fxc_tuning *tuning, uint32_t row, uint16_t key, int depth) {
    const fxc_setting *setting = fxc_setting_at(row);
    const int32_t value = fxc_tuning_get(tuning, (fxc_item){setting, key});
    const bool speaks_for_itself = fxc_setting_word(setting, value) ||
                                   setting->type == FXC_SETTING_WHOLE ||
                                   setting->type == FXC_SETTING_SEED;
    char text[FXC_TEXT_SIZE];
    int column = printf("%*s", 4 * depth, "");
    column += print_value(row, value);
    column += printf(",");
    print_comment(column, strrchr(MEMBERS[row], '.') + 1,
                  speaks_for_itself ? "" : fxc_setting_text(setting, value, text), setting->unit);
}

/* The row of a struct whose field comes next after another's, or ROW_COUNT. */
static uint32_t next_field(const char *prefix, uint32_t after) {
    const int32_t passed = after < ROW_COUNT ? fxc_setting_at(after)->offset : -1;
    uint32_t next = ROW_COUNT;
    for (uint32_t row = 0; row < ROW_COUNT; row++) {
        const int32_t offset = fxc_setting_at(row)->offset;
        if (strncmp(MEMBERS[row], prefix, strlen(prefix)) == 0 && offset > passed &&
            (next == ROW_COUNT || offset < fxc_setting_at(next)->offset)) {
            next = row;
        }
    }
    return next;
}

/* Closes the structs around one member and opens those around the next. Returns the new depth. */
static int print_braces(const char *from, const char *to, int depth) {
    size_t shared = 0;
    for (size_t at = 0; from[at] != '\0' && from[at] == to[at]; at++) {
        shared = from[at] == '.' ? at + 1 : shared;
    }
    for (from += shared; strchr(from, '.'); from = strchr(from, '.') + 1) {
        printf("%*s},\n", 4 * --depth, "");
    }
    for (to += shared; strchr(to, '.'); to = strchr(to, '.') + 1) {
        printf("%*s{ /* %.*s */\n", 4 * depth++, "", (int)strcspn(to, "."), to);
    }
    return depth;
}

/* C++17 has no designated initialisers, so fields go in the order in which they lie. */
static void print_fields(const fxc_tuning *tuning, const char *prefix, uint16_t key, int depth) {
    const char *last = prefix;
    for (uint32_t row = next_field(prefix, ROW_COUNT); row < ROW_COUNT;
         row = next_field(prefix, row)) {
        depth = print_braces(last, MEMBERS[row], depth);
        print_field(tuning, row, key, depth);
        last = MEMBERS[row];
    }
    print_braces(last, prefix, depth);
}

static void print_whole(int depth, int32_t value, const char *name) {
    print_comment(printf("%*s%" PRId32 ",", 4 * depth, "", value), name, "", "");
}

/* The table's three fields are no settings, and lie between those. */
static void print_play(const fxc_tuning *tuning, const char *name, uint32_t table_size) {
    uint32_t row = next_field("path.", ROW_COUNT);
    for (; row < ROW_COUNT && fxc_setting_at(row)->offset < offsetof(fxc_tuning_config, path.table);
         row = next_field("path.", row)) {
        print_field(tuning, row, 0, 2);
    }
    print_comment(printf("        NULL,"), "table", "", "");
    print_whole(2, (int32_t)table_size, "table_size");
    print_comment(table_size > 0 ? printf("        %s_table,", name) : printf("        NULL,"),
                  "lengths", "", "");
    for (; row < ROW_COUNT; row = next_field("path.", row)) {
        print_field(tuning, row, 0, 2);
    }
}

static void print_path(const sim_venue *venue, const char *name, const char *dimensions) {
    const fxc_tuning *tuning = &venue->tuning;
    const bool flat = tuning->config.kind == FXC_KIND_2D;
    const uint32_t table_size = fxc_tuning_table_size(tuning);
    printf("\nstatic const fxc_key%s %s_keys[] = {\n", dimensions, name);
    for (uint16_t key = 0; key < tuning->key_count; key++) {
        printf("    { /* key %d */\n", key + 1);
        print_fields(tuning, flat ? "fxc_key2d." : "fxc_key3d.", key, 2);
        puts("    },");
    }
    puts("};");
    if (table_size > 0) {
        c_print_lengths(name, "table", venue->table, table_size);
    }
    const fxc_camera2d_config *camera2d = &tuning->config.camera2d;
    const fxc_camera3d_config *camera3d = &tuning->config.camera3d;
    printf("\nstatic const fxc_path%s_config %s_path = {\n    %s_keys,\n", dimensions, name, name);
    print_whole(1, tuning->key_count, "key_count");
    print_whole(1, flat ? camera2d->view.zoom : camera3d->view.fov, flat ? "zoom" : "fov");
    puts("    { /* play */");
    print_whole(2, (int32_t)(flat ? camera2d->tick_rate : camera3d->tick_rate), "tick_rate");
    print_play(tuning, name, table_size);
    puts("    },");
    if (flat) {
        print_comment(printf("    %s,", camera2d->bounds.enabled ? "true" : "false"), "bounded", "",
                      "");
        puts("    { /* bounds */");
        print_fields(tuning, "camera2d.bounds.rect.", 0, 2);
        puts("    },");
    }
    puts("};");
}

/* A macro, so that it can stand in a constant list with the game's own regions. */
void sim_print_airborne(const fxc_tuning *tuning, const char *name) {
    fxc_override2d overrides[FXC_MAX_AIRBORNE_OVERRIDES];
    const fxc_region2d state = fxc_tuning_airborne(tuning, overrides);
    if (state.override_count == 0) {
        return;
    }
    printf("\nstatic const fxc_override2d %s_air_overrides[] = {\n", name);
    for (size_t i = 0; i < state.override_count; i++) {
        char text[FXC_TEXT_SIZE];
        print_comment(printf("    {%s, %" PRId32 "},", c_override_name(overrides[i].setting),
                             overrides[i].value),
                      fxc_format_number(overrides[i].value, text), "", "");
    }
    printf("};\n\n/* The settings for the air apply once this state is in a list of regions. */\n"
           "#define ");
    c_print_upper(name);
    printf("_AIRBORNE \\\n    {{INT32_MIN, %" PRId32
           ", 0, FXC_REGION_AUTO, true, false, 0, 0, 0}, \\\n"
           "     {FXC_SHAPE_NONE, {0, 0, 0, 0}, 0, NULL, 0}, false, false, false, 0, {0, 0}, \\\n"
           "     %s_air_overrides, %zu}\n"
           "static const fxc_region2d %s_airborne = ",
           state.common.time, name, state.override_count, name);
    c_print_upper(name);
    puts("_AIRBORNE;");
}

static void print_group(const fxc_tuning *tuning, const char *name) {
    printf("\nstatic const fxc_group2d_config %s_group = {\n", name);
    print_fields(tuning, "group.", 0, 1);
    print_whole(1, (int32_t)sim_tick_rate(tuning), "tick_rate");
    puts("};");
}

void sim_print_layers(const fxc_tuning *tuning, const char *name) {
    for (int layer = 0; layer < FXC_TUNING_MAX_LAYERS; layer++) {
        if (tuning->config.has_parallax[layer]) {
            char prefix[NAME_SIZE];
            snprintf(prefix, sizeof prefix, "parallax[%d].", layer);
            printf("\nstatic const fxc_parallax2d_config %s_parallax_%d = {\n", name, layer + 1);
            print_fields(tuning, prefix, 0, 1);
            puts("};");
        }
    }
}

static void print_guard(const char *directive, const char *name) {
    printf("#%s FIXCAM_EXPORT_", directive);
    c_print_upper(name);
    puts("_H");
}

static void print_level_usage(const sim_venue *venue, const char *name) {
    const fxc_level2d *level = &venue->level2d;
    if (level->rooms.room_count > 0) {
        printf(" *     fxc_rooms2d_init(&rooms, &%s_rooms);\n", name);
    }
    if (level->regions.region_count > 0) {
        printf(" *     fxc_regions2d_init(&regions, &%s_regions);\n", name);
    }
    if (venue->level3d.regions.region_count > 0) {
        printf(" *     fxc_regions3d_init(&regions, &%s_regions);\n", name);
    }
    if (level->director.camera_count > 1 || venue->level3d.director.camera_count > 1) {
        printf(" *     fxc_director_init(&director, &%s_director);\n", name);
    }
    puts(" *\n * It holds a level too. The manual's page on editors shows the tick that runs one.");
}

static sim_exit print_header(const sim_venue *venue, const char *name) {
    const fxc_tuning *tuning = &venue->tuning;
    const bool flat = tuning->config.kind == FXC_KIND_2D;
    const char *dimensions = flat ? "2d" : "3d";
    printf("/* A camera of kind %s, exported by fixcam " FXC_VERSION ". To change it, edit its "
           "tuning\n * and export again. Lengths and times are Q16.16, and angles Q16.16 turns.\n"
           " *\n *     fxc_camera%s_init(&camera, &%s_config);\n",
           fxc_kind_name(tuning->config.kind), dimensions, name);
    if (tuning->key_count > 0) {
        printf(" *     fxc_path%s_init(&path, &%s_path);\n", dimensions, name);
    }
    if (tuning->config.has_group) {
        printf(" *     fxc_group2d_init(&group, &%s_group);\n", name);
    }
    for (int layer = 0; layer < FXC_TUNING_MAX_LAYERS; layer++) {
        if (tuning->config.has_parallax[layer]) {
            printf(" *     fxc_parallax2d_init(&layers[%d], &%s_parallax_%d);\n", layer, name,
                   layer + 1);
        }
    }
    if (venue->level) {
        print_level_usage(venue, name);
    }
    puts(" */");
    print_guard("ifndef", name);
    print_guard("define", name);
    puts("\n/* With the drop-in fixcam.h, include that first. */\n"
         "#ifndef FIXCAM_FIXCAM_H\n#include <fixcam/fixcam.h>\n#endif");
    printf("\nstatic const fxc_camera%s_config %s_config = {\n", dimensions, name);
    print_fields(tuning, flat ? "camera2d." : "camera3d.", 0, 1);
    puts("};");
    sim_print_airborne(tuning, name);
    if (tuning->config.has_group) {
        print_group(tuning, name);
    }
    sim_print_layers(tuning, name);
    if (tuning->key_count > 0) {
        print_path(venue, name, dimensions);
    }
    const sim_exit status = venue->level ? sim_print_level(venue, name) : SIM_SUCCESS;
    puts("\n#endif");
    return status;
}

static bool is_identifier(const char *name) {
    size_t length = 0;
    while (isalnum((unsigned char)name[length]) || name[length] == '_') {
        length++;
    }
    return isalpha((unsigned char)name[0]) && name[length] == '\0' && length < NAME_SIZE &&
           strncmp(name, "fxc_", 4) != 0;
}

sim_venue *sim_open_for_header(const char *command, const sim_options *options, const char *name) {
    fxc_tuning tuning;
    sim_problem problem;
    if (!options->files[0] || options->files[1]) {
        sim_refuse("%s needs one file: fixcam %s TUNING.ini", command, command);
    } else if (!is_identifier(name)) {
        sim_refuse("--name needs a C identifier of up to %d characters, which starts with a "
                   "letter and not with fxc_",
                   NAME_SIZE - 1);
    } else if (!sim_tuning_load(options->files[0], &tuning, &problem)) {
        sim_report(options->files[0], &problem);
    } else {
        return sim_venue_open(&options->level, &tuning);
    }
    return NULL;
}

sim_exit sim_export(const sim_options *options) {
    const char *name = options->name ? options->name : "tuned";
    sim_venue *venue = sim_open_for_header("export", options, name);
    const sim_exit status = venue ? print_header(venue, name) : SIM_BAD_INPUT;
    sim_venue_close(venue);
    return status;
}
