/* A tuning file's meaning, line by line: what the reader, its blame and the saver share. */
#ifndef SIM_FILES_TUNING_LINES_H
#define SIM_FILES_TUNING_LINES_H

#include "fixcam/tuning.h"
#include "ini_entries.h"

typedef struct sim_assignment {
    uint32_t line;
    fxc_item item;
    int32_t value;
    /** It is passed over, while the check looks for the lines that a fault needs. */
    bool left_out;
} sim_assignment;

typedef struct sim_tuning_lines {
    uint8_t kind;
    uint16_t key_count;
    /** The line of each key's heading. */
    uint32_t key_lines[FXC_TUNING_MAX_KEYS];
    uint32_t count;
    sim_assignment rows[SIM_MAX_ENTRIES];
} sim_tuning_lines;

/** Reads and checks each line by itself. */
bool sim_tuning_lines_read(FILE *stream, sim_tuning_lines *lines, sim_problem *problem);

/** The line that names an item, or null. */
const sim_assignment *sim_tuning_lines_find(const sim_tuning_lines *lines, fxc_item item);

/** The kind's preset with the lines applied. */
void sim_tuning_lines_apply(const sim_tuning_lines *lines, fxc_tuning *tuning);

/** Applies the lines and checks them together. A failure leaves some of them left out. */
bool sim_tuning_lines_check(sim_tuning_lines *lines, fxc_tuning *tuning, sim_problem *problem);

/** Prints a note for each line of a good tuning that has no effect, or that a limit overrides. */
void sim_tuning_lines_note(const sim_tuning_lines *lines, const fxc_tuning *tuning,
                           const char *file);

#endif
