/* Zoom and roll, drawn through the matrix that a rotating hardware layer takes. */
#include "check.h"

static void print(const char *name, fxc_vec2 vector) {
    printf("%s %.1f, %.1f\n", name, fix16_to_dbl(vector.x), fix16_to_dbl(vector.y));
}

int main(void) {
    const fxc_camera2d_config config = FXC_CAMERA2D_DEFAULTS(240, 160, 60);
    fxc_camera2d camera;
    check(fxc_camera2d_init(&camera, &config));
    const fxc_subject2d hero = {.position = FXC_VEC2(500, 500)};
    fxc_view2d view = fxc_camera2d_step(&camera, &hero);

    check(fxc_rig2d_set_zoom(&camera.rig, FXC_INT(2)));
    fxc_rig2d_set_roll(&camera.rig, FXC_DEGREES(90));
    for (int tick = 0; tick < 300; tick++) { /* Both ease in. */
        view = fxc_camera2d_step(&camera, &hero);
    }

    const fxc_affine2d matrix = fxc_view2d_affine(&view);
    print("origin", matrix.origin);
    print("right", matrix.right);
    print("down", matrix.down);
}

/* A screen pixel is half a world pixel. The camera lies on its right side, so right on screen is
 * down in the world, and the origin is the hero less 120 rights and 80 downs.
 * Prints:
 *   origin 540.0, 440.0
 *   right 0.0, 0.5
 *   down -0.5, 0.0
 */
