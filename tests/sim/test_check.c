/* `fixcam check`, on small levels that each have one thing wrong, and on their sound twins. */
#include "sim/check/check.h"
#include "sim/support/files.h"
#include "support/unit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SHAPE(type, name, x, y, width, height, inside)                                    \
    "<object type='camera_" type "' name='" name "' x='" #x "' y='" #y "' width='" #width \
    "' height='" #height "'>" inside "</object>\n"
#define ROOM(name, x, y, width, height, properties) \
    SHAPE("room", name, x, y, width, height, "<properties>" properties "</properties>")
#define REGION(name, x, y, width, height, properties) \
    SHAPE("region", name, x, y, width, height, "<properties>" properties "</properties>")
#define SET(name, value) "<property name='" name "' value='" #value "'/>"
#define WALL(x, y, width, height)              \
    "</objectgroup><objectgroup name='walls'>" \
    "<object x='" #x "' y='" #y "' width='" #width "' height='" #height "'/>"

#define WEST ROOM("West", 0, 0, 640, 480, "")
#define EAST ROOM("East", 640, 0, 640, 480, "")

#define CHECK(...) run_program(WORDS("fixcam", "check", "a.ini", __VA_ARGS__))

static char *platformer, *starter;

/* A map of 1280 x 480 px. Its first object is on line 2. */
static void write_level(const char *objects) {
    write_repeated("a.tmx",
                   "<map orientation='orthogonal' width='80' height='30' tilewidth='16' "
                   "tileheight='16'><objectgroup name='camera'>\n",
                   objects, 1, "</objectgroup></map>\n");
}

static int check_level(const char *tuning, const char *objects) {
    write_text("a.ini", tuning);
    write_level(objects);
    return CHECK("--level", "a.tmx");
}

static void assert_sound(const char *tuning, const char *objects) {
    const int status = check_level(tuning, objects);
    assert_file_has("out", "No findings.\n");
    assert_int_equal(status, 0);
    assert_string_equal(text_of("err"), "");
}

static void assert_finds(const char *tuning, const char *objects, const char *finding) {
    assert_int_equal(check_level(tuning, objects), 1);
    assert_file_has("out", finding);
}

static void a_sound_level_has_no_findings(void **state) {
    (void)state;
    static const char *const TUNINGS[] = {
        "", "[camera]\ntick_rate = 30\n[view]\nwidth = 256\nheight = 192\n",
        "[follow]\nmode = locked\ndead_zone_width = 32\nmax_step = 8\n",
        "[follow]\nmode = spring\n[look_ahead]\nmode = facing\n",
        "[follow]\nscroll_mode_x = forward\n"};
    for (size_t i = 0; i < COUNT_OF(TUNINGS); i++) {
        assert_sound(TUNINGS[i],
                     WEST EAST REGION("Boss", 900, 160, 160, 160, SET("lock", both))
                         SHAPE("region", "Pond", 150, 150, 200, 160,
                               "<ellipse/><properties>" SET("view.zoom", 1.5) "</properties>"));
    }
}

static void every_open_door_and_region_edge_is_walked(void **state) {
    (void)state;
    assert_sound("", WEST EAST REGION("Pond", 150, 150, 200, 160, ""));
    assert_file_has("out", "through 2 doors and 4 region edges");
    assert_sound("", WEST EAST WALL(624, 160, 32, 160));
    assert_file_has("out", "through 4 doors and 0 region edges, with the walls of layer 'walls'");
    assert_sound("", WEST EAST WALL(624, 0, 32, 480));
    assert_file_has("out", "through 0 doors");
    assert_int_equal(CHECK("--level", "a.tmx", "--solid", "none"), 0);
    assert_file_has("out", "through 2 doors");
}

static void a_room_must_hold_the_view_at_its_zoom(void **state) {
    (void)state;
    assert_finds("", WEST ROOM("Loft", 640, 0, 640, 160, ""),
                 "a.tmx:3: too small at 960, 80: camera_room 'Loft'");
    assert_file_has("out", "it is 640 x 160, but the view covers 240 x 240 at zoom 1\n");
    assert_sound("", WEST ROOM("Loft", 640, 0, 640, 160, SET("view.zoom", 1.5)));
    assert_finds("", WEST REGION("Vista", 200, 100, 300, 300, SET("view.zoom", 0.4)),
                 "is 640 x 480, but the view covers 600 x 600 at zoom 0.4");
    assert_finds("", WEST REGION("Cell", 200, 100, 100, 300, SET("confine", true)), "too small");
}

#define POLYGON(points) SHAPE("room", "Cave", 0, 0, 0, 0, "<polygon points='" points "'/>")

static void a_shaped_room_may_have_niches_but_no_narrow_passage(void **state) {
    (void)state;
    assert_finds("", POLYGON("0,0 900,0 900,160 400,160 400,480 0,480"),
                 "a passage is 160 px across, but the view covers 240");
    check_level("", POLYGON("0,0 900,0 900,240 400,240 400,480 0,480"));
    assert_file_has("out", "Watched ");
    assert_null(strstr(text_of("out"), "too small"));
    assert_sound("", POLYGON("0,0 600,0 600,200 648,200 648,264 600,264 600,480 0,480"));
}

static void a_gap_is_open_ground_between_rooms(void **state) {
    (void)state;
    assert_finds("", WEST ROOM("East", 690, 0, 590, 480, ""), "a.tmx:2: gap at 665, ");
    assert_file_has("out", "50 px between it and camera_room 'East'");
    assert_sound("", WEST ROOM("East", 690, 0, 590, 480, "") WALL(640, 0, 50, 480));
    assert_sound("", WEST ROOM("East", 643, 0, 637, 480, ""));
    assert_finds("", WEST "<object type='camera_spawn' x='900' y='50'><point/></object>",
                 "gap at 900, 50: camera_spawn");
}

#define SMALL REGION("Small", 250, 200, 60, 60, SET("lock", x))
#define LARGE(properties) REGION("Large", 210, 160, 140, 140, properties)

static void a_region_must_win_somewhere(void **state) {
    (void)state;
    assert_finds("", WEST SMALL LARGE(SET("lock", both)),
                 "never wins at 280, 230: camera_region 'Small'");
    assert_file_has("out", "as by camera_region 'Large'");
    assert_finds("", WEST LARGE(SET("lock", x) SET("priority", 1)) SMALL, "never wins");
    assert_sound("", WEST LARGE(SET("lock", both)) SMALL);
    assert_sound("", WEST SMALL LARGE(SET("lock", y)));
    assert_sound("", WEST SMALL LARGE(SET("lock", x) SET("enabled", false)));
    assert_sound("", WEST SMALL LARGE(SET("lock", x) SET("fade", 50)));
    assert_finds("", EAST SMALL, "it lies outside every room");
}

#define INNER(properties) REGION("Inner", 280, 200, 80, 80, properties SET("lock", x))
#define OUTER(properties) REGION("Outer", 240, 160, 160, 160, properties SET("lock", x))
#define CRANE                                                                        \
    "<object type='camera_rail' name='Crane' x='200' y='240'><polyline points='0,0 " \
    "240,0'/></object>"

static bool inner_never_wins(const char *objects) {
    (void)check_level("", objects);
    assert_file_has("out", "Watched ");
    return strstr(text_of("out"), "never wins at 320, 240: camera_region 'Inner'") != NULL;
}

static void only_what_changes_the_camera_can_win(void **state) {
    (void)state;
    assert_true(inner_never_wins(WEST INNER(SET("hysteresis", 8)) OUTER("")));
    assert_true(inner_never_wins(WEST INNER(SET("pull", 0)) OUTER("")));
    assert_false(inner_never_wins(WEST INNER(SET("pull", 0.5)) OUTER(SET("pull", 0.5))));
    assert_false(inner_never_wins(WEST CRANE INNER(SET("camera", Crane)) OUTER("")));
    assert_true(inner_never_wins(WEST CRANE INNER(SET("camera", Crane)) OUTER(SET("camera", 0))));
    assert_false(inner_never_wins(WEST INNER(SET("confine", true)) OUTER(SET("confine", false))));
    assert_true(inner_never_wins(WEST INNER(SET("confine", true)) OUTER(SET("confine", true))));
}

static void a_room_within_another_is_never_entered(void **state) {
    (void)state;
    assert_finds("", WEST ROOM("Twin", 0, 0, 640, 480, ""), "is entered in its place");
    assert_finds("", WEST ROOM("Cage", 100, 100, 300, 300, SET("priority", 1)),
                 "it lies within camera_room 'West'");
}

#define WIDE_LOCK REGION("Arena", 100, 100, 500, 300, SET("lock", x))

static void the_walks_find_what_the_watcher_does(void **state) {
    (void)state;
    assert_finds("", WEST WIDE_LOCK, "a.tmx:3: off screen at ");
    assert_file_has("out", "on a walk across its edge");
    assert_int_equal(CHECK("--level", "a.tmx", "--ignore", "gap,off_screen"), 0);
    assert_finds("[follow]\nmode = locked\n",
                 WEST REGION("Snap", 240, 160, 160, 160, SET("lock", x) SET("time", 0)),
                 "the picture jumps by");
}

#define SWITCHED_LOCK REGION("Arena", 100, 100, 500, 300, SET("lock", x) SET("enabled", false))

static void a_region_that_starts_off_is_switched_on_by_its_walks_and_by_a_track(void **state) {
    (void)state;
    assert_finds("", WEST SWITCHED_LOCK, "a.tmx:3: off screen at ");
    write_repeated("a.csv", "x,y,set_region,region_mode\n120,200,0,1\n", "120,200,,\n", 120, "");
    assert_int_equal(CHECK("a.csv", "--level", "a.tmx"), 0);
    write_repeated("a.csv", "x,y,set_region,region_mode\n120,200,0,0\n", "120,200,,\n", 120, "");
    assert_int_equal(CHECK("a.csv", "--level", "a.tmx"), 1);
    write_text("a.csv", "x,y,set_region\n120,200,1\n");
    assert_int_equal(CHECK("a.csv", "--level", "a.tmx"), 2);
    assert_file_has("err", "a.csv:2: the camera refuses this row");
}

static void the_walks_start_in_the_open_or_the_check_is_refused(void **state) {
    (void)state;
    assert_sound("", WALL(500, 100, 280, 280));
    assert_file_has("out", "1 column and 1 row");
    write_level(WALL(0, 0, 1280, 480));
    assert_int_equal(CHECK("--level", "a.tmx"), 0);
    assert_file_has("out", "with no walls");
    assert_int_equal(CHECK("--level", "a.tmx", "--solid", "walls"), 2);
    assert_file_has("err", "no room to walk, so nothing was checked");
}

static void the_starter_level_is_sound(void **state) {
    (void)state;
    const int status = run_program(WORDS("fixcam", "check", platformer, "--level", starter));
    assert_file_has("out", "No findings.\n");
    assert_int_equal(status, 0);
}

static void a_track_is_watched_in_place_of_the_walks(void **state) {
    (void)state;
    write_text("a.ini", "");
    write_level(WEST WIDE_LOCK);
    write_repeated("a.csv", "x,y\n", "350,200\n", 100, "");
    assert_int_equal(CHECK("a.csv", "--level", "a.tmx"), 0);
    assert_file_has("out", "Watched 100 ticks");
    write_repeated("a.csv", "x,y\n", "120,200\n", 120, "");
    assert_int_equal(CHECK("a.csv", "--level", "a.tmx"), 1);
    assert_file_has("out", "a.csv:17: off screen at 120, 200: camera_region 'Arena'");
    assert_file_has("out", "off screen for 2 s\n");
    assert_file_has("out", "\n1 finding.\n");
    assert_int_equal(CHECK("a.csv"), 0);
}

static void a_blink_that_a_setting_would_cure_is_a_note(void **state) {
    (void)state;
    assert_sound("[view]\nzoom = 1.5\n", "");
    assert_file_has("out", "Set steady_subject = true");
    assert_sound("[view]\nzoom = 1.5\nsteady_subject = true\n", "");
    assert_null(strstr(text_of("out"), "steady_subject"));
}

static void a_burst_of_flicker_is_a_finding(void **state) {
    (void)state;
    /* Under roll, a subject that jerks along in whole pixels shakes the still sprites. */
    FILE *track = fopen("a.csv", "w");
    fputs("x,y\n", track);
    for (int tick = 0; tick < 600; tick++) {
        fprintf(track, "%d,%d\n", tick * 7 / 5, tick * 2 / 5);
    }
    fclose(track);
    write_text("a.ini", "[view]\nroll = 20\n");
    assert_int_equal(CHECK("a.csv"), 1);
    assert_file_has("out", "sprite flicker at ");
}

static void the_most_tiles_in_a_tick_leave_out_cuts_and_shifts(void **state) {
    (void)state;
    write_text("a.ini", "[follow]\nmode = locked\n");
    write_text("a.csv",
               "x,y,cut,shift_x\n0,0,0,0\n17,0,0,0\n17,-8,0,0\n900,900,1,0\n0,900,0,-900\n");
    assert_int_equal(CHECK("a.csv"), 0);
    assert_file_has("out", "at most 3 columns and 1 row of 8x8 tiles");
}

static void a_wall_hides_the_subject_in_3d(void **state) {
    (void)state;
    write_text("a.obj", "v -20 0 -20\nv 20 0 -20\nv 20 0 20\nv -20 0 20\nf 1 2 3 4\n"
                        "v -20 0 5\nv 20 0 5\nv 20 4 5\nv -20 4 5\nf 5 6 7 8\n");
    write_text("a.ini", "[camera]\nkind = side_on\n");
    assert_int_equal(CHECK("--level", "a.obj", "--map", "a.svg"), 1);
    assert_file_has("out", "the subject is hidden for");
    assert_int_equal(run_program(WORDS("xmllint", "--noout", "--nonet", "a.svg")), 0);
    write_text("a.ini", "[camera]\nkind = orbit\n");
    assert_int_equal(CHECK("--level", "a.obj"), 0);
}

static void names_stay_text_on_the_map_and_the_terminal(void **state) {
    (void)state;
    write_text("a.ini", "");
    write_level(ROOM("&lt;b a=&quot;1&quot;&gt;caf\u00E9&amp;&#155;%s", 0, 0, 1280, 100, ""));
    assert_int_equal(CHECK("--level", "a.tmx", "--map", "a.svg"), 1);
    assert_file_has("out", "<b a=\"1\">caf\u00E9&??%s");
    assert_file_has("a.svg", ">&#60;b a=&#34;1&#34;&#62;caf\u00E9&#38;??%s</text>");
    assert_file_has("a.svg", ">too small at 640, 50");
    assert_null(strstr(text_of("a.svg"), "<b "));
    assert_int_equal(run_program(WORDS("xmllint", "--noout", "--nonet", "a.svg")), 0);
    assert_int_equal(CHECK("--level", "a.tmx", "--map", "-"), 1);
    assert_file_has("err", "1 finding.");
    assert_null(strstr(text_of("out"), "1 finding."));
}

static void assert_refusal(int status, const char *message) {
    assert_int_equal(status, 2);
    assert_file_has("err", message);
    assert_string_equal(text_of("out"), "");
}

static void bad_input_exits_with_2_and_loses_nothing(void **state) {
    (void)state;
    write_text("a.ini", "");
    write_level(WEST);
    write_text("a.svg", "old");
    assert_refusal(run_program(WORDS("fixcam", "check", "a.ini")), "a level or a track");
    assert_refusal(CHECK("--level", "none.tmx"), "none.tmx");
    assert_refusal(CHECK("--level", "a.tmx", "--ignore", "jolts"), "no finding 'jolts'");
    assert_refusal(CHECK("--level", "a.tmx", "--solid", "rock"),
                   "no layer 'rock'; it has 'camera'\n");
    assert_refusal(CHECK("--level", "a.tmx", "--map", "a.tmx"), "a.tmx");
    assert_refusal(
        run_program(WORDS("sh", "-c", "\"$0\" bake a.ini --level a.tmx >>a.tmx", simulator_path())),
        "is also standard output");
    assert_file_has("a.tmx", "West");
    write_text("a.csv", "x,y\n");
    assert_refusal(CHECK("a.csv"), "nothing to check");
    write_text("a.csv", "x,y\n1,1\n2,two\n");
    assert_refusal(CHECK("a.csv", "--map", "a.svg"), "a.csv:3");
    assert_string_equal(text_of("a.svg"), "old");
    write_text("a.ini", "[camera]\nkind = orbit\n");
    assert_refusal(CHECK("--level", "a.tmx"), "2D level");
}

static bool stop_half_way(void *shares, const char *work, double share) {
    assert_string_equal(work, "walking");
    *(double *)shares = share;
    return share < 0.5;
}

static void progress_is_told_and_can_cancel(void **state) {
    (void)state;
    static fxc_tuning tuning;
    double share = 0;
    write_level(WEST EAST);
    assert_int_equal(fxc_tuning_defaults(&tuning, FXC_KIND_2D), FXC_OK);
    sim_venue *venue = sim_venue_open(&(sim_level_request){.file = "a.tmx"}, &tuning);
    check_report *report =
        check_open(venue, &(check_request){.progress = stop_half_way, .context = &share});
    assert_false(check_walks(report));
    assert_true(share == 0.5);
    assert_int_equal(report->doors, 1);
    check_close(report);
    sim_venue_close(venue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_level_has_no_findings),
        cmocka_unit_test(every_open_door_and_region_edge_is_walked),
        cmocka_unit_test(a_room_must_hold_the_view_at_its_zoom),
        cmocka_unit_test(a_shaped_room_may_have_niches_but_no_narrow_passage),
        cmocka_unit_test(a_gap_is_open_ground_between_rooms),
        cmocka_unit_test(a_region_must_win_somewhere),
        cmocka_unit_test(only_what_changes_the_camera_can_win),
        cmocka_unit_test(a_room_within_another_is_never_entered),
        cmocka_unit_test(the_walks_find_what_the_watcher_does),
        cmocka_unit_test(a_region_that_starts_off_is_switched_on_by_its_walks_and_by_a_track),
        cmocka_unit_test(the_walks_start_in_the_open_or_the_check_is_refused),
        cmocka_unit_test(the_starter_level_is_sound),
        cmocka_unit_test(a_track_is_watched_in_place_of_the_walks),
        cmocka_unit_test(a_blink_that_a_setting_would_cure_is_a_note),
        cmocka_unit_test(a_burst_of_flicker_is_a_finding),
        cmocka_unit_test(the_most_tiles_in_a_tick_leave_out_cuts_and_shifts),
        cmocka_unit_test(a_wall_hides_the_subject_in_3d),
        cmocka_unit_test(names_stay_text_on_the_map_and_the_terminal),
        cmocka_unit_test(bad_input_exits_with_2_and_loses_nothing),
        cmocka_unit_test(progress_is_told_and_can_cancel),
    };
    platformer = realpath("tunings/platformer.ini", NULL);
    starter = realpath("levels/starter.tmx", NULL);
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
