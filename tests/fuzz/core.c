/* The fuzzer's bytes choose the calls and the values for one part of the core's API. It is built
 * once for each part, with FUZZED_PART set to one of the CALLS_ numbers. */
#include "fuzz.h"
#include "scenarios/calls.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    record log = {0};
    calls_play(&log, FUZZED_PART, (dice){.bytes = bytes, .left = size});
    fuzz_require(log.unmet == NULL, log.unmet);
    return 0;
}
