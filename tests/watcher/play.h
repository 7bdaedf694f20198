/* Random play under the watcher. A seed chooses some features and all that happens with them. Each
 * feature has dice of its own, so the rest of a run stays the same when one is turned off. */
#ifndef TESTS_WATCHER_PLAY_H
#define TESTS_WATCHER_PLAY_H

#include "fixcam/fixcam.h"
#include "sim/check/watcher.h"
#include "support/real.h"

#include <stdio.h>

#define PLAY_MAX_FEATURES 32
/** The length of a run, in the game's time. */
#define PLAY_SECONDS 12

typedef struct play {
    /** A bit for each feature that is on. */
    uint32_t features;
    fxc_random dice[PLAY_MAX_FEATURES];
    /** For what every run has, such as its hero. */
    fxc_random common;
    uint32_t rate, tick;
    watcher eye;
    /** Where to print each tick, or null. */
    FILE *dump;
    flicker_tally blinks;
    /** The first fault, or null; its tick; and all that is known of it. */
    const char *fault;
    uint32_t fault_tick;
    /** The subject was lost, the view left its bounds, or the picture leapt far. */
    bool grave;
    char detail[WATCHER_TEXT_SIZE];
} play;

typedef struct play_game {
    const char *name;
    const char *const *features;
    uint32_t feature_count;
    void (*run)(play *run);
    /** The most lone blinks in 100,000 ticks. */
    uint32_t blink_budget;
} play_game;

extern const play_game PLAY_2D, PLAY_3D;

/** A feature's dice, or null if it is off. */
fxc_random *play_dice(play *run, uint32_t feature);

/** A feature's dice in about one tick of every so many seconds, and otherwise null. */
fxc_random *play_event(play *run, uint32_t feature, double seconds);

/** Starts the watcher, at a tick rate that is not 60 if `rates` is given. */
void play_begin(play *run, fxc_random *rates);

/** Whether the run has ticks left. */
bool play_goes_on(const play *run);

/** Records a fault, or each kind that a watcher has just found. */
void play_fault(play *run, const char *fault, const char *detail);
void play_findings(play *run, const watcher *eye, uint32_t found);

/** Records a pixel that steps to and fro. A lone blink is only counted, as G15's limit; a burst of
 *  them is a fault. */
void play_blink(play *run, const char *fault, const char *detail);

/** A call that the library must accept. */
void play_call(play *run, fxc_status status);

/** Says in the dump what the game did. */
void play_note(const play *run, const char *format, ...) __attribute__((format(printf, 2, 3)));

/** Says in the dump which settings differ from those of their kind. */
void play_note_tuning(const play *run, const char *title, const fxc_tuning_config *config);

/** Mostly in-out, which starts from rest and comes to rest. */
uint8_t play_ease(fxc_random *dice);

/** Tells the scene and the dump of regions that were entered or left in this tick. */
void play_regions_moved(const play *run, const fxc_regions *regions, watcher_scene *scene);

/** A director of three cameras, whose blends are often interrupted. */
typedef struct play_director {
    fxc_director director;
    fxc_director_config config;
    fxc_mix mix;
    /** The most that a camera's weight changed in the last tick. */
    double pace;
} play_director;

void play_director_init(play *run, play_director *studio, fxc_random *dice);

/** Advances a tick, and chooses a camera if `dice` is given. Tells the scene of a curve's corners.
 */
void play_director_step(play *run, play_director *studio, fxc_random *dice, watcher_scene *scene);

#endif
