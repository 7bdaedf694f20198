/* Paces the view in a shaped room. Its target can jump, as when the subject rounds a thin wall or
 * comes back into the room, and it turns sharply where one line takes over from another. The view
 * goes after it, but changes speed only by degrees, or as the rig does. */
#include "2d/lens.h"
#include "level/outline2d.h"

/* In any tick, the view's speed may change by this share of its size a second. */
#define LEAST_SPEED_UP FXC_HUNDREDTHS(10)
/* It may also close its gap to the speed that it wants, in so many seconds. */
#define SPEED_UP_TIME FXC_MILLISECONDS(66)
/* In world pixels a tick: a slower view has no heading. */
#define LEAST_HEADING_STEP (FXC_ONE / 32)
/* The view waits half a second before it turns back for less than this share of half its size. */
#define SMALL_TURN (FXC_ONE / 8)
/* It does not while the subject is over this share of half a view from its centre. */
#define WAITING_REACH (FXC_ONE / 4 * 3)

/* One axis's step towards a target that is `gap` away, and that itself moves by `target_step`. It
 * is the step that keeps up with the target and could still stop on it. */
FXC_APART fix16_t step_to_catch(fix16_t gap, fix16_t target_step, fix16_t speed_up) {
    const fix16_t behind = fxc_sub(gap, target_step);
    const fix16_t catch_up = fxc_add(fxc_mul(fxc_sqrt(speed_up), fxc_sqrt(fxc_size_of(behind))), 1);
    return fxc_add(target_step, fxc_clamp(behind, -catch_up, catch_up));
}

FXC_MERGED bool is_within_share(const fxc_outline_fit *fit, const fxc_vec2 *point, size_t axis,
                                fix16_t share) {
    return fxc_size_of(fxc_move_on_axis(&fit->last, point, axis)) <
           fxc_scale(fxc_on_axis(&fit->view_half, axis), share);
}

/* Where guides hand over to each other, the target wavers. It often comes back by itself. */
FXC_APART bool waits_to_turn(const fxc_outline_fit *fit, const fxc_outline2d_state *state,
                             size_t axis, fix16_t step) {
    return (step < 0 ? state->heading[axis] > 0 : state->heading[axis] < 0) &&
           !fxc_goes_with_rig(fit, state, axis) &&
           is_within_share(fit, &fit->target, axis, SMALL_TURN) &&
           is_within_share(fit, &fit->subject, 0, WAITING_REACH) &&
           is_within_share(fit, &fit->subject, 1, WAITING_REACH);
}

FXC_APART fix16_t paced_step(const fxc_outline_fit *fit, const fxc_outline2d_state *state,
                             size_t axis) {
    const fix16_t least = fit->speed_up;
    const fix16_t rig_change = fxc_sub(fxc_move_on_axis(&state->wanted, &fit->wanted, axis),
                                       fxc_on_axis(&state->rig_step, axis));
    /* What a target moves beyond its last step may be a jump, so it does not count as speed. */
    const fix16_t target_step =
        fxc_clamp_between(fxc_move_on_axis(&state->target, &fit->target, axis), 0,
                          fxc_add(fxc_on_axis(&state->target_step, axis), rig_change));
    const fix16_t last_step = fxc_on_axis(&state->step, axis);
    const fix16_t to_catch =
        step_to_catch(fxc_move_on_axis(&fit->last, &fit->target, axis), target_step, least);
    const fix16_t wanted =
        fxc_sub(waits_to_turn(fit, state, axis, to_catch) ? 0 : to_catch, last_step);
    const bool keeps_up = fxc_size_of(fxc_move_on_axis(&fit->last, &state->target, axis)) < least;
    const fix16_t with_rig = keeps_up ? fxc_clamp_between(rig_change, 0, wanted) : 0;
    const fix16_t share = fxc_div(fxc_sub(wanted, with_rig), fxc_curve_ticks(state, SPEED_UP_TIME));
    const fix16_t allowed =
        fxc_add(fxc_add(with_rig, share), fxc_with_sign((uint32_t)least, wanted));
    const fix16_t step = fxc_add(last_step, fxc_clamp_between(wanted, 0, allowed));
    return fit->cap != 0 ? fxc_clamp(step, -fit->cap, fit->cap) : step;
}

FXC_HOT void fxc_pace_outline_view(fxc_outline_fit *fit, const fxc_outline2d_state *state) {
    const fix16_t size = fxc_add(fit->view_half.x, fit->view_half.y);
    fit->speed_up =
        fxc_add(fxc_scale(size, fxc_div(LEAST_SPEED_UP, state->tick_rate * FXC_ONE)), 1);
    for (size_t i = 0; i < 2; i++) {
        *fxc_axis_of(&fit->step, i) = paced_step(fit, state, i);
    }
}

FXC_HOT void fxc_note_headings(fxc_outline2d_state *state) {
    for (size_t i = 0; i < 2; i++) {
        const fix16_t step = fxc_on_axis(&state->step, i);
        const int32_t faded =
            state->placed ? state->heading[i] - fxc_clamp(state->heading[i], -1, 1) : 0;
        const int32_t fresh = fxc_with_sign(state->tick_rate / 2U, step);
        state->heading[i] = (int8_t)(fxc_size_of(step) > LEAST_HEADING_STEP ? fresh : faded);
    }
}
