/* The view that the drawing scenes draw by: a plain camera on the 2D route. */
#ifndef TESTS_BENCH_MOVING_VIEW_H
#define TESTS_BENCH_MOVING_VIEW_H

#include "fixcam/view2d.h"

void moving_view_set_up(void);

/** Steps the camera, and shows its view to `route2d_watch`. */
fxc_view2d moving_view_step(uint32_t tick);

#endif
