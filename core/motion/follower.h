/* One axis of a camera, chasing a goal in any follow mode. */
#ifndef FIXCAM_MOTION_FOLLOWER_H
#define FIXCAM_MOTION_FOLLOWER_H

#include "fixcam/status.h"
#include "motion/damper.h"

/* `verlet` is read in that mode only, here and in fxc_follower_tune. */
fxc_status fxc_follower_check(uint8_t mode, fix16_t half_life, const fxc_verlet_config *verlet);

/* For checked settings and a follower that is zeroed or in use. It stays where it is. */
void fxc_follower_tune(fxc_follower *follower, uint8_t mode, fix16_t half_life,
                       const fxc_verlet_config *verlet, uint32_t tick_rate);

/* Puts the follower at rest on a position. */
void fxc_follower_place(fxc_follower *follower, fix16_t position);

/* Moves the follower, and keeps its velocity. */
void fxc_follower_shift(fxc_follower *follower, fix16_t delta);

/* Pushes the follower into a range at once. */
void fxc_follower_confine(fxc_follower *follower, fix16_t low, fix16_t high);

/* One tick. `force` acts in Verlet mode only, which is also the only one that can pass its goal. */
void fxc_follower_step(fxc_follower *follower, fix16_t goal, fix16_t force);

#endif
