/* Random calls of a 2D path and a 3D one, which are given the same keys as far as they can be. */
#include "calls.h"

#define MOST_KEYS 5
#define MOST_ENTRIES FXC_PATH_TABLE_SIZE(MOST_KEYS, 32)
#define REACH UNITS(200)

typedef struct route {
    fxc_key2d keys2d[MOST_KEYS];
    fxc_key3d keys3d[MOST_KEYS];
    uint32_t table2d[MOST_ENTRIES], table3d[MOST_ENTRIES];
} route;

/* What a path points at must stay as it is, so new keys go in the route that it is not using. */
typedef struct two_paths {
    route routes[2];
    size_t spare2d, spare3d;
    fxc_path2d path2d;
    fxc_path3d path3d;
    bool has2d, has3d;
    fxc_vec3 subject;
} two_paths;

static void roll_keys(dice *roll, fxc_key2d *flat, fxc_key3d *deep, size_t count) {
    fxc_key3d key = {.time = dice_value(roll, 0, FXC_ONE)};
    const fix16_t reach = dice_one_in(roll, 8) ? FXC_MAX_KEY_GAP / 2 : REACH;
    for (size_t i = 0; i < count; i++) {
        const uint32_t manner = dice_byte(roll);
        key.position = manner % 16 == 15 ? deep[0].position : dice_vec3(roll, reach);
        key.target = manner / 16 % 2 == 0 ? key.target : dice_vec3(roll, reach);
        key.fov = manner / 32 < 6 ? 0 : dice_value(roll, FXC_MIN_FOV, FXC_MAX_FOV);
        key.roll = manner / 32 % 4 < 3 ? 0 : dice_value(roll, -FXC_ONE, FXC_ONE);
        deep[i] = key;
        flat[i] = (fxc_key2d){key.time, {key.position.x, key.position.z}, key.fov, key.roll};
        key.time = calls_sum(key.time, dice_value(roll, 1, UNITS(2)));
    }
}

static fxc_path_config roll_play(dice *roll) {
#define PLAY_FIELD(member, low, high) FIELD_OF(fxc_path_config, member, low, high)
    static const field fields[] = {PLAY_FIELD(tick_rate, 15, 240),
                                   PLAY_FIELD(tangents, 0, 1),
                                   PLAY_FIELD(ease, 0, 3),
                                   PLAY_FIELD(return_time, 0, UNITS(3)),
                                   PLAY_FIELD(speed, 0, UNITS(3000)),
                                   PLAY_FIELD(half_life, 0, FXC_ONE),
                                   PLAY_FIELD(aim, 0, FXC_ONE)};
    fxc_path_config play = FXC_PATH_DEFAULTS(30);
    play.pace = (uint8_t)dice_value(roll, FXC_PACE_TIMED, FXC_PACE_RAIL);
    play.loop = dice_one_in(roll, 2);
    play.speed = UNITS(900);
    play.table_size = dice_one_in(roll, 8) ? dice_below(roll, MOST_ENTRIES) : MOST_ENTRIES;
    dice_change(roll, &play, fields, COUNT_OF(fields), 3);
    return play;
}

static void change_paths(record *log, dice *roll, two_paths *paths) {
    route *flat = &paths->routes[paths->spare2d];
    route *deep = &paths->routes[paths->spare3d];
    const uint32_t count = MOST_KEYS - dice_below(roll, MOST_KEYS);
    const bool afresh = dice_one_in(roll, 3);
    fxc_path2d_config config2d = FXC_PATH2D_DEFAULTS(flat->keys2d, count, 30);
    fxc_path3d_config config3d = FXC_PATH3D_DEFAULTS(deep->keys3d, count, 30);
    bool accepted = false;
    roll_keys(roll, flat->keys2d, deep->keys3d, count);
    config2d.play = config3d.play = roll_play(roll);
    config2d.play.table = flat->table2d;
    config3d.play.table = deep->table3d;
    config2d.zoom = dice_value(roll, FXC_MIN_ZOOM, FXC_MAX_ZOOM);
    config3d.fov = dice_value(roll, FXC_MIN_FOV, FXC_MAX_FOV);
    config2d.bounded = dice_one_in(roll, 3);
    config2d.bounds = dice_rect(roll);

    CALLS_TRY(log, accepted, paths->path2d,
              (afresh || !paths->has2d ? fxc_path2d_init : fxc_path2d_configure)(&paths->path2d,
                                                                                 &config2d));
    paths->has2d |= accepted;
    paths->spare2d ^= accepted;
    CALLS_TRY(log, accepted, paths->path3d,
              (afresh || !paths->has3d ? fxc_path3d_init : fxc_path3d_configure)(&paths->path3d,
                                                                                 &config3d));
    paths->has3d |= accepted;
    paths->spare3d ^= accepted;
}

static void command_paths(record *log, dice *roll, two_paths *paths) {
    const uint32_t choice = dice_below(roll, 4);
    const fxc_vec3 point = dice_vec3(roll, choice < 2 ? UNITS(2) : REACH);
    const fxc_vec2 flat = {point.x, point.z};
    if (choice == 0) {
        fxc_path_seek(&paths->path2d.path, point.x);
        fxc_path_seek(&paths->path3d.path, point.y);
    } else if (choice == 1) {
        record_vec2(log, fxc_path2d_sample(&paths->path2d, point.x));
        record_vec3(log, fxc_path3d_sample(&paths->path3d, point.y));
    } else if (choice == 2) {
        fxc_path2d_set_anchor(&paths->path2d, flat);
        fxc_path3d_set_anchor(&paths->path3d, point);
    } else {
        fxc_path2d_shift(&paths->path2d, flat);
        fxc_path3d_shift(&paths->path3d, point);
    }
}

static void step_paths(record *log, dice *roll, two_paths *paths) {
    const bool absent = dice_one_in(roll, 8);
    const fxc_vec2 subject2d = {paths->subject.x, paths->subject.z};
    for (uint32_t ticks = 1 + dice_below(roll, 8); ticks > 0; ticks--) {
        const fxc_shot2d flat = fxc_path2d_step(&paths->path2d, absent ? NULL : &subject2d);
        const fxc_shot3d deep = fxc_path3d_step(&paths->path3d, absent ? NULL : &paths->subject);
        record_shot2d(log, &flat);
        record_shot3d(log, &deep);
        record_path(log, &paths->path2d.path, MOST_KEYS);
        record_path(log, &paths->path3d.path, MOST_KEYS);
    }
}

void calls_of_paths(record *log, dice *roll) {
    two_paths paths = {.has2d = false};
    for (; roll->left > 0; record_end_tick(log)) {
        const uint32_t choice = dice_below(roll, 12);
        if (choice == 11 || !paths.has2d || !paths.has3d) {
            change_paths(log, roll, &paths);
            continue;
        }
        if (choice < 6) {
            paths.subject = dice_vec3(roll, REACH);
        } else if (choice < 9) {
            command_paths(log, roll, &paths);
        }
        step_paths(log, roll, &paths);
    }
}
