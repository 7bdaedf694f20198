/* The rig's step: from a subject to a shot. */
#include "2d/rig2d.h"

#include "2d/lens.h"
#include "motion/follower.h"
#include "motion/ground_lock.h"
#include "motion/look_ahead.h"

typedef struct center_range {
    fix16_t low, high;
} center_range;

/* The part of a range that a stronger rule allows, or the nearest point that it does. */
FXC_HOT static void yield_to(center_range *range, fix16_t low, fix16_t high) {
    range->low = fxc_clamp(range->low, low, high);
    range->high = fxc_clamp(range->high, low, high);
}

/* Where the centre may be after this tick, from the weakest rule to the strongest. */
FXC_HOT static center_range allowed_range(const fxc_rig2d_axis *axis, uint8_t scroll_mode) {
    center_range range = {INT32_MIN, INT32_MAX};
    if (axis->reach != 0) {
        const fix16_t placed = fxc_sub(axis->subject, axis->offset);
        range.low = fxc_sub(placed, axis->reach);
        range.high = fxc_add(placed, axis->reach);
    }
    if (scroll_mode != FXC_SCROLL_FREE) {
        const fix16_t now =
            fxc_add(axis->follower.position, scroll_mode == FXC_SCROLL_AUTO ? axis->auto_step : 0);
        yield_to(&range, scroll_mode == FXC_SCROLL_BACKWARD ? INT32_MIN : now,
                 scroll_mode == FXC_SCROLL_FORWARD ? INT32_MAX : now);
    }
    yield_to(&range, axis->low, axis->high);
    return range;
}

/* A subject that rides along with a scroll of uneven pixel steps has to take those same steps. */
FXC_HOT static bool rides_along(const fxc_rig2d_axis *axis, fix16_t moved) {
    return (axis->auto_step & 0xFFFF) != 0 &&
           fxc_in_range(fxc_sub(moved, axis->auto_step), -64, 64);
}

/* The nearest place to where the camera is heading that has `aim` in the dead zone. */
static inline fix16_t dead_zone_goal(fxc_rig2d_axis *axis, fix16_t aim) {
    const fix16_t heading = axis->follower.body.position;
    const uint32_t half = (uint32_t)axis->dead_zone;
    if (aim >= heading) {
        if ((uint32_t)aim - (uint32_t)heading >= half) {
            return aim - axis->dead_zone;
        }
    } else if ((uint32_t)heading - (uint32_t)aim >= half) {
        return aim + axis->dead_zone;
    }
    axis->steady = FXC_STEADY_GOAL;
    return heading;
}

FXC_HOT static fix16_t follow_with_rules(fxc_rig2d_axis *axis, fix16_t wanted, fix16_t moved,
                                         fix16_t force) {
    const center_range range = allowed_range(axis, axis->scroll_mode);
    const fix16_t goal = fxc_clamp(wanted, range.low, range.high);
    if (axis->scroll_mode == FXC_SCROLL_AUTO) {
        axis->steady = rides_along(axis, moved) ? FXC_STEADY_ONE_WAY : FXC_STEADY_GOAL;
    } else if (goal == axis->low || goal == axis->high ||
               (goal != wanted && goal == axis->follower.position)) {
        axis->steady = FXC_STEADY_GOAL;
    } else if (axis->scroll_mode != FXC_SCROLL_FREE && axis->steady == FXC_STEADY_SUBJECT) {
        axis->steady = FXC_STEADY_ONE_WAY;
    }
    fxc_follower_step(&axis->follower, goal, force);
    fxc_follower_confine(&axis->follower, range.low, range.high);
    return goal;
}

/* Follows `aim`, the subject with its leads, for one tick, and returns the lag. */
FXC_HOT static fix16_t follow_axis(fxc_rig2d_axis *axis, fix16_t subject, fix16_t aim,
                                   fix16_t force) {
    fxc_follower *const follower = &axis->follower;
    const fix16_t previous = axis->subject;
    axis->subject = subject;
    axis->steady = FXC_STEADY_SUBJECT;
    fix16_t goal = dead_zone_goal(axis, fxc_sub(aim, axis->offset));
    if (axis->reach != 0 || axis->scroll_mode != FXC_SCROLL_FREE ||
        follower->mode != FXC_FOLLOW_DAMPED) {
        goal = follow_with_rules(axis, goal, fxc_sub(subject, previous), force);
    } else {
        /* The common case, where only the goal can leave the bounds. */
        if (goal <= axis->low || goal >= axis->high) {
            goal = goal <= axis->low ? axis->low : axis->high;
            axis->steady = FXC_STEADY_GOAL;
        }
        follower->position = fxc_damp_inline(&follower->as.dampers.body, follower->position, goal);
        follower->body.position = follower->position;
    }
    return fxc_sub(goal, follower->position);
}

/* The subject's position after ground lock, its own offset and look-ahead. */
FXC_HOT static fxc_vec2 lead_subject(fxc_rig2d *rig, const fxc_subject2d *subject) {
    fxc_look_ahead *const look_ahead = &rig->look_ahead;
    fxc_vec2 aim = subject->position;
    if (rig->ground_lock.max_rise != 0) {
        aim.y = ~fxc_ground_lock_step(&rig->ground_lock, ~aim.y, subject->airborne);
    }
    if (look_ahead->mode != FXC_LOOK_AHEAD_OFF) {
        const bool level = look_ahead->horizontal_only || aim.y != subject->position.y;
        const fxc_vec2 moved = {fxc_sub(aim.x, rig->x.subject),
                                level ? 0 : fxc_sub(aim.y, rig->y.subject)};
        const fxc_vec2 facing = {subject->facing.x, level ? 0 : subject->facing.y};
        const fix16_t width =
            look_ahead->in_screens ? fxc_div(rig->x.size * FXC_ONE, rig->zoom) : 0;
        fxc_look_ahead_step(look_ahead, moved, facing, width);
        fxc_vec2_shift(&aim, look_ahead->offset);
    }
    fxc_vec2_shift(&aim, subject->offset);
    return aim;
}

FXC_HOT static void follow_subject(fxc_rig2d *rig, const fxc_subject2d *subject, fxc_vec2 *lag) {
    const bool leads = (rig->look_ahead.mode | rig->ground_lock.max_rise | subject->offset.x |
                        subject->offset.y) != 0;
    const fxc_vec2 aim = leads ? lead_subject(rig, subject) : subject->position;
    lag->x = follow_axis(&rig->x, subject->position.x, aim.x, subject->force.x);
    lag->y = follow_axis(&rig->y, subject->position.y, aim.y, subject->force.y);
    if (leads && ~subject->position.y > rig->ground_lock.ground) {
        rig->y.steady = FXC_STEADY_GOAL; /* the camera is following the ground */
    }
}

FXC_HOT static void land_axis(fxc_rig2d_axis *axis, fix16_t subject, fix16_t offset, bool placed) {
    axis->subject = subject;
    axis->steady = FXC_STEADY_GOAL;
    if (!placed) {
        const center_range range = allowed_range(axis, FXC_SCROLL_FREE);
        const fix16_t goal = fxc_sub(fxc_add(subject, offset), axis->offset);
        fxc_follower_place(&axis->follower, fxc_clamp(goal, range.low, range.high));
        axis->steady =
            fxc_in_range(goal, axis->low, axis->high) ? FXC_STEADY_SUBJECT : FXC_STEADY_GOAL;
    }
}

FXC_HOT static void land_on_subject(fxc_rig2d *rig, const fxc_subject2d *subject) {
    fxc_look_ahead_reset(&rig->look_ahead);
    fxc_ground_lock_reset(&rig->ground_lock);
    if (rig->ground_lock.max_rise != 0) {
        fxc_ground_lock_step(&rig->ground_lock, ~subject->position.y, subject->airborne);
    }
    land_axis(&rig->x, subject->position.x, subject->offset.x, rig->placed);
    land_axis(&rig->y, subject->position.y, subject->offset.y, rig->placed);
    rig->cut = false;
}

FXC_HOT static void hold_axis(fxc_rig2d_axis *axis) {
    fxc_follower_place(&axis->follower, axis->follower.position);
    axis->steady = FXC_STEADY_GOAL;
}

/* Returns whether this tick is a cut. One that waits for a subject is still to come. */
FXC_HOT static bool hold_still(fxc_rig2d *rig) {
    const bool cut = rig->cut && rig->placed;
    hold_axis(&rig->x);
    hold_axis(&rig->y);
    rig->cut = rig->cut && !cut;
    return cut;
}

FXC_HOT static void ease_lens(fxc_rig2d *rig) {
    if (rig->cut) {
        fxc_rig2d_set_lens(rig, rig->zoom_goal, rig->roll_goal);
    } else {
        fxc_rig2d_set_lens(rig, fxc_damp(&rig->zoom_damper, rig->zoom, rig->zoom_goal),
                           fxc_damp_angle(&rig->roll_damper, rig->roll, rig->roll_goal));
    }
}

FXC_HOT fxc_shot2d fxc_rig2d_step(fxc_rig2d *rig, const fxc_subject2d *subject) {
    if (rig->zoom != rig->zoom_goal || rig->roll != rig->roll_goal) {
        ease_lens(rig);
    }
    fxc_shot2d shot;
    shot.cut = rig->cut;
    shot.lag.x = 0;
    shot.lag.y = 0;
    if (subject == NULL) {
        shot.cut = hold_still(rig);
    } else if (rig->cut) {
        land_on_subject(rig, subject);
    } else {
        follow_subject(rig, subject, &shot.lag);
    }
    shot.bounded = rig->bounded;
    shot.steady_x = rig->x.steady;
    shot.steady_y = rig->y.steady;
    shot.center.x = rig->x.follower.position;
    shot.center.y = rig->y.follower.position;
    shot.subject.x = rig->x.subject;
    shot.subject.y = rig->y.subject;
    shot.zoom = rig->zoom;
    shot.roll = rig->roll;
    shot.bounds = rig->bounds;
    return shot;
}
