/* A file that is replaced only once all of it is written, so that a failure loses nothing. */
#ifndef SIM_FILES_OUTPUT_H
#define SIM_FILES_OUTPUT_H

#include "exit_status.h"

#include <stdbool.h>
#include <stdio.h>

/** All zeros is an output that was never opened, which is safe to close. */
typedef struct sim_output {
    FILE *stream;
    const char *name;
    /** Both are null where the stream is written in place: a pipe, a device or standard output. */
    char *target, *draft;
} sim_output;

/** Notes a file that the program reads, so that no output replaces it. "-" is standard input. */
void sim_note_input(const char *name);

/** The name "-" is standard output. A file that was noted as an input, or that standard output or
 *  error goes to, is refused. A link is followed. A failure is reported. */
sim_exit sim_output_open(sim_output *output, const char *name);

/** The same for saving a file back, which may therefore be an input. */
sim_exit sim_output_reopen(sim_output *output, const char *name);

/** Whether standard output goes to this file, as after `fixcam export a.ini >> a.ini`. */
bool sim_is_printed_to(FILE *stream);

/** Reports that a write failed, with `errno` as the cause. */
sim_exit sim_output_failed(const sim_output *output);

/** Keeps the file if `status` is success, and else drops it. Returns the status after that. */
sim_exit sim_output_close(sim_output *output, sim_exit status);

#endif
