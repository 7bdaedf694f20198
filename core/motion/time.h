/* Turns settings in seconds into ticks, at set-up. */
#ifndef FIXCAM_MOTION_TIME_H
#define FIXCAM_MOTION_TIME_H

#include "math/scalar.h"

static inline bool fxc_is_tick_rate(uint32_t tick_rate) {
    return tick_rate >= FXC_MIN_TICK_RATE && tick_rate <= FXC_MAX_TICK_RATE;
}

static inline bool fxc_is_half_life(fix16_t seconds) {
    return fxc_in_range(seconds, 0, FXC_MAX_HALF_LIFE);
}

/* The nearest whole number of ticks, for a time that is not negative and a valid rate. */
static inline uint32_t fxc_ticks(fix16_t seconds, uint32_t tick_rate) {
    return fxc_share_of((uint32_t)seconds, tick_rate);
}

#endif
