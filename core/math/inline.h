/* How the small kernels are compiled. They are C99 inline definitions, and math/inline.c holds the
 * one external copy of each, so a build for size shares that copy among all its callers. */
#ifndef FIXCAM_MATH_INLINE_H
#define FIXCAM_MATH_INLINE_H

#include "fixcam/base.h"

#if defined(__GNUC__) && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__)
#define FXC_INLINE inline __attribute__((always_inline))
#else
#define FXC_INLINE inline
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

#endif
