/* `hook`: functions that run on every tick, in the order that they were added. */
#include "guard.h"
#include "libraries.h"

#include <string.h>

#define MAX_HOOKS 256

/* References into the registry. */
static struct { int id, function; } hooks[MAX_HOOKS];

/* The hooks that have still to run in this tick are those from `next_hook` to before `end_hook`. */
static uint32_t next_hook, end_hook;

/* Checks the event and the id, and returns the hook's place, or the count if there is none. */
static uint32_t find_hook(lua_State *lua, const char *caller) {
    const char *event = luaL_checkstring(lua, 1);
    if (strcmp(event, "Think") != 0) {
        luaL_error(lua, "%s: there is no event '%s'; the only one is 'Think'", caller, event);
    }
    luaL_checkstring(lua, 2);
    uint32_t place = 0;
    for (; place < script_shared()->hook_count; place++) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, hooks[place].id);
        const bool same = lua_rawequal(lua, 2, -1);
        lua_pop(lua, 1);
        if (same) {
            break;
        }
    }
    return place;
}

static int add_hook(lua_State *lua) {
    const uint32_t place = find_hook(lua, "hook.Add");
    luaL_checktype(lua, 3, LUA_TFUNCTION);
    lua_settop(lua, 3);
    if (place == MAX_HOOKS) {
        return luaL_error(lua, "hook.Add: a script has at most %d hooks", MAX_HOOKS);
    }
    if (place < script_shared()->hook_count) {
        lua_rawseti(lua, LUA_REGISTRYINDEX, hooks[place].function);
    } else {
        hooks[place].function = luaL_ref(lua, LUA_REGISTRYINDEX);
        hooks[place].id = luaL_ref(lua, LUA_REGISTRYINDEX);
        script_shared()->hook_count++;
    }
    return 0;
}

static int remove_hook(lua_State *lua) {
    const uint32_t place = find_hook(lua, "hook.Remove");
    if (place < script_shared()->hook_count) {
        luaL_unref(lua, LUA_REGISTRYINDEX, hooks[place].id);
        luaL_unref(lua, LUA_REGISTRYINDEX, hooks[place].function);
        const uint32_t count = --script_shared()->hook_count;
        memmove(hooks + place, hooks + place + 1, (count - place) * sizeof hooks[0]);
        next_hook -= place < next_hook;
        end_hook -= place < end_hook;
    }
    return 0;
}

void script_run_hooks(lua_State *lua) {
    end_hook = script_shared()->hook_count;
    for (next_hook = 0; next_hook < end_hook;) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, hooks[next_hook++].function);
        lua_call(lua, 0, 0);
    }
}

void script_open_hook(lua_State *lua) {
    static const luaL_Reg functions[] = {{"Add", add_hook}, {"Remove", remove_hook}, {NULL, NULL}};
    luaL_newlib(lua, functions);
    lua_setglobal(lua, "hook");
}
