/* The camera stands still, and flips to the next screen when the hero walks off this one. */
#include "check.h"

static const fxc_room2d WORLD[] = {FXC_ROOM2D(0, 0, 960, 480, 0)};

int main(void) {
    const fxc_camera2d_config config = FXC_CAMERA2D_DEFAULTS(240, 240, 50);
    fxc_rooms2d_config screens = FXC_ROOMS2D_DEFAULTS(WORLD, 1, 50);
    screens.screen_width = screens.screen_height = FXC_INT(240);
    screens.slide_time = 0;
    fxc_camera2d camera;
    fxc_rooms2d rooms;
    check(fxc_camera2d_init(&camera, &config));
    check(fxc_rooms2d_init(&rooms, &screens));

    const int walk[] = {100, 242, 250, 238, 230};
    for (int i = 0; i < 5; i++) {
        const fxc_subject2d hero = {.position = FXC_VEC2(walk[i], 300)};
        const fxc_shot2d shot = fxc_rooms2d_step(&rooms, &camera.rig, &hero);
        const fxc_view2d view = fxc_camera2d_show(&camera, &shot);
        printf("hero %d: scroll %d, %d\n", walk[i], view.scroll_x, view.scroll_y);
    }
}

/* The hero must go 4 px past the edge at 240, so standing on it does not flip to and fro.
 * Prints:
 *   hero 100: scroll 0, 240
 *   hero 242: scroll 0, 240
 *   hero 250: scroll 240, 240
 *   hero 238: scroll 240, 240
 *   hero 230: scroll 0, 240
 */
