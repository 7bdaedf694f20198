#include "bench/scattered_points.h"

#include "bench/bench.h"
#include "fixcam/camera3d.h"

static fxc_random scatter;
static fxc_vec3 pixel;

void scattered_set_up(scattered_point *point) {
    static fxc_camera3d camera;
    const fxc_camera3d_config config = FXC_CAMERA3D_ORBIT(240, 240, BENCH_TICK_RATE);
    const fxc_subject3d subject = {.position = {300 * FXC_ONE, 0, -40 * FXC_ONE},
                                   .facing = FXC_DEGREES(35)};
    bench_require(fxc_camera3d_init(&camera, &config) == FXC_OK, "a good config");
    fxc_camera3d_add_trauma(&camera, FXC_ONE);
    point->view = fxc_camera3d_step(&camera, &subject, NULL, NULL);
}

static bool is_near(fix16_t a, fix16_t b) {
    return a - b < FXC_ONE / 8 && b - a < FXC_ONE / 8;
}

void scattered_check(const scattered_point *point) {
    bench_require(point->in_front && is_near(point->screen.x, pixel.x) &&
                      is_near(point->screen.y, pixel.y),
                  "the point to land on the pixel that it was made from");
}

void scattered_prepare(scattered_point *point, uint32_t tick) {
    if (tick > 0) {
        scattered_check(point);
    }
    pixel.x = 120 * FXC_ONE + fxc_random_spread(&scatter, 120 * FXC_ONE);
    pixel.y = 120 * FXC_ONE + fxc_random_spread(&scatter, 120 * FXC_ONE);
    pixel.z = 50 * FXC_ONE + FXC_ONE / 4 + fxc_random_spread(&scatter, 50 * FXC_ONE);
    point->world = fxc_view3d_unproject(&point->view, pixel);
}
