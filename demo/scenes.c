#include "scenes.h"

static const struct {
    const demo_scene *scene;
    size_t state_offset;
} SCENES[] = {
    {&asteroids_scene, offsetof(demo_scene_states, asteroids)},
    {&platformer_scene, offsetof(demo_scene_states, platformer)},
    {&courtyard_scene, offsetof(demo_scene_states, courtyard)},
};

_Static_assert(DEMO_COUNT(SCENES) <= DEMO_MOST_SCENES, "raise DEMO_MOST_SCENES");

uint32_t demo_scene_count(void) {
    return DEMO_COUNT(SCENES);
}

const demo_scene *demo_scene_at(uint32_t index) {
    return SCENES[index].scene;
}

void *demo_scene_state(demo_scene_states *states, uint32_t index) {
    return (uint8_t *)states + SCENES[index].state_offset;
}

const void *demo_scene_const_state(const demo_scene_states *states, uint32_t index) {
    return (const uint8_t *)states + SCENES[index].state_offset;
}
