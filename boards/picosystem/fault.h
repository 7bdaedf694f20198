/* Makes a crash visible. The PicoSystem has no connector for its log, so the screen shows it too.
 */
#ifndef PICOSYSTEM_FAULT_H
#define PICOSYSTEM_FAULT_H

#include <stdint.h>

/** The HardFault vector: stops with the address of the instruction at fault. */
void fault_handler(void);

/** Logs the reason and the number, shows the number in white on red, and blinks the red LED. */
_Noreturn void fault_stop(const char *reason, uint32_t number);

#endif
