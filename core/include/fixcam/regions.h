/* What 2D and 3D regions share: when a region applies, how it eases, which one wins, and what a
 * game can ask of them. Pass `&regions.common` to the calls here. */
#ifndef FIXCAM_REGIONS_H
#define FIXCAM_REGIONS_H

#include "director.h"

FXC_BEGIN_DECLS

/** The most regions in a list. */
#define FXC_MAX_REGIONS 1024
/** The most regions that apply at once, those that are easing out included. Beyond that, the
 *  highest priorities take the places. */
#define FXC_MAX_LIVE_REGIONS 8
/** The longest of a region's times, in seconds. */
#define FXC_MAX_REGION_TIME (60 * FXC_ONE)

enum fxc_region_mode {
    /** It applies while the subject is inside. A state has no inside, and so is off. */
    FXC_REGION_AUTO,
    /** It does not apply. */
    FXC_REGION_OFF,
    /** It applies wherever the subject is. This turns a state on, and forces a region. */
    FXC_REGION_ON
};

/** The part of a region that is the same in 2D and 3D. */
typedef struct fxc_region {
    /** Where two regions set the same thing, the higher wins, and then the later in the list. */
    int32_t priority;
    /** Seconds to ease in and out. 0 to 60; 0 is at once. */
    fix16_t time;
    /** Eases in over this depth from the edge instead, in world units. `time` is then for when the
     *  game switches it, and smooths a 2D confinement. 0 or more; 0 is off. */
    fix16_t fade;
    /** The `fxc_region_mode` that it starts in. */
    uint8_t mode;
    /** In FXC_REGION_AUTO it applies only while the subject is airborne: anywhere, for a state. */
    bool airborne;
    /** It chooses the director's camera `camera`: see `fxc_regions_direct`. */
    bool has_camera;
    uint8_t camera;
    /** Seconds inside before it chooses the camera, and the least for which that choice then
     *  stands. 0 to 60. */
    fix16_t delay, least_time;
} fxc_region;

/** A region that applies, or did until this tick. */
typedef struct fxc_live_region {
    /** Its place in the list. */
    uint16_t index;
    /** The subject is in it, or it is on. Otherwise it is easing out. */
    bool inside;
    /** `inside` became true, or false, in this tick. */
    bool entered, left;
    /** How far it applies. 0 to 1. */
    fix16_t weight;
} fxc_live_region;

/** Private. A live region, and its easing: the weight is its goal plus a gap that closes. */
typedef struct fxc_region_slot {
    fxc_live_region live;
    uint8_t hold;        /* how the region holds the subject */
    bool crowded_out;    /* it is easing out to make way for a higher priority */
    uint16_t age;        /* ticks since the gap opened */
    uint16_t coast;      /* ticks in which it loses the speed that it had then */
    uint16_t stay;       /* ticks inside */
    fix16_t goal;        /* the weight that it is heading for */
    fix16_t gap, speed;  /* when the gap opened; the speed is per tick */
    fix16_t last_change; /* of the weight */
} fxc_region_slot;

/** Private. The regions that are watched between two searches of the list. */
#define FXC_NEAR_REGIONS_ 12

/** All fields are private. */
typedef struct fxc_regions {
    const fxc_region *list;
    uint16_t count, stride;
    uint8_t tick_rate, live_count, near_count;
    uint8_t camera;            /* the one chosen, or FXC_NO_CAMERA */
    uint8_t bid, bid_replaced; /* the camera that the director was given, and its own priority */
    uint16_t camera_ticks;     /* for which the choice still stands */
    fix16_t hysteresis;
    fxc_vec3 origin;      /* what the shifts have added */
    fxc_vec3 searched_at; /* the last search, which holds until the subject is `reach` away */
    fix16_t reach;
    fxc_region_slot slots[FXC_MAX_LIVE_REGIONS]; /* from the lowest priority up */
    fix16_t near_distances[FXC_NEAR_REGIONS_];   /* from `searched_at`, nearest first */
    uint16_t near_regions[FXC_NEAR_REGIONS_];
    uint8_t modes[FXC_MAX_REGIONS / 4];
} fxc_regions;

/** Gives the region at a place in the list an `fxc_region_mode`. It eases there from the next step,
 *  which searches the list. Setting the same mode again does nothing. */
fxc_status fxc_regions_set(fxc_regions *regions, size_t index, uint8_t mode);

/** The live regions after the last step, from the highest priority at rank 0, and then null. One
 *  that was left in that step is always among them. */
const fxc_live_region *fxc_regions_live(const fxc_regions *regions, size_t rank);

/** Call it after each step, before the director's. It gives the camera that the regions choose this
 *  priority, and its own priority back when the choice ends. */
fxc_status fxc_regions_direct(fxc_regions *regions, fxc_director *director, uint8_t priority);

FXC_END_DECLS

#endif
