/* Paths at each pace, and a director that blends rigs and paths, in 2D and 3D at once. */
#include "scenarios.h"
#include "world.h"

#define KEYS 4
#define TABLE_SIZE FXC_PATH_TABLE_SIZE(KEYS, 256)

/* The lowest bits of a path's variant are its FXC_PACE_ value. */
enum { PACE_BITS = 3, LOOP = 1 << 2, EASED = 1 << 3, AIMED = 1 << 4, MOVED = 1 << 5 };

enum { RIG, PATH, FIRST_STILL, CAMERAS = 6 };

typedef struct film {
    fxc_camera2d camera2d;
    fxc_camera3d camera3d;
    fxc_path2d path2d;
    fxc_path3d path3d;
    uint32_t table2d[TABLE_SIZE], table3d[TABLE_SIZE];
} film;

static const fxc_collider3d film_walls = {world_sweep, NULL};

static void set_play(fxc_path_config *play, uint32_t features, fix16_t speed, uint32_t *table) {
    play->pace = features & PACE_BITS;
    play->loop = features & LOOP;
    play->tangents = features & LOOP ? FXC_TANGENTS_FREE : FXC_TANGENTS_LIMITED;
    play->ease = features & EASED ? FXC_EASE_IN_OUT : FXC_EASE_LINEAR;
    play->aim = features & AIMED ? FXC_ONE / 2 : 0;
    play->speed = speed;
    play->table = table;
    play->table_size = TABLE_SIZE;
}

static void set_up_film(record *log, film *set, uint32_t features) {
    static const fxc_key2d keys2d[KEYS] = {
        FXC_KEY2D(0, 100, 280),
        {FXC_ONE, {UNITS(300), UNITS(180)}, UNITS(2), FXC_DEGREES(20)},
        FXC_KEY2D(1700, 520, 200),
        {UNITS(3), {UNITS(640), UNITS(420)}, FXC_ONE / 2, FXC_DEGREES(-170)}};
    static const fxc_key3d keys3d[KEYS] = {
        FXC_KEY3D(0, -6, 2, 6, 0, 1, 0),
        {FXC_ONE, {0, UNITS(5), 0}, {0, 0, 0}, FXC_DEGREES(90), FXC_DEGREES(15)},
        FXC_KEY3D(1700, 5, 4, -3, 1, 1, 1),
        FXC_KEY3D(3000, 7, 1, 5, -2, 2, 0)};
    static const fxc_camera2d_config flat = FXC_CAMERA2D_DEFAULTS(240, 160, SCENARIO_TICK_RATE);
    static const fxc_camera3d_config deep = FXC_CAMERA3D_ORBIT(320, 200, SCENARIO_TICK_RATE);
    fxc_path2d_config path2d = FXC_PATH2D_DEFAULTS(keys2d, KEYS, SCENARIO_TICK_RATE);
    fxc_path3d_config path3d = FXC_PATH3D_DEFAULTS(keys3d, KEYS, SCENARIO_TICK_RATE);
    path2d.bounded = true;
    path2d.bounds = (fxc_rect)FXC_RECT(0, 0, 800, 600);
    set_play(&path2d.play, features, UNITS(320), set->table2d);
    set_play(&path3d.play, features, UNITS(10), set->table3d);
    record_ok(log, fxc_camera2d_init(&set->camera2d, &flat));
    record_ok(log, fxc_camera3d_init(&set->camera3d, &deep));
    record_ok(log, fxc_path2d_init(&set->path2d, &path2d));
    record_ok(log, fxc_path3d_init(&set->path3d, &path3d));
}

static void show_film(record *log, film *set, const fxc_shot2d *flat, const fxc_shot3d *deep) {
    const fxc_view2d view2d = fxc_camera2d_show(&set->camera2d, flat);
    const fxc_view3d view3d = fxc_camera3d_show(&set->camera3d, deep, &film_walls);
    record_shot2d(log, flat);
    record_shot3d(log, deep);
    record_view2d(log, &view2d);
    record_view3d(log, &view3d);
}

static void move_paths(film *set, uint32_t tick) {
    if (tick == 60) {
        fxc_path_seek(&set->path2d.path, UNITS(2));
        fxc_path_seek(&set->path3d.path, FXC_ONE / 3);
    } else if (tick == 90) {
        fxc_path2d_set_anchor(&set->path2d, (fxc_vec2){UNITS(40), UNITS(-9)});
        fxc_path3d_set_anchor(&set->path3d, (fxc_vec3){FXC_ONE, 0, UNITS(-2)});
    } else if (tick == 120) {
        fxc_path2d_shift(&set->path2d, (fxc_vec2){UNITS(10000), 0});
        fxc_path3d_shift(&set->path3d, (fxc_vec3){0, 0, UNITS(10000)});
    }
}

static void play_paths(record *log, uint32_t features) {
    film set;
    set_up_film(log, &set, features);
    for (; log->tick < SCENARIO_TICKS && log->unmet == NULL; record_end_tick(log)) {
        const fxc_subject2d hero2d = world_hero2d(log->tick);
        const fxc_subject3d hero3d = world_hero3d(log->tick);
        if (features & MOVED) {
            move_paths(&set, log->tick);
        }
        const fxc_shot2d flat = fxc_path2d_step(&set.path2d, &hero2d.position);
        const fxc_shot3d deep = fxc_path3d_step(&set.path3d, &hero3d.position);
        show_film(log, &set, &flat, &deep);
        record_path(log, &set.path2d.path, KEYS);
        record_path(log, &set.path3d.path, KEYS);
        record_vec2(log, fxc_path2d_sample(&set.path2d, (fix16_t)log->tick * 273));
        record_vec3(log, fxc_path3d_sample(&set.path3d, (fix16_t)log->tick * 273));
    }
}

/* Priorities, a cutscene and its return, more interruptions than can stay live, and a cut. */
static void direct(record *log, fxc_director *director) {
    const uint32_t tick = log->tick;
    if (tick == 2) {
        record_ok(log, fxc_director_set_priority(director, RIG, 1, "start"));
    } else if (tick == 20) {
        record_ok(log, fxc_director_choose(director, PATH, "cutscene"));
    } else if (tick == 70) {
        record_ok(log, fxc_director_go_back(director, "back"));
    } else if (tick >= 110 && tick < 130 && tick % 4 == 0) {
        record_ok(log, fxc_director_choose(director, (uint8_t)(tick / 4 % 5 + 1), NULL));
    } else if (tick == 170) {
        fxc_director_release(director, "release");
    } else if (tick == 200 || tick == 210) {
        record_ok(log, fxc_director_set_priority(director, FIRST_STILL, tick == 200 ? 9 : 0, NULL));
    } else if (tick == 215) {
        fxc_director_cut(director);
    }
}

static void step_cameras(film *set, const fxc_mix *mix, uint32_t tick, fxc_shot2d *flat,
                         fxc_shot3d *deep) {
    const fxc_subject2d hero2d = world_hero2d(tick);
    const fxc_subject3d hero3d = world_hero3d(tick);
    const fxc_input3d look = world_look(tick);
    if (fxc_mix_live(mix, RIG)) {
        flat[RIG] = fxc_rig2d_step(&set->camera2d.rig, &hero2d);
        deep[RIG] = fxc_rig3d_step(&set->camera3d.rig, &hero3d, &look, &film_walls);
    }
    if (fxc_mix_live(mix, PATH)) {
        flat[PATH] = fxc_path2d_step(&set->path2d, NULL);
        deep[PATH] = fxc_path3d_step(&set->path3d, NULL);
    }
    for (int32_t i = FIRST_STILL; i < CAMERAS; i++) {
        const fxc_vec3 eye = {UNITS(3 * i - 10), UNITS(i), UNITS(i % 2 * 8 - 4)};
        flat[i] = fxc_shot2d_at((fxc_vec2){UNITS(130 * i), UNITS(50 * i)}, i * FXC_ONE / 3);
        deep[i] = fxc_shot3d_look_at(eye, hero3d.position, FXC_DEGREES(20) * i, 0);
    }
}

static void play_director(record *log, uint32_t ease) {
    static const fxc_blend_rule rules[] = {{PATH, FXC_ANY_CAMERA, {FXC_ONE / 3, FXC_EASE_OUT}}};
    fxc_director_config config = FXC_DIRECTOR_DEFAULTS(CAMERAS, SCENARIO_TICK_RATE);
    fxc_director director;
    fxc_mixer2d mixer2d;
    fxc_mixer3d mixer3d;
    film set;
    config.blend.ease = (uint8_t)ease;
    config.rules = rules;
    config.rule_count = COUNT_OF(rules);
    set_up_film(log, &set, LOOP);
    record_ok(log, fxc_director_init(&director, &config));
    fxc_mixer2d_init(&mixer2d);
    fxc_mixer3d_init(&mixer3d);
    for (; log->tick < SCENARIO_TICKS && log->unmet == NULL; record_end_tick(log)) {
        fxc_shot2d flats[CAMERAS];
        fxc_shot3d deeps[CAMERAS];
        direct(log, &director);
        const fxc_mix mix = fxc_director_step(&director);
        if (fxc_mix_woke(&mix, RIG)) {
            fxc_rig2d_cut(&set.camera2d.rig);
            fxc_rig3d_wake(&set.camera3d.rig, fxc_mixer3d_shot(&mixer3d));
            fxc_camera2d_add_trauma(&set.camera2d, FXC_ONE);
            fxc_camera3d_add_trauma(&set.camera3d, FXC_ONE);
        }
        step_cameras(&set, &mix, log->tick, flats, deeps);
        const fxc_shot2d flat = fxc_mixer2d_blend(&mixer2d, &mix, flats);
        const fxc_shot3d deep = fxc_mixer3d_blend(&mixer3d, &mix, deeps);
        record_mix(log, &mix, CAMERAS);
        show_film(log, &set, &flat, &deep);
    }
}

const scenario scenarios_of_paths[] = {
    {"path_timed", play_paths, FXC_PACE_TIMED},
    {"path_eased_and_aimed", play_paths, FXC_PACE_TIMED | EASED | AIMED},
    {"path_loop_with_seek_and_anchor", play_paths, FXC_PACE_TIMED | LOOP | MOVED},
    {"path_constant", play_paths, FXC_PACE_CONSTANT},
    {"path_constant_loop", play_paths, FXC_PACE_CONSTANT | LOOP},
    {"path_rail", play_paths, FXC_PACE_RAIL | AIMED},
    {"path_rail_loop", play_paths, FXC_PACE_RAIL | LOOP | MOVED},
    {"blend_linear", play_director, FXC_EASE_LINEAR},
    {"blend_in", play_director, FXC_EASE_IN},
    {"blend_out", play_director, FXC_EASE_OUT},
    {"blend_in_out", play_director, FXC_EASE_IN_OUT},
    {NULL, NULL, 0}};
