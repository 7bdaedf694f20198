/* The courtyard's camera: a rig of each kind and a flight, blended by a director.
 * Call the functions that change it between ticks. One that is refused changes nothing. */
#ifndef DEMO_COURTYARD_CAMERA_H
#define DEMO_COURTYARD_CAMERA_H

#include "fixcam/camera3d.h"
#include "fixcam/director3d.h"
#include "fixcam/path3d.h"
#include "fixcam/regions3d.h"
#include "fixcam/tuning.h"
#include "walker.h"

#define COURTYARD_MOST_KEYS 64

/** The director's ids are the kinds of rig, the flight, and the terrace's fixed camera. */
enum { COURTYARD_FLIGHT = FXC_PRESET3D_COUNT, COURTYARD_TERRACE, COURTYARD_CAMERAS };

typedef struct courtyard_flight {
    /** With a count of 0 the path is on the route's keys, and not on these. */
    fxc_key3d keys[COURTYARD_MOST_KEYS];
    uint16_t key_count;
    bool loop;
    /** Its pointer to the keys is stale in a copy: get it through `courtyard_camera_path`. */
    fxc_path3d path;
} courtyard_flight;

typedef struct courtyard_camera {
    /** One for each kind. They and the route alone last through a restart. */
    fxc_camera3d_config configs[FXC_PRESET3D_COUNT];
    /** If it has keys, it stands in for both of the scene's own paths. */
    fxc_path3d_config route;
    fxc_rig3d rigs[FXC_PRESET3D_COUNT];
    /** A rig starts afresh when it is first picked, since all at once would make a slow frame.
     */
    uint32_t rigs_used;
    /** The loop that a rig with the path mechanism shows. */
    fxc_path3d circuit;
    courtyard_flight flight;
    /** A region on the terrace, which takes the adventure camera's place with a fixed one. */
    fxc_regions3d regions;
    fxc_rig3d terrace;
    fxc_director director;
    fxc_mixer3d mixer;
    fxc_shaker shaker;
    fxc_screen3d screen;
    uint8_t kind;
    bool flying, flight_is_live, on_terrace;
    /** The scene sets these before each step. */
    bool locked_on;
    fxc_vec3 lock_point;
    /** Added since the last step. */
    fix16_t trauma;
    fxc_view3d view;
} courtyard_camera;

/** For camera.c, from routes.c. The second shows a flight's path, or a copy, where its keys are. */
void courtyard_camera_lay_paths(courtyard_camera *camera);
void courtyard_flight_find_keys(const courtyard_flight *flight, fxc_path3d *path);

/** For tuning.c: the route, or else the cinematic rig's own loop, as for a null camera. */
const fxc_path3d_config *courtyard_camera_circuit(const courtyard_camera *camera);

/** A kind's config before any tuning. */
void courtyard_camera_default_config(fxc_camera3d_config *config, uint32_t kind);

void courtyard_camera_load_defaults(courtyard_camera *camera);
fxc_status courtyard_camera_start(courtyard_camera *camera);
/** What the rigs are told of the hero. */
fxc_subject3d courtyard_camera_subject(const courtyard_camera *camera, const walker_state *hero);
void courtyard_camera_step(courtyard_camera *camera, const walker_state *hero,
                           const fxc_input3d *input);

/** Blends to the rig of an `fxc_preset3d`, which ends any flight. */
fxc_status courtyard_camera_pick(courtyard_camera *camera, uint32_t kind);

/** The kind that was picked last, and to which a flight returns. */
uint32_t courtyard_camera_kind(const courtyard_camera *camera);

/** That kind's config. The rig glides to a new one. */
const fxc_camera3d_config *courtyard_camera_config(const courtyard_camera *camera);
fxc_status courtyard_camera_set_config(courtyard_camera *camera, const fxc_camera3d_config *config);

/** Applies all of `configs`, for a caller that has changed them in place. */
fxc_status courtyard_camera_retune(courtyard_camera *camera);

/** The stored settings of a tuning's kind; for a null camera, the default ones. A cinematic
 *  tuning's path is the route. What is set takes effect at once if it is `running`. */
void courtyard_camera_get_tuning(const courtyard_camera *camera, fxc_tuning *tuning);
fxc_status courtyard_camera_set_tuning(courtyard_camera *camera, const fxc_tuning *tuning,
                                       bool running);

/** Gives tunings room for a length table. Without it a constant-speed path or a rail is refused. */
void courtyard_lend_path_table(uint32_t *table, uint32_t size);

void courtyard_camera_add_trauma(courtyard_camera *camera, fix16_t trauma);

/** Copies the keys and blends to a flight along them, or cuts if a flight is still on screen. It
 *  returns after the last key, unless it loops. Too many keys are FXC_ERROR_PATH_TOO_LONG. */
fxc_status courtyard_camera_fly(courtyard_camera *camera, const fxc_key3d *keys, uint32_t count,
                                bool loop);

/** Flies the route in the same way, as P does. */
fxc_status courtyard_camera_fly_route(courtyard_camera *camera);

/** Sets the path of both P and the cinematic rig; null brings back the scene's own. Its keys and
 *  table are not copied: they must lie outside the state, and outlive it. */
fxc_status courtyard_camera_set_route(courtyard_camera *camera, const fxc_path3d_config *route);

/** A copy of the path that is on, or else of the last flight. */
fxc_path3d courtyard_camera_path(const courtyard_camera *camera);

void courtyard_camera_toggle_person(courtyard_camera *camera);

/** Makes the next step take its hero as a new one. */
void courtyard_camera_change_hero(courtyard_camera *camera);

/** False for a walker who would fill the view: the hero, when the arm is short. */
bool courtyard_camera_shows(const courtyard_camera *camera, const walker_state *walker);

#endif
