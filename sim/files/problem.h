/* What is wrong with a file, kept as data so that a window can show it too. */
#ifndef SIM_FILES_PROBLEM_H
#define SIM_FILES_PROBLEM_H

#include "exit_status.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct sim_problem {
    /** From 1, or 0 for the whole file. */
    uint32_t line;
    /** Printable UTF-8; empty while nothing is wrong. */
    char text[400];
} sim_problem;

/** The bytes of a text's first character, or 0 if that is not printable UTF-8. */
size_t sim_printable_length(const char *text);

/** Notes the problem and returns false. */
bool sim_fail(sim_problem *problem, uint32_t line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/** Adds to the text and returns false. */
bool sim_fail_more(sim_problem *problem, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

#define SIM_MESSAGE_SIZE 1024

/** Writes "FILE:LINE: TEXT", with the file's name made printable too. Returns `message`. */
const char *sim_describe(const char *file, const sim_problem *problem,
                         char message[SIM_MESSAGE_SIZE]);

/** Prints "fixcam: FILE:LINE: TEXT" to standard error, and returns `SIM_BAD_INPUT`. */
sim_exit sim_report(const char *file, const sim_problem *problem);

/** Prints messages that `sim_describe` has made, in the same way. */
void sim_print_notes(const char *const *notes, uint32_t count);

#endif
