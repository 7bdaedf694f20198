/* A hero who runs and jumps through the last rooms of a list, which a search finds slowest. */
#ifndef TESTS_BENCH_LEVEL2D_H
#define TESTS_BENCH_LEVEL2D_H

#include <stdint.h>

#define LEVEL2D_VISITED_ROOMS 4

/** Takes 4 to 1,000 rooms. level2d.c defines the rest of the scene. */
void level2d_set_up(uint16_t room_count);

#endif
