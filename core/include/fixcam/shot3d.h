/* A 3D shot: where a rig or a path wants the camera, before shake. Lengths are world units, which
 * the presets take to be metres. Space is right-handed, with y up. Angles are turns. */
#ifndef FIXCAM_SHOT3D_H
#define FIXCAM_SHOT3D_H

#include "math.h"

FXC_BEGIN_DECLS

/** A vertical field of view runs from FXC_NARROWEST_FOV to FXC_MAX_FOV. FXC_MIN_FOV is where a fit
 *  stops by default. */
#define FXC_NARROWEST_FOV FXC_DEGREES(2)
#define FXC_MIN_FOV FXC_DEGREES(10)
#define FXC_MAX_FOV FXC_DEGREES(120)

/** For a shot of your own, start from fxc_shot3d_look_at(). */
typedef struct fxc_shot3d {
    fxc_vec3 eye;
    fxc_vec3 pivot;    /**< The point on the subject at which the arm starts. */
    fxc_vec3 shoulder; /**< The arm runs from the pivot to here, and on to the eye. */
    fix16_t fov;       /**< Vertical. */
    fix16_t radius;    /**< Of the sphere that the arm keeps clear. */
    fix16_t solidity;  /**< 1 collides and 0 passes through walls. A blend may lie between. */
    fix16_t pad_reach; /**< 1, or 0 to ignore up and down on the pad. */
    fix16_t pad_turn;  /**< From the yaw to the heading that up on the pad means. */
    fxc_angles angles;
    bool swept;    /**< The arm is known to be clear, so the screen sweeps only the shake. */
    bool steered;  /**< The player steers it, so the next such rig takes over its heading. */
    bool cut;      /**< This shot does not follow on from the last one. */
    bool follows;  /**< The pivot is on a subject, which a blend keeps in view. */
    bool blending; /**< It lies between two cameras. */
    /** A soft arm has let something come between the eye and the pivot. */
    bool out_of_sight;
    /** The depth at which an orthographic view has the scale that `fov` gives. 0 is the pivot's. */
    fix16_t depth;
} fxc_shot3d;

/** A level shot that does not collide. `heading` is the yaw to keep if the target is straight
 * above the eye, straight below it or on it. */
fxc_shot3d fxc_shot3d_look_at(fxc_vec3 eye, fxc_vec3 target, fix16_t fov, fix16_t heading);

/** The shot a share (0 to 1) of the way between two, turning the short way with a level horizon.
 *  If both show the subject, the eye circles it and it stays in view. Otherwise the eye goes
 *  straight. */
fxc_shot3d fxc_shot3d_blend(const fxc_shot3d *from, const fxc_shot3d *to, fix16_t share);

/** Moves a stored shot along with the world. */
void fxc_shot3d_shift(fxc_shot3d *shot, fxc_vec3 delta);

FXC_END_DECLS

#endif
