/* Checks a 2D camera's settings. */
#include "fixcam/config2d.h"

#include "2d/lens.h"
#include "motion/follower.h"
#include "motion/ground_lock.h"
#include "motion/look_ahead.h"
#include "motion/time.h"
#include "shake/shaker.h"

static bool is_pixel_count(int32_t pixels) {
    return fxc_in_range(pixels, 0, FXC_MAX_VIEW_SIZE);
}

static fxc_status check_view2d(const fxc_view2d_config *view) {
    if (!fxc_in_range(view->width, 1, FXC_MAX_VIEW_SIZE) ||
        !fxc_in_range(view->height, 1, FXC_MAX_VIEW_SIZE)) {
        return FXC_ERROR_VIEW_SIZE;
    }
    if (!is_pixel_count(view->viewport_x) || !is_pixel_count(view->viewport_y)) {
        return FXC_ERROR_VIEWPORT;
    }
    if (!fxc_is_zoom(view->zoom)) {
        return FXC_ERROR_ZOOM;
    }
    if (!fxc_is_half_life(view->zoom_half_life) || !fxc_is_half_life(view->roll_half_life)) {
        return FXC_ERROR_HALF_LIFE;
    }
    return FXC_OK;
}

static fxc_status check_zone(fix16_t dead_zone, int32_t hard_limit, fix16_t zoom) {
    if (dead_zone < 0) {
        return FXC_ERROR_DEAD_ZONE;
    }
    if (!is_pixel_count(hard_limit)) {
        return FXC_ERROR_HARD_LIMITS;
    }
    if (hard_limit != 0 && fxc_zoom_any(dead_zone, zoom) > hard_limit * FXC_SUBPIXELS) {
        return FXC_ERROR_DEAD_ZONE_TOO_WIDE;
    }
    return FXC_OK;
}

static fxc_status check_follow2d(const fxc_follow2d_config *follow, fix16_t zoom) {
    if (follow->scroll_mode_x > FXC_SCROLL_AUTO || follow->scroll_mode_y > FXC_SCROLL_AUTO) {
        return FXC_ERROR_SCROLL_MODE;
    }
    if (!is_pixel_count(follow->max_step)) {
        return FXC_ERROR_SCROLL_CAP;
    }
    fxc_status status = fxc_follower_check(follow->mode, follow->half_life, &follow->verlet);
    if (status == FXC_OK && follow->separate_y) {
        status = fxc_follower_check(follow->mode_y, follow->half_life_y, &follow->verlet);
    }
    if (status == FXC_OK) {
        status = check_zone(follow->dead_zone_width, follow->hard_limit_width, zoom);
    }
    if (status == FXC_OK) {
        status = check_zone(follow->dead_zone_height, follow->hard_limit_height, zoom);
    }
    return status;
}

fxc_status fxc_camera2d_config_check(const fxc_camera2d_config *config) {
    if (config == NULL) {
        return FXC_ERROR_NULL;
    }
    if (!fxc_in_range(config->framing.screen_x, 0, FXC_ONE) ||
        !fxc_in_range(config->framing.screen_y, 0, FXC_ONE)) {
        return FXC_ERROR_SCREEN_POINT;
    }
    if (config->bounds.enabled && !fxc_is_rect(&config->bounds.rect)) {
        return FXC_ERROR_BOUNDS_INVERTED;
    }
    fxc_status status = fxc_shake_check(&config->shake, config->tick_rate);
    if (status == FXC_OK) {
        status = check_view2d(&config->view);
    }
    if (status == FXC_OK) {
        status = check_follow2d(&config->follow, config->view.zoom);
    }
    if (status == FXC_OK) {
        status = fxc_look_ahead_check(&config->look_ahead);
    }
    return status == FXC_OK ? fxc_ground_lock_check(&config->ground_lock) : status;
}
