/* The director blends from the hero's camera to a shot of a door, and back. */
#include "check.h"

enum { PLAY, DOOR, CAMERA_COUNT };

int main(void) {
    const fxc_camera2d_config config = FXC_CAMERA2D_DEFAULTS(240, 240, 50);
    fxc_director_config blends = FXC_DIRECTOR_DEFAULTS(CAMERA_COUNT, 50);
    blends.blend.time = FXC_INT(1);
    fxc_camera2d camera;
    fxc_director director;
    fxc_mixer2d mixer;
    check(fxc_camera2d_init(&camera, &config));
    check(fxc_director_init(&director, &blends));
    check(fxc_director_set_priority(&director, PLAY, 1, "the level starts"));
    fxc_mixer2d_init(&mixer);

    const fxc_subject2d hero = {.position = FXC_VEC2(100, 0)};
    fxc_shot2d shots[CAMERA_COUNT] = {[DOOR] = fxc_shot2d_at((fxc_vec2)FXC_VEC2(500, 0), FXC_ONE)};
    for (int tick = 0; tick <= 100; tick++) {
        const fxc_mix mix = fxc_director_step(&director);
        if (fxc_mix_woke(&mix, PLAY)) {
            fxc_rig2d_cut(&camera.rig);
        }
        if (fxc_mix_live(&mix, PLAY)) {
            shots[PLAY] = fxc_rig2d_step(&camera.rig, &hero);
        }
        const fxc_shot2d shot = fxc_mixer2d_blend(&mixer, &mix, shots);
        const fxc_view2d view = fxc_camera2d_show(&camera, &shot);
        if (tick % 25 == 0) {
            printf("tick %d: %d\n", tick, fix16_to_int(view.center.x));
        }
        check(fxc_director_set_priority(&director, DOOR, tick < 50 ? 2 : 0, "the door"));
    }
}

/* The door outranks the hero for a second, which is one blend. Half way is 300.
 * Prints:
 *   tick 0: 100
 *   tick 25: 300
 *   tick 50: 500
 *   tick 75: 300
 *   tick 100: 100
 */
