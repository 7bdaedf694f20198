/* Prints docs/settings.md from the table of settings. */
#include "sim/files/values.h"

#include <stdio.h>
#include <string.h>

static fxc_tuning presets[FXC_KIND_COUNT];

static int32_t default_of(const fxc_setting *row, uint32_t kind) {
    return row->flags & FXC_SETTING_OF_KEY ? 0 : fxc_tuning_get(&presets[kind], (fxc_item){row, 0});
}

/* The kinds among `kinds` that share the default of one of them. */
static uint32_t kinds_like(const fxc_setting *row, uint32_t kinds, uint32_t kind) {
    uint32_t alike = 0;
    for (uint32_t other = 0; other < FXC_KIND_COUNT; other++) {
        alike |= (uint32_t)(default_of(row, other) == default_of(row, kind)) << other;
    }
    return alike & kinds;
}

static void print_kinds(uint32_t kinds) {
    for (; kinds != 0; kinds &= kinds - 1) {
        printf("%s%s", fxc_kind_name((uint8_t)__builtin_ctz(kinds)),
               kinds & (kinds - 1) ? ", " : "");
    }
}

/* The commonest default, and then each exception with its kinds. */
static void print_defaults(const fxc_setting *row, uint32_t kinds) {
    for (bool first = true; kinds != 0; first = false) {
        uint32_t most = 0;
        for (uint32_t kind = 0; kind < FXC_KIND_COUNT; kind++) {
            const uint32_t alike = kinds_like(row, kinds, kind);
            most = __builtin_popcount(alike) > __builtin_popcount(most) ? alike : most;
        }
        char text[FXC_TEXT_SIZE];
        printf("%s%s", first ? "" : "; ",
               fxc_setting_text(row, default_of(row, (uint32_t)__builtin_ctz(most)), text));
        if (!first) {
            fputs(" for ", stdout);
            print_kinds(most);
        }
        kinds &= ~most;
    }
}

static void print_row(const fxc_setting *row, uint32_t kinds, uint32_t section_kinds) {
    char range[SIM_RANGE_SIZE];
    const bool any =
        row->type != FXC_SETTING_SEED && row->low == INT32_MIN && row->high == INT32_MAX;
    printf("| `%s` | %s | %s | ", row->name, row->unit,
           any ? "any" : sim_range_text(row, "`", range));
    print_defaults(row, row == fxc_setting_at(0) ? 1U << FXC_KIND_2D : kinds);
    printf(" | %s", row->help);
    if (fxc_setting_switch(row)) {
        printf(". Turns on `%s`", fxc_setting_switch(row)->name);
    }
    if (fxc_setting_parent(row)) {
        printf(", with which it defaults to `%s`", fxc_setting_parent(row)->name);
    }
    if (kinds != section_kinds) {
        fputs(". Only for ", stdout);
        print_kinds(kinds);
    }
    puts(" |");
}

/* The kinds that have any key of a section. */
static uint32_t kinds_of_section(const char *section) {
    uint32_t kinds = 0;
    for (uint32_t index = 0; fxc_setting_at(index); index++) {
        const fxc_setting *row = fxc_setting_at(index);
        kinds |= strcmp(section, row->section) == 0 ? row->kinds : 0U;
    }
    return kinds;
}

static void print_part(const char *title, uint32_t part_kinds) {
    const char *section = "";
    uint32_t section_kinds = 0;
    printf("\n## %s\n", title);
    for (uint32_t index = 0; fxc_setting_at(index); index++) {
        const fxc_setting *row = fxc_setting_at(index);
        const bool is_layer = strncmp(row->section, "parallax", strlen("parallax")) == 0;
        const bool repeats = is_layer && strcmp(row->section, "parallax_1") != 0;
        const uint32_t kinds = repeats ? 0 : row->kinds & part_kinds;
        if (kinds != 0 && strcmp(section, row->section) != 0) {
            section = row->section;
            section_kinds = kinds_of_section(section) & part_kinds;
            printf("\n### `[%s%s]`\n\n", section, row->flags & FXC_SETTING_OF_KEY ? " N" : "");
            if (is_layer) {
                printf("The sections up to `[parallax_%d]` have the same keys.\n\n",
                       FXC_TUNING_MAX_LAYERS);
            }
            if (section_kinds != part_kinds) {
                fputs("Only for ", stdout);
                print_kinds(section_kinds);
                puts(".\n");
            }
            puts("| Key | Unit | Range | Default | Meaning |\n|---|---|---|---|---|");
        }
        if (kinds != 0) {
            print_row(row, kinds, section_kinds);
        }
    }
}

int main(void) {
    for (uint32_t kind = 0; kind < FXC_KIND_COUNT; kind++) {
        fxc_tuning_defaults(&presets[kind], (uint8_t)kind);
    }
    puts("<!-- `make settings-page` writes this page from core/setup/settings.h. -->\n"
         "# Settings\n\n"
         "Every key of a [tuning](files.md). `px` is a pixel of the game's world unless the\n"
         "meaning says \"on screen\", and `units` are those of a 3D world, in which a person is\n"
         "1.7 tall. The headers say more: `config2d.h`, `config3d.h`, `follow.h`, `look_ahead.h`,\n"
         "`shake.h`, `path.h`, `group2d.h` and `parallax2d.h`.");
    print_part("2D", 1U << FXC_KIND_2D);
    print_part("3D", (1U << FXC_KIND_COUNT) - 1 - (1U << FXC_KIND_2D));
    return 0;
}
