#include "status/setup.h"

#include "math/axis.h"

fxc_status fxc_check_limits(const void *config, const fxc_limit *limits, size_t count) {
    if (config == NULL) {
        return FXC_ERROR_NULL;
    }
    for (; count > 0; count--, limits++) {
        const int32_t value = fxc_on_axis(config, limits->field);
        if (value < limits->low || value > limits->high) {
            return (fxc_status)limits->status;
        }
    }
    return FXC_OK;
}

void fxc_clear(void *state, size_t size) {
    volatile uint8_t *const bytes = state; /* or the compiler turns this back into `memset` */
    while (size > 0) {
        bytes[--size] = 0;
    }
}
