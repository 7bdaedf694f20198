#include "text.h"

#include "font.h"

#include <stddef.h>

#define MAX_DIGITS 10

static inline void draw_glyph_pixel(uint8_t *ink, const char *art, int32_t column, uint8_t colour) {
    if (art[column] == '#') {
        ink[column] = colour;
        ink[column + PORT_WIDTH + 1] = GFX_BLACK;
    }
}

/* The columns are written out: on the handheld a loop costs as much as its work. */
static void draw_plain_glyph(uint8_t *corner, const char *glyph, uint8_t colour) {
    _Static_assert(GFX_GLYPH_WIDTH == 5, "one call for each column");
    for (int32_t row = 0; row < GFX_GLYPH_HEIGHT; row++) {
        uint8_t *ink = &corner[(size_t)row * PORT_WIDTH];
        const char *art = &glyph[(size_t)row * GFX_FONT_STRIDE];
        draw_glyph_pixel(ink, art, 0, colour);
        draw_glyph_pixel(ink, art, 1, colour);
        draw_glyph_pixel(ink, art, 2, colour);
        draw_glyph_pixel(ink, art, 3, colour);
        draw_glyph_pixel(ink, art, 4, colour);
    }
}

/* A pixel's shadow falls on the row below, which is drawn later, so ink always covers it. */
static void draw_glyph(port_frame *frame, int32_t x, int32_t y, char character, int32_t scale,
                       uint8_t colour) {
    const char *art = gfx_glyph(character);
    if (scale == 1 && (uint32_t)x < PORT_WIDTH - GFX_GLYPH_WIDTH &&
        (uint32_t)y < PORT_HEIGHT - GFX_GLYPH_HEIGHT) {
        draw_plain_glyph((uint8_t *)frame->pixels + (y * PORT_WIDTH + x), art, colour);
        return;
    }
    for (int32_t row = 0; row < GFX_GLYPH_HEIGHT; row++) {
        for (int32_t column = 0; column < GFX_GLYPH_WIDTH; column++) {
            if (art[row * GFX_FONT_STRIDE + column] == '#') {
                const int32_t left = x + column * scale;
                const int32_t top = y + row * scale;
                gfx_fill_rect(frame, left + 1, top + 1, scale, scale, GFX_BLACK);
                gfx_fill_rect(frame, left, top, scale, scale, colour);
            }
        }
    }
}

static int32_t draw_text(port_frame *frame, int32_t left, int32_t y, const char *text,
                         int32_t scale, uint8_t colour) {
    int32_t x = left;
    for (; *text; text++) {
        if (*text == '\n') {
            x = left;
            y += GFX_LINE_HEIGHT * scale;
            continue;
        }
        if (*text != ' ') {
            draw_glyph(frame, x, y, *text, scale, colour);
        }
        x += GFX_CHAR_WIDTH * scale;
    }
    return x;
}

int32_t gfx_text(port_frame *frame, int32_t x, int32_t y, const char *text, uint8_t colour) {
    return draw_text(frame, x, y, text, 1, colour);
}

void gfx_title(port_frame *frame, int32_t y, const char *text, int32_t scale, uint8_t colour) {
    draw_text(frame, (PORT_WIDTH - gfx_text_width(text) * scale) / 2, y, text, scale, colour);
}

static int32_t line_length(const char *text, int32_t columns) {
    int32_t last_space = columns;
    for (int32_t i = 0; i <= columns; i++) {
        if (text[i] == '\0') {
            return i;
        }
        last_space = text[i] == ' ' ? i : last_space;
    }
    return last_space;
}

int32_t gfx_paragraph(port_frame *frame, int32_t x, int32_t y, int32_t columns, int32_t lines,
                      const char *text, uint8_t colour) {
    int32_t line = 0;
    for (; *text && line < lines; line++, y += GFX_LINE_HEIGHT) {
        const int32_t length = line_length(text, columns);
        for (int32_t i = 0; frame && i < length; i++) {
            if (text[i] != ' ') {
                draw_glyph(frame, x + i * GFX_CHAR_WIDTH, y, text[i], 1, colour);
            }
        }
        text += length + (text[length] == ' ');
    }
    return line;
}

int32_t gfx_number(port_frame *frame, int32_t x, int32_t y, int32_t number, int32_t digits,
                   uint8_t colour) {
    char text[MAX_DIGITS + 2] = "";
    char *first = &text[MAX_DIGITS + 1];
    uint32_t rest = number < 0 ? 0U - (uint32_t)number : (uint32_t)number;
    for (int32_t i = 0; i < MAX_DIGITS && (i == 0 || i < digits || rest > 0); i++, rest /= 10) {
        *--first = (char)('0' + rest % 10);
    }
    if (number < 0) {
        *--first = '-';
    }
    return gfx_text(frame, x, y, first, colour);
}

int32_t gfx_text_width(const char *text) {
    int32_t width = 0;
    for (; *text && *text != '\n'; text++) {
        width += GFX_CHAR_WIDTH;
    }
    return width;
}
