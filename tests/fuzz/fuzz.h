/* What every fuzz target shares. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/** Stops the run, so that libFuzzer saves the input, unless the expectation holds. */
static inline void fuzz_require(bool holds, const char *expectation) {
    if (!holds) {
        fprintf(stderr, "Expected %s.\n", expectation);
        abort();
    }
}

#endif
