/* Reads text a line at a time, however an editor or a spreadsheet saved it: UTF-8 or UTF-16, with
 * or without a byte-order mark, and with LF, CRLF or CR. */
#ifndef SIM_FILES_LINES_H
#define SIM_FILES_LINES_H

#include "problem.h"

#include <stdio.h>

#define SIM_MAX_LINE 16384

typedef enum sim_encoding { SIM_BYTES, SIM_UTF16_LITTLE, SIM_UTF16_BIG } sim_encoding;

typedef struct sim_lines {
    FILE *stream;
    uint64_t size, max_size;
    sim_encoding encoding;
    /** The last line ended in CR, so an LF that comes next belongs to it. */
    bool after_return;
    /** The last line and its number. It is UTF-8, with no line end. */
    uint32_t number;
    char text[SIM_MAX_LINE + 5];
} sim_lines;

typedef enum sim_read { SIM_READ_FAILED, SIM_READ_END, SIM_READ_ONE } sim_read;

/** The name "-" is standard input. No output can then replace the file. Returns null on
 *  failure. */
FILE *sim_input_open(const char *name, sim_problem *problem);
void sim_input_close(FILE *stream);

/** A file of over `max_size` bytes is refused at once, and a pipe when it gets there. */
bool sim_lines_start(sim_lines *lines, FILE *stream, uint64_t max_size, sim_problem *problem);

sim_read sim_lines_next(sim_lines *lines, sim_problem *problem);

/** Turns a word processor's spaces, quotes and minus signs into ASCII, in place. */
void sim_plain_text(char *text);

#endif
