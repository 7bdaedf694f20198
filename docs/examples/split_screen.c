/* Two cameras share a display, one above the other. */
#include "check.h"

int main(void) {
    const fxc_subject2d players[] = {{.position = FXC_VEC2(300, 200)},
                                     {.position = FXC_VEC2(900, 200)}};
    const fxc_rect coin = FXC_RECT(320, 190, 328, 198);
    fxc_camera2d cameras[2];
    for (int i = 0; i < 2; i++) {
        fxc_camera2d_config config = FXC_CAMERA2D_DEFAULTS(240, 120, 50);
        config.view.viewport_y = 120 * i;
        check(fxc_camera2d_init(&cameras[i], &config));
    }

    for (int i = 0; i < 2; i++) {
        const fxc_view2d view = fxc_camera2d_step(&cameras[i], &players[i]);
        const fxc_pixel sprite = fxc_view2d_to_screen(&view, players[i].position);
        printf("player %d is drawn at %d, %d and %s the coin\n", i + 1, sprite.x, sprite.y,
               fxc_view2d_sees_rect(&view, coin, 0) ? "sees" : "cannot see");
    }
}

/* Each is in the middle of a half.
 * Prints:
 *   player 1 is drawn at 120, 60 and sees the coin
 *   player 2 is drawn at 120, 180 and cannot see the coin
 */
