/* Draws pixel art into the world, at any zoom and roll. */
#ifndef DEMO_PLATFORMER_PAINTER_H
#define DEMO_PLATFORMER_PAINTER_H

#include "../gfx/gfx.h"
#include "fixcam/view2d.h"

/** Lasts for one frame. */
typedef struct painter {
    port_frame *frame;
    const fxc_view2d *view;
    /** From a pixel of the frame to the world point in its middle. */
    fxc_affine2d to_world;
    /** The way on screen that one world pixel to the right takes. */
    fxc_vec2 across;
    /** A corner of a world pixel near the view's own corner, and just where on screen it is. */
    fxc_pixel landmark;
    fxc_vec2 landmark_on_screen;
} painter;

painter painter_for(port_frame *frame, const fxc_view2d *view);

/** Fixes art to the map by its top left corner, in whole world pixels. Neighbours leave no seam. */
void painter_tile(const painter *paint, const gfx_sprite *art, int32_t x, int32_t y);

/** Fills a rectangle of the map, which meets tiles with no seam. */
void painter_fill(const painter *paint, int32_t x, int32_t y, int32_t width, int32_t height,
                  uint8_t colour);

/** Draws art whose pixel corner `pivot` is on the screen pixel of `place`, so that it keeps its
 *  shape as it moves. Mirroring turns it about the pivot. */
void painter_sprite(const painter *paint, const gfx_sprite *art, fxc_vec2 place, fxc_pixel pivot,
                    bool mirrored);

#endif
