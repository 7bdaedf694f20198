/* Points all over the screen of a view that is turned about all three axes, from just past the near
 * plane to a depth of 100. */
#ifndef TESTS_BENCH_SCATTERED_POINTS_H
#define TESTS_BENCH_SCATTERED_POINTS_H

#include "fixcam/view3d.h"

/** A scene projects `world` through `view`, and sets `screen` and `in_front`. */
typedef struct scattered_point {
    fxc_view3d view;
    fxc_vec3 world, screen;
    bool in_front;
} scattered_point;

void scattered_set_up(scattered_point *point);

/** Checks the last tick's point, and makes the next. */
void scattered_prepare(scattered_point *point, uint32_t tick);

void scattered_check(const scattered_point *point);

#endif
