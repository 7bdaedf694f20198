/* follow2d at zoom 2, which leaves the shortcuts for zoom 1. */
#include "bench/route2d.h"
#include "fixcam/camera2d.h"

const uint32_t bench_budget = 0;

static fxc_camera2d camera;
static fxc_subject2d subject;
static fxc_view2d view;
static uint32_t moving_ticks;

void bench_set_up(void) {
    fxc_camera2d_config config = route2d_config();
    config.view.zoom = 2 * FXC_ONE;
    bench_require(fxc_camera2d_init(&camera, &config) == FXC_OK, "a good config");
}

void bench_prepare(uint32_t tick) {
    static int32_t last_scroll;
    moving_ticks += view.scroll_x != last_scroll;
    last_scroll = view.scroll_x;
    subject.position = route2d_subject(tick);
}

void bench_step(void) {
    view = fxc_camera2d_step(&camera, &subject);
}

void bench_check(void) {
    bench_require(view.zoom == 2 * FXC_ONE && moving_ticks > BENCH_TICKS * 2 / 3,
                  "a zoomed view that scrolls on most ticks");
}
