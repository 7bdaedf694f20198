#include "take.h"

#include "scenery.h"
#include "sim/files/track_reader.h"

#include <stdlib.h>
#include <string.h>

#define FIRST_ROOM 1024
/* Findings of one kind that are this close make one mark. */
#define MARK_GAP 8

/* Returns the list with room for one more, or null. */
static void *with_room(void *list, size_t size, uint32_t count, uint32_t *room) {
    if (count < *room) {
        return list;
    }
    const uint32_t more = *room > 0 ? 2 * *room : FIRST_ROOM;
    void *larger = more <= WB_MOST_TICKS ? realloc(list, more * size) : NULL;
    *room = larger ? more : *room;
    return larger;
}

bool wb_take_add(wb_take *take, const wb_tick *tick) {
    wb_tick *ticks = with_room(take->ticks, sizeof *ticks, take->count, &take->room);
    if (ticks) {
        take->ticks = ticks;
        ticks[take->count++] = *tick;
    }
    return ticks != NULL;
}

static wb_hero hero_of_row(const fxc_tick_input *input, bool is_3d) {
    const double yaw = real_of(input->subject.facing) * WB_RADIANS_A_TURN;
    wb_hero hero = {.place = point_of3(input->subject.position),
                    .facing =
                        is_3d ? (sim_point){-sin(yaw), 0, -cos(yaw)} : point_of2(input->facing2d),
                    .airborne = input->subject.airborne};
    memcpy(hero.has_member, input->has_member, sizeof hero.has_member);
    memcpy(hero.members, input->members, sizeof hero.members);
    return hero;
}

static bool read_rows(wb_take *take, sim_track *track, const char *name, bool is_3d,
                      sim_problem *problem) {
    sim_track_row row;
    sim_read read;
    while ((read = sim_track_next(track, &row, problem)) == SIM_READ_ONE) {
        if (row.note) {
            (void)sim_report(name, row.note);
        }
        if (!wb_take_add(take, &(wb_tick){row.input, hero_of_row(&row.input, is_3d)})) {
            return take->count == WB_MOST_TICKS || sim_fail(problem, row.line, "out of memory");
        }
    }
    return read == SIM_READ_END && (take->count > 0 || sim_fail(problem, 0, "it has no rows"));
}

bool wb_take_load(wb_take *take, const char *name, bool is_3d, uint32_t *rate,
                  sim_problem *problem) {
    FILE *stream = sim_input_open(name, problem);
    if (!stream) {
        return false;
    }
    static sim_track track;
    wb_take read = {0};
    const bool loaded = sim_track_open(&track, stream, is_3d, problem) &&
                        read_rows(&read, &track, name, is_3d, problem);
    if (loaded && *track.doubt.text) {
        (void)sim_report(name, &track.doubt);
    }
    *rate = track.recorded_rate;
    sim_track_close(&track);
    sim_input_close(stream);
    wb_take_free(loaded ? take : &read);
    *take = loaded ? read : *take;
    return loaded;
}

void wb_take_free(wb_take *take) {
    free(take->ticks);
    *take = (wb_take){0};
}

/* Measuring a frame */

static void measure_lag(wb_frame *frame, const fxc_tuning *tuning, fxc_vec3 subject) {
    wb_spot spot;
    if (frame->view.is_3d) {
        const fxc_framing3d_config *framing = &tuning->config.camera3d.framing;
        const fxc_view3d *view = &frame->view.view3d;
        sim_point followed = point_of3(subject);
        followed.y += real_of(framing->at_eyes ? framing->eye_height : framing->height);
        if (!wb_spot3d(view, followed, &spot)) {
            return;
        }
        spot.x -= view->lens.width * real_of(framing->screen_x);
        spot.y -= view->lens.height * real_of(framing->screen_y);
    } else {
        const fxc_view2d *view = &frame->view.view2d;
        spot =
            wb_spot2d(view, tuning->key_count > 0 ? point_of3(subject) : point_of2(view->subject));
        spot.x -= floor(view->width * real_of(tuning->config.camera2d.framing.screen_x));
        spot.y -= floor(view->height * real_of(tuning->config.camera2d.framing.screen_y));
    }
    frame->measures[WB_LAG][0] = (float)spot.x;
    frame->measures[WB_LAG][1] = (float)spot.y;
}

static void measure_scroll(wb_frame *frame, fxc_tuned_view last, fxc_vec3 shift) {
    float *scroll = frame->measures[WB_SCROLL];
    if (frame->view.is_3d && !frame->view.view3d.cut) {
        const fxc_view3d *view = &frame->view.view3d;
        fxc_view3d_shift(&last.view3d, shift);
        const double chord = point_length(
            point_sub(point_of3(view->basis.forward), point_of3(last.view3d.basis.forward)));
        scroll[0] = (float)(100 * point_length(
                                      point_sub(point_of3(view->eye), point_of3(last.view3d.eye))));
        scroll[1] = (float)(2 * asin(fmin(chord / 2, 1)) / WB_RADIANS_A_TURN * 360);
    } else if (!frame->view.is_3d && !frame->view.view2d.cut) {
        /* How far the point in the middle has moved, which a zoom about it leaves at 0. */
        const fxc_view2d *view = &frame->view.view2d;
        fxc_view2d_shift(&last.view2d, (fxc_vec2){shift.x, shift.y});
        const sim_point middle = point_of2(last.view2d.center);
        const wb_spot was = wb_spot2d(&last.view2d, middle), now = wb_spot2d(view, middle);
        scroll[0] = (float)(was.x - now.x);
        scroll[1] = (float)(was.y - now.y);
    }
}

static void add_mark(wb_lane *lane, watcher_finding finding) {
    finding.frame += lane->first_watched;
    for (uint32_t i = lane->mark_count; i > 0 && i + WATCHER_KIND_COUNT > lane->mark_count; i--) {
        wb_mark *mark = &lane->marks[i - 1];
        if (mark->finding.kind == finding.kind && finding.frame <= mark->last + MARK_GAP) {
            mark->last = finding.frame;
            mark->finding.size = fmax(mark->finding.size, finding.size);
            return;
        }
    }
    wb_mark *marks = with_room(lane->marks, sizeof *marks, lane->mark_count, &lane->mark_room);
    if (marks) {
        lane->marks = marks;
        marks[lane->mark_count++] = (wb_mark){finding, finding.frame};
    }
}

static wb_frame *add_frame(wb_lane *lane, const fxc_tuning *tuning, const fxc_tuned_view *view,
                           const watcher_scene *scene) {
    wb_frame *frames = with_room(lane->frames, sizeof *frames, lane->count, &lane->room);
    if (!frames) {
        return NULL;
    }
    lane->frames = frames;
    wb_frame *frame = &frames[lane->count++];
    *frame = (wb_frame){.view = *view, .measures = {{NAN, NAN}, {NAN, NAN}}};
    if (scene->has_subject) {
        measure_lag(frame, tuning, scene->subject);
    }
    if (frame > frames) {
        measure_scroll(frame, frame[-1].view, scene->shift);
    }
    const uint32_t found = watcher_see(&lane->watch.eye, view, scene);
    for (uint32_t kind = 0; kind < WATCHER_KIND_COUNT; kind++) {
        if (found & WATCHER_BIT(kind)) {
            add_mark(lane, lane->watch.eye.latest[kind]);
        }
    }
    return frame;
}

/* Lanes */

static void forget_from(wb_lane *lane, uint32_t tick, const fxc_tuning *tuning) {
    lane->count = lane->first_watched = tick;
    while (lane->mark_count > 0 && lane->marks[lane->mark_count - 1].finding.frame >= tick) {
        lane->mark_count--;
    }
    venue_watcher_start(&lane->watch, tuning);
}

bool wb_lane_start(wb_lane *lane, const fxc_tuning *tuning, const sim_level *level,
                   sim_problem *problem) {
    const fxc_status status = fxc_tuning_check(tuning);
    if (status != FXC_OK) {
        return sim_fail(problem, 0, "%s", fxc_status_text(status));
    }
    sim_level_problem refusal = {0};
    sim_venue *venue = sim_venue_make(level, tuning, &refusal);
    if (!venue) {
        return sim_fail(problem, 0, "%s", refusal.problem.text);
    }
    sim_venue_free(lane->venue);
    lane->venue = venue;
    lane->tuning = *tuning;
    sim_venue_start(venue, &lane->camera);
    forget_from(lane, 0, &venue->tuning);
    return true;
}

const fxc_tuning *wb_lane_tuning(const wb_lane *lane) {
    return lane->venue ? &lane->tuning : NULL;
}

static bool run_tick(wb_lane *lane, const fxc_tick_input *input) {
    const sim_venue *venue = lane->venue;
    fxc_tuned_view view;
    (void)sim_venue_step(venue, &lane->camera, input, &view);
    const watcher_scene scene =
        venue_watcher_scene(&lane->watch, venue, &lane->camera, input, false);
    wb_frame *frame = add_frame(lane, &venue->tuning, &view, &scene);
    if (!frame) {
        return false;
    }
    frame->has_zones = !view.is_3d && venue->tuning.key_count == 0;
    if (frame->has_zones) {
        frame->zones = fxc_rig2d_zones(&lane->camera.camera2d.rig);
        frame->follows_group = lane->camera.level.follows_group;
    }
    for (size_t rank = 0; rank < WB_REGIONS_SHOWN; rank++) {
        const fxc_live_region *live = sim_venue_live_region(venue, &lane->camera, rank);
        frame->regions[rank] = live ? venue->region_objects[live->index] : NULL;
        frame->weights[rank] = live ? live->weight : 0;
    }
    return true;
}

bool wb_lane_run(wb_lane *lane, const wb_take *take, uint32_t most_ticks) {
    for (; lane->venue && lane->count < take->count; most_ticks--) {
        if (most_ticks == 0) {
            return false;
        }
        if (!run_tick(lane, &take->ticks[lane->count].input)) {
            break;
        }
    }
    return true;
}

void wb_lane_put(wb_lane *lane, uint32_t tick, const fxc_tuning *tuning, const fxc_tuned_view *view,
                 const watcher_scene *scene) {
    if (tick == 0 || tick < lane->count) {
        forget_from(lane, tick, tuning);
    }
    (void)add_frame(lane, tuning, view, scene);
}

const wb_frame *wb_lane_frame(const wb_lane *lane, uint32_t tick) {
    return tick < lane->count ? &lane->frames[tick] : NULL;
}

void wb_lane_free(wb_lane *lane) {
    free(lane->frames);
    free(lane->marks);
    sim_venue_free(lane->venue);
    *lane = (wb_lane){0};
}
