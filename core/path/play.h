/* What the files that play a path share. */
#ifndef FIXCAM_PATH_PLAY_H
#define FIXCAM_PATH_PLAY_H

#include "path/curve.h"

/* A rail compares the distance to the subject at posts, at least this many to a mean segment. */
#define FXC_RAIL_POSTS_A_SEGMENT 16U

/* Where the camera is when a path's clock is at `place`: the same, unless it eases. */
uint32_t fxc_path_eased(const fxc_path *path, uint32_t place);

/* Brings the cursor, `key` and `fraction` to the camera. */
void fxc_path_arrive(fxc_path *path);

/* Puts a rail's post where its camera is. */
void fxc_rail_plant(fxc_path *path);

/* How far a rail moves this tick, towards the subject or, on a cut, all the way to it. The move
 * may cross a loop's seam. */
int32_t fxc_rail_move(fxc_path *path);

#endif
