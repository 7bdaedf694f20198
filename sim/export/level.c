/* A level as constants in C. C++17 has no designated initialisers, so every field is given, in
 * order. */
#include "c_text.h"
#include "export.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define SUFFIX_SIZE 32
#define COMMON_FIELDS \
    "{priority, time, fade, mode, airborne, has_camera, camera, delay, least_time}"

#define OVERRIDE3D_ROW(id, field) "FXC_OVERRIDE3D_" #id,
static const char *const OVERRIDES3D[] = {FXC_OVERRIDE3D_TABLE_(OVERRIDE3D_ROW)};
static const char *const SHAPES[] = {"NONE", "RECT", "ELLIPSE", "POLYGON"};
static const char *const MODES[] = {"AUTO", "OFF", "ON"};

/* Rooms */

static void print_outline(const fxc_outline2d *outline, const char *name, size_t index) {
    c_print_corners(name, "outline_corners", index, outline->corners, outline->corner_count);
    printf("\nstatic const fxc_wall2d %s_walls%zu[] = {\n", name, index);
    for (size_t i = 0; i < outline->corner_count; i++) {
        const fxc_wall2d *wall = &outline->walls[i];
        const fix16_t *upright = wall->upright_openings;
        fputs("    {", stdout);
        c_print_vec2(wall->normal, ", ");
        c_print_vec2((fxc_vec2){wall->openings[0], wall->openings[1]}, ", ");
        c_print_rect((fxc_rect){upright[0], upright[1], upright[2], upright[3]}, "},\n");
    }
    printf("};\n\nstatic const fxc_outline2d %s_outline%zu =\n"
           "    FXC_OUTLINE2D(%s_outline_corners%zu, %zu, %s_walls%zu);\n",
           name, index, name, index, outline->corner_count, name, index);
}

static void print_rooms(const sim_venue *venue, const char *name) {
    const fxc_rooms2d_config *config = &venue->level2d.rooms;
    for (size_t i = 0; i < config->room_count; i++) {
        if (config->rooms[i].outline) {
            print_outline(config->rooms[i].outline, name, i);
        }
    }
    printf("\n/* Each has: area, zoom, cut, has_bounds, bounds, outline, slide_time. */\n"
           "static const fxc_room2d %s_room_list[] = {\n",
           name);
    for (size_t i = 0; i < config->room_count; i++) {
        const fxc_room2d *room = &config->rooms[i];
        c_print_label(venue->room_objects[i]);
        fputs("    {", stdout);
        c_print_rect(room->area, ", ");
        c_print_fixed(room->zoom, ", ");
        printf("%s, %s, ", c_truth(room->cut), c_truth(room->has_bounds));
        c_print_rect(room->bounds, room->outline ? ", &" : ", ");
        c_print_pointer(room->outline, name, "outline", i);
        fputs(", ", stdout);
        c_print_fixed(room->slide_time, "},\n");
    }
    printf("};\n\nstatic const fxc_rooms2d_config %s_rooms = {\n"
           "    %" PRIu32 ", %s_room_list, %zu, ",
           name, config->tick_rate, name, config->room_count);
    c_print_fixed(config->screen_width, ", ");
    c_print_fixed(config->screen_height, ", ");
    c_print_fixed(config->hysteresis, ", ");
    c_print_fixed(config->slide_time, ", ");
    c_print_choice("ease", "FXC_EASE_", config->ease, ", ");
    c_print_fixed(config->slide_speed, "};\n");
}

/* Regions */

static void print_common(const fxc_region *region) {
    fputs("    {{", stdout);
    if (region->priority == INT32_MIN) {
        fputs("INT32_MIN, ", stdout);
    } else {
        printf("%" PRId32 ", ", region->priority);
    }
    c_print_fixed(region->time, ", ");
    c_print_fixed(region->fade, ", ");
    printf("FXC_REGION_%s, %s, %s, %d, ", MODES[region->mode], c_truth(region->airborne),
           c_truth(region->has_camera), region->camera);
    c_print_fixed(region->delay, ", ");
    c_print_fixed(region->least_time, "},\n");
}

static void print_region_arrays(const fxc_region2d *region, const char *name, size_t index) {
    if (region->shape.corners) {
        c_print_corners(name, "corners", index, region->shape.corners, region->shape.corner_count);
    }
    if (region->overrides) {
        printf("\nstatic const fxc_override2d %s_overrides%zu[] = {\n", name, index);
        for (size_t i = 0; i < region->override_count; i++) {
            printf("    {%s, ", c_override_name(region->overrides[i].setting));
            c_print_fixed(region->overrides[i].value, "},\n");
        }
        puts("};");
    }
}

static void print_region(const fxc_region2d *region, const char *name, size_t index) {
    const fxc_shape2d *shape = &region->shape;
    print_common(&region->common);
    printf("     {FXC_SHAPE_%s, ", SHAPES[shape->kind]);
    c_print_rect(shape->box, ", ");
    c_print_fixed(shape->angle, ", ");
    c_print_pointer(shape->corners, name, "corners", index);
    printf(", %zu},\n     %s, %s, %s, ", shape->corner_count, c_truth(region->lock_x),
           c_truth(region->lock_y), c_truth(region->confine));
    c_print_fixed(region->pull, ", ");
    c_print_vec2(region->point, ", ");
    c_print_pointer(region->overrides, name, "overrides", index);
    printf(", %zu},\n", region->override_count);
}

static void print_regions(const sim_venue *venue, const fxc_region2d *air, const char *name) {
    const fxc_regions2d_config *config = &venue->level2d.regions;
    const size_t count = config->region_count;
    for (size_t i = 0; i < count + (air != NULL); i++) {
        print_region_arrays(i < count ? &config->regions[i] : air, name, i);
    }
    printf("\n/* Each has: " COMMON_FIELDS ",\n"
           " * {kind, box, angle, corners, corner_count},\n"
           " * lock_x, lock_y, confine, pull, point, overrides, override_count. */\n"
           "static const fxc_region2d %s_region_list[] = {\n",
           name);
    for (size_t i = 0; i < count; i++) {
        c_print_label(venue->region_objects[i]);
        print_region(&config->regions[i], name, i);
    }
    if (air) {
        puts("    /* The tuning's [airborne] */");
        print_region(air, name, count);
    }
    printf("};\n\nstatic const fxc_regions2d_config %s_regions = {%" PRIu32
           ", %s_region_list, %zu, ",
           name, config->tick_rate, name, count + (air != NULL));
    c_print_fixed(config->hysteresis, "};\n");
}

static void print_box(const fxc_region3d *box, const char *name, size_t index) {
    print_common(&box->common);
    fputs("     ", stdout);
    c_print_vec3(box->center, ", ");
    c_print_vec3(box->half_size, ",\n     {");
    c_print_vec3(box->axes.right, ", ");
    c_print_vec3(box->axes.up, ", ");
    c_print_vec3(box->axes.forward, "}, ");
    c_print_pointer(box->overrides, name, "overrides", index);
    printf(", %zu},\n", box->override_count);
}

static void print_boxes(const sim_venue *venue, const char *name) {
    const fxc_regions3d_config *config = &venue->level3d.regions;
    for (size_t i = 0; i < config->region_count; i++) {
        const fxc_region3d *box = &config->regions[i];
        for (size_t k = 0; k < box->override_count; k++) {
            if (k == 0) {
                printf("\nstatic const fxc_override3d %s_overrides%zu[] = {\n", name, i);
            }
            printf("    {%s, ", OVERRIDES3D[box->overrides[k].setting]);
            c_print_fixed(box->overrides[k].value,
                          k + 1 < box->override_count ? "},\n" : "},\n};\n");
        }
    }
    printf("\n/* Each has: " COMMON_FIELDS ",\n"
           " * center, half_size, axes, overrides, override_count. */\n"
           "static const fxc_region3d %s_region_list[] = {\n",
           name);
    for (size_t i = 0; i < config->region_count; i++) {
        c_print_label(venue->region_objects[i]);
        print_box(&config->regions[i], name, i);
    }
    printf(
        "};\n\nstatic const fxc_regions3d_config %s_regions = {&%s_config, %s_region_list, %zu, ",
        name, name, name, config->region_count);
    c_print_fixed(config->hysteresis, "};\n");
}

static void print_interests(const sim_venue *venue, const char *name) {
    printf("\n/* Each has: position, inner_radius, outer_radius, pull. */\n"
           "static const fxc_interest2d %s_interests[] = {\n",
           name);
    for (size_t i = 0; i < venue->level2d.interest_count; i++) {
        const fxc_interest2d *point = &venue->level2d.interests[i];
        c_print_label(venue->interest_objects[i]);
        fputs("    {", stdout);
        c_print_vec2(point->position, ", ");
        c_print_fixed(point->inner_radius, ", ");
        c_print_fixed(point->outer_radius, ", ");
        c_print_fixed(point->pull, "},\n");
    }
    puts("};");
}

/* Rails and paths */

static void print_keys2d(const fxc_path2d_config *path, const char *name, size_t index) {
    printf("\nstatic const fxc_key2d %s_keys%zu[] = {\n", name, index);
    for (size_t i = 0; i < path->key_count; i++) {
        fputs("    {", stdout);
        c_print_fixed(path->keys[i].time, ", ");
        c_print_vec2(path->keys[i].center, ", ");
        c_print_fixed(path->keys[i].zoom, ", ");
        c_print_fixed(path->keys[i].roll, "},\n");
    }
    puts("};");
}

static void print_keys3d(const fxc_path3d_config *path, const char *name, size_t index) {
    printf("\nstatic const fxc_key3d %s_keys%zu[] = {\n", name, index);
    for (size_t i = 0; i < path->key_count; i++) {
        fputs("    {", stdout);
        c_print_fixed(path->keys[i].time, ", ");
        c_print_vec3(path->keys[i].position, ", ");
        c_print_vec3(path->keys[i].target, ", ");
        c_print_fixed(path->keys[i].fov, ", ");
        c_print_fixed(path->keys[i].roll, "},\n");
    }
    puts("};");
}

/* What 2D and 3D paths share: all up to the end of `play`. */
static void print_path_start(const char *name, size_t index, uint16_t key_count, fix16_t lens,
                             const fxc_path_config *play) {
    printf("    {%s_keys%zu, %d, ", name, index, key_count);
    c_print_fixed(lens, ",\n");
    printf("     {%" PRIu32 ", ", play->tick_rate);
    c_print_choice("pace", "FXC_PACE_", play->pace, ", ");
    c_print_choice("tangents", "FXC_TANGENTS_", play->tangents, ", ");
    c_print_choice("ease", "FXC_EASE_", play->ease, ", ");
    printf("%s,\n      ", c_truth(play->loop));
    c_print_fixed(play->return_time, ", ");
    c_print_fixed(play->speed, ", ");
    c_print_fixed(play->half_life, ", ");
    c_print_fixed(play->aim, ", ");
    printf("NULL, %" PRIu32 ", %s_lengths%zu, %s}", play->table_size, name, index,
           c_truth(play->cuts));
}

static void print_paths(const sim_venue *venue, size_t count, const char *name) {
    const fxc_path2d_config *flat = venue->level2d.paths;
    const fxc_path3d_config *deep = venue->level3d.paths;
    for (size_t i = 0; i < count; i++) {
        const fxc_path_config *play = flat ? &flat[i].play : &deep[i].play;
        char suffix[SUFFIX_SIZE];
        if (flat) {
            print_keys2d(&flat[i], name, i);
        } else {
            print_keys3d(&deep[i], name, i);
        }
        snprintf(suffix, sizeof suffix, "lengths%zu", i);
        c_print_lengths(name, suffix, play->lengths, play->table_size);
    }
    printf("\n/* The director's camera 0 is the rig, and these are its cameras from 1 on. */\n"
           "static const fxc_path%dd_config %s_paths[] = {\n",
           flat ? 2 : 3, name);
    for (size_t i = 0; i < count; i++) {
        c_print_label(venue->path_objects[i]);
        if (flat) {
            print_path_start(name, i, flat[i].key_count, flat[i].zoom, &flat[i].play);
            printf(",\n     %s, ", c_truth(flat[i].bounded));
            c_print_rect(flat[i].bounds, "");
        } else {
            print_path_start(name, i, deep[i].key_count, deep[i].fov, &deep[i].play);
        }
        puts("},");
    }
    puts("};");
}

static void print_blend(fxc_blend blend) {
    putchar('{');
    c_print_fixed(blend.time, ", ");
    c_print_choice("ease", "FXC_EASE_", blend.ease, "}");
}

static void print_camera_id(uint8_t camera) {
    if (camera == FXC_ANY_CAMERA) {
        fputs("FXC_ANY_CAMERA, ", stdout);
    } else {
        printf("%d, ", camera);
    }
}

static void print_director(const fxc_director_config *config, const char *name) {
    for (size_t i = 0; i < config->rule_count; i++) {
        if (i == 0) {
            printf("\nstatic const fxc_blend_rule %s_blends[] = {\n", name);
        }
        fputs("    {", stdout);
        print_camera_id(config->rules[i].from);
        print_camera_id(config->rules[i].to);
        print_blend(config->rules[i].blend);
        puts(i + 1 < config->rule_count ? "}," : "},\n};");
    }
    printf("\nstatic const fxc_director_config %s_director = {%" PRIu32 ", %d, ", name,
           config->tick_rate, config->camera_count);
    print_blend(config->blend);
    printf(", %s%s, %d};\n", config->rules ? name : "NULL", config->rules ? "_blends" : "",
           config->rule_count);
}

/* The level */

static void print_level2d(const sim_venue *venue, const char *name) {
    const fxc_level2d *level = &venue->level2d;
    const fxc_vec3 spawn = sim_venue_spawn(venue);
    fxc_override2d overrides[FXC_MAX_AIRBORNE_OVERRIDES];
    const fxc_region2d air = fxc_tuning_airborne(&venue->tuning, overrides);
    printf("\nstatic const fxc_vec2 %s_spawn = ", name);
    c_print_vec2((fxc_vec2){spawn.x, spawn.y}, ";\n");
    if (level->rooms.room_count > 0) {
        print_rooms(venue, name);
    }
    if (level->regions.region_count > 0 || air.override_count > 0) {
        print_regions(venue, air.override_count > 0 ? &air : NULL, name);
    }
    if (level->interest_count > 0) {
        print_interests(venue, name);
    }
}

static void print_level3d(const sim_venue *venue, const char *name) {
    printf("\nstatic const fxc_vec3 %s_spawn = ", name);
    c_print_vec3(sim_venue_spawn(venue), ";\n");
    if (venue->level3d.regions.region_count > 0) {
        print_boxes(venue, name);
    }
}

sim_exit sim_print_level(const sim_venue *venue, const char *name) {
    const fxc_level2d *flat = &venue->level2d;
    const fxc_level3d *deep = &venue->level3d;
    const fxc_director_config *director = venue->level->is_3d ? &deep->director : &flat->director;
    const size_t region_count = sim_venue_region_count(venue);
    const size_t path_count = flat->path_count + deep->path_count;
    c_identifier *scratch = calloc(venue->level->object_count + region_count + 1, sizeof *scratch);
    if (!scratch) {
        return sim_refuse("there is not enough memory");
    }
    c_print_identifiers(name, "ROOM", venue->room_objects, flat->rooms.room_count, 0, scratch);
    c_print_identifiers(name, "REGION", venue->region_objects, region_count, 0, scratch);
    c_print_identifiers(name, "CAMERA", venue->path_objects, path_count, 1, scratch);
    free(scratch);
    if (venue->level->is_3d) {
        print_level3d(venue, name);
    } else {
        print_level2d(venue, name);
    }
    if (path_count > 0) {
        print_paths(venue, path_count, name);
    }
    if (director->camera_count > 1) {
        print_director(director, name);
    }
    return SIM_SUCCESS;
}
