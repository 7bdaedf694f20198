#include "inputs.h"

#include "sim/files/tuning_file.h"

#include <string.h>

sim_venue *sim_open_inputs(const sim_options *options, sim_track *track) {
    const char *tuning_name = options->files[0], *track_name = options->files[1];
    fxc_tuning tuning;
    sim_problem problem;
    if (track_name && strcmp(tuning_name, "-") == 0 && strcmp(track_name, "-") == 0) {
        sim_refuse("the tuning and the track cannot both be standard input");
    } else if (!sim_tuning_load(tuning_name, &tuning, &problem)) {
        sim_report(tuning_name, &problem);
    } else if (!track_name || sim_track_open_file(track, track_name, &tuning) == SIM_SUCCESS) {
        return sim_venue_open(&options->level, &tuning);
    }
    return NULL;
}

void sim_fail_row(sim_problem *problem, const sim_track_row *row, fxc_status status) {
    sim_fail(problem, row->line, "the camera refuses this row: %s", fxc_status_text(status));
}
