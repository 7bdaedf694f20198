/* The rules, and all of the camera's code. */
#include "game.h"

/* Pixels a tick. */
#define WALK_SPEED 2
#define DASH_SPEED 6

#define DASH_TICKS 10

static fxc_status start_camera(fxc_camera2d *camera, uint32_t seed) {
    fxc_camera2d_config config = FXC_CAMERA2D_DEFAULTS(PORT_WIDTH, PORT_HEIGHT, TICK_RATE);
    config.follow.half_life = F16(0.12);
    config.follow.dead_zone_width = fxc_from_int(24);
    config.follow.dead_zone_height = fxc_from_int(24);
    config.bounds.enabled = true;
    config.bounds.rect =
        (fxc_rect)FXC_RECT(0, 0, LEVEL_COLUMNS * TILE_SIZE, LEVEL_ROWS * TILE_SIZE);
    config.shake.seed = seed;
    return fxc_camera2d_init(camera, &config);
}

static void step_camera(game_state *game) {
    const fxc_subject2d hero = {.position = {fxc_from_int(game->x), fxc_from_int(game->y)}};
    game->view = fxc_camera2d_step(&game->camera, &hero);
}

static void load_level(game_state *game) {
    game->coins = 0;
    game->coins_in_level = 0;
    for (int32_t row = 0; row < LEVEL_ROWS; row++) {
        for (int32_t column = 0; column < LEVEL_COLUMNS; column++) {
            const char tile = level[row][column];
            game->tiles[row][column] = tile;
            game->coins_in_level += tile == TILE_COIN;
            if (tile == TILE_START) {
                game->x = column * TILE_SIZE + TILE_SIZE / 2;
                game->y = row * TILE_SIZE + TILE_SIZE / 2;
            }
        }
    }
}

static bool is_wall(const game_state *game, int32_t x, int32_t y) {
    return game->tiles[y / TILE_SIZE][x / TILE_SIZE] == TILE_WALL;
}

/* Moves the hero by a pixel, unless a wall is in the way. */
static bool nudge(game_state *game, int32_t step_x, int32_t step_y) {
    const int32_t left = game->x + step_x - HERO_RADIUS;
    const int32_t top = game->y + step_y - HERO_RADIUS;
    const int32_t right = left + 2 * HERO_RADIUS - 1;
    const int32_t bottom = top + 2 * HERO_RADIUS - 1;
    if (is_wall(game, left, top) || is_wall(game, right, top) || is_wall(game, left, bottom) ||
        is_wall(game, right, bottom)) {
        return false;
    }
    game->x += step_x;
    game->y += step_y;
    return true;
}

/* Moves the way that the hero faces, sliding along walls. Returns whether it met none. */
static bool advance(game_state *game, int32_t pixels) {
    bool clear = true;
    for (int32_t i = 0; i < pixels; i++) {
        clear = nudge(game, game->facing_x, 0) && clear;
        clear = nudge(game, 0, game->facing_y) && clear;
    }
    return clear;
}

static void move_hero(game_state *game, uint32_t buttons) {
    const int32_t pad_x = !!(buttons & PORT_BUTTON_RIGHT) - !!(buttons & PORT_BUTTON_LEFT);
    const int32_t pad_y = !!(buttons & PORT_BUTTON_DOWN) - !!(buttons & PORT_BUTTON_UP);
    if (game->dash_ticks > 0) {
        game->dash_ticks--;
        if (!advance(game, DASH_SPEED)) {
            game->dash_ticks = 0;
            fxc_camera2d_add_trauma(&game->camera, F16(0.8));
        }
    } else if (pad_x != 0 || pad_y != 0) {
        game->facing_x = pad_x;
        game->facing_y = pad_y;
        advance(game, WALK_SPEED);
    }
    if (buttons & ~game->last_buttons & PORT_BUTTON_A) {
        game->dash_ticks = DASH_TICKS;
    }
    game->last_buttons = buttons;
}

static void collect_coin(game_state *game) {
    char *const tile = &game->tiles[game->y / TILE_SIZE][game->x / TILE_SIZE];
    if (*tile != TILE_COIN) {
        return;
    }
    *tile = TILE_FLOOR;
    port_log("coin");
    fxc_camera2d_add_trauma(&game->camera, F16(0.4));
    if (++game->coins == game->coins_in_level) {
        /* The camera glides back to the start. `fxc_camera2d_cut` would jump there. */
        port_log("level done");
        load_level(game);
    }
}

fxc_status game_start(game_state *game, uint32_t seed) {
    *game = (game_state){.facing_x = 1};
    load_level(game);
    const fxc_status status = start_camera(&game->camera, seed);
    if (status == FXC_OK) {
        step_camera(game);
    }
    return status;
}

void game_tick(game_state *game, uint32_t buttons) {
    move_hero(game, buttons);
    collect_coin(game);
    step_camera(game);
}
