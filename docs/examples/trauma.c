/* Hits add trauma, which fades. The shake grows with its square. */
#include "check.h"

int main(void) {
    fxc_camera2d_config config = FXC_CAMERA2D_DEFAULTS(240, 240, 50);
    config.shake.max_offset = FXC_INT(16);
    config.shake.decay = F16(0.5);
    fxc_camera2d camera;
    check(fxc_camera2d_init(&camera, &config));

    const fxc_subject2d hero = {.position = FXC_VEC2(120, 120)};
    fxc_camera2d_add_trauma(&camera, F16(0.6));
    fxc_camera2d_add_trauma(&camera, F16(0.6));
    for (int second = 0; second < 3; second++) {
        const fix16_t trauma = fxc_shaker_trauma(&camera.shaker);
        int widest = 0;
        for (int tick = 0; tick < 50; tick++) {
            const int offset = abs(fxc_camera2d_step(&camera, &hero).scroll_x);
            widest = offset > widest ? offset : widest;
        }
        const char *feel = widest > 4 ? "over 4 px" : "up to 4 px";
        printf("trauma %.1f: %s\n", fix16_to_dbl(trauma), widest == 0 ? "still" : feel);
    }
}

/* Trauma stops at 1. Half of it shakes by at most a quarter of 16 px.
 * Prints:
 *   trauma 1.0: over 4 px
 *   trauma 0.5: up to 4 px
 *   trauma 0.0: still
 */
