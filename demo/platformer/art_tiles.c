/* The inks, and the art of the map. A dot is transparent. */
#include "art.h"

/* clang-format off */
const uint8_t ART_INKS[GFX_INKS] = {
    ['k'] = GFX_COLOUR(GFX_NIGHT, 2),
    ['w'] = GFX_COLOUR(GFX_GREY, 15),
    ['S'] = GFX_COLOUR(GFX_SLATE, 11),
    ['s'] = GFX_COLOUR(GFX_SLATE, 8),
    ['t'] = GFX_COLOUR(GFX_SLATE, 6),
    ['u'] = GFX_COLOUR(GFX_SLATE, 4),
    ['d'] = GFX_COLOUR(GFX_SLATE, 2),
    ['L'] = GFX_COLOUR(GFX_LIME, 12),
    ['l'] = GFX_COLOUR(GFX_LIME, 9),
    ['g'] = GFX_COLOUR(GFX_GREEN, 9),
    ['G'] = GFX_COLOUR(GFX_GREEN, 5),
    ['B'] = GFX_COLOUR(GFX_BROWN, 10),
    ['b'] = GFX_COLOUR(GFX_BROWN, 7),
    ['e'] = GFX_COLOUR(GFX_BROWN, 4),
    ['f'] = GFX_COLOUR(GFX_SAND, 14),
    ['n'] = GFX_COLOUR(GFX_SAND, 10),
    ['R'] = GFX_COLOUR(GFX_RED, 11),
    ['r'] = GFX_COLOUR(GFX_RED, 9),
    ['q'] = GFX_COLOUR(GFX_RED, 6),
    ['Y'] = GFX_COLOUR(GFX_YELLOW, 13),
    ['y'] = GFX_COLOUR(GFX_YELLOW, 9),
    ['o'] = GFX_COLOUR(GFX_ORANGE, 8),
    ['P'] = GFX_COLOUR(GFX_PINK, 13),
    ['p'] = GFX_COLOUR(GFX_PINK, 9),
    ['V'] = GFX_COLOUR(GFX_VIOLET, 9),
    ['v'] = GFX_COLOUR(GFX_VIOLET, 5),
    ['C'] = GFX_COLOUR(GFX_TEAL, 12),
    ['c'] = GFX_COLOUR(GFX_TEAL, 8),
    ['U'] = GFX_COLOUR(GFX_BLUE, 10),
};

const gfx_sprite ART_GRASS = {16, 16,
    "LLLLLLLLLLLLLLLL"
    "lLllllLLlllllLll"
    "llllllllllllllll"
    "glllgllllgglllll"
    "ggGgggllgGggglgg"
    "GGeGGgggGeGGgggG"
    "eeeeeGGGeeeeGGGe"
    "bbbbbeeebbbbeeeb"
    "bbbbbbbbbbbbbbbb"
    "bbBBbbbbbbbbbbbb"
    "bbBBebbbbbbbBbbb"
    "bbbeebbbbbbbebbb"
    "bbbbbbbbbbbbbbbb"
    "bbbbbbbbBBbbbbbb"
    "bbbbbbbbeebbbbbb"
    "bbbbbbbbbbbbbbbb", ART_INKS};

const gfx_sprite ART_PEBBLES = {8, 8,
    "bbbBBBbb"
    "bbBBBBeb"
    "bbBBBeeb"
    "bbbeeebb"
    "bbbbbbbb"
    "Bbbbbbbb"
    "ebbbbbBB"
    "bbbbbbee", ART_INKS};

const gfx_sprite ART_STONE = {16, 16,
    "SSSSSSSSSSSSSSSd"
    "Sssssssssssssstd"
    "Sssssssssssssstd"
    "Sssstssssssssstd"
    "Sssssssssssssstd"
    "Ssssssssssstsstd"
    "Sttttttttttttttd"
    "dddddddddddddddd"
    "sssssssdssssssss"
    "ttttttudsttttttt"
    "ttttttudsttttttt"
    "ttutttudsttttttt"
    "ttttttudstttuttt"
    "ttttttudsttttttt"
    "uuuuuuudsuuuuuuu"
    "dddddddddddddddd", ART_INKS};

const gfx_sprite ART_PLANK = {16, 6,
    "nnnnnnnnnnnnnnnB"
    "BBBBBBBBBBBBBBBe"
    "BeBBBbbBBBBBBeBe"
    "bbbbbbbbbbbbbbbe"
    "eeeeeeeeeeeeeeee"
    "..be........be..", ART_INKS};

const gfx_sprite ART_GATE = {12, 8,
    ".Su..Su..Su."
    ".Su..Su..Su."
    ".Su..Su..Su."
    "SSSSSSSSSSSS"
    "tttttttttttt"
    ".Su..Su..Su."
    ".Su..Su..Su."
    ".Su..Su..Su.", ART_INKS};

const gfx_sprite ART_SPIKES = {16, 10,
    "...w.......w...."
    "...w.......w...."
    "..wSt.....wSt..."
    "..wSt.....wSt..."
    "..wSt.....wSt..."
    ".wSStu...wSStu.."
    ".wSStu...wSStu.."
    "wSSsttu.wSSsttu."
    "wSSsttu.wSSsttu."
    "dddddddddddddddd", ART_INKS};

const gfx_sprite ART_SPRING = {14, 9,
    ".RRRRRRRRRRRR."
    "RrrrrrrrrrrrrR"
    ".qqqqqqqqqqqq."
    "...SSSSSSt...."
    "....uuuuuSt..."
    "...SSSSSSt...."
    "..tSuuuuu....."
    "...SSSSSSSt..."
    ".dddddddddddd.", ART_INKS};

const gfx_sprite ART_COIN = {8, 10,
    "..oooo.."
    ".oYYyyo."
    "oYYyyyyo"
    "oYyYoyyo"
    "oYyYoyyo"
    "oYyYoyyo"
    "oYyYoyyo"
    "oyyyyyyo"
    ".oyyyyo."
    "..oooo..", ART_INKS};

const gfx_sprite ART_COIN_TURNED = {4, 10,
    ".oo."
    "oYyo"
    "oYyo"
    "oYyo"
    "oYyo"
    "oYyo"
    "oYyo"
    "oYyo"
    "oyyo"
    ".oo.", ART_INKS};

const gfx_sprite ART_GEM = {14, 11,
    "...vvvvvvvv..."
    "..vwwPPPPppv.."
    ".vwwPPPPPPppv."
    "vPPPwwwwwwpppv"
    "vppPPPPPPPpVVv"
    ".vppPPPPPpVVv."
    "..vppPPPpVVv.."
    "...vppPpVVv..."
    "....vppVVv...."
    ".....vpVv....."
    "......vv......", ART_INKS};

const gfx_sprite ART_POLE = {2, 22,
    "Yy"
    "yo"
    "Su"
    "Su"
    "Su"
    "Su"
    "Su"
    "Su"
    "Su"
    "Su"
    "Su"
    "Su"
    "Su"
    "Su"
    "Su"
    "Su"
    "Su"
    "Su"
    "Su"
    "Su"
    "Su"
    "Su", ART_INKS};

const gfx_sprite ART_PENNANT = {9, 6,
    "CCc......"
    "CCCCcc..."
    "CCCCCCCcc"
    "CCCccccc."
    "Ccccc...."
    "cc.......", ART_INKS};

const gfx_sprite ART_DOOR = {16, 22,
    ".....SSSSSS....."
    "...SSssssssSS..."
    "..Ssskkkkkksst.."
    ".Ssskkkkkkkksst."
    ".Sskkkkkkkkkkst."
    "Sskkkkkkkkkkkkst"
    "Sskkkkkkkkkkkkst"
    "Sskkkkkkkkkkkkst"
    "Sskkkkkkkkkkkkst"
    "Sskkkkkkkkkkkkst"
    "uukkkkkkkkkkkkuu"
    "Sskkkkkkkkkkkkst"
    "Sskkkkkkkkkkkkst"
    "Sskkkkkkkkkkkkst"
    "Sskkkkkkkkkkkkst"
    "uukkkkkkkkkkkkuu"
    "Sskkkkkkkkkkkkst"
    "Sskkddddddddkkst"
    "Sskkkkkkkkkkkkst"
    "Sskuuuuuuuuuukst"
    "Ssddddddddddddst"
    "Ssttttttttttttst", ART_INKS};

/* The left half. */
const gfx_sprite ART_TREE = {14, 28,
    "..........GGGG"
    "........GGllll"
    "......GGllLLll"
    ".....GllLLLLll"
    "....GllLLLllll"
    "....GlLLllllll"
    "..GGGlllllllgl"
    ".GllllllLllggl"
    ".GlLLllLLlllll"
    "GlLLllllllllll"
    "GllllllgllllLL"
    "GllllgggllllLl"
    "GgllllglllllLl"
    "Gggllllllgglll"
    ".Gggllgllggggl"
    ".GgggggggggGgg"
    "..GGgggggGGGgg"
    "....GGGGG..GGG"
    "...........ebB"
    "...........ebB"
    "............eB"
    "............eB"
    "............eb"
    "............eB"
    "............eB"
    "............eB"
    "...........ebB"
    "..........ebBb", ART_INKS};

const gfx_sprite ART_FLOWERS = {13, 6,
    "..w.........."
    ".wyw......p.."
    "..w......pYp."
    "..g...l...p.."
    "l.g..ll...g.l"
    "lgg.lgl..lggl", ART_INKS};

const gfx_sprite ART_CRYSTALS = {12, 8,
    ".....C......"
    "....CCc....."
    "....CCc....."
    "....CCc...C."
    ".C..CCc..CCc"
    "CCc.CCc..Cc."
    ".CCcCCc.CCc."
    "..CcCCcCCc..", ART_INKS};

const gfx_sprite ART_TORCH = {6, 12,
    "...o.."
    "..oo.."
    "..oyo."
    ".oyyo."
    ".oYYyo"
    "oyYYyo"
    ".oyYo."
    "SSsstu"
    ".sttu."
    "..Be.."
    "..Be.."
    "..be..", ART_INKS};
/* clang-format on */
