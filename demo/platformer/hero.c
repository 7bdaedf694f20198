/* How the hero runs, jumps and meets the map. */
#include "../gfx/palette.h"
#include "quest.h"

#define RUN_SPEED QUEST_HUNDREDTHS(240)
#define GROUND_GRIP QUEST_HUNDREDTHS(40)
#define AIR_GRIP QUEST_HUNDREDTHS(28)
#define JUMP_SPEED QUEST_HUNDREDTHS(590)
#define RISE_GRAVITY QUEST_HUNDREDTHS(30)
#define FALL_GRAVITY QUEST_HUNDREDTHS(42)
#define LET_GO_GRAVITY QUEST_HUNDREDTHS(90)
#define FALL_SPEED QUEST_HUNDREDTHS(750)
#define KNOCK_SPEED QUEST_HUNDREDTHS(350)

/* A jump still counts this long after leaving a ledge, and when pressed this long before landing.
 */
#define COYOTE_TICKS 5
#define BUFFER_TICKS 6
#define PEEK_TICKS 15
#define SAFE_TICKS 70

#define TILE (LEVEL_TILE * FXC_ONE)

static bool blocks(const quest_state *quest, int32_t column, int32_t row, bool planks) {
    const char tile = level_tile(column, row);
    return level_is_rock(column, row) || (planks && tile == LEVEL_PLANK) ||
           (tile == LEVEL_GATE && quest_gate_is_shut(quest));
}

static void move_across(quest_state *quest) {
    quest_hero *hero = &quest->hero;
    hero->position.x += hero->velocity.x;
    const bool right = hero->velocity.x > 0;
    const int32_t column =
        level_cell(hero->position.x + (right ? QUEST_HERO_HALF_WIDTH - 1 : -QUEST_HERO_HALF_WIDTH));
    if (blocks(quest, column, level_cell(hero->position.y - QUEST_HERO_HALF_HEIGHT), false) ||
        blocks(quest, column, level_cell(hero->position.y + QUEST_HERO_HALF_HEIGHT - 1), false)) {
        hero->position.x = right ? column * TILE - QUEST_HERO_HALF_WIDTH
                                 : (column + 1) * TILE + QUEST_HERO_HALF_WIDTH;
        hero->velocity.x = 0;
    }
}

static void move_up_or_down(quest_state *quest) {
    quest_hero *hero = &quest->hero;
    const bool down = hero->velocity.y > 0;
    const fix16_t edge =
        hero->position.y + (down ? QUEST_HERO_HALF_HEIGHT - 1 : -QUEST_HERO_HALF_HEIGHT);
    const int32_t row = level_cell(edge + hero->velocity.y);
    const bool planks = row > level_cell(edge);
    const bool hit =
        blocks(quest, level_cell(hero->position.x - QUEST_HERO_HALF_WIDTH), row, planks) ||
        blocks(quest, level_cell(hero->position.x + QUEST_HERO_HALF_WIDTH - 1), row, planks);
    hero->position.y += hero->velocity.y;
    hero->grounded = hit && down;
    if (hit) {
        hero->position.y =
            down ? row * TILE - QUEST_HERO_HALF_HEIGHT : (row + 1) * TILE + QUEST_HERO_HALF_HEIGHT;
        if (hero->velocity.y == FALL_SPEED) {
            quest->events.landed_hard = true;
            quest_burst(quest, (fxc_vec2){hero->position.x, row * TILE}, GFX_SAND, 4);
        }
        hero->velocity.y = 0;
    }
    if (hero->grounded) {
        hero->footing = hero->position.y;
    }
}

static fix16_t approach(fix16_t value, fix16_t goal, fix16_t step) {
    if (value < goal) {
        return value + step < goal ? value + step : goal;
    }
    return value - step > goal ? value - step : goal;
}

static void count_down(uint8_t *ticks) {
    if (*ticks > 0) {
        --*ticks;
    }
}

void quest_launch_hero(quest_hero *hero, fix16_t speed, bool jump) {
    hero->velocity.y = -speed;
    hero->jumping = jump;
    hero->grounded = false;
    hero->coyote_ticks = hero->buffer_ticks = 0;
}

static void jump_and_fall(quest_hero *hero, const quest_orders *orders) {
    count_down(&hero->coyote_ticks);
    count_down(&hero->buffer_ticks);
    if (hero->grounded) {
        hero->coyote_ticks = COYOTE_TICKS;
    }
    if (orders->jump_pressed) {
        hero->buffer_ticks = BUFFER_TICKS;
    }
    if (hero->coyote_ticks > 0 && hero->buffer_ticks > 0) {
        quest_launch_hero(hero, JUMP_SPEED, true);
    }
    fix16_t gravity = FALL_GRAVITY;
    if (hero->velocity.y < 0) {
        gravity = hero->jumping && !orders->jump_down ? LET_GO_GRAVITY : RISE_GRAVITY;
    }
    hero->velocity.y = approach(hero->velocity.y, FALL_SPEED, gravity);
}

static void look(quest_hero *hero, const quest_orders *orders) {
    if (orders->run != 0) {
        hero->facing = orders->run;
    }
    if (orders->look == 0 || orders->run != 0 || !hero->grounded) {
        hero->look_ticks = PEEK_TICKS;
    }
    count_down(&hero->look_ticks);
    hero->peek = hero->look_ticks == 0 ? orders->look : 0;
}

void quest_move_hero(quest_state *quest, const quest_orders *orders) {
    quest_hero *hero = &quest->hero;
    count_down(&hero->safe_ticks);
    look(hero, orders);
    hero->velocity.x = approach(hero->velocity.x, orders->run * RUN_SPEED,
                                hero->grounded ? GROUND_GRIP : AIR_GRIP);
    jump_and_fall(hero, orders);
    move_across(quest);
    move_up_or_down(quest);
}

void quest_hurt_hero(quest_state *quest, int32_t hearts, fix16_t from_x) {
    quest_hero *hero = &quest->hero;
    if (hero->hearts == 0 || (hero->safe_ticks > 0 && hearts < QUEST_HEARTS)) {
        return;
    }
    hero->hearts = hero->hearts > hearts ? hero->hearts - hearts : 0;
    hero->safe_ticks = SAFE_TICKS;
    hero->velocity.x = hero->position.x < from_x ? -KNOCK_SPEED : KNOCK_SPEED;
    quest_launch_hero(hero, KNOCK_SPEED, false);
    quest->events.hurt = true;
    quest_burst(quest, hero->position, GFX_RED, hero->hearts == 0 ? 12 : 5);
}
