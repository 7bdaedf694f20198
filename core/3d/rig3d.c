/* The 3D rig's start, its step and its commands. A step runs through these stages:
 *
 *     chase, framing -> boom, lock-on, vehicle -> zoom -> pose, hold -> glide ->
 *     lock-on, bounds -> walls
 */
#include "3d/rig3d.h"

#include "3d/arm3d.h"
#include "3d/boom3d.h"
#include "3d/change3d.h"
#include "3d/chase3d.h"
#include "3d/framing3d.h"
#include "3d/glide3d.h"
#include "3d/hold3d.h"
#include "3d/lens3d.h"
#include "3d/lock_on3d.h"
#include "3d/pose3d.h"
#include "3d/soft_arm3d.h"
#include "3d/vehicle3d.h"
#include "3d/walls3d.h"
#include "3d/zoom3d.h"
#include "math/vec3.h"
#include "setup/setup.h"

static const fxc_input3d rig3d_no_input = {0, 0, 0};

fxc_status fxc_rig3d_init(fxc_rig3d *rig, const fxc_camera3d_config *config) {
    const fxc_status status = rig == NULL ? FXC_ERROR_NULL : fxc_camera3d_config_check(config);
    if (status == FXC_OK) {
        fxc_clear(rig, sizeof *rig);
        (void)fxc_change3d_tune(rig, config);
        if (rig->is_boom) {
            fxc_boom3d_step(&rig->boom, &rig3d_no_input, &rig->chase);
        }
        fxc_rig3d_advance(rig, NULL, NULL, NULL);
    }
    return status;
}

bool fxc_rig3d_is_first_person(const fxc_rig3d *rig) {
    return rig->is_boom && (rig->zoom.first_person || fxc_rig3d_depth(rig) == 0);
}

/* Changes the goal for what is on screen. Returns whether a fixed camera may hold its aim. */
FXC_APART bool frame_goal(fxc_rig3d *rig, const fxc_subject3d *subject) {
    fxc_chase3d *chase = &rig->chase;
    const bool turns_aside = fxc_framing3d_turns_aside(rig);
    const bool in_dead_zone = (turns_aside || fxc_framing3d_has_dead_zone(rig)) &&
                              fxc_framing3d_move_goal(rig, &chase->goal);
    const bool strays = chase->leads || (chase->dead_zone[0] | chase->dead_zone[1]) != 0;
    /* Under locked follow this would be a jump, and a subject that is held needs none. */
    const bool is_held = rig->holds_subject && chase->half_lives[0] == 0;
    if (turns_aside || (strays && chase->rests && !is_held)) {
        fxc_framing3d_keep_in_view(rig, &subject->offset, &chase->goal);
        return false;
    }
    return in_dead_zone;
}

FXC_APART void follow_subject3d(fxc_rig3d *rig, const fxc_subject3d *subject) {
    fxc_chase3d *chase = &rig->chase;
    const fix16_t screen_width =
        chase->look_ahead.plan.in_screens ? fxc_mul(fxc_rig3d_depth(rig), 2 * rig->lens.tan_x) : 0;
    const fxc_vec3 last_subject = chase->subject;
    if (rig->holds_subject) {
        rig->holds_subject = fxc_hold3d_can_follow(chase, subject);
    }
    fxc_chase3d_find_goal(chase, subject, screen_width);
    const bool holds_aim = (rig->strays || rig->tracker.fixed) && frame_goal(rig, subject);
    fxc_chase3d_follow(chase, &subject->force);
    if (chase->max_lag != 0) {
        fxc_chase3d_cap_lag(chase, fxc_rig3d_depth(rig), &last_subject);
    }
    if (rig->tracker.fixed && !holds_aim) {
        fxc_framing3d_aim_fixed(rig, rig->tracker_turn);
    }
    if (rig->vehicle.on) {
        fxc_vehicle3d_step(&rig->vehicle, &rig->boom.settings, subject, false);
    }
}

static void land_on_subject3d(fxc_rig3d *rig, const fxc_subject3d *subject) {
    fxc_chase3d_land(&rig->chase, subject);
    if (rig->tracker.fixed) {
        fxc_framing3d_aim_fixed(rig, FXC_HALF_TURN);
    }
    if (rig->vehicle.on) {
        fxc_vehicle3d_step(&rig->vehicle, &rig->boom.settings, subject, true);
    }
}

FXC_APART void glide_to_subject3d(fxc_rig3d *rig, const fxc_subject3d *subject) {
    fxc_change3d_note(rig, &rig->shot);
    land_on_subject3d(rig, subject);
    fxc_change3d_hide(rig, &rig->shot, FXC_GLIDE3D_CHANGES);
}

/* The lock gives way to the player's own look. */
FXC_MERGED void turn_boom3d(fxc_rig3d *rig, const fxc_input3d *input, bool cut) {
    fxc_lock_on3d *lock = &rig->lock_on;
    fxc_boom3d_step(&rig->boom, input, &rig->chase);
    if ((input->yaw | input->pitch) != 0) {
        lock->yaw_turn = lock->pitch_turn = lock->side = 0;
    } else if (rig->chase.locked_on || (lock->side | lock->yaw_turn | lock->pitch_turn) != 0) {
        fxc_lock_on3d_turn(rig, cut);
    }
}

FXC_MERGED void update_lens3d(fxc_rig3d *rig, bool land) {
    const fix16_t range = rig->zoom.fit_height != 0 ? fxc_rig3d_depth(rig) : 0;
    const fix16_t fov = fxc_zoom3d_step_fov(&rig->zoom, range, land);
    if (fov != rig->lens.fov) {
        fxc_lens3d_set_fov(&rig->lens, fov);
        fxc_change3d_fit_arm(rig);
    }
}

FXC_HOT static void take_subject(fxc_rig3d *rig, const fxc_subject3d *subject,
                                 const fxc_input3d *input) {
    const bool cut = rig->landing == FXC_LANDING3D_CUTS;
    if (subject->locked_on) {
        rig->lock_on.point = subject->lock_point;
    }
    if (rig->landing == FXC_LANDING3D_FOLLOWS) {
        follow_subject3d(rig, subject);
    } else if (cut) {
        land_on_subject3d(rig, subject);
        fxc_boom3d_land(&rig->boom, &rig->chase);
    } else {
        glide_to_subject3d(rig, subject);
    }
    rig->landing = FXC_LANDING3D_FOLLOWS;
    rig->started = true;
    rig->anchored = rig->anchor_is_new;
    if (rig->is_boom) {
        turn_boom3d(rig, input, cut);
    }
    if (input->zoom != 0) {
        const bool first_person = fxc_zoom3d_take_steps(&rig->zoom, input->zoom);
        fxc_change3d_choose_limits(rig);
        fxc_change3d_person(rig, first_person, &rig->shot);
    }
}

FXC_APART void pose_within_limits(fxc_rig3d *rig, fxc_basis *scratch) {
    if (fxc_framing3d_has_hard_limits(rig)) {
        fxc_framing3d_obey_hard_limits(rig);
        fxc_rig3d_pose_in(rig, &rig->shot, scratch);
    } else {
        rig->holds_subject = fxc_hold3d_pose(rig, &rig->shot, rig->holds_subject);
    }
}

/* An eye that was passing through walls has no way back round them, and a soft arm never snaps. */
FXC_APART void cut_if_behind_walls(fxc_rig3d *rig, const fxc_collider3d *collider) {
    if (rig->landing != FXC_LANDING3D_CUTS && fxc_walls3d_are_in_the_way(rig, collider)) {
        rig->landing = FXC_LANDING3D_CUTS;
    }
}

FXC_HOT void fxc_rig3d_advance(fxc_rig3d *rig, const fxc_subject3d *subject,
                               const fxc_input3d *input, const fxc_collider3d *collider) {
    fxc_shot3d *shot = &rig->shot;
    const bool was_swept = shot->swept;
    if (was_swept) {
        fxc_motion3d_note(&rig->earlier, shot);
    } else if (rig->soft_arm.max_speed != 0) {
        cut_if_behind_walls(rig, collider);
    }
    const bool cut = rig->landing == FXC_LANDING3D_CUTS && (subject != NULL || !rig->started);
    if (subject != NULL) {
        take_subject(rig, subject, input != NULL ? input : &rig3d_no_input);
    }
    rig->anchor_is_new = false;
    fxc_zoom3d_step_distance(&rig->zoom, cut);
    update_lens3d(rig, cut);
    fxc_basis scratch;
    if (rig->has_limits) {
        pose_within_limits(rig, &scratch);
    } else {
        fxc_rig3d_pose_in(rig, shot, &scratch);
    }
    fxc_glide3d_step(rig, shot, cut);
    if (rig->chase.locked_on || !fxc_vec3_is_zero(&rig->lock_on.move)) {
        fxc_lock_on3d_frame(rig, shot, cut);
    }
    if (rig->bounds.enabled) {
        fxc_framing3d_obey_bounds(rig, shot);
    }
    shot->cut = cut;
    shot->follows = true;
    shot->out_of_sight = false;
    shot->steered = rig->is_boom && !rig->boom.settings.lock_yaw;
    shot->swept = fxc_collider3d_is_set(collider) && rig->collides;
    if (rig->chase.eye_lag > 0) {
        fxc_walls3d_duck(rig, collider);
    }
    if (shot->swept) {
        fxc_walls3d_sweep(rig, collider, was_swept);
    } else if (was_swept) {
        fxc_walls3d_let_go(rig);
    }
}

void fxc_rig3d_foresee_cut(fxc_rig3d *rig, const fxc_subject3d *subject) {
    if (rig->landing == FXC_LANDING3D_CUTS) {
        const bool aimed = rig->boom.aimed;
        land_on_subject3d(rig, subject);
        fxc_boom3d_land(&rig->boom, &rig->chase);
        rig->boom.aimed = aimed;
        fxc_zoom3d_step_distance(&rig->zoom, true);
        fxc_rig3d_pose(rig, &rig->shot);
    }
}

fxc_status fxc_rig3d_set_distance(fxc_rig3d *rig, fix16_t distance) {
    if (!fxc_in_range(distance, 0, FXC_MAX_DISTANCE)) {
        return FXC_ERROR_DISTANCE;
    }
    if (rig->framing.span != 0) {
        rig->zoom.distance = fxc_div(rig->framing.span, rig->lens.tan_y);
        rig->framing.span = 0;
    }
    rig->zoom.distance_goal = distance;
    return FXC_OK;
}

FXC_HOT fxc_shot3d fxc_rig3d_step(fxc_rig3d *rig, const fxc_subject3d *subject,
                                  const fxc_input3d *input, const fxc_collider3d *collider) {
    fxc_rig3d_advance(rig, subject, input, collider);
    return rig->shot;
}

const fxc_shot3d *fxc_rig3d_shot(const fxc_rig3d *rig) {
    return &rig->shot;
}

void fxc_rig3d_cut(fxc_rig3d *rig) {
    rig->landing = FXC_LANDING3D_CUTS;
}

FXC_HOT bool fxc_rig3d_will_cut(const fxc_rig3d *rig) {
    return rig->landing == FXC_LANDING3D_CUTS;
}

void fxc_rig3d_glide(fxc_rig3d *rig) {
    if (rig->landing == FXC_LANDING3D_FOLLOWS) {
        rig->landing = FXC_LANDING3D_GLIDES;
    }
}

void fxc_rig3d_wake(fxc_rig3d *rig, const fxc_shot3d *shown) {
    rig->landing = FXC_LANDING3D_CUTS;
    fxc_boom3d_forget(&rig->boom);
    if (shown != NULL && shown->steered) {
        fxc_rig3d_set_look(rig, shown->angles.yaw, shown->angles.pitch);
    }
}

void fxc_rig3d_shift(fxc_rig3d *rig, fxc_vec3 delta) {
    fxc_chase3d_shift(&rig->chase, &delta);
    fxc_glide3d_shift(&rig->glide, &delta);
    fxc_soft_arm3d_shift(&rig->soft_arm, &delta);
    fxc_shot3d_shift(&rig->shot, delta);
    fxc_vec3_add(&rig->earlier.eye, &delta);
    fxc_vec3_add(&rig->lock_on.point, &delta);
    fxc_bounds3d_shift(&rig->bounds, &delta);
    if (rig->tracker.fixed) {
        fxc_vec3_add(&rig->tracker.offset, &delta);
    }
}
