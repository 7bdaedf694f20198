/* Aims an eye that the soft arm has taken off its boom. Near the subject a small move is a large
 * angle, so each angle is smoothed three times, which leaves no corner in its speed. The pad keeps
 * the boom's yaw, so the aim never steers the subject. */
#include "3d/soft_arm3d.h"
#include "3d/soft_tick3d.h"

#include "math/rotation.h"
#include "math/scalar.h"
#include "math/vec3.h"

/* In radii of the shot. The view looks at a point that is at least so far in front of the eye's
 * place on the boom, and so the subject's head can pass through the eye without turning it. */
#define SOFT_AIM_NEAREST_RADII FXC_INT(2)
/* An eye that is on its way, or at the head, lets the subject be so far to one side. */
#define SOFT_AIM_SLACK_RADII FXC_HUNDREDTHS(125)
/* Up and down, it may be off by that over this. */
#define SOFT_AIM_LEVEL_RATIO 8U
/* A subject that passes under the eye is followed down its body by so much, not by spinning. */
#define SOFT_AIM_BODY_RADII FXC_HUNDREDTHS(750)
/* That starts at the turn which has this cosine. */
#define SOFT_AIM_AHEAD FXC_HUNDREDTHS(90)
/* Beyond this, pan would soon bring the view to where pitch only spins it. */
#define SOFT_AIM_MOST_PAN FXC_DEGREES(40)

/* The way from the eye to the point that the boom's view had in its middle, drawn in towards the
 * pivot with the arm. Returns false if the boom's own facing will do, or is upside down in a loop.
 */
FXC_APART bool find_focus(fxc_vec3 *way, const fxc_soft_arm3d *arm, const fxc_shot3d *shot,
                          fix16_t distance, fix16_t share) {
    fxc_vec3 boom;
    fxc_vec3_sub(&boom, &arm->wanted, &arm->pivot);
    fxc_vec3_scale(&boom, share);
    fxc_vec3_sub(way, &arm->pivot, &arm->eye);
    fxc_vec3_add(way, &boom);
    const fix16_t slack = fxc_mul(shot->radius, SOFT_AIM_SLACK_RADII);
    if (fxc_magnitude(way->y) <= (uint32_t)slack / SOFT_AIM_LEVEL_RATIO &&
        !fxc_vec3_is_longer(way, slack)) {
        return false;
    }
    fxc_basis basis;
    fxc_basis_set(&basis, &shot->angles);
    const fix16_t nearest = fxc_mul(shot->radius, SOFT_AIM_NEAREST_RADII);
    const fix16_t at_head = fxc_min(fxc_sub(fxc_add(nearest, nearest), distance), slack);
    const fix16_t most = fxc_max(fxc_scale(slack, arm->unsettled), at_head);
    fxc_vec3_advance(way, &basis.right, -fxc_clamp(fxc_vec3_dot(&basis.right, way), -most, most));
    const fix16_t depth = fxc_sub(0, fxc_vec3_dot(&basis.forward, &boom));
    const fix16_t beyond = fxc_max(fxc_sub(nearest, fxc_min(distance, depth)), 0);
    fxc_vec3_advance(way, &basis.forward, fxc_add(depth, beyond));
    return basis.up.y >= 0;
}

/* Lowers a focus that is not straight ahead, and returns the yaw that the view would like, from the
 * boom's. Looking steeply up or down, where a heading swings wildly, that goes back to the boom's:
 * from 34 degrees, and all the way by 63. */
FXC_HOT static fix16_t share_out_turn(fxc_vec3 *way, const fxc_shot3d *shot) {
    const fix16_t level = fxc_length2(way->x, way->z);
    const fix16_t yaw =
        fxc_angle_between(shot->angles.yaw, fxc_atan2(way->x, way->z) + FXC_HALF_TURN);
    way->y = fxc_sub(way->y, fxc_min(fxc_mul(level, fxc_max(SOFT_AIM_AHEAD - fxc_cos(yaw), 0)),
                                     fxc_mul(shot->radius, SOFT_AIM_BODY_RADII)));
    const fix16_t half_height = (fix16_t)(fxc_magnitude(way->y) / 2);
    if (level <= half_height) {
        return 0;
    }
    return fxc_scale(yaw, fxc_min(3 * fxc_div(level - half_height, level) / 2, FXC_ONE));
}

/* One tick towards a goal, at one turn a second at most. It always moves by an LSB, so that it
 * arrives. */
FXC_HOT static fix16_t ease_angle(const fxc_soft_arm3d *arm, fix16_t angle, fix16_t goal) {
    const fix16_t gap = fxc_angle_between(angle, goal);
    const fix16_t size = fxc_scale((fix16_t)fxc_magnitude(gap), arm->aiming);
    const fix16_t step = fxc_clamp(size, gap != 0, arm->tick_time);
    return fxc_wrap_angle(angle + fxc_with_sign((uint32_t)step, gap));
}

FXC_HOT static fix16_t ease_aim(const fxc_soft_arm3d *arm, fxc_arm3d_turn *turn, fix16_t goal,
                                bool at_once) {
    for (size_t i = 0; i < FXC_SOFT_ARM3D_STAGES_; i++) {
        goal = at_once ? goal : ease_angle(arm, turn->stages[i], goal);
        turn->stages[i] = (int16_t)goal;
    }
    return goal;
}

FXC_HOT bool fxc_soft_arm3d_is_turned(const fxc_soft_arm3d *arm) {
    int32_t turns = 0;
    for (size_t i = 0; i < FXC_SOFT_ARM3D_STAGES_; i++) {
        turns |= arm->yaw.stages[i] | arm->pitch.stages[i] | arm->pan.stages[i];
    }
    return turns != 0;
}

FXC_HOT void fxc_soft_aim3d_turn(fxc_soft_arm3d *arm, fxc_shot3d *shot, fix16_t length,
                                 bool at_once) {
    fxc_angles *angles = &shot->angles;
    const fix16_t distance = fxc_vec3_distance(&arm->eye, &arm->pivot);
    const fix16_t share = distance < length ? fxc_div(distance, length) : FXC_ONE;
    fxc_vec3_lerp(&shot->shoulder, &arm->pivot, FXC_ONE - share);
    fxc_vec3 way;
    const bool focuses = find_focus(&way, arm, shot, distance, share);
    if (!focuses && !fxc_soft_arm3d_is_turned(arm)) {
        return;
    }
    /* The way to a focus that is all but at the eye swings wildly, so it counts for less. */
    const fix16_t nearest = fxc_mul(shot->radius, SOFT_AIM_NEAREST_RADII);
    const fix16_t trust = focuses ? fxc_min(fxc_div(fxc_vec3_length(&way), nearest), FXC_ONE) : 0;
    const fix16_t yaw = ease_aim(
        arm, &arm->yaw, focuses ? fxc_scale(share_out_turn(&way, shot), trust) : 0, at_once);
    angles->yaw = fxc_wrap_angle(angles->yaw + yaw);
    shot->pad_turn = fxc_angle_between(yaw, shot->pad_turn);
    fix16_t pitch = 0;
    fix16_t pan = 0;
    if (focuses) {
        /* Pitch and pan hold the subject while the yaw catches up. */
        fxc_angles wanted = {angles->yaw, 0, 0, 0};
        fxc_angles_point(&wanted, &way);
        pitch = fxc_sub(fxc_clamp(wanted.pitch, FXC_SOFT_AIM_LEAST_PITCH, FXC_QUARTER_TURN),
                        angles->pitch);
        const fix16_t last = arm->pitch.stages[0];
        pitch = fxc_clamp(pitch, fxc_max(last, 0) - FXC_SOFT_AIM_MOST_TILT,
                          fxc_min(last, 0) + FXC_SOFT_AIM_MOST_TILT);
        pan = fxc_angle_between(angles->pan,
                                fxc_clamp(wanted.pan, -SOFT_AIM_MOST_PAN, SOFT_AIM_MOST_PAN));
    }
    angles->pitch =
        fxc_add(angles->pitch, ease_aim(arm, &arm->pitch, fxc_scale(pitch, trust), at_once));
    angles->pan = fxc_add(angles->pan, ease_aim(arm, &arm->pan, fxc_scale(pan, trust), at_once));
}
