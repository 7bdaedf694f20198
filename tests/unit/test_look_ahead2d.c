/* Both kinds of look-ahead, ground lock and a subject's own offset. */
#include "support/play2d.h"

static fxc_camera2d camera;
static fxc_subject2d hero;

/* Follow is locked, so that the centre shows the lead itself. */
static fxc_camera2d_config leading(uint8_t mode) {
    fxc_camera2d_config config = plain2d();
    config.follow.mode = FXC_FOLLOW_LOCKED;
    config.look_ahead.mode = mode;
    config.look_ahead.distance = fixed(40);
    return config;
}

static void start(const fxc_camera2d_config *config) {
    hero = (fxc_subject2d){.facing = {FXC_ONE, 0}};
    (void)start2d(&camera, config, 0, 0);
}

static fxc_view2d walk(double x, double y, uint32_t ticks) {
    fxc_view2d view = {0};
    for (; ticks > 0; ticks--) {
        hero.position.x += fixed(x);
        hero.position.y += fixed(y);
        view = fxc_camera2d_step(&camera, &hero);
    }
    return view;
}

static double lead(fxc_view2d view) {
    return real(view.center.x - view.subject.x);
}

static void the_lead_is_paced_by_distance_moved(void **state) {
    (void)state;
    const fxc_camera2d_config config = leading(FXC_LOOK_AHEAD_FACING);
    start(&config);
    double expected = 0;
    for (uint32_t tick = 0; tick < 120; tick++) {
        const double move = tick < 60 ? 1 : 5;
        const double least = tick == 0 ? 0.375 : 0.125;
        expected += (40 - expected) * 0.06 * fmin((move - least) / (2 - least), 1);
        assert_about(lead(walk(move, 0, 1)), expected, 0.01);
    }
}

static void turning_on_the_spot_moves_nothing(void **state) {
    (void)state;
    const fxc_camera2d_config config = leading(FXC_LOOK_AHEAD_FACING);
    start(&config);
    const fxc_view2d before = walk(2, 0, 30);
    hero.facing.x = -FXC_ONE;
    const fxc_view2d after = walk(0, 0, 100);
    assert_same_view(&after, &before);
}

static void a_slow_walk_leaves_the_camera_still_until_the_lead_is_used_up(void **state) {
    (void)state;
    const fxc_camera2d_config config = leading(FXC_LOOK_AHEAD_FACING);
    start(&config);
    assert_exactly(walk(0.25, 0, 160).center.x, 0);
    assert_exactly(lead(walk(0.25, 0, 400)), -40);
    const fxc_view2d view = walk(0, 0.25, 100);
    assert_about(hypot(lead(view), real(view.center.y - view.subject.y)), 40, 0.01);
}

static void starting_takes_a_larger_move_than_going_on(void **state) {
    (void)state;
    const fxc_camera2d_config config = leading(FXC_LOOK_AHEAD_FACING);
    start(&config);
    const double moving = real(walk(1, 0, 1).center.x);
    assert_within(real(walk(0.25, 0, 4).center.x), moving + 1, moving + 2);
    const fix16_t rested = walk(0, 0, 1).center.x;
    assert_exactly(walk(0.25, 0, 4).center.x, rested);
}

static void the_distance_can_be_a_share_of_the_screen(void **state) {
    (void)state;
    fxc_camera2d_config config = leading(FXC_LOOK_AHEAD_FACING);
    config.look_ahead.in_screens = true;
    config.look_ahead.distance = fixed(0.25);
    config.view.zoom = fixed(2);
    start(&config);
    const fxc_view2d view = walk(3, 0, 300);
    assert_exactly(subject_pixel2d(&view).x, 60);
}

static void a_velocity_lead_is_speed_times_time_at_any_rate_up_to_its_cap(void **state) {
    (void)state;
    for (uint32_t rate = 15; rate <= 240; rate *= 2) {
        fxc_camera2d_config config = leading(FXC_LOOK_AHEAD_VELOCITY);
        config.tick_rate = rate;
        config.look_ahead.half_life = fixed(0.2);
        start(&config);
        assert_about(lead(walk(60.0 / rate, 0, rate / 5)), 12, 0.02);
        assert_about(lead(walk(60.0 / rate, 0, 4 * rate)), 24, 0.01);
        assert_about(lead(walk(-600.0 / rate, 0, rate)), -40, 0.001);
        assert_exactly(lead(walk(0, 0, 5 * rate)), 0);
    }
}

static void a_horizontal_lead_ignores_climbing(void **state) {
    (void)state;
    fxc_camera2d_config config = leading(FXC_LOOK_AHEAD_VELOCITY);
    config.look_ahead.horizontal_only = true;
    start(&config);
    const fxc_view2d view = walk(1, -3, 100);
    assert_exactly(view.center.y, view.subject.y);
    assert_within(lead(view), 20, 24);
}

static void a_cut_drops_the_lead(void **state) {
    (void)state;
    const fxc_camera2d_config config = leading(FXC_LOOK_AHEAD_FACING);
    start(&config);
    (void)walk(3, 0, 100);
    fxc_camera2d_cut(&camera);
    assert_exactly(lead(walk(900, 0, 1)), 0);
}

static void start_grounded(double max_rise) {
    fxc_camera2d_config config = plain2d();
    config.ground_lock = (fxc_ground_lock_config){true, fixed(max_rise)};
    start(&config);
    hero.airborne = true;
}

static void the_camera_does_not_chase_a_jump_and_eases_to_a_higher_landing(void **state) {
    (void)state;
    start_grounded(0);
    assert_exactly(walk(0, -2, 20).center.y, 0);
    assert_exactly(walk(0, 2, 4).scroll_y, -120);
    hero.airborne = false;
    assert_within(real(walk(0, 0, 1).center.y), -4, -3);
    assert_exactly(real(walk(0, 0, 200).center.y), -32);
}

static void the_lock_lets_go_below_the_ground_and_above_its_limit_until_a_landing(void **state) {
    (void)state;
    start_grounded(50);
    assert_exactly(walk(0, -2, 25).center.y, 0);
    assert_holds(walk(0, -2, 1).center.y < 0);
    (void)walk(0, 2, 10);
    assert_exactly(real(walk(0, 0, 200).center.y), -32);

    start_grounded(50);
    (void)walk(0, 1, 1);
    assert_exactly(real(walk(0, 0, 200).center.y), 1);
}

static void a_shift_in_mid_jump_moves_the_ground_too(void **state) {
    (void)state;
    start_grounded(0);
    (void)walk(0, -2, 10);
    fxc_camera2d_shift(&camera, fixed2(0, 512));
    hero.position.y += fixed(512);
    assert_exactly(real(walk(0, -2, 10).center.y), 512);
}

static void a_subjects_offset_moves_the_goal_but_not_past_the_hard_limits(void **state) {
    (void)state;
    fxc_camera2d_config config = plain2d();
    config.follow.hard_limit_height = 100;
    start(&config);
    hero.offset = fixed2(30, 80);
    const fxc_view2d view = walk(0, 0, 200);
    assert_exactly(real(view.center.x), 30);
    assert_exactly(real(view.center.y), 50);
}

static void a_landing_does_not_feed_a_velocity_lead(void **state) {
    (void)state;
    fxc_camera2d_config config = leading(FXC_LOOK_AHEAD_VELOCITY);
    config.ground_lock.enabled = true;
    start(&config);
    hero.airborne = true;
    (void)walk(0, -4, 10);
    (void)walk(0, 4, 9);
    hero.airborne = false;
    assert_exactly(walk(0, 4, 1).center.y, 0);
}

static void a_subject_that_appears_after_a_cut_does_not_seem_to_race_there(void **state) {
    (void)state;
    const fxc_camera2d_config config = leading(FXC_LOOK_AHEAD_VELOCITY);
    start(&config);
    fxc_rig2d_cut_to(&camera.rig, fixed2(5000, 0));
    (void)fxc_camera2d_step(&camera, NULL);
    assert_exactly(lead(step2d(&camera, 5000, 0)), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lead_is_paced_by_distance_moved),
        cmocka_unit_test(turning_on_the_spot_moves_nothing),
        cmocka_unit_test(a_slow_walk_leaves_the_camera_still_until_the_lead_is_used_up),
        cmocka_unit_test(starting_takes_a_larger_move_than_going_on),
        cmocka_unit_test(the_distance_can_be_a_share_of_the_screen),
        cmocka_unit_test(a_velocity_lead_is_speed_times_time_at_any_rate_up_to_its_cap),
        cmocka_unit_test(a_horizontal_lead_ignores_climbing),
        cmocka_unit_test(a_cut_drops_the_lead),
        cmocka_unit_test(the_camera_does_not_chase_a_jump_and_eases_to_a_higher_landing),
        cmocka_unit_test(the_lock_lets_go_below_the_ground_and_above_its_limit_until_a_landing),
        cmocka_unit_test(a_shift_in_mid_jump_moves_the_ground_too),
        cmocka_unit_test(a_subjects_offset_moves_the_goal_but_not_past_the_hard_limits),
        cmocka_unit_test(a_landing_does_not_feed_a_velocity_lead),
        cmocka_unit_test(a_subject_that_appears_after_a_cut_does_not_seem_to_race_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
