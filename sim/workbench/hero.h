/* A stand-in for the game's hero, to drive through a level. */
#ifndef SIM_WORKBENCH_HERO_H
#define SIM_WORKBENCH_HERO_H

#include "port/port.h"
#include "units.h"

typedef enum wb_hero_kind { WB_TOP_DOWN, WB_PLATFORMER, WB_WALKER } wb_hero_kind;

#define WB_NAME_SIZE 256

/** Lengths are the level's: pixels in 2D. */
typedef struct wb_hero_config {
    wb_hero_kind kind;
    /** Its top speed in a second, the height of its jump, and its own height. */
    double speed, jump, height;
    /** It can jump again in the air, to reach what the game's own moves would. */
    bool air_jumps;
    /** 2D: the layer that it cannot pass, or empty. */
    char solid_layer[WB_NAME_SIZE];
} wb_hero_config;

/** Plain data. */
typedef struct wb_hero {
    /** Its middle in 2D, and its feet in 3D. */
    sim_point place;
    sim_point velocity, facing;
    bool airborne;
    /** It has been put somewhere, so the camera must cut. */
    bool placed;
    /** 3D: it has locked on to this point, which stands in for a foe. */
    bool locked_on;
    sim_point lock_point;
    /** 2D: it and those that it has left standing, who stand in for a group's other members. */
    bool has_member[FXC_MAX_TICK_MEMBERS];
    fxc_member2d members[FXC_MAX_TICK_MEMBERS];
    /** Those of the last tick. */
    uint32_t buttons;
} wb_hero;

/** To the scale of the level's tiles. It is a platformer if the tuning looks like one's. `solid` is
 * what `--solid` gave, or null. */
wb_hero_config wb_hero_defaults(const sim_level *level, const fxc_tuning *tuning,
                                const char *solid);

/** Stands it at the nearest free place. */
void wb_hero_place(wb_hero *hero, const wb_hero_config *config, const sim_level *level,
                   sim_point place);

/** Moves it one tick, and returns what a game would give its camera. A walker steers by `screen`,
 *  that of the camera as it last showed; the others pass it over. */
fxc_tick_input wb_hero_step(wb_hero *hero, const wb_hero_config *config, const sim_level *level,
                            const port_input *input, fxc_screen3d *screen, uint32_t tick_rate);

#endif
