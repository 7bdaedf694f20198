/* A 2D level's rooms, regions and points of interest, as the library takes them. */
#include "geometry.h"
#include "venue_parts.h"

#include <stdlib.h>
#include <string.h>

/* A point of interest that is drawn as a point reaches so many pixels. */
#define DEFAULT_INTEREST_RADIUS 128
#define DEFAULT_INTEREST_PULL (FXC_ONE / 2)

#define OVERRIDE_NAME(id, section, key) #section "." #key,
static const char *const OVERRIDE_NAMES[] = {FXC_OVERRIDE_TABLE_(OVERRIDE_NAME)};

typedef struct area_maker {
    venue_maker *maker;
    loader *load;
    loader_list regions, region_objects;
} area_maker;

/* Shapes */

static fxc_shape2d make_polygon(venue_maker *maker, const sim_object *object) {
    loader *load = &maker->load;
    if (object->point_count > FXC_MAX_CORNERS) {
        venue_refuse(maker, object, "it has %u corners, and the limit is %d",
                     (unsigned)object->point_count, FXC_MAX_CORNERS);
    }
    fxc_vec2 *corners = loader_take(load, object->point_count, sizeof *corners);
    for (uint32_t i = 0; i < object->point_count; i++) {
        corners[i] = vec2_of(object->points[i]);
    }
    return (fxc_shape2d){
        .kind = FXC_SHAPE_POLYGON, .corners = corners, .corner_count = object->point_count};
}

static fxc_shape2d make_shape(venue_maker *maker, const sim_object *object) {
    if (object->shape == SIM_SHAPE_POLYGON) {
        return make_polygon(maker, object);
    }
    return (fxc_shape2d){.kind = object->shape == SIM_SHAPE_ELLIPSE ? FXC_SHAPE_ELLIPSE
                                                                    : FXC_SHAPE_RECT,
                         .box = venue_rect((sim_box){point_sub(object->center, object->half_size),
                                                     point_add(object->center, object->half_size)}),
                         .angle = fixed_of(object->rotation / FULL_TURN_DEGREES)};
}

/* Regions */

/* The overrides go in the table's order, however the file lists them. */
static void set_overrides(loader *load, const sim_object *object, bool with_zoom,
                          fxc_region2d *region) {
    loader_list overrides = {0};
    for (size_t setting = 0; setting < COUNT_OF(OVERRIDE_NAMES); setting++) {
        const char *name = OVERRIDE_NAMES[setting];
        if (sim_object_has(object, name) && (with_zoom || setting != FXC_OVERRIDE_ZOOM)) {
            *LOADER_ADD(load, &overrides, fxc_override2d) =
                (fxc_override2d){(uint8_t)setting, sim_object_property(object, name, 0)};
        }
    }
    region->overrides = overrides.items;
    region->override_count = overrides.count;
}

static fxc_region2d make_rules(const area_maker *areas, const sim_object *object, bool with_zoom) {
    const int32_t lock = sim_object_property(object, "lock", 0);
    fxc_region2d region = {.common = venue_common(areas->maker, object),
                           .lock_x = (lock & SIM_LOCK_X) != 0,
                           .lock_y = (lock & SIM_LOCK_Y) != 0,
                           .confine = sim_object_property(object, "confine", false),
                           .pull = sim_object_property(object, "pull", 0)};
    if (region.pull != 0) {
        const sim_point offset = {sim_object_property(object, "pull_x", 0),
                                  sim_object_property(object, "pull_y", 0), 0};
        region.point = vec2_of(point_add(object->center, point_scale(offset, 1.0 / FXC_ONE)));
    }
    set_overrides(areas->load, object, with_zoom, &region);
    return region;
}

static void add_region(area_maker *areas, const sim_object *object, const sim_object *outline,
                       fxc_region2d region) {
    loader *load = areas->load;
    fxc_regions2d trial;
    region.shape = make_shape(areas->maker, outline);
    const fxc_regions2d_config alone = FXC_REGIONS2D_DEFAULTS(&region, 1, areas->maker->tick_rate);
    venue_check(areas->maker, object, fxc_regions2d_init(&trial, &alone));
    fxc_override2d air[FXC_MAX_AIRBORNE_OVERRIDES];
    /* In an exported list, the tuning's state for the air takes one place. */
    const bool has_air = fxc_tuning_airborne(&areas->maker->venue->tuning, air).override_count > 0;
    if (areas->regions.count + has_air == FXC_MAX_REGIONS) {
        venue_refuse(areas->maker, object,
                     "the level has more than the limit of %d regions and rooms with rules",
                     FXC_MAX_REGIONS);
    }
    *LOADER_ADD(load, &areas->regions, fxc_region2d) = region;
    *LOADER_ADD(load, &areas->region_objects, const sim_object *) = object;
}

/* Rooms */

/* A zoom that holds for the whole stay is the room's own, and changes with the slide. */
static bool keeps_own_zoom(const sim_object *room) {
    return sim_object_is_enabled(room) && sim_object_property(room, "fade", 0) == 0 &&
           !sim_object_property(room, "airborne", false);
}

/* The library's rooms hold only bounds and a zoom, so a region of the same shape holds the rest. A
 * room that starts off is nothing but such a region, since the game can switch those. */
static void add_room_rules(area_maker *areas, const sim_object *room) {
    const sim_object *holder = areas->maker->holders[room - areas->maker->level->objects];
    if (holder) {
        const fxc_region common = {.priority = sim_object_priority(room),
                                   .has_camera = true,
                                   .camera = venue_camera_of(areas->maker, holder)};
        add_region(areas, holder, room, (fxc_region2d){.common = common});
    }
    fxc_region2d rules = make_rules(areas, room, !keeps_own_zoom(room));
    rules.confine = !sim_object_is_enabled(room);
    if (rules.confine || rules.lock_x || rules.lock_y || rules.pull != 0 ||
        rules.override_count > 0 || rules.common.has_camera) {
        add_region(areas, room, room, rules);
    }
}

static const fxc_outline2d *make_outline(venue_maker *maker, const sim_object *object) {
    const fxc_shape2d shape = make_polygon(maker, object);
    fxc_wall2d *walls = loader_take(&maker->load, shape.corner_count, sizeof *walls);
    venue_check(maker, object, fxc_outline2d_walls(shape.corners, shape.corner_count, walls));
    fxc_outline2d *outline = loader_take(&maker->load, 1, sizeof *outline);
    *outline = (fxc_outline2d)FXC_OUTLINE2D(shape.corners, shape.corner_count, walls);
    return outline;
}

static fxc_room2d make_room(const area_maker *areas, const sim_object *object) {
    fxc_room2d room = {.area = venue_rect(object->box),
                       .zoom =
                           keeps_own_zoom(object) ? sim_object_property(object, "view.zoom", 0) : 0,
                       .cut = sim_object_property(object, "time", FXC_ONE) == 0,
                       .slide_time = sim_object_property(object, "time", 0)};
    if (object->shape == SIM_SHAPE_POLYGON || object->rotation != 0) {
        room.outline = make_outline(areas->maker, object);
    }
    fxc_rooms2d trial;
    const fxc_rooms2d_config alone = FXC_ROOMS2D_DEFAULTS(&room, 1, areas->maker->tick_rate);
    venue_check(areas->maker, object, fxc_rooms2d_init(&trial, &alone));
    return room;
}

/* Where rooms overlap, the library enters the first of the list. */
static int compare_rooms(const void *first, const void *second) {
    const sim_object *a = *(const sim_object *const *)first,
                     *b = *(const sim_object *const *)second;
    const int32_t priority_a = sim_object_priority(a);
    const int32_t priority_b = sim_object_priority(b);
    if (priority_a != priority_b) {
        return priority_a > priority_b ? -1 : 1;
    }
    return (a > b) - (a < b);
}

static void make_rooms(area_maker *areas) {
    const sim_level *level = areas->maker->level;
    sim_venue *venue = areas->maker->venue;
    const sim_object **objects =
        loader_take(areas->load, level->object_count, sizeof(const sim_object *));
    uint32_t count = 0;
    for (uint32_t i = 0; i < level->object_count; i++) {
        const sim_object *object = &level->objects[i];
        if (object->kind == SIM_OBJECT_ROOM) {
            add_room_rules(areas, object);
            objects[count] = object;
            count += sim_object_is_enabled(object);
        }
    }
    qsort(objects, count, sizeof(const sim_object *), compare_rooms);
    fxc_room2d *rooms = loader_take(areas->load, count, sizeof *rooms);
    for (uint32_t i = 0; i < count; i++) {
        rooms[i] = make_room(areas, objects[i]);
    }
    fxc_rooms2d_config config = FXC_ROOMS2D_DEFAULTS(rooms, count, areas->maker->tick_rate);
    venue->room_objects = objects;
    venue_share(areas->maker, objects, count, "screen_width", &config.screen_width);
    venue_share(areas->maker, objects, count, "screen_height", &config.screen_height);
    venue_share(areas->maker, objects, count, "hysteresis", &config.hysteresis);
    venue_share(areas->maker, objects, count, "slide_speed", &config.slide_speed);
    int32_t ease = config.ease;
    venue_share(areas->maker, objects, count, "ease", &ease);
    config.ease = (uint8_t)ease;
    venue->level2d.rooms = config;
}

/* Points of interest */

static fxc_interest2d make_interest(venue_maker *maker, const sim_object *object) {
    const double drawn = fmax(object->half_size.x, object->half_size.y);
    const fix16_t outer = sim_object_property(
        object, "outer_radius", fixed_of(drawn > 0 ? drawn : DEFAULT_INTEREST_RADIUS));
    const fix16_t inner = sim_object_property(object, "inner_radius", outer / 2);
    if (inner > outer) {
        venue_refuse(maker, object, "inner_radius is over the outer radius of %g", real_of(outer));
    }
    return (fxc_interest2d){vec2_of(object->center), inner, outer,
                            sim_object_property(object, "pull", DEFAULT_INTEREST_PULL)};
}

void venue_make_areas(venue_maker *maker) {
    sim_venue *venue = maker->venue;
    loader *load = &maker->load;
    area_maker areas = {.maker = maker, .load = load};
    loader_list interests = {0}, interest_objects = {0};
    /* The rooms' rules come first, since the later of two regions wins a tie. */
    make_rooms(&areas);
    for (uint32_t i = 0; i < maker->level->object_count; i++) {
        const sim_object *object = &maker->level->objects[i];
        if (object->kind == SIM_OBJECT_REGION) {
            add_region(&areas, object, object, make_rules(&areas, object, true));
        } else if (object->kind == SIM_OBJECT_INTEREST) {
            *LOADER_ADD(load, &interests, fxc_interest2d) = make_interest(maker, object);
            *LOADER_ADD(load, &interest_objects, const sim_object *) = object;
        }
    }
    venue->level2d.regions = (fxc_regions2d_config)FXC_REGIONS2D_DEFAULTS(
        areas.regions.items, areas.regions.count, maker->tick_rate);
    venue->region_objects = areas.region_objects.items;
    venue_share_hysteresis(maker, &venue->level2d.regions.hysteresis);
    venue->level2d.interests = interests.items;
    venue->level2d.interest_count = interests.count;
    venue->interest_objects = interest_objects.items;
}
