/* The report, and a camera's ticks under the watcher. */
#include "work.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#define DEFAULT_TILE 8
/* Metres. */
#define VIEW_SPAN_3D 8

bool check_is_solid(const check_report *report, sim_point place) {
    return sim_level_is_solid(report->venue->level, report->solid_layer, place.x, place.y);
}

bool check_goes_on(const check_report *report, const char *work, uint32_t object) {
    const double share = (double)object / report->venue->level->object_count;
    return !report->request.progress ||
           report->request.progress(report->request.context, work, share);
}

check_report *check_open(const sim_venue *venue, const check_request *request) {
    const sim_level *level = venue->level;
    check_report *report = calloc(1, sizeof *report);
    if (!report) {
        return NULL;
    }
    report->work = calloc(1, sizeof *report->work);
    if (!report->work || (level && !area_index_make(&report->work->areas, level))) {
        check_close(report);
        return NULL;
    }
    report->venue = venue;
    report->request = *request;
    report->work->trail_stride = 1;
    report->work->view_span = VIEW_SPAN_3D;
    if (venue->tuning.config.kind == FXC_KIND_2D) {
        const fxc_view2d_config *view = &venue->tuning.config.camera2d.view;
        const bool has_grid = level && level->tile_width > 0 && level->tile_height > 0;
        report->work->view_span = fmax(view->width, view->height) * FXC_ONE / view->zoom;
        report->tile_width = has_grid ? (int32_t)level->tile_width : DEFAULT_TILE;
        report->tile_height = has_grid ? (int32_t)level->tile_height : DEFAULT_TILE;
        report->solid_layer = level ? sim_level_solid_layer(level, request->solid_layer) : NULL;
    }
    check_start_run(report);
    return report;
}

void check_close(check_report *report) {
    if (report && report->work) {
        area_index_free(&report->work->areas);
        free(report->work);
    }
    free(report);
}

/* Findings */

const char *check_kind_name(uint32_t kind) {
    static const char *const NAMES[] = {"too small", "gap", "never wins"};
    return kind < WATCHER_KIND_COUNT ? watcher_kind_name(kind) : NAMES[kind - WATCHER_KIND_COUNT];
}

static check_finding *find_same(check_report *report, const check_finding *finding) {
    for (uint32_t i = report->finding_count; i-- > 0;) {
        check_finding *known = &report->findings[i];
        /* A subject that stays lost is one finding, however far it goes. */
        const bool goes_on = known->kind == finding->kind && finding->line != 0 &&
                             finding->line == known->line + known->count;
        if (goes_on ||
            (known->kind == finding->kind && known->object == finding->object &&
             point_length(point_sub(known->place, finding->place)) <= report->work->view_span)) {
            return known;
        }
    }
    return NULL;
}

void check_add(check_report *report, check_finding finding, const char *format, ...) {
    if (report->request.ignored & WATCHER_BIT(finding.kind)) {
        return;
    }
    check_finding *known = find_same(report, &finding);
    if (!known && report->finding_count == CHECK_MAX_FINDINGS) {
        report->overflowed = true;
        return;
    }
    if (!known) {
        known = &report->findings[report->finding_count++];
        *known = finding;
    }
    if (known->count++ == 0 || finding.size > known->size) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(known->text, sizeof known->text, format, arguments);
        va_end(arguments);
        known->size = finding.size;
    }
}

const char *check_describe(const check_report *report, const check_finding *finding,
                           char text[2 * CHECK_TEXT_SIZE]) {
    const sim_point at = finding->place;
    const sim_object *object = finding->object;
    char place[64];
    if (report->venue->tuning.config.kind == FXC_KIND_2D) {
        snprintf(place, sizeof place, "%ld, %ld", lround(at.x), lround(at.y));
    } else {
        snprintf(place, sizeof place, "%.1f, %.1f, %.1f", at.x, at.y, at.z);
    }
    snprintf(text, (size_t)2 * CHECK_TEXT_SIZE, "%s at %s: %.200s%s%s",
             check_kind_name(finding->kind), place, object ? object->label : "", object ? ": " : "",
             finding->text);
    return text;
}

/* Ticks */

void check_start_run(check_report *report) {
    check_run *run = &report->work->run;
    memset(run, 0, sizeof *run);
    sim_venue_start(report->venue, &run->camera);
    venue_watcher_start(&run->watch, &report->venue->tuning);
}

/* When the trail is full, every other footprint goes. */
static void leave_footprint(check_report *report, sim_point place, bool starts) {
    check_footprint *trail = report->trail;
    if (report->trail_count == CHECK_MAX_TRAIL) {
        for (size_t i = 0; i < CHECK_MAX_TRAIL / 2; i++) {
            trail[i] = (check_footprint){trail[2 * i + 1].place,
                                         trail[2 * i].starts || trail[2 * i + 1].starts};
        }
        report->trail_count /= 2;
        report->work->trail_stride *= 2;
    }
    if (starts || report->ticks % report->work->trail_stride == 0) {
        trail[report->trail_count++] = (check_footprint){place, starts};
    }
}

static int32_t exposed(int32_t old_low, int32_t old_high, int32_t low, int32_t high) {
    const double kept = fmin(old_high, high) - fmax(old_low, low);
    return high - low - (int32_t)fmax(0, kept);
}

static void count_tiles(check_report *report, const fxc_view2d *view, bool shifted) {
    const fxc_tiles now = fxc_view2d_tiles(view, report->tile_width, report->tile_height);
    const fxc_tiles was = report->work->run.tiles;
    if (!view->cut && !shifted) {
        const int32_t columns = exposed(was.left, was.right, now.left, now.right);
        const int32_t rows = exposed(was.top, was.bottom, now.top, now.bottom);
        report->most_columns = columns > report->most_columns ? columns : report->most_columns;
        report->most_rows = rows > report->most_rows ? rows : report->most_rows;
    }
    report->work->run.tiles = now;
}

/* The region that ranks highest at a place, or else the room. */
static const sim_object *object_at(const check_report *report, sim_point place) {
    if (!report->venue->level) {
        return NULL;
    }
    const sim_object *best = NULL;
    const area_list near = areas_near(&report->work->areas, place);
    for (const sim_object *const *at = near.begin; at < near.end; at++) {
        if ((*at)->kind == SIM_OBJECT_REGION && sim_object_is_enabled(*at) &&
            area_depth(*at, place) >= 0 && (!best || area_outranks(*at, best))) {
            best = *at;
        }
    }
    return best ? best : room_at(&report->work->areas, place, NULL);
}

static bool overrides_scroll_mode(const fxc_region2d *region) {
    bool overrides = false;
    for (size_t i = 0; i < region->override_count; i++) {
        const fxc_override2d *change = &region->overrides[i];
        overrides |=
            change->value != FXC_SCROLL_FREE && (change->setting == FXC_OVERRIDE_SCROLL_MODE_X ||
                                                 change->setting == FXC_OVERRIDE_SCROLL_MODE_Y);
    }
    return overrides;
}

/* Under a scroll that is not free it is the game that keeps its subject in view, which a track
 * shows and a made-up walk cannot. */
static bool scroll_is_free(const check_report *report) {
    const sim_venue *venue = report->venue;
    const fxc_follow2d_config *follow = &venue->tuning.config.camera2d.follow;
    if (venue->tuning.config.kind != FXC_KIND_2D) {
        return true;
    }
    const fxc_tuned_camera *camera = &report->work->run.camera;
    const fxc_live_region *live;
    for (size_t rank = 0; (live = sim_venue_live_region(venue, camera, rank)) != NULL; rank++) {
        if (overrides_scroll_mode(&venue->level2d.regions.regions[live->index])) {
            return false;
        }
    }
    return follow->scroll_mode_x == FXC_SCROLL_FREE && follow->scroll_mode_y == FXC_SCROLL_FREE;
}

/* A level's designer can do nothing about a lone blink, nor about those that the tuning allows. */
static bool is_only_noted(check_report *report, watcher_kind kind, sim_point place) {
    check_run *run = &report->work->run;
    if (!(WATCHER_FLICKERS & WATCHER_BIT(kind))) {
        return false;
    }
    const bool unguarded = kind == WATCHER_SUBJECT_FLICKER &&
                           !report->venue->tuning.config.camera2d.view.steady_subject;
    if (!unguarded &&
        flicker_count(&run->blinks, run->watch.eye.frames, sim_tick_rate(&report->venue->tuning))) {
        return false;
    }
    report->first_blink = report->blinks++ == 0 ? place : report->first_blink;
    report->unguarded_blinks += unguarded;
    return true;
}

static void add_watcher_findings(check_report *report, uint32_t found) {
    const check_run *run = &report->work->run;
    for (watcher_kind kind = 0; kind < WATCHER_KIND_COUNT; kind++) {
        const watcher_finding *seen = &run->watch.eye.latest[kind];
        const uint32_t slot = seen->frame % (WATCHER_DELAY + 1);
        const sim_point place = run->places[slot];
        if ((found & ~report->request.ignored & WATCHER_BIT(kind)) &&
            !is_only_noted(report, kind, place)) {
            const check_finding finding = {.kind = kind,
                                           .place = place,
                                           .object =
                                               run->object ? run->object : object_at(report, place),
                                           .line = run->lines[slot],
                                           .size = seen->size};
            char text[WATCHER_TEXT_SIZE];
            check_add(report, finding, "%s%s", watcher_describe(seen, text), run->route);
        }
    }
}

static sim_point real_point(fxc_vec3 vector, bool is_3d) {
    return is_3d ? point_of3(vector) : point_of2((fxc_vec2){vector.x, vector.y});
}

fxc_status check_row(check_report *report, const fxc_tick_input *input, uint32_t line) {
    const sim_venue *venue = report->venue;
    check_run *run = &report->work->run;
    fxc_tuned_view view;
    const fxc_status status = sim_venue_step(venue, &run->camera, input, &view);

    const sim_point shift = real_point(input->shift, view.is_3d);
    const uint32_t frame = run->watch.eye.frames, slot = frame % (WATCHER_DELAY + 1);
    run->origin = point_add(run->origin, shift);
    run->lines[slot] = line;
    run->places[slot] =
        input->absent ? run->places[(frame + WATCHER_DELAY) % (WATCHER_DELAY + 1)]
                      : point_sub(real_point(input->subject.position, view.is_3d), run->origin);
    leave_footprint(report, run->places[slot], frame == 0 || input->cut);
    if (!view.is_3d) {
        count_tiles(report, &view.view2d, point_length(shift) > 0);
    }

    const watcher_scene scene = venue_watcher_scene(&run->watch, venue, &run->camera, input,
                                                    line == 0 && !scroll_is_free(report));
    add_watcher_findings(report, watcher_see(&run->watch.eye, &view, &scene));
    report->ticks++;
    return status;
}
