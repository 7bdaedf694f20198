/* What a benchmark defines, in the order that measure.c calls it. */
#ifndef TESTS_BENCH_BENCH_H
#define TESTS_BENCH_BENCH_H

#include <stdbool.h>
#include <stdint.h>

#define BENCH_TICKS 1000
#define BENCH_TICK_RATE 60

/** The most mean instructions a tick on Cortex-M0, or 0 for a benchmark that is only reported. */
extern const uint32_t bench_budget;

void bench_set_up(void);

/** Makes the tick's input, and may look at the last tick's output. It is not counted. */
void bench_prepare(uint32_t tick);

/** The work that is counted: all that a game would do for its camera in a tick. */
void bench_step(void);

/** Requires that the scene did the work that it claims, since an idle camera is cheap. */
void bench_check(void);

/** Fails the benchmark, saying what was expected, unless that holds. */
void bench_require(bool holds, const char *expectation);

#endif
