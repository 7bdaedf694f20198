/* `timer`: functions that run once, after a number of ticks. */
#include "demo/scene.h"
#include "guard.h"
#include "libraries.h"

#include <math.h>
#include <string.h>

#define MAX_TIMERS 4096
#define MAX_DELAY (24 * 60 * 60)

typedef struct timer {
    uint32_t tick;
    /* A reference into the registry. */
    int function;
    /* Where it was set, which is all the position that an error in a C function has. */
    int32_t line;
} timer;

/* In the order that they were set. */
static timer timers[MAX_TIMERS];

static int simple(lua_State *lua) {
    script_mailbox *mailbox = script_shared();
    const lua_Number seconds = luaL_checknumber(lua, 1);
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    if (!(seconds >= 0 && seconds <= MAX_DELAY)) {
        return luaL_error(lua, "timer.Simple: the delay must be from 0 to %d seconds, not %f",
                          MAX_DELAY, seconds);
    }
    if (mailbox->timer_count == MAX_TIMERS) {
        script_stop("timer.Simple: over %d timers are waiting", MAX_TIMERS);
    }
    lua_settop(lua, 2);
    const int function = luaL_ref(lua, LUA_REGISTRYINDEX);
    const uint32_t tick = mailbox->tick + (uint32_t)lround(seconds * DEMO_TICK_RATE);
    timers[mailbox->timer_count++] = (timer){tick, function, mailbox->line};
    return 0;
}

/* A timer that is set in here waits for the next tick, so that a chain of them cannot hang. */
void script_run_timers(lua_State *lua) {
    script_mailbox *mailbox = script_shared();
    uint32_t place = 0;
    for (uint32_t left = mailbox->timer_count; left > 0; left--) {
        const timer found = timers[place];
        if (found.tick > mailbox->tick) {
            place++;
            continue;
        }
        mailbox->timer_count--;
        memmove(timers + place, timers + place + 1, (mailbox->timer_count - place) * sizeof found);
        mailbox->line = found.line;
        lua_rawgeti(lua, LUA_REGISTRYINDEX, found.function);
        luaL_unref(lua, LUA_REGISTRYINDEX, found.function);
        lua_call(lua, 0, 0);
    }
}

void script_open_timer(lua_State *lua) {
    static const luaL_Reg functions[] = {{"Simple", simple}, {NULL, NULL}};
    luaL_newlib(lua, functions);
    lua_setglobal(lua, "timer");
}
