/* Blends 2D shots without copying them. */
#ifndef FIXCAM_2D_SHOT2D_H
#define FIXCAM_2D_SHOT2D_H

#include "fixcam/shot2d.h"

/* `fxc_shot2d_blend` in place. */
void fxc_shot2d_mix(fxc_shot2d *shot, const fxc_shot2d *to, fix16_t share);

#endif
