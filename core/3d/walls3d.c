#include "3d/walls3d.h"

#include "3d/arm3d.h"
#include "3d/glide3d.h"
#include "3d/shot3d.h"
#include "3d/soft_arm3d.h"
#include "math/scalar.h"
#include "math/vec3.h"
#include "motion/damper.h"

#define WALLS3D_GAP_HASTE 3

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

FXC_HOT void fxc_walls3d_sweep(fxc_rig3d *rig, const fxc_collider3d *collider) {
    fxc_shot3d *shot = &rig->shot;
    if (shot->cut || rig->soft_arm.on) {
        rig->arm[0].shortened = rig->arm[1].shortened = false;
    }
    if (rig->pivot_lag != 0) {
        ease_pivot(rig, shot);
    }
    if (rig->anchored && !fxc_rig3d_is_first_person(rig)) {
        fxc_vec3_add(&shot->pivot, &rig->anchor);
        shot->shoulder = shot->pivot;
    }
    if (rig->soft_arm.on) {
        rig->soft_arm.stays_low = rig->chase.locked_on;
        fxc_soft_arm3d_step(&rig->soft_arm, collider, rig->near_radius, shot);
    } else {
        fxc_soft_arm3d_reset(&rig->soft_arm);
        if (rig->arm[1].shortened && !rig->arm[1].blocked && rig->glide.left != 0 &&
            shot->depth < rig->arm_depth) {
            give_way_to_boom(&rig->arm[1], shot, rig->arm_depth - shot->depth);
        }
        rig->arm_depth = shot->depth;
        fxc_arm3d_sweep(rig->arm, collider, fxc_add(shot->radius, FXC_ARM_RIG_SKIN), shot);
    }
}

void fxc_walls3d_let_go(fxc_rig3d *rig) {
    rig->arm[0].shortened = rig->arm[1].shortened = false;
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
