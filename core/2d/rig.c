/* The rig's public calls. */
#include "2d/rig.h"

#include "2d/shot.h"
#include "setup/forms.h"

fxc_status fxc_rig2d_init(fxc_rig2d *rig, const fxc_camera2d_config *config) {
    const fxc_status status = rig != NULL ? fxc_camera2d_config_check(config) : FXC_ERROR_NULL;
    if (status == FXC_OK) {
        fxc_clear(rig, sizeof *rig);
        fxc_rig2d_start(rig, config);
    }
    return status;
}

fxc_status fxc_rig2d_configure(fxc_rig2d *rig, const fxc_camera2d_config *config) {
    const fxc_status status = rig != NULL ? fxc_camera2d_config_check(config) : FXC_ERROR_NULL;
    if (status == FXC_OK) {
        fxc_rig2d_retune(rig, config);
    }
    return status;
}

static void replan_lengths(fxc_rig2d *rig) {
    fxc_rig2d_plan_lengths(rig);
    fxc_rig2d_refit(rig);
}

fxc_status fxc_rig2d_resize(fxc_rig2d *rig, int32_t width, int32_t height) {
    if (rig == NULL) {
        return FXC_ERROR_NULL;
    }
    if (!FXC_IS_IN_RANGE(width, view, width) || !FXC_IS_IN_RANGE(height, view, height)) {
        return FXC_ERROR_VIEW_SIZE;
    }
    rig->settings.size[0] = (uint16_t)width;
    rig->settings.size[1] = (uint16_t)height;
    replan_lengths(rig);
    return FXC_OK;
}

FXC_HOT void fxc_hold_rig(fxc_rig2d_state *state) {
    for (size_t i = 0; i < 2; i++) {
        fxc_rig2d_axis_state *const axis = &state->axes[i];
        fxc_follower_place(&axis->follower, fxc_clamp(axis->follower.position, axis->centers.low,
                                                      axis->centers.high));
        axis->steady = FXC_STEADY_GOAL;
        axis->drifts = false;
    }
}

FXC_HOT fix16_t fxc_step_peek(const fxc_rate *rate, fxc_rig2d_axis_state *state, fix16_t before,
                              fix16_t wanted, bool cut) {
    const fix16_t low = fxc_sub(state->centers.low, state->follower.position);
    const fix16_t high = fxc_sub(state->centers.high, state->follower.position);
    const fix16_t goal = fxc_clamp(wanted, low, high);
    fix16_t peek = goal;
    if (!cut) {
        /* A view that peeks ahead would meet a bound before its follower has slowed for it. So the
         * peek gives way, and the view closes on the bound no faster than a peek does on its goal.
         */
        uint16_t residue = state->peek_residue;
        const fix16_t shown = fxc_sub(fxc_add(before, state->peek), state->follower.position);
        peek = fxc_approach_by_call(rate, &state->peek_residue, state->peek, goal);
        peek = fxc_clamp_between(fxc_approach_by_call(rate, &residue, shown, peek < 0 ? low : high),
                                 0, peek);
    }
    if (peek != state->peek) {
        state->drifts = true;
    }
    state->peek = fxc_clamp(peek, low, high);
    return fxc_sub(goal, state->peek);
}

FXC_HOT void fxc_rig2d_advance(fxc_rig2d *rig, const fxc_subject2d *subject,
                               const fxc_rules2d *rules, fxc_shot2d *shot) {
    fxc_rig2d_tick(rig, subject, rules, UINT32_MAX, FXC_ALL_SETTINGS, shot);
}

FXC_HOT fxc_shot2d fxc_rig2d_step(fxc_rig2d *rig, const fxc_subject2d *subject) {
    fxc_shot2d shot;
    fxc_rig2d_advance(rig, subject, subject != NULL ? subject->rules : NULL, &shot);
    return fxc_shot2d_value(&shot);
}

void fxc_rig2d_cut(fxc_rig2d *rig) {
    rig->state.cut = true;
    rig->state.placed = false;
}

void fxc_rig2d_cut_to(fxc_rig2d *rig, fxc_vec2 center) {
    rig->state.cut = rig->state.placed = true;
    rig->plan.zoom = rig->settings.in_force[FXC_OVERRIDE_ZOOM];
    rig->plan.roll = rig->settings.roll_goal;
    rig->settings.pivot[0] = FXC_NO_PIVOT;
    for (size_t i = 0; i < 2; i++) {
        fxc_rig2d_axis_state *const axis = &rig->state.axes[i];
        axis->subject = fxc_on_axis(&center, i); /* or a later subject would seem to race here */
        fxc_follower_place(&axis->follower, axis->subject);
        axis->peek = 0;
    }
    fxc_reset_leads(&rig->leads);
    replan_lengths(rig);
}

void fxc_shift_rig(const fxc_rig2d_plan *plan, fxc_rig2d_state *state, fxc_rig2d_leads *leads,
                   fxc_vec2 delta) {
    for (size_t i = 0; i < 2; i++) {
        fxc_rig2d_axis_state *const axis = &state->axes[i];
        fxc_follower_shift(&plan->axes[i].follower, &axis->follower, fxc_on_axis(&delta, i));
        axis->subject = fxc_add(axis->subject, fxc_on_axis(&delta, i));
    }
    if (leads != NULL) {
        fxc_ground_lock_shift(&leads->ground, fxc_sub(0, delta.y));
    }
}

void fxc_rig2d_shift(fxc_rig2d *rig, fxc_vec2 delta) {
    fxc_shift_rig(&rig->plan, &rig->state, &rig->leads, delta);
    fxc_rig2d_shift_bounds(rig, delta);
    fxc_fit_rig(&rig->plan, &rig->state);
}

fxc_status fxc_rig2d_set_bounds(fxc_rig2d *rig, const fxc_rect *bounds) {
    if (rig == NULL) {
        return FXC_ERROR_NULL;
    }
    for (size_t i = 0; bounds != NULL && i < 2; i++) {
        if (!fxc_are_edges(fxc_edges(bounds, i), rig->settings.aligns[i])) {
            return FXC_ERROR_BOUNDS_INVERTED;
        }
    }
    fxc_rig2d_take_bounds(rig, bounds);
    return FXC_OK;
}

FXC_HOT fxc_status fxc_rig2d_set_zoom(fxc_rig2d *rig, fix16_t zoom) {
    if (rig == NULL) {
        return FXC_ERROR_NULL;
    }
    if (!fxc_is_zoom(zoom)) {
        return FXC_ERROR_ZOOM;
    }
    fxc_rig2d_settings *const settings = &rig->settings;
    settings->own[FXC_OVERRIDE_ZOOM] = zoom;
    if ((settings->overridden & FXC_SETTING_BIT(ZOOM)) == 0) {
        const fix16_t goal = settings->in_force[FXC_OVERRIDE_ZOOM];
        settings->zoom_goal_moved |= zoom != goal && rig->plan.zoom != goal;
        settings->in_force[FXC_OVERRIDE_ZOOM] = zoom;
    }
    settings->pivot[0] = FXC_NO_PIVOT;
    rig->state.changing = FXC_PLAN_CHANGING;
    return FXC_OK;
}

fxc_status fxc_rig2d_zoom_at(fxc_rig2d *rig, fix16_t zoom, fxc_vec2 screen_point) {
    if (!fxc_in_range(screen_point.x, 0, FXC_ONE) || !fxc_in_range(screen_point.y, 0, FXC_ONE)) {
        return FXC_ERROR_SCREEN_POINT;
    }
    const fxc_status status = fxc_rig2d_set_zoom(rig, zoom);
    const bool zooms = status == FXC_OK && zoom != rig->plan.zoom &&
                       (rig->settings.overridden & FXC_SETTING_BIT(ZOOM)) == 0;
    for (size_t i = 0; zooms && i < 2; i++) {
        rig->settings.pivot[i] =
            fxc_pixels_from_middle(fxc_on_axis(&screen_point, i), rig->settings.size[i]);
    }
    return status;
}

void fxc_rig2d_set_roll(fxc_rig2d *rig, fix16_t roll) {
    rig->settings.roll_goal = (int16_t)fxc_wrap_angle(roll);
    rig->state.changing = FXC_PLAN_CHANGING;
}

static fxc_range range_around(fix16_t middle, fix16_t reach) {
    return (fxc_range){fxc_sub(middle, reach), fxc_add(middle, reach)};
}

fxc_zones2d fxc_rig2d_zones(const fxc_rig2d *rig) {
    const fxc_rig2d_framing framing = fxc_rig2d_get_framing(rig);
    fxc_zones2d zones;
    zones.hard_limits = fxc_open_bounds;
    zones.look_ahead = rig->leads.lead.offset;
    for (size_t i = 0; i < 2; i++) {
        const fxc_rig2d_axis_plan *const axis = &rig->plan.axes[i];
        const fix16_t place = fxc_add(rig->state.axes[i].follower.position, axis->screen_offset);
        *fxc_axis_of(&zones.place, i) = place;
        fxc_set_edges(&zones.dead_zone, i, range_around(place, framing.dead_zone[i]));
        if (axis->hard_limit != 0) {
            fxc_set_edges(&zones.hard_limits, i, range_around(place, axis->hard_limit));
        }
    }
    return zones;
}
