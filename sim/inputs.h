/* The files that `trace` and `check` are given: a tuning, a track and a level. */
#ifndef SIM_INPUTS_H
#define SIM_INPUTS_H

#include "options.h"
#include "sim/files/track_reader.h"
#include "sim/level/venue.h"

/** Reads the tuning, opens the track if there is one, and makes the venue at the track's rate. It
 *  prints the refusal, and returns null, on failure. Close the track even then. */
sim_venue *sim_open_inputs(const sim_options *options, sim_track *track);

/** Notes that the camera would not take a row of the track. */
void sim_fail_row(sim_problem *problem, const sim_track_row *row, fxc_status status);

#endif
