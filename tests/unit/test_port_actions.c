#include "port/actions.h"
#include "port/port.h"
#include "support/unit.h"

#define SECOND 65536

enum { JUMP, CHARGE, RAPID, ACTION_COUNT };

static const port_action TABLE[] = {
    [JUMP] = PORT_ACTION("jump", PORT_BUTTON_A | PORT_BUTTON_UP),
    [CHARGE] = {"charge", PORT_BUTTON_B, SECOND, 0},
    [RAPID] = {"rapid", PORT_BUTTON_X, 0, 1},
};

static void update(port_actions *actions, uint32_t buttons) {
    port_actions_update(actions, TABLE, ACTION_COUNT, buttons, 60);
}

static void press_and_release_each_last_one_tick(void **state) {
    (void)state;
    static const struct {
        uint32_t buttons;
        bool down, pressed, released;
    } ticks[] = {
        {0, false, false, false},
        {PORT_BUTTON_A, true, true, false},
        {PORT_BUTTON_A | PORT_BUTTON_UP, true, false, false},
        {PORT_BUTTON_UP, true, false, false},
        {PORT_BUTTON_Y, false, false, true},
        {0, false, false, false},
    };
    port_actions actions = {0};
    for (size_t i = 0; i < sizeof ticks / sizeof ticks[0]; i++) {
        update(&actions, ticks[i].buttons);
        assert_int_equal(port_down(&actions, JUMP), ticks[i].down);
        assert_int_equal(port_pressed(&actions, JUMP), ticks[i].pressed);
        assert_int_equal(port_released(&actions, JUMP), ticks[i].released);
        assert_false(port_down(&actions, CHARGE));
    }
}

static void the_default_hold_waits_12_ticks_and_repeats_every_3_at_60_hz(void **state) {
    (void)state;
    port_actions actions = {0};
    for (uint32_t tick = 0; tick < 600; tick++) {
        update(&actions, PORT_BUTTON_A);
        const bool due = tick >= 12 && tick % 3 == 0;
        assert_int_equal(port_held(&actions, JUMP), due);
        assert_int_equal(port_repeated(&actions, JUMP), due || tick == 0);
    }
}

static void a_hold_keeps_its_pace_at_any_tick_rate(void **state) {
    (void)state;
    for (uint32_t rate = 20; rate <= 240; rate += 10) {
        port_actions actions = {0};
        uint32_t holds = 0;
        for (uint32_t tick = 0; tick <= 2 * rate; tick++) {
            port_actions_update(&actions, TABLE, ACTION_COUNT, PORT_BUTTON_A, rate);
            holds += port_held(&actions, JUMP);
        }
        assert_int_equal(holds, 37); /* at 0.2 s, 0.25 s and so on to 2 s */
    }
}

static void each_action_has_its_own_hold_which_a_release_starts_again(void **state) {
    (void)state;
    port_actions actions = {0};
    for (int round = 0; round < 2; round++) {
        for (uint32_t tick = 0; tick < 200; tick++) {
            update(&actions, PORT_BUTTON_B | PORT_BUTTON_X);
            assert_int_equal(port_held(&actions, CHARGE), tick == 60);
            assert_true(port_held(&actions, RAPID));
        }
        update(&actions, 0);
        assert_false(port_held(&actions, RAPID));
    }
}

static void rows_and_times_out_of_range_do_no_harm(void **state) {
    (void)state;
    port_action table[PORT_MAX_ACTIONS + 2];
    for (uint32_t id = 0; id < PORT_MAX_ACTIONS + 2; id++) {
        table[id] = (port_action){"any", 1, id == 0 ? INT32_MIN : INT32_MAX, INT32_MAX};
    }
    port_actions actions = {0};
    port_actions_update(&actions, table, PORT_MAX_ACTIONS + 2, 1, 240);
    assert_true(port_held(&actions, 0));
    assert_false(port_held(&actions, 1));
    assert_true(port_pressed(&actions, PORT_MAX_ACTIONS - 1));
    assert_false(port_pressed(&actions, PORT_MAX_ACTIONS));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(press_and_release_each_last_one_tick),
        cmocka_unit_test(the_default_hold_waits_12_ticks_and_repeats_every_3_at_60_hz),
        cmocka_unit_test(a_hold_keeps_its_pace_at_any_tick_rate),
        cmocka_unit_test(each_action_has_its_own_hold_which_a_release_starts_again),
        cmocka_unit_test(rows_and_times_out_of_range_do_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
