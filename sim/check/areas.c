#include "areas.h"

#include "sim/level/geometry.h"

#include <stdlib.h>

#define MAX_SIDE 256

/* The cell along the ground's first or second axis. */
static uint32_t cell_along(const area_index *index, sim_point place, uint32_t which) {
    const uint32_t axis = which == 1 && index->level->is_3d ? 2 : which;
    const double low = point_axis(index->level->box.low, axis);
    const double size = fmax(1, point_axis(index->level->box.high, axis) - low);
    const double cell = (point_axis(place, axis) - low) / size * index->side;
    return (uint32_t)fmin(fmax(cell, 0), index->side - 1);
}

/* With no list yet it counts each cell's areas. Then it fills each cell from its end. */
static void file_areas(area_index *index) {
    for (uint32_t i = index->level->object_count; i-- > 0;) {
        const sim_object *area = &index->level->objects[i];
        const uint32_t left = cell_along(index, area->box.low, 0);
        const uint32_t right = cell_along(index, area->box.high, 0);
        const uint32_t bottom = cell_along(index, area->box.high, 1);
        for (uint32_t y = cell_along(index, area->box.low, 1);
             sim_object_is_area(area) && y <= bottom; y++) {
            for (uint32_t x = left; x <= right; x++) {
                size_t *start = &index->starts[y * index->side + x];
                if (index->objects) {
                    index->objects[--*start] = area;
                } else {
                    ++*start;
                }
            }
        }
    }
}

bool area_index_make(area_index *index, const sim_level *level) {
    const uint32_t side = (uint32_t)fmin(MAX_SIDE, 1 + sqrt(level->object_count));
    const size_t cells = (size_t)side * side;
    *index = (area_index){level, side, calloc(cells + 1, sizeof(size_t)), NULL};
    if (!index->starts) {
        return false;
    }
    file_areas(index);
    for (size_t i = 1; i <= cells; i++) {
        index->starts[i] += index->starts[i - 1];
    }
    index->objects = calloc(index->starts[cells] + 1, sizeof(const sim_object *));
    if (index->objects) {
        file_areas(index);
    }
    return index->objects != NULL;
}

void area_index_free(area_index *index) {
    free(index->starts);
    free((void *)index->objects);
}

area_list areas_near(const area_index *index, sim_point place) {
    const uint32_t cell = cell_along(index, place, 1) * index->side + cell_along(index, place, 0);
    return (area_list){index->objects + index->starts[cell],
                       index->objects + index->starts[cell + 1]};
}

bool area_outranks(const sim_object *first, const sim_object *second) {
    if (sim_object_priority(first) != sim_object_priority(second)) {
        return sim_object_priority(first) > sim_object_priority(second);
    }
    return first->kind != second->kind ? first->kind == SIM_OBJECT_REGION : first > second;
}

const sim_object *room_at(const area_index *index, sim_point place, const sim_object *except) {
    const sim_object *best = NULL;
    const area_list near = areas_near(index, place);
    for (const sim_object *const *at = near.begin; at < near.end; at++) {
        const sim_object *room = *at;
        if (room->kind == SIM_OBJECT_ROOM && room != except && box_holds(room->box, place) &&
            area_depth(room, place) >= 0 && sim_object_is_enabled(room) &&
            (!best || sim_object_priority(room) > sim_object_priority(best))) {
            best = room;
        }
    }
    return best;
}

double area_depth(const sim_object *area, sim_point place) {
    double depth = INFINITY;
    if (area->shape == SIM_SHAPE_BOX) {
        for (uint32_t axis = 0; axis < 3; axis++) {
            const double along = point_dot(point_sub(place, area->center), area->axes[axis]);
            depth = fmin(depth, point_axis(area->half_size, axis) - fabs(along));
        }
        return depth;
    }
    for (uint32_t i = 0; i < area->point_count; i++) {
        const sim_point from = area->points[i], to = area->points[(i + 1) % area->point_count];
        const sim_point side = point_sub(to, from), way = point_sub(place, from);
        const double square = point_dot(side, side);
        const double share = square > 0 ? fmin(1, fmax(0, point_dot(way, side) / square)) : 0;
        depth = fmin(depth, point_length(point_sub(way, point_scale(side, share))));
    }
    return polygon_holds(area->points, area->point_count, place.x, place.y) ? depth : -depth;
}

static bool is_clockwise(const sim_object *area) {
    double twice_area = 0;
    for (uint32_t i = 0; i < area->point_count; i++) {
        twice_area += point_cross(area->points[i], area->points[(i + 1) % area->point_count]).z;
    }
    return twice_area > 0;
}

bool area_next_edge(const sim_object *area, double spacing, area_edge *edge) {
    for (; edge->side < area->point_count; edge->side++, edge->step = 0) {
        const sim_point from = area->points[edge->side];
        const sim_point side = point_sub(area->points[(edge->side + 1) % area->point_count], from);
        const double length = point_length(side), steps = ceil(length / spacing);
        if (edge->step < steps) {
            edge->place = point_add(from, point_scale(side, (edge->step++ + 0.5) / steps));
            edge->out = point_scale((sim_point){side.y, -side.x, 0},
                                    (is_clockwise(area) ? 1 : -1) / length);
            return true;
        }
    }
    return false;
}
