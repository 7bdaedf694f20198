/* What `play` and `tour` share: the demo, with its tuning file, recording and pictures. */
#ifndef SIM_DESK_RUN_H
#define SIM_DESK_RUN_H

#include "recording.h"
#include "sim/capture/film.h"
#include "sim/script/script.h"

typedef struct sim_run {
    demo_state demo;
    sim_live_tuning tuning;
    sim_recording recording;
    sim_film film;
    sim_script script;
    /** The scene that was named, or else the one that the tuning file is for, or the first. */
    uint32_t main_scene;
    /** Ticks since the start, paused ones too. */
    uint32_t ticks;
    port_frame frame;
} sim_run;

/** Refuses files that clash, that hold work of another kind, or that would fill a terminal. */
sim_exit sim_check_file_options(const sim_options *options);

/** Checks the options and opens the files. Then start a scene. Close it even if this failed. */
sim_exit sim_run_open(sim_run *run, const sim_options *options, uint32_t seed);

/** Advances the demo one tick, and records it. */
sim_exit sim_run_tick(sim_run *run, const port_input *input);

/** Ends a tick, or a step back: the film gets its frame, if it wants one. */
sim_exit sim_run_film(sim_run *run);

/** Draws into `frame`. */
void sim_run_draw(sim_run *run);

/** The same for a PNG or a GIF. */
void sim_run_draw_picture(sim_run *run);

/** Keeps the files if `status` is success. Returns the status after that. */
sim_exit sim_run_close(sim_run *run, sim_exit status);

#endif
