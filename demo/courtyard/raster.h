/* Fills convex polygons to a sixteenth of a pixel, so that slow edges glide and do not wobble. */
#ifndef DEMO_COURTYARD_RASTER_H
#define DEMO_COURTYARD_RASTER_H

#include "../gfx/gfx.h"

#define RASTER_BITS 4

/** In place of a colour: darkens what is there. */
#define RASTER_SHADOW 0x100U

/** In sixteenths of a pixel, within 3,000 pixels of the frame. */
typedef struct raster_point {
    int32_t x, y;
} raster_point;

/** Fills the pixels whose centres are inside, in the top `rows`. The corners run anticlockwise on
 * screen. */
void raster_fill(port_frame *frame, int32_t rows, const raster_point *corners, uint32_t count,
                 uint32_t ink);

#endif
