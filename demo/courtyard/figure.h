/* How a walker looks: a few boxes, which all stay inside the walker's own box. */
#ifndef DEMO_COURTYARD_FIGURE_H
#define DEMO_COURTYARD_FIGURE_H

#include "paint.h"
#include "walker.h"

#define FIGURE_PARTS 9

typedef struct figure_pose {
    /** From back to front, for the eye that it was posed for. */
    paint_solid parts[FIGURE_PARTS];
} figure_pose;

/** `who` is the walker's number, which picks its clothes. */
void figure_strike_pose(figure_pose *pose, const walker_state *walker, uint32_t who,
                        const yard_point *eye);

/** The colour of a walker's shirt, to mark it by. */
uint8_t figure_colour(uint32_t who);

#endif
