/* The soft arm's eye. It closes a share of its gap to the scout in each tick, so its speed never
 * changes at once. The scout only takes a step from which the line back to the eye is clear, so
 * the eye always has room to come to rest. */
#include "3d/soft_tick3d.h"

#include "math/scalar.h"
#include "math/vec3.h"

/* More than the rounding of a trail, which would otherwise keep the eye off the boom for ever. */
#define SOFT_EYE_ROUNDING 32U
/* A scout that may not turn runs straight on, at this share of the eye's speed. */
#define SOFT_EYE_COASTING FXC_HUNDREDTHS(45)

/* Where the scout goes if it keeps its share of the way along the boom. So it neither trails the
 * subject nor slows the player's look, and a boom that rushes in takes it no further than the
 * pivot. */
FXC_APART void carry_scout(const fxc_soft_tick3d *tick, fxc_vec3 *carried) {
    const fxc_soft_arm3d *arm = tick->arm;
    if (fxc_vec3_equals(&arm->scout, &arm->ahead)) {
        *carried = tick->ahead;
        return;
    }
    fxc_vec3_sub(carried, &tick->ahead, &arm->ahead);
    if (!tick->leapt && tick->along < arm->length) {
        fxc_vec3_lerp(carried, &tick->pivot_move,
                      FXC_ONE - fxc_div(fxc_max(tick->along, 0), arm->length));
    }
    fxc_vec3_add(carried, &arm->scout);
    carried->y = fxc_add(carried->y, arm->climb);
}

/* The eye closes a larger share of its gap to keep up with a short or fast boom. With the scout off
 * the boom that would be a leap, so the larger share may move it only as fast as the boom moves. */
FXC_APART fix16_t hurried_trailing(const fxc_soft_tick3d *tick, const fxc_vec3 *scout) {
    const fxc_soft_arm3d *arm = tick->arm;
    if (tick->leapt || fxc_vec3_equals(scout, &tick->ahead)) {
        return tick->trailing;
    }
    const fix16_t gap = fxc_max(fxc_vec3_distance(scout, &arm->eye), 1);
    return fxc_clamp(fxc_div(fxc_vec3_length(&tick->wanted_move), gap), arm->trailing,
                     tick->trailing);
}

FXC_HOT static void trail_scout(const fxc_soft_tick3d *tick, const fxc_vec3 *scout) {
    fxc_soft_arm3d *arm = tick->arm;
    const fxc_vec3 *wanted = &arm->wanted;
    fxc_vec3 *eye = &arm->eye;
    fxc_vec3_lerp(eye, scout,
                  tick->trailing > arm->trailing ? hurried_trailing(tick, scout) : tick->trailing);
    const uint32_t error = fxc_magnitude(fxc_sub(eye->x, wanted->x)) |
                           fxc_magnitude(fxc_sub(eye->y, wanted->y)) |
                           fxc_magnitude(fxc_sub(eye->z, wanted->z));
    if (error < SOFT_EYE_ROUNDING + ((uint32_t)tick->length >> 14) &&
        fxc_vec3_equals(scout, &tick->ahead)) {
        *eye = *wanted;
    }
}

/* Sweeps between the eye and a point, even if that is where the eye is. */
FXC_APART bool eye_can_pass(fxc_soft_tick3d *tick, fxc_sweep3d *sweep, const fxc_vec3 *from,
                            const fxc_vec3 *to, fix16_t radius) {
    fxc_vec3 end = *to;
    end.y = fxc_add(end.y, fxc_vec3_equals(from, to));
    return fxc_soft_tick3d_sweep(tick, sweep, from, &end, radius);
}

/* The eye would cut a corner if the scout turned now. To stop and start in turn would shake the
 * eye, so the scout runs on, if there is room. Returns false if even the old line is blocked. */
FXC_APART bool coast(fxc_soft_tick3d *tick, fxc_sweep3d *sweep, fxc_vec3 *next) {
    const fxc_soft_arm3d *arm = tick->arm;
    fxc_vec3 gap;
    fxc_vec3 further = arm->scout;
    fxc_vec3_sub(&gap, &arm->scout, &arm->eye);
    fxc_vec3_advance(&further, &gap, fxc_div(SOFT_EYE_COASTING, arm->trail_ticks));
    if (eye_can_pass(tick, sweep, &arm->eye, &further, tick->eye_radius - FXC_ARM_SKIN)) {
        *next = further;
    } else if (sweep->clear > fxc_vec3_length(&gap)) {
        *next = arm->scout;
    } else {
        return false;
    }
    fxc_soft_scout3d_keep_way_back(tick);
    return true;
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

/* Whether to give up on a step that the eye could not follow. It usually can once it catches up. */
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
    fxc_sweep3d sweep;
    const bool has_room = eye_can_pass(tick, &sweep, &next, &arm->eye, radius);
    if (!has_room && has_no_way(tick)) {
        return false;
    }
    arm->stalled = !has_room && coast(tick, &sweep, &next);
    if (tick->next_shows && !arm->stalled) {
        arm->corner_count = 0;
    }
    trail_scout(tick, &next);
    fxc_vec3_sub(&arm->drift, &next, tick->leapt ? &next : &carried);
    if (arm->max_speed != 0 &&
        fxc_vec3_is_longer(&arm->drift, fxc_add(arm->max_speed, arm->max_speed))) {
        /* The boom leapt and the scout stayed behind, which is no speed of the scout's own. */
        arm->drift = (fxc_vec3){0, 0, 0};
    }
    arm->scout = next;
    return has_room || arm->stalled || (tick->sweeps_left > 0 && give_way(tick));
}
