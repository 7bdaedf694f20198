#include "motion/ease.h"

#include "math/kernels.h"

FXC_HOT uint32_t fxc_ease_fine(uint8_t curve, uint32_t progress) {
    const uint32_t left = ~progress;
    const uint32_t square = fxc_mul_high(progress, progress);
    switch (curve) {
    case FXC_EASE_IN:
        return square;
    case FXC_EASE_OUT:
        return ~fxc_mul_high(left, left);
    case FXC_EASE_IN_OUT:
        return square + 2U * fxc_mul_high(square, left);
    default:
        return progress;
    }
}

FXC_HOT fix16_t fxc_ease(uint8_t curve, fix16_t progress) {
    if (progress >= FXC_ONE) {
        return FXC_ONE;
    }
    const uint32_t fine = fxc_ease_fine(curve, (uint32_t)fxc_max(progress, 0) << 16);
    return (fix16_t)(((fine >> 15) + 1) >> 1);
}
