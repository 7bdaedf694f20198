#include "raster.h"

#include "../gfx/run.h"
#include "yard.h"

#if defined(__GNUC__)
#define OUT_OF_LINE __attribute__((noinline))
#else
#define OUT_OF_LINE
#endif

#define PIXEL (1 << RASTER_BITS)
#define SLOPE_BITS 14
#define SHADOW_MASK (~(YARD_SUNLIT * EACH_PIXEL))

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

static inline void darken_run(uint8_t *at, uint8_t *end) {
    const uint8_t mask = (uint8_t)SHADOW_MASK;
    if (end - at < 4) {
        at[0] &= mask;
        at[(uint32_t)(end - at) / 2] &= mask;
        end[-1] &= mask;
        return;
    }
    uint8_t *tail = end - 3;
    for (uint32_t i = 0; i < 3; i++) {
        at[i] &= mask;
        tail[i] &= mask;
    }
    for (at += (0U - (uintptr_t)at) & 3U; at < tail; at += 4) {
        *(four_pixels *)at &= SHADOW_MASK;
    }
}

/* Narrows a row to the part between two sides, and returns whether any is left. */
static inline bool find_run(uint8_t **at, uint8_t **end, uint8_t *row, int32_t left,
                            int32_t right) {
    left = left < 0 ? 0 : left >> SLOPE_BITS;
    right >>= SLOPE_BITS;
    right = right > PORT_WIDTH ? PORT_WIDTH : right;
    if (left >= right) {
        return false;
    }
    *at = row + left;
    *end = row + right;
    return true;
}

/* These two loops take the most time. Each is kept apart, to have the registers to itself. */
OUT_OF_LINE static void fill_rows(uint8_t *row, const uint8_t *last, raster_side *sides,
                                  uint32_t four) {
    int32_t left = sides[0].x;
    int32_t right = sides[1].x;
    const int32_t left_step = sides[0].step;
    const int32_t right_step = sides[1].step;
    for (uint8_t *at, *end; row != last;
         row += PORT_WIDTH, left += left_step, right += right_step) {
        if (find_run(&at, &end, row, left, right)) {
            fill_run(at, end, four);
        }
    }
    sides[0].x = left;
    sides[1].x = right;
}

OUT_OF_LINE static void darken_rows(uint8_t *row, const uint8_t *last, raster_side *sides) {
    for (uint8_t *at, *end; row != last; row += PORT_WIDTH) {
        if (find_run(&at, &end, row, sides[0].x, sides[1].x)) {
            darken_run(at, end);
        }
        sides[0].x += sides[0].step;
        sides[1].x += sides[1].step;
    }
}

void raster_fill(port_frame *frame, int32_t rows, const raster_point *corners, uint32_t count,
                 uint32_t ink) {
    uint32_t top = 0;
    int32_t bottom = corners[0].y;
    for (uint32_t i = 1; i < count; i++) {
        top = corners[i].y < corners[top].y ? i : top;
        bottom = corners[i].y > bottom ? corners[i].y : bottom;
    }
    int32_t row = corners[top].y < 0 ? 0 : row_from(corners[top].y);
    const int32_t last = bottom > rows * PIXEL ? rows : row_from(bottom);
    raster_side sides[] = {{0, 0, row, top}, {0, 0, row, top}};
    uint8_t *pixels = (uint8_t *)frame->pixels;
    while (row < last) {
        int32_t end = last;
        for (uint32_t i = 0; i < 2; i++) {
            if (sides[i].end_row == row) {
                next_edge(&sides[i], corners, count, i == 0 ? 1 : count - 1, row);
            }
            end = sides[i].end_row < end ? sides[i].end_row : end;
        }
        uint8_t *from = pixels + (size_t)row * PORT_WIDTH;
        const uint8_t *to = pixels + (size_t)end * PORT_WIDTH;
        if (ink == RASTER_SHADOW) {
            darken_rows(from, to, sides);
        } else {
            fill_rows(from, to, sides, (uint8_t)ink * EACH_PIXEL);
        }
        row = end;
    }
}
