/* libfixmath alone, built from source with FIXMATH_NO_CACHE, and with factors worked out once. */
#ifndef TESTS_BENCH_BASELINE_NUMBERS_LIBFIXMATH_H
#define TESTS_BENCH_BASELINE_NUMBERS_LIBFIXMATH_H

#include "bench/bench.h"

#include <fix16.h>
#include <stddef.h>

typedef fix16_t real;
#define REAL(constant) F16(constant)
#define TOLERANCE(for_float, for_libfixmath) (for_libfixmath)
#define TURN REAL(6.283185307)

typedef struct real_view {
    real eye[3], right[3], up[3], forward[3];
} real_view;

#define real_mul fix16_mul
#define real_div fix16_div
#define real_sqrt fix16_sqrt
#define real_sin fix16_sin
#define real_cos fix16_cos
#define real_round fix16_to_int

static inline int32_t real_floor(real value) {
    return value >> 16;
}

typedef real smoothing;

static inline smoothing smoothing_of(real half_life) {
    return fix16_one - fix16_exp(-fix16_div(REAL(0.693147), half_life * BENCH_TICK_RATE));
}

static inline real smoothing_share(const smoothing *smooth) {
    return *smooth;
}

/* Seconds as Q8.24, since a tick in Q16.16 is so coarse that the waves would drift. */
typedef int32_t wave_time;
#define WAVE_START(radians) REAL(radians)

static inline wave_time wave_advance(wave_time time) {
    time += REAL(256.0 / BENCH_TICK_RATE);
    return time < TURN * 256 ? time : time - TURN * 256;
}

static inline real wave_sin(wave_time time, int32_t rate, wave_time start) {
    return fix16_sin((time >> 8) * rate + start);
}

#include "by_components.h"

#endif
