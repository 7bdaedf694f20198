/* The world and the subject's route that every 2D scene shares, whichever variant runs it. */
#ifndef TESTS_BENCH_ROUTE2D_H
#define TESTS_BENCH_ROUTE2D_H

#include "bench.h"
#include "fixcam/config2d.h"

#define ROUTE2D_VIEW_SIZE 240
#define ROUTE2D_WORLD_WIDTH 1200
#define ROUTE2D_WORLD_HEIGHT 960

/** Damped follow with a dead zone, inside the world's bounds. */
fxc_camera2d_config route2d_config(void);

/** The subject bounces from wall to wall and never rests. */
fxc_vec2 route2d_subject(uint32_t tick);

/** Takes note of one tick's scroll, which must be within the world. */
void route2d_watch(int32_t scroll_x, int32_t scroll_y);

/** Requires that the view moved on most ticks, and met all four bounds. */
void route2d_check(void);

#endif
