#include "fixcam/clock.h"

#include "motion/time.h"

/* A microsecond is tick_rate millionths of a tick, exactly. */
#define CLOCK_TICK 1000000U
#define CLOCK_MAX_TICKS 240
/* Microseconds that reach any cap at the slowest rate, and still fit 32 bits at the fastest. */
#define CLOCK_LONGEST_FRAME 17000000U
/* 2^32 / CLOCK_TICK. */
#define CLOCK_TO_SHARE 4295U

fxc_status fxc_clock_configure(fxc_clock *clock, const fxc_clock_config *config) {
    if (clock == NULL || config == NULL) {
        return FXC_ERROR_NULL;
    }
    if (!fxc_is_tick_rate(config->tick_rate)) {
        return FXC_ERROR_TICK_RATE;
    }
    if (config->max_ticks == 0 || config->max_ticks > CLOCK_MAX_TICKS) {
        return FXC_ERROR_CLOCK;
    }
    clock->tick_rate = (uint16_t)config->tick_rate;
    clock->max_ticks = (uint16_t)config->max_ticks;
    return FXC_OK;
}

fxc_status fxc_clock_init(fxc_clock *clock, const fxc_clock_config *config) {
    const fxc_status status = fxc_clock_configure(clock, config);
    if (status == FXC_OK) {
        clock->pending = 0;
    }
    return status;
}

FXC_HOT uint32_t fxc_clock_advance(fxc_clock *clock, uint32_t elapsed_microseconds) {
    const uint32_t elapsed =
        elapsed_microseconds < CLOCK_LONGEST_FRAME ? elapsed_microseconds : CLOCK_LONGEST_FRAME;
    uint32_t pending = clock->pending + elapsed * clock->tick_rate;
    uint32_t ticks = 0;
    while (pending >= CLOCK_TICK && ticks < clock->max_ticks) {
        pending -= CLOCK_TICK;
        ticks++;
    }
    clock->pending = pending < CLOCK_TICK ? pending : 0;
    return ticks;
}

FXC_HOT fix16_t fxc_clock_share(const fxc_clock *clock) {
    return (fix16_t)fxc_share_of(clock->pending, CLOCK_TO_SHARE);
}
