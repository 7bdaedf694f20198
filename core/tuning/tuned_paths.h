/* Runs a level's rails and paths for a tuned 2D camera, through a director that its regions lead.
 */
#ifndef FIXCAM_TUNING_TUNED_PATHS_H
#define FIXCAM_TUNING_TUNED_PATHS_H

#include "fixcam/tuned_camera.h"

fxc_status fxc_tuned_paths_check(const fxc_level2d *level, uint32_t tick_rate);

/* The level must have passed the check. */
void fxc_tuned_paths_start(fxc_tuned_paths *paths, const fxc_path2d_config *list, size_t count,
                           const fxc_director_config *director, uint32_t tick_rate);

/* `players` has one for each path, but at most FXC_MAX_LIVE_CAMERAS. */
void fxc_tuned_paths_shift(fxc_tuned_paths *paths, fxc_path2d *players, fxc_vec2 delta);

/* Steps the live paths, after the regions and the rig, and turns the rig's shot into their blend.
 * `cut` is whether the game asked the rig for one. `regions` may be null. `shots` is room to work
 * in, with one for each of the director's cameras. */
void fxc_tuned_paths_blend(fxc_tuned_paths *paths, fxc_path2d *players, fxc_shot2d *shots,
                           fxc_regions *regions, bool cut, const fxc_subject2d *subject,
                           fxc_shot2d *shot);

/* The rest is shared with 3D levels. The rig is camera 0, and is on unless a region outbids it. */
#define FXC_TUNED_RIG 0
#define FXC_TUNED_REGION_PRIORITY 2

fxc_status fxc_tuned_director_start(fxc_director *director, const fxc_director_config *blends,
                                    uint32_t tick_rate);

/* The player that a live camera had in the last tick, or else the first that is not in use.
 * `cameras` says whose each is. */
size_t fxc_tuned_find_player(uint8_t cameras[FXC_MAX_LIVE_CAMERAS], const fxc_mix *mix,
                             uint8_t camera);

/* A path starts afresh each time that it comes on. So does a rail at a cut, to be by the subject.
 */
static inline bool fxc_tuned_path_restarts(const fxc_mix *mix, uint8_t camera,
                                           const fxc_path_config *play) {
    return fxc_mix_woke(mix, camera) || (mix->cut && play->pace == FXC_PACE_RAIL);
}

#endif
