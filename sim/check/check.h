/* Checks a tuning in a level, and gives the findings as data. It prints nothing and has no global
 * state, so a window can run it on a thread:
 *
 *     check_report *report = check_open(venue, &(check_request){0});
 *     if (report && check_layout(report) && check_walks(report)) { ... report->findings ... }
 *     check_close(report);
 */
#ifndef SIM_CHECK_CHECK_H
#define SIM_CHECK_CHECK_H

#include "sim/level/venue.h"
#include "watcher.h"

#include <stdio.h>

FXC_BEGIN_DECLS

/** The kinds of finding are the watcher's, and then these. */
enum check_kind {
    CHECK_TOO_SMALL = WATCHER_KIND_COUNT,
    CHECK_GAP,
    CHECK_NEVER_WINS,
    CHECK_KIND_COUNT
};

#define CHECK_MAX_FINDINGS 1000
#define CHECK_MAX_TRAIL 8192
#define CHECK_TEXT_SIZE 400

typedef struct check_finding {
    uint32_t kind;
    /** In the level. */
    sim_point place;
    /** The object that it is about, or null. */
    const sim_object *object;
    /** The track's line, or 0. */
    uint32_t line;
    /** What is wrong, at its worst. It may hold a level's names, so escape it. */
    char text[CHECK_TEXT_SIZE];
    /** The ticks or places that were merged into it, and the worst size among them. */
    uint32_t count;
    double size;
} check_finding;

/** All of it may be zero. */
typedef struct check_request {
    /** The layer that holds a 2D level's walls, "none", or null to guess. */
    const char *solid_layer;
    /** A WATCHER_BIT for each kind to leave out. */
    uint32_t ignored;
    /** Called often, with the work in hand and its share done. Return false to cancel. */
    bool (*progress)(void *context, const char *work, double share);
    void *context;
} check_request;

/** A point that the subject passed, for a map. */
typedef struct check_footprint {
    sim_point place;
    /** It does not follow on from the one before. */
    bool starts;
} check_footprint;

typedef struct check_report {
    const sim_venue *venue;
    check_request request;
    /** The layer that was taken for the walls, or null. */
    const char *solid_layer;
    check_finding findings[CHECK_MAX_FINDINGS];
    uint32_t finding_count;
    /** There were more than the list holds. */
    bool overflowed;
    /** Flicker that is no finding: lone blinks, and the subject's while `view.steady_subject` is
     *  off. How often there was any, how often it was the latter, and where it was first. */
    uint32_t blinks, unguarded_blinks;
    sim_point first_blink;
    uint32_t doors, region_edges;
    uint64_t ticks;
    /** 2D: the tiles' size, and the most columns and rows that one tick exposed, cuts aside. */
    int32_t tile_width, tile_height, most_columns, most_rows;
    check_footprint trail[CHECK_MAX_TRAIL];
    uint32_t trail_count;
    /** Private. */
    struct check_work *work;
} check_report;

/** Returns null if there is not enough memory. The venue must outlive the report. */
check_report *check_open(const sim_venue *venue, const check_request *request);
void check_close(check_report *report);

/** Finds rooms that are too small, gaps, and rooms and regions that never win. */
bool check_layout(check_report *report);

/** Walks a subject out from the spawn, and through every door and region edge. Like check_layout(),
 *  it returns false if it was cancelled. */
bool check_walks(check_report *report);

/** Plays and watches the next row of a track, in place of the walks. */
fxc_status check_row(check_report *report, const fxc_tick_input *input, uint32_t line);

/** One or two words, such as "too small". */
const char *check_kind_name(uint32_t kind);

/** Writes a finding's kind, place and text as one sentence, and returns `text`. */
const char *check_describe(const check_report *report, const check_finding *finding,
                           char text[2 * CHECK_TEXT_SIZE]);

/** Draws the level, the subject's trail and the findings. `title` is any bytes. */
void check_write_map(const check_report *report, FILE *svg, const char *title);

FXC_END_DECLS

#endif
