/* The first scene's rules, and what it does with its camera. */
#include "demo/demo.h"
#include "support/unit.h"

#include <string.h>

static demo_state demo;
static asteroids_state *const scene = &demo.scenes.asteroids;
static field_state *const field = &demo.scenes.asteroids.field;

static void hold(uint32_t buttons, uint32_t ticks) {
    for (uint32_t i = 0; i < ticks; i++) {
        demo_tick(&demo, &(port_input){.buttons = buttons});
    }
}

/* The ship rests in the middle and faces up, at one still rock. */
static void face_a_rock(uint8_t size, int32_t distance) {
    demo_init(&demo, 1);
    demo_play_scene(&demo, 0);
    memset(field->rocks, 0, sizeof field->rocks);
    field->rocks[0] =
        (field_rock){.body = {field->ship.position, 0, 0}, .size = size, .hits_left = size};
    field->rocks[0].body.position.y -= distance * FXC_ONE;
    hold(0, 1);
}

static int rocks_near(uint8_t size) {
    int count = 0;
    for (const field_rock *rock = field->rocks; rock < field->rocks + FIELD_ROCKS; rock++) {
        count += rock->size == size && field_near(rock->body.position, field->ship.position, 150);
    }
    return count;
}

static void three_shots_split_a_large_rock_in_two(void **state) {
    (void)state;
    face_a_rock(FIELD_LARGE, 70);
    for (int shot = 0; shot < 3; shot++) {
        assert_int_equal(rocks_near(FIELD_LARGE), 1);
        hold(PORT_BUTTON_A, 1);
        hold(0, 12);
    }
    assert_int_equal(rocks_near(FIELD_LARGE), 0);
    assert_int_equal(rocks_near(FIELD_MEDIUM), 2);
    assert_int_equal(field->score, 30);
}

static void a_shot_recoils_and_the_view_comes_back_exactly(void **state) {
    (void)state;
    face_a_rock(FIELD_NO_ROCK, 0);
    const fxc_view2d rest = scene->view;
    hold(PORT_BUTTON_A, 3);
    assert_int_not_equal(scene->view.center.y, rest.center.y);
    hold(0, 10);
    assert_int_equal(scene->view.center.x, rest.center.x);
    assert_int_equal(scene->view.center.y, rest.center.y);
    assert_int_equal(demo.report.view_hash, fxc_view2d_hash(&scene->view));
}

static void a_crash_costs_two_seconds_and_rattles_the_view(void **state) {
    (void)state;
    face_a_rock(FIELD_LARGE, 40);
    for (int tick = 0; tick < 50 && !field->events.crashed; tick++) {
        hold(PORT_BUTTON_UP, 1);
    }
    assert_int_equal(field->ticks_left, (60 - 2) * DEMO_TICK_RATE - (int32_t)field->tick);
    assert_true(demo.report.rumble > 0);
    assert_int_not_equal(scene->view.center.x, scene->shot.center.x);
    assert_int_equal(rocks_near(FIELD_LARGE), 1);
}

static void a_ram_breaks_a_rock_at_once_for_double_points(void **state) {
    (void)state;
    face_a_rock(FIELD_LARGE, 60);
    for (int tick = 0; tick < 10 && !field->events.smashed; tick++) {
        hold(PORT_BUTTON_B, 1);
    }
    assert_int_equal(field->score, 60);
    assert_int_equal(demo.report.given.trauma, 3 * (FXC_ONE / 10));
    assert_int_equal(demo.report.given.subject.position.y, field->ship.position.y);
}

static void the_blast_needs_a_full_bar_and_spends_it(void **state) {
    (void)state;
    face_a_rock(FIELD_LARGE, 90);
    hold(PORT_BUTTON_X, 1);
    hold(0, 1);
    assert_int_equal(rocks_near(FIELD_LARGE), 1);
    field->ship.charge = FIELD_BLAST_CHARGE;
    hold(PORT_BUTTON_X, 1);
    assert_int_equal(rocks_near(FIELD_LARGE) + rocks_near(FIELD_MEDIUM), 0);
    assert_int_equal(field->ship.charge, 0);
    assert_int_equal(demo.report.given.trauma, FXC_ONE);
}

static void a_round_lasts_a_minute_and_the_next_starts_with_a_cut(void **state) {
    (void)state;
    face_a_rock(FIELD_NO_ROCK, 0);
    assert_int_equal(field->ticks_left, 60 * DEMO_TICK_RATE - 1);
    field->crystal = field->ship.position;
    hold(0, 1);
    assert_int_equal(field->ticks_left, 62 * DEMO_TICK_RATE - 2);
    assert_false(field_near(field->crystal, field->ship.position, 300));

    field->ticks_left = 1;
    hold(0, 2);
    hold(PORT_BUTTON_A, 60);
    assert_int_equal(field->score, 250);
    hold(0, 1);
    hold(PORT_BUTTON_A, 1);
    assert_true(demo.report.given.cut && scene->view.cut);
    assert_int_equal(field->score, 0);
    assert_int_equal(scene->best_score, 250);
}

static void the_field_is_six_screens_each_way(void **state) {
    (void)state;
    for (int far = 0; far < 2; far++) {
        face_a_rock(FIELD_NO_ROCK, 0);
        for (int tick = 0; tick < 700; tick++) {
            memset(field->rocks, 0, sizeof field->rocks);
            hold(far ? PORT_BUTTON_RIGHT | PORT_BUTTON_DOWN : PORT_BUTTON_LEFT | PORT_BUTTON_UP, 1);
        }
        assert_int_equal(scene->view.scroll_x, far * 5 * PORT_WIDTH);
        assert_int_equal(scene->view.scroll_y, far * 5 * PORT_HEIGHT);
    }
}

static void the_tour_shows_every_kind_of_shake_and_the_overlay(void **state) {
    (void)state;
    int shots = 0, crashes = 0, smashes = 0, blasts = 0, overlays = 0;
    demo_init(&demo, 1);
    for (uint32_t tick = 0; tick < asteroids_scene.tour_ticks; tick++) {
        hold(0, 1);
        shots += field->events.fired;
        crashes += field->events.crashed;
        smashes += field->events.smashed;
        blasts += field->events.blasted;
        overlays += demo.controls.overlay;
    }
    assert_true(shots > 0 && crashes > 0 && smashes > 0 && blasts > 0 && overlays > 0);
    assert_true(field->crystals > 0);
}

static void a_tuning_applies_at_once_and_outlives_a_restart(void **state) {
    (void)state;
    static port_frame frame;
    static const fix16_t zooms[] = {FXC_MIN_ZOOM, FXC_MAX_ZOOM};
    for (size_t i = 0; i < DEMO_COUNT(zooms); i++) {
        face_a_rock(FIELD_LARGE, 40);
        scene->config.bounds.enabled = false;
        scene->config.follow.dead_zone_width = scene->config.follow.dead_zone_height = 0;
        scene->config.view.zoom = zooms[i];
        scene->config.view.roll = FXC_DEGREES(30);
        assert_int_equal(demo_retune(&demo), FXC_OK);
        for (int tick = 0; tick < 300; tick++) {
            hold(PORT_BUTTON_A | PORT_KEY_OVERLAY, 1);
            demo_draw(&demo, &frame);
        }
        assert_int_equal(scene->view.zoom, zooms[i]);
        demo_play_scene(&demo, 0);
        hold(0, 1);
        assert_int_equal(scene->view.zoom, zooms[i]);
    }
}

static void a_refused_config_stops_the_scene_until_it_is_mended(void **state) {
    (void)state;
    static port_frame frame;
    face_a_rock(FIELD_NO_ROCK, 0);
    scene->config.view.zoom = 0;
    assert_int_equal(demo_retune(&demo), FXC_ERROR_ZOOM);
    hold(0, 1);
    assert_true(demo.scene_ticked);

    demo_play_scene(&demo, 0);
    hold(0, 1);
    demo_draw(&demo, &frame);
    assert_false(demo.scene_ticked);
    scene->config.view.zoom = FXC_ONE;
    assert_int_equal(demo_retune(&demo), FXC_OK);
    hold(0, 1);
    assert_true(demo.scene_ticked);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_shots_split_a_large_rock_in_two),
        cmocka_unit_test(a_shot_recoils_and_the_view_comes_back_exactly),
        cmocka_unit_test(a_crash_costs_two_seconds_and_rattles_the_view),
        cmocka_unit_test(a_ram_breaks_a_rock_at_once_for_double_points),
        cmocka_unit_test(the_blast_needs_a_full_bar_and_spends_it),
        cmocka_unit_test(a_round_lasts_a_minute_and_the_next_starts_with_a_cut),
        cmocka_unit_test(the_field_is_six_screens_each_way),
        cmocka_unit_test(the_tour_shows_every_kind_of_shake_and_the_overlay),
        cmocka_unit_test(a_tuning_applies_at_once_and_outlives_a_restart),
        cmocka_unit_test(a_refused_config_stops_the_scene_until_it_is_mended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
