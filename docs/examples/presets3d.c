/* Where some of the 3D presets put the eye, for a hero at the origin who faces -z. */
#include "check.h"

static void show(const char *name, const fxc_camera3d_config *config) {
    fxc_camera3d camera;
    check(fxc_camera3d_init(&camera, config));
    const fxc_subject3d hero = {.position = {0, 0, 0}};
    const fxc_view3d view = fxc_camera3d_step(&camera, &hero, NULL, NULL);
    printf("%s: %d, %d, %d cm\n", name, fix16_to_int(view.eye.x * 100),
           fix16_to_int(view.eye.y * 100), fix16_to_int(view.eye.z * 100));
}

int main(void) {
    const fxc_camera3d_config orbit = FXC_CAMERA3D_ORBIT(240, 240, 50);
    const fxc_camera3d_config isometric = FXC_CAMERA3D_ISOMETRIC(240, 240, 50);
    show("orbit", &orbit);
    show("isometric", &isometric);

    /* A preset is only settings, and can be picked at run time. */
    fxc_camera3d_config picked;
    check(fxc_camera3d_preset(&picked, FXC_PRESET3D_TOP_DOWN, 240, 240, 50));
    picked.tracker.offset.y = FXC_INT(20);
    show("top-down, raised", &picked);
}

/* The orbit is 6 m from the chest, 1.2 m up, and looks down by 20 degrees: 1.2 + 6 sin 20 is 3.25,
 * and 6 cos 20 is 5.64.
 * Prints:
 *   orbit: 0, 325, 564 cm
 *   isometric: 900, 1100, 900 cm
 *   top-down, raised: 0, 2000, 200 cm
 */
