/* What every `_init` does first: check the config against a table of limits, and clear the state.
 */
#ifndef FIXCAM_STATUS_SETUP_H
#define FIXCAM_STATUS_SETUP_H

#include "fixcam/status.h"

/* The range of one 32-bit field of a config, and what to return if it is outside. */
typedef struct fxc_limit {
    uint8_t field, status;
    uint16_t low;
    int32_t high;
} fxc_limit;

#define FXC_LIMIT(type, field, low, high, status) \
    { offsetof(type, field) / sizeof(int32_t), (status), (low), (high) }

#define FXC_CHECK_LIMITS(config, limits) \
    fxc_check_limits((config), (limits), sizeof(limits) / sizeof((limits)[0]))

/* The status of the first field that is out of range, or FXC_ERROR_NULL for no config. */
fxc_status fxc_check_limits(const void *config, const fxc_limit *limits, size_t count);

/* Zeroes a struct, in a tenth of the flash that libc's `memset` takes. */
void fxc_clear(void *state, size_t size);

#endif
