/* The four follow modes, after the hero jumps 128 px. */
#include "check.h"

static void follow(const char *name, uint8_t mode) {
    fxc_camera2d_config config = FXC_CAMERA2D_DEFAULTS(240, 240, 50);
    config.follow.mode = mode;
    config.follow.half_life = F16(0.1);
    fxc_camera2d camera;
    check(fxc_camera2d_init(&camera, &config));

    fxc_subject2d hero = {.position = {0, 0}};
    fxc_camera2d_step(&camera, &hero); /* The first step lands on the hero. */
    hero.position.x = FXC_INT(128);
    for (int tick = 1; tick <= 500; tick++) {
        const fxc_view2d view = fxc_camera2d_step(&camera, &hero);
        if (tick == 5 || tick == 500) {
            printf("%s, tick %d: %d\n", name, tick, fix16_to_int(view.center.x));
        }
    }
}

int main(void) {
    follow("locked", FXC_FOLLOW_LOCKED);
    follow("damped", FXC_FOLLOW_DAMPED);
    follow("spring", FXC_FOLLOW_SPRING);
    follow("Verlet", FXC_FOLLOW_VERLET);
}

/* Five ticks are one half-life, so damped and spring are half way. Verlet has no half-life: five
 * rounds of the rule in follow.h give 29.7. Every mode ends on the hero.
 * Prints:
 *   locked, tick 5: 128
 *   locked, tick 500: 128
 *   damped, tick 5: 64
 *   damped, tick 500: 128
 *   spring, tick 5: 64
 *   spring, tick 500: 128
 *   Verlet, tick 5: 30
 *   Verlet, tick 500: 128
 */
