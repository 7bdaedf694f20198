/* The scripted input that plays the demo when nobody else does. */
#ifndef DEMO_TOUR_H
#define DEMO_TOUR_H

#include "scene.h"

#define DEMO_TOUR_SEED 2040U

/** A scene's part of the tour: its own script, and then the way through the menu to the next. */
uint32_t demo_tour_part_ticks(const demo_scene *scene);
port_input demo_tour_input(const demo_scene *scene, const void *state, uint32_t tick);

/** The length of the whole tour. */
uint32_t demo_tour_ticks(void);

#endif
