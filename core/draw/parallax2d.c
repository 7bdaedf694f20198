#include "fixcam/parallax2d.h"

#include "draw/plain2d.h"
#include "setup/forms.h"

/* In screen pixels: more than unzooming and zooming again can lose, so that a layer which
 * moves and scales as the map does has the map's scroll. */
#define RESCALE_ROUNDING (FXC_ONE / 8)

static const fxc_limit parallax_limits[] = {FXC_PARALLAX_SETTINGS(FXC_LONE_LIMIT, parallax, layer)};

/* a * b in 64 bits. The halves are taken apart, since a 64-bit multiply is a call to libgcc on
 * Cortex-M0. */
FXC_MERGED uint64_t wide_product(int32_t a, int32_t b) {
    const uint32_t high = fxc_mul_high((uint32_t)a, (uint32_t)b) - (a < 0 ? (uint32_t)b : 0) -
                          (b < 0 ? (uint32_t)a : 0);
    return (uint64_t)high << 32 | (uint32_t)((uint32_t)a * (uint32_t)b);
}

/* A pixel within the repeat. Most layers repeat after a power of two, and need no division. */
FXC_MERGED int32_t layer_pixel(uint32_t whole, int32_t repeat) {
    if ((repeat & (repeat - 1)) == 0) {
        return (int32_t)(whole & (uint32_t)(repeat - 1));
    }
    return (int32_t)(whole - (uint32_t)fxc_floor_div((int32_t)whole, repeat) * (uint32_t)repeat);
}

static uint64_t within_repeat(uint64_t position, int32_t repeat) {
    return (uint64_t)(uint32_t)layer_pixel((uint32_t)(position >> 32), repeat) << 32 |
           (uint32_t)position;
}

static void shift_layer(fxc_parallax2d_axis *axis, fix16_t delta) {
    axis->origin = within_repeat(axis->origin - wide_product(delta, axis->factor), axis->repeat);
}

void fxc_parallax2d_shift(fxc_parallax2d *layer, fxc_vec2 delta) {
    shift_layer(&layer->x, delta.x);
    shift_layer(&layer->y, delta.y);
}

fxc_status fxc_parallax2d_init(fxc_parallax2d *layer, const fxc_parallax2d_config *config) {
    const fxc_status status =
        layer != NULL ? FXC_CHECK_LIMITS(config, parallax_limits) : FXC_ERROR_NULL;
    if (status == FXC_OK) {
        layer->x = (fxc_parallax2d_axis){(uint64_t)(int64_t)config->origin.x << 16,
                                         config->factor_x, config->repeat_width};
        layer->y = (fxc_parallax2d_axis){(uint64_t)(int64_t)config->origin.y << 16,
                                         config->factor_y, config->repeat_height};
        layer->zoom_share = config->zoom_share;
        fxc_parallax2d_shift(layer, config->origin);
    }
    return status;
}

FXC_HOT fix16_t fxc_parallax2d_zoom(const fxc_parallax2d *layer, const fxc_view2d *view) {
    return fxc_lerp(FXC_ONE, fxc_clamp(view->zoom, FXC_MIN_ZOOM, FXC_MAX_ZOOM), layer->zoom_share);
}

/* Where the view's corner would be at zoom 1, in subpixels. It goes by the rounded picture's
 * middle, so the layer steps with the map and zooming leaves it be. */
FXC_APART int32_t unzoomed_corner(const fxc_view2d *view, size_t axis) {
    const int32_t size = axis == 0 ? view->width : view->height;
    const int32_t scroll = fxc_on_axis(&view->scroll_x, axis);
    const fix16_t phase = fxc_view_phase(view, axis);
    if (phase == 0) {
        return fxc_sub(fxc_div(fxc_picture_middle(scroll, size), view->zoom),
                       fxc_picture_middle(0, size));
    }
    /* In a zoom a resting middle must come out the same in each tick, so it is worked out from the
     * centre, in full precision. */
    const fix16_t center = fxc_on_axis(&view->center, axis);
    const fix16_t zoom = fxc_clamp(view->zoom, FXC_MIN_ZOOM, FXC_MAX_ZOOM);
    const fix16_t middle =
        fxc_add(center, fxc_div(fxc_picture_bias(scroll, phase, size, center, zoom), zoom));
    const int32_t unit = FXC_ONE / FXC_SUBPIXELS;
    return (fxc_add(middle, unit / 2) >> (16 - FXC_SUBPIXEL_BITS)) - fxc_picture_middle(0, size);
}

/* The layer's position in the view's corner at zoom 1, in Q32.32. */
FXC_MERGED uint64_t layer_position(const fxc_parallax2d_axis *axis, int32_t corner) {
    return axis->origin + (wide_product(corner, axis->factor) << FXC_SUBPIXEL_BITS);
}

FXC_APART int32_t scroll_layer(const fxc_parallax2d_axis *axis, int32_t corner) {
    return layer_pixel((uint32_t)(layer_position(axis, corner) >> 32), axis->repeat);
}

/* A plain view's scroll has 16 bits, so its products with the factor's halves fit in 32. */
FXC_MERGED int32_t scroll_layer_by_pixels(const fxc_parallax2d_axis *axis, int32_t scroll) {
    const int32_t fraction =
        scroll * (axis->factor & (FXC_ONE - 1)) + (int32_t)((uint32_t)axis->origin >> 16);
    const int32_t moved = scroll * (axis->factor >> 16) + (fraction >> 16);
    return layer_pixel((uint32_t)(axis->origin >> 32) + (uint32_t)moved, axis->repeat);
}

/* Zoomed about the middle, the view's corner lies farther into the layer. */
FXC_APART int32_t scroll_scaled_layer(const fxc_parallax2d_axis *axis, int32_t corner, int32_t size,
                                      fix16_t zoom) {
    const fix16_t half = size * (FXC_ONE / 2);
    const fix16_t inset = fxc_sub(half, fxc_div(half - RESCALE_ROUNDING, zoom));
    const uint64_t position = layer_position(axis, corner) + ((uint64_t)(int64_t)inset << 16);
    const int64_t shown = (int64_t)within_repeat(position, axis->repeat) >> 16;
    return (int32_t)(uint32_t)((uint64_t)shown * (uint32_t)zoom >> 32);
}

FXC_HOT fxc_pixel fxc_parallax2d_scroll(const fxc_parallax2d *layer, const fxc_view2d *view) {
    if (fxc_view2d_is_plain(view) && layer->zoom_share == 0) {
        return (fxc_pixel){scroll_layer_by_pixels(&layer->x, view->scroll_x),
                           scroll_layer_by_pixels(&layer->y, view->scroll_y)};
    }
    const int32_t x = unzoomed_corner(view, 0);
    const int32_t y = unzoomed_corner(view, 1);
    if (layer->zoom_share == 0) {
        return (fxc_pixel){scroll_layer(&layer->x, x), scroll_layer(&layer->y, y)};
    }
    const fix16_t zoom = fxc_parallax2d_zoom(layer, view);
    return (fxc_pixel){scroll_scaled_layer(&layer->x, x, view->width, zoom),
                       scroll_scaled_layer(&layer->y, y, view->height, zoom)};
}
