/* Chooses among cameras and times the blends between them. It holds ids and weights, never cameras:
 * each tick it says which are live, the game steps those, and a mixer (director2d.h, director3d.h)
 * blends their shots.
 *
 *     const fxc_mix mix = fxc_director_step(&director);
 *     if (fxc_mix_woke(&mix, PLAY)) fxc_rig2d_cut(&rig);
 *     if (fxc_mix_live(&mix, PLAY)) shots[PLAY] = fxc_rig2d_step(&rig, &hero);
 *     if (fxc_mix_came_on(&mix, PAN)) fxc_path_seek(&pan.path, 0);
 *     if (fxc_mix_live(&mix, PAN))  shots[PAN] = fxc_path2d_step(&pan, &hero.position);
 *     const fxc_shot2d shot = fxc_mixer2d_blend(&mixer, &mix, shots);
 */
#ifndef FIXCAM_DIRECTOR_H
#define FIXCAM_DIRECTOR_H

#include "ease.h"
#include "status.h"

FXC_BEGIN_DECLS

/** Camera ids are the game's own, from 0 to one less than this. */
#define FXC_MAX_CAMERAS 32
/** The most cameras that are live at once. */
#define FXC_MAX_LIVE_CAMERAS 4
/** The most shots in a mix: the live ones and a frozen one. */
#define FXC_MAX_LAYERS (FXC_MAX_LIVE_CAMERAS + 1)
/** The direct choices that are remembered for going back. */
#define FXC_DIRECTOR_HISTORY 8
/** The longest blend, in seconds. */
#define FXC_MAX_BLEND_TIME (60 * FXC_ONE)

/** Having no camera is a valid state, in which a mixer holds its last shot. */
#define FXC_NO_CAMERA 255
/** Matches every camera, in a blend rule. */
#define FXC_ANY_CAMERA 254
/** Stands for the mixer's frozen shot, in a mix's layers. */
#define FXC_FROZEN_CAMERA 253

/** How one camera gives way to another. */
typedef struct fxc_blend {
    /** Seconds. 0 is a cut. 0 to 60, default 0.5. */
    fix16_t time;
    /** An `fxc_ease_curve`. Default in-out. */
    uint8_t ease;
} fxc_blend;

/** The blend for a pair of cameras. Either id may be FXC_ANY_CAMERA. */
typedef struct fxc_blend_rule {
    uint8_t from, to;
    fxc_blend blend;
} fxc_blend_rule;

typedef struct fxc_director_config {
    /** Ticks a second. 15 to 240. */
    uint32_t tick_rate;
    /** Ids run from 0 to one less than this, which is also the size of the game's array of shots.
     * 1 to 32. */
    uint8_t camera_count;
    /** The blend for pairs that no rule matches. */
    fxc_blend blend;
    /** A constant table that outlives the director. The first rule that matches wins. Default none.
     */
    const fxc_blend_rule *rules;
    uint16_t rule_count;
} fxc_director_config;

#define FXC_DIRECTOR_DEFAULTS(camera_count, tick_rate) \
    { (uint32_t)(tick_rate), (uint8_t)(camera_count), {FXC_ONE / 2, FXC_EASE_IN_OUT}, NULL, 0 }

/** What to show this tick. */
typedef struct fxc_mix {
    /** The chosen camera, which is on screen or being blended to, or FXC_NO_CAMERA. */
    uint8_t camera;
    /** Whether `camera` came on this tick. */
    bool switched;
    /** The camera that went off when `camera` came on, or FXC_NO_CAMERA. */
    uint8_t went_off;
    /** Whether the picture jumps this tick. */
    bool cut;
    /** The reason given for the switch, on the tick that `switched` is set. Never null. */
    const char *reason;
    /** A bit for each camera that the game must step, and for each of those that was off last tick
     * and so must start from the present. See fxc_mix_live and fxc_mix_woke. */
    uint32_t live, woke;
    /** The shots to blend, in order: 0 with no camera, and over 1 during a blend. */
    uint8_t layer_count;
    /** Each layer's camera, or FXC_FROZEN_CAMERA. */
    uint8_t layers[FXC_MAX_LAYERS];
    /** Private: the layer whose shot a mixer freezes, or FXC_MAX_LAYERS for none. */
    uint8_t freeze_layer;
    /** Private: whether the layers before it are merged in. */
    bool freeze_merged;
    /** Private: how far a mixer blends from the layers before to this one. */
    fix16_t shares[FXC_MAX_LAYERS];
} fxc_mix;

/** Private. One layer's part in a blend. */
typedef struct fxc_director_fade {
    fix16_t weight, rate; /* now, and its change in the last tick */
    fix16_t coasted;      /* where the blend before would have left the weight by now */
    fix16_t fall, factor; /* how much further that falls, and what a tick leaves of it */
    fix16_t gain;         /* or its share of what the others lose */
} fxc_director_fade;

/** The fields are private. */
typedef struct fxc_director {
    uint8_t camera, went_off, wanted, ease, layer_count, history_count, bidder_count;
    bool cut, just_froze;
    uint8_t layers[FXC_MAX_LAYERS];
    uint8_t history[FXC_DIRECTOR_HISTORY];
    fxc_mix mix; /* the last one */
    const char *reason;
    fix16_t elapsed, duration, span;
    fxc_director_fade fades[FXC_MAX_LAYERS];
    fxc_director_config config;
    uint8_t bidders[FXC_MAX_CAMERAS], priorities[FXC_MAX_CAMERAS];
} fxc_director;

/** Checks the config and starts with no camera. The first camera comes on by a cut. */
fxc_status fxc_director_init(fxc_director *director, const fxc_director_config *config);

/** Checks the config and retunes; a blend under way keeps its ticks and curve. The number of
 * cameras may grow but not shrink. */
fxc_status fxc_director_configure(fxc_director *director, const fxc_director_config *config);

/* Each of the next calls takes effect at the next step. `reason` is a constant string or null. */

/** Chooses a camera, or FXC_NO_CAMERA, directly. A direct choice outranks every priority. */
fxc_status fxc_director_choose(fxc_director *director, uint8_t camera, const char *reason);

/** Sets a camera's priority; 0, which all start with, withdraws it. While there is no direct
 * choice the highest is on, and the one set latest wins a tie. Setting the same again does nothing.
 */
fxc_status fxc_director_set_priority(fxc_director *director, uint8_t camera, uint8_t priority,
                                     const char *reason);

/** Goes back to the camera before: undoes the latest direct choice or, with none, withdraws the
 * highest priority. It fails with FXC_ERROR_NO_CAMERA_BEFORE if nothing would be left. */
fxc_status fxc_director_go_back(fxc_director *director, const char *reason);

/** Forgets every direct choice, so that priorities decide. */
void fxc_director_release(fxc_director *director, const char *reason);

/** Makes the next step a cut to the chosen camera, in place of any blend due or under way. */
void fxc_director_cut(fxc_director *director);

/** Moves on by a tick. A switch that needs a fifth live camera first spends a tick freezing one. */
fxc_mix fxc_director_step(fxc_director *director);

/** Whether the game must step this camera and hand over its shot this tick. */
bool fxc_mix_live(const fxc_mix *mix, uint8_t camera);

/** Whether this camera has just become live. Cut or restart it before stepping it. */
bool fxc_mix_woke(const fxc_mix *mix, uint8_t camera);

/** Whether this camera has just been chosen, even if it was still live, on its way out. A path that
 *  must play from its start each time seeks on this. */
static inline bool fxc_mix_came_on(const fxc_mix *mix, uint8_t camera) {
    return mix->switched && mix->camera == camera;
}

/** How much of the picture is this camera's, 0 to 1: to fade a HUD or a sound with a blend. */
fix16_t fxc_mix_weight(const fxc_mix *mix, uint8_t camera);

FXC_END_DECLS

#endif
