/* The only part of the demo, besides main.c, that calls the board. */
#include "demo.h"

#define SCENE_PREFIX "scene "

static void log_scene(const char *name) {
    char line[32] = SCENE_PREFIX;
    for (size_t at = sizeof SCENE_PREFIX - 1; *name && at + 1 < sizeof line; at++) {
        line[at] = *name++;
    }
    port_log(line);
}

void demo_announce(const demo_state *demo) {
    /* A pad that buzzes on the desk while nobody holds it is a nuisance. */
    port_rumble(demo->touring ? 0 : demo->report.rumble);
    if (demo->scene_ticked && demo->scene_ticks == 1) {
        log_scene(demo_scene_at(demo->scene)->name);
    }
    if (demo->tour_ended) {
        port_log("tour done");
    }
}
