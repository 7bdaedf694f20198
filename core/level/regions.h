/* The part of regions that has no dimension: finding those that hold the subject, ranking and
 * easing them, and choosing a camera. regions2d.c supplies the geometry, and turns weights into
 * rules. */
#ifndef FIXCAM_LEVEL_REGIONS_H
#define FIXCAM_LEVEL_REGIONS_H

#include "fixcam/regions.h"

/* What a probe's `distance` returns for a state. */
#define FXC_NO_SHAPE (-1)

/* The subject in one tick, and how to measure a region against it. The points that the functions
 * are given leave out the shifts. In 2D, z is 0. */
typedef struct fxc_region_probe {
    /* The way to a box around the region, along the axis where that is longest; 0 in the box. A
     * loose box only costs time. */
    fix16_t (*distance)(const fxc_region *region, const fxc_vec3 *point);
    /* The way to the region's edge: 0 or more inside, and negative outside or for a state. Only its
     * sign need be right beyond `limit`. */
    fix16_t (*depth)(const fxc_region *region, const fxc_vec3 *point, fix16_t limit);
    /* Whether its weight moves the view with no follow to smooth it. Each change of depth is then
     * eased too. Null for none. */
    bool (*is_rigid)(const fxc_region *region);
    fxc_vec3 position;
    bool airborne;
    /* The view jumps in this tick, so nothing eases. */
    bool cut;
} fxc_region_probe;

/* Checks what every list of regions has. The caller checks each region in it. */
fxc_status fxc_regions_check(const void *list, size_t count, uint32_t tick_rate,
                             fix16_t hysteresis);
fxc_status fxc_region_check(const fxc_region *region);

/* Starts afresh on a checked list of structs of `stride` bytes that begin with an `fxc_region`. */
void fxc_regions_start(fxc_regions *regions, const void *list, size_t count, size_t stride,
                       uint32_t tick_rate, fix16_t hysteresis);

/* Advances one tick. Afterwards `slots` holds `live_count` regions, lowest priority first. With
 * a null probe there is no subject, and they hold still. */
void fxc_regions_advance(fxc_regions *regions, const fxc_region_probe *probe);

/* Takes every weight to its goal, after a cut that `fxc_regions_advance` was not told of. */
void fxc_regions_settle(fxc_regions *regions);

void fxc_regions_shift(fxc_regions *regions, fxc_vec3 delta);

/* How a region holds the subject, which sets the goal of its weight: 0, by depth, or 1. */
enum fxc_region_hold { FXC_HOLDS_NOT, FXC_HOLDS_BY_DEPTH, FXC_HOLDS_FULLY };

/* For one region whose `goal` is set: one tick of an easing that lasts `span` ticks, or all of it.
 */
void fxc_region_ease(fxc_region_slot *slot, enum fxc_region_hold hold, uint32_t span);
void fxc_region_settle(fxc_region_slot *slot);

static inline const fxc_region *fxc_region_at(const fxc_regions *regions, size_t index) {
    return (const fxc_region *)(const void *)((const char *)regions->list +
                                              index * regions->stride);
}

#endif
