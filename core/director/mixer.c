#include "director/mixer.h"

#include "math/scalar.h"

FXC_HOT fix16_t fxc_turn_across_gap(fix16_t from, fix16_t to, fix16_t share, fix16_t *gap) {
    *gap = fxc_add(*gap, fxc_angle_between(*gap, fxc_angle_between(from, to)));
    return fxc_angle_between(-fxc_wrap_angle(from), fxc_scale(*gap, share));
}

FXC_HOT void fxc_mix_carry_gaps(const fxc_mix *mix, fix16_t gaps[FXC_MAX_LAYERS]) {
    const uint32_t merged = mix->freeze_merged ? mix->freeze_layer : 0;
    for (uint32_t i = 1; i < FXC_MAX_LAYERS; i++) {
        gaps[i] = i + merged < mix->layer_count ? gaps[i + merged] : 0;
    }
}
