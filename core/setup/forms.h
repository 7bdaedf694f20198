/* What the words in the rows of settings.h mean, and the ranges and limits that are made of them.
 */
#ifndef FIXCAM_SETUP_FORMS_H
#define FIXCAM_SETUP_FORMS_H

#include "fixcam/config2d.h"
#include "fixcam/config3d.h"
#include "fixcam/group2d.h"
#include "fixcam/parallax2d.h"
#include "fixcam/path.h"
#include "setup/settings.h"
#include "setup/setup.h"

/* A form is five things: an `fxc_setting_type` without its prefix, the lowest and the highest value
 * as stored, a menu's step in thousandths of the unit shown, and a list of words. */
#define FXC_FORM_WHOLE(low, high, step) WHOLE, low, high, (step)*1000, SWITCH
#define FXC_FORM_NUMBER(low, high, step) NUMBER, low, high, step, SWITCH
#define FXC_FORM_ANGLE(low, high, step) ANGLE, low, high, step, SWITCH
#define FXC_FORM_CHOICE(list) CHOICE, 0, FXC_LAST_CHOICE_##list, 0, list
#define FXC_FORM_SWITCH SWITCH, 0, 1, 0, SWITCH
#define FXC_FORM_SEED SEED, INT32_MIN, INT32_MAX, 1000, SWITCH
#define FXC_FORM_LOW_SIDE(step) LOW_SIDE, INT32_MIN, INT32_MAX - 1, step, SWITCH
#define FXC_FORM_HIGH_SIDE(step) HIGH_SIDE, INT32_MIN + 1, INT32_MAX, step, SWITCH

#define FXC_FORM_OPTIONAL(section, name, step) \
    OPTIONAL, FXC_LOWEST(section, name), FXC_HIGHEST(section, name), step, SWITCH

#define FXC_FORM_TICK_RATE FXC_FORM_WHOLE(FXC_MIN_TICK_RATE, FXC_MAX_TICK_RATE, 1)
#define FXC_FORM_PIXELS(low) FXC_FORM_WHOLE(low, FXC_MAX_VIEW_SIZE, 1)
#define FXC_FORM_LEVEL FXC_FORM_WHOLE(1, FXC_MAX_ZOOM_LEVEL, 1)
#define FXC_FORM_SIGNED(step) FXC_FORM_NUMBER(INT32_MIN, INT32_MAX, step)
#define FXC_FORM_LENGTH(step) FXC_FORM_NUMBER(0, INT32_MAX, step)
#define FXC_FORM_DISTANCE(step) FXC_FORM_NUMBER(0, FXC_MAX_DISTANCE, step)
#define FXC_FORM_OFFSET FXC_FORM_NUMBER(-FXC_MAX_DISTANCE, FXC_MAX_DISTANCE, 100)
#define FXC_FORM_SHARE FXC_FORM_NUMBER(0, FXC_ONE, 25)
#define FXC_FORM_HALF_LIFE FXC_FORM_NUMBER(0, FXC_MAX_HALF_LIFE, 10)
#define FXC_FORM_SHAKE_LENGTH(step) FXC_FORM_NUMBER(0, FXC_MAX_SHAKE_OFFSET, step)
#define FXC_FORM_SHAKE_ANGLE FXC_FORM_ANGLE(0, FXC_MAX_SHAKE_ANGLE, 500)
#define FXC_FORM_ANY_ANGLE FXC_FORM_ANGLE(INT32_MIN, INT32_MAX, 1000)
#define FXC_FORM_FOV FXC_FORM_ANGLE(FXC_NARROWEST_FOV, FXC_MAX_FOV, 1000)
#define FXC_FORM_PITCH FXC_FORM_ANGLE(-FXC_ONE / 4, FXC_ONE / 4, 5000)

/* Calls a macro once its arguments are expanded, so that a form counts as five of them. */
#define FXC_APPLY(macro, ...) macro(__VA_ARGS__)
#define FXC_LOW_OF_FORM(type, low, high, step, words) (low)
#define FXC_HIGH_OF_FORM(type, low, high, step, words) (high)
#define FXC_FORM_LOW(form) FXC_APPLY(FXC_LOW_OF_FORM, FXC_FORM_##form)
#define FXC_FORM_HIGH(form) FXC_APPLY(FXC_HIGH_OF_FORM, FXC_FORM_##form)

#define FXC_LAST_CHOICE(list, prefix, last, ...) FXC_LAST_CHOICE_##list = prefix##last,
enum { FXC_CHOICES(FXC_LAST_CHOICE) };

/* A setting's range, by its key, as constant expressions: FXC_HIGHEST(follow, half_life). Where
 * PER gives a key two ranges, this is the 2D one. */
#define FXC_LOWEST(section, name) ((int32_t)FXC_LOWEST_##section##_##name)
#define FXC_HIGHEST(section, name) ((int32_t)FXC_HIGHEST_##section##_##name)
#define FXC_IS_IN_RANGE(value, section, name) \
    fxc_is_within(value, FXC_LOWEST(section, name), FXC_HIGHEST(section, name))

#define FXC_RANGE_ROW(kinds, section, name, member, form, ...) \
    FXC_LOWEST_##section##_##name = FXC_FORM_LOW(form),        \
    FXC_HIGHEST_##section##_##name = FXC_FORM_HIGH(form),
/* clang-format off */
enum {
    FXC_CAMERA_SETTINGS(FXC_RANGE_ROW, FXC_RANGE_ROW, FXC_RANGE_ROW, FXC_PER_2D)
    FXC_SHAKE_SETTINGS(FXC_RANGE_ROW, FXC_PER_2D)
    FXC_PATH_SETTINGS(FXC_RANGE_ROW)
};
/* clang-format on */

static inline bool fxc_is_within(int32_t value, int32_t low, int32_t high) {
    return value >= low && value <= high;
}

/* An `fxc_limit` and a comma for a row whose check is REFUSE, and nothing for the others. */
#define FXC_ROW_LIMIT(owner, kinds, section, name, member, form, check, ...) \
    FXC_LIMIT_IF(FXC_CHECK_##check, owner, member, FXC_FORM_LOW(form), FXC_FORM_HIGH(form))
#define FXC_CHECK_REFUSE(status) FXC_LIMIT_ENTRY, FXC_ERROR_##status
#define FXC_CHECK_BY_HAND FXC_SKIP_ROW, FXC_OK
#define FXC_CHECK_ANY_VALUE FXC_SKIP_ROW, FXC_OK
#define FXC_LIMIT_IF(...) FXC_LIMIT_WITH(__VA_ARGS__)
#define FXC_LIMIT_WITH(entry, status, ...) entry(status, __VA_ARGS__)
#define FXC_LIMIT_ENTRY(status, owner, member, low, high) \
    FXC_LIMIT(owner, member, low, high, status),

/* The same for a config that is checked by itself. Rows name their members as `shake.decay`, and
 * each member of a union is at offset 0, so this gives the offsets within that config. */
typedef union fxc_lone_config {
    fxc_shake_config shake;
    fxc_path_config path;
    fxc_group2d_config group;
    fxc_parallax2d_config layer;
} fxc_lone_config;
#define FXC_LONE_LIMIT(...) FXC_ROW_LIMIT(fxc_lone_config, __VA_ARGS__)

#endif
