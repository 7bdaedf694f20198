/* Counts a benchmark's instructions, and prints "mean,worst,budget,median".
 * QEMU gives each instruction the same time, so SysTick reads as an instruction counter. */
#include "bench.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define NANOSECONDS_PER_INSTRUCTION 1024U
#define RULER_INSTRUCTIONS 500

typedef struct systick_registers {
    volatile uint32_t control, reload, current;
} systick_registers;

/* NOLINTNEXTLINE(performance-no-int-to-ptr): the architecture fixes this address. */
#define SYSTICK ((systick_registers *)0xE000E010U)
#define SYSTICK_ENABLE (1U << 0)
#define SYSTICK_CPU_CLOCK (1U << 2)
#define SYSTICK_RAN_OUT (1U << 16)
#define SYSTICK_MASK 0xFFFFFFU

void bench_require(bool holds, const char *expectation) {
    if (!holds) {
        fprintf(stderr, "The benchmark is not valid. It expected %s.\n", expectation);
        exit(EXIT_FAILURE);
    }
}

/* Not inlined, so that the same instructions surround every call. profile.sh knows its name. */
__attribute__((noinline)) static uint32_t clock_call(void (*volatile work)(void)) {
    SYSTICK->current = 0;
    while (SYSTICK->current == 0) {
    }
    const uint32_t start = SYSTICK->current;
    work();
    const uint32_t end = SYSTICK->current;
    bench_require((SYSTICK->control & SYSTICK_RAN_OUT) == 0, "a step short enough for SysTick");
    return start - end;
}

static uint32_t instructions_around(void (*work)(void)) {
    const uint64_t per_thousand = (uint64_t)BENCH_MEGAHERTZ * NANOSECONDS_PER_INSTRUCTION;
    return (uint32_t)(((uint64_t)clock_call(work) * 1000 + per_thousand / 2) / per_thousand);
}

static void nothing(void) {
}

static void ruler(void) {
    __asm__ volatile(".rept %c0\n nop\n .endr" : : "i"(RULER_INSTRUCTIONS));
}

static int compare_counts(const void *one, const void *other) {
    return (int)(*(const uint32_t *)one - *(const uint32_t *)other);
}

int main(void) {
    static uint32_t counts[BENCH_TICKS];
    SYSTICK->reload = SYSTICK_MASK;
    SYSTICK->control = SYSTICK_ENABLE | SYSTICK_CPU_CLOCK;
    const uint32_t overhead = instructions_around(nothing);
    bench_require(instructions_around(ruler) - overhead == RULER_INSTRUCTIONS,
                  "an exact count for code of known length");

    uint32_t total = 0;
    bench_set_up();
    for (uint32_t tick = 0; tick < BENCH_TICKS; tick++) {
        bench_prepare(tick);
        counts[tick] = instructions_around(bench_step) - overhead;
        total += counts[tick];
    }
    bench_check();
    qsort(counts, BENCH_TICKS, sizeof counts[0], compare_counts);

    /* Rounded up, so that a mean just over its budget does not print as within it. */
    const uint32_t tenths = (uint32_t)(((uint64_t)total * 10 + BENCH_TICKS - 1) / BENCH_TICKS);
    printf("%" PRIu32 ".%" PRIu32 ",%" PRIu32 ",%" PRIu32 ",%" PRIu32 "\n", tenths / 10,
           tenths % 10, counts[BENCH_TICKS - 1], bench_budget, counts[BENCH_TICKS / 2]);
    return EXIT_SUCCESS;
}
