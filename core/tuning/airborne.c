/* A tuning's [airborne] section: its check, and the state that it stands for. */
#include "tuning/table.h"

/* The override that each of the section's optional fields becomes, in the fields' order. */
static const uint8_t airborne_overrides[FXC_MAX_AIRBORNE_OVERRIDES] = {
    FXC_OVERRIDE_ZOOM,
    FXC_OVERRIDE_SCREEN_X,
    FXC_OVERRIDE_SCREEN_Y,
    FXC_OVERRIDE_DEAD_ZONE_WIDTH,
    FXC_OVERRIDE_DEAD_ZONE_HEIGHT,
    FXC_OVERRIDE_HALF_LIFE,
    FXC_OVERRIDE_HALF_LIFE_Y,
    FXC_OVERRIDE_LOOK_AHEAD_DISTANCE,
    FXC_OVERRIDE_MAX_SPEED_X,
    FXC_OVERRIDE_MAX_SPEED_Y,
};

static const fxc_setting *first_optional_row(void) {
    return fxc_setting_find(FXC_KIND_2D, "airborne", "zoom");
}

fxc_status fxc_airborne_check(const fxc_tuning *tuning) {
    const fxc_airborne_config *const airborne = &tuning->config.airborne;
    if (!airborne->enabled) {
        return FXC_OK;
    }
    if (airborne->time < 0 || airborne->time > FXC_MAX_REGION_TIME) {
        return FXC_ERROR_DURATION;
    }
    const fxc_setting *row = first_optional_row();
    for (size_t i = 0; i < FXC_MAX_AIRBORNE_OVERRIDES; i++, row++) {
        const int32_t value = fxc_tuning_get(tuning, (fxc_item){row, 0});
        if (value != FXC_SAME && (value < row->low || value > row->high)) {
            return FXC_ERROR_OVERRIDE;
        }
    }
    return FXC_OK;
}

fxc_region2d fxc_tuning_airborne(const fxc_tuning *tuning,
                                 fxc_override2d overrides[FXC_MAX_AIRBORNE_OVERRIDES]) {
    fxc_region2d state = {.common = {.priority = INT32_MIN, .airborne = true},
                          .overrides = overrides};
    if (tuning->config.kind != FXC_KIND_2D || !tuning->config.airborne.enabled) {
        return state;
    }
    state.common.time = tuning->config.airborne.time;
    const fxc_setting *row = first_optional_row();
    for (size_t i = 0; i < FXC_MAX_AIRBORNE_OVERRIDES; i++, row++) {
        const int32_t value = fxc_tuning_get(tuning, (fxc_item){row, 0});
        if (value != FXC_SAME) {
            overrides[state.override_count++] = (fxc_override2d){airborne_overrides[i], value};
        }
    }
    return state;
}
