/* The four follow modes: their curves, G5 and G6. */
#include "support/play2d.h"
#include "support/verlet_reference.h"

#define SPRING_RATE 1.67835

static fxc_camera2d camera;

static fxc_camera2d_config following(uint8_t mode, double half_life, uint32_t tick_rate) {
    fxc_camera2d_config config = plain2d();
    config.tick_rate = tick_rate;
    config.follow.mode = mode;
    config.follow.half_life = fixed(half_life);
    return config;
}

/* The last tick in which the camera moved, after a jump that it must end exactly on. */
static uint32_t ticks_to_rest(const fxc_camera2d_config *config, double jump, uint32_t ticks) {
    fxc_view2d view = start2d(&camera, config, 0, 0);
    const fxc_subject2d subject = {.position = fixed2(jump, 0)};
    uint32_t last_move = 0;
    for (uint32_t tick = 1; tick <= ticks; tick++) {
        const fxc_view2d next = fxc_camera2d_step(&camera, &subject);
        last_move =
            next.center.x != view.center.x || next.scroll_x != view.scroll_x ? tick : last_move;
        view = next;
    }
    assert_exactly(view.center.x, subject.position.x);
    assert_holds(last_move + 50 < ticks);
    return last_move;
}

static void the_first_step_lands_on_the_subject_in_every_mode(void **state) {
    (void)state;
    for (uint32_t mode = FXC_FOLLOW_LOCKED; mode <= FXC_FOLLOW_VERLET; mode++) {
        const fxc_camera2d_config config = following((uint8_t)mode, 0.5, 60);
        const fxc_view2d view = start2d(&camera, &config, 5000, 300);
        assert_true(view.cut);
        assert_exactly(real(view.center.x), 5000);
        assert_exactly(view.scroll_x, 4880);
        assert_exactly(view.scroll_y, 180);
        assert_false(step2d(&camera, 5000, 300).cut);
    }
}

static void locked_follow_and_a_half_life_of_zero_act_at_once(void **state) {
    (void)state;
    const fxc_camera2d_config configs[] = {following(FXC_FOLLOW_LOCKED, 3, 60),
                                           following(FXC_FOLLOW_DAMPED, 0, 240),
                                           following(FXC_FOLLOW_SPRING, 0, 15)};
    for (size_t i = 0; i < COUNT_OF(configs); i++) {
        (void)start2d(&camera, &configs[i], -30000, 0);
        assert_exactly(real(step2d(&camera, 30000.25, 0).center.x), 30000.25);
    }
}

static void smoothing_does_not_depend_on_the_tick_rate(void **state) {
    (void)state;
    for (uint32_t rate = 15; rate <= 240; rate *= 2) {
        const fxc_camera2d_config config = following(FXC_FOLLOW_DAMPED, 0.2, rate);
        (void)start2d(&camera, &config, 0, 0);
        assert_about(real(run2d(&camera, 100, 0, rate * 2 / 5).center.x), 75, 0.01);
    }
}

static void a_spring_covers_half_a_jump_in_one_half_life_and_starts_softly(void **state) {
    (void)state;
    const fxc_camera2d_config config = following(FXC_FOLLOW_SPRING, 0.5, 60);
    (void)start2d(&camera, &config, 0, 0);
    assert_within(real(step2d(&camera, 100, 0).center.x), 0.1, 0.2);
    assert_about(real(run2d(&camera, 100, 0, 29).center.x), 50, 0.02);
}

/* Within 0.1% of the jump at each rate, so any two rates are well within G6's 1% of each other. */
static void g6_damping_and_springs_follow_their_curves_at_any_rate(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < SEEDS(400); seed++) {
        fxc_random random = seeded(seed);
        const bool spring = seed % 2 != 0;
        const double half_life = seed < 4 ? 10 : pow(10, uniform(&random, -2.5, 1));
        const uint32_t rate = seed < 4 ? 240 : 15 + below(&random, 226);
        const double jump =
            (seed % 4 < 2 ? 1 : uniform(&random, 1, 30000)) * (one_in(&random, 2) ? -1 : 1);
        const fxc_camera2d_config config =
            following(spring ? FXC_FOLLOW_SPRING : FXC_FOLLOW_DAMPED, half_life, rate);
        (void)start2d(&camera, &config, 0, 0);
        const uint32_t stride = 1 + (uint32_t)(half_life * rate / 4);
        for (uint32_t tick = stride; tick <= 24 * stride; tick += stride) {
            const double lives = tick / (rate * real(config.follow.half_life));
            const double left =
                spring ? (1 + SPRING_RATE * lives) * exp(-SPRING_RATE * lives) : exp2(-lives);
            assert_about(real(run2d(&camera, jump, 0, stride).center.x) / jump, 1 - left, 0.001);
        }
    }
}

static void a_jump_arrives_exactly_and_in_equal_ticks_from_both_sides(void **state) {
    (void)state;
    for (uint32_t mode = FXC_FOLLOW_LOCKED; mode <= FXC_FOLLOW_VERLET; mode++) {
        const fxc_camera2d_config config = following((uint8_t)mode, 0.1, 60);
        assert_exactly(ticks_to_rest(&config, 100, 600), ticks_to_rest(&config, -100, 600));
    }
}

static void g5_any_smoothing_comes_to_rest_alike_from_both_sides(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < SEEDS(300); seed++) {
        fxc_random random = seeded(seed);
        const fxc_camera2d_config any = random_config2d(&random);
        fxc_camera2d_config config =
            following(any.follow.mode, real(any.follow.half_life), any.tick_rate);
        config.follow.verlet = any.follow.verlet;
        const double jump = floor(pow(10, uniform(&random, 0, 4)));
        const uint32_t ticks = config.follow.verlet.constant_pull != 0 ? 20000 : 3000;
        const uint32_t rightwards = ticks_to_rest(&config, jump, ticks);
        assert_exactly(ticks_to_rest(&config, -jump, ticks), rightwards);
    }
}

static void a_verlet_at_the_edge_of_stability_still_comes_to_rest(void **state) {
    (void)state;
    static const double keeps[] = {-0.999, -0.96, -0.5, 0, 0.5, 0.99};
    for (size_t i = 0; i < COUNT_OF(keeps); i++) {
        fxc_camera2d_config config = following(FXC_FOLLOW_VERLET, 0, 60);
        config.follow.verlet.keep = fixed(keeps[i]);
        config.follow.verlet.gain = FXC_ONE;
        config.follow.verlet.pull = fixed(0.99 * fmin(1, 2 * (1 + keeps[i]) / (2 + keeps[i])));
        (void)ticks_to_rest(&config, 100, 12000);
        config.follow.verlet.pull = FXC_ONE / 1024;
        (void)ticks_to_rest(&config, 100, 20000);
    }
}

static void verlet_matches_the_reference(void **state) {
    (void)state;
    const fxc_camera2d_config config = following(FXC_FOLLOW_VERLET, 0, 60);
    assert_ok(fxc_camera2d_init(&camera, &config));
    for (size_t tick = 0; tick < COUNT_OF(verlet_reference); tick++) {
        const double *const row = verlet_reference[tick];
        const fxc_view2d view = step2d(&camera, row[0], row[1]);
        assert_about(real(view.center.x), row[2], 0.05);
        assert_about(real(view.center.y), row[3], 0.05);
    }
}

static double furthest_after_jump(const fxc_camera2d_config *config, bool *reversed) {
    fxc_view2d view = start2d(&camera, config, 0, 0);
    double furthest = 0;
    for (uint32_t tick = 0; tick < 700; tick++) {
        const fxc_view2d next = step2d(&camera, 5000, 0);
        *reversed = *reversed || next.center.x < view.center.x || next.scroll_x < view.scroll_x;
        furthest = fmax(furthest, real(next.center.x));
        view = next;
    }
    return furthest;
}

static void verlet_reverses_only_when_set_to_swing(void **state) {
    (void)state;
    fxc_camera2d_config config = following(FXC_FOLLOW_VERLET, 0, 60);
    bool reversed = false;
    assert_exactly(furthest_after_jump(&config, &reversed), 5000);
    assert_false(reversed);
    config.follow.verlet.keep = fixed(0.9);
    assert_within(furthest_after_jump(&config, &reversed), 6000, 9000);
    assert_true(reversed);
}

static void a_force_pushes_a_verlet_camera_by_its_formula(void **state) {
    (void)state;
    const fxc_camera2d_config config = following(FXC_FOLLOW_VERLET, 0, 60);
    (void)start2d(&camera, &config, 0, 0);
    const fxc_subject2d pushed = {.force = fixed2(10, 0)};
    double position = 0;
    double velocity = 0;
    for (uint32_t tick = 0; tick < 100; tick++) {
        const double kick = 0.256 * (-position / 8 + 10);
        velocity = kick - 0.96 * velocity;
        position += kick + velocity;
        assert_about(real(fxc_camera2d_step(&camera, &pushed).center.x), position, 0.02);
    }
    assert_exactly(run2d(&camera, 0, 0, 600).center.x, 0);
}

static void a_constant_pull_is_as_fast_far_away_as_near(void **state) {
    (void)state;
    fxc_camera2d_config config = following(FXC_FOLLOW_VERLET, 0, 60);
    config.follow.verlet = (fxc_verlet_config){FXC_ONE / 8, FXC_ONE / 4, 0, 4 * FXC_ONE};
    (void)start2d(&camera, &config, 0, 0);
    const fxc_view2d view = run2d(&camera, 25, -3000, 10);
    assert_exactly(real(view.center.x), 20);
    assert_exactly(real(view.center.y), -20);
    assert_exactly(real(run2d(&camera, 25, -3000, 3).center.x), 25);
}

static void each_axis_can_have_its_own_mode_and_half_life(void **state) {
    (void)state;
    fxc_camera2d_config config = following(FXC_FOLLOW_DAMPED, 0.25, 60);
    config.follow.separate_y = true;
    config.follow.mode_y = FXC_FOLLOW_SPRING;
    config.follow.half_life_y = FXC_ONE / 2;
    (void)start2d(&camera, &config, 0, 0);
    const fxc_view2d view = run2d(&camera, 100, 100, 30);
    assert_about(real(view.center.x), 75, 0.02);
    assert_about(real(view.center.y), 50, 0.02);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_step_lands_on_the_subject_in_every_mode),
        cmocka_unit_test(locked_follow_and_a_half_life_of_zero_act_at_once),
        cmocka_unit_test(smoothing_does_not_depend_on_the_tick_rate),
        cmocka_unit_test(a_spring_covers_half_a_jump_in_one_half_life_and_starts_softly),
        cmocka_unit_test(g6_damping_and_springs_follow_their_curves_at_any_rate),
        cmocka_unit_test(a_jump_arrives_exactly_and_in_equal_ticks_from_both_sides),
        cmocka_unit_test(g5_any_smoothing_comes_to_rest_alike_from_both_sides),
        cmocka_unit_test(a_verlet_at_the_edge_of_stability_still_comes_to_rest),
        cmocka_unit_test(verlet_matches_the_reference),
        cmocka_unit_test(verlet_reverses_only_when_set_to_swing),
        cmocka_unit_test(a_force_pushes_a_verlet_camera_by_its_formula),
        cmocka_unit_test(a_constant_pull_is_as_fast_far_away_as_near),
        cmocka_unit_test(each_axis_can_have_its_own_mode_and_half_life),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
