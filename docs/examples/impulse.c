/* An impulse is one kick, out and back. A blast is one that comes from a place in the world. */
#include "check.h"

static void watch(fxc_camera2d *camera, const char *name) {
    const fxc_subject2d hero = {.position = FXC_VEC2(120, 120)};
    fxc_pixel peak = {0, 0};
    for (int tick = 0; tick < 50; tick++) {
        const fxc_view2d view = fxc_camera2d_step(camera, &hero);
        if (abs(view.scroll_x) + abs(view.scroll_y) > abs(peak.x) + abs(peak.y)) {
            peak = (fxc_pixel){view.scroll_x, view.scroll_y};
        }
    }
    printf("%s peaks at %d, %d\n", name, peak.x, peak.y);
}

int main(void) {
    const fxc_camera2d_config config = FXC_CAMERA2D_DEFAULTS(240, 240, 50);
    fxc_camera2d camera;
    check(fxc_camera2d_init(&camera, &config));

    const fxc_impulse landing = {.kick = FXC_VEC3(0, 6, 0), .attack = F16(0.04), .decay = F16(0.3)};
    check(fxc_shaker_add_impulse(&camera.shaker, &landing));
    watch(&camera, "the landing");

    const fxc_blast bomb = {
        .strength = FXC_INT(12), .radius = FXC_INT(200), .attack = F16(0.04), .decay = F16(0.3)};
    check(fxc_camera2d_add_blast(&camera, &bomb, (fxc_vec2)FXC_VEC2(220, 120)));
    watch(&camera, "the bomb");
}

/* The bomb is half its radius to the right, so it kicks to the left at half its strength.
 * Prints:
 *   the landing peaks at 0, 6
 *   the bomb peaks at -6, 0
 */
