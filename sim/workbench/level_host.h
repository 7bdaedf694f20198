/* A user's level on the bench, with a hero to drive or a track to replay. */
#ifndef SIM_WORKBENCH_LEVEL_HOST_H
#define SIM_WORKBENCH_LEVEL_HOST_H

#include "bench.h"
#include "check_tab.h"
#include "live_level.h"
#include "sim/desk/live_tuning.h"
#include "sim/options.h"

/** It is large, so keep it static. */
typedef struct wb_level_host {
    wb_bench bench;
    wb_live_level level;
    sim_live_tuning tuning;
    wb_check check;

    /** As it is, and as it started. */
    wb_hero_config hero, usual_hero;
    bool shows_walls;
    /** The next tick puts the hero at `wanted_place`. */
    bool moves_hero;
    sim_point wanted_place;
    /** The next tick gives this region this mode. */
    bool switches_region;
    int32_t wanted_region, wanted_mode;

    /** At the take's end it starts again, as a track does. */
    bool loops;
    /** The whole take is wanted at the end, so it never starts afresh. */
    bool is_recorded;
    char track_name[PATH_MAX];

    /** Frames between ticks are interpolated; and time runs at 1 / 2^`slowness`. */
    bool interpolates;
    int32_t slowness;
    /** The hero as it is drawn. */
    wb_figure figure;
} wb_level_host;

/** Takes on the first load of `level`, reads the tuning and the track, and runs the first tick. A
 *  failure is reported. Close it even then. */
sim_exit wb_level_start(wb_level_host *host, const sim_options *options);

/** One tick: of the take while there is more of it and the player does nothing, and else a new one,
 *  which replaces the rest. */
void wb_level_tick(wb_level_host *host, const port_input *input);

/** Has the next tick put the hero there, with a cut. */
void wb_level_move_hero(wb_level_host *host, sim_point place);

/** Has the next tick switch a region of the venue's list on or off, as a game would. */
void wb_level_switch_region(wb_level_host *host, size_t region, bool on);

/** Whether one of those two waits for its tick. */
bool wb_level_has_orders(const wb_level_host *host);

/** Sets what is drawn: a share of the way from the tick before to the cursor's. */
void wb_level_show_moment(wb_level_host *host, fix16_t share);

/** Call it once a frame. It takes on a level that has been loaded again. */
void wb_level_update(wb_level_host *host);

/** Replaces the take with a track. It says how that went. */
bool wb_level_load_track(wb_level_host *host, const char *name);

/** Writes the take as a track with its hashes, and the tuning beside it. It says how that went. */
sim_exit wb_level_write_track(wb_level_host *host, sim_output *output);

/** Keeps what is unsaved. */
void wb_level_close(wb_level_host *host);

/** In level_tabs.c. `context` is the host. */
void wb_level_show_tabs(void *context);
void wb_level_show_time_controls(void *context);

#endif
