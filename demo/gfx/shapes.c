/* Lines, circles and convex polygons. */
#include "gfx.h"

/* Follows `floor((rise * steps + bias) / run)` exactly, with no division after the start. */
typedef struct slope {
    int32_t value, step;
    int32_t error, error_step, run;
} slope;

static slope start_slope(int32_t base, int32_t rise, int32_t run, int32_t skipped, int32_t bias) {
    slope walk = {base, rise / run, bias, 0, run};
    walk.error_step = rise - walk.step * run;
    if (walk.error_step < 0) {
        walk.step--;
        walk.error_step += run;
    }
    if (skipped > 0) {
        const uint64_t error = (uint64_t)walk.error_step * (uint32_t)skipped + (uint32_t)bias;
        const uint64_t carry = error / (uint32_t)run;
        walk.value += (int32_t)((int64_t)walk.step * skipped + (int64_t)carry);
        walk.error = (int32_t)(error - carry * (uint32_t)run);
    }
    return walk;
}

static inline void advance(slope *walk) {
    walk->value += walk->step;
    walk->error += walk->error_step;
    if (walk->error >= walk->run) {
        walk->error -= walk->run;
        walk->value++;
    }
}

static int32_t distance(int32_t a, int32_t b) {
    return a < b ? b - a : a - b;
}

static fxc_pixel transposed(fxc_pixel pixel) {
    return (fxc_pixel){pixel.y, pixel.x};
}

void gfx_line(port_frame *frame, fxc_pixel from, fxc_pixel to, uint8_t colour) {
    const bool steep = distance(from.y, to.y) > distance(from.x, to.x);
    if (steep) {
        from = transposed(from);
        to = transposed(to);
    }
    const fxc_pixel start = from.x <= to.x ? from : to;
    const fxc_pixel end = from.x <= to.x ? to : from;
    _Static_assert(PORT_WIDTH >= PORT_HEIGHT, "the width must be the longer side");
    const int32_t first = start.x < 0 ? 0 : start.x;
    const int32_t last = end.x < PORT_WIDTH ? end.x : PORT_WIDTH - 1;
    if (first > last) {
        return;
    }
    const int32_t run = end.x > start.x ? end.x - start.x : 1;
    slope across = start_slope(start.y, end.y - start.y, run, first - start.x, run / 2);
    for (int32_t along = first; along <= last; along++, advance(&across)) {
        if (steep) {
            gfx_plot(frame, across.value, along, colour);
        } else {
            gfx_plot(frame, along, across.value, colour);
        }
    }
}

/* Each row is drawn from its own half-width in to the next row's, or right across when filled. */
static void trace_circle(port_frame *frame, fxc_pixel center, int32_t radius, uint8_t colour,
                         bool filled) {
    if (center.x + radius < 0 || center.x - radius >= PORT_WIDTH || center.y + radius < 0 ||
        center.y - radius >= PORT_HEIGHT) {
        return;
    }
    int32_t half = radius;
    int32_t room = radius; /* radius^2 + radius - half^2 - row^2 */
    for (int32_t row = 0; row <= radius; row++) {
        const int32_t outer = half;
        for (room -= 2 * row + 1; room < 0 && half >= 0; half--) {
            room += 2 * half - 1;
        }
        const int32_t inner = half < outer ? half + 1 : outer;
        for (int32_t y = center.y - row; y <= center.y + row; y += row > 0 ? 2 * row : 1) {
            if (filled) {
                gfx_span(frame, center.x - outer, center.x + outer + 1, y, colour);
                continue;
            }
            for (int32_t x = inner; x <= outer; x++) {
                gfx_plot(frame, center.x - x, y, colour);
                gfx_plot(frame, center.x + x, y, colour);
            }
        }
    }
}

void gfx_circle(port_frame *frame, fxc_pixel center, int32_t radius, uint8_t colour) {
    trace_circle(frame, center, radius, colour, false);
}

void gfx_fill_circle(port_frame *frame, fxc_pixel center, int32_t radius, uint8_t colour) {
    trace_circle(frame, center, radius, colour, true);
}

/* Notes, for each row that the edge crosses, the first column that is not left of it. */
static void trace_edge(uint8_t *columns, fxc_pixel top, fxc_pixel bottom) {
    const int32_t first = top.y < 0 ? 0 : top.y;
    const int32_t end = bottom.y < PORT_HEIGHT ? bottom.y : PORT_HEIGHT;
    if (first >= end) {
        return;
    }
    const int32_t run = bottom.y - top.y;
    slope x = start_slope(top.x, bottom.x - top.x, run, first - top.y, run - 1);
    for (int32_t row = first; row < end; row++, advance(&x)) {
        const int32_t inside = x.value < 0 ? 0 : x.value;
        columns[row] = (uint8_t)(inside < PORT_WIDTH ? inside : PORT_WIDTH);
    }
}

void gfx_fill_polygon(port_frame *frame, const fxc_pixel *corners, uint32_t count, uint8_t colour) {
    _Static_assert(PORT_WIDTH <= UINT8_MAX, "a column must fit a byte");
    uint8_t falling[PORT_HEIGHT];
    uint8_t rising[PORT_HEIGHT];
    int32_t top = PORT_HEIGHT;
    int32_t bottom = 0;
    for (uint32_t i = 0; i < count; i++) {
        const fxc_pixel from = corners[i];
        const fxc_pixel to = corners[i + 1 < count ? i + 1 : 0];
        if (from.y < to.y) {
            trace_edge(falling, from, to);
        } else {
            trace_edge(rising, to, from);
        }
        top = from.y < top ? from.y : top;
        bottom = from.y > bottom ? from.y : bottom;
    }
    for (int32_t row = top < 0 ? 0 : top; row < bottom && row < PORT_HEIGHT; row++) {
        /* A closed outline crosses each of these rows both ways, which the analyser cannot see. */
        /* NOLINTBEGIN(clang-analyzer-core.uninitialized.Assign) */
        const int32_t a = falling[row];
        const int32_t b = rising[row];
        /* NOLINTEND(clang-analyzer-core.uninitialized.Assign) */
        gfx_span(frame, a < b ? a : b, a < b ? b : a, row, colour);
    }
}
