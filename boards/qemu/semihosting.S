/* The two routines that cannot be written in C. */
    .syntax unified
    .thumb
    .text

/* The request and its argument are already in r0 and r1, where QEMU looks for them. */
    .global semihosting_call
    .thumb_func
semihosting_call:
    bkpt 0xAB
    bx lr

/* Passes on the registers that the CPU stacked, before a C prologue can move the stack pointer. */
    .global qemu_fault_entry
    .thumb_func
qemu_fault_entry:
    mov r0, sp
    bl qemu_report_fault
