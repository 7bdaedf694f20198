/* The soft arm's eye. It closes a share of its gap to the scout in each tick, so its speed never
 * changes at once. The scout only takes a step from which the line back to the eye is clear, so
 * the eye always has room to come to rest. */
#include "3d/soft_tick3d.h"

#include "math/scalar.h"
#include "math/vec3.h"

/* More than the rounding of a trail, which would otherwise keep the eye off the boom for ever. */
#define SOFT_EYE_ROUNDING 32U

/* How far the boom has come in since the last tick, beyond half of what the scout may go. */
FXC_MERGED fix16_t sudden_shrink(const fxc_soft_tick3d *tick, const fxc_vec3 *move) {
    const fxc_soft_arm3d *arm = tick->arm;
    const fix16_t gentle = arm->max_speed / 2;
    if (gentle == 0 || fxc_vec3_equals(&arm->scout, &arm->ahead) ||
        !fxc_vec3_is_longer(move, gentle)) {
        return 0;
    }
    return fxc_sub(fxc_vec3_distance(&arm->ahead, &arm->pivot) - tick->length, gentle);
}

/* Where the scout goes if it moves as the goal does with the pivot and the boom. So in the open it
 * neither trails the subject nor slows the player's look. A boom that rushes in would carry a scout
 * that is off it through the subject, so that one closes in by the same share instead. */
FXC_APART void carry_scout(const fxc_soft_tick3d *tick, fxc_vec3 *carried) {
    const fxc_soft_arm3d *arm = tick->arm;
    fxc_vec3_sub(carried, &tick->ahead, &arm->ahead);
    const fix16_t shrink = sudden_shrink(tick, carried);
    fix16_t share = 0;
    if (shrink > 0) {
        fxc_vec3 boom;
        fxc_vec3_sub(&boom, &arm->ahead, &arm->pivot);
        share = fxc_div(shrink, fxc_vec3_length(&boom));
        fxc_vec3_scale(&boom, share);
        fxc_vec3_add(carried, &boom);
    }
    if (arm->reach.shortened && !tick->leapt) {
        fxc_vec3_lerp(carried, &tick->pivot_move,
                      FXC_ONE - fxc_div(arm->reach.length, tick->length));
    }
    fxc_vec3_add(carried, &arm->scout);
    if (share != 0) {
        fxc_vec3_lerp(carried, tick->pivot, share);
    }
}

FXC_HOT static void trail_scout(const fxc_soft_tick3d *tick, const fxc_vec3 *scout) {
    fxc_soft_arm3d *arm = tick->arm;
    const fxc_vec3 *wanted = &arm->wanted;
    fxc_vec3 *eye = &arm->eye;
    fxc_vec3_lerp(eye, scout, tick->trailing);
    const uint32_t error = fxc_magnitude(fxc_sub(eye->x, wanted->x)) |
                           fxc_magnitude(fxc_sub(eye->y, wanted->y)) |
                           fxc_magnitude(fxc_sub(eye->z, wanted->z));
    if (error < SOFT_EYE_ROUNDING + ((uint32_t)tick->distance >> 14) &&
        fxc_vec3_equals(scout, &tick->ahead)) {
        *eye = *wanted;
    }
}

/* Whether the eye has room on a line to a point. It is asked even of a line of no length. */
FXC_APART bool eye_can_reach(fxc_soft_tick3d *tick, const fxc_vec3 *point, fix16_t radius) {
    fxc_vec3 eye = tick->arm->eye;
    eye.y = fxc_add(eye.y, fxc_vec3_equals(&eye, point));
    fxc_sweep3d sweep;
    return fxc_soft_tick3d_sweep(tick, &sweep, point, &eye, radius);
}

/* A wall that has moved into the eye pushes it towards the pivot. Returns false if it is too deep
 * in for that. */
FXC_APART bool give_way(fxc_soft_tick3d *tick) {
    fxc_soft_arm3d *arm = tick->arm;
    fxc_sweep3d sweep;
    if (!fxc_soft_tick3d_sweep(tick, &sweep, tick->pivot, &arm->eye, tick->eye_radius)) {
        fxc_sweep3d_point(&arm->eye, &sweep, sweep.clear);
    }
    return sweep.length - sweep.clear <= arm->max_speed;
}

/* For a scout whose step the eye could not follow. It usually can once it has caught up. */
FXC_APART bool has_no_way(const fxc_soft_tick3d *tick) {
    const fxc_soft_arm3d *arm = tick->arm;
    return tick->leapt || arm->max_speed == 0 ||
           (arm->stalled && fxc_vec3_distance(&arm->eye, &arm->scout) < tick->eye_radius / 16);
}

FXC_HOT bool fxc_soft_eye3d_move(fxc_soft_tick3d *tick) {
    fxc_soft_arm3d *arm = tick->arm;
    fxc_vec3 carried;
    fxc_vec3 next;
    carry_scout(tick, &carried);
    if (!fxc_soft_scout3d_plan(tick, &carried, &next)) {
        return false;
    }
    /* Nothing else has found room for a scout that is behind something passing. */
    const fix16_t radius = arm->waiting ? tick->scout_radius - FXC_ARM_SKIN : tick->eye_radius;
    bool has_room = eye_can_reach(tick, &next, radius);
    if (!has_room && has_no_way(tick)) {
        return false;
    }
    arm->stalled = !has_room && eye_can_reach(tick, &arm->scout, tick->eye_radius - FXC_ARM_SKIN);
    if (arm->stalled) {
        fxc_soft_scout3d_hold(tick);
        next = arm->scout;
        has_room = true;
    }
    trail_scout(tick, &next);
    fxc_vec3_sub(&arm->drift, &next, tick->leapt ? &next : &carried);
    if (arm->max_speed != 0 &&
        fxc_vec3_is_longer(&arm->drift, fxc_add(arm->max_speed, arm->max_speed))) {
        arm->drift =
            (fxc_vec3){0, 0, 0}; /* a leap of the boom that it sat out is no speed of its own */
    }
    arm->scout = next;
    const fix16_t fading = fxc_max(fxc_scale(arm->unsettled, FXC_ONE - arm->rising) - 1, 0);
    arm->unsettled = (uint16_t)(fxc_vec3_equals(&next, &tick->goal) ? fading : FXC_ONE - 1);
    return has_room || (tick->sweeps_left > 0 && give_way(tick));
}
