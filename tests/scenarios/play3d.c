/* The 3D camera's scenarios: each kind of rig in a hall, some with more features. */
#include "scenarios.h"
#include "world.h"

/* The lowest bits of a variant are its fxc_preset3d. */
enum {
    KIND_BITS = 15,
    SPRING = 1 << 4,
    VERLET = 1 << 5,
    OFFSETS = 1 << 6,
    SHOULDER = 1 << 7,
    SHAKES3D = 1 << 8,
    RAYS = 1 << 9,
    FIT_DISTANCE = 1 << 10,
    FIT_FOV = 1 << 11,
    COMMANDS = 1 << 12
};

static void add_features(fxc_camera3d_config *config, uint32_t features) {
    static const fxc_camera3d_config shoulder =
        FXC_CAMERA3D_OVER_THE_SHOULDER(320, 200, SCENARIO_TICK_RATE);
    if (features & SHOULDER) {
        *config = shoulder;
    }
    if (features & SPRING) {
        config->follow.mode = FXC_FOLLOW_SPRING;
        config->follow.dead_zone_width = config->follow.dead_zone_height = FXC_ONE / 2;
        config->look_ahead.mode = FXC_LOOK_AHEAD_VELOCITY;
        config->recenter.delay = FXC_ONE / 4;
    }
    if (features & VERLET) {
        config->follow.mode = FXC_FOLLOW_VERLET;
        config->view.fit_height = UNITS(5);
    }
    if (features & OFFSETS) {
        config->boom.view_offset = (fxc_vec3){FXC_ONE / 2, FXC_ONE / 3, 0};
        config->boom.aim_lag = FXC_ONE / 10;
        config->boom.reverse_tilt = FXC_ONE / 4;
    }
    config->shake.max_offset = FXC_ONE / 5;
}

static void shake3d(record *log, fxc_camera3d *camera) {
    static const fxc_force force = FXC_FORCE3D_DEFAULTS;
    static const fxc_recoil recoil = FXC_RECOIL3D_DEFAULTS;
    static const fxc_impulse impulse = FXC_IMPULSE3D_DEFAULTS;
    static const fxc_blast blast = FXC_BLAST3D_DEFAULTS;
    const uint32_t beat = log->tick % 90;
    if (beat == 1) {
        fxc_camera3d_add_trauma(camera, FXC_ONE);
        record_ok(log, fxc_shaker_add_force(&camera->shaker, &force));
    } else if (beat == 8) {
        record_ok(log, fxc_shaker_add_recoil(&camera->shaker, &recoil));
        record_ok(log, fxc_shaker_add_impulse(&camera->shaker, &impulse));
        record_ok(log, fxc_camera3d_add_blast(camera, &blast, (fxc_vec3){UNITS(2), 0, UNITS(1)}));
    }
}

static void command3d(record *log, fxc_camera3d *camera) {
    static const fxc_camera3d_config isometric =
        FXC_CAMERA3D_ISOMETRIC(320, 200, SCENARIO_TICK_RATE);
    fxc_rig3d *rig = &camera->rig;
    if (log->tick == 10 || log->tick == 35) {
        fxc_rig3d_set_first_person(rig, log->tick == 10);
    } else if (log->tick == 55) {
        fxc_rig3d_recenter(rig);
    } else if (log->tick == 80) {
        record_ok(log, fxc_rig3d_set_fov(rig, FXC_DEGREES(95)));
        record_ok(log, fxc_rig3d_set_distance(rig, UNITS(9)));
    } else if (log->tick == 110) {
        fxc_rig3d_set_look(rig, FXC_DEGREES(170), FXC_DEGREES(-40));
        fxc_screen3d_set_debug_offset(&camera->screen, (fxc_vec3){0, FXC_ONE, -FXC_ONE});
    } else if (log->tick == 135) {
        fxc_camera3d_cut(camera);
    } else if (log->tick == 150) {
        fxc_camera3d_shift(camera, (fxc_vec3){FXC_ONE, 0, UNITS(-2)});
        fxc_rig3d_glide(rig);
    } else if (log->tick == 180) {
        record_ok(log, fxc_camera3d_configure(camera, &isometric));
    }
}

static void play3d(record *log, uint32_t features) {
    fxc_raycaster3d rays = {world_raycast, NULL};
    const fxc_collider3d walls = {features & RAYS ? fxc_sweep3d_by_rays : world_sweep, &rays};
    fxc_group3d_config fit = FXC_GROUP3D_DEFAULTS;
    fxc_camera3d_config config;
    fxc_camera3d camera;
    fxc_group3d group;
    fxc_view3d before;
    fit.fit = features & FIT_FOV ? FXC_FIT_FOV : FXC_FIT_DISTANCE;
    record_ok(log,
              fxc_camera3d_preset(&config, features & KIND_BITS, 320, 200, SCENARIO_TICK_RATE));
    add_features(&config, features);
    record_ok(log, fxc_camera3d_init(&camera, &config));
    record_ok(log, fxc_group3d_init(&group, &fit));
    for (; log->tick < SCENARIO_TICKS; record_end_tick(log)) {
        const fxc_subject3d hero = world_hero3d(log->tick);
        const fxc_input3d look = world_look(log->tick);
        const fxc_vec3 points[] = {hero.position, {UNITS(6), UNITS(4), UNITS(6)}};
        const fxc_member3d members[] = {{points[0], FXC_ONE, UNITS(3)},
                                        {{FXC_ONE, UNITS(2), 0}, FXC_ONE / 2, FXC_ONE}};
        const fxc_subject3d *subject = &hero;
        if (features & SHAKES3D) {
            shake3d(log, &camera);
        }
        if (features & COMMANDS) {
            command3d(log, &camera);
        }
        if (features & (FIT_DISTANCE | FIT_FOV)) {
            subject = fxc_group3d_step(&group, &camera.rig, members, COUNT_OF(members));
        }
        const fxc_view3d view = fxc_camera3d_step(&camera, subject, &look, &walls);
        record_view3d(log, &view);
        record_rig3d(log, &camera.rig);
        record_shaker(log, &camera.shaker);
        record_vec3(log, fxc_camera3d_pad(&camera, FXC_ONE / 2, -FXC_ONE));
        record_helpers3d(log, &view, log->tick == 0 ? &view : &before, points, FXC_ONE * 3 / 8);
        before = view;
    }
}

#define KIND_SCENARIO(id, name) {"3d_" name, play3d, FXC_PRESET3D_##id},

const scenario scenarios3d[] = {
    {"3d_over_the_shoulder", play3d, SHOULDER},
    {"3d_spring_and_recentring", play3d, FXC_PRESET3D_THIRD_PERSON | SPRING},
    {"3d_verlet_and_fitted_height", play3d, FXC_PRESET3D_FIXED | VERLET},
    {"3d_boom_offsets", play3d, FXC_PRESET3D_ORBIT | OFFSETS},
    {"3d_shakes", play3d, FXC_PRESET3D_THIRD_PERSON | SHAKES3D},
    {"3d_raycasts", play3d, FXC_PRESET3D_ACTION | RAYS},
    {"3d_group_by_distance", play3d, FXC_PRESET3D_ORBIT | FIT_DISTANCE},
    {"3d_group_by_fov", play3d, FXC_PRESET3D_FIXED | FIT_FOV},
    {"3d_commands", play3d, FXC_PRESET3D_THIRD_PERSON | COMMANDS},
    FXC_PRESET3D_TABLE(KIND_SCENARIO) /* and every preset as it comes */
    {NULL, NULL, 0}};
