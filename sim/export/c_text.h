/* Prints values and names as C, for `export` and `bake`. Those that take `after` end with it. */
#ifndef SIM_EXPORT_C_TEXT_H
#define SIM_EXPORT_C_TEXT_H

#include "sim/level/venue.h"

/** Returns the number of characters. */
int c_print_upper(const char *text);

const char *c_truth(bool value);
const char *c_override_name(uint8_t setting);

/** Whole numbers of pixels or seconds are shown as such. */
void c_print_fixed(fix16_t value, const char *after);
void c_print_vec2(fxc_vec2 vector, const char *after);
void c_print_vec3(fxc_vec3 vector, const char *after);
void c_print_rect(fxc_rect rect, const char *after);

/** The enumerator for a choice among the keys of [path]. */
void c_print_choice(const char *key, const char *prefix, int32_t value, const char *after);

/** The name of one of an object's own arrays, as in "tuned_corners3", or NULL. */
void c_print_pointer(const void *array, const char *name, const char *part, size_t index);

void c_print_corners(const char *name, const char *part, size_t index, const fxc_vec2 *corners,
                     size_t count);

/** A length table, as the array `name` with `suffix` after it. */
void c_print_lengths(const char *name, const char *suffix, const uint32_t *table, uint32_t size);

/** A line of comment that names an object. */
void c_print_label(const sim_object *object);

typedef struct c_identifier {
    char text[48];
    size_t number;
} c_identifier;

/** An enumerator, such as TUNED_ROOM_HALL, for each object that has a name. `list` has room for
 *  `count` items, to work in. */
void c_print_identifiers(const char *name, const char *kind, const sim_object **objects,
                         size_t count, size_t first_number, c_identifier *list);

#endif
