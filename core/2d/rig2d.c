/* The rig's step: from a subject to a shot. */
#include "2d/rig2d.h"

#include "2d/lens.h"
#include "motion/follower.h"
#include "motion/ground_lock.h"
#include "motion/look_ahead.h"

/* Narrows a range to what a weaker rule asks for, or to its nearest point to that. */
FXC_APART_FOR_SPEED void narrow_range(fxc_range *range, fix16_t low, fix16_t high) {
    range->low = fxc_clamp(low, range->low, range->high);
    range->high = fxc_clamp(high, range->low, range->high);
}

/* Where the centre may be after this tick, from the strongest rule to the weakest. */
FXC_APART void allow_range(fxc_range *range, const fxc_rig2d_axis *axis, uint32_t scroll_mode) {
    *range = axis->centers;
    if (scroll_mode != FXC_SCROLL_FREE) {
        const fix16_t now =
            fxc_add(axis->follower.position, scroll_mode == FXC_SCROLL_AUTO ? axis->auto_step : 0);
        narrow_range(range, scroll_mode == FXC_SCROLL_BACKWARD ? INT32_MIN : now,
                     scroll_mode == FXC_SCROLL_FORWARD ? INT32_MAX : now);
    }
    if (axis->reach != 0) {
        const fix16_t placed = fxc_sub(axis->subject, axis->offset);
        narrow_range(range, fxc_sub(placed, axis->reach), fxc_add(placed, axis->reach));
    }
}

/* A subject that rides along with a scroll of uneven pixel steps has to take those same steps. */
static inline bool rides_along(const fxc_rig2d_axis *axis, fix16_t subject) {
    const uint32_t slip = (uint32_t)subject - (uint32_t)axis->subject - (uint32_t)axis->auto_step;
    return (uint32_t)axis->auto_step << 16 != 0 && slip + 64 <= 128;
}

/* The nearest centre to where the camera is heading that has the subject in the dead zone. `placed`
 * is the centre that has it on its place. */
FXC_MERGED fix16_t dead_zone_goal(fxc_rig2d_axis *axis, fix16_t placed) {
    const fix16_t heading = axis->follower.body.position;
    const uint32_t half = (uint32_t)axis->dead_zone;
    axis->steady = FXC_STEADY_SUBJECT;
    if (placed >= heading) {
        if ((uint32_t)placed - (uint32_t)heading >= half) {
            return placed - axis->dead_zone;
        }
    } else if ((uint32_t)heading - (uint32_t)placed >= half) {
        return placed + axis->dead_zone;
    }
    axis->steady = FXC_STEADY_GOAL;
    return heading;
}

/* Puts the centre where it has `aim`, the subject with its leads, on the subject's place. */
FXC_APART_FOR_SPEED void land_axis(fxc_rig2d_axis *axis, fix16_t aim) {
    const fix16_t wanted = fxc_sub(aim, axis->offset);
    fxc_range range;
    allow_range(&range, axis, FXC_SCROLL_FREE);
    const fix16_t goal = fxc_clamp(wanted, range.low, range.high);
    axis->steady = goal == wanted ? FXC_STEADY_SUBJECT : FXC_STEADY_GOAL;
    fxc_follower_place(&axis->follower, goal);
}

/* Follows `aim` for one tick, by at most `cap` unless that is 0, and returns the lag. */
FXC_APART fix16_t follow_axis(fxc_rig2d_axis *axis, fix16_t aim, fix16_t force, fix16_t cap) {
    const uint32_t scroll_mode = axis->scroll_mode;
    fix16_t wanted = fxc_sub(aim, axis->offset);
    if (scroll_mode != FXC_SCROLL_AUTO) {
        wanted = dead_zone_goal(axis, wanted);
    }
    fxc_range range;
    allow_range(&range, axis, scroll_mode);
    const fix16_t goal = fxc_clamp(wanted, range.low, range.high);
    const bool stopped = goal == axis->centers.low || goal == axis->centers.high ||
                         (scroll_mode != FXC_SCROLL_FREE && goal == axis->follower.position);
    if (goal != wanted && stopped) {
        axis->steady = FXC_STEADY_GOAL;
    } else if (scroll_mode != FXC_SCROLL_FREE && axis->steady == FXC_STEADY_SUBJECT) {
        axis->steady = FXC_STEADY_ONE_WAY;
    }
    fxc_follower *const follower = &axis->follower;
    const fix16_t before = follower->position;
    fxc_follower_step(follower, goal, force);
    fxc_follower_confine(follower, range.low, range.high);
    const fix16_t step = fxc_sub(follower->position, before);
    if (cap != 0 && fxc_magnitude(step) > (uint32_t)cap) {
        /* Held back, it follows nothing, and so scrolls in even steps. */
        const fix16_t ahead = fxc_sub(follower->body.position, follower->position);
        follower->position = before + (step < 0 ? -cap : cap);
        follower->body.position = fxc_add(follower->position, ahead);
        axis->steady = FXC_STEADY_GOAL;
        return 0;
    }
    return fxc_sub(goal, follower->position);
}

/* Damps the centre towards a goal that is `gap` away in the direction of `sign`. */
FXC_MERGED fix16_t close_gap(fxc_follower *follower, uint32_t gap, int32_t sign) {
    const uint32_t step = fxc_damper_step(&follower->as.dampers.body, gap);
    follower->position = (fix16_t)((uint32_t)follower->position + step * (uint32_t)sign);
    follower->body.position = follower->position;
    return gap - step <= INT32_MAX ? (fix16_t)(gap - step) * sign : (sign >> 31) ^ INT32_MAX;
}

/* The same for the commonest case: no rule but the bounds, which only the goal can leave. */
FXC_APART fix16_t follow_plain_axis(fxc_rig2d_axis *axis, fix16_t aim) {
    if (axis->offset != 0) {
        aim = fxc_sub(aim, axis->offset);
    }
    fix16_t goal = dead_zone_goal(axis, aim);
    const fix16_t position = axis->follower.body.position;
    if (goal >= position) {
        if (goal > axis->centers.high) {
            goal = axis->centers.high;
            axis->steady = FXC_STEADY_GOAL;
        }
        return close_gap(&axis->follower, (uint32_t)goal - (uint32_t)position, 1);
    }
    if (goal < axis->centers.low) {
        goal = axis->centers.low;
        axis->steady = FXC_STEADY_GOAL;
    }
    return close_gap(&axis->follower, (uint32_t)position - (uint32_t)goal, -1);
}

FXC_MERGED void write_axis(const fxc_rig2d_axis *axis, size_t i, fix16_t lag, fxc_shot2d *shot) {
    *fxc_axis_of(&shot->lag, i) = lag;
    *fxc_axis_of(&shot->center, i) = axis->follower.position;
    *fxc_axis_of(&shot->subject, i) = axis->subject;
    *(i == 0 ? &shot->steady_x : &shot->steady_y) = axis->steady;
}

FXC_MERGED void step_plain_axis(fxc_rig2d *rig, const fxc_subject2d *subject, size_t i, bool lands,
                                fxc_shot2d *shot) {
    fxc_rig2d_axis *axis = &rig->axes[i];
    FXC_SETTLE(axis);
    axis->subject = fxc_on_axis(&subject->position, i);
    if (lands) {
        land_axis(axis, axis->subject);
    }
    write_axis(axis, i, lands ? 0 : follow_plain_axis(axis, axis->subject), shot);
}

FXC_APART void land_plain_rig(fxc_rig2d *rig, const fxc_subject2d *subject, fxc_shot2d *shot) {
    step_plain_axis(rig, subject, 0, true, shot);
    step_plain_axis(rig, subject, 1, true, shot);
    rig->cut = false;
}

FXC_APART_FOR_SPEED void look_ahead2d(fxc_rig2d *rig, const fxc_subject2d *subject, bool locked) {
    fxc_look_ahead *const look_ahead = &rig->look_ahead;
    fxc_vec2 moved = {fxc_sub(subject->position.x, rig->axes[0].subject), 0};
    fxc_vec2 facing = {subject->facing.x, 0};
    if (!look_ahead->horizontal_only && !locked) {
        moved.y = fxc_sub(subject->position.y, rig->axes[1].subject);
        facing.y = subject->facing.y;
    }
    const fix16_t width =
        fxc_unzoomed(look_ahead->in_screens * rig->axes[0].size * FXC_ONE, rig->zoom);
    fxc_look_ahead_step(look_ahead, moved, facing, width);
}

/* Steps ground lock and look-ahead, and returns the y to follow. */
FXC_MERGED fix16_t step_leads(fxc_rig2d *rig, const fxc_subject2d *subject) {
    if (rig->cut) {
        fxc_look_ahead_reset(&rig->look_ahead);
        fxc_ground_lock_reset(&rig->ground_lock);
    }
    /* The fall that ends a jump is no more a move to lead than the rest of it. */
    const bool was_locked = ~rig->axes[1].subject > rig->ground_lock.ground;
    const fix16_t y =
        ~fxc_ground_lock_step(&rig->ground_lock, ~subject->position.y, subject->airborne);
    if (!rig->cut && rig->look_ahead.mode != FXC_LOOK_AHEAD_OFF) {
        look_ahead2d(rig, subject, was_locked || y != subject->position.y);
    }
    return y;
}

/* The velocity of a subject on whole pixels is uneven, and a lead that comes from it saws. Holding
 * such a lead at its peak, for as much as two pixels, keeps it still. */
FXC_MERGED fix16_t held_lead(fxc_rig2d *rig, size_t i, fix16_t before, bool whole_pixels) {
    const fix16_t lead = fxc_on_axis(&rig->look_ahead.offset, i);
    if (FXC_FOR_SPEED && rig->look_ahead.mode != FXC_LOOK_AHEAD_VELOCITY) {
        rig->held_leads[i] = 0;
        return lead;
    }
    int32_t held = 0;
    if (whole_pixels && rig->look_ahead.mode == FXC_LOOK_AHEAD_VELOCITY) {
        const int32_t most = fxc_clamp(lead / 16, -2 * 4096, 2 * 4096);
        held = fxc_clamp(rig->held_leads[i] + (before >> 4) - (lead >> 4), fxc_min(most, 0),
                         fxc_max(most, 0));
    }
    rig->held_leads[i] = (int16_t)held;
    return fxc_add(lead, held * 16);
}

/* One axis of any rig, for any subject or none. `base` is the coordinate to follow, and `lead` is
 * the last tick's. */
FXC_MERGED fix16_t step_axis(fxc_rig2d *rig, const fxc_subject2d *subject, fix16_t base,
                             fix16_t lead, size_t i) {
    fxc_rig2d_axis *axis = &rig->axes[i];
    FXC_SETTLE(axis);
    axis->steady = FXC_STEADY_GOAL;
    if (subject != NULL) {
        const fix16_t position = fxc_on_axis(&subject->position, i);
        if (axis->scroll_mode == FXC_SCROLL_AUTO && rides_along(axis, position)) {
            axis->steady = FXC_STEADY_SUBJECT;
        }
        lead = held_lead(rig, i, lead, fxc_are_whole(position, axis->subject));
        axis->subject = position;
    }
    if (subject == NULL || rig->placed) {
        fxc_follower_place(&axis->follower, axis->follower.position);
        return 0;
    }
    const fix16_t aim = fxc_add(base, fxc_add(lead, fxc_on_axis(&subject->offset, i)));
    if (rig->cut) {
        land_axis(axis, aim);
        return 0;
    }
    if (FXC_FOR_SPEED && axis->plain) {
        return follow_plain_axis(axis, aim);
    }
    return follow_axis(axis, aim, fxc_on_axis(&subject->force, i),
                       fxc_unzoomed(rig->max_step * FXC_ONE, rig->zoom));
}

/* A cut waits for a subject, unless the game gave it a centre. */
FXC_APART_FOR_SPEED void step_any_rig(fxc_rig2d *rig, const fxc_subject2d *subject,
                                      fxc_shot2d *shot) {
    const fxc_vec2 leads = rig->look_ahead.offset;
    fxc_vec2 base = {0, 0};
    if (subject != NULL) {
        base.x = subject->position.x;
        base.y = step_leads(rig, subject);
    }
    FXC_UNROLL
    for (size_t i = 0; i < 2; i++) {
        const fix16_t lag =
            step_axis(rig, subject, fxc_on_axis(&base, i), fxc_on_axis(&leads, i), i);
        write_axis(&rig->axes[i], i, lag, shot);
    }
    if (base.y != shot->subject.y) {
        shot->steady_y = FXC_STEADY_GOAL; /* the camera is following the ground */
    }
    if (subject == NULL && !rig->placed) {
        shot->cut = false;
    } else {
        rig->cut = rig->placed = false;
    }
}

FXC_HOT static void ease_lens(fxc_rig2d *rig, bool lands) {
    fix16_t zoom = rig->zoom_goal;
    fix16_t roll = rig->roll_goal;
    if (!lands) {
        zoom = fxc_damp(&rig->zoom_damper, rig->zoom, zoom);
        roll = fxc_damp_angle(&rig->roll_damper, rig->roll, roll);
    }
    fxc_rig2d_set_lens(rig, zoom, roll);
}

FXC_HOT void fxc_rig2d_advance(fxc_rig2d *rig, const fxc_subject2d *subject, fxc_shot2d *shot) {
    if (rig->zoom != rig->zoom_goal || rig->roll != rig->roll_goal) {
        ease_lens(rig, rig->cut && subject != NULL);
    }
    shot->cut = rig->cut;
    shot->bounded = rig->bounded;
    shot->zoom = rig->zoom;
    shot->roll = rig->roll;
    shot->bounds = rig->bounds;
    const bool plain = FXC_FOR_SPEED && rig->plain && subject != NULL &&
                       (subject->offset.x | subject->offset.y) == 0;
    if (plain && !rig->cut) {
        step_plain_axis(rig, subject, 0, false, shot);
        step_plain_axis(rig, subject, 1, false, shot);
    } else if (plain && !rig->placed) {
        land_plain_rig(rig, subject, shot);
    } else {
        step_any_rig(rig, subject, shot);
    }
}

FXC_HOT fxc_shot2d fxc_rig2d_step(fxc_rig2d *rig, const fxc_subject2d *subject) {
    fxc_shot2d shot;
    fxc_rig2d_advance(rig, subject, &shot);
    return shot;
}
