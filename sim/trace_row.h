/* What `fixcam trace` says of one tick: a row of CSV, and a sample for the plot. */
#ifndef SIM_TRACE_ROW_H
#define SIM_TRACE_ROW_H

#include "fixcam/tuned_camera.h"
#include "sim/plot/plot.h"

/** A 2D tuning's parallax layers, each of which has three columns. */
typedef struct sim_trace_layers {
    bool shown[FXC_TUNING_MAX_LAYERS];
    fxc_parallax2d layers[FXC_TUNING_MAX_LAYERS];
} sim_trace_layers;

/** The tuning must be a good one. */
void sim_trace_start_layers(sim_trace_layers *layers, const fxc_tuning *tuning);

void sim_trace_print_header(FILE *stream, bool is_3d, const sim_trace_layers *layers);

/** It shifts the layers as the input says, so it must be given every row. */
void sim_trace_print_row(FILE *stream, uint32_t tick, const fxc_tick_input *input,
                         const fxc_tuned_view *view, sim_trace_layers *layers);

plot_sample sim_trace_sample(const fxc_tick_input *input, const fxc_tuned_view *view);

#endif
