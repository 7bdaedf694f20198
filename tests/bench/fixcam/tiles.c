/* The 16 px tiles that a moving view shows. The camera's own step is not counted. */
#include "bench/moving_view.h"
#include "bench/route2d.h"
#include "fixcam/tiles2d.h"

const uint32_t bench_budget = 200;

static fxc_view2d view;
static fxc_tiles tiles;

void bench_set_up(void) {
    moving_view_set_up();
}

void bench_prepare(uint32_t tick) {
    view = moving_view_step(tick);
}

void bench_step(void) {
    tiles = fxc_view2d_tiles(&view, 16, 16);
}

void bench_check(void) {
    route2d_check();
    bench_require(tiles.left == view.scroll_x / 16 && tiles.bottom == (view.scroll_y + 255) / 16,
                  "the tiles under the view");
}
