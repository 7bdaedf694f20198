#include "plot.h"

#include "chart.h"
#include "sim/files/file_names.h"
#include "sim/files/tuning_file.h"

#include <inttypes.h>
#include <string.h>

#define PANEL_COUNT 5

void plot_start(plot *picture, const fxc_tuning *tuning) {
    picture->is_3d = tuning->config.kind != FXC_KIND_2D;
    picture->tick_rate = sim_tick_rate(tuning);
    venue_watcher_start(&picture->watch, tuning);
}

void plot_add(plot *picture, const plot_sample *sample) {
    const uint32_t tick = picture->ticks;
    /* A cut's jump would flatten every other step. */
    const bool follows_on = tick > 0 && !sample->cut;
    for (int axis = 0; axis < 3; axis++) {
        plot_series_add(&picture->camera[axis], tick, sample->camera[axis]);
        if (sample->has_subject) {
            plot_series_add(&picture->subject[axis], tick, sample->subject[axis]);
        }
    }
    for (int axis = 0; axis < 2; axis++) {
        if (follows_on) {
            plot_series_add(&picture->scroll_step[axis], tick,
                            sample->scroll[axis] - picture->last.scroll[axis]);
        }
        if (sample->on_screen) {
            plot_series_add(&picture->screen[axis], tick, sample->screen[axis]);
        }
        if (follows_on && sample->on_screen && picture->last.on_screen) {
            plot_series_add(&picture->screen_step[axis], tick,
                            sample->screen[axis] - picture->last.screen[axis]);
        }
    }
    picture->last = *sample;
    picture->ticks++;
}

void plot_watch(plot *picture, const sim_venue *venue, const fxc_tuned_camera *camera,
                const fxc_tick_input *input, const fxc_tuned_view *view) {
    watcher *eye = &picture->watch.eye;
    const watcher_scene scene = venue_watcher_scene(&picture->watch, venue, camera, input, false);
    const uint32_t found = watcher_see(eye, view, &scene);
    for (watcher_kind kind = 0; kind < WATCHER_KIND_COUNT; kind++) {
        if (found & WATCHER_BIT(kind)) {
            plot_series_add(&picture->marks, eye->latest[kind].frame, 1);
        }
    }
}

static void write_summary(const plot *picture, char *text, size_t size) {
    const char *joint = " Ticks marked:";
    snprintf(text, size, "%" PRIu32 " ticks at %" PRIu32 " Hz.", picture->ticks,
             picture->tick_rate);
    for (watcher_kind kind = 0; kind < WATCHER_KIND_COUNT; kind++) {
        if (picture->watch.eye.counts[kind] > 0) {
            snprintf(text + strlen(text), size - strlen(text), "%s %s %" PRIu32, joint,
                     watcher_kind_name(kind), picture->watch.eye.counts[kind]);
            joint = ",";
        }
    }
    snprintf(text + strlen(text), size - strlen(text), "%s",
             *joint == ',' ? "." : " Nothing that a player would notice.");
}

static plot_panel world_panel(const plot *picture, int axis) {
    static const char *const TITLES[] = {"Along x", "Along y", "Along z"};
    static const char *const FLAT_AXES[] = {"x (world px)", "y (world px)", ""};
    static const char *const DEEP_AXES[] = {"x (units)", "y (units)", "z (units)"};
    return (plot_panel){.title = TITLES[axis],
                        .axis = picture->is_3d ? DEEP_AXES[axis] : FLAT_AXES[axis],
                        .names = {"subject", "camera"},
                        .lines = {&picture->subject[axis], &picture->camera[axis]}};
}

static plot_panel pixel_panel(const char *title, const plot_series *pair, bool stepped) {
    return (plot_panel){.title = title,
                        .axis = stepped ? "px a tick" : "px on screen",
                        .names = {"x", "y"},
                        .lines = {&pair[0], &pair[1]},
                        .stepped = stepped};
}

void plot_write(const plot *picture, FILE *svg, const char *tuning_name, const char *track_name) {
    const plot_panel lag = pixel_panel("Lag and overshoot: the subject from the middle of the view",
                                       picture->screen, false);
    plot_panel panels[PANEL_COUNT] = {
        world_panel(picture, 0), world_panel(picture, 1),
        picture->is_3d ? world_panel(picture, 2) : lag,
        picture->is_3d ? lag : pixel_panel("Scroll in each tick", picture->scroll_step, true),
        pixel_panel("The subject's move on screen in each tick", picture->screen_step, true)};
    panels[PANEL_COUNT - 1].marks = &picture->marks;

    char title[600], subtitle[400];
    snprintf(title, sizeof title, "%s over %s", sim_base_name(tuning_name),
             sim_base_name(track_name));
    write_summary(picture, subtitle, sizeof subtitle);
    plot_chart_write(svg, &(plot_chart){title, subtitle, picture->ticks, picture->tick_rate, panels,
                                        PANEL_COUNT});
}
