/* Text in a fixed-width font with all of printable ASCII: 40 columns fill the screen. */
#ifndef DEMO_GFX_TEXT_H
#define DEMO_GFX_TEXT_H

#include "gfx.h"

#define GFX_CHAR_WIDTH 6
#define GFX_LINE_HEIGHT 10

/** Draws from the top left at (x, y), with a drop shadow. '\n' starts a new line, and any other
 *  character outside the font is drawn as '?'. Returns the x after the last character. */
int32_t gfx_text(port_frame *frame, int32_t x, int32_t y, const char *text, uint8_t colour);

/** Draws one line across the middle of the screen, `scale` times as large. */
void gfx_title(port_frame *frame, int32_t y, const char *text, int32_t scale, uint8_t colour);

/** Draws up to `lines` lines of up to `columns` characters, broken at spaces where it can. With a
 *  null frame it only counts. Returns the lines used. */
int32_t gfx_paragraph(port_frame *frame, int32_t x, int32_t y, int32_t columns, int32_t lines,
                      const char *text, uint8_t colour);

/** Draws a whole number, padded with zeros to `digits`. Returns the x after it. */
int32_t gfx_number(port_frame *frame, int32_t x, int32_t y, int32_t number, int32_t digits,
                   uint8_t colour);

/** The width of the first line, in pixels. */
int32_t gfx_text_width(const char *text);

#endif
