/* Time, and an interrupt every millisecond that samples the buttons and bounds every sleep. */
#ifndef PICOSYSTEM_TIMER_H
#define PICOSYSTEM_TIMER_H

#include <stdint.h>

void timer_init(void);
void timer_interrupt(void);

/** Sleeps for at least this long. */
void timer_sleep(uint32_t milliseconds);

/** Busy-waits for at least this long: for short waits, and where interrupts cannot run. */
void timer_spin(uint32_t microseconds);

#endif
