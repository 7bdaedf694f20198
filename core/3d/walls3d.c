#include "3d/walls3d.h"

#include "3d/arm3d.h"
#include "3d/chase3d.h"
#include "3d/glide3d.h"
#include "3d/shot3d.h"
#include "3d/soft_arm3d.h"
#include "math/scalar.h"
#include "math/vec3.h"
#include "motion/damper.h"

#define WALLS3D_GAP_HASTE 3
/* The height of the eyes over these is from the feet to the knees, and from the eyes to the crown.
 */
#define WALLS3D_KNEES_RATIO 7
#define WALLS3D_CROWN_RATIO 18
#define WALLS3D_TURN_RADIANS FXC_HUNDREDTHS(628)
/* A soft arm takes the eye back once no more than this is left of the glide that outran it. */
#define WALLS3D_GLIDE_OVER (FXC_ONE / 16)

/* The pivot never trails above the eyes of a subject that gives them, where a ceiling may be. */
FXC_APART void ease_pivot(fxc_rig3d *rig, fxc_shot3d *shot) {
    const fxc_chase3d *chase = &rig->chase;
    const fix16_t headroom = fxc_sub(fxc_add(chase->subject.y, chase->eye_height), shot->pivot.y);
    const fix16_t most = chase->eye_height > 0 ? fxc_max(headroom, 0) : INT32_MAX;
    rig->pivot_lag =
        shot->cut ? 0 : fxc_min(fxc_damp(&rig->arm[1].damper, rig->pivot_lag, 0), most);
    shot->pivot.y = fxc_add(shot->pivot.y, rig->pivot_lag);
}

/* A boom that glides in would meet an arm that is growing back at speed. So the gap between them
 * closes no more than a few times as fast as the arm itself would close it. */
static void give_way_to_boom(fxc_arm3d_part *part, const fxc_shot3d *shot, fix16_t shrink) {
    const fix16_t boom = fxc_vec3_distance(&shot->eye, &shot->pivot);
    fxc_damper damper = part->damper;
    fix16_t gap = fxc_sub(fxc_add(boom, shrink), part->length);
    for (uint32_t i = 0; i < WALLS3D_GAP_HASTE; i++) {
        gap = fxc_damp(&damper, gap, 0);
    }
    part->length = fxc_clamp(fxc_sub(boom, gap), 0, part->length);
}

FXC_APART void hold_rig_subject(fxc_rig3d *rig, const fxc_angles *boom) {
    const fix16_t height = fxc_chase3d_eye_height(&rig->chase);
    const fix16_t feet = fxc_add(rig->chase.subject.y, rig->anchored ? rig->anchor.y : 0);
    fxc_soft_subject3d subject = {&rig->lens, rig->shot.pivot,
                                  fxc_add(feet, height / WALLS3D_KNEES_RATIO), height};
    subject.head.y = fxc_add(feet, fxc_add(height, height / WALLS3D_CROWN_RATIO));
    fxc_soft_arm3d_hold(&rig->soft_arm, &subject, boom, &rig->shot);
}

/* Tells the soft arm where the spring arm has put the eye, and gives it back when the glide is all
 * but over, at the length that it has then. */
static void stand_in_for_soft_arm(fxc_rig3d *rig) {
    fxc_soft_arm3d *arm = &rig->soft_arm;
    const fxc_shot3d *shot = &rig->shot;
    fxc_soft_arm3d_watch(arm, shot, rig->arm[1].blocked || rig->glide.left == 0);
    if (rig->zoom.first_person || rig->glide.left > WALLS3D_GLIDE_OVER) {
        return;
    }
    rig->outruns_arm = false;
    fxc_soft_arm3d_take_over(arm);
    fxc_vec3 cut_off;
    fxc_vec3_sub(&cut_off, &rig->glide.last.eye, &shot->eye);
    fxc_vec3_add(&arm->wanted, &cut_off);
    fxc_vec3_add(&arm->ahead, &cut_off);
    arm->hold_left = 0;
    arm->reach.shortened = rig->arm[1].shortened;
    arm->reach.length = rig->arm[1].length;
}

FXC_HOT void fxc_walls3d_sweep(fxc_rig3d *rig, const fxc_collider3d *collider) {
    fxc_shot3d *shot = &rig->shot;
    const bool is_soft = fxc_walls3d_is_soft(rig);
    if (shot->cut || is_soft) {
        rig->arm[0].shortened = rig->arm[1].shortened = false;
    }
    if (rig->pivot_lag != 0) {
        ease_pivot(rig, shot);
    }
    if (rig->anchored && !fxc_rig3d_is_first_person(rig)) {
        fxc_vec3_add(&shot->pivot, &rig->anchor);
        shot->shoulder = shot->pivot;
    }
    if (is_soft) {
        rig->soft_arm.stays_low = rig->chase.locked_on;
        const fxc_angles boom = shot->angles;
        fxc_soft_arm3d_step(&rig->soft_arm, collider, rig->near_radius, shot);
        if (fxc_soft_arm3d_is_off_boom(&rig->soft_arm)) {
            hold_rig_subject(rig, &boom);
        }
    } else {
        fxc_soft_arm3d_reset(&rig->soft_arm);
        if (rig->arm[1].shortened && !rig->arm[1].blocked && rig->glide.left != 0 &&
            shot->depth < rig->arm_depth) {
            give_way_to_boom(&rig->arm[1], shot, rig->arm_depth - shot->depth);
        }
        rig->arm_depth = shot->depth;
        fxc_arm3d_sweep(rig->arm, collider, fxc_add(shot->radius, FXC_ARM_RIG_SKIN), shot);
        if (rig->outruns_arm) {
            stand_in_for_soft_arm(rig);
        }
    }
}

void fxc_walls3d_let_go(fxc_rig3d *rig) {
    rig->arm[0].shortened = rig->arm[1].shortened = false;
    rig->outruns_arm = false;
    rig->pivot_lag = 0;
    fxc_soft_arm3d_reset(&rig->soft_arm);
}

bool fxc_walls3d_hand_over(fxc_rig3d *rig, fxc_shot3d *before, bool was_soft) {
    const fxc_shot3d *shown = &rig->shot;
    const bool held = !fxc_vec3_equals(&before->eye, &shown->eye) ||
                      (was_soft && !fxc_angles_equal(&before->angles, &shown->angles));
    before->angles = was_soft ? shown->angles : before->angles;
    before->pad_turn = was_soft ? shown->pad_turn : before->pad_turn;
    before->eye = shown->eye;
    before->shoulder = shown->shoulder;
    if (held) { /* a snap against a wall is no speed to keep */
        const bool snapped = shown->cut || rig->arm[0].blocked || rig->arm[1].blocked;
        fxc_glide3d_take_over(&rig->glide, before, snapped ? NULL : &rig->earlier);
    }
    return held;
}

/* The way that a glide takes the eye: in or out, and round the subject. */
static fix16_t way_of_glide(const fxc_shot3d *before, const fxc_shot3d *after) {
    const uint32_t turn = fxc_magnitude(fxc_angle_between(before->angles.yaw, after->angles.yaw));
    const fix16_t arc = fxc_mul(fxc_mul((fix16_t)turn, WALLS3D_TURN_RADIANS), after->depth);
    return fxc_max(fxc_vec3_distance(&before->eye, &after->eye), arc);
}

void fxc_walls3d_start_glide(fxc_rig3d *rig, fxc_shot3d *before, const fxc_shot3d *after) {
    fxc_soft_arm3d *arm = &rig->soft_arm;
    if (!fxc_walls3d_is_soft(rig) || !rig->collides) {
        return;
    }
    fxc_damper damper = rig->glide.damper;
    const fix16_t pace = fxc_damp(&damper, 0, way_of_glide(before, after));
    rig->outruns_arm = rig->zoom.first_person || (arm->max_speed != 0 && pace > arm->max_speed);
    if (rig->outruns_arm && arm->started) {
        fxc_motion3d held = {
            {0, 0, 0}, fxc_soft_arm3d_shown(&arm->yaw), fxc_soft_arm3d_shown(&arm->pitch)};
        fxc_vec3_sub(&held.eye, &arm->eye, &arm->wanted);
        fxc_glide3d_displace(&rig->glide, before, &held);
        before->angles.pan = fxc_add(before->angles.pan, fxc_soft_arm3d_shown(&arm->pan));
        before->shoulder = fxc_vec3_is_zero(&held.eye) ? before->shoulder : before->pivot;
    }
}
