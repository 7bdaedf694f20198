/* The game of the 3D play: a hero among walls, any preset on each of three cameras, and a path. */
#ifndef TESTS_WATCHER_STAGE3D_H
#define TESTS_WATCHER_STAGE3D_H

#include "play.h"
#include "support/boxes3d.h"

/* clang-format off */
#define FEATURES_3D(ROW)                                                                           \
    ROW(rates) ROW(follow_modes) ROW(dead_zone) ROW(look_ahead) ROW(jumps) ROW(pad) ROW(look)      \
    ROW(zoom) ROW(lens) ROW(recenter) ROW(first_person) ROW(walls) ROW(director) ROW(paths)        \
    ROW(retunes) ROW(slow_glides) ROW(shifts) ROW(cuts) ROW(shake) ROW(regions)
/* clang-format on */

#define FEATURE_ENUMERATOR(name) WITH_##name,
enum { FEATURES_3D(FEATURE_ENUMERATOR) FEATURE_COUNT };

/* The hero keeps within this many metres of the middle of the yard. */
#define YARD 7.0
#define CHEST 1.2
#define BOX_COUNT 7
#define REGION_COUNT 3
#define KEY_COUNT 4
#define CAMERA_COUNT 3
/* With paths, this camera is the path. */
#define SCENIC 2

typedef struct stage3d {
    play *run;
    /** What the shifts have added. */
    fxc_vec3 origin;
    /** The hero: in the yard, in metres and seconds. The push is on the pad or along x and z. */
    double position[3], velocity[3], push[2], facing;
    uint32_t leg_ticks;
    fxc_subject3d hero;
    fxc_input3d look;
    box3d boxes[BOX_COUNT];
    boxes3d world;
    fxc_collider3d walls;
    uint32_t presets[CAMERA_COUNT];
    fxc_camera3d_config configs[CAMERA_COUNT];
    fxc_camera3d camera;
    fxc_rig3d rigs[CAMERA_COUNT];
    fxc_region3d region_list[REGION_COUNT];
    fxc_override3d overrides[REGION_COUNT];
    fxc_regions3d regions;
    fxc_key3d keys[KEY_COUNT];
    fxc_path3d path;
    fxc_shot3d shots[CAMERA_COUNT];
    play_director studio;
    fxc_mixer3d mixer;
    /** A sweep has met a wall in this tick; and from the eye to the hero in the last. */
    bool touches_wall;
    double distance;
    /** For each rig: ticks since the last look input, and its last pitch, target and move. */
    uint32_t idle_ticks[CAMERA_COUNT];
    fix16_t pitches[CAMERA_COUNT];
    real3 targets[CAMERA_COUNT], target_moves[CAMERA_COUNT];
    /** Until this tick the picture moves too fast for its tick rate to show a smooth curve. */
    uint32_t hurried_until;
    bool was_cut;
    /** A blend has set off or stopped at speed in this tick; and in the last, a rig did as well. */
    bool blend_nudged, owes_nudge;
} stage3d;

void stage3d_init(stage3d *stage, play *run);

/** Gives a camera the config of a preset, varied by the features that are on. */
void stage3d_choose_config(stage3d *stage, size_t camera, fxc_random *kinds);

void stage3d_move_hero(stage3d *stage, watcher_scene *scene);

static inline bool stage3d_is_path(const stage3d *stage, size_t camera) {
    return camera == SCENIC && play_dice(stage->run, WITH_paths);
}

/** Tells the scene of a glide of camera 0 that starts now. */
void stage3d_excuse_glide(stage3d *stage, watcher_scene *scene);

/** Tells the scene of what the configs have asked for in the tick that gave this view. */
void stage3d_excuse(stage3d *stage, const fxc_view3d *view, watcher_scene *scene);

#endif
