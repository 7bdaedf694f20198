/* A 3D rig in double precision, written from the manual with vectors and look-at where the core has
 * angles. It has damped or locked follow, and no spring arm, glide or recentring. */
#ifndef TESTS_SUPPORT_MODEL3D_H
#define TESTS_SUPPORT_MODEL3D_H

#include "support/geometry3d.h"

typedef struct model3d_view {
    real3 eye, right, up, forward;
    double tan_x, tan_y;
    /** Of the point that is followed. */
    double depth;
} model3d_view;

typedef struct model3d {
    fxc_camera3d_config config;
    bool started, moving, grounded;
    real3 subject, feet, lead;
    double ground;
    double yaw, pitch, orbit_yaw, orbit_pitch, aim_yaw, aim_pitch; /* radians */
    double level, smooth_level;
} model3d;

void model3d_init(model3d *model, const fxc_camera3d_config *config);
model3d_view model3d_step(model3d *model, const fxc_subject3d *subject, const fxc_input3d *input);

/** A level view, with no lens yet. */
model3d_view model3d_look_at(real3 eye, real3 target);

/** The furthest that the centre and corners of the model's picture, at its depth, land from their
 * pixels in `view`. */
double model3d_pixel_error(const model3d_view *model, const fxc_view3d *view);

#endif
