/* An `fxc_tuning`: the preset of each kind, its check, its path, and its values one by one. */
#include "math/inline.h"
#include "path/path.h"
#include "tuning/table.h"

#define KINDS_SIDE 240
#define KINDS_TICK_RATE 60
#define KINDS_SAMPLES 64

/* The cinematic preset's keys: a lap around the origin. */
static const fxc_key3d kinds_lap[] = {
    FXC_KEY3D(0, 0, 6, 12, 0, 1, 0), FXC_KEY3D(3000, 12, 4, 0, 0, 1, 0),
    FXC_KEY3D(6000, 0, 6, -12, 0, 1, 0), FXC_KEY3D(9000, -12, 4, 0, 0, 1, 0),
    FXC_KEY3D(12000, 0, 6, 12, 0, 1, 0)};

static const fxc_tuning_config kinds_plain = {
    .camera2d = FXC_CAMERA2D_DEFAULTS(KINDS_SIDE, KINDS_SIDE, KINDS_TICK_RATE),
    .path = FXC_PATH_DEFAULTS(KINDS_TICK_RATE),
    .path_samples = KINDS_SAMPLES,
    .airborne = {false, FXC_MILLISECONDS(250), FXC_SAME, FXC_SAME, FXC_SAME, FXC_SAME, FXC_SAME,
                 FXC_SAME, FXC_SAME, FXC_SAME, FXC_SAME, FXC_SAME},
    .group = FXC_GROUP2D_DEFAULTS,
    .parallax = {FXC_PARALLAX2D_DEFAULTS, FXC_PARALLAX2D_DEFAULTS, FXC_PARALLAX2D_DEFAULTS,
                 FXC_PARALLAX2D_DEFAULTS}};

#define KINDS_PRESET(id, name) FXC_CAMERA3D_##id(KINDS_SIDE, KINDS_SIDE, KINDS_TICK_RATE),
static const fxc_camera3d_config kinds_presets[] = {FXC_PRESET3D_TABLE(KINDS_PRESET)};

/* A field of a kind's preset, by its offset in a config; not for `kind` itself. It is read in
 * place, since a whole config would fill the stack. */
static const void *kinds_default(uint8_t kind, uint32_t offset) {
    const uint32_t in_camera = offset - (uint32_t)offsetof(fxc_tuning_config, camera3d);
    if (kind != FXC_KIND_2D && kind < FXC_KIND_COUNT && in_camera < sizeof kinds_presets[0]) {
        return (const uint8_t *)&kinds_presets[kind - 1] + in_camera;
    }
    return (const uint8_t *)&kinds_plain + offset;
}

const void *fxc_kind_keys(uint8_t kind, uint16_t *count) {
    *count = kind == FXC_KIND_CINEMATIC ? sizeof kinds_lap / sizeof kinds_lap[0] : 0;
    return kinds_lap;
}

static uint32_t kinds_key_size(uint8_t kind) {
    return kind == FXC_KIND_2D ? sizeof(fxc_key2d) : sizeof(fxc_key3d);
}

fxc_status fxc_tuning_defaults(fxc_tuning *tuning, uint8_t kind) {
    if (kind >= FXC_KIND_COUNT) {
        return FXC_ERROR_RIG_KIND;
    }
    tuning->config = kinds_plain;
    tuning->config.kind = kind;
    if (kind != FXC_KIND_2D) {
        tuning->config.camera3d = kinds_presets[kind - 1];
    }
    const fxc_key3d *keys = fxc_kind_keys(kind, &tuning->key_count);
    for (uint32_t key = 0; key < FXC_TUNING_MAX_KEYS; key++) {
        tuning->keys3d[key] = key < tuning->key_count ? keys[key] : (fxc_key3d){0};
    }
    return FXC_OK;
}

uint32_t fxc_tuning_table_size(const fxc_tuning *tuning) {
    const bool measured = tuning->key_count > 0 && tuning->config.path.pace != FXC_PACE_TIMED;
    return measured ? FXC_PATH_TABLE_SIZE(tuning->key_count, (uint32_t)tuning->config.path_samples)
                    : 0;
}

static fxc_path_config kinds_play(const fxc_tuning *tuning, uint32_t tick_rate, uint32_t *table) {
    fxc_path_config play = tuning->config.path;
    play.tick_rate = tick_rate;
    play.table = table;
    play.table_size = fxc_tuning_table_size(tuning);
    return play;
}

fxc_path2d_config fxc_tuning_path2d(const fxc_tuning *tuning, uint32_t *table) {
    const fxc_camera2d_config *camera = &tuning->config.camera2d;
    return (fxc_path2d_config){tuning->keys2d,         tuning->key_count,
                               camera->view.zoom,      kinds_play(tuning, camera->tick_rate, table),
                               camera->bounds.enabled, camera->bounds.rect};
}

fxc_path3d_config fxc_tuning_path3d(const fxc_tuning *tuning, uint32_t *table) {
    const fxc_camera3d_config *camera = &tuning->config.camera3d;
    return (fxc_path3d_config){tuning->keys3d, tuning->key_count, camera->view.fov,
                               kinds_play(tuning, camera->tick_rate, table)};
}

/* Checks a path's settings and keys. The camera's check has covered the zoom and the bounds, and
 * faults of length need a table, so they show only at set-up. */
static fxc_status kinds_check_path(const fxc_tuning *tuning, uint32_t tick_rate,
                                   const fxc_path_keys *keys) {
    const fxc_path_config play = kinds_play(tuning, tick_rate, NULL);
    fxc_path_curve curve;
    const fxc_status status = fxc_path_check(&curve, &play, keys);
    if (status == FXC_OK &&
        fxc_curve_is_too_short(&curve, (FXC_ONE << FXC_PATH_TIME_BITS) / tick_rate)) {
        return FXC_ERROR_PATH_TOO_SHORT;
    }
    return status;
}

fxc_status fxc_tuning_start_group(const fxc_tuning *tuning, fxc_group2d *group) {
    fxc_group2d_config config = tuning->config.group;
    config.tick_rate = tuning->config.camera2d.tick_rate;
    return fxc_group2d_init(group, &config);
}

/* Kept apart, so that the trial group is not on the stack under a path's check. */
FXC_APART fxc_status kinds_check_group_and_layers(const fxc_tuning *tuning) {
    const fxc_tuning_config *config = &tuning->config;
    fxc_group2d group;
    fxc_status status = config->has_group ? fxc_tuning_start_group(tuning, &group) : FXC_OK;
    for (size_t i = 0; i < FXC_TUNING_MAX_LAYERS && status == FXC_OK; i++) {
        fxc_parallax2d layer;
        if (config->has_parallax[i]) {
            status = fxc_parallax2d_init(&layer, &config->parallax[i]);
        }
    }
    return status;
}

static fxc_status kinds_check2d(const fxc_tuning *tuning) {
    const fxc_camera2d_config *camera = &tuning->config.camera2d;
    fxc_status status = fxc_camera2d_config_check(camera);
    if (status == FXC_OK) {
        status = fxc_airborne_check(tuning);
    }
    if (status == FXC_OK) {
        status = kinds_check_group_and_layers(tuning);
    }
    if (status != FXC_OK || tuning->key_count == 0) {
        return status;
    }
    const fxc_path_keys keys = {tuning->keys2d,    tuning->key_count, 2,
                                camera->view.zoom, FXC_MIN_ZOOM,      FXC_MAX_ZOOM};
    return kinds_check_path(tuning, camera->tick_rate, &keys);
}

static fxc_status kinds_check3d(const fxc_tuning *tuning) {
    const fxc_camera3d_config *camera = &tuning->config.camera3d;
    const fxc_status status = fxc_camera3d_config_check(camera);
    if (status != FXC_OK || tuning->config.kind != FXC_KIND_CINEMATIC) {
        return status;
    }
    const fxc_path_keys keys = {tuning->keys3d,   tuning->key_count, 3,
                                camera->view.fov, FXC_NARROWEST_FOV, FXC_MAX_FOV};
    return kinds_check_path(tuning, camera->tick_rate, &keys);
}

fxc_status fxc_tuning_check(const fxc_tuning *tuning) {
    if (tuning->config.kind >= FXC_KIND_COUNT) {
        return FXC_ERROR_RIG_KIND;
    }
    if (tuning->key_count > FXC_TUNING_MAX_KEYS) {
        return FXC_ERROR_PATH_TOO_LONG;
    }
    if (tuning->key_count > 0) {
        const fxc_setting *samples = fxc_setting_find(FXC_KIND_2D, "path", "samples");
        if (tuning->config.path_samples < samples->low ||
            tuning->config.path_samples > samples->high) {
            return FXC_ERROR_PATH_SETTING;
        }
    }
    return tuning->config.kind == FXC_KIND_2D ? kinds_check2d(tuning) : kinds_check3d(tuning);
}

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
    return item.key * kinds_key_size(kind) + item.setting->offset;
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
               : items_load(kinds_default(kind, offset), 0, item.setting);
}

bool fxc_tuning_changed(const fxc_tuning *tuning, const fxc_tuning *base, fxc_item item) {
    return fxc_tuning_get(tuning, item) != fxc_tuning_base(tuning, base, item);
}
