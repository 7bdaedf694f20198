/* Holds a moving subject on screen. */
#ifndef FIXCAM_3D_HOLD3D_H
#define FIXCAM_3D_HOLD3D_H

#include "fixcam/rig3d.h"
#include "math/scalar.h"
#include "math/vec3.h"

/* Lag alone is as the config has it. But what adds to the lag, or a zoom that leaves less room for
 * it, may not lose the subject. Hard limits take the place of this. */
FXC_MERGED bool fxc_hold3d_applies(const fxc_rig3d *rig) {
    return (rig->strays || rig->zoom.level < rig->zoom.start) && !rig->tracker.fixed &&
           !rig->vehicle.on && (rig->hard_limits[0] | rig->hard_limits[1]) == 0;
}

/* A subject that leaps by half its height in a tick, or that a peek may look away from, is let go
 * until it is back in view. */
FXC_MERGED bool fxc_hold3d_can_follow(const fxc_chase3d *chase, const fxc_subject3d *subject) {
    const uint32_t leap = (uint32_t)chase->usual_eye_height / 2;
    return fxc_magnitude(fxc_sub(subject->position.x, chase->subject.x)) <= leap &&
           fxc_magnitude(fxc_sub(subject->position.y, chase->subject.y)) <= leap &&
           fxc_magnitude(fxc_sub(subject->position.z, chase->subject.z)) <= leap &&
           fxc_vec3_is_zero(&subject->offset);
}

/* Poses such a rig. If it `pushes`, it first moves the followed point by the least that has the
 * subject on screen. Returns whether the subject then is. */
bool fxc_hold3d_pose(fxc_rig3d *rig, fxc_shot3d *shot, bool pushes);

#endif
