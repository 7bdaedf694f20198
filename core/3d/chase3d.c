#include "3d/chase3d.h"

#include "3d/glide3d.h"
#include "math/axis.h"
#include "math/vec3.h"
#include "motion/follower.h"
#include "motion/ground_lock.h"
#include "motion/look_ahead.h"

/* Returns whether the axis will now move at another speed. */
static bool tune_axis3d(fxc_chase3d *chase, size_t axis, const fxc_camera3d_config *config) {
    const fxc_follow3d_config *follow = &config->follow;
    const bool separate = axis == 1 && follow->separate_y;
    const uint8_t mode = separate ? follow->mode_y : follow->mode;
    const fix16_t given = separate ? follow->half_life_y : follow->half_life;
    const fix16_t half_life = mode == FXC_FOLLOW_LOCKED ? 0 : given;
    const fix16_t old_half_life = chase->half_lives[axis];
    fxc_follower *follower = &chase->axes[axis];
    const uint8_t old_mode = follower->plan.mode;
    fxc_verlet_tune(&chase->verlet, &follow->verlet);
    fxc_follower_tune(&follower->plan, &follower->state, mode, given, &follow->verlet,
                      config->tick_rate);
    if (mode == FXC_FOLLOW_VERLET) {
        chase->half_lives[axis] = FXC_FOLLOW_HALF_LIFE_; /* about what the default body lags by */
    } else {
        const fix16_t lag = fxc_sub(fxc_on_axis(&chase->goal, axis), follower->state.position);
        fxc_follower_move(&follower->state, fxc_lag_to_drop(lag, old_half_life, half_life));
        chase->half_lives[axis] = half_life;
    }
    return follower->plan.mode != old_mode || 2 * chase->half_lives[axis] > 3 * old_half_life;
}

/* Moves the point by whatever a smaller dead zone no longer allows. */
static void take_up_slack(fxc_chase3d *chase) {
    fxc_vec3 excess;
    for (size_t axis = 0; axis < 3; axis++) {
        const fix16_t half = chase->dead_zone[axis % 2];
        fix16_t *slack = fxc_axis_of(&chase->slack, axis);
        const fix16_t allowed = fxc_clamp(*slack, -half, half);
        *fxc_axis_of(&excess, axis) = fxc_sub(*slack, allowed);
        *slack = allowed;
    }
    fxc_chase3d_displace(chase, &excess);
}

/* The height of the feet that ground lock has the rig follow. */
static fix16_t held_height(const fxc_chase3d *chase) {
    const fxc_ground_lock *lock = &chase->ground_lock;
    return lock->max_rise != 0 ? fxc_min(chase->subject.y, lock->ground) : chase->subject.y;
}

fxc_vec3 fxc_chase3d_plain_goal(const fxc_chase3d *chase) {
    const fxc_vec2 *lead = &chase->look_ahead.state.offset;
    fxc_vec3 goal = {fxc_add(chase->subject.x, lead->x), held_height(chase),
                     fxc_add(chase->subject.z, lead->y)};
    fxc_vec3_sub(&goal, &goal, &chase->slack);
    return goal;
}

bool fxc_chase3d_tune(fxc_chase3d *chase, const fxc_camera3d_config *config) {
    const fxc_follow3d_config *follow = &config->follow;
    const uint32_t rate = config->tick_rate;
    const bool leads = config->look_ahead.mode != FXC_LOOK_AHEAD_OFF;
    bool changes_speed = chase->leads && !leads;
    chase->leads = leads;
    if (!chase->leads) {
        const fxc_vec2 *lead = &chase->look_ahead.state.offset;
        const fxc_vec3 back = {fxc_sub(0, lead->x), 0, fxc_sub(0, lead->y)};
        fxc_chase3d_displace(chase, &back);
    }
    chase->dead_zone[0] = follow->dead_zone_width >> 1;
    chase->dead_zone[1] = follow->dead_zone_height >> 1;
    take_up_slack(chase);
    for (size_t axis = 0; axis < 3; axis++) {
        changes_speed = tune_axis3d(chase, axis, config) || changes_speed;
    }
    chase->max_lag = follow->max_lag;
    chase->usual_eye_height = config->framing.eye_height;
    fxc_damper_tune(&chase->eye_damper, config->framing.eye_half_life, rate);
    fxc_lead_tune(&chase->look_ahead.plan, &chase->look_ahead.state, &config->look_ahead, rate);
    /* As ground lock lets go of a subject in mid-jump, the goal would leap. */
    const fxc_vec3 rise = {0, fxc_sub(chase->subject.y, held_height(chase)), 0};
    if (!config->ground_lock.enabled && rise.y != 0) {
        fxc_chase3d_displace(chase, &rise);
        changes_speed = true;
    }
    fxc_ground_lock_tune(&chase->ground_lock.max_rise, &chase->ground_lock.ground,
                         &config->ground_lock);
    return changes_speed;
}

/* Starts the goal at the subject, with ground lock and the subject's own offset. */
FXC_MERGED void aim_at_subject3d(fxc_chase3d *chase, const fxc_subject3d *subject, fxc_vec3 *goal) {
    goal->y = fxc_ground_lock_step(chase->ground_lock.max_rise, &chase->ground_lock.ground, goal->y,
                                   subject->airborne);
    if (!fxc_vec3_is_zero(&subject->offset)) {
        fxc_vec3_add(goal, &subject->offset);
    }
    chase->subject = subject->position;
    chase->facing = subject->facing;
    chase->looks_back = subject->looks_back;
    chase->locked_on = subject->locked_on;
}

void fxc_chase3d_land(fxc_chase3d *chase, const fxc_subject3d *subject) {
    fxc_vec3 goal = subject->position;
    fxc_lead_reset(&chase->look_ahead.state);
    fxc_ground_lock_reset(&chase->ground_lock.ground);
    aim_at_subject3d(chase, subject, &goal);
    for (size_t axis = 0; axis < 3; axis++) {
        fxc_follower_place(&chase->axes[axis].state, fxc_on_axis(&goal, axis));
    }
    chase->goal = goal;
    chase->slack = (fxc_vec3){0, 0, 0};
    chase->moved = chase->turned = chase->rests = false;
    chase->eye_height = subject->eye_height;
    chase->eye_lag = 0;
}

FXC_HOT static void lead_subject3d(fxc_chase3d *chase, const fxc_subject3d *subject,
                                   fix16_t screen_width, fxc_vec3 *goal) {
    const fxc_vec2 moved = {fxc_sub(subject->position.x, chase->subject.x),
                            fxc_sub(subject->position.z, chase->subject.z)};
    const fxc_vec2 facing = {-fxc_sin(subject->facing), -fxc_cos(subject->facing)};
    const fxc_lead_plan *plan = &chase->look_ahead.plan;
    fxc_lead_step(plan, &chase->look_ahead.state, &moved, &facing,
                  fxc_lead_distance(plan, screen_width));
    goal->x = fxc_add(goal->x, chase->look_ahead.state.offset.x);
    goal->z = fxc_add(goal->z, chase->look_ahead.state.offset.y);
}

FXC_APART void smooth_eye_height(fxc_chase3d *chase, fix16_t eye_height) {
    const fix16_t shown = fxc_add(fxc_chase3d_eye_height(chase), chase->eye_lag);
    chase->eye_height = eye_height;
    chase->eye_lag = fxc_damp(&chase->eye_damper, fxc_sub(shown, fxc_chase3d_eye_height(chase)), 0);
}

FXC_APART void obey_dead_zone3d(fxc_chase3d *chase, fxc_vec3 *goal) {
    chase->slack = *goal;
    const fxc_vec3 heading = fxc_chase3d_heading(chase);
    for (size_t axis = 0; axis < 3; axis++) {
        const fix16_t half = chase->dead_zone[axis % 2];
        fix16_t *value = fxc_axis_of(goal, axis);
        *value =
            fxc_clamp(fxc_on_axis(&heading, axis), fxc_sub(*value, half), fxc_add(*value, half));
    }
    fxc_vec3_sub(&chase->slack, &chase->slack, goal);
}

FXC_HOT void fxc_chase3d_find_goal(fxc_chase3d *chase, const fxc_subject3d *subject,
                                   fix16_t screen_width) {
    fxc_vec3 *goal = &chase->goal;
    *goal = subject->position;
    chase->moved = goal->x != chase->subject.x || goal->z != chase->subject.z;
    chase->rests = !chase->moved && goal->y == chase->subject.y && !subject->airborne;
    chase->turned = subject->facing != chase->facing;
    if (chase->leads) {
        lead_subject3d(chase, subject, screen_width, goal);
    }
    aim_at_subject3d(chase, subject, goal);
    if ((chase->dead_zone[0] | chase->dead_zone[1]) != 0) {
        obey_dead_zone3d(chase, goal);
    }
    if (subject->eye_height != chase->eye_height || chase->eye_lag != 0) {
        smooth_eye_height(chase, subject->eye_height);
    }
}

/* The least that the follow closes of a gap in a tick. With momentum that may be nothing. */
static fix16_t least_step(const fxc_chase3d *chase, fix16_t gap) {
    fix16_t least = gap;
    for (size_t axis = 0; axis < 2; axis++) {
        const fxc_follower_plan *plan = &chase->axes[axis].plan;
        uint16_t residue = 0;
        least = plan->mode == FXC_FOLLOW_DAMPED
                    ? fxc_min(least, fxc_approach_by_call(&plan->rate, &residue, 0, gap))
                    : 0;
    }
    return least;
}

/* The cap takes back only what the subject has just gained on the follow. A goal that leaps by
 * itself, as for a peek or a lock-on, is so followed at the usual pace, and with no jump. */
FXC_APART void take_back_lag(fxc_chase3d *chase, fxc_vec3 *lag, fix16_t limit,
                             const fxc_vec3 *last_subject) {
    const fix16_t excess = fxc_vec3_normalize(lag) - limit;
    fix16_t gained = excess;
    fxc_vec3 move;
    if (last_subject != NULL) {
        fxc_vec3_sub(&move, &chase->subject, last_subject);
        gained = fxc_sub(fxc_vec3_dot(lag, &move), least_step(chase, limit));
    }
    move = (fxc_vec3){0, 0, 0};
    fxc_vec3_advance(&move, lag, fxc_clamp(gained, 0, excess));
    fxc_chase3d_push(chase, &move);
}

FXC_HOT void fxc_chase3d_cap_lag(fxc_chase3d *chase, fix16_t distance,
                                 const fxc_vec3 *last_subject) {
    const fix16_t limit = fxc_scale(distance, chase->max_lag);
    fxc_vec3 lag = fxc_chase3d_position(chase);
    fxc_vec3_sub(&lag, &chase->goal, &lag);
    if (limit > 0 && fxc_vec3_is_longer(&lag, limit)) {
        take_back_lag(chase, &lag, limit, last_subject);
    }
}

FXC_APART void follow_axis3d(const fxc_verlet_plan *verlet, fxc_follower *follower, fix16_t goal,
                             fix16_t force) {
    fxc_follow(&follower->plan, verlet, &follower->state, goal, force);
}

FXC_HOT void fxc_chase3d_follow(fxc_chase3d *chase, const fxc_vec3 *force) {
    const fxc_vec3 *goal = &chase->goal;
    follow_axis3d(&chase->verlet, &chase->axes[0], goal->x, force->x);
    follow_axis3d(&chase->verlet, &chase->axes[1], goal->y, force->y);
    follow_axis3d(&chase->verlet, &chase->axes[2], goal->z, force->z);
}

FXC_HOT void fxc_chase3d_push(fxc_chase3d *chase, const fxc_vec3 *delta) {
    for (size_t axis = 0; axis < 3; axis++) {
        fxc_follower_move(&chase->axes[axis].state, fxc_on_axis(delta, axis));
    }
}

void fxc_chase3d_displace(fxc_chase3d *chase, const fxc_vec3 *delta) {
    fxc_chase3d_push(chase, delta);
    fxc_vec3_add(&chase->goal, delta);
}

void fxc_chase3d_shift(fxc_chase3d *chase, const fxc_vec3 *delta) {
    fxc_vec3_add(&chase->subject, delta);
    fxc_vec3_add(&chase->goal, delta);
    for (size_t axis = 0; axis < 3; axis++) {
        fxc_follower *follower = &chase->axes[axis];
        fxc_follower_shift(&follower->plan, &follower->state, fxc_on_axis(delta, axis));
    }
    fxc_ground_lock_shift(&chase->ground_lock.ground, delta->y);
}
