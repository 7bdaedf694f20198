/* Brakes the view in a shaped room. Its step is stretched into a stop: the point where it would
 * come to rest if it braked now. The walls hold that stop, and not the centre, so the view never
 * meets one at speed. */
#include "2d/lens.h"
#include "level/outline2d.h"

/* A stop lies at most so many seconds ahead. */
#define BRAKE_TIME FXC_MILLISECONDS(100)
/* In world pixels: a view that is this near to its stop goes the rest of the way. */
#define BRAKE_END (FXC_ONE / 32)
/* A view that overshoots stops with the subject this share of half a view from its centre. */
#define OVERSHOOT_REACH (FXC_ONE / 8 * 7)

FXC_MERGED fix16_t longer_side(fxc_vec2 way) {
    return fxc_max(fxc_size_of(way.x), fxc_size_of(way.y));
}

FXC_MERGED bool view_grows(const fxc_outline_fit *fit) {
    return (fit->growth.x | fit->growth.y) != 0;
}

/* The stops that keep the subject in view and the view confined. The target's own and the last
 * tick's always count, so that this never brakes the view at once. */
FXC_MERGED fxc_range stops_with_subject(const fxc_outline_fit *fit,
                                        const fxc_outline2d_state *state, size_t axis) {
    const fix16_t subject = fxc_on_axis(&fit->subject, axis);
    const fix16_t reach = fxc_mul(fxc_on_axis(&fit->view_half, axis), OVERSHOOT_REACH);
    const fix16_t last_stop = fxc_on_axis(&fit->last_stop, axis);
    const fix16_t target = fxc_on_axis(&fit->target, axis);
    const fix16_t targets_stop = fxc_add(
        target, fxc_mul(fxc_move_on_axis(&state->target, &fit->target, axis), fit->stretch));
    const fxc_range confined = fxc_edges(&fit->confined, axis);
    const fix16_t low = fxc_max(fxc_min(fxc_sub(subject, reach), targets_stop), confined.low);
    const fix16_t high = fxc_min(fxc_max(fxc_add(subject, reach), targets_stop), confined.high);
    return (fxc_range){fxc_min(low, fxc_min(last_stop, target)),
                       fxc_max(high, fxc_max(last_stop, target))};
}

FXC_MERGED fix16_t stop_of_step(const fxc_outline_fit *fit, size_t axis) {
    return fxc_add(fxc_on_axis(&fit->last, axis),
                   fxc_mul(fxc_on_axis(&fit->step, axis), fit->stretch));
}

/* The clearance that a stop needs, where the centre needs `needed`. The last stop's is enough,
 * since a view cannot brake at once for a line that is new to it. But if the centre was on the
 * line's right side, it is kept there. */
FXC_APART fix16_t clearance_of_stop(const fxc_outline_fit *fit, const fxc_line *line,
                                    fix16_t needed) {
    const fix16_t last = fxc_clearance(line, fit->last);
    const fix16_t growth = fxc_box_reach(fit->growth, line->normal);
    const fix16_t push = fxc_sub(needed, last);
    const fix16_t as_before = fxc_min(needed, fxc_add(fxc_clearance(line, fit->last_stop), growth));
    return push <= fxc_add(growth, 2 * fxc_handover_slack(fit))
               ? fxc_max(fxc_add(last, fxc_mul(push, fit->stretch)), as_before)
               : as_before;
}

/* The room's bounds hold a stop as walls do. */
FXC_APART fxc_range stops_within_bounds(const fxc_outline_fit *fit, size_t axis) {
    const fxc_line sides[2] = {fxc_side_of_rect(&fit->centers, axis),
                               fxc_side_of_rect(&fit->centers, axis + 2)};
    const fxc_range centers = fxc_edges(&fit->centers, axis);
    const fix16_t low = fxc_add(centers.low, clearance_of_stop(fit, &sides[0], 0));
    return (fxc_range){low,
                       fxc_max(fxc_sub(centers.high, clearance_of_stop(fit, &sides[1], 0)), low)};
}

/* A slow view can stop at once. A very fast one has made a leap, which says nothing of its next
 * step. */
FXC_MERGED fix16_t stretch_for(const fxc_outline_fit *fit, const fxc_outline2d_state *state,
                               fix16_t speed) {
    const fix16_t farthest = fit->view_half.x / 2;
    const fix16_t beyond =
        fxc_min(fxc_div(speed, fit->speed_up), fxc_curve_ticks(fit, state, BRAKE_TIME) - FXC_ONE);
    return FXC_ONE + (fxc_mul(beyond, speed) > farthest ? fxc_div(farthest, speed) : beyond);
}

FXC_HOT void fxc_plan_stop(fxc_outline_fit *fit, const fxc_outline2d_state *state) {
    fit->growth = (fxc_vec2){fxc_max(fit->view_half.x - state->view_half.x, 0),
                             fxc_max(fit->view_half.y - state->view_half.y, 0)};
    const fix16_t speed = fxc_max(longer_side(fit->step), longer_side(fit->growth));
    fit->stretch = stretch_for(fit, state, speed);
    for (size_t i = 0; i < 2; i++) {
        fix16_t stop = stop_of_step(fit, i);
        fxc_range bounded = fxc_edges(&fit->centers, i);
        if (fxc_goes_with_rig(fit, state, i)) { /* which keeps to its bounds by itself */
            bounded = (fxc_range){fxc_min(bounded.low, stop), fxc_max(bounded.high, stop)};
        } else {
            const fxc_range stops = stops_with_subject(fit, state, i);
            stop = fxc_clamp(stop, stops.low, stops.high);
            bounded = stops_within_bounds(fit, i);
        }
        *fxc_axis_of(&fit->stop, i) = stop;
        fxc_set_edges(&fit->stops, i, bounded);
    }
    fit->seeks_target = false;
}

FXC_HOT fxc_vec2 fxc_half_at_stop(const fxc_outline_fit *fit) {
    if (fit->seeks_target || !view_grows(fit)) {
        return fit->half;
    }
    return (fxc_vec2){fxc_add(fit->half.x, fxc_mul(fit->growth.x, fit->stretch - FXC_ONE)),
                      fxc_add(fit->half.y, fxc_mul(fit->growth.y, fit->stretch - FXC_ONE))};
}

FXC_HOT void fxc_narrow_to_stops(const fxc_outline_fit *fit, fxc_convex *allowed) {
    const fxc_line *const end = fit->held + fit->held_count;
    for (const fxc_line *line = fit->held; line != end; line++) {
        const fix16_t needed = fxc_needed_clearance(fit, fit->half, line->normal);
        fxc_convex_narrow(allowed, line, clearance_of_stop(fit, line, needed));
    }
    /* A wall comes towards a view that grows, so the stop backs away early, where there is room. */
    for (const fxc_line *line = fit->held; line != end && view_grows(fit); line++) {
        const fix16_t growth = fxc_box_reach(fit->growth, line->normal);
        const fix16_t most = fxc_add(fxc_clearance(line, fit->last_stop), fxc_add(growth, growth));
        const fix16_t needed = fxc_needed_clearance(fit, fxc_half_at_stop(fit), line->normal);
        fxc_convex_narrow(allowed, line, fxc_min(needed, most));
    }
}

/* A share of the way keeps to a slope, but never quite arrives. So among upright walls the view
 * slows evenly at the end, since it may have to touch one before it can go down a shaft. */
FXC_APART fix16_t braked_step(const fxc_outline_fit *fit, size_t axis, fix16_t way) {
    const fix16_t eased = fxc_add(fxc_div(way, fit->stretch), fxc_with_sign(BRAKE_END, way));
    const fix16_t even = fxc_holds_a_slope(fit) ? 0
                                                : fxc_clamp_between(fxc_stoppable_step(fit, way), 0,
                                                                    fxc_on_axis(&fit->step, axis));
    return fxc_clamp_between(fxc_size_of(even) > fxc_size_of(eased) ? even : eased, 0, way);
}

FXC_HOT fxc_vec2 fxc_step_towards_stop(const fxc_outline_fit *fit, fxc_vec2 stop) {
    fxc_vec2 step = fit->step;
    for (size_t i = 0; i < 2; i++) {
        if (fxc_on_axis(&stop, i) != stop_of_step(fit, i)) {
            *fxc_axis_of(&step, i) = braked_step(fit, i, fxc_move_on_axis(&fit->last, &stop, i));
        }
    }
    /* A slope can turn a step so that it is over the cap. A view that grows may have to be. */
    const fix16_t speed = longer_side(step);
    if (fit->cap != 0 && speed > fit->cap && !view_grows(fit)) {
        const fix16_t share = fxc_div(fit->cap, speed);
        step = (fxc_vec2){fxc_mul(step.x, share), fxc_mul(step.y, share)};
    }
    return (fxc_vec2){fxc_add(fit->last.x, step.x), fxc_add(fit->last.y, step.y)};
}
