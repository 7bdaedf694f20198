/* Switches each setting of a running camera off and on again. The settings come from the public
 * table, so a new one is taken up by itself. */
#include "calls.h"
#include "fixcam/tuning.h"
#include "scenarios.h"
#include "world.h"

#define MOST_ROWS 512
#define TABLE_SIZE FXC_PATH_TABLE_SIZE(5, 128)
#define TRIES 4
#define STEPS_TO_A_SIDE 16

typedef struct switched_game {
    fxc_tuning tuning;
    union {
        fxc_camera2d camera2d;
        fxc_camera3d camera3d;
    };
    fxc_path3d path;
    uint32_t table[TABLE_SIZE];
    /** In whole pixels, or in 32nds of a 3D unit: a hero with no fractions takes other shortcuts.
     */
    int32_t place[3], speed[3];
    bool airborne;
    /** It peeks in 2D. In 3D it locks on, and leans as a vehicle does. */
    bool looks_about;
    uint32_t sixteenths_left_on;
} switched_game;

static bool is_flat(const switched_game *game) {
    return game->tuning.config.kind == FXC_KIND_2D;
}

static bool flies(const switched_game *game) {
    return game->tuning.config.kind == FXC_KIND_CINEMATIC;
}

/* The kind picks the camera, a path's keys are data, and a group and layers are no part of it. */
static bool can_be_switched(const fxc_setting *row) {
    return row->kinds != 0 && (row->flags & FXC_SETTING_OF_KEY) == 0 && row != fxc_setting_at(0) &&
           row->offset < offsetof(fxc_tuning_config, has_group);
}

static int32_t within_range(const fxc_setting *row, int64_t value) {
    return value < row->low ? row->low : (int32_t)(value > row->high ? row->high : value);
}

/* Zero, or the nearest to it; or the word "open" or "same". */
static int32_t off_value(const fxc_setting *row) {
    if (row->type == FXC_SETTING_LOW_SIDE || row->type == FXC_SETTING_HIGH_SIDE) {
        return row->type == FXC_SETTING_LOW_SIDE ? FXC_OPEN_LOW : FXC_OPEN_HIGH;
    }
    return row->type == FXC_SETTING_OPTIONAL ? FXC_SAME : within_range(row, 0);
}

/* Another word, or a few of a menu's steps from a value. */
static int32_t on_value(dice *roll, const fxc_setting *row, int32_t near) {
    const int64_t steps = (int64_t)dice_below(roll, 17) - 6;
    switch (row->type) {
    case FXC_SETTING_SWITCH:
    case FXC_SETTING_CHOICE:
        return 1 + (int32_t)dice_below(roll, (uint32_t)row->high);
    case FXC_SETTING_LOW_SIDE:
        return within_range(row, (steps - STEPS_TO_A_SIDE) * row->step * FXC_ONE / 1000);
    case FXC_SETTING_HIGH_SIDE:
        return within_range(row, (steps + STEPS_TO_A_SIDE) * row->step * FXC_ONE / 1000);
    case FXC_SETTING_OPTIONAL:
        return within_range(row, FXC_ONE / 2 + steps * row->step * FXC_ONE / 1000);
    case FXC_SETTING_NUMBER:
        return within_range(row, near + steps * row->step * FXC_ONE / 1000);
    case FXC_SETTING_ANGLE:
        return within_range(row, near + steps * row->step * FXC_ONE / 360000);
    default:
        return within_range(row, near + steps * row->step / 1000);
    }
}

static fxc_status retune(switched_game *game) {
    const fxc_tuning_config *config = &game->tuning.config;
    fxc_status status = fxc_tuning_check(&game->tuning);
    if (status == FXC_OK && flies(game)) {
        fxc_path3d_config path = fxc_tuning_path3d(&game->tuning, game->table);
        path.play.table_size =
            path.play.table_size < TABLE_SIZE ? path.play.table_size : TABLE_SIZE;
        status = fxc_path3d_configure(&game->path, &path);
    }
    if (status != FXC_OK) {
        return status;
    }
    return is_flat(game) ? fxc_camera2d_configure(&game->camera2d, &config->camera2d)
                         : fxc_camera3d_configure(&game->camera3d, &config->camera3d);
}

/* Returns whether the camera took another value than it had. */
static bool try_value(record *log, switched_game *game, fxc_item item, int32_t value) {
    const int32_t before = fxc_tuning_get(&game->tuning, item);
    fxc_tuning_set(&game->tuning, item, value);
    const fxc_status status = retune(game);
    record_bits(log, status);
    if (status != FXC_OK) {
        fxc_tuning_set(&game->tuning, item, before);
    }
    return status == FXC_OK && value != before;
}

static bool switch_on(record *log, dice *roll, switched_game *game, fxc_item item) {
    const int32_t preset = fxc_tuning_base(&game->tuning, NULL, item);
    for (uint32_t tries = 0; tries < TRIES; tries++) {
        const int32_t value = on_value(roll, item.setting, preset);
        if (value != off_value(item.setting) && try_value(log, game, item, value)) {
            return true;
        }
    }
    return false;
}

/* A setting that cannot be zero, as a far plane cannot, goes back to its preset. */
static bool switch_off(record *log, switched_game *game, fxc_item item) {
    return try_value(log, game, item, off_value(item.setting)) ||
           try_value(log, game, item, fxc_tuning_base(&game->tuning, NULL, item));
}

/* The hero sets off, mostly towards the middle, slows down, jumps, lands or looks about. */
static void steer_hero(dice *roll, switched_game *game) {
    const uint32_t choice = dice_below(roll, 8);
    game->airborne = game->airborne != (choice == 0);
    game->looks_about =
        game->looks_about != (choice == 1 && dice_one_in(roll, game->looks_about ? 1 : 3));
    for (size_t axis = 0; axis < 3; axis++) {
        if (choice >= 5) {
            const int32_t speed = (int32_t)dice_below(roll, 7) - 2;
            game->speed[axis] = game->place[axis] > 0 ? -speed : speed;
        } else if (choice >= 2) {
            game->speed[axis] /= 2;
        }
    }
}

static void step_camera2d(record *log, switched_game *game) {
    fxc_override2d overrides[FXC_MAX_AIRBORNE_OVERRIDES];
    const fxc_region2d air = fxc_tuning_airborne(&game->tuning, overrides);
    const fxc_rules2d rules = {
        .weight = FXC_ONE, .overrides = overrides, .override_count = (uint8_t)air.override_count};
    const fxc_subject2d hero = {.position = {UNITS(game->place[0]), UNITS(game->place[1])},
                                .facing = {game->speed[0] < 0 ? -FXC_ONE : FXC_ONE, 0},
                                .airborne = game->airborne,
                                .peek = {0, game->looks_about ? UNITS(40) : 0},
                                .rules = game->airborne && air.override_count > 0 ? &rules : NULL};
    const fxc_view2d view = fxc_camera2d_step(&game->camera2d, &hero);
    record_view2d(log, &view);
}

static void step_camera3d(record *log, switched_game *game, const fxc_input3d *look) {
    const fix16_t part = FXC_ONE / 32;
    const fxc_subject3d hero = {
        .position = {game->place[0] * part, FXC_ONE + game->place[1] * part, game->place[2] * part},
        .facing = game->speed[0] * FXC_DEGREES(30),
        .airborne = game->airborne,
        .pitch = game->looks_about ? FXC_DEGREES(10) : 0,
        .roll = game->looks_about ? FXC_DEGREES(-20) : 0,
        .locked_on = game->looks_about,
        .lock_point = FXC_VEC3(4, 1, -3)};
    const fxc_collider3d walls = {.sweep = world_sweep};
    fxc_view3d view;
    if (flies(game)) {
        const fxc_shot3d shot = fxc_path3d_step(&game->path, &hero.position);
        view = fxc_camera3d_show(&game->camera3d, &shot, &walls);
    } else {
        view = fxc_camera3d_step(&game->camera3d, &hero, look, &walls);
    }
    calls_view3d(log, &view);
}

static void play_a_while(record *log, dice *roll, switched_game *game) {
    const uint32_t choice = dice_below(roll, 16);
    const fxc_input3d look = {.yaw = choice < 4 ? FXC_DEGREES(3) : 0,
                              .zoom = (choice == 4) - (choice == 5)};
    if (choice == 6) {
        fxc_shaker_add_trauma(is_flat(game) ? &game->camera2d.shaker : &game->camera3d.shaker,
                              FXC_ONE / 2);
    }
    steer_hero(roll, game);
    for (uint32_t ticks = 1 + dice_below(roll, 4); ticks > 0; ticks--) {
        for (size_t axis = 0; axis < 3; axis++) {
            game->place[axis] += game->speed[axis];
        }
        if (is_flat(game)) {
            step_camera2d(log, game);
        } else {
            step_camera3d(log, game, &look);
        }
    }
}

/* Takes each setting on, off and on again. `switched` marks the rows for which the camera took
 * those changes. Most then go back to their presets, since a plain camera takes other paths than a
 * busy one. */
static void switch_each(record *log, dice *roll, switched_game *game, bool switched[MOST_ROWS]) {
    for (fxc_item item = {0}; fxc_tuning_next(&game->tuning, &item);) {
        const size_t row = (size_t)(item.setting - fxc_setting_at(0));
        if (!can_be_switched(item.setting) || row >= MOST_ROWS) {
            continue;
        }
        (void)switch_on(log, roll, game, item);
        play_a_while(log, roll, game);
        const bool went_off = switch_off(log, game, item);
        play_a_while(log, roll, game);
        const bool came_on = switch_on(log, roll, game, item);
        play_a_while(log, roll, game);
        switched[row] = switched[row] || (went_off && came_on);
        if (dice_below(roll, 16) >= game->sixteenths_left_on) {
            (void)try_value(log, game, item, fxc_tuning_base(&game->tuning, NULL, item));
        }
    }
    record_end_tick(log);
}

static void play_kind(record *log, dice *roll, uint8_t kind, bool switched[MOST_ROWS]) {
    static const uint8_t sixteenths[] = {0, 1, 3, 8};
    switched_game game = {.sixteenths_left_on = sixteenths[dice_below(roll, COUNT_OF(sixteenths))]};
    const fxc_tuning_config *config = &game.tuning.config;
    record_ok(log, fxc_tuning_defaults(&game.tuning, kind));
    record_ok(log, is_flat(&game) ? fxc_camera2d_init(&game.camera2d, &config->camera2d)
                                  : fxc_camera3d_init(&game.camera3d, &config->camera3d));
    if (flies(&game)) {
        game.tuning.config.path.speed = UNITS(4); /* which the other paces need */
        const fxc_path3d_config path = fxc_tuning_path3d(&game.tuning, game.table);
        record_ok(log, fxc_path3d_init(&game.path, &path));
    }
    while (roll->left > 0) {
        switch_each(log, roll, &game, switched);
    }
}

static uint8_t random_kind(dice *roll) {
    return dice_one_in(roll, 2) ? FXC_KIND_2D : (uint8_t)dice_below(roll, FXC_KIND_COUNT);
}

void calls_of_switches(record *log, dice *roll) {
    bool switched[MOST_ROWS] = {false};
    play_kind(log, roll, random_kind(roll), switched);
}

/* Shows that the dice do reach every setting: one that the camera always refused would be missed.
 */
static void play_every_switch(record *log, uint32_t variant) {
    static const uint8_t kinds[] = {FXC_KIND_2D, FXC_KIND_ORBIT, FXC_KIND_ADVENTURE,
                                    FXC_KIND_TOP_DOWN, FXC_KIND_CINEMATIC};
    bool switched[MOST_ROWS] = {false};
    for (uint32_t i = 0; i < COUNT_OF(kinds); i++) {
        dice roll = calls_seeded(variant + i);
        play_kind(log, &roll, kinds[i], switched);
    }
    for (uint32_t row = 0; fxc_setting_at(row) != NULL; row++) {
        const fxc_setting *setting = fxc_setting_at(row);
        const bool is_missed = can_be_switched(setting) && !(row < MOST_ROWS && switched[row]);
        record_expect(log, !is_missed, setting->name);
    }
}

const scenario scenarios_of_switches[] = {{"every_setting_off_and_on", play_every_switch, 0},
                                          {NULL, NULL, 0}};
