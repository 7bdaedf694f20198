/* G7: steady pixels. */
#include "support/play2d.h"

#define SETTLING_TICKS 700

static fxc_camera2d camera;

typedef struct walk {
    double start, speed;
    bool whole_pixels;
} walk;

/* How often the subject's pixel changes once the camera has had time to settle. */
static uint32_t flickers(const fxc_camera2d_config *config, walk along) {
    assert_ok(fxc_camera2d_init(&camera, config));
    fxc_subject2d subject = {.facing = {along.speed < 0 ? -FXC_ONE : FXC_ONE, 0}};
    const fix16_t step = fixed(along.speed);
    fix16_t exact = fixed(along.start);
    uint32_t count = 0;
    int32_t pixel = 0;
    for (uint32_t tick = 0; tick < SETTLING_TICKS + 300; tick++, exact += step) {
        subject.position.x = along.whole_pixels ? exact & -FXC_ONE : exact;
        const fxc_view2d view = fxc_camera2d_step(&camera, &subject);
        const int32_t now = subject_pixel2d(&view).x;
        count += tick > SETTLING_TICKS && now != pixel;
        pixel = now;
    }
    return count;
}

static walk random_walk(fxc_random *random, bool whole_pixels) {
    const double start = uniform(random, -5000, 5000);
    const double speed = uniform(random, 0.05, one_in(random, 2) ? 1 : 6);
    return (walk){start, one_in(random, 2) ? speed : -speed, whole_pixels};
}

/* A lead by facing is paced by distance, so in a slow walk it would still be growing. */
static uint8_t random_lead(fxc_random *random, walk along) {
    const uint8_t mode = (uint8_t)below(random, 3);
    return mode == FXC_LOOK_AHEAD_FACING && fabs(along.speed) < 1 ? FXC_LOOK_AHEAD_OFF : mode;
}

static fxc_camera2d_config random_smoothing(fxc_random *random) {
    fxc_camera2d_config config = plain2d();
    config.follow.mode = (uint8_t)below(random, 4);
    config.follow.half_life = fixed(uniform(random, 0.02, 0.4));
    config.follow.dead_zone_width = one_in(random, 2) ? fixed(uniform(random, 0, 20)) : 0;
    config.follow.hard_limit_width = one_in(random, 4) ? 61 + (int32_t)below(random, 40) : 0;
    config.framing.screen_x = one_in(random, 2) ? fixed(uniform(random, 0.2, 0.8)) : FXC_ONE / 2;
    return config;
}

static void the_hero_does_not_flicker_at_seven_tenths_of_a_pixel_a_tick(void **state) {
    (void)state;
    for (uint32_t mode = FXC_FOLLOW_LOCKED; mode <= FXC_FOLLOW_VERLET; mode++) {
        fxc_camera2d_config config = plain2d();
        config.follow.mode = (uint8_t)mode;
        assert_exactly(flickers(&config, (walk){0, 0.7, false}), 0);
        assert_exactly(flickers(&config, (walk){0, 0.7, true}), 0);
    }
}

static void g7_a_subject_at_constant_speed_settles_on_one_pixel(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < SEEDS(1000); seed++) {
        fxc_random random = seeded(seed);
        fxc_camera2d_config config = random_smoothing(&random);
        config.view.zoom = one_in(&random, 2) ? FXC_ONE : fixed(uniform(&random, 0.3, 3));
        config.follow.max_step = one_in(&random, 4) ? 20 : 0;
        const walk along = random_walk(&random, false);
        config.look_ahead.mode = random_lead(&random, along);
        assert_exactly(flickers(&config, along), 0);
    }
}

static void g7_a_subject_on_whole_pixels_settles_too(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < SEEDS(1000); seed++) {
        fxc_random random = seeded(seed);
        fxc_camera2d_config config = random_smoothing(&random);
        config.view.zoom = FXC_ONE * (one_in(&random, 4) ? 2 : 1);
        const walk along = random_walk(&random, true);
        config.look_ahead.mode = random_lead(&random, along);
        /* The widest jerk can come late and settle the pixel only then. A flicker would go back. */
        assert_within(flickers(&config, along), 0, 1);
    }
}

static void a_subject_that_rides_an_automatic_scroll_keeps_its_pixel(void **state) {
    (void)state;
    fxc_camera2d_config config = plain2d();
    config.follow.scroll_mode_x = FXC_SCROLL_AUTO;
    config.follow.auto_speed_x = fixed(42);
    assert_exactly(flickers(&config, (walk){0.4, 0.7, false}), 0);
}

static void an_automatic_scroll_steps_evenly_whatever_the_subject_does(void **state) {
    (void)state;
    fxc_random random = seeded(0);
    fxc_camera2d_config config = plain2d();
    config.follow.scroll_mode_x = FXC_SCROLL_AUTO;
    config.follow.auto_speed_x = fixed(60);
    (void)start2d(&camera, &config, 0, 0);
    for (int32_t tick = 1; tick < 200; tick++) {
        assert_exactly(step2d(&camera, uniform(&random, 0, 100), 0).scroll_x, tick - 120);
    }
}

static void g7_the_scroll_stays_near_the_centre_and_ends_on_the_exact_pixel(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < SEEDS(600); seed++) {
        fxc_random random = seeded(seed);
        fxc_camera2d_config config = plain2d();
        config.follow.mode = (uint8_t)below(&random, 4);
        config.follow.half_life = fixed(uniform(&random, 0.02, 0.3));
        assert_ok(fxc_camera2d_init(&camera, &config));
        wanderer2d hero = new_wanderer2d(&random);
        fxc_view2d view;
        for (uint32_t tick = 0; tick < 800; tick++) {
            if (tick < 200) {
                wander2d(&random, &hero);
            }
            view = fxc_camera2d_step(&camera, &hero.subject);
            assert_about(view.scroll_x + 120, real(view.center.x), hero.whole_pixels ? 1.8 : 1.54);
        }
        assert_exactly(subject_pixel2d(&view).x, 120);
        assert_exactly(subject_pixel2d(&view).y, 120);
    }
}

static void a_tap_back_within_the_lag_still_ends_on_the_exact_pixel(void **state) {
    (void)state;
    for (uint32_t wait = 1; wait < 40; wait++) {
        const fxc_camera2d_config config = plain2d();
        (void)start2d(&camera, &config, 0, 0);
        (void)run2d(&camera, 9, 0, wait);
        const fxc_view2d view = run2d(&camera, 8, 0, 200);
        assert_exactly(subject_pixel2d(&view).x, 120);
    }
}

static void g7_the_scroll_never_steps_away_from_a_still_goal(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < SEEDS(600); seed++) {
        fxc_random random = seeded(seed);
        fxc_camera2d_config config = random_smoothing(&random);
        config.view.zoom = one_in(&random, 2) ? FXC_ONE : fixed(uniform(&random, 0.3, 3));
        config.follow.max_step = one_in(&random, 3) ? 1 + (int32_t)below(&random, 8) : 0;
        const double reach = one_in(&random, 2) ? 3 : 300;
        (void)start2d(&camera, &config, 0, 0);
        const double feint = round(uniform(&random, -reach, reach));
        (void)run2d(&camera, feint, 0, 1 + below(&random, 12));
        const double goal = round(uniform(&random, -reach, reach)) + (seed % 2 != 0 ? 0.3 : 0);
        fxc_view2d view = step2d(&camera, goal, 0);
        const fxc_camera2d snapshot = camera;
        const int32_t rest = run2d(&camera, goal, 0, 1500).scroll_x;
        camera = snapshot;
        for (uint32_t tick = 0; tick < 500; tick++) {
            const fxc_view2d next = step2d(&camera, goal, 0);
            assert_within(next.scroll_x, fmin(view.scroll_x, rest), fmax(view.scroll_x, rest));
            view = next;
        }
    }
}

static void g7_still_sprites_never_move_against_the_tiles(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < SEEDS(100); seed++) {
        fxc_random random = seeded(seed);
        fxc_camera2d_config config = random_config2d(&random);
        config.view.roll = 0;
        const fxc_view2d first = start2d(&camera, &config, 0, 0);
        const fxc_vec2 sprite = fixed2(uniform(&random, -300, 300), 0);
        const int32_t on_map = fxc_view2d_to_screen(&first, sprite).x + first.scroll_x;
        wanderer2d hero = new_wanderer2d(&random);
        for (uint32_t tick = 0; tick < 300; tick++) {
            wander2d(&random, &hero);
            const fxc_view2d view = fxc_camera2d_step(&camera, &hero.subject);
            assert_exactly(fxc_view2d_to_screen(&view, sprite).x + view.scroll_x, on_map);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hero_does_not_flicker_at_seven_tenths_of_a_pixel_a_tick),
        cmocka_unit_test(g7_a_subject_at_constant_speed_settles_on_one_pixel),
        cmocka_unit_test(g7_a_subject_on_whole_pixels_settles_too),
        cmocka_unit_test(a_subject_that_rides_an_automatic_scroll_keeps_its_pixel),
        cmocka_unit_test(an_automatic_scroll_steps_evenly_whatever_the_subject_does),
        cmocka_unit_test(g7_the_scroll_stays_near_the_centre_and_ends_on_the_exact_pixel),
        cmocka_unit_test(a_tap_back_within_the_lag_still_ends_on_the_exact_pixel),
        cmocka_unit_test(g7_the_scroll_never_steps_away_from_a_still_goal),
        cmocka_unit_test(g7_still_sprites_never_move_against_the_tiles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
