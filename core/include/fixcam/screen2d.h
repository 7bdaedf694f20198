/* The 2D screen turns a shot into a view: it caps the scroll, keeps within the bounds, snaps to
 * steady pixels and adds the shake. It runs after any blending, so all of that holds in a blend. */
#ifndef FIXCAM_SCREEN2D_H
#define FIXCAM_SCREEN2D_H

#include "config2d.h"
#include "view2d.h"

FXC_BEGIN_DECLS

/** Private. One axis of a screen. All of it but `shake` is as if nothing shook. */
typedef struct fxc_screen2d_axis {
    uint8_t misfit; /* pixels of overscan that rounding takes, unless the view cannot fit */
    bool unsettled; /* the scroll was held back from its pixel */
    uint16_t size;
    int16_t step, shake; /* the last tick's change of scroll, and its shake, in screen pixels */
    fix16_t center, subject;
    int32_t scroll;
    int32_t lag;                /* screen pixels from the middle to what is kept steady */
    fxc_range centers, scrolls; /* within the bounds */
} fxc_screen2d_axis;

/** All fields are private. */
typedef struct fxc_screen2d {
    bool plain; /* at zoom 1, with no cap and no change to come */
    uint8_t change;
    int16_t roll;
    uint16_t max_step;
    int16_t viewport_x, viewport_y;
    uint16_t overscan;   /* world pixels, in 32nds */
    fix16_t zoom, pixel; /* `pixel` is 1 / zoom */
    fxc_rect bounds;
    fxc_screen2d_axis axes[2];
} fxc_screen2d;

/** Checks the config and starts afresh. The first view is a cut. */
fxc_status fxc_screen2d_init(fxc_screen2d *screen, const fxc_camera2d_config *config);

/** Checks the config and takes it on. A new width or height makes the next view a cut. */
fxc_status fxc_screen2d_configure(fxc_screen2d *screen, const fxc_camera2d_config *config);

/** Advances one tick. `shake` may be null. */
fxc_view2d fxc_screen2d_step(fxc_screen2d *screen, const fxc_shot2d *shot, const fxc_shake *shake);

/** Call it when the game adds `delta` to every position. Nothing moves on screen if `delta` times
 *  the zoom is whole. */
void fxc_screen2d_shift(fxc_screen2d *screen, fxc_vec2 delta);

FXC_END_DECLS

#endif
