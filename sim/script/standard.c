/* Lua's own libraries, less what reaches outside the script or differs from run to run. */
#include "guard.h"
#include "libraries.h"

#include <lualib.h>
#include <string.h>

#define RANDOM_SEED 2040
#define MAX_PRINT_MB_IN_ALL 16

static void print_bytes(const char *bytes, size_t size) {
    static size_t total;
    script_mailbox *mailbox = script_shared();
    if (size > sizeof mailbox->printed - mailbox->orders.printed_size) {
        script_stop("one tick printed over %d KB", SCRIPT_MAX_PRINT_KB);
    }
    total += size;
    if (total > (size_t)MAX_PRINT_MB_IN_ALL * 1024 * 1024) {
        script_stop("the script printed over %d MB", MAX_PRINT_MB_IN_ALL);
    }
    memcpy(mailbox->printed + mailbox->orders.printed_size, bytes, size);
    mailbox->orders.printed_size += (uint32_t)size;
}

static int print(lua_State *lua) {
    for (int i = 1; i <= lua_gettop(lua); i++) {
        size_t size = 0;
        const char *text = luaL_tolstring(lua, i, &size);
        print_bytes("\t", i > 1 ? 1 : 0);
        print_bytes(text, size);
        lua_pop(lua, 1);
    }
    print_bytes("\n", 1);
    return 0;
}

/* Runs the function that a wrapper replaced, in the wrapper's place, so that errors name it. */
static int run_original(lua_State *lua) {
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

/* Replaces a function in the table on top of the stack. */
static void wrap(lua_State *lua, const char *name, lua_CFunction wrapper) {
    lua_getfield(lua, -1, name);
    lua_pushcclosure(lua, wrapper, 1);
    lua_setfield(lua, -2, name);
}

static void remove_field(lua_State *lua, const char *name) {
    lua_pushnil(lua);
    lua_setfield(lua, -2, name);
}

static int load_text_only(lua_State *lua) {
    /* A fourth argument that is nil is not the same as none. */
    lua_settop(lua, lua_gettop(lua) < 4 ? 3 : 4);
    lua_pushliteral(lua, "t");
    lua_replace(lua, 3);
    return run_original(lua);
}

/* With no seed Lua would take the clock. The original has upvalues, so it is called as usual. */
static int seed_repeatably(lua_State *lua) {
    if (lua_isnone(lua, 1)) {
        lua_pushinteger(lua, RANDOM_SEED);
    }
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    return lua_gettop(lua);
}

/* Lua counts nothing in a finaliser and drops its errors, but not in a coroutine that it starts. */
static int finalise_in_coroutine(lua_State *lua) {
    const int32_t line = script_shared()->line;
    lua_State *coroutine = lua_newthread(lua);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_pushvalue(lua, 1);
    lua_xmove(lua, coroutine, 2);
    int results = 0;
    const int status = lua_resume(coroutine, lua, 1, &results);
    if (status != LUA_OK && status != LUA_YIELD) {
        lua_xmove(coroutine, lua, 1);
        script_stop_for_error(lua);
    }
    script_shared()->line = line;
    return 0;
}

/* `setmetatable`, which first wraps any `__gc` so that the limits hold in it. */
static int set_watched_metatable(lua_State *lua) {
    if (lua_istable(lua, 2)) {
        lua_settop(lua, 2);
        lua_pushliteral(lua, "__gc");
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, 2) != LUA_TNIL && lua_tocfunction(lua, -1) != finalise_in_coroutine) {
            lua_pushcclosure(lua, finalise_in_coroutine, 1);
            lua_rawset(lua, 2);
        }
    }
    return run_original(lua);
}

void script_open_standard(lua_State *lua) {
    const int top = lua_gettop(lua);
    luaL_requiref(lua, LUA_GNAME, luaopen_base, true);
    remove_field(lua, "dofile");
    remove_field(lua, "loadfile");
    wrap(lua, "load", load_text_only);
    wrap(lua, "setmetatable", set_watched_metatable);
    lua_register(lua, "print", print);

    luaL_requiref(lua, LUA_STRLIBNAME, luaopen_string, true);
    remove_field(lua, "dump");

    luaL_requiref(lua, LUA_MATHLIBNAME, luaopen_math, true);
    wrap(lua, "randomseed", seed_repeatably);
    lua_getfield(lua, -1, "randomseed");
    lua_call(lua, 0, 0);

    luaL_requiref(lua, LUA_COLIBNAME, luaopen_coroutine, true);
    luaL_requiref(lua, LUA_TABLIBNAME, luaopen_table, true);
    luaL_requiref(lua, LUA_UTF8LIBNAME, luaopen_utf8, true);
    lua_settop(lua, top);
}
