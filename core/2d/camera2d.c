#include "fixcam/camera2d.h"

#include "math/scalar.h"

/* The rig checks the whole config, so once it has taken one the other stages cannot refuse it. */
fxc_status fxc_camera2d_init(fxc_camera2d *camera, const fxc_camera2d_config *config) {
    const fxc_status status = fxc_rig2d_init(&camera->rig, config);
    if (status == FXC_OK) {
        fxc_shaker_init(&camera->shaker, &config->shake, config->tick_rate);
        fxc_screen2d_init(&camera->screen, config);
    }
    return status;
}

fxc_status fxc_camera2d_configure(fxc_camera2d *camera, const fxc_camera2d_config *config) {
    const fxc_status status = fxc_rig2d_configure(&camera->rig, config);
    if (status == FXC_OK) {
        fxc_shaker_configure(&camera->shaker, &config->shake, config->tick_rate);
        fxc_screen2d_configure(&camera->screen, config);
    }
    return status;
}

FXC_HOT fxc_view2d fxc_camera2d_show(fxc_camera2d *camera, const fxc_shot2d *shot) {
    const fxc_shake shake = fxc_shaker_step(&camera->shaker);
    return fxc_screen2d_step(&camera->screen, shot, &shake);
}

FXC_HOT fxc_view2d fxc_camera2d_step(fxc_camera2d *camera, const fxc_subject2d *subject) {
    const fxc_shot2d shot = fxc_rig2d_step(&camera->rig, subject);
    return fxc_camera2d_show(camera, &shot);
}

void fxc_camera2d_cut(fxc_camera2d *camera) {
    fxc_rig2d_cut(&camera->rig);
}

void fxc_camera2d_shift(fxc_camera2d *camera, fxc_vec2 delta) {
    fxc_rig2d_shift(&camera->rig, delta);
    fxc_screen2d_shift(&camera->screen, delta);
}

void fxc_camera2d_add_trauma(fxc_camera2d *camera, fix16_t trauma) {
    fxc_shaker_add_trauma(&camera->shaker, trauma);
}

fxc_status fxc_camera2d_add_blast(fxc_camera2d *camera, const fxc_blast *blast, fxc_vec2 place) {
    const fxc_vec3 seen = {fxc_sub(place.x, camera->screen.x.center),
                           fxc_sub(place.y, camera->screen.y.center), 0};
    return fxc_shaker_add_blast(&camera->shaker, blast, seen);
}
