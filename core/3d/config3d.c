/* Checks a 3D config. */
#include "fixcam/config3d.h"

#include "math/rotation.h"
#include "motion/follower.h"
#include "motion/ground_lock.h"
#include "motion/look_ahead.h"
#include "shake/shaker.h"

/* A run of neighbouring 32-bit settings that share a range. */
typedef struct config3d_rule {
    uint16_t offset;
    uint8_t count, status;
    int32_t low, high;
} config3d_rule;

#define CONFIG3D_RULE(first, count, low, high, error) \
    { offsetof(fxc_camera3d_config, first), count, FXC_ERROR_##error, low, high }
#define CONFIG3D_HALF_LIVES(first, count) \
    CONFIG3D_RULE(first, count, 0, FXC_MAX_HALF_LIFE, HALF_LIFE)
#define CONFIG3D_LENGTHS(first, count) CONFIG3D_RULE(first, count, 0, FXC_MAX_DISTANCE, DISTANCE)
#define CONFIG3D_OFFSETS(first, count) \
    CONFIG3D_RULE(first, count, -FXC_MAX_DISTANCE, FXC_MAX_DISTANCE, DISTANCE)

static const config3d_rule config3d_rules[] = {
    CONFIG3D_RULE(tick_rate, 1, FXC_MIN_TICK_RATE, FXC_MAX_TICK_RATE, TICK_RATE),
    CONFIG3D_RULE(view.width, 2, 1, FXC_MAX_VIEW_SIZE, VIEW_SIZE),
    CONFIG3D_RULE(view.viewport_x, 2, 0, FXC_MAX_VIEW_SIZE, VIEWPORT),
    CONFIG3D_RULE(view.fov, 1, FXC_MIN_FOV, FXC_MAX_FOV, FOV),
    CONFIG3D_HALF_LIVES(view.fov_half_life, 1),
    CONFIG3D_RULE(view.near_plane, 1, FXC_ONE / 256, 16 * FXC_ONE, CLIP_PLANES),
    CONFIG3D_LENGTHS(view.fit_height, 1),
    CONFIG3D_RULE(view.min_fov, 2, FXC_MIN_FOV, FXC_MAX_FOV, FOV),
    CONFIG3D_RULE(follow.dead_zone_width, 2, 0, INT32_MAX, DEAD_ZONE),
    CONFIG3D_HALF_LIVES(follow.glide_half_life, 1),
    CONFIG3D_RULE(framing.screen_x, 2, 0, FXC_ONE, SCREEN_POINT),
    CONFIG3D_LENGTHS(framing.distance, 3),
    CONFIG3D_LENGTHS(framing.span, 1),
    CONFIG3D_RULE(boom.yaw, 1, -FXC_ONE, FXC_ONE, RIG_SETTING),
    CONFIG3D_RULE(boom.pitch, 3, -FXC_QUARTER_TURN, FXC_QUARTER_TURN, PITCH_LIMITS),
    CONFIG3D_HALF_LIVES(boom.half_life, 2),
    CONFIG3D_OFFSETS(boom.view_offset, 6),
    CONFIG3D_RULE(boom.reverse_tilt, 1, 0, FXC_ONE, RIG_SETTING),
    CONFIG3D_RULE(recenter.delay, 1, 0, 60 * FXC_ONE, DURATION),
    CONFIG3D_HALF_LIVES(recenter.half_life, 1),
    CONFIG3D_RULE(zoom.min, 3, 1, FXC_MAX_ZOOM_LEVEL, ZOOM),
    CONFIG3D_HALF_LIVES(zoom.half_life, 1),
    CONFIG3D_RULE(spring_arm.radius, 1, 0, 16 * FXC_ONE, SPRING_ARM),
    CONFIG3D_RULE(spring_arm.height, 1, 0, FXC_MAX_DISTANCE, SPRING_ARM),
    CONFIG3D_HALF_LIVES(spring_arm.half_life, 1),
    /* Last, since it is left out for a tracker that may stand anywhere. */
    CONFIG3D_OFFSETS(tracker.offset, 3),
};

static fxc_status check_ranges3d(const fxc_camera3d_config *config) {
    const bool anywhere = config->tracker.fixed || config->mechanism == FXC_MECHANISM_PATH;
    const size_t count = sizeof config3d_rules / sizeof config3d_rules[0] - (anywhere ? 1 : 0);
    for (const config3d_rule *rule = config3d_rules; rule < config3d_rules + count; rule++) {
        const int32_t *values = (const void *)((const char *)config + rule->offset);
        for (uint32_t i = 0; i < rule->count; i++) {
            if (!fxc_in_range(values[i], rule->low, rule->high)) {
                return (fxc_status)rule->status;
            }
        }
    }
    return FXC_OK;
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
    if (config->boom.min_pitch > config->boom.max_pitch) {
        return FXC_ERROR_PITCH_LIMITS;
    }
    if (config->boom.half_life + config->boom.aim_lag > FXC_MAX_HALF_LIFE) {
        return FXC_ERROR_HALF_LIFE;
    }
    if (config->zoom.start < config->zoom.min || config->zoom.start > config->zoom.max) {
        return FXC_ERROR_ZOOM;
    }
    return FXC_OK;
}

fxc_status fxc_camera3d_config_check(const fxc_camera3d_config *config) {
    if (config == NULL) {
        return FXC_ERROR_NULL;
    }
    const fxc_follow3d_config *follow = &config->follow;
    fxc_status status = check_ranges3d(config);
    if (status == FXC_OK) {
        status = check_relations3d(config);
    }
    if (status == FXC_OK) {
        status = fxc_follower_check(follow->mode, follow->half_life, &follow->verlet);
    }
    if (status == FXC_OK && follow->separate_y) {
        status = fxc_follower_check(follow->mode_y, follow->half_life_y, &follow->verlet);
    }
    if (status == FXC_OK) {
        status = fxc_look_ahead_check(&config->look_ahead);
    }
    if (status == FXC_OK) {
        status = fxc_ground_lock_check(&config->ground_lock);
    }
    return status == FXC_OK ? fxc_shake_check(&config->shake, config->tick_rate) : status;
}
