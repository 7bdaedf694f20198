/* The platformer's controls and rules, played with its buttons. */
#include "demo/demo.h"
#include "support/unit.h"

#define RIGHT PORT_BUTTON_RIGHT
#define LEFT PORT_BUTTON_LEFT
#define JUMP PORT_BUTTON_A

static demo_state demo;
static quest_state *const quest = &demo.scenes.platformer.quest;
static quest_hero *const hero = &demo.scenes.platformer.quest.hero;
static const fxc_view2d *const view = &demo.scenes.platformer.camera.view;

static void hold(uint32_t buttons, uint32_t ticks) {
    for (uint32_t i = 0; i < ticks; i++) {
        demo_tick(&demo, &(port_input){.buttons = buttons});
    }
}

#define HOLD_UNTIL(buttons, condition)         \
    for (int tick = 0; !(condition); tick++) { \
        assert_in_range(tick, 0, 1000);        \
        hold(buttons, 1);                      \
    }

static void start_at(int32_t column, int32_t row) {
    demo_init(&demo, 1);
    demo_play_scene(&demo, 1);
    hero->position = level_center(column, row);
    hold(0, 1);
}

static int32_t jump_height(uint32_t held_ticks) {
    start_at(4, 15);
    const fix16_t ground = hero->position.y;
    hold(JUMP, held_ticks);
    HOLD_UNTIL(0, hero->velocity.y >= 0)
    return (ground - hero->position.y) / FXC_ONE;
}

static void a_held_jump_clears_three_tiles_and_a_tap_about_one(void **state) {
    (void)state;
    assert_in_range(jump_height(19), 3 * LEVEL_TILE + 4, 4 * LEVEL_TILE - 4);
    assert_in_range(jump_height(1), LEVEL_TILE, 3 * LEVEL_TILE / 2);
}

static bool jumps_after_leaving_a_ledge(uint32_t late_ticks) {
    start_at(7, 8);
    HOLD_UNTIL(RIGHT, !hero->grounded)
    hold(0, late_ticks);
    hold(JUMP, 1);
    return hero->velocity.y < 0;
}

static void a_jump_just_past_a_ledge_counts(void **state) {
    (void)state;
    assert_true(jumps_after_leaving_a_ledge(3));
    assert_false(jumps_after_leaving_a_ledge(4));
}

static bool jumps_if_pressed_at(int32_t height) {
    start_at(4, 10);
    HOLD_UNTIL(0, hero->position.y > level_center(4, 15).y - height * FXC_ONE)
    HOLD_UNTIL(JUMP, hero->grounded)
    hold(JUMP, 1);
    return hero->velocity.y < 0;
}

static void a_jump_just_before_landing_counts(void **state) {
    (void)state;
    assert_true(jumps_if_pressed_at(20));
    assert_false(jumps_if_pressed_at(60));
}

static void a_plank_is_jumped_through_and_stood_on(void **state) {
    (void)state;
    start_at(17, 15);
    hold(JUMP, 45);
    assert_true(hero->grounded);
    assert_int_equal(hero->position.y, level_center(17, 12).y);
    assert_int_equal(quest->coins, 1);
}

static void jump_across(uint32_t direction, uint32_t run_ticks) {
    hold(JUMP | direction, run_ticks);
    HOLD_UNTIL(JUMP, hero->grounded)
    hold(0, 8);
}

static void the_gem_above_the_meadow_can_be_reached(void **state) {
    (void)state;
    start_at(19, 12);
    jump_across(RIGHT, 10);
    jump_across(0, 1);
    const int32_t before = quest->coins;
    jump_across(RIGHT, 32);
    HOLD_UNTIL(RIGHT, quest_is_taken(quest, 25, 4))
    assert_int_equal(quest->coins, before + QUEST_GEM_WORTH);
}

static void spikes_send_the_hero_to_the_checkpoint_by_a_cut(void **state) {
    (void)state;
    start_at(9, 15);
    HOLD_UNTIL(RIGHT, hero->hearts == 0)
    const int32_t coins = quest->coins;
    HOLD_UNTIL(0, view->cut)
    assert_int_equal(hero->position.x, level_center(4, 15).x);
    assert_int_equal(view->scroll_x, 0);
    assert_int_equal(hero->hearts, QUEST_HEARTS);
    assert_int_equal(quest->falls, 1);
    assert_int_equal(quest->coins, coins);
}

static void a_beetle_hurts_from_the_side_and_is_stomped_from_above(void **state) {
    (void)state;
    start_at(21, 15);
    HOLD_UNTIL(0, quest->events.hurt)
    assert_int_equal(hero->hearts, QUEST_HEARTS - 1);

    start_at(23, 14);
    HOLD_UNTIL(0, quest->events.stomped)
    assert_int_equal(quest->beetles[0].speed, 0);
    assert_int_equal(hero->hearts, QUEST_HEARTS);
}

static void losing_to_the_boss_cuts_back_and_the_pan_is_not_repeated(void **state) {
    (void)state;
    start_at(27, 39);
    HOLD_UNTIL(RIGHT, quest->phase == QUEST_FIGHT)
    HOLD_UNTIL(LEFT, hero->hearts == 0)
    assert_true(hero->position.x > LEVEL_ROOMS[LEVEL_HALL].area.left);
    HOLD_UNTIL(0, quest->events.moved)
    assert_true(view->cut);
    assert_int_equal(view->zoom, FXC_ONE);
    assert_int_equal(view->scroll_x, 15 * LEVEL_TILE);
    HOLD_UNTIL(RIGHT, quest->phase != QUEST_EXPLORE)
    assert_int_equal(quest->phase, QUEST_FIGHT);
}

static void a_jump_leaves_the_view_level_and_a_peek_moves_it(void **state) {
    (void)state;
    start_at(30, 13);
    hold(0, 100);
    const int32_t level = view->scroll_y;
    assert_in_range(level, 1, 79); /* clear of the bounds, which would hold it too */
    for (int i = 0; i < 50; i++) {
        hold(JUMP, 1);
        assert_int_equal(view->scroll_y, level);
    }
    hold(PORT_BUTTON_DOWN, 60);
    assert_true(view->scroll_y > level + 32);
}

static void the_gem_draws_the_view_up_to_itself(void **state) {
    (void)state;
    start_at(25, 15);
    assert_in_range(fxc_view2d_to_screen(view, level_center(25, 4)).y, 8, PORT_HEIGHT);
    start_at(4, 15);
    assert_true(fxc_view2d_to_screen(view, level_center(25, 4)).y < 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_jump_clears_three_tiles_and_a_tap_about_one),
        cmocka_unit_test(a_jump_just_past_a_ledge_counts),
        cmocka_unit_test(a_jump_just_before_landing_counts),
        cmocka_unit_test(a_plank_is_jumped_through_and_stood_on),
        cmocka_unit_test(the_gem_above_the_meadow_can_be_reached),
        cmocka_unit_test(spikes_send_the_hero_to_the_checkpoint_by_a_cut),
        cmocka_unit_test(a_beetle_hurts_from_the_side_and_is_stomped_from_above),
        cmocka_unit_test(losing_to_the_boss_cuts_back_and_the_pan_is_not_repeated),
        cmocka_unit_test(a_jump_leaves_the_view_level_and_a_peek_moves_it),
        cmocka_unit_test(the_gem_draws_the_view_up_to_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
