/* Private: what a 2D rig and screen hold. A plan is what a step only reads: lengths and factors
 * that were worked out from the settings. A state is what a step changes. Flags and small fields
 * come first, since Cortex-M0 reaches only those in one instruction. */
#ifndef FIXCAM_STATE2D_H
#define FIXCAM_STATE2D_H

#include "config2d.h"
#include "rules2d.h"

FXC_BEGIN_DECLS

/** Private. Lengths are world pixels, at the present zoom and roll. */
typedef struct fxc_rig2d_axis_plan {
    uint8_t scroll_mode;
    uint16_t in_view; /* in 1/16 px: the farthest that the subject rests from the centre */
    fxc_follower_plan follower;
    fix16_t screen_offset; /* from the centre to the subject's screen position */
    fix16_t dead_zone;     /* half of it */
    fix16_t extent;        /* half the view */
    fix16_t hard_limit;    /* half the hard limits, or 0 for none */
    fix16_t auto_step;     /* a tick of automatic scroll */
    fix16_t top_step;      /* a tick at top speed, or 0 for no limit */
} fxc_rig2d_axis_plan;

/** Private. */
typedef struct fxc_rig2d_plan {
    uint16_t uses; /* a set of `enum fxc_rig_use` */
    int16_t roll;
    fix16_t zoom;
    fxc_rate peek_rate;
    fix16_t cap;        /* the scroll cap, or 0 for none */
    fix16_t max_rise;   /* of ground lock, or 0 if it is off */
    fxc_lead_plan lead; /* its distance is in world pixels */
    fxc_rig2d_axis_plan axes[2];
    fxc_verlet_plan verlet;
} fxc_rig2d_plan;

/** Private. */
typedef struct fxc_rig2d_axis_state {
    uint8_t steady; /* for the shot: an `fxc_steady` */
    bool drifts;    /* likewise */
    uint16_t peek_residue;
    fxc_follower_state follower;
    fix16_t subject;
    fxc_range centers; /* those that keep the view within the bounds */
    fix16_t peek;      /* how much of the subject's peek shows */
} fxc_rig2d_axis_state;

/** Private. */
typedef struct fxc_rig2d_state {
    bool cut;         /* the next step lands on its subject */
    bool placed;      /* or on a centre that the game gave */
    bool just_cut;    /* the last step did either */
    uint8_t changing; /* an `enum fxc_plan_change` */
    fxc_rect bounds;  /* the rig's own, or those of its rules */
    fxc_rig2d_axis_state axes[2];
} fxc_rig2d_state;

/** Private. The state of look-ahead and ground lock, which a baked camera may do without. */
typedef struct fxc_rig2d_leads {
    fxc_lead_state lead;
    int16_t held[2]; /* added to the lead, in 4096ths of a pixel */
    fix16_t ground;
} fxc_rig2d_leads;

/** Private. New bounds that are easing in. */
typedef struct fxc_bounds_ease2d {
    uint16_t ticks, ticks_left;
    int16_t from[4]; /* the old bounds, as a rectangle of whole pixels */
} fxc_bounds_ease2d;

/** Private. Zoom by speed. Shares are of the fast speed, in 32768ths. */
typedef struct fxc_speed_zoom2d {
    uint16_t zoom;      /* in 2048ths, or 0 if it is off */
    uint16_t full_step; /* a tick at the fast speed, in 256ths of a pixel */
    uint16_t smooth_share, share;
} fxc_speed_zoom2d;

/** Private. The settings that can change between steps, and that the plan is worked out from. */
typedef struct fxc_rig2d_settings {
    bool bounds_ruled : 1;     /* the last subject's rules set the bounds */
    bool confined_in_part : 1; /* or had a confinement with some of its weight */
    bool ease_at_speed : 1;    /* `ease` interrupted another, and did not set out from rest */
    bool zoom_goal_moved : 1;  /* since the last tick, and before the zoom had reached it */
    bool bounded : 1, pinned : 1, separate_y : 1, screen_dead_zone : 1;
    uint8_t tick_rate, follow_modes[2], aligns[2];
    uint16_t overridden; /* a bit for each setting that rules set */
    int16_t roll_goal;
    uint16_t max_step, size[2], hard_limits[2]; /* screen pixels */
    int16_t pivot[2];                           /* zoom and roll turn about this pixel */
    fxc_bounds_ease2d ease;
    fxc_speed_zoom2d speed_zoom;
    fix16_t drawn_in[2]; /* how far bounds that apply in part moved the last shot */
    fxc_damper zoom_damper, roll_damper;
    int32_t in_force[FXC_OVERRIDE_COUNT_]; /* by `fxc_override_setting`, with the rules applied */
    int32_t own[FXC_OVERRIDE_COUNT_];      /* and without them */
    fxc_rect bounds;                       /* the rig's own */
} fxc_rig2d_settings;

/** Private. */
typedef struct fxc_screen2d_plan {
    bool even_diagonals, steady_subject;
    int16_t size[2], viewport[2];
    uint16_t max_step;
    uint16_t overscan; /* world pixels, in 32nds */
    int16_t roll;
    fix16_t zoom, pixel; /* `pixel` is 1 / zoom */
} fxc_screen2d_plan;

/** Private. All of it but `shake` is as if nothing shook. */
typedef struct fxc_screen2d_axis_state {
    uint8_t misfit;      /* an `enum fxc_misfit` */
    uint8_t unsettled;   /* an `enum fxc_unsettled` */
    int8_t way;          /* the way that the subject's pixel may move, or 0 for either */
    uint8_t recent_move; /* counts down from the subject's last move */
    uint16_t retreat;    /* subpixels that the subject has come back against `way` */
    int16_t half_size;
    int16_t step, shake; /* the last tick's change of scroll, and its shake, in screen pixels */
    fix16_t center, subject;
    int32_t scroll;
    int32_t distance;           /* whole screen pixels from the middle to what is kept steady */
    fxc_range centers, scrolls; /* those that keep the view within the bounds */
    fix16_t phase;
} fxc_screen2d_axis_state;

/** Private. */
typedef struct fxc_screen2d_state {
    uint8_t change;    /* an `enum fxc_screen_change`, for the next tick */
    bool cut;          /* for the view */
    uint8_t slow_axis; /* for even diagonals */
    int8_t held_step;  /* the step that this axis is waiting to take, if it follows the subject */
    fxc_screen2d_axis_state axes[2];
} fxc_screen2d_state;

FXC_END_DECLS

#endif
