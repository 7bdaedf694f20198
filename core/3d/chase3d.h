/* The point that a 3D rig follows: the subject's feet, with ground lock, look-ahead and lag. */
#ifndef FIXCAM_3D_CHASE3D_H
#define FIXCAM_3D_CHASE3D_H

#include "fixcam/rig3d.h"
#include "math/inline.h"

/* It may move the point, for the rig's glide to hide. Returns whether the point will now move at
 * another speed. */
bool fxc_chase3d_tune(fxc_chase3d *chase, const fxc_camera3d_config *config);

/* The goal for a subject that stays where it is and has no offset. */
fxc_vec3 fxc_chase3d_plain_goal(const fxc_chase3d *chase);

/* Puts the point at rest on a subject. */
void fxc_chase3d_land(fxc_chase3d *chase, const fxc_subject3d *subject);

/* The first half of a tick: takes note of the subject, and sets `goal`. `screen_width` is in
 * world units at the subject. */
void fxc_chase3d_find_goal(fxc_chase3d *chase, const fxc_subject3d *subject, fix16_t screen_width);

/* The second half: moves towards the goal. */
void fxc_chase3d_follow(fxc_chase3d *chase, const fxc_vec3 *force);

/* Keeps the subject's move from `last_subject` from leaving the point further from its goal than
 * `follow.max_lag`, which is a share of the camera's `distance`. With null, it takes back all
 * lag beyond that. */
void fxc_chase3d_cap_lag(fxc_chase3d *chase, fix16_t distance, const fxc_vec3 *last_subject);

/* Moves the point at once, and keeps its velocity. */
void fxc_chase3d_push(fxc_chase3d *chase, const fxc_vec3 *delta);

/* Moves the point and its goal alike. */
void fxc_chase3d_displace(fxc_chase3d *chase, const fxc_vec3 *delta);

void fxc_chase3d_shift(fxc_chase3d *chase, const fxc_vec3 *delta);

FXC_MERGED fxc_vec3 fxc_chase3d_position(const fxc_chase3d *chase) {
    return (fxc_vec3){chase->axes[0].state.position, chase->axes[1].state.position,
                      chase->axes[2].state.position};
}

/* Where the point would come to rest if it had no goal. A dead zone is measured from here, or a
 * spring and its goal would chase each other for ever. */
FXC_MERGED fxc_vec3 fxc_chase3d_heading(const fxc_chase3d *chase) {
    return (fxc_vec3){chase->axes[0].state.body.position, chase->axes[1].state.body.position,
                      chase->axes[2].state.body.position};
}

/* The height of the subject's eyes, before smoothing. */
FXC_MERGED fix16_t fxc_chase3d_eye_height(const fxc_chase3d *chase) {
    return chase->eye_height > 0 ? chase->eye_height : chase->usual_eye_height;
}

#endif
