/* From a shot to a steady view: the scroll cap, the bounds and the snap to pixels. */
#include "2d/screen2d.h"

#include "2d/lens.h"

/* Beyond any scroll, with room to add to. */
#define OPEN_SCROLL (1 << 24)

/* In subpixels: rounding noise that must not tip a pixel. */
#define SNAP_NOISE 8

/* One axis of a shot. */
typedef struct shot_axis {
    fix16_t center, lag, subject;
    uint8_t steady;
} shot_axis;

typedef enum screen_change { SCREEN_SAME, SCREEN_ZOOMED, SCREEN_CUT } screen_change;

fxc_status fxc_screen2d_configure(fxc_screen2d *screen, const fxc_camera2d_config *config) {
    const fxc_status status = fxc_camera2d_config_check(config);
    if (status != FXC_OK) {
        return status;
    }
    if (screen->x.size != config->view.width || screen->y.size != config->view.height) {
        screen->started = false;
    }
    screen->x.size = (int16_t)config->view.width;
    screen->y.size = (int16_t)config->view.height;
    screen->viewport_x = (int16_t)config->view.viewport_x;
    screen->viewport_y = (int16_t)config->view.viewport_y;
    screen->max_step = (int16_t)config->follow.max_step;
    screen->overscan = config->shake.overscan;
    return FXC_OK;
}

fxc_status fxc_screen2d_init(fxc_screen2d *screen, const fxc_camera2d_config *config) {
    const fxc_status status = fxc_camera2d_config_check(config);
    if (status != FXC_OK) {
        return status;
    }
    *screen = (fxc_screen2d){.zoom = FXC_ONE};
    return fxc_screen2d_configure(screen, config);
}

static void shift_screen_axis(fxc_screen2d_axis *axis, fix16_t delta, fix16_t zoom) {
    /* A whole number of pixels must stay whole, and the rest must not add up over many shifts. */
    const fix16_t center = fxc_add(axis->center, delta);
    axis->scroll += fxc_round_pixel(fxc_zoom_any(center, zoom)) -
                    fxc_round_pixel(fxc_zoom_any(axis->center, zoom));
    axis->center = center;
    axis->subject = fxc_add(axis->subject, delta);
}

void fxc_screen2d_shift(fxc_screen2d *screen, fxc_vec2 delta) {
    shift_screen_axis(&screen->x, delta.x, screen->zoom);
    shift_screen_axis(&screen->y, delta.y, screen->zoom);
}

FXC_HOT static void refit_screen_axis(const fxc_screen2d *screen, fxc_screen2d_axis *axis,
                                      fix16_t extent, fix16_t first_edge, fix16_t last_edge) {
    if (!screen->bounded) {
        axis->fits = true;
        axis->low = INT32_MIN;
        axis->high = INT32_MAX;
        axis->scroll_low = -OPEN_SCROLL;
        axis->scroll_high = OPEN_SCROLL;
        return;
    }
    fxc_center_range(&axis->low, &axis->high, first_edge, last_edge, fxc_div(extent, screen->zoom));

    /* Roll pushes the corners out by `overhang`. An edge that misses a pixel's by a subpixel, as
     * zoom's own rounding leaves it, counts as on it. */
    const int32_t overhang = (extent - axis->size * (FXC_ONE / 2) + 255) >> 8;
    const int32_t first = fxc_zoom_any(first_edge, screen->zoom) + overhang;
    const int32_t last = fxc_zoom_any(last_edge, screen->zoom) - overhang;
    axis->scroll_low = (first + FXC_SUBPIXELS - 1) >> FXC_SUBPIXEL_BITS;
    axis->scroll_high = ((last + 1) >> FXC_SUBPIXEL_BITS) - axis->size;
    axis->fits = axis->scroll_low <= axis->scroll_high;
    if (!axis->fits) {
        axis->scroll_low = fxc_round_pixel((first + last - axis->size * FXC_SUBPIXELS) >> 1);
        axis->scroll_high = axis->scroll_low;
    }
}

static inline bool screen_is_fitted(const fxc_screen2d *screen, const fxc_shot2d *shot) {
    return screen->zoom == shot->zoom && screen->roll == shot->roll &&
           screen->bounded == shot->bounded && screen->bounds.left == shot->bounds.left &&
           screen->bounds.top == shot->bounds.top && screen->bounds.right == shot->bounds.right &&
           screen->bounds.bottom == shot->bounds.bottom;
}

/* Works out the ranges of centre and scroll again. */
FXC_HOT static screen_change refit_screen(fxc_screen2d *screen, const fxc_shot2d *shot) {
    const fix16_t zoom = fxc_clamp(shot->zoom, FXC_MIN_ZOOM, FXC_MAX_ZOOM);
    const screen_change change = zoom != screen->zoom ? SCREEN_ZOOMED : SCREEN_SAME;
    screen->zoom = zoom;
    screen->roll = fxc_wrap_angle(shot->roll);
    screen->pixel = fxc_div(FXC_ONE, zoom);
    screen->bounded = shot->bounded;
    screen->bounds = shot->bounds;
    const fxc_vec2 extent = fxc_view_extent(screen->x.size, screen->y.size, screen->roll);
    refit_screen_axis(screen, &screen->x, extent.x, shot->bounds.left, shot->bounds.right);
    refit_screen_axis(screen, &screen->y, extent.y, shot->bounds.top, shot->bounds.bottom);
    return change;
}

/* The scroll that keeps the subject, or the goal, on a steady pixel: that point is rounded down as
 * its sprite is, and its distance from the middle is rounded apart and changes only when it must.
 *
 * A subject on whole pixels moves in jerks, which makes that distance saw by up to a pixel. The
 * distance may then stay a pixel nearer to its value at rest, though never beyond it. */
static inline int32_t steady_scroll(fxc_screen2d_axis *axis, const shot_axis *shot, fix16_t zoom) {
    const int32_t center = fxc_zoomed(shot->center, zoom);
    const int32_t lag = fxc_zoomed(shot->lag, zoom);
    const int32_t steady = shot->steady != FXC_STEADY_GOAL ? fxc_zoomed(shot->subject, zoom)
                                                           : center + lag + 2 * SNAP_NOISE;
    int32_t low = steady - center;
    int32_t high = low;
    if ((uint32_t)(shot->subject | axis->subject) << 16 == 0 && shot->steady != FXC_STEADY_GOAL) {
        const int32_t jerk = (zoom >> 8) + FXC_SUBPIXELS / 4;
        if (lag > 0) {
            low -= fxc_min(lag, jerk);
        } else {
            high += fxc_min(-lag, jerk);
        }
    }
    axis->lag =
        fxc_clamp(axis->lag, fxc_round_pixel(low - SNAP_NOISE), fxc_round_pixel(high + SNAP_NOISE));
    return (steady >> FXC_SUBPIXEL_BITS) - axis->lag - (axis->size >> 1);
}

/* The centre within the scroll cap and the bounds. One that is held back follows nothing. */
static inline void restrain_center(const fxc_screen2d *screen, const fxc_screen2d_axis *axis,
                                   shot_axis *shot, screen_change change) {
    fix16_t center = shot->center;
    if (screen->max_step != 0 && change != SCREEN_CUT) {
        const fix16_t cap = fxc_mul(screen->max_step * FXC_ONE, screen->pixel);
        center = fxc_clamp(center, fxc_sub(axis->center, cap), fxc_add(axis->center, cap));
    }
    center = fxc_clamp(center, axis->low, axis->high);
    if (center != shot->center) {
        shot->center = center;
        shot->lag = 0;
        shot->steady = FXC_STEADY_GOAL;
    }
}

/* The scroll moves with the centre or not at all. Where that left it off its pixel, it takes the
 * last step once both camera and subject are at rest. */
static inline int32_t hold_scroll(const fxc_screen2d *screen, fxc_screen2d_axis *axis,
                                  const shot_axis *shot, int32_t wanted) {
    int32_t scroll = wanted;
    if (shot->center > axis->center) {
        scroll = fxc_max(wanted, axis->scroll);
    } else if (shot->center < axis->center) {
        scroll = fxc_min(wanted, axis->scroll);
    } else if (!axis->unsettled || shot->subject != axis->subject ||
               shot->steady != FXC_STEADY_SUBJECT) {
        axis->unsettled = false;
        return axis->scroll;
    }
    if (screen->max_step != 0) {
        scroll =
            fxc_clamp(scroll, axis->scroll - screen->max_step, axis->scroll + screen->max_step);
    }
    axis->unsettled = scroll != wanted;
    return scroll;
}

FXC_HOT static void frame_axis(const fxc_screen2d *screen, fxc_screen2d_axis *axis, shot_axis *shot,
                               screen_change change) {
    restrain_center(screen, axis, shot, change);
    if (change == SCREEN_CUT) {
        axis->lag = 0;
        axis->shake = 0;
    }
    int32_t scroll = steady_scroll(axis, shot, screen->zoom);
    if (change == SCREEN_SAME) {
        scroll = hold_scroll(screen, axis, shot, scroll);
    } else {
        axis->unsettled = false;
        axis->scroll = scroll;
    }
    scroll = fxc_clamp(scroll, axis->scroll_low, axis->scroll_high);
    if (screen->max_step != 0) {
        axis->step = (int16_t)fxc_clamp(scroll - axis->scroll, -screen->max_step, screen->max_step);
    }
    axis->scroll = scroll;
    axis->center = shot->center;
    axis->subject = shot->subject;
}

FXC_HOT static void frame_shot(fxc_screen2d *screen, const fxc_shot2d *shot, fxc_view2d *view) {
    screen_change change = SCREEN_SAME;
    if (!screen->started || !screen_is_fitted(screen, shot)) {
        change = refit_screen(screen, shot);
    }
    if (!screen->started || shot->cut) {
        change = SCREEN_CUT;
        screen->started = true;
    }
    shot_axis along = {shot->center.x, shot->lag.x, shot->subject.x, shot->steady_x};
    frame_axis(screen, &screen->x, &along, change);
    along = (shot_axis){shot->center.y, shot->lag.y, shot->subject.y, shot->steady_y};
    frame_axis(screen, &screen->y, &along, change);

    view->cut = change == SCREEN_CUT;
    view->width = screen->x.size;
    view->height = screen->y.size;
    view->viewport_x = screen->viewport_x;
    view->viewport_y = screen->viewport_y;
    view->scroll_x = screen->x.scroll;
    view->scroll_y = screen->y.scroll;
    view->center.x = screen->x.center;
    view->center.y = screen->y.center;
    view->subject.x = shot->subject.x;
    view->subject.y = shot->subject.y;
    view->zoom = screen->zoom;
    view->roll = screen->roll;
}

/* Another zoom has other pixels, so a copy of the screen frames the view again. Within bounds the
 * zoom only closes in, which can show nothing new. */
FXC_HOT static void add_zoom_shake(fxc_screen2d *screen, const fxc_shot2d *shot,
                                   const fxc_shake *shake, fxc_view2d *view) {
    const fix16_t growth = fxc_clamp(shake->z, -FXC_ONE / 2, FXC_ONE);
    fxc_screen2d zoomed = *screen;
    fxc_shot2d closer = *shot;
    closer.center = view->center;
    closer.zoom = fxc_mul(view->zoom, FXC_ONE + (screen->bounded && growth < 0 ? -growth : growth));
    if (fxc_clamp(closer.zoom, FXC_MIN_ZOOM, FXC_MAX_ZOOM) != view->zoom) {
        closer.cut = view->cut;
        frame_shot(&zoomed, &closer, view);
    }
    fxc_screen2d_add_shake(&zoomed, shake, view);
    screen->x.shake = zoomed.x.shake;
    screen->y.shake = zoomed.y.shake;
}

FXC_HOT fxc_view2d fxc_screen2d_step(fxc_screen2d *screen, const fxc_shot2d *shot,
                                     const fxc_shake *shake) {
    static const fxc_shake no_shake = {0, 0, 0, 0, 0, 0};
    fxc_view2d view;
    frame_shot(screen, shot, &view);
    shake = shake != NULL ? shake : &no_shake;
    if (shake->z != 0) {
        add_zoom_shake(screen, shot, shake, &view);
    } else if ((shake->x | shake->y | shake->roll | screen->x.shake | screen->y.shake) != 0) {
        fxc_screen2d_add_shake(screen, shake, &view);
    }
    return view;
}
