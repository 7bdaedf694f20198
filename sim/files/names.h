/* Names and words as people type them. */
#ifndef SIM_FILES_NAMES_H
#define SIM_FILES_NAMES_H

#include <stdint.h>

/** Room for a name. A longer one is cut short, and so matches nothing. */
#define SIM_NAME_SIZE 48

/** Drops the spaces and one pair of quotes around a text, in place. Returns its new start. */
char *sim_trim(char *text);

/** The table's spelling of a name: " Half-Life" becomes "half_life". Returns `name`. */
char *sim_name(const char *text, char name[SIM_NAME_SIZE]);

/** How many letters must be added, dropped, changed or swapped to turn one name into another. */
uint32_t sim_name_distance(const char *a, const char *b);

#endif
