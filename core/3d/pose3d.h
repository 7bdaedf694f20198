/* Where a rig's state puts its eye, before any glide or collision. Nothing here changes the rig,
 * so a pose can be taken before and after a change, to see the jump that a glide must cover. */
#ifndef FIXCAM_3D_POSE3D_H
#define FIXCAM_3D_POSE3D_H

#include "fixcam/rig3d.h"

/* Of the point that is followed, above the feet. */
fix16_t fxc_rig3d_height(const fxc_rig3d *rig);

/* Of that point, along forward. */
fix16_t fxc_rig3d_depth(const fxc_rig3d *rig);

/* Sets every number of the shot, and no flag. Unless the rig is fixed or in first person, it also
 * sets `basis` to the frame of its orbit, before any lag of the aim or tilt of a vehicle. */
void fxc_rig3d_pose_in(const fxc_rig3d *rig, fxc_shot3d *shot, fxc_basis *basis);

void fxc_rig3d_pose(const fxc_rig3d *rig, fxc_shot3d *shot);

/* The height in the world that a pose's pivot is sinking to in a crouch, or one above that pivot.
 */
fix16_t fxc_rig3d_crouched_pivot(const fxc_rig3d *rig);

#endif
