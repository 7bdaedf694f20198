#include "3d/walls3d.h"

#include "3d/arm3d.h"
#include "3d/body3d.h"
#include "3d/chase3d.h"
#include "3d/glide3d.h"
#include "3d/pose3d.h"
#include "3d/shot3d.h"
#include "3d/soft_arm3d.h"
#include "math/scalar.h"
#include "math/vec3.h"
#include "motion/damper.h"

/* See `give_way_to_boom`. */
#define WALLS3D_GAP_HASTE 3
/* A scout keeps its speed while its goal is about so many times as far ahead as the eye is behind.
 */
#define WALLS3D_GOAL_TRAILS 3
/* Of a soft arm's five sweeps, the spring arm that stands in needs only two. */
#define WALLS3D_SPARE_SWEEPS 3
/* An arm that loses less than its length divided by this in a tick is as good as steady. */
#define WALLS3D_STEADY_RATIO 128
/* From the eyes to the crown is the height of the eyes divided by this. */
#define WALLS3D_CROWN_RATIO 18
/* Radians in a turn. */
#define WALLS3D_TURN_RADIANS FXC_HUNDREDTHS(628)
/* A soft arm takes the eye back once no more than this is left of the glide that outran it. */
#define WALLS3D_GLIDE_OVER (FXC_ONE / 16)

/* Lets the pivot catch up with a height that a change has given it. It never trails above the eyes
 * of a subject that gives them, where a ceiling may be. */
FXC_APART void ease_pivot(fxc_rig3d *rig, fxc_shot3d *shot) {
    const fxc_chase3d *chase = &rig->chase;
    const fix16_t headroom = fxc_sub(fxc_add(chase->subject.y, chase->eye_height), shot->pivot.y);
    const fix16_t most = chase->eye_height > 0 ? fxc_max(headroom, 0) : INT32_MAX;
    rig->pivot_lag =
        shot->cut ? 0 : fxc_min(fxc_damp(&rig->arm[1].damper, rig->pivot_lag, 0), most);
    shot->pivot.y = fxc_add(shot->pivot.y, rig->pivot_lag);
}

FXC_HOT void fxc_walls3d_duck(fxc_rig3d *rig, const fxc_collider3d *collider) {
    fxc_shot3d *shot = &rig->shot;
    fxc_vec3 sinking = shot->pivot;
    shot->pivot.y = fxc_min(sinking.y, fxc_rig3d_crouched_pivot(rig));
    if (shot->swept && !rig->soft_arm.on) {
        const fix16_t radius = fxc_add(shot->radius, FXC_ARM_RIG_SKIN + FXC_ARM_SKIN);
        (void)fxc_arm3d_sweep_part(NULL, collider, radius, &shot->pivot, &sinking);
        shot->pivot = sinking;
    }
}

/* A boom that glides in would meet an arm that is growing back at speed. So the gap between them
 * closes no more than a few times as fast as the arm itself would close it. But the arm shrinks by
 * no larger a share than the boom does, or it would reach the subject first. */
static void give_way_to_boom(fxc_arm3d_part *part, const fxc_shot3d *shot, fix16_t shrink) {
    const fix16_t boom = fxc_vec3_distance(&shot->eye, &shot->pivot);
    const fix16_t last_boom = fxc_add(boom, shrink);
    fxc_damper damper = part->damper;
    fix16_t gap = fxc_sub(last_boom, part->length);
    for (uint32_t i = 0; i < WALLS3D_GAP_HASTE; i++) {
        gap = fxc_damp(&damper, gap, 0);
    }
    const fix16_t least = fxc_scale(part->length, fxc_div(boom, last_boom));
    part->length = fxc_clamp(fxc_sub(boom, gap), least, part->length);
}

FXC_APART void hold_rig_subject(fxc_rig3d *rig, const fxc_angles *boom) {
    const fix16_t height = fxc_chase3d_eye_height(&rig->chase);
    const fix16_t feet = fxc_add(rig->chase.subject.y, rig->anchored ? rig->anchor.y : 0);
    fxc_soft_subject3d subject = {&rig->lens, rig->shot.pivot, fxc_body3d_knees(feet, height),
                                  height};
    subject.head.y = fxc_add(feet, fxc_add(height, height / WALLS3D_CROWN_RATIO));
    if (rig->chase.locked_on) {
        fxc_soft_arm3d_hold_both(&rig->soft_arm, &subject, &rig->lock_on.point, boom, &rig->shot);
    } else {
        fxc_soft_arm3d_hold(&rig->soft_arm, &subject, boom, &rig->shot);
    }
}

FXC_MERGED void sweep_spring_arm(fxc_rig3d *rig, const fxc_collider3d *collider) {
    fxc_shot3d *shot = &rig->shot;
    if (rig->arm[1].shortened && !rig->arm[1].blocked && rig->glide.left != 0 &&
        shot->depth < rig->arm_depth) {
        give_way_to_boom(&rig->arm[1], shot, rig->arm_depth - shot->depth);
    }
    rig->arm_depth = shot->depth;
    fxc_arm3d_sweep(rig->arm, collider, fxc_add(shot->radius, FXC_ARM_RIG_SKIN), shot);
}

/* Sweeps where the boom will be in each of the next `ticks`. The arm then comes in evenly over the
 * ticks before a wall, and does not snap. Returns whether it is doing so. */
FXC_APART bool foresee_walls(fxc_rig3d *rig, const fxc_collider3d *collider, int32_t ticks) {
    const fxc_shot3d *shot = &rig->shot;
    fxc_arm3d_part *part = &rig->arm[1];
    const fix16_t boom = fxc_vec3_distance(&shot->eye, &shot->pivot);
    const fix16_t length = part->shortened ? fxc_min(part->length, boom) : boom;
    const fix16_t radius = fxc_add(shot->radius, FXC_ARM_RIG_SKIN - FXC_ARM_SKIN);
    fix16_t shrink = 0;
    for (int32_t tick = 1; tick <= ticks; tick++) {
        fxc_vec3 end;
        fxc_glide3d_foresee(&end, rig, tick);
        fxc_vec3_add(&end, &shot->eye);
        if (fxc_arm3d_sweep_part(NULL, collider, radius, &shot->pivot, &end) != FXC_ONE) {
            const fix16_t clear = fxc_vec3_distance(&end, &shot->pivot);
            shrink = fxc_max(shrink, fxc_floor_div(length - clear, tick + 1));
        }
    }
    if (shrink > 0) {
        part->length = length - shrink;
        part->shortened = true;
    }
    return shrink > length / WALLS3D_STEADY_RATIO;
}

/* Gives the eye back to the soft arm, unless a wall is where that would put its scout. The arm
 * keeps its length, and the speed at which it `grew`. The boom keeps its `move`. */
FXC_APART void return_to_soft_arm(fxc_rig3d *rig, const fxc_collider3d *collider,
                                  const fxc_vec3 *move, fix16_t grew) {
    fxc_soft_arm3d *arm = &rig->soft_arm;
    const fxc_shot3d *shot = &rig->shot;
    const fxc_vec3 wanted = arm->wanted;
    fxc_sweep3d sweep;
    if (!fxc_sweep3d_cast(&sweep, collider, shot->radius, &shot->pivot, &arm->scout)) {
        return;
    }
    rig->outruns_arm = false;
    fxc_soft_arm3d_take_over(arm);
    arm->wanted = arm->ahead = wanted;
    fxc_vec3_advance(&arm->ahead, move, arm->trail_ticks);
    arm->length = fxc_vec3_distance(&arm->ahead, &arm->pivot);
    arm->hold_left = 0;
    arm->reach.shortened = rig->arm[1].shortened;
    arm->reach.length = sweep.length;
    if (arm->reach.shortened && grew > 0) {
        fxc_vec3_advance(&arm->drift, &sweep.ray.direction, grew);
        arm->reach.length =
            fxc_add(sweep.length, fxc_mul(grew, WALLS3D_GOAL_TRAILS * arm->trail_ticks));
    }
}

/* The spare sweeps are spent already in a rig's first swept step. Once the glide is all but over,
 * one of them is for the return. */
FXC_APART void stand_in_for_soft_arm(fxc_rig3d *rig, const fxc_collider3d *collider,
                                     bool was_swept) {
    fxc_soft_arm3d *arm = &rig->soft_arm;
    const fxc_shot3d *shot = &rig->shot;
    const fxc_arm3d_part *part = &rig->arm[1];
    const bool is_over =
        was_swept && !rig->zoom.first_person && rig->glide.left <= WALLS3D_GLIDE_OVER;
    const fix16_t last_length = part->length;
    fxc_vec3 move;
    fxc_vec3_sub(&move, &shot->eye, shot->cut ? &shot->eye : &arm->wanted);
    arm->wanted = shot->eye;
    const bool is_inside = rig->zoom.first_person && rig->glide.left == 0;
    const bool draws_in = was_swept && !is_inside && !shot->cut &&
                          foresee_walls(rig, collider, WALLS3D_SPARE_SWEEPS - is_over);
    sweep_spring_arm(rig, collider);
    const bool from_rest = part->blocked || shot->cut;
    fxc_soft_arm3d_watch(arm, shot, from_rest);
    if (is_over && !draws_in) {
        return_to_soft_arm(rig, collider, &move, from_rest ? 0 : part->length - last_length);
    }
}

FXC_HOT void fxc_walls3d_sweep(fxc_rig3d *rig, const fxc_collider3d *collider, bool was_swept) {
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
        rig->soft_arm.locked_on = rig->chase.locked_on;
        const fxc_angles boom = shot->angles;
        fxc_soft_arm3d_step(&rig->soft_arm, collider, rig->near_radius, shot);
        if (rig->soft_arm.strays) {
            hold_rig_subject(rig, &boom);
        }
    } else if (rig->outruns_arm) {
        stand_in_for_soft_arm(rig, collider, was_swept);
    } else {
        fxc_soft_arm3d_reset(&rig->soft_arm);
        sweep_spring_arm(rig, collider);
    }
}

bool fxc_walls3d_are_in_the_way(const fxc_rig3d *rig, const fxc_collider3d *collider) {
    const fxc_shot3d *shot = &rig->shot;
    if (!rig->collides || !fxc_collider3d_is_set(collider)) {
        return false;
    }
    for (int32_t tick = 1; tick <= WALLS3D_SPARE_SWEEPS; tick++) {
        fxc_vec3 end;
        fxc_glide3d_foresee(&end, rig, tick);
        fxc_vec3_add(&end, &shot->eye);
        if (fxc_arm3d_sweep_part(NULL, collider, rig->clearance, &shot->pivot, &end) != FXC_ONE) {
            return true;
        }
    }
    return false;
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
        const bool blocked = rig->arm[0].blocked || rig->arm[1].blocked;
        const bool snapped =
            shown->cut ||
            (blocked && fxc_vec3_distance(&shown->eye, &rig->earlier.eye) >
                            fxc_add(fxc_vec3_length(&rig->glide.speed.eye), shown->radius));
        fxc_glide3d_take_over(&rig->glide, before, snapped ? NULL : &rig->earlier);
    }
    return held;
}

/* About how far a glide takes the eye: straight, or round the subject. */
static fix16_t way_of_glide(const fxc_shot3d *before, const fxc_shot3d *after) {
    const uint32_t turn = fxc_magnitude(fxc_angle_between(before->angles.yaw, after->angles.yaw));
    const fix16_t arc = fxc_mul(fxc_mul((fix16_t)turn, WALLS3D_TURN_RADIANS), after->depth);
    return fxc_max(fxc_vec3_distance(&before->eye, &after->eye), arc);
}

/* Adds to `before`, and to the glide's speed, what the soft arm has added to the boom's. A change
 * may come in the middle of a step, so the last shot that was shown will not do. */
static void take_from_soft_arm(fxc_rig3d *rig, fxc_shot3d *before) {
    const fxc_soft_arm3d *arm = &rig->soft_arm;
    fxc_motion3d held = {{0, 0, 0}, arm->yaw.angle, arm->pitch.angle};
    fxc_vec3_sub(&held.eye, &arm->eye, &arm->wanted);
    fxc_glide3d_displace(&rig->glide, before, &held);
    before->angles.pan = fxc_add(before->angles.pan, arm->pan.angle);
    before->shoulder = fxc_vec3_is_zero(&held.eye) ? before->shoulder : before->pivot;

    fxc_motion3d *speed = &rig->glide.speed;
    fxc_vec3 to_come;
    fxc_vec3_sub(&to_come, &arm->scout, &arm->ahead);
    fxc_vec3_sub(&to_come, &to_come, &held.eye);
    fxc_vec3_advance(&speed->eye, &to_come, arm->trailing);
    speed->yaw += arm->yaw.speed;
    speed->pitch += arm->pitch.speed;
}

bool fxc_walls3d_start_glide(fxc_rig3d *rig, fxc_shot3d *before, const fxc_shot3d *after) {
    fxc_soft_arm3d *arm = &rig->soft_arm;
    if (!fxc_walls3d_is_soft(rig) || !rig->collides) {
        return false;
    }
    fxc_damper damper = rig->glide.damper;
    const fix16_t pace = fxc_damp(&damper, 0, way_of_glide(before, after));
    rig->outruns_arm = rig->zoom.first_person || (arm->max_speed != 0 && pace > arm->max_speed);
    if (!rig->outruns_arm) {
        return false;
    }
    const bool had_hold = arm->started && fxc_soft_arm3d_is_off_boom(arm);
    if (had_hold) {
        take_from_soft_arm(rig, before);
    }
    arm->eye = arm->wanted = before->eye;
    return had_hold;
}
