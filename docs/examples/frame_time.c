/* The game ticks at 50 Hz whatever the frame time, and draws between its last two views. */
#include "check.h"

int main(void) {
    fxc_camera2d_config config = FXC_CAMERA2D_DEFAULTS(240, 240, 50);
    config.follow.mode = FXC_FOLLOW_LOCKED;
    const fxc_clock_config clock_config = FXC_CLOCK_DEFAULTS(50);
    fxc_camera2d camera;
    fxc_clock clock;
    check(fxc_camera2d_init(&camera, &config));
    check(fxc_clock_init(&clock, &clock_config));

    fxc_subject2d hero = {.position = FXC_VEC2(120, 0)};
    fxc_view2d current = fxc_camera2d_step(&camera, &hero);
    fxc_view2d previous = current;
    const uint32_t milliseconds[] = {25, 10, 45, 7};
    for (int frame = 0; frame < 4; frame++) {
        const uint32_t ticks = fxc_clock_advance(&clock, milliseconds[frame] * 1000);
        for (uint32_t tick = 0; tick < ticks; tick++) {
            hero.position.x += FXC_INT(20);
            previous = current;
            current = fxc_camera2d_step(&camera, &hero);
        }
        const fxc_view2d drawn =
            fxc_view2d_interpolate(&previous, &current, fxc_clock_share(&clock));
        printf("%u ms: ticks %u, scroll %d\n", milliseconds[frame], ticks, drawn.scroll_x);
    }
}

/* The hero runs 1 px a millisecond, so the scroll is the time so far, less one tick of 20 ms.
 * Prints:
 *   25 ms: ticks 1, scroll 5
 *   10 ms: ticks 0, scroll 15
 *   45 ms: ticks 3, scroll 60
 *   7 ms: ticks 0, scroll 67
 */
