/* The columns of a track, for its reader and its writer. */
#ifndef SIM_FILES_TRACK_COLUMNS_H
#define SIM_FILES_TRACK_COLUMNS_H

#include "fixcam/tuned_camera.h"

typedef enum sim_column_use { SIM_IN_2D = 1, SIM_IN_3D = 2, SIM_IN_BOTH = 3 } sim_column_use;

typedef struct sim_column {
    /** Its name, type and range; the offset is into an `fxc_tick_input`. */
    fxc_setting form;
    sim_column_use use;
    /** The offset of the flag that a value in this column raises, or 0. */
    uint16_t flag;
    /** How far on in the list the column lies that a row must fill along with this one, or 0. */
    int8_t partner;
} sim_column;

/** It holds the ticks a second of a recording, in the first row. Like the hash, it is no input. */
#define SIM_RATE_COLUMN "recorded_rate"

/** The first three are `x`, `y` and `z`. The hash, which is no input, is not among them. */
extern const sim_column sim_columns[];
extern const uint32_t sim_column_count;

bool sim_column_applies(const sim_column *column, bool is_3d);

/** What a row of empty cells means: nothing happens, shakes have their default shapes, and
 *  members a weight of 1. */
fxc_tick_input sim_empty_row(bool is_3d);

bool sim_row_has_members(const fxc_tick_input *input);

int32_t sim_column_get(const sim_column *column, const fxc_tick_input *input);
void sim_column_set(const sim_column *column, fxc_tick_input *input, int32_t value);

#endif
