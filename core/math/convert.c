/* Conversions between Q16.16 and the other formats and angle units that games use. */
#include "math/kernels.h"

#define TURNS_PER_RADIAN_Q34 2734261102U
#define RADIANS_PER_TURN_Q29 3373259426U
/* The most turns, in LSB, whose radians fit in Q16.16. */
#define MOST_TURNS_AS_RADIANS 341782637U

FXC_SPARE_REGISTERS static fix16_t shift_up_saturating(int32_t value, uint32_t bits) {
    const int32_t shifted = (int32_t)((uint32_t)value << bits);
    return shifted >> bits == value ? shifted : (value >> 31) ^ INT32_MAX;
}

fix16_t fxc_from_int(int32_t whole) {
    return shift_up_saturating(whole, 16);
}

int32_t fxc_to_int(fix16_t value) {
    return value >> 16;
}

fix16_t fxc_from_24_8(int32_t value) {
    return shift_up_saturating(value, 8);
}

int32_t fxc_to_24_8(fix16_t value) {
    return value >> 8;
}

fix16_t fxc_from_20_12(int32_t value) {
    return shift_up_saturating(value, 4);
}

int32_t fxc_to_20_12(fix16_t value) {
    return value >> 4;
}

fix16_t fxc_from_degrees(fix16_t degrees) {
    return fxc_div(degrees, 360 * FXC_ONE);
}

fix16_t fxc_to_degrees(fix16_t turns) {
    return fxc_mul(turns, 360 * FXC_ONE);
}

fix16_t fxc_from_radians(fix16_t radians) {
    const uint32_t turns_q18 = fxc_mul_high(fxc_magnitude(radians), TURNS_PER_RADIAN_Q34);
    return fxc_with_sign((turns_q18 + 2) >> 2, radians);
}

fix16_t fxc_to_radians(fix16_t turns) {
    const uint32_t size = fxc_magnitude(turns);
    if (size > MOST_TURNS_AS_RADIANS) {
        return fxc_with_sign(INT32_MAX, turns);
    }
    const uint32_t rounding = ((size << 3) * RADIANS_PER_TURN_Q29) >> 31;
    return fxc_with_sign(fxc_mul_high(size << 3, RADIANS_PER_TURN_Q29) + rounding, turns);
}
