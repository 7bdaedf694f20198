/* The point that a 3D rig follows: the subject's feet, with ground lock, look-ahead and lag. */
#ifndef FIXCAM_3D_CHASE3D_H
#define FIXCAM_3D_CHASE3D_H

#include "fixcam/rig3d.h"

void fxc_chase3d_tune(fxc_chase3d *chase, const fxc_camera3d_config *config);

/* `screen_width` is in world units at the subject. With `land` it arrives at once. */
void fxc_chase3d_step(fxc_chase3d *chase, const fxc_subject3d *subject, fix16_t screen_width,
                      bool land);

void fxc_chase3d_shift(fxc_chase3d *chase, const fxc_vec3 *delta);

#endif
