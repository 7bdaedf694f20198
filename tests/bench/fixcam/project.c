/* One world point to the screen, through a view that is turned about all three axes. */
#include "bench/bench.h"
#include "bench/scattered_points.h"

const uint32_t bench_budget = 480;

static scattered_point sample;

void bench_set_up(void) {
    scattered_set_up(&sample);
}

void bench_prepare(uint32_t tick) {
    scattered_prepare(&sample, tick);
}

void bench_step(void) {
    sample.in_front = fxc_view3d_project(&sample.view, sample.world, &sample.screen);
}

void bench_check(void) {
    scattered_check(&sample);
}
