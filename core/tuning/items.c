/* Walks, reads and writes the values of a tuning. */
#include "tuning/table.h"

static bool items_is_used(const fxc_tuning *tuning, const fxc_setting *setting) {
    return fxc_setting_applies(setting, tuning->config.kind) &&
           (tuning->key_count > 0 ||
            !(fxc_setting_is_of_key(setting) || fxc_setting_is_in(setting, "path")));
}

static const fxc_setting *items_used_after(const fxc_tuning *tuning, const fxc_setting *setting) {
    do {
        setting = fxc_setting_after(setting);
    } while (setting != NULL && !items_is_used(tuning, setting));
    return setting;
}

/* The keys' rows end the table, and repeat for each key. */
bool fxc_tuning_next(const fxc_tuning *tuning, fxc_item *item) {
    const fxc_setting *next = items_used_after(tuning, item->setting);
    if (next == NULL && item->key + 1 < tuning->key_count && item->key + 1 < FXC_TUNING_MAX_KEYS) {
        next = fxc_setting_find(tuning->config.kind, "key", "time");
        item->key++;
    }
    if (next != NULL) {
        item->setting = next;
    }
    return next != NULL;
}

static uint32_t items_offset_in_keys(uint8_t kind, fxc_item item) {
    return item.key * fxc_kind_key_size(kind) + item.setting->offset;
}

static uint32_t items_offset(const fxc_tuning *tuning, fxc_item item) {
    const uint32_t keys = offsetof(fxc_tuning, keys2d);
    return fxc_setting_is_of_key(item.setting)
               ? keys + items_offset_in_keys(tuning->config.kind, item)
               : item.setting->offset;
}

static int32_t items_load(const void *object, uint32_t offset, const fxc_setting *setting) {
    const void *field = (const uint8_t *)object + offset;
    return fxc_setting_has_words(setting) ? *(const uint8_t *)field : *(const int32_t *)field;
}

int32_t fxc_tuning_get(const fxc_tuning *tuning, fxc_item item) {
    return item.key < FXC_TUNING_MAX_KEYS
               ? items_load(tuning, items_offset(tuning, item), item.setting)
               : 0;
}

void fxc_tuning_set(fxc_tuning *tuning, fxc_item item, int32_t value) {
    if (item.key >= FXC_TUNING_MAX_KEYS) {
        return;
    }
    void *field = (uint8_t *)tuning + items_offset(tuning, item);
    if (item.setting->type == FXC_SETTING_SWITCH) {
        *(bool *)field = value != 0;
    } else if (item.setting->type == FXC_SETTING_CHOICE) {
        *(uint8_t *)field = (uint8_t)value;
    } else {
        *(int32_t *)field = value;
    }
}

int32_t fxc_tuning_base(const fxc_tuning *tuning, const fxc_tuning *base, fxc_item item) {
    const uint8_t kind = tuning->config.kind;
    const bool of_key = fxc_setting_is_of_key(item.setting);
    if (base != NULL && base->config.kind == kind) {
        return !of_key || item.key < base->key_count ? fxc_tuning_get(base, item) : 0;
    }
    if (of_key) {
        uint16_t count = 0;
        const void *keys = fxc_kind_keys(kind, &count);
        return item.key < count ? items_load(keys, items_offset_in_keys(kind, item), item.setting)
                                : 0;
    }
    const uint32_t offset = item.setting->offset;
    return offset == offsetof(fxc_tuning_config, kind)
               ? kind
               : items_load(fxc_kind_default(kind, offset), 0, item.setting);
}

bool fxc_tuning_changed(const fxc_tuning *tuning, const fxc_tuning *base, fxc_item item) {
    return fxc_tuning_get(tuning, item) != fxc_tuning_base(tuning, base, item);
}
