#include "3d/chase3d.h"

#include "math/vec3.h"
#include "motion/follower.h"
#include "motion/ground_lock.h"
#include "motion/look_ahead.h"

void fxc_chase3d_tune(fxc_chase3d *chase, const fxc_camera3d_config *config) {
    const fxc_follow3d_config *follow = &config->follow;
    const uint32_t rate = config->tick_rate;
    fxc_follower_tune(&chase->x, follow->mode, follow->half_life, &follow->verlet, rate);
    fxc_follower_tune(&chase->z, follow->mode, follow->half_life, &follow->verlet, rate);
    fxc_follower_tune(&chase->y, follow->separate_y ? follow->mode_y : follow->mode,
                      follow->separate_y ? follow->half_life_y : follow->half_life, &follow->verlet,
                      rate);
    chase->dead_zone[0] = follow->dead_zone_width >> 1;
    chase->dead_zone[1] = follow->dead_zone_height >> 1;
    fxc_look_ahead_tune(&chase->look_ahead, &config->look_ahead, rate);
    fxc_ground_lock_tune(&chase->ground_lock, &config->ground_lock);
}

FXC_HOT static void lead_subject3d(fxc_chase3d *chase, const fxc_subject3d *subject,
                                   fix16_t screen_width, fxc_vec3 *goal) {
    const fxc_vec2 moved = {fxc_sub(subject->position.x, chase->subject.x),
                            fxc_sub(subject->position.z, chase->subject.z)};
    const fxc_vec2 facing = {-fxc_sin(subject->facing), -fxc_cos(subject->facing)};
    fxc_look_ahead_step(&chase->look_ahead, moved, facing, screen_width);
    goal->x = fxc_add(goal->x, chase->look_ahead.offset.x);
    goal->z = fxc_add(goal->z, chase->look_ahead.offset.y);
}

FXC_HOT static void chase_axis3d(fxc_follower *follower, fix16_t goal, fix16_t dead_zone,
                                 fix16_t force) {
    if (dead_zone != 0) {
        goal = fxc_clamp(follower->position, fxc_sub(goal, dead_zone), fxc_add(goal, dead_zone));
    }
    fxc_follower_step(follower, goal, force);
}

FXC_HOT void fxc_chase3d_step(fxc_chase3d *chase, const fxc_subject3d *subject,
                              fix16_t screen_width, bool land) {
    fxc_vec3 goal = subject->position;
    if (land) {
        fxc_look_ahead_reset(&chase->look_ahead);
        fxc_ground_lock_reset(&chase->ground_lock);
    } else if (chase->look_ahead.mode != FXC_LOOK_AHEAD_OFF) {
        lead_subject3d(chase, subject, screen_width, &goal);
    }
    goal.y = fxc_ground_lock_step(&chase->ground_lock, goal.y, subject->airborne);
    if (!FXC_FOR_SPEED || !fxc_vec3_is_zero(&subject->offset)) {
        fxc_vec3_add(&goal, &subject->offset);
    }
    if (land) {
        fxc_follower_place(&chase->x, goal.x);
        fxc_follower_place(&chase->y, goal.y);
        fxc_follower_place(&chase->z, goal.z);
    } else {
        chase_axis3d(&chase->x, goal.x, chase->dead_zone[0], subject->force.x);
        chase_axis3d(&chase->y, goal.y, chase->dead_zone[1], subject->force.y);
        chase_axis3d(&chase->z, goal.z, chase->dead_zone[0], subject->force.z);
    }
    chase->subject = subject->position;
    chase->facing = subject->facing;
    chase->eye_height = subject->eye_height;
}

void fxc_chase3d_shift(fxc_chase3d *chase, const fxc_vec3 *delta) {
    fxc_vec3_add(&chase->subject, delta);
    fxc_follower_shift(&chase->x, delta->x);
    fxc_follower_shift(&chase->y, delta->y);
    fxc_follower_shift(&chase->z, delta->z);
    fxc_ground_lock_shift(&chase->ground_lock, delta->y);
}
