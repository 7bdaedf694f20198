/* The courtyard's controls, walkers and tour, and the calls that scripts and tunings use. */
#include "demo/gfx/palette.h"
#include "support/courtyard_play.h"
#include "support/unit.h"

#include <math.h>
#include <string.h>

#define LOOK PORT_BUTTON_B
#define RIG PORT_BUTTON_X

static demo_state demo;
static courtyard_state *scene;
static courtyard_camera *camera;

static void hold(uint32_t buttons, uint32_t ticks) {
    for (uint32_t i = 0; i < ticks; i++) {
        demo_tick(&demo, &(port_input){.buttons = buttons});
    }
}

/* Presses `button` with `held` down, lets both go, and waits. */
static void chord(uint32_t held, uint32_t button, uint32_t wait) {
    hold(held, 2);
    hold(held | button, 1);
    hold(held, 2);
    hold(0, wait);
}

static int begin(void **state) {
    (void)state;
    scene = courtyard_begin(&demo);
    camera = &scene->camera;
    hold(0, 1);
    return 0;
}

static walker_state *hero(void) {
    return &scene->walkers[scene->hero];
}

static double distance(fxc_vec3 a, fxc_vec3 b) {
    return hypot(hypot(METRES(a.x - b.x), METRES(a.y - b.y)), METRES(a.z - b.z));
}

static bool hero_shows(void) {
    return courtyard_camera_shows(camera, hero());
}

static void digits_tab_and_x_blend_to_each_rig(void **state) {
    (void)state;
    for (uint32_t kind = 0; kind < FXC_PRESET3D_COUNT; kind++) {
        const fxc_vec3 before = camera->view.eye;
        hold(kind < FXC_PRESET3D_ADVENTURE ? PORT_KEY_DIGIT(kind) : PORT_KEY_NEXT, 1);
        assert_int_equal(courtyard_camera_kind(camera), kind);
        assert_false(camera->view.cut);
        assert_true(distance(before, camera->view.eye) < 0.2);
        hold(0, 40);
        assert_true(distance(before, camera->view.eye) > 0.9);
        assert_int_equal(hero_shows(), kind != FXC_PRESET3D_FIRST_PERSON);
    }
    for (uint32_t kind = 0; kind < FXC_PRESET3D_COUNT; kind++) {
        chord(0, kind % 2 ? PORT_KEY_NEXT : RIG, 1);
        assert_int_equal(camera->kind, kind);
    }
}

static void holding_up_the_stairs_cuts_once_to_the_terraces_camera(void **state) {
    (void)state;
    hero()->position.vec = (fxc_vec3){0, 0, YARD_CM(-250)};
    hold(0, 100);
    uint32_t cuts = 0;
    for (uint32_t tick = 0; tick < 5 * DEMO_TICK_RATE; tick++) {
        hold(PORT_BUTTON_UP, 1);
        cuts += camera->view.cut;
    }
    assert_int_equal(cuts, 1);
    assert_true(camera->on_terrace && METRES(hero()->position.vec.z) < -9);
    hold(PORT_KEY_DIGIT(FXC_PRESET3D_ORBIT), 1);
    assert_false(camera->on_terrace);
}

static void the_view_goes_into_the_eyes_by_toggle_and_by_zoom(void **state) {
    (void)state;
    const fxc_vec3 behind = camera->view.eye;
    fxc_vec3 eyes = hero()->position.vec;
    eyes.y += WALKER_EYE_HEIGHT;
    chord(LOOK, PORT_BUTTON_A, 100);
    assert_true(distance(camera->view.eye, eyes) < 0.01 && !hero_shows());
    chord(LOOK, PORT_BUTTON_A, 100);
    assert_true(distance(camera->view.eye, behind) < 0.01 && hero_shows());
    hold(RIG | PORT_BUTTON_UP, 100);
    hold(0, 100);
    assert_true(distance(camera->view.eye, eyes) < 0.01);
    demo_tick(&demo, &(port_input){.zoom_steps = -1});
    hold(0, 100);
    assert_true(hero_shows());
    assert_int_equal(camera->kind, FXC_PRESET3D_ADVENTURE);
}

static void b_looks_when_held_and_recentres_when_tapped(void **state) {
    (void)state;
    const fxc_vec3 feet = hero()->position.vec;
    hold(LOOK | PORT_BUTTON_RIGHT, 30);
    hold(0, 100);
    assert_true(METRES(camera->view.basis.forward.x) > 0.95);
    assert_true(distance(feet, hero()->position.vec) == 0);
    chord(0, LOOK, 150);
    assert_true(METRES(camera->view.basis.forward.z) < -0.95);
    demo_tick(&demo, &(port_input){.look_x = FXC_DEGREES(30), .look_y = FXC_DEGREES(25)});
    hold(0, 20);
    assert_true(camera->view.basis.forward.x > 0 && camera->view.basis.forward.y > 0);
}

static void b_and_x_lock_on_to_each_target_and_then_let_go(void **state) {
    (void)state;
    chord(LOOK, RIG, 100);
    assert_true(camera->locked_on && camera->lock_point.x == 0);
    chord(RIG, LOOK, 100);
    assert_true(camera->locked_on && camera->lock_point.x == scene->walkers[1].position.vec.x);
    assert_true(fxc_view3d_sees_sphere(&camera->view, camera->lock_point, 0));
    chord(0, LOOK | RIG, 1);
    assert_false(camera->locked_on);
    assert_int_equal(camera->kind, FXC_PRESET3D_ADVENTURE);
}

static void the_hero_shows_over_his_own_shoulder_from_every_side(void **state) {
    (void)state;
    const fxc_camera3d_config config = FXC_CAMERA3D_OVER_THE_SHOULDER(240, 240, DEMO_TICK_RATE);
    assert_int_equal(courtyard_camera_set_config(camera, &config), FXC_OK);
    hold(0, 100);
    for (uint32_t tick = 0; tick < 120; tick++) {
        hold(LOOK | PORT_BUTTON_LEFT, 1);
        assert_true(hero_shows());
    }
}

static void a_flight_returns_and_a_shake_dies_away(void **state) {
    (void)state;
    const fxc_view3d home = camera->view;
    chord(RIG, PORT_BUTTON_LEFT, 200);
    assert_true(camera->flying && distance(camera->view.eye, home.eye) > 10);
    hold(0, 100);
    assert_true(distance(camera->view.eye, home.eye) < 0.01);
    const uint32_t at_rest = demo.report.view_hash;
    chord(RIG, PORT_BUTTON_RIGHT, 3);
    assert_true(demo.report.view_hash != at_rest && demo.report.rumble > 0);
    hold(0, 60);
    assert_int_equal(demo.report.view_hash, at_rest);
}

static void the_debug_offset_moves_only_with_the_overlay(void **state) {
    (void)state;
    const fxc_vec3 home = camera->view.eye;
    hold(PORT_KEY_OFFSET_RIGHT, 25);
    chord(0, PORT_KEY_OVERLAY, 1);
    assert_true(distance(camera->view.eye, home) == 0);
    hold(PORT_KEY_OFFSET_RIGHT, 25);
    hold(LOOK | RIG | PORT_BUTTON_DOWN, 25);
    hold(LOOK | RIG | PORT_BUTTON_A | PORT_BUTTON_UP, 25);
    const fxc_vec3 seen = fxc_view3d_to_view_space(&camera->view, home);
    assert_true(distance(seen, (fxc_vec3){-2 * FXC_ONE, -2 * FXC_ONE, 2 * FXC_ONE}) < 0.01);
    chord(0, PORT_KEY_OFFSET_RESET, 1);
    assert_true(distance(camera->view.eye, home) == 0);
}

static void a_walker_takes_stairs_jumps_and_hands_over(void **state) {
    (void)state;
    hold(PORT_KEY_DIGIT(FXC_PRESET3D_ORBIT), 1); /* which keeps its heading on the terrace */
    hero()->position.vec = (fxc_vec3){0, 0, -2 * FXC_ONE};
    for (uint32_t tick = 0; tick < 140; tick++) {
        hold(tick < 66 ? PORT_BUTTON_UP : PORT_BUTTON_DOWN, 1);
        assert_false(hero()->airborne);
        assert_true(tick != 66 || hero()->position.vec.y == YARD_CM(150));
    }
    assert_int_equal(hero()->position.vec.y, 0);
    hold(PORT_BUTTON_A, 16);
    assert_in_range(hero()->position.vec.y, YARD_CM(100), YARD_CM(115));
    hold(0, 30);
    const fxc_vec3 first = hero()->position.vec;
    chord(RIG, PORT_BUTTON_A, 1);
    const fxc_vec3 second = hero()->position.vec;
    hold(PORT_BUTTON_DOWN, 30);
    assert_true(distance(scene->walkers[0].position.vec, first) == 0);
    assert_true(distance(scene->walkers[1].position.vec, second) > 2);
}

static void the_tour_visits_every_rig_the_terrace_and_the_passage(void **state) {
    (void)state;
    uint32_t seen = 0;
    bool terrace = false;
    bool passage = false;
    bool locked_on = false;
    demo_tour_scene(&demo, courtyard_row());
    for (uint32_t tick = 0; tick < COURTYARD_TOUR_TICKS; tick++) {
        hold(0, 1);
        const fxc_vec3 feet = hero()->position.vec;
        seen |= 1U << (camera->flying ? COURTYARD_FLIGHT : camera->kind);
        seen |= (uint32_t)camera->on_terrace << COURTYARD_TERRACE;
        locked_on |= camera->locked_on;
        terrace |= feet.y == YARD_CM(150);
        passage |= METRES(feet.x) < -11 && fabs(METRES(feet.z)) < 1;
    }
    const uint32_t rigs = (2U << FXC_PRESET3D_ADVENTURE) - 1; /* any later one is left to Tab */
    assert_int_equal(seen, rigs | 1U << COURTYARD_FLIGHT | 1U << COURTYARD_TERRACE);
    assert_true(terrace && passage && locked_on);
    assert_true(scene->hero == 1 && !camera->flying && !camera->locked_on);
}

static void a_flight_keeps_its_own_keys_and_its_time_through_a_copy(void **state) {
    (void)state;
    static demo_state original;
    fxc_key3d keys[] = {FXC_KEY3D(0, 0, 9, 0, 0, 0, -5), FXC_KEY3D(4000, 8, 9, 0, 0, 0, -5)};
    original = demo;
    assert_int_equal(courtyard_camera_fly(&original.scenes.courtyard.camera, keys, 2, false), 0);
    demo_tick(&original, &(port_input){0});
    demo = original;
    memset(&original, 0xEE, sizeof original);
    memset(keys, 0xEE, sizeof keys);
    hold(0, 100);
    assert_true(distance(camera->view.eye, (fxc_vec3){4 * FXC_ONE, 9 * FXC_ONE, 0}) < 0.02);
    hold(0, 99);
    assert_true(camera->flying);
    hold(0, 4);
    assert_false(camera->flying);
}

static void a_loop_flies_until_a_rig_is_picked(void **state) {
    (void)state;
    const fxc_key3d keys[] = {FXC_KEY3D(0, 0, 9, 0, 0, 0, -5), FXC_KEY3D(1000, 8, 9, 0, 0, 0, -5)};
    assert_int_equal(courtyard_camera_fly(camera, keys, 2, true), FXC_OK);
    hold(0, 1001);
    assert_true(camera->flying && distance(camera->view.eye, keys[0].position) < 0.05);
    assert_int_equal(courtyard_camera_pick(camera, FXC_PRESET3D_ORBIT), FXC_OK);
    assert_false(camera->flying);
}

static void a_refusal_changes_nothing_and_a_config_lasts(void **state) {
    (void)state;
    static courtyard_camera before;
    const fxc_key3d keys[COURTYARD_MOST_KEYS + 1] = {0};
    fxc_camera3d_config config = *courtyard_camera_config(camera);
    config.view.fov = 0;
    memcpy(&before, camera, sizeof before);
    assert_int_equal(courtyard_camera_pick(camera, FXC_PRESET3D_COUNT), FXC_ERROR_RIG_KIND);
    assert_int_equal(courtyard_camera_fly(camera, keys, 1, false), FXC_ERROR_PATH_TOO_FEW_KEYS);
    assert_int_equal(courtyard_camera_fly(camera, keys, 2, false), FXC_ERROR_PATH_KEY_ORDER);
    assert_int_equal(courtyard_camera_fly(camera, keys, DEMO_COUNT(keys), false),
                     FXC_ERROR_PATH_TOO_LONG);
    assert_int_not_equal(courtyard_camera_set_config(camera, &config), FXC_OK);
    assert_memory_equal(&before, camera, sizeof before);

    config.view.fov = FXC_DEGREES(90);
    assert_int_equal(courtyard_camera_set_config(camera, &config), FXC_OK);
    demo_play_scene(&demo, courtyard_row());
    hold(0, 1);
    assert_int_equal(camera->view.lens.fov, FXC_DEGREES(90));
}

/* The sanitisers watch for overflow; the frame must be whole. */
static void extreme_tunings_still_draw(void **state) {
    (void)state;
    static port_frame frame;
    static const fix16_t PLACES[] = {INT32_MIN, -1999 * FXC_ONE, FXC_ONE, 1999 * FXC_ONE,
                                     INT32_MAX};
    chord(PORT_KEY_OVERLAY, PORT_KEY_DIGIT(FXC_PRESET3D_FIXED), 40);
    for (uint32_t i = 0; i < 40; i++) {
        fxc_camera3d_config config = *courtyard_camera_config(camera);
        config.tracker.offset = (fxc_vec3){PLACES[i % 5], PLACES[i % 5], PLACES[i % 5]};
        config.view.fov = i % 2 ? FXC_MIN_FOV : FXC_MAX_FOV;
        config.view.near_plane = i / 10 % 2 ? FXC_ONE / 256 : 16 * FXC_ONE;
        config.view.width = config.view.height = i < 20 ? 1 : FXC_MAX_VIEW_SIZE;
        assert_int_equal(courtyard_camera_set_config(camera, &config), FXC_OK);
        hold(0, 150);
        memset(&frame, GFX_COLOUR(GFX_PINK, 15), sizeof frame);
        demo_draw(&demo, &frame);
        assert_null(memchr(frame.pixels, GFX_COLOUR(GFX_PINK, 15), sizeof frame.pixels));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(digits_tab_and_x_blend_to_each_rig, begin),
        cmocka_unit_test_setup(holding_up_the_stairs_cuts_once_to_the_terraces_camera, begin),
        cmocka_unit_test_setup(the_view_goes_into_the_eyes_by_toggle_and_by_zoom, begin),
        cmocka_unit_test_setup(b_looks_when_held_and_recentres_when_tapped, begin),
        cmocka_unit_test_setup(b_and_x_lock_on_to_each_target_and_then_let_go, begin),
        cmocka_unit_test_setup(the_hero_shows_over_his_own_shoulder_from_every_side, begin),
        cmocka_unit_test_setup(a_flight_returns_and_a_shake_dies_away, begin),
        cmocka_unit_test_setup(the_debug_offset_moves_only_with_the_overlay, begin),
        cmocka_unit_test_setup(a_walker_takes_stairs_jumps_and_hands_over, begin),
        cmocka_unit_test_setup(the_tour_visits_every_rig_the_terrace_and_the_passage, begin),
        cmocka_unit_test_setup(a_flight_keeps_its_own_keys_and_its_time_through_a_copy, begin),
        cmocka_unit_test_setup(a_loop_flies_until_a_rig_is_picked, begin),
        cmocka_unit_test_setup(a_refusal_changes_nothing_and_a_config_lasts, begin),
        cmocka_unit_test_setup(extreme_tunings_still_draw, begin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
