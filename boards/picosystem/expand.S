/* void expand_pixels(uint16_t *colours, const uint8_t *pixels, const uint16_t *palette, size_t count)
 *
 * Every pixel of every frame passes through here, four at a time. Four that repeat the four before
 * them cost 8 cycles, and any others 27. A plain look-up in C would take at least 28 for both. */
#include "expand.h"

    .syntax unified
    .thumb

colours .req r0
pixels .req r1
palette .req r2
word_a .req r3
left_pair .req r4
right_pair .req r5
word_b .req r6
offset_mask .req r7
pixels_end .req ip

    /* Once compared, `previous` is free as a scratch register. */
    .macro expand_word current, previous
    ldm pixels!, {\current}
    cmp \current, \previous
    beq 1f
    lsls left_pair, \current, #1
    ands left_pair, offset_mask
    ldrh left_pair, [palette, left_pair]
    lsrs \previous, \current, #7
    ands \previous, offset_mask
    ldrh \previous, [palette, \previous]
    lsls \previous, #16
    orrs left_pair, \previous
    lsrs right_pair, \current, #15
    ands right_pair, offset_mask
    ldrh right_pair, [palette, right_pair]
    lsrs \previous, \current, #23
    ands \previous, offset_mask
    ldrh \previous, [palette, \previous]
    lsls \previous, #16
    orrs right_pair, \previous
1:  stm colours!, {left_pair, right_pair}
    .endm

    .section .text.expand_pixels, "ax"
    .global expand_pixels
    .type expand_pixels, %function
expand_pixels:
    push {r4-r7, lr}
    add r3, pixels
    mov pixels_end, r3
    movs offset_mask, #0xff
    lsls offset_mask, #1
    ldr word_b, [pixels] /* the first word must not pass for a repeat */
    mvns word_b, word_b
.Lnext_group:
    .rept EXPAND_GROUP / 8
    expand_word word_a, word_b
    expand_word word_b, word_a
    .endr
    cmp pixels, pixels_end
    bhs .Ldone
    b .Lnext_group
.Ldone:
    pop {r4-r7, pc}
    .size expand_pixels, . - expand_pixels
