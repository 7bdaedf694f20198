/* Signed overflow, which only the host's UBSan can see. */
#include "support/unit.h"

static void overflows(void **state) {
    (void)state;
    volatile int32_t largest = INT32_MAX;
    largest = largest + 1;
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(overflows)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
