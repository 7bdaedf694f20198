/* The least of a game. Its hero runs to (600, 200) in a world of 640 by 480, where a view of 240 by
 * 240 is held by the right edge at 640 - 240 and centred at 200 - 120. */
#include <fixcam/fixcam.h>
#include <stdio.h>

int main(void) {
    fxc_camera2d camera;
    fxc_camera2d_config config = FXC_CAMERA2D_DEFAULTS(240, 240, 50);
    const fxc_rect world = FXC_RECT(0, 0, 640, 480);
    config.follow.half_life = F16(0.12);
    config.bounds.enabled = true;
    config.bounds.rect = world;
    if (fxc_camera2d_init(&camera, &config) != FXC_OK) {
        return 1;
    }
    fxc_camera2d_add_trauma(&camera, fix16_one);
    fxc_view2d view;
    for (int tick = 0; tick < 600; tick++) {
        const fxc_subject2d hero = {
            .position = {fix16_from_int(tick < 200 ? tick * 3 : 600), fix16_from_int(200)}};
        view = fxc_camera2d_step(&camera, &hero);
    }
    printf("fixcam " FXC_VERSION " scrolled to %d, %d\n", (int)view.scroll_x, (int)view.scroll_y);
    return 0;
}
