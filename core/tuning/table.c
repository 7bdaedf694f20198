/* The table of settings as data, and the ways to look a row up. */
#include "tuning/table.h"

#include "setup/forms.h"

/* The words of the rows' `kinds` and `flag` columns. */
#define KIND_BIT(kind) (1U << FXC_KIND_##kind)
#define KINDS_NONE 0U
#define KINDS_ALL ((1U << FXC_KIND_COUNT) - 1)
#define KINDS_FLAT KIND_BIT(2D)
#define KINDS_DEEP (KINDS_ALL & ~KINDS_FLAT)
#define KINDS_CINEMA KIND_BIT(CINEMATIC)
#define KINDS_PATHS (KINDS_FLAT | KINDS_CINEMA)
#define KINDS_TRACKERS \
    (KIND_BIT(TOP_DOWN) | KIND_BIT(ISOMETRIC) | KIND_BIT(SIDE_ON) | KIND_BIT(FIXED) | KINDS_CINEMA)
#define KINDS_BOOMS (KINDS_DEEP & ~KINDS_TRACKERS)

#define ROW_FLAG_LIVE 0
#define ROW_FLAG_NOT_LIVE FXC_SETTING_NOT_LIVE
#define ROW_FLAG_TURNS_ON FXC_SETTING_TURNS_ON
#define ROW_FLAG_BESIDE (FXC_SETTING_NOT_LIVE | FXC_SETTING_TURNS_ON)
#define ROW_FLAG_INHERITS (FXC_SETTING_TURNS_ON | FXC_SETTING_INHERITS)

/* All lists of words lie in one array, each starting where the one before it ends. */
#define WORDS_SPAN(list, ...) \
    FIRST_WORD_##list, LAST_WORD_##list = FIRST_WORD_##list + (int)FXC_LAST_CHOICE_##list,
#define WORDS_OF_LIST(list, prefix, last, ...) __VA_ARGS__,
#define WORD_OF_KIND(id, word) word,

/* clang-format off */
enum { FXC_LAST_CHOICE_SWITCH = 1, FXC_LAST_CHOICE_KIND = FXC_KIND_COUNT - 1 };
enum { WORDS_SPAN(SWITCH, ) WORDS_SPAN(KIND, ) FXC_CHOICES(WORDS_SPAN) TABLE_WORD_COUNT };

static const char table_words[][14] = {
    "false", "true",
    "2d", FXC_PRESET3D_TABLE(WORD_OF_KIND)
    FXC_CHOICES(WORDS_OF_LIST)
};
/* clang-format on */
_Static_assert(FXC_COUNT_OF(table_words) == TABLE_WORD_COUNT, "each choice needs one word");

/* The added "\0" makes a text that would fill its array, and lose its terminator, too long to
 * compile. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a string in brackets cannot fill an array */
#define FIELDS_OF_FORM(form_type, lowest, highest, thousandths, list)                           \
    .type = FXC_SETTING_##form_type, .low = (lowest), .high = (highest), .step = (thousandths), \
    .words = FIRST_WORD_##list
#define SETTING(mask, for_kinds, in_section, called, member, form, in_unit, flag, text) \
    {.section = #in_section "\0",                                                       \
     .name = #called "\0",                                                              \
     .unit = in_unit "\0",                                                              \
     .help = text "\0",                                                                 \
     .flags = ROW_FLAG_##flag,                                                          \
     .kinds = KINDS_##mask & KINDS_##for_kinds,                                         \
     .offset = offsetof(fxc_tuning_config, member),                                     \
     FXC_APPLY(FIELDS_OF_FORM, FXC_FORM_##form)},
#define KEY(for_kinds, key_type, called, member, form, in_unit, text) \
    {.section = "key",                                                \
     .name = #called "\0",                                            \
     .unit = in_unit "\0",                                            \
     .help = text "\0",                                               \
     .flags = FXC_SETTING_OF_KEY,                                     \
     .kinds = KINDS_##for_kinds,                                      \
     .offset = offsetof(key_type, member),                            \
     FXC_APPLY(FIELDS_OF_FORM, FXC_FORM_##form)},
/* NOLINTEND(bugprone-macro-parentheses) */

static const fxc_setting table_rows[] = {
#include "tuning/rows.h"
};

#undef SETTING
#undef KEY

static bool table_same_text(const char *a, const char *b) {
    while (*a != '\0' && *a == *b) {
        a++;
        b++;
    }
    return *a == *b;
}

const fxc_setting *fxc_setting_at(uint32_t index) {
    return index < sizeof table_rows / sizeof table_rows[0] ? &table_rows[index] : NULL;
}

const fxc_setting *fxc_setting_after(const fxc_setting *setting) {
    return setting == NULL ? table_rows : fxc_setting_at((uint32_t)(setting - table_rows) + 1);
}

bool fxc_setting_applies(const fxc_setting *setting, uint8_t kind) {
    return kind < FXC_KIND_COUNT && (setting->kinds >> kind & 1) != 0;
}

bool fxc_setting_is_in(const fxc_setting *setting, const char *section) {
    return table_same_text(setting->section, section);
}

const fxc_setting *fxc_setting_find(uint8_t kind, const char *section, const char *name) {
    for (const fxc_setting *row = table_rows; row != NULL; row = fxc_setting_after(row)) {
        if (fxc_setting_applies(row, kind) && fxc_setting_is_in(row, section) &&
            table_same_text(row->name, name)) {
            return row;
        }
    }
    return NULL;
}

const fxc_setting *fxc_setting_switch(const fxc_setting *setting) {
    if ((setting->flags & FXC_SETTING_TURNS_ON) == 0) {
        return NULL;
    }
    while ((setting->flags & FXC_SETTING_TURNS_ON) != 0) {
        setting--;
    }
    return setting;
}

/* The rows stand in this order: mode, half_life, the switch, mode_y, half_life_y. */
const fxc_setting *fxc_setting_parent(const fxc_setting *setting) {
    if ((setting->flags & FXC_SETTING_INHERITS) == 0) {
        return NULL;
    }
    const fxc_setting *toggle = fxc_setting_switch(setting);
    int32_t heirs = 0;
    while ((toggle[heirs + 1].flags & FXC_SETTING_INHERITS) != 0) {
        heirs++;
    }
    return setting - heirs - 1;
}

const char *fxc_setting_word(const fxc_setting *setting, int32_t value) {
    if ((setting->type == FXC_SETTING_LOW_SIDE && value == FXC_OPEN_LOW) ||
        (setting->type == FXC_SETTING_HIGH_SIDE && value == FXC_OPEN_HIGH)) {
        return "open";
    }
    if (setting->type == FXC_SETTING_OPTIONAL && value == FXC_SAME) {
        return "same";
    }
    const bool listed = fxc_setting_has_words(setting) && value >= 0 && value <= setting->high;
    return listed ? table_words[setting->words + value] : NULL;
}

const char *fxc_kind_name(uint8_t kind) {
    return kind < FXC_KIND_COUNT ? table_words[FIRST_WORD_KIND + kind] : NULL;
}
