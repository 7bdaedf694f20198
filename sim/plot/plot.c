#include "plot.h"

#include "chart.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* Jitter is a move on screen that is mostly undone within so many ticks. The last of a run of moves
 * one way does not count: that is a smooth turn. */
#define JITTER_TICKS 3
#define JITTER_PIXELS 0.5
#define PANEL_COUNT 5

static bool add_screen_step(plot *picture, const plot_sample *sample, int axis) {
    const double move = sample->screen[axis] - picture->last.screen[axis];
    plot_series_add(&picture->screen_step[axis], picture->ticks, move);
    if (fabs(move) < JITTER_PIXELS) {
        return false;
    }
    const plot_move last = picture->moves[axis];
    const bool soon = picture->ticks - last.tick <= JITTER_TICKS;
    picture->moves[axis] = (plot_move){move, picture->ticks, !soon || move * last.size <= 0};
    return soon && last.alone && move * last.size < 0 && 2 * fabs(move) >= fabs(last.size);
}

void plot_add(plot *picture, const plot_sample *sample) {
    const uint32_t tick = picture->ticks;
    /* A cut's jump would flatten every other step. */
    const bool follows_on = tick > 0 && !sample->cut;
    bool jitters = false;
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
            jitters = add_screen_step(picture, sample, axis) || jitters;
        }
    }
    if (jitters) {
        plot_series_add(&picture->jitter, tick, 1);
        picture->jitter_count++;
    }
    picture->last = *sample;
    picture->ticks++;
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

static const char *base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

void plot_write(const plot *picture, FILE *svg, const char *tuning_name, const char *track_name) {
    const plot_panel lag = pixel_panel("Lag and overshoot: the subject from the middle of the view",
                                       picture->screen, false);
    plot_panel panels[PANEL_COUNT] = {
        world_panel(picture, 0), world_panel(picture, 1),
        picture->is_3d ? world_panel(picture, 2) : lag,
        picture->is_3d ? lag : pixel_panel("Scroll in each tick", picture->scroll_step, true),
        pixel_panel("Jitter: the subject's move on screen in each tick", picture->screen_step,
                    true)};
    panels[PANEL_COUNT - 1].marks = &picture->jitter;

    char title[600], subtitle[200];
    snprintf(title, sizeof title, "%s over %s", base_name(tuning_name), base_name(track_name));
    snprintf(subtitle, sizeof subtitle,
             "%" PRIu32 " ticks at %" PRIu32 " Hz. Jitter in %" PRIu32 " of them: the subject "
             "stepped out and back on screen within %d ticks. Shake counts too.",
             picture->ticks, picture->tick_rate, picture->jitter_count, JITTER_TICKS);
    plot_chart_write(svg, &(plot_chart){title, subtitle, picture->ticks, picture->tick_rate, panels,
                                        PANEL_COUNT});
}
