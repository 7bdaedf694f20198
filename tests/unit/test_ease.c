#include "fixcam/ease.h"
#include "support/path_model.h"
#include "support/unit.h"

static double ease_model(uint8_t curve, double p) {
    const double curves[] = {p, p * p, p * (2 - p), p * p * (3 - 2 * p)};
    return curves[curve];
}

static void every_curve_never_falls_and_is_exact_at_its_ends(void **state) {
    (void)state;
    for (uint8_t curve = 0; curve < (uint8_t)FXC_EASE_COUNT; curve++) {
        fix16_t last = fxc_ease(curve, 0);
        assert_int_equal(last, 0);
        for (fix16_t progress = 1; progress <= FXC_ONE; progress++) {
            const fix16_t share = fxc_ease(curve, progress);
            assert_true(share >= last);
            last = share;
        }
        assert_int_equal(last, FXC_ONE);
    }
}

static void every_curve_matches_its_formula_to_the_nearest_bit(void **state) {
    (void)state;
    for (uint8_t curve = 0; curve < (uint8_t)FXC_EASE_COUNT; curve++) {
        for (fix16_t progress = 0; progress <= FXC_ONE; progress += 7) {
            assert_about(fxc_ease(curve, progress), FXC_ONE * ease_model(curve, real(progress)),
                         0.501);
        }
    }
}

static void progress_is_clamped_and_an_unknown_curve_is_linear(void **state) {
    (void)state;
    for (uint8_t curve = 0; curve <= (uint8_t)FXC_EASE_COUNT; curve++) {
        assert_int_equal(fxc_ease(curve, INT32_MIN), 0);
        assert_int_equal(fxc_ease(curve, INT32_MAX), FXC_ONE);
    }
    assert_int_equal(fxc_ease(UINT8_MAX, 12345), 12345);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_curve_never_falls_and_is_exact_at_its_ends),
        cmocka_unit_test(every_curve_matches_its_formula_to_the_nearest_bit),
        cmocka_unit_test(progress_is_clamped_and_an_unknown_curve_is_linear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
