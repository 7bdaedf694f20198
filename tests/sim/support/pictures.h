/* Reads the simulator's pictures back. */
#ifndef TESTS_SIM_SUPPORT_PICTURES_H
#define TESTS_SIM_SUPPORT_PICTURES_H

#include "port/port.h"

void assert_png_is(const char *path, const port_frame *frame, int scale);

/** Called for each picture of a GIF, with what a viewer then shows and for how many ticks. */
typedef void (*gif_viewer)(const port_frame *frame, uint32_t ticks);

/** Plays a GIF that loops, of whole blocks of this scale. Returns its length in ticks. */
uint32_t play_gif(const char *path, int scale, gif_viewer viewer);

#endif
