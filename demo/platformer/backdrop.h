/* The sky or the cave behind the map: three parallax layers of flat shapes. */
#ifndef DEMO_PLATFORMER_BACKDROP_H
#define DEMO_PLATFORMER_BACKDROP_H

#include "fixcam/parallax2d.h"
#include "port/port.h"

#define PLATFORMER_LAYERS 3

typedef struct platformer_backdrop {
    fxc_parallax2d layers[PLATFORMER_LAYERS];
} platformer_backdrop;

fxc_status platformer_backdrop_init(platformer_backdrop *backdrop);

/** Draws every pixel. */
void platformer_backdrop_draw(const platformer_backdrop *backdrop, port_frame *frame,
                              const fxc_view2d *view);

#endif
