#include "buttons.h"

#include "pins.h"

#include <port/port.h>
#include <stddef.h>

/* A button changes state once this many samples in a row agree. */
#define STEADY_SAMPLES 5

static const struct {
    uint8_t pin, button;
} wiring[] = {
    {PIN_BUTTON_UP, PORT_BUTTON_UP},     {PIN_BUTTON_DOWN, PORT_BUTTON_DOWN},
    {PIN_BUTTON_LEFT, PORT_BUTTON_LEFT}, {PIN_BUTTON_RIGHT, PORT_BUTTON_RIGHT},
    {PIN_BUTTON_A, PORT_BUTTON_A},       {PIN_BUTTON_B, PORT_BUTTON_B},
    {PIN_BUTTON_X, PORT_BUTTON_X},       {PIN_BUTTON_Y, PORT_BUTTON_Y},
};

/* Each of these has a bit for every pin, set for pressed. */
static uint32_t samples[STEADY_SAMPLES];
static volatile uint32_t held;
static volatile uint32_t pressed_since_read; /* keeps a tap that falls between two reads */

void buttons_sample(void) {
    static size_t oldest;
    samples[oldest] = ~*reg(SIO_GPIO_IN);
    oldest = oldest + 1 < STEADY_SAMPLES ? oldest + 1 : 0;

    uint32_t in_all = UINT32_MAX;
    uint32_t in_any = 0;
    for (size_t i = 0; i < STEADY_SAMPLES; i++) {
        in_all &= samples[i];
        in_any |= samples[i];
    }
    pressed_since_read |= in_all & ~held;
    held = (held | in_all) & in_any;
}

port_input port_read_input(void) {
    mask_interrupts();
    const uint32_t pins = held | pressed_since_read;
    pressed_since_read = 0;
    unmask_interrupts();

    port_input input = {0};
    for (size_t i = 0; i < sizeof wiring / sizeof wiring[0]; i++) {
        if (pins & BIT(wiring[i].pin)) {
            input.buttons |= wiring[i].button;
        }
    }
    return input;
}
