/* A failed assertion, whose numbers must reach the report. */
#include "support/unit.h"

static void fails(void **state) {
    (void)state;
    assert_int_equal(0x1234, 0x5678);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(fails)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
