/* Starting a constant-speed path of four keys, which measures it at 16 samples a segment. */
#include "bench/bench.h"
#include "fixcam/path2d.h"

const uint32_t bench_budget = 0;

static const fxc_key2d keys[] = {FXC_KEY2D(0, 0, 0), FXC_KEY2D(1000, 200, 40),
                                 FXC_KEY2D(2000, 400, 120), FXC_KEY2D(3000, 560, 260)};
static uint32_t table[FXC_PATH_TABLE_SIZE(4, 16)];
static fxc_path2d_config config;
static fxc_path2d state;
static fxc_status status;

void bench_set_up(void) {
    config = (fxc_path2d_config)FXC_PATH2D_DEFAULTS(keys, 4, BENCH_TICK_RATE);
    config.play.pace = FXC_PACE_CONSTANT;
    config.play.table = table;
    config.play.table_size = FXC_PATH_TABLE_SIZE(4, 16);
}

void bench_prepare(uint32_t tick) {
    bench_check();
    config.play.speed = (200 + (fix16_t)tick / 10) * FXC_ONE;
}

void bench_step(void) {
    status = fxc_path2d_init(&state, &config);
}

void bench_check(void) {
    bench_require(status == FXC_OK, "a good config");
}
