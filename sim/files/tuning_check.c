/* Checks a file's settings together, and finds the lines to blame when the camera refuses them. */
#include "core/tuning/table.h"
#include "fixcam/tuned_camera.h"
#include "tuning_file.h"
#include "tuning_lines.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static fxc_status try_once(const fxc_tuning *tuning) {
    fxc_tuned_camera camera;
    uint32_t *table = malloc((fxc_tuning_table_size(tuning) + 1) * sizeof *table);
    const fxc_status status = fxc_tuned_camera_init(&camera, tuning, table);
    free(table);
    return status;
}

fxc_status sim_tuning_size_table(fxc_tuning *tuning) {
    const int32_t most = fxc_setting_find(FXC_KIND_2D, "path", "samples")->high;
    int32_t *samples = &tuning->config.path_samples;
    fxc_status status = try_once(tuning);
    while (status == FXC_ERROR_PATH_TABLE_TOO_SMALL && *samples < most) {
        *samples = *samples < most / 2 ? 2 * *samples : most;
        status = try_once(tuning);
    }
    return status;
}

static fxc_status try_camera(const fxc_tuning *tuning) {
    fxc_tuning sized = *tuning;
    return sim_tuning_size_table(&sized);
}

static bool is_of_key(const sim_assignment *row) {
    return fxc_setting_is_of_key(row->item.setting);
}

static bool is_fault_of_keys(fxc_status status) {
    return status == FXC_ERROR_PATH_TOO_FEW_KEYS || status == FXC_ERROR_PATH_KEY_ORDER ||
           status == FXC_ERROR_PATH_KEY_VALUE || status == FXC_ERROR_PATH_KEY_GAP ||
           status == FXC_ERROR_PATH_STANDS_STILL;
}

/* Leaves out each setting that the fault does not need. Returns the last that it does, or null. */
static const sim_assignment *narrow_settings(sim_tuning_lines *lines, fxc_status status) {
    const sim_assignment *last = NULL;
    for (uint32_t left = lines->count; left > 0; left--) {
        sim_assignment *row = &lines->rows[left - 1];
        if (!is_of_key(row)) {
            fxc_tuning tuning;
            row->left_out = true;
            sim_tuning_lines_apply(lines, &tuning);
            row->left_out = try_camera(&tuning) == status;
            last = last || row->left_out ? last : row;
        }
    }
    return last;
}

/* The first key with which the path has the fault. */
static uint16_t narrow_keys(const sim_tuning_lines *lines, fxc_status status) {
    fxc_tuning tuning;
    sim_tuning_lines_apply(lines, &tuning);
    for (tuning.key_count = 2; tuning.key_count < lines->key_count; tuning.key_count++) {
        if (try_camera(&tuning) == status) {
            return (uint16_t)(tuning.key_count - 1);
        }
    }
    return (uint16_t)(lines->key_count - 1);
}

/* A lens is wrong by itself, so its own line can be named. */
static const sim_assignment *bad_lens(const sim_tuning_lines *lines) {
    const bool flat = lines->kind == FXC_KIND_2D;
    const fxc_setting *lens = fxc_setting_find(lines->kind, "key", flat ? "zoom" : "fov");
    for (const sim_assignment *row = lines->rows; row < lines->rows + lines->count; row++) {
        if (row->item.setting == lens && row->value != 0 &&
            row->value < (flat ? FXC_MIN_ZOOM : FXC_NARROWEST_FOV)) {
            return row;
        }
    }
    return NULL;
}

static void blame_key(const sim_tuning_lines *lines, fxc_status status, sim_problem *problem) {
    const fxc_item time = {fxc_setting_find(lines->kind, "key", "time"),
                           narrow_keys(lines, status)};
    const sim_assignment *row = status == FXC_ERROR_PATH_KEY_VALUE ? bad_lens(lines) : NULL;
    if (status == FXC_ERROR_PATH_KEY_ORDER) {
        row = sim_tuning_lines_find(lines, time);
    }
    sim_fail(problem, row ? row->line : lines->key_lines[time.key], "[key %d]: %s",
             (row ? row->item.key : time.key) + 1, fxc_status_text(status));
}

static void blame(sim_tuning_lines *lines, fxc_status status, sim_problem *problem) {
    const sim_assignment *last = narrow_settings(lines, status);
    if (lines->key_count > 0 && (!last || is_fault_of_keys(status))) {
        blame_key(lines, status, problem);
    } else {
        sim_fail(problem, last ? last->line : 0, "%s", fxc_status_text(status));
    }
    const char *joint = ":";
    for (const sim_assignment *row = lines->rows; row < lines->rows + lines->count; row++) {
        if (!row->left_out && !is_of_key(row)) {
            char text[FXC_TEXT_SIZE];
            const fxc_setting *setting = row->item.setting;
            sim_fail_more(problem, "%s [%s] %s = %s (line %" PRIu32 ")", joint, setting->section,
                          setting->name, fxc_setting_text(setting, row->value, text), row->line);
            joint = ",";
        }
    }
    if (status == FXC_ERROR_PATH_TABLE_TOO_SMALL) {
        sim_fail_more(problem, "; even the largest is, so raise the speed or round a corner");
    }
}

bool sim_tuning_lines_check(sim_tuning_lines *lines, fxc_tuning *tuning, sim_problem *problem) {
    sim_tuning_lines_apply(lines, tuning);
    for (const sim_assignment *row = lines->rows; row < lines->rows + lines->count; row++) {
        if (tuning->key_count == 0 && strcmp(row->item.setting->section, "path") == 0) {
            return sim_fail(problem, row->line, "[path] %s needs keys: add [key 1] and [key 2]",
                            row->item.setting->name);
        }
    }
    const fxc_status status = sim_tuning_size_table(tuning);
    if (status != FXC_OK) {
        blame(lines, status, problem);
    }
    return status == FXC_OK;
}
