/* The 3D rig follows a subject, turns with the look input, keeps out of walls and yields a shot. */
#ifndef FIXCAM_RIG3D_H
#define FIXCAM_RIG3D_H

#include "arm3d.h"
#include "presets3d.h"
#include "view3d.h"

FXC_BEGIN_DECLS

/** What a game tells its camera each tick. Only `position` is needed; leave the rest zero. */
typedef struct fxc_subject3d {
    /** Its feet. */
    fxc_vec3 position;
    /** The yaw that it faces, in turns: 0 is along -z, and a quarter along -x. */
    fix16_t facing;
    /** Its eyes above its feet. At 0 or less the config's `framing.eye_height` is used. */
    fix16_t eye_height;
    /** Added to the goal, to peek or to lean towards something. */
    fxc_vec3 offset;
    /** Pushes the camera in this tick, on an axis in Verlet mode. */
    fxc_vec3 force;
    /** Off the ground, for ground lock. */
    bool airborne;
    /** Under `boom.lock_yaw`, swings the camera round to look behind it. */
    bool looks_back;
    /** Keeps `lock_point`, such as a foe's chest, in view as well. */
    bool locked_on;
    fxc_vec3 lock_point;
    /** A vehicle's tilt, made after `facing`: nose up, and then right side down. Any number of
     *  turns. See `boom.pitch_share`. */
    fix16_t pitch, roll;
} fxc_subject3d;

/** What the player asked of the camera in this tick. */
typedef struct fxc_input3d {
    /** Turns to the left, and up. Only a boom turns. */
    fix16_t yaw, pitch;
    /** Steps out; negative steps go in. */
    int32_t zoom;
} fxc_input3d;

/** Private. One angle of a boom, in 2^-24 of a turn. */
typedef struct fxc_boom3d_angle {
    int32_t goal;
    int32_t lags[2]; /* of the orbit and of the aim, from the goal */
    fxc_damper dampers[2];
} fxc_boom3d_angle;

/** Private. */
typedef struct fxc_boom3d {
    bool aimed, recentering;
    bool has_offsets; /* it is in use, and its eye or aim is off the plain orbit */
    bool swinging;    /* it recentred by itself in the last tick */
    bool chased;      /* the subject turned on the spot with that swing, so the pad is held */
    bool latched;     /* a requested swing goes to `latched_yaw`, however the subject turns */
    bool eases_in;    /* its next swing by itself starts from rest */
    bool to_start, while_moving;
    uint8_t ease_ticks;
    uint8_t moved_lately; /* counts down from `ease_ticks` once the subject stops */
    uint8_t under_way;    /* counts up to it as a swing gathers speed */
    int32_t swing_speed;  /* its last turn by itself, in 2^-24 of a turn */
    fix16_t recenter_half_life;
    fix16_t latched_yaw;
    int32_t glance; /* under `lock_yaw`, how far the player looks aside, in 2^-24 of a turn */
    fxc_damper recenter_damper;
    uint16_t idle_ticks, recenter_ticks;
    fxc_boom3d_angle yaw, pitch;
    fxc_boom3d_config settings;
} fxc_boom3d;

/** Private. Distance and field of view. */
typedef struct fxc_zoom3d {
    bool first_person, to_first_person, face_on_entry;
    bool starts_inside; /* first person is its own view, and zooming out leaves it */
    uint8_t level, min, start, max;
    fxc_damper ratio_damper, distance_damper, fov_damper;
    int32_t ratio, ratio_goal; /* level / start, in Q8.24 */
    fix16_t distance, distance_goal;
    int32_t fov; /* in 2^-24 of a turn */
    fix16_t fov_goal, fit_height, min_fov, max_fov;
} fxc_zoom3d;

/** Private. The point that the rig follows. */
typedef struct fxc_chase3d {
    bool moved, turned, rests; /* in the last step; `moved` is along the ground */
    bool looks_back, locked_on, leads;
    fxc_damper eye_damper;
    fxc_vec3 subject, goal;
    fix16_t facing, eye_height, usual_eye_height, eye_lag, max_lag;
    fix16_t dead_zone[2]; /* half of it: along the ground, and in height */
    fxc_ground_lock ground_lock;
    fxc_look_ahead look_ahead;
    fxc_follower axes[3];
    fxc_verlet_plan verlet;
    fix16_t half_lives[3];
    fxc_vec3 slack; /* what the dead zone has taken off the goal */
} fxc_chase3d;

/** Private. Turns are in 2^-24 of a turn a tick. */
typedef struct fxc_lock_on3d {
    fxc_damper damper;
    int16_t side; /* 1 or -1, or 0 until it is chosen */
    int32_t yaw_turn, pitch_turn, max_turn, max_change;
    fxc_vec3 move; /* of the eye, in view space */
    fxc_vec3 point;
    fix16_t side_angle, pull_back;
} fxc_lock_on3d;

/** Private. The frame that trails a vehicle's tilt. */
typedef struct fxc_vehicle3d {
    bool on;
    fxc_damper damper;
    fix16_t heading;
    fxc_vec3 forward, up; /* smoothed, and so neither units nor at right angles */
    fxc_basis frame;
} fxc_vehicle3d;

/** Private. The numbers of a shot that glide. */
typedef struct fxc_glide3d_offset {
    fxc_vec3 eye, shoulder;
    fxc_angles angles;
    fix16_t pad_reach, pad_turn, depth;
    fix16_t rise; /* from the pivot to the point that is kept in view */
} fxc_glide3d_offset;

/** Private. Where a camera is and looks, or how far that changes in a tick. */
typedef struct fxc_motion3d {
    fxc_vec3 eye;
    fix16_t yaw, pitch;
} fxc_motion3d;

/** Private. What hides a change to a rig. */
typedef struct fxc_glide3d {
    bool circles;       /* the eye goes round the shoulder */
    uint8_t motion;     /* if it is not the same, the next step works out `carry` */
    bool holds_subject; /* it has shown the subject, and so goes on showing it */
    uint8_t carry_left, carry_ticks, next_carry_ticks;
    fxc_damper damper;
    fix16_t left;
    fix16_t half_life, next_half_life; /* that it set out with, and of the config */
    fix16_t tick_time;
    fix16_t carry_depth;   /* of the shot as `carry` set out, or 0 if that was close already */
    fix16_t start_outside; /* how far the eye was outside the head as it set out, from 0 to 1 */
    fxc_vec3 overhang;     /* how far out of view the subject was as it set out */
    fxc_motion3d last, speed, carry;
    fxc_angles facing; /* the view that the eye's gap and surge were measured in */
    fxc_glide3d_offset gap, surge;
} fxc_glide3d;

/** All fields are private. */
typedef struct fxc_rig3d {
    uint8_t landing;
    bool started, is_boom, collides;
    bool anchored, anchor_is_new; /* a group has chosen the member that the arm starts at */
    bool orthographic;
    bool strays;        /* a lead, a dead zone or ground lock takes it off its subject */
    bool outruns_arm;   /* the spring arm stands in for a soft one during a glide */
    bool has_limits;    /* hard limits, or the screen's edge */
    bool holds_subject; /* the subject is in view, and is kept there */
    int16_t hard_limits[2];
    fxc_tracker3d_config tracker; /* a moving tracker's offset is from the point that it follows */
    fxc_zoom3d zoom;
    fxc_framing3d_config framing;
    fix16_t tracker_length, arm_radius, arm_height, near_radius, clearance;
    fxc_lens3d lens;
    fxc_angles tracker_angles;
    fix16_t tracker_turn;
    fxc_boom3d boom;
    fxc_chase3d chase;
    fxc_arm3d_part arm[2];
    fix16_t arm_depth; /* of the last shot that the arm was swept for */
    fix16_t pivot_lag; /* how far the arm starts above the height that a change has given it */
    fxc_vec3 anchor;   /* that member, from the group's centre */
    fxc_glide3d glide;
    fxc_bounds3d_config bounds;
    fxc_lock_on3d lock_on;
    fxc_vehicle3d vehicle;
    fxc_soft_arm3d soft_arm;
    fxc_motion3d earlier; /* the swept shot before the last */
    fxc_shot3d shot;
} fxc_rig3d;

/** Checks the config and starts afresh. The first step lands on its subject, and behind it. */
fxc_status fxc_rig3d_init(fxc_rig3d *rig, const fxc_camera3d_config *config);

/** Checks the config and glides to it, even from another kind. The look and the zoom level stay as
 *  the player left them, unless their starting values have changed. A fixed tracker's position and
 *  the bounds are taken as they stand, whatever shifts came before. */
fxc_status fxc_rig3d_configure(fxc_rig3d *rig, const fxc_camera3d_config *config);

/** Advances one tick. With a null subject the rig holds still: it ignores `input`, and any turn
 *  waits. A retune, zoom or glide still finishes. `input` and `collider` may be null too. */
fxc_shot3d fxc_rig3d_step(fxc_rig3d *rig, const fxc_subject3d *subject, const fxc_input3d *input,
                          const fxc_collider3d *collider);

/** Makes the next step land on its subject, and finishes any turn, zoom or glide. */
void fxc_rig3d_cut(fxc_rig3d *rig);

/** Makes the next step take its subject as a new one, and glide there in any follow mode. */
void fxc_rig3d_glide(fxc_rig3d *rig);

/** A cut for a rig that has been off. It takes over the heading of `shown`, the shot now on screen,
 *  if the player was steering that. Otherwise, or with null, it starts behind its subject. */
void fxc_rig3d_wake(fxc_rig3d *rig, const fxc_shot3d *shown);

/** Call it when the game adds `delta` to every position. Lag and velocity are kept. */
void fxc_rig3d_shift(fxc_rig3d *rig, fxc_vec3 delta);

/** The yaw and pitch that a boom has been asked for: to steer a character and to pose its aim. */
fxc_angles fxc_rig3d_look(const fxc_rig3d *rig);

/** Turns a boom to a yaw and a pitch as look input would, the short way. Cut to be there at once.
 */
void fxc_rig3d_set_look(fxc_rig3d *rig, fix16_t yaw, fix16_t pitch);

/** Swings a boom behind its subject. Look input ends the swing. */
void fxc_rig3d_recenter(fxc_rig3d *rig);

/** Glides a boom into the subject's eyes, or back out to where it was. */
void fxc_rig3d_set_first_person(fxc_rig3d *rig, bool first_person);
bool fxc_rig3d_is_first_person(const fxc_rig3d *rig);

/** Eases to a field of view from 2 to 120 degrees. `view.fit_height` outranks it, except in first
 *  person. */
fxc_status fxc_rig3d_set_fov(fxc_rig3d *rig, fix16_t fov);

/** Eases to another `framing.distance`, which replaces `framing.span` until the next retune. A
 *  fixed tracker stays where it is. */
fxc_status fxc_rig3d_set_distance(fxc_rig3d *rig, fix16_t distance);

/** The last step's shot, for an overlay that draws the arm. */
const fxc_shot3d *fxc_rig3d_shot(const fxc_rig3d *rig);

/** The point that is placed at `framing.screen_x` and `screen_y`, with lag and look-ahead. */
fxc_vec3 fxc_rig3d_target(const fxc_rig3d *rig);

/** From the shoulder to the eye in the last step. Hide the hero when it is short. */
fix16_t fxc_rig3d_arm_length(const fxc_rig3d *rig);

/** For lock-on: the index of the next target to the left of `current` on screen, for a negative
 *  `way`, or to its right. With none that way it is `current`. With a `way` of 0, or a `current` of
 *  `count` or more, it is the one nearest the middle, or `count` if all are behind the eye. */
size_t fxc_view3d_next_target(const fxc_view3d *view, const fxc_vec3 *targets, size_t count,
                              size_t current, int32_t way);

FXC_END_DECLS

#endif
