/* A looping 2D path of many keys, half a second apart, for scenes that differ only in how many. */
#ifndef TESTS_BENCH_LONG_PATH_H
#define TESTS_BENCH_LONG_PATH_H

#include <stdint.h>

/** Takes up to 1,000 keys and an FXC_PACE_ value. long_path.c defines the rest of the scene. */
void long_path_set_up(uint16_t key_count, uint8_t pace);

#endif
