/* The game. It knows nothing of the camera, so no tuning can change how it plays.
 * Positions are the middles of things in world pixels, and speeds are pixels a tick. */
#ifndef DEMO_PLATFORMER_QUEST_H
#define DEMO_PLATFORMER_QUEST_H

#include "level.h"

#define QUEST_HEARTS 3
#define QUEST_BOSS_HEALTH 3
#define QUEST_BEETLES 6
#define QUEST_WAVES 2
#define QUEST_SPARKS 16
#define QUEST_GEM_WORTH 10
#define QUEST_INTRO_TICKS 140
#define QUEST_ROAR_TICK 105
/** Ticks from the win until the result shows and a new game can start. */
#define QUEST_RESULT_TICKS 50

#define QUEST_HERO_HALF_WIDTH (4 * FXC_ONE)
#define QUEST_HERO_HALF_HEIGHT (8 * FXC_ONE)
#define QUEST_BOSS_HALF_HEIGHT (14 * FXC_ONE)

/** Hundredths of a pixel. */
#define QUEST_HUNDREDTHS(count) ((count)*FXC_ONE / 100)

typedef struct quest_orders {
    /** -1, 0 or 1: right and down are positive. */
    int32_t run, look;
    bool jump_pressed, jump_down;
} quest_orders;

typedef struct quest_hero {
    fxc_vec2 position, velocity;
    /** The `y` at which it last stood. */
    fix16_t footing;
    /** -1 or 1. */
    int32_t facing;
    /** -1 or 1 after looking up or down for a moment, else 0. */
    int32_t peek;
    int32_t hearts;
    bool grounded;
    /** Rising in a jump, which letting go of the button cuts short. */
    bool jumping;
    uint8_t coyote_ticks, buffer_ticks, look_ticks, safe_ticks, fallen_ticks;
} quest_hero;

/** A beetle, or a shock wave of the boss. It is gone while its speed is 0. */
typedef struct quest_crawler {
    fxc_vec2 position;
    fix16_t speed;
} quest_crawler;

enum quest_boss_move { QUEST_CROUCH, QUEST_POUNCE, QUEST_DAZED, QUEST_RETREAT };

typedef struct quest_boss {
    fxc_vec2 position, velocity, home;
    int32_t health;
    uint8_t move, move_ticks;
    quest_crawler waves[QUEST_WAVES];
} quest_boss;

typedef struct quest_spark {
    fxc_vec2 position, velocity;
    uint8_t ticks_left, hue;
} quest_spark;

enum quest_phase { QUEST_EXPLORE, QUEST_INTRO, QUEST_FIGHT, QUEST_WON };

/** What happened in the last tick. */
typedef struct quest_events {
    /** The hero was put somewhere else: at the start, by the door or after a fall. */
    bool moved;
    bool hurt, landed_hard, stomped, boss_landed, boss_hit, boss_roared;
} quest_events;

typedef struct quest_state {
    quest_hero hero;
    quest_boss boss;
    quest_crawler beetles[QUEST_BEETLES];
    quest_spark sparks[QUEST_SPARKS];
    quest_events events;
    fxc_vec2 checkpoint;
    uint8_t phase, next_spark;
    bool met_boss;
    uint32_t tick, phase_ticks;
    int32_t coins, all_coins, falls;
    /** A bit for each tile whose coin or gem is gone. */
    uint8_t taken[LEVEL_ROWS][(LEVEL_COLUMNS + 7) / 8];
} quest_state;

void quest_start(quest_state *quest);
void quest_tick(quest_state *quest, const quest_orders *orders);

/** The place must be within the map. */
bool quest_is_taken(const quest_state *quest, int32_t column, int32_t row);
bool quest_gate_is_shut(const quest_state *quest);

/** The orders of the tour's autopilot. */
quest_orders quest_pilot(const quest_state *quest);

/* The rest is between the game's own files. */

void quest_move_hero(quest_state *quest, const quest_orders *orders);
/** Throws the hero upwards. A `jump` is one that the button can cut short. */
void quest_launch_hero(quest_hero *hero, fix16_t speed, bool jump);
void quest_hurt_hero(quest_state *quest, int32_t hearts, fix16_t from_x);

void quest_reset_foes(quest_state *quest);
void quest_move_foes(quest_state *quest);

void quest_enter_phase(quest_state *quest, uint8_t phase);
void quest_burst(quest_state *quest, fxc_vec2 place, uint8_t hue, int32_t count);

#endif
