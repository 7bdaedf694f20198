/* The panel, the tuning file, pause, rewind and recording, tick by tick with no window. */
#include "sim/desk/desk.h"
#include "sim/desk/notice.h"
#include "sim/files/tuning_file.h"
#include "sim/support/files.h"
#include "support/unit.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { ASTEROIDS, PLATFORMER, COURTYARD };

#define RATE "[camera]\ntick_rate = 50\n"

static sim_run run;
static sim_desk desk;
static demo_state *const demo = &run.demo;

static void hold(uint32_t buttons, uint32_t keys, uint32_t ticks) {
    for (uint32_t i = 0; i < ticks; i++) {
        assert_int_equal(sim_desk_tick(&desk, &run, &(port_input){.buttons = buttons}, keys), 0);
    }
}

static void tap(uint32_t buttons) {
    hold(buttons, 0, 1);
    hold(0, 0, 1);
}

static void key(enum sim_desk_key number) {
    hold(0, 1U << number, 1);
    hold(0, 0, 1);
}

static void start(uint32_t scene, const char *tuning, const char *track) {
    assert_int_equal(run_program(WORDS("sh", "-c", "rm -f ./*.ini ./*.csv")), 0);
    if (tuning) {
        write_text("t.ini", tuning);
    }
    memset(&desk, 0, sizeof desk);
    const sim_options options = {
        .scene = {true, scene}, .tuning = tuning ? "t.ini" : NULL, .record = track};
    assert_int_equal(sim_run_open(&run, &options, 7), SIM_SUCCESS);
    demo->menu.can_save = true;
    demo_play_scene(demo, scene);
    hold(0, 0, 1);
}

static void finish(void) {
    assert_int_equal(sim_run_close(&run, SIM_SUCCESS), SIM_SUCCESS);
}

static void edit(const char *text) {
    write_text("t.ini", text);
    hold(0, 0, 10);
}

static void choose_row(uint32_t row) {
    tap(PORT_BUTTON_Y);
    for (int i = 0; demo->menu.row != row; i++) {
        assert_true(i < 64);
        tap(PORT_BUTTON_DOWN);
    }
    tap(PORT_BUTTON_A);
}

/* With the second pad, which leaves the game its buttons. */
static void nudge(const char *section, const char *name, enum sim_desk_key way) {
    const demo_tuner *tuner = &demo->tuner;
    const fxc_setting *wanted = fxc_setting_find(demo_kind_on_show(demo), section, name);
    key(DESK_DOWN);
    for (int i = 0; fxc_menu_item(&tuner->tuning, tuner->menu.row).setting != wanted; i++) {
        assert_true(i < 200);
        key(DESK_DOWN);
    }
    key(way);
}

static const fxc_camera2d_config *const ship = &run.demo.scenes.asteroids.config;
static const fxc_camera2d_config *const hero = &run.demo.scenes.platformer.config;

static void the_panel_and_the_game_take_turns_with_the_buttons(void **state) {
    (void)state;
    start(ASTEROIDS, NULL, NULL);
    choose_row(demo_scene_count() + DEMO_TUNE_ROW);
    const uint32_t ticks = demo->scene_ticks;
    hold(PORT_BUTTON_RIGHT, 0, 1);
    assert_int_equal(ship->view.zoom, 9 * FXC_ONE / 8);
    assert_int_equal(demo->controls.buttons, 0);
    assert_int_equal(demo->scene_ticks, ticks + 1);
    hold(0, 0, 100);
    assert_int_equal(demo->scenes.asteroids.view.zoom, 9 * FXC_ONE / 8);

    tap(PORT_BUTTON_Y);
    hold(PORT_BUTTON_RIGHT | PORT_BUTTON_B, 0, 30);
    assert_int_equal(demo->controls.buttons, PORT_BUTTON_RIGHT | PORT_BUTTON_B);
    hold(PORT_BUTTON_RIGHT | PORT_BUTTON_Y, 0, 30);
    assert_int_equal(demo->tuner.mode, DEMO_TUNER_EDITING);
    assert_int_equal(ship->view.zoom, 9 * FXC_ONE / 8);
    hold(0, 0, 1);
    tap(PORT_BUTTON_A);
    assert_int_equal(ship->view.zoom, FXC_ONE);
    hold(PORT_BUTTON_B, 0, 5);
    assert_int_equal(demo->tuner.mode, DEMO_TUNER_CLOSED);
    assert_false(demo->controls.buttons || demo->menu.open);
    finish();
}

static void a_change_that_the_camera_refuses_is_not_made_and_says_why(void **state) {
    (void)state;
    start(PLATFORMER, RATE "[follow]\ndead_zone_width = 16\nhard_limit_width = 16\n", NULL);
    nudge("follow", "dead_zone_width", DESK_RIGHT);
    assert_int_not_equal(demo->tuner.refusal, FXC_OK);
    assert_int_equal(hero->follow.dead_zone_width, 16 * FXC_ONE);
    finish();
    assert_int_not_equal(access("t-unsaved-1.ini", F_OK), 0);
}

static void any_buttons_in_the_panel_leave_every_camera_running(void **state) {
    (void)state;
    fxc_random random = {1};
    for (uint32_t kind = 0; kind <= FXC_KIND_COUNT; kind++) {
        start(kind == FXC_KIND_COUNT ? ASTEROIDS : PLATFORMER + (kind > 0), NULL, NULL);
        demo_hold_kind(demo, (uint8_t)(kind % FXC_KIND_COUNT));
        for (int i = 0; i < 250; i++) {
            const uint32_t bits = fxc_random_next(&random);
            demo_tuner_open(demo, bits % 50 ? DEMO_TUNER_EDITING : DEMO_TUNER_LISTING);
            hold(1U << (bits >> 8) % 8, bits >> 16 & 15, bits >> 24 & 7 ? 1 : 60);
            hold(0, 0, 1);
            assert_int_equal(demo->status, FXC_OK);
            if (i % 5 == 0) {
                sim_desk_draw(&desk, &run);
            }
        }
        assert_true(demo->tuning_counts[kind % FXC_KIND_COUNT] > 20);
    }
}

static void the_panel_shows_only_rows_of_the_section_in_its_heading(void **state) {
    (void)state;
    const demo_tuner *tuner = &demo->tuner;
    for (uint8_t kind = 0; kind < (uint8_t)FXC_KIND_COUNT; kind++) {
        start(kind == FXC_KIND_2D ? PLATFORMER : COURTYARD, NULL, NULL);
        demo_hold_kind(demo, kind);
        demo_tuner_open(demo, DEMO_TUNER_EDITING);
        for (uint32_t row = 0; row < tuner->row_count; row++, tap(PORT_BUTTON_DOWN)) {
            const fxc_item chosen = fxc_menu_item(&tuner->tuning, row);
            assert_ptr_equal(tuner->rows[row - tuner->first_row].setting, chosen.setting);
            assert_in_range(tuner->rows_shown, 2, DEMO_TUNER_ROWS);
            for (uint32_t i = 0; i < tuner->rows_shown; i++) {
                assert_string_equal(tuner->rows[i].setting->section, chosen.setting->section);
                assert_int_equal(tuner->rows[i].key, chosen.key);
            }
        }
    }
}

static void the_screen_names_the_keys_at_the_start_and_under_the_panel(void **state) {
    (void)state;
    static port_frame expected;
    start(ASTEROIDS, NULL, NULL);
    hold(0, 0, 30 * DEMO_TICK_RATE); /* until the messages of earlier tests have gone */
    sim_notice_mended();
    start(ASTEROIDS, NULL, NULL);
    const char *const named[] = {"F1 tune  F2 save  Backspace rewind", "",
                                 "F1 tune  F2 save  Backspace rewind"};
    for (size_t i = 0; i < COUNT_OF(named); i++) {
        demo_draw(demo, &expected);
        sim_notices_draw(&expected, demo_tuner_band(&demo->tuner).bottom, named[i]);
        sim_desk_draw(&desk, &run);
        assert_memory_equal(&run.frame, &expected, sizeof expected);
        hold(0, i == 1 ? 1U << DESK_PANEL : 0, 5 * DEMO_TICK_RATE);
    }
}

static void an_edit_and_unsaved_changes_are_merged_and_a_clash_is_kept(void **state) {
    (void)state;
    start(PLATFORMER, RATE, NULL);
    nudge("view", "zoom", DESK_RIGHT);
    edit(RATE "[follow]\nhalf_life = 0.5 ; calm\n");
    assert_true(hero->view.zoom == 9 * FXC_ONE / 8 && hero->follow.half_life == FXC_ONE / 2);
    assert_true(ship->view.zoom == 9 * FXC_ONE / 8 && ship->follow.half_life == FXC_ONE / 2);
    assert_int_not_equal(access("t-unsaved-1.ini", F_OK), 0);

    edit(RATE "[view]\nzoom = 2\n");
    assert_int_equal(hero->view.zoom, 2 * FXC_ONE);
    assert_file_has("t-unsaved-1.ini", "zoom = 1.125");
    nudge("view", "zoom", DESK_RIGHT);
    finish();
    assert_file_has("t-unsaved-2.ini", "zoom = 2.125");
    assert_string_equal(text_of("t.ini"), RATE "[view]\nzoom = 2\n");
}

static void a_save_keeps_the_sections_that_the_demo_does_not_run(void **state) {
    (void)state;
#define BESIDE "[airborne]\nzoom = 0.5\n[group]\nmargin = 4\n[parallax_2]\norigin_x = 9\n"
    start(PLATFORMER, RATE BESIDE "[view]\nzoom = 1\n", NULL);
    nudge("view", "zoom", DESK_RIGHT);
    key(DESK_SAVE);
    finish();
    assert_string_equal(text_of("t.ini"), RATE BESIDE "[view]\nzoom = 1.125\n");
}

static void a_save_takes_in_an_edit_made_just_before_it(void **state) {
    (void)state;
    start(PLATFORMER, "[view]\nheight = 160\n", NULL);
    nudge("view", "zoom", DESK_RIGHT);
    write_text("t.ini", "[view]\nheight = 160\nroll = 5 ; mine\n");
    key(DESK_SAVE);
    hold(0, 0, 10);
    assert_string_equal(text_of("t.ini"), "[view]\nheight = 160\nroll = 5 ; mine\nzoom = 1.125\n");

    /* Closing at once still finishes the save. */
    key(DESK_RIGHT);
    write_text("t.ini", "[view]\nzoom = 1.125\nroll = 6\n");
    sim_live_tuning_save(&run.tuning);
    finish();
    assert_string_equal(text_of("t.ini"), "[view]\nzoom = 1.25\nroll = 6\n");
    assert_int_not_equal(access("t-unsaved-1.ini", F_OK), 0);
}

static void a_broken_or_missing_file_costs_neither_the_edit_nor_the_changes(void **state) {
    (void)state;
    start(PLATFORMER, RATE "[view]\nzoom = 2\n", NULL);
    nudge("view", "zoom", DESK_RIGHT);
    edit("[view]\nzoom = \n");
    key(DESK_SAVE);
    assert_int_equal(hero->view.zoom, 17 * FXC_ONE / 8);
    assert_string_equal(text_of("t.ini"), "[view]\nzoom = \n");
    assert_file_has("t-unsaved-1.ini", "zoom = 2.125");

    assert_int_equal(unlink("t.ini"), 0);
    hold(0, 0, 10);
    assert_true(run.tuning.broken);
    key(DESK_SAVE);
    assert_file_has("t.ini", "zoom = 2.125");
    finish();
    assert_int_not_equal(access("t-unsaved-2.ini", F_OK), 0);
}

static void a_file_that_is_empty_for_a_moment_is_not_loaded(void **state) {
    (void)state;
    start(PLATFORMER, RATE "[view]\nzoom = 2\n", NULL);
    write_text("t.ini", "");
    hold(0, 0, 5);
    assert_int_equal(hero->view.zoom, 2 * FXC_ONE);
    finish();
}

static void a_new_kind_brings_its_scene_and_its_path_is_the_one_that_is_flown(void **state) {
    (void)state;
    const courtyard_camera *camera = &demo->scenes.courtyard.camera;
    start(PLATFORMER, RATE, NULL);
    edit("[camera]\nkind = cinematic\n[path]\npace = constant\nspeed = 2\n"
         "[key 1]\ntime = 0\ny = 20\nz = 1\n[key 2]\ntime = 1\nx = 40\ny = 20\nz = 1\n");
    assert_int_equal(demo->scene, COURTYARD);
    assert_int_equal(demo_kind_on_show(demo), FXC_KIND_CINEMATIC);
    tap(PORT_KEY_DIGIT(2));
    hold(0, 0, 100);
    hold(PORT_KEY_PATH, 0, 101);
    assert_int_equal(camera->view.eye.y, 20 * FXC_ONE);
    assert_in_range(camera->view.eye.x, 392 * FXC_ONE / 100, 408 * FXC_ONE / 100);

    /* A rewind does not bring back the keys of before an edit. */
    edit("[camera]\nkind = cinematic\n"
         "[key 1]\ntime = 0\ny = 30\nz = 1\n[key 2]\ntime = 20\nx = 9\ny = 30\nz = 1\n");
    hold(0, 1U << DESK_REWIND, 30);
    key(DESK_STEP);
    assert_int_equal(camera->view.eye.y, 30 * FXC_ONE);
    finish();
}

static void a_camera_with_no_file_is_saved_to_a_new_one(void **state) {
    (void)state;
    start(COURTYARD, "[camera]\nkind = orbit\n", NULL);
    tap(PORT_KEY_DIGIT(0));
    nudge("view", "fov", DESK_RIGHT);
    write_text("first_person-1.ini", "precious");
    key(DESK_PANEL);
    choose_row(demo_scene_count() + DEMO_FIXED_ROWS + courtyard_scene.command_count);
    finish();
    fxc_tuning saved;
    assert_true(sim_tuning_load("first_person-2.ini", &saved, &(sim_problem){0}));
    assert_int_equal(saved.config.camera3d.view.fov,
                     demo->scenes.courtyard.camera.configs[0].view.fov);
    assert_string_equal(text_of("first_person-1.ini"), "precious");
    assert_string_equal(text_of("t.ini"), "[camera]\nkind = orbit\n");
}

static uint32_t buttons_at(uint32_t tick) {
    return (tick / 40 % 2 ? PORT_BUTTON_UP : PORT_BUTTON_RIGHT) |
           (tick % 9 < 4 ? PORT_BUTTON_A : 0);
}

static void steps_after_a_rewind_repeat_the_first_run_bit_for_bit(void **state) {
    (void)state;
    static uint32_t hashes[SIM_REWIND_TICKS + 101];
    for (uint32_t scene = 0; scene < demo_scene_count(); scene++) {
        start(scene, NULL, NULL);
        for (uint32_t tick = 1; tick < COUNT_OF(hashes); tick++) {
            hold(buttons_at(tick), 0, 1);
            hashes[tick] = demo->report.view_hash;
        }
        hold(0, 1U << DESK_REWIND, SIM_REWIND_TICKS + 50);
        hold(0, 0, 10);
        assert_int_equal(demo->scene_ticks, 101);
        for (uint32_t tick = 101; tick < 400; tick++) {
            hold(buttons_at(tick), 1U << DESK_STEP, 1);
            assert_int_equal(demo->report.view_hash, hashes[tick]);
            hold(buttons_at(tick), 0, 1);
            assert_false(demo->scene_ticked);
        }
        finish();
    }
}

static void a_paused_tour_waits_and_a_studied_one_repeats_its_scene_and_rig(void **state) {
    (void)state;
    start(COURTYARD, NULL, NULL);
    tap(PORT_KEY_DIGIT(3));
    choose_row(demo_scene_count() + DEMO_TUNE_TOUR_ROW);
    key(DESK_PAUSE);
    const uint32_t tick = demo->tour_tick;
    tap(PORT_KEY_OVERLAY);
    assert_true(demo->touring && demo->controls.overlay && demo->tour_tick == tick);
    key(DESK_PAUSE);
    hold(PORT_BUTTON_DOWN, 0, COURTYARD_TOUR_TICKS - 2);
    assert_true(demo->touring && demo->scene == COURTYARD && demo->tour_tick == tick);
    assert_int_equal(demo_kind_on_show(demo), FXC_KIND_TOP_DOWN);
    finish();
}

static void a_recording_replays_across_rewinds_retuning_and_other_scenes(void **state) {
    (void)state;
    start(ASTEROIDS, RATE, "r.csv");
    hold(PORT_BUTTON_RIGHT | PORT_BUTTON_A, 0, 60);
    choose_row(COURTYARD);
    hold(PORT_BUTTON_UP, 0, 30);
    nudge("view", "fov", DESK_LEFT);
    key(DESK_PANEL);
    choose_row(ASTEROIDS);
    edit(RATE "[view]\nzoom = 2\n");
    choose_row(PLATFORMER);
    while (demo->scene == PLATFORMER) {
        key(DESK_STEP_BACK);
    }
    hold(0, 1U << DESK_REWIND, 8);
    const uint32_t rows = 61 + demo->scene_ticks;
    assert_int_equal(ship->view.zoom, 2 * FXC_ONE);
    finish();

    assert_int_equal(run_program(WORDS("fixcam", "trace", "t.ini", "r.csv")), 0);
    assert_true(traced((int)rows - 1, 3) == 2);
    assert_int_equal(run_program(WORDS("grep", "-c", "^[0-9]", "r.csv")), 0);
    assert_int_equal(strtoul(text_of("out"), NULL, 10), rows);
    assert_int_equal(
        run_program(WORDS("fixcam", "trace", "r-courtyard.csv.ini", "r-courtyard.csv")), 0);
    assert_int_not_equal(access("r-platformer.csv", F_OK), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_panel_and_the_game_take_turns_with_the_buttons),
        cmocka_unit_test(a_change_that_the_camera_refuses_is_not_made_and_says_why),
        cmocka_unit_test(any_buttons_in_the_panel_leave_every_camera_running),
        cmocka_unit_test(the_panel_shows_only_rows_of_the_section_in_its_heading),
        cmocka_unit_test(the_screen_names_the_keys_at_the_start_and_under_the_panel),
        cmocka_unit_test(an_edit_and_unsaved_changes_are_merged_and_a_clash_is_kept),
        cmocka_unit_test(a_save_keeps_the_sections_that_the_demo_does_not_run),
        cmocka_unit_test(a_save_takes_in_an_edit_made_just_before_it),
        cmocka_unit_test(a_broken_or_missing_file_costs_neither_the_edit_nor_the_changes),
        cmocka_unit_test(a_file_that_is_empty_for_a_moment_is_not_loaded),
        cmocka_unit_test(a_new_kind_brings_its_scene_and_its_path_is_the_one_that_is_flown),
        cmocka_unit_test(a_camera_with_no_file_is_saved_to_a_new_one),
        cmocka_unit_test(steps_after_a_rewind_repeat_the_first_run_bit_for_bit),
        cmocka_unit_test(a_paused_tour_waits_and_a_studied_one_repeats_its_scene_and_rig),
        cmocka_unit_test(a_recording_replays_across_rewinds_retuning_and_other_scenes),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
