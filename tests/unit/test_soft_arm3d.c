/* The soft arm's parts, one at a time and together in the adventure preset. */
#include "support/boxes3d.h"

#define RATE 30

static fxc_camera3d camera;
static boxes3d world;
static const fxc_collider3d walls = {boxes3d_sweep, &world};

typedef struct run_record {
    /** `sharpest_turn` is the largest change of the eye's speed in a tick, in metres a second. */
    double nearest, longest_step, sharpest_turn;
    uint32_t cuts;
    fxc_view3d view;
} run_record;

/* A level orbit of 4 with no lag, and none of the soft arm's parts. */
static fxc_camera3d_config plain_orbit(void) {
    fxc_camera3d_config config = FXC_CAMERA3D_ORBIT(320, 240, RATE);
    config.follow.mode = FXC_FOLLOW_LOCKED;
    config.framing.distance = 4 * FXC_ONE;
    config.boom.pitch = 0;
    return config;
}

/* Runs from the origin at a pace in metres a tick. Steps are the eye's, against the hero's. */
static run_record run(const fxc_camera3d_config *config, real3 pace, uint32_t ticks) {
    run_record seen = {.nearest = INFINITY};
    real3 last = {0, 0, 0}, last_step = {0, 0, 0};
    start3d(&camera, config);
    for (uint32_t tick = 0; tick < ticks; tick++) {
        const fxc_subject3d hero = {.position = fixed3(pace.x * tick, 0, pace.z * tick)};
        world.sweeps = 0;
        seen.view = fxc_camera3d_step(&camera, &hero, NULL, &walls);
        const fxc_vec3 pivot = fxc_rig3d_shot(&camera.rig)->pivot;
        const real3 arm = real3_along(real3_of(seen.view.eye), real3_of(pivot), -1);
        const real3 step = real3_along(arm, last, -1);
        assert_true(boxes3d_clear_of(&world, &seen.view) && world.sweeps <= 5);
        seen.nearest = fmin(seen.nearest, distance3(seen.view.eye, pivot));
        seen.longest_step = tick > 0 ? fmax(seen.longest_step, sqrt(real3_dot(step, step))) : 0;
        const real3 change = real3_along(step, last_step, -1);
        seen.sharpest_turn =
            tick > 1 ? fmax(seen.sharpest_turn, sqrt(real3_dot(change, change)) * RATE) : 0;
        last_step = step;
        seen.cuts += tick > 0 && seen.view.cut;
        last = arm;
    }
    return seen;
}

static void waiting_lets_a_post_pass_but_not_a_wall(void **state) {
    (void)state;
    static const box3d post = {{3, 0, 1}, {3.1, 5, 1.1}};
    static const box3d wall = {{3, 0, 1}, {30, 5, 1.1}};
    const real3 pace = {0.13, 0, 0};
    fxc_camera3d_config config = plain_orbit();
    world = (boxes3d){.boxes = &post, .count = 1};
    assert_within(run(&config, pace, 60).nearest, 0.7, 0.75);
    config.spring_arm.wait = fixed(0.4);
    assert_about(run(&config, pace, 60).nearest, 4, 0.001);
    world.boxes = &wall;
    assert_within(run(&config, pace, 23).nearest, 0.7, 0.75);
}

/* Takes the hero past a square post at a speed in metres a second, heading so many degrees off the
 * way to the eye. The post stands `aside` from his path, on the side that the boom crosses. Returns
 * the view's largest turn in 0.3 s, in degrees. */
static double swing_past_post(double width, double aside, double heading, double speed) {
    enum { SPAN = RATE * 3 / 10 };
    const real3 way = {sin(heading * TURN_RADIANS / 360), 0, cos(heading * TURN_RADIANS / 360)};
    const double x = 7 * way.x - aside * way.z, z = 7 * way.z + aside * way.x;
    static box3d post;
    post = (box3d){{x - width / 2, 0, z - width / 2}, {x + width / 2, 3, z + width / 2}};
    world = (boxes3d){.boxes = &post, .count = 1};
    const fxc_camera3d_config config = FXC_CAMERA3D_ADVENTURE(240, 240, RATE);
    start3d(&camera, &config);
    fxc_vec3 facings[SPAN];
    double swing = 0;
    for (uint32_t tick = 0; tick * speed < 11 * RATE; tick++) {
        const double gone = tick * speed / RATE;
        const fxc_subject3d hero = {.position = fixed3(way.x * gone, 0, way.z * gone)};
        world.sweeps = 0;
        const fxc_view3d view = fxc_camera3d_step(&camera, &hero, NULL, &walls);
        assert_true(boxes3d_clear_of(&world, &view) && world.sweeps <= 5);
        if (tick >= SPAN) {
            swing = fmax(swing, degrees_apart(view.basis.forward, facings[tick % SPAN]));
        }
        facings[tick % SPAN] = view.basis.forward;
    }
    return swing;
}

/* An eye that came in for the post would be overtaken, and turn by over 80 degrees. */
static void a_thin_post_passes_without_a_swing_at_any_pace_and_heading(void **state) {
    (void)state;
    static const double speeds[] = {1.5, 2.5, 4, 6};
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        for (uint32_t heading = 0; heading <= 90; heading += 15) {
            for (uint32_t tenths = 6; tenths <= 30; tenths++) {
                assert_within(swing_past_post(0.1, tenths / 10.0, heading, speeds[i]), 0, 40);
            }
        }
    }
}

/* A slow boom gets a longer wait, but only for what is too thin to hide the hero for long. */
static void a_slow_hero_is_hidden_for_no_longer_than_the_wait(void **state) {
    (void)state;
    fxc_camera3d_config config = plain_orbit();
    config.spring_arm.wait = fixed(0.4);
    for (uint32_t tenths = 1; tenths <= 12; tenths++) {
        static box3d post;
        post = (box3d){{1, 0, 1}, {1 + tenths / 10.0, 5, 1.1}};
        world = (boxes3d){.boxes = &post, .count = 1};
        const bool waited = run(&config, (real3){1.0 / RATE, 0, 0}, 3 * RATE).nearest > 3.9;
        assert_true(waited ? tenths <= 4 : tenths > 2);
    }
}

static void the_eye_follows_through_a_door_at_its_top_speed(void **state) {
    (void)state;
    static const box3d door[] = {{{-9, 0, -6.3}, {-0.6, 5, -6}},
                                 {{0.6, 0, -6.3}, {9, 5, -6}},
                                 {{-1, 2.1, -6.3}, {1, 5, -6}}};
    world = (boxes3d){.boxes = door, .count = COUNT_OF(door)};
    for (int32_t side = -1; side <= 1; side++) {
        fxc_camera3d_config config = FXC_CAMERA3D_ADVENTURE(320, 240, RATE);
        config.boom.yaw = side * FXC_DEGREES(30);
        const run_record seen = run(&config, (real3){0, 0, -0.13}, 200);
        assert_within(seen.longest_step, 0.1, 12.5 / RATE);
        assert_int_equal(seen.cuts, 0);
        assert_within(real(fxc_rig3d_arm_length(&camera.rig)), 3.9, 4.1);
    }
}

/* At 6 m/s a damper of 0.1 s loses a quarter of its speed in the first tick of 1/30 s. */
static void the_eye_slows_before_a_wall_that_it_is_backed_into(void **state) {
    (void)state;
    static const box3d wall = {{-9, 0, 7}, {9, 5, 8}};
    fxc_camera3d_config config = plain_orbit();
    config.spring_arm.hold = FXC_ONE;
    world = (boxes3d){.boxes = &wall, .count = 1};
    const real3 pace = {0, 0, 6.0 / RATE};
    assert_within(run(&config, pace, 26).sharpest_turn, 3, 6.01);
    config.spring_arm.max_speed = FXC_INT(12);
    world.origin.z = 3;
    const run_record seen = run(&config, pace, 41);
    assert_within(seen.sharpest_turn, 0.5, 1.6);
    assert_within(real(seen.view.eye.z), 9.7, 9.84);
    assert_int_equal(seen.cuts, 0);
}

/* Under a low roof there is nowhere to rise, so the hero backs right into the eye and out again. */
static void the_view_keeps_its_heading_as_the_eye_is_pushed_into_the_head(void **state) {
    (void)state;
    static const box3d attic[] = {{{-9, 0, 2}, {9, 5, 3}}, {{-9, 1.87, -9}, {9, 5, 9}}};
    fxc_camera3d_config config = FXC_CAMERA3D_ADVENTURE(320, 240, RATE);
    config.boom.yaw = FXC_DEGREES(20);
    world = (boxes3d){.boxes = attic, .count = COUNT_OF(attic)};
    start3d(&camera, &config);
    double nearest = INFINITY;
    for (int32_t tick = 0; tick < 3 * RATE; tick++) {
        const double z = fmin(1.73, 4 * (1.3 - fabs(1.3 - (double)tick / RATE)) - 2);
        const fxc_subject3d hero = {.position = fixed3(0, 0, z)};
        const fxc_view3d view = fxc_camera3d_step(&camera, &hero, NULL, &walls);
        nearest = fmin(nearest, distance3(view.eye, fixed3(0, 1.6, z)));
        assert_true(boxes3d_clear_of(&world, &view) && view.cut == (tick == 0));
        /* It may turn with him as he nears, but aiming at the head itself would spin it round. */
        assert_about(360 * real(view.angles.yaw + view.angles.pan), 20, 20);
    }
    assert_within(nearest, 0, 0.1);
}

/* Stands the hero at the origin while the boxes move by `pace` a tick. Returns the cuts. */
static uint32_t stand(real3 pace, uint32_t ticks, fxc_view3d *view) {
    uint32_t cuts = 0;
    for (uint32_t tick = 0; tick < ticks; tick++) {
        world.origin = real3_along(world.origin, pace, 1);
        *view = fxc_camera3d_step(&camera, &(fxc_subject3d){0}, NULL, &walls);
        assert_true(boxes3d_clear_of(&world, view));
        cuts += view->cut;
    }
    return cuts;
}

static void a_moving_wall_pushes_the_eye_and_one_that_shuts_it_out_is_a_cut(void **state) {
    (void)state;
    static const box3d wall = {{-9, 0, 5}, {9, 5, 6}};
    const fxc_camera3d_config config = FXC_CAMERA3D_ADVENTURE(320, 240, RATE);
    world = (boxes3d){.boxes = &wall, .count = 1};
    fxc_view3d view = run(&config, (real3){0, 0, 0}, 2).view;
    assert_int_equal(stand((real3){0, 0, -3.0 / RATE}, RATE, &view), 0);
    assert_within(real(view.eye.z), 1.75, 1.86);

    world.origin = (real3){0, 0, 0};
    view = run(&config, (real3){0, 0, 0}, 2).view;
    world.origin.z = -3;
    assert_int_equal(stand((real3){0, 0, 0}, 2 * RATE, &view), 1);
    assert_within(real(view.eye.z), 1.7, 1.86);
}

static void a_teleport_that_drags_the_eye_is_a_cut_but_a_fast_subject_is_not(void **state) {
    (void)state;
    const fxc_camera3d_config config = FXC_CAMERA3D_ADVENTURE(320, 240, RATE);
    world = (boxes3d){0};
    for (uint32_t half_metres = 1; half_metres <= 12; half_metres++) {
        const fxc_view3d before = run(&config, (real3){0, 0, 0}, 3).view;
        const fxc_subject3d hero = {.position = fixed3(half_metres / 2.0, 0, 0)};
        const fxc_view3d view = fxc_camera3d_step(&camera, &hero, NULL, &walls);
        assert_int_equal(view.cut, distance3(view.eye, before.eye) > 12.0 / RATE);
    }
    fxc_subject3d car = {0};
    start3d(&camera, &config);
    for (int32_t tick = 0; tick < 60; tick++) {
        car.position.z -= tick * FXC_ONE / 10;
        assert_int_equal(fxc_camera3d_step(&camera, &car, NULL, &walls).cut, tick == 0);
    }
}

static void a_pivot_with_no_room_is_followed_without_a_cut_in_every_tick(void **state) {
    (void)state;
    static const box3d roof = {{-99, 1.7, -99}, {99, 5, 99}};
    const fxc_camera3d_config config = FXC_CAMERA3D_ADVENTURE(320, 240, RATE);
    world = (boxes3d){.boxes = &roof, .count = 1};
    start3d(&camera, &config);
    for (int32_t tick = 0; tick < RATE; tick++) {
        const fxc_subject3d hero = {.position = {tick * FXC_ONE / 8, 0, 0}};
        const fxc_view3d view = fxc_camera3d_step(&camera, &hero, NULL, &walls);
        assert_int_equal(view.cut, tick == 0);
        assert_point(view.eye, tick / 8.0, 1.6, 0, 0.001);
    }
}

static void the_arm_is_held_before_it_grows_back_and_arrives_exactly(void **state) {
    (void)state;
    static const box3d wall = {{-9, 0, 2.25}, {9, 5, 3}};
    fxc_camera3d_config config = plain_orbit();
    config.spring_arm.hold = FXC_ONE / 2;
    world = (boxes3d){.boxes = &wall, .count = 1};
    const double held = run(&config, (real3){0, 0, 0}, 30).nearest;
    world.count = 0;
    for (uint32_t tick = 1; tick <= 200; tick++) {
        const fxc_view3d view = fxc_camera3d_step(&camera, &(fxc_subject3d){0}, NULL, &walls);
        const double left = pow(0.5, fmax((double)tick / RATE - 0.5, 0) / 0.2);
        assert_about(real(view.eye.z), 4 - (4 - held) * left, tick < 200 ? 0.01 : 0.000001);
    }
}

/* The lock has no turn and no pull here, so both booms are the same. */
static void a_locked_eye_comes_in_sooner_and_is_not_held(void **state) {
    (void)state;
    static const box3d wall = {{1, 0, 2}, {30, 5, 2.1}};
    fxc_camera3d_config config = plain_orbit();
    config.spring_arm.max_speed = FXC_INT(12);
    config.spring_arm.hold = FXC_ONE;
    config.lock_on.turn_rate = config.lock_on.pull_back = 0;
    double drawn_in[2], grown[2];
    for (size_t locked = 0; locked < 2; locked++) {
        fxc_subject3d hero = {.locked_on = locked != 0, .lock_point = fixed3(0, 1, -20)};
        world = (boxes3d){.boxes = &wall, .count = 1};
        start3d(&camera, &config);
        for (int32_t tick = 0; tick < 3 * RATE; tick++) {
            hero.position.x = tick * FXC_ONE / RATE;
            world.count = tick < 5 * RATE / 2;
            (void)fxc_camera3d_step(&camera, &hero, NULL, &walls);
            grown[locked] = real(fxc_rig3d_arm_length(&camera.rig));
            drawn_in[locked] = tick <= RATE * 9 / 10 ? grown[locked] : drawn_in[locked];
        }
    }
    assert_within(drawn_in[1], 1.5, drawn_in[0] - 0.2);
    assert_within(grown[0], 1.7, 1.8);
    assert_within(grown[1], 2.8, 4);
}

static void the_eye_rises_from_a_wall_unless_a_ceiling_is_in_the_way(void **state) {
    (void)state;
    static const box3d room[] = {{{-9, 0, 0.85}, {9, 5, 3}}, {{-9, 2.2, -9}, {9, 5, 9}}};
    fxc_camera3d_config config = plain_orbit();
    config.spring_arm.rise = FXC_ONE * 3 / 2;
    world = (boxes3d){.boxes = room, .count = 1};
    const fxc_view3d view = run(&config, (real3){0, 0, 0}, 30).view;
    const real3 pixel = pixel3d(&view, fixed3(0, 1.2, 0));
    assert_point(view.eye, 0, 1.2 + sqrt(1.5 * 1.5 - 0.6 * 0.6), 0.6, 0.01);
    assert_about(hypot(pixel.x - 160, pixel.y - 120), 0, 0.5);
    assert_point(fxc_view3d_pad(&view, 0, FXC_ONE), 0, 0, -1, 0);
    world.count = 2;
    assert_about(real(run(&config, (real3){0, 0, 0}, 30).view.eye.y), 1.95, 0.01);
}

static void in_the_open_it_changes_nothing_and_a_shift_keeps_its_state(void **state) {
    (void)state;
    static fxc_camera3d twin;
    static const box3d wall = {{-9, 0, 2}, {9, 5, 3}};
    const fxc_camera3d_config config = FXC_CAMERA3D_ADVENTURE(320, 240, RATE);
    const fxc_input3d flick = {FXC_DEGREES(40), FXC_DEGREES(1), 0};
    fxc_subject3d hero = {0};
    world = (boxes3d){.boxes = &wall};
    start3d(&camera, &config);
    twin = camera;
    for (uint32_t tick = 0; tick < 18; tick++) {
        hero.position.x += FXC_ONE / 2;
        const fxc_view3d view = fxc_camera3d_step(&camera, &hero, &flick, &walls);
        const fxc_view3d unswept = fxc_camera3d_step(&twin, &hero, &flick, NULL);
        assert_int_equal(fxc_view3d_hash(&view), fxc_view3d_hash(&unswept));
    }
    world.count = 1;
    const fxc_view3d held = run(&config, (real3){0, 0, 0}, 9).view;
    world.origin.x = 500;
    fxc_camera3d_shift(&camera, fixed3(500, 0, 0));
    hero.position = fixed3(500, 0, 0);
    const fxc_view3d view = fxc_camera3d_step(&camera, &hero, NULL, &walls);
    assert_false(view.cut);
    assert_point(view.eye, 500, real(held.eye.y), real(held.eye.z), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(waiting_lets_a_post_pass_but_not_a_wall),
        cmocka_unit_test(a_thin_post_passes_without_a_swing_at_any_pace_and_heading),
        cmocka_unit_test(a_slow_hero_is_hidden_for_no_longer_than_the_wait),
        cmocka_unit_test(the_eye_follows_through_a_door_at_its_top_speed),
        cmocka_unit_test(the_eye_slows_before_a_wall_that_it_is_backed_into),
        cmocka_unit_test(the_view_keeps_its_heading_as_the_eye_is_pushed_into_the_head),
        cmocka_unit_test(a_moving_wall_pushes_the_eye_and_one_that_shuts_it_out_is_a_cut),
        cmocka_unit_test(a_teleport_that_drags_the_eye_is_a_cut_but_a_fast_subject_is_not),
        cmocka_unit_test(a_pivot_with_no_room_is_followed_without_a_cut_in_every_tick),
        cmocka_unit_test(the_arm_is_held_before_it_grows_back_and_arrives_exactly),
        cmocka_unit_test(a_locked_eye_comes_in_sooner_and_is_not_held),
        cmocka_unit_test(the_eye_rises_from_a_wall_unless_a_ceiling_is_in_the_way),
        cmocka_unit_test(in_the_open_it_changes_nothing_and_a_shift_keeps_its_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
