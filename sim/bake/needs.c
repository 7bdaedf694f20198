#include "needs.h"

#include "core/2d/rig.h"

static void note_region(sim_bake_needs *needs, const fxc_region2d *region) {
    for (size_t i = 0; i < region->override_count; i++) {
        needs->overridable |= UINT32_C(1) << region->overrides[i].setting;
    }
    if (region->lock_x || region->lock_y || region->pull != 0 || region->confine) {
        needs->uses |= FXC_USES_AXIS_RULES;
    }
}

static void note_level(sim_bake_needs *needs, const sim_venue *venue) {
    const fxc_level2d *level = &venue->level2d;
    fxc_override2d overrides[FXC_MAX_AIRBORNE_OVERRIDES];
    const fxc_region2d air = fxc_tuning_airborne(&venue->tuning, overrides);
    note_region(needs, &air);
    for (size_t i = 0; i < level->regions.region_count; i++) {
        note_region(needs, &level->regions.regions[i]);
    }
    for (size_t i = 0; i < level->rooms.room_count; i++) {
        needs->overridable |= level->rooms.rooms[i].zoom != 0 ? FXC_SETTING_BIT(ZOOM) : 0;
    }
    needs->rooms = level->rooms.room_count != 0;
    needs->regions = level->regions.region_count != 0 || air.override_count != 0;
    needs->paths = level->path_count != 0;
    needs->interests = level->interest_count != 0;
}

/* The parts of the step that the overrides can bring into use. */
static uint32_t uses_of_overrides(uint32_t overridable, const fxc_follow2d_config *follow) {
    const bool springs = follow->mode == FXC_FOLLOW_SPRING ||
                         (follow->separate_y && follow->mode_y == FXC_FOLLOW_SPRING);
    uint32_t uses = 0;
    if (overridable & (FXC_SETTING_BIT(SCROLL_MODE_X) | FXC_SETTING_BIT(SCROLL_MODE_Y))) {
        uses |= FXC_USES_LIMITS | FXC_USES_AUTO_SCROLL | FXC_USES_AXIS_RULES;
    }
    if (overridable & (FXC_SETTING_BIT(MAX_SPEED_X) | FXC_SETTING_BIT(MAX_SPEED_Y))) {
        uses |= FXC_USES_TOP_SPEED;
    }
    if (overridable & FXC_SETTING_BIT(ZOOM)) {
        uses |= FXC_USES_LENS_SET;
    }
    if (overridable & (FXC_LENGTH_SETTINGS | FXC_SETTING_BIT(ZOOM))) {
        uses |= FXC_USES_IN_VIEW;
    }
    return springs ? uses | FXC_USES_MOMENTUM | FXC_USES_OVERSHOOT : uses;
}

sim_bake_needs sim_bake_needs_of(const sim_venue *venue, const fxc_rig2d *rig, bool any_rules,
                                 bool shake) {
    const fxc_camera2d_config *config = &venue->tuning.config.camera2d;
    sim_bake_needs needs = {.uses = rig->plan.uses, .shake = shake};
    note_level(&needs, venue);
    if (config->bounds.ease_time != 0) {
        needs.uses |= FXC_USES_AXIS_RULES;
    }
    if (config->view.fast_zoom != 0) {
        needs.overridable |= FXC_SETTING_BIT(ZOOM);
    }
    if (needs.overridable & FXC_SETTING_BIT(HALF_LIFE)) {
        needs.overridable |= FXC_SETTING_BIT(HALF_LIFE_Y);
    }
    if (any_rules) {
        needs.overridable = FXC_ALL_SETTINGS;
    }
    needs.live_screen = (needs.overridable & FXC_SETTING_BIT(ZOOM)) != 0 || needs.paths;
    needs.live_rig = needs.overridable != 0 || needs.rooms || needs.regions || needs.interests ||
                     needs.paths || config->bounds.ease_time != 0 ||
                     config->bounds.align_x != FXC_ALIGN_AUTO ||
                     config->bounds.align_y != FXC_ALIGN_AUTO;
    if (needs.overridable != 0) {
        needs.uses |= uses_of_overrides(needs.overridable, &config->follow);
    }
    needs.leads = (needs.uses & FXC_USES_LEADS) != 0;
    return needs;
}
