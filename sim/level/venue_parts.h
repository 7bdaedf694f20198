/* What the files that make a venue share. */
#ifndef SIM_LEVEL_VENUE_PARTS_H
#define SIM_LEVEL_VENUE_PARTS_H

#include "geometry.h"
#include "loader.h"
#include "venue.h"

typedef struct venue_maker {
    loader load;
    sim_venue *venue;
    const sim_level *level;
    uint32_t tick_rate;
    /** For each of the level's objects: the director's id for it, if it is a rail or a path. */
    uint32_t *cameras;
    /** For each object: the rail or path that holds it, if it is a room and one does. */
    const sim_object **holders;
    /** The one that holds the whole of a 3D level, or null. */
    const sim_object *level_holder;
} venue_maker;

_Noreturn void venue_refuse(venue_maker *maker, const sim_object *object, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/** Refuses an object, unless the status is FXC_OK. */
void venue_check(venue_maker *maker, const sim_object *object, fxc_status status);

fxc_rect venue_rect(sim_box box);

/** The part of a region that 2D and 3D share. */
fxc_region venue_common(const venue_maker *maker, const sim_object *object);

/** Reads a property that all of `objects` share, and that may stand on any of them. If none has it,
 *  `value` stays. */
void venue_share(venue_maker *maker, const sim_object *const *objects, size_t count,
                 const char *name, int32_t *value);

/** The same for the one that all regions share. */
void venue_share_hysteresis(venue_maker *maker, fix16_t *hysteresis);

/** Makes the paths and their director, and settles which holds what. The others need this first. */
void venue_make_cameras(venue_maker *maker);

/** The director's id for a rail or a path that takes the camera. */
uint8_t venue_camera_of(const venue_maker *maker, const sim_object *line);

/** `room` is the one that the line starts in, or null. */
fxc_path2d_config venue_make_path2d(venue_maker *maker, const sim_object *line,
                                    const sim_object *room);
fxc_path3d_config venue_make_path3d(venue_maker *maker, const sim_object *line);

/** Makes a 2D level's rooms, regions and points of interest. */
void venue_make_areas(venue_maker *maker);

/** Makes a 3D level's regions. */
void venue_make_boxes(venue_maker *maker);

#endif
