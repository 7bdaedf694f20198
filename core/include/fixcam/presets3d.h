/* The kinds of 3D camera, as constant initialisers of an `fxc_camera3d_config`. A kind is only
 * a set of settings: change any of them. Lengths suit a person 1.7 to 1.9 units tall. */
#ifndef FIXCAM_PRESETS3D_H
#define FIXCAM_PRESETS3D_H

#include "config3d.h"

FXC_BEGIN_DECLS

/* clang-format off */

/** Third person for levels with walls. It lets posts pass, follows through doors and rises in
 *  corners, and its eye never jumps. Zooming right in enters first person. */
#define FXC_CAMERA3D_ADVENTURE(width, height, tick_rate)                                           \
    FXC_CONFIG3D_(width, height, tick_rate,                                                        \
        FXC_MECHANISM_BOOM, /* fov */ FXC_DEGREES(60),                                             \
        FXC_FOLLOW3D_(FXC_FOLLOW_DAMPED, /* max_lag */ FXC_ONE / 4), /* leads */ false,            \
        FXC_AT_EYES3D_(/* distance */ FXC_INT(4), /* eye_half_life */ FXC_MILLISECONDS(80)),       \
        FXC_BOOM3D_(/* pitch */ FXC_DEGREES(-15), /* limits */ FXC_DEGREES(-70), FXC_DEGREES(60),  \
                    /* half_life */ FXC_MILLISECONDS(50), /* shoulder */ 0),                       \
        FXC_NO_TRACKER3D_,                                                                         \
        FXC_ZOOM_LEVELS3D_(/* levels */ 6, 10, 14, /* to_first_person */ true,                     \
                           /* face_on_entry */ true),                                              \
        FXC_SOFT_ARM3D_)

/** At the eyes, with no lag. The look input steers the character: see `fxc_rig3d_look`. */
#define FXC_CAMERA3D_FIRST_PERSON(width, height, tick_rate)                                        \
    FXC_CONFIG3D_(width, height, tick_rate,                                                        \
        FXC_MECHANISM_BOOM, /* fov */ FXC_DEGREES(60),                                             \
        FXC_FOLLOW3D_(FXC_FOLLOW_LOCKED, /* max_lag */ 0), /* leads */ false,                      \
        FXC_AT_EYES3D_(/* distance */ 0, /* eye_half_life */ 0),                                   \
        FXC_BOOM3D_(/* pitch */ 0, /* limits */ FXC_DEGREES(-85), FXC_DEGREES(85),                 \
                    /* half_life */ 0, /* shoulder */ 0),                                          \
        FXC_NO_TRACKER3D_,                                                                         \
        FXC_NO_ZOOM3D_,                                                                            \
        FXC_SNAPPING_ARM3D_(true))

/** On a spring arm behind the right shoulder. Zooming right in enters first person. */
#define FXC_CAMERA3D_THIRD_PERSON(width, height, tick_rate)                                        \
    FXC_CONFIG3D_(width, height, tick_rate,                                                        \
        FXC_MECHANISM_BOOM, /* fov */ FXC_DEGREES(60),                                             \
        FXC_FOLLOW3D_(FXC_FOLLOW_DAMPED, /* max_lag */ 0), /* leads */ false,                      \
        FXC_CENTERED3D_(/* distance */ FXC_INT(4), /* height */ FXC_HUNDREDTHS(150)),              \
        FXC_BOOM3D_(/* pitch */ FXC_DEGREES(-15), /* limits */ FXC_DEGREES(-70), FXC_DEGREES(60),  \
                    /* half_life */ 0, /* shoulder */ FXC_HUNDREDTHS(50)),                         \
        FXC_NO_TRACKER3D_,                                                                         \
        FXC_ZOOM3D_(/* levels */ 6, 10, 14, /* to_first_person */ true),                           \
        FXC_SNAPPING_ARM3D_(true))

/** Circles the subject's chest at a set distance. */
#define FXC_CAMERA3D_ORBIT(width, height, tick_rate)                                               \
    FXC_CONFIG3D_(width, height, tick_rate,                                                        \
        FXC_MECHANISM_BOOM, /* fov */ FXC_DEGREES(60),                                             \
        FXC_FOLLOW3D_(FXC_FOLLOW_DAMPED, /* max_lag */ 0), /* leads */ false,                      \
        FXC_CENTERED3D_(/* distance */ FXC_INT(6), /* height */ FXC_HUNDREDTHS(120)),              \
        FXC_BOOM3D_(/* pitch */ FXC_DEGREES(-20), /* limits */ FXC_DEGREES(-80), FXC_DEGREES(60),  \
                    /* half_life */ FXC_MILLISECONDS(50), /* shoulder */ 0),                       \
        FXC_NO_TRACKER3D_,                                                                         \
        FXC_ZOOM3D_(/* levels */ 4, 10, 16, /* to_first_person */ false),                          \
        FXC_SNAPPING_ARM3D_(true))

#define FXC_CAMERA3D_TOP_DOWN(width, height, tick_rate)                                            \
    FXC_CONFIG3D_(width, height, tick_rate,                                                        \
        FXC_MECHANISM_TRACKER, /* fov */ FXC_DEGREES(50),                                          \
        FXC_FOLLOW3D_(FXC_FOLLOW_DAMPED, /* max_lag */ 0), /* leads */ false,                      \
        FXC_CENTERED3D_(/* distance */ 0, /* height */ 0),                                         \
        FXC_NO_BOOM3D_,                                                                            \
        FXC_TRACKER3D_(0, FXC_INT(11), FXC_INT(2), /* sideways_only */ false),                     \
        FXC_ZOOM3D_(/* levels */ 7, 10, 14, /* to_first_person */ false),                          \
        FXC_SNAPPING_ARM3D_(false))

#define FXC_CAMERA3D_ISOMETRIC(width, height, tick_rate)                                           \
    FXC_CONFIG3D_(width, height, tick_rate,                                                        \
        FXC_MECHANISM_TRACKER, /* fov */ FXC_DEGREES(30),                                          \
        FXC_FOLLOW3D_(FXC_FOLLOW_DAMPED, /* max_lag */ 0), /* leads */ false,                      \
        FXC_CENTERED3D_(/* distance */ 0, /* height */ 0),                                         \
        FXC_NO_BOOM3D_,                                                                            \
        FXC_TRACKER3D_(FXC_INT(9), FXC_INT(11), FXC_INT(9), /* sideways_only */ false),            \
        FXC_ZOOM3D_(/* levels */ 7, 10, 14, /* to_first_person */ false),                          \
        FXC_SNAPPING_ARM3D_(false))

#define FXC_CAMERA3D_SIDE_ON(width, height, tick_rate)                                             \
    FXC_CONFIG3D_(width, height, tick_rate,                                                        \
        FXC_MECHANISM_TRACKER, /* fov */ FXC_DEGREES(50),                                          \
        FXC_FOLLOW3D_(FXC_FOLLOW_DAMPED, /* max_lag */ 0), /* leads */ false,                      \
        FXC_CENTERED3D_(/* distance */ 0, /* height */ FXC_HUNDREDTHS(120)),                       \
        FXC_NO_BOOM3D_,                                                                            \
        FXC_TRACKER3D_(0, FXC_HUNDREDTHS(220), FXC_INT(12), /* sideways_only */ true),             \
        FXC_ZOOM3D_(/* levels */ 7, 10, 14, /* to_first_person */ false),                          \
        FXC_SNAPPING_ARM3D_(false))

/** Stands at `tracker.offset`, which is (0, 6, 10) until you place it, and turns to the chest. */
#define FXC_CAMERA3D_FIXED(width, height, tick_rate)                                               \
    FXC_CONFIG3D_(width, height, tick_rate,                                                        \
        FXC_MECHANISM_TRACKER, /* fov */ FXC_DEGREES(50),                                          \
        FXC_FOLLOW3D_(FXC_FOLLOW_DAMPED, /* max_lag */ 0), /* leads */ false,                      \
        FXC_CENTERED3D_(/* distance */ 0, /* height */ FXC_HUNDREDTHS(120)),                       \
        FXC_NO_BOOM3D_,                                                                            \
        FXC_FIXED_TRACKER3D_,                                                                      \
        FXC_NO_ZOOM3D_,                                                                            \
        FXC_SNAPPING_ARM3D_(false))

/** For a camera that shows a path's shots: see path3d.h and `fxc_camera3d_show`. */
#define FXC_CAMERA3D_CINEMATIC(width, height, tick_rate)                                           \
    FXC_CONFIG3D_(width, height, tick_rate,                                                        \
        FXC_MECHANISM_PATH, /* fov */ FXC_DEGREES(60),                                             \
        FXC_FOLLOW3D_(FXC_FOLLOW_DAMPED, /* max_lag */ 0), /* leads */ false,                      \
        FXC_CENTERED3D_(/* distance */ 0, /* height */ FXC_HUNDREDTHS(120)),                       \
        FXC_NO_BOOM3D_,                                                                            \
        FXC_FIXED_TRACKER3D_,                                                                      \
        FXC_NO_ZOOM3D_,                                                                            \
        FXC_SNAPPING_ARM3D_(false))

/** Framed with the feet at (0.5, 0.8), with look-ahead and ground lock. */
#define FXC_CAMERA3D_FULL_BODY(width, height, tick_rate)                                           \
    FXC_CONFIG3D_(width, height, tick_rate,                                                        \
        FXC_MECHANISM_BOOM, /* fov */ FXC_DEGREES(60),                                             \
        FXC_FOLLOW3D_(FXC_FOLLOW_DAMPED, /* max_lag */ 0), /* leads */ true,                       \
        FXC_FRAMING3D_(/* screen */ FXC_ONE / 2, FXC_HUNDREDTHS(80), /* distance */ FXC_INT(4),    \
                       /* height */ 0, /* span */ 0),                                              \
        FXC_BOOM3D_(/* pitch */ FXC_DEGREES(-15), /* limits */ FXC_DEGREES(-70), FXC_DEGREES(30),  \
                    /* half_life */ 0, /* shoulder */ 0),                                          \
        FXC_NO_TRACKER3D_,                                                                         \
        FXC_ZOOM3D_(/* levels */ 8, 10, 14, /* to_first_person */ false),                          \
        FXC_SNAPPING_ARM3D_(true))

/** Framed with the neck at (0.375, 0.75) and the crown at mid-height. For the other shoulder, set
 *  `framing.screen_x` to 0.625. */
#define FXC_CAMERA3D_OVER_THE_SHOULDER(width, height, tick_rate)                                   \
    FXC_CONFIG3D_(width, height, tick_rate,                                                        \
        FXC_MECHANISM_BOOM, /* fov */ FXC_DEGREES(60),                                             \
        FXC_FOLLOW3D_(FXC_FOLLOW_LOCKED, /* max_lag */ 0), /* leads */ false,                      \
        FXC_FRAMING3D_(/* screen */ 3 * FXC_ONE / 8, 3 * FXC_ONE / 4, /* distance */ 0,            \
                       /* height */ FXC_HUNDREDTHS(155), /* span */ FXC_HUNDREDTHS(35)),           \
        FXC_BOOM3D_(/* pitch */ 0, /* limits */ FXC_DEGREES(-70), FXC_DEGREES(60),                 \
                    /* half_life */ 0, /* shoulder */ 0),                                          \
        FXC_NO_TRACKER3D_,                                                                         \
        FXC_NO_ZOOM3D_,                                                                            \
        FXC_SNAPPING_ARM3D_(true))

#define FXC_CAMERA3D_FRAMED(width, height, tick_rate)                                              \
    FXC_CAMERA3D_FULL_BODY(width, height, tick_rate)

/** The role-playing orbit about the eyes, with a wide zoom that ends in first person. */
#define FXC_CAMERA3D_ACTION(width, height, tick_rate)                                              \
    FXC_CONFIG3D_(width, height, tick_rate,                                                        \
        FXC_MECHANISM_BOOM, /* fov */ FXC_DEGREES(60),                                             \
        FXC_FOLLOW3D_(FXC_FOLLOW_DAMPED, /* max_lag */ 0), /* leads */ false,                      \
        FXC_AT_EYES3D_(/* distance */ FXC_INT(5), /* eye_half_life */ 0),                          \
        FXC_BOOM3D_(/* pitch */ FXC_DEGREES(-20), /* limits */ FXC_DEGREES(-85), FXC_DEGREES(70),  \
                    /* half_life */ FXC_MILLISECONDS(80), /* shoulder */ 0),                       \
        FXC_NO_TRACKER3D_,                                                                         \
        FXC_ZOOM3D_(/* levels */ 4, 10, 20, /* to_first_person */ true),                           \
        FXC_SNAPPING_ARM3D_(true))

#define FXC_CAMERA3D_DEFAULTS(width, height, tick_rate) FXC_CAMERA3D_ORBIT(width, height, tick_rate)

/* Private: one row a preset. FXC_PRESET3D_<ID> is its number and FXC_CAMERA3D_<ID> its config. */
#define FXC_PRESET3D_TABLE(ROW)                                                                    \
    ROW(FIRST_PERSON, "first_person") ROW(THIRD_PERSON, "third_person") ROW(ORBIT, "orbit")        \
    ROW(TOP_DOWN, "top_down") ROW(ISOMETRIC, "isometric") ROW(SIDE_ON, "side_on")                  \
    ROW(FIXED, "fixed") ROW(CINEMATIC, "cinematic") ROW(FRAMED, "framed") ROW(ACTION, "action")    \
    ROW(ADVENTURE, "adventure")

/* Private: the parts of the presets. C++17 has no designated initialisers, so order counts. */
#define FXC_CONFIG3D_(width, height, tick_rate, mechanism, fov, follow, leads, framing, boom,      \
                      tracker, zoom, spring_arm)                                                   \
    {(tick_rate), (mechanism), FXC_VIEW3D_(width, height, fov), follow, framing,                   \
     FXC_LOOK_AHEAD3D_(leads), {/* ground_lock */ (leads), /* max_rise */ FXC_INT(2)}, boom,       \
     tracker, FXC_RECENTER3D_, zoom, spring_arm, FXC_SHAKE3D_, FXC_NO_BOUNDS3D_, FXC_LOCK_ON3D_}
#define FXC_VIEW3D_(width, height, fov)                                                            \
    {(width), (height), /* viewport */ 0, 0, (fov), FXC_LENS_HALF_LIFE_,                           \
     /* planes */ FXC_HUNDREDTHS(10), FXC_INT(2000), /* fit_height */ 0, FXC_MIN_FOV, FXC_MAX_FOV, \
     /* orthographic */ false}
#define FXC_FOLLOW3D_(mode, max_lag)                                                               \
    {(mode), FXC_FOLLOW_HALF_LIFE_, /* separate_y */ false, FXC_FOLLOW_DAMPED,                     \
     FXC_FOLLOW_HALF_LIFE_, FXC_VERLET_DEFAULTS, /* dead zone */ 0, 0,                             \
     /* glide_half_life */ FXC_MILLISECONDS(100), /* hard limits */ 0, 0, (max_lag)}
#define FXC_EYE_HEIGHT3D_ FXC_HUNDREDTHS(160)
#define FXC_FRAMING3D_(screen_x, screen_y, distance, height, span)                                 \
    {(screen_x), (screen_y), (distance), (height), FXC_EYE_HEIGHT3D_, /* at_eyes */ false, (span), \
     /* dead zone */ 0, 0, /* eye_half_life */ 0}
#define FXC_CENTERED3D_(distance, height)                                                          \
    FXC_FRAMING3D_(FXC_ONE / 2, FXC_ONE / 2, distance, height, /* span */ 0)
#define FXC_AT_EYES3D_(distance, eye_half_life)                                                    \
    {FXC_ONE / 2, FXC_ONE / 2, (distance), FXC_EYE_HEIGHT3D_, FXC_EYE_HEIGHT3D_,                   \
     /* at_eyes */ true, /* span */ 0, /* dead zone */ 0, 0, (eye_half_life)}
#define FXC_LOOK_AHEAD3D_(leads)                                                                   \
    {(leads) ? FXC_LOOK_AHEAD_FACING : FXC_LOOK_AHEAD_OFF, false, false,                           \
     /* distance */ FXC_INT(1), FXC_LEAD_BLEND_, /* min_move */ FXC_ONE / 256,                     \
     /* start_move */ FXC_ONE / 96, /* max_move */ FXC_ONE / 12, FXC_LEAD_TIME_,                   \
     FXC_LEAD_HALF_LIFE_, /* speed */ FXC_INT(2), /* threshold */ FXC_ONE}
#define FXC_BOOM3D_(pitch, min_pitch, max_pitch, half_life, shoulder)                              \
    {/* yaw */ 0, (pitch), (min_pitch), (max_pitch), (half_life), /* aim_lag */ 0,                 \
     /* view_offset */ {0, 0, 0}, /* aim_offset */ {(shoulder), 0, 0}, /* reverse_tilt */ 0,       \
     /* lock_yaw */ false, /* yaw limits */ 0, 0, /* a vehicle's shares */ 0, 0}
#define FXC_NO_BOOM3D_                                                                             \
    FXC_BOOM3D_(FXC_DEGREES(-20), FXC_DEGREES(-80), FXC_DEGREES(60), FXC_MILLISECONDS(50), 0)
#define FXC_TRACKER3D_(x, y, z, sideways_only) {{(x), (y), (z)}, /* fixed */ false, (sideways_only)}
#define FXC_FIXED_TRACKER3D_ {FXC_VEC3(0, 6, 10), /* fixed */ true, false}
#define FXC_NO_TRACKER3D_ {FXC_VEC3(0, 6, 10), /* fixed */ false, false}
#define FXC_RECENTER3D_ {/* delay */ 0, /* half_life */ FXC_MILLISECONDS(200), false, false}
#define FXC_ZOOM_LEVELS3D_(min, start, max, to_first_person, face_on_entry)                        \
    {(min), (start), (max), /* half_life */ FXC_MILLISECONDS(100), (to_first_person),              \
     (face_on_entry), /* leave_distance */ 0}
#define FXC_ZOOM3D_(min, start, max, to_first_person)                                              \
    FXC_ZOOM_LEVELS3D_(min, start, max, to_first_person, false)
#define FXC_NO_ZOOM3D_ FXC_ZOOM3D_(10, 10, 10, false)
#define FXC_SNAPPING_ARM3D_(enabled)                                                               \
    {(enabled), /* radius */ FXC_ONE / 4, /* height */ FXC_HUNDREDTHS(120),                        \
     /* half_life */ FXC_MILLISECONDS(200), 0, 0, 0, 0}
#define FXC_SOFT_ARM3D_                                                                            \
    {true, /* radius */ FXC_ONE / 4, /* height */ FXC_HUNDREDTHS(120),                             \
     /* half_life */ FXC_MILLISECONDS(350), /* max_speed */ FXC_INT(12),                           \
     /* wait */ FXC_MILLISECONDS(400), /* hold */ FXC_MILLISECONDS(600),                           \
     /* rise */ FXC_HUNDREDTHS(150)}
#define FXC_SHAKE3D_                                                                               \
    {/* max_offset */ 0, /* roll, yaw and pitch */ FXC_DEGREES(6), FXC_DEGREES(6), FXC_DEGREES(6), \
     FXC_TRAUMA_DECAY_, /* frequency */ FXC_ONE, /* scale */ FXC_ONE, /* overscan */ 0,            \
     /* full_rumble */ FXC_ONE / 2, /* seed */ 0, /* coarse_waves */ false}
#define FXC_NO_BOUNDS3D_                                                                           \
    {false, {INT32_MIN, INT32_MIN, INT32_MIN}, {INT32_MAX, INT32_MAX, INT32_MAX}}
#define FXC_LOCK_ON3D_                                                                             \
    {/* turn_rate */ FXC_DEGREES(180), /* half_life */ FXC_MILLISECONDS(150),                      \
     /* side_angle */ FXC_DEGREES(20), /* pull_back */ FXC_INT(6)}

/* clang-format on */

#define FXC_PRESET3D_ENUMERATOR_(id, name) FXC_PRESET3D_##id,
enum fxc_preset3d { FXC_PRESET3D_TABLE(FXC_PRESET3D_ENUMERATOR_) FXC_PRESET3D_COUNT };

#define FXC_PRESET3D_CONFIG_(id, name) FXC_CAMERA3D_##id(0, 0, 0),

/** The preset of a kind that is chosen at run time, as by a menu or a file. It is inline so that
 *  only a file which calls it holds them all. */
static inline fxc_status fxc_camera3d_preset(fxc_camera3d_config *config, uint32_t kind,
                                             int32_t width, int32_t height, uint32_t tick_rate) {
    static const fxc_camera3d_config presets[] = {FXC_PRESET3D_TABLE(FXC_PRESET3D_CONFIG_)};
    if (config == NULL) {
        return FXC_ERROR_NULL;
    }
    if (kind >= FXC_PRESET3D_COUNT) {
        return FXC_ERROR_RIG_KIND;
    }
    *config = presets[kind];
    config->tick_rate = tick_rate;
    config->view.width = width;
    config->view.height = height;
    return FXC_OK;
}

FXC_END_DECLS

#endif
