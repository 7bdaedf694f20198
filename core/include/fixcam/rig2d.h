/* The 2D rig follows a subject and yields a shot. In a conflict the bounds win, then the scroll
 * cap, axis locks and one-way or automatic scroll, then the hard limits, and last the smoothing. */
#ifndef FIXCAM_RIG2D_H
#define FIXCAM_RIG2D_H

#include "config2d.h"
#include "state2d.h"

FXC_BEGIN_DECLS

/** What a game tells its camera each tick. Only `position` is needed; leave the rest zero. */
typedef struct fxc_subject2d {
    /** In world pixels. */
    fxc_vec2 position;
    /** The way it faces, of length 1 or less, for look-ahead. */
    fxc_vec2 facing;
    /** Added to the point that is followed, in world pixels, as from points of interest. */
    fxc_vec2 offset;
    /** Pushes the camera in this tick, on an axis in Verlet mode. */
    fxc_vec2 force;
    /** Off the ground, for ground lock. */
    bool airborne;
    /** Rules for this tick, or null. They are read only during the step. */
    const fxc_rules2d *rules;
    /** Moves the view by this much, in world pixels, as far as the bounds allow: to look up or
     * down. The follow takes no notice, so at (0, 0) the view comes back exactly. */
    fxc_vec2 peek;
    /** Private. The box around a group's members, from `position`, or null. */
    const fxc_rect *spread_;
} fxc_subject2d;

/** All fields are private. */
typedef struct fxc_rig2d {
    fxc_rig2d_state state;
    fxc_rig2d_plan plan;
    fxc_rig2d_leads leads;
    fxc_rig2d_settings settings;
} fxc_rig2d;

/** What a debug overlay draws, in world pixels. */
typedef struct fxc_zones2d {
    /** Where the subject is meant to be, given where the camera is now. */
    fxc_vec2 place;
    /** Around `place`. The hard limits are open on an axis that has none. */
    fxc_rect dead_zone, hard_limits;
    /** The lead that look-ahead adds to the subject. */
    fxc_vec2 look_ahead;
} fxc_zones2d;

/** Checks the config and starts afresh. The first step lands on its subject. */
fxc_status fxc_rig2d_init(fxc_rig2d *rig, const fxc_camera2d_config *config);

/** Checks the config and takes it on with no jump. Zoom and roll ease to the config's. Its bounds
 *  replace the rig's own, as they stand, whatever shifts came before. */
fxc_status fxc_rig2d_configure(fxc_rig2d *rig, const fxc_camera2d_config *config);

/** Changes the view's size and nothing else: the zoom, roll and bounds that the game has set stay.
 */
fxc_status fxc_rig2d_resize(fxc_rig2d *rig, int32_t width, int32_t height);

/** Advances one tick. With a null subject the rig holds still, under the rules that it last had. To
 *  glide to another subject just pass it; to jump there, cut first. */
fxc_shot2d fxc_rig2d_step(fxc_rig2d *rig, const fxc_subject2d *subject);

/** Makes the next step land on its subject, and finishes any change of zoom or roll. */
void fxc_rig2d_cut(fxc_rig2d *rig);

/** Cuts to a centre of your own, as for a locked axis. The follow goes on from there. */
void fxc_rig2d_cut_to(fxc_rig2d *rig, fxc_vec2 center);

/** Call it when the game adds `delta` to every position. Lag and velocity are kept. */
void fxc_rig2d_shift(fxc_rig2d *rig, fxc_vec2 delta);

/** New bounds of the rig's own, which act at once or over `ease_time`. Null removes them. They may
 *  have no width or height on an axis that is aligned. While rules bound a rig that has no subject,
 *  they wait for one. */
fxc_status fxc_rig2d_set_bounds(fxc_rig2d *rig, const fxc_rect *bounds);

/** Eases to a zoom from 1/16 to 16, around the subject's place on screen. */
fxc_status fxc_rig2d_set_zoom(fxc_rig2d *rig, fix16_t zoom);

/** Eases to a zoom around a place on screen, given from 0 to 1. The follow goes on, so that place
 *  holds still for as long as the subject is null or in the dead zone. */
fxc_status fxc_rig2d_zoom_at(fxc_rig2d *rig, fix16_t zoom, fxc_vec2 screen_point);

/** Eases to a roll, in turns, the short way. */
void fxc_rig2d_set_roll(fxc_rig2d *rig, fix16_t roll);

fxc_zones2d fxc_rig2d_zones(const fxc_rig2d *rig);

FXC_END_DECLS

#endif
