/* The screen's tick: from a shot to a view. The library and every baked camera compile this same
 * code. On each axis:
 *
 *   1. The centre is kept within the scroll cap and the bounds.
 *   2. It is rounded to a scroll, so that the subject or the goal stays on a steady pixel.
 *   3. The scroll moves there, but never against the centre's own motion.
 *
 * Where the camera does more than follow, screen_refine.c then corrects the scroll and sets the
 * phase. Last, screen_shake.h adds the shake to the view, and to nothing that the follow reads. */
#ifndef FIXCAM_2D_SCREEN_STEP_H
#define FIXCAM_2D_SCREEN_STEP_H

#include "screen_shake.h"

/* The parts of the tick that a baked camera may leave out. No field of its plan turns them off. */
enum fxc_screen_use {
    FXC_WITH_SHAKE = 1 << 0,
    FXC_WITH_SHAKE_ROLL = 1 << 1,
    FXC_WITH_LENS = 1 << 2,    /* zoom or roll can change */
    FXC_WITH_NEW_VIEW = 1 << 3 /* the view is not the one that the last tick filled in */
};

/* What sets a tick apart from plain rounding. Each outranks those before it. */
enum fxc_screen_change {
    FXC_SCREEN_SAME,
    FXC_SCREEN_REFINED, /* screen_refine.c has work to go on with */
    FXC_SCREEN_ZOOMED,
    FXC_SCREEN_CUT
};

/* Why a scroll is not the one that its shot rounds to. */
enum fxc_unsettled {
    FXC_SETTLED,
    FXC_HELD_BACK,  /* it would have moved against the centre, or past the cap */
    FXC_OWES_A_STEP /* screen_refine.c made it wait */
};

/* In subpixels: rounding noise that must not tip a pixel. */
#define FXC_SNAP_NOISE 8

/* One axis of a shot. */
typedef struct fxc_axis_shot {
    fix16_t center, lag, subject;
    uint32_t steady;
    uint32_t change; /* an `enum fxc_screen_change` */
} fxc_axis_shot;

FXC_MERGED fxc_axis_shot fxc_shot_along(const fxc_shot2d *shot, size_t i, uint32_t change) {
    const fxc_axis_shot along = {fxc_on_axis(&shot->center, i), fxc_on_axis(&shot->lag, i),
                                 fxc_on_axis(&shot->subject, i),
                                 i == 0 ? shot->steady_x : shot->steady_y, change};
    return along;
}

/* Moves the whole-pixel distance towards `distance`, which is in subpixels, only as far as it must.
 * A subject on whole pixels moves in jerks, which makes that distance ripple by about a pixel. It
 * may then stay that much nearer to its value at rest, though never beyond it. */
FXC_MERGED void fxc_round_distance(fxc_screen2d_axis_state *axis, const fxc_axis_shot *shot,
                                   fix16_t zoom, int32_t distance) {
    const int32_t sign = axis->distance < distance >> FXC_SUBPIXEL_BITS ? 1 : -1;
    int32_t slack = FXC_SNAP_NOISE;
    if (fxc_are_whole(shot->subject, axis->subject) && shot->steady != FXC_STEADY_GOAL) {
        const int32_t world_pixel = zoom >> (16 - FXC_SUBPIXEL_BITS);
        slack += fxc_clamp(fxc_zoomed(shot->lag, zoom) * sign, 0, world_pixel + FXC_SUBPIXELS / 4);
    }
    const int32_t rounded = (distance - slack * sign) >> FXC_SUBPIXEL_BITS;
    if ((rounded - axis->distance) * sign > 0) {
        axis->distance = rounded;
    }
}

/* The scroll that keeps the subject, or the goal, on a steady pixel: that point is rounded down as
 * its sprite is, and its distance from the middle is rounded apart. */
FXC_MERGED int32_t fxc_steady_scroll(fxc_screen2d_axis_state *axis, const fxc_axis_shot *shot,
                                     fix16_t zoom) {
    const int32_t center = fxc_zoomed(shot->center, zoom);
    const int32_t steady = shot->steady != FXC_STEADY_GOAL
                               ? fxc_zoomed(shot->subject, zoom)
                               : fxc_zoomed(shot->lag, zoom) + center + 2 * FXC_SNAP_NOISE;
    const int32_t distance = steady - center + FXC_SUBPIXELS / 2;
    if (axis->distance != distance >> FXC_SUBPIXEL_BITS) {
        fxc_round_distance(axis, shot, zoom, distance);
    }
    return (steady >> FXC_SUBPIXEL_BITS) - axis->half_size - axis->distance;
}

/* The scroll moves with the centre or not at all. Where that left it off its pixel, it takes the
 * last step once both camera and subject are at rest. */
FXC_MERGED bool fxc_may_scroll(const fxc_screen2d_axis_state *axis, const fxc_axis_shot *shot) {
    return shot->center != axis->center || axis->unsettled == FXC_OWES_A_STEP ||
           (axis->unsettled == FXC_HELD_BACK && shot->lag == 0 && shot->subject == axis->subject &&
            shot->steady == FXC_STEADY_SUBJECT);
}

/* Keeps the centre within the scroll cap, which a cut ignores, and within the bounds. */
FXC_MERGED void fxc_restrain_center(const fxc_screen2d_plan *plan,
                                    const fxc_screen2d_axis_state *axis, fxc_axis_shot *shot) {
    fix16_t center = shot->center;
    if (plan->max_step != 0 && shot->change != FXC_SCREEN_CUT) {
        const fix16_t most = fxc_unzoomed(plan->max_step * FXC_ONE, plan->zoom);
        center = fxc_clamp(center, fxc_sub(axis->center, most), fxc_add(axis->center, most));
    }
    if (center < axis->centers.low || center > axis->centers.high) {
        center = fxc_clamp(center, axis->centers.low, axis->centers.high);
    }
    if (center != shot->center) { /* a centre that is held back follows nothing */
        shot->center = center;
        shot->lag = 0;
        shot->steady = FXC_STEADY_GOAL;
    }
}

/* Moves the scroll towards `wanted`, but not against the centre's motion, nor past the cap. */
FXC_MERGED void fxc_scroll_towards(fxc_screen2d_axis_state *axis, fix16_t center, int32_t wanted,
                                   int32_t cap) {
    const int32_t before = axis->scroll;
    int32_t scroll = wanted;
    if (wanted < before ? center > axis->center : wanted > before && center < axis->center) {
        scroll = before;
    } else if (cap != 0) {
        scroll = fxc_clamp(wanted, before - cap, before + cap);
    }
    axis->unsettled = scroll != wanted ? FXC_HELD_BACK : FXC_SETTLED;
    axis->scroll = fxc_clamp(scroll, axis->scrolls.low, axis->scrolls.high);
    if (cap != 0) {
        axis->step = (int16_t)fxc_clamp(axis->scroll - before, -cap, cap);
    }
}

/* One axis, from a shot to a centre and a scroll. It changes `shot` where it holds the centre back.
 */
FXC_MERGED void fxc_frame_axis(const fxc_screen2d_plan *plan, fxc_screen2d_axis_state *axis,
                               fxc_axis_shot *shot) {
    fxc_restrain_center(plan, axis, shot);
    int32_t wanted = axis->scroll;
    if (fxc_may_scroll(axis, shot) || shot->change >= FXC_SCREEN_ZOOMED) {
        wanted = fxc_steady_scroll(axis, shot, plan->zoom);
        if (shot->change >= FXC_SCREEN_ZOOMED) {
            axis->scroll = wanted;
        }
    }
    fxc_scroll_towards(axis, shot->center, wanted, plan->max_step);
    axis->center = shot->center;
    axis->subject = shot->subject;
}

FXC_APART void fxc_frame_axis_by_call(const fxc_screen2d_plan *plan, fxc_screen2d_axis_state *axis,
                                      fxc_axis_shot *shot) {
    fxc_frame_axis(plan, axis, shot);
}

/* What screen_refine.c needs of an axis beside its new state. */
typedef struct fxc_axis_before {
    fix16_t center, subject; /* the last tick's */
    int32_t scroll;
    fix16_t lag;  /* this tick's shot's */
    fix16_t rest; /* where the centre is known to come to rest, if `has_rest` */
    bool has_rest;
    int8_t held_step; /* by which the last view drew its subject behind, for even diagonals */
    uint8_t steady;   /* this tick's shot's */
} fxc_axis_before;

/* Notes whether the subject has moved of late. */
void fxc_note_subject(fxc_screen2d_axis_state *axis, const fxc_axis_before *before);

/* Where the centre drifts, the subject's pixel and the scroll round apart, and the subject would
 * step to and fro. This lets the scroll wait or step early, so that the subject's pixel moves only
 * the way that the subject truly does. Returns whether it changed the scroll. */
bool fxc_guard_subject(const fxc_screen2d_plan *plan, fxc_screen2d_axis_state *axis,
                       const fxc_axis_before *before);

/* Holds a lone step of the slower axis until the faster one steps. */
void fxc_even_diagonal(const fxc_screen2d_plan *plan, fxc_screen2d_state *state,
                       const fxc_axis_before before[2]);

/* Sets the phases, under roll and around a change of zoom. Returns whether either is not 0. */
bool fxc_step_phase(const fxc_screen2d_plan *plan, fxc_screen2d_state *state,
                    const fxc_axis_before before[2], const fxc_shot2d *shot, fix16_t zoom_before);

/* The phase to show. Shake has only the scroll's room, so near a bound it does without one. */
fix16_t fxc_phase_in_shake(const fxc_screen2d_plan *plan, const fxc_screen2d_axis_state *axis,
                           fix16_t shaken_roll);

/* A view's `nearness` on one axis. */
uint8_t fxc_nearness(const fxc_screen2d_axis_state *axis, fix16_t center, fix16_t zoom);

FXC_MERGED void fxc_remember_axis(fxc_axis_before *before, const fxc_screen2d_axis_state *axis,
                                  const fxc_shot2d *shot, size_t i) {
    before->center = axis->center;
    before->subject = axis->subject;
    before->scroll = axis->scroll;
    before->lag = fxc_on_axis(&shot->lag, i);
    before->rest = fxc_on_axis(&shot->rest_center, i);
    before->has_rest = shot->rest_zoom != 0;
    before->held_step = 0;
    before->steady = i == 0 ? shot->steady_x : shot->steady_y;
}

typedef struct fxc_screen_before {
    fxc_axis_before axes[2];
    fix16_t zoom;
} fxc_screen_before;

/* Starts a tick that is more than plain rounding: remembers the last, and takes the shot's cut. */
FXC_APART void fxc_begin_refining(const fxc_screen2d_plan *plan, fxc_screen2d_state *state,
                                  const fxc_shot2d *shot, fxc_screen_before *before) {
    fxc_remember_axis(&before->axes[0], &state->axes[0], shot, 0);
    fxc_remember_axis(&before->axes[1], &state->axes[1], shot, 1);
    if (plan->even_diagonals) {
        before->axes[state->slow_axis].held_step = state->held_step;
    }
    if (shot->cut || state->change == FXC_SCREEN_CUT) {
        state->change = FXC_SCREEN_CUT;
        state->cut = true;
        state->axes[0].distance = state->axes[1].distance = 0;
        state->axes[0].shake = state->axes[1].shake = 0;
    }
}

/* Guards the subject's pixel while the centre drifts, and afterwards until the guard has nothing
 * left to correct. Returns whether to go on in the next tick. */
FXC_MERGED bool fxc_guard_axis(const fxc_screen2d_plan *plan, fxc_screen2d_axis_state *axis,
                               const fxc_axis_before *before, bool drifts, uint32_t change) {
    drifts = drifts || plan->steady_subject;
    fxc_note_subject(axis, before);
    if (change == FXC_SCREEN_CUT) {
        axis->recent_move = 0;
    }
    const bool corrects = change < FXC_SCREEN_ZOOMED && (drifts || axis->way != 0) &&
                          fxc_guard_subject(plan, axis, before);
    if (change >= FXC_SCREEN_ZOOMED || !(drifts || corrects)) {
        axis->way = 0;
    }
    return drifts || corrects;
}

/* Corrects the scroll that was just framed, and says whether the next tick must do so too. */
FXC_APART bool fxc_refine_scroll(const fxc_screen2d_plan *plan, fxc_screen2d_state *state,
                                 const fxc_shot2d *shot, const fxc_screen_before *before,
                                 uint32_t uses) {
    const uint32_t change = state->change;
    bool goes_on = fxc_guard_axis(plan, &state->axes[0], &before->axes[0], shot->drifts_x, change);
    goes_on |= fxc_guard_axis(plan, &state->axes[1], &before->axes[1], shot->drifts_y, change);
    state->held_step = 0;
    if (plan->even_diagonals && change < FXC_SCREEN_ZOOMED && plan->roll == 0) {
        fxc_even_diagonal(plan, state, before->axes);
    }
    const bool phased =
        (state->axes[0].phase | state->axes[1].phase) != 0 || change == FXC_SCREEN_ZOOMED;
    if (plan->roll != 0 || ((uses & FXC_WITH_LENS) && phased)) {
        goes_on |= fxc_step_phase(plan, state, before->axes, shot, before->zoom);
    }
    if (goes_on || plan->even_diagonals || plan->roll != 0) {
        return true;
    }
    state->axes[0].recent_move = state->axes[1].recent_move = 0;
    return false;
}

/* Frames a shot that has the plan's zoom and roll, and the bounds that the state was last fitted
 * to. `zoom_before` is the last tick's zoom. */
FXC_MERGED void fxc_frame_shot(const fxc_screen2d_plan *plan, fxc_screen2d_state *state,
                               const fxc_shot2d *shot, fix16_t zoom_before, uint32_t uses) {
    const bool refines = (state->change | shot->cut | shot->drifts_x | shot->drifts_y) != 0;
    fxc_screen_before before;
    state->cut = false;
    if (refines) {
        before.zoom = zoom_before;
        fxc_begin_refining(plan, state, shot, &before);
    }
    fxc_axis_shot x = fxc_shot_along(shot, 0, state->change);
    fxc_frame_axis_by_call(plan, &state->axes[0], &x);
    fxc_axis_shot y = fxc_shot_along(shot, 1, state->change);
    fxc_frame_axis_by_call(plan, &state->axes[1], &y);
    if (refines) {
        state->change = fxc_refine_scroll(plan, state, shot, &before, uses) ? FXC_SCREEN_REFINED
                                                                            : FXC_SCREEN_SAME;
    }
}

/* Adds what screen_refine.c worked out to one axis of a view that has its shake. */
FXC_MERGED void fxc_refine_view_axis(const fxc_screen2d_plan *plan, const fxc_screen2d_state *state,
                                     size_t i, uint32_t uses, fxc_view2d *view) {
    const fxc_screen2d_axis_state *const axis = &state->axes[i];
    if (plan->even_diagonals && state->slow_axis == i) {
        *fxc_axis_of(&view->subject, i) = fxc_sub(axis->subject, state->held_step * plan->pixel);
    }
    if ((uses & FXC_WITH_LENS) || plan->roll != 0) {
        fxc_set_view_phase(view, i, fxc_phase_in_shake(plan, axis, view->roll));
        if (plan->roll != 0) {
            view->details[i].nearness =
                fxc_nearness(axis, fxc_on_axis(&view->center, i), plan->zoom);
        }
    }
}

/* The view of what was framed last, before shake and screen_refine.c have their say. */
FXC_MERGED void fxc_plain_view(const fxc_screen2d_plan *plan, const fxc_screen2d_state *state,
                               uint32_t uses, fxc_view2d *view) {
    if ((uses & FXC_WITH_NEW_VIEW) || state->cut) {
        const fxc_view2d_detail none = {0, 0, 0};
        view->width = plan->size[0];
        view->height = plan->size[1];
        view->viewport_x = plan->viewport[0];
        view->viewport_y = plan->viewport[1];
        view->zoom = plan->zoom;
        view->details[0] = view->details[1] = none;
    }
    view->cut = state->cut;
    view->roll = plan->roll;
    view->scroll_x = state->axes[0].scroll;
    view->scroll_y = state->axes[1].scroll;
    view->center.x = state->axes[0].center;
    view->center.y = state->axes[1].center;
    view->subject.x = state->axes[0].subject;
    view->subject.y = state->axes[1].subject;
}

/* Whether there is shake to add. Under a cap, what is left of one may take some ticks to come home.
 */
FXC_MERGED bool fxc_is_shaking(const fxc_screen2d_state *state, const fxc_shake *shake) {
    return shake != NULL || (state->axes[0].shake | state->axes[1].shake) != 0;
}

/* Adds a shake, which may be null, and then the phase. */
FXC_MERGED void fxc_finish_view(const fxc_screen2d_plan *plan, fxc_screen2d_state *state,
                                const fxc_shake *shake, uint32_t uses, fxc_view2d *view) {
    if ((uses & FXC_WITH_SHAKE) && fxc_is_shaking(state, shake)) {
        const bool rolls = (uses & FXC_WITH_SHAKE_ROLL) && shake != NULL;
        fxc_shake_view(plan, state, shake, rolls ? shake->roll : 0, view);
    }
    for (size_t i = 0; state->change != FXC_SCREEN_SAME && i < 2; i++) {
        fxc_refine_view_axis(plan, state, i, uses, view);
    }
}

/* The part of fxc_fit_screen that is the same for every plan. It is given half the size of the box
 * around the view, on screen and in the world. */
void fxc_fit_screen_ranges(const fxc_screen2d_plan *plan, fxc_screen2d_state *state,
                           const fxc_rect *bounds, const fxc_vec2 extents[2]);

/* Works out the ranges of centre and scroll after a change of bounds or plan. */
FXC_MERGED void fxc_fit_screen(const fxc_screen2d_plan *plan, fxc_screen2d_state *state,
                               const fxc_rect *bounds) {
    fxc_vec2 extents[2] = {{plan->size[0] * (FXC_ONE / 2), plan->size[1] * (FXC_ONE / 2)}, {0, 0}};
    if (plan->roll != 0) {
        extents[0] = fxc_turned_extent(extents[0].x, extents[0].y, plan->roll);
    }
    extents[1].x = fxc_unzoomed(extents[0].x, plan->zoom);
    extents[1].y = fxc_unzoomed(extents[0].y, plan->zoom);
    fxc_fit_screen_ranges(plan, state, bounds, extents);
}

/* Moves the state along with the world. Fit it again afterwards if its bounds moved too. */
void fxc_shift_screen(const fxc_screen2d_plan *plan, fxc_screen2d_state *state, fxc_vec2 delta);

#endif
