/* What the targets for the file readers share. */
#ifndef TESTS_FUZZ_READERS_H
#define TESTS_FUZZ_READERS_H

#include "fuzz.h"
#include "sim/files/problem.h"

static inline FILE *fuzz_open(const void *bytes, size_t size) {
    FILE *stream = fmemopen((void *)bytes, size, "r");
    fuzz_require(stream != NULL, "a stream");
    return stream;
}

static inline void fuzz_require_message(const sim_problem *problem) {
    fuzz_require(problem->text[0] != '\0', "a refusal to say why");
    for (const char *letter = problem->text; *letter != '\0'; letter++) {
        fuzz_require(*letter >= ' ' && *letter <= '~', "a message in printable ASCII");
    }
}

#endif
