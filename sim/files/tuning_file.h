/* Reads and saves tunings. docs/files.md describes the format. */
#ifndef SIM_FILES_TUNING_FILE_H
#define SIM_FILES_TUNING_FILE_H

#include "fixcam/tuning.h"
#include "problem.h"

#include <stdio.h>

static inline uint32_t sim_tick_rate(const fxc_tuning *tuning) {
    const fxc_tuning_config *config = &tuning->config;
    return config->kind == FXC_KIND_2D ? config->camera2d.tick_rate : config->camera3d.tick_rate;
}

/** Whether the two would make the same file. */
bool sim_same_tuning(const fxc_tuning *first, const fxc_tuning *second);

/** Whether only the rig reads a setting, so that it does nothing while a path plays. */
bool sim_setting_is_of_rig(const fxc_setting *setting);

/** Gives a tuning that its camera accepts. On failure `tuning` is left as it was. */
bool sim_tuning_read(FILE *stream, fxc_tuning *tuning, sim_problem *problem);

/** The same from a file; "-" is standard input. It prints a note for a line with no effect. */
bool sim_tuning_load(const char *name, fxc_tuning *tuning, sim_problem *problem);

/** Doubles `[path] samples` until the path's length table is large enough. Returns the status of
 *  setting up its camera then. Reading a tuning does this. */
fxc_status sim_tuning_size_table(fxc_tuning *tuning);

/** Replaces or makes the file atomically. An existing file keeps its comments and its order, and
 *  only the values that differ change. One that is no good tuning, as in the middle of an edit, is
 *  left alone, and its fault is the problem. */
bool sim_tuning_save(const char *name, const fxc_tuning *tuning, sim_problem *problem);

#endif
