/* What is wrong with a level's rooms and regions as they are drawn, before any camera runs. */
#include "work.h"

#include <string.h>

/* Rooms further apart than so many views are separate places, and not a gap. */
#define LONGEST_GAP_VIEWS 4
/* An area is tried at this many places along each axis, and just inside its outline. */
#define SAMPLES 12
#define JUST_INSIDE 0.5
/* The cosine of 25 degrees: walls that are nearer to parallel face each other. */
#define FACING 0.9

/* Too small */

static double zoom_of(const sim_object *area, double otherwise) {
    const int32_t zoom = area ? sim_object_property(area, "view.zoom", 0) : 0;
    return zoom > 0 ? real_of(zoom) : otherwise;
}

/* The upright box around what the view covers of the level. */
static sim_point view_size(const check_report *report, double zoom) {
    const fxc_view2d_config *view = &report->venue->tuning.config.camera2d.view;
    const double roll = 2 * M_PI * view->roll / FXC_ONE;
    const double along = fabs(cos(roll)) / zoom, across = fabs(sin(roll)) / zoom;
    return (sim_point){view->width * along + view->height * across,
                       view->height * along + view->width * across, 0};
}

/* `area` sets the zoom at which the view has to fit within `limit`. Returns whether it does. */
static bool check_fit(check_report *report, const sim_object *area, const sim_object *limit,
                      double zoom) {
    const sim_point view = view_size(report, zoom);
    const sim_point size = point_sub(limit->box.high, limit->box.low);
    const double excess = fmax(view.x - size.x, view.y - size.y) * zoom;
    if (excess >= 1) {
        const check_finding finding = {CHECK_TOO_SMALL, box_center(area->box), area,
                                       .size = excess};
        check_add(report, finding,
                  "%s is %.0f x %.0f, but the view covers %.0f x %.0f at zoom %.3g",
                  area == limit ? "it" : limit->label, size.x, size.y, view.x, view.y, zoom);
    }
    return excess < 1;
}

/* From a place on a polygon's outline straight across it, to a wall that faces this one. Walls that
 * meet at an angle make a corner and no passage, so they give infinity. */
static double passage_width(const sim_object *room, const area_edge *edge) {
    const sim_point in = point_scale(edge->out, -1);
    double width = INFINITY;
    bool faces = false;
    for (uint32_t i = 0; i < room->point_count; i++) {
        const sim_point side =
            point_sub(room->points[(i + 1) % room->point_count], room->points[i]);
        const sim_point way = point_sub(room->points[i], edge->place);
        const double turn = point_cross(in, side).z;
        const double distance = turn != 0 ? point_cross(way, side).z / turn : 0;
        const double share = turn != 0 ? point_cross(way, in).z / turn : 0;
        if (distance > JUST_INSIDE && distance < width && share >= 0 && share <= 1) {
            width = distance;
            faces = fabs(turn) > FACING * point_length(side);
        }
    }
    return faces ? width : INFINITY;
}

/* The view keeps out of a niche or a doorway, but it has to overhang a long, narrow passage. */
static void check_passages(check_report *report, const sim_object *room, double zoom) {
    const sim_point view = view_size(report, zoom);
    double length = 0;
    sim_point last_out = {0};
    for (area_edge edge = {0}; area_next_edge(room, CHECK_SPACING, &edge); last_out = edge.out) {
        const double width = passage_width(room, &edge);
        const double needed = fabs(edge.out.x) * view.x + fabs(edge.out.y) * view.y;
        const bool goes_on = point_dot(edge.out, last_out) > FACING;
        length = (needed - width) * zoom >= 1 && goes_on ? length + CHECK_SPACING : 0;
        if (length > report->work->view_span / 2) {
            const sim_point middle = point_sub(edge.place, point_scale(edge.out, width / 2));
            check_add(report,
                      (check_finding){CHECK_TOO_SMALL, middle, room, .size = needed - width},
                      "a passage is %.0f px across, but the view covers %.0f", width, needed);
        }
    }
}

static void check_size(check_report *report, const sim_object *area) {
    const double own_zoom = real_of(report->venue->tuning.config.camera2d.view.zoom);
    const sim_object *room = area->kind == SIM_OBJECT_ROOM
                                 ? area
                                 : room_at(&report->work->areas, box_center(area->box), NULL);
    const double zoom = zoom_of(area, zoom_of(room, own_zoom));
    if (room == area || sim_object_property(area, "confine", false)) {
        if (check_fit(report, area, area, zoom) && room == area &&
            area->shape == SIM_SHAPE_POLYGON) {
            check_passages(report, area, zoom);
        }
    } else if (room && zoom < zoom_of(room, own_zoom)) {
        check_fit(report, area, room, zoom);
    }
}

/* Gaps */

static const sim_map *map_at(const sim_level *level, sim_point place) {
    for (const sim_map *map = level->maps; map < level->maps + level->map_count; map++) {
        if (place.x >= map->box.low.x && place.x < map->box.high.x && place.y >= map->box.low.y &&
            place.y < map->box.high.y) {
            return map;
        }
    }
    return NULL;
}

/* Goes straight out from a room's edge, for as long as a subject could. Between maps there is
 * nothing to walk on, so only a seam narrower than a tile counts there. */
static void look_across(check_report *report, const sim_object *room, const area_edge *edge) {
    const uint32_t steps = (uint32_t)(LONGEST_GAP_VIEWS * report->work->view_span / CHECK_SPACING);
    const double harmless = real_of(report->venue->level2d.rooms.hysteresis);
    double off_the_map = 0;
    for (uint32_t step = 0; step < steps && off_the_map < report->tile_width; step++) {
        const double width = step * CHECK_SPACING;
        const sim_point place = point_add(edge->place, point_scale(edge->out, width + JUST_INSIDE));
        const sim_object *beyond = room_at(&report->work->areas, place, NULL);
        if ((beyond && (beyond <= room || width <= harmless)) || check_is_solid(report, place)) {
            return; /* a gap is reported from the first of its two rooms */
        }
        if (beyond) {
            const double exact = width + JUST_INSIDE - area_depth(beyond, place);
            const sim_point middle = point_add(edge->place, point_scale(edge->out, exact / 2));
            check_add(report, (check_finding){CHECK_GAP, middle, room, .size = exact},
                      "%.0f px between it and %s are in no room, and have no wall", exact,
                      beyond->label);
            return;
        }
        off_the_map += map_at(report->venue->level, place) ? 0 : CHECK_SPACING;
    }
}

static void check_gaps(check_report *report, const sim_object *room) {
    for (area_edge edge = {0}; area_next_edge(room, 2 * CHECK_SPACING, &edge);) {
        if (!check_is_solid(report, point_sub(edge.place, point_scale(edge.out, JUST_INSIDE)))) {
            look_across(report, room, &edge);
        }
    }
}

/* Never winning */

/* Whether an area has its way at a place. If not, it may name the winner. */
typedef bool wins_at(const check_report *report, const sim_object *area, sim_point place,
                     const sim_object **winner);

static bool never_wins(const check_report *report, const sim_object *area, wins_at *wins,
                       const sim_object **winner) {
    const sim_point size = point_sub(area->box.high, area->box.low);
    const bool is_3d = area->shape == SIM_SHAPE_BOX;
    bool tried = false;
    for (uint32_t i = 0; i < SAMPLES * SAMPLES * (is_3d ? SAMPLES : 1); i++) {
        const uint32_t column = i % SAMPLES, row = i / SAMPLES % SAMPLES;
        const uint32_t layer = i / (SAMPLES * SAMPLES);
        const sim_point way = {size.x * (column + 0.5), size.y * (row + 0.5),
                               size.z * (layer + 0.5)};
        const sim_point place = point_add(area->box.low, point_scale(way, 1.0 / SAMPLES));
        if (area_depth(area, place) > 0) {
            tried = true;
            if (wins(report, area, place, winner)) {
                return false;
            }
        }
    }
    for (area_edge edge = {0}; !is_3d && area_next_edge(area, CHECK_SPACING, &edge);) {
        tried = true;
        if (wins(report, area, point_sub(edge.place, point_scale(edge.out, JUST_INSIDE)), winner)) {
            return false;
        }
    }
    return tried;
}

static bool room_wins(const check_report *report, const sim_object *room, sim_point place,
                      const sim_object **winner) {
    *winner = room_at(&report->work->areas, place, NULL);
    return *winner == room;
}

/* A subject keeps to the room that it is in, so it never walks into a room within that one. */
static bool room_is_open(const check_report *report, const sim_object *room, sim_point place,
                         const sim_object **winner) {
    *winner = *winner ? *winner : room_at(&report->work->areas, place, room);
    return !*winner || area_depth(*winner, place) < 2 * JUST_INSIDE;
}

static void check_room_wins(check_report *report, const sim_object *room) {
    const check_finding finding = {CHECK_NEVER_WINS, box_center(room->box), room, .size = 0};
    const sim_object *winner = NULL, *outer = NULL;
    if (never_wins(report, room, room_wins, &winner) && winner) {
        check_add(report, finding, "%s is entered in its place", winner->label);
    } else if (never_wins(report, room, room_is_open, &outer)) {
        check_add(report, finding,
                  "it lies within %s, which the subject does not leave; use a region that confines",
                  outer->label);
    }
}

/* Whether a region changes the camera by a property. A `camera` that is a name is no property. */
static bool sets(const sim_object *region, const char *name) {
    const sim_property property = {name, sim_object_property(region, name, 0)};
    return (region->line_used && strcmp(name, "camera") == 0) ||
           (sim_object_has(region, name) && sim_property_is_effect(&property));
}

/* Whether a region always has the last word on a property, or one bit of a lock, at a place. */
static bool overrules(const sim_object *other, const sim_object *region, sim_point place,
                      const char *name, int32_t lock) {
    return other != region && other->kind == SIM_OBJECT_REGION && sets(other, name) &&
           (sim_object_property(other, "lock", 0) & lock) == lock && area_outranks(other, region) &&
           sim_object_is_enabled(other) && !sim_object_property(other, "airborne", false) &&
           area_depth(other, place) * FXC_ONE >= sim_object_property(other, "fade", 0);
}

static bool effect_wins(const check_report *report, const sim_object *region, sim_point place,
                        const char *name, int32_t lock, const sim_object **winner) {
    const area_list near = areas_near(&report->work->areas, place);
    for (const sim_object *const *other = near.begin; other < near.end; other++) {
        if (overrules(*other, region, place, name, lock)) {
            *winner = *other;
            return false;
        }
    }
    return true;
}

/* Pulls add up, so one always has a say. */
static bool region_wins(const check_report *report, const sim_object *region, sim_point place,
                        const sim_object **winner) {
    bool wins = region->line_used && effect_wins(report, region, place, "camera", 0, winner);
    for (uint32_t i = 0; i < region->property_count && !wins; i++) {
        const sim_property *property = &region->properties[i];
        const char *name = property->name;
        if (strcmp(name, "lock") == 0) {
            for (int32_t bit = SIM_LOCK_X; bit <= SIM_LOCK_Y; bit *= 2) {
                wins |= (property->value & bit) &&
                        effect_wins(report, region, place, name, bit, winner);
            }
        } else if (sim_property_is_effect(property)) {
            wins = strcmp(name, "pull") == 0 || effect_wins(report, region, place, name, 0, winner);
        }
    }
    return wins;
}

static bool region_is_in_a_room(const check_report *report, const sim_object *region,
                                sim_point place, const sim_object **winner) {
    (void)region;
    (void)winner;
    return room_at(&report->work->areas, place, NULL) != NULL;
}

static void check_region_wins(check_report *report, const sim_object *region) {
    const check_finding finding = {CHECK_NEVER_WINS, box_center(region->box), region, .size = 0};
    const sim_object *winner = NULL;
    /* A region that sets nothing has no winner. It may be there to tell the game of the subject. */
    if (never_wins(report, region, region_wins, &winner) && winner) {
        check_add(report, finding, "all that it sets is overruled everywhere, as by %s",
                  winner->label);
    } else if (report->venue->has_rooms &&
               never_wins(report, region, region_is_in_a_room, &winner)) {
        check_add(report, finding, "it lies outside every room");
    }
}

bool check_layout(check_report *report) {
    const sim_level *level = report->venue->level;
    const bool has_rooms = report->venue->has_rooms;
    for (uint32_t i = 0; level && i < level->object_count; i++) {
        const sim_object *object = &level->objects[i];
        if (!check_goes_on(report, "measuring", i)) {
            return false;
        }
        if (!level->is_3d && sim_object_is_area(object)) {
            check_size(report, object);
        }
        if (object->kind == SIM_OBJECT_ROOM && !level->is_3d && sim_object_is_enabled(object)) {
            check_gaps(report, object);
            check_room_wins(report, object);
        } else if (object->kind == SIM_OBJECT_REGION) {
            check_region_wins(report, object);
        } else if (object->kind == SIM_OBJECT_SPAWN && has_rooms &&
                   !room_at(&report->work->areas, object->center, NULL)) {
            check_add(report, (check_finding){CHECK_GAP, object->center, object, .size = 0},
                      "it is in no room");
        }
    }
    return true;
}
