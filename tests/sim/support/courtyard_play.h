/* Plays the courtyard as a player would, through the demo. */
#ifndef TESTS_SIM_SUPPORT_COURTYARD_PLAY_H
#define TESTS_SIM_SUPPORT_COURTYARD_PLAY_H

#include "demo/demo.h"

#define METRES(fixed) ((double)(fixed) / FXC_ONE)

uint32_t courtyard_row(void);

/** Starts the scene with its default tuning, and runs no tick. */
courtyard_state *courtyard_begin(demo_state *demo);

/** A seeded player who runs, jumps, looks and zooms at random, and who heads for the tight places
 *  more often than chance would. Start it as `{.random = {seed}}`. */
typedef struct courtyard_rambler {
    fxc_random random;
    uint32_t place, ticks_left;
    port_input input;
} courtyard_rambler;

/** Now and then it also presses one of `keys`. */
port_input courtyard_ramble(courtyard_rambler *rambler, const courtyard_state *scene,
                            const uint32_t *keys, uint32_t key_count);

#endif
