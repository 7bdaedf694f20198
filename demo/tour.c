#include "tour.h"

#include "scenes.h"

#define MENU_TICKS 50

static const demo_step TO_NEXT_SCENE[] = {
    {1, {0}},
    {20, {.buttons = PORT_BUTTON_Y}},
    {1, {.buttons = PORT_BUTTON_DOWN}},
};

port_input demo_script_input(const demo_step *steps, uint32_t count, uint32_t tick) {
    for (uint32_t i = 0; i < count; i++) {
        if (tick < steps[i].ticks) {
            return steps[i].input;
        }
        tick -= steps[i].ticks;
    }
    return (port_input){0};
}

uint32_t demo_tour_part_ticks(const demo_scene *scene) {
    return scene->tour_ticks + MENU_TICKS;
}

port_input demo_tour_input(const demo_scene *scene, const void *state, uint32_t tick) {
    if (tick < scene->tour_ticks) {
        return scene->tour_input(state, tick);
    }
    return demo_script_input(TO_NEXT_SCENE, DEMO_COUNT(TO_NEXT_SCENE), tick - scene->tour_ticks);
}

uint32_t demo_tour_ticks(void) {
    uint32_t ticks = 0;
    for (uint32_t i = 0; i < demo_scene_count(); i++) {
        ticks += demo_tour_part_ticks(demo_scene_at(i));
    }
    return ticks;
}
