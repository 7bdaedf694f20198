/* Where a level's rooms and regions are, for the checker's many questions about places. */
#ifndef SIM_CHECK_AREAS_H
#define SIM_CHECK_AREAS_H

#include "sim/level/level.h"

/** A grid over the level, on the ground's two axes, that lists the areas which touch each cell. */
typedef struct area_index {
    const sim_level *level;
    uint32_t side;
    /** Cell `i` has the objects from `starts[i]` to before `starts[i + 1]`. */
    size_t *starts;
    const sim_object **objects;
} area_index;

typedef struct area_list {
    const sim_object *const *begin, *const *end;
} area_list;

/** Returns false if there is not enough memory. Free it even then. */
bool area_index_make(area_index *index, const sim_level *level);
void area_index_free(area_index *index);

/** The rooms and regions that may hold a place, in the level's order. */
area_list areas_near(const area_index *index, sim_point place);

/** The room that a subject would enter at a place, leaving one out; or null. */
const sim_object *room_at(const area_index *index, sim_point place, const sim_object *except);

/** How far a place is inside an area. It is negative outside. */
double area_depth(const sim_object *area, sim_point place);

/** Of two areas that set the same thing, whether the first wins. */
bool area_outranks(const sim_object *first, const sim_object *second);

/** A place on a 2D area's outline, and the way out from there. */
typedef struct area_edge {
    sim_point place, out;
    /** Private. */
    uint32_t side, step;
} area_edge;

/** Moves on round the outline by about `spacing`. Start with zeros; it returns false at the end. */
bool area_next_edge(const sim_object *area, double spacing, area_edge *edge);

#endif
