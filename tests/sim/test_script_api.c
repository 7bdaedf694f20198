/* What a script can call, and what it is told when it calls wrongly. */
#include "sim/support/scripts.h"
#include "support/unit.h"

#define COUNT_TICKS "local tick = 0 hook.Add('Think', 'count', function() tick = tick + 1 end)\n"
#define KEY(time) "{pos = Vec(0, 5, 9), target = Vec(0, 1, 0), time = " time "}"

static void vec_has_fields_and_arithmetic(void **state) {
    (void)state;
    assert_script_prints("local a, b = Vec(1, 2, 3), Vec(0.5, 0, -4)\n"
                         "print(a + b, a - b, -b) print(a * 2, 2 * a, a / 4)\n"
                         "a.y = 7 print(a.x, a.y, a.z, a == Vec(1, 7, 3), a == b)",
                         "Vec(1.5, 2, -1)\tVec(0.5, 2, 7)\tVec(-0.5, 0, 4)\n"
                         "Vec(2, 4, 6)\tVec(2, 4, 6)\tVec(0.25, 0.5, 0.75)\n"
                         "1.0\t7.0\t3.0\ttrue\tfalse\n");
}

static void timers_count_ticks(void **state) {
    (void)state;
    assert_script_prints(COUNT_TICKS
                         "local function say(word) return function() print(word, tick) end end\n"
                         "timer.Simple(1, say('b')) timer.Simple(1, say('c'))\n"
                         "timer.Simple(0, say('a')) timer.Simple(2, say('too late'))\n"
                         "timer.Simple(1.5, function()\n"
                         "  timer.Simple(0.1, say('e')) timer.Simple(0, say('d'))\n"
                         "end)",
                         "a\t0\nb\t50\nc\t50\nd\t76\ne\t80\n");
}

static void hooks_run_in_order_and_may_change_the_list(void **state) {
    (void)state;
    assert_script_prints("local log = ''\n"
                         "local function add(id, also) hook.Add('Think', id, function()\n"
                         "  log = log .. id if also then also() end\n"
                         "end) end\n"
                         "add('z', error)\n"
                         "add('y', function() hook.Remove('Think', 'y') add('n') end)\n"
                         "add('x', function() hook.Remove('Think', 'w') end)\n"
                         "add('w') add('v') add('z') hook.Remove('Think', 'absent')\n"
                         "timer.Simple(0.06, function() print(log) end)",
                         "zyxvzxvnzxvn\n");
}

static void no_key_is_pressed_on_a_tour(void **state) {
    (void)state;
    assert_script_prints("input.define('a', 'Label', 'f5') print(input.pressed('a'))", "false\n");
}

static void tables_are_walked_in_a_fixed_order(void **state) {
    (void)state;
    assert_script_prints(
        "local t, log = {10, 20, pear = 1, fig = 2, apple = 3, [0.5] = 4, [true] = 5}, {}\n"
        "for k, v in pairs(t) do log[#log + 1] = tostring(k) .. v t.fig = nil end\n"
        "for k in next, t do log[#log + 1] = tostring(k) t[k] = nil end\n"
        "print(table.concat(log, ' '), next(t))\n"
        "for k in pairs(setmetatable({}, {__pairs = function() return next, {own = 1} end})) do\n"
        "  print(k)\n"
        "end",
        "true5 0.54 110 220 apple3 pear1 true 0.5 1 2 apple pear\tnil\nown\n");
}

static void ordinary_lua_works(void **state) {
    (void)state;
    assert_script_prints(
        "print(_VERSION, pcall(error, 'caught'))\n"
        "print(load('return 1 + 1')(), load('return x', 'n', 't', {x = 3})())\n"
        "print(('a b'):gsub(' ', '-'), utf8.char(65), coroutine.wrap(math.abs)(-2))\n"
        "setmetatable({name = 'gc'}, {__gc = function(t) print(t.name) end}) collectgarbage()\n"
        "do local _ <close> = setmetatable({}, {__close = function() print('close') end}) end",
        "Lua 5.4\tfalse\tcaught\n2\t3\na-b\tA\t2\ngc\nclose\n");
}

static void a_file_may_be_saved_as_editors_save_it(void **state) {
    (void)state;
    assert_script_stops("\xEF\xBB\xBF#!/usr/bin/env lua\r\nprint(1)\r\nerror('third')", 3, "third");
    assert_script_prints("", "");
}

static void errors_give_their_line(void **state) {
    (void)state;
    assert_script_stops("print(1)\nx = = 2", 2, "unexpected symbol");
    assert_script_stops("timer.Simple(1, function()\n  nothing()\nend)", 2, "global 'nothing'");
    assert_script_stops("\n\ntimer.Simple(1, view.mode)\nx = 1", 3, "string expected");
    assert_script_stops("\nerror({})", 2, "error with a table value");
    assert_script_stops("\nerror('bare', 0)", 2, "bare");
    assert_script_stops("\nerror(setmetatable({}, {__tostring = function()\nreturn 'own' end}))", 2,
                        "own");
    assert_script_stops("local f = coroutine.wrap(function()\n  error('inner')\nend)\nf()", 2,
                        "2: inner");
    assert_script_stops("\n\nload('error(\"loaded\")')()", 3, "loaded");
}

static void a_stopped_script_does_no_more(void **state) {
    (void)state;
    assert_script_stops("timer.Simple(1, function() print('late') end)\n"
                        "hook.Add('Think', 'a', function() print('once') error('end') end)",
                        2, "end");
    assert_string_equal(text_of("out"), "once\n");
}

static void bad_arguments_are_named(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"view.mode('frist')", "no rig 'frist'; the names are: first_person, third_person"},
        {"view.mode()", "bad argument #1 to 'mode' (string expected, got no value)"},
        {"view.shake(1.5)", "trauma must be from 0 to 1, not 1.5"},
        {"view.shake(-0.1)", "trauma must be from 0 to 1"},
        {"view.shake(0/0)", "trauma must be from 0 to 1"},
        {"view.path()", "table expected"},
        {"view.path({" KEY("0") "})", "needs 2 to 64 keys, not 1"},
        {"view.path({('x'):rep(65):byte(1, -1)})", "needs 2 to 64 keys, not 65"},
        {"view.path({" KEY("0") "," KEY("1") "}, 1)", "true or false expected"},
        {"view.path({" KEY("0") "," KEY("1") ", nil," KEY("2") "})", "key 3 must be a table"},
        {"view.path({" KEY("1") "," KEY("1") "})", "key 2's time must be later than key 1's"},
        {"view.path({" KEY("0") "," KEY("nil") "})", "key 2's time must be a number"},
        {"view.path({" KEY("0") "," KEY("1e9") "})", "key 2's time must be from -32767 to 32767"},
        {"view.path({" KEY("0") "," KEY("4000") "})", "the path is too long"},
        {"view.path({" KEY("0, position = 1") ", {}})", "key 1 has 'position'"},
        {"view.path({{pos = {1, 2, 3}}, {}})", "key 1's pos must be a Vec, not a table"},
        {"view.path({{pos = Vec(0, 0, 0)}, {}})", "key 1's target must be a Vec, not a nil"},
        {"view.path({{pos = Vec(0, 0, 0) / 0}, {}})", "key 1's pos must be from"},
        {"Vec(1, 2)", "bad argument #3 to 'Vec'"},
        {"Vec(1, 2, 3, 4)", "only x, y and z"},
        {"print(Vec(1, 2, 3).w)", "no 'w'"},
        {"Vec(1, 2, 3).x = {}", "holds numbers"},
        {"print(Vec(1, 2, 3) + 1)", "need a Vec on both sides, not a number"},
        {"print(Vec(1, 2, 3) * Vec(1, 2, 3))", "multiplied only by a number"},
        {"print(1 / Vec(1, 2, 3))", "divided only by a number"},
        {"input.define('a', 'Label', 'Banana')", "no key 'Banana'"},
        {"input.define('a', 'Q')", "bad argument #3 to 'define'"},
        {"input.define(('a'):rep(64), 'Label', 'Q')", "at most 63 bytes"},
        {"for i = 1, 33 do input.define(i, 'Label', 'Q') end", "at most 32 actions"},
        {"input.pressed('jump')", "no action 'jump'"},
        {"hook.Add('think', 'a', print)", "no event 'think'; the only one is 'Think'"},
        {"hook.Add('Think', print)", "bad argument #2 to 'Add'"},
        {"hook.Add('Think', 'a')", "function expected"},
        {"hook.Remove('Draw', 'a')", "hook.Remove: there is no event 'Draw'"},
        {"timer.Simple(-1, print)", "from 0 to 86400 seconds"},
        {"timer.Simple(1)", "function expected"},
        {"setmetatable(1, {})", "bad argument #1 to 'setmetatable'"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        assert_script_stops(cases[i][0], 1, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(vec_has_fields_and_arithmetic),
        cmocka_unit_test(timers_count_ticks),
        cmocka_unit_test(hooks_run_in_order_and_may_change_the_list),
        cmocka_unit_test(no_key_is_pressed_on_a_tour),
        cmocka_unit_test(tables_are_walked_in_a_fixed_order),
        cmocka_unit_test(ordinary_lua_works),
        cmocka_unit_test(a_file_may_be_saved_as_editors_save_it),
        cmocka_unit_test(errors_give_their_line),
        cmocka_unit_test(a_stopped_script_does_no_more),
        cmocka_unit_test(bad_arguments_are_named),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
