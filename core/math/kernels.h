/* The larger kernels of per-tick code. */
#ifndef FIXCAM_MATH_KERNELS_H
#define FIXCAM_MATH_KERNELS_H

#include "scalar.h"
#include "tables.h"

/* 2^32 over the golden ratio. Being odd, it steps a counter through every value. */
#define FXC_GOLDEN_STEP 0x9E3779B9U

/* The sine of a phase whose whole turn is 2^32, within 0.65 LSB and never beyond +-FXC_ONE. */
FXC_MERGED fix16_t fxc_sin_phase(uint32_t phase) {
    const int32_t half_turn = (int32_t)(phase << 1);
    const uint32_t from_zero = (uint32_t)(half_turn ^ (half_turn >> 31));
    return fxc_with_sign(fxc_curve_at(fxc_sine_arcs, from_zero >> 10) >> 4, (int32_t)phase);
}

/* The body of fxc_sin. fxc_sin_phase mirrors the second and fourth quarters one step of phase off.
 * Undoing that step makes all four quarters exact mirrors. */
FXC_MERGED fix16_t fxc_sin_turns(uint32_t turns) {
    const uint32_t phase = turns << 16;
    return fxc_sin_phase(phase - ((phase << 1) >> 31));
}

/* The body of fxc_mul. */
FXC_MERGED fix16_t fxc_product(fix16_t a, fix16_t b) {
    const uint32_t x = fxc_magnitude(a);
    const uint32_t y = fxc_magnitude(b);
#if FXC_NARROW_CPU
    /* The sum can only wrap when the whole parts alone are too large. */
    const uint32_t wholes = (x >> 16) * (y >> 16);
    const uint32_t size = (x >> 16) * y + fxc_share_of(y, fxc_low_half(x));
    const bool too_large = ((wholes >> 15) | (size >> 31)) != 0;
#else
    const uint64_t product = (uint64_t)x * y + 0x8000U;
    const uint32_t size = (uint32_t)(product >> 16);
    const bool too_large = (product >> 47) != 0;
#endif
    return fxc_with_sign(too_large ? INT32_MAX : size, a ^ b);
}

/* fxc_mul, inlined in a build for speed. */
FXC_MERGED fix16_t fxc_mul_inline(fix16_t a, fix16_t b) {
    return FXC_FOR_SPEED ? fxc_product(a, b) : fxc_mul(a, b);
}

/* value * unit for a unit within +-FXC_ONE. It rounds as fxc_mul does. */
FXC_MERGED int32_t fxc_mul_unit(int32_t value, fix16_t unit) {
    const uint32_t scaled = (uint32_t)fxc_scale(value, (fix16_t)fxc_magnitude(unit));
    if (unit >= 0) {
        return (int32_t)scaled;
    }
    /* INT32_MIN alone is negative both before and after; one less than it is INT32_MAX. */
    const uint32_t negated = 0U - scaled;
    return (int32_t)(negated - ((negated & scaled) >> 31));
}

/* The top 32 bits of a * b, exactly. */
FXC_MERGED uint32_t fxc_mul_high(uint32_t a, uint32_t b) {
#if FXC_NARROW_CPU
    const uint32_t first =
        (a >> 16) * fxc_low_half(b) + ((fxc_low_half(a) * fxc_low_half(b)) >> 16);
    const uint32_t second = fxc_low_half(a) * (b >> 16) + fxc_low_half(first);
    return (a >> 16) * (b >> 16) + (first >> 16) + (second >> 16);
#else
    return (uint32_t)(((uint64_t)a * b) >> 32);
#endif
}

/* size * size, exactly, for a size up to 2^31. */
FXC_MERGED uint64_t fxc_square_wide(uint32_t size) {
#if FXC_NARROW_CPU
    const uint32_t high = size >> 16;
    const uint32_t low = fxc_low_half(size);
    const uint32_t middle = high * low + ((low * low) >> 17);
    return (uint64_t)(high * high + (middle >> 15)) << 32 | (uint32_t)(size * size);
#else
    return (uint64_t)size * size;
#endif
}

/* Scrambles a counter, one to one: each bit of it flips each bit of the result half the time.
 * The shifts and factors are those of Chris Wellons's "lowbias32". */
FXC_MERGED uint32_t fxc_hash32(uint32_t counter) {
    uint32_t bits = counter + FXC_GOLDEN_STEP; /* Or 0 would give 0. */
    uint32_t first = 0x7FEB352DU;
    uint32_t second = 0x846CA68BU;
    FXC_SETTLE(first);
    FXC_SETTLE(second);
    bits = (bits ^ (bits >> 16)) * first;
    bits = (bits ^ (bits >> 15)) * second;
    return bits ^ (bits >> 16);
}

/* One step of fxc_leading_zeros: takes `width` zeros off the top of `bits` if they are there. */
#define FXC_SKIP_ZEROS(bits, count, width) \
    if (((bits) >> (32 - (width))) == 0) { \
        (bits) <<= (width);                \
        (count) += (width);                \
    }

/* How far `bits`, which is not 0, must shift left to set its top bit. */
FXC_MERGED uint32_t fxc_leading_zeros(uint32_t bits) {
#if FXC_NARROW_CPU || !(defined(__ARM_FEATURE_CLZ) || defined(__x86_64__))
    uint32_t count = 0;
    if (!FXC_FOR_SPEED) {
        for (; bits >> 31 == 0 && count < 31; bits <<= 1) {
            count++;
        }
        return count;
    }
    FXC_SKIP_ZEROS(bits, count, 16)
    FXC_SKIP_ZEROS(bits, count, 8)
    FXC_SKIP_ZEROS(bits, count, 4)
    FXC_SKIP_ZEROS(bits, count, 2)
    return count + 1 - (bits >> 31);
#else
    return (uint32_t)__builtin_clz(bits);
#endif
}

/* 2^63 / normal, for a number whose top bit is set. Never too large, and at most 7 too small. */
uint32_t fxc_reciprocal(uint32_t normal);

/* top * 2^31 / bottom, within 1 part in 30,000, for a result under 2^31. It is quick only for a
 * bottom of nearly 31 bits. */
FXC_MERGED uint32_t fxc_coarse_quotient(uint32_t top, uint32_t bottom) {
    do {
        top <<= 1;
        bottom <<= 1;
    } while (bottom >> 31 == 0);
    const uint32_t inverse = FXC_ARC_ONE - fxc_curve_at(fxc_reciprocal_arcs, bottom << 1 >> 12);
    return fxc_share_of(top, (inverse + 8) >> 4);
}

/* a * b / 2^31, for a b under 2^31. It is at most 4 too small. */
FXC_MERGED int32_t fxc_coarse_product(int32_t a, uint32_t b) {
    const int32_t high = (int32_t)(b >> 16);
    return (a >> 16) * high * 2 + ((a >> 16) * (int32_t)fxc_low_half(b) >> 15) +
           ((int32_t)fxc_low_half((uint32_t)a) * high >> 15);
}

/* fxc_div on each axis, by one reciprocal. The divisor is above 0, and no smaller than any axis. */
void fxc_div_axes(fxc_vec3 *vector, fix16_t divisor);

/* Each part becomes fxc_mul(new_length, fxc_div(part, length)), with one reciprocal for both.
 * `length` is the way's own and above 0, and `new_length` is not negative. */
void fxc_rescale2(fxc_vec2 *way, fix16_t length, fix16_t new_length);

/* top / bottom, rounded down, for a bottom from 1 to 2^31. Use it in place of `/` and `%`, which
 * bring in 280 bytes of libgcc on Cortex-M0. */
uint32_t fxc_quotient(uint32_t top, uint32_t bottom);

/* The same for a top of either sign. */
int32_t fxc_floor_div(int32_t top, int32_t bottom);

/* 10 sin(a) + 6 sin(b + 1.3) + 3 sin(c + 4.1), in radians, where a, b and c are the phase times
 * three whole rates. Each sine is within 0.65 LSB. */
int32_t fxc_three_waves(uint32_t phase, const uint8_t rates[3]);

/* The same from one read of a table for each sine, which is within 0.03. */
int32_t fxc_three_coarse_waves(uint32_t phase, const uint8_t rates[3]);

/* The square root of a sum of fxc_square_wide, to the nearest whole number, up to INT32_MAX. */
int32_t fxc_root_wide(uint64_t square);

#endif
