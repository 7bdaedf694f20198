#ifndef DEMO_GFX_FONT_H
#define DEMO_GFX_FONT_H

#define GFX_GLYPH_WIDTH 5
#define GFX_GLYPH_HEIGHT 8

/** The characters from one row of a glyph to the next. */
#define GFX_FONT_STRIDE 72

/** The top left of a character's picture, in which '#' is ink. */
const char *gfx_glyph(char character);

#endif
