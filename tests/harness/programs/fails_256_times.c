/* CMocka returns the number of failures, and a shell sees only its low byte. */
#include "support/unit.h"

static void fails(void **state) {
    (void)state;
    fail();
}

int main(void) {
    static struct CMUnitTest tests[256];
    for (size_t i = 0; i < sizeof tests / sizeof *tests; i++) {
        tests[i] = (struct CMUnitTest)cmocka_unit_test(fails);
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
