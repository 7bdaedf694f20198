/* A glide hides a change to a rig. It adds the jump that the change made back to the rig's pose,
 * and lets that gap fade. */
#ifndef FIXCAM_3D_GLIDE3D_H
#define FIXCAM_3D_GLIDE3D_H

#include "fixcam/rig3d.h"
#include "math/inline.h"

/* What a change does to the way that the rig moves. Where that changes, the glide carries over the
 * speed that was on screen. Where it only may, it does so if there would be a jolt. */
enum { FXC_GLIDE3D_SAME, FXC_GLIDE3D_MAY_CHANGE, FXC_GLIDE3D_CHANGES };

FXC_MERGED void fxc_motion3d_note(fxc_motion3d *place, const fxc_shot3d *shot) {
    place->eye = shot->eye;
    place->yaw = shot->angles.yaw;
    place->pitch = shot->angles.pitch;
}

void fxc_glide3d_tune(fxc_glide3d *glide, const fxc_camera3d_config *config);

/* Turns a pose into the shot that is shown at present. */
void fxc_glide3d_apply(const fxc_rig3d *rig, fxc_shot3d *pose);

/* After a step, finds about how far the eye will move in so many more ticks. */
void fxc_glide3d_foresee(fxc_vec3 *move, const fxc_rig3d *rig, int32_t ticks);

/* Whether a shot that the glide gave has its subject in view, or looks out of its eyes. */
bool fxc_glide3d_shows_subject(const fxc_rig3d *rig, const fxc_shot3d *shot);

/* Hides a change, given the shot that was shown before it and the pose after it. */
void fxc_glide3d_start(fxc_rig3d *rig, const fxc_shot3d *before, const fxc_shot3d *pose,
                       uint8_t motion);

/* Advances one tick, and turns this tick's pose into its shot. A cut ends the glide. */
void fxc_glide3d_step(fxc_rig3d *rig, fxc_shot3d *pose, bool cut);

/* For a change that ends a later stage, such as an arm. The next start is from `shown`, the shot
 * that left that stage, and at the speed that it had since `earlier`, unless that is null. */
void fxc_glide3d_take_over(fxc_glide3d *glide, const fxc_shot3d *shown,
                           const fxc_motion3d *earlier);

/* Moves a shot that a glide is about to start from, without that counting as speed. */
void fxc_glide3d_displace(fxc_glide3d *glide, fxc_shot3d *shot, const fxc_motion3d *move);

void fxc_glide3d_shift(fxc_glide3d *glide, const fxc_vec3 *delta);

/* A camera whose half-life is cut by over a third would lurch to close its lag. This is the part of
 * the lag to drop at once instead, for a glide to hide. What is left keeps the camera's speed. */
int32_t fxc_lag_to_drop(int32_t lag, fix16_t old_half_life, fix16_t half_life);

#endif
