/* The spring arm keeps the eye out of walls. The game says how far a sphere can travel. */
#include "check.h"

/* The whole level is one wall, which fills all beyond a z. */
static fix16_t sweep(void *context, const fxc_ray3d *ray, fix16_t length, fix16_t radius) {
    const fix16_t room = *(const fix16_t *)context - radius - ray->origin.z;
    if (room < 0) {
        return 0;
    }
    return ray->direction.z > 0 ? fxc_div(room, ray->direction.z) : length;
}

int main(void) {
    fxc_camera3d_config config = FXC_CAMERA3D_ORBIT(240, 240, 50);
    config.boom.pitch = 0;
    fxc_camera3d camera;
    check(fxc_camera3d_init(&camera, &config));

    const fxc_subject3d hero = {.position = {0, 0, 0}};
    fix16_t wall = 0;
    const fxc_collider3d level = {sweep, &wall};
    for (int tick = 0; tick <= 11; tick++) {
        wall = tick == 1 ? F16(2.25) : F16(100); /* A door shuts behind the hero for one tick. */
        const fxc_view3d view = fxc_camera3d_step(&camera, &hero, NULL, &level);
        if (tick <= 1 || tick == 11) {
            printf("tick %d: the eye is at z %.1f\n", tick, fix16_to_dbl(view.eye.z));
        }
    }
}

/* The arm shortens at once, to its radius of 0.25 from the door. It grows half way back in 0.2 s.
 * Prints:
 *   tick 0: the eye is at z 6.0
 *   tick 1: the eye is at z 2.0
 *   tick 11: the eye is at z 4.0
 */
