/* Which parts of the step a tuning in a level needs, so that a baked camera leaves out the rest. */
#ifndef SIM_BAKE_NEEDS_H
#define SIM_BAKE_NEEDS_H

#include "sim/level/venue.h"

typedef struct sim_bake_needs {
    /** The rig's plan is in RAM, because rules or its own settings change it or its bounds. */
    bool live_rig;
    /** Zoom or roll can change, so the screen's plan is in RAM too. */
    bool live_screen;
    bool leads, shake;
    bool rooms, regions, interests, paths;
    /** Sets of the core's `fxc_rig_use`, and of bits by `fxc_override_setting`. */
    uint32_t uses, overridable;
} sim_bake_needs;

/** `rig` is one that has just been given the venue's tuning. */
sim_bake_needs sim_bake_needs_of(const sim_venue *venue, const fxc_rig2d *rig, bool any_rules,
                                 bool shake);

#endif
