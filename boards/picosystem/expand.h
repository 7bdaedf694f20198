/* Turns palette indices into colours. */
#ifndef PICOSYSTEM_EXPAND_H
#define PICOSYSTEM_EXPAND_H

/** Pixels in one pass of the unrolled loop: a multiple of 8. */
#define EXPAND_GROUP 48

#ifndef __ASSEMBLER__
#include <stddef.h>
#include <stdint.h>

/** `colours` and `pixels` are word-aligned, and `count` is a positive multiple of EXPAND_GROUP. */
void expand_pixels(uint16_t *colours, const uint8_t *pixels, const uint16_t *palette, size_t count);
#endif

#endif
