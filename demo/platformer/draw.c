/* Draws the map and all that is in it. */
#include "art.h"
#include "fixcam/math.h"
#include "fixcam/tiles2d.h"
#include "painter.h"
#include "platformer.h"

#define HALF_TILE (LEVEL_TILE / 2)
#define EARTH_COLOUR GFX_COLOUR(GFX_BROWN, 7)
#define DEEP_STONE_COLOUR GFX_COLOUR(GFX_SLATE, 2)

static bool is_buried(int32_t column, int32_t row) {
    return level_is_rock(column, row - 1) && level_is_rock(column - 1, row) &&
           level_is_rock(column + 1, row) && level_is_rock(column, row + 1);
}

/* The colour of rock that is filled and not drawn from art, which is several times faster, or 0. */
static uint8_t flat_colour(int32_t column, int32_t row) {
    const char tile = LEVEL_MAP[row][column];
    if (tile == LEVEL_EARTH) {
        return level_is_rock(column, row - 1) ? EARTH_COLOUR : 0;
    }
    return tile == LEVEL_STONE && is_buried(column, row) ? DEEP_STONE_COLOUR : 0;
}

static void draw_flat_rock(const painter *paint, const fxc_tiles *tiles, int32_t row) {
    int32_t first = tiles->left;
    uint8_t colour = 0;
    for (int32_t column = tiles->left; column <= tiles->right; column++) {
        const uint8_t next = column < tiles->right ? flat_colour(column, row) : 0;
        if (next != colour) {
            if (colour) {
                painter_fill(paint, first * LEVEL_TILE, row * LEVEL_TILE,
                             (column - first) * LEVEL_TILE, LEVEL_TILE, colour);
            }
            first = column;
            colour = next;
        }
    }
}

/* Stands art in the middle of a tile's floor, or `lift` pixels above it. */
static void stand(const painter *paint, const gfx_sprite *art, fxc_pixel tile, int32_t lift) {
    painter_tile(paint, art, tile.x + HALF_TILE - art->width / 2,
                 tile.y + LEVEL_TILE - art->height - lift);
}

static void draw_halves(const painter *paint, const gfx_sprite *half, fxc_vec2 place,
                        fxc_pixel pivot) {
    painter_sprite(paint, half, place, pivot, false);
    painter_sprite(paint, half, place, pivot, true);
}

static void draw_earth(const painter *paint, int32_t column, int32_t row, fxc_pixel at) {
    const int32_t scatter = (column * 7 + row * row * 3 + column * row) & 7;
    if (!level_is_rock(column, row - 1)) {
        painter_tile(paint, &ART_GRASS, at.x, at.y);
    } else if (scatter < 3) {
        painter_tile(paint, &ART_PEBBLES, at.x + 2 + 2 * scatter, at.y + (column * 3 & 7));
    }
    if (!level_is_rock(column - 1, row)) {
        painter_fill(paint, at.x, at.y, 1, LEVEL_TILE, ART_INKS['e']);
    }
    if (!level_is_rock(column + 1, row)) {
        painter_fill(paint, at.x + LEVEL_TILE - 1, at.y, 1, LEVEL_TILE, ART_INKS['e']);
    }
}

static void draw_flag(const painter *paint, const quest_state *quest, fxc_pixel at) {
    const bool raised = level_cell(quest->checkpoint.x) * LEVEL_TILE == at.x;
    stand(paint, &ART_POLE, at, 0);
    painter_tile(paint, &ART_PENNANT, at.x + HALF_TILE + 1, at.y + (raised ? -4 : 8));
}

static void draw_treasure(const painter *paint, const quest_state *quest, char tile, fxc_pixel at) {
    const uint32_t beat = quest->tick / 8 + (uint32_t)at.x / LEVEL_TILE;
    if (tile == LEVEL_GEM) {
        stand(paint, &ART_GEM, at, beat & 2U ? 4 : 3);
    } else {
        stand(paint, (beat & 3U) == 0 ? &ART_COIN_TURNED : &ART_COIN, at, 3);
    }
}

static const gfx_sprite *standing_art(char tile) {
    static const struct {
        char tile;
        const gfx_sprite *art;
    } standing[] = {{LEVEL_SPIKES, &ART_SPIKES},   {LEVEL_SPRING, &ART_SPRING},
                    {LEVEL_DOOR, &ART_DOOR},       {LEVEL_ENTRANCE, &ART_DOOR},
                    {LEVEL_FLOWERS, &ART_FLOWERS}, {LEVEL_CRYSTALS, &ART_CRYSTALS}};
    for (uint32_t i = 0; i < DEMO_COUNT(standing); i++) {
        if (standing[i].tile == tile) {
            return standing[i].art;
        }
    }
    return NULL;
}

static void draw_tile(const painter *paint, const quest_state *quest, int32_t column, int32_t row) {
    const char tile = LEVEL_MAP[row][column];
    const fxc_pixel at = {column * LEVEL_TILE, row * LEVEL_TILE};
    switch (tile) {
    case LEVEL_EARTH:
        draw_earth(paint, column, row, at);
        break;
    case LEVEL_STONE:
        if (!is_buried(column, row)) {
            painter_tile(paint, &ART_STONE, at.x, at.y);
        }
        break;
    case LEVEL_PLANK:
        painter_tile(paint, &ART_PLANK, at.x, at.y);
        break;
    case LEVEL_GATE:
        if (quest_gate_is_shut(quest)) {
            stand(paint, &ART_GATE, at, 0);
            stand(paint, &ART_GATE, at, HALF_TILE);
        }
        break;
    case LEVEL_COIN:
    case LEVEL_GEM:
        if (!quest_is_taken(quest, column, row)) {
            draw_treasure(paint, quest, tile, at);
        }
        break;
    case LEVEL_FLAG:
        draw_flag(paint, quest, at);
        break;
    case LEVEL_TREE:
        draw_halves(paint, &ART_TREE, level_center(column, row),
                    (fxc_pixel){ART_TREE.width, ART_TREE.height - HALF_TILE});
        break;
    case LEVEL_PILLAR:
        painter_fill(paint, at.x + 2, at.y, 12, LEVEL_TILE, GFX_COLOUR(GFX_SLATE, 3));
        painter_fill(paint, at.x + 4, at.y, 4, LEVEL_TILE - 1, GFX_COLOUR(GFX_SLATE, 5));
        break;
    case LEVEL_TORCH:
        painter_sprite(paint, &ART_TORCH, level_center(column, row), (fxc_pixel){3, 6},
                       (quest->tick + (uint32_t)column) & 8U);
        break;
    default:
        if (standing_art(tile)) {
            stand(paint, standing_art(tile), at, 0);
        }
    }
}

static void draw_map(const painter *paint, const quest_state *quest) {
    const fxc_tiles seen = fxc_view2d_tiles(paint->view, LEVEL_TILE, LEVEL_TILE);
    /* Trees, doors and flags reach into the tiles beside and above their own. */
    const fxc_tiles tiles = {fix16_max(seen.left - 1, 0), fix16_max(seen.top, 0),
                             fix16_min(seen.right + 1, LEVEL_COLUMNS),
                             fix16_min(seen.bottom + 1, LEVEL_ROWS)};
    for (int32_t row = tiles.top; row < tiles.bottom; row++) {
        draw_flat_rock(paint, &tiles, row);
        for (int32_t column = tiles.left; column < tiles.right; column++) {
            if (LEVEL_MAP[row][column] != ' ') {
                draw_tile(paint, quest, column, row);
            }
        }
    }
}

static void draw_crawlers(const painter *paint, const gfx_sprite *art,
                          const quest_crawler *crawlers, uint32_t count) {
    for (const quest_crawler *crawler = crawlers; crawler < crawlers + count; crawler++) {
        const int32_t hop = (crawler->position.x >> 18) & 1;
        if (crawler->speed != 0) {
            painter_sprite(paint, art, crawler->position,
                           (fxc_pixel){art->width / 2, art->height - HALF_TILE + hop},
                           crawler->speed < 0);
        }
    }
}

static void draw_spark(const painter *paint, fxc_vec2 place, int32_t size, uint8_t colour) {
    const fxc_pixel at = fxc_view2d_to_screen(paint->view, place);
    gfx_fill_rect(paint->frame, at.x - size / 2, at.y - size / 2, size, size, colour);
}

static void draw_boss(const painter *paint, const quest_state *quest) {
    const quest_boss *boss = &quest->boss;
    const bool asleep = quest->phase == QUEST_EXPLORE ||
                        (quest->phase == QUEST_INTRO && quest->phase_ticks < QUEST_ROAR_TICK);
    fxc_vec2 place = boss->position;
    if (!asleep && boss->move == QUEST_CROUCH) {
        place.x += quest->tick & 2U ? FXC_ONE : -FXC_ONE;
    }
    const fxc_pixel pivot = {ART_BOSS.width, ART_BOSS.height / 2};
    draw_halves(paint, &ART_BOSS, place, pivot);
    if (asleep || boss->move == QUEST_DAZED) {
        draw_halves(paint, &ART_BOSS_EYES_SHUT, place, (fxc_pixel){pivot.x - 1, pivot.y - 5});
    }
    for (int32_t i = 0; i < 3 && boss->move == QUEST_DAZED; i++) {
        const fix16_t angle = boss->move_ticks * FXC_DEGREES(9) + i * FXC_DEGREES(120);
        const fxc_vec2 star = {place.x + 14 * fxc_cos(angle),
                               place.y - 19 * FXC_ONE + 3 * fxc_sin(angle)};
        draw_spark(paint, star, 3, GFX_COLOUR(GFX_YELLOW, 12));
    }
}

static void draw_hero(const painter *paint, const quest_state *quest) {
    const quest_hero *hero = &quest->hero;
    const gfx_sprite *art = &ART_HERO_STANDING;
    if (!hero->grounded) {
        art = &ART_HERO_JUMPING;
    } else if (hero->velocity.x != 0 && (quest->tick & 4U)) {
        art = &ART_HERO_STRIDING;
    }
    if (hero->hearts > 0 && (hero->safe_ticks & 4U) == 0) {
        painter_sprite(paint, art, hero->position, (fxc_pixel){art->width / 2, art->height / 2},
                       hero->facing < 0);
    }
}

void platformer_draw_world(port_frame *frame, const fxc_view2d *view, const quest_state *quest) {
    const painter paint = painter_for(frame, view);
    draw_map(&paint, quest);
    draw_crawlers(&paint, &ART_BEETLE, quest->beetles, QUEST_BEETLES);
    draw_crawlers(&paint, &ART_WAVE, quest->boss.waves, QUEST_WAVES);
    if (quest->boss.health > 0) {
        draw_boss(&paint, quest);
    }
    draw_hero(&paint, quest);
    for (const quest_spark *spark = quest->sparks; spark < quest->sparks + QUEST_SPARKS; spark++) {
        if (spark->ticks_left > 0) {
            draw_spark(&paint, spark->position, 1 + spark->ticks_left / 7,
                       GFX_COLOUR(spark->hue, 8 + spark->ticks_left / 4));
        }
    }
}
