#include "log.h"

#include "chip.h"
#include "clocks.h"

#include <port/port.h>

#define BAUD 115200U
/* The clock over 16 times the baud rate, rounded to 64ths. */
#define BAUD_DIVISOR ((4 * CLOCK_HZ + BAUD / 2) / BAUD)

void log_init(void) {
    *reg(UART_IBRD) = BAUD_DIVISOR / 64;
    *reg(UART_FBRD) = BAUD_DIVISOR % 64;
    *reg(UART_LCR_H) = UART_LCR_H_WLEN_8 | UART_LCR_H_FEN; /* this write latches the divisor */
    *reg(UART_CR) = UART_CR_UARTEN | UART_CR_TXE;
}

void log_write(const char *text) {
    for (; *text != '\0'; text++) {
        while (*reg(UART_FR) & UART_FR_TXFF) {
        }
        *reg(UART_DR) = (uint8_t)*text;
    }
}

void port_log(const char *line) {
    log_write(line);
    log_write("\r\n");
}
