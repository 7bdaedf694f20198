/* The soft arm's scout. The pivot and the boom carry it along, and it drifts towards the goal at a
 * limited speed. If that would take it out of sight, it follows the subject instead, round the
 * corners that the subject took. */
#include "3d/soft_tick3d.h"

#include "math/scalar.h"
#include "math/vec3.h"

/* Its speed is at most this many times its gap to the goal a second, plus a creep. Under a lock
 * it hurries, because only an eye near the boom has the subject and the point in line. */
#define SCOUT_CLOSING_RATE FXC_INT(3)
#define SCOUT_LOCKED_RATE FXC_INT(9)
/* It is also at most so many times its distance from the pivot, in sight and when hidden. */
#define SCOUT_NEAR_RATE FXC_HUNDREDTHS(350)
#define SCOUT_HIDDEN_RATE FXC_INT(11)
/* In shares of `max_speed`: that creep, and the least that each of those two limits allows. */
#define SCOUT_CREEP_SHARE FXC_HUNDREDTHS(4)
#define SCOUT_NEAR_SHARE FXC_HUNDREDTHS(22)
#define SCOUT_HIDDEN_SHARE FXC_HUNDREDTHS(55)
/* A wall that it grazes may change its speed by this share of `max_speed` at once. */
#define SCOUT_GRAZING_SHARE FXC_HUNDREDTHS(60)

/* A speed for a distance, at a rate a second. */
FXC_MERGED fix16_t speed_for(const fxc_soft_arm3d *arm, fix16_t distance, fix16_t rate) {
    return fxc_scale(distance, fxc_min(fxc_scale(rate, arm->tick_time), FXC_ONE));
}

/* The scout's least speed. It is never 0, so that the scout always arrives. */
FXC_MERGED fix16_t creep(const fxc_soft_arm3d *arm) {
    return fxc_scale(arm->max_speed, SCOUT_CREEP_SHARE) + 1;
}

FXC_HOT static fix16_t closing_speed(const fxc_soft_tick3d *tick, fix16_t gap) {
    const fxc_soft_arm3d *arm = tick->arm;
    const fix16_t distance = fxc_vec3_distance(&arm->scout, tick->pivot);
    const fix16_t near = fxc_max(speed_for(arm, distance, SCOUT_NEAR_RATE),
                                 fxc_scale(arm->max_speed, SCOUT_NEAR_SHARE) + 1);
    const fix16_t rate = arm->locked_on ? SCOUT_LOCKED_RATE : SCOUT_CLOSING_RATE;
    const fix16_t closing = fxc_add(speed_for(arm, gap, rate), creep(arm));
    return fxc_min(fxc_min(closing, near), arm->max_speed);
}

/* Where the scout would go with no wall in its way. Its drift turns to the goal in a curve. */
FXC_APART void steer_for_goal(const fxc_soft_tick3d *tick, const fxc_vec3 *carried,
                              fxc_vec3 *next) {
    const fxc_soft_arm3d *arm = tick->arm;
    fxc_vec3 way;
    fxc_vec3_sub(&way, &tick->goal, carried);
    *next = tick->goal;
    if (arm->max_speed == 0 || !fxc_vec3_is_longer(&way, creep(arm))) {
        return;
    }
    const fix16_t gap = fxc_vec3_length(&way);
    fxc_vec3_scale(&way, fxc_min(fxc_div(closing_speed(tick, gap), gap) + 1, FXC_ONE));
    *next = arm->drift;
    fxc_vec3_lerp(next, &way, arm->steering);
    fxc_vec3_add(next, carried);
}

/* Whether the scout has room along a line. It is swept a little thinner than it is placed, so that
 * a sweep from where it stands starts clear. */
FXC_HOT static bool scout_can_pass(fxc_soft_tick3d *tick, const fxc_vec3 *from,
                                   const fxc_vec3 *to) {
    fxc_sweep3d sweep;
    return fxc_soft_tick3d_sweep(tick, &sweep, from, to, tick->scout_radius - FXC_ARM_SKIN);
}

/* Whether the pivot can see `next`. From in sight, a step that only grazes a wall is moved onto
 * that wall, if the scout has the speed to spare. */
FXC_APART bool bring_into_sight(fxc_soft_tick3d *tick, const fxc_vec3 *carried, fxc_vec3 *next) {
    if (tick->goal_shows && fxc_vec3_equals(next, &tick->goal)) {
        return true;
    }
    if (tick->arm->corner_count > 0) {
        return scout_can_pass(tick, tick->pivot, next);
    }
    fxc_sweep3d sweep;
    if (fxc_soft_tick3d_sweep(tick, &sweep, tick->pivot, next, tick->scout_radius)) {
        return true;
    }
    fxc_sweep3d_point(next, &sweep, sweep.clear);
    return sweep.length - sweep.clear <= fxc_scale(tick->arm->max_speed, SCOUT_GRAZING_SHARE) &&
           fxc_vec3_distance(next, carried) <= tick->arm->max_speed;
}

/* The corners are a ring. They count from the scout's end of the way. */
FXC_MERGED fxc_vec3 *corner_at(fxc_soft_arm3d *arm, uint32_t index) {
    return &arm->corners[(arm->first_corner + index) % FXC_SOFT_ARM3D_CORNERS_];
}

FXC_MERGED void drop_first_corner(fxc_soft_arm3d *arm) {
    arm->corner_count--;
    arm->first_corner++;
}

/* Keeps the way joined to the pivot, which was in sight of its end a tick ago. Fails if that takes
 * a corner too many. */
FXC_HOT static bool trace_subject(fxc_soft_tick3d *tick) {
    fxc_soft_arm3d *arm = tick->arm;
    if (arm->corner_count > 0 &&
        scout_can_pass(tick, corner_at(arm, arm->corner_count - 1U), tick->pivot)) {
        return true;
    }
    if (arm->corner_count == FXC_SOFT_ARM3D_CORNERS_) {
        return false;
    }
    *corner_at(arm, arm->corner_count++) = arm->pivot;
    return true;
}

/* Moves `next` from the scout towards a point, easing to a speed against the subject's. */
FXC_APART void head_for(const fxc_soft_tick3d *tick, fxc_vec3 *next, const fxc_vec3 *point,
                        fix16_t speed, const fxc_vec3 *carried) {
    const fxc_soft_arm3d *arm = tick->arm;
    fxc_vec3 way;
    fxc_vec3_sub(&way, point, &arm->scout);
    const fix16_t length = fxc_vec3_normalize(&way);
    fxc_vec3_sub(next, carried, &arm->scout);
    fxc_vec3_add(next, &arm->drift);
    const fix16_t coasting = fxc_max(fxc_vec3_dot(&way, next), 0);
    /* The subject's move across the way uses up some of the speed, but never all. */
    const fix16_t along = fxc_vec3_dot(&way, &tick->pivot_move);
    *next = tick->pivot_move;
    fxc_vec3_advance(next, &way, fxc_sub(0, along));
    const fix16_t gain = fxc_max(fxc_other_side(speed, fxc_vec3_length(next)), speed / 4);
    const fix16_t step = fxc_lerp(coasting, fxc_max(fxc_add(along, gain), 0), arm->steering);
    *next = step < length ? arm->scout : *point;
    if (step < length) {
        fxc_vec3_advance(next, &way, step);
    }
}

/* A scout that is stopped draws in gently, and hurries once it is out of sight or locked on. */
FXC_MERGED fix16_t retreating_speed(const fxc_soft_tick3d *tick, const fxc_vec3 *carried,
                                    fix16_t distance) {
    const fxc_soft_arm3d *arm = tick->arm;
    if (arm->locked_on) {
        return arm->max_speed;
    }
    if (arm->corner_count > 0) {
        return fxc_clamp(speed_for(arm, distance, SCOUT_HIDDEN_RATE),
                         fxc_scale(arm->max_speed, SCOUT_HIDDEN_SHARE), arm->max_speed);
    }
    return distance / FXC_SOFT_ARM_CLOSE_RADII < tick->goal_radius
               ? creep(arm)
               : closing_speed(tick, fxc_vec3_distance(carried, &tick->goal));
}

/* Moves a blocked scout along its way back to the pivot. Fails if that takes a corner too many. */
FXC_MERGED bool retreat(fxc_soft_tick3d *tick, const fxc_vec3 *carried, fxc_vec3 *next) {
    fxc_soft_arm3d *arm = tick->arm;
    const fix16_t distance = fxc_vec3_distance(&arm->scout, tick->pivot);
    const fix16_t speed = retreating_speed(tick, carried, distance);
    fxc_soft_goal3d_shorten(tick, fxc_min(fxc_min(arm->reach.length, tick->clear), distance));
    if (arm->corner_count > 0 && fxc_vec3_equals(&arm->scout, corner_at(arm, 0))) {
        drop_first_corner(arm);
    }
    if (!trace_subject(tick)) {
        return false;
    }
    head_for(tick, next, corner_at(arm, 0), speed, carried);
    return true;
}

/* The scout goes on behind something that is passing, until both it and the boom are clear. Its way
 * back starts where it went out of sight. */
FXC_MERGED bool pass_behind(fxc_soft_tick3d *tick, const fxc_vec3 *next) {
    fxc_soft_arm3d *arm = tick->arm;
    if (tick->clear >= arm->reach.length && scout_can_pass(tick, tick->pivot, next)) {
        arm->waiting = false;
        tick->next_shows = true;
    } else if (arm->corner_count == 0) {
        *corner_at(arm, 0) = arm->scout;
        *corner_at(arm, 1) = arm->pivot;
        arm->corner_count = 2;
    } else {
        return trace_subject(tick);
    }
    return true;
}

FXC_HOT bool fxc_soft_scout3d_plan(fxc_soft_tick3d *tick, const fxc_vec3 *carried, fxc_vec3 *next) {
    fxc_soft_arm3d *arm = tick->arm;
    tick->next_shows = false;
    steer_for_goal(tick, carried, next);
    if (arm->waiting && !arm->stalled) {
        return pass_behind(tick, next);
    }
    tick->next_shows = bring_into_sight(tick, carried, next);
    return tick->next_shows ||
           (arm->max_speed != 0 && !tick->leapt && retreat(tick, carried, next));
}

void fxc_soft_scout3d_keep_way_back(fxc_soft_tick3d *tick) {
    if (tick->next_shows) {
        (void)trace_subject(tick); /* with no corner to spare, the next tick decides */
    }
}

void fxc_soft_scout3d_cut_corner(fxc_soft_tick3d *tick) {
    fxc_soft_arm3d *arm = tick->arm;
    if (scout_can_pass(tick, arm->corner_count > 1 ? corner_at(arm, 1) : tick->pivot,
                       &arm->scout)) {
        drop_first_corner(arm);
    }
}
