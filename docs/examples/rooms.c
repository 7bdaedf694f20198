/* Each room has its own bounds and zoom, and the camera slides from one to the next. */
#include "check.h"

static const fxc_room2d ROOMS[] = {
    FXC_ROOM2D(0, 0, 480, 240, 0),             /* a hall, at the camera's own zoom */
    FXC_ROOM2D(480, 60, 600, 180, FXC_INT(2)), /* a small vault, seen close up */
};

int main(void) {
    const fxc_camera2d_config config = FXC_CAMERA2D_DEFAULTS(240, 240, 50);
    const fxc_rooms2d_config rooms_config = FXC_ROOMS2D_DEFAULTS(ROOMS, 2, 50);
    fxc_camera2d camera;
    fxc_rooms2d rooms;
    check(fxc_camera2d_init(&camera, &config));
    check(fxc_rooms2d_init(&rooms, &rooms_config));

    for (int tick = 0; tick <= 100; tick++) {
        const fxc_subject2d hero = {.position = FXC_VEC2(440 + tick, 120)};
        const fxc_shot2d shot = fxc_rooms2d_step(&rooms, &camera.rig, &hero);
        const fxc_view2d view = fxc_camera2d_show(&camera, &shot);
        if (tick == 55 && fxc_rooms2d_sliding(&rooms)) {
            puts("sliding");
        }
        if (tick % 100 == 0) {
            const fxc_rect seen = fxc_view2d_visible_rect(&view);
            printf("room %d shows %d to %d at zoom %.1f\n", fxc_rooms2d_current(&rooms),
                   fix16_to_int(seen.left), fix16_to_int(seen.right), fix16_to_dbl(view.zoom));
        }
    }
}

/* The view stops at the hall's wall. At zoom 2 it is 120 px wide, as the vault is.
 * Prints:
 *   room 0 shows 240 to 480 at zoom 1.0
 *   sliding
 *   room 1 shows 480 to 600 at zoom 2.0
 */
