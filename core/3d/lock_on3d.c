#include "3d/lock_on3d.h"

#include "3d/boom3d.h"
#include "3d/glide3d.h"
#include "3d/pose3d.h"
#include "math/axis.h"
#include "math/scalar.h"
#include "math/vec3.h"
#include "motion/damper.h"

/* Both points are framed within this share of the way from the middle of the screen to its edge. */
#define LOCK_ON_MARGIN FXC_HUNDREDTHS(70)
/* The turn reaches its full rate in a second divided by this. */
#define LOCK_ON_QUICKNESS 8

void fxc_lock_on3d_tune(fxc_lock_on3d *lock, const fxc_camera3d_config *config) {
    const fxc_lock_on3d_config *settings = &config->lock_on;
    const int32_t rate = (int32_t)config->tick_rate;
    lock->max_turn = fxc_floor_div(settings->turn_rate * FXC_FINE_ANGLE, rate);
    lock->max_change = fxc_floor_div(lock->max_turn * LOCK_ON_QUICKNESS, rate) + 1;
    lock->side_angle = settings->side_angle;
    lock->pull_back = settings->pull_back;
    fxc_damper_tune(&lock->damper, settings->half_life, config->tick_rate);
}

/* The turn for this tick, given the last one. It never passes its goal. */
FXC_HOT static int32_t next_turn(fxc_lock_on3d *lock, int32_t last, int32_t gap, int32_t limit) {
    const int32_t wanted = gap != 0 ? fxc_clamp(fxc_damp(&lock->damper, 0, gap), -limit, limit) : 0;
    const int32_t turn = fxc_clamp(wanted, last - lock->max_change, last + lock->max_change);
    return gap > 0 ? fxc_min(turn, gap) : (gap < 0 ? fxc_max(turn, gap) : 0);
}

/* Once the lock is let go, the turn runs down. */
static inline int32_t slowed_turn(const fxc_lock_on3d *lock, int32_t last) {
    return last - fxc_clamp(last, -lock->max_change, lock->max_change);
}

/* Sets the turns that would bring the boom to its goal, and returns the most that a tick may turn.
 * The goal is to one side of the line to the point, so that the subject does not hide it. It
 * keeps to the side that it began on, or it would turn to and fro as the subject crosses the line.
 */
FXC_HOT static int32_t find_lock_gaps(fxc_rig3d *rig, int32_t *yaw_gap, int32_t *pitch_gap) {
    fxc_lock_on3d *lock = &rig->lock_on;
    const fxc_boom3d *boom = &rig->boom;
    const fix16_t depth = rig->zoom.first_person ? 0 : fxc_rig3d_depth(rig);
    fxc_vec3 way;
    fxc_vec3_sub(&way, &lock->point, &rig->chase.subject);
    way.y = fxc_sub(way.y, fxc_rig3d_height(rig));
    const fix16_t level = fxc_length2(way.x, way.z);

    const fix16_t yaw = fxc_coarse_angle(boom->yaw.goal);
    const fix16_t heading = level != 0 ? fxc_atan2(way.x, way.z) + FXC_HALF_TURN : yaw;
    if (lock->side == 0) {
        lock->side = fxc_angle_between(heading, yaw) < 0 ? -1 : 1;
    }
    *yaw_gap = fxc_boom3d_yaw_to(boom, heading + (depth != 0 ? lock->side * lock->side_angle : 0));

    /* The player's pitch stands for as long as it shows the point. */
    const fix16_t leeway = depth != 0 ? rig->lens.fov / 3 : 0;
    const fix16_t elevation = fxc_atan2(way.y, fxc_add(level, depth));
    const fix16_t pitch = fxc_coarse_angle(boom->pitch.goal);
    *pitch_gap =
        fxc_boom3d_pitch_to(boom, fxc_clamp(pitch, elevation - leeway, elevation + leeway));

    /* Within the subject's own height the heading swings wildly, so the turn slows. */
    const fix16_t near = rig->framing.eye_height;
    return level < near ? fxc_scale(lock->max_turn, fxc_div(level, near)) : lock->max_turn;
}

FXC_HOT void fxc_lock_on3d_turn(fxc_rig3d *rig, bool land) {
    fxc_lock_on3d *lock = &rig->lock_on;
    if (!rig->chase.locked_on || lock->max_turn == 0 || rig->boom.settings.lock_yaw) {
        lock->side = 0;
        lock->yaw_turn = land ? 0 : slowed_turn(lock, lock->yaw_turn);
        lock->pitch_turn = land ? 0 : slowed_turn(lock, lock->pitch_turn);
    } else {
        int32_t yaw_gap = 0;
        int32_t pitch_gap = 0;
        const int32_t limit = find_lock_gaps(rig, &yaw_gap, &pitch_gap);
        if (land) {
            fxc_boom3d_swing(&rig->boom, yaw_gap, pitch_gap);
            yaw_gap = pitch_gap = 0;
        }
        lock->yaw_turn = next_turn(lock, lock->yaw_turn, yaw_gap, limit);
        lock->pitch_turn = next_turn(lock, lock->pitch_turn, pitch_gap, limit);
    }
    fxc_boom3d_swing(&rig->boom, lock->yaw_turn, lock->pitch_turn);
}

/* The moves of the eye, along one axis of the view, that leave a point within the margin. */
typedef struct lock_on_range {
    fix16_t low, high;
} lock_on_range;

FXC_HOT static lock_on_range range_to_show(fix16_t aside, fix16_t depth, fix16_t tangent) {
    const fix16_t half = fxc_mul(depth, tangent);
    return (lock_on_range){fxc_sub(aside, half), fxc_add(aside, half)};
}

static inline fix16_t clamp_to_range(fix16_t move, lock_on_range range, fix16_t slack) {
    return fxc_clamp(move, fxc_sub(range.low, slack), fxc_add(range.high, slack));
}

/* The least move of the eye, in view space, that shows both points. Backing away widens each range
 * until the two meet. If they never do, the subject comes first. */
FXC_HOT static void fit_both(fxc_vec3 *move, const fxc_rig3d *rig, const fxc_vec3 *subject,
                             const fxc_vec3 *point) {
    const fix16_t tangents[] = {fxc_scale(rig->lens.tan_x, LOCK_ON_MARGIN),
                                fxc_scale(rig->lens.tan_y, LOCK_ON_MARGIN)};
    lock_on_range subjects[2];
    lock_on_range points[2];
    fix16_t back = fxc_max(fxc_sub(subject->z / 2, point->z), 0);
    for (size_t axis = 0; axis < 2; axis++) {
        subjects[axis] = range_to_show(fxc_on_axis(subject, axis), subject->z, tangents[axis]);
        points[axis] = range_to_show(fxc_on_axis(point, axis), point->z, tangents[axis]);
        const fix16_t apart = fxc_sub(fxc_max(subjects[axis].low, points[axis].low),
                                      fxc_min(subjects[axis].high, points[axis].high));
        if (apart > 0) {
            back = fxc_max(back, fxc_div(apart, 2 * tangents[axis]));
        }
    }
    back = fxc_min(back, rig->lock_on.pull_back);
    for (size_t axis = 0; axis < 2; axis++) {
        const fix16_t slack = back != 0 ? fxc_mul(back, tangents[axis]) : 0;
        *fxc_axis_of(move, axis) =
            clamp_to_range(clamp_to_range(0, points[axis], slack), subjects[axis], slack);
    }
    move->z = -back;
}

FXC_HOT void fxc_lock_on3d_frame(fxc_rig3d *rig, fxc_shot3d *shot, bool land) {
    fxc_lock_on3d *lock = &rig->lock_on;
    fxc_vec3 goal = {0, 0, 0};
    fxc_basis basis;
    fxc_basis_set(&basis, &shot->angles);
    if (rig->chase.locked_on && lock->pull_back != 0 && fxc_lock_on3d_can_move_eye(rig)) {
        fxc_vec3 subject;
        fxc_vec3 point;
        fxc_basis_resolve(&subject, &basis, &shot->pivot, &shot->eye);
        fxc_basis_resolve(&point, &basis, &lock->point, &shot->eye);
        if (rig->orthographic) {
            subject.z = point.z = shot->depth;
        }
        fit_both(&goal, rig, &subject, &point);
    }
    if (land) {
        lock->move = goal;
    }
    fxc_damp_vec3(&lock->damper, &lock->move, &goal);
    fxc_basis_advance(&shot->eye, &basis, &lock->move);
    shot->depth = fxc_sub(shot->depth, lock->move.z);
}

void fxc_lock_on3d_hand_over(fxc_rig3d *rig, fxc_shot3d *before) {
    fxc_vec3 *move = &rig->lock_on.move;
    fxc_motion3d world = {{0, 0, 0}, 0, 0};
    fxc_basis basis;
    fxc_basis_set(&basis, &before->angles);
    fxc_basis_advance(&world.eye, &basis, move);
    fxc_glide3d_displace(&rig->glide, before, &world);
    before->depth = fxc_sub(before->depth, move->z);
    *move = (fxc_vec3){0, 0, 0};
}

/* The angle from the middle of the view to the right. Returns false for a point behind the eye. */
static bool find_bearing(const fxc_view3d *view, const fxc_vec3 *point, fix16_t *bearing) {
    fxc_vec3 seen;
    fxc_basis_resolve(&seen, &view->basis, point, &view->eye);
    *bearing = fxc_atan2(seen.x, seen.z);
    return seen.z > 0;
}

size_t fxc_view3d_next_target(const fxc_view3d *view, const fxc_vec3 *targets, size_t count,
                              size_t current, int32_t way) {
    const bool steps = current < count && way != 0;
    fix16_t from = 0;
    if (steps) {
        (void)find_bearing(view, &targets[current], &from);
    }
    size_t best = steps ? current : count;
    uint32_t least = UINT32_MAX;
    for (size_t i = 0; i < count; i++) {
        /* Going left, the search runs backwards, so that ties are met in the opposite order. */
        const size_t index = way < 0 ? count - 1 - i : i;
        fix16_t bearing = 0;
        const bool in_front = find_bearing(view, &targets[index], &bearing);
        const bool to_right = bearing != from ? bearing > from : index > current;
        const bool on_the_way = !steps || (index != current && to_right == (way > 0));
        if (in_front && on_the_way && fxc_magnitude(bearing - from) < least) {
            least = fxc_magnitude(bearing - from);
            best = index;
        }
    }
    return best;
}
