#include "scenery.h"

#include <stdio.h>
#include <stdlib.h>

#define MAP_SIDE 1024

/* Reading the level counts as this share of the work, and its images as the rest. */
#define LEVEL_SHARE 0.7

static void report(const sim_level_request *request, const char *file, double share) {
    if (request->progress) {
        request->progress(request->context, file, share);
    }
}

static void report_level(void *request, const char *file, double share) {
    report(request, file, share * LEVEL_SHARE);
}

static bool load_images(wb_scenery *scenery, const sim_level_request *request) {
    const sim_level *level = scenery->level;
    scenery->images = calloc(level->image_count + 1, sizeof *scenery->images);
    for (uint32_t i = 0; scenery->images && i < level->image_count; i++) {
        const sim_image *image = &level->images[i];
        report(request, image->path, LEVEL_SHARE + (1 - LEVEL_SHARE) * i / level->image_count);
        if (!image->missing &&
            !wb_canvas_load(&scenery->images[i], image->path, image->colour_key) &&
            !scenery->unreadable) {
            scenery->unreadable = image->path;
        }
        scenery->lacks_images = scenery->lacks_images || !scenery->images[i].pixels;
    }
    return scenery->images != NULL;
}

static bool draw_map(wb_scenery *scenery) {
    const sim_level *level = scenery->level;
    const sim_point low = point_on_map(level->box.low, level->is_3d);
    const sim_point high = point_on_map(level->box.high, level->is_3d);
    const double width = fmax(high.x - low.x, 1), height = fmax(high.y - low.y, 1);
    const double fit = MAP_SIDE / fmax(width, height);
    const double scale = level->is_3d ? fit : fmin(fit, 1);
    if (!wb_canvas_resize(&scenery->map, (int32_t)ceil(width * scale),
                          (int32_t)ceil(height * scale))) {
        return false;
    }
    const sim_point size = {scenery->map.width, scenery->map.height, 0};
    scenery->map_box = (sim_box){low, point_moved(low, size, 1 / scale)};
    (level->is_3d ? wb_draw_map3d : wb_draw_map2d)(scenery);
    return true;
}

bool wb_scenery_load(wb_scenery *scenery, const sim_level_request *request,
                     sim_level_problem *problem) {
    sim_level_request outer = *request, inner = *request;
    inner.progress = report_level;
    inner.context = &outer;
    *scenery = (wb_scenery){.level = sim_level_load(&inner, problem)};
    if (!scenery->level) {
        return false;
    }
    if (load_images(scenery, request) && draw_map(scenery)) {
        return true;
    }
    wb_scenery_free(scenery);
    snprintf(problem->file, sizeof problem->file, "%s", request->file);
    return sim_fail(&problem->problem, 0, "there is not the memory to draw it");
}

void wb_scenery_free(wb_scenery *scenery) {
    for (uint32_t i = 0; scenery->images && i < scenery->level->image_count; i++) {
        wb_canvas_free(&scenery->images[i]);
    }
    free(scenery->images);
    wb_canvas_free(&scenery->map);
    sim_level_free(scenery->level);
    *scenery = (wb_scenery){0};
}
