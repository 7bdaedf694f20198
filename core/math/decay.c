/* Powers of two: a table for the fraction of the exponent, and a shift for its whole part. */
#include "math/kernels.h"

FXC_HOT fix16_t fxc_decay(fix16_t half_lives) {
    if (half_lives <= -15 * FXC_ONE) {
        return INT32_MAX;
    }
    if (half_lives >= 17 * FXC_ONE) {
        return 0;
    }
    const uint32_t lost = fxc_curve_at(fxc_decay_arcs, ((uint32_t)half_lives & 0xFFFFU) << 4);
    const uint32_t left_q31 = (FXC_ARC_ONE - lost) << 11;
    const uint32_t shift = (uint32_t)((half_lives >> 16) + 15);
    return (fix16_t)((left_q31 + ((UINT32_C(1) << shift) >> 1)) >> shift);
}
