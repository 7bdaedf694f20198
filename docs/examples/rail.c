/* A camera on a rail slides to the place that is nearest the hero. */
#include "check.h"

/* Along a corridor, and then down a shaft. */
static const fxc_key2d KEYS[] = {FXC_KEY2D(0, 0, 0), FXC_KEY2D(1000, 400, 0),
                                 FXC_KEY2D(2000, 400, 400)};

static void stand(fxc_path2d *rail, int x, int y) {
    const fxc_vec2 hero = FXC_VEC2(x, y);
    fxc_shot2d shot = {0};
    for (int tick = 0; tick < 200; tick++) {
        shot = fxc_path2d_step(rail, &hero);
    }
    printf("hero %d, %d: camera %d, %d\n", x, y, fix16_to_int(shot.center.x),
           fix16_to_int(shot.center.y));
}

int main(void) {
    static uint32_t lengths[FXC_PATH_TABLE_SIZE(3, 256)];
    fxc_path2d_config config = FXC_PATH2D_DEFAULTS(KEYS, 3, 50);
    config.play.pace = FXC_PACE_RAIL;
    config.play.speed = FXC_INT(300);
    config.play.table = lengths;
    config.play.table_size = sizeof lengths / sizeof *lengths;
    fxc_path2d rail;
    check(fxc_path2d_init(&rail, &config));

    stand(&rail, 150, 30);
    stand(&rail, 430, 250);
    stand(&rail, 400, 900);
}

/* Prints:
 *   hero 150, 30: camera 150, 0
 *   hero 430, 250: camera 400, 250
 *   hero 400, 900: camera 400, 400
 */
