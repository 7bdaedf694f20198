/* Runs the level, the group and the [airborne] state of a tuned 2D camera. */
#ifndef FIXCAM_TUNING_TUNED_LEVEL_H
#define FIXCAM_TUNING_TUNED_LEVEL_H

#include "fixcam/tuned_camera.h"

/* Starts afresh, with the tuning's state and group, and no level. */
void fxc_tuned_level_start(fxc_tuned_level *level, const fxc_tuning *tuning);

static inline fxc_vec2 fxc_tuned_flat(const fxc_vec3 *vector) {
    return (fxc_vec2){vector->x, vector->y};
}

void fxc_tuned_level_shift(fxc_tuned_level *level, fxc_vec2 delta);

/* Steps the camera as a game in that level would. */
fxc_view2d fxc_tuned_level_step(fxc_tuned_level *level, fxc_camera2d *camera,
                                const fxc_tick_input *input);

/* The same two for a 3D camera. */
void fxc_tuned_level3d_shift(fxc_tuned_level3d *level, fxc_vec3 delta);
fxc_view3d fxc_tuned_level3d_step(fxc_tuned_level3d *level, fxc_camera3d *camera,
                                  const fxc_tick_input *input);

#endif
