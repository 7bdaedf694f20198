/* The port on a machine with no display, buttons or motor. Time and the log are the host's. */
#include "port/port.h"

#include "semihosting.h"

#define MICROSECONDS_PER_SECOND 1000000
/* As on the handheld, so that a game is paced alike. */
#define REFRESH_MICROSECONDS 20000U

static uint32_t ticks_per_microsecond;

static uint64_t elapsed_microseconds(void) {
    uint64_t ticks = 0;
    semihosting_call(SEMIHOSTING_ELAPSED_TICKS, (uintptr_t)&ticks);
    return ticks / ticks_per_microsecond;
}

bool port_init(void) {
    const int32_t rate = semihosting_call(SEMIHOSTING_TICKS_PER_SECOND, 0);
    if (rate < MICROSECONDS_PER_SECOND) {
        port_log("This QEMU has no semihosting clock that counts microseconds.");
        return false;
    }
    ticks_per_microsecond = (uint32_t)(rate / MICROSECONDS_PER_SECOND);
    return true;
}

void port_blit(const port_frame *frame) {
    (void)frame;
    const uint64_t refresh = elapsed_microseconds() / REFRESH_MICROSECONDS;
    while (elapsed_microseconds() / REFRESH_MICROSECONDS == refresh) {
    }
}

port_input port_read_input(void) {
    return (port_input){0};
}

uint32_t port_random_seed(void) {
    const uint32_t seconds = (uint32_t)semihosting_call(SEMIHOSTING_CALENDAR_SECONDS, 0);
    return seconds * MICROSECONDS_PER_SECOND + port_microseconds();
}

uint32_t port_microseconds(void) {
    return (uint32_t)elapsed_microseconds();
}

void port_rumble(int32_t level) {
    (void)level;
}

void port_log(const char *line) {
    semihosting_call(SEMIHOSTING_WRITE_TEXT, (uintptr_t)line);
    semihosting_call(SEMIHOSTING_WRITE_TEXT, (uintptr_t) "\n");
}
