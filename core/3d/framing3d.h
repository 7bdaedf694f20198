/* Rules about where on screen the subject may be, and where in the world the eye may be. */
#ifndef FIXCAM_3D_FRAMING3D_H
#define FIXCAM_3D_FRAMING3D_H

#include "fixcam/rig3d.h"
#include "math/inline.h"

static inline bool fxc_camera3d_is_fixed(const fxc_camera3d_config *config) {
    return config->mechanism == FXC_MECHANISM_PATH ||
           (config->mechanism == FXC_MECHANISM_TRACKER && config->tracker.fixed);
}

FXC_MERGED bool fxc_framing3d_has_dead_zone(const fxc_rig3d *rig) {
    return (rig->framing.dead_zone_width | rig->framing.dead_zone_height) != 0;
}

/* Whether it is a fixed camera that looks between its subject and a locked point. */
FXC_MERGED bool fxc_framing3d_turns_aside(const fxc_rig3d *rig) {
    return rig->chase.locked_on && rig->tracker.fixed && rig->lock_on.pull_back != 0;
}

/* Changes the goal of the followed point for that, and for the dead zone on screen. Returns
 * whether the subject is within the zone, where the camera rests. */
bool fxc_framing3d_move_goal(const fxc_rig3d *rig, fxc_vec3 *goal);

/* Finds how much further than `move` that would take the goal of a subject who stayed still. */
void fxc_framing3d_measure_goal(const fxc_rig3d *rig, fxc_vec3 *move);

/* Changes that goal by the least that will leave the subject on screen. `peek` is the subject's own
 * offset, by which the game may look away from it on purpose. */
void fxc_framing3d_keep_in_view(const fxc_rig3d *rig, const fxc_vec3 *peek, fxc_vec3 *goal);

FXC_MERGED bool fxc_framing3d_has_hard_limits(const fxc_rig3d *rig) {
    return (rig->hard_limits[0] | rig->hard_limits[1]) != 0;
}

/* Finds the push on the followed point that puts the subject within the hard limits. Returns false
 * if it needs none. */
bool fxc_framing3d_find_limit_push(const fxc_rig3d *rig, fxc_vec3 *push);

/* Turns a fixed camera to its target, by about `max_turn` at most near the vertical. */
void fxc_framing3d_aim_fixed(fxc_rig3d *rig, fix16_t max_turn);

/* Moves the followed point at once, and a fixed camera's aim with it. */
void fxc_framing3d_displace(fxc_rig3d *rig, const fxc_vec3 *move);

/* Does that with the push of the hard limits. */
void fxc_framing3d_obey_hard_limits(fxc_rig3d *rig);

/* Holds the eye within the bounds. A boom then turns to keep its subject in view. */
void fxc_framing3d_obey_bounds(const fxc_rig3d *rig, fxc_shot3d *shot);

/* Whether a retune ends the bounds, or changes what they do. */
bool fxc_framing3d_loses_bounds(const fxc_rig3d *rig, const fxc_camera3d_config *config);

/* An open side stays open. */
void fxc_bounds3d_shift(fxc_bounds3d_config *bounds, const fxc_vec3 *delta);

#endif
