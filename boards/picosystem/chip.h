/* Register access and sleep. All of it is inline, because start-up uses it from flash, before any
 * code is in SRAM. */
#ifndef PICOSYSTEM_CHIP_H
#define PICOSYSTEM_CHIP_H

#include "rp2040.h"

#include <stdbool.h>
#include <stdint.h>

#define CHIP_INLINE static inline __attribute__((always_inline))

CHIP_INLINE volatile uint32_t *reg(uint32_t address) {
    return (volatile uint32_t *)(uintptr_t)address; // NOLINT(performance-no-int-to-ptr)
}

CHIP_INLINE void wait_for_bits(uint32_t address, uint32_t bits) {
    while ((*reg(address) & bits) != bits) {
    }
}

/** Puts blocks into their power-on state, and waits until they can be used. */
CHIP_INLINE void reset_blocks(uint32_t blocks) {
    *reg(RESETS_RESET + ALIAS_SET) = blocks;
    *reg(RESETS_RESET + ALIAS_CLEAR) = blocks;
    wait_for_bits(RESETS_DONE, blocks);
}

/** Keeps the compiler from moving a memory access past a register access that depends on it. */
CHIP_INLINE void compiler_barrier(void) {
    __asm__ volatile("" ::: "memory");
}

CHIP_INLINE void mask_interrupts(void) {
    __asm__ volatile("cpsid i" ::: "memory");
}

CHIP_INLINE void unmask_interrupts(void) {
    __asm__ volatile("cpsie i\n\tisb" ::: "memory");
}

/** Sleeps until interrupts have made `done` true. They are masked from the test to the WFI, which
 *  wakes all the same, so that one arriving in between is not slept through. */
CHIP_INLINE void sleep_until(bool (*done)(void)) {
    mask_interrupts();
    while (!done()) {
        __asm__ volatile("wfi");
        unmask_interrupts();
        mask_interrupts();
    }
    unmask_interrupts();
}

#endif
