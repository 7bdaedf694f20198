/* A menu that tunes the camera in the game itself, and logs the changes as a tuning file. */
#include "check.h"

#include <fixcam/tuning.h>
#include <string.h>

static void log_line(void *context, const char *line) {
    fprintf(context, "%s\n", line);
}

int main(void) {
    static fxc_tuning tuning;
    fxc_camera2d camera;
    check(fxc_tuning_defaults(&tuning, FXC_KIND_2D));
    check(fxc_camera2d_init(&camera, &tuning.config.camera2d));

    /* The player presses down as far as the follow mode, and then right. */
    fxc_menu menu = {0};
    while (strcmp(fxc_menu_item(&tuning, menu.row).setting->name, "mode") != 0) {
        fxc_menu_move(&menu, &tuning, +1);
    }
    check(fxc_menu_step(&menu, &tuning, +1));
    check(fxc_camera2d_configure(&camera, &tuning.config.camera2d));

    const fxc_item row = fxc_menu_item(&tuning, menu.row);
    char value[FXC_TEXT_SIZE];
    printf("> %s %s: %s\n", row.setting->section, row.setting->name,
           fxc_setting_text(row.setting, fxc_tuning_get(&tuning, row), value));
    fxc_tuning_write(&tuning, NULL, FXC_WRITE_CHANGED | FXC_WRITE_BARE, log_line, stdout);
}

/* Spring comes after damped, the default.
 * Prints:
 *   > follow mode: spring
 *   [follow]
 *   mode = spring
 */
