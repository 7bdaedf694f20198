/* What the rig's own files share with the camera and rooms. */
#ifndef FIXCAM_2D_RIG2D_H
#define FIXCAM_2D_RIG2D_H

#include "fixcam/rig2d.h"
#include "math/scalar.h"

/* Readies a rig that is all zero for its first tuning. */
static inline void fxc_rig2d_start(fxc_rig2d *rig, const fxc_camera2d_config *config) {
    rig->cut = true;
    rig->zoom = config->view.zoom;
    rig->roll = (int16_t)fxc_wrap_angle(config->view.roll);
}

/* For a checked config. */
void fxc_rig2d_tune(fxc_rig2d *rig, const fxc_camera2d_config *config);

/* fxc_rig2d_step, without the copy. */
void fxc_rig2d_advance(fxc_rig2d *rig, const fxc_subject2d *subject, fxc_shot2d *shot);

/* Works out the world's lengths again after a change of zoom, roll, bounds or settings, and pushes
 * the camera back within its bounds. */
void fxc_rig2d_refit(fxc_rig2d *rig);

/* Changes zoom and roll at once, around the pivot. */
void fxc_rig2d_set_lens(fxc_rig2d *rig, fix16_t zoom, fix16_t roll);

/* A place on screen from 0 to 1, as whole pixels from the middle. */
static inline int16_t fxc_rig2d_place(const fxc_rig2d_axis *axis, fix16_t screen_point) {
    return (int16_t)(((screen_point * axis->size + FXC_ONE / 2 - 1) >> 16) - axis->size / 2);
}

#endif
