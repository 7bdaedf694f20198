/* A test that never ends. */
#include "support/unit.h"

static void hangs(void **state) {
    (void)state;
    for (;;) {
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(hangs)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
