/* The game that the scenarios film. It uses none of the core's arithmetic. */
#ifndef TESTS_SCENARIOS_WORLD_H
#define TESTS_SCENARIOS_WORLD_H

#include "record.h"

/** It runs right, jumps, turns back, and rests for the last 40 of 240 ticks. */
fxc_subject2d world_hero2d(uint32_t tick);
fxc_subject3d world_hero3d(uint32_t tick);

/** Turns, a sweep to both pitch limits, zoom steps in and out, and pauses. */
fxc_input3d world_look(uint32_t tick);

/** A hall 14 units wide and 6 high, with its floor at 0. They take any input. */
fix16_t world_sweep(void *context, const fxc_ray3d *ray, fix16_t length, fix16_t radius);
fix16_t world_raycast(void *context, const fxc_ray3d *ray, fix16_t length);

#endif
