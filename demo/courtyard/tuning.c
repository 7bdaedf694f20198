/* Changes the camera's configs while it runs. */
#include "../scene.h"
#include "camera.h"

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
    for (uint32_t kind = 0; kind < FXC_KIND3D_COUNT; kind++) {
        const fxc_status status = fxc_camera3d_config_check(&camera->configs[kind]);
        if (status != FXC_OK) {
            return status;
        }
    }
    for (uint32_t kind = 0; kind < FXC_KIND3D_COUNT; kind++) {
        if (kind != camera->kind) {
            fxc_rig3d_configure(&camera->rigs[kind], &camera->configs[kind]);
        }
    }
    return courtyard_camera_set_config(camera, courtyard_camera_config(camera));
}
