/* The game of the 2D play: a hero in a level, three cameras and a director. */
#ifndef TESTS_WATCHER_STAGE2D_H
#define TESTS_WATCHER_STAGE2D_H

#include "play.h"

/* clang-format off */
#define FEATURES_2D(ROW)                                                                           \
    ROW(rates) ROW(whole_pixels) ROW(jumps) ROW(follow_modes) ROW(scroll_modes) ROW(dead_zone)     \
    ROW(hard_limits) ROW(look_ahead) ROW(framing) ROW(zoom) ROW(zooming) ROW(roll) ROW(rolling)    \
    ROW(cap) ROW(bounds) ROW(rooms) ROW(director) ROW(paths) ROW(group) ROW(shifts) ROW(retunes)   \
    ROW(cuts) ROW(shake) ROW(frames) ROW(layers) ROW(regions) ROW(outlines) ROW(peeks)             \
    ROW(speeds) ROW(gates) ROW(flips) ROW(diagonals)
/* clang-format on */

#define FEATURE_ENUMERATOR(name) WITH_##name,
enum { FEATURES_2D(FEATURE_ENUMERATOR) FEATURE_COUNT };

/* The level, in world pixels from its corner. */
#define LEVEL_WIDTH 1200
#define LEVEL_HEIGHT 900
#define ROOM_COUNT 4
#define REGION_COUNT 4
#define KEY_COUNT 4

/* The director's cameras: the hero's rig in the level, a second rig, and a path or a still shot. */
enum { MAIN, SECOND, SCENIC, CAMERA_COUNT };

typedef struct hero2d {
    /** In the level, and in pixels a second. */
    double position[2], velocity[2], wanted[2];
    /** Pixels a second squared. */
    double grip;
    double height, rise;
    uint32_t leg_ticks, rested_ticks;
    fxc_subject2d subject;
} hero2d;

typedef struct stage2d {
    play *run;
    /** What the shifts have added. */
    fxc_vec2 origin;
    hero2d hero, friend;
    fxc_camera2d_config configs[2];
    fxc_camera2d camera;
    fxc_rig2d second;
    fxc_group2d group;
    fxc_room2d room_list[ROOM_COUNT];
    fxc_vec2 outline_corners[8];
    fxc_outline2d outline;
    fxc_rooms2d_config rooms_config;
    fxc_rooms2d rooms;
    fxc_region2d region_list[REGION_COUNT];
    fxc_override2d overrides[REGION_COUNT][2];
    fxc_vec2 corners[REGION_COUNT][3];
    fxc_regions2d regions;
    /** Each region's weight in the last tick, and the change that led to it. */
    fix16_t weights[REGION_COUNT], weight_steps[REGION_COUNT];
    /** Ticks for which the bounds that a gate set are still easing in. */
    uint32_t gate_ticks;
    /** For each rig and axis: 1 if locked follow tied it to the subject, plus 2 if a hard limit
     * did. */
    int32_t tied[2][2];
    bool was_blending;
    fxc_key2d keys[KEY_COUNT];
    fxc_path2d_config path_config;
    fxc_path2d path;
    bool path_is_anchored;
    fxc_shot2d shots[CAMERA_COUNT];
    play_director studio;
    fxc_mixer2d mixer;
    fxc_parallax2d_config layer_config;
    fxc_parallax2d layer;
} stage2d;

static inline bool has_locked_axis(const fxc_follow2d_config *follow) {
    return follow->mode == FXC_FOLLOW_LOCKED ||
           (follow->separate_y && follow->mode_y == FXC_FOLLOW_LOCKED);
}

void stage2d_init(stage2d *stage, play *run);

/** Changes how a config follows, as a game may while it runs. */
void stage2d_retune(fxc_camera2d_config *config, fxc_random *dice);

void stage2d_move_hero(stage2d *stage, hero2d *hero, fxc_random *dice);

/* excuses2d.c. Call the first when the game moves a rig's goal, and the others in each tick. */
void stage2d_excuse_goal(const stage2d *stage, watcher_scene *scene);
void stage2d_excuse_regions(stage2d *stage, watcher_scene *scene);
void stage2d_excuse_ties(stage2d *stage, size_t camera, watcher_scene *scene);
void stage2d_excuse_bounds(const stage2d *stage, const fxc_shot2d *shot, const fxc_view2d *last,
                           const fxc_view2d *view, watcher_scene *scene);
bool stage2d_must_show(stage2d *stage, fxc_vec2 subject);

#endif
