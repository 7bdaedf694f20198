/* Hills that scroll at a quarter of the map's speed, and repeat every 256 px. */
#include "check.h"

int main(void) {
    fxc_camera2d_config config = FXC_CAMERA2D_DEFAULTS(240, 240, 50);
    config.follow.mode = FXC_FOLLOW_LOCKED;
    const fxc_parallax2d_config far_away = {.factor_x = F16(0.25), .repeat_width = 256};
    fxc_camera2d camera;
    fxc_parallax2d hills;
    check(fxc_camera2d_init(&camera, &config));
    check(fxc_parallax2d_init(&hills, &far_away));

    for (int x = 120; x <= 1320; x += 400) {
        const fxc_subject2d hero = {.position = FXC_VEC2(x, 120)};
        const fxc_view2d view = fxc_camera2d_step(&camera, &hero);
        printf("map %d, hills %d\n", view.scroll_x, fxc_parallax2d_scroll(&hills, &view).x);
    }
}

/* A quarter of 1200 is 300, which is 44 into the second repeat.
 * Prints:
 *   map 0, hills 0
 *   map 400, hills 100
 *   map 800, hills 200
 *   map 1200, hills 44
 */
