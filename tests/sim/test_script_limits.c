/* The ways in which a script can run away. Each stops it at its line, and the tour goes on. */
#include "sim/support/scripts.h"
#include "support/unit.h"

#define SPIN "local function spin()\n  while true do end\nend\n"
#define TOO_MUCH_WORK "over 5000000 instructions"
#define TOO_MUCH_MEMORY "over 64 MB"
#define TOO_SLOW "over 2 s of processor time"

static void only_the_listed_names_exist(void **state) {
    (void)state;
    assert_script_prints(
        "local function list(t) local names = {}\n"
        "  for name in pairs(t) do names[#names + 1] = name end print(table.concat(names, ' '))\n"
        "end\n"
        "list(_G) list(view) list(input) list(hook) list(timer) print(string.dump, ('').dump)",
        "Vec _G _VERSION assert collectgarbage coroutine error getmetatable hook input ipairs load "
        "math next pairs pcall print rawequal rawget rawlen rawset select setmetatable string "
        "table timer tonumber tostring type utf8 view warn xpcall\n"
        "mode path shake\ndefine pressed\nAdd Remove\nSimple\nnil\tnil\n");
    assert_script_stops("\nio.open('made', 'w')", 2, "global 'io'");
}

static void binary_chunks_are_refused(void **state) {
    (void)state;
    assert_script_stops("\033LuaT", 1, "attempt to load a binary chunk");
    assert_script_stops("\nassert(load('\\27LuaT', 'chunk', 'b'))", 2, "load a binary chunk");
}

static void endless_loops_stop_wherever_they_are(void **state) {
    (void)state;
    static const char *const scripts[] = {
        SPIN "spin()",
        SPIN "hook.Add('Think', 'a', spin)",
        SPIN "timer.Simple(1, spin)",
        SPIN "while true do pcall(spin) end",
        SPIN "xpcall(error, spin)",
        SPIN "while true do coroutine.resume(coroutine.create(spin)) end",
        SPIN "setmetatable({}, {__gc = spin}) collectgarbage()",
        SPIN "local _ <close> = setmetatable({}, {__close = spin})",
        SPIN "error(setmetatable({}, {__tostring = spin}))",
        SPIN "table.sort({1, 2}, spin)",
        "\nlocal function again() return again() end again()",
        "\nload('while true do end')()",
        "local text = ''\nwhile true do text = text .. 'x' end",
    };
    for (size_t i = 0; i < sizeof scripts / sizeof scripts[0]; i++) {
        assert_script_stops(scripts[i], 2, TOO_MUCH_WORK);
    }
}

static void the_work_limit_is_for_each_tick(void **state) {
    (void)state;
    assert_script_prints("local function work() for _ = 1, 4900000 do end print('done') end\n"
                         "timer.Simple(0, work) timer.Simple(1, work)",
                         "done\ndone\n");
    assert_script_stops("for _ = 1, 5100000 do end", 1, TOO_MUCH_WORK);
}

static void an_error_in_a_finaliser_is_not_lost(void **state) {
    (void)state;
    assert_script_stops("setmetatable({}, {__gc = function()\n  error('late')\nend})\n"
                        "collectgarbage()",
                        2, "late");
}

static void deep_recursion_stops(void **state) {
    (void)state;
    assert_script_stops("local function f()\n  return 1 + f()\nend\nf()", 2, TOO_MUCH_MEMORY);
    assert_script_stops("local function f()\n  string.gsub('a', 'a', f)\nend\nf()", 2,
                        "stack overflow");
    assert_script_stops("local function f()\n  coroutine.wrap(f)()\nend\nf()", 2, "stack overflow");
}

static void runaway_memory_stops(void **state) {
    (void)state;
    assert_script_stops("\npcall(string.rep, 'x', 1e9)", 2, TOO_MUCH_MEMORY);
    assert_script_stops("\nstring.rep('x', 1e12)", 2, "string too large");
    assert_script_stops("local s = 'x'\nwhile true do s = s .. s end", 2, TOO_MUCH_MEMORY);
    assert_script_stops("local kept = {}\nhook.Add('Think', 'a', function()\n"
                        "  kept[#kept + 1] = ('x'):rep(1e6)\nend)",
                        3, TOO_MUCH_MEMORY);
    assert_script_prints("hook.Add('Think', 'garbage', function() return ('x'):rep(4e6) end)", "");
}

static void slow_library_calls_stop(void **state) {
    (void)state;
    assert_script_stops("local function text()\n  return ('a'):rep(200)\nend\n"
                        "pcall(string.find, text(), '.-.-.-.-.-.-.-.-.-.-b')",
                        4, TOO_SLOW);
    assert_script_stops("\nstring.rep('', math.maxinteger)", 2, TOO_SLOW);
}

static void endless_timers_and_hooks_stop(void **state) {
    (void)state;
    assert_script_stops("\nwhile true do pcall(timer.Simple, 1, print) end", 2, "4096 timers");
    assert_script_stops("local function f()\n  timer.Simple(0, f) timer.Simple(0, f)\nend\nf()", 2,
                        "4096 timers");
    assert_script_stops("\nfor i = 1, 1e9 do hook.Add('Think', i, print) end", 2, "256 hooks");
}

static void endless_printing_stops(void **state) {
    (void)state;
    assert_script_stops("\nwhile true do pcall(print, 'again') end", 2, "printed over 64 KB");
    assert_script_stops("hook.Add('Think', 'a', function()\n  print(('x'):rep(60000))\nend)", 2,
                        "printed over 16 MB");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_listed_names_exist),
        cmocka_unit_test(binary_chunks_are_refused),
        cmocka_unit_test(endless_loops_stop_wherever_they_are),
        cmocka_unit_test(the_work_limit_is_for_each_tick),
        cmocka_unit_test(an_error_in_a_finaliser_is_not_lost),
        cmocka_unit_test(deep_recursion_stops),
        cmocka_unit_test(runaway_memory_stops),
        cmocka_unit_test(slow_library_calls_stop),
        cmocka_unit_test(endless_timers_and_hooks_stop),
        cmocka_unit_test(endless_printing_stops),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
