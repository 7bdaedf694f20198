/* The demo's frame, and what it needs of every scene in the table. */
#include "demo/demo.h"
#include "demo/gfx/text.h"
#include "demo/tour.h"
#include "support/unit.h"

#include <string.h>

static demo_state demo, other;
static port_frame frame, other_frame;

static void hold(uint32_t buttons, uint32_t ticks) {
    const port_input input = {.buttons = buttons};
    for (uint32_t i = 0; i < ticks; i++) {
        demo_tick(&demo, &input);
    }
}

static void tap(uint32_t buttons) {
    hold(buttons, 1);
    hold(0, 1);
}

static void choose_row(uint32_t row) {
    tap(PORT_BUTTON_Y);
    assert_true(demo.menu.open);
    for (int i = 0; i < 64 && demo.menu.row != row; i++) {
        tap(PORT_BUTTON_DOWN);
    }
    hold(PORT_BUTTON_A, 1);
    assert_false(demo.menu.open);
}

/* The frames start out different, so a pixel that is not drawn shows too. */
static void assert_same_picture(void) {
    memset(&frame, 0x55, sizeof frame);
    memset(&other_frame, 0xAA, sizeof other_frame);
    demo_draw(&demo, &frame);
    demo_draw(&other, &other_frame);
    assert_true(memcmp(&frame, &other_frame, sizeof frame) == 0);
}

static void the_tour_visits_every_scene_and_plays_the_same_each_time(void **state) {
    (void)state;
    demo_init(&other, 1);
    demo_init(&demo, 2);
    uint32_t started = 0;
    for (uint32_t tick = 1; tick <= demo_tour_ticks(); tick++) {
        hold(0, 1);
        assert_int_equal(demo.status, FXC_OK);
        assert_int_equal(demo.tour_ended, tick == demo_tour_ticks());
        if (demo.scene_ticked && demo.scene_ticks == 1) {
            assert_int_equal(demo.scene, started++);
        }
    }
    assert_int_equal(started, demo_scene_count());

    for (uint32_t tick = 0; tick < demo_tour_ticks(); tick++) {
        hold(0, 1);
        demo_tick(&other, &(port_input){0});
        assert_int_equal(demo.report.view_hash, other.report.view_hash);
        if (tick % 10 == 0) {
            assert_same_picture();
        }
    }
}

static void a_button_takes_over_at_any_tick_and_a_minute_alone_hands_back(void **state) {
    (void)state;
    demo_init(&other, 1);
    for (uint32_t tick = 0; tick < demo_tour_ticks(); tick++) {
        demo_tick(&other, &(port_input){0});
        demo = other;
        hold(PORT_BUTTON_A, 1);
        assert_false(demo.touring || demo.menu.open || demo.controls.overlay);
        assert_int_equal(demo.scene, other.scene);
        assert_int_equal(demo.controls.pressed, PORT_BUTTON_A);
    }
    hold(0, 60 * DEMO_TICK_RATE);
    assert_false(demo.touring);
    hold(0, 1);
    assert_true(demo.touring);

    demo_play_scene(&demo, 0);
    hold(0, 61 * DEMO_TICK_RATE);
    assert_false(demo.touring);
}

static void the_menu_pauses_and_keeps_its_buttons_from_the_scene(void **state) {
    (void)state;
    demo_init(&demo, 1);
    tap(PORT_KEY_MENU);
    hold(PORT_BUTTON_LEFT, 20);
    assert_int_equal(demo.scene_ticks, 1);
    tap(PORT_BUTTON_UP);
    assert_int_equal(demo.menu.row,
                     demo_scene_count() + DEMO_FIXED_ROWS - 1 + demo_scene_at(0)->command_count);
    hold(PORT_BUTTON_B, 5);
    assert_int_equal(demo.scene_ticks, 6);
    assert_int_equal(demo.controls.buttons, 0);
    hold(0, 1);
    hold(PORT_BUTTON_B, 1);
    assert_int_equal(demo.controls.pressed, PORT_BUTTON_B);
}

static void eight_buttons_reach_every_scene_command_and_the_tour(void **state) {
    (void)state;
    const uint32_t count = demo_scene_count();
    demo_init(&demo, 1);
    for (uint32_t scene = 0; scene < count; scene++) {
        choose_row(scene);
        assert_int_equal(demo.scene, scene);
        assert_int_equal(demo.scene_ticks, 1);
        for (uint32_t i = 0; i < demo_scene_at(scene)->command_count; i++) {
            choose_row(count + DEMO_FIXED_ROWS + i);
            assert_int_equal(demo.controls.pressed, demo_scene_at(scene)->commands[i].key);
        }
    }
    const bool overlay = demo.controls.overlay;
    choose_row(count + DEMO_OVERLAY_ROW);
    assert_int_equal(demo.controls.overlay, !overlay);

    choose_row(count);
    hold(PORT_BUTTON_A, 9);
    assert_true(demo.touring);
    demo_init(&other, 2);
    for (int tick = 0; tick < 10; tick++) {
        demo_tick(&other, &(port_input){0});
    }
    assert_same_picture();
}

static port_input random_input(fxc_random *random, port_input last) {
    if (fxc_random_next(random) % 12 != 0) {
        return last;
    }
    port_input input = {0};
    input.buttons = fxc_random_next(random);
    input.buttons &=
        fxc_random_next(random) % 8 ? 0x7FU : ~(uint32_t)(PORT_BUTTON_Y | PORT_KEY_MENU);
    input.look_x = fxc_random_spread(random, 600);
    input.look_y = fxc_random_spread(random, 300);
    input.zoom_steps = fxc_random_spread(random, 12) / 10;
    return input;
}

static void a_copy_is_a_snapshot_that_owes_nothing_to_its_original(void **state) {
    (void)state;
    static demo_state original;
    for (uint32_t scene = 0; scene < demo_scene_count(); scene++) {
        fxc_random random = {scene};
        port_input input = {0};
        demo_init(&demo, 3);
        demo_play_scene(&demo, scene);
        demo_init(&other, 3);
        demo_play_scene(&other, scene);
        for (uint32_t tick = 0; tick < 4000; tick++) {
            input = random_input(&random, input);
            demo_tick(&demo, &input);
            original = other;
            memset(&other, 0xEE, sizeof other);
            demo_tick(&original, &input);
            other = original;
            memset(&original, 0xEE, sizeof original);
            assert_int_equal(demo.report.view_hash, other.report.view_hash);
            if (tick % 25 == 0) {
                assert_same_picture();
            }
        }
        assert_int_equal(demo_retune(&demo), FXC_OK);
    }
}

static void every_help_text_and_label_fits_the_menu(void **state) {
    (void)state;
    for (uint32_t i = 0; i < demo_scene_count(); i++) {
        const demo_scene *scene = demo_scene_at(i);
        int lines = 0;
        for (const char *line = scene->help; line; line = strchr(line + 1, '\n'), lines++) {
            assert_in_range(gfx_text_width(line + (*line == '\n')), 0, 36 * GFX_CHAR_WIDTH);
        }
        assert_in_range(lines, 1, 4);
        for (uint32_t command = 0; command < scene->command_count; command++) {
            assert_in_range(strlen(scene->commands[command].label), 1, 34);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tour_visits_every_scene_and_plays_the_same_each_time),
        cmocka_unit_test(a_button_takes_over_at_any_tick_and_a_minute_alone_hands_back),
        cmocka_unit_test(the_menu_pauses_and_keeps_its_buttons_from_the_scene),
        cmocka_unit_test(eight_buttons_reach_every_scene_command_and_the_tour),
        cmocka_unit_test(a_copy_is_a_snapshot_that_owes_nothing_to_its_original),
        cmocka_unit_test(every_help_text_and_label_fits_the_menu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
