/* Checks the golden hashes wherever there is a C library. */
#include "../scenarios.h"

#include <stdio.h>
#include <stdlib.h>

static void print(const char *text) {
    fputs(text, stdout);
}

int main(void) {
    return scenarios_check(print) ? EXIT_SUCCESS : EXIT_FAILURE;
}
