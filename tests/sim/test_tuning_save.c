/* Saving a tuning, and reading it back. */
#include "sim/files/tuning_file.h"
#include "sim/support/files.h"
#include "support/unit.h"

#include <string.h>
#include <unistd.h>

static fxc_tuning tuning, loaded;
static sim_problem problem;

static void load(const char *text) {
    write_text("a.ini", text);
    assert_true(sim_tuning_load("a.ini", &tuning, &problem));
}

static void assert_loads_back(void) {
    if (!sim_tuning_load("a.ini", &loaded, &problem)) {
        fail_msg("%s\n%s", problem.text, text_of("a.ini"));
    }
    assert_int_equal(loaded.config.kind, tuning.config.kind);
    assert_int_equal(loaded.key_count, tuning.key_count);
    for (fxc_item item = {0}; fxc_tuning_next(&tuning, &item);) {
        if (fxc_tuning_changed(&tuning, &loaded, item)) {
            fail_msg("%s differs:\n%s", item.setting->name, text_of("a.ini"));
        }
    }
}

static void save(void) {
    assert_true(sim_tuning_save("a.ini", &tuning, &problem));
    assert_loads_back();
}

static void comments_order_and_line_ends_survive(void **state) {
    (void)state;
    load("; mine\r\n[Follow]\r\nHalf_Life =  .2  ; calm\r\nmax_step = 4\r\n\r\n; "
         "next\r\n[view]\r\nzoom = 2,0\r\n");
    tuning.config.camera2d.follow.half_life = FXC_ONE / 4;
    tuning.config.camera2d.follow.dead_zone_width = 8 * FXC_ONE;
    tuning.config.camera2d.shake.max_roll = FXC_DEGREES(3);
    save();
    assert_string_equal(
        text_of("a.ini"),
        "; mine\r\n[Follow]\r\nHalf_Life =  0.25  ; calm\r\nmax_step = 4\r\ndead_zone_width = 8\r\n"
        "\r\n; next\r\n[view]\r\nzoom = 2,0\r\n\r\n[shake]\r\nmax_roll = 3\r\n");
}

static void another_kind_keeps_the_comments(void **state) {
    (void)state;
    load("; mine\n[view]\nzoom = 2 ; close\n");
    fxc_tuning_defaults(&tuning, FXC_KIND_ORBIT);
    save();
    assert_string_equal(text_of("a.ini"), "; mine\n; close\n[camera]\nversion = 1\nkind = orbit\n");
}

static void a_failure_loses_nothing(void **state) {
    (void)state;
    load("[view]\nzoom = 2\n");
    write_text("a.ini", "[view]\nzoom = 3\nwid");
    assert_false(sim_tuning_load("a.ini", &tuning, &problem));
    assert_int_equal(tuning.config.camera2d.view.zoom, 2 * FXC_ONE);
    assert_false(sim_tuning_save("a.ini", &tuning, &problem));
    assert_int_equal(problem.line, 3);
    assert_string_equal(text_of("a.ini"), "[view]\nzoom = 3\nwid");
    assert_false(sim_tuning_save("nowhere/a.ini", &tuning, &problem));
    assert_non_null(strstr(problem.text, "No such file"));
    assert_false(sim_tuning_save("/dev/full", &tuning, &problem));
    assert_non_null(strstr(problem.text, "No space left"));
    tuning.config.camera2d.view.zoom = 0;
    assert_false(sim_tuning_save("b.ini", &tuning, &problem));
    assert_int_not_equal(access("b.ini", F_OK), 0);
}

/* Sets random items to random bits within their ranges, where the camera allows it. */
static void scramble(fxc_random *random) {
    for (fxc_item item = {0}; fxc_tuning_next(&tuning, &item);) {
        const fxc_setting *row = item.setting;
        if (row == fxc_setting_at(0) || strcmp(row->name, "pace") == 0 ||
            fxc_random_next(random) % 6 != 0) {
            continue;
        }
        const int32_t before = fxc_tuning_get(&tuning, item);
        const int64_t value =
            row->low + fxc_random_next(random) % ((int64_t)row->high - row->low + 1);
        fxc_tuning_set(&tuning, item, (int32_t)value);
        if (fxc_tuning_check(&tuning) != FXC_OK) {
            fxc_tuning_set(&tuning, item, before);
        }
    }
}

static void write_line(void *file, const char *line) {
    fprintf(file, "%s\n", line);
}

static void any_tuning_comes_back_bit_for_bit(void **state) {
    (void)state;
    fxc_random random = {5};
    for (uint32_t round = 0; round < 6 * FXC_KIND_COUNT; round++) {
        fxc_tuning_defaults(&tuning,
                            (uint8_t)(round % 2 ? round / 2 % FXC_KIND_COUNT : FXC_KIND_2D));
        if (round % 4 == 0) {
            tuning.key_count = 2;
            tuning.keys2d[1].time = FXC_ONE;
        }
        unlink("a.ini");
        for (int edit = 0; edit < 4; edit++) {
            scramble(&random);
            save();
        }
        FILE *file = fopen("a.ini", "w");
        assert_non_null(file);
        fxc_tuning_write(&tuning, NULL, FXC_WRITE_HELP, write_line, file);
        fclose(file);
        assert_loads_back();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(comments_order_and_line_ends_survive),
        cmocka_unit_test(another_kind_keeps_the_comments),
        cmocka_unit_test(a_failure_loses_nothing),
        cmocka_unit_test(any_tuning_comes_back_bit_for_bit),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
