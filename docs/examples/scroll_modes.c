/* Each axis can follow freely, stay put, go one way only or scroll by itself. */
#include "check.h"

static void scroll(const char *name, uint8_t mode) {
    fxc_camera2d_config config = FXC_CAMERA2D_DEFAULTS(240, 240, 50);
    config.follow.mode = FXC_FOLLOW_LOCKED;
    config.follow.scroll_mode_x = mode;
    config.follow.auto_speed_x = FXC_INT(30);
    fxc_camera2d camera;
    check(fxc_camera2d_init(&camera, &config));

    fxc_subject2d hero = {.position = {0, 0}};
    fxc_view2d view = fxc_camera2d_step(&camera, &hero);
    for (int tick = 0; tick < 150; tick++) {
        hero.position.x += tick < 100 ? FXC_INT(2) : FXC_INT(-1);
        view = fxc_camera2d_step(&camera, &hero);
    }
    printf("%s: %d\n", name, fix16_to_int(view.center.x));
}

int main(void) {
    scroll("free", FXC_SCROLL_FREE);
    scroll("locked", FXC_SCROLL_LOCKED);
    scroll("forward", FXC_SCROLL_FORWARD);
    scroll("auto", FXC_SCROLL_AUTO);
}

/* The hero walks to 200 and back to 150, which takes 3 s.
 * Prints:
 *   free: 150
 *   locked: 0
 *   forward: 200
 *   auto: 90
 */
