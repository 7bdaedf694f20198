/* `input`: a script's own keys. */
#include "boards/sdl/desktop.h"
#include "guard.h"
#include "libraries.h"

#include <stdio.h>
#include <string.h>

/* Its place, or the count if there is none. */
static uint32_t find_action(const char *name) {
    const script_mailbox *mailbox = script_shared();
    uint32_t place = 0;
    while (place < mailbox->action_count && strcmp(mailbox->actions[place].name, name) != 0) {
        place++;
    }
    return place;
}

static int define(lua_State *lua) {
    const char *name = luaL_checkstring(lua, 1);
    const char *label = luaL_checkstring(lua, 2);
    const char *key_name = luaL_checkstring(lua, 3);
    script_action action = {.key = desktop_find_key(key_name)};
    if (strlen(name) >= sizeof action.name) {
        return luaL_error(lua, "input.define: an action's name has at most %d bytes",
                          (int)sizeof action.name - 1);
    }
    if (action.key == 0) {
        return luaL_error(lua, "input.define: there is no key '%s'; try Q, F5, Space or Left Ctrl",
                          key_name);
    }
    script_mailbox *mailbox = script_shared();
    const uint32_t place = find_action(name);
    if (place == SCRIPT_MAX_ACTIONS) {
        return luaL_error(lua, "input.define: a script has at most %d actions", SCRIPT_MAX_ACTIONS);
    }
    snprintf(action.name, sizeof action.name, "%s", name);
    snprintf(action.label, sizeof action.label, "%s", label);
    snprintf(action.key_name, sizeof action.key_name, "%s", key_name);
    mailbox->actions[place] = action;
    mailbox->action_count += place == mailbox->action_count;
    return 0;
}

static int pressed(lua_State *lua) {
    const char *name = luaL_checkstring(lua, 1);
    const uint32_t place = find_action(name);
    if (place == script_shared()->action_count) {
        return luaL_error(lua, "input.pressed: there is no action '%s'; call input.define first",
                          name);
    }
    lua_pushboolean(lua, (script_shared()->pressed >> place & 1U) != 0);
    return 1;
}

void script_open_input(lua_State *lua) {
    static const luaL_Reg functions[] = {{"define", define}, {"pressed", pressed}, {NULL, NULL}};
    luaL_newlib(lua, functions);
    lua_setglobal(lua, "input");
}
