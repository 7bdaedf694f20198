/* A rig whose plan can change: by the game's calls, by rules, and as zoom and roll ease. Each tick
 * brings the plan up to date, and then runs the step of rig_step.h over it. */
#ifndef FIXCAM_2D_RIG_H
#define FIXCAM_2D_RIG_H

#include "rig_step.h"

/* Sets of settings that rules can override, by the part of the plan that they go into. */
#define FXC_SETTING_BIT(name) (UINT32_C(1) << FXC_OVERRIDE_##name)
#define FXC_RATE_SETTINGS \
    (FXC_SETTING_BIT(ZOOM_HALF_LIFE) | FXC_SETTING_BIT(HALF_LIFE) | FXC_SETTING_BIT(HALF_LIFE_Y))
#define FXC_SCROLL_SETTINGS                                            \
    (FXC_SETTING_BIT(SCROLL_MODE_X) | FXC_SETTING_BIT(SCROLL_MODE_Y) | \
     FXC_SETTING_BIT(AUTO_SPEED_X) | FXC_SETTING_BIT(AUTO_SPEED_Y) |   \
     FXC_SETTING_BIT(MAX_SPEED_X) | FXC_SETTING_BIT(MAX_SPEED_Y))
#define FXC_LENGTH_SETTINGS (~(FXC_RATE_SETTINGS | FXC_SCROLL_SETTINGS | FXC_SETTING_BIT(ZOOM)))
#define FXC_ALL_SETTINGS UINT32_MAX

/* When the next tick has to bring the plan up to date. */
enum fxc_plan_change {
    FXC_PLAN_STEADY,   /* if it has rules */
    FXC_PLAN_CHANGING, /* always */
    FXC_PLAN_IN_ROOM   /* unless its rules again do nothing but give the same bounds */
};

/* rig_plan.c works out each part of the plan from the settings in force. */
void fxc_rig2d_plan_rates(fxc_rig2d *rig, uint32_t changed);
void fxc_rig2d_plan_scroll(fxc_rig2d *rig);
void fxc_rig2d_plan_lengths(fxc_rig2d *rig);

/* Moves zoom and roll a tick towards their goals, or all the way. */
void fxc_rig2d_ease_lens(fxc_rig2d *rig, bool zoom_at_once, bool roll_at_once);

/* Tells a shot where the change of zoom that is under way will leave it. */
void fxc_rig2d_foresee_rest(const fxc_rig2d *rig, fxc_shot2d *shot);

/* `pivot[0]` when no pivot is set. Zoom and roll then turn about the subject's screen position. */
#define FXC_NO_PIVOT INT16_MIN

/* What a tick's chain of rules comes to, apart from the settings that it overrides. */
typedef struct fxc_rule_summary {
    bool zoom_at_once;
    bool zoomed;     /* zoom or roll changed in this tick */
    bool knows_rest; /* and where the zoom will end is known */
    bool has_axis_rules;
    bool eases_in;                             /* a confinement applies in part */
    const fxc_rect *replacement, *confinement; /* the last that applies in full, or null */
    fxc_axis_rules axes[2];
    fix16_t last_center[2]; /* the last shot's; set only while the rig's bounds ease */
} fxc_rule_summary;

/* The values that each `fxc_override_setting` may have. */
extern const fxc_range fxc_override_ranges[FXC_OVERRIDE_COUNT_];

/* rules.c. Puts the rules' settings in force, and returns a bit for each that changed. */
uint32_t fxc_rig2d_read_rules(fxc_rig2d *rig, const fxc_rules2d *rules, fxc_rule_summary *summary);

/* One axis's rules. They cost time in the step, so both are set up only by the first call. */
fxc_axis_rules *fxc_rules_of_axis(fxc_rule_summary *summary, size_t axis);

/* Zoom by speed is a rule that the rig makes for itself, beneath all others. */
typedef struct fxc_speed_rules {
    fxc_rules2d rules;
    fxc_override2d zoom;
} fxc_speed_rules;

void fxc_rig2d_zoom_by_speed(fxc_rig2d *rig, const fxc_subject2d *subject, fxc_speed_rules *speed);

/* rig_bounds.c. Puts the bounds of the rules in force, or else the rig's own. Returns whether they
 * changed; the caller then calls fxc_fit_rig. */
bool fxc_rig2d_choose_bounds(fxc_rig2d *rig, const fxc_rect *replacement,
                             const fxc_rect *confinement);

/* Fits the rig to its bounds again, after a change to its own bounds or plan between ticks. */
void fxc_rig2d_refit(fxc_rig2d *rig);

/* Gives the rig bounds of its own, which have been checked, or none for null. */
void fxc_rig2d_take_bounds(fxc_rig2d *rig, const fxc_rect *bounds);

/* Has the step draw its goals into bounds that apply in part, if those are nearly in place. */
void fxc_rig2d_draw_goals_in(const fxc_rig2d *rig, const fxc_rules2d *rules,
                             fxc_rule_summary *summary);

/* Moves a shot part of the way into bounds that are easing in, and into confinements that apply in
 * part. With no subject, it moves the shot as far as the rules last did. */
void fxc_rig2d_draw_in(fxc_rig2d *rig, const fxc_subject2d *subject, const fxc_rules2d *rules,
                       const fxc_rule_summary *summary, fxc_shot2d *shot);

/* The widest zoom at which the view fits its bounds. While they ease, so does this. */
fix16_t fxc_rig2d_zoom_to_fill(const fxc_rig2d *rig);

/* Moves the bounds along with the world, but for the rig's own if they are pinned. */
void fxc_rig2d_shift_bounds(fxc_rig2d *rig, fxc_vec2 delta);

/* A set of rules' weight in this tick, from 0 to 1. */
FXC_MERGED fix16_t fxc_rules_weight(const fxc_rules2d *rules, bool cut) {
    return fxc_clamp(cut ? fxc_add(rules->weight, rules->weight_to_come) : rules->weight, 0,
                     FXC_ONE);
}

FXC_MERGED bool fxc_rig2d_lens_is_moving(const fxc_rig2d *rig) {
    return rig->plan.zoom != rig->settings.in_force[FXC_OVERRIDE_ZOOM] ||
           rig->plan.roll != rig->settings.roll_goal;
}

FXC_MERGED bool fxc_rig2d_is_bounded(const fxc_rig2d *rig) {
    return rig->settings.bounded || rig->settings.bounds_ruled;
}

/* The last shot's centre on one axis. */
FXC_MERGED fix16_t fxc_rig2d_last_center(const fxc_rig2d *rig, size_t axis) {
    const fxc_rig2d_axis_state *const state = &rig->state.axes[axis];
    return fxc_add(fxc_add(state->follower.position, state->peek), rig->settings.drawn_in[axis]);
}

/* Whether rules do nothing but replace the bounds, as most rooms' do. */
FXC_MERGED bool fxc_rules_only_bound(const fxc_rules2d *rules) {
    return rules->bounds_mode == FXC_BOUNDS_REPLACE && rules->next == NULL &&
           (rules->override_count | rules->pull.x | rules->pull.y) == 0;
}

/* A tick of a zoom or a roll that is under way. A cut `lands` both. */
FXC_MERGED void fxc_rig2d_step_lens(fxc_rig2d *rig, bool lands, uint32_t changed,
                                    fxc_rule_summary *summary) {
    fxc_rig2d_ease_lens(rig, lands || summary->zoom_at_once, lands);
    summary->zoomed = true;
    /* A goal that moves from tick to tick says nothing of where the zoom will end. */
    summary->knows_rest = !fxc_rig2d_lens_is_moving(rig) ||
                          !(rig->settings.zoom_goal_moved || (changed & FXC_SETTING_BIT(ZOOM)));
    rig->settings.zoom_goal_moved = false;
}

/* Whatever changed the plan in this tick may change it, or change it back, in the next. */
FXC_MERGED uint8_t fxc_plan_change_after(bool unsteady, const fxc_rules2d *rules) {
    if (unsteady || (rules != NULL && !fxc_rules_only_bound(rules))) {
        return FXC_PLAN_CHANGING;
    }
    return rules != NULL ? FXC_PLAN_IN_ROOM : FXC_PLAN_STEADY;
}

/* Brings the plan and the bounds up to date for a tick. `overridable` is the set of settings that
 * may change: a baked camera links the code for those alone. */
FXC_APART void fxc_rig2d_replan(fxc_rig2d *rig, const fxc_subject2d *subject,
                                const fxc_rules2d *rules, uint32_t overridable,
                                fxc_rule_summary *summary) {
    const bool zooms = (overridable & FXC_SETTING_BIT(ZOOM)) != 0;
    uint32_t changed = 0;
    summary->zoom_at_once = summary->has_axis_rules = summary->eases_in = summary->zoomed = false;
    summary->replacement = summary->confinement = NULL;
    for (size_t i = 0; i < 2 && rig->settings.ease.ticks_left != 0; i++) {
        summary->last_center[i] = fxc_rig2d_last_center(rig, i);
    }
    fxc_speed_rules speed;
    if (subject != NULL) {
        if (zooms && rig->settings.speed_zoom.zoom != 0) {
            fxc_rig2d_zoom_by_speed(rig, subject, &speed);
            speed.rules.next = rules;
            rules = &speed.rules;
        }
        changed = fxc_rig2d_read_rules(rig, rules, summary) & overridable;
    }
    if (changed & FXC_RATE_SETTINGS) {
        fxc_rig2d_plan_rates(rig, changed);
    }
    if (changed & FXC_SCROLL_SETTINGS) {
        fxc_rig2d_plan_scroll(rig);
    }
    if (zooms && fxc_rig2d_lens_is_moving(rig)) {
        fxc_rig2d_step_lens(rig, rig->state.cut && subject != NULL, changed, summary);
    }
    bool refits = summary->zoomed || (changed & FXC_LENGTH_SETTINGS) != 0;
    if (refits) {
        fxc_rig2d_plan_lengths(rig);
    }
    if ((changed & FXC_SETTING_BIT(LOOK_AHEAD_DISTANCE)) &&
        rig->plan.lead.mode == FXC_LOOK_AHEAD_FACING) {
        /* This kind of lead changes only as the subject moves, so a resting one would keep it. */
        fxc_limit_length(&rig->leads.lead.offset, rig->plan.lead.distance);
    }
    /* Rules wait for a subject. So does a cut, and it must not end an ease before it comes. */
    const bool ease_awaits_cut =
        rig->settings.ease.ticks_left != 0 && rig->state.cut && !rig->state.placed;
    if (subject != NULL || !(rig->settings.bounds_ruled || ease_awaits_cut)) {
        refits |= fxc_rig2d_choose_bounds(rig, summary->replacement, summary->confinement);
    }
    if (refits) {
        fxc_fit_rig(&rig->plan, &rig->state);
    }
    if (summary->eases_in || rig->settings.ease.ticks_left != 0) {
        fxc_rig2d_draw_goals_in(rig, rules, summary);
    }
    const bool unsteady = subject == NULL || summary->zoomed || rig->settings.ease.ticks_left != 0;
    rig->state.changing = fxc_plan_change_after(unsteady, rules);
}

/* Whether a tick under these rules has to bring the plan up to date. */
FXC_MERGED bool fxc_rig2d_must_replan(const fxc_rig2d *rig, const fxc_rules2d *rules) {
    if (rules == NULL) {
        return rig->state.changing != FXC_PLAN_STEADY;
    }
    return rig->state.changing != FXC_PLAN_IN_ROOM || !fxc_rules_only_bound(rules) ||
           !fxc_same_rect(&rules->bounds, &rig->state.bounds);
}

/* One tick under `rules`, which stand in for the subject's. `usable` is the set of `fxc_rig_use`
 * that is compiled in. */
FXC_MERGED void fxc_rig2d_tick(fxc_rig2d *rig, const fxc_subject2d *subject,
                               const fxc_rules2d *rules, uint32_t usable, uint32_t overridable,
                               fxc_shot2d *shot) {
    fxc_rule_summary summary;
    uint32_t uses = 0;
    const bool replans = fxc_rig2d_must_replan(rig, rules);
    if (replans) {
        fxc_rig2d_replan(rig, subject, rules, overridable, &summary);
        uses = summary.has_axis_rules ? FXC_USES_AXIS_RULES : 0;
    }
    uses = (uses | rig->plan.uses) & usable;
    fxc_step_rig(&rig->plan, &rig->state, &rig->leads, uses, subject,
                 uses & FXC_USES_AXIS_RULES ? summary.axes : NULL, shot);
    shot->bounded = fxc_rig2d_is_bounded(rig);
    if (replans) {
        const fxc_rig2d_settings *const settings = &rig->settings;
        if (summary.eases_in || settings->ease.ticks_left != 0 ||
            (settings->drawn_in[0] | settings->drawn_in[1]) != 0) {
            fxc_rig2d_draw_in(rig, subject, rules, &summary, shot);
        }
        if ((overridable & FXC_SETTING_BIT(ZOOM)) && summary.zoomed && summary.knows_rest) {
            fxc_rig2d_foresee_rest(rig, shot);
        }
    }
}

/* The library's copy of that tick, with every part compiled in. */
void fxc_rig2d_advance(fxc_rig2d *rig, const fxc_subject2d *subject, const fxc_rules2d *rules,
                       fxc_shot2d *shot);

/* Give a checked config to a rig that is all zero, and to one that is in use. A game that only
 * starts its rig links none of the code that carries motion over to new settings. */
void fxc_rig2d_start(fxc_rig2d *rig, const fxc_camera2d_config *config);
void fxc_rig2d_retune(fxc_rig2d *rig, const fxc_camera2d_config *config);

/* What rooms, regions and groups may know of a rig. */

FXC_MERGED bool fxc_rig2d_will_cut(const fxc_rig2d *rig) {
    return rig->state.cut;
}

FXC_MERGED bool fxc_rig2d_has_just_cut(const fxc_rig2d *rig) {
    return rig->state.just_cut;
}

FXC_MERGED bool fxc_rig2d_is_confined_in_part(const fxc_rig2d *rig) {
    return rig->settings.confined_in_part;
}

FXC_MERGED int32_t fxc_rig2d_tick_rate(const fxc_rig2d *rig) {
    return rig->settings.tick_rate;
}

/* The part of the last shot's centre that is a peek. */
FXC_MERGED fxc_vec2 fxc_rig2d_peek(const fxc_rig2d *rig) {
    const fxc_vec2 peek = {rig->state.axes[0].peek, rig->state.axes[1].peek};
    return peek;
}

/* The scroll cap in world pixels a tick, or 0 for none. */
FXC_MERGED fix16_t fxc_rig2d_cap(const fxc_rig2d *rig) {
    return rig->plan.cap;
}

FXC_MERGED fix16_t fxc_rig2d_zoom(const fxc_rig2d *rig) {
    return rig->plan.zoom;
}

/* Half the size of the upright box around the view, in world pixels. */
FXC_MERGED fix16_t fxc_rig2d_extent(const fxc_rig2d *rig, size_t axis) {
    return rig->plan.axes[axis].extent;
}

/* How a rig frames its subject now. */
typedef struct fxc_rig2d_framing {
    int32_t size[2];      /* the view's, in screen pixels */
    int32_t position[2];  /* the subject's screen position, in pixels from the top left */
    fix16_t dead_zone[2]; /* half of it, in world pixels */
    fix16_t zoom, roll;
} fxc_rig2d_framing;

fxc_rig2d_framing fxc_rig2d_get_framing(const fxc_rig2d *rig);

/* A screen position from 0 to 1, as whole pixels from the middle of a view of this size. */
FXC_MERGED int16_t fxc_pixels_from_middle(fix16_t screen_position, int32_t size) {
    return (int16_t)(((screen_position * size + FXC_ONE / 2 - 1) >> 16) - size / 2);
}

#endif
