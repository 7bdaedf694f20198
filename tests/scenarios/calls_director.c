/* Random calls of a director, whose mixes blend a game's own shots in 2D and 3D. */
#include "calls.h"
#include "world.h"

#define SHOTS 7

typedef struct studio {
    fxc_director director;
    fxc_blend_rule rules[2][2]; /* the pair in use must stay as it is */
    size_t spare_rules;
    fxc_mixer2d mixer2d;
    fxc_mixer3d mixer3d;
    fxc_shot2d flats[SHOTS];
    fxc_shot3d deeps[SHOTS];
    fxc_camera2d camera2d;
    fxc_camera3d camera3d;
} studio;

static uint8_t roll_camera(dice *roll) {
    const uint32_t choice = dice_below(roll, 2 * SHOTS + 2);
    return (uint8_t)(choice < 2 * SHOTS ? choice / 2 : FXC_ANY_CAMERA + choice % 2);
}

static fxc_blend roll_blend(dice *roll) {
    const fix16_t time = dice_value(roll, 0, UNITS(2));
    return (fxc_blend){time, (uint8_t)dice_value(roll, 0, FXC_EASE_COUNT - 1)};
}

static void retune_director(record *log, dice *roll, studio *set) {
    fxc_director_config config = FXC_DIRECTOR_DEFAULTS(SHOTS, 60);
    fxc_blend_rule *rules = set->rules[set->spare_rules];
    const bool afresh = dice_one_in(roll, 8);
    bool accepted = false;
    config.tick_rate = (uint16_t)dice_value(roll, FXC_MIN_TICK_RATE, FXC_MAX_TICK_RATE);
    config.camera_count = (uint8_t)(dice_one_in(roll, 8) ? dice_below(roll, SHOTS) : SHOTS);
    config.blend = roll_blend(roll);
    config.rules = rules;
    config.rule_count = (uint16_t)dice_below(roll, 3);
    for (size_t i = 0; i < config.rule_count; i++) {
        rules[i].from = roll_camera(roll);
        rules[i].to = roll_camera(roll);
        rules[i].blend = roll_blend(roll);
    }
    CALLS_TRY(log, accepted, set->director,
              (afresh ? fxc_director_init : fxc_director_configure)(&set->director, &config));
    set->spare_rules ^= accepted;
}

static fxc_status switch_camera(dice *roll, fxc_director *director) {
    const uint32_t choice = dice_below(roll, 12);
    const uint8_t camera = roll_camera(roll);
    if (choice < 5) {
        return fxc_director_choose(director, camera, "choose");
    }
    if (choice < 8) {
        return fxc_director_set_priority(director, camera, (uint8_t)dice_below(roll, 4), NULL);
    }
    if (choice < 10) {
        return fxc_director_go_back(director, "back");
    }
    if (choice == 10) {
        fxc_director_release(director, "release");
    } else {
        fxc_director_cut(director);
    }
    return FXC_OK;
}

static void roll_shot2d(dice *roll, fxc_shot2d *shot) {
    const fxc_vec2 center = dice_vec2(roll, UNITS(700));
    *shot = fxc_shot2d_at(center, dice_value(roll, FXC_MIN_ZOOM, UNITS(4)));
    shot->roll = dice_one_in(roll, 2) ? dice_value(roll, -FXC_ONE, FXC_ONE) : 0;
    shot->cut = dice_one_in(roll, 12);
    shot->bounded = dice_one_in(roll, 2);
    if (shot->bounded) {
        shot->bounds = dice_rect(roll);
        shot->lag = dice_vec2(roll, UNITS(20));
        shot->subject = dice_vec2(roll, UNITS(700));
        shot->steady_x = (uint8_t)dice_value(roll, FXC_STEADY_GOAL, FXC_STEADY_ONE_WAY);
    }
}

static void roll_shot3d(dice *roll, fxc_shot3d *shot) {
    const fxc_vec3 eye = dice_vec3(roll, UNITS(9));
    const fxc_vec3 target = dice_one_in(roll, 8) ? eye : dice_vec3(roll, UNITS(5));
    const fix16_t fov = dice_value(roll, FXC_MIN_FOV, FXC_MAX_FOV);
    *shot = fxc_shot3d_look_at(eye, target, fov, dice_value(roll, -FXC_ONE, FXC_ONE));
    shot->cut = dice_one_in(roll, 12);
    if (dice_one_in(roll, 2)) {
        shot->pivot = target;
        shot->solidity = dice_value(roll, FXC_ONE, FXC_ONE);
        shot->radius = dice_value(roll, 0, FXC_ONE);
        shot->angles.roll = dice_value(roll, -FXC_ONE, FXC_ONE);
        shot->angles.yaw = dice_value(roll, -FXC_ONE, FXC_ONE);
        shot->angles.pitch = dice_value(roll, -FXC_ONE / 4, FXC_ONE / 4);
    }
}

static void work_on_shots(record *log, dice *roll, studio *set) {
    const fix16_t share = dice_value(roll, 0, FXC_ONE);
    const fxc_vec3 delta = dice_vec3(roll, UNITS(3));
    fxc_shot2d flat = fxc_shot2d_blend(&set->flats[0], &set->flats[1], share);
    fxc_shot3d deep = fxc_shot3d_blend(&set->deeps[0], &set->deeps[1], share);
    fxc_shot2d_shift(&flat, (fxc_vec2){delta.x, delta.y});
    fxc_shot3d_shift(&deep, delta);
    fxc_mixer2d_shift(&set->mixer2d, (fxc_vec2){delta.x, delta.y});
    fxc_mixer3d_shift(&set->mixer3d, delta);
    record_shot2d(log, &flat);
    record_shot3d(log, &deep);
    record_vec3(log, fxc_basis_from_angles(&deep.angles).up);
}

static void tick_studio(record *log, studio *set) {
    static const fxc_collider3d walls = {world_sweep, NULL};
    const fxc_mix mix = fxc_director_step(&set->director);
    const fxc_shot2d flat = fxc_mixer2d_blend(&set->mixer2d, &mix, set->flats);
    const fxc_shot3d deep = fxc_mixer3d_blend(&set->mixer3d, &mix, set->deeps);
    const fxc_view2d view2d = fxc_camera2d_show(&set->camera2d, &flat);
    const fxc_view3d view3d = fxc_camera3d_show(&set->camera3d, &deep, &walls);
    uint32_t live = 0;
    for (uint8_t camera = 0; camera < SHOTS; camera++) {
        live += fxc_mix_live(&mix, camera);
    }
    record_expect(log, live <= FXC_MAX_LIVE_CAMERAS, "at most four live cameras");
    record_mix(log, &mix, SHOTS);
    record_view2d(log, &view2d);
    calls_view3d(log, &view3d);
}

void calls_of_director(record *log, dice *roll) {
    static const fxc_director_config config = FXC_DIRECTOR_DEFAULTS(SHOTS, 60);
    static const fxc_camera2d_config flat = FXC_CAMERA2D_DEFAULTS(240, 160, 60);
    static const fxc_camera3d_config deep = FXC_CAMERA3D_DEFAULTS(320, 200, 60);
    studio set = {.spare_rules = 0};
    record_ok(log, fxc_director_init(&set.director, &config));
    record_ok(log, fxc_camera2d_init(&set.camera2d, &flat));
    record_ok(log, fxc_camera3d_init(&set.camera3d, &deep));
    fxc_mixer2d_init(&set.mixer2d);
    fxc_mixer3d_init(&set.mixer3d);
    for (size_t i = 0; i < SHOTS; i++) {
        roll_shot2d(roll, &set.flats[i]);
        roll_shot3d(roll, &set.deeps[i]);
    }
    for (; roll->left > 0; record_end_tick(log)) {
        const uint32_t choice = dice_below(roll, 16);
        bool accepted = false;
        if (choice < 9) {
            CALLS_TRY(log, accepted, set.director, switch_camera(roll, &set.director));
            record_value(log, accepted);
        } else if (choice < 13) {
            const uint32_t camera = dice_below(roll, SHOTS);
            roll_shot2d(roll, &set.flats[camera]);
            roll_shot3d(roll, &set.deeps[camera]);
        } else if (choice == 13) {
            retune_director(log, roll, &set);
        } else if (choice == 14) {
            work_on_shots(log, roll, &set);
        } else {
            calls_shake(log, roll, &set.camera2d.shaker, UNITS(24));
            calls_shake(log, roll, &set.camera3d.shaker, FXC_ONE);
        }
        for (uint32_t ticks = dice_below(roll, 6); ticks > 0; ticks--) {
            tick_studio(log, &set);
        }
    }
}
