/* Paces the view in a shaped room. Its target can jump, as when the subject rounds a thin wall or
 * comes back into the room, and it turns sharply where one line takes over from another. The view
 * goes after it, but changes speed only by degrees, or as the rig does. Calm gives way to keeping
 * the subject in view: the nearer it is to losing it, the more it hurries. */
#include "2d/lens.h"
#include "level/outline2d.h"

/* The view's speed may change by this many of its sizes a second, each second, */
#define CALM_SPEED_UP 6
/* and by this many more in full hurry. */
#define HURRIED_SPEED_UP 18
/* Under this tick rate, one tick of a calm change would look sudden, so it is made gentler. */
#define LEAST_CALM_RATE 40
/* The view may also close its gap to the speed that it wants, in so many seconds. */
#define SPEED_UP_TIME FXC_MILLISECONDS(66)
/* It hurries for a subject that would be near its edge within so many seconds. */
#define HURRY_TIME FXC_MILLISECONDS(150)
/* Hurry comes and goes over SPEED_UP_TIME, or over so many ticks if that is more. */
#define LEAST_HURRY_TICKS (3 * FXC_ONE)
/* A subject within this share of half a view from the centre is well in view. */
#define SAFE_REACH (FXC_ONE / 4 * 3)
/* The view waits before it turns back for less than this share of half its size. */
#define SMALL_TURN (FXC_ONE / 8)
/* In world pixels a tick: a slower view has no heading. */
#define LEAST_HEADING_STEP (FXC_ONE / 32)

/* Hurry */

/* The farthest that the subject gets, within HURRY_TIME, from a point that moves by `step` a tick.
 */
FXC_APART fix16_t way_to_come(const fxc_outline_fit *fit, const fxc_outline2d_state *state,
                              size_t axis, fix16_t point, fix16_t step) {
    const fix16_t slip = fxc_sub(fxc_move_on_axis(&state->subject, &fit->subject, axis), step);
    const fix16_t now = fxc_sub(fxc_on_axis(&fit->subject, axis), point);
    const fix16_t then = fxc_add(now, fxc_mul(slip, HURRY_TIME * state->tick_rate));
    return fxc_max(fxc_size_of(now), fxc_size_of(then));
}

/* The view's mean step over HURRY_TIME. One that heads for its target will not pass it. */
FXC_MERGED fix16_t step_to_come(const fxc_outline_fit *fit, const fxc_outline2d_state *state,
                                size_t axis) {
    const fix16_t step = fxc_on_axis(&state->step, axis);
    const fix16_t way = fxc_move_on_axis(&fit->last, &fit->target, axis);
    const fix16_t ticks = HURRY_TIME * state->tick_rate;
    const fix16_t whole_way = fxc_add(way, fxc_mul(fxc_on_axis(&state->target_step, axis), ticks));
    return (step ^ way) < 0 ? step
                            : fxc_clamp_between(step, 0, fxc_div(whole_way, ticks + FXC_ONE));
}

/* From 0 to 1, as the subject will get to the view's edge. Hurry is of no use where the target
 * shows it no better, unless that target is itself waiting for the view. */
FXC_APART fix16_t hurry_on_axis(const fxc_outline_fit *fit, const fxc_outline2d_state *state,
                                size_t axis) {
    const fix16_t half = fxc_on_axis(&fit->view_half, axis);
    const fix16_t step = step_to_come(fit, state, axis);
    const fix16_t way =
        way_to_come(fit, state, axis, fxc_add(fxc_on_axis(&fit->last, axis), step), step);
    fix16_t safe = fxc_scale(half, SAFE_REACH);
    if (way > safe && !fit->is_behind) {
        safe = fxc_max(safe, way_to_come(fit, state, axis, fxc_on_axis(&fit->target, axis),
                                         fxc_on_axis(&state->target_step, axis)));
    }
    return way > safe ? fxc_min(fxc_div(way - safe, fxc_max(half - safe, half / 8)), FXC_ONE) : 0;
}

FXC_MERGED fix16_t next_hurry(const fxc_outline_fit *fit, const fxc_outline2d_state *state) {
    const fix16_t hurry = fit->can_show && !fit->subject_first
                              ? fxc_max(hurry_on_axis(fit, state, 0), hurry_on_axis(fit, state, 1))
                              : 0;
    if (hurry == state->hurry) {
        return hurry;
    }
    const fix16_t most =
        fxc_div(FXC_ONE, fxc_max(SPEED_UP_TIME * state->tick_rate, LEAST_HURRY_TICKS));
    return fxc_clamp(hurry, state->hurry - most, state->hurry + most);
}

/* The step */

FXC_HOT fix16_t fxc_stoppable_step(const fxc_outline_fit *fit, fix16_t way) {
    const fix16_t step = fxc_add(fxc_mul(fxc_sqrt(fit->speed_up), fxc_sqrt(fxc_size_of(way))), 1);
    return fxc_clamp(way, -step, step);
}

FXC_MERGED bool is_within_share(const fxc_outline_fit *fit, const fxc_vec2 *point, size_t axis,
                                fix16_t share) {
    return fxc_size_of(fxc_move_on_axis(&fit->last, point, axis)) <
           fxc_scale(fxc_on_axis(&fit->view_half, axis), share);
}

/* Where guides hand over to each other, the target wavers. While the subject moves on, it often
 * comes back by itself. */
FXC_APART bool waits_to_turn(const fxc_outline_fit *fit, const fxc_outline2d_state *state,
                             size_t axis, fix16_t step) {
    return (step < 0 ? state->heading[axis] > 0 : state->heading[axis] < 0) &&
           !fxc_goes_with_rig(fit, state, axis) && fit->hurry == 0 &&
           (fit->subject.x != state->subject.x || fit->subject.y != state->subject.y) &&
           is_within_share(fit, &fit->target, axis, SMALL_TURN) &&
           is_within_share(fit, &fit->subject, 0, SAFE_REACH) &&
           is_within_share(fit, &fit->subject, 1, SAFE_REACH);
}

FXC_APART fix16_t paced_step(const fxc_outline_fit *fit, const fxc_outline2d_state *state,
                             size_t axis) {
    const fix16_t rig_change = fxc_sub(fxc_move_on_axis(&state->wanted, &fit->wanted, axis),
                                       fxc_on_axis(&state->rig_step, axis));
    /* What a target moves beyond its last step may be a jump, so it does not count as speed. */
    const fix16_t target_step =
        fxc_clamp_between(fxc_move_on_axis(&state->target, &fit->target, axis), 0,
                          fxc_add(fxc_on_axis(&state->target_step, axis), rig_change));
    const fix16_t behind = fxc_sub(fxc_move_on_axis(&fit->last, &fit->target, axis), target_step);
    const fix16_t to_catch = fxc_add(target_step, fxc_stoppable_step(fit, behind));
    const fix16_t last_step = fxc_on_axis(&state->step, axis);
    const fix16_t change =
        fxc_sub(waits_to_turn(fit, state, axis, to_catch) ? 0 : to_catch, last_step);

    /* It takes on the rig's change of speed at once, as far as it needs that to close on the
     * target. */
    const fix16_t ticks = fxc_curve_ticks(fit, state, SPEED_UP_TIME);
    const fix16_t needed = fxc_sub(fxc_add(target_step, fxc_div(behind, ticks)), last_step);
    const fix16_t with_rig = fxc_clamp_between(fxc_clamp_between(rig_change, 0, change), 0, needed);
    const fix16_t by_degrees = fxc_add(fxc_div(fxc_sub(change, with_rig), ticks),
                                       fxc_with_sign((uint32_t)fit->speed_up, change));
    const fix16_t step =
        fxc_add(last_step, fxc_clamp_between(change, 0, fxc_add(with_rig, by_degrees)));
    return fit->cap != 0 ? fxc_clamp(step, -fit->cap, fit->cap) : step;
}

FXC_HOT void fxc_pace_outline_view(fxc_outline_fit *fit, const fxc_outline2d_state *state) {
    const int32_t rate = state->tick_rate;
    fit->hurry = next_hurry(fit, state);
    const fix16_t share = fxc_add(
        fxc_div(CALM_SPEED_UP, rate * fxc_max(rate, LEAST_CALM_RATE)),
        fit->hurry != 0 ? fxc_scale(fxc_div(HURRIED_SPEED_UP, rate * rate), fit->hurry) : 0);
    fit->speed_up = fxc_add(fxc_scale(fxc_add(fit->view_half.x, fit->view_half.y), share), 1);
    for (size_t i = 0; i < 2; i++) {
        *fxc_axis_of(&fit->step, i) = paced_step(fit, state, i);
    }
}

FXC_HOT void fxc_note_headings(fxc_outline2d_state *state) {
    for (size_t i = 0; i < 2; i++) {
        const fix16_t step = fxc_on_axis(&state->step, i);
        const int32_t faded =
            state->placed ? state->heading[i] - fxc_clamp(state->heading[i], -1, 1) : 0;
        const int32_t fresh = fxc_with_sign(fxc_patience(state), step);
        state->heading[i] = (int8_t)(fxc_size_of(step) > LEAST_HEADING_STEP ? fresh : faded);
    }
}
