/* The baselines' 2D follow: damping, a dead zone, bounds, and a scroll that keeps the subject on a
 * steady pixel and never steps against the camera's motion. */
#ifndef TESTS_BENCH_BASELINE_FOLLOW_H
#define TESTS_BENCH_BASELINE_FOLLOW_H

#include "baseline.h"

#define HALF_VIEW (ROUTE2D_VIEW_SIZE / 2)

typedef struct follow_axis {
    real subject, center, dead_zone, low, high;
    int32_t scroll, last_scroll;
} follow_axis;

static follow_axis axes[2];
static smoothing follow_smoothing;

static inline int32_t clamp_pixel(int32_t value, int32_t low, int32_t high) {
    if (value < low) {
        return low;
    }
    return value > high ? high : value;
}

static inline follow_axis follow_start(fix16_t start, fix16_t dead_zone, int32_t world_size) {
    return (follow_axis){.center = real_of(start),
                         .dead_zone = real_of(dead_zone / 2),
                         .low = real_of(HALF_VIEW * FXC_ONE),
                         .high = real_of((world_size - HALF_VIEW) * FXC_ONE),
                         .scroll = start / FXC_ONE - HALF_VIEW,
                         .last_scroll = world_size - ROUTE2D_VIEW_SIZE};
}

static inline void follow_set_up(void) {
    const fxc_follow2d_config config = route2d_config().follow;
    follow_smoothing = smoothing_of(real_of(config.half_life));
    axes[0] = follow_start(route2d_subject(0).x, config.dead_zone_width, ROUTE2D_WORLD_WIDTH);
    axes[1] = follow_start(route2d_subject(0).y, config.dead_zone_height, ROUTE2D_WORLD_HEIGHT);
}

static inline void follow_prepare(void) {
    axes[0].subject = real_of(subject.position.x);
    axes[1].subject = real_of(subject.position.y);
}

static inline void follow_along(follow_axis *axis, real share) {
    const bool forward = axis->subject > axis->center;
    real goal = forward ? axis->subject - axis->dead_zone : axis->subject + axis->dead_zone;
    if (forward ? goal <= axis->center : goal >= axis->center) {
        return;
    }
    if (forward ? goal > axis->high : goal < axis->low) {
        goal = forward ? axis->high : axis->low;
    }
    axis->center += real_mul(goal - axis->center, share);
    const int32_t wanted =
        real_floor(axis->subject) - real_round(axis->subject - axis->center) - HALF_VIEW;
    if (forward == (wanted > axis->scroll)) {
        axis->scroll = clamp_pixel(wanted, 0, axis->last_scroll);
    }
}

static inline void follow_step(void) {
    const real share = smoothing_share(&follow_smoothing);
    follow_along(&axes[0], share);
    follow_along(&axes[1], share);
}

#endif
