#include "fixcam/director2d.h"

#include "math/scalar.h"

void fxc_mixer2d_init(fxc_mixer2d *mixer) {
    *mixer = (fxc_mixer2d){0};
    mixer->last.zoom = FXC_ONE;
}

static void mixer2d_hold(fxc_shot2d *held, const fxc_shot2d *shot) {
    *held = *shot;
    held->lag = (fxc_vec2){0, 0};
}

/* The short way between two rolls changes sides as they pass half a turn apart; `gap` does not. */
FXC_HOT static void mixer2d_add(fxc_shot2d *mixed, const fxc_shot2d *shot, fix16_t share,
                                fix16_t *gap) {
    const fix16_t roll = fxc_wrap_angle(mixed->roll);
    *gap = fxc_add(*gap, fxc_angle_between(*gap, fxc_angle_between(roll, shot->roll)));
    *mixed = fxc_shot2d_blend(mixed, shot, share);
    mixed->roll = fxc_angle_between(-roll, fxc_scale(*gap, share));
}

FXC_HOT fxc_shot2d fxc_mixer2d_blend(fxc_mixer2d *mixer, const fxc_mix *mix,
                                     const fxc_shot2d *shots) {
    fxc_shot2d mixed = mixer->last;
    bool cut = mix->cut;
    for (uint32_t i = 0; i < mix->layer_count; i++) {
        const uint8_t camera = mix->layers[i];
        const fxc_shot2d *shot = camera == FXC_FROZEN_CAMERA ? &mixer->frozen : &shots[camera];
        if (i == 0) {
            mixed = *shot;
        } else {
            mixer2d_add(&mixed, shot, mix->shares[i], &mixer->roll_gaps[i]);
        }
        /* A camera cuts to the present when it wakes, but the blend hides that. */
        cut = cut || (shot->cut && fxc_mix_live(mix, camera) && !fxc_mix_woke(mix, camera));
        if (i == mix->freeze_layer) {
            mixer2d_hold(&mixer->frozen, mix->freeze_merged ? &mixed : shot);
        }
    }
    /* Each gap stays with its layer through a merge, and a new layer's starts from 0. */
    const uint32_t merged = mix->freeze_merged ? mix->freeze_layer : 0;
    for (uint32_t i = 1; i < FXC_MAX_LAYERS; i++) {
        mixer->roll_gaps[i] = i + merged < mix->layer_count ? mixer->roll_gaps[i + merged] : 0;
    }
    mixed.cut = cut;
    mixer2d_hold(&mixer->last, &mixed);
    return mixed;
}

void fxc_mixer2d_shift(fxc_mixer2d *mixer, fxc_vec2 delta) {
    fxc_shot2d_shift(&mixer->frozen, delta);
    fxc_shot2d_shift(&mixer->last, delta);
}
