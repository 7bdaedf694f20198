/* Requests from the emulated program to QEMU, by Arm's semihosting interface. */
#ifndef BOARDS_QEMU_SEMIHOSTING_H
#define BOARDS_QEMU_SEMIHOSTING_H

#include <stdint.h>

enum semihosting_request {
    SEMIHOSTING_WRITE_TEXT = 0x04,
    SEMIHOSTING_CALENDAR_SECONDS = 0x11,
    SEMIHOSTING_EXIT = 0x18,
    SEMIHOSTING_ELAPSED_TICKS = 0x30,
    SEMIHOSTING_TICKS_PER_SECOND = 0x31,
};

/** The argument of SEMIHOSTING_EXIT for a run-time error. QEMU then exits with status 1. */
#define SEMIHOSTING_RUN_TIME_ERROR 0x20023U

int32_t semihosting_call(uint32_t request, uintptr_t argument);

#endif
