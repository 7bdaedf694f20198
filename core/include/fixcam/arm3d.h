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

/** Private. How far a soft arm has turned an angle from its boom's, and the last step of that. */
typedef struct fxc_arm3d_turn {
    int16_t angle, speed;
} fxc_arm3d_turn;

/* Private. A power of two. */
#define FXC_SOFT_ARM3D_CORNERS_ 4

/** Private. A spring arm whose eye travels. Speeds are in units a tick. */
typedef struct fxc_soft_arm3d {
    bool on, started;
    bool locked_on; /* so the eye does not rise, which would turn the view off the lock point */
    bool waiting;   /* for something to pass between the eye and the subject */
    uint8_t first_corner, corner_count;
    bool strays;  /* the view may show the subject elsewhere than the boom would */
    bool stalled; /* the scout is waiting for the eye */
    uint16_t wait_ticks, hold_ticks, wait_left, hold_left;
    uint16_t low_left; /* ticks before the eye may rise */
    uint16_t cramp;    /* grows to 1 while a roof keeps the goal at the subject's head */
    uint16_t trailing, steering, rising, aiming; /* the shares of a gap that a tick closes */
    fxc_arm3d_turn yaw, pitch, pan;
    fxc_arm3d_part reach;
    fix16_t max_speed, rise, tick_time, trail_ticks;
    fix16_t length;                /* from `pivot` to `ahead` */
    fix16_t lift, climb;           /* how far the goal is above the boom, and has just risen */
    fix16_t pace;                  /* how far the pivot may be expected to move */
    fxc_vec3 pivot, wanted, ahead; /* the eye with no walls is `wanted` now, and `ahead` soon */
    fxc_vec3 eye, scout;
    fxc_vec3 drift; /* the scout's last move, less what the pivot and the boom gave it */
    fxc_vec3 corners[FXC_SOFT_ARM3D_CORNERS_]; /* the way from a hidden scout to the pivot */
} fxc_soft_arm3d;

FXC_END_DECLS

#endif
