/* What the stages of the soft arm's step share. Their words:
 *
 * pivot   The point on the subject at which the arm starts.
 * boom    The line from the pivot to where the eye would be with no walls.
 * reach   How much of the boom the walls leave.
 * lift    How far the goal is raised above the boom.
 * goal    The end of the reach, plus the lift.
 * scout   An unseen point that travels to the goal. The eye trails it.
 * corner  A point on the way from a hidden scout back to the pivot.
 * wait    The time for which something that is passing leaves the reach alone.
 * cramp   How long a roof has kept the goal at the subject's head, from 0 to 1.
 */
#ifndef FIXCAM_3D_SOFT_TICK3D_H
#define FIXCAM_3D_SOFT_TICK3D_H

#include "3d/arm3d.h"

/* Within so many radii of the arm from the pivot, the eye is all but at the subject's head. */
#define FXC_SOFT_ARM_CLOSE_RADII 4

/* A tick works on the boom as it will be a moment later, which ends at `ahead`. */
typedef struct fxc_soft_tick3d {
    fxc_soft_arm3d *arm;
    const fxc_collider3d *collider;
    const fxc_vec3 *pivot;
    uint8_t sweeps_left;
    bool leapt;        /* the pivot has moved further than the eye could follow */
    bool goal_shows;   /* the goal is known to be in sight of the pivot */
    bool next_shows;   /* so is the scout's next place */
    uint16_t trailing; /* the share of its gap to the scout that the eye closes */
    fix16_t goal_radius, scout_radius, eye_radius;
    fxc_vec3 ahead, pivot_move, wanted_move;
    fix16_t length, clear; /* of the boom, and of its part before the first wall */
    fix16_t along;         /* how far out along it the scout stood from the last pivot */
    fxc_vec3 goal;
} fxc_soft_tick3d;

/* Spends a sweep. Returns whether the whole way is clear. */
FXC_MERGED bool fxc_soft_tick3d_sweep(fxc_soft_tick3d *tick, fxc_sweep3d *sweep,
                                      const fxc_vec3 *from, const fxc_vec3 *to, fix16_t radius) {
    tick->sweeps_left--;
    return fxc_sweep3d_cast(sweep, tick->collider, radius, from, to);
}

/* Sweeps the boom, and sets the arm's reach and the goal, in two sweeps at most. */
void fxc_soft_goal3d_find(fxc_soft_tick3d *tick);

/* Shortens the reach at once. It grows back after `spring_arm.hold`. */
void fxc_soft_goal3d_shorten(fxc_soft_tick3d *tick, fix16_t reach);

/* Ends a wait that will not end in sight of the subject, in two sweeps at most. */
void fxc_soft_goal3d_check_wait(fxc_soft_tick3d *tick);

/* Raises or lowers the goal for the next tick, in a sweep at most. */
void fxc_soft_goal3d_update_lift(fxc_soft_tick3d *tick);

/* The change of pitch that keeps the pivot in its place on screen, as seen from the raised goal. */
fix16_t fxc_soft_goal3d_tilt(const fxc_soft_tick3d *tick);

/* Sets the goal for an eye that is put there at once, in a sweep at most. */
void fxc_soft_goal3d_settle(fxc_soft_tick3d *tick);

/* Moves the scout and the eye. Returns false if the eye has no way to follow. */
bool fxc_soft_eye3d_move(fxc_soft_tick3d *tick);

/* Finds the scout's next place, and leaves two sweeps for the eye. `carried` is where the pivot and
 * the boom alone would take it. Returns false if it has no way to follow. */
bool fxc_soft_scout3d_plan(fxc_soft_tick3d *tick, const fxc_vec3 *carried, fxc_vec3 *next);

/* For a scout that does not take the planned step after all. Spends a sweep at most. */
void fxc_soft_scout3d_keep_way_back(fxc_soft_tick3d *tick);

/* Drops a corner that the scout has no need of, in one sweep. */
void fxc_soft_scout3d_cut_corner(fxc_soft_tick3d *tick);

/* Eases the view towards the boom's facing, tilted for a raised goal, and draws the shoulder in
 * with the arm. */
void fxc_soft_aim3d_turn(const fxc_soft_tick3d *tick, fxc_shot3d *shot, bool at_once);

#endif
