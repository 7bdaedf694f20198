/* The game is one state, a function that advances it and a function that draws it. */
#ifndef GAME_H
#define GAME_H

#include "fixcam/camera2d.h"
#include "level.h"
#include "port/port.h"

/** The handheld's display refreshes this often. */
#define TICK_RATE 50

/** Pixels from the hero's centre to its edge. */
#define HERO_RADIUS 5

typedef struct game_state {
    fxc_camera2d camera;
    fxc_view2d view;
    /** In whole pixels, and -1, 0 or 1 on each axis. */
    int32_t x, y, facing_x, facing_y;
    int32_t dash_ticks, coins, coins_in_level;
    uint32_t last_buttons;
    char tiles[LEVEL_ROWS][LEVEL_COLUMNS];
} game_state;

fxc_status game_start(game_state *game, uint32_t seed);
void game_tick(game_state *game, uint32_t buttons);
void game_draw(const game_state *game, port_frame *frame);

#endif
