/* The table of settings as data, and the ways to look a row up. */
#include "tuning/table.h"

/* The words that the rows are written in. They are undefined again below. */
#define KINDS_OF(kind) (1U << FXC_KIND_##kind)
#define NONE 0U
#define ANY ((1U << FXC_KIND_COUNT) - 1)
#define FLAT KINDS_OF(2D)
#define DEEP (ANY & ~FLAT)
#define CINEMA KINDS_OF(CINEMATIC)
#define PATHS (FLAT | CINEMA)
#define TRACKERS \
    (KINDS_OF(TOP_DOWN) | KINDS_OF(ISOMETRIC) | KINDS_OF(SIDE_ON) | KINDS_OF(FIXED) | CINEMA)
#define BOOMS (DEEP & ~TRACKERS)

#define NOT_LIVE FXC_SETTING_NOT_LIVE
#define TURNS_ON FXC_SETTING_TURNS_ON
#define INHERITS FXC_SETTING_INHERITS

#define FORM(form, least, most, thousandths) \
    .type = FXC_SETTING_##form, .low = (least), .high = (most), .step = (thousandths)
#define WHOLE(least, most, step) FORM(WHOLE, least, most, (step)*1000)
#define NUMBER(least, most, step) FORM(NUMBER, least, most, step)
#define ANGLE(least, most, step) FORM(ANGLE, least, most, step)
#define CHOICE(list) FORM(CHOICE, 0, TABLE_LAST_##list, 0), .words = TABLE_WORDS_##list
#define SWITCH FORM(SWITCH, 0, 1, 0), .words = TABLE_WORDS_SWITCH
#define SEED FORM(SEED, INT32_MIN, INT32_MAX, 1000)
#define LOW_SIDE FORM(LOW_SIDE, INT32_MIN, INT32_MAX - 1, 8000)
#define HIGH_SIDE FORM(HIGH_SIDE, INT32_MIN + 1, INT32_MAX, 8000)
#define TICK_RATE WHOLE(FXC_MIN_TICK_RATE, FXC_MAX_TICK_RATE, 1)
#define PIXELS(least) WHOLE(least, FXC_MAX_VIEW_SIZE, 1)
#define SIGNED(step) NUMBER(INT32_MIN, INT32_MAX, step)
#define LENGTH(step) NUMBER(0, INT32_MAX, step)
#define SHARE NUMBER(0, FXC_ONE, 25)
#define HALF_LIFE NUMBER(0, FXC_MAX_HALF_LIFE, 10)
#define ANY_ANGLE ANGLE(INT32_MIN, INT32_MAX, 1000)
#define SHAKE_LENGTH(step) NUMBER(0, FXC_MAX_SHAKE_OFFSET, step)
#define SHAKE_ANGLE ANGLE(0, FXC_MAX_SHAKE_ANGLE, 500)
#define FOV ANGLE(FXC_MIN_FOV, FXC_MAX_FOV, 1000)
#define PITCH ANGLE(-FXC_ONE / 4, FXC_ONE / 4, 5000)
#define DISTANCE(step) NUMBER(0, FXC_MAX_DISTANCE, step)
#define OFFSET NUMBER(-FXC_MAX_DISTANCE, FXC_MAX_DISTANCE, 100)
#define LEVEL WHOLE(1, FXC_MAX_ZOOM_LEVEL, 1)

/* Each list of words starts where the one before it ends. */
enum {
    TABLE_LAST_KIND = FXC_KIND_COUNT - 1,
    TABLE_LAST_FOLLOW = FXC_FOLLOW_VERLET,
    TABLE_LAST_SCROLL = FXC_SCROLL_AUTO,
    TABLE_LAST_LOOK_AHEAD = FXC_LOOK_AHEAD_VELOCITY,
    TABLE_LAST_PACE = FXC_PACE_RAIL,
    TABLE_LAST_TANGENTS = FXC_TANGENTS_FREE,
    TABLE_LAST_EASE = FXC_EASE_COUNT - 1,
    TABLE_LAST_MECHANISM = FXC_MECHANISM_PATH,

    TABLE_WORDS_SWITCH = 0,
    TABLE_WORDS_KIND = 2,
    TABLE_WORDS_FOLLOW = TABLE_WORDS_KIND + TABLE_LAST_KIND + 1,
    TABLE_WORDS_SCROLL = TABLE_WORDS_FOLLOW + TABLE_LAST_FOLLOW + 1,
    TABLE_WORDS_LOOK_AHEAD = TABLE_WORDS_SCROLL + TABLE_LAST_SCROLL + 1,
    TABLE_WORDS_PACE = TABLE_WORDS_LOOK_AHEAD + TABLE_LAST_LOOK_AHEAD + 1,
    TABLE_WORDS_TANGENTS = TABLE_WORDS_PACE + TABLE_LAST_PACE + 1,
    TABLE_WORDS_EASE = TABLE_WORDS_TANGENTS + TABLE_LAST_TANGENTS + 1,
    TABLE_WORDS_MECHANISM = TABLE_WORDS_EASE + TABLE_LAST_EASE + 1,
    TABLE_WORD_COUNT = TABLE_WORDS_MECHANISM + TABLE_LAST_MECHANISM + 1
};

#define KIND_WORD(id, word) word,

/* clang-format off */
static const char table_words[][14] = {
    "false", "true",
    "2d", FXC_PRESET3D_TABLE(KIND_WORD)
    "locked", "damped", "spring", "verlet",
    "free", "locked", "forward", "backward", "auto",
    "off", "facing", "velocity",
    "timed", "constant", "rail",
    "limited", "free",
    "linear", "in", "out", "in_out",
    "boom", "tracker", "path",
};
/* clang-format on */
_Static_assert(sizeof table_words / sizeof table_words[0] == TABLE_WORD_COUNT, "a word a value");

/* A string in brackets cannot fill an array. */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define SETTING(for_kinds, in_section, called, member, form, in_unit, with_flags, text) \
    {.section = #in_section,                                                            \
     .name = #called,                                                                   \
     .unit = in_unit "\0",                                                              \
     .help = text "\0",                                                                 \
     .flags = (with_flags),                                                             \
     .kinds = (for_kinds),                                                              \
     .offset = offsetof(fxc_tuning_config, member),                                     \
     form},
#define KEY(for_kinds, key_type, called, member, form, in_unit, text) \
    {.section = "key",                                                \
     .name = #called,                                                 \
     .unit = in_unit "\0",                                            \
     .help = text "\0",                                               \
     .flags = FXC_SETTING_OF_KEY,                                     \
     .kinds = (for_kinds),                                            \
     .offset = offsetof(key_type, member),                            \
     form},
/* NOLINTEND(bugprone-macro-parentheses) */

static const fxc_setting table_rows[] = {
#include "tuning/rows.h"
};

#undef KINDS_OF
#undef NONE
#undef ANY
#undef FLAT
#undef DEEP
#undef CINEMA
#undef PATHS
#undef TRACKERS
#undef BOOMS
#undef NOT_LIVE
#undef TURNS_ON
#undef INHERITS
#undef FORM
#undef WHOLE
#undef NUMBER
#undef ANGLE
#undef CHOICE
#undef SWITCH
#undef SEED
#undef LOW_SIDE
#undef HIGH_SIDE
#undef TICK_RATE
#undef PIXELS
#undef SIGNED
#undef LENGTH
#undef SHARE
#undef HALF_LIFE
#undef ANY_ANGLE
#undef SHAKE_LENGTH
#undef SHAKE_ANGLE
#undef FOV
#undef PITCH
#undef DISTANCE
#undef OFFSET
#undef LEVEL
#undef KIND_WORD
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
    while (setting->type != FXC_SETTING_SWITCH) {
        setting--;
    }
    return setting;
}

/* The parents stand right above the switch, in the same order as their heirs below it. */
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
    const bool listed = fxc_setting_has_words(setting) && value >= 0 && value <= setting->high;
    return listed ? table_words[setting->words + value] : NULL;
}

const char *fxc_kind_name(uint8_t kind) {
    return kind < FXC_KIND_COUNT ? table_words[TABLE_WORDS_KIND + kind] : NULL;
}
