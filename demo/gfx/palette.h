/* The one palette of every scene: 16 hues, each in 16 shades. */
#ifndef DEMO_GFX_PALETTE_H
#define DEMO_GFX_PALETTE_H

#include "port/port.h"

enum gfx_hue {
    GFX_GREY,
    GFX_SLATE,
    GFX_RED,
    GFX_ORANGE,
    GFX_YELLOW,
    GFX_LIME,
    GFX_GREEN,
    GFX_TEAL,
    GFX_SKY,
    GFX_BLUE,
    GFX_VIOLET,
    GFX_PINK,
    GFX_BROWN,
    GFX_SAND,
    GFX_BRICK,
    GFX_NIGHT,
};

#define GFX_SHADES 16

/** Shade 0 is nearly black, 9 is the hue at its purest, and 15 is a pale highlight. */
#define GFX_COLOUR(hue, shade) ((uint8_t)((hue)*GFX_SHADES + (shade)))

#define GFX_BLACK GFX_COLOUR(GFX_GREY, 0)
#define GFX_WHITE GFX_COLOUR(GFX_GREY, 15)

void gfx_load_palette(port_frame *frame);

#endif
