/* Notes on lines that are valid, but will not do what they say. They are no faults: the panel can
 * save such a tuning, and a game may step the exported config in another way. */
#include "tuning_file.h"
#include "tuning_lines.h"

#include <string.h>

static bool is_named(const fxc_setting *setting, const char *section, const char *name) {
    return strcmp(setting->section, section) == 0 && (!name || strcmp(setting->name, name) == 0);
}

bool sim_setting_is_of_rig(const fxc_setting *setting) {
    static const char *const SECTIONS[] = {
        "follow", "verlet",  "framing",  "look_ahead", "ground_lock", "airborne", "group",
        "boom",   "tracker", "recenter", "zoom",       "spring_arm",  "lock_on"};
    bool found = false;
    for (size_t i = 0; i < sizeof SECTIONS / sizeof SECTIONS[0]; i++) {
        found = found || is_named(setting, SECTIONS[i], NULL);
    }
    /* The scroll cap is the screen's, which a path passes through too. */
    return found && !is_named(setting, "follow", "max_step");
}

static const char *why_unused(const fxc_tuning *tuning, const fxc_setting *setting) {
    const fxc_tuning_config *config = &tuning->config;
    const bool flat = config->kind == FXC_KIND_2D;
    const uint8_t mode = flat ? config->camera2d.follow.mode : config->camera3d.follow.mode;
    const bool places =
        is_named(setting, "framing", "screen_x") || is_named(setting, "framing", "screen_y");
    if (tuning->key_count > 0) {
        return sim_setting_is_of_rig(setting) ? "the path's keys place the camera" : NULL;
    }
    if (is_named(setting, "follow", "half_life") && mode == FXC_FOLLOW_LOCKED) {
        return "mode is locked; set mode = damped or spring";
    }
    if (is_named(setting, "follow", "half_life") && mode == FXC_FOLLOW_VERLET) {
        return "mode is verlet, which [verlet] tunes";
    }
    if (!flat && config->camera3d.tracker.fixed &&
        (places || is_named(setting, "framing", "distance"))) {
        return "the camera is fixed: it stands at [tracker]'s offset and centres its subject";
    }
    return NULL;
}

/* A y axis with a mode of its own takes `half_life` when it is given none. */
static bool is_inherited(const sim_tuning_lines *lines, const fxc_setting *setting) {
    const fxc_item mode_y = {fxc_setting_find(lines->kind, "follow", "mode_y"), 0};
    return is_named(setting, "follow", "half_life") && sim_tuning_lines_find(lines, mode_y);
}

static void note_pitch(const sim_tuning_lines *lines, const fxc_tuning *tuning, const char *file) {
    const fxc_item pitch = {fxc_setting_find(lines->kind, "boom", "pitch"), 0};
    const sim_assignment *row = pitch.setting ? sim_tuning_lines_find(lines, pitch) : NULL;
    const fxc_boom3d_config *boom = &tuning->config.camera3d.boom;
    if (row && (boom->pitch < boom->min_pitch || boom->pitch > boom->max_pitch)) {
        const bool low = boom->pitch < boom->min_pitch;
        char text[FXC_TEXT_SIZE];
        sim_problem note;
        sim_fail(&note, row->line, "note: [boom] pitch is beyond %s, so the camera starts at %s",
                 low ? "min_pitch" : "max_pitch",
                 fxc_format_degrees(low ? boom->min_pitch : boom->max_pitch, text));
        sim_report(file, &note);
    }
}

void sim_tuning_lines_note(const sim_tuning_lines *lines, const fxc_tuning *tuning,
                           const char *file) {
    for (const sim_assignment *row = lines->rows; row < lines->rows + lines->count; row++) {
        const fxc_setting *setting = row->item.setting;
        const char *reason = why_unused(tuning, setting);
        if (reason && fxc_tuning_changed(tuning, NULL, row->item) &&
            !is_inherited(lines, setting)) {
            sim_problem note;
            sim_fail(&note, row->line, "note: [%s] %s has no effect, since %s", setting->section,
                     setting->name, reason);
            sim_report(file, &note);
        }
    }
    note_pitch(lines, tuning, file);
}
