/* Q16.16 arithmetic that is fast without an FPU or a divider, and gives the same bits everywhere.
 * Results saturate and never wrap. One LSB is 1/65536. Angles are turns: FXC_ONE is 360 degrees. */
#ifndef FIXCAM_MATH_H
#define FIXCAM_MATH_H

#include "base.h"

FXC_BEGIN_DECLS

/** Whole numbers within +-32,767 as Q16.16, and as initialisers of an `fxc_vec2` or `fxc_vec3`.
 * They are constant expressions and do not saturate; `fxc_from_int` does. */
#define FXC_INT(whole) ((fix16_t)((whole)*FXC_ONE))
#define FXC_VEC2(x, y) \
    { FXC_INT(x), FXC_INT(y) }
#define FXC_VEC3(x, y, z) \
    { FXC_INT(x), FXC_INT(y), FXC_INT(z) }

/** Whole degrees, within +-131,071, as turns: a constant expression, to the nearest LSB. */
#define FXC_DEGREES(whole) ((fix16_t)(((whole)*16384 + ((whole) < 0 ? -45 : 45)) / 90))

/** Whole hundredths as a number, and whole milliseconds as seconds: constant expressions, to the
 *  nearest LSB. Unlike `F16` they need no floating point, and so may be given a variable. */
#define FXC_HUNDREDTHS(whole) \
    ((fix16_t)((whole) / 25 * 16384 + ((whole) % 25 * 16384 + ((whole) < 0 ? -12 : 12)) / 25))
#define FXC_MILLISECONDS(whole) \
    ((fix16_t)((whole) / 125 * 8192 + ((whole) % 125 * 8192 + ((whole) < 0 ? -62 : 62)) / 125))

/** a * b, to the nearest LSB with ties away from zero. It saturates at +-INT32_MAX, so negating an
 * argument negates the result exactly. */
fix16_t fxc_mul(fix16_t a, fix16_t b);

/** dividend / divisor, rounded and saturated as fxc_mul is. Dividing by 0 gives INT32_MAX with the
 * dividend's sign, and 0 / 0 is 0. */
fix16_t fxc_div(fix16_t dividend, fix16_t divisor);

/** The square root, to the nearest LSB. A negative value gives 0. */
fix16_t fxc_sqrt(fix16_t value);

/** The length of a vector, to the nearest LSB. The squares cannot overflow, and only a length of
 * 32,768 or more saturates. */
fix16_t fxc_length2(fix16_t x, fix16_t y);
fix16_t fxc_length3(fix16_t x, fix16_t y, fix16_t z);

/** Sine and cosine of any angle, within 0.6 LSB. They are exact at each quarter turn, never beyond
 * +-FXC_ONE, and the four quarters mirror each other exactly. */
fix16_t fxc_sin(fix16_t turns);
fix16_t fxc_cos(fix16_t turns);

/** The angle from +x towards +y of any vector, from -1/2 to 1/2 of a turn, within 1.25 LSB (0.007
 * degrees). It is exact on the axes and diagonals. The -x axis gives +1/2, and (0, 0) gives 0. */
fix16_t fxc_atan2(fix16_t y, fix16_t x);

/** 2^-half_lives: the share that is left after so many half-lives, within 0.65 LSB. It is exact at
 * whole numbers up to 16, never rises, and is 0 from 17 on. A negative argument grows instead,
 * within 0.65 parts in 65,536, and saturates from -15 down. */
fix16_t fxc_decay(fix16_t half_lives);

/** From whole numbers, 24.8 and 20.12: exact, but saturating at INT32_MIN and INT32_MAX. */
fix16_t fxc_from_int(int32_t whole);
fix16_t fxc_from_24_8(int32_t value);
fix16_t fxc_from_20_12(int32_t value);

/** To whole numbers, 24.8 and 20.12. They round down, so -0.25 is in pixel -1. */
int32_t fxc_to_int(fix16_t value);
int32_t fxc_to_24_8(fix16_t value);
int32_t fxc_to_20_12(fix16_t value);

/** Degrees to turns, to the nearest LSB. None of the angle conversions wraps. */
fix16_t fxc_from_degrees(fix16_t degrees);
/** Turns to degrees: exact, but saturating at +-INT32_MAX beyond 91 turns. */
fix16_t fxc_to_degrees(fix16_t turns);
/** Radians to turns, within 0.6 LSB. */
fix16_t fxc_from_radians(fix16_t radians);
/** Turns to radians, within 0.6 LSB, and saturating at +-INT32_MAX beyond 5,215 turns. */
fix16_t fxc_to_radians(fix16_t turns);

/** A 3D facing, as four turns made in this order. With all at zero, forward is -z and up is y. */
typedef struct fxc_angles {
    fix16_t yaw;   /**< About the world's up. Positive turns left. */
    fix16_t pitch; /**< About the right. Positive looks up. */
    fix16_t pan;   /**< About the view's own up. It holds a target that passes overhead or below. */
    fix16_t roll;  /**< About forward. Positive lowers the camera's right side. */
} fxc_angles;

/** Three unit directions at right angles. */
typedef struct fxc_basis {
    fxc_vec3 right, up, forward;
} fxc_basis;

/** The directions that a facing gives. */
fxc_basis fxc_basis_from_angles(const fxc_angles *angles);

/** A seeded generator, not fit for secrets. Any value of `state` is a good seed, 0 included. */
typedef struct fxc_random {
    uint32_t state;
} fxc_random;

/** 32 random bits. Each value comes once in 2^32 calls, and then the sequence repeats. */
uint32_t fxc_random_next(fxc_random *random);

/** Uniform in [-limit, limit), or 0 if the limit is not positive. It always takes one draw. */
fix16_t fxc_random_spread(fxc_random *random, fix16_t limit);

FXC_END_DECLS

#endif
