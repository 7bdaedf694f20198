/* The plot of a trace: which values it shows, gathered a tick at a time in constant memory. */
#ifndef SIM_PLOT_PLOT_H
#define SIM_PLOT_PLOT_H

#include "series.h"
#include "sim/check/venue_watcher.h"

#include <stdio.h>

/** One tick. A 2D one leaves each third value at 0. */
typedef struct plot_sample {
    bool cut, has_subject, on_screen;
    double subject[3], camera[3];
    /** Pixels: the scroll (2D), and the subject from the middle of the view. */
    double scroll[2], screen[2];
} plot_sample;

typedef struct plot {
    bool is_3d;
    uint32_t tick_rate;

    uint32_t ticks;
    plot_sample last;
    venue_watcher watch;
    plot_series subject[3], camera[3], screen[2], scroll_step[2], screen_step[2], marks;
} plot;

/** The plot must be all zeros. */
void plot_start(plot *picture, const fxc_tuning *tuning);

void plot_add(plot *picture, const plot_sample *sample);

/** Marks what the watcher finds in the tick that the camera has just taken. */
void plot_watch(plot *picture, const sim_venue *venue, const fxc_tuned_camera *camera,
                const fxc_tick_input *input, const fxc_tuned_view *view);

void plot_write(const plot *picture, FILE *svg, const char *tuning_name, const char *track_name);

#endif
