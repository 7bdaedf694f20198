/* The 3D rig's set-up, its step and its commands. A step runs through these stages:
 *
 *     chase, framing -> boom, lock-on, vehicle -> zoom -> pose, hold -> glide ->
 *     lock-on, bounds -> walls
 */
#include "3d/rig3d.h"

#include "3d/arm3d.h"
#include "3d/boom3d.h"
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
#include "motion/damper.h"
#include "setup/setup.h"

/* How the next step meets its subject. */
enum { RIG3D_CUTS, RIG3D_GLIDES, RIG3D_FOLLOWS };

static const fxc_input3d rig3d_no_input = {0, 0, 0};

/* The shot that the rig shows as it stands, before any collision. */
FXC_HOT static void pose_with_glide(const fxc_rig3d *rig, fxc_shot3d *shot) {
    fxc_rig3d_pose(rig, shot);
    fxc_glide3d_apply(rig, shot);
}

FXC_HOT static void aim_fixed_tracker(fxc_rig3d *rig, fix16_t max_turn) {
    const fxc_vec3 target = fxc_rig3d_target(rig);
    fxc_angles_aim(&rig->tracker_angles, &rig->tracker.offset, &target, max_turn);
}

FXC_MERGED bool has_hard_limits(const fxc_rig3d *rig) {
    return (rig->hard_limits[0] | rig->hard_limits[1]) != 0;
}

FXC_HOT static void displace_point(fxc_rig3d *rig, const fxc_vec3 *move) {
    fxc_chase3d_displace(&rig->chase, move);
    if (rig->tracker.fixed) {
        aim_fixed_tracker(rig, 0);
    }
}

FXC_HOT static void obey_hard_limits(fxc_rig3d *rig) {
    fxc_vec3 push;
    if (fxc_framing3d_find_limit_push(rig, &push)) {
        displace_point(rig, &push);
    }
}

/* Starts a glide that hides a change to the rig, given what it showed before. */
FXC_APART void glide_over_change(fxc_rig3d *rig, fxc_shot3d *before, uint8_t motion) {
    fxc_shot3d after;
    if (!fxc_lock_on3d_can_move_eye(rig)) {
        fxc_lock_on3d_hand_over(rig, before);
    }
    if (fxc_hold3d_applies(rig)) {
        const bool was_shown = rig->holds_subject || fxc_glide3d_shows_subject(rig, before);
        rig->holds_subject = fxc_hold3d_pose(rig, &after, was_shown);
    } else {
        fxc_rig3d_pose(rig, &after);
    }
    if (fxc_walls3d_start_glide(rig, before, &after)) {
        motion = FXC_GLIDE3D_CHANGES;
    }
    fxc_glide3d_start(rig, before, &after, motion);
    /* A shortened arm shrinks towards its pivot, so a step in that would move the eye. */
    if ((rig->arm[0].shortened || rig->arm[1].shortened) && rig->landing == RIG3D_FOLLOWS) {
        rig->pivot_lag = fxc_add(rig->pivot_lag, fxc_sub(before->pivot.y, after.pivot.y));
    }
}

static void choose_limits(fxc_rig3d *rig) {
    const bool holds = fxc_hold3d_applies(rig);
    rig->holds_subject = rig->holds_subject && holds;
    rig->has_limits = holds || has_hard_limits(rig);
}

FXC_HOT static void fit_arm_to_lens(fxc_rig3d *rig) {
    rig->near_radius = fxc_lens3d_clearance(&rig->lens);
    rig->clearance = fxc_max(rig->arm_radius, rig->near_radius);
}

static void tune_tracker(fxc_rig3d *rig, const fxc_camera3d_config *config) {
    fxc_tracker3d_config *tracker = &rig->tracker;
    *tracker = config->tracker;
    tracker->fixed = fxc_camera3d_is_fixed(config);
    tracker->sideways_only = !rig->is_boom && tracker->sideways_only;
    rig->tracker_turn = fxc_aim_turn_per_tick((int32_t)config->tick_rate);
    rig->tracker_length = 0;
    if (!tracker->fixed && !rig->is_boom) {
        fxc_vec3 *offset = &tracker->offset;
        offset->y -= rig->framing.at_eyes ? rig->framing.eye_height : rig->framing.height;
        rig->tracker_length = fxc_vec3_length(offset);
        const fxc_vec3 target = {0, 0, 0};
        rig->tracker_angles.yaw = rig->tracker_angles.pitch = rig->tracker_angles.pan = 0;
        fxc_angles_aim(&rig->tracker_angles, offset, &target, FXC_HALF_TURN);
    }
}

static void tune_arm3d(fxc_rig3d *rig, const fxc_camera3d_config *config) {
    const fxc_spring_arm3d_config *arm = &config->spring_arm;
    rig->collides = arm->enabled;
    rig->arm_radius = arm->radius;
    rig->arm_height = arm->height;
    fxc_damper_tune(&rig->arm[0].damper, arm->half_life, config->tick_rate);
    rig->arm[1].damper = rig->arm[0].damper;
    fxc_soft_arm3d_tune(&rig->soft_arm, config);
    fit_arm_to_lens(rig);
}

/* Rigs that differ in this number move differently behind the same subject. */
static uint32_t kind_of_motion(const fxc_rig3d *rig) {
    return (uint32_t)rig->is_boom | (uint32_t)rig->tracker.fixed << 1 |
           (uint32_t)rig->vehicle.on << 2 | (uint32_t)rig->boom.settings.lock_yaw << 3;
}

/* Returns whether the rig will now move at another speed. */
static bool tune_rig3d(fxc_rig3d *rig, const fxc_camera3d_config *config) {
    const uint32_t motion = kind_of_motion(rig);
    const fxc_follow3d_config *follow = &config->follow;
    rig->is_boom = config->mechanism == FXC_MECHANISM_BOOM;
    rig->orthographic = config->view.orthographic;
    rig->framing = config->framing;
    rig->bounds = config->bounds;
    rig->hard_limits[0] = (int16_t)follow->hard_limit_width;
    rig->hard_limits[1] = (int16_t)follow->hard_limit_height;
    fxc_glide3d_tune(&rig->glide, config);
    const bool follows_anew = fxc_chase3d_tune(&rig->chase, config);
    const bool turns_anew = fxc_boom3d_tune(&rig->boom, config, rig->chase.facing) &&
                            (rig->glide.speed.yaw | rig->glide.speed.pitch) != 0;
    rig->strays = rig->chase.leads || config->ground_lock.enabled ||
                  (follow->dead_zone_width | follow->dead_zone_height |
                   config->framing.dead_zone_width | config->framing.dead_zone_height) != 0;
    fxc_vehicle3d_tune(&rig->vehicle, config, rig->chase.facing);
    fxc_lock_on3d_tune(&rig->lock_on, config);
    fxc_lens3d_tune(&rig->lens, &config->view);
    tune_arm3d(rig, config);
    tune_tracker(rig, config);
    const bool stops_zoom =
        fxc_zoom3d_tune(&rig->zoom, config,
                        rig->framing.distance != 0 ? rig->framing.distance : rig->tracker_length);
    choose_limits(rig);
    /* These two depend on the zoom. Left to the next step, they would be taken for speed. */
    fxc_chase3d_cap_lag(&rig->chase, fxc_rig3d_depth(rig), NULL);
    if (rig->tracker.fixed) {
        aim_fixed_tracker(rig, 0);
    }
    return follows_anew || turns_anew || stops_zoom || kind_of_motion(rig) != motion;
}

fxc_status fxc_rig3d_init(fxc_rig3d *rig, const fxc_camera3d_config *config) {
    const fxc_status status = rig == NULL ? FXC_ERROR_NULL : fxc_camera3d_config_check(config);
    if (status == FXC_OK) {
        fxc_clear(rig, sizeof *rig);
        (void)tune_rig3d(rig, config);
        if (rig->is_boom) {
            fxc_boom3d_step(&rig->boom, &rig3d_no_input, &rig->chase);
        }
        fxc_rig3d_advance(rig, NULL, NULL, NULL);
    }
    return status;
}

/* A later stage that ends or changes hands what it did to the glide. */
FXC_APART void retune_with_glide(fxc_rig3d *rig, const fxc_camera3d_config *config) {
    const bool was_swept = rig->shot.swept && rig->collides;
    const bool was_soft = fxc_walls3d_is_soft(rig);
    fxc_shot3d before;
    pose_with_glide(rig, &before);
    if (fxc_framing3d_loses_bounds(rig, config)) {
        fxc_lock_on3d_hand_over(rig, &before);
        fxc_framing3d_obey_bounds(rig, &before);
        fxc_glide3d_take_over(&rig->glide, &before, NULL);
    }
    bool new_motion = tune_rig3d(rig, config);
    if (was_swept && (!rig->collides || fxc_walls3d_is_soft(rig) != was_soft)) {
        fxc_lock_on3d_hand_over(rig, &before);
        new_motion = fxc_walls3d_hand_over(rig, &before, was_soft) || new_motion;
    }
    glide_over_change(rig, &before, new_motion ? FXC_GLIDE3D_CHANGES : FXC_GLIDE3D_SAME);
}

/* Moves the followed point and its goal, and hides that. */
FXC_APART void displace_with_glide(fxc_rig3d *rig, const fxc_vec3 *move) {
    fxc_shot3d before;
    pose_with_glide(rig, &before);
    displace_point(rig, move);
    glide_over_change(rig, &before, FXC_GLIDE3D_SAME);
}

/* New framing would move the camera in the next step, all at once. It is moved now instead, so that
 * the glide hides that too. */
fxc_status fxc_rig3d_configure(fxc_rig3d *rig, const fxc_camera3d_config *config) {
    const fxc_status status = rig == NULL ? FXC_ERROR_NULL : fxc_camera3d_config_check(config);
    if (status != FXC_OK) {
        return status;
    }
    fxc_vec3 move = {0, 0, 0};
    fxc_framing3d_measure_goal(rig, &move);
    retune_with_glide(rig, config);
    fxc_framing3d_measure_goal(rig, &move);
    if (!fxc_vec3_is_zero(&move)) {
        displace_with_glide(rig, &move);
    }
    if (has_hard_limits(rig) && fxc_framing3d_find_limit_push(rig, &move)) {
        displace_with_glide(rig, &move);
    }
    return FXC_OK;
}

FXC_APART void change_person(fxc_rig3d *rig, bool first_person, fxc_shot3d *scratch) {
    if (rig->is_boom && first_person != rig->zoom.first_person) {
        if (rig->holds_subject) { /* a zoom comes before this tick's hold */
            (void)fxc_hold3d_pose(rig, scratch, true);
        }
        pose_with_glide(rig, scratch);
        rig->zoom.first_person = first_person;
        if (first_person && rig->zoom.face_on_entry && !rig->boom.settings.lock_yaw) {
            fxc_boom3d_face(&rig->boom, rig->chase.facing);
        }
        if (has_hard_limits(rig)) {
            obey_hard_limits(rig);
        }
        glide_over_change(rig, scratch, FXC_GLIDE3D_MAY_CHANGE);
    }
}

void fxc_rig3d_set_first_person(fxc_rig3d *rig, bool first_person) {
    fxc_shot3d scratch;
    change_person(rig, first_person, &scratch);
}

bool fxc_rig3d_is_first_person(const fxc_rig3d *rig) {
    return rig->is_boom && (rig->zoom.first_person || fxc_rig3d_depth(rig) == 0);
}

/* Changes the goal for what is on screen. Returns whether a fixed camera may hold its aim. */
FXC_APART bool frame_goal(fxc_rig3d *rig, const fxc_subject3d *subject) {
    fxc_chase3d *chase = &rig->chase;
    const bool in_dead_zone = fxc_framing3d_move_goal(rig, &chase->goal);
    const bool strays = chase->leads || (chase->dead_zone[0] | chase->dead_zone[1]) != 0;
    /* Under locked follow this would be a jump, and a subject that is held needs none. */
    const bool is_held = rig->holds_subject && chase->half_lives[0] == 0;
    if (fxc_framing3d_turns_aside(rig) || (strays && chase->rests && !is_held)) {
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
        aim_fixed_tracker(rig, rig->tracker_turn);
    }
    if (rig->vehicle.on) {
        fxc_vehicle3d_step(&rig->vehicle, &rig->boom.settings, subject, false);
    }
}

static void land_on_subject3d(fxc_rig3d *rig, const fxc_subject3d *subject) {
    fxc_chase3d_land(&rig->chase, subject);
    if (rig->tracker.fixed) {
        aim_fixed_tracker(rig, FXC_HALF_TURN);
    }
    if (rig->vehicle.on) {
        fxc_vehicle3d_step(&rig->vehicle, &rig->boom.settings, subject, true);
    }
}

FXC_APART void glide_to_subject3d(fxc_rig3d *rig, const fxc_subject3d *subject) {
    pose_with_glide(rig, &rig->shot);
    land_on_subject3d(rig, subject);
    glide_over_change(rig, &rig->shot, FXC_GLIDE3D_CHANGES);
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
        fit_arm_to_lens(rig);
    }
}

FXC_HOT static void take_subject(fxc_rig3d *rig, const fxc_subject3d *subject,
                                 const fxc_input3d *input) {
    const bool cut = rig->landing == RIG3D_CUTS;
    if (subject->locked_on) {
        rig->lock_on.point = subject->lock_point;
    }
    if (rig->landing == RIG3D_FOLLOWS) {
        follow_subject3d(rig, subject);
    } else if (cut) {
        land_on_subject3d(rig, subject);
        fxc_boom3d_land(&rig->boom, &rig->chase);
    } else {
        glide_to_subject3d(rig, subject);
    }
    rig->landing = RIG3D_FOLLOWS;
    rig->started = true;
    rig->anchored = rig->anchor_is_new;
    if (rig->is_boom) {
        turn_boom3d(rig, input, cut);
    }
    if (input->zoom != 0) {
        const bool first_person = fxc_zoom3d_take_steps(&rig->zoom, input->zoom);
        choose_limits(rig);
        change_person(rig, first_person, &rig->shot);
    }
}

FXC_APART void pose_within_limits(fxc_rig3d *rig, fxc_basis *scratch) {
    if (has_hard_limits(rig)) {
        obey_hard_limits(rig);
        fxc_rig3d_pose_in(rig, &rig->shot, scratch);
    } else {
        rig->holds_subject = fxc_hold3d_pose(rig, &rig->shot, rig->holds_subject);
    }
}

FXC_HOT void fxc_rig3d_advance(fxc_rig3d *rig, const fxc_subject3d *subject,
                               const fxc_input3d *input, const fxc_collider3d *collider) {
    fxc_shot3d *shot = &rig->shot;
    const bool cut = rig->landing == RIG3D_CUTS && (subject != NULL || !rig->started);
    const bool was_swept = shot->swept;
    if (was_swept) {
        fxc_motion3d_note(&rig->earlier, shot);
    }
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
    if (rig->landing == RIG3D_CUTS) {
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
    rig->landing = RIG3D_CUTS;
}

FXC_HOT bool fxc_rig3d_will_cut(const fxc_rig3d *rig) {
    return rig->landing == RIG3D_CUTS;
}

void fxc_rig3d_glide(fxc_rig3d *rig) {
    if (rig->landing == RIG3D_FOLLOWS) {
        rig->landing = RIG3D_GLIDES;
    }
}

void fxc_rig3d_wake(fxc_rig3d *rig, const fxc_shot3d *shown) {
    rig->landing = RIG3D_CUTS;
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
