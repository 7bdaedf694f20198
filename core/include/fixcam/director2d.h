/* Blends the 2D shots that a director calls for. director.h shows the whole loop. */
#ifndef FIXCAM_DIRECTOR2D_H
#define FIXCAM_DIRECTOR2D_H

#include "director.h"
#include "shot2d.h"

FXC_BEGIN_DECLS

/** The fields are private. */
typedef struct fxc_mixer2d {
    fxc_shot2d last, frozen;
    fix16_t roll_gaps[FXC_MAX_LAYERS]; /* from the layers before, counted on past half a turn */
} fxc_mixer2d;

/** Starts with a shot of the origin at zoom 1, which shows until there is a camera. */
void fxc_mixer2d_init(fxc_mixer2d *mixer);

/** The shot for this tick's mix; call it once for every step of the director. `shots` is indexed by
 *  camera id, and only the live cameras' are read. With no camera it holds the last shot. Roll sets
 * out the short way round, and keeps to that side however the cameras then turn. */
fxc_shot2d fxc_mixer2d_blend(fxc_mixer2d *mixer, const fxc_mix *mix, const fxc_shot2d *shots);

/** Moves the shots that it holds along with the world. */
void fxc_mixer2d_shift(fxc_mixer2d *mixer, fxc_vec2 delta);

FXC_END_DECLS

#endif
