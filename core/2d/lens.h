/* The geometry that every 2D stage shares: how zoom and roll relate the screen to the world, and
 * how a view fits its bounds. */
#ifndef FIXCAM_2D_LENS_H
#define FIXCAM_2D_LENS_H

#include "../math/axis.h"
#include "../math/kernels.h"
#include "fixcam/config2d.h"
#include "fixcam/view2d.h"

/* From a zoom to one that fits a uint16_t. */
#define FXC_SMALL_ZOOM_SHIFT 5

/* A subpixel is 1/256 of a screen pixel. In subpixels no world position at any zoom takes more than
 * 28 bits, so their sums need no saturation. */
#define FXC_SUBPIXEL_BITS 8
#define FXC_SUBPIXELS (1 << FXC_SUBPIXEL_BITS)

FXC_MERGED bool fxc_is_zoom(fix16_t zoom) {
    return fxc_in_range(zoom, FXC_MIN_ZOOM, FXC_MAX_ZOOM);
}

FXC_MERGED bool fxc_is_rect(const fxc_rect *rect) {
    return rect->left < rect->right && rect->top < rect->bottom;
}

/* Whether two edges are bounds on an axis with this `fxc_bounds_align`. */
FXC_MERGED bool fxc_are_edges(fxc_range edges, uint32_t align) {
    return edges.low < edges.high || (edges.low == edges.high && align != FXC_ALIGN_AUTO);
}

/* Whether a subject moved from one whole pixel to another, as it does in many games. */
FXC_MERGED bool fxc_are_whole(fix16_t position, fix16_t previous) {
    return (uint32_t)(position | previous) << 16 == 0;
}

/* floor(world * zoom) in subpixels, exactly, for a valid zoom. */
int32_t fxc_zoom_any(fix16_t world, fix16_t zoom);

FXC_MERGED int32_t fxc_zoomed(fix16_t world, fix16_t zoom) {
    return zoom == FXC_ONE ? world >> (16 - FXC_SUBPIXEL_BITS) : fxc_zoom_any(world, zoom);
}

/* world * zoom in Q16.16 screen pixels. It wraps, so only differences of nearby points count. */
uint32_t fxc_zoom_finely(fix16_t world, fix16_t zoom);

/* How far the picture's middle is from the centre, in Q16.16 screen pixels, if its corner is at
 * `scroll + phase`. */
FXC_MERGED fix16_t fxc_picture_bias(int32_t scroll, fix16_t phase, int32_t size, fix16_t center,
                                    fix16_t zoom) {
    const uint32_t middle = ((uint32_t)scroll << 16) + (uint32_t)phase + ((uint32_t)size << 15);
    return (fix16_t)(middle - fxc_zoom_finely(center, zoom));
}

FXC_MERGED fix16_t fxc_view_phase(const fxc_view2d *view, size_t axis) {
    return view->details[axis].phase_pixels * FXC_ONE + view->details[axis].phase_fraction;
}

/* For a phase within FXC_MAX_PHASE. */
#define FXC_MAX_PHASE (127 * FXC_ONE)
FXC_MERGED void fxc_set_view_phase(fxc_view2d *view, size_t axis, fix16_t phase) {
    view->details[axis].phase_fraction = (uint16_t)(uint32_t)phase;
    view->details[axis].phase_pixels = (int8_t)(phase >> 16);
}

/* A view's nearness to a bound is FXC_TOUCHING at the bound, and 1 less for each FXC_NEARNESS_STEP
 * screen pixels from it. */
#define FXC_TOUCHING 15
#define FXC_NEARNESS_STEP 2

/* A length on screen as one in the world. */
FXC_MERGED fix16_t fxc_unzoomed(fix16_t length, fix16_t zoom) {
    return length == 0 || zoom == FXC_ONE ? length : fxc_div(length, zoom);
}

FXC_MERGED int32_t fxc_round_pixel(int32_t subpixels) {
    return (subpixels + FXC_SUBPIXELS / 2) >> FXC_SUBPIXEL_BITS;
}

/* The roll a share (0 to FXC_ONE) of the short way from one to another. */
FXC_MERGED fix16_t fxc_blend_roll(fix16_t from, fix16_t to, fix16_t share) {
    return fxc_wrap_angle(fxc_wrap_angle(from) + fxc_scale(fxc_angle_between(from, to), share));
}

/* The middle of the picture, in subpixels from the world's origin, for any scroll. */
FXC_MERGED int32_t fxc_picture_middle(int32_t scroll, int32_t size) {
    return fxc_clamp(scroll, -(1 << 21), 1 << 21) * FXC_SUBPIXELS + size * (FXC_SUBPIXELS / 2);
}

/* A vector turned clockwise on screen. */
fxc_vec2 fxc_rotate2d(fxc_vec2 vector, fix16_t turns);

/* The half size of the upright box around a turned box of the given half size. */
fxc_vec2 fxc_turned_extent(fix16_t half_width, fix16_t half_height, fix16_t turns);

/* The same for a view, in screen pixels. */
fxc_vec2 fxc_view_extent(int32_t width, int32_t height, fix16_t roll);

extern const fxc_rect fxc_open_bounds;

FXC_MERGED const fxc_rect *fxc_shot_bounds(const fxc_shot2d *shot) {
    return shot->bounded ? &shot->bounds : &fxc_open_bounds;
}

FXC_MERGED const fxc_rect *fxc_config_bounds(const fxc_camera2d_config *config) {
    return config->bounds.enabled ? &config->bounds.rect : &fxc_open_bounds;
}

/* A rectangle's edges on one axis. */
FXC_MERGED fxc_range fxc_edges(const fxc_rect *rect, size_t axis) {
    const fxc_range edges = {fxc_on_axis(rect, axis), fxc_on_axis(rect, axis + 2)};
    return edges;
}

/* Half the way from one edge to the other, which fits even if both are open. */
FXC_MERGED fix16_t fxc_half_span(fxc_range edges) {
    return (edges.high >> 1) - (edges.low >> 1);
}

FXC_MERGED void fxc_set_edges(fxc_rect *rect, size_t axis, fxc_range edges) {
    *fxc_axis_of(rect, axis) = edges.low;
    *fxc_axis_of(rect, axis + 2) = edges.high;
}

FXC_MERGED bool fxc_same_rect(const fxc_rect *a, const fxc_rect *b) {
    return a->left == b->left && a->top == b->top && a->right == b->right && a->bottom == b->bottom;
}

/* Moves an edge, unless it is open. */
FXC_MERGED fix16_t fxc_shifted_edge(fix16_t edge, fix16_t delta) {
    return edge == FXC_OPEN_LOW || edge == FXC_OPEN_HIGH ? edge : fxc_add(edge, delta);
}

/* The centres that keep a view of this half size, in the world, within the bounds on one axis.
 * Where there are none, it gives the bounds' middle. */
void fxc_fit_centers(fxc_range *centers, const fxc_rect *bounds, size_t axis, fix16_t extent);

/* Moves a rectangle, but not its open sides. */
void fxc_rect_shift(fxc_rect *rect, fxc_vec2 delta);

#endif
