/* Lua seeds its string hashes from the clock, so its own order of keys changes from run to run.
 * Here keys come by type, and then by value; tables and functions, which have none, by address. */
#include "guard.h"
#include "libraries.h"

#include <stdlib.h>

static bool comes_before(lua_State *lua, int a, int b) {
    const int type = lua_type(lua, a);
    script_spend(1);
    if (type != lua_type(lua, b)) {
        return type < lua_type(lua, b);
    }
    if (type == LUA_TNUMBER || type == LUA_TSTRING) {
        return lua_compare(lua, a, b, LUA_OPLT);
    }
    if (type == LUA_TBOOLEAN) {
        return lua_toboolean(lua, a) < lua_toboolean(lua, b);
    }
    return (uintptr_t)lua_topointer(lua, a) < (uintptr_t)lua_topointer(lua, b);
}

/* Walks the whole table for the least key that comes after the last one. */
static int ordered_next(lua_State *lua) {
    enum { TABLE = 1, LAST, BEST, KEY };
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    lua_settop(lua, LAST); /* drops any spare arguments, so that BEST and KEY start as nil */
    lua_settop(lua, KEY);
    while (lua_next(lua, TABLE)) {
        lua_pop(lua, 1);
        if (comes_before(lua, LAST, KEY) &&
            (lua_isnil(lua, BEST) || comes_before(lua, KEY, BEST))) {
            lua_copy(lua, KEY, BEST);
        }
    }
    if (lua_isnil(lua, BEST)) {
        return 1;
    }
    lua_pushvalue(lua, BEST);
    lua_rawget(lua, TABLE);
    return 2;
}

/* What `pairs` keeps on the stack, and then as its iterator's upvalues. */
enum { WALKED = 1, KEYS, ORDER, PLACE };

/* qsort passes no context. */
static lua_State *sorting;

static int compare_keys(const void *a, const void *b) {
    lua_rawgeti(sorting, KEYS, *(const lua_Integer *)a);
    lua_rawgeti(sorting, KEYS, *(const lua_Integer *)b);
    const int order = comes_before(sorting, -2, -1) ? -1 : comes_before(sorting, -1, -2);
    lua_pop(sorting, 2);
    return order;
}

static int next_pair(lua_State *lua) {
    const lua_Integer *order = lua_touserdata(lua, lua_upvalueindex(ORDER));
    const size_t count = lua_rawlen(lua, lua_upvalueindex(ORDER)) / sizeof *order;
    for (size_t place = (size_t)lua_tointeger(lua, lua_upvalueindex(PLACE)); place < count;) {
        lua_rawgeti(lua, lua_upvalueindex(KEYS), order[place++]);
        lua_pushinteger(lua, (lua_Integer)place);
        lua_replace(lua, lua_upvalueindex(PLACE));
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(WALKED)) != LUA_TNIL) {
            return 2;
        }
        lua_pop(lua, 2);
    }
    lua_pushnil(lua);
    return 1;
}

static int ordered_pairs(lua_State *lua) {
    lua_settop(lua, WALKED);
    if (luaL_getmetafield(lua, WALKED, "__pairs") != LUA_TNIL) {
        lua_insert(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    luaL_checktype(lua, WALKED, LUA_TTABLE);
    lua_newtable(lua);
    size_t count = 0;
    for (lua_pushnil(lua); lua_next(lua, WALKED);) {
        lua_copy(lua, -2, -1);
        lua_rawseti(lua, KEYS, (lua_Integer)++count);
    }
    lua_Integer *order = lua_newuserdatauv(lua, count * sizeof *order, 0);
    for (size_t i = 0; i < count; i++) {
        order[i] = (lua_Integer)i + 1;
    }
    sorting = lua;
    qsort(order, count, sizeof *order, compare_keys);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_pair, PLACE);
    lua_getupvalue(lua, -1, WALKED);
    lua_pushnil(lua);
    return 3;
}

void script_open_key_order(lua_State *lua) {
    lua_register(lua, "next", ordered_next);
    lua_register(lua, "pairs", ordered_pairs);
}
