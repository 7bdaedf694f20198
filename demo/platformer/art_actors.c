/* The art of what moves, facing right. The inks are in art_tiles.c. */
#include "art.h"

/* clang-format off */
const gfx_sprite ART_HERO_STANDING = {12, 16,
    ".kk..kkk...."
    "kwokkoookk.."
    ".koyyoooook."
    ".koyoooooook"
    ".koooffffook"
    ".koofkffkfk."
    ".koofkffkfk."
    "..koffffffk."
    "..kwwwwwwk.."
    ".kUwSUUUUUk."
    "kfUUSUUUUufk"
    "kkuUUUUUuukk"
    "..kuuuuuuk.."
    "..kuukkuuk.."
    "..kBBkkBBBk."
    "..kkkkkkkkk.", ART_INKS};

const gfx_sprite ART_HERO_STRIDING = {12, 16,
    ".kk..kkk...."
    "kwokkoookk.."
    ".koyyoooook."
    ".koyoooooook"
    ".koooffffook"
    ".koofkffkfk."
    ".koofkffkfk."
    "..koffffffk."
    "wSkwwwwwwk.."
    ".wSUUUUUUkk."
    ".kfUUUUUUffk"
    "..kUUUUUukk."
    ".kkuuuuuuk.."
    "kBuuukkuuukk"
    "kBBkk..kuBBk"
    ".kk.....kkk.", ART_INKS};

const gfx_sprite ART_HERO_JUMPING = {12, 16,
    ".kk..kkk...."
    "kwokkoookk.."
    ".koyyoooook."
    ".koyoooooook"
    ".koooffffook"
    ".koofkffkfk."
    ".koofkffkfk."
    "..koffffffk."
    ".kkwwwwwwkfk"
    "kfwSUUUUUUk."
    ".wSUUUUUuk.."
    ".SkUUUUUuk.."
    "..kuuuuuuuk."
    ".kuuukkuBBk."
    ".kBBk..kkk.."
    "..kk........", ART_INKS};

const gfx_sprite ART_BEETLE = {14, 9,
    "....kkkkk....."
    "..kkPPVVVkk..."
    ".kVPVVVvVVVk.."
    ".kVVVvVVVVkkk."
    "kVvVVVVVVkwwwk"
    "kVVVVVvVVkwkwk"
    "kvvvvvvvvkwwwk"
    ".kkkkkkkkkkkk."
    "..k..k..k..k..", ART_INKS};

const gfx_sprite ART_WAVE = {12, 9,
    ".....oo....."
    "...ooyyo...."
    "..oyyYYyo..."
    "....oyYYyo.."
    ".....oyYYo.."
    "...o.oyYYyo."
    "..oyoyyYYyo."
    ".oyyyyYYYYyo"
    "ooyyYYYYYYyo", ART_INKS};

/* The left half. */
const gfx_sprite ART_BOSS = {16, 28,
    "..........Y....Y"
    "..........yy..yy"
    "...kkkk...yyyyyr"
    "..kllllk..oyyyyr"
    ".klLLLllk.oooooo"
    "klkkkkkllkkkkkkk"
    "klYYYkkkllLLLLLL"
    "klYYrkYYllllllll"
    "klYYrkYYllllglll"
    ".klYYYYlllllllll"
    ".kllllllllllllll"
    "kllLlllllllllllg"
    "kllllllllllllllG"
    "kglkllllllllllll"
    "kgglkkkkkkkkkkkk"
    "kggglnnnnnnnnnnn"
    ".kgggnffffffffff"
    ".kGggnnfffffffff"
    "kkGgggnnffffffff"
    "kgkGggknffffffff"
    "klgkgggknfffffff"
    "kllkglgknfffffff"
    "kglkglgknnffffff"
    "kggkglgkknnnffff"
    ".kGkglgk.knnnnnn"
    "kkkglllgk.kkkkkk"
    "klklklklk......."
    "kkkkkkkkk.......", ART_INKS};

/* Covers the left eye. */
const gfx_sprite ART_BOSS_EYES_SHUT = {8, 5,
    ".lllllll"
    "llllllll"
    "kllllllk"
    "lkkkkkkl"
    "llllllll", ART_INKS};

const gfx_sprite ART_HEART = {7, 6,
    ".RR.rr."
    "RwRrrrq"
    "RRrrrrq"
    ".rrrrq."
    "..rrq.."
    "...q...", ART_INKS};
/* clang-format on */
