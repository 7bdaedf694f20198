/* `view`: checks what a script asks of the camera, and leaves it in the mailbox. */
#include "demo/scene.h"
#include "guard.h"
#include "libraries.h"

#include <math.h>
#include <string.h>
#include <strings.h>

#define MAX_NUMBER 32767

#define LONG_NAME(id, name) {name, FXC_PRESET3D_##id},
#define LISTED_NAME(id, name) name ", "

static const struct {
    const char *name;
    uint8_t rig;
} RIGS[] = {{"first", FXC_PRESET3D_FIRST_PERSON}, {"third", FXC_PRESET3D_THIRD_PERSON},
            {"topdown", FXC_PRESET3D_TOP_DOWN},   {"iso", FXC_PRESET3D_ISOMETRIC},
            {"side", FXC_PRESET3D_SIDE_ON},       FXC_PRESET3D_TABLE(LONG_NAME)};

static fix16_t to_fixed(lua_Number number) {
    return (fix16_t)lround(number * FXC_ONE);
}

static int mode(lua_State *lua) {
    const char *name = luaL_checkstring(lua, 1);
    script_orders *orders = &script_shared()->orders;
    for (uint32_t i = 0; i < DEMO_COUNT(RIGS); i++) {
        if (strcasecmp(name, RIGS[i].name) == 0) {
            orders->picks_rig = true;
            orders->rig = RIGS[i].rig;
            orders->flies =
                orders->rig == FXC_PRESET3D_CINEMATIC && script_shared()->path.key_count > 0;
            return 0;
        }
    }
    return luaL_error(lua, "view.mode: there is no rig '%s'; the names are: %s", name,
                      FXC_PRESET3D_TABLE(LISTED_NAME) "first, third, topdown, iso, side");
}

static int shake(lua_State *lua) {
    const lua_Number trauma = luaL_checknumber(lua, 1);
    if (!(trauma >= 0 && trauma <= 1)) {
        return luaL_error(lua, "view.shake: trauma must be from 0 to 1, not %f", trauma);
    }
    script_orders *orders = &script_shared()->orders;
    const fix16_t sum = orders->trauma + to_fixed(trauma);
    orders->trauma = sum < FXC_ONE ? sum : FXC_ONE;
    return 0;
}

static fix16_t key_number(lua_State *lua, int place, const char *field, lua_Number number) {
    if (!(fabs(number) <= MAX_NUMBER)) {
        luaL_error(lua, "view.path: key %d's %s must be from -%d to %d, not %f", place, field,
                   MAX_NUMBER, MAX_NUMBER, number);
    }
    return to_fixed(number);
}

/* This and the next two read the key on top of the stack. */
static fxc_vec3 key_point(lua_State *lua, int place, const char *field) {
    lua_getfield(lua, -1, field);
    const lua_Number *vec = script_test_vec(lua, -1);
    fix16_t axes[3] = {0};
    if (!vec) {
        luaL_error(lua, "view.path: key %d's %s must be a Vec, not a %s value", place, field,
                   luaL_typename(lua, -1));
    }
    for (int axis = 0; vec && axis < 3; axis++) {
        axes[axis] = key_number(lua, place, field, vec[axis]);
    }
    lua_pop(lua, 1);
    return (fxc_vec3){axes[0], axes[1], axes[2]};
}

static void refuse_unknown_fields(lua_State *lua, int place) {
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 2)) {
        const char *field = luaL_tolstring(lua, -2, NULL);
        if (strcmp(field, "pos") != 0 && strcmp(field, "target") != 0 &&
            strcmp(field, "time") != 0) {
            luaL_error(lua, "view.path: key %d has '%s', but the fields are pos, target and time",
                       place, field);
        }
    }
}

static fxc_key3d read_key(lua_State *lua, int place) {
    if (!lua_istable(lua, -1)) {
        luaL_error(lua, "view.path: key %d must be a table of pos, target and time", place);
    }
    refuse_unknown_fields(lua, place);
    fxc_key3d key = {0};
    key.position = key_point(lua, place, "pos");
    key.target = key_point(lua, place, "target");
    if (lua_getfield(lua, -1, "time") != LUA_TNUMBER) {
        luaL_error(lua, "view.path: key %d's time must be a number, not a %s value", place,
                   luaL_typename(lua, -1));
    }
    key.time = key_number(lua, place, "time", lua_tonumber(lua, -1));
    lua_pop(lua, 1);
    return key;
}

/* All entries, not the length, so that a hole is an error and does not cut the path short. */
static int count_keys(lua_State *lua) {
    int count = 0;
    for (lua_pushnil(lua); lua_next(lua, 1); lua_pop(lua, 1)) {
        count++;
    }
    if (count < 2 || count > FXC_TUNING_MAX_KEYS) {
        luaL_error(lua, "view.path: a path needs 2 to %d keys, not %d", FXC_TUNING_MAX_KEYS, count);
    }
    return count;
}

static int path(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_argexpected(lua, lua_isnoneornil(lua, 2) || lua_isboolean(lua, 2), 2, "true or false");
    script_path given = {.key_count = (uint16_t)count_keys(lua), .loop = lua_toboolean(lua, 2)};
    for (int i = 0; i < given.key_count; i++) {
        lua_geti(lua, 1, i + 1);
        given.keys[i] = read_key(lua, i + 1);
        lua_pop(lua, 1);
        if (i > 0 && given.keys[i].time <= given.keys[i - 1].time) {
            return luaL_error(lua, "view.path: key %d's time must be later than key %d's", i + 1,
                              i);
        }
    }
    fxc_path3d trial;
    const fxc_status status = script_path_start(&given, &trial);
    if (status != FXC_OK) {
        return luaL_error(lua, "view.path: %s", fxc_status_text(status));
    }
    script_shared()->path = given;
    script_shared()->orders.flies = true;
    return 0;
}

void script_open_view(lua_State *lua) {
    static const luaL_Reg functions[] = {
        {"mode", mode}, {"shake", shake}, {"path", path}, {NULL, NULL}};
    luaL_newlib(lua, functions);
    lua_setglobal(lua, "view");
}
