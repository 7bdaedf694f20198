#include "sim/files/tuning_file.h"
#include "stage_parts.h"

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>

#define DEFAULT_REGION_TIME (FXC_ONE / 2)

void stage_refuse(stage_maker *maker, const sim_object *object, const char *format, ...) {
    char text[sizeof maker->load.problem->problem.text];
    va_list arguments;
    va_start(arguments, format);
    /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): started on the line above */
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    maker->load.file = object->file;
    loader_refuse(&maker->load, object->line, "%s: %s", object->label, text);
}

void stage_check(stage_maker *maker, const sim_object *object, fxc_status status) {
    if (status != FXC_OK) {
        stage_refuse(maker, object, "%s", fxc_status_text(status));
    }
}

fxc_rect stage_rect(sim_box box) {
    return (fxc_rect){fixed_of(box.low.x), fixed_of(box.low.y), fixed_of(box.high.x),
                      fixed_of(box.high.y)};
}

fxc_region stage_common(const stage_maker *maker, const sim_object *object) {
    const int32_t camera = object->line_used ? stage_camera_of(maker, object->line_used)
                                             : sim_object_property(object, "camera", -1);
    return (fxc_region){
        .priority = sim_object_property(object, "priority", 0),
        .time = sim_object_property(object, "time", DEFAULT_REGION_TIME),
        .fade = sim_object_property(object, "fade", 0),
        .mode = sim_object_property(object, "enabled", true) ? FXC_REGION_AUTO : FXC_REGION_OFF,
        .airborne = sim_object_property(object, "airborne", false),
        .has_camera = camera >= 0,
        .camera = (uint8_t)(camera >= 0 ? camera : 0),
        .delay = sim_object_property(object, "delay", 0),
        .least_time = sim_object_property(object, "least_time", 0),
    };
}

void stage_share(stage_maker *maker, const sim_object *const *objects, size_t count,
                 const char *name, int32_t *value) {
    const sim_object *first = NULL;
    for (size_t i = 0; i < count; i++) {
        const sim_object *object = objects[i];
        const int32_t own = sim_object_property(object, name, *value);
        if (first && own != *value) {
            stage_refuse(maker, object, "all %s share one '%s', and %s gives another",
                         object->kind == SIM_OBJECT_ROOM ? "rooms" : "regions", name, first->label);
        }
        first = first || !sim_object_has(object, name) ? first : object;
        *value = own;
    }
}

void stage_share_hysteresis(stage_maker *maker, fix16_t *hysteresis) {
    loader_list regions = {0};
    for (uint32_t i = 0; i < maker->level->object_count; i++) {
        if (maker->level->objects[i].kind == SIM_OBJECT_REGION) {
            *LOADER_ADD(&maker->load, &regions, const sim_object *) = &maker->level->objects[i];
        }
    }
    stage_share(maker, regions.items, regions.count, "hysteresis", hysteresis);
}

/* A room that is the whole level, and only holds the view, is the camera's own bounds. Those cost
 * less in each tick, and leave a baked camera's plan in flash. */
static void make_lone_room_bounds(sim_stage *stage) {
    fxc_rooms2d_config *rooms = &stage->level2d.rooms;
    if (rooms->room_count != 1 || rooms->rooms->outline || rooms->rooms->zoom != 0 ||
        rooms->screen_width != 0 || rooms->screen_height != 0 || stage->tuning.key_count > 0) {
        return;
    }
    fxc_bounds2d_config *bounds = &stage->tuning.config.camera2d.bounds;
    bounds->enabled = true;
    bounds->rect = rooms->rooms->area;
    bounds->pinned = false;
    rooms->room_count = 0;
    (void)fxc_camera2d_init(&stage->first_camera.camera2d, &stage->tuning.config.camera2d);
}

static void add_level(stage_maker *maker) {
    loader *load = &maker->load;
    sim_stage *stage = maker->stage;
    const uint8_t kind = stage->tuning.config.kind;
    if (maker->level->is_3d != (kind != FXC_KIND_2D)) {
        loader_refuse(load, 0, "this is a %s level, but the tuning's camera is of kind %s",
                      maker->level->is_3d ? "3D" : "2D", fxc_kind_name(kind));
    }
    if (stage->tuning.key_count > 0 && maker->level->object_count > 0) {
        loader_note(load, 0, "the tuning plays its own keys, which camera objects do not change");
    }
    fxc_status status = FXC_OK;
    maker->tick_rate = sim_tick_rate(&stage->tuning);
    stage_make_cameras(maker);
    if (maker->level->is_3d) {
        stage->walls = (fxc_collider3d){sim_level_sweep, (void *)maker->level};
        stage_make_boxes(maker);
        status =
            fxc_tuned_camera_set_level3d(&stage->first_camera, &stage->tuning, &stage->level3d);
    } else {
        stage_make_areas(maker);
        stage->has_rooms = stage->level2d.rooms.room_count > 0;
        make_lone_room_bounds(stage);
        status = fxc_tuned_camera_set_level(&stage->first_camera, &stage->tuning, &stage->level2d);
    }
    if (status != FXC_OK) {
        loader_refuse(load, 0, "%s", fxc_status_text(status));
    }
}

static bool try_making(stage_maker *maker) {
    loader *load = &maker->load;
    sim_stage *stage = maker->stage;
    if (setjmp(load->refused) != 0) {
        return false;
    }
    (void)sim_tuning_size_table(&stage->tuning);
    stage->table = loader_take(load, fxc_tuning_table_size(&stage->tuning), sizeof *stage->table);
    const fxc_status status =
        fxc_tuned_camera_init(&stage->first_camera, &stage->tuning, stage->table);
    if (status != FXC_OK) {
        loader_refuse(load, 0, "the tuning is refused: %s", fxc_status_text(status));
    }
    if (maker->level) {
        add_level(maker);
    }
    stage->notes = load->notes.items;
    stage->note_count = load->notes.count;
    return true;
}

sim_stage *sim_stage_make(const sim_level *level, const fxc_tuning *tuning,
                          sim_level_problem *problem) {
    const char *file = level ? level->files[0] : "the tuning";
    sim_stage *stage = calloc(1, sizeof *stage);
    if (!stage) {
        snprintf(problem->file, sizeof problem->file, "%s", file);
        sim_fail(&problem->problem, 0, "there is not enough memory");
        return NULL;
    }
    stage->level = level;
    stage->tuning = *tuning;
    stage_maker maker = {.load = {.memory = &stage->memory, .problem = problem, .file = file},
                         .stage = stage,
                         .level = level};
    if (!try_making(&maker)) {
        sim_stage_free(stage);
        return NULL;
    }
    return stage;
}

void sim_stage_free(sim_stage *stage) {
    if (stage) {
        loader_free_blocks(stage->memory);
    }
    free(stage);
}

sim_stage *sim_stage_open(const sim_level_request *request, const fxc_tuning *tuning) {
    sim_level *level = request->file ? sim_level_open(request) : NULL;
    if (request->file && !level) {
        return NULL;
    }
    sim_level_problem problem;
    sim_stage *stage = sim_stage_make(level, tuning, &problem);
    if (!stage) {
        sim_report(problem.file, &problem.problem);
        sim_level_free(level);
    }
    for (uint32_t i = 0; stage && i < stage->note_count; i++) {
        fprintf(stderr, "fixcam: %s\n", stage->notes[i]);
    }
    return stage;
}

void sim_stage_close(sim_stage *stage) {
    sim_level_free(stage ? (sim_level *)stage->level : NULL);
    sim_stage_free(stage);
}

fxc_vec3 sim_stage_spawn(const sim_stage *stage) {
    return vec3_of(sim_level_spawn(stage->level));
}

void sim_stage_start(const sim_stage *stage, fxc_tuned_camera *camera) {
    *camera = stage->first_camera;
}

fxc_status sim_stage_step(const sim_stage *stage, fxc_tuned_camera *camera,
                          const fxc_tick_input *input, fxc_tuned_view *view) {
    fxc_tick_input walled = *input;
    walled.walls = stage->walls.sweep ? &stage->walls : input->walls;
    return fxc_tuned_camera_step(camera, &walled, view);
}

size_t sim_stage_region_count(const sim_stage *stage) {
    return stage->level2d.regions.region_count + stage->level3d.regions.region_count;
}

const fxc_live_region *sim_stage_live_region(const sim_stage *stage, const fxc_tuned_camera *camera,
                                             size_t rank) {
    if (sim_stage_region_count(stage) == 0) {
        return NULL;
    }
    return fxc_regions_live(stage->level->is_3d ? &camera->level3d.regions.common
                                                : &camera->level.regions.common,
                            rank);
}
