/* Random calls of the 3D camera, groups and view helpers. */
#include "calls.h"
#include "world.h"

#define QUARTER FXC_DEGREES(90)

typedef struct game3d {
    fxc_camera3d_config config;
    fxc_camera3d camera;
    fxc_group3d group;
    fxc_subject3d hero;
    fxc_vec3 velocity;
    fxc_input3d look;
    fxc_view3d view;
    bool has_view;
} game3d;

#define FIELD3D(member, low, high) FIELD_OF(fxc_camera3d_config, member, low, high)
#define OFFSET3D(member) FIELD3D(member, UNITS(-9), UNITS(9))
#define TIME3D(member) FIELD3D(member, 0, FXC_ONE)
#define SWITCH3D(member) FIELD3D(member, 0, 1)
/* clang-format off */
static const field fields3d[] = {
    CALLS_SHARED_FIELDS(FIELD3D, FXC_ONE), FIELD3D(mechanism, 0, 2),
    FIELD3D(view.fov, FXC_MIN_FOV, FXC_MAX_FOV), TIME3D(view.fov_half_life),
    FIELD3D(view.near_plane, FXC_ONE / 256, UNITS(16)), FIELD3D(view.far_plane, 1, INT32_MAX),
    FIELD3D(view.fit_height, 0, UNITS(20)), FIELD3D(view.min_fov, FXC_MIN_FOV, FXC_MAX_FOV),
    FIELD3D(view.max_fov, FXC_MIN_FOV, FXC_MAX_FOV), TIME3D(follow.glide_half_life),
    FIELD3D(framing.distance, 0, FXC_MAX_DISTANCE), FIELD3D(framing.height, 0, UNITS(3)),
    FIELD3D(framing.eye_height, 0, UNITS(3)), SWITCH3D(framing.at_eyes),
    FIELD3D(framing.span, 0, UNITS(9)), FIELD3D(boom.yaw, -FXC_ONE, FXC_ONE),
    FIELD3D(boom.pitch, -QUARTER, QUARTER), FIELD3D(boom.min_pitch, -QUARTER, 0),
    FIELD3D(boom.max_pitch, 0, QUARTER), TIME3D(boom.half_life), TIME3D(boom.aim_lag),
    OFFSET3D(boom.view_offset.x), OFFSET3D(boom.view_offset.y), OFFSET3D(boom.view_offset.z),
    OFFSET3D(boom.aim_offset.x), OFFSET3D(boom.aim_offset.y), OFFSET3D(boom.aim_offset.z),
    FIELD3D(boom.reverse_tilt, 0, FXC_ONE), SWITCH3D(boom.lock_yaw),
    OFFSET3D(tracker.offset.x), OFFSET3D(tracker.offset.y), OFFSET3D(tracker.offset.z),
    SWITCH3D(tracker.fixed), SWITCH3D(tracker.sideways_only),
    TIME3D(recenter.delay), TIME3D(recenter.half_life),
    FIELD3D(zoom.min, 1, 10), FIELD3D(zoom.start, 1, 20), FIELD3D(zoom.max, 10, 100),
    TIME3D(zoom.half_life), SWITCH3D(zoom.to_first_person), SWITCH3D(spring_arm.enabled),
    FIELD3D(spring_arm.radius, 0, UNITS(16)), FIELD3D(spring_arm.height, 0, UNITS(3)),
    TIME3D(spring_arm.half_life)};
/* clang-format on */

static void retune3d(record *log, dice *roll, game3d *game, bool new_kind) {
    fxc_camera3d_config config = game->config;
    const bool afresh = dice_one_in(roll, 8);
    bool accepted = false;
    if (new_kind) {
        const uint32_t kind = dice_below(roll, FXC_PRESET3D_COUNT + 1);
        record_bits(log, fxc_camera3d_preset(&config, kind, 320, 200, 60));
    }
    dice_change(roll, &config, fields3d, COUNT_OF(fields3d), 2);
    CALLS_TRY(log, accepted, game->camera,
              (afresh ? fxc_camera3d_init : fxc_camera3d_configure)(&game->camera, &config));
    record_expect(log, accepted == (fxc_camera3d_config_check(&config) == FXC_OK),
                  "the check to agree with set-up");
    if (accepted) {
        game->config = config;
    }
}

static void move_hero3d(game3d *game, fxc_vec3 move) {
    fxc_vec3 *place = &game->hero.position;
    *place = (fxc_vec3){calls_sum(place->x, move.x), calls_sum(place->y, move.y),
                        calls_sum(place->z, move.z)};
}

static void command_rig3d(record *log, dice *roll, fxc_rig3d *rig) {
    const uint32_t choice = dice_below(roll, 8);
    const fxc_shot3d shown = *fxc_rig3d_shot(rig);
    if (choice == 0) {
        fxc_rig3d_glide(rig);
    } else if (choice == 1) {
        fxc_rig3d_wake(rig, dice_one_in(roll, 2) ? NULL : &shown);
    } else if (choice == 2) {
        const fxc_vec2 look = dice_vec2(roll, FXC_ONE);
        fxc_rig3d_set_look(rig, look.x, look.y);
    } else if (choice == 3) {
        fxc_rig3d_recenter(rig);
    } else if (choice == 4) {
        record_bits(log, fxc_rig3d_set_fov(rig, dice_value(roll, FXC_MIN_FOV, FXC_MAX_FOV)));
    } else if (choice == 5) {
        record_bits(log, fxc_rig3d_set_distance(rig, dice_value(roll, 0, UNITS(30))));
    } else {
        fxc_rig3d_set_first_person(rig, dice_one_in(roll, 3));
    }
}

static void command_camera3d(record *log, dice *roll, game3d *game) {
    const uint32_t choice = dice_below(roll, 5);
    const fxc_vec3 point = dice_vec3(roll, UNITS(4));
    if (choice == 0) {
        fxc_camera3d_cut(&game->camera);
    } else if (choice == 1) {
        move_hero3d(game, point);
        fxc_camera3d_shift(&game->camera, point);
    } else if (choice == 2) {
        const fxc_blast blast = calls_blast(roll, FXC_ONE);
        record_bits(log, fxc_camera3d_add_blast(&game->camera, &blast, point));
    } else if (choice == 3) {
        fxc_screen3d_set_debug_offset(&game->camera.screen, point);
    } else {
        fxc_group3d_config group;
        group.fit = (uint8_t)dice_value(roll, 0, 1);
        group.min_distance = dice_value(roll, 0, UNITS(9));
        group.max_distance = dice_value(roll, 0, FXC_MAX_DISTANCE);
        record_bits(log, fxc_group3d_init(&game->group, &group));
    }
}

static void change_hero3d(dice *roll, game3d *game) {
    const uint32_t choice = dice_below(roll, 8);
    fxc_subject3d *hero = &game->hero;
    hero->offset = hero->force = (fxc_vec3){0, 0, 0};
    hero->airborne = dice_one_in(roll, 3);
    game->look = (fxc_input3d){0, 0, 0};
    if (choice < 2) {
        hero->position = dice_vec3(roll, UNITS(6));
        hero->position.y = hero->position.y < 0 && choice == 0 ? 0 : hero->position.y;
        game->velocity = (fxc_vec3){0, 0, 0};
    } else if (choice == 2) {
        hero->force = dice_vec3(roll, FXC_ONE);
        hero->offset = dice_vec3(roll, FXC_ONE);
        hero->eye_height = dice_value(roll, -FXC_ONE, UNITS(2));
    } else if (choice < 5) {
        game->velocity = dice_vec3(roll, FXC_ONE / 8);
        hero->facing = dice_value(roll, -FXC_ONE, FXC_ONE);
    } else {
        const fxc_vec2 turn = dice_vec2(roll, FXC_DEGREES(20));
        game->look = (fxc_input3d){turn.x, turn.y, dice_value(roll, -1, 1)};
    }
}

static const fxc_subject3d *choose_subject3d(dice *roll, game3d *game) {
    const uint32_t choice = dice_below(roll, 24);
    if (choice < 22) {
        return &game->hero;
    }
    fxc_member3d members[3];
    const size_t count = choice == 22 ? 0 : COUNT_OF(members);
    for (size_t i = 0; i < count; i++) {
        members[i].position = dice_vec3(roll, UNITS(12));
        members[i].radius = dice_value(roll, 0, UNITS(2));
        members[i].weight = dice_value(roll, -FXC_ONE, UNITS(4));
    }
    return fxc_group3d_step(&game->group, &game->camera.rig, members, count);
}

/* A game's sweep may answer anything. */
static fix16_t sweep_by_dice(void *context, const fxc_ray3d *ray, fix16_t length, fix16_t radius) {
    (void)ray;
    (void)radius;
    return dice_one_in(context, 4) ? dice_value(context, 0, UNITS(4)) : length;
}

static void ticks3d(record *log, dice *roll, game3d *game) {
    fxc_raycaster3d rays = {world_raycast, NULL};
    const fxc_collider3d colliders[] = {{world_sweep, NULL},
                                        {NULL, NULL},
                                        {world_sweep, NULL},
                                        {fxc_sweep3d_by_rays, &rays},
                                        {sweep_by_dice, roll}};
    const uint32_t walls = dice_below(roll, COUNT_OF(colliders) + 1);
    const fxc_subject3d *subject = choose_subject3d(roll, game);
    const fxc_input3d *look = dice_one_in(roll, 8) ? NULL : &game->look;
    for (uint32_t ticks = 1 + dice_below(roll, 6); ticks > 0; ticks--) {
        move_hero3d(game, game->velocity);
        game->view = fxc_camera3d_step(&game->camera, subject, look,
                                       walls < COUNT_OF(colliders) ? &colliders[walls] : NULL);
        calls_view3d(log, &game->view);
    }
    record_rig3d(log, &game->camera.rig);
}

void calls_of_camera3d(record *log, dice *roll) {
    static const fxc_group3d_config group = FXC_GROUP3D_DEFAULTS;
    game3d game = {.config = FXC_CAMERA3D_DEFAULTS(320, 200, 60)};
    record_ok(log, fxc_camera3d_init(&game.camera, &game.config));
    record_ok(log, fxc_group3d_init(&game.group, &group));
    retune3d(log, roll, &game, true);
    for (uint32_t retunes = dice_below(roll, 24); retunes > 0; retunes--) {
        retune3d(log, roll, &game, false);
    }
    for (; roll->left > 0; record_end_tick(log)) {
        const fxc_view3d before = game.view;
        const uint32_t choice = dice_below(roll, 32);
        if (choice < 14) {
            change_hero3d(roll, &game);
        } else if (choice < 17) {
            calls_shake(log, roll, &game.camera.shaker, FXC_ONE);
        } else if (choice < 21) {
            command_rig3d(log, roll, &game.camera.rig);
        } else if (choice < 24) {
            command_camera3d(log, roll, &game);
        } else if (choice < 29) {
            retune3d(log, roll, &game, choice == 28);
        }
        ticks3d(log, roll, &game);
        if (choice > 28 && game.has_view) {
            fxc_vec3 points[2];
            points[0] = dice_vec3(roll, UNITS(12));
            points[1] = dice_vec3(roll, UNITS(900));
            record_helpers3d(log, &game.view, &before, points, dice_value(roll, 0, FXC_ONE));
        }
        game.has_view = true;
    }
}
