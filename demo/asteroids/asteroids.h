/* The first scene: Verlet follow, force shake on impact and recoil on each shot. */
#ifndef DEMO_ASTEROIDS_ASTEROIDS_H
#define DEMO_ASTEROIDS_ASTEROIDS_H

#include "field.h"
#include "fixcam/camera2d.h"
#include "sky.h"

typedef struct asteroids_state {
    fxc_camera2d_config config;
    fxc_camera2d camera;
    fxc_shot2d shot;
    fxc_view2d view;
    asteroids_sky sky;
    field_state field;
    int32_t best_score;
} asteroids_state;

extern const demo_scene asteroids_scene;

/** Ticks after a round in which the fire button, still being tapped, cannot start the next. */
#define ASTEROIDS_RESULT_TICKS DEMO_TICK_RATE

/** The autopilot of the tour. */
port_input asteroids_pilot(const field_state *field);

void asteroids_draw_field(port_frame *frame, const fxc_view2d *view, const field_state *field);
void asteroids_draw_hud(port_frame *frame, const asteroids_state *scene);

#endif
