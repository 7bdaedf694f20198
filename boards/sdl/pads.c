/* Game pads, which may come and go at any time. All of them play the one game. */
#include "devices.h"

#define MAX_PADS 8
#define FULL_TILT 32767
#define TILT_THAT_PRESSES 14000
#define LOOK_DEAD_ZONE 6000
#define LOOK_AT_FULL_TILT 32768 /* half a turn a second */
#define LONGEST_LOOK 100000     /* microseconds, so that a stall does not spin the view */

/* The game renews the rumble every tick. Should it hang, the motor stops by itself. */
#define RUMBLE_MILLISECONDS 200

static const uint32_t BUTTONS[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = PORT_BUTTON_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = PORT_BUTTON_DOWN,
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = PORT_BUTTON_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = PORT_BUTTON_RIGHT,
    [SDL_CONTROLLER_BUTTON_A] = PORT_BUTTON_A,
    [SDL_CONTROLLER_BUTTON_B] = PORT_BUTTON_B,
    [SDL_CONTROLLER_BUTTON_X] = PORT_BUTTON_X,
    [SDL_CONTROLLER_BUTTON_Y] = PORT_BUTTON_Y,
    [SDL_CONTROLLER_BUTTON_BACK] = PORT_KEY_NEXT,
    [SDL_CONTROLLER_BUTTON_START] = PORT_KEY_MENU,
    [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = PORT_KEY_OVERLAY,
};

/* Kept from events rather than polled, so that a tap between two reads still counts. */
typedef struct pad {
    SDL_GameController *controller;
    SDL_JoystickID id;
    uint32_t buttons;
    int16_t axes[SDL_CONTROLLER_AXIS_MAX];
} pad;

static pad pads[MAX_PADS];

static pad *find_pad(SDL_JoystickID id) {
    for (pad *each = pads; each < pads + MAX_PADS; each++) {
        if (each->controller && each->id == id) {
            return each;
        }
    }
    return NULL;
}

static void plug_in(int device) {
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
    for (pad *each = pads; each < pads + MAX_PADS && !find_pad(id); each++) {
        if (!each->controller) {
            *each = (pad){.controller = SDL_GameControllerOpen(device), .id = id};
            return;
        }
    }
}

static void unplug(pad *gone) {
    if (gone && gone->controller) {
        SDL_GameControllerClose(gone->controller);
        *gone = (pad){0};
    }
}

static void set_button(pad *source, const SDL_ControllerButtonEvent *event) {
    if (source && event->button < SDL_CONTROLLER_BUTTON_MAX) {
        const uint32_t bit = BUTTONS[event->button];
        source->buttons = (source->buttons & ~bit) | (event->state == SDL_PRESSED ? bit : 0);
    }
}

static void set_axis(pad *source, const SDL_ControllerAxisEvent *event) {
    if (source && event->axis < SDL_CONTROLLER_AXIS_MAX) {
        source->axes[event->axis] = event->value;
    }
}

void pads_handle(const SDL_Event *event) {
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        plug_in(event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        unplug(find_pad(event->cdevice.which));
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        set_button(find_pad(event->cbutton.which), &event->cbutton);
        break;
    case SDL_CONTROLLERAXISMOTION:
        set_axis(find_pad(event->caxis.which), &event->caxis);
        break;
    default:
        break;
    }
}

static uint32_t tilt_as_button(int32_t tilt, uint32_t negative, uint32_t positive) {
    if (tilt <= -TILT_THAT_PRESSES) {
        return negative;
    }
    return tilt >= TILT_THAT_PRESSES ? positive : 0;
}

uint32_t pads_buttons(void) {
    uint32_t buttons = 0;
    for (const pad *each = pads; each < pads + MAX_PADS; each++) {
        const int16_t *axes = each->axes;
        buttons |= each->buttons;
        buttons |=
            tilt_as_button(axes[SDL_CONTROLLER_AXIS_LEFTX], PORT_BUTTON_LEFT, PORT_BUTTON_RIGHT);
        buttons |=
            tilt_as_button(axes[SDL_CONTROLLER_AXIS_LEFTY], PORT_BUTTON_UP, PORT_BUTTON_DOWN);
    }
    return buttons;
}

static int32_t tilt_as_look(int32_t tilt, uint32_t microseconds) {
    const int64_t beyond = tilt - SDL_clamp(tilt, -LOOK_DEAD_ZONE, LOOK_DEAD_ZONE);
    const int64_t rate = beyond * LOOK_AT_FULL_TILT / (FULL_TILT - LOOK_DEAD_ZONE);
    return (int32_t)(rate * SDL_min(microseconds, LONGEST_LOOK) / 1000000);
}

void pads_add_look(port_input *input, uint32_t microseconds) {
    for (const pad *each = pads; each < pads + MAX_PADS; each++) {
        input->look_x += tilt_as_look(each->axes[SDL_CONTROLLER_AXIS_RIGHTX], microseconds);
        input->look_y -= tilt_as_look(each->axes[SDL_CONTROLLER_AXIS_RIGHTY], microseconds);
    }
}

int32_t pads_zoom_steps(const SDL_Event *event) {
    if (event->type != SDL_CONTROLLERBUTTONDOWN) {
        return 0;
    }
    return (event->cbutton.button == SDL_CONTROLLER_BUTTON_RIGHTSHOULDER) -
           (event->cbutton.button == SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
}

void pads_close(void) {
    for (pad *each = pads; each < pads + MAX_PADS; each++) {
        unplug(each);
    }
}

void port_rumble(int32_t level) {
    const uint16_t strength = (uint16_t)SDL_clamp(level, 0, UINT16_MAX);
    for (const pad *each = pads; each < pads + MAX_PADS; each++) {
        if (each->controller) {
            SDL_GameControllerRumble(each->controller, strength, strength, RUMBLE_MILLISECONDS);
        }
    }
}
