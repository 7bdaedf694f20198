#include "controls.h"

#define YAW_SPEED FXC_DEGREES(3)
#define PITCH_SPEED (YAW_SPEED / 2)
#define HALF_ROOT_TWO 46341
#define PAD (PORT_BUTTON_UP | PORT_BUTTON_DOWN | PORT_BUTTON_LEFT | PORT_BUTTON_RIGHT)

enum { UP, DOWN };

const port_action COURTYARD_ACTIONS[COURTYARD_ACTION_COUNT] = {
    [UP] = {"up", PORT_BUTTON_UP, PORT_HOLD_DELAY, FXC_ONE / 8},
    [DOWN] = {"down", PORT_BUTTON_DOWN, PORT_HOLD_DELAY, FXC_ONE / 8},
};

static int32_t axis_of(uint32_t buttons, uint32_t less, uint32_t more) {
    return ((buttons & more) != 0) - ((buttons & less) != 0);
}

/* Returns B, X or both if they have just been let go with nothing else done. */
static uint32_t take_tap(courtyard_chord *chord, const demo_controls *controls) {
    const uint32_t held = controls->buttons & COURTYARD_BOTH_BUTTONS;
    const bool lets_go = (chord->held & ~held) != 0;
    const uint32_t tap = lets_go && !chord->used ? chord->held : 0;
    const bool joins = held == COURTYARD_BOTH_BUTTONS && chord->held != held;
    const bool looks = held == COURTYARD_LOOK_BUTTON && (controls->buttons & PAD);
    chord->used = held != 0 && ((chord->used && !joins) || looks || lets_go ||
                                (controls->pressed & (PAD | PORT_BUTTON_A)));
    chord->held = held;
    return tap;
}

static void read_buttons(courtyard_wishes *wishes, const demo_controls *controls) {
    const int32_t right = axis_of(controls->buttons, PORT_BUTTON_LEFT, PORT_BUTTON_RIGHT);
    const int32_t up = axis_of(controls->buttons, PORT_BUTTON_DOWN, PORT_BUTTON_UP);
    const bool acts = controls->pressed & PORT_BUTTON_A;
    switch (controls->buttons & COURTYARD_BOTH_BUTTONS) {
    case COURTYARD_LOOK_BUTTON:
        wishes->look.yaw -= right * YAW_SPEED;
        wishes->look.pitch += up * PITCH_SPEED;
        wishes->toggle_person = acts;
        break;
    case COURTYARD_RIG_BUTTON:
        wishes->look.zoom +=
            port_repeated(&controls->actions, DOWN) - port_repeated(&controls->actions, UP);
        wishes->fly |= (controls->pressed & PORT_BUTTON_LEFT) != 0;
        wishes->shake |= (controls->pressed & PORT_BUTTON_RIGHT) != 0;
        wishes->swap = acts;
        break;
    case COURTYARD_BOTH_BUTTONS:
        wishes->nudge[0] = right;
        wishes->nudge[(controls->buttons & PORT_BUTTON_A) ? 1 : 2] = up;
        break;
    default:
        wishes->right = right * (up != 0 ? HALF_ROOT_TWO : FXC_ONE);
        wishes->up = up * (right != 0 ? HALF_ROOT_TWO : FXC_ONE);
        wishes->jump = acts;
    }
}

courtyard_wishes courtyard_read_controls(courtyard_chord *chord, const demo_controls *controls,
                                         uint32_t kind) {
    const uint32_t tap = take_tap(chord, controls);
    const uint32_t keys = controls->buttons;
    courtyard_wishes wishes = {
        .look = {-controls->look_x, controls->look_y, -controls->zoom_steps},
        .kind = FXC_PRESET3D_COUNT,
        .recenter = tap == COURTYARD_LOOK_BUTTON,
        .lock = tap == COURTYARD_BOTH_BUTTONS,
        .fly = controls->pressed & PORT_KEY_PATH,
        .shake = controls->pressed & PORT_KEY_SHAKE,
        .reset_offset = controls->pressed & PORT_KEY_OFFSET_RESET,
        .nudge = {axis_of(keys, PORT_KEY_OFFSET_LEFT, PORT_KEY_OFFSET_RIGHT),
                  axis_of(keys, PORT_KEY_OFFSET_DOWN, PORT_KEY_OFFSET_UP),
                  axis_of(keys, PORT_KEY_OFFSET_BACK, PORT_KEY_OFFSET_FORWARD)}};
    if (tap == COURTYARD_RIG_BUTTON || (controls->pressed & PORT_KEY_NEXT)) {
        wishes.kind = (kind + 1) % FXC_PRESET3D_COUNT;
    }
    for (uint32_t place = 0; place < COURTYARD_DIGIT_KEYS; place++) {
        wishes.kind = (controls->pressed & PORT_KEY_DIGIT(place)) ? place : wishes.kind;
    }
    read_buttons(&wishes, controls);
    return wishes;
}
