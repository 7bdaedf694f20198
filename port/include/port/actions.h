/* Turns buttons into named actions, with press, release and hold. */
#ifndef PORT_ACTIONS_H
#define PORT_ACTIONS_H

#include <stdbool.h>
#include <stdint.h>

#define PORT_MAX_ACTIONS 32

/** 0.2 s and 0.05 s. */
#define PORT_HOLD_DELAY 13107
#define PORT_HOLD_REPEAT 3277

/** One row of a game's table. The row's index is the action's id. */
typedef struct port_action {
    const char *name;
    /** The action is down while any of these bits is. */
    uint32_t buttons;
    /** Q16.16 seconds from the press to the first hold. 0 to 60; 0 holds at the press. */
    int32_t hold_delay;
    /** Q16.16 seconds from one hold to the next. 0 to 60; 0 holds only once. */
    int32_t hold_repeat;
} port_action;

/** A row with the default hold. */
#define PORT_ACTION(name, buttons) \
    { (name), (buttons), PORT_HOLD_DELAY, PORT_HOLD_REPEAT }

/** Plain data, with private fields. All zeros is the state with nothing down. */
typedef struct port_actions {
    uint32_t down, was_down, held, hold_is_over;
    /** Q16.16 ticks, so that a repeat that is no whole number of ticks keeps its rate. */
    int32_t until_hold[PORT_MAX_ACTIONS];
} port_actions;

/** Call it once a tick, with 1 to 240 ticks a second. Rows past `PORT_MAX_ACTIONS` never fire. */
void port_actions_update(port_actions *actions, const port_action *table, uint32_t count,
                         uint32_t buttons, uint32_t tick_rate);

bool port_down(const port_actions *actions, uint32_t id);

/** It went down this tick. */
bool port_pressed(const port_actions *actions, uint32_t id);

/** It came up this tick. */
bool port_released(const port_actions *actions, uint32_t id);

/** A hold fired this tick: first after the delay, and then at each repeat. */
bool port_held(const port_actions *actions, uint32_t id);

/** Pressed or held, as a key repeats in a menu. */
bool port_repeated(const port_actions *actions, uint32_t id);

#endif
