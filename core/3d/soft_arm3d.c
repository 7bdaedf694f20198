/* The soft arm's set-up and its step. A sweep gives no normal to slide along, so whatever meets a
 * wall must stop dead. A scout does that, a moment ahead of the eye, and the eye trails it along a
 * line that is known to be clear. So the eye slows before a wall and turns in curves.
 *
 * 1. The boom is carried ahead by just what the eye trails, which in the open cancels exactly.
 * 2. The goal: where on that boom, or above it, the walls leave room. See soft_goal3d.c.
 * 3. The scout, which travels to the goal. See soft_scout3d.c.
 * 4. The eye. See soft_eye3d.c.
 * 5. The aim of an eye that is off the boom. See soft_aim3d.c and soft_hold3d.c.
 *
 * The goal has the largest sphere and the eye the smallest, which leaves each room to cut corners.
 * soft_tick3d.h explains the words. */
#include "3d/soft_arm3d.h"

#include "3d/soft_tick3d.h"
#include "math/scalar.h"
#include "math/vec3.h"
#include "motion/damper.h"
#include "motion/time.h"

#define SOFT_ARM_SWEEPS 5
/* A move of the pivot by so many radii of the arm more than its last may be a teleport. */
#define SOFT_ARM_LEAP_RADII 4
/* How far the eye trails the scout. */
#define SOFT_ARM_TRAIL_TIME FXC_MILLISECONDS(110)
/* The time constants of the scout's steering, of the rise and of the aim's speed. */
#define SOFT_ARM_STEERING_TIME FXC_MILLISECONDS(22)
#define SOFT_ARM_RISING_TIME FXC_MILLISECONDS(200)
#define SOFT_ARM_AIMING_TIME FXC_MILLISECONDS(100)
/* A curve needs a few ticks, so under this tick rate the times grow, by half at most. */
#define SOFT_ARM_SMOOTH_RATE 30
/* The scout's radius lies this share of the way from the eye's to the goal's. */
#define SOFT_ARM_SCOUT_SHARE FXC_HUNDREDTHS(70)

/* The share of a gap to close in each tick, so as to trail a steady move by so many ticks. */
static uint16_t share_to_trail_by(fix16_t ticks) {
    return (uint16_t)fxc_min(fxc_div(FXC_ONE, FXC_ONE + ticks), UINT16_MAX);
}

void fxc_soft_arm3d_tune(fxc_soft_arm3d *arm, const fxc_camera3d_config *config) {
    const fxc_spring_arm3d_config *settings = &config->spring_arm;
    const int32_t rate = (int32_t)config->tick_rate;
    arm->on = (settings->max_speed | settings->wait | settings->hold | settings->rise) != 0;
    arm->wait_ticks = (uint16_t)fxc_ticks(settings->wait, config->tick_rate);
    arm->hold_ticks = (uint16_t)fxc_ticks(settings->hold, config->tick_rate);
    arm->max_speed =
        settings->max_speed != 0 ? fxc_max(fxc_div(settings->max_speed, fxc_from_int(rate)), 1) : 0;
    arm->rise = settings->rise;
    arm->tick_time = fxc_div(1, rate);
    const int32_t ticks = fxc_clamp(SOFT_ARM_SMOOTH_RATE, rate, rate + rate / 2);
    arm->trail_ticks = arm->max_speed != 0 ? SOFT_ARM_TRAIL_TIME * ticks : 0;
    arm->trailing = share_to_trail_by(arm->trail_ticks);
    arm->steering = share_to_trail_by(SOFT_ARM_STEERING_TIME * ticks);
    arm->rising = share_to_trail_by(SOFT_ARM_RISING_TIME * rate);
    arm->aiming = share_to_trail_by(SOFT_ARM_AIMING_TIME * ticks);
    fxc_damper_tune(&arm->reach.damper, settings->half_life, config->tick_rate);
}

/* A cheap upper bound on the length of a move. */
FXC_MERGED fix16_t pace_of(const fxc_vec3 *move) {
    const uint32_t size = fxc_magnitude(move->x) | fxc_magnitude(move->y) | fxc_magnitude(move->z);
    return size < (uint32_t)INT32_MAX / 2 ? 2 * (fix16_t)size : INT32_MAX;
}

static void come_to_rest(fxc_soft_arm3d *arm) {
    arm->waiting = arm->stalled = false;
    arm->low_left = arm->cramp = 0;
    arm->drift = (fxc_vec3){0, 0, 0};
    arm->yaw = arm->pitch = arm->pan = (fxc_arm3d_turn){0, 0};
    arm->started = true;
}

FXC_HOT void fxc_soft_arm3d_stand_by(fxc_soft_arm3d *arm) {
    arm->started = false;
    arm->first_corner = arm->corner_count = 0;
    arm->corners[0] = arm->scout;
    arm->corners[1] = arm->pivot;
}

FXC_HOT void fxc_soft_arm3d_watch(fxc_soft_arm3d *arm, const fxc_shot3d *shot, bool cut) {
    fxc_vec3 move;
    fxc_vec3_sub(&move, &shot->eye, cut ? &shot->eye : &arm->eye);
    arm->scout = arm->eye = shot->eye;
    fxc_vec3_advance(&arm->scout, &move, arm->trail_ticks);
    arm->pace = pace_of(&move);
    arm->pivot = shot->pivot;
    if (shot->out_of_sight && !cut) {
        arm->corner_count = 2;
    } else {
        fxc_soft_arm3d_stand_by(arm);
    }
}

void fxc_soft_arm3d_take_over(fxc_soft_arm3d *arm) {
    arm->wanted = arm->eye;
    arm->ahead = arm->scout;
    arm->reach.shortened = false;
    arm->length = fxc_vec3_distance(&arm->ahead, &arm->pivot);
    arm->lift = arm->climb = 0;
    come_to_rest(arm);
}

void fxc_soft_arm3d_shift(fxc_soft_arm3d *arm, const fxc_vec3 *delta) {
    fxc_vec3_add(&arm->pivot, delta);
    fxc_vec3_add(&arm->wanted, delta);
    fxc_vec3_add(&arm->ahead, delta);
    fxc_vec3_add(&arm->scout, delta);
    fxc_vec3_add(&arm->eye, delta);
    for (size_t i = 0; i < FXC_SOFT_ARM3D_CORNERS_; i++) {
        fxc_vec3_add(&arm->corners[i], delta);
    }
}

static inline void size_spheres(fxc_soft_tick3d *tick, fix16_t near_radius, fix16_t radius) {
    const fix16_t eye = fxc_add(fxc_max(near_radius, radius / 2), FXC_ARM_RIG_SKIN);
    tick->eye_radius = eye;
    tick->goal_radius = fxc_max(fxc_add(radius, FXC_ARM_RIG_SKIN), fxc_add(eye, eye / 8));
    tick->scout_radius = fxc_lerp(eye, tick->goal_radius, SOFT_ARM_SCOUT_SHARE);
}

/* Carries the boom's end ahead in a straight line, by half its length at most: in a fast turn, more
 * would land far off the arc. The eye then trails by less too. */
static inline void look_ahead_of_boom(fxc_soft_tick3d *tick) {
    const fxc_soft_arm3d *arm = tick->arm;
    fxc_vec3 *lead = &tick->ahead;
    *lead = (fxc_vec3){0, 0, 0};
    fxc_vec3_advance(lead, &tick->wanted_move, arm->trail_ticks);
    tick->trailing = arm->trailing;
    const fix16_t most = tick->leapt ? 0 : arm->length / 2;
    if (fxc_vec3_is_longer(lead, most)) {
        const fix16_t ticks = fxc_div(most, fxc_vec3_length(&tick->wanted_move));
        *lead = (fxc_vec3){0, 0, 0};
        fxc_vec3_advance(lead, &tick->wanted_move, ticks);
        tick->trailing = share_to_trail_by(ticks);
    }
    fxc_vec3_add(lead, &arm->wanted);
}

/* Takes in the shot. It is a cut if the subject has been teleported, and has dragged the boom
 * after it faster than the eye may go. */
FXC_APART void begin_soft_tick(fxc_soft_tick3d *tick, fix16_t near_radius, fxc_shot3d *shot) {
    fxc_soft_arm3d *arm = tick->arm;
    size_spheres(tick, near_radius, shot->radius);
    tick->sweeps_left = SOFT_ARM_SWEEPS;
    tick->pivot = &shot->pivot;
    fxc_vec3_sub(&tick->pivot_move, &shot->pivot, &arm->pivot);
    fxc_vec3_sub(&tick->wanted_move, &shot->eye, &arm->wanted);
    arm->wanted = shot->eye;
    const fix16_t step = fxc_mul(tick->goal_radius, FXC_INT(SOFT_ARM_LEAP_RADII));
    const fix16_t leap = fxc_add(arm->pace, fxc_max(step, arm->max_speed));
    const fix16_t fastest = arm->max_speed != 0 ? fxc_add(arm->pace, arm->max_speed) : leap;
    tick->leapt = fxc_vec3_is_longer(&tick->pivot_move, leap);
    arm->pace = arm->started ? fxc_min(pace_of(&tick->pivot_move), leap) : 0;
    if (arm->started && tick->leapt && fxc_vec3_is_longer(&tick->wanted_move, fastest)) {
        shot->cut = true;
    }
    if (shot->cut || !arm->started) {
        arm->started = arm->reach.shortened = false;
        tick->leapt = true;
    }
    look_ahead_of_boom(tick);
}

/* Puts the eye straight on the goal. Returns whether that shows as a cut. An arm with no limit on
 * its speed snaps by design, and a pivot with no room of its own lands the eye in every tick. */
FXC_APART bool land_eye(fxc_soft_tick3d *tick) {
    fxc_soft_arm3d *arm = tick->arm;
    fxc_soft_goal3d_settle(tick);
    fxc_vec3_add(&arm->eye, &tick->pivot_move);
    const bool cuts = arm->started && arm->max_speed != 0 &&
                      fxc_vec3_distance(&arm->eye, &tick->goal) > FXC_ARM_RIG_SKIN;
    arm->eye = arm->scout = tick->goal;
    arm->corner_count = 0;
    come_to_rest(arm);
    return cuts;
}

FXC_MERGED void spend_spare_sweeps(fxc_soft_tick3d *tick) {
    if (tick->arm->waiting) {
        fxc_soft_goal3d_check_wait(tick);
    } else if (tick->arm->corner_count > 0) {
        fxc_soft_scout3d_cut_corner(tick);
    } else if (tick->arm->reach.shortened || tick->arm->lift != 0) {
        fxc_soft_goal3d_update_lift(tick);
    }
}

FXC_HOT void fxc_soft_arm3d_step(fxc_soft_arm3d *arm, const fxc_collider3d *collider,
                                 fix16_t near_radius, fxc_shot3d *shot) {
    fxc_soft_tick3d tick;
    tick.arm = arm;
    tick.collider = collider;
    begin_soft_tick(&tick, near_radius, shot);
    fxc_soft_goal3d_find(&tick);
    const bool lands = !arm->started || !fxc_soft_eye3d_move(&tick);
    arm->climb = 0;
    if (lands) {
        shot->cut = land_eye(&tick) || shot->cut;
    } else if (tick.sweeps_left > 0) {
        spend_spare_sweeps(&tick);
    }
    arm->pivot = shot->pivot;
    arm->ahead = tick.ahead;
    arm->length = tick.length;
    shot->eye = arm->eye;
    shot->radius = tick.scout_radius - FXC_ARM_RIG_SKIN - FXC_ARM_SCREEN_SKIN;
    shot->out_of_sight = arm->corner_count > 0;
    arm->strays = false;
    if (fxc_soft_arm3d_is_off_boom(arm)) {
        fxc_soft_aim3d_turn(&tick, shot, lands);
    }
}
