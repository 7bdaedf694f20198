/* Lock-on: a rig keeps a second point in view, by turning its boom and by moving its eye. */
#ifndef FIXCAM_3D_LOCK_ON3D_H
#define FIXCAM_3D_LOCK_ON3D_H

#include "fixcam/rig3d.h"

void fxc_lock_on3d_tune(fxc_lock_on3d *lock, const fxc_camera3d_config *config);

/* Turns the rig's boom by one tick, or with `land` all the way. */
void fxc_lock_on3d_turn(fxc_rig3d *rig, bool land);

/* Moves the eye of this tick's shot to frame both points, or back again once the lock is let go. */
void fxc_lock_on3d_frame(fxc_rig3d *rig, fxc_shot3d *shot, bool land);

static inline bool fxc_lock_on3d_can_move_eye(const fxc_rig3d *rig) {
    return !rig->tracker.fixed && !fxc_rig3d_is_first_person(rig);
}

/* Takes that move from the lock, and adds it to the shot that a glide is about to start from. */
void fxc_lock_on3d_hand_over(fxc_rig3d *rig, fxc_shot3d *before);

#endif
