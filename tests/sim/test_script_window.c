/* `play --script` in a real window under Xvfb, with real key presses. */
#include "sim/support/display.h"
#include "sim/support/files.h"
#include "sim/support/game.h"
#include "support/unit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void wait_for_print(const char *text) {
    for (int waits = 0; !strstr(text_of("game.out"), text) && wait_on(&waits);) {
    }
    assert_file_has("game.out", text);
}

static void play(const char *script) {
    write_text("s.lua", script);
    start_game(WORDS("fixcam", "play", "--script", "s.lua", "--save-path", "path.ini"),
               "scene courtyard\n");
}

#define FLY                                                             \
    "view.path({{pos = Vec(0, 6, 9), target = Vec(0, 1, 0), time = 0}," \
    " {pos = Vec(7.25, 5, 2), target = Vec(0, 1, 0), time = 1}})"

static void a_press_reaches_its_action_once(void **state) {
    (void)state;
    play("input.define('say', 'Say', 'q') input.define('fly', 'Fly', 'F5')\n"
         "hook.Add('Think', 'keys', function()\n"
         "  if input.pressed('say') then print('say') end\n"
         "  if input.pressed('fly') then " FLY " print('fly') end\n"
         "end)");
    XDOTOOL("keydown", "q", "sleep", "0.8", "keyup", "q");
    wait_for_print("say\n");
    XDOTOOL("key", "F5");
    wait_for_print("fly\n");
    quit_game();
    assert_string_equal(text_of("game.out"), "say\nfly\n");
    assert_file_has("path.ini", "x = 7.25");
}

static void play_goes_on_after_a_runaway_and_a_restart_reads_the_file_again(void **state) {
    (void)state;
    play("input.define('hang', 'Hang', 'E') hook.Add('Think', 'a', function()\n"
         "  while input.pressed('hang') do end\n"
         "end)");
    XDOTOOL("key", "e");
    wait_for_log("fixcam: s.lua:2: one tick took over");
    write_text("s.lua", FLY "print('mended')");
    XDOTOOL("key", "--delay", "200", "Escape", "Return");
    wait_for_print("mended\n");
    quit_game();
}

static void a_piped_script_is_kept_across_a_restart(void **state) {
    (void)state;
    start_game_as_is(WORDS("bash", "-c",
                           "exec \"$0\" play --panels=off --script <(echo 'print(\"started\")')",
                           simulator_path()),
                     "scene courtyard\n");
    wait_for_print("started\n");
    XDOTOOL("key", "--delay", "200", "Escape", "Return");
    wait_for_print("started\nstarted\n");
    quit_game();
}

/* Marks the next step with a key, and gives the tick that the script prints for it. */
static long step(int mark) {
    char text[32];
    snprintf(text, sizeof text, "mark %d at ", mark);
    XDOTOOL("key", "--delay", "300", "q", "period");
    wait_for_print(text);
    const char *found = strstr(text_of("game.out"), text);
    return found ? strtol(found + strlen(text), NULL, 10) : -1;
}

static void a_script_pauses_steps_and_rewinds_with_the_scene(void **state) {
    (void)state;
    play("local tick, marks = 0, 0 input.define('mark', 'Mark', 'Q')\n"
         "hook.Add('Think', 'a', function()\n"
         "  tick = tick + 1\n"
         "  if input.pressed('mark') then\n"
         "    marks = marks + 1 print('mark ' .. marks .. ' at ' .. tick)\n"
         "  end\n"
         "end)");
    XDOTOOL("key", "--delay", "300", "m");
    const long first = step(1);
    assert_int_equal(step(2), first + 1);
    assert_int_equal(step(3), first + 2);
    assert_int_equal(step(4), first + 3);

    /* Two ticks back forgets the last two marks and keeps the first two. */
    XDOTOOL("key", "--delay", "300", "comma", "comma", "q", "period");
    char expected[160];
    snprintf(expected, sizeof expected,
             "mark 1 at %ld\nmark 2 at %ld\nmark 3 at %ld\nmark 4 at %ld\nmark 3 at %ld\n", first,
             first + 1, first + 2, first + 3, first + 2);
    wait_for_print(expected);
    assert_string_equal(text_of("game.out"), expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_press_reaches_its_action_once, kill_game),
        cmocka_unit_test_teardown(play_goes_on_after_a_runaway_and_a_restart_reads_the_file_again,
                                  kill_game),
        cmocka_unit_test_teardown(a_piped_script_is_kept_across_a_restart, kill_game),
        cmocka_unit_test_teardown(a_script_pauses_steps_and_rewinds_with_the_scene, kill_game),
    };
    return cmocka_run_group_tests(tests, start_display, stop_display);
}
