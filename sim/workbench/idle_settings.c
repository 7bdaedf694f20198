#include "idle_settings.h"

#include "units.h"

#include <string.h>

#define ONLY(value) (1U << (value))
#define NOT(value) (~ONLY(value))
#define SMOOTHED (ONLY(FXC_FOLLOW_DAMPED) | ONLY(FXC_FOLLOW_SPRING))

/* Settings that act only while another of their section has one of some values. The names have a
 * space on each side. A number counts as 0 or 1. */
static const struct need {
    const char *section, *names, *other;
    uint32_t values;
    const char *reason;
} NEEDS[] = {
    {"view", " min_fov max_fov ", "fit_height", NOT(0), "fit_height is 0"},
    {"view", " fast_speed ", "fast_zoom", NOT(0), "fast_zoom is 0"},
    {"follow", " half_life ", "mode", SMOOTHED, "the mode is neither damped nor spring"},
    {"follow", " half_life_y ", "mode_y", SMOOTHED, "mode_y is neither damped nor spring"},
    {"follow", " auto_speed_x ", "scroll_mode_x", ONLY(FXC_SCROLL_AUTO),
     "x does not scroll itself"},
    {"follow", " auto_speed_y ", "scroll_mode_y", ONLY(FXC_SCROLL_AUTO),
     "y does not scroll itself"},
    {"look_ahead", " distance in_screens horizontal_only ", "mode", NOT(FXC_LOOK_AHEAD_OFF),
     "the mode is off"},
    {"look_ahead", " blend min_move start_move max_move ", "mode", ONLY(FXC_LOOK_AHEAD_FACING),
     "the mode is not facing"},
    {"look_ahead", " time half_life ", "mode", ONLY(FXC_LOOK_AHEAD_VELOCITY),
     "the mode is not velocity"},
    {"look_ahead", " speed ", "mode", ONLY(FXC_LOOK_AHEAD_TIMED) | ONLY(FXC_LOOK_AHEAD_DUAL_FOCUS),
     "the mode is neither timed nor dual_focus"},
    {"look_ahead", " threshold ", "mode", ONLY(FXC_LOOK_AHEAD_DUAL_FOCUS),
     "the mode is not dual_focus"},
    {"ground_lock", " max_rise ", "enabled", NOT(0), "ground lock is off"},
    {"spring_arm", " half_life max_speed wait hold rise ", "enabled", NOT(0),
     "the spring arm is off"},
    {"path", " return_time ", "loop", NOT(0), "the path is no loop"},
    {"path", " speed samples ", "pace", NOT(FXC_PACE_TIMED), "the pace is timed"},
    {"path", " half_life ", "pace", ONLY(FXC_PACE_RAIL), "the pace is not rail"},
    {"path", " ease ", "pace", NOT(FXC_PACE_RAIL), "the pace is rail"},
};

static bool is_among(const char *word, const char *words) {
    for (const char *at = strstr(words, word); at; at = strstr(at + 1, word)) {
        if (at[-1] == ' ' && at[strlen(word)] == ' ') {
            return true;
        }
    }
    return false;
}

static bool is_unmet(const struct need *need, const fxc_tuning *tuning) {
    const fxc_setting *other = fxc_setting_find(tuning->config.kind, need->section, need->other);
    if (!other) {
        return false;
    }
    const int32_t value = fxc_tuning_get(tuning, (fxc_item){other, 0});
    return !(need->values & ONLY(other->type == FXC_SETTING_CHOICE ? value : value != 0));
}

static bool uses_verlet(const fxc_tuning *tuning) {
    return wb_setting(tuning, "follow", "mode") == FXC_FOLLOW_VERLET ||
           (wb_setting(tuning, "follow", "separate_y") &&
            wb_setting(tuning, "follow", "mode_y") == FXC_FOLLOW_VERLET);
}

const char *wb_why_idle(const fxc_tuning *tuning, const fxc_setting *setting, bool in_rooms) {
    if (tuning->key_count > 0 && sim_setting_is_of_rig(setting)) {
        return "the path's keys place the camera";
    }
    if (strcmp(setting->section, "verlet") == 0 && !uses_verlet(tuning)) {
        return "no axis follows in verlet mode";
    }
    if (in_rooms && tuning->key_count == 0 && strcmp(setting->section, "bounds") == 0 &&
        is_among(setting->name, " enabled left top right bottom ")) {
        return "the level's rooms set the bounds";
    }
    const fxc_item toggle = {fxc_setting_switch(setting), 0};
    if (toggle.setting && !fxc_tuning_get(tuning, toggle)) {
        return "the switch above it is off; a change turns that on";
    }
    for (const struct need *need = NEEDS; need < NEEDS + COUNT_OF(NEEDS); need++) {
        if (strcmp(need->section, setting->section) == 0 && is_among(setting->name, need->names) &&
            is_unmet(need, tuning)) {
            return need->reason;
        }
    }
    return NULL;
}
