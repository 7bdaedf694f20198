/* Fits shake into the room that the bounds and the scroll cap leave. */
#include "2d/lens.h"
#include "2d/screen2d.h"

/* Small enough that an axis's shake fits an int16_t, with the room for any roll. */
#define MAX_SHOWN_SHAKE (4096 * FXC_ONE)

/* What the follow leaves of the scroll cap goes to the shake, which may always head for zero: so
 * a follow that runs at the cap does not wind the shake up. */
FXC_HOT static int32_t cap_shake(const fxc_screen2d_axis *axis, int32_t shake, int32_t cap) {
    const int32_t spare = cap - (int32_t)fxc_magnitude(axis->step);
    const int32_t unmoved = axis->shake - axis->step;
    shake = fxc_clamp(shake, fxc_min(axis->shake - spare, 0), fxc_max(axis->shake + spare, 0));
    return fxc_clamp(shake, unmoved - cap, unmoved + cap);
}

/* Sets `axis->shake` as near to `wanted` as the bounds and the cap allow, with `margin` pixels
 * clear on both sides for the roll, and returns as much of the margin as is. An offset that would
 * pass a bound is mirrored in it, and so still shows. */
FXC_MERGED int32_t fit_shake(const fxc_screen2d *screen, fxc_screen2d_axis *axis, int32_t wanted,
                             int32_t margin, int32_t overscan) {
    const int32_t low = axis->scrolls.low - overscan - axis->scroll;
    const int32_t high = axis->scrolls.high + overscan - axis->scroll;
    margin = fxc_min(margin, (high - low) >> 1);
    const int32_t first = low + margin;
    const int32_t last = high - margin;
    int32_t shake = wanted + fxc_clamp(0, first, last);
    if (shake < first) {
        shake = fxc_min(2 * first - shake, last);
    } else if (shake > last) {
        shake = fxc_max(2 * last - shake, first);
    }
    if (screen->max_step != 0) {
        shake = fxc_clamp(cap_shake(axis, shake, screen->max_step), low, high);
        margin = fxc_min(margin, fxc_min(shake - low, high - shake));
    }
    axis->shake = (int16_t)shake;
    return margin;
}

/* One axis of a shake. */
typedef struct axis_shake {
    fix16_t offset; /* on screen; afterwards, the shaken centre */
    int32_t margin; /* pixels to keep clear for the roll; afterwards, as many of them as are */
} axis_shake;

static inline int32_t whole_pixels(fix16_t offset) {
    return ((offset >> 15) + 1) >> 1;
}

FXC_APART_FOR_SPEED void shake_axis(const fxc_screen2d *screen, fxc_screen2d_axis *axis,
                                    axis_shake *shake) {
    int32_t overscan = 0;
    if (axis->misfit != FXC_NO_FIT && (!FXC_FOR_SPEED || screen->overscan != 0)) {
        overscan =
            fxc_zoom_any(screen->overscan << FXC_OVERSCAN_SHIFT, screen->zoom) >> FXC_SUBPIXEL_BITS;
        overscan = fxc_max(overscan - axis->misfit, 0);
    }
    fix16_t offset = fxc_clamp(shake->offset, -MAX_SHOWN_SHAKE, MAX_SHOWN_SHAKE);
    const int32_t wanted = whole_pixels(offset);
    shake->margin = fit_shake(screen, axis, wanted, shake->margin, overscan);

    /* The centre keeps the offset's fraction, and its own distance from the bounds. */
    offset = axis->shake == wanted ? offset : axis->shake * FXC_ONE;
    const fix16_t inset = fxc_screen2d_unzoom(screen, (shake->margin - overscan) * FXC_ONE);
    const fix16_t center = fxc_add(axis->center, fxc_screen2d_unzoom(screen, offset));
    const fix16_t low = fxc_min(fxc_add(axis->centers.low, inset), axis->centers.high);
    shake->offset = fxc_max(fxc_min(center, fxc_sub(axis->centers.high, inset)), low);
}

/* The same for a plain screen, if the shake is far from the bounds. Returns whether it is. */
FXC_APART bool shake_clear_axis(fxc_screen2d_axis *axis, axis_shake *shake) {
    const int32_t wanted = whole_pixels(shake->offset);
    const int32_t reach = (int32_t)fxc_magnitude(wanted) + shake->margin + 2;
    if (reach >= MAX_SHOWN_SHAKE >> 16 || axis->scroll - reach < axis->scrolls.low ||
        axis->scroll + reach > axis->scrolls.high ||
        (axis->center >> 16) - reach < axis->centers.low >> 16 ||
        (axis->center >> 16) + reach > axis->centers.high >> 16) {
        return false;
    }
    axis->shake = (int16_t)wanted;
    shake->offset += axis->center;
    return true;
}

/* Zooms about the centre. Where there are bounds it only closes in, and only by enough to cover the
 * rounding of the scroll, so that nothing new can show. */
FXC_APART void shake_zoom(const fxc_screen2d *screen, fix16_t growth, fxc_view2d *view) {
    const fxc_rect *const bounds = &screen->bounds;
    const bool open = ((bounds->left ^ FXC_OPEN_LOW) | (bounds->top ^ FXC_OPEN_LOW) |
                       (bounds->right ^ FXC_OPEN_HIGH) | (bounds->bottom ^ FXC_OPEN_HIGH)) == 0;
    const fix16_t change = fxc_mul(screen->zoom, growth);
    const fix16_t zoom = fxc_clamp(fxc_add(screen->zoom, open || change > 0 ? change : -change),
                                   FXC_MIN_ZOOM, FXC_MAX_ZOOM);
    const uint32_t side = (uint32_t)fxc_min(screen->axes[0].size, screen->axes[1].size);
    if (fxc_magnitude(zoom - screen->zoom) * side >= 2 * (uint32_t)screen->zoom) {
        view->zoom = zoom;
        for (size_t i = 0; i < 2; i++) {
            const fix16_t center = fxc_on_axis(&view->center, i);
            *fxc_axis_of(&view->scroll_x, i) +=
                fxc_round_pixel(fxc_zoom_any(center, zoom) - fxc_zoom_any(center, screen->zoom));
        }
    }
}

/* A turn of roll moves a corner by pi times the view's other side; if the view is rolled already,
 * by at most pi times both. */
FXC_APART_FOR_SIZE int32_t roll_lever(const fxc_screen2d *screen, size_t i) {
    const int32_t side = screen->axes[i ^ 1].size + (screen->roll != 0 ? screen->axes[i].size : 0);
    return side * 3 + (side >> 2) + 1;
}

FXC_HOT void fxc_screen2d_shake(fxc_screen2d *screen, const fxc_shake *shake, fxc_view2d *view) {
    const uint32_t lean = fxc_magnitude(shake->roll);
    int32_t roll = lean < FXC_MAX_SHAKE_ANGLE ? (int32_t)lean : FXC_MAX_SHAKE_ANGLE;
    FXC_UNROLL
    for (size_t i = 0; i < 2; i++) {
        fxc_screen2d_axis *axis = &screen->axes[i];
        FXC_SETTLE(axis);
        const int32_t margin = -(-roll * roll_lever(screen, i) >> 16);
        axis_shake along = {fxc_on_axis(shake, i), margin};
        if (!FXC_FOR_SPEED || !screen->plain || !shake_clear_axis(axis, &along)) {
            shake_axis(screen, axis, &along);
            if (along.margin < margin) {
                roll = fxc_max(fxc_div(along.margin, roll_lever(screen, i)) - 1, 0);
            }
        }
        *fxc_axis_of(&view->center, i) = along.offset;
        *fxc_axis_of(&view->scroll_x, i) += axis->shake;
    }
    view->roll = fxc_wrap_angle(view->roll + fxc_with_sign((uint32_t)roll, shake->roll));
    if (shake->z != 0) {
        shake_zoom(screen, shake->z, view);
    }
}
