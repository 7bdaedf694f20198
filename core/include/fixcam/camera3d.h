/* The whole 3D camera: a rig, a shaker and a screen.
 *
 *     static fxc_camera3d camera;
 *     const fxc_camera3d_config config = FXC_CAMERA3D_ADVENTURE(240, 240, 50);
 *     fxc_status status = fxc_camera3d_init(&camera, &config);
 *     ...
 *     fxc_view3d view = fxc_camera3d_step(&camera, &hero, &look, &walls);
 *
 * A copy of the struct is a complete snapshot. */
#ifndef FIXCAM_CAMERA3D_H
#define FIXCAM_CAMERA3D_H

#include "rig3d.h"
#include "screen3d.h"

FXC_BEGIN_DECLS

/** Each stage's own calls work on it: `fxc_rig3d_recenter(&camera.rig)`, say, or
 *  `fxc_shaker_add_recoil(&camera.shaker, &recoil)`. */
typedef struct fxc_camera3d {
    fxc_screen3d screen;
    fxc_shaker shaker;
    fxc_rig3d rig;
} fxc_camera3d;

/* clang-format off */
/** Shakes at the scale of the presets; those of shake.h are in pixels. */
#define FXC_FORCE3D_DEFAULTS {FXC_HUNDREDTHS(180), FXC_HUNDREDTHS(10)}
#define FXC_RECOIL3D_DEFAULTS {FXC_HUNDREDTHS(20), FXC_HUNDREDTHS(2), {0, 0}, FXC_HUNDREDTHS(2)}
#define FXC_IMPULSE3D_DEFAULTS {{0, -FXC_HUNDREDTHS(15), 0}, FXC_HUNDREDTHS(4), FXC_HUNDREDTHS(30)}
#define FXC_BLAST3D_DEFAULTS {FXC_HUNDREDTHS(40), 20 * FXC_ONE, FXC_HUNDREDTHS(4), FXC_HUNDREDTHS(30)}
/* clang-format on */

/** Checks the config and starts afresh. The first step lands on its subject. */
fxc_status fxc_camera3d_init(fxc_camera3d *camera, const fxc_camera3d_config *config);

/** Checks the config and takes it on with no jump. A bad one leaves the camera as it was. */
fxc_status fxc_camera3d_configure(fxc_camera3d *camera, const fxc_camera3d_config *config);

/** Advances one tick. With a null subject the camera holds still, but that its arm still answers to
 *  the walls. `input` and `collider` may be null too. */
fxc_view3d fxc_camera3d_step(fxc_camera3d *camera, const fxc_subject3d *subject,
                             const fxc_input3d *input, const fxc_collider3d *collider);

/** Advances one tick like `_step`, but shows a shot from a path or a director. */
fxc_view3d fxc_camera3d_show(fxc_camera3d *camera, const fxc_shot3d *shot,
                             const fxc_collider3d *collider);

/** Makes the next step land on its subject. */
void fxc_camera3d_cut(fxc_camera3d *camera);

/** Call it when the game adds `delta` to every position. Lag and velocity are kept. */
void fxc_camera3d_shift(fxc_camera3d *camera, fxc_vec3 delta);

/** Adds to the trauma, which stays within 0 to 1. */
void fxc_camera3d_add_trauma(fxc_camera3d *camera, fix16_t trauma);

/** Sets off a blast at a point in the world. */
fxc_status fxc_camera3d_add_blast(fxc_camera3d *camera, const fxc_blast *blast, fxc_vec3 position);

/** `fxc_view3d_pad` for the last view, to move the hero before the next step. */
fxc_vec3 fxc_camera3d_pad(const fxc_camera3d *camera, fix16_t right, fix16_t up);

FXC_END_DECLS

#endif
