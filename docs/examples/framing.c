/* Framing says where on screen the hero goes, and the camera works out where to stand. */
#include "check.h"

static void frame(const fxc_camera3d_config *config, const char *part, fix16_t height) {
    fxc_camera3d camera;
    check(fxc_camera3d_init(&camera, config));
    const fxc_subject3d hero = {.position = {0, 0, 0}};
    const fxc_view3d view = fxc_camera3d_step(&camera, &hero, NULL, NULL);
    fxc_vec3 screen;
    if (fxc_view3d_project(&view, (fxc_vec3){0, height, 0}, &screen)) {
        printf("%s at %d, %d\n", part, fix16_to_int(screen.x), fix16_to_int(screen.y));
    }
}

int main(void) {
    fxc_camera3d_config config = FXC_CAMERA3D_ORBIT(240, 240, 50);
    config.framing.height = 0;
    config.framing.screen_x = F16(0.25);
    config.framing.screen_y = F16(0.8);
    frame(&config, "feet", 0);

    const fxc_camera3d_config shoulder = FXC_CAMERA3D_OVER_THE_SHOULDER(240, 240, 50);
    frame(&shoulder, "neck", F16(1.55));
}

/* Each is its share of 240. The shoulder preset's shares are 0.375 and 0.75.
 * Prints:
 *   feet at 60, 192
 *   neck at 90, 180
 */
