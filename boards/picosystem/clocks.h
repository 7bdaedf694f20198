/* The system clock, the peripheral clock and the microsecond tick. */
#ifndef PICOSYSTEM_CLOCKS_H
#define PICOSYSTEM_CLOCKS_H

/** The rate of both the processor and the peripherals. */
#define CLOCK_HZ 125000000U

/** Runs from flash before SRAM is set up, so it may use no statics and call no other file. */
void clocks_init(void);

#endif
