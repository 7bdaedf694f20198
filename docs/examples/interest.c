/* A point of interest draws the view towards it as the hero comes near. */
#include "check.h"

static const fxc_interest2d CHEST = {.position = FXC_VEC2(500, 0),
                                     .inner_radius = FXC_INT(80),
                                     .outer_radius = FXC_INT(160),
                                     .pull = F16(0.5)};

int main(void) {
    fxc_camera2d_config config = FXC_CAMERA2D_DEFAULTS(240, 240, 50);
    config.follow.mode = FXC_FOLLOW_LOCKED;
    fxc_camera2d camera;
    check(fxc_camera2d_init(&camera, &config));

    for (int x = 320; x <= 500; x += 60) {
        fxc_subject2d hero = {.position = FXC_VEC2(x, 0)};
        hero.offset = fxc_interest2d_offset(&CHEST, 1, hero.position);
        const fxc_view2d view = fxc_camera2d_step(&camera, &hero);
        printf("hero %d, camera %d\n", x, fix16_to_int(view.center.x));
    }
}

/* From 180 px away there is no pull. Midway between the radii the view goes a quarter of the way to
 * the chest, and within the inner one half the way.
 * Prints:
 *   hero 320, camera 320
 *   hero 380, camera 410
 *   hero 440, camera 470
 *   hero 500, camera 500
 */
