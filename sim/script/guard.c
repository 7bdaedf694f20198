#include "guard.h"

#include "sim/files/file_names.h"

#include <ctype.h>
#include <lauxlib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

#define MAX_INSTRUCTIONS 5000000
#define MAX_MEGABYTES 64
#define INSTRUCTIONS_A_COUNT 100
/* Joining long strings takes one instruction but much time, so new memory counts as work. */
#define BYTES_AN_INSTRUCTION 64

static script_mailbox *shared;
/* Short enough that Lua's messages give all of it. */
static char chunk_name[LUA_IDSIZE - 1];
static size_t instructions_spent, bytes_held;

script_mailbox *script_shared(void) {
    return shared;
}

const char *script_chunk_name(void) {
    return chunk_name;
}

_Noreturn void script_stop(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(shared->error, sizeof shared->error, format, arguments);
    va_end(arguments);
    for (char *at = shared->error; *at; at++) {
        if (iscntrl((unsigned char)*at)) {
            *at = ' ';
        }
    }
    _exit(0);
}

/* Moves "name:line: " from a message to the mailbox. Of several, the last is where it began. */
static const char *take_position(const char *message) {
    const char *name = chunk_name + 1;
    const size_t length = strlen(name);
    while (strncmp(message, name, length) == 0 && message[length] == ':') {
        char *end = NULL;
        const long line = strtol(message + length + 1, &end, 10);
        if (line < 1 || line > INT32_MAX || strncmp(end, ": ", 2) != 0) {
            break;
        }
        shared->line = (int32_t)line;
        message = end + 2;
    }
    return message;
}

int script_stop_for_error(lua_State *lua) {
    const int32_t line = shared->line; /* which a __tostring that is written in Lua would move */
    if (!lua_isstring(lua, -1) && !luaL_callmeta(lua, -1, "__tostring")) {
        script_stop("error with a %s value", luaL_typename(lua, -1));
    }
    shared->line = line;
    const char *message = take_position(lua_isstring(lua, -1) ? lua_tostring(lua, -1) : "");
    script_stop("%s", *message ? message : "error with no message");
}

void script_spend(size_t instructions) {
    instructions_spent += instructions;
    if (instructions_spent > MAX_INSTRUCTIONS) {
        script_stop("one tick took over %d instructions; is a loop endless?", MAX_INSTRUCTIONS);
    }
}

static void *allocate(void *context, void *block, size_t old_size, size_t size) {
    (void)context;
    bytes_held -= block ? old_size : 0;
    if (size == 0) {
        free(block);
        return NULL;
    }
    if (size > (size_t)MAX_MEGABYTES * 1024 * 1024 - bytes_held) {
        script_stop("the script's data and nested calls need over %d MB of memory", MAX_MEGABYTES);
    }
    bytes_held += size;
    script_spend(size / BYTES_AN_INSTRUCTION);
    void *moved = realloc(block, size);
    if (!moved) {
        script_stop("the computer has no memory left for the script");
    }
    return moved;
}

static void note_line(lua_State *lua, lua_Debug *place) {
    if (lua_getinfo(lua, "Sl", place) && place->currentline > 0 &&
        strcmp(place->source, chunk_name) == 0) {
        shared->line = place->currentline;
    }
}

/* Lua's hook: it counts instructions, and keeps the mailbox's line up to date. */
static void watch(lua_State *lua, lua_Debug *event) {
    lua_Debug caller;
    if (event->event == LUA_HOOKCOUNT) {
        script_spend(INSTRUCTIONS_A_COUNT);
    } else if (event->event == LUA_HOOKLINE) {
        note_line(lua, event);
    } else if (lua_getstack(lua, 1, &caller)) {
        /* A return to the middle of a line is no line event. */
        note_line(lua, &caller);
    }
}

lua_State *script_guard_open(script_mailbox *mailbox, const char *file) {
    snprintf(chunk_name, sizeof chunk_name, "=%s", sim_base_name(file));
    shared = mailbox;
    shared->line = 1;

    /* The time limit's signal must end this process, whatever the simulator did with it. */
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SCRIPT_TIME_SIGNAL, SIG_DFL);

#if LUA_VERSION_NUM >= 505
    lua_State *lua = lua_newstate(allocate, NULL, 0); /* the seed for its hashes */
#else
    lua_State *lua = lua_newstate(allocate, NULL);
#endif
    lua_atpanic(lua, script_stop_for_error);
    /* Coroutines inherit it. */
    lua_sethook(lua, watch, LUA_MASKCOUNT | LUA_MASKLINE | LUA_MASKRET, INSTRUCTIONS_A_COUNT);
    return lua;
}

void script_guard_begin_tick(void) {
    const struct itimerval allowance = {.it_value.tv_sec = SCRIPT_MAX_SECONDS};
    instructions_spent = 0;
    setitimer(ITIMER_PROF, &allowance, NULL);
}
