/* What a renderer asks of a view: what shows, where and how large, and what is under a pixel. */
#include "check.h"

static void draw_ball(const fxc_view3d *view, fxc_vec3 center, fix16_t radius) {
    fxc_vec3 screen;
    if (!fxc_view3d_sees_sphere(view, center, radius) ||
        !fxc_view3d_project(view, center, &screen)) {
        puts("culled");
        return;
    }
    const fix16_t size = fxc_mul(radius, fxc_div(view->lens.focal_length, screen.z));
    printf("at %d, %d with radius %d\n", fix16_to_int(screen.x), fix16_to_int(screen.y),
           fix16_to_int(size));
}

int main(void) {
    fxc_camera3d_config config = FXC_CAMERA3D_FIRST_PERSON(240, 240, 50);
    config.view.fov = FXC_DEGREES(90);
    fxc_camera3d camera;
    check(fxc_camera3d_init(&camera, &config));
    const fxc_subject3d hero = {.eye_height = FXC_INT(2)};
    const fxc_view3d view = fxc_camera3d_step(&camera, &hero, NULL, NULL);

    draw_ball(&view, (fxc_vec3)FXC_VEC3(5, 0, -10), FXC_INT(1));
    draw_ball(&view, (fxc_vec3)FXC_VEC3(20, 0, -10), FXC_INT(1)); /* off to the right */
    draw_ball(&view, (fxc_vec3)FXC_VEC3(0, 0, 10), FXC_INT(1));   /* behind */

    const fxc_vec3 point = fxc_view3d_unproject(&view, (fxc_vec3)FXC_VEC3(180, 144, 10));
    printf("back to %d, %d, %d\n", fix16_to_int(point.x), fix16_to_int(point.y),
           fix16_to_int(point.z));
}

/* At 90 degrees a unit covers 120 px at a depth of 1, and so 12 px at 10. The first ball is 5 to
 * the right of the eye and 2 below it.
 * Prints:
 *   at 180, 144 with radius 12
 *   culled
 *   culled
 *   back to 5, 0, -10
 */
