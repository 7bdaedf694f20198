/* Exponential smoothing that arrives exactly, alike from both sides and at every tick rate. */
#ifndef FIXCAM_MOTION_DAMPER_H
#define FIXCAM_MOTION_DAMPER_H

#include "../math/kernels.h"
#include "fixcam/follow.h"

/* These three are for a half-life and a tick rate that have been checked. */
void fxc_rate_tune(fxc_rate *rate, fix16_t half_life, uint32_t tick_rate);
void fxc_damper_tune(fxc_damper *damper, fix16_t half_life, uint32_t tick_rate);

/* The rate of both stages of a critically damped spring. Returns the goal's share in the second. */
uint16_t fxc_rate_tune_spring(fxc_rate *rate, fix16_t half_life, uint32_t tick_rate);

/* How much of a gap to close in one tick. Steps below an LSB add up in the residue, and the gap
 * counts as up to 32 LSB more than it is, which ends the otherwise endless tail. */
FXC_MERGED uint32_t fxc_rate_step(const fxc_rate *rate, uint16_t *residue, uint32_t gap) {
    const uint32_t factor = rate->factor;
    const uint32_t owed = fxc_plus_share(*residue + (factor >> 11), gap, factor);
    const uint32_t step = owed >> rate->shift;
    if (step >= gap || factor == 0) {
        *residue = 0;
        return gap;
    }
    *residue = (uint16_t)(owed - (step << rate->shift));
    return step;
}

/* One tick from a value towards a goal, never past it. */
FXC_MERGED fix16_t fxc_approach(const fxc_rate *rate, uint16_t *residue, fix16_t value,
                                fix16_t goal) {
    const uint32_t from = (uint32_t)value;
    return (fix16_t)(goal < value ? from - fxc_rate_step(rate, residue, from - (uint32_t)goal)
                                  : from + fxc_rate_step(rate, residue, (uint32_t)goal - from));
}

/* The same, as calls. */
fix16_t fxc_approach_by_call(const fxc_rate *rate, uint16_t *residue, fix16_t value, fix16_t goal);

FXC_MERGED fix16_t fxc_damp(fxc_damper *damper, fix16_t value, fix16_t goal) {
    return fxc_approach_by_call(&damper->rate, &damper->residue, value, goal);
}

/* The same for each axis of a point. */
void fxc_damp_vec3(fxc_damper *damper, fxc_vec3 *value, const fxc_vec3 *goal);

/* The same for an angle, the short way round. The result is in [-1/2, 1/2) of a turn. */
fix16_t fxc_damp_angle(fxc_damper *damper, fix16_t angle, fix16_t goal);

#endif
