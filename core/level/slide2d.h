/* A slide from one room to the next. The rig jumps into the new room, and the slide is a blend from
 * the last shot to the rig's. That interpolates bounds and zoom, and ends at the rig's own speed.
 */
#ifndef FIXCAM_LEVEL_SLIDE2D_H
#define FIXCAM_LEVEL_SLIDE2D_H

#include "fixcam/rooms2d.h"

/* Takes the time, speed and curve of a checked config. A running slide keeps its own. */
void fxc_slide2d_tune(fxc_slide2d *slide, const fxc_rooms2d_config *config);

/* Starts a slide from the last shot, of `time` seconds or, if that is 0, the config's. Returns
 * false if there is no last shot, or if slides are off. The view may coast on by `free_way` beyond
 * that shot's bounds. */
bool fxc_slide2d_start(fxc_slide2d *slide, const fxc_rig2d *rig, fix16_t time, fxc_vec2 free_way);

/* Call it for every shot that the rig yields. While a slide runs, it turns the shot into the
 * slide's. */
void fxc_slide2d_step(fxc_slide2d *slide, const fxc_rig2d *rig, fxc_shot2d *shot);

static inline bool fxc_slide2d_is_running(const fxc_slide2d *slide) {
    return slide->age < slide->span;
}

void fxc_slide2d_shift(fxc_slide2d *slide, fxc_vec2 delta);

#endif
