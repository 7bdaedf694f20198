/* The least that a 2D game does: follow, bounds and trauma shake. It is linked but never run. */
#include "fixcam/camera2d.h"

static fxc_camera2d camera;

int main(void) {
    /* Volatile stands in for the rest of the game, so that nothing is optimised away. */
    volatile fix16_t game = 0;

    fxc_camera2d_config config = FXC_CAMERA2D_DEFAULTS(240, 240, 50);
    config.bounds.enabled = true;
    config.bounds.rect = (fxc_rect)FXC_RECT(0, 0, 1440, 1440);
    if (fxc_camera2d_init(&camera, &config) != FXC_OK) {
        return 1;
    }
    for (;;) {
        const fxc_subject2d hero = {.position = {game, game}};
        fxc_camera2d_add_trauma(&camera, game);
        const fxc_view2d view = fxc_camera2d_step(&camera, &hero);
        game = view.scroll_x;
        game = view.scroll_y;
    }
}
