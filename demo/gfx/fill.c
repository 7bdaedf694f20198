/* Spans, rectangles and sprites. Cortex-M0+ stores a word as fast as a byte, so runs use words. */
#include "gfx.h"
#include "run.h"

static int32_t at_least(int32_t value, int32_t low) {
    return value < low ? low : value;
}

static int32_t at_most(int32_t value, int32_t high) {
    return value > high ? high : value;
}

void gfx_clear(port_frame *frame, uint8_t colour) {
    fill_words((four_pixels *)frame->pixels, sizeof frame->pixels / 4, colour * EACH_PIXEL);
}

void gfx_span(port_frame *frame, int32_t left, int32_t right, int32_t y, uint8_t colour) {
    left = at_least(left, 0);
    right = at_most(right, PORT_WIDTH);
    if ((uint32_t)y < PORT_HEIGHT && left < right) {
        fill_run(frame->pixels[y] + left, frame->pixels[y] + right, colour * EACH_PIXEL);
    }
}

void gfx_fill_rect(port_frame *frame, int32_t x, int32_t y, int32_t width, int32_t height,
                   uint8_t colour) {
    const int32_t left = at_least(x, 0);
    const int32_t right = at_most(x + width, PORT_WIDTH);
    const int32_t bottom = at_most(y + height, PORT_HEIGHT);
    for (int32_t row = at_least(y, 0); row < bottom && left < right; row++) {
        fill_run(frame->pixels[row] + left, frame->pixels[row] + right, colour * EACH_PIXEL);
    }
}

void gfx_rect(port_frame *frame, int32_t x, int32_t y, int32_t width, int32_t height,
              uint8_t colour) {
    if (width <= 0 || height <= 0) {
        return;
    }
    gfx_span(frame, x, x + width, y, colour);
    gfx_span(frame, x, x + width, y + height - 1, colour);
    const int32_t bottom = at_most(y + height, PORT_HEIGHT);
    for (int32_t row = at_least(y, 0); row < bottom; row++) {
        gfx_plot(frame, x, row, colour);
        gfx_plot(frame, x + width - 1, row, colour);
    }
}

void gfx_dim_rect(port_frame *frame, int32_t x, int32_t y, int32_t width, int32_t height) {
    const int32_t first = at_least(x, 0) / 4;
    const int32_t end = (at_most(x + width, PORT_WIDTH) + 3) / 4;
    const int32_t bottom = at_most(y + height, PORT_HEIGHT);
    for (int32_t row = at_least(y, 0); row < bottom && width > 0; row++) {
        four_pixels *words = (four_pixels *)frame->pixels[row];
        for (int32_t i = first; i < end; i++) {
            /* Each pixel keeps its hue, the high nibble, and a quarter of its shade. */
            words[i] = (words[i] & (0xF0 * EACH_PIXEL)) | ((words[i] >> 2) & (0x03 * EACH_PIXEL));
        }
    }
}

void gfx_draw_sprite(port_frame *frame, const gfx_sprite *sprite, int32_t x, int32_t y,
                     bool mirrored) {
    const int32_t width = sprite->width;
    const int32_t left = at_least(x, 0);
    const int32_t right = at_most(x + width, PORT_WIDTH);
    const int32_t bottom = at_most(y + sprite->height, PORT_HEIGHT);
    const int32_t step = mirrored ? -1 : 1;
    const int32_t first_column = mirrored ? width - 1 - (left - x) : left - x;
    const uint8_t *art = (const uint8_t *)sprite->art;
    const uint8_t *inks = sprite->inks;
    for (int32_t row = at_least(y, 0); row < bottom && left < right; row++) {
        int32_t source = (row - y) * width + first_column;
        const uint8_t *end = frame->pixels[row] + right;
        for (uint8_t *at = frame->pixels[row] + left; at != end; at++, source += step) {
            const uint8_t colour = inks[art[source]];
            if (colour) {
                *at = colour;
            }
        }
    }
}
