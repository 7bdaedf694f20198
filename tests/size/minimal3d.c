/* The least that a 3D game does: a third-person camera with a spring arm and trauma shake, and one
 * point projected. It is linked but never run. */
#include "fixcam/camera3d.h"

static fxc_camera3d camera;

static fix16_t sweep(void *game, const fxc_ray3d *ray, fix16_t length, fix16_t radius) {
    return *(const fix16_t *)game + ray->origin.x + length - radius;
}

int main(void) {
    /* Volatile stands in for the rest of the game, so that nothing is optimised away. */
    volatile fix16_t game = 0;
    fix16_t level = game;
    const fxc_collider3d walls = {sweep, &level};

    static const fxc_camera3d_config config = FXC_CAMERA3D_THIRD_PERSON(240, 240, 50);
    if (fxc_camera3d_init(&camera, &config) != FXC_OK) {
        return 1;
    }
    for (;;) {
        const fxc_subject3d hero = {.position = {game, game, game}};
        const fxc_input3d look = {game, game, game};
        fxc_camera3d_add_trauma(&camera, game);
        const fxc_view3d view = fxc_camera3d_step(&camera, &hero, &look, &walls);
        fxc_vec3 screen;
        game = fxc_view3d_project(&view, hero.position, &screen) ? screen.x : 0;
    }
}
