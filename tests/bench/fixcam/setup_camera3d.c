/* Checking a third-person config and starting its camera. */
#include "bench/bench.h"
#include "fixcam/camera3d.h"

const uint32_t bench_budget = 0;

static fxc_camera3d_config config;
static fxc_camera3d state;
static fxc_status status;

void bench_set_up(void) {
    config = (fxc_camera3d_config)FXC_CAMERA3D_THIRD_PERSON(240, 240, BENCH_TICK_RATE);
}

void bench_prepare(uint32_t tick) {
    bench_check();
    config.follow.half_life = FXC_ONE / 20 + (fix16_t)tick * 16;
}

void bench_step(void) {
    status = fxc_camera3d_init(&state, &config);
}

void bench_check(void) {
    bench_require(status == FXC_OK, "a good config");
}
