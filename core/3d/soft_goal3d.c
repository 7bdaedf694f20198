/* The soft arm's goal. A sweep from the pivot along the boom gives the reach, which is how far out
 * the goal lies. Something that is only passing leaves the reach alone, and a goal that is too
 * near is raised. */
#include "3d/soft_tick3d.h"

#include "math/rotation.h"
#include "math/scalar.h"
#include "math/vec3.h"
#include "motion/damper.h"

/* The least loss of reach that is worth waiting for, in radii of the arm. */
#define SOFT_ARM_WAITING_RADII 2
/* A wall within the arm's radius divided by this still counts as touching. Otherwise rounding would
 * decide whether `spring_arm.hold` runs out along a straight wall. */
#define SOFT_ARM_TOUCHING_RATIO 32
/* What is passing must be gone with this share of the wait to spare. */
#define SOFT_ARM_SPARE_WAIT FXC_HUNDREDTHS(25)
/* A post has passed once the boom has moved across by so many radii: two for the sphere, and the
 * rest for the post. That may take up to so many waits, most of it with the subject in sight. */
#define SOFT_ARM_POST_RADII FXC_HUNDREDTHS(350)
#define SOFT_ARM_MOST_WAITS 3
/* A reach that falls faster than `max_speed` * (1 + 1 / this) was cut by an edge. */
#define SOFT_ARM_SUDDEN_RATIO 4
/* A lift that is no longer wanted closes its gap so many times a second. */
#define SOFT_ARM_FALLING_RATE FXC_HUNDREDTHS(280)
/* In radii. The view tilts for a point that is at least so far from the goal, so the subject's head
 * can pass through the eye without turning it. */
#define SOFT_ARM_NEAREST_RADII FXC_HUNDREDTHS(220)
/* A cramped goal falls behind the subject by so many times what the eye trails. The cramp wears off
 * in a second, and sets in so many times as fast. */
#define SOFT_ARM_CRAMPED_TRAILS FXC_HUNDREDTHS(250)
#define SOFT_ARM_CRAMPING_RATE FXC_HUNDREDTHS(300)

FXC_MERGED fix16_t ticks_to_pass(const fxc_soft_arm3d *arm) {
    return fxc_max(fxc_from_int(arm->wait_left) - arm->wait_ticks * SOFT_ARM_SPARE_WAIT, FXC_ONE);
}

/* Takes from a move its part along a direction. */
FXC_MERGED void keep_part_across(fxc_vec3 *move, const fxc_vec3 *direction) {
    fxc_vec3_advance(move, direction, fxc_sub(0, fxc_vec3_dot(direction, move)));
}

/* The ticks of a new wait. A boom that crosses a post slowly, as for a subject that walks or backs
 * past it, is blocked for far longer than the subject is hidden. An eye that came in for that would
 * be overtaken by the subject, and the view would swing round. */
FXC_APART uint16_t length_of_wait(const fxc_soft_tick3d *tick) {
    const int32_t wait = tick->arm->wait_ticks;
    fxc_vec3 direction;
    fxc_vec3_sub(&direction, &tick->ahead, tick->pivot);
    (void)fxc_vec3_normalize(&direction);
    fxc_vec3 move = tick->pivot_move;
    fxc_vec3_lerp(&move, &tick->wanted_move, fxc_div(tick->clear, tick->length));
    keep_part_across(&move, &direction);
    const fix16_t way = fxc_mul(tick->goal_radius, SOFT_ARM_POST_RADII);
    const fix16_t ticks = fxc_div(way, fxc_max(fxc_vec3_length(&move), 1));
    const fix16_t with_spare = fxc_add(ticks, wait * SOFT_ARM_SPARE_WAIT);
    return (uint16_t)fxc_clamp(with_spare / FXC_ONE + 1, wait, SOFT_ARM_MOST_WAITS * wait);
}

/* Whether the boom will be clear again before the wait is over, if all goes on at its speed. */
FXC_APART bool obstacle_is_passing(fxc_soft_tick3d *tick, fix16_t reach) {
    const fix16_t ticks = ticks_to_pass(tick->arm);
    fxc_vec3 pivot = *tick->pivot;
    fxc_vec3_advance(&pivot, &tick->pivot_move, ticks);
    fxc_vec3 end = tick->ahead;
    fxc_vec3_advance(&end, &tick->wanted_move, ticks);
    fxc_sweep3d ahead;
    return fxc_soft_tick3d_sweep(tick, &ahead, &pivot, &end, tick->goal_radius) ||
           ahead.clear >= reach;
}

/* Whether the scout's own way past the obstacle is clear. */
FXC_APART bool scout_is_passing(fxc_soft_tick3d *tick) {
    const fxc_soft_arm3d *arm = tick->arm;
    fxc_vec3 move = tick->pivot_move;
    fxc_vec3_lerp(&move, &tick->wanted_move, fxc_div(arm->reach.length, tick->length));
    fxc_vec3 end = arm->scout;
    fxc_vec3_advance(&end, &move, ticks_to_pass(arm));
    fxc_sweep3d way;
    return fxc_soft_tick3d_sweep(tick, &way, &arm->scout, &end,
                                 tick->scout_radius - 2 * FXC_ARM_SKIN);
}

void fxc_soft_goal3d_check_wait(fxc_soft_tick3d *tick) {
    if (!obstacle_is_passing(tick, tick->arm->reach.length) ||
        (tick->sweeps_left > 0 && !scout_is_passing(tick))) {
        tick->arm->wait_left = 0;
    }
}

/* Starts or counts down a wait, and returns whether it goes on. Call it when the boom is blocked
 * short of the reach, or a wait has begun. */
FXC_HOT static bool keeps_waiting(fxc_soft_tick3d *tick, fix16_t reach) {
    fxc_soft_arm3d *arm = tick->arm;
    if (!arm->waiting) {
        const bool may_wait = arm->wait_ticks != 0 && arm->corner_count == 0 && reach > arm->rise &&
                              (reach - tick->clear) / SOFT_ARM_WAITING_RADII > tick->goal_radius;
        arm->wait_left = may_wait ? length_of_wait(tick) : 0;
        if (!may_wait || !obstacle_is_passing(tick, reach)) {
            return false;
        }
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
    fxc_soft_arm3d *arm = tick->arm;
    arm->waiting = false;
    arm->hold_left = arm->hold_ticks;
    arm->lift = fxc_scale(arm->lift, FXC_ONE - arm->rising / 2);
    set_reach(tick, reach);
}

/* The reach that the tick starts with. Once the boom has room again, a scout that was still on its
 * way in has no need to go on, so it stops within a radius. */
FXC_MERGED fix16_t reach_so_far(const fxc_soft_tick3d *tick) {
    const fxc_arm3d_part *reach = &tick->arm->reach;
    if (!reach->shortened) {
        return tick->length;
    }
    const fix16_t stop =
        tick->leapt ? 0 : fxc_min(fxc_sub(tick->along, tick->goal_radius), tick->clear);
    return fxc_min(fxc_max(reach->length, stop), tick->length);
}

/* An edge that cuts the reach is mostly a door or a pillar, and soon past. A rise would only have
 * to be undone, so that waits too. */
FXC_MERGED void meet_wall(const fxc_soft_tick3d *tick, fix16_t loss) {
    fxc_soft_arm3d *arm = tick->arm;
    arm->hold_left = arm->hold_ticks;
    if (arm->max_speed != 0 &&
        loss > fxc_add(arm->max_speed, arm->max_speed / SOFT_ARM_SUDDEN_RATIO)) {
        arm->low_left = arm->hold_ticks;
    }
}

/* The reach within which the eye is all but at the subject's head. */
FXC_MERGED fix16_t close_reach(const fxc_soft_tick3d *tick) {
    return fxc_mul(tick->goal_radius, FXC_INT(FXC_SOFT_ARM_CLOSE_RADII));
}

/* How far the reach may grow. Even during `spring_arm.hold` it may leave the subject's head. A lock
 * ends the hold, since a near eye that is off the boom cannot show both. */
FXC_MERGED fix16_t room_to_grow(const fxc_soft_tick3d *tick) {
    fxc_soft_arm3d *arm = tick->arm;
    if (arm->hold_left == 0 || arm->locked_on) {
        arm->hold_left = 0;
        return tick->clear;
    }
    arm->hold_left--;
    return fxc_min(tick->clear, close_reach(tick));
}

FXC_HOT static void update_reach(fxc_soft_tick3d *tick) {
    fxc_soft_arm3d *arm = tick->arm;
    const fix16_t clear = tick->clear;
    fix16_t reach = reach_so_far(tick);
    arm->low_left = (uint16_t)(arm->low_left - (arm->low_left > 0));
    arm->cramp = (uint16_t)fxc_max(arm->cramp - arm->tick_time, 0);
    arm->waiting = (clear < reach || arm->waiting) && !tick->leapt && keeps_waiting(tick, reach);
    if (!arm->waiting && clear < tick->length &&
        clear - reach <= tick->goal_radius / SOFT_ARM_TOUCHING_RATIO) {
        meet_wall(tick, reach - clear);
        reach = clear;
    } else if (!arm->waiting && reach < clear) {
        const fix16_t room = room_to_grow(tick);
        reach = reach < room ? fxc_min(fxc_damp(&arm->reach.damper, reach, clear), room) : reach;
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

/* How far a point of the boom must be lifted to be `rise` from the pivot. A boom that looks up
 * rises less, and from 30 degrees not at all, or the view would have to turn right over. */
FXC_APART fix16_t wanted_lift(const fxc_soft_tick3d *tick, const fxc_vec3 *point) {
    const fxc_soft_arm3d *arm = tick->arm;
    fix16_t rise = fxc_min(arm->rise, tick->length);
    if (arm->reach.length >= rise || arm->locked_on) {
        return 0;
    }
    const fix16_t drop = fxc_sub(tick->pivot->y, tick->ahead.y);
    if (drop > 0) {
        rise = fxc_scale(rise, FXC_ONE - fxc_min(fxc_div(drop, tick->length / 2), FXC_ONE));
    }
    fxc_vec3 way;
    fxc_vec3_sub(&way, point, tick->pivot);
    const fix16_t height = fxc_other_side(rise, fxc_length2(way.x, way.z));
    return fxc_max(height - fxc_max(way.y, -way.y), 0);
}

/* Lifts a point of the boom as far as the pivot can see, and returns how far that was. */
FXC_APART fix16_t lift_within_sight(fxc_soft_tick3d *tick, fxc_vec3 *point, fix16_t lift) {
    const fix16_t low = point->y;
    fxc_sweep3d sweep;
    point->y = fxc_add(low, lift);
    if (lift != 0 && !fxc_soft_tick3d_sweep(tick, &sweep, tick->pivot, point,
                                            tick->goal_radius - FXC_ARM_SKIN)) {
        fxc_sweep3d_point(point, &sweep, sweep.clear);
    }
    return fxc_clamp(fxc_sub(point->y, low), 0, lift);
}

/* Only the boom's far end is carried ahead, so a goal short of it would leave the eye behind a
 * subject that moves across the view. This makes up the rest. But a goal that is cramped between a
 * wall and a roof has no room abreast of the subject, so it falls behind, where the subject
 * has just been. */
FXC_APART void keep_abreast(fxc_soft_tick3d *tick, const fxc_vec3 *direction) {
    const fxc_soft_arm3d *arm = tick->arm;
    fxc_vec3 across = tick->pivot_move;
    keep_part_across(&across, direction);
    const fix16_t lost = FXC_ONE - fxc_div(arm->reach.length, tick->length);
    const fix16_t lead = fxc_mul(lost, FXC_ONE - fxc_scale(SOFT_ARM_CRAMPED_TRAILS, arm->cramp));
    fxc_vec3_advance(&tick->goal, &across, fxc_mul(arm->trail_ticks, lead));
    tick->goal_shows = tick->goal_shows && fxc_vec3_is_zero(&across);
}

FXC_HOT void fxc_soft_goal3d_find(fxc_soft_tick3d *tick) {
    const fxc_soft_arm3d *arm = tick->arm;
    fxc_sweep3d boom;
    (void)fxc_soft_tick3d_sweep(tick, &boom, tick->pivot, &tick->ahead, tick->goal_radius);
    tick->length = boom.length;
    tick->clear = boom.clear;
    tick->along = arm->length;
    if (!fxc_vec3_equals(&arm->scout, &arm->ahead)) {
        fxc_vec3_sub(&tick->goal, &arm->scout, &arm->pivot);
        tick->along = fxc_vec3_dot(&boom.ray.direction, &tick->goal);
    }
    update_reach(tick);
    find_end_of_reach(tick, &tick->goal);
    tick->goal.y = fxc_add(tick->goal.y, arm->lift);
    tick->goal_shows = !arm->waiting && arm->lift == 0;
    if (arm->reach.shortened && !tick->leapt) {
        keep_abreast(tick, &boom.ray.direction);
    }
}

/* The goal rises only while a wall holds it near, and comes down slowly as the reach grows, so the
 * eye does not dip on its way out. */
FXC_HOT void fxc_soft_goal3d_update_lift(fxc_soft_tick3d *tick) {
    fxc_soft_arm3d *arm = tick->arm;
    const bool may_rise = arm->low_left == 0 && tick->clear < arm->rise;
    if (arm->lift == 0 && !may_rise) {
        return;
    }
    fxc_vec3 point;
    find_end_of_reach(tick, &point);
    const fix16_t wanted = wanted_lift(tick, &point);
    fix16_t lift = arm->lift;
    if (wanted < lift) {
        const fix16_t falling = fxc_min(fxc_scale(SOFT_ARM_FALLING_RATE, arm->tick_time), FXC_ONE);
        lift = fxc_max(
            fxc_lerp(lift, wanted - tick->goal_radius / SOFT_ARM_TOUCHING_RATIO, falling) - 1,
            wanted);
    } else if (may_rise) {
        lift = fxc_min(fxc_lerp(lift, wanted, arm->rising) + 1, wanted);
    }
    const fix16_t room = lift_within_sight(tick, &point, lift);
    arm->climb = room < lift ? 0 : fxc_max(lift - arm->lift, 0);
    arm->lift = room < lift ? fxc_min(room, arm->lift) : lift;
    if (room < lift && arm->reach.length < close_reach(tick) - arm->lift) {
        const fix16_t cramp = arm->cramp + fxc_scale(SOFT_ARM_CRAMPING_RATE, arm->tick_time);
        arm->cramp = (uint16_t)fxc_min(cramp, UINT16_MAX);
    }
}

FXC_HOT fix16_t fxc_soft_goal3d_tilt(const fxc_soft_tick3d *tick) {
    fxc_vec3 way;
    find_end_of_reach(tick, &way);
    fxc_vec3_sub(&way, &way, tick->pivot);
    const fix16_t height = fxc_add(way.y, tick->arm->lift);
    const fix16_t nearest = fxc_mul(tick->goal_radius, SOFT_ARM_NEAREST_RADII);
    fix16_t level = fxc_length2(way.x, way.z);
    level = fxc_add(level, fxc_max(nearest - fxc_length2(level, height), 0));
    return fxc_atan2(way.y, level) - fxc_atan2(height, level);
}

void fxc_soft_goal3d_settle(fxc_soft_tick3d *tick) {
    fxc_soft_arm3d *arm = tick->arm;
    if (arm->waiting) {
        fxc_soft_goal3d_shorten(tick, fxc_min(arm->reach.length, tick->clear));
    }
    find_end_of_reach(tick, &tick->goal);
    const fix16_t lift = tick->sweeps_left > 0 ? wanted_lift(tick, &tick->goal) : 0;
    arm->lift = lift_within_sight(tick, &tick->goal, lift);
}
