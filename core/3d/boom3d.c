#include "3d/boom3d.h"

#include "3d/glide3d.h"
#include "math/scalar.h"
#include "math/vec3.h"
#include "motion/damper.h"
#include "motion/time.h"

#define BOOM_HALF_TURN (FXC_HALF_TURN * FXC_FINE_ANGLE)

/* Automatic recentring fades out over the last 45 degrees before a subject faces this far back. */
#define BOOM_FACING_BACK FXC_DEGREES(135)
#define BOOM_FADE_ANGLE FXC_DEGREES(45)
/* It takes this long to notice that a subject has stopped, and for a swing to gather speed. */
#define BOOM_EASE_TIME FXC_MILLISECONDS(250)
/* A swing coasts to rest over that time too, but a curve needs this many ticks to show. */
#define BOOM_LEAST_COAST_TICKS 11

FXC_MERGED int32_t wrap_fine_angle(int32_t fine) {
    return (int32_t)((uint32_t)fine << 8) >> 8;
}

FXC_MERGED int32_t fine_yaw(fix16_t yaw) {
    return fxc_wrap_angle(yaw) * FXC_FINE_ANGLE;
}

/* Under `lock_yaw` the same settings limit the glance instead. */
FXC_MERGED bool has_yaw_limits(const fxc_boom3d *boom) {
    return (boom->settings.min_yaw | boom->settings.max_yaw) != 0 && !boom->settings.lock_yaw;
}

/* A fine yaw as it is counted between the limits: within half a turn of their middle. */
FXC_HOT static int32_t unwrap_to_limits(const fxc_boom3d *boom, int32_t yaw) {
    const int32_t middle = (boom->settings.min_yaw + boom->settings.max_yaw) * (FXC_FINE_ANGLE / 2);
    return middle + wrap_fine_angle(yaw - middle);
}

/* Limits that are a whole turn apart meet, so the upper one is kept just short of that. */
FXC_HOT static int32_t clamp_to_limits(const fxc_boom3d *boom, int32_t yaw) {
    const int32_t low = boom->settings.min_yaw * FXC_FINE_ANGLE;
    const int32_t high = boom->settings.max_yaw * FXC_FINE_ANGLE;
    return fxc_clamp(yaw, low, fxc_min(high, low + 2 * BOOM_HALF_TURN - 1));
}

/* As much of a turn as the limits allow. */
FXC_MERGED int32_t allowed_turn(const fxc_boom3d *boom, int32_t turn) {
    if (!has_yaw_limits(boom)) {
        return turn;
    }
    const int32_t now = unwrap_to_limits(boom, boom->yaw.goal);
    return clamp_to_limits(boom, now + turn) - now;
}

FXC_HOT int32_t fxc_boom3d_yaw_to(const fxc_boom3d *boom, fix16_t yaw) {
    if (!has_yaw_limits(boom)) {
        return wrap_fine_angle(fine_yaw(yaw) - boom->yaw.goal);
    }
    return clamp_to_limits(boom, unwrap_to_limits(boom, fine_yaw(yaw))) -
           unwrap_to_limits(boom, boom->yaw.goal);
}

FXC_HOT int32_t fxc_boom3d_pitch_to(const fxc_boom3d *boom, fix16_t pitch) {
    return fxc_clamp(pitch, boom->settings.min_pitch, boom->settings.max_pitch) * FXC_FINE_ANGLE -
           boom->pitch.goal;
}

FXC_HOT void fxc_boom3d_swing(fxc_boom3d *boom, int32_t yaw, int32_t pitch) {
    boom->yaw.goal = wrap_fine_angle(boom->yaw.goal + allowed_turn(boom, yaw));
    boom->pitch.goal =
        fxc_clamp(boom->pitch.goal + pitch, boom->settings.min_pitch * FXC_FINE_ANGLE,
                  boom->settings.max_pitch * FXC_FINE_ANGLE);
}

/* Moves the goal and leaves the orbit and the aim where they are. A free boom never trails by half
 * a turn, from where the short way would be the other way. */
FXC_HOT static void ask_for_yaw(fxc_boom3d *boom, int32_t turn) {
    fxc_boom3d_angle *yaw = &boom->yaw;
    const int32_t most = has_yaw_limits(boom) ? 2 * BOOM_HALF_TURN : BOOM_HALF_TURN - 1;
    yaw->goal = wrap_fine_angle(yaw->goal + turn);
    yaw->lags[FXC_BOOM_ORBIT] = fxc_clamp(yaw->lags[FXC_BOOM_ORBIT] - turn, -most, most);
    yaw->lags[FXC_BOOM_AIM] = fxc_clamp(yaw->lags[FXC_BOOM_AIM] - turn, -most, most);
}

/* The same for a turn to a new heading, which the orbit and the aim each make the short way. */
FXC_HOT static void ask_for_heading(fxc_boom3d *boom, int32_t turn) {
    boom->yaw.goal = wrap_fine_angle(boom->yaw.goal + turn);
    for (uint32_t lag = FXC_BOOM_ORBIT; lag <= FXC_BOOM_AIM; lag++) {
        const int32_t behind = boom->yaw.lags[lag] - turn;
        boom->yaw.lags[lag] = has_yaw_limits(boom) ? behind : wrap_fine_angle(behind);
    }
}

FXC_MERGED void ask_for_pitch(fxc_boom3d *boom, fix16_t pitch) {
    const int32_t turn = fxc_boom3d_pitch_to(boom, pitch);
    boom->pitch.goal += turn;
    boom->pitch.lags[FXC_BOOM_ORBIT] -= turn;
    boom->pitch.lags[FXC_BOOM_AIM] -= turn;
}

FXC_MERGED void close_boom_lags(fxc_boom3d_angle *angle, fix16_t aim_lag) {
    int32_t *lags = angle->lags;
    if (lags[FXC_BOOM_ORBIT] == 0 && lags[FXC_BOOM_AIM] == 0) {
        return;
    }
    lags[FXC_BOOM_ORBIT] = fxc_damp(&angle->dampers[FXC_BOOM_ORBIT], lags[FXC_BOOM_ORBIT], 0);
    lags[FXC_BOOM_AIM] = aim_lag != 0
                             ? fxc_damp(&angle->dampers[FXC_BOOM_AIM], lags[FXC_BOOM_AIM], 0)
                             : lags[FXC_BOOM_ORBIT];
}

static void glance_by(fxc_boom3d *boom, int32_t turn) {
    boom->glance = fxc_clamp(boom->glance + turn, boom->settings.min_yaw * FXC_FINE_ANGLE,
                             boom->settings.max_yaw * FXC_FINE_ANGLE);
}

/* Ends any swing, and starts the wait for the next. */
FXC_MERGED void stop_recentring(fxc_boom3d *boom) {
    boom->recentering = boom->swinging = boom->eases_in = false;
    boom->idle_ticks = 0;
    boom->swing_speed = 0;
}

/* Whether a half-life is so much longer than another that a change between them is a jolt. */
static bool is_much_longer(fix16_t half_life, fix16_t other) {
    return 3 * half_life > 4 * other;
}

/* A swing that is under way goes on. Returns whether it does so at another speed. */
static bool tune_recentring(fxc_boom3d *boom, const fxc_camera3d_config *config) {
    const fxc_recenter3d_config *recenter = &config->recenter;
    const fix16_t before = boom->recenter_half_life;
    const bool was_waiting = boom->idle_ticks < boom->recenter_ticks;
    boom->recenter_half_life = recenter->half_life;
    fxc_damper_tune(&boom->recenter_damper, recenter->half_life, config->tick_rate);
    boom->recenter_ticks = (uint16_t)fxc_ticks(recenter->delay, config->tick_rate);
    if (boom->swinging) {
        boom->idle_ticks = boom->recenter_ticks;
    } else if (was_waiting && boom->idle_ticks >= boom->recenter_ticks) {
        boom->eases_in = true;
    }
    boom->ease_ticks = (uint8_t)fxc_ticks(BOOM_EASE_TIME, config->tick_rate);
    boom->moved_lately = (uint8_t)fxc_min(boom->moved_lately, boom->ease_ticks);
    boom->under_way = (uint8_t)fxc_min(boom->under_way, boom->ease_ticks);
    boom->to_start = recenter->to_start;
    boom->while_moving = recenter->while_moving;
    const bool was_swinging = boom->swing_speed != 0;
    if (boom->recenter_ticks == 0 || config->mechanism != FXC_MECHANISM_BOOM) {
        boom->eases_in = boom->eases_in || boom->swinging;
        boom->swinging = false;
        boom->swing_speed = 0;
    }
    return was_swinging && (boom->swing_speed == 0 || is_much_longer(recenter->half_life, before) ||
                            is_much_longer(before, recenter->half_life));
}

/* The rig's glide covers these changes, so they leave no lag. */
bool fxc_boom3d_tune(fxc_boom3d *boom, const fxc_camera3d_config *config, fix16_t facing) {
    fxc_boom3d_config *settings = &boom->settings;
    const bool slows = is_much_longer(config->boom.half_life, settings->half_life);
    const fix16_t pitch = config->boom.pitch != settings->pitch
                              ? config->boom.pitch
                              : fxc_coarse_angle(boom->pitch.goal);
    const int32_t gains_tilt = fxc_boom3d_tilts(&config->boom) - fxc_boom3d_tilts(settings);
    const int32_t turn =
        (config->boom.yaw - settings->yaw) * FXC_FINE_ANGLE - gains_tilt * fine_yaw(facing);
    for (uint32_t lag = FXC_BOOM_ORBIT; lag <= FXC_BOOM_AIM; lag++) {
        const fix16_t before = settings->half_life + (fix16_t)lag * settings->aim_lag;
        const fix16_t half_life = config->boom.half_life + (fix16_t)lag * config->boom.aim_lag;
        boom->yaw.lags[lag] -= fxc_lag_to_drop(boom->yaw.lags[lag], before, half_life);
        boom->pitch.lags[lag] -= fxc_lag_to_drop(boom->pitch.lags[lag], before, half_life);
        fxc_damper_tune(&boom->yaw.dampers[lag], half_life, config->tick_rate);
        boom->pitch.dampers[lag] = boom->yaw.dampers[lag];
    }
    *settings = config->boom;
    boom->has_offsets =
        config->mechanism == FXC_MECHANISM_BOOM &&
        (!fxc_vec3_is_zero(&settings->view_offset) || !fxc_vec3_is_zero(&settings->aim_offset) ||
         (settings->aim_lag | settings->reverse_tilt) != 0);
    settings->lock_yaw = settings->lock_yaw || fxc_boom3d_tilts(settings);
    fxc_boom3d_swing(boom, turn, fxc_boom3d_pitch_to(boom, pitch));
    glance_by(boom, 0);
    if (settings->aim_lag == 0) {
        boom->yaw.lags[FXC_BOOM_AIM] = boom->yaw.lags[FXC_BOOM_ORBIT];
        boom->pitch.lags[FXC_BOOM_AIM] = boom->pitch.lags[FXC_BOOM_ORBIT];
    }
    return tune_recentring(boom, config) || slows;
}

void fxc_boom3d_face(fxc_boom3d *boom, fix16_t yaw) {
    fxc_boom3d_swing(boom, fxc_boom3d_yaw_to(boom, yaw), 0);
    boom->yaw.lags[FXC_BOOM_ORBIT] = boom->yaw.lags[FXC_BOOM_AIM] = 0;
}

void fxc_boom3d_forget(fxc_boom3d *boom) {
    boom->aimed = false;
    stop_recentring(boom);
}

/* Where recentring takes a free boom. */
FXC_MERGED fix16_t home_yaw(const fxc_boom3d *boom, const fxc_chase3d *subject) {
    return fxc_wrap_angle(subject->facing) + (boom->to_start ? boom->settings.yaw : 0);
}

/* Where `lock_yaw` holds the boom. */
FXC_HOT static fix16_t locked_yaw(const fxc_boom3d *boom, const fxc_chase3d *subject) {
    const fix16_t ahead = fxc_boom3d_tilts(&boom->settings) ? 0 : fxc_wrap_angle(subject->facing);
    return ahead + fxc_coarse_angle(boom->glance) + (subject->looks_back ? FXC_HALF_TURN : 0);
}

void fxc_boom3d_land(fxc_boom3d *boom, const fxc_chase3d *subject) {
    if (!boom->aimed || boom->recentering) {
        glance_by(boom, -boom->glance);
    }
    if (!boom->aimed || (boom->recentering && boom->to_start)) {
        ask_for_pitch(boom, boom->settings.pitch);
    }
    if (boom->settings.lock_yaw) {
        fxc_boom3d_face(boom, locked_yaw(boom, subject));
    } else if (boom->recentering) {
        fxc_boom3d_face(boom, home_yaw(boom, subject));
    } else if (!boom->aimed) {
        fxc_boom3d_face(boom, fxc_wrap_angle(subject->facing) + boom->settings.yaw);
    }
    boom->aimed = true;
    boom->latched = boom->chased = false;
    boom->yaw.lags[FXC_BOOM_ORBIT] = boom->yaw.lags[FXC_BOOM_AIM] = 0;
    boom->pitch.lags[FXC_BOOM_ORBIT] = boom->pitch.lags[FXC_BOOM_AIM] = 0;
}

/* One tick of recentring across a gap in yaw, at `share` of its speed. Returns whether the
 * boom has arrived. */
FXC_HOT static bool swing_home(fxc_boom3d *boom, int32_t gap, fix16_t share) {
    const int32_t turn = fxc_scale(fxc_damp(&boom->recenter_damper, 0, gap), share);
    const int32_t pitch_gap = boom->to_start ? fxc_boom3d_pitch_to(boom, boom->settings.pitch) : 0;
    const int32_t tilt =
        pitch_gap != 0 ? fxc_scale(fxc_damp(&boom->recenter_damper, 0, pitch_gap), share) : 0;
    fxc_boom3d_swing(boom, turn, tilt);
    if (boom->settings.lock_yaw) {
        boom->glance += turn;
    }
    return turn == gap && tilt == pitch_gap;
}

FXC_MERGED fix16_t angle_off_the_boom(const fxc_boom3d *boom, fix16_t yaw) {
    return fxc_coarse_angle(
        (int32_t)fxc_magnitude(wrap_fine_angle(fine_yaw(yaw) - boom->yaw.goal)));
}

/* A subject that is steered at the camera turns as the camera does, so a swing could never get
 * behind it. The swing goes to the heading that the subject had at first. */
static void recenter_on_request(fxc_boom3d *boom, fix16_t home) {
    if (!boom->latched && angle_off_the_boom(boom, home) > BOOM_FACING_BACK) {
        boom->latched = true;
        boom->latched_yaw = home;
    }
    const int32_t gap = fxc_boom3d_yaw_to(boom, boom->latched ? boom->latched_yaw : home);
    boom->recentering = !swing_home(boom, gap, FXC_ONE);
}

/* Adds to this tick's `turn` whatever keeps the swing from losing its speed all at once. */
FXC_HOT static void coast_swing(fxc_boom3d *boom, int32_t turn) {
    const fix16_t kept = FXC_ONE - fxc_div(2, fxc_max(boom->ease_ticks, BOOM_LEAST_COAST_TICKS));
    const int32_t size = fxc_scale((int32_t)fxc_magnitude(boom->swing_speed), kept) - 1;
    const int32_t least = fxc_with_sign((uint32_t)fxc_max(size, 0), boom->swing_speed);
    fxc_boom3d_swing(boom, least - fxc_clamp_between(turn, 0, least), 0);
}

/* The share of its full speed that the automatic swing has gathered. */
FXC_MERGED fix16_t gather_speed(fxc_boom3d *boom, bool moved) {
    if (boom->while_moving || boom->eases_in) {
        const int32_t gain = moved || !boom->while_moving ? 1 : -1;
        boom->under_way = (uint8_t)fxc_clamp(boom->under_way + gain, 0, boom->ease_ticks);
    } else {
        boom->under_way = boom->ease_ticks;
    }
    return boom->under_way == boom->ease_ticks ? FXC_ONE
                                               : fxc_div(boom->under_way, boom->ease_ticks);
}

/* For the same reason the automatic swing fades out as a moving subject faces the camera. One that
 * is held against a wall does not move, but gives itself away by turning with the swing. A swing
 * that either may cut short starts from rest, and coasts to a stop. */
FXC_HOT static void recenter_when_idle(fxc_boom3d *boom, const fxc_chase3d *subject, bool due) {
    const fix16_t home = home_yaw(boom, subject);
    const fix16_t angle = angle_off_the_boom(boom, home);
    const bool faces_back = angle >= BOOM_FACING_BACK;
    boom->chased =
        faces_back && (boom->chased || (boom->swinging && subject->turned && !subject->moved));
    const bool held_back = faces_back && (subject->moved || boom->chased);
    boom->eases_in = boom->eases_in || held_back || (faces_back && due);
    if (held_back) {
        boom->idle_ticks = 0;
    }
    boom->moved_lately =
        subject->moved ? boom->ease_ticks : (uint8_t)fxc_max(boom->moved_lately - 1, 0);
    const bool fades = angle > BOOM_FACING_BACK - BOOM_FADE_ANGLE && boom->moved_lately != 0;
    const int32_t start = boom->yaw.goal;
    boom->under_way = boom->swinging ? boom->under_way : 0;
    boom->swinging = due && !held_back;
    if (boom->swinging) {
        fix16_t share = gather_speed(boom, subject->moved);
        if (fades) {
            const fix16_t fade = fxc_max(BOOM_FACING_BACK - angle, 0) * (FXC_ONE / BOOM_FADE_ANGLE);
            const fix16_t moving = fxc_div(boom->moved_lately, boom->ease_ticks);
            share = fxc_scale(share, fxc_lerp(FXC_ONE, fade, moving));
        }
        (void)swing_home(boom, fxc_boom3d_yaw_to(boom, home), share);
    }
    if (boom->swing_speed != 0 && (fades || !boom->swinging)) {
        coast_swing(boom, wrap_fine_angle(boom->yaw.goal - start));
    }
    boom->swing_speed = wrap_fine_angle(boom->yaw.goal - start);
}

FXC_HOT static void recenter_boom(fxc_boom3d *boom, const fxc_chase3d *subject) {
    const bool waited = boom->idle_ticks >= boom->recenter_ticks;
    if (!waited) {
        boom->idle_ticks++;
    }
    if (!boom->recentering && boom->recenter_ticks == 0) {
        return;
    }
    if (boom->settings.lock_yaw) {
        const bool due = waited && (subject->moved || !boom->while_moving);
        const int32_t home = fxc_clamp(0, boom->settings.min_yaw, boom->settings.max_yaw);
        if ((boom->recentering || due) &&
            swing_home(boom, home * FXC_FINE_ANGLE - boom->glance, FXC_ONE)) {
            boom->recentering = false;
        }
    } else if (boom->recentering) {
        recenter_on_request(boom, home_yaw(boom, subject));
    } else {
        recenter_when_idle(boom, subject, waited);
    }
}

/* A leap, as to look back in a bend, may add up with the lag to over half a turn. */
FXC_APART void follow_facing(fxc_boom3d *boom, const fxc_chase3d *subject) {
    const int32_t turn = fxc_boom3d_yaw_to(boom, locked_yaw(boom, subject));
    if (fxc_magnitude(turn) > BOOM_HALF_TURN / 2) {
        ask_for_heading(boom, turn);
    } else {
        ask_for_yaw(boom, turn);
    }
}

FXC_HOT void fxc_boom3d_step(fxc_boom3d *boom, const fxc_input3d *input,
                             const fxc_chase3d *subject) {
    const bool locked = boom->settings.lock_yaw;
    if ((input->yaw | input->pitch) != 0) {
        stop_recentring(boom);
        if (locked) {
            glance_by(boom, fine_yaw(input->yaw));
        } else {
            ask_for_yaw(boom, allowed_turn(boom, fine_yaw(input->yaw)));
        }
        ask_for_pitch(boom, fxc_add(fxc_coarse_angle(boom->pitch.goal), input->pitch));
    } else if (subject->locked_on && !locked) {
        stop_recentring(boom);
    } else {
        recenter_boom(boom, subject);
    }
    if (locked) {
        follow_facing(boom, subject);
    }
    close_boom_lags(&boom->yaw, boom->settings.aim_lag);
    close_boom_lags(&boom->pitch, boom->settings.aim_lag);
}

/* The yaw from which the boom's own is measured. */
static fix16_t boom_zero(const fxc_rig3d *rig) {
    return fxc_boom3d_tilts(&rig->boom.settings) ? fxc_wrap_angle(rig->chase.facing) : 0;
}

fxc_angles fxc_rig3d_look(const fxc_rig3d *rig) {
    return (fxc_angles){fxc_wrap_angle(fxc_coarse_angle(rig->boom.yaw.goal) + boom_zero(rig)),
                        fxc_coarse_angle(rig->boom.pitch.goal), 0, 0};
}

void fxc_rig3d_set_look(fxc_rig3d *rig, fix16_t yaw, fix16_t pitch) {
    fxc_boom3d *boom = &rig->boom;
    ask_for_heading(boom, fxc_boom3d_yaw_to(boom, fxc_angle_between(boom_zero(rig), yaw)));
    if (boom->settings.lock_yaw) {
        glance_by(boom, fine_yaw(fxc_angle_between(rig->chase.facing, yaw)) - boom->glance);
    }
    ask_for_pitch(boom, pitch);
    boom->aimed = true;
    stop_recentring(boom);
}

void fxc_rig3d_recenter(fxc_rig3d *rig) {
    rig->boom.latched = rig->boom.latched && rig->boom.recentering;
    rig->boom.recentering = true;
    rig->boom.swing_speed = 0;
}
