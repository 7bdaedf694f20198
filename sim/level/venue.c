#include "sim/files/tuning_file.h"
#include "venue_parts.h"

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>

#define DEFAULT_REGION_TIME (FXC_ONE / 2)

void venue_refuse(venue_maker *maker, const sim_object *object, const char *format, ...) {
    char text[sizeof maker->load.problem->problem.text];
    va_list arguments;
    va_start(arguments, format);
    /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): started on the line above */
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    maker->load.file = object->file;
    loader_refuse(&maker->load, object->line, "%s: %s", object->label, text);
}

void venue_check(venue_maker *maker, const sim_object *object, fxc_status status) {
    if (status != FXC_OK) {
        venue_refuse(maker, object, "%s", fxc_status_text(status));
    }
}

fxc_rect venue_rect(sim_box box) {
    return (fxc_rect){fixed_of(box.low.x), fixed_of(box.low.y), fixed_of(box.high.x),
                      fixed_of(box.high.y)};
}

fxc_region venue_common(const venue_maker *maker, const sim_object *object) {
    const int32_t camera = object->line_used ? venue_camera_of(maker, object->line_used)
                                             : sim_object_property(object, "camera", -1);
    return (fxc_region){
        .priority = sim_object_priority(object),
        .time = sim_object_property(object, "time", DEFAULT_REGION_TIME),
        .fade = sim_object_property(object, "fade", 0),
        .mode = sim_object_is_enabled(object) ? FXC_REGION_AUTO : FXC_REGION_OFF,
        .airborne = sim_object_property(object, "airborne", false),
        .has_camera = camera >= 0,
        .camera = (uint8_t)(camera >= 0 ? camera : 0),
        .delay = sim_object_property(object, "delay", 0),
        .least_time = sim_object_property(object, "least_time", 0),
    };
}

void venue_share(venue_maker *maker, const sim_object *const *objects, size_t count,
                 const char *name, int32_t *value) {
    const sim_object *first = NULL;
    for (size_t i = 0; i < count; i++) {
        const sim_object *object = objects[i];
        const int32_t own = sim_object_property(object, name, *value);
        if (first && own != *value) {
            venue_refuse(maker, object, "all %s share one '%s', and %s gives another",
                         object->kind == SIM_OBJECT_ROOM ? "rooms" : "regions", name, first->label);
        }
        first = first || !sim_object_has(object, name) ? first : object;
        *value = own;
    }
}

void venue_share_hysteresis(venue_maker *maker, fix16_t *hysteresis) {
    loader_list regions = {0};
    for (uint32_t i = 0; i < maker->level->object_count; i++) {
        if (maker->level->objects[i].kind == SIM_OBJECT_REGION) {
            *LOADER_ADD(&maker->load, &regions, const sim_object *) = &maker->level->objects[i];
        }
    }
    venue_share(maker, regions.items, regions.count, "hysteresis", hysteresis);
}

/* A room that is the whole level, and only holds the view, is the camera's own bounds. Those cost
 * less in each tick, and leave a baked camera's plan in flash. */
static void make_lone_room_bounds(sim_venue *venue) {
    fxc_rooms2d_config *rooms = &venue->level2d.rooms;
    if (rooms->room_count != 1 || rooms->rooms->outline || rooms->rooms->zoom != 0 ||
        rooms->screen_width != 0 || rooms->screen_height != 0 || venue->tuning.key_count > 0) {
        return;
    }
    fxc_bounds2d_config *bounds = &venue->tuning.config.camera2d.bounds;
    bounds->enabled = true;
    bounds->rect = rooms->rooms->area;
    bounds->pinned = false;
    rooms->room_count = 0;
    (void)fxc_camera2d_init(&venue->first_camera.camera2d, &venue->tuning.config.camera2d);
}

static void add_level(venue_maker *maker) {
    loader *load = &maker->load;
    sim_venue *venue = maker->venue;
    const uint8_t kind = venue->tuning.config.kind;
    if (maker->level->is_3d != (kind != FXC_KIND_2D)) {
        loader_refuse(load, 0, "this is a %s level, but the tuning's camera is of kind %s",
                      maker->level->is_3d ? "3D" : "2D", fxc_kind_name(kind));
    }
    if (venue->tuning.key_count > 0 && maker->level->object_count > 0) {
        loader_note(load, 0, "the tuning plays its own keys, which camera objects do not change");
    }
    fxc_status status = FXC_OK;
    maker->tick_rate = sim_tick_rate(&venue->tuning);
    venue_make_cameras(maker);
    if (maker->level->is_3d) {
        venue->walls = (fxc_collider3d){sim_level_sweep, (void *)maker->level};
        venue_make_boxes(maker);
        status =
            fxc_tuned_camera_set_level3d(&venue->first_camera, &venue->tuning, &venue->level3d);
    } else {
        venue_make_areas(maker);
        venue->has_rooms = venue->level2d.rooms.room_count > 0;
        make_lone_room_bounds(venue);
        status = fxc_tuned_camera_set_level(&venue->first_camera, &venue->tuning, &venue->level2d);
    }
    if (status != FXC_OK) {
        loader_refuse(load, 0, "%s", fxc_status_text(status));
    }
}

static bool try_making(venue_maker *maker) {
    loader *load = &maker->load;
    sim_venue *venue = maker->venue;
    if (setjmp(load->refused) != 0) {
        return false;
    }
    (void)sim_tuning_size_table(&venue->tuning);
    venue->table = loader_take(load, fxc_tuning_table_size(&venue->tuning), sizeof *venue->table);
    const fxc_status status =
        fxc_tuned_camera_init(&venue->first_camera, &venue->tuning, venue->table);
    if (status != FXC_OK) {
        loader_refuse(load, 0, "the tuning is refused: %s", fxc_status_text(status));
    }
    if (maker->level) {
        add_level(maker);
    }
    venue->notes = load->notes.items;
    venue->note_count = load->notes.count;
    return true;
}

sim_venue *sim_venue_make(const sim_level *level, const fxc_tuning *tuning,
                          sim_level_problem *problem) {
    const char *file = level ? level->files[0] : "the tuning";
    sim_venue *venue = calloc(1, sizeof *venue);
    if (!venue) {
        snprintf(problem->file, sizeof problem->file, "%s", file);
        sim_fail(&problem->problem, 0, "there is not enough memory");
        return NULL;
    }
    venue->level = level;
    venue->tuning = *tuning;
    venue_maker maker = {.load = {.memory = &venue->memory, .problem = problem, .file = file},
                         .venue = venue,
                         .level = level};
    if (!try_making(&maker)) {
        sim_venue_free(venue);
        return NULL;
    }
    return venue;
}

void sim_venue_free(sim_venue *venue) {
    if (venue) {
        loader_free_blocks(venue->memory);
    }
    free(venue);
}

sim_venue *sim_venue_open(const sim_level_request *request, const fxc_tuning *tuning) {
    sim_level *level = request->file ? sim_level_open(request) : NULL;
    if (request->file && !level) {
        return NULL;
    }
    sim_level_problem problem;
    sim_venue *venue = sim_venue_make(level, tuning, &problem);
    if (!venue) {
        sim_report(problem.file, &problem.problem);
        sim_level_free(level);
        return NULL;
    }
    sim_print_notes(venue->notes, venue->note_count);
    return venue;
}

void sim_venue_close(sim_venue *venue) {
    sim_level_free(venue ? (sim_level *)venue->level : NULL);
    sim_venue_free(venue);
}

fxc_vec3 sim_venue_spawn(const sim_venue *venue) {
    return vec3_of(sim_level_spawn(venue->level));
}

void sim_venue_start(const sim_venue *venue, fxc_tuned_camera *camera) {
    *camera = venue->first_camera;
}

fxc_status sim_venue_step(const sim_venue *venue, fxc_tuned_camera *camera,
                          const fxc_tick_input *input, fxc_tuned_view *view) {
    fxc_tick_input walled = *input;
    walled.walls = venue->walls.sweep ? &venue->walls : input->walls;
    return fxc_tuned_camera_step(camera, &walled, view);
}

size_t sim_venue_region_count(const sim_venue *venue) {
    return venue->level2d.regions.region_count + venue->level3d.regions.region_count;
}

const fxc_live_region *sim_venue_live_region(const sim_venue *venue, const fxc_tuned_camera *camera,
                                             size_t rank) {
    if (sim_venue_region_count(venue) == 0) {
        return NULL;
    }
    return fxc_regions_live(venue->level->is_3d ? &camera->level3d.regions.common
                                                : &camera->level.regions.common,
                            rank);
}
