/* The state of a spring arm, which a rig and a screen both hold. Nothing here is public. */
#ifndef FIXCAM_ARM3D_H
#define FIXCAM_ARM3D_H

#include "follow.h"

FXC_BEGIN_DECLS

/** Private. One straight part of a spring arm. */
typedef struct fxc_arm3d_part {
    bool shortened;
    bool blocked; /* a wall set its length in the last tick */
    fxc_damper damper;
    fix16_t length;
} fxc_arm3d_part;

/** Private. How far a soft arm has turned the view from its boom's. */
typedef struct fxc_arm3d_aim {
    fix16_t yaw, pitch, pan;
} fxc_arm3d_aim;

/* Private. A power of two. */
#define FXC_SOFT_ARM3D_CORNERS_ 4

/** Private. A spring arm whose eye travels. Speeds are in units a tick. */
typedef struct fxc_soft_arm3d {
    bool on, started;
    bool stays_low; /* rising would turn the view away from a point that is locked on to */
    bool waiting;   /* for something to pass between the eye and the subject */
    uint8_t first_corner, corner_count;
    uint16_t wait_ticks, hold_ticks, wait_left, hold_left;
    fxc_arm3d_part reach;
    fix16_t max_speed, rise, tick_time;
    fix16_t speed, boom_yaw;
    fxc_arm3d_aim aim;
    fxc_vec3 pivot, boom; /* of the last tick; `boom` runs from the pivot to the wanted eye */
    fxc_vec3 eye, drift;  /* `drift` is its last move, less what the pivot and the boom gave it */
    fxc_vec3 corners[FXC_SOFT_ARM3D_CORNERS_]; /* a clear way from a hidden eye to the pivot */
} fxc_soft_arm3d;

FXC_END_DECLS

#endif
