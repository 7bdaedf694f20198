/* Streams a map of 16 px tiles. The scroll cap holds the work to one new column a tick. */
#include "check.h"

int main(void) {
    fxc_camera2d_config config = FXC_CAMERA2D_DEFAULTS(240, 160, 60);
    config.follow.mode = FXC_FOLLOW_LOCKED;
    config.follow.max_step = 16;
    fxc_camera2d camera;
    check(fxc_camera2d_init(&camera, &config));

    fxc_subject2d hero = {.position = FXC_VEC2(120, 80)};
    fxc_tiles loaded = {0};
    for (int tick = 0; tick < 10; tick++) {
        const fxc_view2d view = fxc_camera2d_step(&camera, &hero);
        if (view.cut) {
            loaded = (fxc_tiles){0};
        }
        const fxc_tiles shown = fxc_view2d_tiles(&view, 16, 16);
        fxc_tiles strips[FXC_MAX_EXPOSED];
        const size_t count = fxc_tiles_exposed(&loaded, &shown, strips);
        for (const fxc_tiles *strip = strips; strip < strips + count; strip++) {
            printf("tick %d: load columns %d to %d, rows %d to %d\n", tick, strip->left,
                   strip->right - 1, strip->top, strip->bottom - 1);
        }
        loaded = shown;
        hero.position.x = FXC_INT(120 + 48);
    }
}

/* The view holds 15 by 10 tiles. The hero's dash of 48 px takes the camera three ticks.
 * Prints:
 *   tick 0: load columns 0 to 14, rows 0 to 9
 *   tick 1: load columns 15 to 15, rows 0 to 9
 *   tick 2: load columns 16 to 16, rows 0 to 9
 *   tick 3: load columns 17 to 17, rows 0 to 9
 */
