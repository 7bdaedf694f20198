#include "support/real.h"

static uint32_t current_seed;
static bool has_seed;

fix16_t fixed(double value) {
    return (fix16_t)lround(value * FXC_ONE);
}

fix16_t fixed_degrees(double degrees) {
    return fixed(degrees / 360);
}

double real(fix16_t value) {
    return (double)value / FXC_ONE;
}

double real_degrees(fix16_t turns) {
    return real(turns) * 360;
}

fxc_random seeded(uint32_t seed) {
    current_seed = seed;
    has_seed = true;
    fxc_random scrambler = {seed};
    return (fxc_random){fxc_random_next(&scrambler)};
}

double uniform(fxc_random *random, double low, double high) {
    return low + (high - low) * (fxc_random_next(random) / 4294967296.0);
}

uint32_t below(fxc_random *random, uint32_t limit) {
    return (uint32_t)(((uint64_t)fxc_random_next(random) * limit) >> 32);
}

bool one_in(fxc_random *random, uint32_t count) {
    return below(random, count) == 0;
}

int32_t extreme(fxc_random *random) {
    static const int32_t edges[] = {INT32_MIN, INT32_MIN + 1, -FXC_ONE,      -1,       0,
                                    1,         FXC_ONE,       INT32_MAX - 1, INT32_MAX};
    if (one_in(random, 2)) {
        return edges[below(random, COUNT_OF(edges))];
    }
    const uint32_t shift = below(random, 24);
    return (int32_t)fxc_random_next(random) >> shift;
}

void check_within(double value, double low, double high, const char *what, const char *file,
                  int line) {
    if (value >= low && value <= high) {
        return;
    }
    print_error("%s is %.6f, not from %.6f to %.6f\n", what, value, low, high);
    if (has_seed) {
        print_error("The last seed was %lu\n", (unsigned long)current_seed);
    }
    _fail(file, line);
}

void check_about(double value, double expected, double tolerance, const char *what,
                 const char *file, int line) {
    check_within(value, expected - tolerance, expected + tolerance, what, file, line);
}
