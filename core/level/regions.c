/* A tick tests only the live regions and a few near ones. One search of the list finds the nearest,
 * and holds until the subject has gone far enough to reach any other. */
#include "level/regions.h"

#include "math/axis.h"
#include "math/kernels.h"
#include "motion/time.h"
#include "setup/setup.h"

#define MAX_REGION_HYSTERESIS (4096 * FXC_ONE)

/* A weight that coasts goes 4/27 of its speed times its ticks. This keeps that within its room. */
#define COAST_ROOMS 5U

/* Each region's mode takes two bits. */
#define MODE_BITS 2U
#define MODE_MASK 3U
#define MODES_IN_A_BYTE 4U

/* One tick's work. `waiting` lists the regions that hold the subject but are not live, highest
 * priority first. */
typedef struct region_tick {
    fxc_regions *regions;
    const fxc_region_probe *probe;
    fxc_vec3 point;
    size_t waiting_count;
    uint16_t waiting[FXC_MAX_LIVE_REGIONS];
} region_tick;

/* Set-up and switching */

static const fxc_limit region_limits[] = {
    FXC_LIMIT(fxc_region, time, 0, FXC_MAX_REGION_TIME, FXC_ERROR_DURATION),
    FXC_LIMITS(fxc_region, delay, least_time, 0, FXC_MAX_REGION_TIME, FXC_ERROR_DURATION),
    FXC_LIMIT(fxc_region, fade, 0, INT32_MAX, FXC_ERROR_REGIONS),
    FXC_LIMIT(fxc_region, mode, FXC_REGION_AUTO, FXC_REGION_ON, FXC_ERROR_REGIONS),
};

fxc_status fxc_region_check(const fxc_region *region) {
    if (region->has_camera && region->camera >= FXC_MAX_CAMERAS) {
        return FXC_ERROR_CAMERA_ID;
    }
    return FXC_CHECK_LIMITS(region, region_limits);
}

fxc_status fxc_regions_check(const void *list, size_t count, uint32_t tick_rate,
                             fix16_t hysteresis) {
    if (list == NULL && count != 0) {
        return FXC_ERROR_NULL;
    }
    if (!fxc_is_tick_rate(tick_rate)) {
        return FXC_ERROR_TICK_RATE;
    }
    return count <= FXC_MAX_REGIONS && fxc_in_range(hysteresis, 0, MAX_REGION_HYSTERESIS)
               ? FXC_OK
               : FXC_ERROR_REGIONS;
}

FXC_MERGED uint32_t region_mode(const fxc_regions *regions, size_t index) {
    const uint32_t modes = regions->modes[index / MODES_IN_A_BYTE];
    return (modes >> (index % MODES_IN_A_BYTE * MODE_BITS)) & MODE_MASK;
}

fxc_status fxc_regions_set(fxc_regions *regions, size_t index, uint8_t mode) {
    if (index >= regions->count || mode > FXC_REGION_ON) {
        return FXC_ERROR_REGIONS;
    }
    const uint32_t change = region_mode(regions, index) ^ mode;
    if (change != 0) {
        regions->modes[index / MODES_IN_A_BYTE] ^=
            (uint8_t)(change << (index % MODES_IN_A_BYTE * MODE_BITS));
        regions->reach = 0; /* the next step searches */
    }
    return FXC_OK;
}

void fxc_regions_start(fxc_regions *regions, const void *list, size_t count, size_t stride,
                       uint32_t tick_rate, fix16_t hysteresis) {
    fxc_clear(regions, sizeof *regions);
    regions->list = list;
    regions->count = (uint16_t)count;
    regions->stride = (uint16_t)stride;
    regions->tick_rate = (uint8_t)tick_rate;
    regions->hysteresis = hysteresis;
    regions->camera = regions->bid = FXC_NO_CAMERA;
    for (size_t i = 0; i < count; i++) {
        (void)fxc_regions_set(regions, i, fxc_region_at(regions, i)->mode);
    }
}

void fxc_regions_shift(fxc_regions *regions, fxc_vec3 delta) {
    fxc_add_axes(&regions->origin, &delta, 3);
}

const fxc_live_region *fxc_regions_live(const fxc_regions *regions, size_t rank) {
    return rank < regions->live_count ? &regions->slots[regions->live_count - 1 - rank].live : NULL;
}

/* Which regions hold the subject */

/* `margin` is how far outside the subject may be. Writes the weight that the region should have. */
FXC_APART enum fxc_region_hold test_region(const region_tick *tick, size_t index, fix16_t margin,
                                           fix16_t *goal) {
    const fxc_region *const region = fxc_region_at(tick->regions, index);
    const fxc_region_probe *const probe = tick->probe;
    const uint32_t mode = region_mode(tick->regions, index);
    *goal = 0;
    if (mode == FXC_REGION_OFF ||
        (mode == FXC_REGION_AUTO && region->airborne && !probe->airborne)) {
        return FXC_HOLDS_NOT;
    }
    if (mode == FXC_REGION_AUTO &&
        !(region->airborne && probe->distance(region, &tick->point) == FXC_NO_SHAPE)) {
        const fix16_t depth = probe->depth(region, &tick->point, fxc_max(region->fade, margin + 1));
        if (depth < -margin) {
            return FXC_HOLDS_NOT;
        }
        if (region->fade != 0) {
            *goal = fxc_ease(FXC_EASE_IN_OUT, fxc_div(depth, region->fade));
            return FXC_HOLDS_BY_DEPTH;
        }
    }
    *goal = FXC_ONE;
    return FXC_HOLDS_FULLY;
}

FXC_HOT static bool region_outranks(const fxc_regions *regions, size_t index, size_t other) {
    const int32_t priority = fxc_region_at(regions, index)->priority;
    const int32_t other_priority = fxc_region_at(regions, other)->priority;
    return priority != other_priority ? priority > other_priority : index > other;
}

/* Adds a region to those that wait, if it holds the subject and is not live. */
FXC_APART void consider_region(region_tick *tick, size_t index) {
    const fxc_regions *const regions = tick->regions;
    for (size_t i = 0; i < regions->live_count; i++) {
        if (regions->slots[i].live.index == index) {
            return;
        }
    }
    fix16_t goal;
    if (test_region(tick, index, 0, &goal) == FXC_HOLDS_NOT) {
        return;
    }
    size_t place = tick->waiting_count;
    tick->waiting_count += place < FXC_MAX_LIVE_REGIONS;
    for (; place > 0 && region_outranks(regions, index, tick->waiting[place - 1]); place--) {
        if (place < FXC_MAX_LIVE_REGIONS) {
            tick->waiting[place] = tick->waiting[place - 1];
        }
    }
    if (place < FXC_MAX_LIVE_REGIONS) {
        tick->waiting[place] = (uint16_t)index;
    }
}

/* How far the subject must go before a region can hold it. */
FXC_MERGED fix16_t way_to_region(const region_tick *tick, size_t index) {
    const uint32_t mode = region_mode(tick->regions, index);
    if (mode != FXC_REGION_AUTO) {
        return mode == FXC_REGION_ON ? 0 : INT32_MAX;
    }
    const fxc_region *const region = fxc_region_at(tick->regions, index);
    const fix16_t distance = tick->probe->distance(region, &tick->point);
    if (distance == FXC_NO_SHAPE) {
        return region->airborne ? 0 : INT32_MAX;
    }
    return distance;
}

/* Adds a region that is within `reach` to the near ones. If they are too many the farthest goes,
 * and the reach shrinks to its distance. */
FXC_APART void keep_near(fxc_regions *regions, size_t index, fix16_t distance) {
    if (regions->near_count == FXC_NEAR_REGIONS_) {
        const fix16_t farthest = regions->near_distances[FXC_NEAR_REGIONS_ - 1];
        regions->reach = fxc_max(distance, farthest);
        if (distance >= farthest) {
            return;
        }
        regions->near_count--;
    }
    size_t place = regions->near_count++;
    for (; place > 0 && regions->near_distances[place - 1] > distance; place--) {
        regions->near_distances[place] = regions->near_distances[place - 1];
        regions->near_regions[place] = regions->near_regions[place - 1];
    }
    regions->near_distances[place] = distance;
    regions->near_regions[place] = (uint16_t)index;
}

FXC_APART void search_regions(region_tick *tick) {
    fxc_regions *const regions = tick->regions;
    regions->searched_at = tick->point;
    regions->reach = INT32_MAX;
    regions->near_count = 0;
    for (size_t i = 0; i < regions->count; i++) {
        const fix16_t distance = way_to_region(tick, i);
        if (distance < regions->reach) {
            keep_near(regions, i, distance);
        }
        if (distance == 0) {
            consider_region(tick, i);
        }
    }
}

FXC_MERGED void find_waiting_regions(region_tick *tick) {
    const fxc_regions *const regions = tick->regions;
    uint32_t moved = 0;
    for (size_t axis = 0; axis < 3; axis++) {
        const uint32_t way = fxc_magnitude(
            fxc_sub(fxc_on_axis(&tick->point, axis), fxc_on_axis(&regions->searched_at, axis)));
        moved = way > moved ? way : moved;
    }
    tick->waiting_count = 0;
    if (moved >= (uint32_t)regions->reach) {
        search_regions(tick);
        return;
    }
    for (size_t i = 0; i < regions->near_count && (uint32_t)regions->near_distances[i] <= moved;
         i++) {
        consider_region(tick, regions->near_regions[i]);
    }
}

/* The live regions */

FXC_MERGED void drop_ended_regions(fxc_regions *regions) {
    size_t kept = 0;
    for (size_t i = 0; i < regions->live_count; i++) {
        const fxc_region_slot *const slot = &regions->slots[i];
        if (slot->live.inside || slot->live.weight != 0) {
            if (kept != i) {
                regions->slots[kept] = *slot;
            }
            kept++;
        }
    }
    regions->live_count = (uint8_t)kept;
}

/* With every place taken, the lowest live region eases out for a higher one that waits, unless
 * another is on its way out already. */
FXC_APART void make_way_for(fxc_regions *regions, size_t index) {
    for (size_t i = 0; i < regions->live_count; i++) {
        if (!regions->slots[i].live.inside) {
            return;
        }
    }
    regions->slots[0].crowded_out = region_outranks(regions, index, regions->slots[0].live.index);
}

FXC_APART void admit_regions(const region_tick *tick) {
    fxc_regions *const regions = tick->regions;
    for (size_t i = 0; i < tick->waiting_count; i++) {
        const uint16_t index = tick->waiting[i];
        if (regions->live_count == FXC_MAX_LIVE_REGIONS) {
            make_way_for(regions, index);
            return;
        }
        fxc_region_slot *slot = &regions->slots[regions->live_count++];
        for (; slot != regions->slots && region_outranks(regions, slot[-1].live.index, index);
             slot--) {
            *slot = slot[-1];
        }
        fxc_clear(slot, sizeof *slot);
        slot->live.index = index;
    }
}

/* The goal has jumped, and a new gap takes up the jump. The weight keeps its speed, and loses it
 * over the easing, or sooner if it would otherwise run into 0 or 1. */
FXC_APART void open_region_gap(fxc_region_slot *slot, uint32_t span) {
    const fix16_t weight = slot->live.weight;
    const uint32_t room = (uint32_t)(slot->last_change > 0 ? FXC_ONE - weight : weight);
    const uint32_t speed = fxc_magnitude(slot->last_change);
    slot->gap = weight - slot->goal;
    slot->speed = slot->last_change;
    slot->age = 0;
    slot->coast =
        (uint16_t)(speed * span <= COAST_ROOMS * room ? span
                                                      : fxc_quotient(COAST_ROOMS * room, speed));
}

/* What is left of the gap. It closes by FXC_EASE_IN_OUT, and to that is added the cubic that starts
 * at the weight's speed and ends at rest where it began. */
FXC_APART fix16_t close_region_gap(fxc_region_slot *slot, uint32_t span) {
    if (++slot->age >= span) {
        slot->gap = slot->speed = 0;
        return 0;
    }
    const fix16_t to_close = FXC_ONE - fxc_div(slot->age, (fix16_t)span);
    fix16_t left = fxc_scale(slot->gap, fxc_ease(FXC_EASE_IN_OUT, to_close));
    if (slot->speed != 0 && slot->age < slot->coast) {
        const fix16_t to_coast = FXC_ONE - fxc_div(slot->age, slot->coast);
        left += fxc_scale(fxc_scale(slot->speed * slot->age, to_coast), to_coast);
    }
    return left;
}

FXC_HOT void fxc_region_settle(fxc_region_slot *slot) {
    slot->live.weight = slot->goal;
    slot->gap = slot->speed = slot->last_change = 0;
}

FXC_HOT void fxc_regions_settle(fxc_regions *regions) {
    for (size_t i = 0; i < regions->live_count; i++) {
        fxc_region_settle(&regions->slots[i]);
    }
}

FXC_HOT void fxc_region_ease(fxc_region_slot *slot, enum fxc_region_hold hold, uint32_t span) {
    fxc_live_region *const live = &slot->live;
    const bool inside = hold != FXC_HOLDS_NOT;
    live->entered = inside && !live->inside;
    live->left = !inside && live->inside;
    live->inside = inside;
    slot->stay = inside ? (uint16_t)fxc_min(slot->stay + 1, UINT16_MAX) : 0;

    if (hold != slot->hold) {
        slot->hold = (uint8_t)hold;
        open_region_gap(slot, span);
    }
    fix16_t weight = slot->goal;
    if ((slot->gap | slot->speed) != 0) {
        weight = fxc_clamp(weight + close_region_gap(slot, span), 0, FXC_ONE);
    }
    slot->last_change = weight - live->weight;
    live->weight = weight;
}

FXC_MERGED void step_live_region(const region_tick *tick, fxc_region_slot *slot) {
    const fxc_regions *const regions = tick->regions;
    const size_t index = slot->live.index;
    const fix16_t margin = slot->live.inside && !tick->probe->cut ? regions->hysteresis : 0;
    const fxc_region *const region = fxc_region_at(regions, index);
    const uint32_t span = fxc_ticks(region->time, regions->tick_rate);
    const fix16_t last_goal = slot->goal;
    slot->goal = 0;
    const enum fxc_region_hold hold =
        slot->crowded_out ? FXC_HOLDS_NOT : test_region(tick, index, margin, &slot->goal);
    if (slot->goal != last_goal && tick->probe->is_rigid != NULL && tick->probe->is_rigid(region)) {
        open_region_gap(slot, span);
    }
    fxc_region_ease(slot, hold, span);
}

/* The choice of camera */

/* The highest region that has held the subject for its delay chooses. A cut waits for nothing. */
FXC_MERGED void choose_region_camera(fxc_regions *regions, bool cut) {
    if (regions->camera_ticks > 1 && !cut) {
        regions->camera_ticks--;
        return;
    }
    uint8_t camera = FXC_NO_CAMERA;
    fix16_t least_time = 0;
    for (size_t i = 0; i < regions->live_count; i++) {
        fxc_region_slot *const slot = &regions->slots[i];
        const fxc_region *const region = fxc_region_at(regions, slot->live.index);
        if (region->has_camera && slot->live.inside) {
            slot->stay = cut ? UINT16_MAX : slot->stay;
            if (slot->stay > fxc_ticks(region->delay, regions->tick_rate)) {
                camera = region->camera;
                least_time = region->least_time;
            }
        }
    }
    regions->camera_ticks =
        camera != regions->camera ? (uint16_t)fxc_ticks(least_time, regions->tick_rate) : 0;
    regions->camera = camera;
}

fxc_status fxc_regions_direct(fxc_regions *regions, fxc_director *director, uint8_t priority) {
    const uint8_t camera = regions->camera;
    if (camera == regions->bid) {
        return FXC_OK;
    }
    if (camera != FXC_NO_CAMERA && camera >= director->config.camera_count) {
        return FXC_ERROR_CAMERA_ID;
    }
    if (regions->bid != FXC_NO_CAMERA) {
        (void)fxc_director_set_priority(director, regions->bid, regions->bid_replaced,
                                        "left a region");
    }
    regions->bid = camera;
    if (camera == FXC_NO_CAMERA) {
        return FXC_OK;
    }
    regions->bid_replaced = director->priorities[camera];
    return fxc_director_set_priority(director, camera, priority, "entered a region");
}

FXC_HOT void fxc_regions_advance(fxc_regions *regions, const fxc_region_probe *probe) {
    if (probe == NULL) {
        for (size_t i = 0; i < regions->live_count; i++) {
            regions->slots[i].live.entered = regions->slots[i].live.left = false;
        }
        return;
    }
    region_tick tick;
    tick.regions = regions;
    tick.probe = probe;
    tick.point = (fxc_vec3){fxc_sub(probe->position.x, regions->origin.x),
                            fxc_sub(probe->position.y, regions->origin.y),
                            fxc_sub(probe->position.z, regions->origin.z)};
    drop_ended_regions(regions);
    find_waiting_regions(&tick);
    admit_regions(&tick);
    for (size_t i = 0; i < regions->live_count; i++) {
        step_live_region(&tick, &regions->slots[i]);
    }
    if (probe->cut) {
        fxc_regions_settle(regions);
    }
    choose_region_camera(regions, probe->cut);
}
