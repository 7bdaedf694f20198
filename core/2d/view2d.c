#include "fixcam/view2d.h"

#include "2d/lens.h"
#include "math/hash.h"

#define MAX_PIXEL_REACH 16384

/* A view is the caller's data, so its fields are made safe before use. */
static fix16_t safe_zoom(const fxc_view2d *view) {
    return fxc_clamp(view->zoom, FXC_MIN_ZOOM, FXC_MAX_ZOOM);
}

/* The middle of the picture, in subpixels from the world's origin. */
static int32_t picture_middle(int32_t scroll, int32_t size) {
    return fxc_clamp(scroll, -(1 << 21), 1 << 21) * FXC_SUBPIXELS + size * (FXC_SUBPIXELS / 2);
}

FXC_HOT fxc_pixel fxc_view2d_to_screen(const fxc_view2d *view, fxc_vec2 world) {
    const fix16_t zoom = safe_zoom(view);
    fxc_vec2 way = {fxc_zoomed(world.x, zoom) - picture_middle(view->scroll_x, view->width),
                    fxc_zoomed(world.y, zoom) - picture_middle(view->scroll_y, view->height)};
    if (view->roll != 0) {
        way = fxc_rotate2d(way, -fxc_wrap_angle(view->roll));
    }
    return (fxc_pixel){
        view->viewport_x + ((way.x + picture_middle(0, view->width)) >> FXC_SUBPIXEL_BITS),
        view->viewport_y + ((way.y + picture_middle(0, view->height)) >> FXC_SUBPIXEL_BITS)};
}

/* The world coordinate that is drawn `way` screen pixels from the picture's middle. It is measured
 * from the centre, which is near, so that the division stays small. */
static fix16_t world_along(fix16_t center, int32_t middle, fix16_t way, fix16_t zoom) {
    const uint32_t below_subpixel = ((uint32_t)center * (uint32_t)zoom) >> 16 & 0xFFU;
    const fix16_t rounding =
        fxc_sub(fxc_from_24_8(middle - fxc_zoomed(center, zoom)), (fix16_t)below_subpixel);
    return fxc_add(center, fxc_div(fxc_add(way, rounding), zoom));
}

static fxc_vec2 world_at(const fxc_view2d *view, fxc_vec2 way) {
    const fix16_t zoom = safe_zoom(view);
    return (fxc_vec2){
        world_along(view->center.x, picture_middle(view->scroll_x, view->width), way.x, zoom),
        world_along(view->center.y, picture_middle(view->scroll_y, view->height), way.y, zoom)};
}

static fix16_t way_from_middle(int32_t pixel, int32_t viewport, int32_t size) {
    const int32_t inside = fxc_clamp(fxc_sub(pixel, viewport), -MAX_PIXEL_REACH, MAX_PIXEL_REACH);
    return fxc_sub(inside * FXC_ONE, (size - 1) * (FXC_ONE / 2));
}

fxc_vec2 fxc_view2d_to_world(const fxc_view2d *view, fxc_pixel pixel) {
    const fxc_vec2 way = {way_from_middle(pixel.x, view->viewport_x, view->width),
                          way_from_middle(pixel.y, view->viewport_y, view->height)};
    return world_at(view, fxc_rotate2d(way, view->roll));
}

FXC_HOT fxc_rect fxc_view2d_visible_rect(const fxc_view2d *view) {
    const fxc_vec2 extent = fxc_view_extent(view->width, view->height, view->roll);
    const fxc_vec2 first = world_at(view, (fxc_vec2){-extent.x, -extent.y});
    const fxc_vec2 last = world_at(view, extent);
    return (fxc_rect){first.x, first.y, last.x, last.y};
}

FXC_HOT static bool overlaps_along(fix16_t first, fix16_t last, fix16_t margin, int32_t middle,
                                   fix16_t extent, fix16_t zoom) {
    const int32_t reach = (extent + 255) >> 8;
    return fxc_zoomed(fxc_sub(first, margin), zoom) < middle + reach &&
           fxc_zoomed(fxc_sub(fxc_add(last, margin), 1), zoom) >= middle - reach;
}

/* Sprites are culled one by one, so this works on screen, where nothing has to be divided. */
FXC_HOT bool fxc_view2d_sees(const fxc_view2d *view, fxc_rect rect, fix16_t margin) {
    const fix16_t zoom = safe_zoom(view);
    const fxc_vec2 extent = fxc_view_extent(view->width, view->height, view->roll);
    return overlaps_along(rect.left, rect.right, margin,
                          picture_middle(view->scroll_x, view->width), extent.x, zoom) &&
           overlaps_along(rect.top, rect.bottom, margin,
                          picture_middle(view->scroll_y, view->height), extent.y, zoom);
}

fxc_affine2d fxc_view2d_affine(const fxc_view2d *view) {
    const fix16_t zoom = safe_zoom(view);
    const fxc_vec2 corner = {view->width * -(FXC_ONE / 2), view->height * -(FXC_ONE / 2)};
    const fxc_vec2 right = {fxc_div(fxc_cos(view->roll), zoom), fxc_div(fxc_sin(view->roll), zoom)};
    return (fxc_affine2d){
        world_at(view, fxc_rotate2d(corner, view->roll)), right, {-right.y, right.x}};
}

static int32_t subject_pixel(fix16_t subject, fix16_t zoom) {
    return fxc_zoomed(subject, zoom) >> FXC_SUBPIXEL_BITS;
}

/* A subject that is on the same pixel in both views stays on it in between. */
static int32_t scroll_between(const int32_t scrolls[2], const fix16_t subjects[3],
                              const fix16_t zooms[3], fix16_t share) {
    const int32_t pixel = fxc_sub(subject_pixel(subjects[0], zooms[0]), scrolls[0]);
    if (pixel != fxc_sub(subject_pixel(subjects[1], zooms[1]), scrolls[1])) {
        return fxc_lerp(scrolls[0], scrolls[1], share);
    }
    return fxc_clamp(fxc_sub(subject_pixel(subjects[2], zooms[2]), pixel),
                     fxc_min(scrolls[0], scrolls[1]), fxc_max(scrolls[0], scrolls[1]));
}

fxc_view2d fxc_view2d_interpolate(const fxc_view2d *previous, const fxc_view2d *current,
                                  fix16_t share) {
    fxc_view2d view = *current;
    if (current->cut || share >= FXC_ONE) {
        return view;
    }
    share = fxc_max(share, 0);
    fxc_lerp_axes(&view.center, &previous->center, &current->center, 2, share);
    fxc_lerp_axes(&view.subject, &previous->subject, &current->subject, 2, share);
    view.zoom = fxc_lerp(safe_zoom(previous), safe_zoom(current), share);
    view.roll = fxc_blend_roll(previous->roll, current->roll, share);

    const fix16_t zooms[3] = {safe_zoom(previous), safe_zoom(current), view.zoom};
    view.scroll_x = scroll_between(
        (const int32_t[]){previous->scroll_x, current->scroll_x},
        (const fix16_t[]){previous->subject.x, current->subject.x, view.subject.x}, zooms, share);
    view.scroll_y = scroll_between(
        (const int32_t[]){previous->scroll_y, current->scroll_y},
        (const fix16_t[]){previous->subject.y, current->subject.y, view.subject.y}, zooms, share);
    return view;
}

void fxc_view2d_shift(fxc_view2d *view, fxc_vec2 delta) {
    const fix16_t zoom = safe_zoom(view);
    view->scroll_x = fxc_add(view->scroll_x, fxc_round_pixel(fxc_zoom_any(delta.x, zoom)));
    view->scroll_y = fxc_add(view->scroll_y, fxc_round_pixel(fxc_zoom_any(delta.y, zoom)));
    fxc_vec2_shift(&view->center, delta);
    fxc_vec2_shift(&view->subject, delta);
}

uint32_t fxc_view2d_hash(const fxc_view2d *view) {
    const int32_t values[] = {view->center.x,  view->center.y,  view->zoom,
                              view->roll,      view->scroll_x,  view->scroll_y,
                              view->subject.x, view->subject.y, view->cut ? 1 : 0};
    return fxc_hash_values(values, sizeof values / sizeof values[0]);
}
