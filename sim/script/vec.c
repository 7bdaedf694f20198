/* `Vec`: three numbers, with fields and arithmetic. */
#include "libraries.h"

#include <stdbool.h>
#include <stdio.h>

#define VEC "Vec"

lua_Number *script_test_vec(lua_State *lua, int index) {
    return luaL_testudata(lua, index, VEC);
}

static int push_vec(lua_State *lua, lua_Number x, lua_Number y, lua_Number z) {
    lua_Number *vec = lua_newuserdatauv(lua, 3 * sizeof *vec, 0);
    vec[0] = x;
    vec[1] = y;
    vec[2] = z;
    luaL_setmetatable(lua, VEC);
    return 1;
}

static int new_vec(lua_State *lua) {
    const lua_Number x = luaL_checknumber(lua, 1);
    const lua_Number y = luaL_checknumber(lua, 2);
    const lua_Number z = luaL_checknumber(lua, 3);
    luaL_argcheck(lua, lua_isnone(lua, 4), 4, "a Vec has only x, y and z");
    return push_vec(lua, x, y, z);
}

static lua_Number *find_field(lua_State *lua) {
    lua_Number *vec = luaL_checkudata(lua, 1, VEC);
    const char *name = luaL_tolstring(lua, 2, NULL);
    if (name[0] < 'x' || name[0] > 'z' || name[1] != '\0') {
        luaL_error(lua, "a Vec has x, y and z, but no '%s'", name);
    }
    return vec + (name[0] - 'x');
}

static int get_field(lua_State *lua) {
    lua_pushnumber(lua, *find_field(lua));
    return 1;
}

static int set_field(lua_State *lua) {
    if (!lua_isnumber(lua, 3)) {
        return luaL_error(lua, "a Vec holds numbers, not a %s", luaL_typename(lua, 3));
    }
    *find_field(lua) = lua_tonumber(lua, 3);
    return 0;
}

static int add_signed(lua_State *lua, lua_Number sign) {
    const lua_Number *a = script_test_vec(lua, 1);
    const lua_Number *b = script_test_vec(lua, 2);
    if (!a || !b) {
        return luaL_error(lua, "+ and - need a Vec on both sides, not a %s",
                          luaL_typename(lua, a ? 2 : 1));
    }
    return push_vec(lua, a[0] + sign * b[0], a[1] + sign * b[1], a[2] + sign * b[2]);
}

static int add(lua_State *lua) {
    return add_signed(lua, 1);
}

static int subtract(lua_State *lua) {
    return add_signed(lua, -1);
}

static int negate(lua_State *lua) {
    const lua_Number *vec = luaL_checkudata(lua, 1, VEC);
    /* -x would turn 0 into -0, which prints with its sign. */
    return push_vec(lua, 0 - vec[0], 0 - vec[1], 0 - vec[2]);
}

static int multiply(lua_State *lua) {
    const bool number_first = lua_isnumber(lua, 1);
    const lua_Number *vec = script_test_vec(lua, number_first ? 2 : 1);
    if (!vec || !(number_first || lua_isnumber(lua, 2))) {
        return luaL_error(lua, "a Vec can be multiplied only by a number");
    }
    const lua_Number factor = lua_tonumber(lua, number_first ? 1 : 2);
    return push_vec(lua, vec[0] * factor, vec[1] * factor, vec[2] * factor);
}

static int divide(lua_State *lua) {
    const lua_Number *vec = script_test_vec(lua, 1);
    if (!vec || !lua_isnumber(lua, 2)) {
        return luaL_error(lua, "a Vec can be divided only by a number");
    }
    const lua_Number divisor = lua_tonumber(lua, 2);
    return push_vec(lua, vec[0] / divisor, vec[1] / divisor, vec[2] / divisor);
}

static int equal(lua_State *lua) {
    const lua_Number *a = script_test_vec(lua, 1);
    const lua_Number *b = script_test_vec(lua, 2);
    lua_pushboolean(lua, a && b && a[0] == b[0] && a[1] == b[1] && a[2] == b[2]);
    return 1;
}

static int to_text(lua_State *lua) {
    const lua_Number *vec = luaL_checkudata(lua, 1, VEC);
    char text[96];
    snprintf(text, sizeof text, "Vec(%.14g, %.14g, %.14g)", vec[0], vec[1], vec[2]);
    lua_pushstring(lua, text);
    return 1;
}

void script_open_vec(lua_State *lua) {
    static const luaL_Reg methods[] = {{"__index", get_field},  {"__newindex", set_field},
                                       {"__add", add},          {"__sub", subtract},
                                       {"__unm", negate},       {"__mul", multiply},
                                       {"__div", divide},       {"__eq", equal},
                                       {"__tostring", to_text}, {NULL, NULL}};
    luaL_newmetatable(lua, VEC);
    luaL_setfuncs(lua, methods, 0);
    /* A finaliser added to this table would run unwatched. */
    lua_pushliteral(lua, VEC);
    lua_setfield(lua, -2, "__metatable");
    lua_pop(lua, 1);
    lua_register(lua, VEC, new_vec);
}
