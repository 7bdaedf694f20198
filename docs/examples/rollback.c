/* A copy of the camera is a snapshot. From it the same input gives the same views, shake and all.
 */
#include "check.h"

static uint32_t play(fxc_camera2d *camera, fix16_t speed) {
    uint32_t hash = 0;
    for (int tick = 0; tick < 8; tick++) {
        const fxc_subject2d hero = {.position = {speed * tick, 0}};
        const fxc_view2d view = fxc_camera2d_step(camera, &hero);
        hash = hash * 31 + fxc_view2d_hash(&view);
    }
    return hash;
}

int main(void) {
    const fxc_camera2d_config config = FXC_CAMERA2D_DEFAULTS(240, 240, 60);
    fxc_camera2d camera;
    check(fxc_camera2d_init(&camera, &config));
    fxc_camera2d_add_trauma(&camera, FXC_ONE);
    fxc_camera2d peer = camera;
    const uint32_t truth = play(&peer, FXC_INT(3));

    const fxc_camera2d snapshot = camera;
    printf("a wrong guess: %s\n", play(&camera, FXC_INT(2)) == truth ? "in step" : "out of step");
    camera = snapshot;
    printf("rolled back: %s\n", play(&camera, FXC_INT(3)) == truth ? "in step" : "out of step");
}

/* Prints:
 *   a wrong guess: out of step
 *   rolled back: in step
 */
