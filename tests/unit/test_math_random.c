/* The seeded generator and the hash behind it. Each bound is about five standard deviations. */
#include "test_math.h"

#include "math/kernels.h"

enum { BINS = 64, DRAWS = BINS * 256 };

/* With 63 degrees of freedom, chi-squared has a mean of 63 and a deviation of 11.2. */
static void check_even(const int32_t counts[BINS]) {
    double chi_squared = 0;
    for (int32_t bin = 0; bin < BINS; bin++) {
        chi_squared += (counts[bin] - 256.0) * (counts[bin] - 256.0) / 256;
    }
    check_near("chi_squared", 0, 0, chi_squared, 70, 50);
}

static void every_kind_of_seed_gives_even_and_unrelated_draws(void **state) {
    (void)state;
    const uint32_t seeds[] = {0, 1, 2, 12345, 0x80000000U, UINT32_MAX, 0U - FXC_GOLDEN_STEP};
    for (size_t i = 0; i < sizeof seeds / sizeof seeds[0]; i++) {
        fxc_random random = {seeds[i]};
        int32_t high_bits[BINS] = {0};
        int32_t low_bits[BINS] = {0};
        int32_t pairs[BINS] = {0};
        for (int32_t draw = 0; draw < DRAWS; draw++) {
            const uint32_t first = fxc_random_next(&random);
            const uint32_t second = fxc_random_next(&random);
            high_bits[first >> 26]++;
            low_bits[first % BINS]++;
            pairs[(first >> 29) * 8 + (second >> 29)]++;
        }
        check_even(high_bits);
        check_even(low_bits);
        check_even(pairs);
    }
}

static void neighbouring_seeds_start_far_apart(void **state) {
    (void)state;
    int32_t counts[BINS] = {0};
    for (uint32_t seed = 0; seed < DRAWS; seed++) {
        fxc_random random = {seed};
        counts[fxc_random_next(&random) >> 26]++;
    }
    check_even(counts);
    assert_int_not_equal(fxc_hash32(0), 0);
}

static void each_bit_of_a_counter_flips_each_bit_of_its_hash(void **state) {
    (void)state;
    for (int32_t in = 0; in < 32; in++) {
        int32_t flips[32] = {0};
        for (uint32_t i = 0; i < 1024; i++) {
            const uint32_t counter = i * 2654435U;
            const uint32_t change = fxc_hash32(counter) ^ fxc_hash32(counter ^ (UINT32_C(1) << in));
            for (int32_t out = 0; out < 32; out++) {
                flips[out] += (int32_t)((change >> out) & 1);
            }
        }
        for (int32_t out = 0; out < 32; out++) {
            check_near("flips", in, out, flips[out], 512, 80);
        }
    }
}

static void a_spread_fills_its_range_evenly(void **state) {
    (void)state;
    const fix16_t limits[] = {BINS / 2, 5 * FXC_ONE, INT32_MAX};
    fxc_random random = {0};
    for (size_t i = 0; i < sizeof limits / sizeof limits[0]; i++) {
        const int64_t limit = limits[i];
        int32_t counts[BINS] = {0};
        for (int32_t draw = 0; draw < DRAWS; draw++) {
            const fix16_t value = fxc_random_spread(&random, limits[i]);
            assert_true(value >= -limit && value < limit);
            counts[(value + limit) * BINS / (2 * limit)]++;
        }
        check_even(counts);
    }
}

static void an_empty_spread_is_zero_and_still_takes_a_draw(void **state) {
    (void)state;
    const fix16_t limits[] = {0, -1, INT32_MIN};
    fxc_random random = {7};
    fxc_random twin = random;
    for (size_t i = 0; i < sizeof limits / sizeof limits[0]; i++) {
        assert_int_equal(fxc_random_spread(&random, limits[i]), 0);
        (void)fxc_random_next(&twin);
        assert_int_equal(fxc_random_next(&random), fxc_random_next(&twin));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_seed_gives_even_and_unrelated_draws),
        cmocka_unit_test(neighbouring_seeds_start_far_apart),
        cmocka_unit_test(each_bit_of_a_counter_flips_each_bit_of_its_hash),
        cmocka_unit_test(a_spread_fills_its_range_evenly),
        cmocka_unit_test(an_empty_spread_is_zero_and_still_takes_a_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
