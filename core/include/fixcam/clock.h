/* Turns a variable frame time into whole ticks.
 *
 *     for (uint32_t n = fxc_clock_advance(&clock, elapsed_us); n > 0; n--) {
 *         tick();
 *     }
 *     draw(fxc_clock_share(&clock));
 */
#ifndef FIXCAM_CLOCK_H
#define FIXCAM_CLOCK_H

#include "status.h"

FXC_BEGIN_DECLS

typedef struct fxc_clock_config {
    /** Ticks a second. 15 to 240. */
    uint32_t tick_rate;
    /** The most ticks that one frame may run. After a stall the rest are dropped, so that catching
     * up cannot cause the next stall. 1 to 240, default a tenth of a second's worth. */
    uint32_t max_ticks;
} fxc_clock_config;

#define FXC_CLOCK_DEFAULTS(tick_rate) \
    { (uint32_t)(tick_rate), (uint32_t)(((tick_rate) + 9) / 10) }

/** The fields are private. */
typedef struct fxc_clock {
    uint32_t pending; /* millionths of a tick */
    uint16_t tick_rate, max_ticks;
} fxc_clock;

/** Checks the config and starts with no time pending. */
fxc_status fxc_clock_init(fxc_clock *clock, const fxc_clock_config *config);

/** Checks the config and retunes, keeping the share of a tick that is pending. */
fxc_status fxc_clock_configure(fxc_clock *clock, const fxc_clock_config *config);

/** Adds the time since the last call and returns the ticks to run now. Nothing is rounded, so the
 * count never drifts. */
uint32_t fxc_clock_advance(fxc_clock *clock, uint32_t elapsed_microseconds);

/** The share of a tick left over, 0 to 1: how far to interpolate between the last two views. */
fix16_t fxc_clock_share(const fxc_clock *clock);

FXC_END_DECLS

#endif
