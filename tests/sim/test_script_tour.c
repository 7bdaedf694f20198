/* `tour --script`: its frames against the same calls made from C, its length and its files. */
#include "demo/tour.h"
#include "sim/files/tuning_file.h"
#include "sim/script/scene.h"
#include "sim/support/scripts.h"
#include "support/unit.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define FRAME_BYTES (PORT_WIDTH * PORT_HEIGHT * 2)
#define KEYS                                                     \
    "{{pos = Vec(0, 6, 9), target = Vec(0, 1, 0), time = 0},"    \
    " {pos = Vec(8, 5, 2), target = Vec(1, 1, -2), time = 1.5}," \
    " {pos = Vec(-3, 9, -4), target = Vec(0, 2, 3), time = 3}}"

static const fxc_key3d SAME_KEYS[] = {FXC_KEY3D(0, 0, 6, 9, 0, 1, 0),
                                      FXC_KEY3D(1500, 8, 5, 2, 1, 1, -2),
                                      FXC_KEY3D(3000, -3, 9, -4, 0, 2, 3)};

static demo_state model;
static courtyard_camera *const camera = &model.scenes.courtyard.camera;
static glob_t samples;

static void start_model(void) {
    demo_init(&model, DEMO_TOUR_SEED);
    demo_play_scene(&model, script_scene_index());
}

static void run_model_until(uint32_t tick) {
    while (model.scene_ticks < tick) {
        const port_input input = script_scene_tour_input(&model);
        demo_tick(&model, &input);
    }
}

static bool frame_is_the_models(const char *script, uint32_t tick) {
    static port_frame frame;
    char range[32];
    snprintf(range, sizeof range, "%u-%u", tick, tick);
    assert_int_equal(TOUR_SCRIPT(script, "--seconds", "8", "--raw", "-", "--ticks", range), 0);
    run_model_until(tick + 1);
    script_scene_draw(&model, &frame);
    FILE *raw = fopen("out", "rb");
    assert_non_null(raw);
    bool same = true;
    for (int i = 0; i < PORT_WIDTH * PORT_HEIGHT; i++) {
        const uint16_t colour = frame.palette[frame.pixels[i / PORT_WIDTH][i % PORT_WIDTH]];
        same = same && fgetc(raw) == colour >> 8 && fgetc(raw) == (colour & 255);
    }
    fclose(raw);
    return same;
}

static void every_name_picks_its_rig(void **state) {
    (void)state;
    static const char *const other_names[FXC_PRESET3D_COUNT] = {
        [FXC_PRESET3D_FIRST_PERSON] = "first", [FXC_PRESET3D_THIRD_PERSON] = "third",
        [FXC_PRESET3D_TOP_DOWN] = "topdown",   [FXC_PRESET3D_ISOMETRIC] = "iso",
        [FXC_PRESET3D_SIDE_ON] = "side",       [FXC_PRESET3D_ACTION] = "Action"};
    for (uint32_t kind = 0; kind < FXC_PRESET3D_COUNT; kind++) {
        const char *names[] = {fxc_kind_name((uint8_t)(FXC_KIND_FIRST_PERSON + kind)),
                               other_names[kind]};
        for (int i = 0; i < 2 && names[i]; i++) {
            char script[64];
            snprintf(script, sizeof script, "view.mode('%s')", names[i]);
            start_model();
            courtyard_camera_pick(camera, kind);
            assert_true(frame_is_the_models(script, 0));
        }
    }
    assert_false(frame_is_the_models("view.mode('orbit')", 0));
}

static void a_sequence_plays_on_its_ticks(void **state) {
    (void)state;
    const char *script = "timer.Simple(0.2, function() view.mode('iso') view.path(" KEYS ") end)\n"
                         "timer.Simple(2, function() view.shake(0.25) view.shake(0.5) end)\n"
                         "print('text stays out of the frames')";
    start_model();
    run_model_until(10);
    courtyard_camera_pick(camera, FXC_PRESET3D_ISOMETRIC);
    courtyard_camera_fly(camera, SAME_KEYS, 3, false);
    assert_true(frame_is_the_models(script, 40));
    run_model_until(100);
    courtyard_camera_add_trauma(camera, 3 * FXC_ONE / 4);
    assert_true(frame_is_the_models(script, 102));
    assert_true(frame_is_the_models(script, 300));
    assert_file_has("err", "text stays out of the frames\n");
}

static void a_loop_flies_until_a_rig_is_picked(void **state) {
    (void)state;
    start_model();
    courtyard_camera_fly(camera, SAME_KEYS, 3, true);
    assert_true(frame_is_the_models("view.path(" KEYS ", true)", 380));
    assert_true(frame_is_the_models("view.path(" KEYS ", true) view.mode('cinematic')", 390));
    start_model();
    courtyard_camera_pick(camera, FXC_PRESET3D_SIDE_ON);
    assert_true(frame_is_the_models("view.path(" KEYS ", true) view.mode('side')", 60));
}

static void the_tour_leaves_the_camera_to_the_script(void **state) {
    (void)state;
    start_model();
    const fxc_vec3 start = model.scenes.courtyard.walkers[0].position.vec;
    for (uint32_t tick = 1; tick <= COURTYARD_TOUR_TICKS; tick++) {
        run_model_until(tick);
        assert_int_equal(courtyard_camera_kind(camera), FXC_PRESET3D_ADVENTURE);
        assert_false(camera->flying || model.controls.overlay || model.report.rumble);
    }
    assert_int_not_equal(model.scenes.courtyard.walkers[0].position.vec.z, start.z);
}

static void assert_tour_ends_at(const char *script, const char *last_tick) {
    assert_int_equal(TOUR_SCRIPT(script, "--png", "a.png", "--tick", "99999"), 2);
    char message[64];
    snprintf(message, sizeof message, "last tick, %s\n", last_tick);
    assert_file_has("err", message);
}

static void a_tour_lasts_two_seconds_more_than_its_script(void **state) {
    (void)state;
    assert_tour_ends_at("view.shake(1)", "99");
    assert_tour_ends_at("timer.Simple(30, print)", "1599");
    assert_tour_ends_at("timer.Simple(1, function() view.path(" KEYS ") end)", "299");
    assert_tour_ends_at("view.path(" KEYS ", true)", "299");
    assert_tour_ends_at("hook.Add('Think', 'a', function() end)", "999");
    assert_tour_ends_at("timer.Simple(119, print)", "5999");
    assert_tour_ends_at("local function f() timer.Simple(0, f) end f()", "5999");
    assert_file_has("err", "still busy after 120 s");

    struct stat file;
    assert_int_equal(TOUR_SCRIPT("timer.Simple(9, print)", "--seconds", "1", "--raw", "a.raw"), 0);
    assert_int_equal(stat("a.raw", &file), 0);
    assert_int_equal(file.st_size, 50 * FRAME_BYTES);
}

static void two_runs_are_the_same(void **state) {
    (void)state;
    const char *script = "view.shake(math.random()) print(math.random(1e9))\n"
                         "math.randomseed() print(math.random(1e9))";
    assert_int_equal(TOUR_SCRIPT(script, "--gif", "a.gif", "--every", "10"), 0);
    assert_int_equal(rename("out", "a.txt"), 0);
    assert_int_equal(TOUR_SCRIPT(script, "--gif", "b.gif", "--every", "10"), 0);
    assert_int_equal(rename("out", "b.txt"), 0);
    assert_int_equal(run_program(WORDS("cmp", "a.txt", "b.txt")), 0);
    assert_int_equal(run_program(WORDS("cmp", "a.gif", "b.gif")), 0);
}

static void a_saved_path_is_a_tuning_for_trace_and_export(void **state) {
    (void)state;
    assert_int_equal(TOUR_SCRIPT("view.path(" KEYS ", true)", "--save-path", "path.ini"), 0);
    static fxc_tuning tuning;
    sim_problem problem = {0};
    assert_true(sim_tuning_load("path.ini", &tuning, &problem));
    assert_int_equal(tuning.config.kind, FXC_KIND_CINEMATIC);
    assert_true(tuning.config.path.loop);
    assert_int_equal(tuning.key_count, 3);
    assert_memory_equal(tuning.keys3d, SAME_KEYS, sizeof SAME_KEYS);

    assert_int_equal(run_program(WORDS("fixcam", "export", "path.ini")), 0);
    assert_file_has("out", "fxc_key3d");
    write_repeated("track.csv", "x,y\n", "0,0\n", 76, "");
    assert_int_equal(run_program(WORDS("fixcam", "trace", "path.ini", "track.csv")), 0);
    assert_file_has("out", "\n75,8,5,2,");

    /* As a tuning for a script that picks no rig, it starts as the script's own call did. */
    assert_int_equal(TOUR_SCRIPT("view.path(" KEYS ", true)", "--png", "a.png", "--tick", "0"), 0);
    assert_int_equal(TOUR_SCRIPT("", "--tuning", "path.ini", "--png", "b.png", "--tick", "0"), 0);
    assert_int_equal(run_program(WORDS("cmp", "a.png", "b.png")), 0);
}

static void assert_bad_usage(int status, const char *message) {
    assert_int_equal(status, 2);
    assert_file_has("err", message);
}

static void bad_usage_is_refused_and_loses_nothing(void **state) {
    (void)state;
    assert_bad_usage(TOUR_SCRIPT("x = 1", "--save-path", "none.ini"), "s.lua gave no path");
    assert_int_not_equal(access("none.ini", F_OK), 0);
    assert_bad_usage(TOUR_SCRIPT("x = 1", "--save-path", "./s.lua"), "--script and --save-path");
    assert_bad_usage(TOUR_SCRIPT("x = 1", "--png", "s.lua"), "--png and --script");
    assert_string_equal(text_of("s.lua"), "x = 1");
    assert_bad_usage(TOUR_SCRIPT("", "--scene", "platformer"), "runs in the scene 'courtyard'");
    assert_bad_usage(TOUR_SCRIPT("", "--seconds", "0"), "--seconds must be from 1");
    assert_bad_usage(run_program(WORDS("fixcam", "tour", "--seconds", "1")), "goes with --script");
    assert_bad_usage(run_program(WORDS("fixcam", "tour", "--script", "no.lua")),
                     "no.lua: cannot be read");
    write_bytes("wide.lua", "\xFF\xFEx\0", 4);
    assert_bad_usage(run_program(WORDS("fixcam", "tour", "--script", "wide.lua")), "is UTF-16");
    write_text("s.lua", "print(1)");
    assert_bad_usage(
        run_program(WORDS("sh", "-c", "\"$0\" tour --script s.lua >>s.lua", simulator_path())),
        "is also standard output");
    assert_string_equal(text_of("s.lua"), "print(1)");
    assert_bad_usage(run_program(WORDS("fixcam", "tour", "--script", ".")), "Is a directory");
    assert_int_equal(truncate("s.lua", 1024 * 1024 + 1), 0);
    assert_bad_usage(run_program(WORDS("fixcam", "tour", "--script", "s.lua")), "over 1 MB");
}

static void every_sample_runs(void **state) {
    (void)state;
    assert_true(samples.gl_pathc > 0);
    for (size_t i = 0; i < samples.gl_pathc; i++) {
        assert_int_equal(run_program(WORDS("fixcam", "tour", "--script", samples.gl_pathv[i])), 0);
    }
}

static int find_samples(void **state) {
    char folder[4096];
    char pattern[sizeof folder + 32];
    snprintf(pattern, sizeof pattern, "%s/scripts/*.lua", getcwd(folder, sizeof folder));
    return glob(pattern, 0, NULL, &samples) == 0 ? enter_scratch_folder(state) : -1;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_name_picks_its_rig),
        cmocka_unit_test(a_sequence_plays_on_its_ticks),
        cmocka_unit_test(a_loop_flies_until_a_rig_is_picked),
        cmocka_unit_test(the_tour_leaves_the_camera_to_the_script),
        cmocka_unit_test(a_tour_lasts_two_seconds_more_than_its_script),
        cmocka_unit_test(two_runs_are_the_same),
        cmocka_unit_test(a_saved_path_is_a_tuning_for_trace_and_export),
        cmocka_unit_test(bad_usage_is_refused_and_loses_nothing),
        cmocka_unit_test(every_sample_runs),
    };
    return cmocka_run_group_tests(tests, find_samples, leave_scratch_folder);
}
