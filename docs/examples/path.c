/* A pan through three keys, with an event at each. */
#include "check.h"

/* Milliseconds, x, y. */
static const fxc_key2d KEYS[] = {FXC_KEY2D(0, 120, 120), FXC_KEY2D(1000, 600, 120),
                                 FXC_KEY2D(3000, 700, 400)};

int main(void) {
    const fxc_camera2d_config config = FXC_CAMERA2D_DEFAULTS(240, 240, 50);
    const fxc_path2d_config pan_config = FXC_PATH2D_DEFAULTS(KEYS, 3, 50);
    fxc_camera2d camera;
    fxc_path2d pan;
    check(fxc_camera2d_init(&camera, &config));
    check(fxc_path2d_init(&pan, &pan_config));

    for (int tick = 0; !fxc_path_finished(&pan.path); tick++) {
        const fxc_shot2d shot = fxc_path2d_step(&pan, NULL);
        const fxc_view2d view = fxc_camera2d_show(&camera, &shot);
        const uint32_t key = fxc_path_key(&pan.path);
        if (fxc_path_passed(&pan.path, key)) {
            printf("tick %d: key %u at %d, %d\n", tick, key, fix16_to_int(view.center.x),
                   fix16_to_int(view.center.y));
        }
    }
}

/* The camera is on each key at the key's time.
 * Prints:
 *   tick 0: key 0 at 120, 120
 *   tick 50: key 1 at 600, 120
 *   tick 150: key 2 at 700, 400
 */
