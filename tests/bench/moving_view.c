#include "bench/moving_view.h"

#include "bench/route2d.h"
#include "fixcam/camera2d.h"

static fxc_camera2d camera;

void moving_view_set_up(void) {
    const fxc_camera2d_config config = route2d_config();
    bench_require(fxc_camera2d_init(&camera, &config) == FXC_OK, "a good config");
}

fxc_view2d moving_view_step(uint32_t tick) {
    const fxc_view2d view =
        fxc_camera2d_step(&camera, &(fxc_subject2d){.position = route2d_subject(tick)});
    route2d_watch(view.scroll_x, view.scroll_y);
    return view;
}
