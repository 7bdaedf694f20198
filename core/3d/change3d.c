/* Changes to a rig: new settings, first person and another subject. Each notes the shot that is
 * shown, makes its change at once, and starts a glide from that shot. */
#include "3d/change3d.h"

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

FXC_HOT void fxc_change3d_note(const fxc_rig3d *rig, fxc_shot3d *shot) {
    fxc_rig3d_pose(rig, shot);
    fxc_glide3d_apply(rig, shot);
}

void fxc_change3d_hide(fxc_rig3d *rig, fxc_shot3d *before, uint8_t motion) {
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
    if ((rig->arm[0].shortened || rig->arm[1].shortened) && rig->landing == FXC_LANDING3D_FOLLOWS) {
        rig->pivot_lag = fxc_add(rig->pivot_lag, fxc_sub(before->pivot.y, after.pivot.y));
    }
}

void fxc_change3d_choose_limits(fxc_rig3d *rig) {
    const bool holds = fxc_hold3d_applies(rig);
    rig->holds_subject = rig->holds_subject && holds;
    rig->has_limits = holds || fxc_framing3d_has_hard_limits(rig);
}

FXC_HOT void fxc_change3d_fit_arm(fxc_rig3d *rig) {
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
    fxc_change3d_fit_arm(rig);
}

/* Rigs that differ in this number move differently behind the same subject. */
static uint32_t kind_of_motion(const fxc_rig3d *rig) {
    return (uint32_t)rig->is_boom | (uint32_t)rig->tracker.fixed << 1 |
           (uint32_t)rig->vehicle.on << 2 | (uint32_t)rig->boom.settings.lock_yaw << 3;
}

bool fxc_change3d_tune(fxc_rig3d *rig, const fxc_camera3d_config *config) {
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
    fxc_change3d_choose_limits(rig);
    /* These two depend on the zoom. Left to the next step, they would be taken for speed. */
    fxc_chase3d_cap_lag(&rig->chase, fxc_rig3d_depth(rig), NULL);
    if (rig->tracker.fixed) {
        fxc_framing3d_aim_fixed(rig, 0);
    }
    return follows_anew || turns_anew || stops_zoom || kind_of_motion(rig) != motion;
}

/* A later stage that ends or changes hands what it did to the glide. */
FXC_APART void retune_with_glide(fxc_rig3d *rig, const fxc_camera3d_config *config) {
    const bool was_swept = rig->shot.swept && rig->collides;
    const bool was_soft = fxc_walls3d_is_soft(rig);
    fxc_shot3d before;
    fxc_change3d_note(rig, &before);
    if (fxc_framing3d_loses_bounds(rig, config)) {
        fxc_lock_on3d_hand_over(rig, &before);
        fxc_framing3d_obey_bounds(rig, &before);
        fxc_glide3d_take_over(&rig->glide, &before, NULL);
    }
    bool new_motion = fxc_change3d_tune(rig, config);
    if (was_swept && (!rig->collides || fxc_walls3d_is_soft(rig) != was_soft)) {
        fxc_lock_on3d_hand_over(rig, &before);
        new_motion = fxc_walls3d_hand_over(rig, &before, was_soft) || new_motion;
    }
    fxc_change3d_hide(rig, &before, new_motion ? FXC_GLIDE3D_CHANGES : FXC_GLIDE3D_SAME);
}

/* Moves the followed point and its goal, and hides that. */
FXC_APART void displace_with_glide(fxc_rig3d *rig, const fxc_vec3 *move) {
    fxc_shot3d before;
    fxc_change3d_note(rig, &before);
    fxc_framing3d_displace(rig, move);
    fxc_change3d_hide(rig, &before, FXC_GLIDE3D_SAME);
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
    if (fxc_framing3d_has_hard_limits(rig) && fxc_framing3d_find_limit_push(rig, &move)) {
        displace_with_glide(rig, &move);
    }
    return FXC_OK;
}

void fxc_change3d_person(fxc_rig3d *rig, bool first_person, fxc_shot3d *scratch) {
    if (rig->is_boom && first_person != rig->zoom.first_person) {
        if (rig->holds_subject) { /* a zoom comes before this tick's hold */
            (void)fxc_hold3d_pose(rig, scratch, true);
        }
        fxc_change3d_note(rig, scratch);
        rig->zoom.first_person = first_person;
        if (first_person && rig->zoom.face_on_entry && !rig->boom.settings.lock_yaw) {
            fxc_boom3d_face(&rig->boom, rig->chase.facing);
        }
        if (fxc_framing3d_has_hard_limits(rig)) {
            fxc_framing3d_obey_hard_limits(rig);
        }
        fxc_change3d_hide(rig, scratch, FXC_GLIDE3D_MAY_CHANGE);
    }
}

void fxc_rig3d_set_first_person(fxc_rig3d *rig, bool first_person) {
    fxc_shot3d scratch;
    fxc_change3d_person(rig, first_person, &scratch);
}
