/* The layout, in centimetres.
 *
 *     T=======================T      T  tower       =  |  high wall
 *     | t    :  o   o  :      .      t  tree        .     parapet, which trackers see over
 *     |      :.terrace.:   o  .      o  pillar      c     crates
 *     | +---+   =====      o  .
 *     |p|   |   stairs     o  .      p  the narrow passage, with a bridge over it
 *     |p|   |              o  .
 *     | +---+  fountain    o  .      z runs from -1000 at the top to 1000,
 *     |   cc                  .      and x from -1200 at the left to 1200.
 *     | t    o         o      .
 *     |........................
 *
 * Blocks must not overlap, and planes along the axes must be able to part them: see order.h. */
#include "yard.h"

#include "../gfx/palette.h"
#include "../scene.h"

/* clang-format off */
#define BOX(west, east, bottom, top, north, south)        \
    {{{YARD_CM(west), YARD_CM(bottom), YARD_CM(north)}},  \
     {{YARD_CM(east), YARD_CM(top), YARD_CM(south)}}}
#define POST(x, z, half, bottom, top) \
    BOX((x) - (half), (x) + (half), bottom, top, (z) - (half), (z) + (half))

/* The sun is in the south-west. */
#define LIT(hue, shade, top)                                                                     \
    {GFX_COLOUR(hue, (shade) - 1), GFX_COLOUR(hue, (shade) - 2), GFX_COLOUR(hue, (shade) - 5),   \
     GFX_COLOUR(hue, top), GFX_COLOUR(hue, (shade) - 3), GFX_COLOUR(hue, shade)}
static const uint8_t BRICK[] = LIT(GFX_BRICK, 10, 12);
static const uint8_t DARK_BRICK[] = LIT(GFX_BRICK, 8, 12);
static const uint8_t STONE[] = LIT(GFX_SAND, 9, 14);
static const uint8_t PLASTER[] = LIT(GFX_ORANGE, 14, 15);
static const uint8_t MARBLE[] = LIT(GFX_SLATE, 14, 15);
static const uint8_t SLATE[] = LIT(GFX_SLATE, 10, 12);
static const uint8_t TILES[] = LIT(GFX_RED, 6, 7);
static const uint8_t WOOD[] = LIT(GFX_BROWN, 10, 12);
static const uint8_t LEAVES[] = LIT(GFX_GREEN, 9, 12);
static const uint8_t PAVING[] = LIT(GFX_SAND, 9, 12);

#define ON_TOP(y, west, east, north, south, colour) \
    {BOX(west, east, y, y, north, south), YARD_TOP, colour}
#define ON_SOUTH(z, west, east, bottom, top, colour) \
    {BOX(west, east, bottom, top, z, z), YARD_SOUTH, colour}
#define ON_EAST(x, north, south, bottom, top, colour) \
    {BOX(x, x, bottom, top, north, south), YARD_EAST, colour}
#define ON_WEST(x, north, south, bottom, top, colour) \
    {BOX(x, x, bottom, top, north, south), YARD_WEST, colour}
#define GLASS GFX_COLOUR(GFX_NIGHT, 8)
#define DOOR GFX_COLOUR(GFX_BROWN, 5)
#define BANNER GFX_COLOUR(GFX_TEAL, 6)
#define SHUTTER GFX_COLOUR(GFX_BLUE, 7)
#define FLAG(x, z) ON_TOP(0, x, (x) + 200, z, (z) + 200, GFX_COLOUR(GFX_SAND, 13))

static const yard_decal FLAGSTONES[] = {
    ON_TOP(0, -630, 630, -430, 830, GFX_COLOUR(GFX_BRICK, 13)),
    FLAG(-600, -400), FLAG(-200, -400), FLAG(200, -400),
    FLAG(-400, -200), FLAG(0, -200),    FLAG(400, -200),
    FLAG(-600, 0),    FLAG(-200, 0),    FLAG(200, 0),
    FLAG(-400, 200),  FLAG(0, 200),     FLAG(400, 200),
    FLAG(-600, 400),  FLAG(-200, 400),  FLAG(200, 400),
    FLAG(-400, 600),  FLAG(0, 600),     FLAG(400, 600),
};
static const yard_decal NORTH_WALL[] = {
    ON_SOUTH(-1000, -90, 90, 150, 400, DOOR),
    ON_SOUTH(-1000, -440, -340, 250, 500, BANNER),
    ON_SOUTH(-1000, 340, 440, 250, 500, BANNER),
    ON_SOUTH(-1000, -880, -800, 280, 430, GLASS),
    ON_SOUTH(-1000, 800, 880, 280, 430, GLASS),
};
static const yard_decal WEST_WALL[] = {
    ON_EAST(-1200, -740, -660, 170, 300, GLASS),
    ON_EAST(-1200, -260, -180, 110, 210, BANNER),
    ON_EAST(-1200, 420, 560, 0, 240, DOOR),
};
static const yard_decal HOUSE[] = {
    ON_EAST(-700, -110, 10, 0, 220, DOOR),
    ON_EAST(-700, -310, -220, 120, 220, SHUTTER),
    ON_EAST(-700, 120, 210, 120, 220, SHUTTER),
    ON_SOUTH(300, -950, -830, 130, 230, SHUTTER),
    ON_WEST(-1080, 100, 180, 120, 210, SHUTTER),
};
static const yard_decal TERRACE[] = {ON_TOP(150, -90, 90, -1000, -600, GFX_COLOUR(GFX_TEAL, 7))};
static const yard_decal BASIN[] = {ON_TOP(45, -105, 105, 95, 305, GFX_COLOUR(GFX_SKY, 12))};

#define PLAIN(box, colours) {box, colours, NULL, 0, false}
#define SHADY(box, colours) {box, colours, NULL, 0, true}
#define PAINTED(box, colours, decals, shady) {box, colours, decals, DEMO_COUNT(decals), shady}
#define PILLAR(x, z, floor, top)                            \
    PLAIN(POST(x, z, 40, floor, (floor) + 35), SLATE),      \
    {POST(x, z, 28, (floor) + 35, top), MARBLE, NULL, 0, (floor) == 0}
#define STEP(number) \
    PLAIN(BOX(-200, 200, 0, 25 * (number), -350 - 50 * (number), -300 - 50 * (number)), STONE)
#define TREE(x, z)                                          \
    SHADY(POST(x, z, 18, 0, 230), WOOD),                    \
    SHADY(POST(x, z, 110, 230, 370), LEAVES),               \
    PLAIN(POST(x, z, 65, 370, 450), LEAVES)

const yard_block YARD_FLOOR = PAINTED(BOX(-1200, 1200, 0, 2000, -1000, 1000), PAVING, FLAGSTONES, false);

const yard_block YARD_BLOCKS[] = {
    /* The walls, towers and parapets. */
    /*             west   east  bottom top  north  south */
    PAINTED(BOX(  -1200,  1200,    0,  550, -1100, -1000), BRICK, NORTH_WALL, false),
    PAINTED(BOX(  -1300, -1200,    0,  400, -1000,  1050), BRICK, WEST_WALL, true),
    PLAIN(BOX(    -1500, -1200,    0,  750, -1300, -1000), DARK_BRICK),
    PLAIN(BOX(    -1540, -1160,  750,  820, -1340,  -960), SLATE),
    PLAIN(BOX(     1200,  1500,    0,  750, -1300, -1000), DARK_BRICK),
    PLAIN(BOX(     1160,  1540,  750,  820, -1340,  -960), SLATE),
    PLAIN(BOX(     1200,  1250,    0,   70, -1000,  1050), BRICK),
    PLAIN(BOX(    -1200,  1200,    0,   70,  1000,  1050), BRICK),

    /* The house, which leaves a passage 120 wide, and the bridge over that. */
    PAINTED(BOX(  -1080,  -700,    0,  320,  -400,   300), PLASTER, HOUSE, true),
    PLAIN(BOX(    -1080,  -660,  320,  360,  -440,   340), TILES),
    PLAIN(BOX(    -1200, -1080,  240,  320,  -150,    50), DARK_BRICK),

    /* The terrace, its stairs and its porch. */
    PAINTED(BOX(   -500,   500,    0,  150, -1000,  -600), STONE, TERRACE, true),
    STEP(1), STEP(2), STEP(3), STEP(4), STEP(5),
    PILLAR(-240, -720, 150, 450), PILLAR(240, -720, 150, 450),
    PLAIN(BOX(     -300,   300,  450,  500, -1000,  -670), TILES),

    /* The colonnade. */
    PILLAR(800, -600, 0, 320), PILLAR(800, -300, 0, 320), PILLAR(800, 0, 0, 320),
    PILLAR(800, 300, 0, 320),
    SHADY(BOX(      760,   840,  320,  370,  -660,   360), MARBLE),

    /* The fountain, two lone pillars, crates to climb, and trees. */
    PAINTED(POST(0, 200, 130, 0, 45), SLATE, BASIN, true),
    SHADY(POST(0, 200, 18, 45, 130), MARBLE),
    SHADY(POST(0, 200, 50, 130, 150), MARBLE),
    PILLAR(-450, 700, 0, 260), PILLAR(450, 700, 0, 260),
    SHADY(POST(-760, 345, 45, 0, 160), WOOD),
    SHADY(POST(-670, 400, 45, 0, 80), WOOD),
    TREE(-880, -750), TREE(-950, 780),
};
/* clang-format on */

const uint32_t YARD_BLOCK_COUNT = DEMO_COUNT(YARD_BLOCKS);

_Static_assert(DEMO_COUNT(YARD_BLOCKS) <= YARD_MOST_BLOCKS, "raise YARD_MOST_BLOCKS");
