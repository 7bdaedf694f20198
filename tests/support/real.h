/* Doubles, tolerances and seeded choices, for every suite. */
#ifndef TESTS_SUPPORT_REAL_H
#define TESTS_SUPPORT_REAL_H

#include <math.h>

#include "fixcam/math.h"
#include "support/unit.h"

#define TURN_RADIANS 6.283185307179586

/** How many seeds a property is tried with: fewer where doubles are emulated. */
#ifdef __arm__
#define SEEDS(on_host) ((on_host) / 20)
#else
#define SEEDS(on_host) (on_host)
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

fix16_t fixed(double value);
fix16_t fixed_degrees(double degrees);
double real(fix16_t value);
double real_degrees(fix16_t turns);

/** Starts the random choices of one run. Each failure from then on names the seed. */
fxc_random seeded(uint32_t seed);

/** Uniform in [low, high). */
double uniform(fxc_random *random, double low, double high);
/** Uniform from 0 to one less than the limit. */
uint32_t below(fxc_random *random, uint32_t limit);
bool one_in(fxc_random *random, uint32_t count);
/** Any value, and often one at the very edge of the range. */
int32_t extreme(fxc_random *random);

void check_within(double value, double low, double high, const char *what, const char *file,
                  int line);
void check_about(double value, double expected, double tolerance, const char *what,
                 const char *file, int line);

#define assert_within(value, low, high) check_within(value, low, high, #value, __FILE__, __LINE__)
#define assert_about(value, expected, tolerance) \
    check_about(value, expected, tolerance, #value, __FILE__, __LINE__)
/** Like assert_int_equal and assert_true, but a failure names the seed. */
#define assert_exactly(value, expected) assert_about(value, expected, 0)
#define assert_holds(condition) \
    check_within((condition) ? 1 : 0, 1, 1, #condition, __FILE__, __LINE__)
#define assert_ok(status) assert_exactly(status, FXC_OK)

#endif
