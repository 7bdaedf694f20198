/* A program that leaves in mid-test with a status of success. */
#include "support/unit.h"

#include <stdlib.h>

static void exits_early(void **state) {
    (void)state;
    exit(EXIT_SUCCESS);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(exits_early)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
