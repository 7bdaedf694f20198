/* The private inline kernels, against 64-bit integers and double precision. */
#include "test_math.h"

#include "math/kernels.h"

static int64_t held(int64_t value) {
    if (value < INT32_MIN) {
        return INT32_MIN;
    }
    return value > INT32_MAX ? INT32_MAX : value;
}

static void check_sums(int32_t a, int32_t b) {
    assert_true(fxc_add(a, b) == held((int64_t)a + b));
    assert_true(fxc_sub(a, b) == held((int64_t)a - b));
    assert_true(fxc_magnitude(a) == fabs((double)a));
    assert_true(fxc_with_sign((uint32_t)a >> 1, b) == copysign((uint32_t)a >> 1, b));
}
PAIR_TEST(sums_saturate, check_sums)

static void check_order(int32_t a, int32_t b) {
    const int32_t low = fxc_min(a, b);
    const int32_t high = fxc_max(a, b);
    assert_true(low == fmin(a, b) && high == fmax(a, b));
    const int32_t values[] = {0, a ^ b, low, high, fxc_sub(low, 1), fxc_add(high, 1)};
    for (size_t i = 0; i < sizeof values / sizeof values[0]; i++) {
        const int32_t value = values[i];
        assert_true(fxc_in_range(value, low, high) == (value >= low && value <= high));
        assert_true(fxc_clamp(value, low, high) == fmax(low, fmin(value, high)));
    }
}
PAIR_TEST(ranges_include_both_ends, check_order)

static double within_half_a_turn(double angle) {
    return angle - FXC_ONE * floor(angle / FXC_ONE + 0.5);
}

static void check_angles(int32_t a, int32_t b) {
    check_near("wrap_angle", a, 0, fxc_wrap_angle(a), within_half_a_turn(a), 0);
    check_near("angle_between", a, b, fxc_angle_between(a, b), within_half_a_turn((double)b - a),
               0);
}
PAIR_TEST(angles_wrap_the_short_way, check_angles)

static void check_shares(int32_t a, int32_t b) {
    const fix16_t unit = b % (FXC_ONE + 1);
    const fix16_t share = unit < 0 ? -unit : unit;
    check_near("share_of", a, share, fxc_share_of((uint32_t)a, (uint32_t)share),
               round((double)(uint32_t)a * share / FXC_ONE), 0);
    check_near("scale", a, share, fxc_scale(a, share), round((double)a * share / FXC_ONE), 0);
    check_near("mul_unit", a, unit, fxc_mul_unit(a, unit),
               fmin(round((double)a * unit / FXC_ONE), INT32_MAX), 0);
    check_near("lerp", a, b, fxc_lerp(a, b, share), a + round(((double)b - a) * share / FXC_ONE),
               0);
    assert_true(fxc_lerp(a, b, 0) == a && fxc_lerp(a, b, FXC_ONE) == b);
}
PAIR_TEST(shares_round_alike_on_both_sides_of_zero, check_shares)

static void check_products(int32_t a, int32_t b) {
    const uint64_t size = fxc_magnitude(a);
    check_near("mul_inline", a, b, fxc_mul_inline(a, b), fxc_mul(a, b), 0);
    assert_true(fxc_mul_high((uint32_t)a, (uint32_t)b) ==
                ((uint64_t)(uint32_t)a * (uint32_t)b) >> 32);
    assert_true(fxc_square_wide((uint32_t)size) == size * size);
}
PAIR_TEST(products_are_exact, check_products)

static void check_reciprocal(int32_t a, int32_t b) {
    const uint32_t bits = ((uint32_t)a ^ (uint32_t)b) | 1;
    const uint32_t zeros = fxc_leading_zeros(bits);
    assert_true(bits >> (31 - zeros) == 1);
    const uint32_t normal = bits << zeros;
    const uint32_t inverse = fxc_reciprocal(normal);
    assert_true((UINT64_C(1) << 63) / normal - inverse < 7);
}
PAIR_TEST(the_reciprocal_is_just_under_the_true_one, check_reciprocal)

/* (r + 1/2)^2 lies between r^2 + r and the next whole number. */
static void check_root_ties(int32_t a, int32_t b) {
    const int32_t root = ((a ^ b) & INT32_MAX) % INT32_MAX;
    const uint64_t last_below = (uint64_t)root * (uint64_t)root + (uint64_t)root;
    assert_int_equal(fxc_root_wide(last_below), root);
    assert_int_equal(fxc_root_wide(last_below + 1), root + 1);
}
PAIR_TEST(the_wide_root_steps_up_at_each_half, check_root_ties)

static void check_phase(int32_t a, int32_t b) {
    const uint32_t phase = (uint32_t)a + (uint32_t)b * 0x400003U;
    const fix16_t sine = fxc_sin_phase(phase);
    check_near("sin_phase", (int32_t)phase, 0, sine, FXC_ONE * sin(phase * TURN / 0x1p32), 0.65);
    assert_true(fxc_magnitude(sine) <= FXC_ONE);
}
PAIR_TEST(the_sine_of_a_phase_is_within_its_error, check_phase)

static void whole_quotients_round_down(void **state) {
    (void)state;
    fxc_random random = {1};
    for (uint32_t round = 0; round < 2000; round++) {
        const uint32_t top = round % 7 == 0 ? UINT32_MAX : fxc_random_next(&random);
        const uint32_t bottom = (fxc_random_next(&random) >> (1 + round % 31)) + 1;
        assert_true(fxc_quotient(top, bottom) == top / bottom);
    }
    assert_true(fxc_floor_div(-1, 16) == -1);
    assert_true(fxc_floor_div(-16, 16) == -1);
    assert_true(fxc_floor_div(-17, 16) == -2);
    assert_true(fxc_floor_div(INT32_MIN, 1) == INT32_MIN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sums_saturate),
        cmocka_unit_test(ranges_include_both_ends),
        cmocka_unit_test(angles_wrap_the_short_way),
        cmocka_unit_test(shares_round_alike_on_both_sides_of_zero),
        cmocka_unit_test(products_are_exact),
        cmocka_unit_test(the_reciprocal_is_just_under_the_true_one),
        cmocka_unit_test(the_wide_root_steps_up_at_each_half),
        cmocka_unit_test(the_sine_of_a_phase_is_within_its_error),
        cmocka_unit_test(whole_quotients_round_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
