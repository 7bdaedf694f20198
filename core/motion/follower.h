/* One axis of a camera, chasing a goal in any follow mode. */
#ifndef FIXCAM_MOTION_FOLLOWER_H
#define FIXCAM_MOTION_FOLLOWER_H

#include "damper.h"
#include "fixcam/status.h"

/* For checked settings and a follower that is zeroed or in use. It stays where it is. `verlet` is
 * read in that mode only. */
void fxc_follower_tune(fxc_follower_plan *plan, fxc_follower_state *state, uint8_t mode,
                       fix16_t half_life, const fxc_verlet_config *verlet, uint32_t tick_rate);

void fxc_verlet_tune(fxc_verlet_plan *plan, const fxc_verlet_config *verlet);

/* Changes only the half-life. `mode` is the one that the follower was tuned with. */
void fxc_follower_set_half_life(fxc_follower_plan *plan, fxc_follower_state *state, uint8_t mode,
                                fix16_t half_life, uint32_t tick_rate);

/* One tick of the Verlet body that follow and force shake use. `stiffness` is pull * gain, and
 * `push` is force * gain. With no push the body comes to rest exactly on the goal. */
void fxc_body_step(fxc_body *body, fix16_t goal, fix16_t push, fix16_t stiffness, fix16_t keep);

/* One tick in Verlet mode, which is the only one that takes a force or can pass its goal. */
void fxc_follow_verlet(const fxc_verlet_plan *plan, fix16_t stiffness, fxc_follower_state *state,
                       fix16_t goal, fix16_t force);

/* Puts the follower at rest on a position. */
FXC_MERGED void fxc_follower_place(fxc_follower_state *state, fix16_t position) {
    state->position = position;
    state->body.position = position;
    state->body.velocity = 0;
}

/* Moves the follower, and keeps its velocity. */
FXC_MERGED void fxc_follower_move(fxc_follower_state *state, fix16_t way) {
    state->position = fxc_add(state->position, way);
    state->body.position = fxc_add(state->body.position, way);
}

/* For a shift of the origin, which moves the goal too. */
FXC_MERGED void fxc_follower_shift(const fxc_follower_plan *plan, fxc_follower_state *state,
                                   fix16_t delta) {
    fxc_follower_move(state, delta);
    if (plan->mode == FXC_FOLLOW_SPRING) {
        state->body.last_goal = fxc_add(state->body.last_goal, delta);
    }
}

/* Pushes the follower into a range at once. A Verlet body keeps its velocity, or it would rattle
 * against a moving limit. */
FXC_MERGED void fxc_follower_confine(fxc_follower_state *state, fix16_t low, fix16_t high) {
    state->body.position = fxc_clamp(state->body.position, low, high);
    state->position = fxc_clamp(state->position, low, high);
}

FXC_MERGED void fxc_follow_damped(const fxc_follower_plan *plan, fxc_follower_state *state,
                                  fix16_t goal) {
    state->position = fxc_approach(&plan->rate, &state->residue, state->position, goal);
    state->body.position = state->position;
}

FXC_APART void fxc_follow_damped_by_call(const fxc_follower_plan *plan, fxc_follower_state *state,
                                         fix16_t goal) {
    fxc_follow_damped(plan, state, goal);
}

FXC_MERGED void fxc_follow_spring(const fxc_follower_plan *plan, fxc_follower_state *state,
                                  fix16_t goal) {
    /* Momentum rounds off a turn, but may not carry the camera past a goal that has stopped. */
    if (goal == state->body.last_goal) {
        state->body.position = fxc_clamp_between(state->body.position, state->position, goal);
    }
    state->body.last_goal = goal;
    const fix16_t aim = fxc_lerp(state->body.position, goal, plan->share);
    state->position = fxc_approach_by_call(&plan->rate, &state->residue, state->position, aim);
    state->body.position =
        fxc_approach_by_call(&plan->rate, &state->body_residue, state->body.position, goal);
}

/* One tick in spring or Verlet mode. */
FXC_MERGED void fxc_follow_with_momentum(const fxc_follower_plan *plan,
                                         const fxc_verlet_plan *verlet, fxc_follower_state *state,
                                         fix16_t goal, fix16_t force) {
    if (plan->mode == FXC_FOLLOW_SPRING) {
        fxc_follow_spring(plan, state, goal);
    } else {
        fxc_follow_verlet(verlet, plan->share, state, goal, force);
    }
}

/* One tick in any mode. */
FXC_MERGED void fxc_follow(const fxc_follower_plan *plan, const fxc_verlet_plan *verlet,
                           fxc_follower_state *state, fix16_t goal, fix16_t force) {
    if (plan->mode == FXC_FOLLOW_DAMPED) {
        fxc_follow_damped(plan, state, goal);
    } else {
        fxc_follow_with_momentum(plan, verlet, state, goal, force);
    }
}

#endif
