/* Q16.16 ends at 32,767. An endless game moves its origin, and shifts the camera along with it. */
#include "check.h"

int main(void) {
    const fxc_camera2d_config config = FXC_CAMERA2D_DEFAULTS(240, 240, 50);
    fxc_camera2d camera;
    check(fxc_camera2d_init(&camera, &config));

    fxc_subject2d hero = {.position = {0, 0}};
    int shifts = 0, jolts = 0, last_x = 0;
    for (int tick = 0; tick < 25000; tick++) {
        hero.position.x += FXC_INT(4);
        if (hero.position.x >= FXC_INT(4096)) {
            const fxc_vec2 delta = FXC_VEC2(-4096, 0);
            hero.position.x += delta.x;
            fxc_camera2d_shift(&camera, delta); /* And any rooms, paths and parallax layers. */
            shifts++;
        }
        const fxc_view2d view = fxc_camera2d_step(&camera, &hero);
        const int x = fxc_view2d_to_screen(&view, hero.position).x;
        jolts += tick > 200 && x != last_x;
        last_x = x;
    }
    printf("%d shifts, %d jolts, drawn at %d\n", shifts, jolts, last_x);
}

/* 100,000 px hold 24 shifts. Once it is up to speed the camera trails by a steady
 * 4 / (2^(1/5) - 1) = 26.9 px, shift or no shift, and pixels round down.
 * Prints:
 *   24 shifts, 0 jolts, drawn at 146
 */
