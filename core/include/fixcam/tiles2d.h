/* The tiles that a view shows, for engines that stream a map into video memory. */
#ifndef FIXCAM_TILES2D_H
#define FIXCAM_TILES2D_H

#include "view2d.h"

FXC_BEGIN_DECLS

/** The columns from `left` to before `right`, and the rows from `top` to before `bottom`. Tile (0,
 * 0) has its top left corner at the world's origin. */
typedef struct fxc_tiles {
    int32_t left, top, right, bottom;
} fxc_tiles;

/** The most strips that one tick can expose, which takes zooming out. */
#define FXC_MAX_EXPOSED 4

/** The tiles that the view touches, for a tile size in world pixels. A size below 1 gives none. */
fxc_tiles fxc_view2d_tiles(const fxc_view2d *view, int32_t tile_width, int32_t tile_height);

/** Writes the columns and rows that are in `current` but not in `loaded`, as strips that do not
 *  overlap, and returns how many. After a cut pass an empty `loaded`, and all is exposed. */
size_t fxc_tiles_exposed(const fxc_tiles *loaded, const fxc_tiles *current,
                         fxc_tiles strips[FXC_MAX_EXPOSED]);

FXC_END_DECLS

#endif
