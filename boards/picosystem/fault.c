#include "fault.h"

#include "blit.h"
#include "log.h"
#include "panel.h"
#include "pins.h"
#include "timer.h"

#include <port/port.h>

#define RED 0xf800
#define WHITE 0xffff
#define BLINK_US 250000

#define DIGITS 8U
#define GLYPH_HEIGHT 5U
#define GLYPH_PITCH 4U
#define DOT_SIZE 4U
#define TEXT_LEFT ((PORT_WIDTH - DIGITS * GLYPH_PITCH * DOT_SIZE) / 2)
#define TEXT_TOP ((PORT_HEIGHT - GLYPH_HEIGHT * DOT_SIZE) / 2)

static const char font[GLYPH_HEIGHT][16 * GLYPH_PITCH + 1] = {
    "###  #  ### ### # # ### ### ### ### ###  #  #   ###   # ### ### ",
    "# # ##    #   # # # #   #     # # # # # # # #   #     # #   #   ",
    "# #  #  ### ### ### ### ###   # ### ### ### ### #   ### ##  ##  ",
    "# #  #  #     #   #   # # #   # # #   # # # # # #   # # #   #   ",
    "### ### ### ###   # ### ###   # ### ### # # ### ### ### ### #   ",
};

_Noreturn void fault_report(const uint32_t *stacked_registers);

static uint32_t digit_of(uint32_t number, uint32_t place) {
    return (number >> (4 * (DIGITS - 1 - place))) & 0xf;
}

/* Above and left of the text the differences wrap, and so are out of range too. */
static bool is_ink(uint32_t number, uint32_t x, uint32_t y) {
    const uint32_t column = (x - TEXT_LEFT) / DOT_SIZE;
    const uint32_t row = (y - TEXT_TOP) / DOT_SIZE;
    if (column >= DIGITS * GLYPH_PITCH || row >= GLYPH_HEIGHT) {
        return false;
    }
    const uint32_t digit = digit_of(number, column / GLYPH_PITCH);
    return font[row][digit * GLYPH_PITCH + column % GLYPH_PITCH] == '#';
}

static void show_number(uint32_t number) {
    blit_abandon();
    panel_begin_frame();
    for (uint32_t y = 0; y < PORT_HEIGHT; y++) {
        for (uint32_t x = 0; x < PORT_WIDTH; x++) {
            panel_send(is_ink(number, x, y) ? WHITE : RED);
        }
    }
    panel_end_frame();
}

static void log_number(const char *reason, uint32_t number) {
    char text[DIGITS + 1] = {0};
    for (uint32_t place = 0; place < DIGITS; place++) {
        text[place] = "0123456789abcdef"[digit_of(number, place)];
    }
    log_write(reason);
    log_write(" 0x");
    port_log(text);
}

void fault_stop(const char *reason, uint32_t number) {
    mask_interrupts();
    log_number(reason, number);
    if (panel_is_ready()) {
        show_number(number);
    }
    /* Sources differ on which level lights the LED. Blinking shows either way. */
    for (bool high = true;; high = !high) {
        pin_write(PIN_LED_RED, high);
        timer_spin(BLINK_US);
    }
}

__attribute__((used)) void fault_report(const uint32_t *stacked_registers) {
    enum { STACKED_PC = 6 };
    fault_stop("hard fault at", stacked_registers[STACKED_PC]);
}

/* Naked, so that the stack pointer is still where the processor left its registers. */
__attribute__((naked)) void fault_handler(void) {
    __asm__ volatile("mov r0, sp\n\tbl fault_report");
}
