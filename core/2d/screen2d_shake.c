/* Fits shake into the room that the bounds and the scroll cap leave. */
#include "2d/lens.h"
#include "2d/screen2d.h"
#include "math/libfixmath.h"

/* Small enough that the way between two opposite offsets fits an int16_t. */
#define MAX_SHAKE_PIXELS 8192

/* The room that one axis has, in screen pixels. */
typedef struct shake_room {
    int32_t overscan; /* added to the bounds on each side */
    int32_t lever;    /* a turn of roll moves a corner by at most this */
    int32_t margin;   /* to keep clear for the roll; afterwards, as much of it as is clear */
} shake_room;

/* What the follow leaves of the scroll cap goes to the shake, which may always head for zero: so
 * a follow that runs at the cap does not wind the shake up. */
FXC_HOT static int32_t cap_shake(const fxc_screen2d_axis *axis, int32_t shake, int32_t cap) {
    const int32_t spare = cap - (int32_t)fxc_magnitude(axis->step);
    const int32_t unmoved = axis->shake - axis->step;
    shake = fxc_clamp(shake, fxc_min(axis->shake - spare, 0), fxc_max(axis->shake + spare, 0));
    return fxc_clamp(shake, unmoved - cap, unmoved + cap);
}

/* Sets `axis->shake`, and returns the shaken centre. An offset that would pass a bound is mirrored
 * in it, and so still shows. */
FXC_HOT static fix16_t shake_axis(const fxc_screen2d *screen, fxc_screen2d_axis *axis,
                                  fix16_t offset, shake_room *room) {
    if (!axis->fits) {
        axis->shake = 0;
        room->margin = 0;
        return axis->center;
    }
    const int32_t low = axis->scroll_low - room->overscan - axis->scroll;
    const int32_t high = axis->scroll_high + room->overscan - axis->scroll;
    const int32_t wanted = ((offset >> 15) + 1) >> 1;
    int32_t margin = room->margin;
    int32_t shake = wanted;

    /* The centre is up to 3 pixels from the scroll's middle, so only that far in is all clear. */
    const int32_t clearance = margin + 3 + (int32_t)fxc_magnitude(wanted);
    const bool clear = clearance <= -low && clearance <= high;
    if (!clear) {
        margin = fxc_min(margin, (high - low) >> 1);
        const int32_t first = low + margin;
        const int32_t last = high - margin;
        shake += fxc_clamp(0, first, last);
        shake = shake < first ? 2 * first - shake : shake > last ? 2 * last - shake : shake;
        shake = fxc_clamp(shake, first, last);
    }
    if (screen->max_step != 0 || fxc_magnitude(shake) > MAX_SHAKE_PIXELS) {
        shake = screen->max_step != 0 ? cap_shake(axis, shake, screen->max_step) : shake;
        shake = fxc_clamp(shake, fxc_max(low, -MAX_SHAKE_PIXELS), fxc_min(high, MAX_SHAKE_PIXELS));
        margin = fxc_min(margin, fxc_min(shake - low, high - shake));
    }
    axis->shake = (int16_t)shake;
    room->margin = margin;

    const fix16_t shown = shake == wanted ? offset : shake * FXC_ONE;
    const fix16_t center =
        fxc_add(axis->center, screen->zoom == FXC_ONE ? shown : fxc_mul(shown, screen->pixel));
    if (clear && shake == wanted) {
        return center;
    }
    const fix16_t inset = fxc_mul(fxc_from_int(margin - room->overscan), screen->pixel);
    return fxc_clamp(center, fxc_add(axis->low, inset), fxc_sub(axis->high, inset));
}

/* Shakes one axis with room for `roll`, and returns as much of that roll as has room. */
FXC_HOT static int32_t shake_axis_and_roll(const fxc_screen2d *screen, fxc_screen2d_axis *axis,
                                           fix16_t *offset, int32_t roll, shake_room *room) {
    const int32_t margin = (roll * room->lever + FXC_ONE - 1) >> 16;
    room->margin = margin;
    *offset = shake_axis(screen, axis, *offset, room);
    return room->margin < margin ? fxc_max(fxc_div(room->margin, room->lever) - 1, 0) : roll;
}

/* A corner moves by pi times the view's other side in a turn; if the view is rolled already, by at
 * most pi times both. */
static inline int32_t roll_lever(const fxc_view2d *view, int32_t side, int32_t other_side) {
    return ((view->roll != 0 ? side + other_side : other_side) * 13 + 3) >> 2;
}

FXC_HOT void fxc_screen2d_add_shake(fxc_screen2d *screen, const fxc_shake *shake,
                                    fxc_view2d *view) {
    int32_t roll =
        (int32_t)fxc_magnitude(fxc_clamp(shake->roll, -FXC_MAX_SHAKE_ANGLE, FXC_MAX_SHAKE_ANGLE));
    shake_room room;
    room.overscan = fxc_zoomed(screen->overscan, screen->zoom) >> FXC_SUBPIXEL_BITS;

    view->center.x = shake->x;
    room.lever = roll_lever(view, view->width, view->height);
    roll = shake_axis_and_roll(screen, &screen->x, &view->center.x, roll, &room);

    view->center.y = shake->y;
    room.lever = roll_lever(view, view->height, view->width);
    roll = shake_axis_and_roll(screen, &screen->y, &view->center.y, roll, &room);

    view->scroll_x += screen->x.shake;
    view->scroll_y += screen->y.shake;
    view->roll = fxc_wrap_angle(view->roll + (shake->roll < 0 ? -roll : roll));
}
