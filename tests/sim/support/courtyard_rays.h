/* A reference for the courtyard's renderer. It casts rays at every surface in double precision and
 * keeps the nearest hit beyond the near plane, so it knows nothing of order or of clipping. */
#ifndef TESTS_SIM_SUPPORT_COURTYARD_RAYS_H
#define TESTS_SIM_SUPPORT_COURTYARD_RAYS_H

#include "demo/courtyard/courtyard.h"

typedef struct rays_tally {
    uint32_t pixels;
    /** Pixels whose colour the reference finds nowhere within a quarter pixel of their centre. */
    uint32_t wrong;
    /** Pixels that show a walker over a block, or a block over a walker. */
    uint32_t walker_in_front, walker_behind;
    /** Pixels at which the near plane has cut a surface away. */
    uint32_t clipped;
} rays_tally;

/** Draws the scene's world, and adds one pixel in `stride` to the tally, starting from `first`. */
void rays_compare(rays_tally *tally, const courtyard_state *scene, uint32_t first, uint32_t stride);

#endif
