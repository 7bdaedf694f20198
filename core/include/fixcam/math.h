/* Q16.16 arithmetic that is fast without an FPU or a divider, and gives the same bits everywhere.
 * Results saturate and never wrap. One LSB is 1/65536. Angles are turns: FXC_ONE is 360 degrees. */
#ifndef FIXCAM_MATH_H
#define FIXCAM_MATH_H

#include "base.h"

FXC_BEGIN_DECLS

/** Whole degrees as turns, as a constant expression. */
#define FXC_DEGREES(whole) ((fix16_t)(((whole)*16384 + ((whole) < 0 ? -45 : 45)) / 90))

fix16_t fxc_mul(fix16_t a, fix16_t b);
fix16_t fxc_div(fix16_t dividend, fix16_t divisor);
fix16_t fxc_sqrt(fix16_t value);
fix16_t fxc_length2(fix16_t x, fix16_t y);
fix16_t fxc_length3(fix16_t x, fix16_t y, fix16_t z);
fix16_t fxc_sin(fix16_t turns);
fix16_t fxc_cos(fix16_t turns);
fix16_t fxc_atan2(fix16_t y, fix16_t x);
/** 2^-half_lives: the share that is left after so many half-lives. */
fix16_t fxc_decay(fix16_t half_lives);

fix16_t fxc_from_int(int32_t whole);
int32_t fxc_to_int(fix16_t value);
fix16_t fxc_from_24_8(int32_t value);
int32_t fxc_to_24_8(fix16_t value);
fix16_t fxc_from_20_12(int32_t value);
int32_t fxc_to_20_12(fix16_t value);
fix16_t fxc_from_degrees(fix16_t degrees);
fix16_t fxc_to_degrees(fix16_t turns);
fix16_t fxc_from_radians(fix16_t radians);
fix16_t fxc_to_radians(fix16_t turns);

/** A seeded generator. Any value of `state` is a good seed. */
typedef struct fxc_random {
    uint32_t state;
} fxc_random;

uint32_t fxc_random_next(fxc_random *random);
/** Uniform in [-limit, limit). */
fix16_t fxc_random_spread(fxc_random *random, fix16_t limit);

FXC_END_DECLS

#endif
