/* A real window under Xvfb, with real key presses, mouse moves and resizing. */
#include "boards/sdl/desktop.h"
#include "demo/demo.h"
#include "sim/support/display.h"
#include "sim/support/game.h"
#include "support/unit.h"

#include <stdlib.h>

static demo_state model;
static port_frame frame;

/* The menu pauses the game, so what the window shows does not depend on timing. */
static void press_in_menu(const char *key, uint32_t button) {
    XDOTOOL("key", key);
    demo_tick(&model, &(port_input){.buttons = button});
    demo_tick(&model, &(port_input){0});
    demo_draw(&model, &frame);
    assert_window_shows(&frame, 3);
}

static void the_program_takes_keys_and_scales_by_whole_numbers(void **state) {
    (void)state;
    const char *window = start_game(WORDS("fixcam", "play", "--seed", "5"), "scene asteroids\n");
    demo_init(&model, 5);
    model.menu.can_save = true;
    press_in_menu("Escape", PORT_KEY_MENU);
    press_in_menu("Down", PORT_BUTTON_DOWN);
    press_in_menu("w", PORT_BUTTON_UP);

    static const struct {
        const char *width, *height;
        int scale;
    } sizes[] = {{"700", "500", 2}, {"301", "479", 1}, {"1100", "1000", 4}};
    for (size_t i = 0; i < DEMO_COUNT(sizes); i++) {
        XDOTOOL("windowsize", "--sync", window, sizes[i].width, sizes[i].height);
        assert_window_shows(&frame, sizes[i].scale);
    }

    XDOTOOL("key", "Return");
    wait_for_log("scene asteroids\nscene asteroids\nscene asteroids\n");
    quit_game();
}

static int open_board(void **state) {
    (void)state;
    /* The GL drivers keep memory to the end, which the sanitiser would count against us. */
    setenv("SDL_RENDER_DRIVER", "software", 1);
    setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", 1);
    assert_true(desktop_has_display());
    assert_true(port_init());
    focus_window();
    return 0;
}

static int close_board(void **state) {
    (void)state;
    desktop_close();
    return 0;
}

/* All the input up to a press of Escape, which marks the end. */
static port_input gather(void) {
    port_input all = {0};
    XDOTOOL("key", "Escape");
    for (int waits = 0; !(all.buttons & PORT_KEY_MENU); wait_on(&waits)) {
        assert_true(waits < 1000);
        const port_input input = port_read_input();
        all.buttons |= input.buttons;
        all.look_x += input.look_x;
        all.look_y += input.look_y;
        all.zoom_steps += input.zoom_steps;
    }
    for (int waits = 0; port_read_input().buttons != 0;) {
        assert_true(wait_on(&waits));
    }
    all.buttons &= ~(uint32_t)PORT_KEY_MENU;
    return all;
}

static void every_key_and_the_mouse_reach_the_port(void **state) {
    (void)state;
    /* In the order of their bits. Escape is tested by ending each. */
    static const char *const keys[] = {
        "Up", "Down", "Left", "Right", "z", "x", "c", "v",  "1", "2", "3", "4", "5", "6", "7",
        "8",  "9",    "0",    "Tab",   "p", "k", "o", NULL, "f", "h", "y", "r", "t", "g", "b"};
    for (uint32_t bit = 0; bit < DEMO_COUNT(keys); bit++) {
        if (keys[bit]) {
            XDOTOOL("key", keys[bit]);
            assert_int_equal(gather().buttons, 1U << bit);
        }
    }
    XDOTOOL("mousemove", "300", "300");
    assert_int_equal(gather().look_x, 0);
    XDOTOOL("mousedown", "1", "mousemove", "556", "172", "mouseup", "1");
    const port_input drag = gather();
    assert_int_equal(drag.look_x, FXC_DEGREES(90));
    assert_int_equal(drag.look_y, FXC_DEGREES(45));
    XDOTOOL("click", "4", "click", "4", "click", "4", "click", "5");
    assert_int_equal(gather().zoom_steps, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_program_takes_keys_and_scales_by_whole_numbers, kill_game),
        cmocka_unit_test_setup_teardown(every_key_and_the_mouse_reach_the_port, open_board,
                                        close_board),
    };
    return cmocka_run_group_tests(tests, start_display, stop_display);
}
