/* A 3D level's regions, as the library takes them. */
#include "venue_parts.h"

#define OVERRIDE_NAME(id, field) #field,
static const char *const OVERRIDE_NAMES[] = {FXC_OVERRIDE3D_TABLE_(OVERRIDE_NAME)};

static fxc_region3d make_box(venue_maker *maker, const sim_object *object) {
    loader_list overrides = {0};
    for (size_t setting = 0; setting < COUNT_OF(OVERRIDE_NAMES); setting++) {
        const char *name = OVERRIDE_NAMES[setting];
        if (sim_object_has(object, name)) {
            *LOADER_ADD(&maker->load, &overrides, fxc_override3d) =
                (fxc_override3d){(uint8_t)setting, sim_object_property(object, name, 0)};
        }
    }
    static const fxc_basis UPRIGHT;
    const fxc_basis axes = {vec3_of(object->axes[0]), vec3_of(object->axes[1]),
                            vec3_of(object->axes[2])};
    const bool upright = axes.right.x == FXC_ONE && axes.up.y == FXC_ONE &&
                         axes.forward.z == FXC_ONE && axes.right.y == 0 && axes.right.z == 0 &&
                         axes.up.z == 0;
    return (fxc_region3d){.common = venue_common(maker, object),
                          .center = vec3_of(object->center),
                          .half_size = vec3_of(object->half_size),
                          .axes = upright ? UPRIGHT : axes,
                          .overrides = overrides.items,
                          .override_count = overrides.count};
}

/* A line that holds the whole level is chosen by a state that is on, beneath every region. */
static fxc_region3d make_state(const venue_maker *maker, const sim_object *line) {
    return (fxc_region3d){.common = {.priority = INT32_MIN,
                                     .mode = FXC_REGION_ON,
                                     .has_camera = true,
                                     .camera = venue_camera_of(maker, line)}};
}

void venue_make_boxes(venue_maker *maker) {
    sim_venue *venue = maker->venue;
    const fxc_camera3d_config *camera = &venue->tuning.config.camera3d;
    loader_list regions = {0}, objects = {0};
    for (uint32_t i = 0; i < maker->level->object_count; i++) {
        const sim_object *object = &maker->level->objects[i];
        if (object->kind != SIM_OBJECT_REGION && object != maker->level_holder) {
            continue;
        }
        const fxc_region3d region =
            object == maker->level_holder ? make_state(maker, object) : make_box(maker, object);
        const fxc_regions3d_config alone = FXC_REGIONS3D_DEFAULTS(&region, 1, camera);
        fxc_regions3d trial;
        venue_check(maker, object, fxc_regions3d_init(&trial, &alone));
        if (regions.count == FXC_MAX_REGIONS) {
            venue_refuse(maker, object, "the level has more than the limit of %d regions",
                         FXC_MAX_REGIONS);
        }
        *LOADER_ADD(&maker->load, &regions, fxc_region3d) = region;
        *LOADER_ADD(&maker->load, &objects, const sim_object *) = object;
    }
    venue->level3d.regions =
        (fxc_regions3d_config)FXC_REGIONS3D_DEFAULTS(regions.items, regions.count, camera);
    venue->region_objects = objects.items;
    venue_share_hysteresis(maker, &venue->level3d.regions.hysteresis);
}
