/* A Lua script that directs the 3D scene's camera, for `play` and `tour`. See docs/scripts.md. */
#ifndef SIM_SCRIPT_SCRIPT_H
#define SIM_SCRIPT_SCRIPT_H

#include "demo/demo.h"
#include "process.h"
#include "sim/options.h"

#include <stdio.h>

/** The actions that were pressed for one of the script's ticks. */
typedef struct script_press {
    uint32_t tick, actions;
} script_press;

/** The fields are private. With no --script, the demo ticks and draws as usual. */
typedef struct sim_script {
    script_source source;
    script_process process;
    const char *save_path;
    bool touring;
    uint32_t tour_ticks;
    FILE *printed;
    /** The script's tick n runs just before the scene's tick n. */
    uint32_t next_tick;
    uint32_t pressed;
    /** Every press so far, for the replay after a rewind. */
    script_press *presses;
    size_t press_count;
    /** Why it stopped, with its file and line; or empty. */
    char failure[512];
} sim_script;

/** Checks the options that belong to scripts, and reads the file. Close it even after a failure,
 *  which is reported. `printed` takes what the script prints. */
sim_exit sim_script_open(sim_script *script, const sim_options *options, FILE *printed);

/** Replaces `ticks` with a scripted tour's length: --seconds, or as long as the script is busy. */
sim_exit sim_script_tour_ticks(sim_script *script, const sim_options *options, uint32_t *ticks);

/** Starts the 3D scene, and runs the script's first tick. On a tour the hero walks by itself. */
void sim_script_begin(sim_script *script, demo_state *demo, bool touring);

/** Call it after each `port_read_input`. */
void sim_script_read_keys(sim_script *script);

/** Ticks the demo, and then the script. It keeps the script level with the scene's tick count, and
 *  so needs no word of a pause, a rewind or a restart. */
void sim_script_tick(sim_script *script, demo_state *demo, const port_input *input);

/** Draws the demo; on a scripted tour, with no captions. */
void sim_script_draw(const sim_script *script, const demo_state *demo, port_frame *frame);

/** Draws the script's keys, or why it stopped, over a frame. */
void sim_script_draw_banner(const sim_script *script, const demo_state *demo, port_frame *frame);

/** Saves the path for --save-path if `status` is success. Returns the command's exit status. */
sim_exit sim_script_close(sim_script *script, sim_exit status);

#endif
