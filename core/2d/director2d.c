#include "fixcam/director2d.h"

void fxc_mixer2d_init(fxc_mixer2d *mixer) {
    mixer->last = fxc_shot2d_at((fxc_vec2){0, 0}, FXC_ONE);
    mixer->frozen = mixer->last;
}

static void mixer2d_hold(fxc_shot2d *held, const fxc_shot2d *shot) {
    *held = *shot;
    held->lag = (fxc_vec2){0, 0};
}

FXC_HOT fxc_shot2d fxc_mixer2d_blend(fxc_mixer2d *mixer, const fxc_mix *mix,
                                     const fxc_shot2d *shots) {
    fxc_shot2d mixed = mixer->last;
    bool cut = mix->cut;
    for (uint32_t i = 0; i < mix->layer_count; i++) {
        const uint8_t camera = mix->layers[i];
        const fxc_shot2d *shot = camera == FXC_FROZEN_CAMERA ? &mixer->frozen : &shots[camera];
        mixed = i == 0 ? *shot : fxc_shot2d_blend(&mixed, shot, mix->shares[i]);
        /* A camera cuts to the present when it wakes, but the blend hides that. */
        cut = cut || (shot->cut && fxc_mix_live(mix, camera) && !fxc_mix_woke(mix, camera));
        if (i == mix->freeze_layer) {
            mixer2d_hold(&mixer->frozen, mix->freeze_merged ? &mixed : shot);
        }
    }
    mixed.cut = cut;
    mixer2d_hold(&mixer->last, &mixed);
    return mixed;
}

void fxc_mixer2d_shift(fxc_mixer2d *mixer, fxc_vec2 delta) {
    fxc_shot2d_shift(&mixer->frozen, delta);
    fxc_shot2d_shift(&mixer->last, delta);
}
