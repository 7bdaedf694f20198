/* `left` starts at 1 and halves in each half-life. The offset that is shown is
 *
 *     gap * (3 left^2 - 2 left^3) - surge * left^2 * (1 - left).
 *
 * The first term starts from rest. The second is the speed of a glide that was under way, so a
 * change in every tick never makes the glide start over.
 *
 * The eye's offset from the shoulder turns with the view. The eye therefore circles the subject,
 * where a straight line could pass it by or go through it. Lag and carried speed can still take a
 * close eye off the subject, so last of all the eye is moved by the least that keeps it in view. */
#include "3d/glide3d.h"

#include "3d/body3d.h"
#include "3d/pose3d.h"
#include "3d/shot3d.h"
#include "fixcam/ease.h"
#include "math/axis.h"
#include "math/rotation.h"
#include "math/scalar.h"
#include "math/vec3.h"
#include "motion/damper.h"
#include "motion/time.h"

#define GLIDE3D_NUMBERS (sizeof(fxc_glide3d_offset) / sizeof(fix16_t))

/* Speed that is carried over is spent in five half-lives of the glide, or half a second at most. */
#define GLIDE3D_CARRY_HALF_LIVES 5
#define GLIDE3D_LONGEST_CARRY (FXC_ONE / 2)
/* A glide that is interrupted by one with up to this many times its half-life keeps its speed. Any
 * more would throw the camera far. */
#define GLIDE3D_LONGEST_STRETCH FXC_INT(2)
/* In a second, the least loss of speed that is a jolt: in heights of the eyes, and as a turn. */
#define GLIDE3D_JOLT_HEIGHTS FXC_HUNDREDTHS(150)
#define GLIDE3D_JOLT_TURN FXC_DEGREES(30)
/* A head's size is the height of the eyes divided by this. */
#define GLIDE3D_HEAD_RATIO 6
/* An eye that is within so many heads of the body looks out of it, and need not show it. The need
 * comes in over the next head. */
#define GLIDE3D_INSIDE_HEADS FXC_HUNDREDTHS(120)

void fxc_glide3d_tune(fxc_glide3d *glide, const fxc_camera3d_config *config) {
    const fix16_t half_life = config->follow.glide_half_life;
    const uint32_t tick_rate = config->tick_rate;
    const fix16_t time = fxc_min(GLIDE3D_CARRY_HALF_LIVES * half_life, GLIDE3D_LONGEST_CARRY);
    glide->next_half_life = half_life;
    glide->tick_time = fxc_div(1, (int32_t)tick_rate);
    fxc_damper_tune(&glide->damper, half_life, tick_rate);
    glide->next_carry_ticks = (uint8_t)fxc_ticks(time, tick_rate);
}

/* Turns a vector as the view turns from one facing to another. */
FXC_HOT static void turn_with_view(fxc_vec3 *vector, const fxc_angles *from, const fxc_angles *to) {
    static const fxc_vec3 origin = {0, 0, 0};
    if (fxc_angles_equal(from, to)) {
        return;
    }
    fxc_basis basis;
    fxc_vec3 in_view;
    fxc_basis_set(&basis, from);
    fxc_basis_resolve(&in_view, &basis, vector, &origin);
    fxc_basis_set(&basis, to);
    *vector = origin;
    fxc_basis_advance(vector, &basis, &in_view);
}

/* The same for an eye, about its shoulder. */
FXC_HOT static void circle_shoulder(fxc_vec3 *eye, const fxc_vec3 *shoulder, const fxc_angles *from,
                                    const fxc_angles *to) {
    fxc_vec3_sub(eye, eye, shoulder);
    turn_with_view(eye, from, to);
    fxc_vec3_add(eye, shoulder);
}

/* result = gap * gap_share + surge * surge_share. `result` may be either of them. */
FXC_HOT static void weigh_glide(fxc_glide3d_offset *result, const fxc_glide3d *glide,
                                fix16_t gap_share, fix16_t surge_share) {
    for (size_t i = 0; i < GLIDE3D_NUMBERS; i++) {
        const fix16_t surge = fxc_on_axis(&glide->surge, i);
        const fix16_t gap = fxc_scale(fxc_on_axis(&glide->gap, i), gap_share);
        *fxc_axis_of(result, i) = surge != 0 ? fxc_add(gap, fxc_mul(surge, surge_share)) : gap;
    }
}

FXC_MERGED fix16_t surge_weight(fix16_t left) {
    return fxc_scale(fxc_scale(left, left), FXC_ONE - left);
}

FXC_MERGED fix16_t add_glide_turn(fix16_t angle, fix16_t turn) {
    return fxc_wrap_angle(fxc_add(angle, turn));
}

/* Carried speed moves the shot out and brings it back. After n of N ticks it adds the move of
 * n * (1 - (n - 1) / N)^2 ticks at that speed, which peaks at 0.15 N. `sign` is 1 or -1.
 * The eye's part shrinks as the shot's `depth` does, or it would throw a close eye past the
 * subject. */
FXC_HOT static void add_carried_speed(fxc_glide3d_offset *offset, const fxc_glide3d *glide,
                                      fix16_t depth, int32_t sign) {
    if (glide->carry_left == 0) {
        return;
    }
    const fix16_t left = fxc_div(glide->carry_left, glide->carry_ticks);
    const int32_t age = glide->carry_ticks - glide->carry_left + 1;
    const fix16_t ticks = sign * age * fxc_scale(left, left);
    const fix16_t eye_ticks =
        depth < glide->carry_depth ? fxc_scale(ticks, fxc_div(depth, glide->carry_depth)) : ticks;
    fxc_vec3_advance(&offset->eye, &glide->carry.eye, eye_ticks);
    fxc_vec3_advance(&offset->shoulder, &glide->carry.eye, eye_ticks);
    offset->angles.yaw = fxc_add(offset->angles.yaw, fxc_mul(glide->carry.yaw, ticks));
    offset->angles.pitch = fxc_add(offset->angles.pitch, fxc_mul(glide->carry.pitch, ticks));
}

/* Adds the offset that the glide has with so much `left`. Returns the offset's `rise`. */
FXC_APART fix16_t add_glide_offset(const fxc_glide3d *glide, fix16_t left, fxc_shot3d *shot) {
    fxc_glide3d_offset offset;
    weigh_glide(&offset, glide, fxc_ease(FXC_EASE_IN_OUT, left), -surge_weight(left));
    shot->depth = fxc_max(fxc_add(shot->depth, offset.depth), 0);
    add_carried_speed(&offset, glide, shot->depth, 1);
    const fxc_angles posed = shot->angles;
    shot->angles.yaw = add_glide_turn(posed.yaw, offset.angles.yaw);
    shot->angles.pitch = fxc_add(posed.pitch, offset.angles.pitch);
    shot->angles.pan = fxc_add(posed.pan, offset.angles.pan);
    shot->angles.roll = add_glide_turn(posed.roll, offset.angles.roll);
    shot->pad_turn = add_glide_turn(shot->pad_turn, offset.pad_turn);
    shot->pad_reach = fxc_clamp(fxc_add(shot->pad_reach, offset.pad_reach), 0, FXC_ONE);
    if (glide->circles) {
        circle_shoulder(&shot->eye, &shot->shoulder, &posed, &shot->angles);
        circle_shoulder(&offset.eye, &offset.shoulder, &glide->facing, &shot->angles);
    }
    fxc_vec3_add(&shot->eye, &offset.eye);
    fxc_vec3_add(&shot->shoulder, &offset.shoulder);
    return offset.rise;
}

FXC_MERGED fix16_t head_size(const fxc_rig3d *rig) {
    return rig->chase.usual_eye_height / GLIDE3D_HEAD_RATIO + 1;
}

/* Puts the subject into a shot's view space, from the height `top` down. Returns false, and leaves
 * out the knees, if it is well in view. */
FXC_APART bool see_body(fxc_body3d *body, const fxc_shot3d *shot, fix16_t top, fix16_t knees) {
    fxc_basis basis;
    fxc_basis_set(&basis, &shot->angles);
    fxc_vec3 point = {shot->pivot.x, top, shot->pivot.z};
    fxc_basis_resolve(&body->pivot, &basis, &point, &shot->eye);
    if (fxc_body3d_is_well_in_view(body)) {
        return false;
    }
    point.y = knees;
    fxc_basis_resolve(&body->knees, &basis, &point, &shot->eye);
    return true;
}

/* Finds the overflow: the least move of the eye, in view space, that would show the subject with
 * its pivot raised by `rise`. Returns the share of it that counts: 0 for an eye inside the head. */
FXC_APART fix16_t measure_overflow(fxc_vec3 *overflow, const fxc_rig3d *rig, const fxc_shot3d *shot,
                                   fix16_t rise) {
    const fix16_t top = fxc_add(shot->pivot.y, rise);
    const fix16_t knees = fxc_body3d_knees(rig->chase.subject.y, rig->chase.usual_eye_height);
    fxc_body3d body;
    body.lens = &rig->lens;
    body.edge = FXC_BODY3D_LAST_EDGE;
    body.narrowest = head_size(rig);
    body.nearest = -body.narrowest;
    if (!see_body(&body, shot, top, knees)) {
        *overflow = (fxc_vec3){0, 0, 0};
        return FXC_ONE;
    }
    *overflow =
        (fxc_vec3){shot->pivot.x, fxc_clamp_between(shot->eye.y, knees, top), shot->pivot.z};
    const fix16_t heads = fxc_div(fxc_vec3_distance(overflow, &shot->eye), body.narrowest);
    const fix16_t outside = fxc_ease(FXC_EASE_IN_OUT, heads - GLIDE3D_INSIDE_HEADS);
    (void)fxc_body3d_least_move(overflow, &body);
    fxc_vec3_scale(overflow, outside);
    return outside;
}

FXC_APART void move_eye_in_view(fxc_shot3d *shot, const fxc_vec3 *move) {
    fxc_basis basis;
    fxc_basis_set(&basis, &shot->angles);
    fxc_basis_advance(&shot->eye, &basis, move);
}

/* Takes off an overflow what the start of the glide had beyond `allowed`. That fades quickly. For
 * a start that was partly inside the head, it is also gone once the eye is wholly `outside`. */
FXC_APART void forgive_overhang(fxc_vec3 *overflow, const fxc_glide3d *glide,
                                const fxc_vec3 *allowed, fix16_t outside) {
    const fix16_t inside = outside > glide->start_outside
                               ? fxc_div(FXC_ONE - outside, FXC_ONE - glide->start_outside)
                               : FXC_ONE;
    const fix16_t square = fxc_scale(glide->left, glide->left);
    fxc_vec3 overhang = glide->overhang;
    fxc_vec3_scale(&overhang, fxc_min(fxc_scale(square, square), inside));
    fxc_body3d_forgive(&overhang, allowed);
    fxc_body3d_forgive(overflow, &overhang);
}

/* Adds the offset to a pose, and then moves the eye so that the subject is no further out of view
 * than at either end of the glide. Returns whether that needed no move. */
FXC_MERGED bool add_glide(const fxc_rig3d *rig, fxc_shot3d *shot) {
    const fxc_glide3d *glide = &rig->glide;
    fxc_vec3 allowed;
    fxc_vec3 overflow;
    (void)measure_overflow(&allowed, rig, shot, 0);
    const fix16_t rise = add_glide_offset(glide, glide->left, shot);
    const fix16_t outside = measure_overflow(&overflow, rig, shot, rise);
    if (fxc_vec3_is_zero(&overflow)) {
        return true;
    }
    fxc_body3d_forgive(&overflow, &allowed);
    forgive_overhang(&overflow, glide, &allowed, outside);
    const bool in_view = fxc_vec3_is_zero(&overflow);
    if (!in_view && glide->holds_subject) {
        move_eye_in_view(shot, &overflow);
    }
    return in_view;
}

FXC_MERGED bool is_gliding(const fxc_glide3d *glide) {
    return glide->left != 0 || glide->carry_left != 0;
}

FXC_HOT void fxc_glide3d_apply(const fxc_rig3d *rig, fxc_shot3d *pose) {
    if (is_gliding(&rig->glide)) {
        (void)add_glide(rig, pose);
    }
}

void fxc_glide3d_foresee(fxc_vec3 *move, const fxc_rig3d *rig, int32_t ticks) {
    const fxc_glide3d *glide = &rig->glide;
    fxc_damper damper = glide->damper;
    fix16_t left = glide->left;
    for (int32_t tick = 0; tick < ticks; tick++) {
        left = fxc_damp(&damper, left, 0);
    }
    fxc_shot3d shot;
    fxc_rig3d_pose(rig, &shot);
    (void)add_glide_offset(glide, left, &shot);
    fxc_vec3_sub(move, &shot.eye, &glide->last.eye);
    fxc_vec3_advance(move, &glide->speed.eye, fxc_from_int(ticks));
}

/* Half a turn of pitch, from straight up to straight down, must go by way of the horizon. */
static fix16_t pitch_gap(fix16_t from, fix16_t to) {
    const fix16_t gap = fxc_sub(to, from);
    return gap == FXC_HALF_TURN ? gap : fxc_wrap_angle(gap);
}

static bool is_same_pose(const fxc_shot3d *a, const fxc_shot3d *b) {
    return fxc_vec3_equals(&a->eye, &b->eye) && fxc_vec3_equals(&a->shoulder, &b->shoulder) &&
           fxc_angles_equal(&a->angles, &b->angles) && a->pad_reach == b->pad_reach &&
           a->pad_turn == b->pad_turn && a->depth == b->depth;
}

/* Sets `gap` to `to` less `from`. */
static void measure_gap(fxc_glide3d_offset *gap, const fxc_shot3d *from, const fxc_shot3d *to) {
    fxc_vec3_sub(&gap->eye, &to->eye, &from->eye);
    fxc_vec3_sub(&gap->shoulder, &to->shoulder, &from->shoulder);
    gap->angles.yaw = fxc_angle_between(from->angles.yaw, to->angles.yaw);
    gap->angles.pitch = pitch_gap(from->angles.pitch, to->angles.pitch);
    gap->angles.pan = fxc_sub(to->angles.pan, from->angles.pan);
    gap->angles.roll = fxc_angle_between(from->angles.roll, to->angles.roll);
    gap->pad_reach = to->pad_reach - from->pad_reach;
    gap->pad_turn = fxc_angle_between(from->pad_turn, to->pad_turn);
    gap->depth = fxc_sub(to->depth, from->depth);
    gap->rise = fxc_sub(to->pivot.y, from->pivot.y);
}

/* Gives `surge` the speed that the glide has now, for `left` to start again from 1. */
static void keep_glide_speed(fxc_glide3d *glide, const fxc_angles *facing) {
    const fix16_t left = glide->left;
    const fix16_t cube = fxc_scale(fxc_scale(left, left), left);
    weigh_glide(&glide->surge, glide, 6 * surge_weight(left), cube - 2 * surge_weight(left));
    if (glide->next_half_life != glide->half_life) {
        const fix16_t stretch = fxc_div(glide->next_half_life, glide->half_life);
        weigh_glide(&glide->surge, glide, 0, fxc_min(stretch, GLIDE3D_LONGEST_STRETCH));
        glide->half_life = glide->next_half_life;
    }
    if (glide->circles) {
        circle_shoulder(&glide->surge.eye, &glide->surge.shoulder, &glide->facing, facing);
    }
    glide->facing = *facing;
    glide->left = FXC_ONE;
}

/* The `rise` of the offset that is shown at present. */
static fix16_t present_rise(const fxc_glide3d *glide) {
    return fxc_sub(fxc_scale(glide->gap.rise, fxc_ease(FXC_EASE_IN_OUT, glide->left)),
                   fxc_mul(glide->surge.rise, surge_weight(glide->left)));
}

/* A subject that is no further out of view than this may still show in part. */
static bool is_about_in_view(const fxc_rig3d *rig, const fxc_vec3 *overflow) {
    return !fxc_vec3_is_longer(overflow, head_size(rig));
}

bool fxc_glide3d_shows_subject(const fxc_rig3d *rig, const fxc_shot3d *shot) {
    const fxc_glide3d *glide = &rig->glide;
    fxc_vec3 overflow;
    (void)measure_overflow(&overflow, rig, shot, present_rise(glide));
    return is_about_in_view(rig, &overflow);
}

void fxc_glide3d_start(fxc_rig3d *rig, const fxc_shot3d *before, const fxc_shot3d *pose,
                       uint8_t motion) {
    fxc_glide3d *glide = &rig->glide;
    if (motion != FXC_GLIDE3D_SAME) {
        /* A speed that is being carried is dropped here, and so must be found again in full. */
        glide->motion =
            glide->carry_left != 0 ? FXC_GLIDE3D_CHANGES : (uint8_t)fxc_max(glide->motion, motion);
        glide->carry_left = 0;
        glide->carry_depth = before->depth > rig->chase.usual_eye_height ? before->depth : 0;
        glide->circles = glide->circles && glide->left != 0;
    }
    fxc_shot3d shot = *pose;
    fxc_glide3d_apply(rig, &shot);
    const bool changes_pace = glide->left != 0 && glide->next_half_life != glide->half_life;
    if (is_same_pose(&shot, before) && !changes_pace) {
        return;
    }
    const fix16_t rise = present_rise(glide);
    keep_glide_speed(glide, &pose->angles);

    /* An eye that stays where it is, as a fixed camera's does, only turns. */
    glide->circles = !fxc_vec3_equals(&before->eye, &pose->eye);
    shot = *before;
    if (glide->circles) {
        circle_shoulder(&shot.eye, &shot.shoulder, &before->angles, &pose->angles);
    }
    measure_gap(&glide->gap, pose, &shot);
    add_carried_speed(&glide->gap, glide, before->depth, -1);
    glide->gap.rise = fxc_add(glide->gap.rise, rise);
    shot = *before;
    shot.pivot = pose->pivot;
    glide->start_outside = measure_overflow(&glide->overhang, rig, &shot, glide->gap.rise);
    glide->holds_subject = is_about_in_view(rig, &glide->overhang);
    if (!glide->holds_subject) {
        glide->overhang = (fxc_vec3){0, 0, 0};
    }
}

FXC_MERGED void measure_speed(fxc_glide3d *glide, const fxc_shot3d *shot) {
    glide->speed.eye.x = fxc_sub(shot->eye.x, glide->last.eye.x);
    glide->speed.eye.y = fxc_sub(shot->eye.y, glide->last.eye.y);
    glide->speed.eye.z = fxc_sub(shot->eye.z, glide->last.eye.z);
    glide->speed.yaw = fxc_angle_between(glide->last.yaw, shot->angles.yaw);
    glide->speed.pitch = fxc_angle_between(glide->last.pitch, shot->angles.pitch);
}

/* Measures how the shot would move in this tick if the glide made no progress. */
FXC_APART void measure_held_speed(fxc_rig3d *rig, const fxc_shot3d *pose) {
    fxc_shot3d held = *pose;
    fxc_glide3d_apply(rig, &held);
    measure_speed(&rig->glide, &held);
}

static fix16_t lost_speed(fix16_t before, fix16_t now, fix16_t limit) {
    return fxc_clamp(fxc_sub(before, now), -limit, limit);
}

static bool carries_jolt(const fxc_rig3d *rig) {
    const fxc_glide3d *glide = &rig->glide;
    const fix16_t speed = fxc_mul(rig->chase.usual_eye_height, GLIDE3D_JOLT_HEIGHTS);
    return fxc_vec3_is_longer(&glide->carry.eye, fxc_scale(speed, glide->tick_time)) ||
           fxc_length2(glide->carry.yaw, glide->carry.pitch) >
               fxc_scale(GLIDE3D_JOLT_TURN, glide->tick_time);
}

/* Carries over the speed that the rig has lost by its change: first the turn, which moves the eye
 * too, and then what is still missing. The limits keep a flick of the look, or a teleport, from
 * throwing the camera far. */
FXC_APART void carry_lost_speed(fxc_rig3d *rig, const fxc_shot3d *pose) {
    fxc_glide3d *glide = &rig->glide;
    const fxc_motion3d before = glide->speed;
    const fix16_t ticks = fxc_from_int(glide->next_carry_ticks);
    const fix16_t size = fxc_max(pose->depth, fxc_vec3_length(&glide->gap.eye));
    const fix16_t move = fxc_div(size, ticks);
    const fix16_t turn = fxc_div(FXC_QUARTER_TURN, ticks);
    measure_held_speed(rig, pose);
    glide->carry = (fxc_motion3d){{0, 0, 0},
                                  lost_speed(before.yaw, glide->speed.yaw, turn),
                                  lost_speed(before.pitch, glide->speed.pitch, turn)};
    glide->carry_ticks = glide->carry_left = glide->next_carry_ticks;
    measure_held_speed(rig, pose);
    glide->carry.eye = (fxc_vec3){lost_speed(before.eye.x, glide->speed.eye.x, move),
                                  lost_speed(before.eye.y, glide->speed.eye.y, move),
                                  lost_speed(before.eye.z, glide->speed.eye.z, move)};
    if (glide->motion == FXC_GLIDE3D_MAY_CHANGE && !carries_jolt(rig)) {
        glide->carry_left = 0;
    }
    glide->motion = FXC_GLIDE3D_SAME;
}

/* `speed` is measured before `left` falls, since `surge` keeps the glide's own speed. */
FXC_APART void advance_glide(fxc_rig3d *rig, fxc_shot3d *pose) {
    fxc_glide3d *glide = &rig->glide;
    if (glide->motion != FXC_GLIDE3D_SAME) {
        carry_lost_speed(rig, pose);
    } else if (glide->carry_left != 0) {
        glide->carry_left--;
    }
    measure_held_speed(rig, pose);
    if (glide->left != 0) {
        glide->left = fxc_damp(&glide->damper, glide->left, 0);
    }
    if (is_gliding(glide) && add_glide(rig, pose)) {
        glide->holds_subject = true;
    }
}

FXC_HOT void fxc_glide3d_step(fxc_rig3d *rig, fxc_shot3d *pose, bool cut) {
    fxc_glide3d *glide = &rig->glide;
    if (cut) {
        glide->left = 0;
        glide->carry_left = 0;
        glide->motion = FXC_GLIDE3D_SAME;
        glide->speed = (fxc_motion3d){{0, 0, 0}, 0, 0};
    } else if (is_gliding(glide) || glide->motion != FXC_GLIDE3D_SAME) {
        advance_glide(rig, pose);
    } else {
        measure_speed(glide, pose);
    }
    fxc_motion3d_note(&glide->last, pose);
}

void fxc_glide3d_take_over(fxc_glide3d *glide, const fxc_shot3d *shown,
                           const fxc_motion3d *earlier) {
    if (earlier != NULL) {
        glide->last = *earlier;
        measure_speed(glide, shown);
        glide->gap = (fxc_glide3d_offset){.rise = present_rise(glide)};
        glide->surge = (fxc_glide3d_offset){.rise = 0};
        glide->left = FXC_ONE;
    }
    fxc_motion3d_note(&glide->last, shown);
}

void fxc_glide3d_displace(fxc_glide3d *glide, fxc_shot3d *shot, const fxc_motion3d *move) {
    fxc_vec3_add(&shot->eye, &move->eye);
    shot->angles.yaw = add_glide_turn(shot->angles.yaw, move->yaw);
    shot->angles.pitch = fxc_add(shot->angles.pitch, move->pitch);
    shot->pad_turn = fxc_angle_between(move->yaw, shot->pad_turn);
    fxc_vec3_add(&glide->last.eye, &move->eye);
    glide->last.yaw = add_glide_turn(glide->last.yaw, move->yaw);
    glide->last.pitch = fxc_add(glide->last.pitch, move->pitch);
}

void fxc_glide3d_shift(fxc_glide3d *glide, const fxc_vec3 *delta) {
    fxc_vec3_add(&glide->last.eye, delta);
}

int32_t fxc_lag_to_drop(int32_t lag, fix16_t old_half_life, fix16_t half_life) {
    const bool lurches = 3 * half_life < 2 * old_half_life;
    return lurches ? fxc_scale(lag, FXC_ONE - fxc_div(half_life, old_half_life)) : 0;
}
