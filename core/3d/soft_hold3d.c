/* Keeps the subject of a soft arm in the picture. Near the middle it may stray freely. Further out
 * a spring pushes the view after it, harder towards the edge, and at the edge the view is turned
 * by all that it takes. A push also adds to the aim's speed, so it dies away and is no twitch.
 * A lock point has a spring too, but no such edge, so the subject wins if both cannot be shown. */
#include "3d/soft_arm3d.h"

#include "3d/lens3d.h"
#include "3d/soft_tick3d.h"
#include "math/rotation.h"
#include "math/scalar.h"
#include "math/vec3.h"

/* The hold comes in over so many heights of the subject, as the eye leaves it. */
#define SOFT_HOLD_FADE FXC_HUNDREDTHS(28)
/* The spring's rate a second, at the edge. */
#define SOFT_HOLD_SPRING_RATE FXC_HUNDREDTHS(1300)
/* The hardest push, in turns a second. */
#define SOFT_HOLD_FASTEST FXC_HUNDREDTHS(120)
/* The view may tip a little past straight down after a subject that passes under it, and not spin.
 * It is never so far from the boom's that the short way back would be over the top. */
#define SOFT_HOLD_LEAST_PITCH FXC_DEGREES(-108)
#define SOFT_HOLD_MOST_TURN FXC_DEGREES(170)
/* A view that faces away from the subject counts as facing it by this cosine. */
#define SOFT_HOLD_LEAST_FACING FXC_HUNDREDTHS(6)

/* How firmly something is held. */
typedef struct soft_grip {
    fix16_t inside;     /* an eye within so many heights of the subject looks out of it */
    fix16_t free_share; /* the spring starts this share of the way to the edge */
    bool has_edge;
} soft_grip;

static const soft_grip SOFT_GRIP_ALONE = {FXC_HUNDREDTHS(15), FXC_HUNDREDTHS(30), true};
/* Under a lock the subject has more play, which leaves room for the point. */
static const soft_grip SOFT_GRIP_LOCKED = {FXC_HUNDREDTHS(23), FXC_HUNDREDTHS(50), true};
static const soft_grip SOFT_GRIP_POINT = {0, FXC_HUNDREDTHS(70), false};

/* Where a point lies in the picture. */
typedef struct soft_bearing {
    fxc_vec3 way;        /* right and up from the middle, as a unit */
    fix16_t angle, edge; /* from the middle to the point, and to the edge that way */
} soft_bearing;

/* Finds the point of the subject that is nearest to the middle of a view. */
FXC_APART void find_subject(soft_bearing *bearing, const fxc_soft_subject3d *subject,
                            const fxc_vec3 *eye, const fxc_basis *basis) {
    fxc_vec3 *way = &bearing->way;
    fxc_vec3_sub(way, &subject->head, eye);
    way->y = 0;
    const fix16_t level = fxc_vec3_normalize(way);
    const fix16_t facing = fxc_max(fxc_vec3_dot(way, &basis->forward), SOFT_HOLD_LEAST_FACING);
    const fix16_t height = fxc_add(eye->y, fxc_mul(level, fxc_div(basis->forward.y, facing)));
    *way = subject->head;
    way->y = fxc_clamp_between(height, subject->knees, way->y);
    fxc_basis_resolve(way, basis, way, eye);
    const fix16_t depth = way->z;
    way->z = 0;
    bearing->angle = fxc_atan2(fxc_vec3_normalize(way), depth);
    const fix16_t tangent = fxc_min(fxc_div(subject->lens->tan_x, fxc_max(way->x, -way->x) + 1),
                                    fxc_div(subject->lens->tan_y, fxc_max(way->y, -way->y) + 1));
    bearing->edge = fxc_atan2(fxc_scale(tangent, FXC_LENS3D_EDGE), FXC_ONE);
}

/* 0 for an eye that looks out of the subject, rising to 1 as it leaves. */
static fix16_t share_outside(const fxc_soft_subject3d *subject, const soft_grip *grip,
                             const fxc_vec3 *eye) {
    fxc_vec3 nearest = subject->head;
    nearest.y = fxc_clamp_between(eye->y, subject->knees, nearest.y);
    const fix16_t heights = fxc_div(fxc_vec3_distance(eye, &nearest), fxc_max(subject->height, 1));
    return fxc_clamp(fxc_div(heights - grip->inside, SOFT_HOLD_FADE), 0, FXC_ONE);
}

/* The share of the way to the edge that the subject may stray. It may be as far out as the boom
 * itself has it, even off screen, as for a peek. */
FXC_APART fix16_t free_share(const fxc_soft_arm3d *arm, const fxc_soft_subject3d *subject,
                             const soft_grip *grip, const fxc_angles *boom, fxc_basis *scratch) {
    if (share_outside(subject, grip, &arm->wanted) < FXC_ONE) {
        return grip->free_share;
    }
    soft_bearing bearing;
    fxc_basis_set(scratch, boom);
    find_subject(&bearing, subject, &arm->wanted, scratch);
    return fxc_max(fxc_div(bearing.angle, bearing.edge), grip->free_share);
}

static void push_turn(fxc_arm3d_turn *turn, fix16_t *angle, fix16_t push, fix16_t most) {
    push = fxc_clamp(turn->angle + push, -most, most) - turn->angle;
    turn->angle = (int16_t)fxc_wrap_angle(turn->angle + push);
    turn->speed = (int16_t)fxc_clamp(turn->speed + push, -FXC_QUARTER_TURN, FXC_QUARTER_TURN);
    *angle = fxc_add(*angle, push);
}

/* Yaw turns a level view to the side, and pan a steep one. */
static void push_view(fxc_soft_arm3d *arm, fxc_shot3d *shot, const fxc_vec3 *push) {
    fxc_angles *angles = &shot->angles;
    const fix16_t level = fxc_cos(angles->pitch);
    const fix16_t yaw = -fxc_mul(push->x, level);
    const fix16_t lowest = fxc_min(fxc_sub(SOFT_HOLD_LEAST_PITCH, angles->pitch), 0);
    const fix16_t highest = fxc_max(fxc_sub(FXC_QUARTER_TURN, angles->pitch), 0);
    push_turn(&arm->yaw, &angles->yaw, yaw, INT32_MAX);
    push_turn(&arm->pan, &angles->pan, -push->x - fxc_mul(yaw, level), SOFT_HOLD_MOST_TURN);
    push_turn(&arm->pitch, &angles->pitch, fxc_clamp(push->y, lowest, highest),
              SOFT_HOLD_MOST_TURN);
    angles->yaw = fxc_wrap_angle(angles->yaw);
    shot->pad_turn = fxc_angle_between(yaw, shot->pad_turn);
}

/* For a subject that is `excess` into a spring of that width. */
static fix16_t push_for(const fxc_soft_arm3d *arm, fix16_t excess, fix16_t width) {
    const fix16_t rate = fxc_min(fxc_scale(SOFT_HOLD_SPRING_RATE, arm->tick_time), FXC_ONE);
    const fix16_t into = fxc_min(excess, width);
    const fix16_t spring = fxc_scale(fxc_scale(into, fxc_div(into, width)), fxc_scale(rate, rate));
    return fxc_min(fxc_max(spring, excess - width), fxc_scale(SOFT_HOLD_FASTEST, arm->tick_time));
}

static void hold_in_picture(fxc_soft_arm3d *arm, const fxc_soft_subject3d *subject,
                            const soft_grip *grip, const fxc_angles *boom, fxc_shot3d *shot) {
    fxc_basis basis;
    soft_bearing bearing;
    fxc_basis_set(&basis, &shot->angles);
    find_subject(&bearing, subject, &shot->eye, &basis);
    if (bearing.angle <= fxc_scale(bearing.edge, grip->free_share)) {
        return;
    }
    const fix16_t start = fxc_mul(bearing.edge, free_share(arm, subject, grip, boom, &basis));
    if (start < fxc_min(bearing.angle, bearing.edge)) {
        const fix16_t angle = grip->has_edge ? bearing.angle : fxc_min(bearing.angle, bearing.edge);
        const fix16_t push = push_for(arm, angle - start, bearing.edge - start);
        fxc_vec3_scale(&bearing.way, fxc_scale(push, share_outside(subject, grip, &shot->eye)));
        push_view(arm, shot, &bearing.way);
    }
}

void fxc_soft_arm3d_hold(fxc_soft_arm3d *arm, const fxc_soft_subject3d *subject,
                         const fxc_angles *boom, fxc_shot3d *shot) {
    hold_in_picture(arm, subject, &SOFT_GRIP_ALONE, boom, shot);
}

void fxc_soft_arm3d_hold_both(fxc_soft_arm3d *arm, const fxc_soft_subject3d *subject,
                              const fxc_vec3 *point, const fxc_angles *boom, fxc_shot3d *shot) {
    const fxc_soft_subject3d target = {subject->lens, *point, point->y, subject->height};
    hold_in_picture(arm, &target, &SOFT_GRIP_POINT, boom, shot);
    hold_in_picture(arm, subject, &SOFT_GRIP_LOCKED, boom, shot);
}
