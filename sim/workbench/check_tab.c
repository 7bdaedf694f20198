#include "check_tab.h"

#include "look.h"
#include "sim/desk/notice.h"
#include "sim/desk/tunings.h"

static bool report_progress(void *context, const char *work, double share) {
    wb_check *check = context;
    (void)work;
    return wb_job_report(&check->job, share);
}

static void run(void *context) {
    wb_check *check = context;
    check->finished = check_layout(check->report) && check_walks(check->report);
}

void wb_check_forget(wb_check *check) {
    (void)wb_job_cancel(&check->job);
    if (check->report) {
        check_close(check->report);
    }
    sim_venue_free(check->venue);
    *check = (wb_check){0};
}

static void start(wb_check *check, const wb_bench *bench, const char *solid_layer) {
    const sim_level *level = bench->scenery->level;
    sim_level_problem refusal = {0};
    wb_check_forget(check);
    snprintf(check->solid_layer, sizeof check->solid_layer, "%s",
             *solid_layer ? solid_layer : "none");
    const check_request request = {.solid_layer = level->is_3d ? NULL : check->solid_layer,
                                   .progress = report_progress,
                                   .context = check};
    check->tuning = bench->tuning;
    check->venue = sim_venue_make(level, &bench->tuning, &refusal);
    check->report = check->venue ? check_open(check->venue, &request) : NULL;
    if (check->report) {
        wb_job_start(&check->job, run, check);
    } else {
        sim_notice(SIM_NOTICE_ERROR, "The check cannot start: %s",
                   check->venue ? "out of memory" : refusal.problem.text);
    }
}

static void show_summary(const check_report *report) {
    char text[200];
    snprintf(text, sizeof text, "Findings: %u%s. Doors walked: %u. Region edges: %u.",
             (unsigned)report->finding_count, report->overflowed ? " and more" : "",
             (unsigned)report->doors, (unsigned)report->region_edges);
    gui_paragraph(report->finding_count > 0 ? WB_TEXT : WB_GOOD, text);
    if (report->tile_width > 0) {
        snprintf(text, sizeof text, "The most tiles that one tick exposes: %d across, %d down.",
                 (int)report->most_columns, (int)report->most_rows);
        gui_paragraph(WB_DIM, text);
    }
}

static const check_finding *show_findings(wb_check *check) {
    const check_finding *clicked = NULL;
    gui_begin_list("findings", 0);
    for (uint32_t i = 0; i < check->report->finding_count; i++) {
        const check_finding *finding = &check->report->findings[i];
        char text[2 * CHECK_TEXT_SIZE];
        snprintf(text, sizeof text, "Go##finding %u", (unsigned)i + 1);
        if (gui_button(text, 0)) {
            clicked = check->chosen = finding;
        }
        gui_same_line(0);
        gui_paragraph(finding == check->chosen ? WB_BAD : WB_TEXT,
                      check_describe(check->report, finding, text));
    }
    gui_end_list();
    return clicked;
}

const check_finding *wb_check_show(wb_check *check, const wb_bench *bench,
                                   const char *solid_layer) {
    (void)wb_job_collect(&check->job);
    if (wb_job_is_busy(&check->job)) {
        const bool stops = gui_button("Stop##check", 0);
        gui_same_line(0);
        gui_progress("progress", wb_job_share(&check->job), "Checking");
        if (stops) {
            wb_check_forget(check);
        }
        return NULL;
    }
    if (gui_button("Check the level##check", 0)) {
        start(check, bench, solid_layer);
        return NULL;
    }
    if (!check->finished) {
        gui_paragraph(WB_DIM, "As 'fixcam check' does: it looks for small rooms, gaps and regions "
                              "that never win, and walks through every door and region edge.");
        return NULL;
    }
    show_summary(check->report);
    if (!sim_same_tuning(&bench->tuning, &check->tuning)) {
        gui_paragraph(WB_CHANGED, "The tuning has changed since.");
    }
    return show_findings(check);
}
