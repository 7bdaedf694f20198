/* What the screen does beyond its plain rounding, in the ticks that need it. Each part corrects the
 * scroll that screen_step.h has just worked out. */
#include "2d/screen.h"

/* Ticks for which a subject on whole pixels counts as moving after each of its steps. */
#define RECENT_TICKS 16

/* In Q16.16 screen pixels. The picture is moved by this much, so that a sprite that stands exactly
 * on a pixel's edge is not tipped over it by rounding noise. */
#define TIE_BIAS (FXC_ONE / 1024)
/* Under roll the sine's error adds to that noise, and the subject stands on such an edge. */
#define ROLLED_TIE_BIAS (FXC_ONE / 16)

/* In Q16.16 screen pixels: a landing may always move the picture by this much in a tick. */
#define LEAST_LANDING (FXC_ONE / 64)

FXC_MERGED fix16_t tie_bias(const fxc_screen2d_plan *plan) {
    return plan->roll != 0 ? ROLLED_TIE_BIAS : TIE_BIAS;
}

FXC_HOT static int32_t sign_of(int32_t value) {
    return (value > 0) - (value < 0);
}

/* Whether the subject is moving from one whole pixel to the next, and so in jerks. */
FXC_HOT static bool moves_in_jerks(const fxc_screen2d_axis_state *axis,
                                   const fxc_axis_before *before) {
    return axis->recent_move != 0 && fxc_are_whole(axis->subject, before->subject);
}

FXC_HOT static void set_scroll(const fxc_screen2d_plan *plan, fxc_screen2d_axis_state *axis,
                               const fxc_axis_before *before, int32_t scroll) {
    const int32_t cap = plan->max_step;
    if (cap != 0) {
        scroll = fxc_clamp(scroll, before->scroll - cap, before->scroll + cap);
    }
    scroll = fxc_clamp(scroll, axis->scrolls.low, axis->scrolls.high);
    if (scroll != axis->scroll &&
        fxc_clamp_between(scroll, before->scroll, axis->scroll) == scroll) {
        axis->unsettled = FXC_OWES_A_STEP;
    }
    axis->scroll = scroll;
    axis->step = (int16_t)fxc_clamp(scroll - before->scroll, -cap, cap);
}

/* Follows the way that the subject truly moves on screen. That way turns only once the subject has
 * come back by more than rounding, or its own jerks, can explain. */
FXC_HOT static void follow_way(fxc_screen2d_axis_state *axis, int32_t move, int32_t jerk) {
    const int32_t retreat = fxc_max(axis->retreat - move * axis->way, 0);
    const bool turns = axis->way == 0 || retreat > FXC_SNAP_NOISE + jerk;
    if (turns) {
        axis->way = (int8_t)(move < 0 ? -1 : 1);
    }
    axis->retreat = (uint16_t)(turns ? 0 : retreat);
}

FXC_HOT bool fxc_guard_subject(const fxc_screen2d_plan *plan, fxc_screen2d_axis_state *axis,
                               const fxc_axis_before *before) {
    const int32_t subject = fxc_zoomed(axis->subject, plan->zoom);
    const int32_t subject_before = fxc_zoomed(before->subject, plan->zoom);
    const int32_t center = fxc_zoomed(axis->center, plan->zoom);
    const int32_t center_move = center - fxc_zoomed(before->center, plan->zoom);
    const int32_t jerk = moves_in_jerks(axis, before) ? plan->zoom >> (16 - FXC_SUBPIXEL_BITS) : 0;
    follow_way(axis, subject - subject_before - center_move, jerk);

    /* `still` is the scroll that would leave the subject on the pixel that it had. */
    const int32_t rounded = axis->scroll;
    const int32_t still = before->scroll + before->held_step + (subject >> FXC_SUBPIXEL_BITS) -
                          (subject_before >> FXC_SUBPIXEL_BITS);
    if (axis->recent_move == 0 || sign_of(still - rounded) != -axis->way) {
        return false;
    }
    /* The scroll may wait, or step early the way that the centre goes, but not past where that is
     * known to end. */
    int32_t farthest = rounded;
    if (axis->center != before->center) {
        const int32_t heading = axis->center > before->center ? 1 : -1;
        const int32_t to_rest =
            fxc_round_pixel(fxc_zoomed(before->rest, plan->zoom)) - axis->half_size - rounded;
        const int32_t early = 2 + (jerk + FXC_SUBPIXELS - 1) / FXC_SUBPIXELS;
        const bool ends_ahead =
            before->has_rest && sign_of(fxc_sub(before->rest, axis->center)) != -heading;
        farthest += heading * (ends_ahead ? fxc_clamp(to_rest * heading, 0, early) : early);
    }
    set_scroll(plan, axis, before, fxc_clamp_between(still, before->scroll, farthest));
    return axis->scroll != rounded;
}

FXC_HOT void fxc_note_subject(fxc_screen2d_axis_state *axis, const fxc_axis_before *before) {
    if (axis->subject != before->subject) {
        /* One that lands on a whole pixel, as on a floor, does not move in jerks for that. */
        const bool lands = fxc_are_whole(axis->subject, 0) && !fxc_are_whole(before->subject, 0);
        axis->recent_move = lands ? 1 : RECENT_TICKS;
    } else if (axis->recent_move != 0) {
        axis->recent_move--;
    }
}

FXC_HOT void fxc_even_diagonal(const fxc_screen2d_plan *plan, fxc_screen2d_state *state,
                               const fxc_axis_before before[2]) {
    uint32_t speeds[2];
    for (size_t i = 0; i < 2; i++) {
        speeds[i] =
            fxc_magnitude(fxc_mul(fxc_sub(state->axes[i].center, before[i].center), plan->zoom));
    }
    /* The axes change places only for a clear lead, or at 45 degrees they would do so each tick. */
    if (speeds[state->slow_axis] - speeds[state->slow_axis] / 8 > speeds[state->slow_axis ^ 1]) {
        state->slow_axis ^= 1;
    }
    const size_t slow = state->slow_axis;
    const size_t fast = slow ^ 1;
    fxc_screen2d_axis_state *const axis = &state->axes[slow];
    const int32_t step = axis->scroll - before[slow].scroll;
    /* A pixel that is owed stays owed until there is a step to spare. Paying it back as a double
     * step would leave the faster axis to take its next step alone. */
    if (fxc_magnitude(step) > fxc_magnitude(state->axes[fast].scroll - before[fast].scroll) &&
        speeds[fast] >= FXC_ONE / 16) {
        const int32_t held_back = axis->scroll - sign_of(step);
        set_scroll(plan, axis, &before[slow], held_back);
        const bool guarded = axis->way != 0 && axis->subject != before[slow].subject;
        if ((before[slow].steady != FXC_STEADY_GOAL || guarded) && axis->scroll == held_back) {
            state->held_step = (int8_t)sign_of(step);
        }
    }
}

/* Takes the bias as much of its way as the zoom goes of its own. Where the shot's place of rest
 * keeps changing that would shake the picture, so the move is kept well under that of the view's
 * edge. */
FXC_APART fix16_t land_bias(const fxc_screen2d_plan *plan, fix16_t bias, fix16_t rest_bias,
                            fix16_t zoom_before, fix16_t rest_zoom) {
    const fix16_t change = plan->zoom - zoom_before;
    const fix16_t share = fxc_clamp(fxc_div(change, fxc_sub(rest_zoom, zoom_before)), 0, FXC_ONE);
    const fix16_t growth = fxc_min(fxc_div((fix16_t)fxc_magnitude(change), plan->zoom), FXC_ONE);
    const fix16_t most = fxc_add(growth * (plan->size[0] / 16), LEAST_LANDING);
    return fxc_clamp(fxc_lerp_by_call(bias, rest_bias, share), bias - most, bias + most);
}

/* A subject on whole pixels wobbles about its screen position as the centre glides. The bias takes
 * up that much, so that the subject stands still and the map takes its steps, as at a constant
 * zoom. */
FXC_HOT static fix16_t absorb_jerks(const fxc_screen2d_axis_state *axis,
                                    const fxc_axis_before *before, fix16_t zoom, fix16_t bias) {
    const fix16_t slip =
        fxc_sub(fxc_sub(axis->subject, before->subject), fxc_sub(axis->center, before->center));
    const fix16_t most = fxc_max(zoom / 2 + FXC_ONE / 4, (fix16_t)fxc_magnitude(bias));
    return fxc_clamp(fxc_add(bias, fxc_mul(slip, zoom)), -most, most);
}

/* As the camera comes to rest, the picture catches up with it to within half a pixel. It also gets
 * off the pixels' edges, where a bound may have left it and where the subject would waver with the
 * rounding. Both go only the way that the camera does. */
FXC_HOT static fix16_t catch_up(const fxc_screen2d_axis_state *axis, const fxc_axis_before *before,
                                const fxc_screen2d_plan *plan, fix16_t bias, bool zooms) {
    const fix16_t step = fxc_mul(fxc_sub(axis->center, before->center), plan->zoom);
    const fix16_t tie = tie_bias(plan);
    const fix16_t most = zooms ? FXC_MAX_PHASE
                               : fxc_add((fix16_t)fxc_magnitude(fxc_mul(before->lag, plan->zoom)),
                                         FXC_ONE / 2 - tie);
    const fix16_t wanted =
        fxc_size_of(bias) < tie ? sign_of(step) * tie : fxc_clamp(bias, -most, most);
    return fxc_clamp_between(wanted, bias, fxc_add(bias, step));
}

/* Keeps the picture within the bounds. */
FXC_HOT static fix16_t bounded_bias(const fxc_screen2d_axis_state *axis, fix16_t zoom,
                                    fix16_t bias) {
    const fix16_t room = fxc_sub(bias < 0 ? axis->centers.low : axis->centers.high, axis->center);
    return fxc_clamp_between(bias, 0, fxc_mul(room, zoom));
}

/* Whether dropping the phase now would step the subject's pixel against its true move. */
FXC_HOT static bool drop_upsets_subject(const fxc_screen2d_axis_state *axis,
                                        const fxc_axis_before *before, fix16_t zoom) {
    const int32_t subject = fxc_zoomed(axis->subject, zoom);
    const int32_t subject_before = fxc_zoomed(before->subject, zoom);
    const int32_t shown_before = subject_before - (axis->phase >> (16 - FXC_SUBPIXEL_BITS));
    const int32_t step = (subject >> FXC_SUBPIXEL_BITS) - axis->scroll -
                         ((shown_before >> FXC_SUBPIXEL_BITS) - before->scroll);
    const int32_t move = subject - subject_before - fxc_zoomed(axis->center, zoom) +
                         fxc_zoomed(before->center, zoom);
    return step != 0 && sign_of(step) != sign_of(move);
}

/* Whether this tick's step of the scroll would hide the dropping of the phase. */
FXC_MERGED bool step_hides_drop(const fxc_screen2d_axis_state *axis, const fxc_axis_before *before,
                                fix16_t zoom) {
    const int32_t step = fxc_clamp(axis->scroll - before->scroll, -INT8_MAX, INT8_MAX);
    return step != 0 && sign_of(step * FXC_ONE - axis->phase) != -sign_of(step) &&
           !drop_upsets_subject(axis, before, zoom);
}

/* The last picture's bias. One that was on whole pixels is moved off their edges. */
FXC_MERGED fix16_t last_bias(const fxc_screen2d_plan *plan, const fxc_screen2d_state *state,
                             const fxc_axis_before *before, size_t i, fix16_t zoom_before) {
    const fix16_t phase = state->axes[i].phase;
    const fix16_t tie = tie_bias(plan);
    if (state->cut) {
        return -tie;
    }
    const fix16_t bias =
        fxc_picture_bias(before->scroll, phase, plan->size[i], before->center, zoom_before);
    return fxc_clamp(bias, -FXC_MAX_PHASE / 2, FXC_MAX_PHASE / 2) - (phase == 0 ? tie : 0);
}

/* The picture is drawn around the exact centre, less a bias of a pixel or so that carries on from
 * the last picture. Every still point then moves evenly with zoom, roll and centre, and its pixel
 * cannot step to and fro. The phase is what that picture's corner has over the scroll. */
FXC_HOT bool fxc_step_phase(const fxc_screen2d_plan *plan, fxc_screen2d_state *state,
                            const fxc_axis_before before[2], const fxc_shot2d *shot,
                            fix16_t zoom_before) {
    const bool zooms = zoom_before != plan->zoom && !state->cut;
    const bool lands = zooms && plan->roll == 0 && shot->rest_zoom != 0 &&
                       (state->axes[0].recent_move | state->axes[1].recent_move) == 0;
    fix16_t rest_biases[2];
    if (lands) {
        fxc_foresee_biases(plan, state, shot, rest_biases);
    }
    for (size_t i = 0; i < 2; i++) {
        fxc_screen2d_axis_state *const axis = &state->axes[i];
        const bool exact = zooms || plan->roll != 0;
        if (!exact && (state->cut || axis->phase == 0)) {
            axis->phase = 0;
            continue;
        }
        fix16_t bias = last_bias(plan, state, &before[i], i, zoom_before);
        if (lands) {
            bias = land_bias(plan, bias, fxc_sub(rest_biases[i], TIE_BIAS), zoom_before,
                             shot->rest_zoom);
        } else if (!state->cut && moves_in_jerks(axis, &before[i]) &&
                   (before[i].steady != FXC_STEADY_GOAL || axis->way != 0)) {
            bias = absorb_jerks(axis, &before[i], plan->zoom, bias);
        }
        if (!lands && !state->cut) {
            bias = catch_up(axis, &before[i], plan, bias, zooms);
        }
        const fix16_t phase =
            fxc_sub(bounded_bias(axis, plan->zoom, bias), fxc_bias_of(plan, axis, i));

        /* Whole pixels take over again where that moves nothing, or moves the map the way that it
         * is scrolling. */
        const bool carried = !exact && step_hides_drop(axis, &before[i], plan->zoom);
        const bool arrived = plan->roll == 0 && (!zooms || plan->zoom == shot->rest_zoom) &&
                             fxc_magnitude(phase) <= 4 * TIE_BIAS;
        axis->phase = arrived || carried ? 0 : fxc_clamp(phase, -FXC_MAX_PHASE, FXC_MAX_PHASE);
    }
    return (state->axes[0].phase | state->axes[1].phase) != 0;
}

FXC_HOT fix16_t fxc_phase_in_shake(const fxc_screen2d_plan *plan,
                                   const fxc_screen2d_axis_state *axis, fix16_t shaken_roll) {
    if (axis->shake == 0 && shaken_roll == plan->roll) {
        return axis->phase;
    }
    const int32_t lean = (int32_t)fxc_magnitude(fxc_angle_between(plan->roll, shaken_roll));
    const int32_t lever = fxc_max(fxc_roll_lever(plan, 0), fxc_roll_lever(plan, 1));
    const int32_t needed = (lean * lever + (int32_t)fxc_magnitude(axis->phase)) / FXC_ONE + 1;
    const int32_t scroll = axis->scroll + axis->shake;
    return scroll - needed >= axis->scrolls.low && scroll + needed <= axis->scrolls.high
               ? axis->phase
               : 0;
}

FXC_HOT uint8_t fxc_nearness(const fxc_screen2d_axis_state *axis, fix16_t center, fix16_t zoom) {
    uint32_t nearness = 0;
    for (size_t side = 0; side < 2; side++) {
        const fix16_t room =
            side == 0 ? fxc_sub(center, axis->centers.low) : fxc_sub(axis->centers.high, center);
        const int32_t steps = fxc_mul(room, zoom) / (FXC_NEARNESS_STEP * FXC_ONE);
        nearness |= (uint32_t)(FXC_TOUCHING - fxc_clamp(steps, 0, FXC_TOUCHING)) << (4 * side);
    }
    return (uint8_t)nearness;
}
