/* A take is all that a camera was given, tick by tick. A lane is one tuning's views of a take.
 *
 * A camera is cheap and always gives the same bits, so nothing here is ever patched: when the
 * tuning, the level or the past changes, the lane starts again from the first tick. */
#ifndef SIM_WORKBENCH_TAKE_H
#define SIM_WORKBENCH_TAKE_H

#include "hero.h"
#include "sim/check/venue_watcher.h"
#include "sim/level/venue.h"

/** 72 minutes at 60 Hz. */
#define WB_MOST_TICKS (UINT32_C(1) << 18)

typedef struct wb_tick {
    fxc_tick_input input;
    /** As this tick left it, so that play can go on from here. */
    wb_hero hero;
} wb_tick;

/** All zeros is empty. Lowering `count` takes the last ticks back. */
typedef struct wb_take {
    wb_tick *ticks;
    uint32_t count, room;
} wb_take;

/** Returns false if it is full. */
bool wb_take_add(wb_take *take, const wb_tick *tick);

/** Replaces it with a track's rows, or as many as fit. `rate` gets the one at which it was
 *  recorded, or 0. On failure the take is left as it was. */
bool wb_take_load(wb_take *take, const char *name, bool is_3d, uint32_t *rate,
                  sim_problem *problem);
void wb_take_free(wb_take *take);

/** What the plots show, each as a pair. In 2D both are x and y in screen pixels. In 3D the scroll
 *  is the eye's move, in hundredths of a unit, and its turn in degrees. */
enum wb_measure { WB_LAG, WB_SCROLL, WB_MEASURES };

#define WB_REGIONS_SHOWN 3

typedef struct wb_frame {
    fxc_tuned_view view;
    /** Not a number where there is none, as at a cut. */
    float measures[WB_MEASURES][2];
    bool has_zones;
    fxc_zones2d zones;
    /** The view's subject is then the group's centre, and not the hero. */
    bool follows_group;
    /** The regions that apply, from the highest priority, and how far. The rest are null. */
    const sim_object *regions[WB_REGIONS_SHOWN];
    fix16_t weights[WB_REGIONS_SHOWN];
} wb_frame;

/** What the watcher found, from the finding's frame to `last`. */
typedef struct wb_mark {
    watcher_finding finding;
    uint32_t last;
} wb_mark;

/** All zeros is a lane that has not started. */
typedef struct wb_lane {
    /** One for each tick of the take that has been run. */
    wb_frame *frames;
    uint32_t count, room;
    wb_mark *marks;
    uint32_t mark_count, mark_room;
    /** Null unless it runs a camera. Its copy of `tuning` may have a larger length table, or
     *  the level's bounds. */
    sim_venue *venue;
    fxc_tuning tuning;
    fxc_tuned_camera camera;
    venue_watcher watch;
    /** The tick of the watcher's first frame. */
    uint32_t first_watched;
} wb_lane;

/** Starts afresh. `level` may be null, and must outlive the lane's next start. A refusal leaves the
 *  lane as it was. */
bool wb_lane_start(wb_lane *lane, const fxc_tuning *tuning, const sim_level *level,
                   sim_problem *problem);

/** The tuning that it runs, or null. */
const fxc_tuning *wb_lane_tuning(const wb_lane *lane);

/** Runs the take's next ticks, but at most so many. Returns whether it has caught up. */
bool wb_lane_run(wb_lane *lane, const wb_take *take, uint32_t most_ticks);

/** For a lane that shows what another camera did: makes `view` its frame for `tick`, and the last.
 */
void wb_lane_put(wb_lane *lane, uint32_t tick, const fxc_tuning *tuning, const fxc_tuned_view *view,
                 const watcher_scene *scene);

/** Null if that tick has not been run. */
const wb_frame *wb_lane_frame(const wb_lane *lane, uint32_t tick);

void wb_lane_free(wb_lane *lane);

#endif
