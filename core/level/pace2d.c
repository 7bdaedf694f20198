/* Paces the view in a shaped room. Its target can jump, as when the subject rounds a thin wall or
 * comes back into the room, and it turns sharply where one line takes over from another. The view
 * goes after it, but changes speed only by degrees, or as the rig does. It therefore overshoots a
 * target that stops dead, but not so far as to lose the subject. */
#include "2d/lens.h"
#include "level/outline2d.h"

/* A target that is over this many times as fast as the subject, rig or zoom has jumped. */
#define JUMP_SPEED 4
/* The view's speed may change by this many of its sizes a second, each second. */
#define LEAST_SPEED_UP 4
/* It may also change by the speed of what it follows, in this many seconds. */
#define SPEED_UP_TIME FXC_MILLISECONDS(50)
/* A view that overshoots stops with the subject this share of half a view from its centre. */
#define OVERSHOOT_REACH (FXC_ONE / 8 * 7)

FXC_HOT fix16_t fxc_way_on_both_axes(fxc_vec2 from, fxc_vec2 to) {
    return fxc_add(fxc_max(fxc_sub(to.x, from.x), fxc_sub(from.x, to.x)),
                   fxc_max(fxc_sub(to.y, from.y), fxc_sub(from.y, to.y)));
}

/* One axis's step towards a target that is `gap` away, and that itself moved by `target_step`. It
 * is the step that keeps up with the target and could still stop on it. */
FXC_APART fix16_t step_to_catch(fix16_t gap, fix16_t target_step, fix16_t speed_up) {
    const fix16_t behind = fxc_sub(gap, target_step);
    const fix16_t distance = fxc_size_of(behind);
    const fix16_t catch_up = fxc_add(fxc_mul(fxc_sqrt(speed_up), fxc_sqrt(distance)), 1);
    return fxc_add(target_step, fxc_clamp(behind, -catch_up, catch_up));
}

/* By how much a step must slow in each tick, to stop before the subject is at the screen's edge. */
FXC_APART fix16_t braking_for_subject(const fxc_outline_fit *fit, size_t axis, fix16_t step) {
    const fix16_t way = fxc_sub(fxc_on_axis(&fit->subject, axis), fxc_on_axis(&fit->last, axis));
    const fix16_t reach = fxc_mul(fxc_on_axis(&fit->view_half, axis), OVERSHOOT_REACH);
    const fix16_t room = step < 0 ? fxc_sub(reach, way) : fxc_add(reach, way);
    return fxc_mul(step / 2, fxc_div(step, fxc_max(room, fxc_size_of(step))));
}

FXC_HOT fxc_vec2 fxc_pace_outline_view(const fxc_outline_fit *fit, const fxc_outline2d_state *state,
                                       fxc_vec2 target) {
    const fix16_t size = fxc_add(fit->view_half.x, fit->view_half.y);
    const fix16_t drive = fxc_max(fxc_way_on_both_axes(state->subject, fit->subject),
                                  fxc_way_on_both_axes(state->wanted, fit->wanted));
    const fix16_t growth = fxc_way_on_both_axes(state->view_half, fit->view_half);
    const bool jumped = fxc_way_on_both_axes(state->target, target) >
                        fxc_mul(fxc_add(drive, growth), FXC_INT(JUMP_SPEED));
    const fix16_t least =
        fxc_add(fxc_scale(size, fxc_div(LEAST_SPEED_UP, state->tick_rate * state->tick_rate)), 1);
    const fix16_t speed_up = fxc_add(least, fxc_div(drive, SPEED_UP_TIME * state->tick_rate));
    fxc_vec2 paced;
    for (size_t i = 0; i < 2; i++) {
        const fix16_t last = fxc_on_axis(&fit->last, i);
        const fix16_t last_step = fxc_on_axis(&state->step, i);
        const fix16_t rig_change =
            fxc_sub(fxc_sub(fxc_on_axis(&fit->wanted, i), fxc_on_axis(&state->wanted, i)),
                    fxc_on_axis(&state->rig_step, i));
        const fix16_t target_step =
            jumped ? 0 : fxc_sub(fxc_on_axis(&target, i), fxc_on_axis(&state->target, i));
        const fix16_t gap = fxc_sub(fxc_on_axis(&target, i), last);
        const bool overshoots = last_step < 0 ? gap > last_step : gap < last_step;
        const fix16_t change =
            overshoots ? fxc_max(speed_up, braking_for_subject(fit, i, last_step)) : speed_up;
        fix16_t step = fxc_clamp(step_to_catch(gap, target_step, speed_up),
                                 fxc_sub(fxc_add(last_step, fxc_min(rig_change, 0)), change),
                                 fxc_add(fxc_add(last_step, fxc_max(rig_change, 0)), change));
        step = state->cap != 0 ? fxc_clamp(step, -state->cap, state->cap) : step;
        *fxc_axis_of(&paced, i) = fxc_add(last, step);
    }
    return paced;
}
