/* A screen whose plan and bounds can change from one shot to the next. */
#ifndef FIXCAM_2D_SCREEN_H
#define FIXCAM_2D_SCREEN_H

#include "screen_step.h"

/* For a checked config, and a screen that is all zero or in use. */
void fxc_screen2d_tune(fxc_screen2d *screen, const fxc_camera2d_config *config);

/* The library's copies of the tick's parts. */
void fxc_screen2d_frame(fxc_screen2d *screen, const fxc_shot2d *shot);
fxc_view2d fxc_screen2d_plain_view(const fxc_screen2d *screen);
fxc_view2d fxc_screen2d_finished_view(fxc_screen2d *screen, const fxc_shake *shake);

/* The bias of a picture on whole pixels, on axis `i`. */
FXC_MERGED fix16_t fxc_bias_of(const fxc_screen2d_plan *plan, const fxc_screen2d_axis_state *axis,
                               size_t i) {
    return fxc_picture_bias(axis->scroll, 0, plan->size[i], axis->center, plan->zoom);
}

/* That of each axis once the shot has come to rest. */
void fxc_foresee_biases(const fxc_screen2d_plan *plan, const fxc_screen2d_state *state,
                        const fxc_shot2d *shot, fix16_t biases[2]);

/* The view of what was framed last. `shake` may be null. */
FXC_MERGED fxc_view2d fxc_screen2d_view(fxc_screen2d *screen, const fxc_shake *shake) {
    if (fxc_is_shaking(&screen->state, shake) || screen->state.change != FXC_SCREEN_SAME) {
        return fxc_screen2d_finished_view(screen, shake);
    }
    return fxc_screen2d_plain_view(screen);
}

/* Whether the next tick is plain rounding within these bounds, at zoom 1 and with no cap. */
FXC_MERGED bool fxc_screen2d_is_plain(const fxc_screen2d *screen, const fxc_rect *bounds) {
    return (screen->state.change | screen->state.cut | screen->plan.max_step) == 0 &&
           screen->plan.zoom == FXC_ONE && fxc_same_rect(&screen->bounds, bounds);
}

#endif
