/* Turns bytes into choices and values. The bytes are a fuzzer's, or come from a seed.
 * Never roll twice in one expression or initialiser: compilers differ in the order. */
#ifndef TESTS_SCENARIOS_DICE_H
#define TESTS_SCENARIOS_DICE_H

#include "record.h"

typedef struct dice {
    /** Null takes the bytes from `seed`. When none are left, every byte is 0. */
    const uint8_t *bytes;
    size_t left;
    uint32_t seed;
    /** In 256 values, how many ignore their range. */
    uint32_t wildness;
} dice;

/** A field of a struct, with the range in which it usually lies. */
typedef struct field {
    uint16_t offset, size; /* a bool's size is 0 */
    int32_t low, high;
} field;

/* clang-format off */
#define FIELD_OF(type, member, low, high)                                                      \
    {offsetof(type, member),                                                                   \
     _Generic(((type *)0)->member, bool: 0, uint8_t: 1, uint16_t: 2, default: 4), (low), (high)}
/* clang-format on */

uint8_t dice_byte(dice *roll);
/** For a count of up to 256. */
uint32_t dice_below(dice *roll, uint32_t count);
bool dice_one_in(dice *roll, uint32_t count);

/** In the range, and often small or at an end; or else wild, as INT32_MIN and INT32_MAX are. */
int32_t dice_value(dice *roll, int32_t low, int32_t high);
fxc_vec2 dice_vec2(dice *roll, fix16_t reach);
fxc_vec3 dice_vec3(dice *roll, fix16_t reach);
fxc_rect dice_rect(dice *roll);

/** Rolls so many of a struct's fields again. */
void dice_change(dice *roll, void *object, const field *fields, size_t count, uint32_t changes);

#endif
