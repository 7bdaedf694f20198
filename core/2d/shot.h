/* Copies and blends of 2D shots, for the core's own use. */
#ifndef FIXCAM_2D_SHOT_H
#define FIXCAM_2D_SHOT_H

#include "../math/inline.h"
#include "fixcam/shot2d.h"

/* Zeroes the fields from `no_subject` on, which most shots have no use for. */
FXC_MERGED void fxc_shot2d_clear_extras(fxc_shot2d *shot) {
    shot->no_subject = shot->fitted = false;
    shot->rest_zoom = shot->rest_center.x = shot->rest_center.y = 0;
    shot->half_view.x = shot->half_view.y = 0;
    for (size_t i = 0; i < 2; i++) {
        fxc_loose_shot2d *const loose = &shot->blend.loose[i];
        loose->weight = loose->zoom = 0;
        loose->edges[0] = loose->edges[1] = loose->edges[2] = loose->edges[3] = 0;
        shot->blend.subject_reach[i] = 0;
    }
}

/* Member by member, since the `memcpy` of a small C library goes by bytes. */
FXC_MERGED void fxc_shot2d_copy(fxc_shot2d *to, const fxc_shot2d *from) {
    to->cut = from->cut;
    to->bounded = from->bounded;
    to->steady_x = from->steady_x;
    to->steady_y = from->steady_y;
    to->center = from->center;
    to->lag = from->lag;
    to->subject = from->subject;
    to->zoom = from->zoom;
    to->roll = from->roll;
    to->bounds = from->bounds;
    to->drifts_x = from->drifts_x;
    to->drifts_y = from->drifts_y;
    to->no_subject = from->no_subject;
    to->fitted = from->fitted;
    to->rest_zoom = from->rest_zoom;
    to->rest_center = from->rest_center;
    to->half_view = from->half_view;
    to->blend = from->blend;
}

/* The same, for a function to return. */
fxc_shot2d fxc_shot2d_value(const fxc_shot2d *shot);

/* Makes a shot one of the place that it shows, standing still. */
void fxc_shot2d_freeze(fxc_shot2d *shot);

/* `fxc_shot2d_blend` in place. */
void fxc_shot2d_mix(fxc_shot2d *shot, const fxc_shot2d *to, fix16_t share);

/* Whether a blend has left anything for `fxc_shot2d_finish_blend`. */
FXC_MERGED bool fxc_shot2d_is_unfinished(const fxc_shot2d *shot) {
    return (shot->blend.loose[0].weight | shot->blend.subject_reach[0]) != 0;
}

/* Does the part of a blend that needs the view's size: keeps each shot in it to its own bounds, and
 * the subject on screen. It moves only the centre. */
void fxc_shot2d_finish_blend(fxc_shot2d *shot, int32_t width, int32_t height);

#endif
