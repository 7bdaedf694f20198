/* One view holds two players, and zooms out as they part. */
#include "check.h"

int main(void) {
    const fxc_camera2d_config config = FXC_CAMERA2D_DEFAULTS(240, 240, 50);
    const fxc_group2d_config limits = {.min_zoom = F16(0.5), .max_zoom = FXC_INT(1), .margin = 20};
    fxc_camera2d camera;
    fxc_group2d group;
    check(fxc_camera2d_init(&camera, &config));
    check(fxc_group2d_init(&group, &limits));

    fxc_member2d players[] = {{.radius = FXC_INT(10), .weight = FXC_ONE},
                              {.radius = FXC_INT(10), .weight = FXC_ONE}};
    for (int gap = 30; gap <= 430; gap += 200) {
        players[1].position.x = FXC_INT(gap);
        fxc_view2d view = {0};
        for (int tick = 0; tick < 200; tick++) {
            view = fxc_camera2d_step(&camera, fxc_group2d_step(&group, &camera.rig, players, 2));
        }
        printf("%d apart: centre %d, zoom %.2f\n", gap, fix16_to_int(view.center.x),
               fix16_to_dbl(view.zoom));
    }
}

/* The margins leave 200 px for the gap and two radii: 200 / 250 is 0.8. The other two zooms are the
 * limits.
 * Prints:
 *   30 apart: centre 15, zoom 1.00
 *   230 apart: centre 115, zoom 0.80
 *   430 apart: centre 215, zoom 0.50
 */
