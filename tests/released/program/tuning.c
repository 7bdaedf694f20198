/* Tunings and menus, as released. Later changes may only add to this file. */
#include "pins.h"

#include <fixcam/tuned_camera.h>
#include <string.h>

STRUCTS(fxc_tuning_config, fxc_tuning, fxc_setting, fxc_item, fxc_menu, fxc_tick_input);
STRUCTS(fxc_tuned_view, fxc_tuned_camera);
FIELDS(fxc_tuning_config, uint8_t, kind);
FIELDS(fxc_tuning_config, fxc_camera2d_config, camera2d);
FIELDS(fxc_tuning_config, fxc_camera3d_config, camera3d);
FIELDS(fxc_tuning_config, fxc_path_config, path);
FIELDS(fxc_tuning_config, int32_t, path_samples);
FIELDS(fxc_tuning, fxc_tuning_config, config);
FIELDS(fxc_tuning, uint16_t, key_count);
FIELDS(fxc_tuning, fxc_key2d[FXC_TUNING_MAX_KEYS], keys2d);
FIELDS(fxc_tuning, fxc_key3d[FXC_TUNING_MAX_KEYS], keys3d);
FIELDS(fxc_setting, char[12], section);
FIELDS(fxc_setting, char[18], name);
FIELDS(fxc_setting, char[12], unit);
FIELDS(fxc_setting, char[60], help);
FIELDS(fxc_setting, uint8_t, type, flags);
FIELDS(fxc_setting, uint16_t, kinds, step);
FIELDS(fxc_setting, int32_t, low, high);
FIELDS(fxc_item, const fxc_setting *, setting);
FIELDS(fxc_item, uint16_t, key);
FIELDS(fxc_menu, uint16_t, row);
FIELDS(fxc_tick_input, fxc_vec3, shift);
FIELDS(fxc_tick_input, bool, sets_bounds);
FIELDS(fxc_tick_input, fxc_rect, bounds);
FIELDS(fxc_tick_input, fix16_t, zoom, fov);
FIELDS(fxc_tick_input, bool, sets_distance, sets_roll);
FIELDS(fxc_tick_input, fix16_t, distance, roll);
FIELDS(fxc_tick_input, bool, sets_first_person, first_person, recenter, glide, cut);
FIELDS(fxc_tick_input, fix16_t, trauma);
FIELDS(fxc_tick_input, fxc_force, force);
FIELDS(fxc_tick_input, fxc_recoil, recoil);
FIELDS(fxc_tick_input, fxc_impulse, impulse);
FIELDS(fxc_tick_input, fxc_blast, blast);
FIELDS(fxc_tick_input, fxc_vec3, blast_place);
FIELDS(fxc_tick_input, fxc_input3d, look);
FIELDS(fxc_tick_input, bool, absent);
FIELDS(fxc_tick_input, fxc_subject3d, subject);
FIELDS(fxc_tick_input, fxc_vec2, facing2d);
FIELDS(fxc_tuned_view, bool, is_3d);
FIELDS(fxc_tuned_view, uint32_t, hash);
FIELDS(fxc_tuned_view, fxc_view2d, view2d);
FIELDS(fxc_tuned_view, fxc_view3d, view3d);

ENUM(enum fxc_kind, 0, FXC_KIND_2D, FXC_KIND_FIRST_PERSON, FXC_KIND_THIRD_PERSON, FXC_KIND_ORBIT,
     FXC_KIND_TOP_DOWN, FXC_KIND_ISOMETRIC);
ENUM(enum fxc_kind, 6, FXC_KIND_SIDE_ON, FXC_KIND_FIXED, FXC_KIND_CINEMATIC, FXC_KIND_FRAMED,
     FXC_KIND_ACTION);
AT_LEAST(FXC_KIND_COUNT, 11);
ENUM(enum fxc_setting_type, 0, FXC_SETTING_WHOLE, FXC_SETTING_SEED, FXC_SETTING_NUMBER,
     FXC_SETTING_ANGLE, FXC_SETTING_LOW_SIDE, FXC_SETTING_HIGH_SIDE);
ENUM(enum fxc_setting_type, 6, FXC_SETTING_SWITCH, FXC_SETTING_CHOICE);
ENUM(enum fxc_setting_flag, 1 << 0, FXC_SETTING_NOT_LIVE);
ENUM(enum fxc_setting_flag, 1 << 1, FXC_SETTING_OF_KEY);
ENUM(enum fxc_setting_flag, 1 << 2, FXC_SETTING_TURNS_ON);
ENUM(enum fxc_setting_flag, 1 << 3, FXC_SETTING_INHERITS);
ENUM(enum fxc_write_flag, 1 << 0, FXC_WRITE_CHANGED);
ENUM(enum fxc_write_flag, 1 << 1, FXC_WRITE_BARE);
ENUM(enum fxc_write_flag, 1 << 2, FXC_WRITE_HELP);

SAME_TYPE(fxc_line_sink, void (*)(void *, const char *));
FUNCTION(fxc_status, fxc_tuning_defaults, fxc_tuning *, uint8_t);
FUNCTION(fxc_status, fxc_tuning_check, const fxc_tuning *);
FUNCTION(uint32_t, fxc_tuning_table_size, const fxc_tuning *);
FUNCTION(fxc_path2d_config, fxc_tuning_path2d, const fxc_tuning *, uint32_t *);
FUNCTION(fxc_path3d_config, fxc_tuning_path3d, const fxc_tuning *, uint32_t *);
FUNCTION(const fxc_setting *, fxc_setting_at, uint32_t);
FUNCTION(const fxc_setting *, fxc_setting_find, uint8_t, const char *, const char *);
FUNCTION(bool, fxc_setting_applies, const fxc_setting *, uint8_t);
FUNCTION(const fxc_setting *, fxc_setting_switch, const fxc_setting *);
FUNCTION(const fxc_setting *, fxc_setting_parent, const fxc_setting *);
FUNCTION(const char *, fxc_setting_word, const fxc_setting *, int32_t);
FUNCTION(char *, fxc_setting_text, const fxc_setting *, int32_t, char *);
FUNCTION(const char *, fxc_kind_name, uint8_t);
FUNCTION(char *, fxc_format_number, fix16_t, char *);
FUNCTION(char *, fxc_format_degrees, fix16_t, char *);
FUNCTION(bool, fxc_tuning_next, const fxc_tuning *, fxc_item *);
FUNCTION(int32_t, fxc_tuning_get, const fxc_tuning *, fxc_item);
FUNCTION(void, fxc_tuning_set, fxc_tuning *, fxc_item, int32_t);
FUNCTION(int32_t, fxc_tuning_base, const fxc_tuning *, const fxc_tuning *, fxc_item);
FUNCTION(bool, fxc_tuning_changed, const fxc_tuning *, const fxc_tuning *, fxc_item);
FUNCTION(char *, fxc_item_section, fxc_item, char *);
FUNCTION(void, fxc_tuning_write, const fxc_tuning *, const fxc_tuning *, uint32_t, fxc_line_sink,
         void *);
FUNCTION(uint32_t, fxc_menu_row_count, const fxc_tuning *);
FUNCTION(fxc_item, fxc_menu_item, const fxc_tuning *, uint32_t);
FUNCTION(void, fxc_menu_move, fxc_menu *, const fxc_tuning *, int32_t);
FUNCTION(void, fxc_menu_jump, fxc_menu *, const fxc_tuning *, bool);
FUNCTION(fxc_status, fxc_menu_step, const fxc_menu *, fxc_tuning *, int32_t);
FUNCTION(fxc_status, fxc_menu_reset, const fxc_menu *, fxc_tuning *, const fxc_tuning *);
FUNCTION(fxc_status, fxc_tuned_camera_init, fxc_tuned_camera *, const fxc_tuning *, uint32_t *);
FUNCTION(fxc_status, fxc_tuned_camera_step, fxc_tuned_camera *, const fxc_tick_input *,
         fxc_tuned_view *);

AT_LEAST(FXC_TUNING_VERSION, 1);
AT_LEAST(FXC_TUNING_MAX_KEYS, 64);
AT_LEAST(FXC_TEXT_SIZE, 20);

static fxc_tuning tuning;

static bool says(const char *text, const char *expected) {
    return text != NULL && strcmp(text, expected) == 0;
}

static void find_mode(void *found, const char *line) {
    if (says(line, "mode = spring")) {
        *(bool *)found = true;
    }
}

static void use_settings(void) {
    char text[FXC_TEXT_SIZE];
    const fxc_setting *mode = fxc_setting_find(FXC_KIND_2D, "follow", "mode");
    const fxc_setting *mode_y = fxc_setting_find(FXC_KIND_2D, "follow", "mode_y");
    CHECK(fxc_setting_applies(mode, FXC_KIND_2D) && fxc_setting_parent(mode_y) == mode);
    CHECK(says(fxc_setting_switch(mode_y)->name, "separate_y"));
    CHECK(says(fxc_setting_word(mode, FXC_FOLLOW_SPRING), "spring"));
    CHECK(says(fxc_setting_text(mode, FXC_FOLLOW_LOCKED, text), "locked"));
    CHECK(says(fxc_kind_name(FXC_KIND_2D), "2d") && says(fxc_setting_at(0)->section, "camera"));
    CHECK(says(fxc_format_number(FXC_ONE / 4, text), "0.25"));
    CHECK(says(fxc_format_degrees(FXC_ONE / 4, text), "90"));

    const fxc_item item = {.setting = mode};
    fxc_tuning_set(&tuning, item, FXC_FOLLOW_SPRING);
    CHECK(fxc_tuning_get(&tuning, item) == FXC_FOLLOW_SPRING &&
          fxc_tuning_changed(&tuning, NULL, item));
    CHECK(fxc_tuning_base(&tuning, NULL, item) == FXC_FOLLOW_DAMPED);
    CHECK(says(fxc_item_section(item, text), "follow"));
    CHECK(fxc_tuning_next(&tuning, &(fxc_item){0}));
    bool found = false;
    fxc_tuning_write(&tuning, NULL, FXC_WRITE_CHANGED, find_mode, &found);
    CHECK(found);
}

static void use_menu(void) {
    fxc_menu menu = {0};
    fxc_menu_move(&menu, &tuning, -1);
    CHECK(menu.row == fxc_menu_row_count(&tuning) - 1);
    fxc_menu_jump(&menu, &tuning, true);
    const fxc_item item = fxc_menu_item(&tuning, menu.row);
    OK(fxc_menu_step(&menu, &tuning, 1));
    CHECK(fxc_tuning_changed(&tuning, NULL, item));
    OK(fxc_menu_reset(&menu, &tuning, NULL));
    CHECK(!fxc_tuning_changed(&tuning, NULL, item));
}

void use_tuning(void) {
    OK(fxc_tuning_defaults(&tuning, FXC_KIND_2D));
    CHECK(fxc_tuning_path2d(&tuning, NULL).key_count == 0);
    use_settings();
    use_menu();

    OK(fxc_tuning_defaults(&tuning, FXC_KIND_CINEMATIC));
    OK(fxc_tuning_check(&tuning));
    CHECK(fxc_tuning_table_size(&tuning) == 0 && fxc_tuning_path3d(&tuning, NULL).key_count > 1);
    fxc_tuned_camera camera;
    fxc_tuned_view view;
    OK(fxc_tuned_camera_init(&camera, &tuning, NULL));
    OK(fxc_tuned_camera_step(&camera, &(fxc_tick_input){.cut = true}, &view));
    CHECK(view.is_3d && view.hash == fxc_view3d_hash(&view.view3d));
}
