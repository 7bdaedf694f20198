#include "fixcam/parallax2d.h"

#include "2d/lens.h"

#define MAX_PARALLAX_FACTOR (16 * FXC_ONE)

static bool is_layer_axis(fix16_t factor, int32_t repeat) {
    return fxc_magnitude(factor) <= MAX_PARALLAX_FACTOR && fxc_in_range(repeat, 0, INT16_MAX);
}

fxc_status fxc_parallax2d_init(fxc_parallax2d *layer, const fxc_parallax2d_config *config) {
    if (config == NULL) {
        return FXC_ERROR_NULL;
    }
    if (!is_layer_axis(config->factor_x, config->repeat_width) ||
        !is_layer_axis(config->factor_y, config->repeat_height)) {
        return FXC_ERROR_PARALLAX;
    }
    *layer = (fxc_parallax2d){{0, config->factor_x, config->repeat_width},
                              {0, config->factor_y, config->repeat_height}};
    return FXC_OK;
}

/* The whole part of a Q32.32 position, within the repeat. */
FXC_HOT static int32_t layer_pixel(uint64_t position, int32_t repeat) {
    const int32_t whole = (int32_t)(uint32_t)(position >> 32);
    if (repeat == 0) {
        return whole;
    }
    const int32_t rest = (int32_t)((uint32_t)(whole ^ (whole >> 31)) % (uint32_t)repeat);
    return whole < 0 ? repeat - 1 - rest : rest;
}

FXC_HOT static uint64_t layer_way(const fxc_parallax2d_axis *axis, fix16_t world) {
    return (uint64_t)((int64_t)world * axis->factor);
}

/* The layer goes by the rounded picture's middle, so it steps with the map and zooming leaves it
 * be. At zoom 1 that comes to `scroll * factor`. */
FXC_HOT static int32_t scroll_layer(const fxc_parallax2d_axis *axis, fix16_t first, fix16_t last,
                                    int32_t size) {
    const fix16_t corner = fxc_sub((first >> 1) + (last >> 1), size * (FXC_ONE / 2));
    return layer_pixel(axis->origin + layer_way(axis, corner), axis->repeat);
}

FXC_HOT fxc_pixel fxc_parallax2d_scroll(const fxc_parallax2d *layer, const fxc_view2d *view) {
    fxc_view2d upright = *view;
    upright.roll = 0;
    const fxc_rect seen = fxc_view2d_visible_rect(&upright);
    return (fxc_pixel){scroll_layer(&layer->x, seen.left, seen.right, view->width),
                       scroll_layer(&layer->y, seen.top, seen.bottom, view->height)};
}

static void shift_layer(fxc_parallax2d_axis *axis, fix16_t delta) {
    const uint64_t origin = axis->origin - layer_way(axis, delta);
    axis->origin = (uint64_t)(uint32_t)layer_pixel(origin, axis->repeat) << 32 | (uint32_t)origin;
}

void fxc_parallax2d_shift(fxc_parallax2d *layer, fxc_vec2 delta) {
    shift_layer(&layer->x, delta.x);
    shift_layer(&layer->y, delta.y);
}
