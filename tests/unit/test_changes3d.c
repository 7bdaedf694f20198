/* A change adds no step of its own (G13) where it meets the framing, a lock-on, a crouch, a vehicle
 * or a soft arm. A glide with a half-life of 1 s covers 0.04% of its gap in its first tick. */
#include "support/boxes3d.h"

static fxc_camera3d camera;
static fxc_subject3d hero;
static fxc_input3d look;
static boxes3d world;
static fxc_collider3d walls;
static fxc_view3d view;

static fxc_camera3d_config slow(uint32_t kind) {
    fxc_camera3d_config config = preset3d(kind);
    config.follow.glide_half_life = FXC_ONE;
    config.view.fov = FXC_DEGREES(60);
    return config;
}

/* Returns the eye's move in the last of the ticks, plus the move of a point 4 units before it. */
static double step(uint32_t ticks) {
    fxc_view3d last = view;
    for (uint32_t tick = 0; tick < ticks; tick++) {
        last = view;
        view = fxc_camera3d_step(&camera, &hero, &look, &walls);
    }
    const real3 move = real3_along(real3_of(view.eye), real3_of(last.eye), -1);
    const real3 turn = real3_along(real3_of(view.basis.forward), real3_of(last.basis.forward), -1);
    return sqrt(real3_dot(move, move)) + 4 * sqrt(real3_dot(turn, turn));
}

static void begin(const fxc_camera3d_config *config, const box3d *wall) {
    hero = (fxc_subject3d){0};
    look = (fxc_input3d){0, 0, 0};
    world = (boxes3d){.boxes = wall, .count = 1};
    walls = (fxc_collider3d){wall ? boxes3d_sweep : NULL, &world};
    start3d(&camera, config);
    (void)step(1);
}

static void walk(double x, uint32_t ticks) {
    for (uint32_t tick = 0; tick < ticks; tick++) {
        hero.position.x += fixed(x / ticks);
        (void)step(1);
    }
}

static void assert_retune_has_no_step(fxc_camera3d_config config) {
    assert_ok(fxc_camera3d_configure(&camera, &config));
    assert_within(step(1), 0, 0.03);
    assert_within(step(1), 0, 0.05);
}

static void lock_on(double x, double z) {
    hero.locked_on = true;
    hero.lock_point = fixed3(x, 1.2, z);
}

static void a_retune_that_drops_the_bounds_glides_from_them(void **state) {
    (void)state;
    for (uint32_t kind = FXC_PRESET3D_THIRD_PERSON; kind <= FXC_PRESET3D_FIXED; kind++) {
        fxc_camera3d_config config = slow(kind);
        config.bounds.enabled = true;
        config.bounds.max.z = FXC_ONE;
        begin(&config, NULL);
        assert_retune_has_no_step(slow(kind));
    }
}

static void bounds_that_bring_a_boom_close_keep_an_off_centre_subject_in_view(void **state) {
    (void)state;
    fxc_camera3d_config config = slow(FXC_PRESET3D_ORBIT);
    config.framing.screen_x = FXC_ONE / 5;
    config.bounds = (fxc_bounds3d_config){true, FXC_VEC3(-1, 0, -1), FXC_VEC3(1, 2, 1)};
    begin(&config, NULL);
    const real3 chest = pixel3d(&view, fixed3(0, 1.2, 0));
    assert_within(chest.x, 24, 120);
    assert_within(chest.y, 60, 180);
}

static void a_retune_glides_over_the_slack_of_a_dead_zone_on_screen(void **state) {
    (void)state;
    fxc_camera3d_config config = slow(FXC_PRESET3D_ORBIT);
    config.follow.mode = FXC_FOLLOW_LOCKED;
    config.framing.dead_zone_width = 100;
    begin(&config, NULL);
    walk(3, 60);
    (void)step(60);
    config.framing.dead_zone_width = 20;
    assert_retune_has_no_step(config);
    assert_retune_has_no_step(slow(FXC_PRESET3D_FIRST_PERSON));
}

static void a_retune_glides_into_narrower_hard_limits(void **state) {
    (void)state;
    fxc_camera3d_config config = slow(FXC_PRESET3D_ORBIT);
    config.follow.half_life = 10 * FXC_ONE;
    begin(&config, NULL);
    walk(2, 20);
    config.follow.hard_limit_width = 20;
    assert_retune_has_no_step(config);
}

static void a_capped_lag_does_not_make_a_peek_or_a_lock_on_leap(void **state) {
    (void)state;
    fxc_camera3d_config config = slow(FXC_PRESET3D_ADVENTURE);
    begin(&config, NULL);
    hero.offset.x = 3 * FXC_ONE;
    assert_about(step(1), 3 * (1 - pow(0.5, 1.0 / 6)), 0.001);

    double turns[2];
    for (int32_t capped = 0; capped < 2; capped++) {
        config = slow(FXC_PRESET3D_FIXED);
        config.follow.max_lag = capped * FXC_ONE / 32;
        begin(&config, NULL);
        lock_on(6, 0);
        turns[capped] = step(1);
    }
    assert_about(turns[1], turns[0], 0.0001);
}

static void a_retune_to_or_from_a_fixed_camera_under_lock_on_has_no_step(void **state) {
    (void)state;
    fxc_camera3d_config tracker = slow(FXC_PRESET3D_SIDE_ON), fixed_one = slow(FXC_PRESET3D_FIXED);
    tracker.follow.mode = fixed_one.follow.mode = FXC_FOLLOW_LOCKED;
    begin(&tracker, NULL);
    lock_on(9, 0);
    (void)step(200);
    assert_retune_has_no_step(fixed_one);

    tracker.lock_on.pull_back = 0;
    begin(&fixed_one, NULL);
    lock_on(6, 0);
    (void)step(60);
    assert_retune_has_no_step(tracker);
}

static void g14_entering_first_person_under_lock_on_keeps_the_subject_in_view(void **state) {
    (void)state;
    fxc_camera3d_config config = preset3d(FXC_PRESET3D_ORBIT);
    config.lock_on.turn_rate = 0;
    begin(&config, NULL);
    lock_on(7, 0);
    (void)step(120);
    fxc_rig3d_set_first_person(&camera.rig, true);
    for (uint32_t tick = 0; tick < 60; tick++) {
        (void)step(1);
        const bool at_head = hypot(real(view.eye.x), real(view.eye.z)) < 0.6;
        assert_holds(at_head || fxc_view3d_sees_box(&view, fixed3(0, 0, 0), fixed3(0, 1.6, 0)));
    }
}

static void an_orthographic_view_keeps_hard_limits_and_a_lock_on_at_any_depth(void **state) {
    (void)state;
    fxc_camera3d_config config = slow(FXC_PRESET3D_ISOMETRIC);
    config.view.orthographic = true;
    config.framing.span = 4 * FXC_ONE;
    begin(&config, NULL);
    lock_on(-6, -6);
    (void)step(200);
    assert_within(pixel3d(&view, hero.lock_point).y, 0.15 * 240 - 1, 120);

    config.follow.half_life = 10 * FXC_ONE;
    config.follow.hard_limit_width = 100;
    begin(&config, NULL);
    walk(-6, 60);
    assert_about(pixel3d(&view, hero.position).x, 120 - 50, 0.5);
}

static void a_smoothed_crouch_has_no_step_in_a_glide_or_on_a_short_arm(void **state) {
    (void)state;
    static const box3d wall_behind = {{-9, -9, 0.6}, {9, 9, 2}};
    const double first_step = 0.7 * (1 - pow(0.5, 1.0 / 30));
    for (uint32_t run = 0; run < 2; run++) {
        fxc_camera3d_config config = preset3d(FXC_PRESET3D_ACTION);
        config.framing.eye_half_life = FXC_ONE / 2;
        begin(&config, run == 0 ? &wall_behind : NULL);
        hero.eye_height = fixed(1.6);
        fxc_rig3d_set_first_person(&camera.rig, run == 1);
        const double glide = step(22);
        hero.eye_height = fixed(0.9);
        assert_within(step(1), 0, glide + 1.5 * first_step);
    }
}

static void looking_back_in_a_bend_swings_at_the_pace_of_the_boom(void **state) {
    (void)state;
    for (int32_t side = -1; side <= 1; side += 2) {
        fxc_camera3d_config config = slow(FXC_PRESET3D_ORBIT);
        config.boom.lock_yaw = true;
        config.boom.half_life = FXC_ONE / 2;
        begin(&config, NULL);
        hero.facing = side * FXC_DEGREES(40);
        (void)step(1);
        const fix16_t yaw = view.angles.yaw;
        hero.looks_back = true;
        (void)step(1);
        assert_about(real_degrees(view.angles.yaw - yaw), 0, 180 * (1 - pow(0.5, 1.0 / 30)));
    }
}

/* The eye backs out of first person as the look swings it behind a wall, which takes off 1.7. */
static void a_soft_arm_does_not_snap_in_a_fast_glide(void **state) {
    (void)state;
    static const box3d wall = {{0.8, -9, -9}, {1, 9, 1.2}};
    const fxc_camera3d_config config = preset3d(FXC_PRESET3D_ADVENTURE);
    begin(&config, &wall);
    fxc_rig3d_set_first_person(&camera.rig, true);
    (void)step(120);
    fxc_rig3d_set_first_person(&camera.rig, false);
    look.yaw = FXC_DEGREES(2);
    double length = 0, longest = 0;
    for (uint32_t tick = 0; tick < 60; tick++) {
        world.sweeps = 0;
        (void)step(1);
        const double last = length;
        length = real(fxc_rig3d_arm_length(&camera.rig));
        longest = fmax(longest, length);
        assert_within(length, last - 1, last + 0.6);
        assert_holds(!view.cut && boxes3d_clear_of(&world, &view));
        assert_within(world.sweeps, 0, 5);
    }
    assert_within(longest, 2, 4);
}

static void a_soft_arm_that_is_turned_on_behind_a_wall_cuts(void **state) {
    (void)state;
    static const box3d wall = {{-9, -9, 3}, {9, 9, 4}};
    for (uint32_t run = 0; run < 4; run++) {
        const fxc_camera3d_config before = slow(FXC_PRESET3D_SIDE_ON);
        const fxc_camera3d_config after = (run % 2 ? slow : preset3d)(FXC_PRESET3D_ADVENTURE);
        begin(&before, &wall);
        world.count = run / 2;
        assert_ok(fxc_camera3d_configure(&camera, &after));
        (void)step(1);
        assert_exactly(view.cut, run >= 2);
    }
}

/* A game may retune twice before a step, as regions do. */
static void an_arm_that_is_dropped_hands_over_only_once(void **state) {
    (void)state;
    static const box3d wall = {{-9, -9, 2}, {9, 9, 3}};
    fxc_vec3 eyes[2];
    for (uint32_t twice = 0; twice < 2; twice++) {
        const fxc_camera3d_config orbit = slow(FXC_PRESET3D_ORBIT);
        const fxc_camera3d_config top_down = slow(FXC_PRESET3D_TOP_DOWN);
        begin(&top_down, &wall);
        assert_ok(fxc_camera3d_configure(&camera, &orbit));
        (void)step(40);
        for (uint32_t i = 0; i <= twice; i++) {
            assert_ok(fxc_camera3d_configure(&camera, &top_down));
        }
        (void)step(30);
        eyes[twice] = view.eye;
    }
    assert_same_point(eyes[0], eyes[1], 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_retune_that_drops_the_bounds_glides_from_them),
        cmocka_unit_test(bounds_that_bring_a_boom_close_keep_an_off_centre_subject_in_view),
        cmocka_unit_test(a_retune_glides_over_the_slack_of_a_dead_zone_on_screen),
        cmocka_unit_test(a_retune_glides_into_narrower_hard_limits),
        cmocka_unit_test(a_capped_lag_does_not_make_a_peek_or_a_lock_on_leap),
        cmocka_unit_test(a_retune_to_or_from_a_fixed_camera_under_lock_on_has_no_step),
        cmocka_unit_test(g14_entering_first_person_under_lock_on_keeps_the_subject_in_view),
        cmocka_unit_test(an_orthographic_view_keeps_hard_limits_and_a_lock_on_at_any_depth),
        cmocka_unit_test(a_smoothed_crouch_has_no_step_in_a_glide_or_on_a_short_arm),
        cmocka_unit_test(looking_back_in_a_bend_swings_at_the_pace_of_the_boom),
        cmocka_unit_test(a_soft_arm_does_not_snap_in_a_fast_glide),
        cmocka_unit_test(a_soft_arm_that_is_turned_on_behind_a_wall_cuts),
        cmocka_unit_test(an_arm_that_is_dropped_hands_over_only_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
