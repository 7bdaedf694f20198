/* The last stretch of play, as one snapshot a tick. */
#ifndef SIM_REWIND_H
#define SIM_REWIND_H

#include "demo/demo.h"

#define SIM_REWIND_TICKS (30 * DEMO_TICK_RATE)

/** All zeros is empty. It takes tens of megabytes, so keep it static. */
typedef struct sim_rewind {
    struct {
        demo_state demo;
        uint32_t recorded_ticks;
    } snapshots[SIM_REWIND_TICKS + 1];
    uint32_t newest, count;
} sim_rewind;

/** Call it after each tick. `recorded_ticks` is the recording's length. */
void sim_rewind_keep(sim_rewind *history, const demo_state *demo, uint32_t recorded_ticks);

/** Goes back one tick, or returns false at the oldest. The settings, the panel and the overlay
 *  stay as they are, so that the same moment can be tried with another tuning. */
bool sim_rewind_step(sim_rewind *history, demo_state *demo, uint32_t *recorded_ticks);

#endif
