#include "3d/pose3d.h"

#include "3d/arm3d.h"
#include "3d/boom3d.h"
#include "3d/chase3d.h"
#include "3d/lens3d.h"
#include "3d/vehicle3d.h"
#include "3d/zoom3d.h"
#include "math/scalar.h"
#include "math/vec3.h"

/* Closer to the spot under a fixed camera than this, the way from it is mostly rounding. */
#define POSE3D_RIGHT_UNDER (FXC_ONE / 256)

FXC_HOT fix16_t fxc_rig3d_height(const fxc_rig3d *rig) {
    if (!rig->framing.at_eyes && !rig->zoom.first_person) {
        return rig->framing.height;
    }
    return fxc_add(fxc_chase3d_eye_height(&rig->chase), rig->chase.eye_lag);
}

FXC_HOT fxc_vec3 fxc_rig3d_target(const fxc_rig3d *rig) {
    const fxc_vec3 feet = fxc_chase3d_position(&rig->chase);
    fxc_vec3 target = {feet.x, fxc_add(feet.y, fxc_rig3d_height(rig)), feet.z};
    if (rig->vehicle.on) {
        fxc_vehicle3d_carry(&rig->vehicle, &target, &feet);
    }
    return target;
}

FXC_HOT fix16_t fxc_rig3d_depth(const fxc_rig3d *rig) {
    if (rig->tracker.fixed) {
        const fxc_vec3 target = fxc_rig3d_target(rig);
        return fxc_vec3_distance(&target, &rig->tracker.offset);
    }
    const fix16_t ratio = fxc_zoom3d_ratio(&rig->zoom);
    const fix16_t depth =
        rig->framing.span != 0 ? fxc_div(rig->framing.span, rig->lens.tan_y) : rig->zoom.distance;
    return ratio == FXC_ONE ? depth : fxc_mul(fxc_mul(depth, ratio), ratio);
}

/* Backs the eye, which comes on the target, away along forward, and frames the target. */
FXC_MERGED void pose_behind_target(const fxc_rig3d *rig, fxc_shot3d *shot, fxc_basis *basis) {
    const fxc_vec3 *view_offset = &rig->boom.settings.view_offset;
    const fix16_t depth = fxc_rig3d_depth(rig);
    const fxc_vec3 target = shot->eye;
    shot->depth = depth;
    fxc_basis_set(basis, &shot->angles);
    if (!rig->is_boom) {
        /* The offset itself is added, so that at the starting zoom the eye is on it exactly. */
        fxc_vec3_add(&shot->eye, &rig->tracker.offset);
    }
    fxc_vec3_advance(&shot->eye, &basis->forward, rig->tracker_length - depth);
    if (rig->boom.has_offsets && !fxc_vec3_is_zero(view_offset)) {
        fxc_basis_advance(&shot->eye, basis, view_offset);
        fxc_angles_aim(&shot->angles, &shot->eye, &target, 0);
        fxc_basis_set(basis, &shot->angles);
    }
    if (rig->framing.screen_x != FXC_ONE / 2 || rig->framing.screen_y != FXC_ONE / 2) {
        const fxc_vec2 screen_position = {rig->framing.screen_x, rig->framing.screen_y};
        fxc_lens3d_frame(&rig->lens, basis, &screen_position, depth, &shot->eye);
    }
}

/* What a boom does after it has aimed. */
FXC_MERGED void offset_boom(const fxc_boom3d *boom, fxc_shot3d *shot, const fxc_basis *basis) {
    if (!fxc_vec3_is_zero(&boom->settings.aim_offset)) {
        fxc_vec3 offset = {0, 0, 0};
        fxc_basis_advance(&offset, basis, &boom->settings.aim_offset);
        fxc_vec3_add(&shot->eye, &offset);
        fxc_vec3_add(&shot->shoulder, &offset);
    }
    if ((boom->settings.aim_lag | boom->settings.reverse_tilt) != 0) {
        const fix16_t orbit_pitch = fxc_boom3d_angle_now(&boom->pitch, FXC_BOOM_ORBIT);
        shot->angles.yaw +=
            fxc_coarse_angle(boom->yaw.lags[FXC_BOOM_AIM] - boom->yaw.lags[FXC_BOOM_ORBIT]);
        shot->angles.pitch += fxc_boom3d_angle_now(&boom->pitch, FXC_BOOM_AIM) - orbit_pitch -
                              fxc_mul(orbit_pitch, boom->settings.reverse_tilt);
    }
}

/* Up on the pad is away from the camera, even while its yaw trails near the pole. */
FXC_HOT static void pose_fixed_tracker(const fxc_rig3d *rig, fxc_shot3d *shot) {
    fxc_vec3 back;
    fxc_vec3_sub(&back, &rig->tracker.offset, &shot->eye);
    const bool right_under = (fxc_magnitude(back.x) | fxc_magnitude(back.z)) < POSE3D_RIGHT_UNDER;
    shot->pad_turn =
        fxc_angle_between(shot->angles.yaw, right_under ? 0 : fxc_atan2(back.x, back.z));
    shot->eye = rig->tracker.offset;
    shot->depth = fxc_vec3_length(&back);
}

/* The eye is on the subject itself, with no lag. */
FXC_HOT static void pose_first_person(const fxc_rig3d *rig, fxc_shot3d *shot, fix16_t height) {
    shot->eye = rig->chase.subject;
    shot->eye.y = fxc_add(shot->eye.y, height);
    shot->pivot = shot->shoulder = shot->eye;
}

/* The arm starts no higher than the eyes of a subject that gives them, since there may be a ceiling
 * just above, but high enough for its sphere to clear the floor. */
FXC_MERGED fix16_t highest_pivot(const fxc_rig3d *rig, fix16_t eye_height) {
    return fxc_max(eye_height, fxc_add(rig->clearance, 2 * FXC_ARM_RIG_SKIN));
}

FXC_MERGED fix16_t pivot_height(const fxc_rig3d *rig, fix16_t height) {
    const fxc_chase3d *chase = &rig->chase;
    const fix16_t usual = fxc_max(height, rig->arm_height);
    if (chase->eye_height <= 0) {
        return usual;
    }
    return fxc_min(usual, highest_pivot(rig, fxc_add(chase->eye_height, chase->eye_lag)));
}

FXC_HOT fix16_t fxc_rig3d_crouched_pivot(const fxc_rig3d *rig) {
    const fxc_chase3d *chase = &rig->chase;
    return chase->eye_height > 0 ? fxc_add(chase->subject.y, highest_pivot(rig, chase->eye_height))
                                 : INT32_MAX;
}

FXC_APART void tilt_points(const fxc_rig3d *rig, fxc_shot3d *shot) {
    const fxc_vec3 feet =
        rig->zoom.first_person ? rig->chase.subject : fxc_chase3d_position(&rig->chase);
    fxc_vehicle3d_carry(&rig->vehicle, &shot->eye, &feet);
    fxc_vehicle3d_carry(&rig->vehicle, &shot->shoulder, &feet);
    fxc_vehicle3d_carry(&rig->vehicle, &shot->pivot, &rig->chase.subject);
}

FXC_HOT void fxc_rig3d_pose_in(const fxc_rig3d *rig, fxc_shot3d *shot, fxc_basis *basis) {
    const fix16_t height = fxc_rig3d_height(rig);
    const fix16_t arm_height = pivot_height(rig, height);
    const fxc_vec3 feet = fxc_chase3d_position(&rig->chase);
    shot->eye = (fxc_vec3){feet.x, fxc_add(feet.y, height), feet.z};
    shot->shoulder = (fxc_vec3){feet.x, fxc_add(feet.y, fxc_max(height, arm_height)), feet.z};
    shot->pivot = rig->chase.subject;
    shot->pivot.y = fxc_add(shot->pivot.y, arm_height);
    shot->fov = rig->lens.fov;
    shot->radius = rig->clearance;
    shot->solidity = rig->collides ? FXC_ONE : 0;
    shot->pad_reach = rig->tracker.sideways_only ? 0 : FXC_ONE;
    shot->pad_turn = 0;
    shot->depth = 0;
    if (rig->is_boom) {
        shot->angles = (fxc_angles){fxc_boom3d_angle_now(&rig->boom.yaw, FXC_BOOM_ORBIT),
                                    fxc_boom3d_angle_now(&rig->boom.pitch, FXC_BOOM_ORBIT), 0, 0};
    } else {
        shot->angles = rig->tracker_angles;
    }
    if (rig->zoom.first_person) {
        pose_first_person(rig, shot, height);
    } else if (rig->tracker.fixed) {
        pose_fixed_tracker(rig, shot);
    } else {
        pose_behind_target(rig, shot, basis);
        if (rig->boom.has_offsets) {
            offset_boom(&rig->boom, shot, basis);
        }
    }
    shot->angles.yaw = fxc_wrap_angle(shot->angles.yaw);
    if (rig->vehicle.on) {
        tilt_points(rig, shot);
        fxc_vehicle3d_turn(&rig->vehicle, &shot->angles);
    }
}

void fxc_rig3d_pose(const fxc_rig3d *rig, fxc_shot3d *shot) {
    fxc_basis basis;
    fxc_rig3d_pose_in(rig, shot, &basis);
}
