/* Multiply and divide, both rounded to the nearest LSB. */
#include "math/kernels.h"

FXC_HOT fix16_t fxc_mul(fix16_t a, fix16_t b) {
    return fxc_mul_inline(a, b);
}

/* top * 2^16 / bottom, for a result under 2^31. */
static inline uint32_t rounded_quotient(uint32_t top, uint32_t bottom) {
    const uint32_t zeros = fxc_leading_zeros(bottom);
    const uint32_t scaled_top = zeros > 15 ? top << (zeros - 15) : top;
    uint32_t quotient = fxc_mul_high(scaled_top, fxc_reciprocal(bottom << zeros));
    if (zeros < 15) {
        quotient >>= 15 - zeros;
    }
    /* The estimate is at most 5 short, and so close that its remainder fits in 32 bits. */
    uint32_t remainder = (top << 16) + (bottom >> 1) - quotient * bottom;
    while (remainder >= bottom) {
        remainder -= bottom;
        quotient++;
    }
    return quotient;
}

FXC_HOT fix16_t fxc_div(fix16_t dividend, fix16_t divisor) {
    const uint32_t top = fxc_magnitude(dividend);
    const uint32_t bottom = fxc_magnitude(divisor);
    if (top == 0) {
        return 0;
    }
    const uint32_t size = (top >> 15) >= bottom ? INT32_MAX : rounded_quotient(top, bottom);
    return fxc_with_sign(size, dividend ^ divisor);
}
