/* The port of boards/qemu. Each check on time is a lower bound, which a busy host cannot break. */
#include "port/port.h"
#include "support/unit.h"

#define REFRESH_MICROSECONDS 20000

static const port_frame frame;

static int start_board(void **state) {
    (void)state;
    return port_init() ? 0 : -1;
}

static void each_blit_waits_for_a_new_refresh(void **state) {
    (void)state;
    const uint32_t start = port_microseconds();
    for (int32_t i = 0; i < 3; i++) {
        port_blit(&frame);
    }
    assert_true(port_microseconds() - start >= 2 * REFRESH_MICROSECONDS);
}

static void no_button_is_down(void **state) {
    (void)state;
    const port_input input = port_read_input();
    assert_int_equal(input.buttons, 0);
    assert_false(input.quit);
}

static void the_seed_changes_with_time(void **state) {
    (void)state;
    const uint32_t first = port_random_seed();
    port_blit(&frame);
    assert_int_not_equal(port_random_seed(), first);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_blit_waits_for_a_new_refresh),
        cmocka_unit_test(no_button_is_down),
        cmocka_unit_test(the_seed_changes_with_time),
    };
    return cmocka_run_group_tests(tests, start_board, NULL);
}
