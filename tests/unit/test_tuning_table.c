/* The table of settings against the configs that it describes. */
#include "fixcam/tuning.h"
#include "support/unit.h"

#include <string.h>

static fxc_tuning tuning;

static void set(const char *section, const char *name, int32_t value) {
    const fxc_setting *row = fxc_setting_find(tuning.config.kind, section, name);
    if (row) {
        fxc_tuning_set(&tuning, (fxc_item){row, 0}, value);
    }
}

#define CONTEXTS 4

/* Settings under which the others' checks are live, and their own ranges are all that binds. */
static void enter_context(uint8_t kind, int context) {
    assert_int_equal(fxc_tuning_defaults(&tuning, kind), FXC_OK);
    if (kind == FXC_KIND_2D) {
        tuning.key_count = 2;
        tuning.keys2d[1] = (fxc_key2d)FXC_KEY2D(1000, 50, 0);
    }
    set("follow", "separate_y", true);
    set("follow", "mode", FXC_FOLLOW_VERLET);
    set("verlet", "pull", context == 0 ? FXC_ONE * 3 / 4 : 1);
    set("verlet", "gain", FXC_ONE * 3 / 4);
    set("verlet", "keep", 0);
    set("bounds", "enabled", true);
    set("airborne", "enabled", true);
    set("group", "enabled", true);
    set("group", "min_zoom", FXC_MIN_ZOOM);
    set("group", "max_zoom", FXC_MAX_ZOOM);
    memset(tuning.config.has_parallax, true, sizeof tuning.config.has_parallax);
    set("look_ahead", "mode", FXC_LOOK_AHEAD_FACING + context);
    set("look_ahead", "min_move", 0);
    set("look_ahead", "start_move", 0);
    set("view", "near_plane", FXC_ONE / 256);
    set("view", "min_fov", FXC_NARROWEST_FOV);
    set("boom", "half_life", 0);
    set("boom", "min_pitch", -FXC_ONE / 4);
    set("boom", "max_pitch", FXC_ONE / 4);
    set("boom", "min_yaw", context == 2 ? -FXC_ONE : 0);
    set("boom", "max_yaw", context == 1 ? FXC_ONE : 0);
    set("zoom", "min", 1);
    set("zoom", "start", context == 0 ? 1 : FXC_MAX_ZOOM_LEVEL);
    set("zoom", "max", FXC_MAX_ZOOM_LEVEL);
    set("path", "speed", context == 3 ? FXC_ONE : 0);
}

static bool is_the_edge(uint8_t kind, const fxc_setting *row, int32_t inside, int32_t outside) {
    bool found = false;
    for (int context = 0; context < CONTEXTS && !found; context++) {
        enter_context(kind, context);
        fxc_tuning_set(&tuning, (fxc_item){row, 0}, inside);
        found = fxc_tuning_check(&tuning) == FXC_OK;
        fxc_tuning_set(&tuning, (fxc_item){row, 0}, outside);
        found = found && fxc_tuning_check(&tuning) != FXC_OK;
    }
    return found;
}

static void ranges_are_those_of_the_config_checks(void **state) {
    (void)state;
    const uint8_t kinds[] = {FXC_KIND_2D, FXC_KIND_ORBIT, FXC_KIND_CINEMATIC};
    uint32_t edges = 0;
    for (size_t i = 0; i < sizeof kinds; i++) {
        for (uint32_t index = 1; fxc_setting_at(index); index++) {
            const fxc_setting *row = fxc_setting_at(index);
            if (!fxc_setting_applies(row, kinds[i]) || row->type == FXC_SETTING_SWITCH) {
                continue;
            }
            if ((row->low > INT32_MIN && !is_the_edge(kinds[i], row, row->low, row->low - 1)) ||
                (row->high < INT32_MAX && !is_the_edge(kinds[i], row, row->high, row->high + 1))) {
                fail_msg("[%s] %s of kind %d", row->section, row->name, kinds[i]);
            }
            edges++;
        }
    }
    assert_true(edges > 150);
}

static uint32_t size_of(const fxc_setting *row) {
    return row->type == FXC_SETTING_SWITCH || row->type == FXC_SETTING_CHOICE ? 1 : 4;
}

/* Padding is all that may lie between rows. A flag that hides in it fails the test of export. */
static void assert_rows_cover(uint32_t first, uint32_t last, uint32_t start, uint32_t size) {
    uint8_t uses[sizeof(fxc_tuning_config)] = {0};
    for (uint32_t index = first; index < last; index++) {
        const fxc_setting *row = fxc_setting_at(index);
        for (uint32_t byte = 0; byte < size_of(row); byte++) {
            assert_int_equal(uses[row->offset + byte]++, 0);
        }
    }
    for (uint32_t word = start; word < start + size; word += 4) {
        assert_int_equal(uses[word], 1);
        for (uint32_t byte = 1; byte < 4; byte++) {
            assert_true(uses[word + byte] <= uses[word + byte - 1]);
        }
    }
}

static uint32_t index_of(uint8_t kind, const char *section, const char *name) {
    const fxc_setting *row = fxc_setting_find(kind, section, name);
    assert_non_null(row);
    return (uint32_t)(row - fxc_setting_at(0));
}

static void no_field_lacks_a_row(void **state) {
    (void)state;
    const uint32_t deep = index_of(FXC_KIND_ORBIT, "camera", "tick_rate");
    const uint32_t path = index_of(FXC_KIND_2D, "path", "pace");
    const uint32_t key2d = index_of(FXC_KIND_2D, "key", "time");
    const uint32_t key3d = index_of(FXC_KIND_CINEMATIC, "key", "time");
    const uint32_t camera = offsetof(fxc_tuning_config, camera2d);
    assert_rows_cover(1, deep, camera, sizeof(fxc_camera2d_config));
    assert_rows_cover(1, deep, offsetof(fxc_tuning_config, airborne), sizeof(fxc_airborne_config));
    assert_rows_cover(1, deep, offsetof(fxc_tuning_config, group),
                      offsetof(fxc_group2d_config, tick_rate));
    assert_rows_cover(1, deep, offsetof(fxc_tuning_config, parallax),
                      sizeof tuning.config.parallax);
    assert_rows_cover(deep, path, camera, sizeof(fxc_camera3d_config));
    assert_rows_cover(path, key2d, offsetof(fxc_tuning_config, path) + 4,
                      offsetof(fxc_path_config, table) - 4);
    assert_rows_cover(key2d, key3d, 0, sizeof(fxc_key2d));
    assert_rows_cover(key3d, index_of(FXC_KIND_CINEMATIC, "key", "roll") + 1, 0, sizeof(fxc_key3d));
}

static void every_preset_is_valid_and_within_its_rows(void **state) {
    (void)state;
    for (uint32_t kind = 0; kind < FXC_KIND_COUNT; kind++) {
        assert_int_equal(fxc_tuning_defaults(&tuning, (uint8_t)kind), FXC_OK);
        assert_int_equal(fxc_tuning_check(&tuning), FXC_OK);
        for (fxc_item item = {0}; fxc_tuning_next(&tuning, &item);) {
            const fxc_setting *row = item.setting;
            const int32_t value = fxc_tuning_get(&tuning, item);
            assert_true(row->type == FXC_SETTING_OPTIONAL
                            ? value == FXC_SAME
                            : value >= row->low && value <= row->high);
            assert_false(fxc_tuning_changed(&tuning, NULL, item));
            assert_ptr_equal(fxc_setting_find((uint8_t)kind, row->section, row->name), row);
            assert_in_range(strlen(row->help), 1, sizeof row->help - 1);
            assert_in_range(strlen(row->name), 1, sizeof row->name - 1);
            assert_in_range(strlen(row->unit), 0, sizeof row->unit - 1);
            assert_in_range(strlen(row->section), 1, sizeof row->section - 1);
        }
    }
    assert_int_equal(fxc_tuning_defaults(&tuning, FXC_KIND_COUNT), FXC_ERROR_RIG_KIND);
    assert_null(fxc_kind_name(FXC_KIND_COUNT));
    tuning.key_count = FXC_TUNING_MAX_KEYS + 1;
    assert_int_equal(fxc_tuning_check(&tuning), FXC_ERROR_PATH_TOO_LONG);
    tuning.config.kind = FXC_KIND_COUNT;
    assert_int_equal(fxc_tuning_check(&tuning), FXC_ERROR_RIG_KIND);
}

static void a_kind_brings_the_preset_of_its_name(void **state) {
    (void)state;
    fxc_tuning_defaults(&tuning, FXC_KIND_ISOMETRIC);
    assert_string_equal(fxc_kind_name(FXC_KIND_ISOMETRIC), "isometric");
    assert_int_equal(tuning.config.camera3d.view.fov, FXC_DEGREES(30));
    assert_int_equal(tuning.config.camera3d.tracker.offset.x, 9 * FXC_ONE);
    assert_int_equal(tuning.config.camera3d.tick_rate, 60);
}

static void a_kind_has_the_keys_of_its_mechanism(void **state) {
    (void)state;
    for (uint8_t kind = FXC_KIND_2D + 1; kind < (uint8_t)FXC_KIND_COUNT; kind++) {
        fxc_tuning_defaults(&tuning, kind);
        const bool is_boom = tuning.config.camera3d.mechanism == FXC_MECHANISM_BOOM;
        assert_int_equal(fxc_setting_find(kind, "boom", "yaw") != NULL, is_boom);
        assert_int_equal(fxc_setting_find(kind, "tracker", "fixed") != NULL, !is_boom);
    }
}

static void heirs_and_sides_know_their_parents_and_switches(void **state) {
    (void)state;
    for (uint8_t kind = 0; kind < 2; kind++) {
        const fxc_setting *mode = fxc_setting_find(kind, "follow", "mode_y");
        const fxc_setting *half_life = fxc_setting_find(kind, "follow", "half_life_y");
        assert_ptr_equal(fxc_setting_parent(mode), fxc_setting_find(kind, "follow", "mode"));
        assert_string_equal(fxc_setting_parent(half_life)->name, "half_life");
        assert_string_equal(fxc_setting_switch(half_life)->name, "separate_y");
    }
    assert_ptr_equal(fxc_setting_switch(fxc_setting_find(FXC_KIND_2D, "bounds", "bottom")),
                     fxc_setting_find(FXC_KIND_2D, "bounds", "enabled"));
    assert_ptr_equal(fxc_setting_switch(fxc_setting_find(FXC_KIND_2D, "group", "fade_time")),
                     fxc_setting_find(FXC_KIND_2D, "group", "enabled"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ranges_are_those_of_the_config_checks),
        cmocka_unit_test(no_field_lacks_a_row),
        cmocka_unit_test(every_preset_is_valid_and_within_its_rows),
        cmocka_unit_test(a_kind_brings_the_preset_of_its_name),
        cmocka_unit_test(a_kind_has_the_keys_of_its_mechanism),
        cmocka_unit_test(heirs_and_sides_know_their_parents_and_switches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
