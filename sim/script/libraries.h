/* All that a script can call. Each `script_open_` function sets its globals. */
#ifndef SIM_SCRIPT_LIBRARIES_H
#define SIM_SCRIPT_LIBRARIES_H

#include <lauxlib.h>
#include <lua.h>

/** Lua's own libraries, less all that reaches outside the script; and `print`. */
void script_open_standard(lua_State *lua);

/** `pairs` and `next`, with an order that is the same on every run. */
void script_open_key_order(lua_State *lua);

void script_open_vec(lua_State *lua);
void script_open_view(lua_State *lua);
void script_open_input(lua_State *lua);
void script_open_hook(lua_State *lua);
void script_open_timer(lua_State *lua);

/** The x, y and z of the `Vec` at this index, or null if it is none. */
lua_Number *script_test_vec(lua_State *lua, int index);

void script_run_timers(lua_State *lua);
void script_run_hooks(lua_State *lua);

#endif
