#include "setup/checks.h"

#include "setup/forms.h"

#define SLOWEST_PATH_SPEED (FXC_ONE / 256)

/* The condition is in the comment of `fxc_verlet_config`. */
static bool verlet_settles(const fxc_verlet_config *verlet) {
    const fix16_t stiffness = fxc_mul(verlet->pull, verlet->gain);
    return FXC_IS_IN_RANGE(verlet->gain, verlet, gain) &&
           FXC_IS_IN_RANGE(verlet->keep, verlet, keep) &&
           FXC_IS_IN_RANGE(verlet->constant_pull, verlet, constant_pull) && stiffness > 0 &&
           stiffness < FXC_ONE &&
           fxc_mul(stiffness, 2 * FXC_ONE + verlet->keep) < 2 * (FXC_ONE + verlet->keep);
}

fxc_status fxc_follower_check(uint8_t mode, fix16_t half_life, const fxc_verlet_config *verlet) {
    if (!FXC_IS_IN_RANGE(mode, follow, mode)) {
        return FXC_ERROR_FOLLOW_MODE;
    }
    if (!FXC_IS_IN_RANGE(half_life, follow, half_life)) {
        return FXC_ERROR_HALF_LIFE;
    }
    return mode == FXC_FOLLOW_VERLET && !verlet_settles(verlet) ? FXC_ERROR_VERLET_UNSTABLE
                                                                : FXC_OK;
}

static bool facing_lead_is_valid(const fxc_look_ahead_config *config) {
    return FXC_IS_IN_RANGE(config->blend, look_ahead, blend) &&
           FXC_IS_IN_RANGE(config->min_move, look_ahead, min_move) &&
           config->start_move >= config->min_move && config->max_move > config->start_move;
}

static bool velocity_lead_is_valid(const fxc_look_ahead_config *config) {
    return FXC_IS_IN_RANGE(config->time, look_ahead, time) &&
           FXC_IS_IN_RANGE(config->half_life, look_ahead, half_life);
}

static bool paced_lead_is_valid(const fxc_look_ahead_config *config) {
    return FXC_IS_IN_RANGE(config->speed, look_ahead, speed) &&
           FXC_IS_IN_RANGE(config->threshold, look_ahead, threshold);
}

/* Only the settings that the mode reads are checked. */
fxc_status fxc_look_ahead_check(const fxc_look_ahead_config *config) {
    if (config->mode == FXC_LOOK_AHEAD_OFF) {
        return FXC_OK;
    }
    const bool valid =
        FXC_IS_IN_RANGE(config->mode, look_ahead, mode) &&
        FXC_IS_IN_RANGE(config->distance, look_ahead, distance) &&
        (config->mode != FXC_LOOK_AHEAD_FACING || facing_lead_is_valid(config)) &&
        (config->mode != FXC_LOOK_AHEAD_VELOCITY || velocity_lead_is_valid(config)) &&
        (config->mode < FXC_LOOK_AHEAD_TIMED || paced_lead_is_valid(config));
    return valid ? FXC_OK : FXC_ERROR_LOOK_AHEAD;
}

fxc_status fxc_shake_check(const fxc_shake_config *config, uint32_t tick_rate) {
    static const fxc_limit limits[] = {FXC_SHAKE_SETTINGS(FXC_LONE_LIMIT, FXC_PER_2D)};
    return FXC_IS_IN_RANGE((int32_t)tick_rate, camera, tick_rate) ? FXC_CHECK_LIMITS(config, limits)
                                                                  : FXC_ERROR_TICK_RATE;
}

fxc_status fxc_path_settings_check(const fxc_path_config *config) {
    static const fxc_limit limits[] = {FXC_PATH_SETTINGS(FXC_LONE_LIMIT)};
    static const uint8_t order[] = {FXC_ERROR_EASE, FXC_ERROR_HALF_LIFE, FXC_ERROR_DURATION,
                                    FXC_OK};
    if (!FXC_IS_IN_RANGE((int32_t)config->tick_rate, camera, tick_rate)) {
        return FXC_ERROR_TICK_RATE;
    }
    const bool breaks_seam = config->ease == FXC_EASE_IN || config->ease == FXC_EASE_OUT;
    if (config->loop && breaks_seam) {
        return FXC_ERROR_EASE;
    }
    const fxc_status status =
        fxc_check_limits_in_order(config, limits, FXC_COUNT_OF(limits), order);
    const bool too_slow = config->pace != FXC_PACE_TIMED && config->speed < SLOWEST_PATH_SPEED;
    const bool rail_cuts = config->pace == FXC_PACE_RAIL && config->cuts;
    return status == FXC_OK && (too_slow || rail_cuts) ? FXC_ERROR_PATH_SETTING : status;
}
