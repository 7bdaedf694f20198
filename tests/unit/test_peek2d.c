/* The subject's peek: it moves the view in full, and leaves no trace in the follow. */
#include "support/play2d.h"

static fxc_camera2d camera;

static fxc_view2d peek_from(double x, double y, fxc_vec2 peek, uint32_t ticks) {
    const fxc_subject2d subject = {.position = fixed2(x, y), .peek = peek};
    for (; ticks > 1; ticks--) {
        (void)fxc_camera2d_step(&camera, &subject);
    }
    return fxc_camera2d_step(&camera, &subject);
}

static void it_goes_half_its_way_in_each_half_life_at_any_tick_rate(void **state) {
    (void)state;
    for (uint32_t rate = 20; rate <= 240; rate += 20) {
        fxc_camera2d_config config = plain2d();
        config.tick_rate = rate;
        config.follow.peek_half_life = fixed(0.25);
        start2d(&camera, &config, 0, 0);
        for (int32_t half_lives = 1; half_lives <= 3; half_lives++) {
            const double left = pow(0.5, half_lives);
            const fxc_view2d view = peek_from(0, 0, fixed2(-40, 64), rate / 4);
            assert_about(real(view.center.x), -40 * (1 - left), 0.1);
            assert_about(real(view.center.y), 64 * (1 - left), 0.1);
        }
    }
}

static void no_dead_zone_limit_or_lock_swallows_it_and_it_comes_back_exactly(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < SEEDS(100); seed++) {
        fxc_random dice = seeded(seed);
        fxc_camera2d_config config = plain2d();
        config.follow.mode = (uint8_t)below(&dice, FXC_FOLLOW_VERLET + 1);
        config.follow.scroll_mode_y = (uint8_t)below(&dice, FXC_SCROLL_AUTO);
        config.follow.dead_zone_width = config.follow.dead_zone_height = FXC_INT(40);
        config.follow.hard_limit_width = config.follow.hard_limit_height = 90;
        config.view.zoom = (1 + (int32_t)below(&dice, 2)) * FXC_ONE;
        const double x = uniform(&dice, -50, 50), y = uniform(&dice, -50, 50);
        start2d(&camera, &config, 0, 0);
        const fxc_view2d rest = run2d(&camera, x, y, 600);
        const int32_t across = (int32_t)below(&dice, 101) - 50,
                      down = 50 - (int32_t)below(&dice, 101);

        const fxc_view2d out = peek_from(x, y, fixed2(across, down), 200);
        assert_exactly(out.center.x, rest.center.x + across * FXC_ONE);
        assert_exactly(out.center.y, rest.center.y + down * FXC_ONE);
        /* A Verlet body comes to rest inside the dead zone, where the scroll is rounded afresh. */
        const double rounding = config.follow.mode == FXC_FOLLOW_VERLET;
        assert_about(out.scroll_x - rest.scroll_x, across * real(rest.zoom), rounding);
        assert_about(out.scroll_y - rest.scroll_y, down * real(rest.zoom), rounding);
        const fxc_view2d back = run2d(&camera, x, y, 200);
        assert_holds(back.center.x == rest.center.x && back.center.y == rest.center.y);
        assert_about(back.scroll_x, rest.scroll_x, rounding);
        assert_about(back.scroll_y, rest.scroll_y, rounding);
    }
}

/* An `offset` is used up by the way that the bounds already hold the view from its subject. */
static void from_a_bound_it_moves_in_full_and_towards_one_as_far_as_there_is_room(void **state) {
    (void)state;
    fxc_camera2d_config config = plain2d();
    bound2d(&config, 0, 0, 1000, 600);
    assert_exactly(start2d(&camera, &config, 140, 590).scroll_y, 360);
    const fxc_view2d view = peek_from(140, 590, fixed2(-48, -48), 200);
    assert_exactly(view.scroll_y, 360 - 48);
    assert_exactly(view.scroll_x, 0);
    assert_about(real(run2d(&camera, 140, 590, 6).center.x), 130, 0.1); /* it was not wound up */
}

static void the_follow_goes_on_as_if_there_were_none(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < SEEDS(100); seed++) {
        static fxc_rig2d plain, peeking;
        fxc_random dice = seeded(seed);
        fxc_camera2d_config config = random_config2d(&dice);
        config.follow.peek_half_life = 0;
        assert_ok(fxc_rig2d_init(&plain, &config));
        peeking = plain;
        wanderer2d hero = new_wanderer2d(&dice);
        for (uint32_t tick = 0; tick < 300; tick++) {
            wander2d(&dice, &hero);
            fxc_subject2d subject = hero.subject;
            subject.peek = tick / 20 % 2 == 0 ? fixed2(30, -70) : fixed2(0, 0);
            const fxc_vec2 center = fxc_rig2d_step(&plain, &hero.subject).center;
            const fxc_vec2 peeked = fxc_rig2d_step(&peeking, &subject).center;
            assert_within(peeked.x - center.x, config.bounds.enabled ? 0 : subject.peek.x,
                          subject.peek.x);
            assert_within(peeked.y - center.y, subject.peek.y,
                          config.bounds.enabled ? 0 : subject.peek.y);
        }
    }
}

static void a_cut_shows_it_at_once_and_a_null_subject_holds_it(void **state) {
    (void)state;
    const fxc_camera2d_config config = plain2d();
    start2d(&camera, &config, 0, 0);
    const fix16_t part = peek_from(0, 0, fixed2(0, 64), 6).center.y;
    for (uint32_t tick = 0; tick < 30; tick++) {
        assert_exactly(fxc_camera2d_step(&camera, NULL).center.y, part);
    }
    fxc_camera2d_cut(&camera);
    assert_exactly(real(peek_from(500, 0, fixed2(0, -20), 1).center.y), -20);
}

static void the_scroll_cap_holds_it_too(void **state) {
    (void)state;
    fxc_camera2d_config config = plain2d();
    config.follow.max_step = 3;
    config.follow.peek_half_life = 0;
    const int32_t rest = start2d(&camera, &config, 0, 0).scroll_y;
    for (int32_t tick = 1; tick < 30; tick++) {
        assert_exactly(peek_from(0, 0, fixed2(0, 60), 1).scroll_y - rest, fmin(3 * tick, 60));
    }
}

/* With a half-life of 6 ticks, a view at 3 px a tick loses at most 11% of that in each. */
static void a_view_that_peeks_towards_a_bound_slows_for_it(void **state) {
    (void)state;
    for (int32_t way = -1; way <= 1; way += 2) {
        fxc_camera2d_config config = plain2d();
        bound2d(&config, -600, -600, 600, 600);
        double last = real(start2d(&camera, &config, 0, 0).center.x), speed = 0;
        for (uint32_t tick = 1; tick < 400; tick++) {
            const fxc_view2d view =
                peek_from(way * fmin(3.0 * tick, 590), 0, fixed2(way * 60, 0), 1);
            const double step = (real(view.center.x) - last) * way;
            assert_within(step, tick > 100 ? speed - 0.35 : 0, 10);
            speed = step;
            last = real(view.center.x);
        }
        assert_exactly(last, way * 480);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_goes_half_its_way_in_each_half_life_at_any_tick_rate),
        cmocka_unit_test(no_dead_zone_limit_or_lock_swallows_it_and_it_comes_back_exactly),
        cmocka_unit_test(from_a_bound_it_moves_in_full_and_towards_one_as_far_as_there_is_room),
        cmocka_unit_test(the_follow_goes_on_as_if_there_were_none),
        cmocka_unit_test(a_cut_shows_it_at_once_and_a_null_subject_holds_it),
        cmocka_unit_test(the_scroll_cap_holds_it_too),
        cmocka_unit_test(a_view_that_peeks_towards_a_bound_slows_for_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
