#include "length.h"

#include "demo/scene.h"
#include "process.h"

#include <stdio.h>

/* For the last blend or shake to die away. */
#define SETTLE_TICKS (2 * DEMO_TICK_RATE)
/* Nothing tells when a hook that stays has done its work. */
#define HOOK_TICKS (20 * DEMO_TICK_RATE)
#define MAX_SECONDS 120
#define MAX_TICKS (MAX_SECONDS * DEMO_TICK_RATE)

/* One play, or one lap of a loop. */
static uint32_t flight_ticks(const script_path *path) {
    fxc_path3d flight;
    if (script_path_start(path, &flight) != FXC_OK) {
        return 0;
    }
    const uint64_t duration = (uint64_t)fxc_path_duration(&flight.path);
    return (uint32_t)((duration * DEMO_TICK_RATE + FXC_ONE - 1) / FXC_ONE);
}

/* The tick after which nothing more is due, or the limit. */
static uint32_t last_busy_tick(script_process *process) {
    const script_mailbox *mailbox = process->mailbox;
    uint32_t landing = 0;
    uint32_t tick = 0;
    for (; tick < MAX_TICKS; tick++) {
        script_process_tick(process, tick, 0);
        if (mailbox->orders.flies) {
            landing = tick + flight_ticks(&mailbox->path);
        } else if (mailbox->orders.picks_rig) {
            landing = tick;
        }
        if (mailbox->timer_count == 0 && tick >= landing &&
            (mailbox->hook_count == 0 || tick >= HOOK_TICKS - SETTLE_TICKS)) {
            break;
        }
    }
    return tick;
}

sim_exit script_measure(const script_source *source, uint32_t *ticks) {
    script_process process = {0};
    const sim_exit status = script_process_start(&process, source);
    if (status == SIM_SUCCESS) {
        const uint32_t last = last_busy_tick(&process);
        *ticks = last + SETTLE_TICKS < MAX_TICKS ? last + SETTLE_TICKS : MAX_TICKS;
        if (last == MAX_TICKS) {
            fprintf(stderr, "%s is still busy after %d s, where the tour ends; see --seconds.\n",
                    source->file, MAX_SECONDS);
        }
    }
    script_process_close(&process);
    return status;
}
