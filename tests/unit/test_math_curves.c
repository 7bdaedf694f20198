/* Sine, arctangent and decay, against double precision. */
#include "test_math.h"

static void sine_and_cosine_are_within_their_error(void **state) {
    (void)state;
    for (fix16_t turns = -FXC_ONE; turns <= FXC_ONE; turns += STEP_ACROSS(2 * FXC_ONE)) {
        const double radians = turns * TURN / FXC_ONE;
        check_near("sin", turns, 0, fxc_sin(turns), FXC_ONE * sin(radians), 0.6);
        check_near("cos", turns, 0, fxc_cos(turns), FXC_ONE * cos(radians), 0.6);
    }
}

static void sine_rises_through_a_quarter_and_mirrors_exactly(void **state) {
    (void)state;
    assert_int_equal(fxc_sin(0), 0);
    assert_int_equal(fxc_sin(FXC_ONE / 4), FXC_ONE);
    for (fix16_t turns = 0; turns <= FXC_ONE / 4; turns++) {
        const fix16_t sine = fxc_sin(turns);
        assert_true(sine >= fxc_sin(turns - 1));
        assert_int_equal(fxc_sin(-turns), -sine);
        assert_int_equal(fxc_sin(FXC_ONE / 2 - turns), sine);
        assert_int_equal(fxc_sin(FXC_ONE / 2 + turns), -sine);
    }
}

static void check_whole_turns(int32_t a, int32_t b) {
    assert_int_equal(fxc_sin(a), fxc_sin(a % FXC_ONE));
    assert_int_equal(fxc_cos(b), fxc_cos(b % FXC_ONE));
}
PAIR_TEST(whole_turns_change_nothing, check_whole_turns)

static void check_arctangent(int32_t y, int32_t x) {
    check_near("atan2", y, x, fxc_atan2(y, x), atan2(y, x) * FXC_ONE / TURN, 1.25);
}
PAIR_TEST(arctangent_is_within_its_error_at_any_length, check_arctangent)

static void arctangent_is_within_its_error_all_round(void **state) {
    (void)state;
    fxc_random random = {2};
    for (int32_t i = 0; i < SAMPLES; i++) {
        const int32_t y = (int32_t)fxc_random_next(&random);
        check_arctangent(y, (int32_t)fxc_random_next(&random));
    }
}

static void arctangent_is_exact_on_axes_and_diagonals(void **state) {
    (void)state;
    assert_int_equal(fxc_atan2(0, 0), 0);
    for (int32_t size = INT32_MAX; size > 0; size /= 3) {
        assert_int_equal(fxc_atan2(0, size), 0);
        assert_int_equal(fxc_atan2(size, size), FXC_DEGREES(45));
        assert_int_equal(fxc_atan2(size, 0), FXC_DEGREES(90));
        assert_int_equal(fxc_atan2(size, -size), FXC_DEGREES(135));
        assert_int_equal(fxc_atan2(0, -size), FXC_DEGREES(180));
        assert_int_equal(fxc_atan2(-size, -size), FXC_DEGREES(-135));
        assert_int_equal(fxc_atan2(-size, 0), FXC_DEGREES(-90));
        assert_int_equal(fxc_atan2(-size, size), FXC_DEGREES(-45));
    }
}

static void decay_is_within_its_error_and_never_rises(void **state) {
    (void)state;
    for (fix16_t x = -16 * FXC_ONE; x <= 20 * FXC_ONE; x += STEP_ACROSS(29 * FXC_ONE)) {
        const double share = exp2(-x / 65536.0);
        check_near("decay", x, 0, fxc_decay(x), saturated(share * FXC_ONE), 0.65 * fmax(share, 1));
        assert_true(fxc_decay(x + 1) <= fxc_decay(x));
    }
}

static void decay_is_exact_at_whole_numbers_and_ends_at_zero(void **state) {
    (void)state;
    for (int32_t whole = -14; whole <= 16; whole++) {
        assert_int_equal(fxc_decay(whole * FXC_ONE), INT32_C(1) << (16 - whole));
    }
    assert_int_equal(fxc_decay(17 * FXC_ONE), 0);
    assert_int_equal(fxc_decay(INT32_MAX), 0);
    assert_int_equal(fxc_decay(-15 * FXC_ONE), INT32_MAX);
    assert_int_equal(fxc_decay(INT32_MIN), INT32_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sine_and_cosine_are_within_their_error),
        cmocka_unit_test(sine_rises_through_a_quarter_and_mirrors_exactly),
        cmocka_unit_test(whole_turns_change_nothing),
        cmocka_unit_test(arctangent_is_within_its_error_at_any_length),
        cmocka_unit_test(arctangent_is_within_its_error_all_round),
        cmocka_unit_test(arctangent_is_exact_on_axes_and_diagonals),
        cmocka_unit_test(decay_is_within_its_error_and_never_rises),
        cmocka_unit_test(decay_is_exact_at_whole_numbers_and_ends_at_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
