/* Fills a run of pixels that is already clipped, for inner loops that cannot afford a call. */
#ifndef DEMO_GFX_RUN_H
#define DEMO_GFX_RUN_H

#include <stdint.h>

#if defined(__GNUC__)
typedef uint32_t __attribute__((may_alias)) four_pixels;
#else
typedef uint32_t four_pixels;
#endif

#define EACH_PIXEL 0x01010101U

/* A pixel may be stored twice: that costs less than the tests and jumps that would avoid it. */
static inline void fill_words(four_pixels *word, uint32_t count, uint32_t four) {
    if (count < 4) {
        word[0] = word[count / 2] = word[count - 1] = four;
        return;
    }
    four_pixels *last = word + count - 4;
    last[0] = last[1] = last[2] = last[3] = four;
    for (; word < last; word += 4) {
        word[0] = word[1] = word[2] = word[3] = four;
    }
}

/* The run must not be empty. `four` is the colour times EACH_PIXEL, worked out once a shape. */
static inline void fill_run(uint8_t *at, uint8_t *end, uint32_t four) {
    const uint8_t colour = (uint8_t)four;
    if (end - at < 4) {
        at[0] = at[(uint32_t)(end - at) / 2] = end[-1] = colour;
        return;
    }
    uint8_t *tail = end - 3;
    at[0] = at[1] = at[2] = colour;
    tail[0] = tail[1] = tail[2] = colour;
    at += (0U - (uintptr_t)at) & 3U;
    const uint32_t words = (uint32_t)(end - at) / 4;
    if (words > 0) {
        fill_words((four_pixels *)at, words, four);
    }
}

#endif
