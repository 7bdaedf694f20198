/* All that is behind the blocks from any eye above the ground: sky, grass, paving and shadows. */
#ifndef DEMO_COURTYARD_GROUND_H
#define DEMO_COURTYARD_GROUND_H

#include "paint.h"
#include "walker.h"

/** Draws every pixel. */
void ground_draw(const paint_canvas *canvas);

/** Paints those of a block's decals that are on these faces. */
void ground_draw_decals(const paint_canvas *canvas, const yard_block *block, uint32_t faces);

/** Darkens the spot below a walker, on the level top of a box. */
void ground_draw_spot(const paint_canvas *canvas, const walker_state *walker, const yard_box *box,
                      fix16_t level);

#endif
