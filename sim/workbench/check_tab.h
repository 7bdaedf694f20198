/* `fixcam check` in a tab: it runs in the background, and a click on a finding goes there. */
#ifndef SIM_WORKBENCH_CHECK_TAB_H
#define SIM_WORKBENCH_CHECK_TAB_H

#include "bench.h"
#include "job.h"
#include "sim/check/check.h"

/** All zeros is a level that has not been checked. The fields are private. */
typedef struct wb_check {
    wb_job job;
    /** Its own, since the tuning may change while it runs. */
    sim_venue *venue;
    fxc_tuning tuning;
    char solid_layer[WB_NAME_SIZE];
    check_report *report;
    bool finished;
    const check_finding *chosen;
} wb_check;

/** Returns a finding that was clicked, or null. `solid_layer` is empty for none. */
const check_finding *wb_check_show(wb_check *check, const wb_bench *bench, const char *solid_layer);

/** Stops it, and drops its findings. Call it before the level is freed. */
void wb_check_forget(wb_check *check);

#endif
