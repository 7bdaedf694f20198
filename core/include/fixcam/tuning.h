/* Optional: every setting by name, for files and menus. fixcam.h leaves it out, and a game that
 * does not call it links none of it.
 *
 *     static fxc_tuning tuning;
 *     static fxc_menu menu;
 *     fxc_tuning_defaults(&tuning, FXC_KIND_2D);
 *     tuning.config.camera2d = my_config;
 *     ...
 *     if (fxc_menu_step(&menu, &tuning, +1) == FXC_OK) {
 *         fxc_camera2d_configure(&camera, &tuning.config.camera2d);
 *     }
 */
#ifndef FIXCAM_TUNING_H
#define FIXCAM_TUNING_H

#include "config2d.h"
#include "group2d.h"
#include "parallax2d.h"
#include "path2d.h"
#include "path3d.h"
#include "presets3d.h"
#include "regions2d.h"

FXC_BEGIN_DECLS

/** The version of the file formats. */
#define FXC_TUNING_VERSION 1

#define FXC_TUNING_MAX_KEYS 64
#define FXC_TUNING_MAX_LAYERS 4

/** Room for any number, value or section heading as text, with its terminator. */
#define FXC_TEXT_SIZE 20

/** FXC_KIND_2D, and then FXC_KIND_FIRST_PERSON and the other presets of presets3d.h. */
#define FXC_KIND_ENUMERATOR_(id, name) FXC_KIND_##id,
enum fxc_kind { FXC_KIND_2D, FXC_PRESET3D_TABLE(FXC_KIND_ENUMERATOR_) FXC_KIND_COUNT };

/** The value of an optional setting that is left as it is on the ground. */
#define FXC_SAME INT32_MIN

/** The settings of a 2D camera while its subject is airborne. */
typedef struct fxc_airborne_config {
    /** Default false. */
    bool enabled;
    /** Seconds to ease to them, and back. 0 to 60, default 0.25. */
    fix16_t time;
    /** Each has the range of its namesake in the camera's config, or is FXC_SAME, the default. */
    fix16_t zoom, screen_x, screen_y, dead_zone_width, dead_zone_height, half_life, half_life_y,
        look_ahead, max_speed_x, max_speed_y;
} fxc_airborne_config;

/** The most overrides that those settings make. */
#define FXC_MAX_AIRBORNE_OVERRIDES 10

/** All of a tuning but its keys. */
typedef struct fxc_tuning_config {
    /** An `fxc_kind`. Change it only through `fxc_tuning_defaults`. */
    uint8_t kind;
    union {
        fxc_camera2d_config camera2d;
        fxc_camera3d_config camera3d;
    };
    /** How the keys play. Its tick rate and table are not read. */
    fxc_path_config path;
    /** Length samples a segment, for a constant-speed path or a rail. 4 to 4096, default 64. */
    int32_t path_samples;
    fxc_airborne_config airborne;
    /** 2D: a group, whose tick rate is not read, and parallax layers. Default none. */
    bool has_group, has_parallax[FXC_TUNING_MAX_LAYERS];
    fxc_group2d_config group;
    fxc_parallax2d_config parallax[FXC_TUNING_MAX_LAYERS];
} fxc_tuning_config;

/** What a tuning file holds. It is plain data, of about 2.9 KB. */
typedef struct fxc_tuning {
    fxc_tuning_config config;
    /** A cinematic camera plays its keys, and so does a 2D one that has any. */
    uint16_t key_count;
    union {
        fxc_key2d keys2d[FXC_TUNING_MAX_KEYS];
        fxc_key3d keys3d[FXC_TUNING_MAX_KEYS];
    };
} fxc_tuning;

/** A kind's preset, at 240x240 and 60 Hz. The cinematic one has keys: a lap around the origin. */
fxc_status fxc_tuning_defaults(fxc_tuning *tuning, uint8_t kind);

/** The status that setting up its camera would return, but for the faults that only measuring a
 *  path finds, which takes a length table. */
fxc_status fxc_tuning_check(const fxc_tuning *tuning);

/** The entries that its path's length table needs, or 0. */
uint32_t fxc_tuning_table_size(const fxc_tuning *tuning);

/** The config of its path, which points at its keys and at `table`. */
fxc_path2d_config fxc_tuning_path2d(const fxc_tuning *tuning, uint32_t *table);
fxc_path3d_config fxc_tuning_path3d(const fxc_tuning *tuning, uint32_t *table);

/** Its settings for the air, as a state of the lowest priority to put in a list of regions. The
 *  state points at `overrides`, which this fills. */
fxc_region2d fxc_tuning_airborne(const fxc_tuning *tuning,
                                 fxc_override2d overrides[FXC_MAX_AIRBORNE_OVERRIDES]);

/* The table of settings */

enum fxc_setting_type {
    /** A 32-bit whole number. */
    FXC_SETTING_WHOLE,
    /** Any `uint32_t`, passed as the `int32_t` with the same bits. */
    FXC_SETTING_SEED,
    FXC_SETTING_NUMBER,
    /** Turns, shown as degrees. */
    FXC_SETTING_ANGLE,
    /** A number whose default, FXC_OPEN_LOW or FXC_OPEN_HIGH, is shown as "open". */
    FXC_SETTING_LOW_SIDE,
    FXC_SETTING_HIGH_SIDE,
    /** A `bool`, and a `uint8_t`, shown as words. */
    FXC_SETTING_SWITCH,
    FXC_SETTING_CHOICE,
    /** A number whose default, FXC_SAME, lies outside its range and is shown as "same". */
    FXC_SETTING_OPTIONAL
};

enum fxc_setting_flag {
    /** It describes the game or its display, or lies outside the camera's and the path's configs,
     *  so menus leave it out. */
    FXC_SETTING_NOT_LIVE = 1,
    /** It belongs to each path key. */
    FXC_SETTING_OF_KEY = 2,
    /** Naming or stepping it turns on the switch that heads its run of such rows in the table. */
    FXC_SETTING_TURNS_ON = 4,
    /** Unless it is named, it starts from the setting whose name lacks the `_y`. */
    FXC_SETTING_INHERITS = 8
};

/** One row. Its default is what `fxc_tuning_defaults` stores. The texts lie in the row, because
 *  pointers would need relocating, and so be writable. */
typedef struct fxc_setting {
    char section[12], name[18], unit[12], help[60];
    /** An `fxc_setting_type`, and `fxc_setting_flag` bits. */
    uint8_t type, flags,
        /** Private: the list of words. */
        words;
    /** The bit `1 << kind` for each kind that it applies to. */
    uint16_t kinds;
    /** Private: bytes into the config or the key. */
    uint16_t offset;
    /** A menu's step, in thousandths of the unit shown. */
    uint16_t step;
    /** The range, as stored. Some combinations within it are still refused. */
    int32_t low, high;
} fxc_setting;

/** The rows in order, and then null. A name may have a row for 2D and another for 3D. */
const fxc_setting *fxc_setting_at(uint32_t index);

/** The row of this name for a kind, or null. */
const fxc_setting *fxc_setting_find(uint8_t kind, const char *section, const char *name);

bool fxc_setting_applies(const fxc_setting *setting, uint8_t kind);

/** The switch that a setting turns on, and the setting that it inherits from; or null. */
const fxc_setting *fxc_setting_switch(const fxc_setting *setting);
const fxc_setting *fxc_setting_parent(const fxc_setting *setting);

/** The word for a value, such as "spring", "true" or "open"; null if it has none. */
const char *fxc_setting_word(const fxc_setting *setting, int32_t value);

/** A value as files and menus show it. Returns `text`. */
char *fxc_setting_text(const fxc_setting *setting, int32_t value, char text[FXC_TEXT_SIZE]);

/** The word for an `fxc_kind`, or null. */
const char *fxc_kind_name(uint8_t kind);

/** The fewest digits that round back to the same bits. Each returns `text`. */
char *fxc_format_number(fix16_t value, char text[FXC_TEXT_SIZE]);
char *fxc_format_degrees(fix16_t turns, char text[FXC_TEXT_SIZE]);

/* The values of one tuning */

/** One value: a setting, and for a key's setting the key, from 0. */
typedef struct fxc_item {
    const fxc_setting *setting;
    uint16_t key;
} fxc_item;

/** The items that apply to a tuning, in a file's order. Start with a zeroed item; this returns
 *  false after the last. */
bool fxc_tuning_next(const fxc_tuning *tuning, fxc_item *item);

int32_t fxc_tuning_get(const fxc_tuning *tuning, fxc_item item);

/** Stores a value as it is; `fxc_tuning_check` judges the result. */
void fxc_tuning_set(fxc_tuning *tuning, fxc_item item, int32_t value);

/** An item's value in `base`, or in the kind's preset if `base` is null or of another kind. The
 *  values of a key that is not there are 0. */
int32_t fxc_tuning_base(const fxc_tuning *tuning, const fxc_tuning *base, fxc_item item);

/** Whether an item differs from that. */
bool fxc_tuning_changed(const fxc_tuning *tuning, const fxc_tuning *base, fxc_item item);

/** An item's section as a file heads it, such as "follow" or "key 2". Returns `text`. */
char *fxc_item_section(fxc_item item, char text[FXC_TEXT_SIZE]);

/* Writing a tuning as INI */

enum fxc_write_flag {
    /** Only what differs from the base. Against a null base that is still the whole tuning. */
    FXC_WRITE_CHANGED = 1,
    /** For a small screen: no version and no blank lines. */
    FXC_WRITE_BARE = 2,
    /** Each setting's help and unit as a comment above it. */
    FXC_WRITE_HELP = 4
};

/** Takes one line of under 96 characters, with no line end. */
typedef void (*fxc_line_sink)(void *context, const char *line);

/** `flags` are `fxc_write_flag` bits, and `base` is as in `fxc_tuning_base`. */
void fxc_tuning_write(const fxc_tuning *tuning, const fxc_tuning *base, uint32_t flags,
                      fxc_line_sink sink, void *context);

/* A menu's model. The game draws it, and reads the buttons. */

/** Zeroed, it is on the first row. If the rows become fewer, it is on the last. */
typedef struct fxc_menu {
    uint16_t row;
} fxc_menu;

uint32_t fxc_menu_row_count(const fxc_tuning *tuning);

/** The item in a row, or in the last if there are fewer. */
fxc_item fxc_menu_item(const fxc_tuning *tuning, uint32_t row);

/** Moves down so many rows, or up if negative, and wraps round. */
void fxc_menu_move(fxc_menu *menu, const fxc_tuning *tuning, int32_t rows);

/** Moves to the first row of the next section, or of the one before, and wraps round. */
void fxc_menu_jump(fxc_menu *menu, const fxc_tuning *tuning, bool forward);

/** Changes the row's value by so many steps. Numbers land on round values and stop at the ends of
 *  their range; words wrap round. It goes on past values that the camera would refuse, and if it
 *  finds no other it changes nothing. */
fxc_status fxc_menu_step(const fxc_menu *menu, fxc_tuning *tuning, int32_t steps);

/** Gives the row the value of `fxc_tuning_base`, unless the camera would refuse it. */
fxc_status fxc_menu_reset(const fxc_menu *menu, fxc_tuning *tuning, const fxc_tuning *base);

FXC_END_DECLS

#endif
