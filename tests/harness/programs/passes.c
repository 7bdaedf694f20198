/* The control: without it, a runner that failed everything would pass its own checks. */
#include "support/unit.h"

static int initialised = 42;
static int zeroed;

static void static_data_is_set_up(void **state) {
    (void)state;
    assert_int_equal(initialised++, 42);
    assert_int_equal(zeroed++, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(static_data_is_set_up)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
