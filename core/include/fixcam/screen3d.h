/* The 3D screen turns a shot into a view: it adds the shake, and sweeps whatever the rig has not.
 * It runs after any blending, so the eye stays out of walls in a blend too. */
#ifndef FIXCAM_SCREEN3D_H
#define FIXCAM_SCREEN3D_H

#include "arm3d.h"
#include "config3d.h"
#include "view3d.h"

FXC_BEGIN_DECLS

/** Private: the direction that the player holds, and the heading that it is read against. */
typedef struct fxc_pad3d {
    bool held, kept; /* kept: the heading is from before a change of camera */
    fix16_t push, yaw, reach, sudden_turn;
} fxc_pad3d;

/** All fields are private. */
typedef struct fxc_screen3d {
    bool started, orthographic;
    fxc_damper arm_damper;
    fix16_t arm_cut;   /* the share of the arm that the screen's own sweeps have taken off */
    fix16_t clearance; /* the radius that holds the near plane */
    fxc_vec3 debug_offset;
    fxc_view3d view;
    fxc_pad3d pad;
    bool was_solid; /* the last view was clear of walls, at `soft_arm.eye` before its shake */
    fix16_t eye_height;
    fix16_t soft_hold; /* the share of the soft arm's work that shows */
    fxc_soft_arm3d soft_arm;
    fxc_shot3d softened; /* here and not on the stack, under the soft arm's own frames */
} fxc_screen3d;

/** Checks the config and starts afresh. The first view is a cut. */
fxc_status fxc_screen3d_init(fxc_screen3d *screen, const fxc_camera3d_config *config);

/** Checks the config and takes it on. A new width, height or projection makes the next view a cut.
 */
fxc_status fxc_screen3d_configure(fxc_screen3d *screen, const fxc_camera3d_config *config);

/** Advances one tick. `shake` and `collider` may be null. */
fxc_view3d fxc_screen3d_step(fxc_screen3d *screen, const fxc_shot3d *shot, const fxc_shake *shake,
                             const fxc_collider3d *collider);

/** `fxc_view3d_pad` for the last view, except that a held direction keeps its meaning across a cut
 *  or a blend, until it is released or turned by 30 degrees. Call it every tick, with 0 and 0 for a
 *  stick in its dead zone. */
fxc_vec3 fxc_screen3d_pad(fxc_screen3d *screen, fix16_t right, fix16_t up);

/** Call it when the game adds `delta` to every position. */
void fxc_screen3d_shift(fxc_screen3d *screen, fxc_vec3 delta);

/** Moves each view right, up and forward, last of all and through walls, so that a developer can
 *  step back and see where the camera is. */
void fxc_screen3d_set_debug_offset(fxc_screen3d *screen, fxc_vec3 offset);

FXC_END_DECLS

#endif
