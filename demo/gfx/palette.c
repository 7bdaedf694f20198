#include "palette.h"

#include <string.h>

#define PUREST 9
#define PALEST (GFX_SHADES - 1)

/* One 8-bit channel of a ramp that runs from `dark` through `pure` to `pale`, all 0xRRGGBB. */
#define BYTE(rgb, shift) (((rgb) >> (shift)) & 0xFF)
#define MIX(from, to, step, steps) (((from) * ((steps) - (step)) + (to) * (step)) / (steps))
#define CHANNEL(dark, pure, pale, shade, shift)                     \
    ((shade) <= PUREST                                              \
         ? MIX(BYTE(dark, shift), BYTE(pure, shift), shade, PUREST) \
         : MIX(BYTE(pure, shift), BYTE(pale, shift), (shade)-PUREST, PALEST - PUREST))
#define SHADE(...)                                                                       \
    (uint16_t)(CHANNEL(__VA_ARGS__, 16) >> 3 << 11 | CHANNEL(__VA_ARGS__, 8) >> 2 << 5 | \
               CHANNEL(__VA_ARGS__, 0) >> 3)
#define FOUR_SHADES(dark, pure, pale, first)                              \
    SHADE(dark, pure, pale, first), SHADE(dark, pure, pale, (first) + 1), \
        SHADE(dark, pure, pale, (first) + 2), SHADE(dark, pure, pale, (first) + 3)
#define RAMP(...)                                                                          \
    FOUR_SHADES(__VA_ARGS__, 0), FOUR_SHADES(__VA_ARGS__, 4), FOUR_SHADES(__VA_ARGS__, 8), \
        FOUR_SHADES(__VA_ARGS__, 12)

/* Shadows lean to blue and highlights to yellow, which looks livelier than plain darkening. */
static const uint16_t PALETTE[PORT_COLOURS] = {
    RAMP(0x000000, 0x999999, 0xFFFFFF), /* grey */
    RAMP(0x0A0C18, 0x74829E, 0xE2EAF4), /* slate */
    RAMP(0x1C0614, 0xE43B44, 0xFFD0C0), /* red */
    RAMP(0x220A10, 0xF7822A, 0xFFE8B8), /* orange */
    RAMP(0x201408, 0xFAD038, 0xFFFCDC), /* yellow */
    RAMP(0x0A180E, 0x92D040, 0xF0FCC0), /* lime */
    RAMP(0x041414, 0x3A9E50, 0xC4F0B0), /* green */
    RAMP(0x04121C, 0x28C8B8, 0xD4FFF0), /* teal */
    RAMP(0x08102A, 0x58B0F4, 0xE4F6FF), /* sky */
    RAMP(0x060822, 0x3862DC, 0xC0D8FF), /* blue */
    RAMP(0x0C061E, 0x8850D4, 0xE8D0FF), /* violet */
    RAMP(0x1A061C, 0xEC5CA8, 0xFFDCE8), /* pink */
    RAMP(0x140A10, 0x92603C, 0xECCCA0), /* brown */
    RAMP(0x18121A, 0xCCB088, 0xFFF6DC), /* sand */
    RAMP(0x180A14, 0xB05A48, 0xF8CCAC), /* brick */
    RAMP(0x04040E, 0x2C2860, 0x7468B8), /* night */
};

void gfx_load_palette(port_frame *frame) {
    memcpy(frame->palette, PALETTE, sizeof PALETTE);
}
