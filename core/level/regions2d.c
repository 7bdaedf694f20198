/* Gives regions.c the geometry of 2D regions, and turns the live ones into a chain of rules. */
#include "fixcam/regions2d.h"

#include "2d/lens.h"
#include "2d/rig.h"
#include "level/regions.h"
#include "level/shape2d.h"
#include "setup/forms.h"

/* The rig would clamp a value that is out of range, but in a level it is a mistake. */
static fxc_status check_overrides(const fxc_override2d *overrides, size_t count) {
    if (count > UINT8_MAX) {
        return FXC_ERROR_REGIONS;
    }
    if (overrides == NULL && count != 0) {
        return FXC_ERROR_NULL;
    }
    for (size_t i = 0; i < count; i++) {
        const size_t setting = overrides[i].setting;
        if (setting >= FXC_OVERRIDE_COUNT_ ||
            !fxc_is_within(overrides[i].value, fxc_override_ranges[setting].low,
                           fxc_override_ranges[setting].high)) {
            return FXC_ERROR_OVERRIDE;
        }
    }
    return FXC_OK;
}

static fxc_status check_region2d(const fxc_region2d *region) {
    fxc_status status = fxc_region_check(&region->common);
    if (status == FXC_OK) {
        status = fxc_shape2d_check(&region->shape);
    }
    if (status != FXC_OK) {
        return status;
    }
    const fxc_rect box = fxc_shape2d_box(&region->shape);
    if (region->confine && !fxc_is_rect(&box)) {
        return FXC_ERROR_SHAPE_NO_AREA;
    }
    const bool has_middle_x = box.left != FXC_OPEN_LOW && box.right != FXC_OPEN_HIGH;
    const bool has_middle_y = box.top != FXC_OPEN_LOW && box.bottom != FXC_OPEN_HIGH;
    if (!fxc_in_range(region->pull, 0, FXC_ONE) || (region->lock_x && !has_middle_x) ||
        (region->lock_y && !has_middle_y)) {
        return FXC_ERROR_REGIONS;
    }
    return check_overrides(region->overrides, region->override_count);
}

fxc_status fxc_regions2d_init(fxc_regions2d *regions, const fxc_regions2d_config *config) {
    if (regions == NULL || config == NULL) {
        return FXC_ERROR_NULL;
    }
    fxc_status status = fxc_regions_check(config->regions, config->region_count, config->tick_rate,
                                          config->hysteresis);
    for (size_t i = 0; status == FXC_OK && i < config->region_count; i++) {
        status = check_region2d(&config->regions[i]);
    }
    if (status == FXC_OK) {
        fxc_clear(regions, sizeof *regions);
        fxc_regions_start(&regions->common, config->regions, config->region_count,
                          sizeof *config->regions, config->tick_rate, config->hysteresis);
    }
    return status;
}

FXC_MERGED const fxc_region2d *as_region2d(const fxc_region *region) {
    return (const fxc_region2d *)(const void *)region;
}

FXC_HOT static fix16_t region2d_distance(const fxc_region *region, const fxc_vec3 *point) {
    const fxc_shape2d *const shape = &as_region2d(region)->shape;
    return shape->kind == FXC_SHAPE_NONE
               ? FXC_NO_SHAPE
               : fxc_shape2d_distance(shape, (fxc_vec2){point->x, point->y});
}

FXC_HOT static fix16_t region2d_depth(const fxc_region *region, const fxc_vec3 *point,
                                      fix16_t limit) {
    const fxc_shape2d *const shape = &as_region2d(region)->shape;
    return shape->kind == FXC_SHAPE_NONE
               ? INT32_MIN
               : fxc_shape2d_depth(shape, (fxc_vec2){point->x, point->y}, limit);
}

FXC_HOT static bool region2d_confines(const fxc_region *region) {
    return as_region2d(region)->confine;
}

FXC_APART void write_region_rules(const fxc_regions *regions, const fxc_region_slot *slot,
                                  fxc_rules2d *rules) {
    const fxc_region2d *const region = as_region2d(fxc_region_at(regions, slot->live.index));
    const fxc_vec2 origin = {regions->origin.x, regions->origin.y};
    rules->weight = slot->live.weight;
    rules->weight_to_come = slot->goal - slot->live.weight;
    rules->overrides = region->overrides;
    rules->override_count = (uint8_t)region->override_count;
    rules->bounds_mode = region->confine ? FXC_BOUNDS_CONFINE : FXC_BOUNDS_KEEP;
    rules->center =
        (fxc_vec2){fxc_add(region->point.x, origin.x), fxc_add(region->point.y, origin.y)};
    rules->pull = (fxc_vec2){region->pull, region->pull};
    if (region->confine || region->lock_x || region->lock_y) {
        rules->bounds = fxc_shape2d_box(&region->shape);
        fxc_rect_shift(&rules->bounds, origin);
    }
    if (region->lock_x) {
        rules->center.x = fxc_lerp(rules->bounds.left, rules->bounds.right, FXC_ONE / 2);
        rules->pull.x = FXC_ONE;
    }
    if (region->lock_y) {
        rules->center.y = fxc_lerp(rules->bounds.top, rules->bounds.bottom, FXC_ONE / 2);
        rules->pull.y = FXC_ONE;
    }
}

/* Member by member, as in fxc_shot2d_copy. */
FXC_MERGED void copy_subject2d(fxc_subject2d *to, const fxc_subject2d *from) {
    to->position = from->position;
    to->facing = from->facing;
    to->offset = from->offset;
    to->force = from->force;
    to->airborne = from->airborne;
    to->rules = from->rules;
    to->peek = from->peek;
    to->spread_ = from->spread_;
}

FXC_HOT const fxc_subject2d *fxc_regions2d_step(fxc_regions2d *regions, const fxc_rig2d *rig,
                                                const fxc_subject2d *subject) {
    fxc_regions *const common = &regions->common;
    if (subject == NULL) {
        fxc_regions_advance(common, NULL);
        return NULL;
    }
    if (fxc_rig2d_has_just_cut(rig)) { /* rooms can cut after this step */
        fxc_regions_settle(common);
    }
    const fxc_region_probe probe = {
        region2d_distance, region2d_depth,
        region2d_confines, {subject->position.x, subject->position.y, 0},
        subject->airborne, fxc_rig2d_will_cut(rig)};
    fxc_regions_advance(common, &probe);
    copy_subject2d(&regions->subject, subject);
    for (size_t i = common->live_count; i-- > 0;) {
        fxc_rules2d *const rules = &regions->rules[i];
        write_region_rules(common, &common->slots[i], rules);
        rules->next = regions->subject.rules;
        regions->subject.rules = rules;
    }
    return &regions->subject;
}

void fxc_regions2d_shift(fxc_regions2d *regions, fxc_vec2 delta) {
    fxc_regions_shift(&regions->common, (fxc_vec3){delta.x, delta.y, 0});
}
