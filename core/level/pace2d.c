/* Paces the view in a shaped room. Its target can jump, as when the subject rounds a thin wall or
 * comes back into the room, and it turns sharply where one line takes over from another. The view
 * goes after it, but changes speed only by degrees, or as the rig does.
 *
 * A step is stretched into a stop: the point where the view would come to rest if it braked now.
 * The walls hold that stop, and not the centre, so the view never meets one at speed. */
#include "2d/lens.h"
#include "level/outline2d.h"

/* In any tick, the view's speed may change by this share of its size a second. */
#define LEAST_SPEED_UP FXC_HUNDREDTHS(10)
/* It may also close its gap to the speed that it wants, in so many seconds. */
#define SPEED_UP_TIME FXC_MILLISECONDS(66)
/* A stop lies at most so many seconds ahead. */
#define BRAKE_TIME FXC_MILLISECONDS(100)
/* Fewer ticks than these cannot show a curve. */
#define LEAST_CURVE_TICKS (4 * FXC_ONE)
/* In world pixels: a view that is this near to its stop goes the rest of the way. */
#define BRAKE_END (FXC_ONE / 32)
/* The view waits before it turns back for less than this share of half its size. */
#define SMALL_TURN (FXC_ONE / 8)
/* It does not while the subject is over this share of half a view from its centre. */
#define WAITING_REACH (FXC_ONE / 4 * 3)
/* A view that overshoots stops with the subject this share of half a view from its centre. */
#define OVERSHOOT_REACH (FXC_ONE / 8 * 7)

/* One axis's step towards a target that is `gap` away, and that itself moves by `target_step`. It
 * is the step that keeps up with the target and could still stop on it. */
FXC_APART fix16_t step_to_catch(fix16_t gap, fix16_t target_step, fix16_t speed_up) {
    const fix16_t behind = fxc_sub(gap, target_step);
    const fix16_t catch_up = fxc_add(fxc_mul(fxc_sqrt(speed_up), fxc_sqrt(fxc_size_of(behind))), 1);
    return fxc_add(target_step, fxc_clamp(behind, -catch_up, catch_up));
}

FXC_MERGED fix16_t move_on_axis(const fxc_vec2 *from, const fxc_vec2 *to, size_t axis) {
    return fxc_sub(fxc_on_axis(to, axis), fxc_on_axis(from, axis));
}

FXC_MERGED fix16_t curve_ticks(const fxc_outline2d_state *state, fix16_t time) {
    return fxc_max(time * state->tick_rate, LEAST_CURVE_TICKS);
}

FXC_MERGED bool is_within_share(const fxc_outline_fit *fit, const fxc_vec2 *point, size_t axis,
                                fix16_t share) {
    return fxc_size_of(move_on_axis(&fit->last, point, axis)) <
           fxc_scale(fxc_on_axis(&fit->view_half, axis), share);
}

/* Where guides hand over to each other, the target wavers. It often comes back by itself. */
FXC_APART bool waits_to_turn(const fxc_outline_fit *fit, const fxc_outline2d_state *state,
                             size_t axis, fix16_t step) {
    const bool is_free = move_on_axis(&fit->last, &state->wanted, axis) == 0 &&
                         move_on_axis(&fit->target, &fit->wanted, axis) == 0;
    return (step < 0 ? state->heading[axis] > 0 : state->heading[axis] < 0) && !is_free &&
           is_within_share(fit, &fit->target, axis, SMALL_TURN) &&
           is_within_share(fit, &fit->subject, 0, WAITING_REACH) &&
           is_within_share(fit, &fit->subject, 1, WAITING_REACH);
}

FXC_APART fix16_t paced_step(const fxc_outline_fit *fit, const fxc_outline2d_state *state,
                             size_t axis, fix16_t least) {
    const fix16_t rig_change = fxc_sub(move_on_axis(&state->wanted, &fit->wanted, axis),
                                       fxc_on_axis(&state->rig_step, axis));
    /* What a target moves beyond its last step may be a jump, so it does not count as speed. */
    const fix16_t target_step =
        fxc_clamp_between(move_on_axis(&state->target, &fit->target, axis), 0,
                          fxc_add(fxc_on_axis(&state->target_step, axis), rig_change));
    const fix16_t last_step = fxc_on_axis(&state->step, axis);
    const fix16_t to_catch =
        step_to_catch(move_on_axis(&fit->last, &fit->target, axis), target_step, least);
    const fix16_t wanted =
        fxc_sub(waits_to_turn(fit, state, axis, to_catch) ? 0 : to_catch, last_step);
    const bool keeps_up = fxc_size_of(move_on_axis(&fit->last, &state->target, axis)) < least;
    const fix16_t with_rig = keeps_up ? fxc_clamp_between(rig_change, 0, wanted) : 0;
    const fix16_t share = fxc_div(fxc_sub(wanted, with_rig), curve_ticks(state, SPEED_UP_TIME));
    const fix16_t allowed = fxc_add(fxc_add(with_rig, share), fxc_with_sign(least, wanted));
    const fix16_t step = fxc_add(last_step, fxc_clamp_between(wanted, 0, allowed));
    return fit->cap != 0 ? fxc_clamp(step, -fit->cap, fit->cap) : step;
}

/* The stops that overshoot the target no further than keeps the subject in view and the view
 * confined, or than the last stop did. */
FXC_MERGED fxc_range stops_with_subject(const fxc_outline_fit *fit,
                                        const fxc_outline2d_state *state, size_t axis) {
    const fix16_t subject = fxc_on_axis(&fit->subject, axis);
    const fix16_t reach = fxc_mul(fxc_on_axis(&fit->view_half, axis), OVERSHOOT_REACH);
    const fix16_t last_stop = fxc_on_axis(&fit->last_stop, axis);
    const fix16_t with_target =
        fxc_add(fxc_on_axis(&fit->target, axis),
                fxc_mul(move_on_axis(&state->target, &fit->target, axis), fit->stretch));
    const fxc_range confined = fxc_edges(&fit->confined, axis);
    const fix16_t target = fxc_on_axis(&fit->target, axis);
    const fix16_t low = fxc_max(fxc_min(fxc_sub(subject, reach), with_target), confined.low);
    const fix16_t high = fxc_min(fxc_max(fxc_add(subject, reach), with_target), confined.high);
    return (fxc_range){fxc_min(low, fxc_min(last_stop, target)), fxc_max(high, fxc_max(last_stop, target))};
}

FXC_MERGED fix16_t stop_of_step(const fxc_outline_fit *fit, size_t axis) {
    return fxc_add(fxc_on_axis(&fit->last, axis),
                   fxc_mul(fxc_on_axis(&fit->step, axis), fit->stretch));
}

FXC_HOT void fxc_pace_outline_view(fxc_outline_fit *fit, const fxc_outline2d_state *state) {
    const fix16_t size = fxc_add(fit->view_half.x, fit->view_half.y);
    const fix16_t least =
        fxc_add(fxc_scale(size, fxc_div(LEAST_SPEED_UP, state->tick_rate * FXC_ONE)), 1);
    for (size_t i = 0; i < 2; i++) {
        *fxc_axis_of(&fit->step, i) = paced_step(fit, state, i, least);
    }
    const fix16_t speed = fxc_max(fxc_size_of(fit->step.x), fxc_size_of(fit->step.y));
    fit->stretch = fxc_min(fxc_add(FXC_ONE, fxc_div(speed, least)),
                           curve_ticks(state, BRAKE_TIME));
    for (size_t i = 0; i < 2; i++) {
        const fxc_range stops = stops_with_subject(fit, state, i);
        *fxc_axis_of(&fit->stop, i) = fxc_clamp(stop_of_step(fit, i), stops.low, stops.high);
    }
}

FXC_HOT fxc_vec2 fxc_step_towards_stop(const fxc_outline_fit *fit,
fxc_vec2 stop) {
    fxc_vec2 step = fit->step;
    for (size_t i = 0; i < 2; i++) {
        if (fxc_on_axis(&stop, i) != stop_of_step(fit, i)) {
            const fix16_t way = move_on_axis(&fit->last, &stop, i);
            *fxc_axis_of(&step, i) = fxc_clamp_between(
                fxc_add(fxc_div(way, fit->stretch), fxc_with_sign(BRAKE_END, way)), 0, way);
        }
    }
    /* A slope can turn a step so that it is over the cap. A view that grows may have to be. */
    const fix16_t speed = fxc_max(fxc_size_of(step.x), fxc_size_of(step.y));
    if (fit->cap != 0 && speed > fit->cap && (fit->growth.x | fit->growth.y) == 0) {
        const fix16_t share = fxc_div(fit->cap, speed);
        step = (fxc_vec2){fxc_mul(step.x, share), fxc_mul(step.y, share)};
    }
    return (fxc_vec2){fxc_add(fit->last.x, step.x), fxc_add(fit->last.y, step.y)};
}

FXC_HOT void fxc_note_headings(fxc_outline2d_state *state) {
    for (size_t i = 0; i < 2; i++) {
        const fix16_t step = fxc_on_axis(&state->step, i);
        const int32_t fading = state->heading[i] - fxc_clamp(state->heading[i], -1, 1);
        state->heading[i] = (int8_t)(!state->placed                       ? 0
                                     : fxc_size_of(step) > BRAKE_END ? fxc_with_sign(state->tick_rate / 2, step)
                                                                          : fading);
    }
}
