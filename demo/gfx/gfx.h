/* A small 8-bit renderer. Every call clips to the frame, for coordinates within 2^29 of it. */
#ifndef DEMO_GFX_GFX_H
#define DEMO_GFX_GFX_H

#include "fixcam/base.h"
#include "palette.h"

void gfx_clear(port_frame *frame, uint8_t colour);

static inline void gfx_plot(port_frame *frame, int32_t x, int32_t y, uint8_t colour) {
    if ((uint32_t)x < PORT_WIDTH && (uint32_t)y < PORT_HEIGHT) {
        frame->pixels[y][x] = colour;
    }
}

/** Row `y` from `left` up to, but without, `right`. */
void gfx_span(port_frame *frame, int32_t left, int32_t right, int32_t y, uint8_t colour);

void gfx_fill_rect(port_frame *frame, int32_t x, int32_t y, int32_t width, int32_t height,
                   uint8_t colour);
void gfx_rect(port_frame *frame, int32_t x, int32_t y, int32_t width, int32_t height,
              uint8_t colour);

/** Darkens what is there, as a backdrop for text. Its sides widen to multiples of 4 pixels. */
void gfx_dim_rect(port_frame *frame, int32_t x, int32_t y, int32_t width, int32_t height);

/** Both ends are drawn. */
void gfx_line(port_frame *frame, fxc_pixel from, fxc_pixel to, uint8_t colour);

/** A circle is 2 * radius + 1 pixels across. Its cost grows with the radius, also off screen. */
void gfx_circle(port_frame *frame, fxc_pixel center, int32_t radius, uint8_t colour);
void gfx_fill_circle(port_frame *frame, fxc_pixel center, int32_t radius, uint8_t colour);

/** A convex polygon, wound either way. Its right and bottom edges are left out, so polygons that
 *  share an edge neither overlap nor leave a gap. */
void gfx_fill_polygon(port_frame *frame, const fxc_pixel *corners, uint32_t count, uint8_t colour);

/** The size of a table of inks: `{['#'] = GFX_WHITE, ['o'] = GFX_COLOUR(GFX_RED, 9)}`. */
#define GFX_INKS 128

typedef struct gfx_sprite {
    uint8_t width, height;
    /** One ASCII character a pixel, row after row: in the source, one string literal a row. */
    const char *art;
    /** The colour of each character. Those left at 0 (`GFX_BLACK`) are transparent. */
    const uint8_t *inks;
} gfx_sprite;

/** Draws with the top left corner at (x, y), mirrored left to right on request. */
void gfx_draw_sprite(port_frame *frame, const gfx_sprite *sprite, int32_t x, int32_t y,
                     bool mirrored);

#endif
