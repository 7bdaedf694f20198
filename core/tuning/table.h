/* What the parts of tuning/ share. */
#ifndef FIXCAM_TUNING_TABLE_H
#define FIXCAM_TUNING_TABLE_H

#include "fixcam/tuning.h"

/* The first row after null, and null after the last. */
const fxc_setting *fxc_setting_after(const fxc_setting *setting);

bool fxc_setting_is_in(const fxc_setting *setting, const char *section);

static inline bool fxc_setting_has_words(const fxc_setting *setting) {
    return setting->type == FXC_SETTING_SWITCH || setting->type == FXC_SETTING_CHOICE;
}

static inline bool fxc_setting_is_of_key(const fxc_setting *setting) {
    return (setting->flags & FXC_SETTING_OF_KEY) != 0;
}

/* Whether two items stand under one heading. The first may be zeroed. */
static inline bool fxc_items_share_section(fxc_item a, fxc_item b) {
    return a.setting != NULL && a.key == b.key && fxc_setting_is_in(a.setting, b.setting->section);
}

/* The keys of a kind's preset, and how many they are. */
const void *fxc_kind_keys(uint8_t kind, uint16_t *count);

fxc_status fxc_airborne_check(const fxc_tuning *tuning);

/* Starts the tuning's group, at its camera's tick rate. */
fxc_status fxc_tuning_start_group(const fxc_tuning *tuning, fxc_group2d *group);

#endif
