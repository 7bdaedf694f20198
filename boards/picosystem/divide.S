/* C's 32-bit / and %, on the chip's divider: about 20 cycles, where libgcc's take over 100. The
 * divider holds one division at a time, so no interrupt handler may divide. */
#include "rp2040.h"

    .syntax unified
    .thumb

    /* Divides r0 by r1. The quotient is left in r0 and the remainder in r1. */
    .macro divider name, dividend, divisor, aliases:vararg
    .section .text.\name, "ax"
    .irp symbol, \name, \aliases
    .global \symbol
    .type \symbol, %function
\symbol:
    .endr
    ldr r2, =SIO_BASE
    str r0, [r2, #\dividend - SIO_BASE]
    str r1, [r2, #\divisor - SIO_BASE]
    .rept SIO_DIV_CYCLES / 2
    b 1f /* two cycles */
1:
    .endr
    ldr r1, [r2, #SIO_DIV_REMAINDER - SIO_BASE]
    ldr r0, [r2, #SIO_DIV_QUOTIENT - SIO_BASE]
    bx lr
    .ltorg
    .size \name, . - \name
    .endm

    divider __udivsi3, SIO_DIV_UDIVIDEND, SIO_DIV_UDIVISOR, __aeabi_uidiv, __aeabi_uidivmod
    divider __divsi3, SIO_DIV_SDIVIDEND, SIO_DIV_SDIVISOR, __aeabi_idiv, __aeabi_idivmod
