/* A path at a constant speed, however its keys are spaced. */
#include "check.h"

static const fxc_key2d KEYS[] = {FXC_KEY2D(0, 0, 0), FXC_KEY2D(1000, 40, 0),
                                 FXC_KEY2D(2000, 300, 0)};

int main(void) {
    static uint32_t lengths[FXC_PATH_TABLE_SIZE(3, 64)];
    fxc_path2d_config config = FXC_PATH2D_DEFAULTS(KEYS, 3, 50);
    config.play.pace = FXC_PACE_CONSTANT;
    config.play.speed = FXC_INT(100);
    config.play.table = lengths;
    config.play.table_size = sizeof lengths / sizeof *lengths;
    fxc_path2d pan;
    check(fxc_path2d_init(&pan, &config));

    printf("it takes %.1f s\n", fix16_to_dbl(fxc_path_duration(&pan.path)));
    for (int tick = 0; tick <= 150; tick++) {
        const fxc_shot2d shot = fxc_path2d_step(&pan, NULL);
        if (tick % 50 == 0) {
            printf("%d s: %d\n", tick / 50, fix16_to_int(shot.center.x));
        }
    }
}

/* 300 px at 100 px a second. Timed, it would be at 40 after a second.
 * Prints:
 *   it takes 3.0 s
 *   0 s: 0
 *   1 s: 100
 *   2 s: 200
 *   3 s: 300
 */
