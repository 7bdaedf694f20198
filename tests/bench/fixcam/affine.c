/* The affine matrix of a moving view, as a rotating hardware layer takes it. The camera's own step
 * is not counted. */
#include "bench/moving_view.h"
#include "bench/route2d.h"

const uint32_t bench_budget = 200;

static fxc_view2d view;
static fxc_affine2d matrix;

void bench_set_up(void) {
    moving_view_set_up();
}

void bench_prepare(uint32_t tick) {
    view = moving_view_step(tick);
}

void bench_step(void) {
    matrix = fxc_view2d_affine(&view);
}

void bench_check(void) {
    route2d_check();
    bench_require(matrix.origin.x == view.scroll_x * FXC_ONE &&
                      matrix.origin.y == view.scroll_y * FXC_ONE && matrix.right.x == FXC_ONE &&
                      matrix.down.y == FXC_ONE,
                  "an upright matrix that starts at the scroll");
}
