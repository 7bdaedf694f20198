/* What a set-up call returns. A call that fails changes nothing. */
#ifndef FIXCAM_STATUS_H
#define FIXCAM_STATUS_H

#include "base.h"

FXC_BEGIN_DECLS

/* Private: one row a status, with its text. Rows are only ever appended. */
#define FXC_STATUS_TABLE(ROW)                                                                      \
    ROW(FXC_OK, "no error")                                                                        \
    ROW(FXC_ERROR_NULL, "a required pointer is null")                                              \
    ROW(FXC_ERROR_TICK_RATE, "the tick rate is not from 15 to 240")                                \
    ROW(FXC_ERROR_VIEW_SIZE, "the view's width or height is not from 1 to 4096")                   \
    ROW(FXC_ERROR_VIEWPORT, "the viewport's corner is not from 0 to 4096")                         \
    ROW(FXC_ERROR_ZOOM, "the zoom or its limits are out of range or out of order")                 \
    ROW(FXC_ERROR_HALF_LIFE, "a half-life is not from 0 to 10 s")                                  \
    ROW(FXC_ERROR_DURATION, "a time is out of range")                                              \
    ROW(FXC_ERROR_EASE, "no such easing curve")                                                    \
    ROW(FXC_ERROR_FOLLOW_MODE, "no such follow mode")                                              \
    ROW(FXC_ERROR_VERLET_UNSTABLE, "the Verlet pull, gain and keep would never settle")            \
    ROW(FXC_ERROR_SCREEN_POINT, "a place on screen is not from 0 to 1")                            \
    ROW(FXC_ERROR_DEAD_ZONE, "the dead zone is negative")                                          \
    ROW(FXC_ERROR_HARD_LIMITS, "a hard limit is not from 0 to 4096")                               \
    ROW(FXC_ERROR_DEAD_ZONE_TOO_WIDE, "the dead zone is wider than the hard limits")               \
    ROW(FXC_ERROR_SCROLL_MODE, "no such scroll mode")                                              \
    ROW(FXC_ERROR_SCROLL_CAP, "the scroll cap is not from 0 to 4096")                              \
    ROW(FXC_ERROR_BOUNDS_INVERTED, "the bounds are empty or inverted")                             \
    ROW(FXC_ERROR_LOOK_AHEAD, "a look-ahead setting is out of range")                              \
    ROW(FXC_ERROR_GROUND_LOCK, "the ground lock's limit is negative")                              \
    ROW(FXC_ERROR_SHAKE, "a shake setting is out of range")                                        \
    ROW(FXC_ERROR_ROOMS, "there are no rooms, or a room setting is out of range")                  \
    ROW(FXC_ERROR_GROUP, "a group setting is out of range")                                        \
    ROW(FXC_ERROR_PARALLAX, "a parallax factor, repeat size or zoom share is out of range")        \
    ROW(FXC_ERROR_CLOCK, "a clock setting is out of range")                                        \
    ROW(FXC_ERROR_PATH_TOO_FEW_KEYS, "the path has too few keys")                                  \
    ROW(FXC_ERROR_PATH_KEY_ORDER, "the keys' times are out of order")                              \
    ROW(FXC_ERROR_PATH_KEY_VALUE, "a key's zoom or field of view is out of range")                 \
    ROW(FXC_ERROR_PATH_TABLE_TOO_SMALL, "the length table is too small for a constant speed")      \
    ROW(FXC_ERROR_PATH_TOO_LONG, "the path is too long")                                           \
    ROW(FXC_ERROR_PATH_SETTING, "a path setting is out of range")                                  \
    ROW(FXC_ERROR_CAMERA_ID, "the camera id is out of range")                                      \
    ROW(FXC_ERROR_RIG_KIND, "no such kind of rig")                                                 \
    ROW(FXC_ERROR_FOV, "the field of view is not from 2 to 120 degrees")                           \
    ROW(FXC_ERROR_CLIP_PLANES, "the near and far planes are out of range or out of order")         \
    ROW(FXC_ERROR_PITCH_LIMITS, "the pitch limits are out of range or out of order")               \
    ROW(FXC_ERROR_DISTANCE, "a distance or an offset is out of range")                             \
    ROW(FXC_ERROR_SPRING_ARM, "a spring arm setting is out of range")                              \
    ROW(FXC_ERROR_RIG_SETTING, "a rig setting is out of range")                                    \
    ROW(FXC_ERROR_PATH_STANDS_STILL,                                                               \
        "two keys of a constant-speed path or a rail differ but share a place")                    \
    ROW(FXC_ERROR_NO_CAMERA_BEFORE, "there is no camera to go back to")                            \
    ROW(FXC_ERROR_PATH_KEY_GAP, "two neighbouring keys are over 8000 units apart")                 \
    ROW(FXC_ERROR_PATH_TOO_SHORT, "the path has no length, or its lap is over within a tick")      \
    ROW(FXC_ERROR_SPAN_AND_FIT, "the distance and the field of view cannot each follow the other") \
    ROW(FXC_ERROR_SHAPE, "no such shape, or a polygon does not have 3 to 255 corners")             \
    ROW(FXC_ERROR_SHAPE_NO_AREA, "a shape has no area")                                            \
    ROW(FXC_ERROR_SHAPE_CROSSES_ITSELF, "a polygon's sides cross or touch")                        \
    ROW(FXC_ERROR_REGIONS, "there are over 1024 regions, or a region's setting is out of range")   \
    ROW(FXC_ERROR_OVERRIDE, "an override names no setting, or its value is out of range")          \
    ROW(FXC_ERROR_OUTLINE_WALLS, "a room's table of walls does not match its corners")             \
    ROW(FXC_ERROR_PATH_TABLE_STALE, "the constant length table was not made for this path")        \
    ROW(FXC_ERROR_SPEED, "a speed is out of range")                                                \
    ROW(FXC_ERROR_ALIGN, "no such alignment of bounds")                                            \
    ROW(FXC_ERROR_YAW_LIMITS, "the yaw limits are out of order, or over a turn apart or from 0")

#define FXC_STATUS_ENUMERATOR(name, text) name,
typedef enum fxc_status { FXC_STATUS_TABLE(FXC_STATUS_ENUMERATOR) } fxc_status;
#undef FXC_STATUS_ENUMERATOR

/* These two are in core/tuning/, the optional part that holds the words for people. Like the rest
 * of it, they cost no flash unless they are called. */

/** The status's name, such as "FXC_ERROR_ZOOM". */
const char *fxc_status_name(fxc_status status);

/** What is wrong, in words. */
const char *fxc_status_text(fxc_status status);

FXC_END_DECLS

#endif
