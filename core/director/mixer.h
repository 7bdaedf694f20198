/* What the 2D and 3D mixers share. A gap is the turn from the layers before to a layer. */
#ifndef FIXCAM_DIRECTOR_MIXER_H
#define FIXCAM_DIRECTOR_MIXER_H

#include "fixcam/director.h"

/* Whether a cut in this layer's shot shows. A camera cuts to the present when it wakes, but the
 * blend hides that. */
static inline bool fxc_mix_shows_cut(const fxc_mix *mix, uint8_t camera) {
    return camera < FXC_MAX_CAMERAS && (((mix->live & ~mix->woke) >> camera) & 1U) != 0;
}

/* The angle a share of the way between two. The short way changes sides as they pass half a turn
 * apart; `gap` counts on, and so does not. */
fix16_t fxc_turn_across_gap(fix16_t from, fix16_t to, fix16_t share, fix16_t *gap);

/* Ends a 2D tick. Each gap stays with its layer through a merge, and a new layer's starts from 0.
 */
void fxc_mix_carry_gaps(const fxc_mix *mix, fix16_t gaps[FXC_MAX_LAYERS]);

#endif
