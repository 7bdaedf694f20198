/* Made-up walks, for a level that comes with no track: straight lines at a steady pace. */
#include "work.h"

/* 2D: in views a second, and in views to each side of an edge. 3D: in metres. */
#define PACE_2D 0.5
#define REACH_2D 0.6
#define PACE_3D 4.0
#define REACH_3D 4.0
/* From the spawn it goes up to this many views, so that the camera may meet a bound. */
#define SPAWN_VIEWS 5
/* A spawn in a wall gives way to the nearest open place of a grid with so many a side. */
#define START_SAMPLES 32
/* The walker keeps this many pixels from walls and from the level's edge. */
#define BODY_2D 6.0
/* The 3D walker's waist height and radius, and the unevenness that it takes for level ground. */
#define WAIST 0.9
#define BODY_3D 0.35
#define LEVEL_GROUND 0.05
#define STEP_3D 0.25
#define REST_SECONDS 1
/* A stretch of an outline that bends further than this cosine, 45 degrees, is another edge. */
#define SAME_EDGE 0.71

/* A straight line through a place, and how far the subject can go back and on from there. */
typedef struct crossing {
    const sim_object *object;
    sim_point place, way;
    double back, on;
} crossing;

/* The place in the venue's list of an area that starts off, or else -1. */
static int32_t region_to_switch_on(const check_report *report, const sim_object *area) {
    const size_t count =
        area && !sim_object_is_enabled(area) ? sim_venue_region_count(report->venue) : 0;
    for (size_t i = 0; i < count; i++) {
        if (report->venue->region_objects[i] == area) {
            return (int32_t)i;
        }
    }
    return -1;
}

/* Goes from one distance along the line to another, and rests. */
static void walk_leg(check_report *report, const crossing *line, double from, double to) {
    const double rate = sim_tick_rate(&report->venue->tuning);
    const double pace = report->venue->level->is_3d ? PACE_3D : PACE_2D * report->work->view_span;
    const sim_point way = point_scale(line->way, to > from ? 1 : -1);
    const sim_point start = point_add(line->place, point_scale(line->way, from));
    const uint32_t ticks = (uint32_t)((fabs(to - from) / pace + REST_SECONDS) * rate);
    fxc_tick_input input = {.facing2d = {vec3_of(way).x, vec3_of(way).y}};
    input.subject.facing = (fix16_t)lround(atan2(-way.x, -way.z) / (2 * M_PI) * FXC_ONE);
    input.region = region_to_switch_on(report, line->object);
    for (uint32_t tick = 0; tick < ticks; tick++) {
        input.sets_region = tick == 0 && input.region >= 0;
        const double gone = fmin(fabs(to - from), tick * pace / rate);
        input.subject.position = vec3_of(point_add(start, point_scale(way, gone)));
        check_row(report, &input, 0); /* nothing here is ever refused */
    }
}

static void walk(check_report *report, const crossing *line, bool returns, const char *words,
                 const char *name) {
    check_run *run = &report->work->run;
    check_start_run(report);
    run->object = line->object;
    snprintf(run->route, sizeof run->route, ", %s%s", words, name);
    walk_leg(report, line, -line->back, line->on);
    if (returns) {
        walk_leg(report, line, line->on, -line->back);
    }
}

/* 2D */

/* How far a subject can go from a place before a wall, or the edge of the room that it is in. */
static double room_to_walk2d(const check_report *report, sim_point place, sim_point way,
                             double views) {
    const area_index *areas = &report->work->areas;
    const sim_object *room = room_at(areas, point_add(place, way), NULL);
    const sim_box box = report->venue->level->box;
    const uint32_t reach = (uint32_t)(views * report->work->view_span + BODY_2D);
    uint32_t clear = 0;
    for (; clear < reach; clear += 2) {
        const sim_point next = point_add(place, point_scale(way, clear + 1));
        if (check_is_solid(report, next) ||
            (room ? area_depth(room, next) < 0 : !box_holds(box, next))) {
            break;
        }
    }
    return fmax(0, clear - BODY_2D);
}

/* A room that starts off is a region to the library. */
static bool has_doors(const sim_object *area) {
    return area->kind == SIM_OBJECT_ROOM && sim_object_is_enabled(area);
}

/* What lies across an edge: for a room, the next room, and for a region, itself. Null is a wall. */
static const sim_object *across(const check_report *report, const sim_object *area,
                                const area_edge *edge) {
    const area_index *areas = &report->work->areas;
    const bool has_rooms = report->venue->has_rooms;
    const sim_point outside = point_add(edge->place, point_scale(edge->out, BODY_2D));
    const sim_point inside = point_sub(edge->place, edge->out);
    const sim_object *room = room_at(areas, outside, area);
    if ((has_rooms && !room) || check_is_solid(report, outside) || check_is_solid(report, inside)) {
        return NULL;
    }
    return has_doors(area) ? room : area;
}

static void cross2d(check_report *report, const sim_object *area, const sim_object *beyond,
                    const area_edge *edge) {
    const sim_point in = point_scale(edge->out, -1);
    const sim_point past = point_add(edge->place, point_scale(edge->out, BODY_2D));
    const double inside = room_to_walk2d(report, edge->place, in, REACH_2D);
    const double outside = BODY_2D + room_to_walk2d(report, past, edge->out, REACH_2D);
    if (has_doors(area)) {
        report->doors++;
        walk(report, &(crossing){beyond, edge->place, edge->out, inside, outside}, false,
             "on a walk in from ", area->label);
    } else {
        report->region_edges++;
        walk(report, &(crossing){area, edge->place, in, outside, inside}, true,
             "on a walk across its edge", "");
    }
}

/* Each open stretch of the outline, with one thing across it, is crossed in its middle. */
static void walk_outline(check_report *report, const sim_object *area) {
    area_edge edge = {0}, first = {0}, middle = {0};
    const sim_object *beyond = NULL;
    uint32_t length = 0;
    for (bool more = true; more;) {
        more = area_next_edge(area, CHECK_SPACING, &edge);
        const sim_object *next = more ? across(report, area, &edge) : NULL;
        if (next != beyond || point_dot(edge.out, first.out) < SAME_EDGE) {
            if (beyond) {
                cross2d(report, area, beyond, &middle);
            }
            first = middle = edge;
            beyond = next;
            length = 0;
        } else if (++length % 2 == 0) {
            area_next_edge(area, CHECK_SPACING, &middle);
        }
    }
}

static bool is_open(const check_report *report, sim_point place) {
    return !check_is_solid(report, place) &&
           room_to_walk2d(report, place, (sim_point){1, 0, 0}, REACH_2D) > 0;
}

/* A level with no camera_spawn starts in the middle of its first room, which may be rock. */
static sim_point open_place_near(const check_report *report, sim_point wanted) {
    const sim_object *room = room_at(&report->work->areas, wanted, NULL);
    const sim_box box = room ? room->box : report->venue->level->box;
    const sim_point step = point_scale(point_sub(box.high, box.low), 1.0 / START_SAMPLES);
    sim_point best = wanted;
    double least = check_is_solid(report, wanted) ? INFINITY : 0;
    for (uint32_t i = 0; i < START_SAMPLES * START_SAMPLES; i++) {
        const uint32_t column = i % START_SAMPLES, row = i / START_SAMPLES;
        const sim_point place = {round(box.low.x + (column + 0.5) * step.x),
                                 round(box.low.y + (row + 0.5) * step.y), 0};
        const double distance = point_length(point_sub(place, wanted));
        if (distance < least && (!room || area_depth(room, place) > 0) && is_open(report, place)) {
            least = distance;
            best = place;
        }
    }
    return best;
}

/* 3D */

static double sweep(const check_report *report, sim_point from, sim_point way, double length,
                    double radius) {
    const fxc_collider3d *walls = &report->venue->walls;
    const fxc_ray3d ray = {vec3_of(from), vec3_of(way)};
    const fxc_vec3 sizes = vec3_of((sim_point){length, radius, 0});
    return fmin(length, (double)walls->sweep(walls->context, &ray, sizes.x, sizes.y) / FXC_ONE);
}

/* The ground under a place, or the place `depth` below if there is none. */
static sim_point ground_under(const check_report *report, sim_point place, double depth) {
    place.y -= sweep(report, place, (sim_point){0, -1, 0}, depth, 0);
    return place;
}

/* How far a subject can go before a wall, a step or a drop. */
static double room_to_walk3d(const check_report *report, sim_point feet, sim_point way) {
    const sim_point waist = {feet.x, feet.y + WAIST, feet.z};
    const double clear = sweep(report, waist, way, REACH_3D, BODY_3D);
    const double ground = ground_under(report, waist, 2 * WAIST).y;
    uint32_t steps = 0;
    for (; (steps + 1) * STEP_3D <= clear; steps++) {
        const sim_point next = point_add(waist, point_scale(way, (steps + 1) * STEP_3D));
        if (fabs(ground_under(report, next, 2 * WAIST).y - ground) > LEVEL_GROUND) {
            break;
        }
    }
    return steps * STEP_3D;
}

/* Through the middle of each upright face, on the ground there. */
static void walk_box(check_report *report, const sim_object *box) {
    for (uint32_t face = 0; face < 6; face++) {
        const sim_point out = point_scale(box->axes[face / 2], face % 2 == 0 ? 1 : -1);
        const double level_part = hypot(out.x, out.z);
        if (level_part < SAME_EDGE) {
            continue;
        }
        const sim_point in = {-out.x / level_part, 0, -out.z / level_part};
        const sim_point middle =
            point_add(box->center, point_scale(out, point_axis(box->half_size, face / 2)));
        const sim_point feet = ground_under(report, middle, middle.y - box->box.low.y);
        const crossing line = {box, feet, in, room_to_walk3d(report, feet, point_scale(in, -1)),
                               room_to_walk3d(report, feet, in)};
        if (line.back > 0 && line.on > 0) {
            report->region_edges++;
            walk(report, &line, true, "on a walk across its edge", "");
        }
    }
}

/* These show the tuning itself, and give a level of one room its figures. */
static void walk_from_spawn(check_report *report) {
    const sim_level *level = report->venue->level;
    const sim_point ways[] = {{1, 0, 0},
                              {-1, 0, 0},
                              {0, !level->is_3d, level->is_3d},
                              {0, -!level->is_3d, -level->is_3d}};
    sim_point spawn = sim_level_spawn(level);
    if (level->is_3d) {
        spawn = ground_under(report, (sim_point){spawn.x, spawn.y + WAIST, spawn.z},
                             spawn.y + WAIST - level->box.low.y);
    } else {
        spawn = open_place_near(report, spawn);
    }
    for (size_t i = 0; i < 4; i++) {
        const double on = level->is_3d ? room_to_walk3d(report, spawn, ways[i])
                                       : room_to_walk2d(report, spawn, ways[i], SPAWN_VIEWS);
        if (on > 0) {
            walk(report, &(crossing){NULL, spawn, ways[i], 0, on}, true, "on a walk from the spawn",
                 "");
        }
    }
}

bool check_walks(check_report *report) {
    const sim_level *level = report->venue->level;
    if (!level) {
        return true;
    }
    walk_from_spawn(report);
    for (uint32_t i = 0; i < level->object_count; i++) {
        const sim_object *object = &level->objects[i];
        const bool is_area = object->kind == SIM_OBJECT_ROOM || object->kind == SIM_OBJECT_REGION;
        if (!check_goes_on(report, "walking", i)) {
            return false;
        }
        if (is_area) {
            (object->shape == SIM_SHAPE_BOX ? walk_box : walk_outline)(report, object);
        }
    }
    return true;
}
