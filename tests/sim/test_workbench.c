/* The workbench in its real window, worked with the real mouse and keys. */
#include "sim/support/display.h"
#include "sim/support/files.h"
#include "sim/support/game.h"
#include "sim/support/panels.h"
#include "sim/support/small_levels.h"
#include "support/unit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define GAME "[camera]\ntick_rate = 30\n[view]\nwidth = 256\nheight = 192\n"
#define TUNING GAME "[follow]\nhalf_life = 0.1 ; calm\n"
#define SMALL_ROOM \
    "<object id='2' name='Closet' type='camera_room' x='0' y='128' width='160' height='128'/>"

#define BOSS_GATE                                                              \
    "<object id='2' name='Boss' type='camera_region' x='0' y='0' width='256' " \
    "height='256'><properties>"                                                \
    "<property name='lock' value='x'/><property name='enabled' "               \
    "value='false'/></properties></object>"

static void start_in_hall(const char *const *words) {
    write_hall("");
    write_text("t.ini", TUNING);
    start_workbench(words, "Playing hall.tmx\n");
}

static double tick_on_show(void) {
    return number_after("label", "Tick ");
}

static void a_level_is_tuned_by_mouse_and_by_typing_and_nothing_is_lost(void **state) {
    (void)state;
    start_in_hall(WORDS("fixcam", "play", "--level=hall.tmx", "--tuning=t.ini"));
    wait_for_control("label", "t.ini, 256x192 at 30 Hz");
    /* The view is at the level's bottom left, so it shows y from 64 to 256. */
    assert_int_equal(colour_at("picture", 200.5 / 256, 20.5 / 192), HALL_SKY);
    assert_int_equal(colour_at("picture", 196.5 / 256, 164.5 / 192), HALL_MOSS);
    assert_int_equal(colour_at("picture", 204.5 / 256, 164.5 / 192), HALL_STONE);

    drag("follow.half_life.slider", 0.3, 1.2);
    wait_for_control("follow.half_life", "\t0.5\n");
    wait_for_control("text", "follow.half_life: To close half the gap");
    XDOTOOL("key", "u");
    wait_for_control("follow.half_life", "\t0.1\n");

    type_in("follow.half_life", "11");
    wait_for_control("text", "0 to 10");
    wait_for_control("follow.half_life", "\t0.1\n");
    type_in("follow.half_life", "0.25");
    click("save");
    wait_for_log("Saved t.ini\n");
    assert_string_equal(text_of("t.ini"), GAME "[follow]\nhalf_life = 0.25 ; calm\n");

    /* M would pause, were it not typed. */
    assert_false(has_control("look_ahead.blend"));
    type_in("search", "look max");
    wait_for_control("play", "Pause");
    assert_true(has_control("look_ahead.max_move") && !has_control("follow.half_life"));
    type_in("search", "dead zone");
    type_in("follow.dead_zone_width", "40");

    write_text("t.ini", GAME "[follow]\nhalf_life = 0.3\n");
    wait_for_log("Reloaded t.ini, and kept the panel's unsaved changes\n");
    quit_game();
    assert_file_has("t-unsaved-1.ini", "half_life = 0.3\ndead_zone_width = 40\n");
    assert_int_equal(unlink("t-unsaved-1.ini"), 0);
}

static void the_timeline_goes_back_and_the_recording_is_what_trace_replays(void **state) {
    (void)state;
    write_hall(BOSS_GATE);
    write_text("t.ini", TUNING);
    start_workbench(WORDS("fixcam", "play", "--level=hall.tmx", "--tuning=t.ini", "--record=r.csv"),
                    "Playing hall.tmx\n");
    click("Hero");
    click("region 0");
    wait_for_control("drawn", "Boss 100%: lock");
    click("hero.kind");
    click("platformer");
    type_in("hero.Speed", "300");
    hold_until("Right", "text", "It is at ", 474.5);
    wait_for_control("text", "It is at 475, 217");
    XDOTOOL("key", "m");
    wait_for_control("play", "Play");
    const double last = tick_on_show();

    drag("timeline", 0.9, -0.005);
    wait_for_control("label", "Tick 0,");
    wait_for_control("text", "It is at 100, 200");
    wait_for_control("region 0", "off");
    click("forward");
    wait_for_control("label", "Tick 1,");
    drag("timeline", 0.1, 1.005);
    assert_int_equal(tick_on_show(), last);

    click_at("overview", 0.5, 0.5);
    wait_for_control("text", "It is at 32");
    quit_game();
    assert_int_equal(
        run_program(WORDS("fixcam", "trace", "r.csv.ini", "r.csv", "--level=hall.tmx")), 0);
    assert_int_equal(traced((int)last + 1, 0), last + 1);
}

/* Steady pixels keep within 2 of the true lag. A subject at 4 px a tick leads a damped camera by
 * 4 k / (1 - k), where k = 2^(-1 / (30 half_life)). */
static void a_track_replays_with_a_ghost_of_the_last_tuning_and_with_marks(void **state) {
    (void)state;
    FILE *track = fopen("walk.csv", "w");
    fputs("x,y\n", track);
    for (int tick = 0; tick < 100; tick++) {
        fprintf(track, "%d,128\n", 130 + 4 * tick);
    }
    assert_int_equal(fclose(track), 0);
    start_in_hall(
        WORDS("fixcam", "play", "--level=hall.tmx", "--tuning=t.ini", "--track=walk.csv"));
    click_at("timeline", 0.7, 0.5);
    assert_in_range(tick_on_show(), 68, 70);
    assert_about(number_after("drawn", "\tx "), 15.39, 2);
    wait_for_control("marks", "Marks: 0");

    type_in("follow.half_life", "0.2");
    assert_about(number_after("drawn", "\tx "), 32.66, 2);
    assert_about(number_after("drawn", "ghost "), 15.39, 2);

    type_in("follow.half_life", "5");
    click("marks");
    wait_for_control("label", "off screen");
    click("undo");
    click("undo");
    wait_for_control("marks", "Marks: 0");
    quit_game();
    assert_int_not_equal(access("t-unsaved-1.ini", F_OK), 0);
}

static void the_level_reloads_when_it_is_saved_and_is_checked(void **state) {
    (void)state;
    start_in_hall(WORDS("fixcam", "play", "--level=hall.tmx", "--tuning=t.ini"));
    type_in("follow.half_life", "0.15");
    write_text("hall.tmx", "<map");
    wait_for_control("text", "(the last good level stays)");
    assert_int_equal(colour_at("picture", 0.8, 0.1), HALL_SKY);

    write_hall(SMALL_ROOM);
    wait_for_log("Reloaded hall.tmx\n");
    char *level = strdup(text_of("hall.tmx"));
    wait_for_control("drawn", "Closet");
    wait_for_control("follow.half_life", "\t0.15\n");
    click("Check");
    click("check");
    wait_for_control("text", "too small");
    click("finding 1");
    quit_game();
    assert_string_equal(text_of("hall.tmx"), level);
    free(level);
    assert_int_equal(unlink("t-unsaved-1.ini"), 0);
}

static void a_path_is_made_with_the_free_camera_in_a_mesh(void **state) {
    (void)state;
    write_yard();
    start_workbench(WORDS("fixcam", "play", "--level=yard.obj"), "Playing yard.obj\n");
    click("Path");
    click("Free camera");
    click("Add a key here");
    const double start = number_after("text", "Eye ");
    hold_until("Right", "text", "Eye ", start + 2);
    drag("picture", 0.3, 0.6);
    assert_true(number_after("text", "Yaw ") < -20);
    click("Add a key here");
    const double end = number_after("text", "Eye ");
    type_in("key.time", "0.6");
    click("key 1");
    assert_about(number_after("text", "Eye "), start, 0.02);
    click("preview");
    wait_for_control("preview", "Preview");
    assert_about(number_after("text", "Eye "), end, 0.02);
    click("Save the path");
    wait_for_log("Saved the path as path-1.ini\n");
    click("Add a key here");
    quit_game();
    assert_file_has("path-1.ini", "kind = cinematic");
    assert_file_has("path-1.ini", "[key 2]\ntime = 0.6\n");
    assert_file_has("path-unsaved-1.ini", "[key 3]\ntime = 2.6\n");
    assert_int_equal(run_program(WORDS("fixcam", "export", "path-1.ini")), 0);
}

static void the_same_panels_tune_and_rewind_the_demo(void **state) {
    (void)state;
    write_text("t.ini", "[follow]\nhalf_life = 0.1\n");
    start_workbench(WORDS("fixcam", "play", "--tuning=t.ini", "--record=d.csv"),
                    "scene platformer");
    hold_until("Right", "label", "Tick ", 60);
    click("follow.mode");
    click("spring");
    XDOTOOL("key", "F2");
    wait_for_log("Saved t.ini\n");
    assert_file_has("t.ini", "mode = spring");
    wait_for_control("drawn", "ghost ");

    click("play");
    const double last = tick_on_show();
    drag("timeline", 0.5, -0.005);
    wait_for_control("label", "Tick 0,");
    drag("timeline", 0.5, 1.005);
    assert_int_equal(tick_on_show(), last);
    drag("timeline", 0.5, -0.005);
    click("forward");
    click("forward");
    wait_for_control("follow.mode", "spring");
    quit_game();
    assert_file_has("game.log", "Recorded 3 ticks");
}

static void the_command_to_replay_a_recording_moves_the_level_too(void **state) {
    (void)state;
    write_hall("");
    assert_int_equal(
        run_program(WORDS("env", "-u", "DISPLAY", simulator_path(), "play", "--level=hall.tmx",
                          "--origin=64,-32.5", "--record=m.csv", "--fallback-png=m.png")),
        0);
    assert_file_has("err",
                    "Replay: fixcam trace m.csv.ini m.csv --level hall.tmx --origin 64,-32.5,0\n");
    assert_int_equal(run_program(WORDS("fixcam", "trace", "m.csv.ini", "m.csv", "--level=hall.tmx",
                                       "--origin=64,-32.5,0")),
                     0);
}

static void bad_input_is_refused_and_no_output_replaces_the_level(void **state) {
    (void)state;
    static const struct {
        const char *option, *message;
    } cases[] = {{"--png=tile.png", "tile.png"},
                 {"--record=hall.tmx", "hall.tmx"},
                 {"--tuning=boom.ini", "kind orbit cannot run a 2D level"},
                 {"--track=boom.ini", "boom.ini"},
                 {"--solid=wals", "no layer 'wals'"},
                 {"--gif=a.gif", "--gif is for the demo"},
                 {"--panels=maybe", "needs on or off"}};
    write_hall("");
    write_text("boom.ini", "[camera]\nkind = orbit\n");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(run_program(WORDS("fixcam", "play", "--level=hall.tmx", cases[i].option)),
                         2);
        assert_file_has("err", cases[i].message);
    }
    assert_file_has("hall.tmx", "camera_spawn");
    write_text("cut.tmx", "<map");
    assert_int_equal(run_program(WORDS("fixcam", "play", "--level=cut.tmx")), 2);
    assert_file_has("err", "fixcam: cut.tmx");
}

static void losing_the_display_keeps_the_tuning_and_the_recording(void **state) {
    (void)state;
    start_in_hall(WORDS("fixcam", "play", "--level=hall.tmx", "--record=lost.csv"));
    type_in("follow.half_life", "0.4");
    lose_display();
    assert_int_equal(end_game(0), 2);
    assert_file_has("tuning-unsaved-1.ini", "half_life = 0.4");
    assert_int_equal(run_program(WORDS("fixcam", "trace", "tuning-unsaved-1.ini", "lost.csv",
                                       "--level=hall.tmx")),
                     0);
}

#define WINDOW_TEST(test) cmocka_unit_test_teardown(test, kill_game)

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(a_level_is_tuned_by_mouse_and_by_typing_and_nothing_is_lost),
        WINDOW_TEST(the_timeline_goes_back_and_the_recording_is_what_trace_replays),
        WINDOW_TEST(a_track_replays_with_a_ghost_of_the_last_tuning_and_with_marks),
        WINDOW_TEST(the_level_reloads_when_it_is_saved_and_is_checked),
        WINDOW_TEST(a_path_is_made_with_the_free_camera_in_a_mesh),
        WINDOW_TEST(the_same_panels_tune_and_rewind_the_demo),
        cmocka_unit_test(the_command_to_replay_a_recording_moves_the_level_too),
        WINDOW_TEST(bad_input_is_refused_and_no_output_replaces_the_level),
        WINDOW_TEST(losing_the_display_keeps_the_tuning_and_the_recording),
    };
    return cmocka_run_group_tests(tests, start_display, stop_display);
}
