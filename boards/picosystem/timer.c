#include "timer.h"

#include "buttons.h"
#include "chip.h"

#include <port/port.h>

#define MICROSECONDS_PER_MS 1000U

static volatile uint32_t interrupts_to_sleep;

uint32_t port_microseconds(void) {
    return *reg(TIMER_RAWL);
}

/* An alarm fires only on equality. Counting from now, not from the last alarm, means that a late
 * interrupt cannot set a time that has passed. */
static void set_alarm(void) {
    *reg(TIMER_ALARM0) = port_microseconds() + MICROSECONDS_PER_MS;
}

void timer_init(void) {
    *reg(TIMER_INTE) = TIMER_INT_ALARM0;
    set_alarm();
    *reg(NVIC_ISER) = BIT(IRQ_TIMER_0);
}

void timer_interrupt(void) {
    *reg(TIMER_INTR) = TIMER_INT_ALARM0;
    set_alarm();
    buttons_sample();
    if (interrupts_to_sleep > 0) {
        interrupts_to_sleep--;
    }
}

static bool has_slept(void) {
    return interrupts_to_sleep == 0;
}

void timer_sleep(uint32_t milliseconds) {
    interrupts_to_sleep = milliseconds + 1; /* the first may come at once */
    sleep_until(has_slept);
}

void timer_spin(uint32_t microseconds) {
    const uint32_t start = port_microseconds();
    while (port_microseconds() - start <= microseconds) {
    }
}
