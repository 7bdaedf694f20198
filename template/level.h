/* The map. */
#ifndef LEVEL_H
#define LEVEL_H

#define TILE_SIZE 16
#define LEVEL_COLUMNS 40
#define LEVEL_ROWS 24

enum { TILE_FLOOR = '.', TILE_WALL = '#', TILE_COIN = 'o', TILE_START = '@' };

/** Walls must enclose it. */
extern const char level[LEVEL_ROWS][LEVEL_COLUMNS + 1];

#endif
