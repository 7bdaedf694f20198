/* A rig's last stage, which takes its shot through the spring arm or the soft arm. */
#ifndef FIXCAM_3D_WALLS3D_H
#define FIXCAM_3D_WALLS3D_H

#include "fixcam/rig3d.h"

void fxc_walls3d_sweep(fxc_rig3d *rig, const fxc_collider3d *collider);

/* For the first step that is not swept. */
void fxc_walls3d_let_go(fxc_rig3d *rig);

/* An arm that is dropped or replaced takes its hold on the eye with it. This makes `before`, and
 * the glide's speed, those that the arm gave. Returns whether it had a hold. */
bool fxc_walls3d_hand_over(fxc_rig3d *rig, fxc_shot3d *before, bool was_soft);

#endif
