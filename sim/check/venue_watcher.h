/* The watcher, for a camera that runs a venue. `check`, `trace --plot` and the workbench all watch
 * through this, so they find the same. */
#ifndef SIM_CHECK_VENUE_WATCHER_H
#define SIM_CHECK_VENUE_WATCHER_H

#include "sim/level/venue.h"
#include "watcher.h"

typedef struct venue_watcher {
    watcher eye;
    /** Ticks until the camera is taken to follow the subject again. */
    uint32_t away_for;
} venue_watcher;

void venue_watcher_start(venue_watcher *watch, const fxc_tuning *tuning);

/** The scene of the tick that the camera has just taken, for `watcher_see`. `is_away` says that the
 *  caller has its own reason not to expect the subject on screen. */
watcher_scene venue_watcher_scene(venue_watcher *watch, const sim_venue *venue,
                                  const fxc_tuned_camera *camera, const fxc_tick_input *input,
                                  bool is_away);

#endif
