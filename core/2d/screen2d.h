/* What the screen's own files share. */
#ifndef FIXCAM_2D_SCREEN2D_H
#define FIXCAM_2D_SCREEN2D_H

#include "fixcam/screen2d.h"

/* Adds shake in x, y and roll to a view that the screen has just made, within the bounds and the
 * scroll cap. */
void fxc_screen2d_add_shake(fxc_screen2d *screen, const fxc_shake *shake, fxc_view2d *view);

#endif
