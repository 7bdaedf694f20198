#include "tour.h"

#include "scenes.h"

/* The menu between two scenes: how long it is on show, and when its cursor goes down a row. */
#define MENU_TICKS 50
#define NEXT_ROW_TICK 21

/* Y is up for the first tick, so that it counts as a press. */
static uint32_t menu_buttons(uint32_t tick) {
    if (tick > 0 && tick < NEXT_ROW_TICK) {
        return PORT_BUTTON_Y;
    }
    return tick == NEXT_ROW_TICK ? PORT_BUTTON_DOWN : 0;
}

uint32_t demo_tour_part_ticks(const demo_scene *scene) {
    return scene->tour_ticks + MENU_TICKS;
}

port_input demo_tour_input(const demo_scene *scene, const void *state, uint32_t tick) {
    if (tick < scene->tour_ticks) {
        return scene->tour_input(state, tick);
    }
    return (port_input){.buttons = menu_buttons(tick - scene->tour_ticks)};
}

uint32_t demo_tour_ticks(void) {
    uint32_t ticks = 0;
    for (uint32_t i = 0; i < demo_scene_count(); i++) {
        ticks += demo_tour_part_ticks(demo_scene_at(i));
    }
    return ticks;
}
