/* The soft arm: a spring arm whose eye keeps its position between ticks and travels to where the
 * arm wants it. It lets thin things pass, follows through doors and rises in corners. */
#ifndef FIXCAM_3D_SOFT_ARM3D_H
#define FIXCAM_3D_SOFT_ARM3D_H

#include "fixcam/arm3d.h"
#include "fixcam/config3d.h"
#include "fixcam/sweep3d.h"
#include "fixcam/view3d.h"
#include "math/vec3.h"

/* Sets `on` if the config asks for any part of it. */
void fxc_soft_arm3d_tune(fxc_soft_arm3d *arm, const fxc_camera3d_config *config);

/* Stops while the eye is in sight of the pivot. It notes both, as the way back for an eye that is
 * hidden later. */
void fxc_soft_arm3d_stand_by(fxc_soft_arm3d *arm);

/* While it stands by, notes an eye that something else has placed clear of walls. */
void fxc_soft_arm3d_watch(fxc_soft_arm3d *arm, const fxc_shot3d *shot, bool cut);

/* Carries on from the eye that it has watched, at that eye's speed. */
void fxc_soft_arm3d_take_over(fxc_soft_arm3d *arm);

/* Makes the next step put the eye straight where the arm wants it. */
static inline void fxc_soft_arm3d_reset(fxc_soft_arm3d *arm) {
    arm->started = false;
}

/* Moves and aims the eye of a shot in five sweeps at most. It marks the shot as a cut if the eye
 * had no way to follow. `near_radius` is that of a sphere that holds the near plane. */
void fxc_soft_arm3d_step(fxc_soft_arm3d *arm, const fxc_collider3d *collider, fix16_t near_radius,
                         fxc_shot3d *shot);

/* What a soft arm keeps in the picture: a line from the head down to the height of the knees. */
typedef struct fxc_soft_subject3d {
    const fxc_lens3d *lens;
    fxc_vec3 head;
    fix16_t knees, height;
} fxc_soft_subject3d;

/* After a step that set `strays`, turns the shot so as to keep its subject in view. `boom` is the
 * facing that the shot had before the step. */
void fxc_soft_arm3d_hold(fxc_soft_arm3d *arm, const fxc_soft_subject3d *subject,
                         const fxc_angles *boom, fxc_shot3d *shot);

/* The same under a lock. It keeps `point` in view too, as far as the subject allows. */
void fxc_soft_arm3d_hold_both(fxc_soft_arm3d *arm, const fxc_soft_subject3d *subject,
                              const fxc_vec3 *point, const fxc_angles *boom, fxc_shot3d *shot);

bool fxc_soft_arm3d_is_turned(const fxc_soft_arm3d *arm);

static inline bool fxc_soft_arm3d_is_off_boom(const fxc_soft_arm3d *arm) {
    return !fxc_vec3_equals(&arm->eye, &arm->wanted) || fxc_soft_arm3d_is_turned(arm);
}

void fxc_soft_arm3d_shift(fxc_soft_arm3d *arm, const fxc_vec3 *delta);

#endif
