/* Checks the golden hashes on RV32 with no C library, through Linux's system calls. */
#include "../scenarios.h"

enum { SYSTEM_WRITE = 64, SYSTEM_EXIT = 93, STANDARD_OUTPUT = 1 };

void *memcpy(void *to, const void *from, size_t size);
void *memset(void *to, int value, size_t size);
void bare_start(void);

/* The stores are volatile so that the compiler does not turn each loop into a call to itself. */
void *memcpy(void *to, const void *from, size_t size) {
    for (size_t i = 0; i < size; i++) {
        ((volatile uint8_t *)to)[i] = ((const uint8_t *)from)[i];
    }
    return to;
}

void *memset(void *to, int value, size_t size) {
    for (size_t i = 0; i < size; i++) {
        ((volatile uint8_t *)to)[i] = (uint8_t)value;
    }
    return to;
}

static void call_system(uintptr_t number, uintptr_t first, uintptr_t second, uintptr_t third) {
    register uintptr_t a0 __asm__("a0") = first;
    register uintptr_t a1 __asm__("a1") = second;
    register uintptr_t a2 __asm__("a2") = third;
    register uintptr_t a7 __asm__("a7") = number;
    __asm__ volatile("ecall" : "+r"(a0) : "r"(a1), "r"(a2), "r"(a7) : "memory");
}

static void print(const char *text) {
    size_t length = 0;
    while (text[length] != '\0') {
        length++;
    }
    call_system(SYSTEM_WRITE, STANDARD_OUTPUT, (uintptr_t)text, length);
}

void bare_start(void) {
    call_system(SYSTEM_EXIT, scenarios_check(print) ? 0 : 1, 0, 0);
}
