/* Changes the camera's configs while it runs. */
#include "../scene.h"
#include "camera.h"

/* A path points at its keys and its table, so those of a tuning lie outside the state. */
static struct {
    fxc_key3d keys[FXC_TUNING_MAX_KEYS];
    int32_t samples;
    uint32_t *table;
    uint32_t table_size;
} tuned_path;

uint32_t courtyard_camera_kind(const courtyard_camera *camera) {
    return camera->kind;
}

const fxc_camera3d_config *courtyard_camera_config(const courtyard_camera *camera) {
    return &camera->configs[camera->kind];
}

fxc_status courtyard_camera_set_config(courtyard_camera *camera,
                                       const fxc_camera3d_config *config) {
    const fxc_status status = fxc_rig3d_configure(&camera->rigs[camera->kind], config);
    if (status == FXC_OK) {
        camera->configs[camera->kind] = *config;
        fxc_screen3d_configure(&camera->screen, config);
        fxc_shaker_configure(&camera->shaker, &config->shake, DEMO_TICK_RATE);
    }
    return status;
}

fxc_status courtyard_camera_retune(courtyard_camera *camera) {
    for (uint32_t kind = 0; kind < FXC_PRESET3D_COUNT; kind++) {
        const fxc_status status = fxc_camera3d_config_check(&camera->configs[kind]);
        if (status != FXC_OK) {
            return status;
        }
    }
    for (uint32_t kind = 0; kind < FXC_PRESET3D_COUNT; kind++) {
        if (kind != camera->kind) {
            fxc_rig3d_configure(&camera->rigs[kind], &camera->configs[kind]);
        }
    }
    return courtyard_camera_set_config(camera, courtyard_camera_config(camera));
}

void courtyard_lend_path_table(uint32_t *table, uint32_t size) {
    tuned_path.table = table;
    tuned_path.table_size = size;
}

void courtyard_camera_get_tuning(const courtyard_camera *camera, fxc_tuning *tuning) {
    const uint32_t kind = tuning->config.kind - (uint32_t)FXC_KIND_FIRST_PERSON;
    if (camera) {
        tuning->config.camera3d = camera->configs[kind];
    } else {
        courtyard_camera_default_config(&tuning->config.camera3d, kind);
    }
    if (kind != FXC_PRESET3D_CINEMATIC) {
        return;
    }
    const fxc_path3d_config *path = courtyard_camera_circuit(camera);
    tuning->config.path = path->play;
    tuning->key_count = path->key_count;
    for (uint32_t i = 0; i < path->key_count && i < FXC_TUNING_MAX_KEYS; i++) {
        tuning->keys3d[i] = path->keys[i];
    }
    if (path->keys == tuned_path.keys) {
        tuning->config.path_samples = tuned_path.samples;
    }
}

static fxc_status take_path(courtyard_camera *camera, const fxc_tuning *tuning) {
    const fxc_path3d_config before = camera->route;
    fxc_path3d_config route = fxc_tuning_path3d(tuning, tuned_path.table);
    if (route.play.table_size > tuned_path.table_size) {
        route.play.table_size = tuned_path.table_size;
    }
    fxc_path3d trial;
    const fxc_status status = fxc_path3d_init(&trial, &route);
    if (status != FXC_OK) {
        if (before.keys) {
            (void)fxc_path3d_init(&trial, &before); /* the trial may have spoilt its table */
        }
        return status;
    }
    for (uint32_t i = 0; i < tuning->key_count; i++) {
        tuned_path.keys[i] = tuning->keys3d[i];
    }
    tuned_path.samples = tuning->config.path_samples;
    route.keys = tuned_path.keys;
    return courtyard_camera_set_route(camera, &route);
}

fxc_status courtyard_camera_set_tuning(courtyard_camera *camera, const fxc_tuning *tuning,
                                       bool running) {
    const uint32_t kind = tuning->config.kind - (uint32_t)FXC_KIND_FIRST_PERSON;
    const fxc_status status = kind == FXC_PRESET3D_CINEMATIC ? take_path(camera, tuning) : FXC_OK;
    if (status != FXC_OK) {
        return status;
    }
    const fxc_camera3d_config *config = &tuning->config.camera3d;
    camera->configs[kind] = *config;
    if (!running) {
        return FXC_OK;
    }
    return kind == camera->kind ? courtyard_camera_set_config(camera, config)
                                : fxc_rig3d_configure(&camera->rigs[kind], config);
}
