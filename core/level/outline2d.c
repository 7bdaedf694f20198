/* Keeps a view inside an outline. The rig follows as if the room were the box around it, and this
 * moves the rig's shot. In each tick:
 *
 *   1. lines2d.c finds the target: the nearest centre to the rig's that the walls allow, and the
 *      guides of guides2d.c, which take it round inner corners. sight2d.c keeps the subject in it.
 *   2. pace2d.c works out a step towards that target.
 *   3. brake2d.c shortens the step, so that the view could still stop short of every wall. It asks
 *      lines2d.c again, now for the stop.
 *
 * A limit is a line that can keep the view clear of one wall (limits2d.h), and the one that is
 * chosen for a wall is held. A point's clearance is its distance from a line, on the allowed side.
 * Lines are chosen by the focus, which stands for the subject, and its clearance in half views is
 * the subject's elbow room. */
#include "level/outline2d.h"
#include "2d/lens.h"
#include "level/shape2d.h"

/* In world pixels. A subject that is no further out of the rig's view counts as in it. */
#define NEARLY_IN_VIEW (8 * FXC_ONE)
/* A subject that is outside counts as this far inside the nearest wall, in world pixels. */
#define JUST_INSIDE (FXC_ONE / 8)
/* In world pixels: a shorter step may be no more than rounding. */
#define LEAST_STEP (FXC_ONE / 256)

FXC_MERGED fxc_vec2 minus2d(fxc_vec2 a, fxc_vec2 b) {
    return (fxc_vec2){fxc_sub(a.x, b.x), fxc_sub(a.y, b.y)};
}

FXC_MERGED bool peeks(const fxc_outline2d_state *state) {
    return (state->peek.x | state->peek.y) != 0;
}

/* The centres within bounds, and the rig's own even if the bounds are too small. */
FXC_APART void list_centers(const fxc_outline_fit *fit, const fxc_rect *bounds, fxc_vec2 origin,
                            fxc_rect *centers) {
    for (size_t i = 0; i < 2; i++) {
        const fxc_range edges = fxc_edges(bounds, i);
        const fix16_t shift = fxc_on_axis(&origin, i);
        const fix16_t half = fxc_on_axis(&fit->view_half, i);
        const fix16_t wanted = fxc_on_axis(&fit->wanted, i);
        fxc_set_edges(centers, i,
                      (fxc_range){fxc_min(fxc_add(fxc_sub(edges.low, shift), half), wanted),
                                  fxc_max(fxc_sub(fxc_sub(edges.high, shift), half), wanted)});
    }
}

FXC_APART void start_outline_fit(fxc_outline_fit *fit, fxc_outline2d_state *state,
                                 const fxc_shot2d *shot, fxc_vec2 origin) {
    const fxc_vec2 half = fit->view_half;
    fit->half = half;
    fit->cap = state->cap;
    fit->spread = state->spread;
    fit->pixel = fxc_unzoomed(FXC_ONE, shot->zoom);
    fit->wanted = minus2d(shot->center, origin);
    fit->seeks_target = true;
    fit->is_behind = false;
    fit->hurry = 0;
    fit->held_count = fit->guide_count = 0;

    const fxc_rect view = fxc_box_around(minus2d(fit->wanted, state->peek), half);
    const fxc_vec2 exact = minus2d(shot->subject, origin);
    const fxc_vec2 even = fxc_leave_out_jerks(state, exact);
    const fxc_vec2 subject =
        fit->spread != NULL ? exact : even; /* a spread is from the exact one */
    fit->subject = fxc_nearest_in_rect(&view, subject);
    const fxc_vec2 out = minus2d(subject, fit->subject);
    fit->can_show = fxc_max(fxc_size_of(out.x), fxc_size_of(out.y)) <= NEARLY_IN_VIEW;
    fit->focus = fit->subject;
    list_centers(fit, fxc_shot_bounds(shot), origin, &fit->confined);
}

/* Also places the focus. A subject that is outside is taken to be just inside, where the guides
 * still act. After a cut, or in a new room, the last view is a point at the focus. */
FXC_APART void recall_last_view(fxc_outline_fit *fit, fxc_outline2d_state *state, bool inside) {
    fxc_vec2 on_wall = fit->focus;
    fit->nearest_wall = (uint8_t)fxc_nearest_side(fit->walls.corners, fit->walls.count, &on_wall);
    /* A group's centre can be in the rock between its members. */
    fit->in_room = inside || fit->spread != NULL;
    fit->can_show = fit->can_show && fit->in_room && state->placed;
    fit->last = state->center;
    fit->last_half = state->half;
    fit->last_stop = state->stop;
    fit->subject_first = !state->placed || state->hidden_ticks > fxc_patience(state);
    if (!inside) {
        const fxc_vec2 inwards = fxc_direction2d(fit->focus, on_wall);
        fit->focus = (fxc_vec2){fxc_add(on_wall.x, fxc_mul(inwards.x, JUST_INSIDE)),
                                fxc_add(on_wall.y, fxc_mul(inwards.y, JUST_INSIDE))};
    }
    fxc_leave_out_jump(fit, state, inside ? on_wall : fit->focus);
    if (!state->placed) {
        fit->last = fit->last_stop = fit->focus;
        fit->last_half = (fxc_vec2){0, 0};
    }
}

/* A peek sets out from where the walls have the view, and not from the rig's centre beyond them. */
FXC_MERGED void find_target(fxc_outline_fit *fit, const fxc_outline2d_state *state) {
    const fxc_vec2 with_peek = fit->wanted;
    fit->wanted = minus2d(with_peek, state->peek);
    fxc_guide_round_wall(fit, fit->nearest_wall);
    fxc_guide_round_near_corners(fit);
    fit->target = fxc_seek_past_walls(fit);
    fit->target_hides = fxc_hides_subject(fit, fit->target);
    if (peeks(state)) {
        for (size_t i = 0; i < fit->guide_count; i++) {
            fit->guides[i].cushion = 0; /* the target has it already */
        }
        fit->wanted = fit->target;
        fxc_add_axes(&fit->wanted, &state->peek, 2);
        fit->target = fxc_seek_past_walls(fit);
    }
    fit->wanted = with_peek;
}

/* Also tells the screen what to keep steady as it rounds: the map on an axis that the walls hold
 * still, and the subject on one that they move. */
FXC_MERGED void move_outline_shot(fxc_shot2d *shot, const fxc_outline_fit *fit, fxc_vec2 center) {
    for (size_t axis = 0; axis < 2; axis++) {
        const fix16_t now = fxc_on_axis(&center, axis);
        const fix16_t moved = fxc_sub(now, fxc_on_axis(&fit->wanted, axis));
        if (moved != 0) {
            *fxc_axis_of(&shot->center, axis) = fxc_add(fxc_on_axis(&shot->center, axis), moved);
            *fxc_axis_of(&shot->lag, axis) = 0;
            *(axis == 0 ? &shot->drifts_x : &shot->drifts_y) = true;
            *(axis == 0 ? &shot->steady_x : &shot->steady_y) =
                now == fxc_on_axis(&fit->last, axis) ? FXC_STEADY_GOAL : FXC_STEADY_SUBJECT;
        }
    }
}

FXC_APART void remember_outline_view(fxc_outline2d_state *state, const fxc_outline_fit *fit,
                                     fxc_vec2 center) {
    const bool hidden =
        fit->in_room && (fit->target_hides || (!peeks(state) && fxc_hides_subject(fit, center)));
    state->hidden_ticks = hidden ? (uint8_t)fxc_min(state->hidden_ticks + 1, UINT8_MAX) : 0;
    const fxc_vec2 none = {0, 0};
    state->step = state->placed ? minus2d(center, state->center) : none;
    state->target_step = state->placed ? minus2d(fit->target, state->target) : none;
    state->target = fit->target;
    state->hurry = fit->hurry;
    state->rig_step = state->placed ? minus2d(fit->wanted, state->wanted) : none;
    fxc_note_headings(state);
    state->placed = true;
    state->center = center;
    state->half = fit->half;
    state->subject = fit->subject;
    state->wanted = fit->wanted;
    state->view_half = fit->view_half;
}

/* Makes the rig's bounds hold the view, and brings them in to the walls around it. Under a cap they
 * also hold a scroll that trails the centre, since they would shove it over the cap. */
FXC_APART void bound_outline_view(const fxc_outline_fit *fit, const fxc_outline2d_state *state,
                                  fxc_rect *bounds) {
    const fxc_rect view = fxc_box_around(state->center, fit->view_half);
    fxc_box_join(bounds, &view);
    fxc_bounds_between_walls(&fit->walls, state->center, fit->view_half, state->step,
                             fxc_slope_margin(fit), bounds);
    if (state->cap != 0) {
        const fix16_t most = fxc_slope_margin(fit) / 2;
        const fxc_vec2 trail = {fxc_clamp(state->step.x, -most, most),
                                fxc_clamp(state->step.y, -most, most)};
        const fxc_rect trailing = fxc_box_around(minus2d(state->center, trail), fit->view_half);
        fxc_box_join(bounds, &trailing);
    }
}

/* An axis that is wedged by a slope must not stir with the rounding, or its scroll would blink. */
FXC_MERGED void ignore_rounding(const fxc_outline_fit *fit, fxc_vec2 *center) {
    bool by_slope = fxc_holds_a_slope(fit);
    for (size_t i = 0; i < fit->guide_count; i++) {
        by_slope |= fxc_is_sloped(fit->guides[i].line.normal);
    }
    for (size_t i = 0; i < 2 && by_slope; i++) {
        if (fxc_size_of(fxc_move_on_axis(&fit->last, center, i)) < LEAST_STEP &&
            fxc_on_axis(center, i) != fxc_on_axis(&fit->wanted, i)) {
            *fxc_axis_of(center, i) = fxc_on_axis(&fit->last, i);
        }
    }
}

FXC_HOT void fxc_outline2d_fit_(const fxc_outline2d *outline, fxc_outline2d_state *state,
                                const fxc_rect *bounds, fxc_vec2 origin, fxc_shot2d *shot) {
    fxc_outline_fit fit;
    fit.walls = fxc_walls_of(outline);
    fit.view_half = shot->half_view;
    state->placed = state->placed && !shot->cut;
    start_outline_fit(&fit, state, shot, origin);
    list_centers(&fit, bounds, origin, &fit.centers);
    recall_last_view(&fit, state, fxc_outline2d_holds_(outline, fit.focus, 0));

    find_target(&fit, state);
    fxc_vec2 center = state->stop = fit.target;
    if (state->placed) {
        fxc_pace_outline_view(&fit, state);
        fxc_plan_stop(&fit, state);
        state->stop = fxc_rescues(&fit) ? fit.stop : fxc_seek_past_walls(&fit);
        center = fxc_step_towards_stop(&fit, state->stop);
        ignore_rounding(&fit, &center);
        /* A view on its way to a slope's line must be able to keep that line in the next tick. */
        if (fxc_holds_a_slope(&fit)) {
            fxc_squeeze_to_lines(&fit, center);
        }
    }
    move_outline_shot(shot, &fit, center);
    remember_outline_view(state, &fit, center);
    fxc_rect_shift(&shot->bounds, minus2d((fxc_vec2){0, 0}, origin));
    bound_outline_view(&fit, state, &shot->bounds);
    fxc_rect_shift(&shot->bounds, origin);
}
