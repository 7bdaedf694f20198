/* The syntax of a tuning file: its headings and assignments, with their lines. */
#ifndef SIM_FILES_INI_ENTRIES_H
#define SIM_FILES_INI_ENTRIES_H

#include "names.h"
#include "problem.h"

#include <stdio.h>

#define SIM_MAX_TUNING_SIZE (1U << 20)
/** Of a line without its comment and spare spaces. inih, as it is usually built, takes 197. */
#define SIM_MAX_ENTRY_LENGTH 160
/** More than every setting and every key together. */
#define SIM_MAX_ENTRIES 1024

/** A heading has only a section. Sections and names are spelt as `sim_name` spells them. */
typedef struct sim_entry {
    uint32_t line;
    bool is_heading;
    char section[SIM_NAME_SIZE], name[SIM_NAME_SIZE], value[SIM_MAX_ENTRY_LENGTH + 1];
} sim_entry;

typedef struct sim_entries {
    uint32_t count;
    sim_entry rows[SIM_MAX_ENTRIES];
} sim_entries;

/** On failure `entries` holds those before the fault. */
bool sim_read_entries(FILE *stream, sim_entries *entries, sim_problem *problem);

/** Where a line's comment starts, or its end. */
size_t sim_ini_comment_start(const char *line);

#endif
