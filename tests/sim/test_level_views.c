/* `trace` and `export` with a level: what its objects do to the view. */
#include "sim/support/levels.h"
#include "support/unit.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A view of 100 by 100 that sticks to its subject, at 60 Hz. */
#define TUNING "[view]\nwidth = 100\nheight = 100\n[follow]\nhalf_life = 0\n"
#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
#define OBJECT(kind, place, properties, shape)                                               \
    "<object type='camera_" kind "' " place "><properties>" properties "</properties>" shape \
    "</object>"
#define LEFT "width='320' height='480'"
#define RIGHT "x='320' width='320' height='480'"
#define LINE "<polyline points='0,0 200,0 200,100'/>"
/* The ticks at each place, after which all has come to rest. */
#define STAY 120

enum { X = 1, Y, ZOOM };
static char project[PATH_MAX];

static int trace(const char *level) {
    return run_program(WORDS("fixcam", "trace", "a.ini", "a.csv", "--level", level));
}

/* The subject stays at one place, and then at another. */
static void visit(const char *objects, const char *first, const char *second) {
    FILE *track = fopen("a.csv", "w");
    fputs("x,y\n", track);
    for (int tick = 0; tick < 2 * STAY; tick++) {
        fprintf(track, "%s\n", tick < STAY ? first : second);
    }
    fclose(track);
    write_text("a.ini", TUNING);
    write_objects(objects);
    assert_int_equal(trace("a.tmx"), 0);
}

static void assert_view(int tick, double x, double y, double zoom) {
    const double error = fabs(traced(tick, X) - x) + fabs(traced(tick, Y) - y);
    if (error > 0.1 || fabs(traced(tick, ZOOM) - zoom) > 0.01) {
        fail_msg("tick %d shows %g, %g at %g", tick, traced(tick, X), traced(tick, Y),
                 traced(tick, ZOOM));
    }
}

static void assert_rests(double x, double y, double zoom) {
    assert_view(2 * STAY - 1, x, y, zoom);
}

static void the_view_keeps_to_the_map_or_to_the_room(void **state) {
    (void)state;
    visit("", "0,0", "640,480");
    assert_view(0, 50, 50, 1);
    assert_rests(590, 430, 1);
    visit(OBJECT("room", LEFT, "", "") OBJECT("room", RIGHT, PROPERTY("view.zoom", "2"), ""),
          "310,0", "330,0");
    assert_view(0, 270, 50, 1);
    assert_true(traced(STAY + 15, X) > 280 && traced(STAY + 15, X) < 335);
    assert_rests(345, 25, 2);
}

/* A second room, which is never entered, keeps the first from becoming bounds. */
static void a_lone_rectangle_is_bounds_and_gives_the_views_of_a_room(void **state) {
    (void)state;
#define LONE_ROOM                                                                  \
    OBJECT("room", "width='640' height='480'", "", "")                             \
    OBJECT("region", "width='200' height='200'", PROPERTY("view.zoom", "0.3"), "") \
    OBJECT("region", "x='500' y='300' width='200' height='200'", PROPERTY("confine", "true"), "")
    write_text("a.ini", "[look_ahead]\nmode = velocity\n[bounds]\nleft = 300\npinned = true\n"
                        "align_y = end\nease_time = 0.5\n[shake]\noverscan = 3\n");
    FILE *track = fopen("a.csv", "w");
    fputs("x,y,trauma,cut,shift_x\n", track);
    for (int tick = 0; tick < 900; tick++) {
        fprintf(track, "%.2f,%.2f,%d,%d,%d\n", 320 + 319 * sin(tick / 50.0) + (tick >= 500) * 70,
                240 + 239 * sin(tick / 37.0), tick % 200 == 9, tick == 300, (tick == 500) * 70);
    }
    fclose(track);
    write_objects(LONE_ROOM OBJECT("room", "x='5000' width='99' height='99'", "", ""));
    assert_int_equal(trace("a.tmx"), 0);
    assert_int_equal(rename("out", "as-room.csv"), 0);
    write_objects(LONE_ROOM);
    assert_int_equal(trace("a.tmx"), 0);
    assert_int_equal(rename("out", "as-bounds.csv"), 0);
    assert_int_equal(run_program(WORDS("cmp", "as-room.csv", "as-bounds.csv")), 0);

    write_text("a.ini", "");
    write_objects("");
    assert_int_equal(run_program(WORDS("fixcam", "export", "a.ini", "--level", "a.tmx")), 0);
    assert_file_has("out", "/* right: 640 px */");
    assert_null(strstr(text_of("out"), "fxc_rooms2d"));
    assert_int_equal(run_program(WORDS("fixcam", "bake", "a.ini", "--level", "a.tmx")), 0);
    assert_file_has("out", "    fxc_rig2d_state rig;");
}

static void a_room_takes_a_time_a_priority_and_any_rule(void **state) {
    (void)state;
    visit(OBJECT("room", LEFT, "", "") OBJECT("room", RIGHT, PROPERTY("time", "0"), ""), "310,0",
          "330,0");
    assert_view(STAY, 370, 50, 1);
    visit(OBJECT("room", LEFT, PROPERTY("time", "9"), "")
              OBJECT("room", RIGHT, PROPERTY("time", "1.5"), ""),
          "310,0", "330,0");
    assert_true(fabs(traced(STAY + 44, X) - 320) < 5);
    visit(OBJECT("room", "width='640' height='480'", "", "")
              OBJECT("room", RIGHT, PROPERTY("priority", "1") PROPERTY("lock", "y"), ""),
          "330,0", "330,0");
    assert_rests(370, 240, 1);
    write_objects(OBJECT("room", LEFT, PROPERTY("time", "11"), ""));
    assert_int_equal(trace("a.tmx"), 2);
    visit(OBJECT("room", LEFT, PROPERTY("enabled", "false"), ""), "310,0", "310,0");
    assert_rests(310, 0, 1);
}

static void rooms_flip_by_screen_at_one_speed(void **state) {
    (void)state;
#define FLIPS \
    PROPERTY("screen_width", "100") PROPERTY("slide_speed", "240") PROPERTY("ease", "linear")
    visit(OBJECT("room", LEFT, "", "") OBJECT("room", RIGHT, FLIPS, ""), "90,0", "110,0");
    assert_view(0, 50, 50, 1);
    assert_view(STAY + 9, 90, 50, 1);
    assert_rests(150, 50, 1);
    visit(OBJECT("room", LEFT, FLIPS PROPERTY("hysteresis", "20"), ""), "90,0", "110,0");
    assert_rests(50, 50, 1);
    write_objects(OBJECT("room", "id='1' " LEFT, FLIPS, "")
                      OBJECT("room", RIGHT, PROPERTY("ease", "in"), ""));
    assert_int_equal(trace("a.tmx"), 2);
    assert_file_has("err", "all rooms share one 'ease', and camera_room (id 1) gives another");
}

static void regions_lock_confine_pull_and_override(void **state) {
    (void)state;
    visit(OBJECT("region", RIGHT, PROPERTY("lock", "X"), ""), "300,99", "330,99");
    assert_view(STAY - 1, 300, 99, 1);
    assert_rests(480, 99, 1);
    visit(OBJECT("region", RIGHT, PROPERTY("confine", "true"), ""), "300,99", "330,99");
    assert_rests(370, 99, 1);
    visit(OBJECT("region", RIGHT, PROPERTY("pull", "0.5") PROPERTY("pull_x", "-20"), ""), "0,0",
          "440,220");
    assert_rests(450, 230, 1);
    visit(OBJECT("region", RIGHT, PROPERTY("view.zoom", "2") PROPERTY("priority", "1"), "") OBJECT(
              "region", RIGHT, PROPERTY("view.zoom", "4") PROPERTY("framing_screen_y", "0.7"), ""),
          "300,99", "400,99");
    assert_rests(400, 89, 2);
}

static void regions_share_one_hysteresis(void **state) {
    (void)state;
    visit(OBJECT("region", LEFT, PROPERTY("view.zoom", "2"), ""), "300,240", "340,240");
    assert_rests(340, 240, 1);
    visit(OBJECT("region", LEFT, PROPERTY("view.zoom", "2"), "")
              OBJECT("region", "width='9' height='9'", PROPERTY("hysteresis", "30"), ""),
          "300,240", "340,240");
    assert_rests(340, 240, 2);
    write_objects(OBJECT("region", LEFT, PROPERTY("hysteresis", "1"), "")
                      OBJECT("region", RIGHT, PROPERTY("hysteresis", "2"), ""));
    assert_int_equal(trace("a.tmx"), 2);
    assert_file_has("err", "all regions share one 'hysteresis'");
}

static void a_turned_region_lies_where_tiled_draws_it(void **state) {
    (void)state;
    visit(OBJECT("region", "x='100' y='100' width='200' height='20' rotation='45'",
                 PROPERTY("view.zoom", "2"), ""),
          "250,110", "200,214");
    assert_view(STAY - 1, 250, 110, 1);
    assert_rests(200, 214, 2);
}

static void a_point_of_interest_pulls_within_its_ellipse(void **state) {
    (void)state;
    visit(OBJECT("interest", "x='200' y='200' width='200' height='200'", "", "<ellipse/>"),
          "190,300", "260,300");
    assert_view(STAY - 1, 190, 300, 1);
    assert_rests(280, 300, 1);
}

static void a_rail_holds_its_room_unless_a_region_names_it(void **state) {
    (void)state;
    visit(OBJECT("rail", "x='100' y='100'", "", LINE), "150,130", "330,170");
    assert_view(0, 150, 100, 1);
    assert_rests(300, 170, 1);
    visit(OBJECT("rail", "name='Top' x='100' y='100'", "", LINE)
              OBJECT("region", RIGHT, PROPERTY("camera", "top") PROPERTY("time", "0"), ""),
          "150,130", "330,170");
    assert_view(STAY - 1, 150, 130, 1);
    assert_view(STAY, 300, 170, 1);
    visit(OBJECT("rail", "x='100' y='100'", PROPERTY("enabled", "false"), LINE), "0,0", "330,170");
    assert_rests(330, 170, 1);
    visit(OBJECT("rail", "x='100' y='100'", "", LINE)
              OBJECT("rail", "id='2' x='9' y='9'", "", LINE),
          "0,0", "0,0");
    assert_file_has("err", "camera_rail (id 2) never takes the camera");
}

static void a_path_plays_at_its_speed_and_follows_a_shift(void **state) {
    (void)state;
    visit(OBJECT("path", "x='100' y='100'", PROPERTY("speed", "120"), LINE), "0,0", "0,0");
    assert_view(50, 200, 100, 1);
    assert_view(125, 300, 150, 1);
    assert_rests(300, 200, 1);
    write_text("a.csv", "x,y,shift_x\n9,9,0\n1009,9,1000\n");
    assert_int_equal(trace("a.tmx"), 0);
    assert_view(1, 1102, 100, 1);
}

static void the_starter_gives_the_same_views_from_tiled_and_ldtk(void **state) {
    (void)state;
    char path[PATH_MAX + 32];
    FILE *track = fopen("a.csv", "w");
    fputs("x,y\n", track);
    for (int x = 56; x < 1260; x += 6) {
        fprintf(track, "%d,%g\n", x, fmin(440, fmax(190, 440 - (x - 680) * 1.5)));
    }
    fclose(track);
    write_text("a.ini", "");
    snprintf(path, sizeof path, "%s/levels/starter.tmx", project);
    assert_int_equal(trace(path), 0);
    assert_string_equal(text_of("err"), "");
    assert_true(traced(200, X) > 1100 && traced(200, Y) == 120);
    assert_int_equal(rename("out", "tiled.csv"), 0);
    snprintf(path, sizeof path, "%s/levels/starter.ldtk", project);
    assert_int_equal(trace(path), 0);
    assert_int_equal(rename("out", "ldtk.csv"), 0);
    assert_int_equal(run_program(WORDS("cmp", "tiled.csv", "ldtk.csv")), 0);
}

static void a_wall_shortens_the_spring_arm(void **state) {
    (void)state;
    write_text("a.ini", "[camera]\nkind = third_person\n");
    write_text("a.csv", "x,y,z\n0,0,0\n");
    write_text("far.obj", "v -99 -99 50\nv 99 -99 50\nv 0 99 50\nf 1 2 3\n");
    write_text("near.obj", "v -99 -99 2\nv 99 -99 2\nv 0 99 2\nf 1 2 3\n");
    assert_int_equal(trace("far.obj"), 0);
    assert_true(traced(0, 3) > 3);
    assert_int_equal(trace("near.obj"), 0);
    assert_true(traced(0, 3) > 1 && traced(0, 3) < 2);
}

static void a_box_overrides_a_setting_and_chooses_a_rail(void **state) {
    (void)state;
    enum { EYE_Z = 3, FOV = 10 };
    char path[PATH_MAX + 32];
    snprintf(path, sizeof path, "%s/tests/levels/yard.gltf", project);
    write_text("a.ini", "[camera]\nkind = third_person\n");
    write_repeated("a.csv", "x,y,z\n3,0,0\n", "10,0,0\n", STAY, "");
    assert_int_equal(trace(path), 0);
    assert_true(fabs(traced(0, FOV) - 40) < 0.01 && fabs(traced(STAY, FOV) - 50) < 0.01);
    assert_true(fabs(traced(STAY, EYE_Z) - 6) < 0.01 && fabs(traced(STAY, X) - 10) < 1);
    write_text("a.obj", "o camera_path\nv 0 5 5\nv 9 5 5\nl 1 2\n");
    assert_int_equal(trace("a.obj"), 0);
    assert_true(fabs(traced(STAY, X) - 6) < 0.01 && traced(STAY, EYE_Z) == 5);
}

static void a_polygon_room_keeps_the_view_out_of_its_notch(void **state) {
    (void)state;
    visit(OBJECT("room", "", "", "<polygon points='0,0 200,0 200,280 640,280 640,480 0,480'/>"),
          "500,290", "500,290");
    assert_rests(500, 330, 1);
}

static void names_stay_text_in_c(void **state) {
    (void)state;
    write_text("a.ini", "");
    write_objects(OBJECT("region", "name='*/ int x; /* \\&#10;#if' " LEFT, "", "")
                      OBJECT("region", "name='Étang 2' " LEFT, "", "")
                          OBJECT("region", "name='gate' " LEFT, "", "")
                              OBJECT("region", "name='GATE!' " LEFT, "", ""));
    assert_int_equal(run_program(WORDS("fixcam", "export", "a.ini", "--level", "a.tmx")), 0);
    assert_file_has("out", "/* camera_region '* / int x; / * \\?#if' */\n");
    assert_file_has("out", "/* camera_region 'Étang 2' */\n");
    assert_file_has("out", "TUNED_REGION_GATE_n2 = 2,\n    TUNED_REGION_GATE_n3 = 3,\n"
                           "    TUNED_REGION_INT_X_IF = 0,\n    TUNED_REGION_TANG_2 = 1\n};");
}

static void a_length_table_grows_until_it_holds_the_speed(void **state) {
    (void)state;
    write_text("a.ini", "[path]\npace = constant\nspeed = 6\nsamples = 4\n"
                        "[key 1]\ntime = 0\n[key 2]\ntime = 1\nx = 10\n"
                        "[key 3]\ntime = 2\nx = 11\n[key 4]\ntime = 3\nx = 100\n");
    write_repeated("a.csv", "x,y\n", "0,0\n", 150, "");
    assert_int_equal(trace_texts(NULL, NULL), 0);
    for (int tick = 90; tick < 120; tick++) {
        assert_true(fabs(traced(tick + 1, X) - traced(tick, X) - 0.1) < 0.002);
    }
    assert_int_equal(run_program(WORDS("fixcam", "export", "a.ini")), 0);
    assert_file_has("out", "static const uint32_t tuned_table[");
}

static void assert_command_refused(const char *const *words, const char *message) {
    assert_int_equal(run_program(words), 2);
    assert_file_has("err", message);
    assert_string_equal(text_of("out"), "");
}

static void commands_refuse_with_the_file_and_the_cause(void **state) {
    (void)state;
    write_text("a.ini", "");
    write_text("a.csv", "x,y\n10,2\n");
    write_text("b.ini", "[camera]\nkind = orbit\n");
    write_objects(OBJECT("region", "id='3'", "", "<polygon points='0,0 9,9 9,0 0,9'/>"));
    assert_command_refused(WORDS("fixcam", "export", "a.ini", "--level", "a.tmx"),
                           "a.tmx:2: camera_region (id 3): a polygon's sides cross");
    assert_command_refused(WORDS("fixcam", "export", "b.ini", "--level", "a.tmx"),
                           "a.tmx: this is a 2D level, but the tuning's camera is of kind orbit");
    assert_command_refused(WORDS("fixcam", "trace", "a.ini", "a.csv", "--level", "no.ldtk"),
                           "no.ldtk: cannot be read");
    assert_command_refused(WORDS("fixcam", "export", "a.ini", "--origin", "1,2"),
                           "--origin needs --level");
    assert_command_refused(WORDS("fixcam", "export", "a.ini", "--level=a.tmx", "--origin", "1"),
                           "--origin needs X,Y");
    write_layers("");
    assert_command_refused(WORDS("fixcam", "export", "a.ini", "--level=a.tmx", "--depth=1"),
                           "only for LDtk");
    assert_command_refused(
        WORDS("fixcam", "trace", "a.ini", "a.csv", "--level=a.tmx", "--plot=a.tmx"),
        "would write over the input");
    assert_int_equal(run_program(WORDS("fixcam", "trace", "a.ini", "a.csv", "--level=a.tmx",
                                       "--origin", "-9,-1")),
                     0);
    assert_view(0, 129, 121, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_view_keeps_to_the_map_or_to_the_room),
        cmocka_unit_test(a_lone_rectangle_is_bounds_and_gives_the_views_of_a_room),
        cmocka_unit_test(a_room_takes_a_time_a_priority_and_any_rule),
        cmocka_unit_test(rooms_flip_by_screen_at_one_speed),
        cmocka_unit_test(regions_lock_confine_pull_and_override),
        cmocka_unit_test(regions_share_one_hysteresis),
        cmocka_unit_test(a_turned_region_lies_where_tiled_draws_it),
        cmocka_unit_test(a_point_of_interest_pulls_within_its_ellipse),
        cmocka_unit_test(a_rail_holds_its_room_unless_a_region_names_it),
        cmocka_unit_test(a_path_plays_at_its_speed_and_follows_a_shift),
        cmocka_unit_test(the_starter_gives_the_same_views_from_tiled_and_ldtk),
        cmocka_unit_test(a_wall_shortens_the_spring_arm),
        cmocka_unit_test(a_box_overrides_a_setting_and_chooses_a_rail),
        cmocka_unit_test(a_polygon_room_keeps_the_view_out_of_its_notch),
        cmocka_unit_test(names_stay_text_in_c),
        cmocka_unit_test(a_length_table_grows_until_it_holds_the_speed),
        cmocka_unit_test(commands_refuse_with_the_file_and_the_cause),
    };
    if (!realpath(".", project)) {
        return 1;
    }
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
