/* Numbers as text, and a tuning as INI. */
#include "fixcam/tuning.h"
#include "support/unit.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static fxc_tuning tuning, base;
static char written[16384];

static void assert_round_trips(int32_t value) {
    char text[FXC_TEXT_SIZE];
    assert_true(round(strtod(fxc_format_number(value, text), NULL) * 65536) == value);
    assert_true(round(strtod(fxc_format_degrees(value, text), NULL) * 65536 / 360) == value);
}

static void digits_give_back_the_same_bits(void **state) {
    (void)state;
    fxc_random random = {1};
    for (int32_t fraction = 0; fraction <= FXC_ONE; fraction++) {
        assert_round_trips(fraction);
    }
    for (int i = 0; i < 2000; i++) {
        assert_round_trips((int32_t)fxc_random_next(&random));
    }
    assert_round_trips(INT32_MIN);
    assert_round_trips(INT32_MAX);
}

static void numbers_are_as_short_as_people_type_them(void **state) {
    (void)state;
    char text[FXC_TEXT_SIZE];
    assert_string_equal(fxc_format_number(0, text), "0");
    assert_string_equal(fxc_format_number(6554, text), "0.1");
    assert_string_equal(fxc_format_number(-62915, text), "-0.96");
    assert_string_equal(fxc_format_number(1, text), "0.00002");
    assert_string_equal(fxc_format_number(INT32_MIN, text), "-32768");
    assert_string_equal(fxc_format_number(INT32_MAX, text), "32767.99998");
    assert_string_equal(fxc_format_degrees(FXC_DEGREES(6), text), "6");
    assert_string_equal(fxc_format_degrees(FXC_DEGREES(-60), text), "-60");
    assert_string_equal(fxc_format_degrees(FXC_ONE / 16, text), "22.5");
    assert_string_equal(fxc_setting_text(fxc_setting_find(0, "shake", "seed"), -1, text),
                        "4294967295");
    assert_string_equal(fxc_setting_text(fxc_setting_find(0, "follow", "mode"), 9, text), "9");
}

static void take_line(void *context, const char *line) {
    char **end = context;
    const size_t length = strlen(line);
    assert_in_range(length, 0, 95);
    assert_true(*end + length + 2 <= written + sizeof written);
    memcpy(*end, line, length);
    *end += length;
    *(*end)++ = '\n';
    **end = '\0';
}

static const char *ini(const fxc_tuning *against, uint32_t flags) {
    char *end = written;
    *end = '\0';
    fxc_tuning_write(&tuning, against, flags, take_line, &end);
    return written;
}

#define BRIEF (FXC_WRITE_CHANGED | FXC_WRITE_BARE)

static void only_changes_are_written(void **state) {
    (void)state;
    fxc_tuning_defaults(&tuning, FXC_KIND_ORBIT);
    base = tuning;
    assert_string_equal(ini(&base, BRIEF), "");
    tuning.config.camera3d.view.fov = FXC_DEGREES(75);
    assert_string_equal(ini(&base, BRIEF), "[view]\nfov = 75\n");
    assert_string_equal(ini(NULL, FXC_WRITE_CHANGED),
                        "[camera]\nversion = 1\nkind = orbit\n\n[view]\nfov = 75\n");
    assert_string_equal(ini(&base, BRIEF | FXC_WRITE_HELP),
                        "[view]\n; The vertical field of view (deg)\nfov = 75\n");
}

static void lines_that_a_reader_would_imply_wrongly_are_written(void **state) {
    (void)state;
    fxc_tuning_defaults(&tuning, FXC_KIND_2D);
    tuning.config.camera2d.bounds.rect.left = 0;
    tuning.config.camera2d.follow.mode = FXC_FOLLOW_SPRING;
    tuning.config.camera2d.follow.separate_y = true;
    assert_string_equal(ini(NULL, BRIEF), "[follow]\nmode = spring\nseparate_y = true\n"
                                          "mode_y = damped\nhalf_life_y = 0.1\n"
                                          "[bounds]\nenabled = false\nleft = 0\n");
}

static void one_changed_key_brings_all_the_keys(void **state) {
    (void)state;
    fxc_tuning_defaults(&tuning, FXC_KIND_2D);
    tuning.key_count = 2;
    tuning.keys2d[1] = (fxc_key2d)FXC_KEY2D(1500, 0, -4);
    base = tuning;
    assert_string_equal(ini(&base, BRIEF), "");
    tuning.keys2d[1].roll = FXC_DEGREES(5);
    assert_string_equal(ini(&base, BRIEF),
                        "[key 1]\ntime = 0\n[key 2]\ntime = 1.5\ny = -4\nroll = 5\n");
}

static void a_full_file_has_only_what_applies(void **state) {
    (void)state;
    fxc_tuning_defaults(&tuning, FXC_KIND_2D);
    assert_non_null(strstr(ini(NULL, FXC_WRITE_HELP), "\nright = open\n"));
    assert_null(strstr(written, "fov"));
    assert_null(strstr(written, "[path]"));
    fxc_tuning_defaults(&tuning, FXC_KIND_CINEMATIC);
    assert_non_null(strstr(ini(NULL, FXC_WRITE_HELP), "\n[key 5]\ntime = 12\n"));
    assert_null(strstr(written, "[boom]"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(digits_give_back_the_same_bits),
        cmocka_unit_test(numbers_are_as_short_as_people_type_them),
        cmocka_unit_test(only_changes_are_written),
        cmocka_unit_test(lines_that_a_reader_would_imply_wrongly_are_written),
        cmocka_unit_test(one_changed_key_brings_all_the_keys),
        cmocka_unit_test(a_full_file_has_only_what_applies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
