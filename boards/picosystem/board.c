/* The port's start, seed and rumble. The rest is in blit.c, buttons.c, timer.c and log.c. */
#include "blit.h"
#include "chip.h"
#include "panel.h"
#include "timer.h"

#include <port/port.h>

#define SEED_SAMPLES 128
#define SEED_SAMPLE_GAP_US 2
#define FNV_PRIME 16777619U

bool port_init(void) {
    timer_init();
    panel_init();
    blit_init();
    return true;
}

/* The ring oscillator's bit is biased, and alike in reads close together, so many spaced reads are
 * hashed. That serves a game, but is no secret. */
uint32_t port_random_seed(void) {
    uint32_t seed = port_microseconds();
    for (uint32_t i = 0; i < SEED_SAMPLES; i++) {
        seed = (seed ^ (*reg(ROSC_RANDOMBIT) & 1)) * FNV_PRIME;
        seed ^= seed >> 15;
        timer_spin(SEED_SAMPLE_GAP_US);
    }
    return seed;
}

/* The PicoSystem has no motor. */
void port_rumble(int32_t level) {
    (void)level;
}
