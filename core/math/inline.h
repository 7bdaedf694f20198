/* How the core is compiled. Code outside math/ steers the compiler only with FXC_MERGED,
 * FXC_APART and FXC_BAKED_STEP. */
#ifndef FIXCAM_MATH_INLINE_H
#define FIXCAM_MATH_INLINE_H

#include "fixcam/base.h"

/* Starts a function that goes into each caller, where constant arguments simplify it. */
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define FXC_MERGED static inline __attribute__((always_inline, unused))
#else
#define FXC_MERGED static inline
#endif

/* Starts a per-tick function that stays out of its callers. With eight registers and short offsets,
 * two small functions are faster and smaller than one large one. A baked camera merges these too,
 * so that its constant plan reaches every line. */
#if defined(FXC_BAKING_)
#define FXC_APART FXC_MERGED
#elif defined(__GNUC__)
#define FXC_APART FXC_HOT static __attribute__((noinline, unused))
#else
#define FXC_APART FXC_HOT static
#endif

/* Starts the step that all of that is merged into. It stays one function, so that FXC_HOT can place
 * it, and takes its camera by pointer: at -Os, GCC loads a whole address for each field of a camera
 * that it knows to be static. */
#if defined(__clang__)
#define FXC_BAKED_STEP FXC_HOT static __attribute__((noinline, unused))
#elif defined(__GNUC__)
#define FXC_BAKED_STEP FXC_HOT static __attribute__((noinline, noclone, unused))
#else
#define FXC_BAKED_STEP FXC_HOT static
#endif

/* At 0, the divide and the square root are loops with no tables: smaller, and several times slower.
 * Both settings give the same bits. It must be the same for every file. */
#ifndef FXC_FOR_SPEED
#define FXC_FOR_SPEED 1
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

/* Three hints for GCC on Thumb-1, for the kernels. FXC_SETTLE has a variable ready in a register
 * and hides where it came from, so that a multiply by it is not turned into a long chain of shifts,
 * nor its work put off until registers spill. FXC_FORGET has it load fields again rather than carry
 * them. FXC_SPARE_REGISTERS keeps a function out of line, where a call costs less than the spills.
 */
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
FXC_MERGED uint32_t fxc_low_half(uint32_t bits) {
#if defined(__GNUC__) && defined(__ARM_ARCH_6M__)
    if (!__builtin_constant_p(bits)) {
        uint32_t low;
        __asm__("uxth %0, %1" : "=l"(low) : "l"(bits));
        return low;
    }
#endif
    return bits & 0xFFFFU;
}

#endif
