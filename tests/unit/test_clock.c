#include "fixcam/clock.h"
#include "fixcam/math.h"
#include "support/unit.h"

static fxc_clock clock_at(uint16_t tick_rate) {
    const fxc_clock_config config = FXC_CLOCK_DEFAULTS(tick_rate);
    fxc_clock clock;
    assert_int_equal(fxc_clock_init(&clock, &config), FXC_OK);
    return clock;
}

static void uneven_frames_never_drift_at_any_rate(void **state) {
    (void)state;
    fxc_random random = {1};
    for (uint16_t rate = FXC_MIN_TICK_RATE; rate <= FXC_MAX_TICK_RATE; rate++) {
        fxc_clock clock = clock_at(rate);
        uint64_t microseconds = 0;
        uint64_t ticks = 0;
        for (uint32_t frame = 0; frame < 200; frame++) {
            const uint32_t elapsed = fxc_random_next(&random) % 100000;
            microseconds += elapsed;
            ticks += fxc_clock_advance(&clock, elapsed);
            assert_int_equal(ticks, microseconds * rate / 1000000);
            const uint64_t share = microseconds * rate % 1000000 * FXC_ONE / 1000000;
            assert_in_range(fxc_clock_share(&clock), share, share + 1);
        }
    }
}

static void a_day_has_exactly_a_day_of_ticks(void **state) {
    (void)state;
    fxc_clock clock = clock_at(59);
    uint32_t ticks = 0;
    for (uint32_t frame = 0; frame < 24 * 3600 * 10; frame++) {
        ticks += fxc_clock_advance(&clock, 100000);
    }
    assert_int_equal(ticks, 24 * 3600 * 59);
    assert_int_equal(fxc_clock_share(&clock), 0);
}

static void catch_up_after_a_stall_is_capped_and_not_owed(void **state) {
    (void)state;
    const uint32_t stalls[] = {2000000, 17895698, INT32_MAX, UINT32_MAX};
    for (size_t i = 0; i < sizeof stalls / sizeof *stalls; i++) {
        fxc_clock clock = clock_at(60);
        assert_int_equal(fxc_clock_advance(&clock, stalls[i]), 6);
        assert_int_equal(fxc_clock_advance(&clock, 16667), 1);
        clock = clock_at(240);
        assert_int_equal(fxc_clock_advance(&clock, stalls[i]), 24);
    }
    fxc_clock clock;
    assert_int_equal(fxc_clock_init(&clock, &(fxc_clock_config){15, 240}), FXC_OK);
    assert_int_equal(fxc_clock_advance(&clock, UINT32_MAX), 240);
}

static void a_retune_keeps_the_pending_share(void **state) {
    (void)state;
    fxc_clock clock = clock_at(50);
    assert_int_equal(fxc_clock_advance(&clock, 10000), 0);
    assert_int_equal(fxc_clock_configure(&clock, &(fxc_clock_config){100, 4}), FXC_OK);
    assert_int_equal(fxc_clock_share(&clock), FXC_ONE / 2);
    assert_int_equal(fxc_clock_advance(&clock, 5000), 1);
}

static void a_bad_config_is_named_and_changes_nothing(void **state) {
    (void)state;
    fxc_clock clock = clock_at(50);
    (void)fxc_clock_advance(&clock, 12345);
    const fxc_clock before = clock;
    assert_int_equal(fxc_clock_init(&clock, &(fxc_clock_config){14, 4}), FXC_ERROR_TICK_RATE);
    assert_int_equal(fxc_clock_init(&clock, &(fxc_clock_config){241, 4}), FXC_ERROR_TICK_RATE);
    assert_int_equal(fxc_clock_init(&clock, &(fxc_clock_config){60, 0}), FXC_ERROR_CLOCK);
    assert_int_equal(fxc_clock_init(&clock, &(fxc_clock_config){60, 241}), FXC_ERROR_CLOCK);
    assert_int_equal(fxc_clock_init(&clock, NULL), FXC_ERROR_NULL);
    assert_int_equal(fxc_clock_init(NULL, &(fxc_clock_config){60, 4}), FXC_ERROR_NULL);
    assert_memory_equal(&clock, &before, sizeof clock);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(uneven_frames_never_drift_at_any_rate),
        cmocka_unit_test(a_day_has_exactly_a_day_of_ticks),
        cmocka_unit_test(catch_up_after_a_stall_is_capped_and_not_owed),
        cmocka_unit_test(a_retune_keeps_the_pending_share),
        cmocka_unit_test(a_bad_config_is_named_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
