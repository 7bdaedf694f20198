#include "route2d.h"

/* Pixels a tick. They are not whole, so that pixel snapping has work to do. */
#define SPEED_X (53 * FXC_ONE / 10)
#define SPEED_Y (37 * FXC_ONE / 10)

/* Shake, and the room that its roll takes, can keep the view this far from a bound that holds it.
 */
#define NEAR_BOUND 8

typedef struct axis_record {
    int32_t scroll;
    uint32_t moves;
    bool met_low, met_high;
} axis_record;

static axis_record across, down;

fxc_camera2d_config route2d_config(void) {
    fxc_camera2d_config config =
        FXC_CAMERA2D_DEFAULTS(ROUTE2D_VIEW_SIZE, ROUTE2D_VIEW_SIZE, BENCH_TICK_RATE);
    config.follow.dead_zone_width = 32 * FXC_ONE;
    config.follow.dead_zone_height = 24 * FXC_ONE;
    config.bounds.enabled = true;
    config.bounds.rect = (fxc_rect)FXC_RECT(0, 0, ROUTE2D_WORLD_WIDTH, ROUTE2D_WORLD_HEIGHT);
    return config;
}

static fix16_t bounce(uint32_t tick, uint32_t speed, uint32_t pixels) {
    const uint32_t length = pixels * FXC_ONE;
    const uint32_t along = (length / 2 + tick * speed) % (2 * length);
    return (fix16_t)(along < length ? along : 2 * length - along);
}

fxc_vec2 route2d_subject(uint32_t tick) {
    return (fxc_vec2){bounce(tick, SPEED_X, ROUTE2D_WORLD_WIDTH),
                      bounce(tick, SPEED_Y, ROUTE2D_WORLD_HEIGHT)};
}

static void watch_axis(axis_record *axis, int32_t scroll, int32_t world_size) {
    const int32_t highest = world_size - ROUTE2D_VIEW_SIZE;
    bench_require(scroll >= 0 && scroll <= highest, "the view to stay within the bounds");
    axis->met_low |= scroll <= NEAR_BOUND;
    axis->met_high |= scroll >= highest - NEAR_BOUND;
    axis->moves += scroll != axis->scroll;
    axis->scroll = scroll;
}

void route2d_watch(int32_t scroll_x, int32_t scroll_y) {
    watch_axis(&across, scroll_x, ROUTE2D_WORLD_WIDTH);
    watch_axis(&down, scroll_y, ROUTE2D_WORLD_HEIGHT);
}

void route2d_check(void) {
    const uint32_t most_ticks = BENCH_TICKS * 2 / 3;
    bench_require(across.moves > most_ticks && down.moves > most_ticks,
                  "both axes to scroll on most ticks");
    bench_require(across.met_low && across.met_high && down.met_low && down.met_high,
                  "the view to meet all four bounds");
}
