/* Exponential smoothing that arrives exactly, alike from both sides and at every tick rate. */
#ifndef FIXCAM_MOTION_DAMPER_H
#define FIXCAM_MOTION_DAMPER_H

#include "fixcam/follow.h"
#include "math/kernels.h"

/* For a half-life and a tick rate that have been checked. */
void fxc_damper_tune(fxc_damper *damper, fix16_t half_life, uint32_t tick_rate);

/* Tunes the two stages of a critically damped spring, and returns the goal's share in the second.
 */
uint16_t fxc_damper_tune_spring(fxc_damper *damper, fix16_t half_life, uint32_t tick_rate);

/* How much of a gap to close in one tick. Steps below an LSB add up in the residue, and the gap
 * counts as up to 32 LSB more than it is, which ends the otherwise endless tail. */
static inline uint32_t fxc_damper_step(fxc_damper *damper, uint32_t gap) {
    const uint32_t factor = damper->factor;
    const uint32_t owed = (gap >> 16) * factor + ((fxc_low_half(gap) * factor) >> 16) +
                          (factor >> 11) + damper->residue;
    const uint32_t step = owed >> damper->shift;
    if (step >= gap || factor == 0) {
        damper->residue = 0;
        return gap;
    }
    damper->residue = (uint16_t)(owed - (step << damper->shift));
    return step;
}

/* One tick from a value towards a goal, never past it. */
static inline fix16_t fxc_damp_inline(fxc_damper *damper, fix16_t value, fix16_t goal) {
    const uint32_t from = (uint32_t)value;
    return (fix16_t)(goal < value ? from - fxc_damper_step(damper, from - (uint32_t)goal)
                                  : from + fxc_damper_step(damper, (uint32_t)goal - from));
}

fix16_t fxc_damp(fxc_damper *damper, fix16_t value, fix16_t goal);

/* The same for an angle, the short way round. The result is in [-1/2, 1/2) of a turn. */
fix16_t fxc_damp_angle(fxc_damper *damper, fix16_t angle, fix16_t goal);

#endif
