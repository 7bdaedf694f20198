/* How the small kernels are compiled. They are C99 inline definitions, and math/inline.c holds the
 * one external copy of each, so a build for size shares that copy among all its callers. */
#ifndef FIXCAM_MATH_INLINE_H
#define FIXCAM_MATH_INLINE_H

#include "fixcam/base.h"

#if defined(__GNUC__) && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__)
#define FXC_INLINE FXC_HOT inline __attribute__((always_inline))
#else
#define FXC_INLINE FXC_HOT inline
#endif

/* Kernels that are no larger than a call, or that a build for size uses once at most, are always
 * inlined, and need no external copy. */
#ifdef __GNUC__
#define FXC_TINY inline __attribute__((always_inline))
#else
#define FXC_TINY inline
#endif

/* 1 in a build for speed. A build for size leaves out the shortcuts and the tables that only save
 * time. Both give the same bits. It must be the same for every file. */
#ifndef FXC_FOR_SPEED
#ifdef __OPTIMIZE_SIZE__
#define FXC_FOR_SPEED 0
#else
#define FXC_FOR_SPEED 1
#endif
#endif

/* For speed, FXC_MERGED code goes into each caller, to be simplified by its constant arguments. */
#if defined(__GNUC__) && FXC_FOR_SPEED
#define FXC_MERGED static inline __attribute__((always_inline))
#define FXC_UNROLL _Pragma("GCC unroll 3")
#else
#define FXC_MERGED FXC_HOT static
#define FXC_UNROLL
#endif

/* Per-tick code that stays out of its caller. With eight registers and short offsets, two small
 * functions are faster and smaller than one large one. */
#ifdef __GNUC__
#define FXC_APART FXC_HOT static __attribute__((noinline))
#else
#define FXC_APART FXC_HOT static
#endif

/* The same in one kind of build only, where speed and size disagree. */
#if FXC_FOR_SPEED
#define FXC_APART_FOR_SPEED FXC_APART
#define FXC_APART_FOR_SIZE FXC_MERGED
#else
#define FXC_APART_FOR_SPEED FXC_HOT static
#define FXC_APART_FOR_SIZE FXC_APART
#endif

/* 1 where the CPU has neither a 64-bit product nor a count of leading zeros, as in Thumb-1.
 * Both settings give the same bits. */
#ifndef FXC_NARROW_CPU
#if (defined(__thumb__) && !defined(__thumb2__)) || !defined(__GNUC__)
#define FXC_NARROW_CPU 1
#else
#define FXC_NARROW_CPU 0
#endif
#endif

/* Three hints for GCC on Thumb-1. FXC_SETTLE has a variable ready in a register and hides where it
 * came from, so that a multiply by it is not turned into a long chain of shifts, nor its work put
 * off until registers spill. FXC_FORGET has it load fields again rather than carry them.
 * FXC_SPARE_REGISTERS keeps a function out of line, where a call costs less than the spills. */
#if defined(__GNUC__) && defined(__thumb__) && !defined(__thumb2__)
#define FXC_SETTLE(variable) __asm__("" : "+l"(variable))
#define FXC_FORGET() __asm__("" ::: "memory")
#define FXC_SPARE_REGISTERS __attribute__((noinline))
#else
#define FXC_FORGET() (void)0
#define FXC_SETTLE(variable) (void)(variable)
#define FXC_SPARE_REGISTERS
#endif

/* The low 16 bits. Left to itself, GCC spends two shifts on this on Cortex-M0. */
FXC_TINY uint32_t fxc_low_half(uint32_t bits) {
#if defined(__GNUC__) && defined(__ARM_ARCH_6M__) && !defined(__OPTIMIZE_SIZE__)
    if (!__builtin_constant_p(bits)) {
        uint32_t low;
        __asm__("uxth %0, %1" : "=l"(low) : "l"(bits));
        return low;
    }
#endif
    return bits & 0xFFFFU;
}

#endif
