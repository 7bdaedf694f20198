/* One parallax layer, which repeats after 256 px, behind a moving view. The camera's own step is
 * not counted. */
#include "bench/moving_view.h"
#include "bench/route2d.h"
#include "fixcam/parallax2d.h"

const uint32_t bench_budget = 200;

static fxc_view2d view;
static fxc_parallax2d layer;
static fxc_pixel scroll;

void bench_set_up(void) {
    moving_view_set_up();
    fxc_parallax2d_config hills = FXC_PARALLAX2D_DEFAULTS;
    hills.repeat_width = hills.repeat_height = 256;
    bench_require(fxc_parallax2d_init(&layer, &hills) == FXC_OK, "a good layer");
}

void bench_prepare(uint32_t tick) {
    view = moving_view_step(tick);
}

void bench_step(void) {
    scroll = fxc_parallax2d_scroll(&layer, &view);
}

void bench_check(void) {
    route2d_check();
    bench_require(scroll.x == view.scroll_x / 2 % 256 && scroll.y == view.scroll_y / 2 % 256,
                  "the layer to move half as far as the map");
}
