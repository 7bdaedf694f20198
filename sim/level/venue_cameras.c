/* Makes a level's rails and paths the cameras of a director, and settles where each is chosen. */
#include "geometry.h"
#include "venue_parts.h"

static bool is_line(const sim_object *object) {
    return object->kind == SIM_OBJECT_RAIL || object->kind == SIM_OBJECT_PATH;
}

uint8_t venue_camera_of(const venue_maker *maker, const sim_object *line) {
    return (uint8_t)maker->cameras[line - maker->level->objects];
}

static bool room_holds(const sim_object *room, sim_point point) {
    const bool is_upright = room->shape == SIM_SHAPE_RECTANGLE && room->rotation == 0;
    return box_holds(room->box, point) &&
           (is_upright || polygon_holds(room->points, room->point_count, point.x, point.y));
}

/* The room that holds the middle of a line's first piece, or null. */
static const sim_object *room_of(const sim_level *level, const sim_object *line) {
    const sim_point middle = point_scale(point_add(line->points[0], line->points[1]), 0.5);
    for (uint32_t i = 0; i < level->object_count; i++) {
        const sim_object *room = &level->objects[i];
        if (room->kind == SIM_OBJECT_ROOM && room_holds(room, middle) &&
            sim_object_is_enabled(room)) {
            return room;
        }
    }
    return NULL;
}

/* A line that no region names holds its room, or in 3D the level, unless an earlier one does. */
static bool try_holding(venue_maker *maker, const sim_object *line) {
    const sim_level *level = maker->level;
    const sim_object *room = room_of(level, line);
    const sim_object **holder = room ? &maker->holders[room - level->objects] : NULL;
    holder = level->is_3d ? &maker->level_holder : holder;
    if (holder && !*holder) {
        *holder = line;
        return true;
    }
    maker->load.file = line->file;
    loader_note(&maker->load, line->line,
                "%s never takes the camera: %s, and no region's 'camera' names it", line->label,
                holder ? "an earlier one does" : "it starts in no room");
    maker->load.file = level->files[0];
    return false;
}

/* For each object, whether it is a line that takes the camera somewhere. */
static const bool *choose_lines(venue_maker *maker) {
    const sim_level *level = maker->level;
    bool *chosen = loader_take(&maker->load, level->object_count, sizeof *chosen);
    for (uint32_t i = 0; i < level->object_count; i++) {
        if (level->objects[i].line_used) {
            chosen[level->objects[i].line_used - level->objects] = true;
        }
    }
    for (uint32_t i = 0; i < level->object_count; i++) {
        const sim_object *line = &level->objects[i];
        if (is_line(line) && !chosen[i] && sim_object_is_enabled(line)) {
            chosen[i] = try_holding(maker, line);
        }
    }
    return chosen;
}

/* A director has few cameras, so the lines that it must run come first. */
static loader_list number_lines(venue_maker *maker, const bool *chosen) {
    loader_list lines = {0};
    for (uint32_t pass = 0; pass < 2; pass++) {
        for (uint32_t i = 0; i < maker->level->object_count; i++) {
            const sim_object *line = &maker->level->objects[i];
            if (!is_line(line) || chosen[i] != (pass == 0)) {
                continue;
            }
            if (chosen[i] && lines.count == FXC_MAX_CAMERAS - 1) {
                venue_refuse(maker, line,
                             "more than the limit of %d rails and paths take the camera",
                             FXC_MAX_CAMERAS - 1);
            }
            *LOADER_ADD(&maker->load, &lines, const sim_object *) = line;
            maker->cameras[i] = lines.count;
        }
    }
    return lines;
}

/* A region's `time` is also the blend to and from the camera that it names. */
static fxc_director_config make_director(venue_maker *maker) {
    const sim_level *level = maker->level;
    fxc_director_config director = FXC_DIRECTOR_DEFAULTS(1, maker->tick_rate);
    fxc_blend_rule *rules = loader_take(&maker->load, (size_t)2 * FXC_MAX_CAMERAS, sizeof *rules);
    bool has_rule[FXC_MAX_CAMERAS] = {false};
    uint16_t count = 0;
    for (uint32_t i = 0; i < level->object_count; i++) {
        const sim_object *object = &level->objects[i];
        const fxc_region region = venue_common(maker, object);
        const uint32_t camera = is_line(object) ? maker->cameras[i] : region.camera;
        if (camera >= director.camera_count && camera < FXC_MAX_CAMERAS) {
            director.camera_count = (uint8_t)(camera + 1);
        }
        if (region.has_camera && sim_object_has(object, "time") && !has_rule[camera]) {
            has_rule[camera] = true;
            rules[count++] =
                (fxc_blend_rule){FXC_ANY_CAMERA, region.camera, {region.time, director.blend.ease}};
        }
    }
    /* The first rule that matches wins, so those for leaving come last. */
    for (uint16_t i = 0; i < count; i++) {
        rules[count + i] = (fxc_blend_rule){rules[i].to, FXC_ANY_CAMERA, rules[i].blend};
    }
    director.rules = count > 0 ? rules : NULL;
    director.rule_count = (uint16_t)(2 * count);
    return director;
}

void venue_make_cameras(venue_maker *maker) {
    const sim_level *level = maker->level;
    sim_venue *venue = maker->venue;
    loader *load = &maker->load;
    maker->cameras = loader_take(load, level->object_count, sizeof *maker->cameras);
    maker->holders = loader_take(load, level->object_count, sizeof(const sim_object *));
    const loader_list lines = number_lines(maker, choose_lines(maker));
    loader_list paths = {0};
    venue->path_objects = lines.items;
    for (uint32_t i = 0; i < lines.count; i++) {
        const sim_object *line = venue->path_objects[i];
        if (level->is_3d) {
            *LOADER_ADD(load, &paths, fxc_path3d_config) = venue_make_path3d(maker, line);
        } else {
            *LOADER_ADD(load, &paths, fxc_path2d_config) =
                venue_make_path2d(maker, line, room_of(level, line));
        }
    }
    if (level->is_3d) {
        venue->level3d = (fxc_level3d){
            .paths = paths.items, .path_count = paths.count, .director = make_director(maker)};
    } else {
        venue->level2d = (fxc_level2d){
            .paths = paths.items, .path_count = paths.count, .director = make_director(maker)};
    }
}
