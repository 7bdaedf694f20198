#include "fixcam/view2d.h"

#include "draw/plain2d.h"
#include "math/hash.h"

#define MAX_PIXEL_REACH 16384
/* In world pixels: a smaller move in a tick does not need spreading over its frames. */
#define UNSEEN_MOVE (FXC_ONE / 64)

/* A view is the caller's data, so its fields are made safe before use. */
static fix16_t safe_zoom(const fxc_view2d *view) {
    return fxc_clamp(view->zoom, FXC_MIN_ZOOM, FXC_MAX_ZOOM);
}

static inline int32_t view_size(const fxc_view2d *view, size_t axis) {
    return axis == 0 ? view->width : view->height;
}

FXC_MERGED int32_t picture_middle(const fxc_view2d *view, size_t axis) {
    return fxc_picture_middle(fxc_on_axis(&view->scroll_x, axis), view_size(view, axis));
}

/* The bits of world * zoom that rounding down to subpixels drops, in Q16.16. */
FXC_MERGED fix16_t below_subpixel(fix16_t world, fix16_t zoom) {
    return (fix16_t)(((uint32_t)world * (uint32_t)zoom) >> 16 & (FXC_SUBPIXELS - 1U));
}

/* How far from there a world coordinate is drawn, in subpixels and before roll. */
FXC_MERGED int32_t drawn_at(const fxc_view2d *view, size_t axis, fix16_t world) {
    const fix16_t zoom = safe_zoom(view);
    const fix16_t phase = fxc_view_phase(view, axis);
    const int32_t way = fxc_zoomed(world, zoom) - picture_middle(view, axis);
    return phase == 0 ? way : way + ((below_subpixel(world, zoom) - phase) >> FXC_SUBPIXEL_BITS);
}

/* What the picture's middle has over the centre, in screen pixels. */
static fix16_t view_bias(const fxc_view2d *view, size_t axis) {
    const fix16_t center = fxc_on_axis(&view->center, axis);
    const int32_t way = picture_middle(view, axis) - fxc_zoomed(center, safe_zoom(view));
    return fxc_add(fxc_from_24_8(way),
                   fxc_view_phase(view, axis) - below_subpixel(center, safe_zoom(view)));
}

fxc_vec2 fxc_view2d_phase(const fxc_view2d *view) {
    return (fxc_vec2){fxc_view_phase(view, 0), fxc_view_phase(view, 1)};
}

fxc_vec2 fxc_view2d_remainder(const fxc_view2d *view) {
    return (fxc_vec2){fxc_sub(0, view_bias(view, 0)), fxc_sub(0, view_bias(view, 1))};
}

/* Turns a way from `drawn_at`. Rounding it before the turn would make a point that creeps over a
 * pixel's edge waver, so where the view has a phase, the bits that were dropped are put back. */
FXC_APART fxc_vec2 turned_on_screen(const fxc_view2d *view, fxc_vec2 world, fxc_vec2 way) {
    const bool exact =
        (fxc_view_phase(view, 0) | fxc_view_phase(view, 1)) != 0 &&
        (fxc_magnitude(way.x) | fxc_magnitude(way.y)) < MAX_PIXEL_REACH * FXC_SUBPIXELS;
    const int32_t shift = exact ? 16 - FXC_SUBPIXEL_BITS : 0;
    for (size_t axis = 0; axis < 2 && exact; axis++) {
        const fix16_t below = below_subpixel(fxc_on_axis(&world, axis), safe_zoom(view));
        fix16_t *const along = fxc_axis_of(&way, axis);
        *along = *along * (1 << shift) +
                 (fix16_t)((uint32_t)(below - fxc_view_phase(view, axis)) & (FXC_SUBPIXELS - 1U));
    }
    way = fxc_rotate2d(way, -fxc_wrap_angle(view->roll));
    return (fxc_vec2){way.x >> shift, way.y >> shift};
}

FXC_HOT fxc_pixel fxc_view2d_to_screen(const fxc_view2d *view, fxc_vec2 world) {
    fxc_vec2 way = {drawn_at(view, 0, world.x), drawn_at(view, 1, world.y)};
    if (view->roll != 0) {
        way = turned_on_screen(view, world, way);
    }
    return (fxc_pixel){
        view->viewport_x + ((way.x + view->width * (FXC_SUBPIXELS / 2)) >> FXC_SUBPIXEL_BITS),
        view->viewport_y + ((way.y + view->height * (FXC_SUBPIXELS / 2)) >> FXC_SUBPIXEL_BITS)};
}

/* The world coordinate that is drawn `way` screen pixels from the picture's middle. It is measured
 * from the centre, which is near, so that the division stays small. */
static fix16_t world_along(const fxc_view2d *view, size_t axis, fix16_t way) {
    const fix16_t from_center = fxc_add(way, view_bias(view, axis));
    return fxc_add(fxc_on_axis(&view->center, axis), safe_zoom(view) == FXC_ONE
                                                         ? from_center
                                                         : fxc_div(from_center, safe_zoom(view)));
}

/* The same for a way on screen, which roll turns. */
static fxc_vec2 world_at(const fxc_view2d *view, fix16_t right, fix16_t down) {
    const fxc_vec2 way = fxc_rotate2d((fxc_vec2){right, down}, view->roll);
    return (fxc_vec2){world_along(view, 0, way.x), world_along(view, 1, way.y)};
}

static fix16_t way_from_middle(int32_t pixel, int32_t viewport, int32_t size) {
    const int32_t inside = fxc_clamp(fxc_sub(pixel, viewport), -MAX_PIXEL_REACH, MAX_PIXEL_REACH);
    return fxc_sub(inside * FXC_ONE, (size - 1) * (FXC_ONE / 2));
}

fxc_vec2 fxc_view2d_to_world(const fxc_view2d *view, fxc_pixel pixel) {
    return world_at(view, way_from_middle(pixel.x, view->viewport_x, view->width),
                    way_from_middle(pixel.y, view->viewport_y, view->height));
}

FXC_HOT fxc_rect fxc_view2d_visible_rect(const fxc_view2d *view) {
    if (fxc_view2d_is_plain(view)) {
        return (fxc_rect){FXC_INT(view->scroll_x), FXC_INT(view->scroll_y),
                          FXC_INT(view->scroll_x + view->width),
                          FXC_INT(view->scroll_y + view->height)};
    }
    const fxc_vec2 extent = fxc_view_extent(view->width, view->height, view->roll);
    return (fxc_rect){world_along(view, 0, -extent.x), world_along(view, 1, -extent.y),
                      world_along(view, 0, extent.x), world_along(view, 1, extent.y)};
}

/* Sprites are culled one by one, so this works on screen, where nothing has to be divided. */
FXC_HOT bool fxc_view2d_sees_rect(const fxc_view2d *view, fxc_rect rect, fix16_t margin) {
    const fxc_vec2 extent = fxc_view_extent(view->width, view->height, view->roll);
    for (size_t axis = 0; axis < 2; axis++) {
        const fxc_range edges = fxc_edges(&rect, axis);
        const int32_t reach = (fxc_on_axis(&extent, axis) + 255) >> 8;
        if (drawn_at(view, axis, fxc_sub(edges.low, margin)) >= reach ||
            drawn_at(view, axis, fxc_sub(fxc_add(edges.high, margin), 1)) < -reach) {
            return false;
        }
    }
    return true;
}

FXC_HOT fxc_affine2d fxc_view2d_affine(const fxc_view2d *view) {
    if (fxc_view2d_is_plain(view)) {
        return (fxc_affine2d){FXC_VEC2(view->scroll_x, view->scroll_y), {FXC_ONE, 0}, {0, FXC_ONE}};
    }
    const fix16_t zoom = safe_zoom(view);
    fxc_vec2 right = {FXC_ONE, 0};
    fxc_vec2 corner = {view->width * -(FXC_ONE / 2), view->height * -(FXC_ONE / 2)};
    if (view->roll != 0) {
        right = (fxc_vec2){fxc_cos(view->roll), fxc_sin(view->roll)};
        corner = fxc_rotate2d(corner, view->roll);
    }
    right = (fxc_vec2){fxc_unzoomed(right.x, zoom), fxc_unzoomed(right.y, zoom)};
    return (fxc_affine2d){{world_along(view, 0, corner.x), world_along(view, 1, corner.y)},
                          right,
                          {-right.y, right.x}};
}

static int32_t subject_pixel(const fxc_view2d *view, size_t axis) {
    return fxc_zoomed(fxc_on_axis(&view->subject, axis), safe_zoom(view)) >> FXC_SUBPIXEL_BITS;
}

/* The scroll takes its steps when the subject does, so that neither the subject's pixel nor the map
 * goes to and fro. The subject has taken `taken` of its `steps`. */
static int32_t scroll_between(const fxc_view2d *previous, const fxc_view2d *current,
                              const fxc_view2d *between, size_t axis, fix16_t share) {
    const int32_t from = fxc_on_axis(&previous->scroll_x, axis);
    const int32_t to = fxc_on_axis(&current->scroll_x, axis);
    const int32_t scrolls = fxc_sub(to, from);
    const int32_t steps = subject_pixel(current, axis) - subject_pixel(previous, axis);
    const int32_t taken = subject_pixel(between, axis) - subject_pixel(previous, axis);
    const bool together =
        steps != 0 && (steps < 0) == (scrolls < 0) && previous->zoom == current->zoom;
    if (scrolls != steps && !together) {
        return fxc_lerp_by_call(from, to, share);
    }
    const int32_t moved = fxc_magnitude(scrolls) < fxc_magnitude(steps)
                              ? fxc_mul(scrolls, fxc_div(taken, steps))
                              : fxc_add(taken, fxc_mul(fxc_sub(scrolls, steps), share));
    return fxc_clamp_between(fxc_add(from, moved), from, to);
}

/* A share of the way on screen, as one in the world. While the zoom changes, places must go by this
 * share, or what stands still on screen in both views would stray between them. */
static fix16_t share_in_world(const fxc_view2d *current, const fxc_view2d *between, fix16_t share) {
    return fxc_min(fxc_mul(share, fxc_div(safe_zoom(current), between->zoom)), FXC_ONE);
}

/* Half the view's box on one axis, in world pixels. */
static fix16_t world_extent(const fxc_view2d *view, size_t axis) {
    const fxc_vec2 extent = fxc_view_extent(view->width, view->height, view->roll);
    return fxc_div(fxc_on_axis(&extent, axis), safe_zoom(view));
}

/* Between two rolls the view's box is larger than the blend of their boxes. Returns how far that
 * pushes the view away from a bound that is near, in screen pixels. */
static fix16_t push_from_bounds(const fxc_view2d *previous, const fxc_view2d *current,
                                const fxc_view2d *between, size_t axis, fix16_t share) {
    const uint32_t nearness[2] = {previous->details[axis].nearness,
                                  current->details[axis].nearness};
    if ((nearness[0] | nearness[1]) == 0 || previous->roll == current->roll) {
        return 0;
    }
    const fix16_t blended =
        fxc_lerp_by_call(world_extent(previous, axis), world_extent(current, axis),
                         share_in_world(current, between, share));
    const fix16_t growth = fxc_mul(fxc_sub(world_extent(between, axis), blended), between->zoom);
    fix16_t pushes[2];
    for (size_t side = 0; side < 2; side++) {
        const int32_t nearer = fxc_max((int32_t)(nearness[0] >> (4 * side) & FXC_TOUCHING),
                                       (int32_t)(nearness[1] >> (4 * side) & FXC_TOUCHING));
        const fix16_t room = (FXC_TOUCHING - nearer) * FXC_NEARNESS_STEP * FXC_ONE;
        pushes[side] = nearer != 0 ? fxc_max(fxc_sub(growth, room), 0) : 0;
    }
    /* Pushed from both sides, the view cannot fit, and is centred. */
    return (pushes[0] - pushes[1]) / (pushes[0] != 0 && pushes[1] != 0 ? 2 : 1);
}

/* Under roll or a change of zoom the picture keeps a blend of the two views' biases. */
static void place_picture_between(const fxc_view2d *previous, const fxc_view2d *current,
                                  fxc_view2d *between, size_t axis, fix16_t share) {
    const fix16_t push = push_from_bounds(previous, current, between, axis, share);
    fix16_t *const center = fxc_axis_of(&between->center, axis);
    int32_t *const scroll = fxc_axis_of(&between->scroll_x, axis);
    *center = fxc_add(*center, fxc_div(push, between->zoom));
    *scroll = fxc_add(*scroll, fxc_mul(push, 1));
    const fix16_t bias =
        fxc_lerp_by_call(view_bias(previous, axis), view_bias(current, axis), share);
    const fix16_t phase = fxc_sub(bias, view_bias(between, axis));
    fxc_set_view_phase(between, axis, fxc_clamp(phase, -FXC_MAX_PHASE, FXC_MAX_PHASE));
}

static bool barely_moves(fxc_vec2 from, fxc_vec2 to) {
    return (fxc_magnitude(fxc_sub(to.x, from.x)) | fxc_magnitude(fxc_sub(to.y, from.y))) <
           UNSEEN_MOVE;
}

fxc_view2d fxc_view2d_interpolate(const fxc_view2d *previous, const fxc_view2d *current,
                                  fix16_t share) {
    fxc_view2d view = *current;
    if (current->cut || share >= FXC_ONE) {
        return view;
    }
    share = fxc_max(share, 0);
    view.zoom = fxc_lerp_by_call(safe_zoom(previous), safe_zoom(current), share);
    view.roll = fxc_blend_roll(previous->roll, current->roll, share);
    /* The last of a zoom goes in steps of an LSB. The rest of a still picture must take the same
     * steps, or sprites on a pixel's edge would tip to and fro. */
    const fix16_t zoom_change = safe_zoom(current) - safe_zoom(previous);
    if (zoom_change != 0 && barely_moves(previous->center, current->center) &&
        barely_moves(previous->subject, current->subject)) {
        share = fxc_div(view.zoom - safe_zoom(previous), zoom_change);
    }
    fxc_lerp_axes(&view.center, &previous->center, &current->center, 2,
                  share_in_world(current, &view, share));
    fxc_lerp_axes(&view.subject, &previous->subject, &current->subject, 2,
                  share_in_world(current, &view, share));
    for (size_t axis = 0; axis < 2; axis++) {
        const bool phased = (fxc_view_phase(previous, axis) | fxc_view_phase(current, axis)) != 0;
        const bool near_bounds =
            (previous->details[axis].nearness | current->details[axis].nearness) != 0;
        fxc_set_view_phase(&view, axis, 0);
        *fxc_axis_of(&view.scroll_x, axis) = scroll_between(previous, current, &view, axis, share);
        if (phased || near_bounds || previous->zoom != current->zoom) {
            place_picture_between(previous, current, &view, axis, share);
        }
    }
    return view;
}

void fxc_view2d_shift(fxc_view2d *view, fxc_vec2 delta) {
    const fix16_t zoom = safe_zoom(view);
    for (size_t axis = 0; axis < 2; axis++) {
        int32_t *const scroll = fxc_axis_of(&view->scroll_x, axis);
        *scroll = fxc_add(*scroll, fxc_round_pixel(fxc_zoom_any(fxc_on_axis(&delta, axis), zoom)));
    }
    fxc_add_axes(&view->center, &delta, 2);
    fxc_add_axes(&view->subject, &delta, 2);
}

uint32_t fxc_view2d_hash(const fxc_view2d *view) {
    static const uint8_t fields[] = {
        offsetof(fxc_view2d, center.x),  offsetof(fxc_view2d, center.y),
        offsetof(fxc_view2d, zoom),      offsetof(fxc_view2d, roll),
        offsetof(fxc_view2d, scroll_x),  offsetof(fxc_view2d, scroll_y),
        offsetof(fxc_view2d, subject.x), offsetof(fxc_view2d, subject.y),
    };
    return fxc_hash_view(view, fields, sizeof fields, view->cut);
}
