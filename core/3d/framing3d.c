#include "3d/framing3d.h"

#include "3d/chase3d.h"
#include "3d/lens3d.h"
#include "3d/pose3d.h"
#include "math/axis.h"
#include "math/rotation.h"
#include "math/scalar.h"
#include "math/vec3.h"

/* A subject counts as in view no nearer than its usual depth divided by this. */
#define FRAMING3D_NEAREST 4
/* The size of a zone that is as large as the screen. */
#define FRAMING3D_WHOLE_SCREEN (2 * FXC_MAX_VIEW_SIZE)

/* The rig's view as it stands. */
typedef struct framing3d_view {
    const fxc_lens3d *lens;
    bool orthographic;
    fxc_basis basis;
    fxc_vec3 eye, pivot, target;
    fxc_vec3 home; /* the target in view space, which is where a resting subject is */
} framing3d_view;

/* Returns false in first person, where there is nothing to frame. */
FXC_APART bool survey_view(framing3d_view *view, const fxc_rig3d *rig) {
    fxc_shot3d pose;
    fxc_rig3d_pose_in(rig, &pose, &view->basis);
    view->lens = &rig->lens;
    view->orthographic = rig->orthographic;
    view->eye = pose.eye;
    view->pivot = pose.pivot;
    view->target = fxc_rig3d_target(rig);
    fxc_basis_set(&view->basis, &pose.angles);
    fxc_basis_resolve(&view->home, &view->basis, &view->target, &view->eye);
    return pose.depth > 0 && view->home.z > rig->lens.near_plane;
}

/* Finds in view space where a point of the world would be, if the rig followed `center`. */
FXC_HOT static void look_from(fxc_vec3 *point, const framing3d_view *view, const fxc_rig3d *rig,
                              const fxc_vec3 *center) {
    fxc_vec3 eye = fxc_chase3d_position(&rig->chase);
    fxc_vec3_sub(&eye, center, &eye);
    fxc_vec3_add(&eye, &view->eye);
    fxc_basis_resolve(point, &view->basis, point, &eye);
}

/* The same for the point that the rig would follow above these feet. */
FXC_HOT static void look_at_feet(fxc_vec3 *point, const framing3d_view *view, const fxc_rig3d *rig,
                                 const fxc_vec3 *center) {
    const fxc_vec3 followed = fxc_chase3d_position(&rig->chase);
    fxc_vec3_sub(point, point, &followed);
    fxc_vec3_add(point, &view->target);
    look_from(point, view, rig, center);
}

/* Rounding alone must not keep a camera moving. */
static inline fix16_t unless_noise(fix16_t excess, fix16_t depth) {
    return fxc_magnitude(excess) <= 8U + ((uint32_t)depth >> 15) ? 0 : excess;
}

/* How far a point lies outside a zone of `pixels` about the subject's home, along one axis of the
 * view and at a depth. */
FXC_HOT static fix16_t excess_on_axis(const framing3d_view *view, size_t axis, fix16_t value,
                                      fix16_t depth, int32_t pixels) {
    const fxc_lens3d *lens = view->lens;
    const fix16_t edge = fxc_scale(axis == 0 ? lens->tan_x : lens->tan_y, FXC_LENS3D_EDGE);
    const fix16_t home = fxc_div(fxc_on_axis(&view->home, axis), view->home.z);
    const fix16_t half = fxc_div(pixels * (FXC_ONE / 2), lens->focal_length);
    const fix16_t low = fxc_max(fxc_sub(home, half), fxc_min(-edge, home));
    const fix16_t high = fxc_min(fxc_add(home, half), fxc_max(edge, home));
    return unless_noise(fxc_sub(value, fxc_clamp(value, fxc_mul(low, depth), fxc_mul(high, depth))),
                        depth);
}

/* The least move of the camera, in view space, that brings a point into a zone. */
FXC_HOT static fxc_vec3 move_into_zone(const framing3d_view *view, const fxc_vec3 *point,
                                       fix16_t depth, int32_t width, int32_t height) {
    const fix16_t scale_depth = view->orthographic ? view->home.z : depth;
    return (fxc_vec3){excess_on_axis(view, 0, point->x, scale_depth, width),
                      excess_on_axis(view, 1, point->y, scale_depth, height),
                      unless_noise(fxc_sub(point->z, depth), depth)};
}

static inline fix16_t depth_in_view(const framing3d_view *view, const fxc_vec3 *point) {
    return fxc_max(point->z, view->home.z / FRAMING3D_NEAREST);
}

/* Returns whether the subject is within the dead zone. */
FXC_HOT static bool obey_screen_dead_zone(const fxc_rig3d *rig, fxc_vec3 *goal) {
    framing3d_view view;
    if (!survey_view(&view, rig)) {
        return false;
    }
    const fxc_vec3 heading = fxc_chase3d_heading(&rig->chase);
    fxc_vec3 point = *goal;
    look_at_feet(&point, &view, rig, &heading);
    /* A rig that moves keeps its distance. A fixed one takes the subject at whatever depth. */
    const fix16_t depth = rig->tracker.fixed ? fxc_max(point.z, 0) : view.home.z;
    fxc_vec3 move = move_into_zone(&view, &point, depth, rig->framing.dead_zone_width,
                                   rig->framing.dead_zone_height);
    move.z = unless_noise(fxc_sub(point.z, view.home.z), depth);
    *goal = heading;
    fxc_basis_advance(goal, &view.basis, &move);
    return (move.x | move.y) == 0 && point.z > 0;
}

/* A fixed camera cannot move to frame a locked point, so it turns half way to it. */
FXC_APART void look_between(const fxc_rig3d *rig, fxc_vec3 *goal) {
    fxc_vec3 feet = rig->lock_on.point;
    feet.y = fxc_sub(feet.y, fxc_rig3d_height(rig));
    const fix16_t near = fxc_vec3_distance(goal, &rig->tracker.offset);
    const fix16_t far = fxc_vec3_distance(&feet, &rig->tracker.offset);
    fxc_vec3_lerp(goal, &feet, fxc_div(near, fxc_add(near, far)));
}

FXC_HOT bool fxc_framing3d_move_goal(const fxc_rig3d *rig, fxc_vec3 *goal) {
    if (fxc_framing3d_turns_aside(rig)) {
        look_between(rig, goal);
    }
    return fxc_framing3d_has_dead_zone(rig) && obey_screen_dead_zone(rig, goal);
}

void fxc_framing3d_measure_goal(const fxc_rig3d *rig, fxc_vec3 *move) {
    static const fxc_vec3 no_peek = {0, 0, 0};
    fxc_vec3 goal = fxc_chase3d_plain_goal(&rig->chase);
    fxc_vec3_add(move, &goal);
    (void)fxc_framing3d_move_goal(rig, &goal);
    if (fxc_framing3d_turns_aside(rig)) {
        fxc_framing3d_keep_in_view(rig, &no_peek, &goal);
    }
    fxc_vec3_sub(move, &goal, move);
}

/* Finds a point in the view of an eye that looks at `target`. */
FXC_HOT static void look_towards(fxc_vec3 *seen, fxc_basis *basis, const fxc_rig3d *rig,
                                 const fxc_vec3 *target, const fxc_vec3 *point) {
    fxc_angles angles = rig->tracker_angles;
    fxc_angles_aim(&angles, &rig->tracker.offset, target, FXC_HALF_TURN);
    fxc_basis_set(basis, &angles);
    fxc_basis_resolve(seen, basis, point, &rig->tracker.offset);
}

/* A fixed camera can only turn. If its goal would lose the subject, it turns from the subject
 * towards the goal as far as the narrower side of its view allows. */
FXC_APART void keep_in_fixed_view(const fxc_rig3d *rig, const fxc_vec3 *peek, fxc_vec3 *goal) {
    const fxc_vec3 height = {0, fxc_rig3d_height(rig), 0};
    const fix16_t edge_x = fxc_scale(rig->lens.tan_x, FXC_LENS3D_EDGE);
    const fix16_t edge_y = fxc_scale(rig->lens.tan_y, FXC_LENS3D_EDGE);
    fxc_vec3 target = *goal;
    fxc_vec3 subject = rig->chase.subject;
    fxc_vec3_add(&target, &height);
    fxc_vec3_add(&subject, &height);
    fxc_vec3_add(&subject, peek);
    fxc_basis basis;
    fxc_vec3 seen;
    look_towards(&seen, &basis, rig, &target, &subject);
    if (seen.z >= 0 && fxc_magnitude(seen.x) <= (uint32_t)fxc_mul(edge_x, seen.z) &&
        fxc_magnitude(seen.y) <= (uint32_t)fxc_mul(edge_y, seen.z)) {
        return;
    }
    look_towards(&seen, &basis, rig, &subject, &target);
    const fix16_t depth = fxc_vec3_distance(&subject, &rig->tracker.offset);
    seen.z = 0;
    (void)fxc_vec3_normalize(&seen);
    fxc_vec3 aside = {0, 0, 0};
    fxc_vec3_advance(&aside, &seen, fxc_mul(fxc_min(edge_x, edge_y), depth));
    fxc_basis_advance(&subject, &basis, &aside);
    fxc_vec3_sub(goal, &subject, &height);
}

FXC_APART void keep_in_moving_view(const fxc_rig3d *rig, const fxc_vec3 *peek, fxc_vec3 *goal) {
    framing3d_view view;
    if (!survey_view(&view, rig)) {
        return;
    }
    fxc_vec3 point = view.pivot;
    fxc_vec3_add(&point, peek);
    look_from(&point, &view, rig, goal);

    /* The pivot may be out of view by design, as the chest is when the lens is on the feet. */
    view.home = fxc_chase3d_position(&rig->chase);
    fxc_vec3_sub(&view.pivot, &view.pivot, &rig->chase.subject);
    fxc_vec3_add(&view.home, &view.pivot);
    fxc_basis_resolve(&view.home, &view.basis, &view.home, &view.eye);
    if (view.home.z <= 0) {
        return;
    }

    const fix16_t depth = depth_in_view(&view, &point);
    fxc_vec3 move =
        move_into_zone(&view, &point, depth, FRAMING3D_WHOLE_SCREEN, FRAMING3D_WHOLE_SCREEN);
    fxc_basis_advance(goal, &view.basis, &move);
}

FXC_HOT void fxc_framing3d_keep_in_view(const fxc_rig3d *rig, const fxc_vec3 *peek,
                                        fxc_vec3 *goal) {
    if (rig->tracker.fixed) {
        keep_in_fixed_view(rig, peek, goal);
    } else {
        keep_in_moving_view(rig, peek, goal);
    }
}

FXC_HOT bool fxc_framing3d_find_limit_push(const fxc_rig3d *rig, fxc_vec3 *push) {
    framing3d_view view;
    if (!survey_view(&view, rig)) {
        return false;
    }
    const fxc_vec3 followed = fxc_chase3d_position(&rig->chase);
    fxc_vec3 point = rig->chase.subject;
    look_at_feet(&point, &view, rig, &followed);
    fxc_vec3 move = move_into_zone(&view, &point, depth_in_view(&view, &point), rig->hard_limits[0],
                                   rig->hard_limits[1]);
    move.x = rig->hard_limits[0] != 0 ? move.x : 0;
    move.y = rig->hard_limits[1] != 0 ? move.y : 0;
    if (fxc_vec3_is_zero(&move)) {
        return false;
    }
    /* A fixed camera turns to its target, so that must move through the same angle. */
    if (rig->tracker.fixed && move.z == 0) {
        const fix16_t ratio = fxc_div(view.home.z, point.z);
        move.x = fxc_mul(move.x, ratio);
        move.y = fxc_mul(move.y, ratio);
    }
    *push = (fxc_vec3){0, 0, 0};
    fxc_basis_advance(push, &view.basis, &move);
    return true;
}

FXC_HOT void fxc_framing3d_aim_fixed(fxc_rig3d *rig, fix16_t max_turn) {
    const fxc_vec3 target = fxc_rig3d_target(rig);
    fxc_angles_aim(&rig->tracker_angles, &rig->tracker.offset, &target, max_turn);
}

FXC_HOT void fxc_framing3d_displace(fxc_rig3d *rig, const fxc_vec3 *move) {
    fxc_chase3d_displace(&rig->chase, move);
    if (rig->tracker.fixed) {
        fxc_framing3d_aim_fixed(rig, 0);
    }
}

FXC_HOT void fxc_framing3d_obey_hard_limits(fxc_rig3d *rig) {
    fxc_vec3 push;
    if (fxc_framing3d_find_limit_push(rig, &push)) {
        fxc_framing3d_displace(rig, &push);
    }
}

/* Yaw would whip round for a point that passes below or above, so its share of a turn falls from 1
 * at a pitch of 53 degrees to 0 at 76. */
static fix16_t share_of_yaw(const fxc_vec3 *way) {
    const fix16_t flatness = fxc_div(fxc_length2(way->x, way->z), fxc_size_of(way->y));
    return 2 * fxc_clamp(flatness - FXC_ONE / 4, 0, FXC_ONE / 2);
}

/* Turns a shot whose eye has been moved from `wanted` back to what it had in the middle of its
 * view. That point is drawn in towards the shoulder as the eye is, so the subject stays in view. */
FXC_APART void turn_to_focus(fxc_shot3d *shot, const fxc_vec3 *wanted, bool keeps_yaw) {
    fxc_basis basis;
    fxc_basis_set(&basis, &shot->angles);
    fxc_vec3 way = *wanted;
    fxc_vec3_advance(&way, &basis.forward, shot->depth);
    const fix16_t kept = fxc_div(fxc_vec3_distance(&shot->eye, &shot->shoulder),
                                 fxc_vec3_distance(wanted, &shot->shoulder));
    fxc_vec3_lerp(&way, &shot->shoulder, FXC_ONE - fxc_min(kept, FXC_ONE));
    fxc_vec3_sub(&way, &way, &shot->eye);
    if (fxc_vec3_is_zero(&way)) {
        return;
    }
    const fix16_t heading = fxc_atan2(way.x, way.z) + FXC_HALF_TURN;
    const fix16_t turn =
        fxc_scale(fxc_angle_between(shot->angles.yaw, heading), keeps_yaw ? 0 : share_of_yaw(&way));
    shot->angles.yaw = fxc_wrap_angle(shot->angles.yaw + turn);
    shot->pad_turn = fxc_angle_between(turn, shot->pad_turn);
    fxc_angles_point(&shot->angles, &way);
}

FXC_HOT void fxc_framing3d_obey_bounds(const fxc_rig3d *rig, fxc_shot3d *shot) {
    const fxc_bounds3d_config *bounds = &rig->bounds;
    const fxc_vec3 wanted = shot->eye;
    shot->eye = (fxc_vec3){fxc_clamp(wanted.x, bounds->min.x, bounds->max.x),
                           fxc_clamp(wanted.y, bounds->min.y, bounds->max.y),
                           fxc_clamp(wanted.z, bounds->min.z, bounds->max.z)};
    if ((rig->is_boom || rig->tracker.fixed) && shot->depth > 0 &&
        !fxc_vec3_equals(&wanted, &shot->eye)) {
        /* A vehicle's camera may be upside down, where a level aim would flip it. */
        turn_to_focus(shot, &wanted, rig->vehicle.on);
    }
}

bool fxc_framing3d_loses_bounds(const fxc_rig3d *rig, const fxc_camera3d_config *config) {
    const fxc_bounds3d_config *bounds = &config->bounds;
    const bool is_boom = config->mechanism == FXC_MECHANISM_BOOM;
    return rig->bounds.enabled &&
           !(bounds->enabled && fxc_vec3_equals(&bounds->min, &rig->bounds.min) &&
             fxc_vec3_equals(&bounds->max, &rig->bounds.max) && is_boom == rig->is_boom &&
             fxc_camera3d_is_fixed(config) == rig->tracker.fixed);
}

static void shift_corner3d(fxc_vec3 *corner, const fxc_vec3 *delta, fix16_t open) {
    for (size_t axis = 0; axis < 3; axis++) {
        fix16_t *side = fxc_axis_of(corner, axis);
        *side = *side == open ? open : fxc_add(*side, fxc_on_axis(delta, axis));
    }
}

void fxc_bounds3d_shift(fxc_bounds3d_config *bounds, const fxc_vec3 *delta) {
    shift_corner3d(&bounds->min, delta, INT32_MIN);
    shift_corner3d(&bounds->max, delta, INT32_MAX);
}
