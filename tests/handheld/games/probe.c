/* A game that shows the board's tests what the port gives it. It draws a pattern that they can
 * work out for themselves and logs each change of the buttons. Pairs of buttons make it misbehave.
 */
#include <port/port.h>
#include <stddef.h>

#define EXIT_BUTTONS (PORT_BUTTON_X | PORT_BUTTON_Y)
#define EXIT_STATUS 0xab
#define STALL_BUTTONS (PORT_BUTTON_A | PORT_BUTTON_B)
#define STALL_US 50000
#define BUSY_BUTTONS (PORT_BUTTON_LEFT | PORT_BUTTON_RIGHT)
#define BUSY_US 11000

static port_frame frames[2];

/* One starts from its initialiser and the other from zero, if start-up has done its work. */
static volatile uint32_t initialised = 0x600df00d;
static volatile uint32_t zeroed;

static const uint32_t in_flash = 0xf1a5c0de;

static void log_number(const char *name, uint32_t number) {
    char line[32] = {0};
    size_t length = 0;
    while (*name != '\0') {
        line[length++] = *name++;
    }
    line[length++] = ' ';
    for (int shift = 28; shift >= 0; shift -= 4) {
        line[length++] = "0123456789abcdef"[(number >> shift) & 0xf];
    }
    port_log(line);
}

static void log_divisions(void) {
    static volatile int32_t dividend = -2000000011;
    static volatile int32_t divisors[] = {7, -1000};
    for (size_t i = 0; i < 2; i++) {
        log_number("divided", (uint32_t)(dividend / divisors[i]));
        log_number("divided", (uint32_t)(dividend % divisors[i]));
        log_number("divided", (uint32_t)dividend / (uint32_t)divisors[i]);
        log_number("divided", (uint32_t)dividend % (uint32_t)divisors[i]);
    }
}

/* Runs of 1 to 16 pixels take both paths of the palette expansion, at every alignment. */
static void draw(port_frame *frame, uint32_t tick) {
    for (uint32_t i = 0; i < PORT_COLOURS; i++) {
        frame->palette[i] = (uint16_t)(i * 251 + tick);
    }
    for (uint32_t y = 0; y < PORT_HEIGHT; y++) {
        const uint32_t shift = y % 5;
        for (uint32_t x = 0; x < PORT_WIDTH; x++) {
            frame->pixels[y][x] = (uint8_t)(((x + tick) >> shift) + y);
        }
    }
}

static void spin(uint32_t microseconds) {
    const uint32_t start = port_microseconds();
    while (port_microseconds() - start < microseconds) {
    }
}

int main(void) {
    if (!port_init()) {
        return 1;
    }
    log_number("initialised", initialised);
    log_number("zeroed", zeroed);
    for (int i = 0; i < 2; i++) {
        log_number("flash", *(const volatile uint32_t *)&in_flash);
    }
    log_divisions();
    log_number("seed", port_random_seed());
    port_log("a line that is a good deal longer than the 32 characters that the UART can queue");
    log_number("time", port_microseconds());

    uint32_t last_buttons = 0;
    for (uint32_t tick = 0; last_buttons != EXIT_BUTTONS; tick++) {
        const uint32_t buttons = port_read_input().buttons;
        if (buttons != last_buttons) {
            log_number("buttons", buttons);
        }
        if (buttons == STALL_BUTTONS) {
            spin(STALL_US);
        } else if (buttons == BUSY_BUTTONS) {
            spin(BUSY_US);
        }
        last_buttons = buttons;
        draw(&frames[tick % 2], tick);
        port_blit(&frames[tick % 2]);
    }
    return EXIT_STATUS;
}
