/* `fixcam trace`: runs a tuning over a track, a row at a time. */
#include "commands.h"
#include "inputs.h"
#include "sim/files/file_names.h"
#include "sim/files/output.h"
#include "trace_row.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>

typedef struct tracer {
    const char *track_name;
    sim_venue *venue;
    fxc_tuned_camera camera;
    sim_trace_layers layers;
    sim_track track;
    sim_output plot_file;
    plot picture;
    bool printing;
    uint32_t checked, differing;
    sim_problem first_difference;
} tracer;

static void check_hash(tracer *run, uint32_t tick, const sim_track_row *row, uint32_t hash) {
    run->checked += row->has_hash;
    if (row->has_hash && row->hash != hash && run->differing++ == 0) {
        sim_fail(&run->first_difference, row->line,
                 "the hash first differs at tick %" PRIu32 ": the track has %08" PRIx32
                 " and this tuning gives %08" PRIx32,
                 tick, row->hash, hash);
    }
}

/* A reader that has seen enough, such as `head`, is no error. */
static sim_exit check_printing(tracer *run) {
    if (!run->printing || !ferror(stdout)) {
        return SIM_SUCCESS;
    }
    run->printing = false;
    if (errno != EPIPE || !freopen("/dev/null", "w", stdout)) {
        return sim_printing_failed();
    }
    return SIM_SUCCESS;
}

static sim_exit trace_row(tracer *run, uint32_t tick, const sim_track_row *row) {
    if (row->note) {
        sim_report(run->track_name, row->note);
    }
    fxc_tuned_view view;
    const fxc_status status = sim_venue_step(run->venue, &run->camera, &row->input, &view);
    if (status != FXC_OK) {
        sim_problem problem;
        sim_fail_row(&problem, row, status);
        return sim_report(run->track_name, &problem);
    }
    check_hash(run, tick, row, view.hash);
    if (run->plot_file.stream) {
        const plot_sample sample = sim_trace_sample(&row->input, &view);
        plot_add(&run->picture, &sample);
        plot_watch(&run->picture, run->venue, &run->camera, &row->input, &view);
    }
    if (run->printing) {
        sim_trace_print_row(stdout, tick, &row->input, &view, &run->layers);
    }
    return check_printing(run);
}

static sim_exit trace_rows(tracer *run) {
    sim_exit status = SIM_SUCCESS;
    if (run->printing) {
        sim_trace_print_header(stdout, run->picture.is_3d, &run->layers);
    }
    const bool needs_all = run->plot_file.stream || run->track.has_hashes;
    for (uint32_t tick = 0; status == SIM_SUCCESS && (run->printing || needs_all); tick++) {
        sim_track_row row;
        sim_problem problem;
        const sim_read read = sim_track_next(&run->track, &row, &problem);
        if (read == SIM_READ_END) {
            if (tick == 0) {
                sim_report(run->track_name, &(sim_problem){0, "note: the track has no rows"});
            }
            break;
        }
        status = read == SIM_READ_ONE ? trace_row(run, tick, &row)
                                      : sim_report(run->track_name, &problem);
    }
    fflush(stdout);
    return status == SIM_SUCCESS ? check_printing(run) : status;
}

/* A difference is told even after a later fault, such as the cut-off last row of a log. */
static sim_exit report_hashes(tracer *run, sim_exit status) {
    if (run->differing > 0) {
        sim_fail_more(&run->first_difference, " (%" PRIu32 " of %" PRIu32 " differ)",
                      run->differing, run->checked);
        sim_report(run->track_name, &run->first_difference);
        sim_report(run->track_name,
                   &(sim_problem){0, "note: the cause can be another tuning, a call that the track "
                                     "lacks, or a fault that has been corrected since the version "
                                     "that recorded it"});
        return status == SIM_SUCCESS ? SIM_CHECK_FAILED : status;
    }
    if (status == SIM_SUCCESS && run->track.has_hashes && run->checked == 0) {
        sim_report(run->track_name,
                   &(sim_problem){0, "note: the hash column is empty, so nothing was checked"});
    }
    return status;
}

static sim_exit set_up_camera(tracer *run, const sim_options *options) {
    run->venue = sim_open_inputs(options, &run->track);
    if (!run->venue) {
        return SIM_BAD_INPUT;
    }
    sim_venue_start(run->venue, &run->camera);
    sim_trace_start_layers(&run->layers, &run->venue->tuning);
    plot_start(&run->picture, &run->venue->tuning);
    return SIM_SUCCESS;
}

static sim_exit trace_track(tracer *run, const sim_options *options) {
    sim_exit status = set_up_camera(run, options);
    if (status == SIM_SUCCESS && options->plot) {
        status = sim_output_open(&run->plot_file, options->plot);
    }
    if (status == SIM_SUCCESS) {
        status = sim_check_output_name("--plot", options->plot, ".svg");
    }
    run->printing = run->plot_file.stream != stdout;
    if (status == SIM_SUCCESS) {
        status = trace_rows(run);
    }
    if (status == SIM_SUCCESS && options->plot) {
        plot_write(&run->picture, run->plot_file.stream, options->files[0], options->files[1]);
    }
    return report_hashes(run, sim_output_close(&run->plot_file, status));
}

sim_exit sim_trace(const sim_options *options) {
    if (!options->files[1]) {
        return sim_refuse("trace needs two files: fixcam trace TUNING.ini TRACK.csv");
    }
    tracer *run = calloc(1, sizeof *run);
    if (!run) {
        return sim_refuse("there is not enough memory");
    }
    run->track_name = options->files[1];
    signal(SIGPIPE, SIG_IGN);
    const sim_exit status = trace_track(run, options);
    sim_track_close_file(&run->track);
    sim_venue_close(run->venue);
    free(run);
    return status;
}
