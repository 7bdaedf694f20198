/* Stands in for fxc_camera2d_step, by the linker's --wrap, and flips the lowest bit of one result:
 * that of the call whose number, from 0, is in the variable FLIPPED_CALL. */
#include "fixcam/camera2d.h"

#include <stdlib.h>

fxc_view2d real_step(fxc_camera2d *camera,
                     const fxc_subject2d *subject) __asm__("__real_fxc_camera2d_step");
fxc_view2d flipped_step(fxc_camera2d *camera,
                        const fxc_subject2d *subject) __asm__("__wrap_fxc_camera2d_step");

fxc_view2d flipped_step(fxc_camera2d *camera, const fxc_subject2d *subject) {
    static long calls;
    const char *chosen = getenv("FLIPPED_CALL");
    fxc_view2d view = real_step(camera, subject);
    view.center.y ^= chosen != NULL && calls++ == strtol(chosen, NULL, 10);
    return view;
}
