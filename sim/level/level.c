/* Loads a level: picks the reader, and checks and completes what it has read. */
#include "document.h"
#include "geometry.h"
#include "objects.h"
#include "sim/files/output.h"
#include "walls.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <unistd.h>

/* Q16.16 reaches this far either way. */
#define WORLD_REACH 32768.0
/* A format shows itself within so many bytes. */
#define SNIFFED_BYTES 1024

/* Picking the reader */

static bool is_2d_level(const char *path, char *bytes, size_t size) {
    static const char *const ENDINGS[] = {".tmx",  ".tmj",   ".json", ".world",
                                          ".ldtk", ".ldtkl", ".tsx",  ".tsj",
                                          ".tx",   ".tj",    ".gz",   PROJECT_ENDING};
    static const char *const SIGNS[] = {"<map ", "\"compressionlevel\"", "\"tiledversion\"",
                                        "\"fileName\"", "LDtk Project"};
    const char *ending = strrchr(sim_base_name(path), '.');
    bool found = !ending;
    for (size_t i = 0; ending && i < COUNT_OF(ENDINGS); i++) {
        found = found || strcasecmp(ending, ENDINGS[i]) == 0;
    }
    char start[SNIFFED_BYTES] = "";
    memcpy(start, bytes, size < sizeof start ? size : sizeof start - 1);
    for (size_t i = 0; i < COUNT_OF(SIGNS); i++) {
        found = found || strstr(start, SIGNS[i]);
    }
    return found;
}

static void read_tiled(loader *load, const cJSON *root) {
    const char *type = doc_text(load, root, "type");
    if (doc_member(root, "maps") || doc_member(root, "patterns") || strcmp(type, "world") == 0) {
        tiled_read_world(load, root);
    } else if (doc_member(root, "orientation") || strcmp(type, "map") == 0) {
        tiled_read_map(load, root, (sim_point){0});
    } else if (strcmp(type, "tileset") == 0 || strcmp(type, "template") == 0) {
        loader_refuse(load, 0, "this is a %s; name a map that uses it", type);
    } else {
        loader_refuse(load, 0, "this is not a Tiled map or world, or an LDtk project");
    }
}

static void read_level(loader *load) {
    const sim_level_request *request = load->request;
    size_t size = 0;
    if (strcmp(load->file, "-") == 0) {
        loader_refuse(load, 0, "a level names other files, so it cannot be standard input");
    }
    loader_start_part(load, 0, 1);
    char *bytes = loader_read(load, load->file, &size);
    const cJSON *root = is_2d_level(load->file, bytes, size) ? doc_parse(load, bytes, size) : NULL;
    if (doc_member(root, "levels") || doc_member(root, "worlds")) {
        ldtk_read_project(load, root);
        return;
    }
    if (request->world || request->depth != 0) {
        loader_refuse(load, 0, "--world and --depth are only for LDtk projects");
    }
    if (doc_member(root, "layerInstances")) {
        ldtk_read_level(load, root);
    } else if (root) {
        read_tiled(load, root);
    } else {
        load->level->is_3d = true;
        model_read(load, bytes, size);
    }
}

/* Completing the level */

static void add_default_rooms(loader *load) {
    const sim_object *objects = load->objects.items;
    const sim_map *maps = load->maps.items;
    for (uint32_t i = 0; i < load->objects.count; i++) {
        if (objects[i].kind == SIM_OBJECT_ROOM) {
            return;
        }
    }
    for (uint32_t i = 0; i < load->maps.count; i++) {
        const sim_point size = point_sub(maps[i].box.high, maps[i].box.low);
        if (size.x > 0 && size.y > 0) {
            object_draft draft;
            object_start(&draft, load, SIM_OBJECT_ROOM, maps[i].name, "the whole map", 0);
            object_set_box(load, &draft.object, SIM_SHAPE_RECTANGLE, box_center(maps[i].box), size,
                           0);
            object_finish(&draft);
        }
    }
}

static bool is_in_reach(sim_box box) {
    return fmin(fmin(box.low.x, box.low.y), box.low.z) >= -WORLD_REACH &&
           fmax(fmax(box.high.x, box.high.y), box.high.z) <= WORLD_REACH;
}

/* Grows the level's box. The first part that is out of reach is named in `*stray`. */
static void include(sim_level *level, sim_box box, const char *name, const char **stray) {
    level->box = box_join(level->box, box);
    if (!*stray && !is_in_reach(box)) {
        *stray = name;
    }
}

static _Noreturn void refuse_reach(loader *load, const char *stray) {
    const sim_box box = load->level->box;
    const sim_point middle = point_add(box_center(box), load->request->origin);
    const sim_point origin = {round(middle.x) + 0.0, round(middle.y) + 0.0, round(middle.z) + 0.0};
    const sim_point move = point_sub(load->request->origin, origin);
    sim_problem *problem = &load->problem->problem;
    sim_fail(problem, 0, "%s is beyond the camera's range of -32768 to 32768: the level spans",
             stray);
    for (uint32_t axis = 0; axis < (load->level->is_3d ? 3U : 2U); axis++) {
        sim_fail_more(problem, "%s %c %.10g to %.10g", axis > 0 ? "," : "", "xyz"[axis],
                      point_axis(box.low, axis), point_axis(box.high, axis));
    }
    if (!is_in_reach((sim_box){point_add(box.low, move), point_add(box.high, move)})) {
        sim_fail_more(problem, "; no --origin makes that fit, so split it or scale it down");
    } else if (load->level->is_3d) {
        sim_fail_more(problem, "; --origin %.0f,%.0f,%.0f moves it into range", origin.x, origin.y,
                      origin.z);
    } else {
        sim_fail_more(problem, "; --origin %.0f,%.0f moves it into range", origin.x, origin.y);
    }
    loader_give_up(load);
}

static void measure_level(loader *load) {
    sim_level *level = load->level;
    const char *stray = NULL;
    level->box = box_empty();
    for (uint32_t i = 0; i < level->object_count; i++) {
        include(level, level->objects[i].box, level->objects[i].label, &stray);
    }
    for (uint32_t i = 0; i < level->map_count; i++) {
        include(level, level->maps[i].box, level->maps[i].name, &stray);
    }
    for (uint32_t i = 0; i < level->triangle_count; i++) {
        include(level, box_around(level->triangles[i].corners, 3), "the model", &stray);
    }
    if (stray) {
        refuse_reach(load, stray);
    }
    if (box_is_empty(level->box)) {
        level->box = (sim_box){0};
    }
}

static void complete_notes(loader *load) {
    const sim_image *images = load->images.items, *first = NULL;
    uint32_t missing = 0;
    for (uint32_t i = 0; i < load->images.count; i++) {
        missing += images[i].missing;
        first = !first && images[i].missing ? &images[i] : first;
    }
    if (missing == 1) {
        loader_note(load, 0, "the image %s is missing", first->path);
    } else if (missing > 1) {
        loader_note(load, 0, "the image %s and %u more are missing", first->path,
                    (unsigned)missing - 1);
    }
    if (load->notes_left_out > 0) {
        const char *last = loader_text(load, "and %u more notes", (unsigned)load->notes_left_out);
        *LOADER_ADD(load, &load->notes, const char *) = last;
    }
}

static void complete_level(loader *load) {
    sim_level *level = load->level;
    if (!level->is_3d && load->request->origin.z != 0) {
        loader_refuse(load, 0, "this is a 2D level, so --origin takes only X,Y");
    }
    add_default_rooms(load);
    object_link_lines(load);
    complete_notes(load);
    level->maps = load->maps.items;
    level->map_count = load->maps.count;
    level->layers = load->layers.items;
    level->layer_count = load->layers.count;
    level->images = load->images.items;
    level->image_count = load->images.count;
    level->objects = load->objects.items;
    level->object_count = load->objects.count;
    level->triangles = load->triangles.items;
    level->triangle_count = load->triangles.count;
    level->files = load->files.items;
    level->file_count = load->files.count;
    level->notes = load->notes.items;
    level->note_count = load->notes.count;
    measure_level(load);
    (level->is_3d ? walls3d_index : walls2d_index)(load);
    loader_start_part(load, 1, 1);
}

static bool try_loading(loader *load) {
    if (setjmp(load->refused) != 0) {
        return false;
    }
    load->file = loader_text(load, "%s", load->request->file);
    read_level(load);
    complete_level(load);
    return true;
}

sim_level *sim_level_load(const sim_level_request *request, sim_level_problem *problem) {
    loader load = {.request = request,
                   .level = calloc(1, sizeof *load.level),
                   .problem = problem,
                   .file = request->file};
    if (!load.level) {
        snprintf(problem->file, sizeof problem->file, "%s", request->file);
        sim_fail(&problem->problem, 0, "there is not enough memory");
        return NULL;
    }
    load.memory = &load.level->memory;
    const bool loaded = try_loading(&load);
    doc_close_all(&load);
    free(load.scratch);
    if (load.stream) {
        fclose(load.stream);
    }
    if (!loaded) {
        sim_level_free(load.level);
    }
    return loaded ? load.level : NULL;
}

void sim_level_free(sim_level *level) {
    if (level) {
        loader_free_blocks(level->memory);
    }
    free(level);
}

/* For commands */

typedef struct progress_line {
    time_t started;
    int percent_shown;
} progress_line;

#define NOT_SHOWN (-1)

static void show_progress(void *context, const char *file, double share) {
    progress_line *line = context;
    const int percent = (int)(100 * share);
    (void)file;
    if (time(NULL) - line->started > 1 && percent != line->percent_shown) {
        fprintf(stderr, "\rfixcam: reading the level: %3d%%", percent);
        line->percent_shown = percent;
    }
}

void sim_level_note_inputs(const sim_level *level) {
    for (uint32_t i = 0; i < level->file_count; i++) {
        sim_note_input(level->files[i]);
    }
    for (uint32_t i = 0; i < level->image_count; i++) {
        if (!level->images[i].missing) {
            sim_note_input(level->images[i].path);
        }
    }
}

sim_level *sim_level_open(const sim_level_request *request) {
    progress_line line = {time(NULL), NOT_SHOWN};
    sim_level_request watched = *request;
    sim_level_problem problem;
    if (!watched.progress && isatty(STDERR_FILENO)) {
        watched.progress = show_progress;
        watched.context = &line;
    }
    sim_level *level = sim_level_load(&watched, &problem);
    if (line.percent_shown != NOT_SHOWN) {
        fputc('\n', stderr);
    }
    if (!level) {
        sim_report(problem.file, &problem.problem);
        return NULL;
    }
    sim_level_note_inputs(level);
    sim_print_notes(level->notes, level->note_count);
    return level;
}

static const sim_object *first_of_kind(const sim_level *level, sim_object_kind kind) {
    for (uint32_t i = 0; i < level->object_count; i++) {
        if (level->objects[i].kind == kind) {
            return &level->objects[i];
        }
    }
    return NULL;
}

sim_point sim_level_spawn(const sim_level *level) {
    const sim_object *object = first_of_kind(level, SIM_OBJECT_SPAWN);
    object = object ? object : first_of_kind(level, SIM_OBJECT_ROOM);
    return object ? object->center : box_center(level->box);
}
