/* A group, parallax layers and a resize, from a tuning and a track to `fixcam trace`. The expected
 * values are worked out from the settings' meanings. */
#include "sim/support/files.h"
#include "support/unit.h"

#include <math.h>
#include <stdlib.h>

enum { X = 1, ZOOM = 3, SCROLL_X = 5, SCROLL_Y, LAYER_X = 9, LAYER_Y, LAYER_ZOOM };

#define AT_ONCE "[view]\nzoom_half_life = 0\n[follow]\nmode = locked\n"

static void assert_traced(int tick, int column, double expected) {
    assert_float_equal((float)traced(tick, column), (float)expected, 0.002F);
}

/* The view is 240 wide and the margin 16, which leaves 104 on each side of the centre. */
static void a_group_centres_by_weight_or_on_its_box(void **state) {
    (void)state;
    const char *track = "x,y,member2_x,member2_y,member2_weight,member2_radius\n0,0,200,0,3,\n"
                        "0,0,200,0,3,60\n";
    free(clean_trace(AT_ONCE "[group]\nenabled = true\n", track));
    assert_traced(0, X, 150);
    assert_traced(0, ZOOM, 104.0 / 150);
    free(clean_trace(AT_ONCE "[group]\ncenters_on_box = true\n", NULL));
    assert_traced(0, X, 100);
    assert_traced(1, X, 130);
    assert_traced(1, ZOOM, 104.0 / 130);
}

static void a_group_zooms_out_and_in_at_its_own_rates(void **state) {
    (void)state;
    const char *tuning = "[group]\nout_half_life = 0.1\nin_half_life = 0.5\n";
    write_repeated("a.csv", "x,y,member2_x,member2_y\n0,0,0,0\n", "-208,0,208,0\n", 30, "");
    free(clean_trace(tuning, NULL));
    assert_traced(6, ZOOM, 0.75);
    write_repeated("a.csv", "x,y,member2_x,member2_y\n-208,0,208,0\n", "0,0,0,0\n", 30, "");
    free(clean_trace(tuning, NULL));
    assert_traced(30, ZOOM, 0.75);
}

/* Half way through its fade the member weighs a half, so the centre is a third of the way to it. */
static void a_member_that_leaves_fades_where_it_was_even_across_a_shift(void **state) {
    (void)state;
    write_repeated("a.csv",
                   "x,y,member1_radius,member2_x,member2_y,shift_x\n0,0,0,90,0,\n"
                   "1000,0,0,,,1000\n",
                   "1000,0,0,,,\n", 60, "");
    free(clean_trace(AT_ONCE "[group]\nfade_time = 1\n", NULL));
    assert_traced(0, X, 45);
    assert_traced(30, X, 1030);
    assert_traced(60, X, 1000);
}

static void a_row_with_no_member_follows_the_subject_alone(void **state) {
    (void)state;
    const char *track = "x,y,absent,member2_x,member2_y\n0,0,,416,0\n,,1,416,0\n7,0,,,\n";
    free(clean_trace(AT_ONCE "[group]\nzooms_by_rule = true\n", track));
    assert_traced(0, ZOOM, 0.5);
    assert_traced(1, X, 416);
    assert_traced(2, X, 7);
    assert_traced(2, ZOOM, 1);
    assert_int_equal(trace_texts(AT_ONCE, NULL), 0);
    assert_traced(0, X, 0);
    assert_file_has("err", "its members are passed over, since the tuning has no [group]");
}

/* The view's corner is at (400, 200), and after the shift at (1400, 200). */
static void a_layer_has_its_origin_its_repeat_and_its_share_of_the_zoom(void **state) {
    (void)state;
    const char *track = "x,y,shift_x\n520,320,\n1520,320,1000\n";
    free(clean_trace("[Parallax 2]\nfactor_x = 0.25\norigin_x = 80\nrepeat_height = 64\n", track));
    assert_file_has("out", "subject_y,parallax_2_x,parallax_2_y,parallax_2_zoom,hash\n");
    for (int tick = 0; tick < 2; tick++) {
        assert_traced(tick, LAYER_X, 80 + (400 - 80) * 0.25);
        assert_traced(tick, LAYER_Y, 100 - 64);
    }
    free(clean_trace("[view]\nzoom = 3\n[parallax_4]\nzoom_share = 0.5\n", NULL));
    assert_traced(0, LAYER_ZOOM, 2);
    assert_traced(0, LAYER_X, (200 + 120) * 2 - 120);
}

static void a_track_resizes_the_view_one_side_at_a_time(void **state) {
    (void)state;
    free(clean_trace("", "x,y,set_width,set_height\n0,0,,\n0,0,100,\n0,0,,60\n"));
    assert_true(traced(0, SCROLL_X) == -120);
    assert_true(traced(1, SCROLL_X) == -50 && traced(1, SCROLL_Y) == -120);
    assert_true(traced(2, SCROLL_X) == -50 && traced(2, SCROLL_Y) == -30);
}

static void faults_are_named_with_their_lines(void **state) {
    (void)state;
    const char *const rows[][3] = {
        {"[group]\nmin_zoom = 2\n", "x,y\n", "a.ini:2: the zoom or its limits"},
        {"[group]\nfade_time = 11\n", NULL, "a.ini:2: fade_time is 11, which is out of range"},
        {"[group]\nzoom_out_half_life = 1\n", NULL, "did you mean 'out_half_life' in [group]?"},
        {"[parallax_1]\nzoom_share = 2\n", NULL, "out of range: 0 to 1"},
        {"[parallax_3]\nfactorx = 2\n", NULL, "did you mean 'factor_x' in [parallax_3]?"},
        {"[parallax_5]\n", NULL, "the layers are [parallax_1] to [parallax_4]"},
        {"[camera]\nkind = orbit\n[group]\nmargin = 4\n", NULL, "only to 2d"},
        {"", "x,y,member2_x\n0,0,5\n", "a.csv:2: member2_x has a value, so member2_y needs one"},
        {"", "x,y,member3_x,member3_y\n0,0,,5\n", "member3_y has a value, so member3_x needs one"},
        {"", "x,y,member2_weight\n0,0,-1\n", "member2_weight is -1, which is out of range"},
        {"", "x,y,set_width\n0,0,5000\n", "a.csv:2: set_width is 5000, which is out of range"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        assert_refused(rows[i][0], rows[i][1], rows[i][2]);
    }
    assert_int_equal(trace_texts("[group]\nmargin = 4\n", "x,y,member9_x\n0,0,1\n"), 0);
    assert_file_has("err", "column 'member9_x' is passed over; the subject is member 1");
    assert_int_equal(run_program(WORDS("fixcam", "bake", "a.ini")), 2);
    assert_file_has("err", "a [group] cannot be baked");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_group_centres_by_weight_or_on_its_box),
        cmocka_unit_test(a_group_zooms_out_and_in_at_its_own_rates),
        cmocka_unit_test(a_member_that_leaves_fades_where_it_was_even_across_a_shift),
        cmocka_unit_test(a_row_with_no_member_follows_the_subject_alone),
        cmocka_unit_test(a_layer_has_its_origin_its_repeat_and_its_share_of_the_zoom),
        cmocka_unit_test(a_track_resizes_the_view_one_side_at_a_time),
        cmocka_unit_test(faults_are_named_with_their_lines),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
