/* What the checker's parts share. */
#ifndef SIM_CHECK_WORK_H
#define SIM_CHECK_WORK_H

#include "areas.h"
#include "check.h"
#include "fixcam/tiles2d.h"
#include "sim/files/tuning_file.h"
#include "sim/level/geometry.h"
#include "venue_watcher.h"

/** Pixels between the places at which an outline is tried: half of the smallest usual tile. */
#define CHECK_SPACING 4.0

/** A camera under the watcher. */
typedef struct check_run {
    fxc_tuned_camera camera;
    venue_watcher watch;
    /** What the shifts have added. */
    sim_point origin;
    fxc_tiles tiles;
    flicker_tally blinks;
    /** The subject's places and the track's lines in the last few ticks, by tick. */
    sim_point places[WATCHER_DELAY + 1];
    uint32_t lines[WATCHER_DELAY + 1];
    /** For a walk: its object, and the words that say where it goes. */
    const sim_object *object;
    char route[CHECK_TEXT_SIZE / 2];
} check_run;

struct check_work {
    area_index areas;
    check_run run;
    /** The trail keeps one tick in so many. */
    uint64_t trail_stride;
    /** The longer side of the view, in the level's units; in 3D, a room's width. */
    double view_span;
};

/** Adds a finding, or merges it into one of its kind and object nearby. */
void check_add(check_report *report, check_finding finding, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/** Starts the camera and the watcher afresh. */
void check_start_run(check_report *report);

bool check_is_solid(const check_report *report, sim_point place);

/** Tells the caller that an object's turn has come, and returns whether to go on. */
bool check_goes_on(const check_report *report, const char *work, uint32_t object);

#endif
