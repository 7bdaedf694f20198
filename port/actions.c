#include "port/actions.h"

#define ONE_TICK 65536
#define LONGEST_HOLD (60 * 65536)

static int32_t to_ticks(int32_t seconds, uint32_t tick_rate) {
    if (seconds < 0) {
        return 0;
    }
    return (seconds > LONGEST_HOLD ? LONGEST_HOLD : seconds) * (int32_t)tick_rate;
}

static void time_hold(port_actions *actions, uint32_t id, const port_action *row,
                      uint32_t tick_rate) {
    const uint32_t bit = 1U << id;
    int32_t *until_hold = &actions->until_hold[id];
    if (!(actions->was_down & bit)) {
        actions->hold_is_over &= ~bit;
        *until_hold = to_ticks(row->hold_delay, tick_rate);
    } else if (actions->hold_is_over & bit) {
        return;
    } else {
        *until_hold -= ONE_TICK;
    }
    if (*until_hold >= ONE_TICK / 2) {
        return;
    }
    actions->held |= bit;
    const int32_t repeat = to_ticks(row->hold_repeat, tick_rate);
    if (repeat == 0) {
        actions->hold_is_over |= bit;
    }
    *until_hold += repeat < ONE_TICK ? ONE_TICK : repeat;
}

void port_actions_update(port_actions *actions, const port_action *table, uint32_t count,
                         uint32_t buttons, uint32_t tick_rate) {
    actions->was_down = actions->down;
    actions->down = 0;
    actions->held = 0;
    for (uint32_t id = 0; id < count && id < PORT_MAX_ACTIONS; id++) {
        if (buttons & table[id].buttons) {
            actions->down |= 1U << id;
            time_hold(actions, id, &table[id], tick_rate);
        }
    }
}

static bool has(uint32_t set, uint32_t id) {
    return id < PORT_MAX_ACTIONS && ((set >> id) & 1U);
}

bool port_down(const port_actions *actions, uint32_t id) {
    return has(actions->down, id);
}

bool port_pressed(const port_actions *actions, uint32_t id) {
    return has(actions->down & ~actions->was_down, id);
}

bool port_released(const port_actions *actions, uint32_t id) {
    return has(actions->was_down & ~actions->down, id);
}

bool port_held(const port_actions *actions, uint32_t id) {
    return has(actions->held, id);
}

bool port_repeated(const port_actions *actions, uint32_t id) {
    return port_pressed(actions, id) || port_held(actions, id);
}
