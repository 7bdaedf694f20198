#include "tuning/tuned_level.h"

#include "2d/rig.h"
#include "level/level2d.h"
#include "level/regions.h"
#include "math/axis.h"
#include "math/scalar.h"
#include "motion/time.h"
#include "setup/setup.h"
#include "tuning/table.h"
#include "tuning/tuned_paths.h"

void fxc_tuned_level_start(fxc_tuned_level *level, const fxc_tuning *tuning) {
    fxc_clear(level, sizeof *level);
    const fxc_region2d state = fxc_tuning_airborne(tuning, level->air_overrides);
    level->air_override_count = (uint8_t)state.override_count;
    level->air_ticks = (uint16_t)fxc_ticks(state.common.time, tuning->config.camera2d.tick_rate);
    level->has_group =
        tuning->config.has_group && fxc_tuning_start_group(tuning, &level->group) == FXC_OK;
}

fxc_status fxc_tuned_camera_set_level(fxc_tuned_camera *camera, const fxc_tuning *tuning,
                                      const fxc_level2d *level) {
    if (level == NULL || (level->interests == NULL && level->interest_count != 0)) {
        return FXC_ERROR_NULL;
    }
    if (camera->is_3d) {
        return FXC_ERROR_RIG_KIND;
    }
    fxc_rooms2d_config rooms_config = level->rooms;
    fxc_regions2d_config regions_config = level->regions;
    rooms_config.tick_rate = regions_config.tick_rate = tuning->config.camera2d.tick_rate;

    /* The rooms start in a copy, so that a failure changes nothing. */
    fxc_tuned_level *const tuned = &camera->level;
    fxc_rooms2d rooms = tuned->rooms;
    fxc_status status =
        rooms_config.room_count != 0 ? fxc_rooms2d_init(&rooms, &rooms_config) : FXC_OK;
    if (status == FXC_OK) {
        status = fxc_tuned_paths_check(level, rooms_config.tick_rate);
    }
    if (status == FXC_OK) {
        status = fxc_regions2d_init(&tuned->regions, &regions_config);
    }
    if (status == FXC_OK) {
        fxc_tuned_paths_start(&tuned->paths, level->paths, level->path_count, &level->director,
                              rooms_config.tick_rate);
        tuned->rooms = rooms;
        tuned->has_rooms = rooms_config.room_count != 0;
        tuned->has_regions = regions_config.region_count != 0;
        tuned->interests = (fxc_interests2d){level->interests,
                                             level->interest_count,
                                             tuning->config.camera2d.ground_lock.enabled,
                                             {0, 0},
                                             0};
    }
    return status;
}

void fxc_tuned_level_shift(fxc_tuned_level *level, fxc_vec2 delta) {
    fxc_add_axes(&level->interests.origin, &delta, 2);
    fxc_rooms2d_shift(&level->rooms, delta);
    fxc_regions2d_shift(&level->regions, delta);
    fxc_tuned_paths_shift(&level->paths, level->players, delta);
    for (size_t i = 0; i < FXC_MAX_TICK_MEMBERS; i++) {
        fxc_add_axes(&level->members[i].position, &delta, 2);
    }
}

/* The state eases as it would in a list of regions, and lies beneath all other rules. */
static void add_air_rules(fxc_tuned_level *level, const fxc_rig2d *rig, fxc_subject2d *subject) {
    fxc_region_slot *const slot = &level->air;
    if (fxc_rig2d_has_just_cut(rig)) {
        fxc_region_settle(slot);
    }
    slot->goal = subject->airborne ? FXC_ONE : 0;
    fxc_region_ease(slot, subject->airborne ? FXC_HOLDS_FULLY : FXC_HOLDS_NOT, level->air_ticks);
    if (fxc_rig2d_will_cut(rig)) {
        fxc_region_settle(slot);
    }
    level->air_rules = (fxc_rules2d){.weight = slot->live.weight,
                                     .weight_to_come = slot->goal - slot->live.weight,
                                     .overrides = level->air_overrides,
                                     .override_count = level->air_override_count,
                                     .next = subject->rules};
    subject->rules = &level->air_rules;
}

/* Takes on the tick's members, and returns whether it has any. */
static bool take_members(fxc_tuned_level *level, const fxc_tick_input *input) {
    fxc_member2d *const members = level->members;
    bool has_any = false;
    for (size_t i = 0; i < FXC_MAX_TICK_MEMBERS; i++) {
        has_any = has_any || input->has_member[i];
        if (i == 0 ? input->absent : !input->has_member[i]) {
            members[i].weight = 0;
        } else {
            members[i] =
                input->has_member[i] ? input->members[i] : (fxc_member2d){.weight = FXC_ONE};
        }
    }
    if (!input->absent) {
        members[0].position = fxc_tuned_flat(&input->subject.position);
    }
    return has_any;
}

/* Fills in what the camera follows in this tick. Returns false if there is nothing. */
static bool choose_level_subject(fxc_tuned_level *level, fxc_rig2d *rig,
                                 const fxc_tick_input *input, fxc_subject2d *subject) {
    level->follows_group = false;
    if (level->has_group && take_members(level, input)) {
        const fxc_subject2d *const center =
            fxc_group2d_step(&level->group, rig, level->members, FXC_MAX_TICK_MEMBERS);
        if (center != NULL) {
            *subject = *center;
            level->follows_group = true;
        }
        return level->follows_group;
    }
    const fxc_subject3d *const given = &input->subject;
    *subject = (fxc_subject2d){.position = fxc_tuned_flat(&given->position),
                               .facing = input->facing2d,
                               .offset = fxc_tuned_flat(&given->offset),
                               .force = fxc_tuned_flat(&given->force),
                               .airborne = given->airborne,
                               .peek = input->peek};
    return !input->absent;
}

fxc_view2d fxc_tuned_level_step(fxc_tuned_level *level, fxc_camera2d *camera,
                                const fxc_tick_input *input) {
    fxc_subject2d found = {0};
    fxc_subject2d *subject =
        choose_level_subject(level, &camera->rig, input, &found) ? &found : NULL;
    if (subject != NULL && level->interests.count != 0) {
        fxc_interests2d_pull(&level->interests, &camera->rig, subject);
    }
    if (level->has_regions && fxc_regions2d_step(&level->regions, &camera->rig, subject) != NULL) {
        subject = &level->regions.subject;
    }
    if (subject != NULL && level->air_override_count != 0) {
        add_air_rules(level, &camera->rig, subject);
    }
    /* The rig is stepped even while a path is on, so that the rooms keep up with the subject. */
    const bool cut = fxc_rig2d_will_cut(&camera->rig);
    fxc_shot2d shot = level->has_rooms ? fxc_rooms2d_step(&level->rooms, &camera->rig, subject)
                                       : fxc_rig2d_step(&camera->rig, subject);
    if (level->paths.count != 0) {
        fxc_tuned_paths_blend(&level->paths, level->players, level->shots,
                              level->has_regions ? &level->regions.common : NULL, cut, subject,
                              &shot);
    }
    return fxc_camera2d_show(camera, &shot);
}
