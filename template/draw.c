/* The picture. With no zoom or roll, a thing is drawn at its place in the world less the scroll. */
#include "game.h"

#include "fixcam/tiles2d.h"

#include <string.h>

#define RGB565(red, green, blue) ((red) >> 3 << 11 | (green) >> 2 << 5 | (blue) >> 3)

enum { INK, FLOOR, FLOOR_LIGHT, WALL, WALL_TOP, GOLD, HERO, COLOUR_COUNT };

static const uint16_t PALETTE[COLOUR_COUNT] = {
    [INK] = RGB565(16, 16, 32),         [FLOOR] = RGB565(32, 56, 64),
    [FLOOR_LIGHT] = RGB565(40, 64, 72), [WALL] = RGB565(88, 96, 136),
    [WALL_TOP] = RGB565(136, 144, 184), [GOLD] = RGB565(255, 208, 64),
    [HERO] = RGB565(255, 112, 112),
};

static void fill(port_frame *frame, int32_t x, int32_t y, int32_t width, int32_t height,
                 uint8_t colour) {
    const int32_t left = x < 0 ? 0 : x;
    const int32_t right = x + width > PORT_WIDTH ? PORT_WIDTH : x + width;
    const int32_t bottom = y + height > PORT_HEIGHT ? PORT_HEIGHT : y + height;
    for (int32_t row = y < 0 ? 0 : y; row < bottom && left < right; row++) {
        memset(&frame->pixels[row][left], colour, (size_t)(right - left));
    }
}

static void draw_tile(const game_state *game, port_frame *frame, int32_t column, int32_t row) {
    const int32_t x = column * TILE_SIZE - game->view.scroll_x;
    const int32_t y = row * TILE_SIZE - game->view.scroll_y;
    const char tile = game->tiles[row][column];
    if (tile == TILE_WALL) {
        fill(frame, x, y, TILE_SIZE, TILE_SIZE, WALL);
        fill(frame, x + 1, y + 1, TILE_SIZE - 2, TILE_SIZE - 5, WALL_TOP);
    } else if ((column + row) % 2 == 0) {
        fill(frame, x, y, TILE_SIZE, TILE_SIZE, FLOOR_LIGHT);
    }
    if (tile == TILE_COIN) {
        fill(frame, x + 6, y + 4, 4, 8, GOLD);
        fill(frame, x + 4, y + 6, 8, 4, GOLD);
    }
}

static void draw_level(const game_state *game, port_frame *frame) {
    const fxc_tiles shown = fxc_view2d_tiles(&game->view, TILE_SIZE, TILE_SIZE);
    memset(frame->pixels, FLOOR, sizeof frame->pixels);
    for (int32_t row = shown.top; row < shown.bottom; row++) {
        for (int32_t column = shown.left; column < shown.right; column++) {
            /* The view passes the edge of a level that is smaller than the screen. */
            if (row >= 0 && row < LEVEL_ROWS && column >= 0 && column < LEVEL_COLUMNS) {
                draw_tile(game, frame, column, row);
            }
        }
    }
}

static void draw_hero(const game_state *game, port_frame *frame) {
    const int32_t x = game->x - game->view.scroll_x;
    const int32_t y = game->y - game->view.scroll_y;
    fill(frame, x - HERO_RADIUS, y - HERO_RADIUS, 2 * HERO_RADIUS, 2 * HERO_RADIUS, HERO);
    fill(frame, x + game->facing_x - 3, y + game->facing_y - 2, 2, 3, INK);
    fill(frame, x + game->facing_x + 1, y + game->facing_y - 2, 2, 3, INK);
}

static void draw_score(const game_state *game, port_frame *frame) {
    fill(frame, 4, 4, game->coins_in_level * 8 + 2, 10, INK);
    for (int32_t i = 0; i < game->coins_in_level; i++) {
        fill(frame, 6 + i * 8, 6, 6, 6, i < game->coins ? GOLD : WALL);
    }
}

void game_draw(const game_state *game, port_frame *frame) {
    memcpy(frame->palette, PALETTE, sizeof PALETTE);
    draw_level(game, frame);
    draw_hero(game, frame);
    draw_score(game, frame);
}
