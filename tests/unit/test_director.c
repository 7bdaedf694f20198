/* Choosing cameras, and the timing of blends. */
#include <string.h>

#include "fixcam/director.h"
#include "support/path_model.h"
#include "support/unit.h"

enum { PLAY, BOSS, DEATH, MAP, COUNT = 12 };

static fxc_director director_with(uint16_t rate, const fxc_blend_rule *rules, uint16_t rule_count) {
    fxc_director_config config = FXC_DIRECTOR_DEFAULTS(COUNT, rate);
    config.blend = (fxc_blend){FXC_ONE, FXC_EASE_LINEAR};
    config.rules = rules;
    config.rule_count = rule_count;
    fxc_director director;
    assert_int_equal(fxc_director_init(&director, &config), FXC_OK);
    return director;
}

static fxc_mix run(fxc_director *director, uint32_t ticks) {
    for (uint32_t i = 1; i < ticks; i++) {
        (void)fxc_director_step(director);
    }
    return fxc_director_step(director);
}

static fxc_mix choose(fxc_director *director, uint8_t camera, uint32_t ticks) {
    assert_int_equal(fxc_director_choose(director, camera, NULL), FXC_OK);
    return run(director, ticks);
}

static uint8_t bid(fxc_director *director, uint8_t camera, uint8_t priority) {
    assert_int_equal(fxc_director_set_priority(director, camera, priority, NULL), FXC_OK);
    return run(director, 100).camera;
}

static uint8_t go_back(fxc_director *director) {
    assert_int_equal(fxc_director_go_back(director, NULL), FXC_OK);
    return run(director, 100).camera;
}

static uint32_t ticks_to_reach(fxc_director *director, uint8_t camera) {
    uint32_t ticks = 1;
    for (fxc_mix mix = choose(director, camera, 1); mix.layer_count > 1; mix = run(director, 1)) {
        ticks++;
    }
    return ticks;
}

static double weight(fxc_mix mix, uint8_t camera) {
    return real(fxc_mix_weight(&mix, camera));
}

static void no_camera_is_a_valid_state_that_is_left_by_a_cut(void **state) {
    (void)state;
    fxc_director director = director_with(60, NULL, 0);
    fxc_mix mix = run(&director, 1);
    assert_true(mix.camera == FXC_NO_CAMERA && mix.layer_count == 0 && !mix.switched);
    mix = choose(&director, BOSS, 1);
    assert_true(mix.cut && mix.layer_count == 1 && mix.went_off == FXC_NO_CAMERA);
    mix = choose(&director, FXC_NO_CAMERA, 1);
    assert_true(mix.switched && mix.went_off == BOSS && mix.live == 0 && !mix.cut);
    assert_false(fxc_mix_live(&mix, FXC_NO_CAMERA) || fxc_mix_woke(&mix, FXC_NO_CAMERA));
    assert_int_equal(go_back(&director), BOSS);
}

static void a_switch_reports_who_went_off_who_came_on_and_why(void **state) {
    (void)state;
    fxc_director director = director_with(60, NULL, 0);
    assert_string_equal(choose(&director, PLAY, 1).reason, "");
    assert_int_equal(fxc_director_choose(&director, DEATH, "fell"), FXC_OK);
    assert_int_equal(fxc_director_set_priority(&director, MAP, 1, "outranked"), FXC_OK);
    fxc_mix mix = run(&director, 1);
    assert_true(mix.switched && mix.camera == DEATH && mix.went_off == PLAY && !mix.cut);
    assert_string_equal(mix.reason, "fell");
    assert_int_equal(mix.live, 1 << PLAY | 1 << DEATH);
    assert_int_equal(mix.woke, 1 << DEATH);
    mix = choose(&director, PLAY, 1);
    assert_true(mix.switched && mix.woke == 0);
    mix = run(&director, 60);
    assert_true(!mix.switched && mix.live == 1 << PLAY);
    assert_int_equal(choose(&director, DEATH, 1).woke, 1 << DEATH);
}

static void the_highest_priority_is_on_and_the_latest_wins_a_tie(void **state) {
    (void)state;
    fxc_director director = director_with(60, NULL, 0);
    assert_int_equal(bid(&director, PLAY, 5), PLAY);
    assert_int_equal(bid(&director, MAP, 1), PLAY);
    assert_int_equal(bid(&director, BOSS, 5), BOSS);
    assert_int_equal(bid(&director, PLAY, 5), BOSS);
    assert_int_equal(bid(&director, MAP, 255), MAP);
    assert_int_equal(go_back(&director), BOSS);
    assert_int_equal(bid(&director, BOSS, 4), PLAY);
    assert_int_equal(bid(&director, PLAY, 0), BOSS);
    assert_int_equal(bid(&director, BOSS, 0), FXC_NO_CAMERA);
}

static void a_direct_choice_outranks_priorities_until_it_is_undone(void **state) {
    (void)state;
    fxc_director director = director_with(60, NULL, 0);
    (void)bid(&director, PLAY, 1);
    (void)choose(&director, DEATH, 1);
    assert_int_equal(bid(&director, BOSS, 9), DEATH);
    assert_int_equal(go_back(&director), BOSS);
    (void)choose(&director, DEATH, 1);
    (void)choose(&director, MAP, 1);
    fxc_director_release(&director, "over");
    const fxc_mix mix = run(&director, 1);
    assert_int_equal(mix.camera, BOSS);
    assert_string_equal(mix.reason, "over");
}

static void going_back_retraces_the_latest_choices_and_never_leaves_nothing(void **state) {
    (void)state;
    fxc_director director = director_with(60, NULL, 0);
    for (uint8_t i = 0; i < 11; i++) {
        (void)choose(&director, i % 3, 1);
        (void)choose(&director, i % 3, 1);
    }
    for (uint8_t i = 9; i > 10 - FXC_DIRECTOR_HISTORY; i--) {
        assert_int_equal(go_back(&director), i % 3);
    }
    assert_int_equal(fxc_director_go_back(&director, NULL), FXC_ERROR_NO_CAMERA_BEFORE);
    assert_int_equal(run(&director, 1).camera, 0);
}

static void a_choice_undone_within_a_tick_is_no_switch(void **state) {
    (void)state;
    fxc_director director = director_with(60, NULL, 0);
    (void)choose(&director, PLAY, 1);
    assert_int_equal(fxc_director_choose(&director, MAP, NULL), FXC_OK);
    assert_int_equal(fxc_director_go_back(&director, NULL), FXC_OK);
    const fxc_mix mix = run(&director, 1);
    assert_true(!mix.switched && mix.live == 1 << PLAY);
}

static void the_first_matching_rule_sets_a_pairs_blend(void **state) {
    (void)state;
    static const fxc_blend_rule rules[] = {{BOSS, DEATH, {FXC_ONE / 2, FXC_EASE_IN}},
                                           {FXC_ANY_CAMERA, DEATH, {0, FXC_EASE_LINEAR}},
                                           {DEATH, FXC_ANY_CAMERA, {6554, FXC_EASE_OUT}}};
    fxc_director director = director_with(60, rules, 3);
    (void)choose(&director, PLAY, 1);
    assert_true(choose(&director, DEATH, 1).cut);
    assert_int_equal(ticks_to_reach(&director, MAP), 6);
    assert_int_equal(ticks_to_reach(&director, BOSS), 60);
    assert_about(weight(choose(&director, DEATH, 15), DEATH), 0.25, 0.0001);
}

static void a_cut_ends_a_blend_or_replaces_one(void **state) {
    (void)state;
    fxc_director director = director_with(60, NULL, 0);
    (void)choose(&director, PLAY, 1);
    (void)choose(&director, BOSS, 10);
    fxc_director_cut(&director);
    fxc_mix mix = run(&director, 1);
    assert_true(mix.cut && mix.live == 1 << BOSS);
    fxc_director_cut(&director);
    mix = choose(&director, MAP, 1);
    assert_true(mix.cut && mix.live == 1 << MAP);
    assert_false(choose(&director, PLAY, 1).cut);
}

static void a_reversed_blend_takes_the_share_of_time_that_was_covered(void **state) {
    (void)state;
    static const fxc_blend_rule slow_out[] = {{BOSS, PLAY, {4 * FXC_ONE, FXC_EASE_LINEAR}}};
    fxc_director director = director_with(60, slow_out, 1);
    (void)choose(&director, PLAY, 1);
    (void)choose(&director, BOSS, 30);
    fxc_director again = director;
    assert_int_equal(ticks_to_reach(&director, PLAY), 120);
    /* A fifth of the way back from half way is 0.4, so turning again leaves 0.6 of a second. */
    assert_about(weight(choose(&again, PLAY, 1), BOSS), 0.5 - 1.0 / 240, 0.0001);
    assert_about(weight(run(&again, 23), BOSS), 0.4, 0.0001);
    assert_int_equal(ticks_to_reach(&again, BOSS), 36);
}

static void a_reversal_that_coasts_takes_long_enough_to_show_a_curve(void **state) {
    (void)state;
    static const fxc_blend_rule eased[] = {
        {FXC_ANY_CAMERA, FXC_ANY_CAMERA, {FXC_ONE, FXC_EASE_IN_OUT}}};
    for (uint16_t rate = 20; rate <= 60; rate += 40) {
        fxc_director director = director_with(rate, eased, 1);
        (void)choose(&director, PLAY, 1);
        (void)choose(&director, BOSS, 2);
        assert_int_equal(ticks_to_reach(&director, PLAY), rate == 20 ? 12 : 18);
    }
}

static void an_interrupted_blend_fades_both_cameras_from_where_they_were(void **state) {
    (void)state;
    fxc_director director = director_with(60, NULL, 0);
    (void)choose(&director, PLAY, 1);
    (void)choose(&director, BOSS, 15);
    const fxc_mix mix = choose(&director, MAP, 30);
    assert_int_equal(mix.live, 1 << PLAY | 1 << BOSS | 1 << MAP);
    assert_about(weight(mix, PLAY), 0.375, 0.0001);
    assert_about(weight(mix, BOSS), 0.125, 0.0001);
    assert_about(weight(mix, MAP), 0.5, 0.0001);
    /* With three on screen, turning back is not a reversal. */
    assert_int_equal(ticks_to_reach(&director, BOSS), 60);
}

static void a_blend_plays_the_same_at_every_rate(void **state) {
    (void)state;
    static const fxc_blend_rule brief[] = {{PLAY, BOSS, {FXC_ONE * 23 / 100, FXC_EASE_IN_OUT}}};
    for (uint16_t rate = FXC_MIN_TICK_RATE; rate <= FXC_MAX_TICK_RATE; rate++) {
        fxc_director director = director_with(rate, brief, 1);
        (void)choose(&director, PLAY, 1);
        for (uint32_t tick = 1; tick < rate / 3U; tick++) {
            const double p = tick < 0.23 * rate ? tick / (0.23 * rate) : 1;
            assert_about(weight(choose(&director, BOSS, 1), BOSS), p * p * (3 - 2 * p), 0.0002);
        }
    }
}

static void a_retune_leaves_a_blend_under_way_alone(void **state) {
    (void)state;
    fxc_director director = director_with(60, NULL, 0);
    const fxc_director_config config = FXC_DIRECTOR_DEFAULTS(FXC_MAX_CAMERAS, 60);
    (void)choose(&director, PLAY, 1);
    (void)choose(&director, BOSS, 15);
    assert_int_equal(fxc_director_configure(&director, &config), FXC_OK);
    assert_int_equal(ticks_to_reach(&director, BOSS), 45);
    assert_int_equal(ticks_to_reach(&director, FXC_MAX_CAMERAS - 1), 30);
}

static void bad_input_is_named_and_changes_nothing(void **state) {
    (void)state;
    static const fxc_blend_rule rules[] = {
        {COUNT, PLAY, {0, 0}}, {PLAY, COUNT, {0, 0}}, {PLAY, BOSS, {-1, 0}}};
    const struct {
        fxc_director_config config;
        fxc_status status;
    } cases[] = {{{14, COUNT, {0, 0}, NULL, 0}, FXC_ERROR_TICK_RATE},
                 {{60, 0, {0, 0}, NULL, 0}, FXC_ERROR_CAMERA_ID},
                 {{60, 33, {0, 0}, NULL, 0}, FXC_ERROR_CAMERA_ID},
                 {{60, COUNT, {FXC_MAX_BLEND_TIME + 1, 0}, NULL, 0}, FXC_ERROR_DURATION},
                 {{60, COUNT, {0, FXC_EASE_COUNT}, NULL, 0}, FXC_ERROR_EASE},
                 {{60, COUNT, {0, 0}, NULL, 1}, FXC_ERROR_NULL},
                 {{60, COUNT, {0, 0}, &rules[0], 1}, FXC_ERROR_CAMERA_ID},
                 {{60, COUNT, {0, 0}, &rules[1], 1}, FXC_ERROR_CAMERA_ID},
                 {{60, COUNT, {0, 0}, &rules[2], 1}, FXC_ERROR_DURATION}};
    const fxc_director_config fewer = FXC_DIRECTOR_DEFAULTS(2, 60);
    fxc_director director = director_with(60, NULL, 0);
    (void)choose(&director, MAP, 1);
    uint8_t before[sizeof director];
    memcpy(before, &director, sizeof director);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_int_equal(fxc_director_init(&director, &cases[i].config), cases[i].status);
        assert_int_equal(fxc_director_configure(&director, &cases[i].config), cases[i].status);
    }
    assert_int_equal(fxc_director_init(&director, NULL), FXC_ERROR_NULL);
    assert_int_equal(fxc_director_configure(&director, &fewer), FXC_ERROR_CAMERA_ID);
    assert_int_equal(fxc_director_choose(&director, COUNT, NULL), FXC_ERROR_CAMERA_ID);
    assert_int_equal(fxc_director_set_priority(&director, COUNT, 1, NULL), FXC_ERROR_CAMERA_ID);
    assert_memory_equal(&director, before, sizeof director);
}

static void an_interrupted_blend_carries_on_at_its_speed(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < SEEDS(200); seed++) {
        fxc_random random = seeded(seed);
        fxc_director_config config = FXC_DIRECTOR_DEFAULTS(6, 60);
        config.blend = (fxc_blend){2 * FXC_ONE, one_in(&random, 2) ? FXC_EASE_IN : FXC_EASE_IN_OUT};
        fxc_director director;
        assert_ok(fxc_director_init(&director, &config));
        (void)choose(&director, 0, 1);
        fxc_mix mix = choose(&director, 1, 30 + below(&random, 50));
        /* On to a third and a fourth camera, or back to one that is still on screen. */
        for (uint32_t round = 0; round < 2; round++) {
            const fxc_mix last = mix;
            mix = run(&director, 1);
            const uint8_t camera = (uint8_t)((mix.camera + 1 + below(&random, 3)) % 4);
            const fxc_mix next = choose(&director, camera, 1);
            for (uint8_t id = 0; id < 4; id++) {
                const double rate = weight(mix, id) - weight(last, id);
                assert_about(weight(next, id) - weight(mix, id), rate, 0.2 * fabs(rate) + 0.004);
            }
            mix = run(&director, 20);
        }
        const uint8_t chosen = mix.camera;
        assert_exactly(weight(run(&director, 120), chosen), 1);
    }
}

static void a_camera_that_has_all_but_faded_does_not_stop_the_others_dead(void **state) {
    (void)state;
    fxc_director_config config = FXC_DIRECTOR_DEFAULTS(4, 60);
    config.blend = (fxc_blend){FXC_ONE, FXC_EASE_IN_OUT};
    fxc_director director;
    assert_ok(fxc_director_init(&director, &config));
    (void)choose(&director, 0, 1);
    (void)choose(&director, 1, 56);
    const fxc_mix last = choose(&director, 2, 10);
    const fxc_mix mix = run(&director, 1);
    const double rate = weight(mix, 2) - weight(last, 2);
    assert_within(weight(mix, 0), 0, rate / 10);
    const fxc_mix next = choose(&director, 3, 3);
    assert_about(weight(next, 2) - weight(mix, 2), 3 * rate, rate / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_camera_is_a_valid_state_that_is_left_by_a_cut),
        cmocka_unit_test(a_switch_reports_who_went_off_who_came_on_and_why),
        cmocka_unit_test(the_highest_priority_is_on_and_the_latest_wins_a_tie),
        cmocka_unit_test(a_direct_choice_outranks_priorities_until_it_is_undone),
        cmocka_unit_test(going_back_retraces_the_latest_choices_and_never_leaves_nothing),
        cmocka_unit_test(a_choice_undone_within_a_tick_is_no_switch),
        cmocka_unit_test(the_first_matching_rule_sets_a_pairs_blend),
        cmocka_unit_test(a_cut_ends_a_blend_or_replaces_one),
        cmocka_unit_test(a_reversed_blend_takes_the_share_of_time_that_was_covered),
        cmocka_unit_test(a_reversal_that_coasts_takes_long_enough_to_show_a_curve),
        cmocka_unit_test(an_interrupted_blend_fades_both_cameras_from_where_they_were),
        cmocka_unit_test(a_blend_plays_the_same_at_every_rate),
        cmocka_unit_test(a_retune_leaves_a_blend_under_way_alone),
        cmocka_unit_test(bad_input_is_named_and_changes_nothing),
        cmocka_unit_test(an_interrupted_blend_carries_on_at_its_speed),
        cmocka_unit_test(a_camera_that_has_all_but_faded_does_not_stop_the_others_dead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
