/* The beetles, and the boss: a toad that pounces, and can be stomped while it lies dazed. */
#include "../gfx/palette.h"
#include "quest.h"

#define BEETLE_SPEED QUEST_HUNDREDTHS(50)
#define WAVE_SPEED QUEST_HUNDREDTHS(260)
#define BOUNCE_SPEED QUEST_HUNDREDTHS(480)

#define CROUCH_TICKS 22
#define DAZED_TICKS 90
#define LEAP_TICKS 44
#define LEAP_GRAVITY (FXC_ONE / 2)
#define RETREAT_DISTANCE (250 * FXC_ONE)
/* How near the boss comes to the sides of its hall. */
#define WALL_GAP (36 * FXC_ONE)

static bool touches(const quest_hero *hero, fxc_vec2 place, int32_t across, int32_t down) {
    return hero->hearts > 0 && fix16_abs(hero->position.x - place.x) < across * FXC_ONE &&
           fix16_abs(hero->position.y - place.y) < down * FXC_ONE;
}

static bool comes_down_on(const quest_hero *hero, fix16_t y) {
    return hero->velocity.y > 0 && hero->position.y - hero->velocity.y < y;
}

/* Returns false, and stays, at a wall or the edge of the floor. */
static bool crawl(quest_crawler *crawler) {
    const int32_t column =
        level_cell(crawler->position.x + (crawler->speed > 0 ? 7 : -7) * FXC_ONE);
    const int32_t row = level_cell(crawler->position.y);
    if (level_is_rock(column, row) || level_tile(column, row) == LEVEL_GATE ||
        level_tile(column, row) == LEVEL_FLAG || !level_is_rock(column, row + 1)) {
        return false;
    }
    crawler->position.x += crawler->speed;
    return true;
}

static void move_beetle(quest_state *quest, quest_crawler *beetle) {
    if (!crawl(beetle)) {
        beetle->speed = -beetle->speed;
    }
    if (!touches(&quest->hero, beetle->position, 11, 11)) {
        return;
    }
    if (comes_down_on(&quest->hero, beetle->position.y)) {
        beetle->speed = 0;
        quest->events.stomped = true;
        quest_launch_hero(&quest->hero, BOUNCE_SPEED, true);
        quest_burst(quest, beetle->position, GFX_VIOLET, 6);
    } else {
        quest_hurt_hero(quest, 1, beetle->position.x);
    }
}

static void move_wave(quest_state *quest, quest_crawler *wave) {
    if (!crawl(wave)) {
        wave->speed = 0;
    } else if (touches(&quest->hero, wave->position, 8, 10)) {
        quest_hurt_hero(quest, 1, wave->position.x);
    }
}

static void begin_move(quest_boss *boss, uint8_t move) {
    boss->move = move;
    boss->move_ticks = 0;
}

static void leap(quest_boss *boss, uint8_t move, fix16_t to_x) {
    const fxc_rect *hall = &LEVEL_ROOMS[LEVEL_HALL].area;
    to_x = fix16_clamp(to_x, hall->left + WALL_GAP, hall->right - WALL_GAP);
    boss->velocity =
        (fxc_vec2){(to_x - boss->position.x) / LEAP_TICKS, -LEAP_GRAVITY * (LEAP_TICKS + 1) / 2};
    begin_move(boss, move);
}

static void land(quest_state *quest) {
    quest_boss *boss = &quest->boss;
    const fxc_vec2 feet = {boss->position.x, boss->home.y + QUEST_BOSS_HALF_HEIGHT - 8 * FXC_ONE};
    boss->position.y = boss->home.y;
    if (boss->move == QUEST_RETREAT) {
        boss->waves[0] = (quest_crawler){feet, -WAVE_SPEED};
        boss->waves[1] = (quest_crawler){feet, WAVE_SPEED};
    }
    begin_move(boss, boss->move == QUEST_POUNCE ? QUEST_DAZED : QUEST_CROUCH);
    quest->events.boss_landed = true;
    quest_burst(quest, feet, GFX_SAND, 8);
}

static void retreat(quest_boss *boss) {
    const fxc_rect *hall = &LEVEL_ROOMS[LEVEL_HALL].area;
    const bool in_west = boss->position.x < (hall->left + hall->right) / 2;
    leap(boss, QUEST_RETREAT, boss->position.x + (in_west ? RETREAT_DISTANCE : -RETREAT_DISTANCE));
}

static void move_boss(quest_state *quest) {
    quest_boss *boss = &quest->boss;
    boss->move_ticks++;
    if (boss->move == QUEST_CROUCH) {
        if (boss->move_ticks == CROUCH_TICKS) {
            leap(boss, QUEST_POUNCE, quest->hero.position.x);
        }
    } else if (boss->move == QUEST_DAZED) {
        if (boss->move_ticks == DAZED_TICKS) {
            retreat(boss);
        }
    } else {
        boss->velocity.y += LEAP_GRAVITY;
        boss->position.x += boss->velocity.x;
        boss->position.y += boss->velocity.y;
        if (boss->move_ticks == LEAP_TICKS) {
            land(quest);
        }
    }
}

static void hit_boss(quest_state *quest) {
    quest_boss *boss = &quest->boss;
    quest->events.boss_hit = true;
    quest_burst(quest, boss->position, GFX_LIME, QUEST_SPARKS);
    if (--boss->health > 0) {
        retreat(boss);
    } else {
        boss->waves[0].speed = boss->waves[1].speed = 0;
        quest_enter_phase(quest, QUEST_WON);
    }
}

static void meet_boss(quest_state *quest) {
    const quest_boss *boss = &quest->boss;
    /* A retreat starts under the hero's feet, so it must be harmless. */
    if (boss->move == QUEST_RETREAT || !touches(&quest->hero, boss->position, 18, 19)) {
        return;
    }
    if (comes_down_on(&quest->hero, boss->position.y - 8 * FXC_ONE)) {
        quest_launch_hero(&quest->hero, BOUNCE_SPEED, false);
        if (boss->move == QUEST_DAZED) {
            hit_boss(quest);
        }
    } else if (boss->move != QUEST_DAZED) {
        quest_hurt_hero(quest, 1, boss->position.x);
    }
}

void quest_reset_foes(quest_state *quest) {
    fxc_vec2 places[QUEST_BEETLES];
    const uint32_t count = level_find(LEVEL_BEETLE, places, QUEST_BEETLES);
    for (uint32_t i = 0; i < count; i++) {
        quest->beetles[i] = (quest_crawler){places[i], -BEETLE_SPEED};
    }
    fxc_vec2 home = {0, 0};
    level_find(LEVEL_BOSS, &home, 1);
    home.y += LEVEL_TILE / 2 * FXC_ONE - QUEST_BOSS_HALF_HEIGHT;
    quest->boss = (quest_boss){.position = home, .home = home, .health = QUEST_BOSS_HEALTH};
}

void quest_move_foes(quest_state *quest) {
    for (uint32_t i = 0; i < QUEST_BEETLES; i++) {
        if (quest->beetles[i].speed != 0) {
            move_beetle(quest, &quest->beetles[i]);
        }
    }
    for (uint32_t i = 0; i < QUEST_WAVES; i++) {
        if (quest->boss.waves[i].speed != 0) {
            move_wave(quest, &quest->boss.waves[i]);
        }
    }
    quest->events.boss_roared =
        quest->phase == QUEST_INTRO && quest->phase_ticks == QUEST_ROAR_TICK;
    if (quest->phase == QUEST_FIGHT) {
        move_boss(quest);
        meet_boss(quest);
    }
}
