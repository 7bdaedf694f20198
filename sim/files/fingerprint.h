/* A hash that tells texts and files apart. It is FNV-1a, and no defence against a forger. */
#ifndef SIM_FILES_FINGERPRINT_H
#define SIM_FILES_FINGERPRINT_H

#include <stddef.h>
#include <stdint.h>

#define SIM_EMPTY_FINGERPRINT UINT64_C(0xCBF29CE484222325)

/** The fingerprint of all that `print` stands for, and then these bytes. */
uint64_t sim_fingerprint(uint64_t print, const void *bytes, size_t size);

#endif
