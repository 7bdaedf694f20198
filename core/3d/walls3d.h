/* A rig's last stage, which takes its shot through the spring arm or the soft arm. */
#ifndef FIXCAM_3D_WALLS3D_H
#define FIXCAM_3D_WALLS3D_H

#include "fixcam/rig3d.h"

static inline bool fxc_walls3d_is_soft(const fxc_rig3d *rig) {
    return rig->soft_arm.on && !rig->outruns_arm;
}

/* A pose's pivot sinks smoothly into a crouch, but a ceiling may be in its way. This takes it down
 * at once. A spring arm's eye would step with it, so that sweeps to see how far it must. */
void fxc_walls3d_duck(fxc_rig3d *rig, const fxc_collider3d *collider);

/* `was_swept` says whether the last step was. */
void fxc_walls3d_sweep(fxc_rig3d *rig, const fxc_collider3d *collider, bool was_swept);

/* Before the first step that is swept: whether walls will hide the eye in the next few ticks. */
bool fxc_walls3d_are_in_the_way(const fxc_rig3d *rig, const fxc_collider3d *collider);

/* For the first step that is not swept. */
void fxc_walls3d_let_go(fxc_rig3d *rig);

/* For a retune that drops or replaces the arm. Gives `before` and the glide the eye and the speed
 * that the arm last showed. Returns whether the arm had moved the eye. */
bool fxc_walls3d_hand_over(fxc_rig3d *rig, fxc_shot3d *before, bool was_soft);

/* A soft arm cannot follow a glide that is faster than it may go, nor enter the subject's head. It
 * leaves those to the spring arm, and `before` becomes the shot that it gave. Returns whether
 * the soft arm had moved the eye. */
bool fxc_walls3d_start_glide(fxc_rig3d *rig, fxc_shot3d *before, const fxc_shot3d *after);

#endif
