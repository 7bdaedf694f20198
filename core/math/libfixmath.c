/* libfixmath's arithmetic, compiled here with fixed settings and under private names. Otherwise a
 * game's own copy, built with other settings, could win the link and change the camera's bits. */
#include "math/libfixmath.h"

#include "math/scalar.h"

#undef FIXMATH_NO_64BIT
#undef FIXMATH_NO_CACHE
#undef FIXMATH_NO_HARD_DIVISION
#undef FIXMATH_NO_OVERFLOW
#undef FIXMATH_NO_ROUNDING
#undef FIXMATH_OPTIMIZE_8BIT
#define FIXMATH_NO_CACHE
/* These pick the divide that rounds exactly and calls nothing in libgcc. Which of the two does so
 * depends on the version. */
#define FIXMATH_NO_HARD_DIVISION
#define FIXMATH_OPTIMIZE_8BIT

#define fix16_add fxc_libfixmath_add
#define fix16_sub fxc_libfixmath_sub
#define fix16_sadd fxc_libfixmath_sadd
#define fix16_ssub fxc_libfixmath_ssub
#define fix16_mul fxc_libfixmath_mul
#define fix16_smul fxc_libfixmath_smul
#define fix16_div fxc_libfixmath_div
#define fix16_sdiv fxc_libfixmath_sdiv
#define fix16_mod fxc_libfixmath_mod
#define fix16_lerp8 fxc_libfixmath_lerp8
#define fix16_lerp16 fxc_libfixmath_lerp16
#define fix16_lerp32 fxc_libfixmath_lerp32

#ifdef __GNUC__
#define LIBFIXMATH_PRIVATE static __attribute__((unused))
#else
#define LIBFIXMATH_PRIVATE static
#endif

/* Declared static first, the definitions stay in this file and the unused ones are dropped. */
/* NOLINTBEGIN(readability-named-parameter) */
LIBFIXMATH_PRIVATE fix16_t fix16_add(fix16_t, fix16_t);
LIBFIXMATH_PRIVATE fix16_t fix16_sub(fix16_t, fix16_t);
LIBFIXMATH_PRIVATE fix16_t fix16_sadd(fix16_t, fix16_t);
LIBFIXMATH_PRIVATE fix16_t fix16_ssub(fix16_t, fix16_t);
LIBFIXMATH_PRIVATE fix16_t fix16_mul(fix16_t, fix16_t);
LIBFIXMATH_PRIVATE fix16_t fix16_smul(fix16_t, fix16_t);
LIBFIXMATH_PRIVATE fix16_t fix16_div(fix16_t, fix16_t);
LIBFIXMATH_PRIVATE fix16_t fix16_sdiv(fix16_t, fix16_t);
LIBFIXMATH_PRIVATE fix16_t fix16_mod(fix16_t, fix16_t);
LIBFIXMATH_PRIVATE fix16_t fix16_lerp8(fix16_t, fix16_t, uint8_t);
LIBFIXMATH_PRIVATE fix16_t fix16_lerp16(fix16_t, fix16_t, uint16_t);
LIBFIXMATH_PRIVATE fix16_t fix16_lerp32(fix16_t, fix16_t, uint32_t);
/* NOLINTEND(readability-named-parameter) */

#include <fix16.c> /* NOLINT(bugprone-suspicious-include) */

FXC_HOT fix16_t fxc_setup_div(fix16_t dividend, fix16_t divisor) {
    if (dividend == 0) {
        return 0;
    }
    /* libfixmath reports overflow and division by zero as INT32_MIN, whatever the sign. */
    const fix16_t quotient = fix16_div(dividend, divisor);
    return quotient == fix16_overflow ? fxc_with_sign(INT32_MAX, dividend ^ divisor) : quotient;
}

#undef fix16_add
#undef fix16_sub
#undef fix16_sadd
#undef fix16_ssub
#undef fix16_mul
#undef fix16_smul
#undef fix16_div
#undef fix16_sdiv
#undef fix16_mod
#undef fix16_lerp8
#undef fix16_lerp16
#undef fix16_lerp32
