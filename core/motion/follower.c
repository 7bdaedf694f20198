#include "motion/follower.h"

#include "motion/time.h"
#include "motion/verlet.h"

static bool is_stable(const fxc_verlet_config *verlet) {
    const fix16_t stiffness = fxc_mul(verlet->pull, verlet->gain);
    return verlet->gain > 0 && verlet->constant_pull >= 0 &&
           fxc_in_range(stiffness, 1, FXC_ONE - 1) &&
           fxc_in_range(verlet->keep, 1 - FXC_ONE, FXC_ONE - 1) &&
           fxc_mul(stiffness, 2 * FXC_ONE + verlet->keep) < 2 * (FXC_ONE + verlet->keep);
}

fxc_status fxc_follower_check(uint8_t mode, fix16_t half_life, const fxc_verlet_config *verlet) {
    if (mode > FXC_FOLLOW_VERLET) {
        return FXC_ERROR_FOLLOW_MODE;
    }
    if (!fxc_is_half_life(half_life)) {
        return FXC_ERROR_HALF_LIFE;
    }
    return mode == FXC_FOLLOW_VERLET && !is_stable(verlet) ? FXC_ERROR_VERLET_UNSTABLE : FXC_OK;
}

void fxc_follower_tune(fxc_follower *follower, uint8_t mode, fix16_t half_life,
                       const fxc_verlet_config *verlet, uint32_t tick_rate) {
    if (mode == FXC_FOLLOW_LOCKED || (mode == FXC_FOLLOW_SPRING && half_life == 0)) {
        mode = FXC_FOLLOW_DAMPED;
        half_life = 0;
    }
    if (mode != follower->mode) {
        fxc_follower_place(follower, follower->position);
    }
    follower->mode = mode;
    if (mode == FXC_FOLLOW_VERLET) {
        follower->share = (uint16_t)fxc_mul(verlet->pull, verlet->gain);
        follower->as.verlet.gain = verlet->gain;
        follower->as.verlet.keep = verlet->keep;
        follower->as.verlet.constant_kick = fxc_mul(verlet->constant_pull, verlet->gain);
    } else if (mode == FXC_FOLLOW_SPRING) {
        follower->share = fxc_damper_tune_spring(&follower->as.dampers.body, half_life, tick_rate);
        fxc_damper_tune_spring(&follower->as.dampers.position, half_life, tick_rate);
    } else {
        fxc_damper_tune(&follower->as.dampers.body, half_life, tick_rate);
    }
}

FXC_HOT void fxc_follower_place(fxc_follower *follower, fix16_t position) {
    follower->position = position;
    follower->body.position = position;
    follower->body.velocity = 0;
}

FXC_HOT void fxc_follower_shift(fxc_follower *follower, fix16_t delta) {
    follower->position = fxc_add(follower->position, delta);
    follower->body.position = fxc_add(follower->body.position, delta);
}

FXC_HOT void fxc_follower_confine(fxc_follower *follower, fix16_t low, fix16_t high) {
    /* Stopping a Verlet body here would make it rattle against a moving limit. */
    follower->body.position = fxc_clamp(follower->body.position, low, high);
    follower->position = fxc_clamp(follower->position, low, high);
}

FXC_HOT static fix16_t clamp_between(fix16_t value, fix16_t a, fix16_t b) {
    return a < b ? fxc_clamp(value, a, b) : fxc_clamp(value, b, a);
}

FXC_HOT static void step_spring(fxc_follower *follower, fix16_t goal) {
    /* Momentum rounds off a turn, but may not carry the camera past a goal that has stopped. */
    const fix16_t shown = follower->position;
    if (goal == follower->body.last_goal) {
        follower->body.position = clamp_between(follower->body.position, shown, goal);
    }
    follower->body.last_goal = goal;
    const fix16_t aim = fxc_lerp(follower->body.position, goal, follower->share);
    follower->body.position = fxc_damp(&follower->as.dampers.body, follower->body.position, goal);
    follower->position = fxc_damp(&follower->as.dampers.position, follower->position, aim);
}

FXC_HOT static void step_verlet(fxc_follower *follower, fix16_t goal, fix16_t force) {
    fxc_body *const body = &follower->body;
    const fix16_t constant_kick = follower->as.verlet.constant_kick;
    const fix16_t keep = follower->as.verlet.keep;
    const fix16_t push = force != 0 ? fxc_mul(force, follower->as.verlet.gain) : 0;
    if (constant_kick == 0) {
        fxc_body_step(body, goal, push, follower->share, keep);
    } else {
        const bool ahead = body->position > goal;
        fxc_body_step(body, goal, fxc_add(push, ahead ? -constant_kick : constant_kick), 0, keep);
        if ((body->position > goal) != ahead) {
            body->position = goal;
            body->velocity = 0;
        }
    }
    /* The body rattles as it settles. Unless it is pushed or set to swing, that is not shown. */
    const fix16_t shown = follower->position;
    follower->position =
        push != 0 || keep > 0 ? body->position : clamp_between(body->position, shown, goal);
}

FXC_HOT void fxc_follower_step(fxc_follower *follower, fix16_t goal, fix16_t force) {
    if (follower->mode == FXC_FOLLOW_DAMPED) {
        follower->position = fxc_damp(&follower->as.dampers.body, follower->position, goal);
        follower->body.position = follower->position;
    } else if (follower->mode == FXC_FOLLOW_SPRING) {
        step_spring(follower, goal);
    } else {
        step_verlet(follower, goal, force);
    }
}
