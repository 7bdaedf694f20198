#include "3d/arm3d.h"

#include "math/vec3.h"
#include "motion/damper.h"

FXC_HOT bool fxc_sweep3d_cast(fxc_sweep3d *sweep, const fxc_collider3d *collider, fix16_t radius,
                              const fxc_vec3 *start, const fxc_vec3 *end) {
    sweep->ray.origin = *start;
    fxc_vec3_sub(&sweep->ray.direction, end, start);
    sweep->length = sweep->clear = fxc_vec3_normalize(&sweep->ray.direction);
    if (sweep->length > 0) {
        /* The direction is rounded, so the ray misses `end` by up to 1 LSB for each unit. */
        const fix16_t padded = fxc_add(radius, sweep->length >> 16);
        const fix16_t clear =
            collider->sweep(collider->context, &sweep->ray, sweep->length, padded);
        sweep->clear = fxc_clamp(clear, 0, sweep->length);
    }
    return sweep->clear == sweep->length;
}

FXC_HOT void fxc_sweep3d_point(fxc_vec3 *point, const fxc_sweep3d *sweep, fix16_t distance) {
    *point = sweep->ray.origin;
    fxc_vec3_advance(point, &sweep->ray.direction, distance);
}

FXC_HOT fix16_t fxc_arm3d_sweep_part(fxc_arm3d_part *part, const fxc_collider3d *collider,
                                     fix16_t radius, const fxc_vec3 *start, fxc_vec3 *end) {
    fxc_sweep3d sweep;
    (void)fxc_sweep3d_cast(&sweep, collider, radius, start, end);
    fix16_t length = sweep.clear;
    if (part != NULL) {
        if (part->shortened && length > part->length) {
            length = fxc_damp(&part->damper, part->length, length);
        }
        part->length = length;
        part->blocked = length == sweep.clear && length < sweep.length;
        part->shortened = length < sweep.length;
    }
    if (length == sweep.length) {
        return FXC_ONE;
    }
    fxc_sweep3d_point(end, &sweep, length);
    return fxc_div(length, sweep.length);
}

FXC_HOT void fxc_arm3d_sweep(fxc_arm3d_part parts[2], const fxc_collider3d *collider,
                             fix16_t radius, fxc_shot3d *shot) {
    fxc_vec3_sub(&shot->eye, &shot->eye, &shot->shoulder);
    (void)fxc_arm3d_sweep_part(parts, collider, radius, &shot->pivot, &shot->shoulder);
    fxc_vec3_add(&shot->eye, &shot->shoulder);
    const fix16_t share = fxc_arm3d_sweep_part(parts != NULL ? parts + 1 : NULL, collider,
                                               radius - FXC_ARM_SKIN, &shot->pivot, &shot->eye);
    if (share != FXC_ONE) {
        fxc_vec3_lerp(&shot->shoulder, &shot->pivot, FXC_ONE - share);
    }
}

fix16_t fxc_rig3d_arm_length(const fxc_rig3d *rig) {
    return fxc_vec3_distance(&rig->shot.eye, &rig->shot.shoulder);
}
