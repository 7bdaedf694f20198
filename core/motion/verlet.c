#include "motion/verlet.h"

#include "math/scalar.h"

/* This near to the goal and this slow, in LSB, the body stops. */
#define BODY_REST 64

/* value * share for |share| < 1. Rounding towards zero only ever takes energy away, so rounding
 * cannot keep a body moving. */
FXC_HOT static fix16_t scale_towards_zero(fix16_t value, fix16_t share) {
    const uint32_t size = fxc_magnitude(value);
    const uint32_t factor = fxc_magnitude(share);
    const int32_t product = (int32_t)((size >> 16) * factor + (((size & 0xFFFFU) * factor) >> 16));
    return (value ^ share) < 0 ? -product : product;
}

FXC_HOT void fxc_body_step(fxc_body *body, fix16_t goal, fix16_t push, fix16_t stiffness,
                           fix16_t keep) {
    const fix16_t gap = fxc_sub(goal, body->position);
    if (push == 0 && (fxc_magnitude(gap) | fxc_magnitude(body->velocity)) < BODY_REST) {
        body->position = goal;
        body->velocity = 0;
        return;
    }
    const fix16_t kick = fxc_add(scale_towards_zero(gap, stiffness), push);
    body->velocity = fxc_add(kick, scale_towards_zero(body->velocity, keep));
    fix16_t step = fxc_add(kick, body->velocity);
    if ((kick | step) == 0) {
        step = gap < 0 ? -1 : 1; /* a weak pull rounds to nothing, and would stop short */
    }
    body->position = fxc_add(body->position, step);
}
