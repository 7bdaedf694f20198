/* Gives regions.c the geometry of boxes, and lays the live regions' overrides over a copy of the
 * rig's config. The config itself never changes, so nothing has to be restored. */
#include "fixcam/regions3d.h"

#include "3d/framing3d.h"
#include "3d/lens3d.h"
#include "3d/rig3d.h"
#include "level/regions.h"
#include "math/axis.h"
#include "math/scalar.h"
#include "math/vec3.h"
#include "setup/setup.h"

/* A box that stands on the ground must hold feet that rounding has put just below it. */
#define REGION3D_FLOOR_SLACK (FXC_ONE / 64)
/* By how much a box's axes may miss being of length 1 and at right angles. */
#define REGION3D_AXIS_SLACK (FXC_ONE / 64)

/* For `own_fov` and `own_distance`. */
#define REGION3D_NOT_SET (-1)

#define REGION3D_FIELD(name, field) offsetof(fxc_camera3d_config, field),
static const uint16_t override3d_fields[] = {FXC_OVERRIDE3D_TABLE_(REGION3D_FIELD)};

static inline const fxc_region3d *as_region3d(const fxc_region *region) {
    return (const fxc_region3d *)(const void *)region;
}

static inline bool box_is_turned(const fxc_region3d *box) {
    return !fxc_vec3_is_zero(&box->axes.right);
}

static inline fix16_t beyond_half(fix16_t offset, fix16_t half) {
    return fxc_sub(fxc_size_of(offset), half);
}

/* Never more than the true distance to the box, which for a turned one is taken from a cube. */
FXC_HOT static fix16_t region3d_distance(const fxc_region *region, const fxc_vec3 *point) {
    const fxc_region3d *const box = as_region3d(region);
    const fxc_vec3 *const half = &box->half_size;
    if (half->x == 0) {
        return FXC_NO_SHAPE;
    }
    const fix16_t any_way = box_is_turned(box) ? fxc_add(fxc_add(half->x, half->y), half->z) : 0;
    fix16_t distance = 0;
    for (size_t axis = 0; axis < 3; axis++) {
        const fix16_t offset = fxc_sub(fxc_on_axis(point, axis), fxc_on_axis(&box->center, axis));
        distance =
            fxc_max(distance, beyond_half(offset, fxc_max(fxc_on_axis(half, axis), any_way)));
    }
    return fxc_max(distance - REGION3D_FLOOR_SLACK, 0);
}

/* How far inside the four sides a point is, or less than 0 outside the box. */
FXC_HOT static fix16_t region3d_depth(const fxc_region *region, const fxc_vec3 *point,
                                      fix16_t limit) {
    (void)limit;
    const fxc_region3d *const box = as_region3d(region);
    const fxc_vec3 *const half = &box->half_size;
    if (half->x == 0) {
        return INT32_MIN;
    }
    fxc_vec3 local;
    if (box_is_turned(box)) {
        fxc_basis_resolve(&local, &box->axes, point, &box->center);
    } else {
        fxc_vec3_sub(&local, point, &box->center);
    }
    const fix16_t sides = fxc_max(beyond_half(local.x, half->x), beyond_half(local.z, half->z));
    const fix16_t height = fxc_sub(beyond_half(local.y, half->y), REGION3D_FLOOR_SLACK);
    return fxc_sub(0, height > 0 ? fxc_max(sides, height) : sides);
}

static inline fix16_t *override3d_field(fxc_camera3d_config *config, size_t setting) {
    return (fix16_t *)(void *)((char *)config + override3d_fields[setting]);
}

static fix16_t distance_for_span(const fxc_camera3d_config *config, fix16_t span) {
    return fxc_min(fxc_div(span, fxc_fov_tangent(config->view.fov)), FXC_MAX_DISTANCE);
}

/* Gives a config its distance as a number, where a span or a tracker's offset has implied it. */
static void spell_out_distance(fxc_camera3d_config *config) {
    fxc_framing3d_config *const framing = &config->framing;
    if (framing->span != 0) {
        framing->distance = distance_for_span(config, framing->span);
        framing->span = 0;
    } else if (framing->distance == 0 && config->mechanism == FXC_MECHANISM_TRACKER) {
        const fxc_vec3 *const eye = &config->tracker.offset;
        const fix16_t above =
            fxc_sub(eye->y, framing->at_eyes ? framing->eye_height : framing->height);
        framing->distance = fxc_min(fxc_length3(eye->x, above, eye->z), FXC_MAX_DISTANCE);
    }
}

FXC_HOT static void override_config3d(fxc_camera3d_config *config, const fxc_region3d *region,
                                      fix16_t weight) {
    for (size_t i = 0; i < region->override_count && weight != 0; i++) {
        fxc_override3d override = region->overrides[i];
        if (override.setting == FXC_OVERRIDE3D_DISTANCE) {
            spell_out_distance(config);
        } else if (override.setting == FXC_OVERRIDE3D_SPAN && config->framing.span == 0) {
            /* A distance has replaced the camera's span. */
            override.setting = FXC_OVERRIDE3D_DISTANCE;
            override.value = distance_for_span(config, override.value);
        }
        fix16_t *const field = override3d_field(config, override.setting);
        *field = fxc_lerp(*field, override.value, weight);
        /* A pitch limit that passes the other takes it along. */
        if (config->boom.min_pitch > config->boom.max_pitch) {
            config->boom.min_pitch = config->boom.max_pitch = *field;
        }
    }
}

static bool is_basis3d(const fxc_basis *axes) {
    const fxc_vec3 *const each[] = {&axes->right, &axes->up, &axes->forward};
    const fxc_vec3 origin = {0, 0, 0};
    bool holds = true;
    for (size_t row = 0; row < 3; row++) {
        fxc_vec3 along;
        fxc_basis_resolve(&along, axes, each[row], &origin);
        holds = holds && fxc_vec3_length(each[row]) <= FXC_ONE + REGION3D_AXIS_SLACK;
        for (size_t column = 0; column < 3; column++) {
            const fix16_t error = fxc_sub(fxc_on_axis(&along, column), row == column ? FXC_ONE : 0);
            holds = holds && fxc_magnitude(error) <= REGION3D_AXIS_SLACK;
        }
    }
    return holds;
}

static fxc_status check_box3d(const fxc_region3d *box) {
    const fxc_vec3 *const half = &box->half_size;
    if (!fxc_vec3_is_zero(half) && (half->x <= 0 || half->y <= 0 || half->z <= 0)) {
        return FXC_ERROR_SHAPE_NO_AREA;
    }
    const bool upright = !box_is_turned(box) && fxc_vec3_is_zero(&box->axes.up) &&
                         fxc_vec3_is_zero(&box->axes.forward);
    return upright || is_basis3d(&box->axes) ? FXC_OK : FXC_ERROR_REGIONS;
}

/* Overrides that are good at full weight are good at any weight, and in any mix. */
static fxc_status check_overrides3d(const fxc_region3d *region, const fxc_camera3d_config *camera) {
    if (region->override_count == 0) {
        return FXC_OK;
    }
    if (region->overrides == NULL) {
        return FXC_ERROR_NULL;
    }
    for (size_t i = 0; i < region->override_count; i++) {
        const fxc_override3d *const override = &region->overrides[i];
        /* A span of 0 means that there is none, so it cannot be eased to or from. */
        const bool switches_span = override->setting == FXC_OVERRIDE3D_SPAN &&
                                   (override->value == 0 || camera->framing.span == 0);
        if (override->setting >= FXC_OVERRIDE3D_COUNT_ || switches_span) {
            return FXC_ERROR_OVERRIDE;
        }
    }
    fxc_camera3d_config config = *camera;
    override_config3d(&config, region, FXC_ONE);
    return fxc_camera3d_config_check(&config) == FXC_OK ? FXC_OK : FXC_ERROR_OVERRIDE;
}

static fxc_status check_regions3d(const fxc_regions3d_config *config) {
    fxc_status status = fxc_camera3d_config_check(config->camera);
    if (status == FXC_OK) {
        status = fxc_regions_check(config->regions, config->region_count, config->camera->tick_rate,
                                   config->hysteresis);
    }
    for (size_t i = 0; status == FXC_OK && i < config->region_count; i++) {
        const fxc_region3d *const region = &config->regions[i];
        status = fxc_region_check(&region->common);
        status = status == FXC_OK ? check_box3d(region) : status;
        status = status == FXC_OK ? check_overrides3d(region, config->camera) : status;
    }
    return status;
}

static void take_config3d(fxc_regions3d *regions, const fxc_camera3d_config *camera) {
    regions->camera = camera;
    regions->own_fov = regions->own_distance = REGION3D_NOT_SET;
    regions->applied = *camera;
}

fxc_status fxc_regions3d_init(fxc_regions3d *regions, const fxc_regions3d_config *config) {
    const fxc_status status =
        regions == NULL || config == NULL ? FXC_ERROR_NULL : check_regions3d(config);
    if (status == FXC_OK) {
        fxc_clear(regions, sizeof *regions);
        fxc_regions_start(&regions->common, config->regions, config->region_count,
                          sizeof *config->regions, config->camera->tick_rate, config->hysteresis);
        take_config3d(regions, config->camera);
    }
    return status;
}

/* A field of view or a distance that the game or a group has set on the rig replaces the config's.
 */
FXC_HOT static void note_own_lens3d(fxc_regions3d *regions, const fxc_rig3d *rig) {
    const fix16_t fov = fxc_rig3d_fov_goal(rig);
    const fix16_t distance = fxc_rig3d_distance_goal(rig);
    if (fov != regions->applied.view.fov) {
        regions->own_fov = regions->applied.view.fov = fov;
    }
    if (distance != regions->last_distance && regions->started) {
        regions->own_distance = regions->applied.framing.distance = distance;
    }
    regions->last_distance = distance;
    regions->started = true;
}

/* Sets `applied` to the rig's own settings under the live overrides. Returns whether it changed. */
FXC_APART bool apply_overrides3d(fxc_regions3d *regions) {
    const fxc_regions *const common = &regions->common;
    fxc_camera3d_config *const config = &regions->applied;
    fix16_t before[FXC_OVERRIDE3D_COUNT_];
    for (size_t setting = 0; setting < FXC_OVERRIDE3D_COUNT_; setting++) {
        before[setting] = *override3d_field(config, setting);
    }
    *config = *regions->camera;
    if (regions->own_fov != REGION3D_NOT_SET) {
        config->view.fov = regions->own_fov;
    }
    if (regions->own_distance != REGION3D_NOT_SET) {
        config->framing.distance = regions->own_distance;
        config->framing.span = 0;
    }
    for (size_t i = 0; i < common->live_count; i++) {
        const fxc_live_region *const live = &common->slots[i].live;
        override_config3d(config, as_region3d(fxc_region_at(common, live->index)), live->weight);
    }
    /* The config's positions are from before any shift. */
    fxc_bounds3d_shift(&config->bounds, &common->origin);
    if (fxc_camera3d_is_fixed(config)) {
        fxc_vec3_add(&config->tracker.offset, &common->origin);
    }
    bool changed = false;
    for (size_t setting = 0; setting < FXC_OVERRIDE3D_COUNT_; setting++) {
        changed = changed || before[setting] != *override3d_field(config, setting);
    }
    return changed;
}

/* Gives the rig its settings with the live overrides, if `always` or they are new. */
FXC_MERGED void retune_rig3d(fxc_regions3d *regions, fxc_rig3d *rig, bool always) {
    if (apply_overrides3d(regions) || always) {
        (void)fxc_rig3d_configure(rig, &regions->applied);
        regions->last_distance = fxc_rig3d_distance_goal(rig);
    }
}

fxc_status fxc_regions3d_configure(fxc_regions3d *regions, fxc_rig3d *rig,
                                   const fxc_camera3d_config *camera) {
    if (regions == NULL || rig == NULL) {
        return FXC_ERROR_NULL;
    }
    const fxc_regions *const common = &regions->common;
    const fxc_regions3d_config config = {camera, as_region3d(common->list), common->count,
                                         common->hysteresis};
    const fxc_status status = check_regions3d(&config);
    if (status != FXC_OK) {
        return status;
    }
    if (camera->tick_rate != common->tick_rate) {
        return FXC_ERROR_TICK_RATE;
    }
    take_config3d(regions, camera);
    retune_rig3d(regions, rig, true);
    return FXC_OK;
}

FXC_HOT void fxc_regions3d_step(fxc_regions3d *regions, fxc_rig3d *rig,
                                const fxc_subject3d *subject) {
    fxc_regions *const common = &regions->common;
    if (subject == NULL) {
        fxc_regions_advance(common, NULL);
        return;
    }
    /* A rig that is off stays due to cut until it comes on, but that is only one cut. */
    const bool cutting = fxc_rig3d_will_cut(rig);
    const fxc_region_probe probe = {
        region3d_distance, region3d_depth,    NULL,
        subject->position, subject->airborne, cutting && !regions->was_cutting};
    regions->was_cutting = cutting;
    fxc_regions_advance(common, &probe);
    note_own_lens3d(regions, rig);

    const bool was_overriding = regions->overriding;
    regions->overriding = false;
    for (size_t i = 0; i < common->live_count; i++) {
        const fxc_live_region *const live = &common->slots[i].live;
        regions->overriding = regions->overriding ||
                              as_region3d(fxc_region_at(common, live->index))->override_count != 0;
    }
    if (regions->overriding || was_overriding) {
        retune_rig3d(regions, rig, !was_overriding);
    }
}

void fxc_regions3d_shift(fxc_regions3d *regions, fxc_vec3 delta) {
    fxc_regions_shift(&regions->common, delta);
}
