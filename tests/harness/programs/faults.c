/* An undefined instruction: a HardFault on Cortex-M, and a signal on the host. */
#include "support/unit.h"

static void faults(void **state) {
    (void)state;
    __builtin_trap();
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(faults)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
