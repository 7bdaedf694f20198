/* Reads a track a row at a time, in constant memory. docs/files.md describes the format. */
#ifndef SIM_FILES_TRACK_READER_H
#define SIM_FILES_TRACK_READER_H

#include "csv_rows.h"
#include "track_columns.h"
#include "values.h"

#define SIM_MAX_TRACK_SIZE (UINT64_C(1) << 31)
#define SIM_MAX_TITLE_LINES 1000

typedef struct sim_track_row {
    uint32_t line;
    fxc_tick_input input;
    bool has_hash;
    uint32_t hash;
    /** A doubt about how the row was read, which the user should be shown; or null. */
    const sim_problem *note;
} sim_track_row;

typedef struct sim_track {
    /** Whether there is a `hash` column. */
    bool has_hashes;
    /** A column that is passed over, but perhaps was meant; the text is empty if there is none. */
    sim_problem doubt;
    /** The ticks a second at which it was recorded, or 0 if it does not say. */
    uint32_t recorded_rate;
    /** What `sim_track_open_file` opened, or null. */
    FILE *own_stream;

    /* The rest is private. */
    bool is_3d;
    /* The last line, or the first row, has been read ahead and is still to be handed out. */
    bool line_waits, row_waits;
    bool looked_ahead;
    /* The tuning has no group, and the user has not yet been told that members do nothing. */
    bool doubts_members;
    sim_track_row first_row;
    sim_problem mark_doubt;
    char delimiter;
    /* The header's cells, and how many a row needs to reach the last one that is read. */
    uint32_t cell_count, needed_cells;
    /* UINT32_MAX where there is no such column. */
    uint32_t hash_cell, rate_cell;
    /** Null for a cell that is passed over. */
    const sim_column *columns[SIM_MAX_CELLS];
    fxc_tick_input empty;
    sim_marks marks;
    sim_lines lines;
    sim_csv csv;
} sim_track;

/** Reads as far as the header, or as the first row if that may hold the rate. Call
 * `sim_track_close` afterwards, even on failure. */
bool sim_track_open(sim_track *track, FILE *stream, bool is_3d, sim_problem *problem);

sim_read sim_track_next(sim_track *track, sim_track_row *row, sim_problem *problem);

/** It leaves the stream open. */
void sim_track_close(sim_track *track);

/** For a command: opens a file, or standard input for "-", and prints the notes or the refusal.
 *  The tuning gets the rate at which the track was recorded, since at another the replay would run
 *  slow or fast. Call `sim_track_close_file` afterwards, even on failure. */
sim_exit sim_track_open_file(sim_track *track, const char *name, fxc_tuning *tuning);

/** It is safe for a track of all zeros. */
void sim_track_close_file(sim_track *track);

#endif
