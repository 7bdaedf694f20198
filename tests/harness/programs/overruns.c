/* A read past a block's end, which only the host's ASan can see. */
#include "support/unit.h"

#include <stdlib.h>

static void overruns(void **state) {
    (void)state;
    volatile uint8_t *volatile block = calloc(4, 1);
    (void)block[4];
    free((void *)block);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(overruns)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
