/* Hearts, coins, the boss's name and health, and the result. */
#include "../gfx/text.h"
#include "art.h"
#include "platformer.h"

#define GOLD GFX_COLOUR(GFX_YELLOW, 11)
#define BAR_WIDTH 20

static void draw_boss_health(port_frame *frame, int32_t health) {
    const int32_t left = (PORT_WIDTH - QUEST_BOSS_HEALTH * BAR_WIDTH) / 2;
    gfx_fill_rect(frame, left - 1, 5, QUEST_BOSS_HEALTH * BAR_WIDTH + 1, 7, GFX_BLACK);
    for (int32_t i = 0; i < QUEST_BOSS_HEALTH; i++) {
        gfx_fill_rect(frame, left + i * BAR_WIDTH, 6, BAR_WIDTH - 1, 5,
                      GFX_COLOUR(GFX_LIME, i < health ? 9 : 2));
    }
}

static void draw_coins(port_frame *frame, int32_t x, int32_t y, const quest_state *quest) {
    x = gfx_number(frame, x, y, quest->coins, 2, GFX_WHITE);
    gfx_number(frame, gfx_text(frame, x, y, "/", GFX_WHITE), y, quest->all_coins, 2, GFX_WHITE);
}

static void draw_result(port_frame *frame, const quest_state *quest) {
    const uint8_t label = GFX_COLOUR(GFX_SLATE, 12);
    gfx_dim_rect(frame, 56, 36, 128, 80);
    gfx_rect(frame, 56, 36, 128, 80, GFX_COLOUR(GFX_SLATE, 6));
    gfx_title(frame, 44, "You win!", 2, GOLD);
    draw_coins(frame, gfx_text(frame, 81, 70, "Coins   ", label), 70, quest);
    gfx_number(frame, gfx_text(frame, 81, 82, "Falls   ", label), 82, quest->falls, 1, GFX_WHITE);
    gfx_title(frame, 101, "A play again", 1, GOLD);
}

void platformer_draw_hud(port_frame *frame, const quest_state *quest) {
    for (int32_t i = 0; i < quest->hero.hearts; i++) {
        gfx_draw_sprite(frame, &ART_HEART, 6 + 9 * i, 6, false);
    }
    gfx_draw_sprite(frame, &ART_COIN, 193, 4, false);
    draw_coins(frame, 204, 5, quest);
    if (quest->phase == QUEST_INTRO && quest->phase_ticks >= QUEST_ROAR_TICK) {
        gfx_title(frame, 40, "The Toad King", 2, GOLD);
    } else if (quest->phase == QUEST_FIGHT) {
        draw_boss_health(frame, quest->boss.health);
    } else if (quest->phase == QUEST_WON && quest->phase_ticks > QUEST_RESULT_TICKS) {
        draw_result(frame, quest);
    }
}
