/* A level opens with a flight, which then blends into the player's camera. */
#include "check.h"

enum { PLAY, FILM, CAMERA_COUNT };

/* Milliseconds, eye, target. */
static const fxc_key3d KEYS[] = {FXC_KEY3D(0, 0, 8, 20, 0, 1, 0),
                                 FXC_KEY3D(2000, 12, 3, 4, 0, 1, 0)};

int main(void) {
    const fxc_camera3d_config config = FXC_CAMERA3D_ORBIT(240, 240, 50);
    const fxc_path3d_config flight = FXC_PATH3D_DEFAULTS(KEYS, 2, 50);
    const fxc_director_config blends = FXC_DIRECTOR_DEFAULTS(CAMERA_COUNT, 50);
    fxc_camera3d camera;
    fxc_path3d film;
    fxc_director director;
    fxc_mixer3d mixer;
    check(fxc_camera3d_init(&camera, &config));
    check(fxc_path3d_init(&film, &flight));
    check(fxc_director_init(&director, &blends));
    check(fxc_director_choose(&director, FILM, "the level opens"));
    fxc_mixer3d_init(&mixer);

    const fxc_subject3d hero = {.position = {0, 0, 0}};
    fxc_shot3d shots[CAMERA_COUNT];
    for (int tick = 0; tick <= 200; tick++) {
        const fxc_mix mix = fxc_director_step(&director);
        if (fxc_mix_woke(&mix, PLAY)) {
            fxc_rig3d_wake(&camera.rig, fxc_mixer3d_shot(&mixer));
        }
        if (fxc_mix_live(&mix, PLAY)) {
            shots[PLAY] = fxc_rig3d_step(&camera.rig, &hero, NULL, NULL);
        }
        if (fxc_mix_came_on(&mix, FILM)) {
            fxc_path_seek(&film.path, 0);
        }
        if (fxc_mix_live(&mix, FILM)) {
            shots[FILM] = fxc_path3d_step(&film, NULL);
        }
        if (mix.camera == FILM && fxc_path_finished(&film.path)) {
            check(fxc_director_choose(&director, PLAY, "the flight is over"));
        }
        const fxc_shot3d shot = fxc_mixer3d_blend(&mixer, &mix, shots);
        const fxc_vec3 eye = fxc_camera3d_show(&camera, &shot, NULL).eye;
        if (tick % 100 == 0) {
            printf("%s: %d, %d, %d\n", mix.camera == FILM ? "film" : "play", fix16_to_int(eye.x),
                   fix16_to_int(eye.y), fix16_to_int(eye.z));
        }
    }
}

/* The two keys, and then the orbit's place behind the hero.
 * Prints:
 *   film: 0, 8, 20
 *   film: 12, 3, 4
 *   play: 0, 3, 6
 */
