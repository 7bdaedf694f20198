/* Square roots and lengths: an estimate from below, then a count up to the nearest LSB. */
#include "math/kernels.h"

#if FXC_FOR_SPEED

/* sqrt(normal) * 2^15, for a number of at least 2^30. Never too large, and at most 38 too small. */
FXC_HOT FXC_SPARE_REGISTERS static uint32_t root_from_below(uint32_t normal) {
    const uint32_t position = (normal - 0x40000000U) >> 11;
    /* The margin covers the table's error, so that this is never above 2^31 / sqrt(normal). */
    const uint32_t margin = 30;
    const uint32_t inverse =
        (FXC_ARC_ONE - margin - fxc_curve_at(fxc_inverse_root_arcs, position)) >> 4;
    const uint32_t rough = ((normal >> 16) * inverse) >> 15;
    return (rough << 15) + ((((normal - rough * rough) >> 3) * inverse) >> 14);
}

/* Raises a root to the nearest, where it is so close that the low 32 bits of its square tell. */
static inline int32_t round_root(uint32_t root, uint32_t square) {
    for (int32_t excess = (int32_t)(square - root * root); excess > (int32_t)root; root++) {
        excess -= (int32_t)(2 * root + 1);
    }
    return (int32_t)root;
}

/* The same for a root from 2^26 up, which can be as much as 38 short. */
FXC_HOT FXC_SPARE_REGISTERS static int32_t round_long_root(uint32_t root, uint64_t square) {
    int64_t excess = (int64_t)(square - fxc_square_wide(root)) - (root + 1);
    while (excess >= 0) {
        root++;
        excess -= (uint32_t)(2 * root);
    }
    return (int32_t)root;
}

static inline fix16_t root_of_positive(fix16_t value) {
    const uint32_t pairs = fxc_leading_zeros((uint32_t)value) >> 1;
    const uint32_t root = root_from_below((uint32_t)value << (2 * pairs)) >> (7 + pairs);
    /* Short by less than 1.5, so one step is enough. */
    return (fix16_t)(((uint32_t)value << 16) - root * root > root ? root + 1 : root);
}

static inline int32_t root_of_wide(uint64_t square) {
    uint32_t high = (uint32_t)(square >> 32);
    uint32_t low = (uint32_t)square;
    uint32_t shift = 0;
    if (high == 0) {
        if (low == 0) {
            return 0;
        }
        high = low;
        low = 0;
        shift = 16;
    }
    const uint32_t pairs = fxc_leading_zeros(high) >> 1;
    const uint32_t normal = high << (2 * pairs) | (low >> 1) >> (31 - 2 * pairs);
    const uint32_t root = root_from_below(normal) >> (shift + pairs - 1);

    return shift + pairs > 5 ? round_root(root, (uint32_t)square) : round_long_root(root, square);
}

#else

/* With no table, as in long division: two bits of the square give one of the root. */
FXC_HOT static int32_t root_of_wide(uint64_t square) {
    uint32_t root = 0;
    uint32_t rest = 0;
    for (uint32_t left = 32; left > 0; left--) {
        /* A rest that overflows is certainly enough, and is right again after the subtraction. */
        const bool overflows = rest >> 30 != 0;
        rest = rest << 2 | (uint32_t)(square >> 62);
        square <<= 2;
        root <<= 1;
        if (overflows || rest > 2 * root) {
            rest -= 2 * root + 1;
            root++;
        }
    }
    return (int32_t)(rest > root ? root + 1 : root);
}

static inline fix16_t root_of_positive(fix16_t value) {
    return fxc_root_wide((uint64_t)value << 16);
}

#endif

FXC_HOT fix16_t fxc_sqrt(fix16_t value) {
    return value <= 0 ? 0 : root_of_positive(value);
}

FXC_HOT int32_t fxc_root_wide(uint64_t square) {
    return (uint32_t)(square >> 32) >= INT32_MAX / 2 ? INT32_MAX : root_of_wide(square);
}

FXC_HOT fix16_t fxc_length2(fix16_t x, fix16_t y) {
    if (!FXC_FOR_SPEED) {
        return fxc_length3(x, y, 0);
    }
    return fxc_root_wide(fxc_square_wide(fxc_magnitude(x)) + fxc_square_wide(fxc_magnitude(y)));
}

FXC_HOT fix16_t fxc_length3(fix16_t x, fix16_t y, fix16_t z) {
    return fxc_root_wide(fxc_square_wide(fxc_magnitude(x)) + fxc_square_wide(fxc_magnitude(y)) +
                         fxc_square_wide(fxc_magnitude(z)));
}
