/* A tuning in a level, as the constant data that the library runs. `trace`, `check` and the
 * workbench all run a venue, and `export` prints one, so they show the same views. */
#ifndef SIM_LEVEL_VENUE_H
#define SIM_LEVEL_VENUE_H

#include "fixcam/tuned_camera.h"
#include "level.h"

typedef struct sim_venue {
    /** Null if there is none. */
    const sim_level *level;
    fxc_tuning tuning;
    /** What the level gives the camera. The other kind's counts are 0, and both with no level. */
    fxc_level2d level2d;
    fxc_level3d level3d;
    /** Also if its one room has become the bounds of `tuning`, and so is not in `level2d`. */
    bool has_rooms;
    /** The object behind each room, region, point of interest and path of those lists. A room that
     *  has rules, and a rail that holds a room, are each behind a region too. */
    const sim_object **room_objects, **region_objects, **interest_objects, **path_objects;
    /** A 3D level's triangles. Its function is null in 2D. */
    fxc_collider3d walls;
    /** What the designer should know, beyond the level's own notes. */
    const char *const *notes;
    uint32_t note_count;
    /** The length table of the tuning's own path, filled in. */
    uint32_t *table;
    /** Private. */
    fxc_tuned_camera first_camera;
    struct sim_block *memory;
} sim_venue;

/** Copies the tuning, with a length table that is large enough. The level may be null, and must
 *  outlive the venue. Returns null if the library refuses something in it. It prints nothing. */
sim_venue *sim_venue_make(const sim_level *level, const fxc_tuning *tuning,
                          sim_level_problem *problem);

void sim_venue_free(sim_venue *venue);

/** For a command: loads the level, if the request names one, and makes the venue. It prints the
 *  notes or the refusal, and returns null on failure. `sim_venue_close` frees both. */
sim_venue *sim_venue_open(const sim_level_request *request, const fxc_tuning *tuning);
void sim_venue_close(sim_venue *venue);

/** `sim_level_spawn` as the library takes it. The venue must have a level. */
fxc_vec3 sim_venue_spawn(const sim_venue *venue);

/** Starts a camera afresh. It points into the venue, and a copy of it is a snapshot. */
void sim_venue_start(const sim_venue *venue, fxc_tuned_camera *camera);

/** `fxc_tuned_camera_step`, among the level's walls. */
fxc_status sim_venue_step(const sim_venue *venue, fxc_tuned_camera *camera,
                          const fxc_tick_input *input, fxc_tuned_view *view);

/** The regions that apply to a started camera, from the highest priority at rank 0, and then null.
 */
const fxc_live_region *sim_venue_live_region(const sim_venue *venue, const fxc_tuned_camera *camera,
                                             size_t rank);

/** How many `region_objects` there are. */
size_t sim_venue_region_count(const sim_venue *venue);

#endif
