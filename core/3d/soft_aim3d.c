/* Aims an eye that the soft arm has taken off its boom. A view that followed each detour of the eye
 * would swing to and fro, so it only drifts to the facing that will be right at the goal, and
 * soft_hold3d.c turns it when the subject strays. The pad keeps the boom's yaw, so the aim never
 * steers the subject. */
#include "3d/soft_arm3d.h"
#include "3d/soft_tick3d.h"

#include "math/rotation.h"
#include "math/scalar.h"
#include "math/vec3.h"

/* A turn closes its gap so many times a second: slowly, but faster for a rise or a lock-on. */
#define SOFT_AIM_RETURN_RATE FXC_HUNDREDTHS(100)
#define SOFT_AIM_TILT_RATE FXC_HUNDREDTHS(350)
/* On top of that it creeps by a turn in so many seconds, so that it arrives. */
#define SOFT_AIM_CREEP_SECONDS 256
/* It stops once its gap and its speed come to no more than so many ticks of that creep. */
#define SOFT_AIM_ARRIVAL_TICKS 4U
/* An eye counts as on the boom within its distance divided by this: about 2 degrees. */
#define SOFT_AIM_LINE_RATIO 32U

/* Moves a turn towards `goal`. Its speed changes gradually, also after soft_hold3d.c pushes it. */
FXC_HOT static fix16_t ease_turn(const fxc_soft_arm3d *arm, fxc_arm3d_turn *turn, fix16_t goal,
                                 bool at_once) {
    const fix16_t gap = fxc_angle_between(turn->angle, goal);
    const fix16_t creep = arm->tick_time / SOFT_AIM_CREEP_SECONDS + 1;
    if (at_once || fxc_magnitude(gap) + fxc_magnitude(turn->speed) <=
                       SOFT_AIM_ARRIVAL_TICKS * (uint32_t)creep) {
        *turn = (fxc_arm3d_turn){(int16_t)goal, 0};
        return goal;
    }
    const fix16_t rate =
        (goal < 0 && gap < 0) || arm->locked_on ? SOFT_AIM_TILT_RATE : SOFT_AIM_RETURN_RATE;
    const fix16_t share = fxc_min(fxc_scale(rate, arm->tick_time), FXC_ONE / 4);
    const fix16_t change =
        fxc_scale(gap, share) + fxc_with_sign((uint32_t)creep, gap) - turn->speed;
    turn->speed =
        (int16_t)(turn->speed + fxc_scale(change, arm->aiming) + (change > 0) - (change < 0));
    turn->angle = (int16_t)fxc_wrap_angle(turn->angle + turn->speed);
    return turn->angle;
}

FXC_HOT bool fxc_soft_arm3d_is_turned(const fxc_soft_arm3d *arm) {
    return (arm->yaw.angle | arm->pitch.angle | arm->pan.angle | arm->yaw.speed | arm->pitch.speed |
            arm->pan.speed) != 0;
}

/* On the line from the pivot to the boom's end, the eye sees the pivot where the boom has it. */
FXC_MERGED bool is_off_line(const fxc_soft_arm3d *arm, fix16_t distance, fix16_t share) {
    fxc_vec3 gap = arm->pivot;
    fxc_vec3_lerp(&gap, &arm->wanted, share);
    fxc_vec3_sub(&gap, &gap, &arm->eye);
    return (fxc_magnitude(gap.x) | fxc_magnitude(gap.y) | fxc_magnitude(gap.z)) >
           (uint32_t)distance / SOFT_AIM_LINE_RATIO;
}

FXC_HOT void fxc_soft_aim3d_turn(const fxc_soft_tick3d *tick, fxc_shot3d *shot, bool at_once) {
    fxc_soft_arm3d *arm = tick->arm;
    fxc_angles *angles = &shot->angles;
    const fix16_t distance = fxc_vec3_distance(&arm->eye, &arm->pivot);
    const fix16_t length = fxc_vec3_distance(&arm->wanted, &arm->pivot);
    const fix16_t share = distance < length ? fxc_div(distance, length) : FXC_ONE;
    fxc_vec3_lerp(&shot->shoulder, &arm->pivot, FXC_ONE - share);
    if (arm->lift == 0 && !fxc_soft_arm3d_is_turned(arm)) {
        arm->strays = is_off_line(arm, distance, share);
        return;
    }
    arm->strays = true;
    fix16_t tilt = arm->lift != 0 ? fxc_soft_goal3d_tilt(tick) : 0;
    if (fxc_magnitude(fxc_wrap_angle(angles->pitch)) >
        FXC_QUARTER_TURN) { /* upside down in a loop */
        tilt = -tilt;
    }
    const fix16_t yaw = ease_turn(arm, &arm->yaw, 0, at_once);
    angles->yaw = fxc_wrap_angle(angles->yaw + yaw);
    shot->pad_turn = fxc_angle_between(yaw, shot->pad_turn);
    angles->pitch = fxc_add(angles->pitch, ease_turn(arm, &arm->pitch, tilt, at_once));
    angles->pan = fxc_add(angles->pan, ease_turn(arm, &arm->pan, 0, at_once));
}
