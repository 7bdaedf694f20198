/* The keyboard, as the port's buttons and as keys with names. */
#include "desktop.h"
#include "devices.h"

const char desktop_key_help[] =
    "  Arrows or W A S D    the direction pad\n"
    "  Z, Space or Enter    button A\n"
    "  X or left Shift      button B\n"
    "  C                    button X\n"
    "  V or Escape          button Y: the menu\n"
    "  O                    the camera overlay\n"
    "  1 to 0, Tab          pick a 3D rig, or the next one\n"
    "  P, K                 fly a path, shake\n"
    "  Mouse drag, wheel    look, zoom\n"
    "  F H, R Y, T G, B     with the overlay on, move the 3D debug offset left and right,\n"
    "                       down and up, forward and back, or reset it\n";

/* By place on the keyboard, so that W A S D and the digits work on every layout. */
static const uint32_t BUTTONS[SDL_NUM_SCANCODES] = {
    [SDL_SCANCODE_UP] = PORT_BUTTON_UP,         [SDL_SCANCODE_W] = PORT_BUTTON_UP,
    [SDL_SCANCODE_DOWN] = PORT_BUTTON_DOWN,     [SDL_SCANCODE_S] = PORT_BUTTON_DOWN,
    [SDL_SCANCODE_LEFT] = PORT_BUTTON_LEFT,     [SDL_SCANCODE_A] = PORT_BUTTON_LEFT,
    [SDL_SCANCODE_RIGHT] = PORT_BUTTON_RIGHT,   [SDL_SCANCODE_D] = PORT_BUTTON_RIGHT,
    [SDL_SCANCODE_Z] = PORT_BUTTON_A,           [SDL_SCANCODE_SPACE] = PORT_BUTTON_A,
    [SDL_SCANCODE_RETURN] = PORT_BUTTON_A,      [SDL_SCANCODE_X] = PORT_BUTTON_B,
    [SDL_SCANCODE_LSHIFT] = PORT_BUTTON_B,      [SDL_SCANCODE_C] = PORT_BUTTON_X,
    [SDL_SCANCODE_V] = PORT_BUTTON_Y,           [SDL_SCANCODE_ESCAPE] = PORT_KEY_MENU,
    [SDL_SCANCODE_1] = PORT_KEY_DIGIT(0),       [SDL_SCANCODE_2] = PORT_KEY_DIGIT(1),
    [SDL_SCANCODE_3] = PORT_KEY_DIGIT(2),       [SDL_SCANCODE_4] = PORT_KEY_DIGIT(3),
    [SDL_SCANCODE_5] = PORT_KEY_DIGIT(4),       [SDL_SCANCODE_6] = PORT_KEY_DIGIT(5),
    [SDL_SCANCODE_7] = PORT_KEY_DIGIT(6),       [SDL_SCANCODE_8] = PORT_KEY_DIGIT(7),
    [SDL_SCANCODE_9] = PORT_KEY_DIGIT(8),       [SDL_SCANCODE_0] = PORT_KEY_DIGIT(9),
    [SDL_SCANCODE_TAB] = PORT_KEY_NEXT,         [SDL_SCANCODE_P] = PORT_KEY_PATH,
    [SDL_SCANCODE_K] = PORT_KEY_SHAKE,          [SDL_SCANCODE_O] = PORT_KEY_OVERLAY,
    [SDL_SCANCODE_F] = PORT_KEY_OFFSET_LEFT,    [SDL_SCANCODE_H] = PORT_KEY_OFFSET_RIGHT,
    [SDL_SCANCODE_R] = PORT_KEY_OFFSET_DOWN,    [SDL_SCANCODE_Y] = PORT_KEY_OFFSET_UP,
    [SDL_SCANCODE_T] = PORT_KEY_OFFSET_FORWARD, [SDL_SCANCODE_G] = PORT_KEY_OFFSET_BACK,
    [SDL_SCANCODE_B] = PORT_KEY_OFFSET_RESET,
};

static bool down[SDL_NUM_SCANCODES];
static bool pressed[SDL_NUM_SCANCODES];

static bool is_key(int32_t key) {
    return key > SDL_SCANCODE_UNKNOWN && key < SDL_NUM_SCANCODES;
}

void keyboard_begin_read(void) {
    SDL_zeroa(pressed);
}

void keyboard_handle(const SDL_KeyboardEvent *event) {
    const int32_t key = (int32_t)event->keysym.scancode;
    if (is_key(key) && !event->repeat) {
        down[key] = event->state == SDL_PRESSED;
        pressed[key] = pressed[key] || down[key];
    }
}

uint32_t keyboard_buttons(void) {
    uint32_t buttons = 0;
    for (int32_t key = 0; key < SDL_NUM_SCANCODES; key++) {
        buttons |= down[key] ? BUTTONS[key] : 0;
    }
    return buttons;
}

int32_t desktop_find_key(const char *name) {
    return (int32_t)SDL_GetScancodeFromName(name);
}

bool desktop_key_pressed(int32_t key) {
    return is_key(key) && pressed[key];
}

bool desktop_key_down(int32_t key) {
    return is_key(key) && (down[key] || pressed[key]);
}
