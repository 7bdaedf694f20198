/* Small inline arithmetic for per-tick code. Nothing here overflows, for any input. */
#ifndef FIXCAM_MATH_SCALAR_H
#define FIXCAM_MATH_SCALAR_H

#include "fixcam/math.h"
#include "inline.h"

FXC_MERGED int32_t fxc_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

FXC_MERGED int32_t fxc_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

FXC_MERGED int32_t fxc_clamp(int32_t value, int32_t low, int32_t high) {
    return fxc_min(fxc_max(value, low), high);
}

/* The same for two limits in either order. */
FXC_MERGED int32_t fxc_clamp_between(int32_t value, int32_t a, int32_t b) {
    return a < b ? fxc_clamp(value, a, b) : fxc_clamp(value, b, a);
}

FXC_MERGED bool fxc_in_range(int32_t value, int32_t low, int32_t high) {
    return (uint32_t)value - (uint32_t)low <= (uint32_t)high - (uint32_t)low;
}

/* Unsigned, so that INT32_MIN has one. */
FXC_MERGED uint32_t fxc_magnitude(int32_t value) {
    const uint32_t sign = (uint32_t)(value >> 31);
    return ((uint32_t)value ^ sign) - sign;
}

/* A size with the sign of `like`. The size is at most INT32_MAX. */
FXC_MERGED int32_t fxc_with_sign(uint32_t size, int32_t like) {
    const uint32_t sign = (uint32_t)(like >> 31);
    return (int32_t)((size ^ sign) - sign);
}

/* C cannot read the overflow flag. After an overflow, the carry is set if the limit that was passed
 * is INT32_MIN. `movs` and `rev` make that number and keep the carry; 1 less is INT32_MAX. */
#if defined(__GNUC__) && defined(__ARM_ARCH_6M__)
#define FXC_SATURATE_BY_FLAG(instruction, a, b)                 \
    if (!__builtin_constant_p(b)) {                             \
        int32_t result;                                         \
        __asm__(".syntax unified\n" instruction " %0, %1, %2\n" \
                "bvc 1f\n"                                      \
                "movs %0, #0x80\n"                              \
                "rev %0, %0\n"                                  \
                "bcs 1f\n"                                      \
                "subs %0, #1\n"                                 \
                "1:"                                            \
                : "=l"(result)                                  \
                : "l"(a), "l"(b)                                \
                : "cc");                                        \
        return result;                                          \
    }
#else
#define FXC_SATURATE_BY_FLAG(instruction, a, b)
#endif

FXC_MERGED int32_t fxc_add(int32_t a, int32_t b) {
    FXC_SATURATE_BY_FLAG("adds", a, b)
    const int32_t sum = (int32_t)((uint32_t)a + (uint32_t)b);
    return ((sum ^ a) & (sum ^ b)) < 0 ? (a >> 31) ^ INT32_MAX : sum;
}

FXC_MERGED int32_t fxc_sub(int32_t a, int32_t b) {
    FXC_SATURATE_BY_FLAG("subs", a, b)
    const int32_t difference = (int32_t)((uint32_t)a - (uint32_t)b);
    return ((a ^ b) & (a ^ difference)) < 0 ? (a >> 31) ^ INT32_MAX : difference;
}

/* The same angle in [-1/2, 1/2) of a turn. */
FXC_MERGED fix16_t fxc_wrap_angle(fix16_t turns) {
    return (int16_t)(uint16_t)(uint32_t)turns;
}

/* The short way from one angle to another, in [-1/2, 1/2) of a turn. */
FXC_MERGED fix16_t fxc_angle_between(fix16_t from, fix16_t to) {
    return (int16_t)(uint16_t)((uint32_t)to - (uint32_t)from);
}

/* size * share for a share from 0 to FXC_ONE, to the nearest LSB, in two multiplies. */
FXC_MERGED uint32_t fxc_share_of(uint32_t size, uint32_t share) {
    return (size >> 16) * share + ((((fxc_low_half(size) * share) >> 15) + 1) >> 1);
}

/* sum + size * share, rounded down. One product at a time, so that it needs no spare register. */
FXC_MERGED uint32_t fxc_plus_share(uint32_t sum, uint32_t size, uint32_t share) {
    FXC_SETTLE(sum);
    sum += (size >> 16) * share;
    FXC_SETTLE(sum);
    return sum + ((fxc_low_half(size) * share) >> 16);
}

/* value * share for a share from 0 to FXC_ONE. It rounds alike on both sides of zero. */
FXC_MERGED int32_t fxc_scale(int32_t value, fix16_t share) {
    const uint32_t half = 0x8000U + (uint32_t)(value >> 31); /* Ties go away from zero. */
    const uint32_t low = (fxc_low_half((uint32_t)value) * (uint32_t)share + half) >> 16;
    return (int32_t)((uint32_t)(value >> 16) * (uint32_t)share + low);
}

/* The value a share (0 to FXC_ONE) of the way from one to another. Exact at both ends. */
FXC_MERGED int32_t fxc_lerp(int32_t from, int32_t to, fix16_t share) {
    const uint32_t start = (uint32_t)from;
    const uint32_t end = (uint32_t)to;
    return (int32_t)(to >= from ? start + fxc_share_of(end - start, (uint32_t)share)
                                : start - fxc_share_of(start - end, (uint32_t)share));
}

/* fxc_lerp as a call, for code that is seldom run. */
int32_t fxc_lerp_by_call(int32_t from, int32_t to, fix16_t share);

/* A magnitude that saturates, for use with signed values. */
FXC_MERGED int32_t fxc_size_of(int32_t value) {
    return fxc_max(value, fxc_sub(0, value));
}

#endif
