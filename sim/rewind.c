#include "rewind.h"

#include "tunings.h"

#define SLOTS (SIM_REWIND_TICKS + 1)

void sim_rewind_keep(sim_rewind *history, const demo_state *demo, uint32_t recorded_ticks) {
    if (!demo->scene_ticked) {
        return;
    }
    history->newest = (history->newest + 1) % SLOTS;
    history->count += history->count < SLOTS;
    history->snapshots[history->newest].demo = *demo;
    history->snapshots[history->newest].recorded_ticks = recorded_ticks;
}

/* A camera whose settings are the same is not retuned, so that it goes on bit for bit. */
static void carry_tunings(demo_state *then, const demo_state *now) {
    for (uint32_t scene = 0; scene < demo_scene_count(); scene++) {
        for (uint8_t kind = 0; kind < FXC_KIND_COUNT; kind++) {
            if (!demo_has_kind(scene, kind)) {
                continue;
            }
            fxc_tuning old;
            fxc_tuning wanted;
            demo_get_tuning(then, scene, kind, &old);
            demo_get_tuning(now, scene, kind, &wanted);
            if (!sim_same_tuning(&old, &wanted)) {
                (void)demo_set_tuning(then, scene, &wanted);
            }
        }
    }
}

bool sim_rewind_step(sim_rewind *history, demo_state *demo, uint32_t *recorded_ticks) {
    if (history->count < 2) {
        return false;
    }
    history->count--;
    history->newest = (history->newest + SLOTS - 1) % SLOTS;
    const demo_state now = *demo;
    *demo = history->snapshots[history->newest].demo;
    *recorded_ticks = history->snapshots[history->newest].recorded_ticks;
    carry_tunings(demo, &now);
    demo->tuner = now.tuner;
    demo->paused = now.paused;
    demo->controls.overlay = now.controls.overlay;
    return true;
}
