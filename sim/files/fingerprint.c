#include "fingerprint.h"

#define FNV_PRIME UINT64_C(0x100000001B3)

uint64_t sim_fingerprint(uint64_t print, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        print = (print ^ ((const uint8_t *)bytes)[i]) * FNV_PRIME;
    }
    return print;
}
