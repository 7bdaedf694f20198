/* A dead zone lets the hero move with the camera at rest. Hard limits keep a fast one in view. */
#include "check.h"

static void hold(fxc_camera2d *camera, int x, int ticks) {
    const fxc_subject2d hero = {.position = FXC_VEC2(x, 0)};
    fxc_view2d view = {0};
    for (int tick = 0; tick < ticks; tick++) {
        view = fxc_camera2d_step(camera, &hero);
    }
    printf("hero %d, camera %d\n", x, fix16_to_int(view.center.x));
}

int main(void) {
    fxc_camera2d_config config = FXC_CAMERA2D_DEFAULTS(240, 240, 50);
    config.follow.dead_zone_width = FXC_INT(40);
    config.follow.hard_limit_width = 120;
    fxc_camera2d camera;
    check(fxc_camera2d_init(&camera, &config));

    hold(&camera, 0, 1);
    hold(&camera, 15, 200);
    hold(&camera, 50, 200);
    hold(&camera, 500, 1);
}

/* The camera waits until the hero is half a dead zone away, 20 px, and is never more than half the
 * hard limit behind, 60 px.
 * Prints:
 *   hero 0, camera 0
 *   hero 15, camera 0
 *   hero 50, camera 30
 *   hero 500, camera 440
 */
