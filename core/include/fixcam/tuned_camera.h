/* Optional: a camera of whatever kind a tuning names, driven by plain data. It is how the simulator
 * replays a track. A game, which knows its kind, calls camera2d.h or camera3d.h itself. */
#ifndef FIXCAM_TUNED_CAMERA_H
#define FIXCAM_TUNED_CAMERA_H

#include "camera2d.h"
#include "camera3d.h"
#include "director2d.h"
#include "director3d.h"
#include "group2d.h"
#include "regions3d.h"
#include "rooms2d.h"
#include "tuning.h"

FXC_BEGIN_DECLS

/** The members of a group that a tick can carry, with the subject. */
#define FXC_MAX_TICK_MEMBERS 8

/** All that a game gives its camera in one tick: calls, and then a step. Zeros do nothing, and what
 *  a kind has no use for is passed over. */
typedef struct fxc_tick_input {
    /** As for `_shift`. */
    fxc_vec3 shift;
    /** 2D: new bounds, in which every side may be open. */
    bool sets_bounds;
    fxc_rect bounds;
    /** A zoom (2D), or a field of view or distance (3D), to ease to; and a roll (2D). */
    fix16_t zoom, fov;
    bool sets_distance, sets_roll;
    fix16_t distance, roll;
    /** 3D: enters or leaves first person, swings behind the subject, or glides to a new one. */
    bool sets_first_person, first_person, recenter, glide;
    bool cut;
    fix16_t trauma;
    /** Each is set off if its strength, time or kick is not zero. */
    fxc_force force;
    fxc_recoil recoil;
    fxc_impulse impulse;
    fxc_blast blast;
    fxc_vec3 blast_place;
    /** 3D. */
    fxc_input3d look;
    /** The step is given a null subject. */
    bool absent;
    /** In 2D each `z` is passed over, and `facing2d` takes the place of `facing`. */
    fxc_subject3d subject;
    fxc_vec2 facing2d;
    /** 3D: the game's walls, or null. */
    const fxc_collider3d *walls;
    /** 2D: the subject's `peek`. */
    fxc_vec2 peek;
    /** In a level, `fxc_regions_set`: the region's place in the list, and its `fxc_region_mode`. */
    bool sets_region;
    int32_t region, region_mode;
    /** 2D: as for `_resize`. 0 keeps that side. */
    int32_t width, height;
    /** 2D: if the tuning has a group and the tick has any member, the camera follows the group. The
     *  first member is the subject: its position is not read, and it counts unless `absent`, by
     *  default with no radius and a weight of 1. Any other that the tick lacks has no weight, and
     * fades out where it last was. */
    bool has_member[FXC_MAX_TICK_MEMBERS];
    fxc_member2d members[FXC_MAX_TICK_MEMBERS];
} fxc_tick_input;

/** A view of either kind. */
typedef struct fxc_tuned_view {
    bool is_3d;
    uint32_t hash;
    union {
        fxc_view2d view2d;
        fxc_view3d view3d;
    };
} fxc_tuned_view;

/** What a 2D level holds for the camera. A count of 0 leaves that part out. The tick rates are not
 *  read, since the tuning's holds. */
typedef struct fxc_level2d {
    fxc_rooms2d_config rooms;
    fxc_regions2d_config regions;
    const fxc_interest2d *interests;
    size_t interest_count;
    /** Rails and paths, with constant `lengths`. A region's `camera` n is `paths[n - 1]`, and any
     *  other is the rig. With no paths, the director is not read. */
    const fxc_path2d_config *paths;
    size_t path_count;
    fxc_director_config director;
} fxc_level2d;

/** Private. A level's rails and paths, of which only the live ones are set up. Their players and
 *  shots lie beside it, so that a baked camera has only as many as its level needs. */
typedef struct fxc_tuned_paths {
    const fxc_path2d_config *list;
    size_t count;
    fxc_director director;
    fxc_mixer2d mixer;
    fxc_vec2 origin;                       /* what the shifts have added */
    uint8_t cameras[FXC_MAX_LIVE_CAMERAS]; /* whose each of the players is */
} fxc_tuned_paths;

/** Private. A 2D camera's level, its group, and its state for the air. */
typedef struct fxc_tuned_level {
    bool has_rooms, has_regions, has_group;
    bool follows_group; /* in the last tick */
    uint8_t air_override_count;
    uint16_t air_ticks;
    fxc_override2d air_overrides[FXC_MAX_AIRBORNE_OVERRIDES];
    fxc_region_slot air;
    fxc_rules2d air_rules;
    fxc_interests2d interests;
    fxc_rooms2d rooms;
    fxc_regions2d regions;
    fxc_tuned_paths paths;
    fxc_path2d players[FXC_MAX_LIVE_CAMERAS];
    fxc_shot2d shots[FXC_MAX_CAMERAS];
    fxc_group2d group;
    fxc_member2d members[FXC_MAX_TICK_MEMBERS];
} fxc_tuned_level;

/** What a 3D level holds for the camera, with the same meanings as in 2D. `regions.camera` is not
 *  read, since the tuning is the camera. */
typedef struct fxc_level3d {
    fxc_regions3d_config regions;
    const fxc_path3d_config *paths;
    size_t path_count;
    fxc_director_config director;
} fxc_level3d;

/** Private. A 3D camera's level. */
typedef struct fxc_tuned_level3d {
    const fxc_path3d_config *paths;
    size_t path_count;
    fxc_regions3d regions;
    fxc_director director;
    fxc_mixer3d mixer;
    uint8_t cameras[FXC_MAX_LIVE_CAMERAS]; /* whose each of `players` is */
    fxc_path3d players[FXC_MAX_LIVE_CAMERAS];
    fxc_shot3d shots[FXC_MAX_CAMERAS];
} fxc_tuned_level3d;

/** All fields are private. */
typedef struct fxc_tuned_camera {
    bool is_3d, on_path, in_level3d;
    union {
        fxc_camera2d camera2d;
        fxc_camera3d camera3d;
    };
    union {
        fxc_path2d path2d;
        fxc_path3d path3d;
    };
    union {
        fxc_tuned_level level;
        fxc_tuned_level3d level3d;
    };
} fxc_tuned_camera;

/** Starts afresh; after a failure it must not be stepped. `table` has `fxc_tuning_table_size`
 *  entries. It and the tuning's keys must outlive the camera. */
fxc_status fxc_tuned_camera_init(fxc_tuned_camera *camera, const fxc_tuning *tuning,
                                 uint32_t *table);

/** Puts a 2D camera in a level, whose lists must outlive it. `tuning` is the one that it started
 *  with. The level lies as it stands, whatever shifts came before. A path takes no notice of it. */
fxc_status fxc_tuned_camera_set_level(fxc_tuned_camera *camera, const fxc_tuning *tuning,
                                      const fxc_level2d *level);

/** The same for a 3D camera. The tuning must outlive it too. */
fxc_status fxc_tuned_camera_set_level3d(fxc_tuned_camera *camera, const fxc_tuning *tuning,
                                        const fxc_level3d *level);

/** Advances one tick. A path is given the subject's position. A call that the
 *  camera refuses is left out, as in a game, and the first such status is returned. */
fxc_status fxc_tuned_camera_step(fxc_tuned_camera *camera, const fxc_tick_input *input,
                                 fxc_tuned_view *view);

FXC_END_DECLS

#endif
