/* The seeded generator: a counter that visits all 2^32 states, scrambled on the way out. */
#include "math/kernels.h"

FXC_HOT uint32_t fxc_random_next(fxc_random *random) {
    const uint32_t counter = random->state;
    random->state = counter + FXC_GOLDEN_STEP;
    return fxc_hash32(counter);
}

FXC_HOT fix16_t fxc_random_spread(fxc_random *random, fix16_t limit) {
    const uint32_t reach = (uint32_t)fxc_max(limit, 0);
    return (fix16_t)(fxc_mul_high(fxc_random_next(random), 2 * reach) - reach);
}
