/* Checks a 3D config. */
#include "fixcam/config3d.h"

#include "math/axis.h"
#include "math/rotation.h"
#include "motion/follower.h"
#include "motion/look_ahead.h"
#include "shake/shaker.h"
#include "status/setup.h"

#define LIMIT_3D(field, low, high, status) FXC_LIMIT(fxc_camera3d_config, field, low, high, status)

static const fxc_limit camera3d_limits[] = {
    LIMIT_3D(tick_rate, FXC_MIN_TICK_RATE, FXC_MAX_TICK_RATE, FXC_ERROR_TICK_RATE),
    LIMIT_3D(view.width, 1, FXC_MAX_VIEW_SIZE, FXC_ERROR_VIEW_SIZE),
    LIMIT_3D(view.height, 1, FXC_MAX_VIEW_SIZE, FXC_ERROR_VIEW_SIZE),
    LIMIT_3D(view.viewport_x, 0, FXC_MAX_VIEW_SIZE, FXC_ERROR_VIEWPORT),
    LIMIT_3D(view.viewport_y, 0, FXC_MAX_VIEW_SIZE, FXC_ERROR_VIEWPORT),
    LIMIT_3D(view.fov, FXC_MIN_FOV, FXC_MAX_FOV, FXC_ERROR_FOV),
    LIMIT_3D(view.min_fov, FXC_MIN_FOV, FXC_MAX_FOV, FXC_ERROR_FOV),
    LIMIT_3D(view.max_fov, FXC_MIN_FOV, FXC_MAX_FOV, FXC_ERROR_FOV),
    LIMIT_3D(view.near_plane, FXC_ONE / 256, 16 * FXC_ONE, FXC_ERROR_CLIP_PLANES),
    LIMIT_3D(follow.dead_zone_width, 0, INT32_MAX, FXC_ERROR_DEAD_ZONE),
    LIMIT_3D(follow.dead_zone_height, 0, INT32_MAX, FXC_ERROR_DEAD_ZONE),
    LIMIT_3D(framing.screen_x, 0, FXC_ONE, FXC_ERROR_SCREEN_POINT),
    LIMIT_3D(framing.screen_y, 0, FXC_ONE, FXC_ERROR_SCREEN_POINT),
    LIMIT_3D(view.fit_height, 0, FXC_MAX_DISTANCE, FXC_ERROR_DISTANCE),
    LIMIT_3D(framing.distance, 0, FXC_MAX_DISTANCE, FXC_ERROR_DISTANCE),
    LIMIT_3D(framing.height, 0, FXC_MAX_DISTANCE, FXC_ERROR_DISTANCE),
    LIMIT_3D(framing.eye_height, 0, FXC_MAX_DISTANCE, FXC_ERROR_DISTANCE),
    LIMIT_3D(framing.span, 0, FXC_MAX_DISTANCE, FXC_ERROR_DISTANCE),
    LIMIT_3D(ground_lock.max_rise, 0, INT32_MAX, FXC_ERROR_GROUND_LOCK),
    LIMIT_3D(boom.reverse_tilt, 0, FXC_ONE, FXC_ERROR_RIG_SETTING),
    LIMIT_3D(recenter.delay, 0, 60 * FXC_ONE, FXC_ERROR_DURATION),
    LIMIT_3D(zoom.min, 1, FXC_MAX_ZOOM_LEVEL, FXC_ERROR_ZOOM),
    LIMIT_3D(zoom.max, 1, FXC_MAX_ZOOM_LEVEL, FXC_ERROR_ZOOM),
    LIMIT_3D(spring_arm.radius, 0, 16 * FXC_ONE, FXC_ERROR_SPRING_ARM),
    LIMIT_3D(spring_arm.height, 0, FXC_MAX_DISTANCE, FXC_ERROR_SPRING_ARM),
    LIMIT_3D(view.fov_half_life, 0, FXC_MAX_HALF_LIFE, FXC_ERROR_HALF_LIFE),
    LIMIT_3D(follow.glide_half_life, 0, FXC_MAX_HALF_LIFE, FXC_ERROR_HALF_LIFE),
    LIMIT_3D(boom.half_life, 0, FXC_MAX_HALF_LIFE, FXC_ERROR_HALF_LIFE),
    LIMIT_3D(boom.aim_lag, 0, FXC_MAX_HALF_LIFE, FXC_ERROR_HALF_LIFE),
    LIMIT_3D(recenter.half_life, 0, FXC_MAX_HALF_LIFE, FXC_ERROR_HALF_LIFE),
    LIMIT_3D(zoom.half_life, 0, FXC_MAX_HALF_LIFE, FXC_ERROR_HALF_LIFE),
    LIMIT_3D(spring_arm.half_life, 0, FXC_MAX_HALF_LIFE, FXC_ERROR_HALF_LIFE),
};

/* Whether any of three neighbouring fields is further than a limit from zero. */
static bool three_exceed(const void *fields, uint32_t limit) {
    for (size_t axis = 0; axis < 3; axis++) {
        if (fxc_magnitude(fxc_on_axis(fields, axis)) > limit) {
            return true;
        }
    }
    return false;
}

static fxc_status check_signed3d(const fxc_camera3d_config *config) {
    const fxc_boom3d_config *boom = &config->boom;
    const bool anywhere = config->tracker.fixed || config->mechanism == FXC_MECHANISM_PATH;
    if (three_exceed(&boom->pitch, FXC_QUARTER_TURN) || boom->min_pitch > boom->max_pitch) {
        return FXC_ERROR_PITCH_LIMITS;
    }
    if (three_exceed(&boom->view_offset, FXC_MAX_DISTANCE) ||
        three_exceed(&boom->aim_offset, FXC_MAX_DISTANCE) ||
        (!anywhere && three_exceed(&config->tracker.offset, FXC_MAX_DISTANCE))) {
        return FXC_ERROR_DISTANCE;
    }
    return fxc_magnitude(boom->yaw) > FXC_ONE ? FXC_ERROR_RIG_SETTING : FXC_OK;
}

static fxc_status check_relations3d(const fxc_camera3d_config *config) {
    if (config->mechanism > FXC_MECHANISM_PATH) {
        return FXC_ERROR_RIG_KIND;
    }
    if (config->view.far_plane <= config->view.near_plane) {
        return FXC_ERROR_CLIP_PLANES;
    }
    if (config->view.min_fov > config->view.max_fov) {
        return FXC_ERROR_FOV;
    }
    if (config->view.fit_height != 0 && config->framing.span != 0) {
        return FXC_ERROR_SPAN_AND_FIT;
    }

    if (config->boom.half_life + config->boom.aim_lag > FXC_MAX_HALF_LIFE) {
        return FXC_ERROR_HALF_LIFE;
    }
    if (config->zoom.start < config->zoom.min || config->zoom.start > config->zoom.max) {
        return FXC_ERROR_ZOOM;
    }
    return check_signed3d(config);
}

fxc_status fxc_camera3d_config_check(const fxc_camera3d_config *config) {
    fxc_status status = FXC_CHECK_LIMITS(config, camera3d_limits);
    if (status != FXC_OK) {
        return status;
    }
    const fxc_follow3d_config *follow = &config->follow;
    status = check_relations3d(config);
    if (status == FXC_OK) {
        status = fxc_follower_check(follow->mode, follow->half_life, &follow->verlet);
    }
    if (status == FXC_OK && follow->separate_y) {
        status = fxc_follower_check(follow->mode_y, follow->half_life_y, &follow->verlet);
    }
    if (status == FXC_OK) {
        status = fxc_look_ahead_check(&config->look_ahead);
    }

    return status == FXC_OK ? fxc_shake_check(&config->shake, config->tick_rate) : status;
}
