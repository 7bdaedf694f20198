/* The settings of a 3D camera. Its rig, shaker and screen each take what they need from them.
 * Start from a preset of presets3d.h; the defaults given here are the orbit's. Angles are turns,
 * and no length or offset may exceed FXC_MAX_DISTANCE. */
#ifndef FIXCAM_CONFIG3D_H
#define FIXCAM_CONFIG3D_H

#include "look_ahead.h"
#include "shake.h"
#include "shot3d.h"

FXC_BEGIN_DECLS

#define FXC_MAX_DISTANCE (4096 * FXC_ONE)
#define FXC_MAX_ZOOM_LEVEL 100

/** What places the eye. */
enum fxc_mechanism {
    /** The player turns it about the subject. */
    FXC_MECHANISM_BOOM,
    /** It keeps a set offset from the subject, or stands at a set point. */
    FXC_MECHANISM_TRACKER,
    /** A path moves it: show the shots of an `fxc_path3d`. The rig itself is a fixed tracker. */
    FXC_MECHANISM_PATH
};

typedef struct fxc_view3d_config {
    /** The view's size in pixels. 1 to 4096. */
    int32_t width, height;
    /** The view's top left corner on the display, for split screen or a HUD strip. 0 to 4096,
     *  default 0. */
    int32_t viewport_x, viewport_y;
    /** The vertical field of view. 2 to 120 degrees, default 60. */
    fix16_t fov;
    /** Seconds for a change in it to be half done. 0 to 10, default 0.15. */
    fix16_t fov_half_life;
    /** The nearest depth that shows. More keeps a spring arm further from walls. 1/256 to 256,
     *  default 0.1. */
    fix16_t near_plane;
    /** The furthest. Beyond the near plane, default 2000. */
    fix16_t far_plane;
    /** The field of view follows the subject's distance, so that the view is this many units high
     *  at the subject. Default 0: off. */
    fix16_t fit_height;
    /** The limits of that, and of a group's fit. In order, default 10 and 120 degrees. */
    fix16_t min_fov, max_fov;
    /** No perspective: everything has the size that it would have at the followed point, so
     *  `framing.span` is half the view's height. Default false. */
    bool orthographic;
} fxc_view3d_config;

typedef struct fxc_follow3d_config {
    /** An `fxc_follow_mode`. Default damped. */
    uint8_t mode;
    /** Seconds to close half the gap to the goal. 0 locks on; more is calmer but lags. 0 to 10,
     *  default 0.1. */
    fix16_t half_life;
    /** Height takes `mode_y` and `half_life_y` instead. Default false. */
    bool separate_y;
    uint8_t mode_y;
    fix16_t half_life_y;
    /** For an axis in Verlet mode. */
    fxc_verlet_config verlet;
    /** A box in which the subject moves with the camera at rest: its size along x and z, and along
     *  y. Default 0. */
    fix16_t dead_zone_width, dead_zone_height;
    /** Seconds for a glide to be half done: after a retune, to another subject, and in and out of
     *  first person. 0 to 10, default 0.1. */
    fix16_t glide_half_life;
    /** A box about the screen position, in pixels. The followed point of the subject never leaves
     *  it. 0 to 4096, default 0: off. */
    int32_t hard_limit_width, hard_limit_height;
    /** The furthest that the subject's moves leave the camera behind its goal, as a share of its
     *  distance. Less keeps a falling subject nearer its screen position. 0 to 1, default 0: off.
     */
    fix16_t max_lag;
} fxc_follow3d_config;

typedef struct fxc_framing3d_config {
    /** The screen position: where the followed point belongs, from the top left. A fixed tracker
     * cannot move to honour it. 0 to 1, default 0.5. */
    fix16_t screen_x, screen_y;
    /** That point's depth along forward, at the starting zoom. Default 6. On a tracker, 0 leaves
     * the eye at its offset. */
    fix16_t distance;
    /** That point's height above the subject's feet. 0 or more, default 1.2, the chest. */
    fix16_t height;
    /** The height of the eyes of a subject that gives none. 0 or more, default 1.6. */
    fix16_t eye_height;
    /** Follows the eyes, and not `height`. Default false. */
    bool at_eyes;
    /** In place of `distance`, the depth at which half the view is this many units high, whatever
     *  the field of view. Not with `view.fit_height`. Default 0: off. */
    fix16_t span;
    /** A box about the screen position in which the subject moves with the camera at rest, in
     * pixels. A fixed tracker holds its aim meanwhile. 0 to 4096, default 0. */
    int32_t dead_zone_width, dead_zone_height;
    /** Seconds for half of a change in the subject's eye height, as in a crouch. 0 to 10,
     *  default 0. */
    fix16_t eye_half_life;
} fxc_framing3d_config;

typedef struct fxc_boom3d_config {
    /** The yaw to start at, from the subject's facing. Within a turn either way, default 0. */
    fix16_t yaw;
    /** The pitch to start at, which the limits clamp. -90 to 90 degrees, default -20. */
    fix16_t pitch;
    /** In order, from -90 to 90 degrees. Default -80 and 60. */
    fix16_t min_pitch, max_pitch;
    /** Seconds for the orbit to make half of a turn that was asked for. 0 to 10, default 0.05. */
    fix16_t half_life;
    /** Seconds added to that for the aim alone, which lets the subject drift off centre in a fast
     *  turn. 0 to 10 with `half_life`, default 0. */
    fix16_t aim_lag;
    /** Moves the eye right, up and forward in the orbit's frame, before it aims. Default 0. */
    fxc_vec3 view_offset;
    /** Moves the eye right, up and forward after it has aimed: the shoulder offset. Default 0. */
    fxc_vec3 aim_offset;
    /** The share of the orbit's pitch by which the view then pitches back. 0 to 1, default 0. */
    fix16_t reverse_tilt;
    /** Yaw follows the subject's facing, and not the look input. Default false. */
    bool lock_yaw;
    /** Limits on yaw in the world. Under `lock_yaw` they say how far the player may look aside from
     *  the facing. In order, within a turn of 0 and of each other. Default both 0: off. */
    fix16_t min_yaw, max_yaw;
    /** The shares of a vehicle's pitch and roll by which the whole boom tilts, trailing by
     *  `half_life`. Past 45 degrees it catches up, so as to follow a loop. Either one implies
     *  `lock_yaw`. 0 to 1, default 0. */
    fix16_t pitch_share, roll_share;
} fxc_boom3d_config;

typedef struct fxc_tracker3d_config {
    /** The eye, from the subject's feet; if `fixed`, its position anywhere in the world. */
    fxc_vec3 offset;
    /** The eye stands still and turns to the subject. Default false. */
    bool fixed;
    /** Ignores up and down on the pad, for side-on games. Default false. */
    bool sideways_only;
} fxc_tracker3d_config;

/** A boom swings behind the subject's facing. */
typedef struct fxc_recenter3d_config {
    /** Seconds without look input before it does. 0 to 60, default 0: only on request. */
    fix16_t delay;
    /** Seconds for half the swing. 0 to 10, default 0.2. */
    fix16_t half_life;
    /** It swings to `boom.yaw` from the facing, and to `boom.pitch`. Default false. */
    bool to_start;
    /** After the delay it swings only while the subject moves. Default false. */
    bool while_moving;
} fxc_recenter3d_config;

/** Distance goes with the square of the zoom level, so steps are finer up close:
 *  `framing.distance * (level / start)^2`. */
typedef struct fxc_zoom3d_config {
    /** Levels, in order, from 1 to 100. Default 4, 10 and 16. All equal turns zoom off. */
    int32_t min, start, max;
    /** Seconds for a change of distance to be half done. 0 to 10, default 0.1. */
    fix16_t half_life;
    /** A boom enters first person a step inside `min`, and leaves it a step out. Default false. */
    bool to_first_person;
    /** Entering first person turns the view to the subject's facing. Default false. */
    bool face_on_entry;
    /** For a boom with no distance of its own, such as the first-person preset: a step out backs it
     *  away to this distance, and a step inside `min` returns. Default 0: off. */
    fix16_t leave_distance;
} fxc_zoom3d_config;

typedef struct fxc_spring_arm3d_config {
    /** Keeps the eye out of walls, in each step that is given a collider. Default true. */
    bool enabled;
    /** The room kept about the eye. It is raised to cover the near plane. 0 to 256, default 0.25.
     */
    fix16_t radius;
    /** The arm starts at the point that is followed, but no lower than this above the feet, where
     *  it has room, and no higher than the eyes of a subject that gives them. Default 1.2. */
    fix16_t height;
    /** Seconds to grow half way back. 0 to 10, default 0.2. */
    fix16_t half_life;
    /** The eye travels to a shorter arm at up to this many units a second, slows before walls and
     *  follows through doors. Under 3 times the distance leaves the subject hidden for longer.
     *  Default 0: it shortens at once. */
    fix16_t max_speed;
    /** Seconds for which something that is passing, such as a post, may hide the subject with the
     *  arm left alone. 0 to 10, default 0. */
    fix16_t wait;
    /** Seconds before it starts to grow back, unless the subject is locked on. More pumps less
     *  along a rough wall. 0 to 10, default 0. */
    fix16_t hold;
    /** An eye that walls push nearer than this rises over the subject instead, unless that is
     *  locked on. Default 0: off. */
    fix16_t rise;
} fxc_spring_arm3d_config;

/** A box that the eye stays in. A tracker stops at its sides, and a boom turns to its subject. */
typedef struct fxc_bounds3d_config {
    /** Default false. */
    bool enabled;
    /** Its corners, with `min` below `max` on each axis. Default INT32_MIN and INT32_MAX: open. */
    fxc_vec3 min, max;
} fxc_bounds3d_config;

/** What a rig does while its subject is `locked_on`. */
typedef struct fxc_lock_on3d_config {
    /** The fastest that a boom turns to the point, in turns a second. The player's own look is not
     *  limited. 0 (it does not turn) to 4, default 0.5. */
    fix16_t turn_rate;
    /** Seconds for half of that turn, and of the eye's move. 0 to 10, default 0.15. */
    fix16_t half_life;
    /** How far to one side a boom stands, so that the subject does not hide the point. 0 to 90
     *  degrees, default 20. */
    fix16_t side_angle;
    /** The furthest that the eye backs away to show both. At 0 the eye is not moved. Default 6. */
    fix16_t pull_back;
} fxc_lock_on3d_config;

typedef struct fxc_camera3d_config {
    /** Steps a second. 15 to 240. */
    uint32_t tick_rate;
    /** An `fxc_mechanism`. */
    uint8_t mechanism;
    fxc_view3d_config view;
    fxc_follow3d_config follow;
    fxc_framing3d_config framing;
    /** Along the ground. Default off, with a lead of 1 and paces for a run of 5 units a second. */
    fxc_look_ahead_config look_ahead;
    fxc_ground_lock_config ground_lock;
    fxc_boom3d_config boom;
    fxc_tracker3d_config tracker;
    fxc_recenter3d_config recenter;
    fxc_zoom3d_config zoom;
    fxc_spring_arm3d_config spring_arm;
    /** Default: 6 degrees of yaw, pitch and roll, no offset, and full rumble at 0.5 units. */
    fxc_shake_config shake;
    fxc_bounds3d_config bounds;
    fxc_lock_on3d_config lock_on;
} fxc_camera3d_config;

/** The status that `_init` and `_configure` would return. */
fxc_status fxc_camera3d_config_check(const fxc_camera3d_config *config);

/** Multiplies every length and speed in a config by the units in a metre, for a world that is not
 * in metres: `FXC_INT(100)` for centimetres. If the result would be refused, it changes nothing. */
fxc_status fxc_camera3d_config_scale(fxc_camera3d_config *config, fix16_t units_per_metre);

FXC_END_DECLS

#endif
