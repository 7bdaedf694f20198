/* The parts of a change to a rig that its step needs too. */
#ifndef FIXCAM_3D_CHANGE3D_H
#define FIXCAM_3D_CHANGE3D_H

#include "fixcam/rig3d.h"

/* How the next step meets its subject. */
enum { FXC_LANDING3D_CUTS, FXC_LANDING3D_GLIDES, FXC_LANDING3D_FOLLOWS };

/* Takes on a checked config, with no glide. Returns whether the rig will move at another speed. */
bool fxc_change3d_tune(fxc_rig3d *rig, const fxc_camera3d_config *config);

/* Before a change: the shot that the rig shows, but for a lock-on, the bounds and the walls. */
void fxc_change3d_note(const fxc_rig3d *rig, fxc_shot3d *shot);

/* After it: starts a glide from that shot. `motion` is as for `fxc_glide3d_start`. */
void fxc_change3d_hide(fxc_rig3d *rig, fxc_shot3d *before, uint8_t motion);

/* Glides a boom into first person or out of it, unless it is so already. */
void fxc_change3d_person(fxc_rig3d *rig, bool first_person, fxc_shot3d *scratch);

/* For a new zoom level, which may call for a hold on the subject. */
void fxc_change3d_choose_limits(fxc_rig3d *rig);

/* For a new field of view, whose near plane the arm's sphere must hold. */
void fxc_change3d_fit_arm(fxc_rig3d *rig);

#endif
