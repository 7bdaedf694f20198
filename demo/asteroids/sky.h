/* The backdrop: a nebula, a ringed planet and stars, each on a parallax layer. */
#ifndef DEMO_ASTEROIDS_SKY_H
#define DEMO_ASTEROIDS_SKY_H

#include "fixcam/parallax2d.h"
#include "port/port.h"

#define ASTEROIDS_STAR_LAYERS 3

typedef struct asteroids_sky {
    fxc_parallax2d nebula, planet, stars[ASTEROIDS_STAR_LAYERS];
} asteroids_sky;

fxc_status asteroids_sky_init(asteroids_sky *sky);

/** Draws every pixel. */
void asteroids_sky_draw(const asteroids_sky *sky, port_frame *frame, const fxc_view2d *view,
                        uint32_t tick);

#endif
