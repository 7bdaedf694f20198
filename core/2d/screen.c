/* The screen's public calls, and the ranges that its step keeps to. */
#include "2d/screen.h"

#include "2d/shot.h"
#include "setup/forms.h"

/* In subpixels: beyond any scroll, with room to add to. */
#define OPEN_EDGE (1 << 29)

FXC_HOT static void fit_scrolls(fxc_screen2d_axis_state *axis, int32_t size, fxc_range edges,
                                fix16_t zoom, fix16_t extent) {
    /* Roll pushes the corners out by `overhang`. */
    const int32_t overhang =
        (extent - size * (FXC_ONE / 2) + FXC_SUBPIXELS - 1) >> FXC_SUBPIXEL_BITS;
    const int32_t first = edges.low == FXC_OPEN_LOW ? -OPEN_EDGE : fxc_zoom_any(edges.low, zoom);
    const int32_t last = edges.high == FXC_OPEN_HIGH ? OPEN_EDGE : fxc_zoom_any(edges.high, zoom);
    axis->scrolls.low = (first + overhang + FXC_SUBPIXELS - 1) >> FXC_SUBPIXEL_BITS;
    axis->scrolls.high = ((last - overhang) >> FXC_SUBPIXEL_BITS) - size;
    axis->misfit = FXC_FITS;
    if (axis->scrolls.low > axis->scrolls.high) {
        const bool as_large = last - first + 2 >= size * FXC_SUBPIXELS + 2 * overhang;
        axis->misfit = as_large ? FXC_FITS_BUT_FOR_ROUNDING : FXC_CANNOT_FIT;
        axis->scrolls.low = fxc_round_pixel((first + last - size * FXC_SUBPIXELS) >> 1);
        axis->scrolls.high = axis->scrolls.low;
    }
}

FXC_HOT void fxc_fit_screen_ranges(const fxc_screen2d_plan *plan, fxc_screen2d_state *state,
                                   const fxc_rect *bounds, const fxc_vec2 extents[2]) {
    for (size_t i = 0; i < 2; i++) {
        fxc_screen2d_axis_state *const axis = &state->axes[i];
        axis->half_size = (int16_t)(plan->size[i] >> 1);
        fxc_fit_centers(&axis->centers, bounds, i, fxc_on_axis(&extents[1], i));
        fit_scrolls(axis, plan->size[i], fxc_edges(bounds, i), plan->zoom,
                    fxc_on_axis(&extents[0], i));
    }
}

FXC_HOT static void note_change(fxc_screen2d *screen, uint8_t change) {
    screen->state.change = (uint8_t)fxc_max(screen->state.change, change);
}

FXC_APART void refit_screen(fxc_screen2d *screen, fix16_t zoom, fix16_t roll,
                            const fxc_rect *bounds) {
    fxc_screen2d_plan *const plan = &screen->plan;
    zoom = fxc_clamp(zoom, FXC_MIN_ZOOM, FXC_MAX_ZOOM);
    if (zoom != plan->zoom) {
        note_change(screen, FXC_SCREEN_ZOOMED);
        plan->zoom = zoom;
        plan->pixel = fxc_div(FXC_ONE, zoom);
    }
    plan->roll = (int16_t)fxc_wrap_angle(roll);
    if (plan->roll != 0) {
        note_change(screen, FXC_SCREEN_REFINED);
    }
    screen->bounds = *bounds;
    fxc_fit_screen(plan, &screen->state, bounds);
}

/* Returns whether the size is a new one. */
static bool take_size(fxc_screen2d *screen, int32_t width, int32_t height) {
    int16_t *const size = screen->plan.size;
    if (size[0] == width && size[1] == height) {
        return false;
    }
    size[0] = (int16_t)width;
    size[1] = (int16_t)height;
    screen->state.change = FXC_SCREEN_CUT;
    return true;
}

void fxc_screen2d_tune(fxc_screen2d *screen, const fxc_camera2d_config *config) {
    const fxc_view2d_config *const view = &config->view;
    fxc_screen2d_plan *const plan = &screen->plan;
    plan->viewport[0] = (int16_t)view->viewport_x;
    plan->viewport[1] = (int16_t)view->viewport_y;
    plan->even_diagonals = view->even_diagonals;
    plan->steady_subject = view->steady_subject;
    plan->max_step = (uint16_t)config->follow.max_step;
    plan->overscan = (uint16_t)(config->shake.overscan >> FXC_OVERSCAN_SHIFT);
    note_change(screen, FXC_SCREEN_REFINED);
    if (take_size(screen, view->width, view->height)) {
        refit_screen(screen, view->zoom, view->roll, fxc_config_bounds(config));
    }
}

fxc_status fxc_screen2d_init(fxc_screen2d *screen, const fxc_camera2d_config *config) {
    const fxc_status status = screen != NULL ? fxc_camera2d_config_check(config) : FXC_ERROR_NULL;
    if (status == FXC_OK) {
        fxc_clear(screen, sizeof *screen);
        fxc_screen2d_tune(screen, config);
    }
    return status;
}

fxc_status fxc_screen2d_configure(fxc_screen2d *screen, const fxc_camera2d_config *config) {
    const fxc_status status = screen != NULL ? fxc_camera2d_config_check(config) : FXC_ERROR_NULL;
    if (status == FXC_OK) {
        fxc_screen2d_tune(screen, config);
    }
    return status;
}

fxc_status fxc_screen2d_resize(fxc_screen2d *screen, int32_t width, int32_t height) {
    if (screen == NULL) {
        return FXC_ERROR_NULL;
    }
    if (!FXC_IS_IN_RANGE(width, view, width) || !FXC_IS_IN_RANGE(height, view, height)) {
        return FXC_ERROR_VIEW_SIZE;
    }
    if (take_size(screen, width, height)) {
        fxc_fit_screen(&screen->plan, &screen->state, &screen->bounds);
    }
    return FXC_OK;
}

/* The zoom that a shake's `growth` gives, about the centre. Where there are bounds it only closes
 * in, and only by enough to cover the rounding of the scroll, so that nothing new can show. */
FXC_APART fix16_t shaken_zoom(const fxc_screen2d *screen, fix16_t growth) {
    const fxc_screen2d_plan *const plan = &screen->plan;
    const bool open = fxc_same_rect(&screen->bounds, &fxc_open_bounds);
    const fix16_t change = fxc_mul(plan->zoom, growth);
    const fix16_t zoom = fxc_clamp(fxc_add(plan->zoom, open || change > 0 ? change : -change),
                                   FXC_MIN_ZOOM, FXC_MAX_ZOOM);
    const uint32_t side = (uint32_t)fxc_min(plan->size[0], plan->size[1]);
    return fxc_magnitude(zoom - plan->zoom) * side >= 2 * (uint32_t)plan->zoom ? zoom : plan->zoom;
}

FXC_HOT static int32_t scroll_for_zoom(fix16_t center, fix16_t from, fix16_t to) {
    return fxc_round_pixel(fxc_zoom_any(center, to) - fxc_zoom_any(center, from));
}

/* It frames the shot at rest on a copy of the screen. */
FXC_HOT void fxc_foresee_biases(const fxc_screen2d_plan *plan, const fxc_screen2d_state *state,
                                const fxc_shot2d *shot, fix16_t biases[2]) {
    fxc_screen2d_plan rest_plan = *plan;
    fxc_screen2d_state rest = *state;
    rest_plan.zoom = fxc_clamp(shot->rest_zoom, FXC_MIN_ZOOM, FXC_MAX_ZOOM);
    rest_plan.max_step = 0;
    fxc_fit_screen(&rest_plan, &rest, fxc_shot_bounds(shot));
    for (size_t i = 0; i < 2; i++) {
        fxc_axis_shot along = fxc_shot_along(shot, i, FXC_SCREEN_ZOOMED);
        along.center = fxc_on_axis(&shot->rest_center, i);
        along.lag = 0;
        fxc_frame_axis_by_call(&rest_plan, &rest.axes[i], &along);
        biases[i] = fxc_bias_of(&rest_plan, &rest.axes[i], i);
    }
}

FXC_HOT void fxc_screen2d_frame(fxc_screen2d *screen, const fxc_shot2d *shot) {
    const fxc_screen2d_plan *const plan = &screen->plan;
    const fix16_t zoom_before = plan->zoom;
    const fxc_rect *const bounds = fxc_shot_bounds(shot);
    if (zoom_before != shot->zoom || plan->roll != shot->roll ||
        !fxc_same_rect(&screen->bounds, bounds)) {
        refit_screen(screen, shot->zoom, shot->roll, bounds);
    }
    fxc_frame_shot(plan, &screen->state, shot, zoom_before, FXC_WITH_LENS);
}

FXC_HOT fxc_view2d fxc_screen2d_plain_view(const fxc_screen2d *screen) {
    fxc_view2d view;
    fxc_plain_view(&screen->plan, &screen->state, FXC_WITH_NEW_VIEW, &view);
    return view;
}

FXC_APART void finish_view(fxc_screen2d *screen, const fxc_shake *shake, fxc_view2d *view) {
    fxc_plain_view(&screen->plan, &screen->state, FXC_WITH_NEW_VIEW, view);
    fxc_finish_view(&screen->plan, &screen->state, shake,
                    FXC_WITH_SHAKE | FXC_WITH_SHAKE_ROLL | FXC_WITH_LENS, view);
    if (shake != NULL && shake->z != 0) {
        view->zoom = shaken_zoom(screen, shake->z);
        view->scroll_x += scroll_for_zoom(view->center.x, screen->plan.zoom, view->zoom);
        view->scroll_y += scroll_for_zoom(view->center.y, screen->plan.zoom, view->zoom);
    }
}

FXC_HOT fxc_view2d fxc_screen2d_finished_view(fxc_screen2d *screen, const fxc_shake *shake) {
    fxc_view2d view;
    finish_view(screen, shake, &view);
    /* Member by member, since the `memcpy` of a small C library goes by bytes. */
    return (fxc_view2d){view.cut,        view.width,      view.height,
                        view.viewport_x, view.viewport_y, view.scroll_x,
                        view.scroll_y,   view.center,     view.subject,
                        view.zoom,       view.roll,       {view.details[0], view.details[1]}};
}

FXC_APART void frame_blend(fxc_screen2d *screen, const fxc_shot2d *blend) {
    fxc_shot2d shot = fxc_shot2d_value(blend);
    fxc_shot2d_finish_blend(&shot, screen->plan.size[0], screen->plan.size[1]);
    fxc_screen2d_frame(screen, &shot);
}

FXC_HOT fxc_view2d fxc_screen2d_step(fxc_screen2d *screen, const fxc_shot2d *shot,
                                     const fxc_shake *shake) {
    if (fxc_shot2d_is_unfinished(shot)) {
        frame_blend(screen, shot);
    } else {
        fxc_screen2d_frame(screen, shot);
    }
    return fxc_screen2d_view(screen, shake);
}

void fxc_shift_screen(const fxc_screen2d_plan *plan, fxc_screen2d_state *state, fxc_vec2 delta) {
    for (size_t i = 0; i < 2; i++) {
        /* The scroll goes by the centre's own pixel, so that rounding cannot add up over shifts. */
        fxc_screen2d_axis_state *const axis = &state->axes[i];
        axis->scroll -= fxc_round_pixel(fxc_zoom_any(axis->center, plan->zoom));
        axis->center = fxc_add(axis->center, fxc_on_axis(&delta, i));
        axis->subject = fxc_add(axis->subject, fxc_on_axis(&delta, i));
        axis->scroll += fxc_round_pixel(fxc_zoom_any(axis->center, plan->zoom));
    }
}

void fxc_screen2d_shift(fxc_screen2d *screen, fxc_vec2 delta) {
    fxc_shift_screen(&screen->plan, &screen->state, delta);
}
