#include "fixcam/ease.h"

#include "math/scalar.h"

/* For progress up to 1/2. Rounding once, from 32 fraction bits, is what keeps it monotonic. */
static inline fix16_t ease_smoothstep(uint32_t progress) {
    const uint32_t square = progress * progress;
    return (fix16_t)((3U * square - fxc_share_of(2U * square, progress) + 0x8000U) >> 16);
}

FXC_HOT fix16_t fxc_ease(uint8_t curve, fix16_t progress) {
    const uint32_t done = (uint32_t)fxc_clamp(progress, 0, FXC_ONE);
    const uint32_t left = FXC_ONE - done;
    switch (curve) {
    case FXC_EASE_IN:
        return (fix16_t)fxc_share_of(done, done);
    case FXC_EASE_OUT:
        return FXC_ONE - (fix16_t)fxc_share_of(left, left);
    case FXC_EASE_IN_OUT:
        return done < left ? ease_smoothstep(done) : FXC_ONE - ease_smoothstep(left);
    default:
        return (fix16_t)done;
    }
}
