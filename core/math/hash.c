#include "math/hash.h"

#include "math/axis.h"

uint32_t fxc_hash_view(const void *view, const uint8_t *offsets, size_t count, bool cut) {
    uint32_t hash = 0;
    for (size_t i = 0; i <= count; i++) {
        const int32_t value = i < count ? fxc_on_axis((const char *)view + offsets[i], 0) : cut;
        hash = fxc_hash32(hash + FXC_GOLDEN_STEP + (uint32_t)value);
    }
    return hash;
}
