/* Several things in one view: a group that is framed together, and points of interest.
 *
 *     view = fxc_camera2d_step(&camera, fxc_group2d_step(&group, &camera.rig, players, 2));
 */
#ifndef FIXCAM_GROUP2D_H
#define FIXCAM_GROUP2D_H

#include "rig2d.h"

FXC_BEGIN_DECLS

typedef struct fxc_member2d {
    fxc_vec2 position;
    /** The room that it needs around it, in world pixels. */
    fix16_t radius;
    /** Its pull on the centre, against the others'. At 0 or less it is left out. One that is
     *  under both 0.1 and a quarter of the heaviest needs that much less of the view. */
    fix16_t weight;
} fxc_member2d;

typedef struct fxc_group2d_config {
    /** The limits of the zoom. 1/16 to 16 and in order; default 0.5 and 1. */
    fix16_t min_zoom, max_zoom;
    /** Screen pixels to keep clear at each edge. 0 to 4096, default 16. */
    int32_t margin;
    /** Centres on the box around the members, and not on their weighted centre, so that a crowd on
     *  one side does not force the view wider. Default false. */
    bool centers_on_box;
    /** The zoom is a rule on the returned subject, so the rig's own is back once the group is no
     *  longer used, and a room's zoom gives way to it. Default false. */
    bool zooms_by_rule;
    /** Half-lives for zooming in and out, in seconds. 0 to 10; default 0: the rig's own. */
    fix16_t zoom_in_half_life, zoom_out_half_life;
    /** Seconds in which a member fades in when it gains a weight, and out when it loses it. It must
     *  keep its place among the first 16 of the list meanwhile. 0 to 10; default 0: at once. */
    fix16_t fade_time;
    /** Steps a second, which only a fade needs. 15 to 240. */
    uint32_t tick_rate;
} fxc_group2d_config;

#define FXC_GROUP2D_DEFAULTS \
    { FXC_ONE / 2, FXC_ONE, 16, false, false, 0, 0, 0, 0 }

/** The members that can fade. */
#define FXC_MAX_FADING_MEMBERS 16

/** All fields are private. */
typedef struct fxc_group2d {
    fix16_t min_zoom, max_zoom;
    int32_t margin;
    bool centers_on_box, zooms_by_rule, started;
    uint16_t fade_ticks;
    fix16_t zoom_in_half_life, zoom_out_half_life;
    uint16_t faded_in[FXC_MAX_FADING_MEMBERS];    /* ticks, up to `fade_ticks` */
    fix16_t last_weights[FXC_MAX_FADING_MEMBERS]; /* which a member keeps as it fades out */
    fxc_override2d overrides[2];
    fix16_t fill_zoom; /* at which the view last fitted its bounds */
    fxc_rect spread;   /* the box around the members, from the subject */
    fxc_rules2d rules;
    fxc_subject2d subject;
} fxc_group2d;

/** Checks the config. This retunes a group too, and ends any fade. */
fxc_status fxc_group2d_init(fxc_group2d *group, const fxc_group2d_config *config);

/** Sets the rig's zoom to the closest that holds every member, within the limits and without
 * showing past the rig's bounds. Returns their centre as the subject to step that rig
 * with, or null if no member has weight. The members' order does not matter. The zoom eases, so
 * fast members need a short half-life or a wide margin. */
const fxc_subject2d *fxc_group2d_step(fxc_group2d *group, fxc_rig2d *rig,
                                      const fxc_member2d *members, size_t count);

/** A place that draws the view towards it as the subject comes near. */
typedef struct fxc_interest2d {
    fxc_vec2 position;
    /** It starts to pull at the outer radius and pulls fully within the inner, in world pixels. */
    fix16_t inner_radius, outer_radius;
    /** The share of the way from the subject that the view goes at most. 0 to 1. */
    fix16_t pull;
} fxc_interest2d;

/** The pull of all the points on a subject at a position: put it in the subject's `offset`. With
 *  ground lock, pass the height that the subject last stood at, or the pull bobs with each jump. */
fxc_vec2 fxc_interest2d_offset(const fxc_interest2d *points, size_t count, fxc_vec2 position);

/** Private. A level's points of interest, as a tuned or a baked camera runs them. */
typedef struct fxc_interests2d {
    const fxc_interest2d *points;
    size_t count;
    bool locks_to_ground;
    fxc_vec2 origin; /* what the shifts have added */
    fix16_t ground_y;
} fxc_interests2d;

FXC_END_DECLS

#endif
