/* The list of scenes. A new one adds its state here and its row in scenes.c. */
#ifndef DEMO_SCENES_H
#define DEMO_SCENES_H

#include "asteroids/asteroids.h"
#include "courtyard/courtyard.h"
#include "platformer/platformer.h"
#include "scene.h"

/** Side by side rather than a union, so that each keeps its tuning while another runs. */
typedef struct demo_scene_states {
    asteroids_state asteroids;
    platformer_state platformer;
    courtyard_state courtyard;
} demo_scene_states;

/** Room in arrays that have an entry for each scene. */
#define DEMO_MOST_SCENES 8

uint32_t demo_scene_count(void);

/** The scenes are in the order of the menu and the tour. `index` must be below the count. */
const demo_scene *demo_scene_at(uint32_t index);

void *demo_scene_state(demo_scene_states *states, uint32_t index);
const void *demo_scene_const_state(const demo_scene_states *states, uint32_t index);

#endif
