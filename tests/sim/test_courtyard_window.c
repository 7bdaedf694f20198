/* The courtyard in a real window, with real keys. */
#include "sim/support/display.h"
#include "sim/support/game.h"
#include "support/courtyard_play.h"
#include "support/unit.h"

static demo_state model;
static port_frame frame;

/* The view comes to rest after each key, so what the window shows does not depend on timing. */
static void press(const char *key, uint32_t button) {
    XDOTOOL("key", key);
    demo_tick(&model, &(port_input){.buttons = button});
    for (uint32_t tick = 0; tick < 10 * DEMO_TICK_RATE; tick++) {
        demo_tick(&model, &(port_input){0});
    }
    demo_draw(&model, &frame);
    assert_window_shows(&frame, 3);
}

static void keys_pick_rigs_and_show_the_overlay(void **state) {
    (void)state;
    start_game(WORDS("fixcam", "play", "--scene", "courtyard"), "scene courtyard\n");
    courtyard_begin(&model);
    press("5", PORT_KEY_DIGIT(FXC_PRESET3D_ISOMETRIC));
    press("Tab", PORT_KEY_NEXT);
    press("0", PORT_KEY_DIGIT(FXC_PRESET3D_ACTION));
    press("c", PORT_BUTTON_X);
    press("o", PORT_KEY_OVERLAY);
    quit_game();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(keys_pick_rigs_and_show_the_overlay, kill_game),
    };
    return cmocka_run_group_tests(tests, start_display, stop_display);
}
