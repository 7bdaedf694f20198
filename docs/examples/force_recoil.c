/* Random shakes: a force rattles the view, and a recoil takes steps and then undoes them. */
#include "check.h"

static void watch(fxc_camera2d *camera, const char *name, int ticks) {
    const fxc_subject2d hero = {.position = FXC_VEC2(120, 120)};
    fxc_view2d view = {0};
    bool moved = false;
    for (int tick = 0; tick < ticks; tick++) {
        view = fxc_camera2d_step(camera, &hero);
        moved = moved || view.scroll_x != 0;
    }
    printf("%s %s, and after %d ticks the scroll is %d, %d\n", name,
           moved ? "shakes" : "does nothing", ticks, view.scroll_x, view.scroll_y);
}

int main(void) {
    const fxc_camera2d_config config = FXC_CAMERA2D_DEFAULTS(240, 240, 50);
    fxc_camera2d camera;
    check(fxc_camera2d_init(&camera, &config));

    fxc_recoil shot = FXC_RECOIL2D_DEFAULTS;
    shot.aim = (fxc_vec2){FXC_ONE, 0};
    check(fxc_shaker_add_recoil(&camera.shaker, &shot));
    watch(&camera, "recoil", 10);

    const fxc_force crash = FXC_FORCE2D_DEFAULTS;
    check(fxc_shaker_add_force(&camera.shaker, &crash));
    watch(&camera, "force", 200);
}

/* The recoil lasts 0.2 s. The force pushes for 90 / 5 ticks, and then the view drifts home.
 * Prints:
 *   recoil shakes, and after 10 ticks the scroll is 0, 0
 *   force shakes, and after 200 ticks the scroll is 0, 0
 */
