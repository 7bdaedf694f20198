/* Lock-on: framing two points, the limited turn, and the choice of a target. */
#include "support/boxes3d.h"

static fxc_camera3d camera;

static fxc_subject3d locked_on(double x, double y, double z) {
    return (fxc_subject3d){.locked_on = true, .lock_point = fixed3(x, y, z)};
}

static fxc_view3d begin(uint32_t kind, uint32_t rate) {
    fxc_camera3d_config config = preset3d(kind);
    config.tick_rate = rate;
    start3d(&camera, &config);
    return run3d(&camera, &(fxc_subject3d){0}, 1);
}

static void assert_shown(const fxc_view3d *view, fxc_vec3 point) {
    const real3 pixel = pixel3d(view, point);
    assert_within(pixel.x, 5, 235);
    assert_within(pixel.y, 5, 235);
}

static void every_rig_shows_both_and_never_loses_the_subject_on_the_way(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < SEEDS(300); seed++) {
        fxc_random random = seeded(seed);
        const uint32_t kind = 1 + seed % (FXC_PRESET3D_COUNT - 1);
        const fxc_camera3d_config config = preset3d(kind);
        const double side = uniform(&random, 0, TURN_RADIANS);
        const double reach = uniform(&random, 1, config.mechanism == FXC_MECHANISM_BOOM ? 40 : 6);
        const fxc_subject3d hero =
            locked_on(reach * sin(side), uniform(&random, 0, 1 + reach / 3), reach * cos(side));
        fxc_view3d view = begin(kind, 60);
        for (uint32_t tick = 0; tick < 300; tick++) {
            view = run3d(&camera, &hero, 1);
            assert_shown(&view, fixed3(0, 1.3, 0));
        }
        assert_shown(&view, hero.lock_point);
    }
}

static void the_turn_is_limited_eases_in_and_ends_to_one_side_at_any_rate(void **state) {
    (void)state;
    for (uint32_t rate = 15; rate <= 240; rate *= 4) {
        const fxc_subject3d hero = locked_on(-2, 1.6, 10);
        const double heading = 180 - atan2(2, 10) * 360 / TURN_RADIANS;
        double yaw = real_degrees(begin(FXC_PRESET3D_ADVENTURE, rate).angles.yaw);
        for (uint32_t tick = 1; tick <= 5 * rate; tick++) {
            const double next = real_degrees(run3d(&camera, &hero, 1).angles.yaw);
            assert_within((next - yaw) * rate, 0, fmin(180, 180.0 * 8 * tick / rate) + 2);
            yaw = next;
        }
        assert_about(yaw, heading - 20, 0.02);
    }
}

static void the_players_own_look_is_not_slowed(void **state) {
    (void)state;
    const fxc_subject3d hero = locked_on(10, 1, 0);
    const fxc_input3d look = {FXC_DEGREES(10), 0, 0};
    (void)begin(FXC_PRESET3D_THIRD_PERSON, 60);
    const fix16_t start = run3d(&camera, &hero, 10).angles.yaw;
    for (int32_t tick = 1; tick <= 9; tick++) {
        const fxc_view3d view = fxc_camera3d_step(&camera, &hero, &look, NULL);
        assert_about(view.angles.yaw, start + tick * look.yaw, 1);
    }
}

static void first_person_aims_at_the_point_and_a_cut_lands_locked(void **state) {
    (void)state;
    const fxc_subject3d hero = locked_on(6, 5, 3);
    (void)begin(FXC_PRESET3D_FIRST_PERSON, 60);
    fxc_camera3d_cut(&camera);
    const fxc_view3d view = run3d(&camera, &hero, 1);
    const real3 pixel = pixel3d(&view, hero.lock_point);
    assert_point(view.eye, 0, 1.6, 0, 0.00002);
    assert_about(hypot(pixel.x - 120, pixel.y - 120), 0, 0.1);
}

static void letting_go_returns_the_eye_exactly(void **state) {
    (void)state;
    const fxc_view3d first = begin(FXC_PRESET3D_ISOMETRIC, 60);
    const fxc_subject3d hero = locked_on(6, 1, -6);
    const fxc_view3d locked = run3d(&camera, &hero, 100);
    assert_within(distance3(locked.eye, first.eye), 3, 8);
    assert_within(distance3(run3d(&camera, &(fxc_subject3d){0}, 1).eye, locked.eye), 0.01, 0.6);
    assert_same_point(run3d(&camera, &(fxc_subject3d){0}, 300).eye, first.eye, 0);
}

static void g17_running_round_the_point_or_through_it_never_turns_to_and_fro(void **state) {
    (void)state;
    for (uint32_t push = 0; push < 8; push++) {
        fxc_subject3d hero = locked_on(1, 1, -5);
        fxc_view3d last = begin(FXC_PRESET3D_ADVENTURE, 60);
        int32_t way = 0;
        uint32_t since = 1000;
        for (uint32_t tick = 0; tick < 600; tick++, since++) {
            const fix16_t angle = (fix16_t)push * FXC_ONE / 8;
            const fxc_vec3 move = fxc_camera3d_pad(&camera, fxc_sin(angle), fxc_cos(angle));
            hero.position.x += move.x / 15;
            hero.position.z += move.z / 15;
            const fxc_view3d view = run3d(&camera, &hero, 1);
            const int32_t turn = (int16_t)(view.angles.yaw - last.angles.yaw) / 4;
            if (turn * way < 0) {
                assert_within(since, 30, 2000);
                since = 0;
            }
            way = turn != 0 ? turn : way;
            last = view;
        }
    }
}

static void the_next_target_goes_by_the_order_on_screen(void **state) {
    (void)state;
    /* From the left: 3, then 1 and 4 in line, then 0. Target 2 is behind the eye. */
    const fxc_vec3 targets[] = {FXC_VEC3(9, 0, -9), FXC_VEC3(1, 0, -8), FXC_VEC3(0, 0, 5),
                                FXC_VEC3(-3, 5, -4), FXC_VEC3(2, 0, -16)};
    const size_t order[] = {3, 1, 4, 0};
    const fxc_view3d view = begin(FXC_PRESET3D_FIRST_PERSON, 60);
    for (size_t i = 0; i < 4; i++) {
        assert_int_equal(fxc_view3d_next_target(&view, targets, 5, order[i], 1),
                         order[i < 3 ? i + 1 : i]);
        assert_int_equal(fxc_view3d_next_target(&view, targets, 5, order[i], -1),
                         order[i > 0 ? i - 1 : i]);
    }
    assert_int_equal(fxc_view3d_next_target(&view, targets, 5, 5, 1), 1);
    assert_int_equal(fxc_view3d_next_target(&view, targets, 5, 0, 0), 1);
    assert_int_equal(fxc_view3d_next_target(&view, &targets[2], 1, 1, 0), 1);
    assert_int_equal(fxc_view3d_next_target(&view, NULL, 0, 0, 1), 0);
}

static void with_a_wall_at_its_back_a_soft_arm_still_shows_the_point(void **state) {
    (void)state;
    static const box3d wall = {{-9, 0, 0.6}, {9, 9, 1}};
    boxes3d world = {.boxes = &wall, .count = 1};
    const fxc_collider3d walls = {boxes3d_sweep, &world};
    const fxc_subject3d hero = locked_on(0, 1.2, -6);
    fxc_view3d view = begin(FXC_PRESET3D_ADVENTURE, 60);
    for (uint32_t tick = 0; tick < 120; tick++) {
        view = fxc_camera3d_step(&camera, tick < 30 ? &(fxc_subject3d){0} : &hero, NULL, &walls);
    }
    assert_shown(&view, hero.lock_point);
    assert_shown(&view, fixed3(0, 1.6, 0));
}

static bool is_on_screen(const fxc_view3d *view, fxc_vec3 point) {
    fxc_vec3 pixel;
    return fxc_view3d_project(view, point, &pixel) && fabs(real(pixel.x) - 120) < 120 &&
           fabs(real(pixel.y) - 120) < 120;
}

static bool shows_body(const fxc_view3d *view, fxc_vec3 feet) {
    bool shows = false;
    for (int32_t tenths = 3; tenths <= 17; tenths++) {
        shows = shows || is_on_screen(view, (fxc_vec3){feet.x, tenths * FXC_ONE / 10, feet.z});
    }
    return shows;
}

/* The hero circles a foe at 4 m/s, just inside a ring of pillars that the boom keeps meeting.
 * Returns the share of the ticks in which the foe is off screen. */
static double circle_among_pillars(uint32_t kind, uint32_t seed) {
    enum { RATE = 50, TICKS = 10 * RATE, PILLARS = 5 };
    fxc_random random = seeded(seed);
    const double radius = uniform(&random, 2, 5);
    box3d pillars[PILLARS];
    for (size_t i = 0; i < PILLARS; i++) {
        const double angle = ((double)i + uniform(&random, 0.2, 0.8)) * TURN_RADIANS / PILLARS;
        const double half = uniform(&random, 0.2, 0.6);
        const double out = radius + 1.5 * half + uniform(&random, 0.4, 1.5);
        const double x = out * sin(angle), z = out * cos(angle);
        pillars[i] = (box3d){{x - half, 0, z - half}, {x + half, 4, z + half}};
    }
    boxes3d world = {.boxes = pillars, .count = PILLARS};
    const fxc_collider3d walls = {boxes3d_sweep, &world};
    fxc_camera3d_config config = preset3d(kind);
    config.tick_rate = RATE;
    start3d(&camera, &config);
    fxc_subject3d hero = locked_on(0, 1.2, 0);
    uint32_t foe_lost = 0, hero_lost = 0;
    for (uint32_t tick = 0; tick < TICKS; tick++) {
        const double angle = tick * 4 / radius / RATE;
        hero.position = fixed3(radius * sin(angle), 0, radius * cos(angle));
        world.sweeps = 0;
        const fxc_view3d view = fxc_camera3d_step(&camera, &hero, NULL, &walls);
        assert_true(boxes3d_clear_of(&world, &view) && world.sweeps <= 5);
        const bool is_drawn = fxc_rig3d_arm_length(&camera.rig) > FXC_ONE / 2;
        hero_lost = is_drawn && !shows_body(&view, hero.position) ? hero_lost + 1 : 0;
        assert_within(hero_lost, 0, RATE / 4.0);
        foe_lost += !is_on_screen(&view, hero.lock_point);
    }
    return (double)foe_lost / TICKS;
}

static void among_pillars_a_soft_arm_keeps_the_point_and_the_subject_in_view(void **state) {
    (void)state;
    enum { FIGHTS = 40 };
    double lost = 0, by_spring_arm = 0;
    for (uint32_t seed = 0; seed < FIGHTS; seed++) {
        lost += circle_among_pillars(FXC_PRESET3D_ADVENTURE, seed) / FIGHTS;
        by_spring_arm += circle_among_pillars(FXC_PRESET3D_THIRD_PERSON, seed) / FIGHTS;
    }
    print_message(
        "    the point is off screen in %.1f%% of ticks, and %.1f%% with the spring arm\n",
        100 * lost, 100 * by_spring_arm);
    /* A view that held the subject alone would lose the point in 14%. */
    assert_within(lost, 0, 0.08);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_rig_shows_both_and_never_loses_the_subject_on_the_way),
        cmocka_unit_test(the_turn_is_limited_eases_in_and_ends_to_one_side_at_any_rate),
        cmocka_unit_test(the_players_own_look_is_not_slowed),
        cmocka_unit_test(first_person_aims_at_the_point_and_a_cut_lands_locked),
        cmocka_unit_test(letting_go_returns_the_eye_exactly),
        cmocka_unit_test(g17_running_round_the_point_or_through_it_never_turns_to_and_fro),
        cmocka_unit_test(the_next_target_goes_by_the_order_on_screen),
        cmocka_unit_test(with_a_wall_at_its_back_a_soft_arm_still_shows_the_point),
        cmocka_unit_test(among_pillars_a_soft_arm_keeps_the_point_and_the_subject_in_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
