/* Hashes a list of values, never bytes, so that padding and byte order cannot matter. */
#ifndef FIXCAM_MATH_HASH_H
#define FIXCAM_MATH_HASH_H

#include "math/kernels.h"

static inline uint32_t fxc_hash_values(const int32_t *values, size_t count) {
    uint32_t hash = 0;
    for (size_t i = 0; i < count; i++) {
        hash = fxc_hash32(hash + 0x9E3779B9U + (uint32_t)values[i]);
    }
    return hash;
}

#endif
