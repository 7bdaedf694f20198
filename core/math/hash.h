/* Hashes a list of values, never bytes, so that padding and byte order cannot matter. */
#ifndef FIXCAM_MATH_HASH_H
#define FIXCAM_MATH_HASH_H

#include "math/kernels.h"

/* The hash of some 32-bit fields of a view, given by their offsets, and then of its cut flag. */
uint32_t fxc_hash_view(const void *view, const uint8_t *offsets, size_t count, bool cut);

#endif
