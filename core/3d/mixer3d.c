#include "fixcam/director3d.h"

#include "3d/shot3d.h"
#include "math/scalar.h"

void fxc_mixer3d_init(fxc_mixer3d *mixer) {
    *mixer = (fxc_mixer3d){0};
    mixer->last.fov = FXC_DEGREES(60);
    mixer->last.pad_reach = FXC_ONE;
    mixer->frozen = mixer->last;
}

/* A layer's yaw, counted on from its last one; a new layer's is the nearest to the last shot's. The
 * short way between two cameras changes sides as they pass half a turn apart, and this does not. */
FXC_HOT static fix16_t unwrapped_yaw(const fxc_mixer3d *mixer, uint8_t camera, fix16_t yaw) {
    fix16_t last = mixer->last.angles.yaw;
    for (uint32_t i = 0; i < mixer->layers.count; i++) {
        if (mixer->layers.cameras[i] == camera) {
            last = mixer->layers.yaws[i];
        }
    }
    return fxc_add(last, fxc_angle_between(last, yaw));
}

FXC_HOT fxc_shot3d fxc_mixer3d_blend(fxc_mixer3d *mixer, const fxc_mix *mix,
                                     const fxc_shot3d *shots) {
    fxc_shot3d *mixed = &mixer->last;
    fix16_t yaws[FXC_MAX_LAYERS];
    fix16_t yaw = mixed->angles.yaw;
    bool cut = mix->cut;
    for (uint32_t i = 0; i < mix->layer_count; i++) {
        const uint8_t camera = mix->layers[i];
        const fxc_shot3d *shot = camera == FXC_FROZEN_CAMERA ? &mixer->frozen : &shots[camera];
        yaws[i] = unwrapped_yaw(mixer, camera, shot->angles.yaw);
    }
    for (uint32_t i = 0; i < mix->layer_count; i++) {
        const uint8_t camera = mix->layers[i];
        const fxc_shot3d *shot = camera == FXC_FROZEN_CAMERA ? &mixer->frozen : &shots[camera];
        const fix16_t share = i == 0 ? FXC_ONE : mix->shares[i];
        fxc_shot3d_mix(mixed, shot, share);
        yaw = fxc_lerp(yaw, yaws[i], share);
        mixed->angles.yaw = fxc_wrap_angle(yaw);
        /* A camera cuts to the present when it wakes, but the blend hides that. */
        cut = cut || (shot->cut && fxc_mix_live(mix, camera) && !fxc_mix_woke(mix, camera));
        if (i == mix->freeze_layer) {
            mixer->frozen = mix->freeze_merged ? *mixed : *shot;
            mixer->frozen.swept = false;
        }
    }
    mixer->layers.count = mix->layer_count;
    for (uint32_t i = 0; i < mix->layer_count; i++) {
        /* A frozen shot may be replaced, so it starts afresh when one is. */
        const bool stale =
            mix->layers[i] == FXC_FROZEN_CAMERA && mix->freeze_layer < FXC_MAX_LAYERS;
        mixer->layers.cameras[i] = stale ? FXC_NO_CAMERA : mix->layers[i];
        mixer->layers.yaws[i] = fxc_add(fxc_sub(yaws[i], yaw), mixed->angles.yaw);
    }
    mixed->swept = mixed->swept && mix->layer_count != 0;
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
