/* Each picture is drawn by itself: for each screen row of its bounding box, the ends that miss it
 * are trimmed, and the rest is sampled with no more tests. Empty tiles so cost nothing. */
#include "painter.h"

#include "fixcam/math.h"

#define ROUNDING_SLACK (FXC_ONE / 8)
/* A sprite this far off screen cannot reach it, and further would overflow. */
#define FAR_PIXELS 1024

/* A picture on screen. `to_art` goes from a pixel, counted from `anchor`, to a point of the art. */
typedef struct placing {
    fxc_pixel anchor;
    fxc_affine2d to_art;
    int32_t width, height;
    /* With no art, it is all `colour`. */
    const gfx_sprite *art;
    uint8_t colour;
} placing;

typedef struct stretch {
    int32_t first, end;
} stretch;

static fxc_vec2 map_pixel(const fxc_affine2d *map, int32_t x, int32_t y) {
    return (fxc_vec2){map->origin.x + x * map->right.x + y * map->down.x,
                      map->origin.y + x * map->right.y + y * map->down.y};
}

painter painter_for(port_frame *frame, const fxc_view2d *view) {
    fxc_affine2d map = fxc_view2d_affine(view);
    map.origin = map_pixel(&map, -view->viewport_x, -view->viewport_y);
    const fxc_vec2 across = {fxc_mul(fxc_cos(view->roll), view->zoom),
                             fxc_mul(-fxc_sin(view->roll), view->zoom)};
    const fxc_pixel landmark = {fxc_to_int(map.origin.x), fxc_to_int(map.origin.y)};
    const fxc_vec2 way = {fxc_from_int(landmark.x) - map.origin.x,
                          fxc_from_int(landmark.y) - map.origin.y};
    const fxc_vec2 on_screen = {fxc_mul(way.x, across.x) - fxc_mul(way.y, across.y),
                                fxc_mul(way.x, across.y) + fxc_mul(way.y, across.x)};
    map.origin.x += (map.right.x + map.down.x) / 2;
    map.origin.y += (map.right.y + map.down.y) / 2;
    return (painter){frame, view, map, across, landmark, on_screen};
}

/* The place on screen that is (x, y) world pixels from another. */
static fxc_vec2 offset_on_screen(const painter *paint, fxc_vec2 from, int32_t x, int32_t y) {
    return (fxc_vec2){from.x + x * paint->across.x - y * paint->across.y,
                      from.y + x * paint->across.y + y * paint->across.x};
}

/* The pixels of one axis whose middles a picture may cover, given the ways that its sides take. */
static stretch covered(fix16_t corner, fix16_t side, fix16_t other_side, int32_t size) {
    const fix16_t low = corner + fix16_min(side, 0) + fix16_min(other_side, 0) - ROUNDING_SLACK;
    const fix16_t high = corner + fix16_max(side, 0) + fix16_max(other_side, 0) + ROUNDING_SLACK;
    return (stretch){fix16_max((low + FXC_ONE / 2) >> 16, 0),
                     fix16_min((high + FXC_ONE / 2) >> 16, size)};
}

static void sample_level(uint8_t *at, const uint8_t *end, const gfx_sprite *art, fxc_vec2 point,
                         fix16_t step) {
    const uint8_t *row = (const uint8_t *)art->art + (ptrdiff_t)(point.y >> 16) * art->width;
    const uint8_t *inks = art->inks;
    fix16_t x = point.x;
    do {
        const uint8_t colour = inks[row[x >> 16]];
        if (colour) {
            *at = colour;
        }
        x += step;
    } while (++at != end);
}

static void sample_slanted(uint8_t *at, const uint8_t *end, const gfx_sprite *art, fxc_vec2 point,
                           fxc_vec2 step) {
    const uint8_t *pixels = (const uint8_t *)art->art;
    const uint8_t *inks = art->inks;
    const int32_t width = art->width;
    do {
        const uint8_t colour = inks[pixels[(point.y >> 16) * width + (point.x >> 16)]];
        if (colour) {
            *at = colour;
        }
        point.x += step.x;
        point.y += step.y;
    } while (++at != end);
}

static inline bool misses(const placing *picture, fxc_vec2 point) {
    return (uint32_t)(point.x >> 16) >= (uint32_t)picture->width ||
           (uint32_t)(point.y >> 16) >= (uint32_t)picture->height;
}

/* `point` is where the row's first pixel falls on the art. */
static void draw_row(port_frame *frame, const placing *picture, int32_t y, stretch row,
                     fxc_vec2 point) {
    const fxc_vec2 step = picture->to_art.right;
    for (; misses(picture, point); point.x += step.x, point.y += step.y) {
        if (++row.first == row.end) {
            return;
        }
    }
    const int32_t rest = row.end - 1 - row.first;
    for (fxc_vec2 last = {point.x + rest * step.x, point.y + rest * step.y}; misses(picture, last);
         last.x -= step.x, last.y -= step.y) {
        row.end--;
    }
    uint8_t *pixels = frame->pixels[y];
    if (!picture->art) {
        gfx_span(frame, row.first, row.end, y, picture->colour);
    } else if (step.y == 0) {
        sample_level(pixels + row.first, pixels + row.end, picture->art, point, step.x);
    } else {
        sample_slanted(pixels + row.first, pixels + row.end, picture->art, point, step);
    }
}

static void draw_placed(const painter *paint, const placing *picture, stretch columns,
                        stretch rows) {
    if (columns.first >= columns.end) {
        return;
    }
    fxc_vec2 point = map_pixel(&picture->to_art, columns.first - picture->anchor.x,
                               rows.first - picture->anchor.y);
    for (int32_t y = rows.first; y < rows.end; y++) {
        draw_row(paint->frame, picture, y, columns, point);
        point.x += picture->to_art.down.x;
        point.y += picture->to_art.down.y;
    }
}

/* `corner` is where the picture's top left corner is on screen. */
static void draw_from(const painter *paint, const placing *picture, fxc_vec2 corner) {
    const fxc_vec2 across = paint->across;
    draw_placed(
        paint, picture,
        covered(corner.x, picture->width * across.x, picture->height * -across.y, PORT_WIDTH),
        covered(corner.y, picture->width * across.y, picture->height * across.x, PORT_HEIGHT));
}

static void draw_on_map(const painter *paint, placing *picture, int32_t x, int32_t y) {
    picture->to_art = paint->to_world;
    picture->to_art.origin.x -= x * FXC_ONE;
    picture->to_art.origin.y -= y * FXC_ONE;
    draw_from(paint, picture,
              offset_on_screen(paint, paint->landmark_on_screen, x - paint->landmark.x,
                               y - paint->landmark.y));
}

void painter_tile(const painter *paint, const gfx_sprite *art, int32_t x, int32_t y) {
    placing picture = {.width = art->width, .height = art->height, .art = art};
    draw_on_map(paint, &picture, x, y);
}

void painter_fill(const painter *paint, int32_t x, int32_t y, int32_t width, int32_t height,
                  uint8_t colour) {
    placing picture = {.width = width, .height = height, .colour = colour};
    draw_on_map(paint, &picture, x, y);
}

void painter_sprite(const painter *paint, const gfx_sprite *art, fxc_vec2 place, fxc_pixel pivot,
                    bool mirrored) {
    placing picture = {
        fxc_view2d_to_screen(paint->view, place), paint->to_world, art->width, art->height, art, 0};
    if (fix16_abs(picture.anchor.x) > FAR_PIXELS || fix16_abs(picture.anchor.y) > FAR_PIXELS) {
        return;
    }
    fxc_affine2d *map = &picture.to_art;
    if (mirrored) {
        map->right.x = -map->right.x;
        map->down.x = -map->down.x;
    }
    map->origin = (fxc_vec2){pivot.x * FXC_ONE + (map->right.x + map->down.x) / 2,
                             pivot.y * FXC_ONE + (map->right.y + map->down.y) / 2};
    const fxc_vec2 anchor = {picture.anchor.x * FXC_ONE, picture.anchor.y * FXC_ONE};
    const int32_t left = mirrored ? pivot.x - art->width : -pivot.x;
    draw_from(paint, &picture, offset_on_screen(paint, anchor, left, -pivot.y));
}
