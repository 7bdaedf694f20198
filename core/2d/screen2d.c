/* From a shot to a steady view: the scroll cap, the bounds and the snap to pixels. */
#include "2d/screen2d.h"

#include "2d/lens.h"
#include "shake/shaker.h"

/* In subpixels: rounding noise that must not tip a pixel. */
#define SNAP_NOISE 8

static inline uint8_t steadiness(const fxc_shot2d *shot, size_t i) {
    return i == 0 ? shot->steady_x : shot->steady_y;
}

/* The distance from the middle to what is kept steady, in whole pixels, changes only when it must.
 * A subject on whole pixels moves in jerks, which makes that distance saw by about a pixel. It may
 * then stay that much nearer to its value at rest, though never beyond it. */
FXC_MERGED void update_lag(fxc_screen2d_axis *axis, int32_t distance, const fxc_shot2d *shot,
                           size_t i, fix16_t zoom) {
    const int32_t sign = axis->lag < distance >> FXC_SUBPIXEL_BITS ? 1 : -1;
    int32_t slack = SNAP_NOISE;
    if (fxc_are_whole(fxc_on_axis(&shot->subject, i), axis->subject) &&
        steadiness(shot, i) != FXC_STEADY_GOAL) {
        const int32_t to_rest = fxc_zoomed(fxc_on_axis(&shot->lag, i), zoom) * sign;
        slack += fxc_clamp(to_rest, 0, (zoom >> 8) + FXC_SUBPIXELS / 4);
    }
    const int32_t lag = (distance - slack * sign) >> FXC_SUBPIXEL_BITS;
    axis->lag = (lag - axis->lag) * sign > 0 ? lag : axis->lag;
}

/* The scroll that keeps the subject, or the goal, on a steady pixel: that point is rounded down as
 * its sprite is, and its distance from the middle is rounded apart. */
FXC_MERGED int32_t steady_scroll(fxc_screen2d_axis *axis, const fxc_shot2d *shot, size_t i,
                                 fix16_t zoom) {
    const int32_t center = fxc_zoomed(fxc_on_axis(&shot->center, i), zoom);
    const int32_t steady =
        steadiness(shot, i) != FXC_STEADY_GOAL
            ? fxc_zoomed(fxc_on_axis(&shot->subject, i), zoom)
            : fxc_zoomed(fxc_on_axis(&shot->lag, i), zoom) + center + 2 * SNAP_NOISE;
    const int32_t distance = steady - center + FXC_SUBPIXELS / 2;
    int32_t scroll = (steady >> FXC_SUBPIXEL_BITS) - (axis->size >> 1);
    FXC_SETTLE(scroll);
    if (axis->lag != distance >> FXC_SUBPIXEL_BITS) {
        update_lag(axis, distance, shot, i, zoom);
    }
    return scroll - axis->lag;
}

/* The scroll moves with the centre or not at all. Where that left it off its pixel, it takes the
 * last step once both camera and subject are at rest. */
FXC_MERGED bool may_scroll(const fxc_screen2d_axis *axis, const fxc_shot2d *shot, size_t i) {
    return fxc_on_axis(&shot->center, i) != axis->center ||
           (axis->unsettled && fxc_on_axis(&shot->lag, i) == 0 &&
            fxc_on_axis(&shot->subject, i) == axis->subject &&
            steadiness(shot, i) == FXC_STEADY_SUBJECT);
}

FXC_MERGED bool is_against_motion(const fxc_screen2d_axis *axis, int32_t scroll, fix16_t center) {
    return scroll < axis->scroll ? center > axis->center
                                 : scroll > axis->scroll && center < axis->center;
}

FXC_MERGED void show_axis(fxc_screen2d_axis *axis, fix16_t center, fix16_t subject, size_t i,
                          fxc_view2d *view) {
    *fxc_axis_of(&view->scroll_x, i) = axis->scroll;
    *fxc_axis_of(&view->center, i) = axis->center = center;
    *fxc_axis_of(&view->subject, i) = axis->subject = subject;
}

/* The centre within the scroll cap and the bounds. */
FXC_MERGED fix16_t restrained_center(const fxc_screen2d *screen, const fxc_screen2d_axis *axis,
                                     fix16_t center) {
    if (screen->max_step != 0 && screen->change < FXC_SCREEN_CUT) {
        const fix16_t cap = fxc_unzoomed(screen->max_step * FXC_ONE, screen->zoom);
        center = fxc_clamp(center, fxc_sub(axis->center, cap), fxc_add(axis->center, cap));
    }
    return fxc_clamp(center, axis->centers.low, axis->centers.high);
}

/* Moves the scroll as far towards `wanted` as the centre's motion, the cap and the bounds allow. */
FXC_MERGED void move_scroll(const fxc_screen2d *screen, fxc_screen2d_axis *axis, int32_t wanted,
                            fix16_t center) {
    const int32_t cap = screen->max_step;
    int32_t scroll = wanted;
    if (screen->change != FXC_SCREEN_SAME) {
        axis->scroll = wanted;
    } else if (is_against_motion(axis, wanted, center)) {
        scroll = axis->scroll;
    } else if (cap != 0) {
        scroll = fxc_clamp(wanted, axis->scroll - cap, axis->scroll + cap);
    }
    axis->unsettled = scroll != wanted;
    scroll = fxc_clamp(scroll, axis->scrolls.low, axis->scrolls.high);
    if (!FXC_FOR_SPEED || cap != 0) {
        axis->step = (int16_t)fxc_clamp(scroll - axis->scroll, -cap, cap);
    }
    axis->scroll = scroll;
}

/* Frames the x axis of `along`, which is a copy to be changed. */
FXC_APART void frame_axis(const fxc_screen2d *screen, fxc_screen2d_axis *axis, fxc_shot2d *along) {
    const fix16_t center = restrained_center(screen, axis, along->center.x);
    if (center != along->center.x) { /* a centre that is held back follows nothing */
        along->center.x = center;
        along->lag.x = 0;
        along->steady_x = FXC_STEADY_GOAL;
    }
    if (screen->change >= FXC_SCREEN_CUT) {
        axis->lag = 0;
        axis->shake = 0;
    }
    const bool scrolls = screen->change != FXC_SCREEN_SAME || may_scroll(axis, along, 0);
    move_scroll(screen, axis, scrolls ? steady_scroll(axis, along, 0, screen->zoom) : axis->scroll,
                center);
}

FXC_APART_FOR_SPEED void frame_shot(fxc_screen2d *screen, const fxc_shot2d *shot,
                                    fxc_view2d *view) {
    if (shot->cut) {
        screen->change = FXC_SCREEN_CUT;
    }
    view->cut = screen->change >= FXC_SCREEN_CUT;
    FXC_UNROLL
    for (size_t i = 0; i < 2; i++) {
        fxc_shot2d along;
        along.center.x = fxc_on_axis(&shot->center, i);
        along.lag.x = fxc_on_axis(&shot->lag, i);
        along.subject.x = fxc_on_axis(&shot->subject, i);
        along.steady_x = steadiness(shot, i);
        fxc_screen2d_axis *axis = &screen->axes[i];
        FXC_SETTLE(axis);
        frame_axis(screen, axis, &along);
        show_axis(axis, along.center.x, along.subject.x, i, view);
    }
}

/* frame_axis for the commonest case: zoom 1, no cap, and a centre within the same bounds. */
FXC_MERGED void frame_plain_axis(fxc_screen2d_axis *axis, const fxc_shot2d *shot, size_t i,
                                 fxc_view2d *view) {
    if (may_scroll(axis, shot, i)) {
        const int32_t wanted = steady_scroll(axis, shot, i, FXC_ONE);
        FXC_FORGET();
        if (is_against_motion(axis, wanted, fxc_on_axis(&shot->center, i))) {
            axis->unsettled = true;
        } else {
            axis->unsettled = false;
            axis->scroll = fxc_clamp(wanted, axis->scrolls.low, axis->scrolls.high);
        }
    } else {
        axis->unsettled = false;
    }
    FXC_FORGET();
    show_axis(axis, fxc_on_axis(&shot->center, i), fxc_on_axis(&shot->subject, i), i, view);
}

FXC_APART void frame_plain_x(fxc_screen2d_axis *axis, const fxc_shot2d *shot, fxc_view2d *view) {
    frame_plain_axis(axis, shot, 0, view);
}

FXC_APART void frame_plain_y(fxc_screen2d_axis *axis, const fxc_shot2d *shot, fxc_view2d *view) {
    frame_plain_axis(axis, shot, 1, view);
}

FXC_MERGED bool screen_is_plain(const fxc_screen2d *screen, const fxc_shot2d *shot) {
    return screen->plain && !shot->cut && shot->center.x >= screen->axes[0].centers.low &&
           shot->center.x <= screen->axes[0].centers.high &&
           shot->center.y >= screen->axes[1].centers.low &&
           shot->center.y <= screen->axes[1].centers.high;
}

FXC_MERGED bool screen_is_fitted(const fxc_screen2d *screen, const fxc_shot2d *shot) {
    const fxc_rect *const bounds = fxc_shot_bounds(shot);
    return screen->zoom == shot->zoom && screen->roll == shot->roll &&
           screen->bounds.left == bounds->left && screen->bounds.top == bounds->top &&
           screen->bounds.right == bounds->right && screen->bounds.bottom == bounds->bottom;
}

FXC_HOT fxc_view2d fxc_screen2d_step(fxc_screen2d *screen, const fxc_shot2d *shot,
                                     const fxc_shake *shake) {
    fxc_view2d view;
    const bool fitted = screen_is_fitted(screen, shot);
    if (FXC_FOR_SPEED && fitted && screen_is_plain(screen, shot)) {
        frame_plain_x(&screen->axes[0], shot, &view);
        frame_plain_y(&screen->axes[1], shot, &view);
        view.cut = false;
    } else {
        if (!fitted) {
            fxc_screen2d_refit(screen, shot->zoom, shot->roll, fxc_shot_bounds(shot));
        }
        frame_shot(screen, shot, &view);
        screen->change = FXC_SCREEN_SAME;
        screen->plain = FXC_FOR_SPEED && screen->zoom == FXC_ONE && screen->max_step == 0;
    }
    view.width = (int16_t)screen->axes[0].size;
    view.height = (int16_t)screen->axes[1].size;
    view.viewport_x = screen->viewport_x;
    view.viewport_y = screen->viewport_y;
    view.zoom = screen->zoom;
    view.roll = screen->roll;
    if (shake != NULL || (screen->axes[0].shake | screen->axes[1].shake) != 0) {
        fxc_screen2d_shake(screen, shake != NULL ? shake : &fxc_no_shake, &view);
    }
    return view;
}
