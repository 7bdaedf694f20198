#include "fixcam/director3d.h"

#include "3d/shot3d.h"
#include "math/scalar.h"
#include "status/setup.h"

void fxc_mixer3d_init(fxc_mixer3d *mixer) {
    fxc_clear(mixer, sizeof *mixer);
    mixer->last.fov = FXC_DEGREES(60);
    mixer->last.pad_reach = FXC_ONE;
}

/* The short way between two angles changes sides as they pass half a turn apart; `gap` does not. */
FXC_APART fix16_t turn_across_gap(fix16_t from, fix16_t to, fix16_t share, fix16_t *gap) {
    *gap = fxc_add(*gap, fxc_angle_between(*gap, fxc_angle_between(from, to)));
    return fxc_angle_between(-fxc_wrap_angle(from), fxc_scale(*gap, share));
}

FXC_APART void mixer3d_add(fxc_shot3d *mixed, const fxc_shot3d *shot, fix16_t share,
                           fxc_mixer3d_gap *gap) {
    const fix16_t yaw = turn_across_gap(mixed->angles.yaw, shot->angles.yaw, share, &gap->yaw);
    const fix16_t roll = turn_across_gap(mixed->angles.roll, shot->angles.roll, share, &gap->roll);
    fxc_shot3d_mix(mixed, shot, share);
    mixed->angles.yaw = yaw;
    mixed->angles.roll = roll;
}

FXC_HOT fxc_shot3d fxc_mixer3d_blend(fxc_mixer3d *mixer, const fxc_mix *mix,
                                     const fxc_shot3d *shots) {
    fxc_shot3d *mixed = &mixer->last;
    bool cut = mix->cut;
    /* Walls may move into a shot that is held or frozen, so the screen must sweep those. */
    mixed->swept = false;
    for (uint32_t i = 0; i < mix->layer_count; i++) {
        const uint8_t camera = mix->layers[i];
        const fxc_shot3d *shot = camera == FXC_FROZEN_CAMERA ? &mixer->frozen : &shots[camera];
        if (i == 0) {
            *mixed = *shot;
        } else {
            mixer3d_add(mixed, shot, mix->shares[i], &mixer->gaps[i]);
        }
        /* A camera cuts to the present when it wakes, but the blend hides that. */
        cut = cut || (shot->cut && fxc_mix_live(mix, camera) && !fxc_mix_woke(mix, camera));
        if (i == mix->freeze_layer) {
            mixer->frozen = *(mix->freeze_merged ? mixed : shot);
            mixer->frozen.swept = false;
        }
    }
    /* Each gap stays with its layer through a merge, and a new layer's starts from 0. */
    const uint32_t merged = mix->freeze_merged ? mix->freeze_layer : 0;
    for (uint32_t i = 1; i < FXC_MAX_LAYERS; i++) {
        mixer->gaps[i] =
            i + merged < mix->layer_count ? mixer->gaps[i + merged] : (fxc_mixer3d_gap){0, 0};
    }
    mixed->cut = cut;
    return *mixed;
}

const fxc_shot3d *fxc_mixer3d_shot(const fxc_mixer3d *mixer) {
    return &mixer->last;
}

void fxc_mixer3d_shift(fxc_mixer3d *mixer, fxc_vec3 delta) {
    fxc_shot3d_shift(&mixer->frozen, delta);
    fxc_shot3d_shift(&mixer->last, delta);
}
