/* The rig's tick: from a subject to a shot. The library and every baked camera compile this same
 * code. Start reading at fxc_step_rig, near the end. In order:
 *
 *   1. Ground lock and look-ahead turn the subject into an aim, in rig_leads.h.
 *   2. On each axis, the dead zone turns the aim into a goal for the centre.
 *   3. The bounds, the scroll mode and the hard limits give the range that the centre may be in.
 *   4. The follower moves the centre towards the goal, within that range and the speed limits.
 *   5. The subject's peek is added to the shot, and to nothing that the follow reads. */
#ifndef FIXCAM_2D_RIG_STEP_H
#define FIXCAM_2D_RIG_STEP_H

#include "../motion/follower.h"
#include "rig_leads.h"
#include "shot.h"

/* The parts of the tick that a rig needs. The step tests them before it reads their settings, so
 * where the set is a constant, the compiler deletes the other parts. */
enum fxc_rig_use {
    FXC_USES_OVERSHOOT = 1 << 0,   /* a follower that can pass its goal, and so a bound */
    FXC_USES_LIMITS = 1 << 1,      /* hard limits, or a scroll mode other than free */
    FXC_USES_AUTO_SCROLL = 1 << 2, /* always with FXC_USES_LIMITS */
    FXC_USES_TOP_SPEED = 1 << 3,   /* on either axis */
    FXC_USES_IN_VIEW = 1 << 4,     /* a dead zone and a lead that could lose the subject */
    FXC_USES_AXIS_RULES = 1 << 5,  /* an `fxc_axis_rules`, in this tick */
    FXC_USES_LEADS = 1 << 6,       /* look-ahead or ground lock */
    FXC_USES_CUT = 1 << 7,         /* this tick lands on its subject */
    FXC_USES_LENS_SET = 1 << 8,    /* a zoom other than 1, or a roll */
    FXC_USES_CAP = 1 << 9,         /* the scroll cap */
    FXC_USES_MOMENTUM = 1 << 10,   /* a spring or a Verlet body */
    FXC_SHAPES_GOAL = FXC_USES_CUT | FXC_USES_AXIS_RULES | FXC_USES_AUTO_SCROLL | FXC_USES_IN_VIEW
};

#define FXC_SCROLL_MODES (FXC_SCROLL_AUTO + 1)

/* What this tick's rules ask of one axis, beyond the plan. */
typedef struct fxc_axis_rules {
    fix16_t free_share; /* the share of the goal that is left to the subject */
    fix16_t pulled_to;  /* the rest of the goal: each rule's centre, times its share */
    fix16_t mode_share; /* how far other scroll modes have taken over from the plan's */
    uint16_t mode_shares[FXC_SCROLL_MODES]; /* how much of that each has, in 32768ths */
    fix16_t inner_share; /* how far the goal is drawn into `inner`, which has over half the blend */
    fxc_range inner;
} fxc_axis_rules;

/* What both axes are given in a tick. Only the optional parts read it. */
typedef struct fxc_rig_tick {
    uint32_t uses;
    size_t axis; /* the one being stepped: 0 for x, 1 for y */
    const fxc_rig2d_plan *plan;
    const fxc_subject2d *subject;
    const fxc_axis_rules *rules; /* one for each axis, or null */
    fxc_vec2 lead;               /* the part of the aim that look-ahead added */
    fix16_t before;              /* where the follower of the axis being stepped was */
    fxc_range range;             /* and the centres that it may end in */
} fxc_rig_tick;

/* Narrows a range to what a weaker limit asks for, or to its nearest point to that. */
FXC_MERGED void fxc_narrow(fxc_range *range, fix16_t low, fix16_t high) {
    range->low = fxc_clamp(low, range->low, range->high);
    range->high = fxc_clamp(high, range->low, range->high);
}

/* The centres that a scroll mode allows, one tick after `now`. */
FXC_MERGED fxc_range fxc_scroll_range(const fxc_rig2d_axis_plan *plan, uint32_t mode, fix16_t now) {
    const fix16_t next = mode == FXC_SCROLL_AUTO ? fxc_add(now, plan->auto_step) : now;
    const fxc_range range = {
        mode == FXC_SCROLL_FREE || mode == FXC_SCROLL_BACKWARD ? INT32_MIN : next,
        mode == FXC_SCROLL_FREE || mode == FXC_SCROLL_FORWARD ? INT32_MAX : next};
    return range;
}

/* The scroll mode that binds in this tick. A cut is free, and so is the follower while one mode
 * takes over from another. */
FXC_MERGED uint32_t fxc_binding_mode(const fxc_rig2d_axis_plan *plan, const fxc_rig_tick *tick) {
    const bool changes = tick->rules != NULL && tick->rules[tick->axis].mode_share != 0;
    return changes || (tick->uses & FXC_USES_CUT) ? (uint8_t)FXC_SCROLL_FREE : plan->scroll_mode;
}

/* Whether the subject moves at the speed of an automatic scroll. If its pixel steps are uneven, the
 * scroll then has to take the subject's own. */
FXC_MERGED bool fxc_rides_along(const fxc_rig2d_axis_plan *plan, const fxc_rig2d_axis_state *state,
                                fix16_t subject) {
    const uint32_t tolerance = FXC_ONE / 1024;
    const uint32_t slip = (uint32_t)subject - (uint32_t)state->subject - (uint32_t)plan->auto_step;
    return slip + tolerance <= 2 * tolerance;
}

/* The nearest centre to where the camera is heading that is within `half` of the wanted one. The
 * heading is the follower's body: ahead of its position in a spring, and equal to it in a damper.
 */
FXC_MERGED fix16_t fxc_dead_zone_goal(fxc_rig2d_axis_state *state, fix16_t wanted, fix16_t half) {
    const fix16_t heading = state->follower.body.position;
    state->steady = FXC_STEADY_SUBJECT;
    if (wanted >= heading) {
        if ((uint32_t)wanted - (uint32_t)heading >= (uint32_t)half) {
            return wanted - half;
        }
    } else if ((uint32_t)heading - (uint32_t)wanted >= (uint32_t)half) {
        return wanted + half;
    }
    state->steady = FXC_STEADY_GOAL;
    return heading;
}

/* The nearest centre to `goal` that has `subject` well on screen, or on its screen position. */
FXC_MERGED fix16_t fxc_keep_in_view(const fxc_rig2d_axis_plan *plan, fix16_t subject,
                                    fix16_t goal) {
    const fix16_t reach = plan->in_view * (FXC_ONE / 16);
    return fxc_clamp(goal, fxc_sub(subject, fxc_max(reach, plan->screen_offset)),
                     fxc_sub(subject, fxc_min(-reach, plan->screen_offset)));
}

/* The goal where more than the dead zone shapes it: a cut, the rules' pull, an automatic scroll, or
 * the need to keep the subject in view. */
FXC_APART fix16_t fxc_shaped_goal(const fxc_rig2d_axis_plan *plan, fxc_rig2d_axis_state *state,
                                  fix16_t aim, const fxc_rig_tick *tick) {
    const size_t i = tick->axis;
    fix16_t wanted = fxc_sub(aim, plan->screen_offset);
    fix16_t dead_zone = (tick->uses & FXC_USES_CUT) ? 0 : plan->dead_zone;
    fix16_t free_share = FXC_ONE;
    if (tick->rules != NULL) {
        free_share = tick->rules[i].free_share;
        wanted = fxc_add(fxc_mul(wanted, free_share), tick->rules[i].pulled_to);
        dead_zone = fxc_mul(dead_zone, free_share);
        state->drifts = free_share != FXC_ONE || tick->rules[i].mode_share != 0;
    }
    if ((tick->uses & FXC_USES_AUTO_SCROLL) && fxc_binding_mode(plan, tick) == FXC_SCROLL_AUTO) {
        /* A scroll by whole pixels steps evenly, so no subject can flicker against it. */
        const bool uneven = (uint32_t)plan->auto_step << 16 != 0;
        const bool rides =
            uneven && fxc_rides_along(plan, state, fxc_on_axis(&tick->subject->position, i));
        state->steady = rides ? FXC_STEADY_SUBJECT : FXC_STEADY_GOAL;
        state->drifts = !rides && (uneven || (tick->uses & FXC_USES_LENS_SET));
        return wanted;
    }
    fix16_t goal = fxc_dead_zone_goal(state, wanted, dead_zone);
    if (free_share == 0) {
        state->steady = FXC_STEADY_GOAL;
    } else if ((tick->uses & FXC_USES_IN_VIEW) && plan->in_view != 0) {
        const fix16_t kept =
            fxc_keep_in_view(plan, fxc_sub(aim, fxc_on_axis(&tick->lead, i)), goal);
        if (kept != goal) {
            state->steady = FXC_STEADY_SUBJECT;
            goal = fxc_lerp_by_call(goal, kept, free_share); /* a pull outranks this */
        }
    }
    if ((tick->uses & FXC_USES_AXIS_RULES) && tick->rules[i].inner_share != 0) {
        const fxc_axis_rules *const rules = &tick->rules[i];
        state->drifts = true;
        goal = fxc_lerp_by_call(goal, fxc_clamp(goal, rules->inner.low, rules->inner.high),
                                rules->inner_share);
    }
    return goal;
}

/* The goal within the bounds. A camera that they stop no longer follows its subject. */
FXC_MERGED fix16_t fxc_bounded_goal(fxc_rig2d_axis_state *state, fix16_t goal) {
    if (goal < state->centers.low || goal > state->centers.high) {
        state->steady = FXC_STEADY_GOAL;
        return goal < state->centers.low ? state->centers.low : state->centers.high;
    }
    return goal;
}

/* The goal within the bounds, the scroll mode and the hard limits, from the strongest to the
 * weakest. It leaves their range in the tick. */
FXC_APART fix16_t fxc_limited_goal(const fxc_rig2d_axis_plan *plan, fxc_rig2d_axis_state *state,
                                   fix16_t wanted, fxc_rig_tick *tick) {
    const uint32_t mode =
        plan->scroll_mode != FXC_SCROLL_FREE ? fxc_binding_mode(plan, tick) : plan->scroll_mode;
    tick->range = state->centers;
    if (mode != FXC_SCROLL_FREE) {
        const fxc_range allowed = fxc_scroll_range(plan, mode, state->follower.position);
        fxc_narrow(&tick->range, allowed.low, allowed.high);
        state->steady =
            state->steady == FXC_STEADY_SUBJECT ? (uint8_t)FXC_STEADY_ONE_WAY : state->steady;
    }
    if (plan->hard_limit != 0) {
        const fix16_t subject = fxc_on_axis(&tick->subject->position, tick->axis);
        const fix16_t framing = fxc_sub(subject, plan->screen_offset);
        fxc_narrow(&tick->range, fxc_sub(framing, plan->hard_limit),
                   fxc_add(framing, plan->hard_limit));
    }
    const fix16_t goal = fxc_clamp(wanted, tick->range.low, tick->range.high);
    if (goal != wanted &&
        (goal == state->centers.low || goal == state->centers.high || (tick->uses & FXC_USES_CUT) ||
         (mode != FXC_SCROLL_FREE && goal == state->follower.position))) {
        state->steady = FXC_STEADY_GOAL; /* stopped, and not just dragged along by a hard limit */
    }
    return goal;
}

/* Takes back as much of the follower's move from `before` as is over `most`.
 * Returns whether there was any. */
FXC_APART bool fxc_limit_step(fxc_follower_state *follower, fix16_t before, fix16_t most) {
    const fix16_t step = fxc_sub(follower->position, before);
    if (fxc_magnitude(step) <= (uint32_t)most) {
        return false;
    }
    const fix16_t ahead = fxc_sub(follower->body.position, follower->position);
    follower->position = before + (step < 0 ? -most : most);
    follower->body.position = fxc_add(follower->position, ahead);
    return true;
}

/* While scroll modes take over from one another, the follower moves freely from `before`, and is
 * then brought to a blend of where each mode would have it. */
FXC_APART void fxc_blend_scroll_modes(const fxc_rig2d_axis_plan *plan, fxc_follower_state *follower,
                                      const fxc_axis_rules *rules, fix16_t before) {
    fix16_t way = 0;
    for (uint32_t mode = 0; mode < FXC_SCROLL_MODES; mode++) {
        const fxc_range allowed = fxc_scroll_range(plan, mode, before);
        const fix16_t held = fxc_clamp(follower->position, allowed.low, allowed.high);
        const fix16_t share = 2 * rules->mode_shares[mode] +
                              (mode == plan->scroll_mode ? FXC_ONE - rules->mode_share : 0);
        way = fxc_add(way, fxc_mul(fxc_sub(held, follower->position), share));
    }
    fxc_follower_move(follower, way);
}

/* Brings the follower's move within the top speed, the range, a change of scroll mode and the
 * scroll cap, from the weakest to the strongest. Returns whether a speed limit held it. */
FXC_MERGED bool fxc_restrain_follower(const fxc_rig2d_axis_plan *plan, fxc_rig2d_axis_state *state,
                                      const fxc_rig_tick *tick) {
    fxc_follower_state *const follower = &state->follower;
    bool held = false;
    if ((tick->uses & FXC_USES_TOP_SPEED) && plan->top_step != 0 &&
        fxc_limit_step(follower, tick->before, plan->top_step)) {
        held = state->drifts = true;
    }
    if (tick->uses & (FXC_USES_OVERSHOOT | FXC_USES_LIMITS)) {
        const fxc_range *range = tick->uses & FXC_USES_LIMITS ? &tick->range : &state->centers;
        fxc_follower_confine(follower, range->low, range->high);
    }
    if (tick->rules != NULL && tick->rules[tick->axis].mode_share != 0) {
        fxc_blend_scroll_modes(plan, follower, &tick->rules[tick->axis], tick->before);
        fxc_follower_confine(follower, state->centers.low, state->centers.high);
    }
    return ((tick->uses & FXC_USES_CAP) &&
            fxc_limit_step(follower, tick->before, tick->plan->cap)) ||
           held;
}

/* One tick of one axis, towards `aim`: the point to put on the subject's screen position. Returns
 * the lag, which is the way from the centre to its goal. */
FXC_MERGED fix16_t fxc_follow_axis(const fxc_rig2d_axis_plan *plan, fxc_rig2d_axis_state *state,
                                   fix16_t aim, fxc_rig_tick *tick) {
    fxc_follower_state *const follower = &state->follower;
    state->drifts = false;
    fix16_t goal =
        tick->uses & FXC_SHAPES_GOAL
            ? fxc_shaped_goal(plan, state, aim, tick)
            : fxc_dead_zone_goal(state, fxc_sub(aim, plan->screen_offset), plan->dead_zone);
    goal = tick->uses & FXC_USES_LIMITS ? fxc_limited_goal(plan, state, goal, tick)
                                        : fxc_bounded_goal(state, goal);
    if (tick->uses & FXC_USES_CUT) {
        fxc_follower_place(follower, goal);
        return 0;
    }

    tick->before = follower->position;
    if ((tick->uses & FXC_USES_MOMENTUM) && plan->follower.mode != FXC_FOLLOW_DAMPED) {
        const fix16_t force = fxc_on_axis(&tick->subject->force, tick->axis);
        fxc_follow_with_momentum(&plan->follower, &tick->plan->verlet, follower, goal, force);
    } else {
        fxc_follow_damped_by_call(&plan->follower, follower, goal);
    }
    if (fxc_restrain_follower(plan, state, tick)) {
        state->steady = FXC_STEADY_GOAL; /* it follows nothing now, and scrolls in even steps */
        return 0;
    }
    return fxc_sub(goal, follower->position);
}

FXC_APART fix16_t fxc_follow_axis_by_call(const fxc_rig2d_axis_plan *plan,
                                          fxc_rig2d_axis_state *state, fix16_t aim,
                                          fxc_rig_tick *tick) {
    return fxc_follow_axis(plan, state, aim, tick);
}

/* With no subject, or on a centre that the game gave, the rig stands still. */
void fxc_hold_rig(fxc_rig2d_state *state);

/* Moves the peek that shows towards the wanted one, within the bounds, or with a cut all the way.
 * The follower has just come from `before`. Returns how far the peek has still to go. */
fix16_t fxc_step_peek(const fxc_rate *rate, fxc_rig2d_axis_state *state, fix16_t before,
                      fix16_t wanted, bool cut);

FXC_MERGED bool fxc_is_peeking(const fxc_rig2d_state *state, const fxc_subject2d *subject) {
    return (state->axes[0].peek | state->axes[1].peek) != 0 ||
           (subject != NULL && (subject->peek.x | subject->peek.y) != 0);
}

/* Adds the peek to one axis of the shot. With no subject the peek stays as it is. */
FXC_MERGED void fxc_peek_axis(const fxc_rig2d_plan *plan, fxc_rig2d_axis_state *axis,
                              const fxc_subject2d *subject, size_t i, fix16_t before,
                              fxc_shot2d *shot) {
    const fix16_t wanted = subject != NULL ? fxc_on_axis(&subject->peek, i) : axis->peek;
    const fix16_t to_go = fxc_step_peek(&plan->peek_rate, axis, before, wanted, shot->cut);
    *fxc_axis_of(&shot->lag, i) = fxc_add(fxc_on_axis(&shot->lag, i), to_go);
    *fxc_axis_of(&shot->center, i) += axis->peek;
}

/* Steps both axes of a rig that has a subject, and gives their lags. */
FXC_MERGED void fxc_follow_subject(fxc_rig2d_state *state, fxc_rig2d_leads *leads,
                                   fxc_rig_tick *tick, fxc_vec2 *lag) {
    const fxc_rig2d_plan *const plan = tick->plan;
    const fxc_subject2d *const subject = tick->subject;
    fix16_t followed_y = subject->position.y;
    fxc_vec2 extra = subject->offset;
    tick->lead.x = tick->lead.y = 0;
    if (tick->uses & FXC_USES_LEADS) {
        followed_y = fxc_step_leads(plan, state, leads, subject, &tick->lead);
        extra.x = fxc_add(extra.x, tick->lead.x);
        extra.y = fxc_add(extra.y, tick->lead.y);
    }
    if (state->placed) {
        fxc_hold_rig(state);
        lag->x = lag->y = 0;
    } else {
        const fix16_t aim_y = fxc_add(followed_y, extra.y);
        tick->axis = 0;
        lag->x = fxc_follow_axis_by_call(&plan->axes[0], &state->axes[0],
                                         fxc_add(subject->position.x, extra.x), tick);
        tick->axis = 1;
        lag->y = fxc_follow_axis_by_call(&plan->axes[1], &state->axes[1], aim_y, tick);
    }
    if ((tick->uses & FXC_USES_LEADS) && followed_y != subject->position.y) {
        state->axes[1].steady = FXC_STEADY_GOAL; /* the camera is following the ground */
    }
    state->axes[0].subject = subject->position.x;
    state->axes[1].subject = subject->position.y;
}

/* One tick. `subject` may be null. `leads` is read only with FXC_USES_LEADS. `rules` is one for
 * each axis with FXC_USES_AXIS_RULES, and otherwise null. The shot's bounds are open where there
 * are none. */
FXC_MERGED void fxc_step_rig(const fxc_rig2d_plan *plan, fxc_rig2d_state *state,
                             fxc_rig2d_leads *leads, uint32_t uses, const fxc_subject2d *subject,
                             const fxc_axis_rules *rules, fxc_shot2d *shot) {
    const fxc_vec2 before = {state->axes[0].follower.position, state->axes[1].follower.position};
    if (subject != NULL) {
        shot->cut = state->cut;
        fxc_rig_tick tick;
        tick.uses = uses | (state->cut ? FXC_USES_CUT : 0);
        tick.plan = plan;
        tick.subject = subject;
        tick.rules = rules;
        fxc_follow_subject(state, leads, &tick, &shot->lag);
    } else {
        /* A cut waits for a subject, unless the game gave it a centre. */
        shot->cut = state->cut && state->placed;
        fxc_hold_rig(state);
        shot->lag.x = shot->lag.y = 0;
    }
    state->just_cut = shot->cut;
    if (shot->cut) {
        state->cut = state->placed = false;
    }
    shot->center.x = state->axes[0].follower.position;
    shot->center.y = state->axes[1].follower.position;
    if (fxc_is_peeking(state, subject)) {
        fxc_peek_axis(plan, &state->axes[0], subject, 0, before.x, shot);
        fxc_peek_axis(plan, &state->axes[1], subject, 1, before.y, shot);
    }
    shot->subject.x = state->axes[0].subject;
    shot->subject.y = state->axes[1].subject;
    shot->steady_x = state->axes[0].steady;
    shot->steady_y = state->axes[1].steady;
    shot->drifts_x = state->axes[0].drifts;
    shot->drifts_y = state->axes[1].drifts;
    shot->zoom = plan->zoom;
    shot->roll = plan->roll;
    shot->bounds = state->bounds;
    shot->bounded = true;
    fxc_shot2d_clear_extras(shot);
    shot->fitted = true;
    shot->half_view.x = plan->axes[0].extent;
    shot->half_view.y = plan->axes[1].extent;
}

/* Works out the range of centres after a change of bounds or plan, and pushes the camera into it.
 */
void fxc_fit_rig(const fxc_rig2d_plan *plan, fxc_rig2d_state *state);

/* Moves the state along with the world, all but its bounds. `leads` may be null. */
void fxc_shift_rig(const fxc_rig2d_plan *plan, fxc_rig2d_state *state, fxc_rig2d_leads *leads,
                   fxc_vec2 delta);

#endif
