/* A skipped test, which CMocka itself lets pass. */
#include "support/unit.h"

static void skips(void **state) {
    (void)state;
    skip();
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(skips)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
