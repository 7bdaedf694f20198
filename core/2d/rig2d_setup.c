/* Turns a rig's settings into the lengths and factors that its step uses. */
#include "2d/lens.h"
#include "2d/rig2d.h"
#include "math/libfixmath.h"
#include "motion/follower.h"
#include "motion/ground_lock.h"
#include "motion/look_ahead.h"

/* Screen pixels from the middle of the view, as a way in the world. */
FXC_HOT static fxc_vec2 way_in_world(const fxc_rig2d *rig, int32_t x, int32_t y) {
    const fxc_vec2 way = {fxc_div(x * FXC_ONE, rig->zoom), fxc_div(y * FXC_ONE, rig->zoom)};
    return fxc_rotate2d(way, rig->roll);
}

/* The limits are upright on screen but act along the world's axes, so under roll they shrink to the
 * box that fits inside them. An axis that has none then counts as the view's size. */
FXC_HOT static fxc_vec2 hard_limit_reach(const fxc_rig2d *rig) {
    fxc_vec2 reach = {rig->x.hard_limit * (FXC_ONE / 2), rig->y.hard_limit * (FXC_ONE / 2)};
    if (rig->roll != 0 && (reach.x | reach.y) != 0) {
        reach.x = reach.x != 0 ? reach.x : rig->x.size * FXC_ONE;
        reach.y = reach.y != 0 ? reach.y : rig->y.size * FXC_ONE;
        const fxc_vec2 turned = fxc_turned_extent(reach.x, reach.y, rig->roll);
        const fix16_t share = fxc_min(fxc_div(reach.x, turned.x), fxc_div(reach.y, turned.y));
        reach.x = fxc_max(fxc_mul(reach.x, share), FXC_MAX_ZOOM / FXC_ONE);
        reach.y = fxc_max(fxc_mul(reach.y, share), FXC_MAX_ZOOM / FXC_ONE);
    }
    return reach;
}

FXC_HOT static void refit_rig_axis(const fxc_rig2d *rig, fxc_rig2d_axis *axis, fix16_t extent,
                                   fix16_t first_edge, fix16_t last_edge) {
    axis->reach = fxc_div(axis->reach, rig->zoom);
    fxc_center_range(&axis->low, &axis->high, first_edge, last_edge,
                     rig->bounded ? fxc_div(extent, rig->zoom) : 0);
    fxc_follower_confine(&axis->follower, axis->low, axis->high);
}

FXC_HOT void fxc_rig2d_refit(fxc_rig2d *rig) {
    if (!rig->bounded) {
        rig->bounds = (fxc_rect){FXC_OPEN_LOW, FXC_OPEN_LOW, FXC_OPEN_HIGH, FXC_OPEN_HIGH};
    }
    const fxc_vec2 offset = way_in_world(rig, rig->x.place, rig->y.place);
    const fxc_vec2 reach = hard_limit_reach(rig);
    const fxc_vec2 extent = fxc_view_extent(rig->x.size, rig->y.size, rig->roll);
    rig->x.offset = offset.x;
    rig->y.offset = offset.y;
    rig->x.reach = reach.x;
    rig->y.reach = reach.y;
    refit_rig_axis(rig, &rig->x, extent.x, rig->bounds.left, rig->bounds.right);
    refit_rig_axis(rig, &rig->y, extent.y, rig->bounds.top, rig->bounds.bottom);
}

FXC_HOT static void hold_pivot(fxc_rig2d_axis *axis, fix16_t before, fix16_t after) {
    if (axis->scroll_mode == FXC_SCROLL_FREE) {
        fxc_follower_shift(&axis->follower, fxc_sub(before, after));
    }
}

FXC_HOT void fxc_rig2d_set_lens(fxc_rig2d *rig, fix16_t zoom, fix16_t roll) {
    const fxc_vec2 before = way_in_world(rig, rig->x.pivot, rig->y.pivot);
    rig->zoom = zoom;
    rig->roll = (int16_t)roll;
    const fxc_vec2 after = way_in_world(rig, rig->x.pivot, rig->y.pivot);
    hold_pivot(&rig->x, before.x, after.x);
    hold_pivot(&rig->y, before.y, after.y);
    fxc_rig2d_refit(rig);
}

static void tune_rig_axes(fxc_rig2d *rig, const fxc_camera2d_config *config) {
    const fxc_follow2d_config *const follow = &config->follow;
    const fix16_t tick_rate = (fix16_t)config->tick_rate * FXC_ONE;
    fxc_rig2d_axis *const x = &rig->x;
    fxc_rig2d_axis *const y = &rig->y;

    x->size = (uint16_t)config->view.width;
    y->size = (uint16_t)config->view.height;
    x->place = x->pivot = fxc_rig2d_place(x, config->framing.screen_x);
    y->place = y->pivot = fxc_rig2d_place(y, config->framing.screen_y);
    x->dead_zone = follow->dead_zone_width >> 1;
    y->dead_zone = follow->dead_zone_height >> 1;
    x->hard_limit = (uint16_t)follow->hard_limit_width;
    y->hard_limit = (uint16_t)follow->hard_limit_height;
    x->scroll_mode = follow->scroll_mode_x;
    y->scroll_mode = follow->scroll_mode_y;
    x->auto_step = fxc_setup_div(follow->auto_speed_x, tick_rate);
    y->auto_step = fxc_setup_div(follow->auto_speed_y, tick_rate);
    fxc_follower_tune(&x->follower, follow->mode, follow->half_life, &follow->verlet,
                      config->tick_rate);
    fxc_follower_tune(&y->follower, follow->separate_y ? follow->mode_y : follow->mode,
                      follow->separate_y ? follow->half_life_y : follow->half_life, &follow->verlet,
                      config->tick_rate);
}

fxc_status fxc_rig2d_configure(fxc_rig2d *rig, const fxc_camera2d_config *config) {
    const fxc_status status = fxc_camera2d_config_check(config);
    if (status != FXC_OK) {
        return status;
    }
    tune_rig_axes(rig, config);
    fxc_look_ahead_tune(&rig->look_ahead, &config->look_ahead, config->tick_rate);
    fxc_ground_lock_tune(&rig->ground_lock, &config->ground_lock);
    fxc_damper_tune(&rig->zoom_damper, config->view.zoom_half_life, config->tick_rate);
    fxc_damper_tune(&rig->roll_damper, config->view.roll_half_life, config->tick_rate);
    rig->zoom_goal = config->view.zoom;
    rig->roll_goal = (int16_t)fxc_wrap_angle(config->view.roll);
    rig->bounded = config->bounds.enabled;
    rig->pinned = config->bounds.pinned;
    rig->bounds = config->bounds.rect;
    fxc_rig2d_refit(rig);
    return FXC_OK;
}

fxc_status fxc_rig2d_init(fxc_rig2d *rig, const fxc_camera2d_config *config) {
    const fxc_status status = fxc_camera2d_config_check(config);
    if (status != FXC_OK) {
        return status;
    }
    *rig = (fxc_rig2d){.cut = true, .zoom = FXC_ONE};
    return fxc_rig2d_configure(rig, config);
}
