#include "raster.h"

#include "yard.h"

#if defined(__GNUC__)
typedef uint32_t __attribute__((may_alias)) pixel_word;
#else
typedef uint32_t pixel_word;
#endif

#define PIXEL (1 << RASTER_BITS)
#define SLOPE_BITS 14
#define SHADOW_MASK (~(YARD_SUNLIT * 0x01010101U))

/* One side of the outline, on its way down. `x` and `step` are pixels with SLOPE_BITS. */
typedef struct raster_side {
    int32_t x, step, end_row;
    uint32_t corner;
} raster_side;

/* The first row whose centre is at or below `y`. */
static int32_t row_from(int32_t y) {
    return (y + PIXEL / 2 - 1) >> RASTER_BITS;
}

/* Moves on to the edge that crosses `row`. `turn` is 1 or `count - 1`, for either way round. */
static void next_edge(raster_side *side, const raster_point *corners, uint32_t count, uint32_t turn,
                      int32_t row) {
    const raster_point *from;
    do {
        from = &corners[side->corner];
        side->corner += side->corner + turn < count ? turn : turn - count;
        side->end_row = row_from(corners[side->corner].y);
    } while (side->end_row <= row);
    const raster_point *to = &corners[side->corner];
    side->step = (to->x - from->x) * (1 << SLOPE_BITS) / (to->y - from->y);
    const int32_t lead = side->step * (row * PIXEL + PIXEL / 2 - from->y);
    side->x = (from->x + PIXEL / 2) * (1 << (SLOPE_BITS - RASTER_BITS)) + (lead >> RASTER_BITS) - 1;
}

static void darken_span(port_frame *frame, int32_t left, int32_t right, int32_t row) {
    left = left < 0 ? 0 : left;
    right = right > PORT_WIDTH ? PORT_WIDTH : right;
    if (left >= right) {
        return;
    }
    uint8_t *at = frame->pixels[row] + left;
    uint8_t *end = frame->pixels[row] + right;
    for (; at != end && ((uintptr_t)at & 3U) != 0; at++) {
        *at &= (uint8_t)SHADOW_MASK;
    }
    for (; end - at >= 4; at += 4) {
        *(pixel_word *)at &= SHADOW_MASK;
    }
    for (; at != end; at++) {
        *at &= (uint8_t)SHADOW_MASK;
    }
}

static void fill_rows(port_frame *frame, raster_side *left, raster_side *right, int32_t row,
                      int32_t end, uint32_t ink) {
    for (; row < end; row++, left->x += left->step, right->x += right->step) {
        if (ink == RASTER_SHADOW) {
            darken_span(frame, left->x >> SLOPE_BITS, right->x >> SLOPE_BITS, row);
        } else {
            gfx_span(frame, left->x >> SLOPE_BITS, right->x >> SLOPE_BITS, row, (uint8_t)ink);
        }
    }
}

void raster_fill(port_frame *frame, const raster_point *corners, uint32_t count, uint32_t ink) {
    uint32_t top = 0;
    int32_t bottom = corners[0].y;
    for (uint32_t i = 1; i < count; i++) {
        top = corners[i].y < corners[top].y ? i : top;
        bottom = corners[i].y > bottom ? corners[i].y : bottom;
    }
    int32_t row = corners[top].y < 0 ? 0 : row_from(corners[top].y);
    const int32_t last = bottom > PORT_HEIGHT * PIXEL ? PORT_HEIGHT : row_from(bottom);
    raster_side left = {0, 0, row, top};
    raster_side right = {0, 0, row, top};
    while (row < last) {
        if (left.end_row == row) {
            next_edge(&left, corners, count, 1, row);
        }
        if (right.end_row == row) {
            next_edge(&right, corners, count, count - 1, row);
        }
        int32_t end = left.end_row < right.end_row ? left.end_row : right.end_row;
        end = end < last ? end : last;
        fill_rows(frame, &left, &right, row, end, ink);
        row = end;
    }
}
