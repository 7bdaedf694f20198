/* A third-person camera: the player looks round, walks where it faces, and enters first person. */
#include "check.h"

static void play(fxc_camera3d *camera, fxc_subject3d *hero, fxc_input3d look, fix16_t pad_up) {
    for (int tick = 0; tick < 128; tick++) {
        const fxc_vec3 way = fxc_camera3d_pad(camera, 0, pad_up);
        hero->position.x += way.x / 16;
        hero->position.z += way.z / 16;
        fxc_camera3d_step(camera, hero, &look, NULL);
    }
}

int main(void) {
    const fxc_camera3d_config config = FXC_CAMERA3D_THIRD_PERSON(240, 240, 50);
    fxc_camera3d camera;
    check(fxc_camera3d_init(&camera, &config));
    fxc_subject3d hero = {.eye_height = F16(1.5)};

    play(&camera, &hero, (fxc_input3d){.yaw = FXC_DEGREES(90) / 128}, 0);
    play(&camera, &hero, (fxc_input3d){0}, FXC_ONE);
    printf("the hero walks to x %d, z %d\n", fix16_to_int(hero.position.x),
           fix16_to_int(hero.position.z));
    printf("the arm is %.1f long\n", fix16_to_dbl(fxc_rig3d_arm_length(&camera.rig)));

    fxc_rig3d_set_first_person(&camera.rig, true);
    play(&camera, &hero, (fxc_input3d){0}, 0);
    const fxc_vec3 eye = fxc_camera3d_step(&camera, &hero, NULL, NULL).eye;
    printf("the eye glides to x %.1f, y %.1f\n", fix16_to_dbl(eye.x), fix16_to_dbl(eye.y));
}

/* After a quarter turn to the left, up on the pad is -x. The walk is 128 steps of 1/16.
 * Prints:
 *   the hero walks to x -8, z 0
 *   the arm is 4.0 long
 *   the eye glides to x -8.0, y 1.5
 */
