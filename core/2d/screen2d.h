/* What the screen's own files share with the camera. */
#ifndef FIXCAM_2D_SCREEN2D_H
#define FIXCAM_2D_SCREEN2D_H

#include "fixcam/screen2d.h"
#include "math/scalar.h"

/* Bits for what sets a tick apart from the one before. */
enum { FXC_SCREEN_SAME = 0, FXC_SCREEN_ZOOMED = 1, FXC_SCREEN_CUT = 2 };

#define FXC_NO_FIT 2
#define FXC_OVERSCAN_SHIFT 11

/* For a checked config, and a screen that is all zero or in use. */
void fxc_screen2d_tune(fxc_screen2d *screen, const fxc_camera2d_config *config);

/* Takes on a zoom, a roll and bounds, and works out the ranges of centre and scroll again. */
void fxc_screen2d_refit(fxc_screen2d *screen, fix16_t zoom, fix16_t roll, const fxc_rect *bounds);

/* Adds shake to the view that the screen has just made, within the bounds and the scroll cap. */
void fxc_screen2d_shake(fxc_screen2d *screen, const fxc_shake *shake, fxc_view2d *view);

/* A length on screen as one in the world. */
static inline fix16_t fxc_screen2d_unzoom(const fxc_screen2d *screen, fix16_t length) {
    return FXC_FOR_SPEED && screen->pixel == FXC_ONE ? length : fxc_mul(length, screen->pixel);
}

#endif
