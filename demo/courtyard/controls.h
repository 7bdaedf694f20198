/* Reads what the player wants. With only three buttons to spare, B and X each do one thing when
 * tapped, and change what the pad and A mean while they are held. */
#ifndef DEMO_COURTYARD_CONTROLS_H
#define DEMO_COURTYARD_CONTROLS_H

#include "../scene.h"
#include "fixcam/rig3d.h"

#define COURTYARD_LOOK_BUTTON PORT_BUTTON_B
#define COURTYARD_RIG_BUTTON PORT_BUTTON_X
#define COURTYARD_BOTH_BUTTONS (COURTYARD_LOOK_BUTTON | COURTYARD_RIG_BUTTON)

/** So many rigs have a digit, from 1 round to 0. */
#define COURTYARD_DIGIT_KEYS 10U

#define COURTYARD_ACTION_COUNT 2
extern const port_action COURTYARD_ACTIONS[COURTYARD_ACTION_COUNT];

typedef struct courtyard_chord {
    /** Which of B and X were down in the last tick. */
    uint32_t held;
    /** Letting go will not count as a tap. */
    bool used;
} courtyard_chord;

typedef struct courtyard_wishes {
    /** The push on the pad, up to 1 long. */
    fix16_t right, up;
    fxc_input3d look;
    /** The rig to show, or FXC_PRESET3D_COUNT for no change. */
    uint32_t kind;
    bool jump, swap, toggle_person, recenter, lock, fly, shake, reset_offset;
    /** -1, 0 or 1 on each axis of the debug offset. */
    int32_t nudge[3];
} courtyard_wishes;

/** `kind` is the rig that is on now. */
courtyard_wishes courtyard_read_controls(courtyard_chord *chord, const demo_controls *controls,
                                         uint32_t kind);

#endif
