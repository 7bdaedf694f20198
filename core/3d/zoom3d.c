#include "3d/zoom3d.h"

#include "math/rotation.h"
#include "motion/damper.h"

/* A zoom that is within its goal divided by this has all but come to rest. */
#define ZOOM3D_AT_REST_RATIO 64

static void set_zoom_level(fxc_zoom3d *zoom, int32_t level) {
    zoom->level = (uint8_t)fxc_clamp(level, zoom->min, zoom->max);
    zoom->ratio_goal = fxc_div(zoom->level * FXC_FINE_RATIO, zoom->start);
}

static bool is_under_way(int32_t value, int32_t goal) {
    return fxc_magnitude(value - goal) > (uint32_t)goal / ZOOM3D_AT_REST_RATIO;
}

bool fxc_zoom3d_tune(fxc_zoom3d *zoom, const fxc_camera3d_config *config, fix16_t distance) {
    const fxc_zoom3d_config *levels = &config->zoom;
    const bool is_boom = config->mechanism == FXC_MECHANISM_BOOM;
    const int32_t level = levels->start != zoom->start ? levels->start : zoom->level;
    const fix16_t old_ratio = zoom->ratio_goal;
    const bool was_moving =
        is_under_way(zoom->ratio, old_ratio) || is_under_way(zoom->distance, zoom->distance_goal);
    const bool starts_inside =
        is_boom && distance == 0 && config->framing.span == 0 && levels->leave_distance != 0;
    if (starts_inside != zoom->starts_inside) {
        zoom->first_person = zoom->starts_inside = starts_inside;
    }
    distance = starts_inside ? levels->leave_distance : distance;
    zoom->min = (uint8_t)levels->min;
    zoom->start = (uint8_t)levels->start;
    zoom->max = (uint8_t)levels->max;
    set_zoom_level(zoom, level);
    /* The rig's glide covers a change of distance. */
    const bool lands = zoom->ratio_goal != old_ratio || distance != zoom->distance_goal;
    if (lands) {
        zoom->ratio = zoom->ratio_goal;
        zoom->distance = distance;
    }
    zoom->first_person = zoom->first_person && is_boom;
    zoom->to_first_person = (levels->to_first_person && is_boom) || starts_inside;
    zoom->face_on_entry = levels->face_on_entry;
    zoom->distance_goal = distance;
    zoom->fov_goal = config->view.fov;
    zoom->fit_height = config->view.fit_height;
    zoom->min_fov = config->view.min_fov;
    zoom->max_fov = config->view.max_fov;
    fxc_damper_tune(&zoom->ratio_damper, levels->half_life, config->tick_rate);
    fxc_damper_tune(&zoom->distance_damper, levels->half_life, config->tick_rate);
    fxc_damper_tune(&zoom->fov_damper, config->view.fov_half_life, config->tick_rate);
    return lands && was_moving;
}

bool fxc_zoom3d_take_steps(fxc_zoom3d *zoom, int32_t steps) {
    if (zoom->first_person && (steps < 0 || !zoom->to_first_person)) {
        return true;
    }
    /* Leaving first person takes one step, and returns to the level that it was entered from. */
    const int32_t level = fxc_add(zoom->level - zoom->first_person, steps);
    set_zoom_level(zoom, level);
    return zoom->to_first_person && level < zoom->min;
}

FXC_MERGED void zoom_towards(fxc_damper *damper, int32_t *value, int32_t goal, bool land) {
    if (*value != goal) {
        *value = land ? goal : fxc_damp(damper, *value, goal);
    }
}

FXC_HOT void fxc_zoom3d_step_distance(fxc_zoom3d *zoom, bool land) {
    zoom_towards(&zoom->ratio_damper, &zoom->ratio, zoom->ratio_goal, land);
    zoom_towards(&zoom->distance_damper, &zoom->distance, zoom->distance_goal, land);
}

FXC_HOT fix16_t fxc_zoom3d_step_fov(fxc_zoom3d *zoom, fix16_t range, bool land) {
    fix16_t goal = zoom->fov_goal;
    if (zoom->fit_height != 0 && !zoom->first_person) {
        goal = fxc_clamp(2 * fxc_atan2(zoom->fit_height / 2, range), zoom->min_fov, zoom->max_fov);
    }
    zoom_towards(&zoom->fov_damper, &zoom->fov, goal * FXC_FINE_ANGLE, land);
    return fxc_coarse_angle(zoom->fov);
}

fxc_status fxc_rig3d_set_fov(fxc_rig3d *rig, fix16_t fov) {
    if (!fxc_in_range(fov, FXC_NARROWEST_FOV, FXC_MAX_FOV)) {
        return FXC_ERROR_FOV;
    }
    rig->zoom.fov_goal = fov;
    return FXC_OK;
}
