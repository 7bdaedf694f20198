/* Float as an expert would write it: factors worked out once, integer phases, and a sine that is
 * one read of a 16 KB table. That sine is far coarser than ours, which favours this baseline. */
#ifndef TESTS_BENCH_BASELINE_NUMBERS_FLOAT_TUNED_H
#define TESTS_BENCH_BASELINE_NUMBERS_FLOAT_TUNED_H

#include "soft_float.h"

#define SINE_BITS 12
#define SINE_STEPS (1U << SINE_BITS)
#define PI 3.14159265358979

/* Angles are counted in the table's steps, so that a sine needs no multiply. */
#define TURN REAL(SINE_STEPS)

static real sines[SINE_STEPS];

#define NUMBERS_SET_UP fill_sines
static inline void fill_sines(void) {
    for (uint32_t step = 0; step < SINE_STEPS; step++) {
        sines[step] = sinf((real)step * REAL(2 * PI / SINE_STEPS));
    }
}

static inline real real_sin(real angle) {
    return sines[(uint32_t)(int32_t)angle % SINE_STEPS];
}

static inline real real_cos(real angle) {
    return sines[((uint32_t)(int32_t)angle + SINE_STEPS / 4) % SINE_STEPS];
}

typedef real smoothing;

static inline smoothing smoothing_of(real half_life) {
    return 1 - exp2f(-1 / (half_life * BENCH_TICK_RATE));
}

static inline real smoothing_share(const smoothing *smooth) {
    return *smooth;
}

typedef uint32_t wave_time;
#define WAVE_START(radians) ((wave_time)((radians) / (2 * PI) * 4294967296.0))

static inline wave_time wave_advance(wave_time time) {
    return time + WAVE_START(1.0 / BENCH_TICK_RATE);
}

static inline real wave_sin(wave_time time, int32_t rate, wave_time start) {
    return sines[(time * (uint32_t)rate + start) >> (32 - SINE_BITS)];
}

#include "by_components.h"

#endif
