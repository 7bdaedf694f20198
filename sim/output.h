/* A file that is replaced only once all of it is written, so that a failure loses nothing. */
#ifndef SIM_OUTPUT_H
#define SIM_OUTPUT_H

#include "exit_status.h"

#include <stdio.h>

/** All zeros is an output that was never opened, which is safe to close. */
typedef struct sim_output {
    FILE *stream;
    const char *name;
    /** Both are null where the stream is written in place: a pipe, a device or standard output. */
    char *target, *draft;
} sim_output;

/** The name "-" is standard output. A failure is reported. */
sim_exit sim_output_open(sim_output *output, const char *name);

/** Reports that a write failed, with `errno` as the cause. */
sim_exit sim_output_failed(const sim_output *output);

/** Keeps the file if `status` is success, and else drops it. Returns the status after that. */
sim_exit sim_output_close(sim_output *output, sim_exit status);

#endif
