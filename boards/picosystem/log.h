/* The log: UART0 at 115200 baud, 8N1. It needs no interrupts, so it works after a fault. */
#ifndef PICOSYSTEM_LOG_H
#define PICOSYSTEM_LOG_H

void log_init(void);

/** Writes part of a line. Each character beyond the 32 that the UART holds waits 87 microseconds.
 */
void log_write(const char *text);

#endif
