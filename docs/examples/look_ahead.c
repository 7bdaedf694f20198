/* A platformer's camera: it shows what lies ahead, and does not bob with each jump. */
#include "check.h"

static void play(fxc_camera2d *camera, fxc_subject2d *hero, fix16_t speed, const char *what) {
    fxc_view2d view = {0};
    for (int tick = 0; tick < 300; tick++) {
        hero->position.x += speed;
        view = fxc_camera2d_step(camera, hero);
    }
    const fxc_pixel sprite = fxc_view2d_to_screen(&view, hero->position);
    printf("%s: drawn at %d, %d\n", what, sprite.x, sprite.y);
}

int main(void) {
    fxc_camera2d_config config = FXC_CAMERA2D_DEFAULTS(240, 240, 50);
    config.follow.mode = FXC_FOLLOW_LOCKED;
    config.look_ahead.mode = FXC_LOOK_AHEAD_FACING;
    config.look_ahead.distance = FXC_INT(50);
    config.ground_lock.enabled = true;
    fxc_camera2d camera;
    check(fxc_camera2d_init(&camera, &config));

    fxc_subject2d hero = {.facing = {FXC_ONE, 0}};
    play(&camera, &hero, FXC_INT(2), "runs right");
    hero.facing.x = -FXC_ONE;
    play(&camera, &hero, 0, "turns on the spot");
    play(&camera, &hero, FXC_INT(-2), "runs left");
    hero.airborne = true;
    hero.position.y = FXC_INT(-40);
    play(&camera, &hero, 0, "jumps");
    hero.airborne = false;
    play(&camera, &hero, 0, "lands on a ledge");
}

/* The hero is 50 px behind the middle, 120. Only a landing moves the camera up.
 * Prints:
 *   runs right: drawn at 70, 120
 *   turns on the spot: drawn at 70, 120
 *   runs left: drawn at 170, 120
 *   jumps: drawn at 170, 80
 *   lands on a ledge: drawn at 170, 120
 */
