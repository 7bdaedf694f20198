/* Matches a file's entries to the table of settings. */
#include "tuning_lines.h"

#include "values.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool is_entry(const sim_entry *entry, const char *section, const char *name) {
    return strcmp(entry->section, section) == 0 && strcmp(entry->name, name) == 0;
}

static bool is_version(const sim_entry *entry) {
    return is_entry(entry, "camera", "version") || is_entry(entry, "", "version");
}

static bool named_twice(const sim_entry *entry, uint32_t first, sim_problem *problem) {
    return sim_fail(problem, entry->line, "duplicate key: %s is already set on line %" PRIu32,
                    entry->name, first);
}

/* A newer file may hold anything, so its version is judged before all else. */
static bool check_version(const sim_entries *entries, sim_problem *problem) {
    static const fxc_setting FORM = {
        .name = "version", .type = FXC_SETTING_NUMBER, .low = FXC_ONE, .high = INT32_MAX};
    uint32_t first = 0;
    for (const sim_entry *entry = entries->rows; entry < entries->rows + entries->count; entry++) {
        int32_t version = 0;
        if (!is_version(entry)) {
            continue;
        }
        if (!sim_read_value(&FORM, entry->value, &(sim_marks){0}, entry->line, &version, problem)) {
            return false;
        }
        if (version > FXC_TUNING_VERSION * FXC_ONE) {
            return sim_fail(problem, entry->line,
                            "this tuning is version %.40s, which is newer than version %d that "
                            "fixcam " FXC_VERSION " reads",
                            entry->value, FXC_TUNING_VERSION);
        }
        if (first != 0) {
            return named_twice(entry, first, problem);
        }
        first = entry->line;
    }
    return true;
}

static bool find_kind(const sim_entries *entries, uint8_t *kind, sim_problem *problem) {
    int32_t value = FXC_KIND_2D;
    for (const sim_entry *entry = entries->rows; entry < entries->rows + entries->count; entry++) {
        if (is_entry(entry, "camera", "kind")) {
            if (!sim_read_value(fxc_setting_at(0), entry->value, &(sim_marks){0}, entry->line,
                                &value, problem)) {
                return false;
            }
            break;
        }
    }
    *kind = (uint8_t)value;
    return true;
}

/* The N of [key N], [key.N] or [keyN]; or -1. */
static long key_number(const char *section) {
    if (strncmp(section, "key", 3) != 0) {
        return -1;
    }
    const char *digits = section + 3 + (section[3] == '_' || section[3] == '.');
    const bool numbered = *digits != '\0' && digits[strspn(digits, "0123456789")] == '\0';
    return numbered ? strtol(digits, NULL, 10) : -1;
}

static bool take_key_heading(sim_tuning_lines *lines, const sim_entry *entry,
                             sim_problem *problem) {
    const long number = key_number(entry->section);
    if (!fxc_setting_find(lines->kind, "key", "time")) {
        return sim_fail(problem, entry->line,
                        "path keys do not apply to kind %s, only to 2d and cinematic",
                        fxc_kind_name(lines->kind));
    }
    if (number < 1 || number > FXC_TUNING_MAX_KEYS) {
        return sim_fail(problem, entry->line, "keys are numbered from [key 1] to at most [key %d]",
                        FXC_TUNING_MAX_KEYS);
    }
    if (lines->key_lines[number - 1] != 0) {
        return sim_fail(problem, entry->line, "duplicate [key %ld]: it is already on line %" PRIu32,
                        number, lines->key_lines[number - 1]);
    }
    lines->key_lines[number - 1] = entry->line;
    lines->key_count = number > lines->key_count ? (uint16_t)number : lines->key_count;
    return true;
}

static bool take_heading(sim_tuning_lines *lines, const sim_entry *entry, sim_problem *problem) {
    if (key_number(entry->section) >= 0 || strcmp(entry->section, "key") == 0) {
        return take_key_heading(lines, entry, problem);
    }
    if (strncmp(entry->section, "parallax", strlen("parallax")) == 0 &&
        !fxc_setting_find(FXC_KIND_2D, entry->section, "enabled")) {
        return sim_fail(problem, entry->line,
                        "unknown section [%s]; the layers are [parallax_1] to [parallax_%d]",
                        entry->section, FXC_TUNING_MAX_LAYERS);
    }
    const fxc_setting *nearest = NULL;
    uint32_t least = UINT32_MAX;
    for (uint32_t row = 0; fxc_setting_at(row); row++) {
        const uint32_t distance = sim_name_distance(entry->section, fxc_setting_at(row)->section);
        if (distance < least) {
            least = distance;
            nearest = fxc_setting_at(row);
        }
    }
    char text[FXC_TEXT_SIZE];
    return least == 0 || sim_fail(problem, entry->line, "unknown section [%s]; did you mean [%s]?",
                                  entry->section, fxc_item_section((fxc_item){nearest, 0}, text));
}

/* The distance to "follow.half_life", which is how a level's properties and the manual name it. */
static uint32_t distance_with_section(const char *name, const fxc_setting *row) {
    char full[SIM_NAME_SIZE];
    snprintf(full, sizeof full, "%s.%s", row->section, row->name);
    return sim_name_distance(name, full);
}

/* Costs are in half letters. A name that is part of a row's, or most of which is a row's in the
 * same section, is at most two letters off. A row in another section is a letter and a half more,
 * unless the name is spelt right. */
static fxc_item nearest_item(uint8_t kind, const char *section, const char *name) {
    fxc_item nearest = {0};
    uint32_t least = UINT32_MAX;
    for (uint32_t index = 0; fxc_setting_at(index); index++) {
        const fxc_setting *row = fxc_setting_at(index);
        uint32_t cost = 2 * sim_name_distance(name, row->name);
        if (cost > 0 && strlen(name) > 3 && strstr(row->name, name)) {
            cost = cost < 4 ? cost : 4;
        }
        const bool is_near = strcmp(section, row->section) == 0;
        if (cost > 4 && is_near && strlen(row->name) > strlen(name) / 2 &&
            strstr(name, row->name)) {
            cost = 4;
        }
        cost += cost > 0 && !is_near ? 3 : 0;
        const uint32_t cost_with_section = 2 * distance_with_section(name, row);
        cost = cost_with_section < cost ? cost_with_section : cost;
        if (fxc_setting_applies(row, kind) && cost < least) {
            least = cost;
            nearest.setting = row;
        }
    }
    return nearest;
}

static bool suggest_counterpart(const char *section, const char *name, sim_problem *problem) {
    static const char *const pairs[][3] = {
        {"view", "zoom", "[view] fov or [framing] distance"},
        {"view", "fov", "[view] zoom, or set [camera] kind"},
        {"framing", "distance", "[view] zoom, or set [camera] kind"}};
    for (size_t i = 0; i < sizeof pairs / sizeof pairs[0]; i++) {
        if (strcmp(section, pairs[i][0]) == 0 && strcmp(name, pairs[i][1]) == 0) {
            sim_fail_more(problem, "; use %s", pairs[i][2]);
        }
    }
    return false;
}

static bool refuse_name(uint8_t kind, const char *section, const sim_entry *entry,
                        sim_problem *problem) {
    uint32_t others = 0;
    for (uint8_t other = 0; other < (uint8_t)FXC_KIND_COUNT; other++) {
        if (!fxc_setting_find(other, section, entry->name)) {
            continue;
        }
        if (others++ == 0) {
            sim_fail(problem, entry->line, "[%s] %s does not apply to kind %s, only to", section,
                     entry->name, fxc_kind_name(kind));
        }
        sim_fail_more(problem, "%s %s", others > 1 ? "," : "", fxc_kind_name(other));
    }
    if (others > 0) {
        return suggest_counterpart(section, entry->name, problem);
    }
    if (*section == '\0') {
        sim_fail(problem, entry->line, "the key '%s' stands above any section", entry->name);
    } else {
        sim_fail(problem, entry->line, "unknown key '%s' in [%s]", entry->name, section);
    }
    if (sim_name_distance(entry->name, "version") <= 2) {
        return sim_fail_more(problem, "; did you mean 'version' in [camera]?");
    }
    char text[FXC_TEXT_SIZE];
    const fxc_item nearest = nearest_item(kind, section, entry->name);
    sim_fail_more(problem, "; did you mean '%s' in [%s]?", nearest.setting->name,
                  fxc_item_section(nearest, text));
    return distance_with_section(entry->name, nearest.setting) <= 1 &&
           sim_fail_more(problem, " The section goes on a line of its own, above the key");
}

static bool take_assignment(sim_tuning_lines *lines, const sim_entry *entry, const sim_marks *marks,
                            sim_problem *problem) {
    const long number = key_number(entry->section);
    const char *section = number > 0 ? "key" : entry->section;
    sim_assignment row = {.line = entry->line,
                          .item = {fxc_setting_find(lines->kind, section, entry->name),
                                   (uint16_t)(number > 0 ? number - 1 : 0)}};
    if (!row.item.setting) {
        return refuse_name(lines->kind, section, entry, problem);
    }
    const sim_assignment *first = sim_tuning_lines_find(lines, row.item);
    if (first) {
        return named_twice(entry, first->line, problem);
    }
    if (!sim_read_value(row.item.setting, entry->value, marks, entry->line, &row.value, problem)) {
        return false;
    }
    lines->rows[lines->count++] = row;
    return true;
}

static bool check_numbering(const sim_tuning_lines *lines, sim_problem *problem) {
    for (uint32_t key = 1; key < lines->key_count; key++) {
        if (lines->key_lines[key] != 0 && lines->key_lines[key - 1] == 0) {
            return sim_fail(problem, lines->key_lines[key],
                            "there is a [key %" PRIu32 "] but no [key %" PRIu32 "]", key + 1, key);
        }
    }
    return true;
}

static bool take_entries(sim_tuning_lines *lines, const sim_entries *entries,
                         sim_problem *problem) {
    sim_marks marks = {0};
    for (uint32_t row = 0; row < entries->count; row++) {
        sim_marks_learn(&marks, entries->rows[row].value);
    }
    bool good = find_kind(entries, &lines->kind, problem);
    for (uint32_t row = 0; good && row < entries->count; row++) {
        const sim_entry *entry = &entries->rows[row];
        if (entry->is_heading) {
            good = take_heading(lines, entry, problem);
        } else if (!is_version(entry)) {
            good = take_assignment(lines, entry, &marks, problem);
        }
    }
    return good && check_numbering(lines, problem);
}

bool sim_tuning_lines_read(FILE *stream, sim_tuning_lines *lines, sim_problem *problem) {
    sim_entries *entries = malloc(sizeof *entries);
    if (!entries) {
        return sim_fail(problem, 0, "there is not enough memory to read it");
    }
    *lines = (sim_tuning_lines){0};
    const bool parsed = sim_read_entries(stream, entries, problem);
    const bool good =
        check_version(entries, problem) && parsed && take_entries(lines, entries, problem);
    free(entries);
    return good;
}

const sim_assignment *sim_tuning_lines_find(const sim_tuning_lines *lines, fxc_item item) {
    for (const sim_assignment *row = lines->rows; row < lines->rows + lines->count; row++) {
        if (row->item.setting == item.setting && row->item.key == item.key && !row->left_out) {
            return row;
        }
    }
    return NULL;
}

/* Turns on the switch of a setting that was named, and gives inherited values to those left out. */
static void apply_implied(const sim_tuning_lines *lines, fxc_tuning *tuning) {
    for (const sim_assignment *row = lines->rows; row < lines->rows + lines->count; row++) {
        const fxc_item toggle = {fxc_setting_switch(row->item.setting), 0};
        if (toggle.setting && !row->left_out && !sim_tuning_lines_find(lines, toggle)) {
            fxc_tuning_set(tuning, toggle, 1);
        }
    }
    for (fxc_item item = {0}; fxc_tuning_next(tuning, &item);) {
        const fxc_item parent = {fxc_setting_parent(item.setting), 0};
        if (parent.setting && !sim_tuning_lines_find(lines, item) &&
            fxc_tuning_get(tuning, (fxc_item){fxc_setting_switch(item.setting), 0}) != 0) {
            fxc_tuning_set(tuning, item, fxc_tuning_get(tuning, parent));
        }
    }
}

void sim_tuning_lines_apply(const sim_tuning_lines *lines, fxc_tuning *tuning) {
    memset(tuning, 0, sizeof *tuning);
    fxc_tuning_defaults(tuning, lines->kind);
    if (lines->key_count > 0) {
        memset(tuning->keys3d, 0, sizeof tuning->keys3d);
        tuning->key_count = lines->key_count;
    }
    for (const sim_assignment *row = lines->rows; row < lines->rows + lines->count; row++) {
        if (!row->left_out) {
            fxc_tuning_set(tuning, row->item, row->value);
        }
    }
    apply_implied(lines, tuning);
}
