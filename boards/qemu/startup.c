/* From reset to main and back to the shell, for any Cortex-M machine that QEMU emulates. */
#include "semihosting.h"

#include <stdlib.h>

#define SYSTEM_EXCEPTIONS 14

typedef struct stacked_registers {
    uint32_t r0, r1, r2, r3, r12, lr, pc, status;
} stacked_registers;

typedef struct vector_table {
    const uint32_t *stack_top;
    void (*reset)(void);
    void (*exceptions[SYSTEM_EXCEPTIONS])(void);
} vector_table;

/* From memory.ld. */
extern uint32_t qemu_data_start[], qemu_data_end[], qemu_bss_start[], qemu_bss_end[];
extern const uint32_t qemu_data_image[], qemu_stack_top[];

int main(void);
void initialise_monitor_handles(void);
void qemu_reset(void);
void qemu_fault_entry(void);
void qemu_report_fault(const stacked_registers *registers);
void qemu_do_nothing(void);

/* Only NMI and HardFault are ever enabled; every other fault escalates to HardFault. */
__attribute__((section(".vectors"), used)) static const vector_table vectors = {
    qemu_stack_top, qemu_reset, {qemu_fault_entry, qemu_fault_entry}};

static size_t words_between(const uint32_t *start, const uint32_t *end) {
    return ((uintptr_t)end - (uintptr_t)start) / sizeof *start;
}

void qemu_reset(void) {
    for (size_t i = 0; i < words_between(qemu_data_start, qemu_data_end); i++) {
        qemu_data_start[i] = qemu_data_image[i];
    }
    for (size_t i = 0; i < words_between(qemu_bss_start, qemu_bss_end); i++) {
        qemu_bss_start[i] = 0;
    }
    initialise_monitor_handles();
    /* A shell keeps only the low byte of a status, so 256 failures would read as none. */
    exit(main() == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
}

/* It avoids the C library, whose state may be what is broken. */
static void write_address(const char *label, uint32_t address) {
    char digits[] = "0x00000000";
    for (size_t i = sizeof digits - 2; address != 0; i--, address >>= 4) {
        digits[i] = "0123456789abcdef"[address & 0xFU];
    }
    semihosting_call(SEMIHOSTING_WRITE_TEXT, (uintptr_t)label);
    semihosting_call(SEMIHOSTING_WRITE_TEXT, (uintptr_t)digits);
}

void qemu_report_fault(const stacked_registers *registers) {
    write_address("HardFault at pc ", registers->pc);
    write_address(", lr ", registers->lr);
    semihosting_call(SEMIHOSTING_WRITE_TEXT, (uintptr_t) "; addr2line names the lines.\n");
    semihosting_call(SEMIHOSTING_EXIT, SEMIHOSTING_RUN_TIME_ERROR);
}

void qemu_do_nothing(void) {
}
