/* Holds a moving subject on screen. */
#ifndef FIXCAM_3D_HOLD3D_H
#define FIXCAM_3D_HOLD3D_H

#include "3d/framing3d.h"
#include "math/scalar.h"
#include "math/vec3.h"

/* Lag alone may lose a fast subject, since the config asks for that lag. A lead, a dead zone,
 * ground lock or a zoom inwards may not. Hard limits take the place of the hold. */
FXC_MERGED bool fxc_hold3d_applies(const fxc_rig3d *rig) {
    return (rig->strays || rig->zoom.level < rig->zoom.start) && !rig->tracker.fixed &&
           !rig->vehicle.on && !fxc_framing3d_has_hard_limits(rig);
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

/* Poses a rig to which the hold applies. With `pushes`, it moves the followed point by the least
 * that has the subject on screen. Returns whether the subject is then on screen. */
bool fxc_hold3d_pose(fxc_rig3d *rig, fxc_shot3d *shot, bool pushes);

#endif
