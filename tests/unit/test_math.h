/* Inputs and checks that the arithmetic suites share. */
#ifndef TESTS_UNIT_TEST_MATH_H
#define TESTS_UNIT_TEST_MATH_H

#include "fixcam/math.h"
#include "support/unit.h"

#include <math.h>

/* Doubles are slow under QEMU, so sweeps there take fewer samples. */
#if defined(__arm__) && !defined(__linux__)
#define SAMPLES 6000
#else
#define SAMPLES 1000000
#endif

/* An odd step that crosses a span of inputs in at most SAMPLES steps. */
#define STEP_ACROSS(span) ((int32_t)((span) / SAMPLES) | 1)

#define TURN 6.283185307179586
/* Half an LSB, with room for the reference's own rounding. */
#define NEAREST 0.500001

/* An exact result, held to the range that fxc_mul keeps to. */
static inline double saturated(double exact) {
    return fmax(-INT32_MAX, fmin(exact, INT32_MAX));
}

/* A random value of a random number of bits, so that small ones are as common as large. */
static inline int32_t any_value(fxc_random *random) {
    const int32_t bits = (int32_t)fxc_random_next(random);
    return bits >> (fxc_random_next(random) & 31);
}

static inline void check_near(const char *name, int32_t a, int32_t b, double actual,
                              double expected, double tolerance) {
    if (!(fabs(actual - expected) <= tolerance)) {
        fail_msg("%s(%ld, %ld) is %.0f, not within %.2f of %.3f", name, (long)a, (long)b, actual,
                 tolerance, expected);
    }
}

/* Runs a check on every pair of edge values, in both signs, and then on random pairs. */
static inline void for_all_pairs(void (*check)(int32_t a, int32_t b)) {
    static const int32_t edges[] = {0,        1,         2,          3,          0x7FFF,   0x8000,
                                    0xFFFF,   0x10000,   0x10001,    0x1FFFF,    0xB504F3, 0xB504F4,
                                    0xFFFFFF, 0x1000000, 0x3FFFFFFF, 0x40000000, 0x18000,  0xFF0000,
                                    0x800000, 0x20000,   0x5A827999, 0x7FFF0000, INT32_MAX};
    const size_t count = sizeof edges / sizeof edges[0];
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < count; j++) {
            const int32_t first[] = {edges[i], -edges[i], ~edges[i]};
            const int32_t second[] = {edges[j], -edges[j], ~edges[j]};
            for (size_t signs = 0; signs < 9; signs++) {
                check(first[signs / 3], second[signs % 3]);
            }
        }
    }
    fxc_random random = {1};
    for (int32_t i = 0; i < SAMPLES; i++) {
        const int32_t a = any_value(&random);
        check(a, any_value(&random));
    }
}

/* Defines a test that runs `check` on all those pairs. */
#define PAIR_TEST(name, check)       \
    static void name(void **state) { \
        (void)state;                 \
        for_all_pairs(check);        \
    }

#endif
