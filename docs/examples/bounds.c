/* Bounds keep the view inside the level. */
#include "check.h"

static void visit(fxc_camera2d *camera, int x) {
    const fxc_subject2d hero = {.position = FXC_VEC2(x, 120)};
    fxc_camera2d_cut(camera);
    const fxc_view2d view = fxc_camera2d_step(camera, &hero);
    const fxc_pixel sprite = fxc_view2d_to_screen(&view, hero.position);
    printf("hero %d: scroll %d, drawn at %d\n", x, view.scroll_x, sprite.x);
}

int main(void) {
    fxc_camera2d_config config = FXC_CAMERA2D_DEFAULTS(240, 240, 50);
    config.bounds = fxc_bounds2d(0, 0, 1000, 240);
    fxc_camera2d camera;
    check(fxc_camera2d_init(&camera, &config));
    visit(&camera, 10);
    visit(&camera, 500);
    visit(&camera, 990);

    const fxc_rect cupboard = FXC_RECT(0, 0, 200, 240);
    check(fxc_rig2d_set_bounds(&camera.rig, &cupboard));
    visit(&camera, 10);
}

/* The scroll runs from 0 to 1000 - 240. A level that is 40 px narrower than the view is centred.
 * Prints:
 *   hero 10: scroll 0, drawn at 10
 *   hero 500: scroll 380, drawn at 120
 *   hero 990: scroll 760, drawn at 230
 *   hero 10: scroll -20, drawn at 30
 */
