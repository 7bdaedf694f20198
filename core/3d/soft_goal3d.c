/* The soft arm's goal. A sweep from the pivot along the boom gives the reach, which is how far out
 * the goal lies. Something that is only passing leaves the reach alone, and a goal that is too
 * near is raised. */
#include "3d/soft_tick3d.h"

#include "math/scalar.h"
#include "math/vec3.h"
#include "motion/damper.h"

/* The least loss of reach that is worth waiting for, in radii of the arm. */
#define SOFT_ARM_WAITING_RADII 2
/* A wall still holds the arm within its radius over this. Otherwise rounding would decide whether
 * the hold runs out on the way along a straight wall. */
#define SOFT_ARM_TOUCHING_RATIO 32

/* Whether the boom will be clear again before the wait is over, if all goes on at its speed. */
FXC_APART bool obstacle_is_passing(fxc_soft_tick3d *tick, fix16_t reach) {
    const fix16_t ticks = tick->arm->wait_ticks * (3 * FXC_ONE / 4);
    fxc_vec3 pivot = *tick->pivot;
    fxc_vec3_advance(&pivot, &tick->pivot_move, ticks);
    fxc_vec3 end = tick->ahead;
    fxc_vec3_advance(&end, &tick->wanted_move, ticks);
    fxc_sweep3d ahead;
    return fxc_soft_tick3d_sweep(tick, &ahead, &pivot, &end, tick->goal_radius) ||
           ahead.clear >= reach;
}

/* For a boom that is blocked short of the reach. */
FXC_HOT static bool keeps_waiting(fxc_soft_tick3d *tick, fix16_t reach) {
    fxc_soft_arm3d *arm = tick->arm;
    if (!arm->waiting) {
        const bool may_wait = arm->wait_ticks != 0 && arm->corner_count == 0 && reach > arm->rise &&
                              (reach - tick->clear) / SOFT_ARM_WAITING_RADII > tick->goal_radius;
        arm->wait_left = may_wait && obstacle_is_passing(tick, reach) ? arm->wait_ticks : 0;
    }
    if (arm->wait_left == 0) {
        return false;
    }
    arm->wait_left--;
    return true;
}

FXC_MERGED void set_reach(fxc_soft_tick3d *tick, fix16_t reach) {
    tick->arm->reach.length = reach;
    tick->arm->reach.shortened = reach < tick->length;
}

FXC_HOT void fxc_soft_goal3d_shorten(fxc_soft_tick3d *tick, fix16_t reach) {
    tick->arm->waiting = false;
    tick->arm->hold_left = tick->arm->hold_ticks;
    set_reach(tick, reach);
}

FXC_HOT static void update_reach(fxc_soft_tick3d *tick) {
    fxc_soft_arm3d *arm = tick->arm;
    const fix16_t clear = tick->clear;
    fix16_t reach = arm->reach.shortened ? fxc_min(arm->reach.length, tick->length) : tick->length;
    arm->waiting = clear < reach && !tick->leapt && keeps_waiting(tick, reach);
    if (!arm->waiting && clear < tick->length &&
        clear - reach <= tick->goal_radius / SOFT_ARM_TOUCHING_RATIO) {
        arm->hold_left = arm->hold_ticks;
        reach = clear;
    } else if (reach < clear && arm->hold_left > 0) {
        arm->hold_left--;
    } else if (reach < clear) {
        reach = fxc_damp(&arm->reach.damper, reach, clear);
    }
    set_reach(tick, reach);
}

/* The point of the boom at the arm's reach. */
FXC_HOT static void find_end_of_reach(const fxc_soft_tick3d *tick, fxc_vec3 *point) {
    const fxc_arm3d_part *reach = &tick->arm->reach;
    *point = reach->shortened ? *tick->pivot : tick->ahead;
    if (reach->shortened) {
        fxc_vec3_lerp(point, &tick->ahead, fxc_div(reach->length, tick->length));
    }
}

/* How far from the pivot the goal should be raised to, or 0 if it needs no raising. A boom that
 * looks up rises less, and from 30 degrees not at all, or the view would have to turn right over.
 */
FXC_HOT static fix16_t wanted_rise(const fxc_soft_tick3d *tick) {
    const fxc_soft_arm3d *arm = tick->arm;
    fix16_t rise = fxc_min(arm->rise, tick->length);
    const fix16_t drop = fxc_sub(tick->pivot->y, tick->ahead.y);
    if (arm->reach.length < rise && drop > 0) {
        rise = fxc_scale(rise, FXC_ONE - fxc_min(fxc_div(drop, tick->length / 2), FXC_ONE));
    }
    return arm->reach.length < rise && !arm->stays_low && !arm->waiting ? rise : 0;
}

/* Lifts a point until it is `rise` from the pivot. */
FXC_HOT static void lift(fxc_vec3 *point, const fxc_vec3 *pivot, fix16_t rise) {
    fxc_vec3 way;
    fxc_vec3_sub(&way, point, pivot);
    const fix16_t height = fxc_other_side(rise, fxc_length2(way.x, way.z));
    point->y = fxc_add(point->y, fxc_max(height - fxc_max(way.y, -way.y), 0));
}

/* The goal rises slowly, since most walls that come so near are soon past. */
FXC_APART void place_goal(fxc_soft_tick3d *tick) {
    fxc_soft_arm3d *arm = tick->arm;
    const fix16_t rise = wanted_rise(tick);
    find_end_of_reach(tick, &tick->goal);
    tick->goal_shows = !arm->waiting;
    if (rise == 0 || arm->headroom <= arm->reach.length) {
        arm->headroom = arm->risen = 0;
        return;
    }
    fxc_vec3 raised = tick->goal;
    lift(&raised, tick->pivot, rise);
    fxc_vec3_lerp(&raised, tick->pivot, fxc_max(FXC_ONE - fxc_div(arm->headroom, rise), 0));
    arm->risen = fxc_min(fxc_lerp(arm->risen, FXC_ONE, arm->rising) + 1, FXC_ONE);
    fxc_vec3_lerp(&tick->goal, &raised, arm->risen);
    tick->goal_shows = false;
}

/* Only the boom's far end is carried ahead, so a goal short of it would leave the eye behind a
 * subject that moves across the view. This makes up the rest. */
FXC_APART void keep_abreast(fxc_soft_tick3d *tick, const fxc_vec3 *direction) {
    const fxc_soft_arm3d *arm = tick->arm;
    fxc_vec3 across = tick->pivot_move;
    fxc_vec3_advance(&across, direction, fxc_sub(0, fxc_vec3_dot(direction, &across)));
    const fix16_t lost = FXC_ONE - fxc_div(arm->reach.length, tick->length);
    fxc_vec3_advance(&tick->goal, &across, fxc_scale(arm->trail_ticks, lost));
    tick->goal_shows = tick->goal_shows && fxc_vec3_is_zero(&across);
}

FXC_HOT void fxc_soft_goal3d_find(fxc_soft_tick3d *tick) {
    fxc_sweep3d boom;
    (void)fxc_soft_tick3d_sweep(tick, &boom, tick->pivot, &tick->ahead, tick->goal_radius);
    tick->length = boom.length;
    tick->clear = boom.clear;
    update_reach(tick);
    place_goal(tick);
    if (tick->arm->reach.shortened && tick->arm->risen == 0 && !tick->leapt) {
        keep_abreast(tick, &boom.ray.direction);
    }
}

FXC_HOT void fxc_soft_goal3d_look_up(fxc_soft_tick3d *tick) {
    const fix16_t rise = wanted_rise(tick);
    tick->arm->headroom = 0;
    if (rise != 0) {
        fxc_vec3 raised;
        find_end_of_reach(tick, &raised);
        lift(&raised, tick->pivot, rise);
        fxc_sweep3d sweep;
        const bool clear =
            fxc_soft_tick3d_sweep(tick, &sweep, tick->pivot, &raised, tick->goal_radius);
        tick->arm->headroom = clear ? rise : sweep.clear;
    }
}

void fxc_soft_goal3d_settle(fxc_soft_tick3d *tick) {
    fxc_soft_arm3d *arm = tick->arm;
    if (arm->waiting) {
        fxc_soft_goal3d_shorten(tick, tick->clear);
    }
    arm->headroom = 0;
    arm->risen = FXC_ONE;
    if (tick->sweeps_left > 0) {
        fxc_soft_goal3d_look_up(tick);
    }
    place_goal(tick);
}
