/* A level's rails and paths as the library takes them: their keys, settings and length tables. */
#include "geometry.h"
#include "venue_parts.h"

/* Pixels a second in 2D, and units a second in 3D. A rail's is a top speed, which should seldom
 * hold it back. */
#define PATH_SPEED_2D (60 * FXC_ONE)
#define RAIL_SPEED_2D (2000 * FXC_ONE)
#define PATH_SPEED_3D (3 * FXC_ONE)
#define RAIL_SPEED_3D (100 * FXC_ONE)

#define LEAST_SAMPLES 4
#define MOST_SAMPLES 4096
/* The keys' times only shape the curve, so they are spread over a fixed span by distance. */
#define KEYS_SECONDS 1000.0

typedef struct line_key {
    fix16_t time;
    sim_point place;
} line_key;

/* Keys */

/* A loop ends on its first point again. A piece that is too long for the library is divided. */
static loader_list list_keys(venue_maker *maker, const sim_object *line, bool loops) {
    loader_list list = {0};
    loops = loops || line->shape == SIM_SHAPE_POLYGON;
    LOADER_ADD(&maker->load, &list, line_key)->place = line->points[0];
    double length = 0;
    for (uint32_t i = 1; i < line->point_count + loops; i++) {
        const sim_point from = line->points[i - 1], to = line->points[i % line->point_count];
        const sim_point way = point_sub(to, from);
        const double gap = fmax(fmax(fabs(way.x), fabs(way.y)), fabs(way.z)) * FXC_ONE;
        const uint32_t pieces = gap > 0 ? (uint32_t)(gap / FXC_MAX_KEY_GAP) + 1 : 0;
        for (uint32_t piece = 1; piece <= pieces; piece++) {
            LOADER_ADD(&maker->load, &list, line_key)->place =
                piece == pieces ? to : point_add(from, point_scale(way, (double)piece / pieces));
        }
        length += point_length(way);
    }
    if (list.count > MAX_LINE_POINTS) {
        venue_refuse(maker, line, "it has more than the limit of %u points", MAX_LINE_POINTS);
    }
    line_key *keys = list.items;
    for (uint32_t i = 1; i < list.count; i++) {
        const double share = point_length(point_sub(keys[i].place, keys[i - 1].place)) / length;
        keys[i].time = keys[i - 1].time + 1 + fixed_of(share * KEYS_SECONDS);
    }
    return list;
}

/* Settings and tables */

static fxc_path_config make_play(const venue_maker *maker, const sim_object *line) {
    const bool is_rail = line->kind == SIM_OBJECT_RAIL, is_3d = maker->level->is_3d;
    const fix16_t speed_2d = is_rail ? RAIL_SPEED_2D : PATH_SPEED_2D;
    const fix16_t speed_3d = is_rail ? RAIL_SPEED_3D : PATH_SPEED_3D;
    fxc_path_config play = FXC_PATH_DEFAULTS(maker->tick_rate);
    play.pace = is_rail ? FXC_PACE_RAIL : FXC_PACE_CONSTANT;
    play.tangents = (uint8_t)sim_object_property(line, "tangents", FXC_TANGENTS_STRAIGHT);
    play.ease = (uint8_t)sim_object_property(line, "ease", play.ease);
    play.loop = sim_object_property(line, "loop", line->shape == SIM_SHAPE_POLYGON);
    play.speed = sim_object_property(line, "speed", is_3d ? speed_3d : speed_2d);
    play.half_life = sim_object_property(line, "half_life", play.half_life);
    play.aim = sim_object_property(line, "aim", is_3d ? FXC_ONE : 0);
    return play;
}

static fxc_status try_path2d(const void *config) {
    fxc_path2d trial;
    return fxc_path2d_init(&trial, config);
}

static fxc_status try_path3d(const void *config) {
    fxc_path3d trial;
    return fxc_path3d_init(&trial, config);
}

/* Gives `play`, which lies in `config`, the smallest table with which the speed is right. */
static void measure(venue_maker *maker, const sim_object *line, uint32_t key_count,
                    fxc_path_config *play, const void *config) {
    fxc_status status = FXC_ERROR_PATH_TABLE_TOO_SMALL;
    for (uint32_t samples = play->tangents == FXC_TANGENTS_STRAIGHT ? 1 : LEAST_SAMPLES;
         samples <= MOST_SAMPLES && status == FXC_ERROR_PATH_TABLE_TOO_SMALL; samples *= 2) {
        play->table_size = FXC_PATH_TABLE_SIZE(key_count - 1, samples);
        play->table = loader_take(&maker->load, play->table_size, sizeof *play->table);
        status = maker->level->is_3d ? try_path3d(config) : try_path2d(config);
    }
    venue_check(maker, line, status);
    play->lengths = play->table;
    play->table = NULL;
}

static bool holds_whole_line(const sim_object *room, const sim_object *line) {
    return room && box_holds(room->box, line->box.low) && box_holds(room->box, line->box.high);
}

fxc_path2d_config venue_make_path2d(venue_maker *maker, const sim_object *line,
                                    const sim_object *room) {
    const fxc_camera2d_config *camera = &maker->venue->tuning.config.camera2d;
    const bool in_room = holds_whole_line(room, line);
    const fix16_t zoom =
        in_room ? sim_object_property(room, "view.zoom", camera->view.zoom) : camera->view.zoom;
    fxc_path2d_config path = {.zoom = sim_object_property(line, "view.zoom", zoom),
                              .play = make_play(maker, line),
                              .bounded = in_room || camera->bounds.enabled,
                              .bounds = in_room ? venue_rect(room->box) : camera->bounds.rect};
    const loader_list list = list_keys(maker, line, path.play.loop);
    const line_key *listed = list.items;
    fxc_key2d *keys = loader_take(&maker->load, list.count, sizeof *keys);
    for (uint32_t i = 0; i < list.count; i++) {
        keys[i] = (fxc_key2d){.time = listed[i].time, .center = vec2_of(listed[i].place)};
    }
    path.keys = keys;
    path.key_count = (uint16_t)list.count;
    measure(maker, line, list.count, &path.play, &path);
    return path;
}

/* With no `aim`, each key looks at the next, and an open line's last key looks straight on. */
static sim_point target_of(const line_key *keys, uint32_t count, uint32_t index) {
    if (index + 1 < count) {
        return keys[index + 1].place;
    }
    const sim_point last = keys[index].place;
    const bool is_closed = point_equals(last, keys[0].place);
    return is_closed ? keys[1].place : point_add(last, point_sub(last, keys[index - 1].place));
}

fxc_path3d_config venue_make_path3d(venue_maker *maker, const sim_object *line) {
    const fix16_t fov = maker->venue->tuning.config.camera3d.view.fov;
    fxc_path3d_config path = {.fov = sim_object_property(line, "view.fov", fov),
                              .play = make_play(maker, line)};
    const loader_list list = list_keys(maker, line, path.play.loop);
    const line_key *listed = list.items;
    fxc_key3d *keys = loader_take(&maker->load, list.count, sizeof *keys);
    for (uint32_t i = 0; i < list.count; i++) {
        keys[i] = (fxc_key3d){.time = listed[i].time,
                              .position = vec3_of(listed[i].place),
                              .target = vec3_of(target_of(listed, list.count, i))};
    }
    path.keys = keys;
    path.key_count = (uint16_t)list.count;
    measure(maker, line, list.count, &path.play, &path);
    return path;
}
