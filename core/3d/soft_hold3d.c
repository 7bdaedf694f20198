/* The soft arm's aim is smoothed, so a glide or a fast look can turn the view off a subject while a
 * wall holds the eye. This last stage turns it back by the least that keeps some of the subject in
 * the picture, and the aim goes on from there. */
#include "3d/soft_arm3d.h"

#include "3d/body3d.h"
#include "3d/lens3d.h"
#include "3d/soft_tick3d.h"
#include "math/rotation.h"
#include "math/scalar.h"
#include "math/vec3.h"

/* In heights of the subject: how near an eye is that looks out of it, and the further distance over
 * which the hold comes in. */
#define SOFT_HOLD_INSIDE FXC_HUNDREDTHS(25)
#define SOFT_HOLD_FADE FXC_HUNDREDTHS(25)
#define SOFT_HOLD_FOLLOW_THROUGH 3
/* In turns a second. */
#define SOFT_HOLD_FASTEST 2

/* Finds in view space the point of the subject that is nearest to the picture. Returns whether it
 * is in the picture. */
static bool find_subject(fxc_vec3 *point, const fxc_soft_subject3d *subject, const fxc_vec3 *eye,
                         const fxc_angles *angles) {
    fxc_body3d body;
    fxc_basis basis;
    body.lens = subject->lens;
    body.edge = FXC_LENS3D_EDGE;
    body.nearest = body.narrowest = 0;
    fxc_basis_set(&basis, angles);
    fxc_basis_resolve(&body.pivot, &basis, &subject->head, eye);
    if (fxc_body3d_is_well_in_view(&body)) {
        return true;
    }
    body.knees = (fxc_vec3){subject->head.x, subject->knees, subject->head.z};
    fxc_basis_resolve(&body.knees, &basis, &body.knees, eye);
    const fix16_t share = fxc_body3d_least_move(point, &body);
    const bool shows = fxc_vec3_is_zero(point);
    *point = body.pivot;
    fxc_vec3_lerp(point, &body.knees, share);
    return shows;
}

/* Replaces a point by the turn, right and up, that brings it to the edge of the picture. */
static void turn_to_edge(fxc_vec3 *point, const fxc_lens3d *lens, fix16_t most) {
    const fix16_t off_axis = fxc_atan2(fxc_length2(point->x, point->y), point->z);
    point->z = 0;
    (void)fxc_vec3_normalize(point);
    const fix16_t edge = fxc_min(fxc_div(lens->tan_x, fxc_max(point->x, -point->x) + 1),
                                 fxc_div(lens->tan_y, fxc_max(point->y, -point->y) + 1));
    const fix16_t turn = off_axis - fxc_atan2(fxc_scale(edge, FXC_LENS3D_EDGE), FXC_ONE);
    fxc_vec3_scale(point, fxc_clamp(turn, 0, most));
}

/* The earlier stages are moved further, so that the turn dies away and is no twitch. */
static void add_turn(fxc_arm3d_turn *turn, fix16_t *angle, fix16_t step, fix16_t most) {
    for (size_t i = 0; i < FXC_SOFT_ARM3D_STAGES_; i++) {
        const fix16_t move =
            i + 1 < FXC_SOFT_ARM3D_STAGES_ ? SOFT_HOLD_FOLLOW_THROUGH * step : step;
        turn->stages[i] = (int16_t)fxc_wrap_angle(fxc_clamp(turn->stages[i] + move, -most, most));
    }
    *angle = fxc_add(*angle, step);
}

/* Yaw turns a level view to the side, and pan a steep one. */
static void turn_view(fxc_soft_arm3d *arm, fxc_shot3d *shot, const fxc_vec3 *turn) {
    fxc_angles *angles = &shot->angles;
    const fix16_t level = fxc_cos(angles->pitch);
    const fix16_t yaw = -fxc_mul(turn->x, level);
    add_turn(&arm->yaw, &angles->yaw, yaw, INT32_MAX);
    add_turn(&arm->pan, &angles->pan, -turn->x - fxc_mul(yaw, level), FXC_SOFT_AIM_MOST_TILT);
    const fix16_t lowest = fxc_max(
        fxc_sub(FXC_SOFT_AIM_LEAST_PITCH, angles->pitch),
        -FXC_SOFT_AIM_MOST_TILT - fxc_min(arm->pitch.stages[0], fxc_soft_arm3d_shown(&arm->pitch)));
    const fix16_t highest = fxc_sub(FXC_QUARTER_TURN, angles->pitch);
    add_turn(&arm->pitch, &angles->pitch,
             fxc_clamp(turn->y, fxc_min(lowest, 0), fxc_max(highest, 0)), FXC_SOFT_AIM_MOST_TILT);
    angles->yaw = fxc_wrap_angle(angles->yaw);
    shot->pad_turn = fxc_angle_between(yaw, shot->pad_turn);
}

/* 0 for an eye that looks out of the subject, rising to 1 as it leaves. */
static fix16_t share_outside(const fxc_soft_subject3d *subject, const fxc_vec3 *eye) {
    fxc_vec3 nearest = subject->head;
    nearest.y = fxc_clamp_between(eye->y, subject->knees, nearest.y);
    const fix16_t heights = fxc_div(fxc_vec3_distance(eye, &nearest), fxc_max(subject->height, 1));
    return fxc_clamp(fxc_div(heights - SOFT_HOLD_INSIDE, SOFT_HOLD_FADE), 0, FXC_ONE);
}

void fxc_soft_arm3d_hold(fxc_soft_arm3d *arm, const fxc_soft_subject3d *subject,
                         const fxc_angles *boom, fxc_shot3d *shot) {
    fxc_vec3 point;
    fxc_vec3 from_boom;
    if (find_subject(&point, subject, &shot->eye, &shot->angles)) {
        return;
    }
    /* A boom that looks away from its subject, as for a peek, is left to. */
    const fix16_t outside = share_outside(subject, &shot->eye);
    if (outside > 0 && (share_outside(subject, &arm->wanted) < FXC_ONE ||
                        find_subject(&from_boom, subject, &arm->wanted, boom))) {
        turn_to_edge(&point, subject->lens, fxc_scale(SOFT_HOLD_FASTEST * arm->tick_time, outside));
        turn_view(arm, shot, &point);
    }
}
