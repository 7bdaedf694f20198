/* The syntax of a track: lines into rows of trimmed cells, through libcsv. */
#ifndef SIM_FILES_CSV_ROWS_H
#define SIM_FILES_CSV_ROWS_H

#include "lines.h"

#include <csv.h>

#define SIM_MAX_CELLS 1024

typedef struct sim_csv {
    struct csv_parser parser;
    /** The row so far. It is whole unless a quoted cell runs on to the next line. */
    bool whole;
    /** The row has too many cells or bytes. */
    bool overflowed;
    uint32_t count;
    char *cells[SIM_MAX_CELLS];
    /** The bytes of `text` in use, and of the lines that the row has taken. */
    size_t used, fed;
    char text[SIM_MAX_LINE + SIM_MAX_CELLS + 4];
} sim_csv;

void sim_csv_start(sim_csv *csv);
void sim_csv_free(sim_csv *csv);

/** Forgets any row that was begun, and sets the delimiter. */
void sim_csv_restart(sim_csv *csv, char delimiter);

/** Takes a line: the start of a new row if the last was whole. */
void sim_csv_feed(sim_csv *csv, const char *line);

bool sim_csv_is_blank(const sim_csv *csv);

#endif
