/* The spring arm, alone and with blends, shake and retunes, in a world of boxes. */
#include "fixcam/director3d.h"
#include "fixcam/group3d.h"
#include "support/boxes3d.h"

/* The emulated CPUs work out the boxes in soft floating point, so they walk less far. */
#ifdef __arm__
#define WALK_TICKS 4500
#else
#define WALK_TICKS 100000
#endif

static const fxc_subject3d at_origin = {0};
static fxc_camera3d camera;
static box3d wall;
static boxes3d world;
static const fxc_collider3d walls = {boxes3d_sweep, &world};

/* A level arm of 5 along +z, and a wall across it. */
static fxc_camera3d_config level_arm(double wall_z) {
    fxc_camera3d_config config = preset3d(FXC_PRESET3D_ORBIT);
    config.framing.distance = 5 * FXC_ONE;
    config.boom.pitch = 0;
    config.spring_arm.radius = fixed(0.3);
    wall = (box3d){{-50, -50, wall_z}, {50, 50, wall_z + 0.1}};
    world = (boxes3d){.boxes = &wall, .count = 1};
    return config;
}

static double arm_after(uint32_t ticks, const fxc_collider3d *collider) {
    for (uint32_t tick = 0; tick < ticks; tick++) {
        (void)fxc_camera3d_step(&camera, &at_origin, NULL, collider);
    }
    return real(fxc_rig3d_arm_length(&camera.rig));
}

static void the_arm_shortens_in_the_same_tick_by_sweep_or_by_rays(void **state) {
    (void)state;
    fxc_raycaster3d rays = {boxes3d_raycast, &world};
    const fxc_collider3d colliders[] = {walls, {fxc_sweep3d_by_rays, &rays}};
    for (size_t i = 0; i < 2; i++) {
        const fxc_camera3d_config config = level_arm(2);
        start3d(&camera, &config);
        world.count = 0;
        assert_about(arm_after(5, &colliders[i]), 5, 0);
        world.count = 1;
        assert_within(arm_after(1, &colliders[i]), 1.69, 1.7);
        assert_within(arm_after(50, &colliders[i]), 1.69, 1.7);
    }
}

static void the_arm_grows_back_by_its_half_life_at_any_rate_and_arrives(void **state) {
    (void)state;
    for (uint32_t rate = 15; rate <= 240; rate *= 2) {
        fxc_camera3d_config config = level_arm(2);
        config.tick_rate = rate;
        start3d(&camera, &config);
        const double held = arm_after(1, &walls);
        world.count = 0;
        assert_about(arm_after(rate / 5, &walls), (held + 5) / 2, 0.01);
        assert_about(arm_after(3 * rate, &walls), 5, 0);
    }
}

static void a_cut_lands_at_full_length_and_a_retune_that_drops_the_arm_glides(void **state) {
    (void)state;
    fxc_camera3d_config config = level_arm(2);
    start3d(&camera, &config);
    (void)arm_after(1, &walls);
    world.count = 0;
    fxc_camera3d_cut(&camera);
    assert_about(arm_after(1, &walls), 5, 0);
    world.count = 1;
    (void)arm_after(1, &walls);
    config.spring_arm.enabled = false;
    assert_int_equal(fxc_camera3d_configure(&camera, &config), FXC_OK);
    assert_within(arm_after(1, &walls), 1.7, 1.85);
    assert_about(arm_after(200, &walls), 5, 0);
}

static void g16_a_new_height_does_not_step_an_eye_that_a_wall_holds(void **state) {
    (void)state;
    fxc_camera3d_config config = level_arm(1);
    start3d(&camera, &config);
    fxc_vec3 last = fxc_camera3d_step(&camera, &at_origin, NULL, &walls).eye;
    config.framing.height = 2 * FXC_ONE;
    assert_ok(fxc_camera3d_configure(&camera, &config));
    for (uint32_t tick = 0; tick < 240; tick++) {
        const fxc_vec3 eye = fxc_camera3d_step(&camera, &at_origin, NULL, &walls).eye;
        assert_within(distance3(eye, last), 0, 0.06);
        last = eye;
    }
    assert_exactly(last.y, 2 * FXC_ONE);
}

static void the_radius_grows_to_cover_the_near_plane(void **state) {
    (void)state;
    fxc_camera3d_config config = level_arm(4);
    config.view.near_plane = FXC_ONE;
    config.view.width = 480;
    start3d(&camera, &config);
    assert_int_equal(fxc_rig3d_set_fov(&camera.rig, FXC_DEGREES(90)), FXC_OK);
    assert_within(arm_after(1, &walls), 1, 4 - sqrt(6));
}

static void the_shoulder_offset_is_swept_too(void **state) {
    (void)state;
    fxc_camera3d_config config = level_arm(0);
    config.boom.aim_offset.x = 2 * FXC_ONE;
    wall = (box3d){{1, -50, -50}, {1.1, 50, 50}};
    start3d(&camera, &config);
    assert_point(fxc_camera3d_step(&camera, &at_origin, NULL, &walls).eye, 0.695, 1.2, 5, 0.005);
}

static void g14_the_subject_keeps_its_place_on_screen_as_the_arm_shortens(void **state) {
    (void)state;
    static fxc_camera3d in_the_open;
    for (uint32_t kind = FXC_PRESET3D_THIRD_PERSON; kind < FXC_PRESET3D_COUNT; kind++) {
        (void)level_arm(0.7);
        fxc_camera3d_config config = preset3d(kind);
        config.spring_arm.enabled = !config.tracker.fixed;
        start3d(&camera, &config);
        in_the_open = camera;
        fxc_subject3d hero = {0};
        for (uint32_t tick = 0; config.spring_arm.enabled && tick < 60; tick++) {
            const fxc_view3d held = fxc_camera3d_step(&camera, &hero, NULL, &walls);
            const fxc_view3d free = run3d(&in_the_open, &hero, 1);
            const real3 place = pixel3d(&held, fxc_rig3d_shot(&camera.rig)->pivot);
            const real3 usual = pixel3d(&free, fxc_rig3d_shot(&in_the_open.rig)->pivot);
            /* A soft arm's eye has a smaller sphere than its goal, and may use a little of that. */
            assert_within(real(held.eye.z), 0, config.spring_arm.rise == 0 ? 0.45 : 0.46);
            if (config.spring_arm.rise == 0) {
                assert_about(hypot(place.x - usual.x, place.y - usual.y), 0, 0.25);
            } else {
                /* The eye has risen here. It trails as the hero sets off, and from up there the
                 * follow's lag looks smaller. So he ends between the middle and his usual place. */
                const double middle = config.view.width / 2.0;
                assert_within(place.x, middle - 1, usual.x + (tick < 40 ? 16 : 1));
                assert_about(place.y, usual.y, 2);
            }
            hero.position.x += FXC_ONE / 15;
            hero.facing = FXC_DEGREES(-90);
        }
    }
}

static void the_arm_starts_below_the_ceiling_of_a_subject_that_crawls(void **state) {
    (void)state;
    static const box3d duct[] = {{{-9, -1, -9}, {9, 0, 9}}, {{-9, 1.1, -9}, {9, 3, 9}}};
    world = (boxes3d){.boxes = duct, .count = 2};
    for (uint32_t run = 0; run < 2 * FXC_PRESET3D_COUNT; run++) {
        const fxc_camera3d_config config = preset3d(run / 2);
        const fxc_subject3d hero = {.eye_height = fixed(run % 2 == 0 ? 0.6 : 0.2)};
        start3d(&camera, &config);
        const fxc_view3d view = fxc_camera3d_step(&camera, &hero, NULL, &walls);
        assert_true(!config.spring_arm.enabled || boxes3d_clear_of(&world, &view));
    }
}

static void the_arm_of_a_group_starts_on_a_member_though_the_centre_is_in_a_wall(void **state) {
    (void)state;
    const fxc_camera3d_config config = level_arm(0);
    const fxc_member3d members[] = {{FXC_VEC3(0, 1, -4), FXC_ONE, FXC_ONE},
                                    {FXC_VEC3(0, 1, 4), FXC_ONE, FXC_ONE}};
    fxc_group3d group;
    assert_ok(fxc_group3d_init(&group, &(fxc_group3d_config)FXC_GROUP3D_DEFAULTS));
    start3d(&camera, &config);
    const fxc_subject3d *center = fxc_group3d_step(&group, &camera.rig, members, 2);
    assert_point(fxc_camera3d_step(&camera, center, NULL, &walls).eye, 0, 1, 6, 0.001);
}

static void a_steady_tick_takes_one_sweep_for_each_part_that_has_a_length(void **state) {
    (void)state;
    fxc_camera3d_config config = level_arm(2);
    start3d(&camera, &config);
    (void)arm_after(10, &walls);
    assert_int_equal(world.sweeps, 10);
    config = preset3d(FXC_PRESET3D_TOP_DOWN);
    start3d(&camera, &config);
    (void)arm_after(10, &walls);
    assert_int_equal(world.sweeps, 10);
}

static void shake_stops_at_a_wall_and_the_debug_offset_does_not(void **state) {
    (void)state;
    const fxc_camera3d_config config = level_arm(2);
    const fxc_impulse backwards = {fixed3(0, 0, -3), 0, FXC_ONE};
    start3d(&camera, &config);
    assert_int_equal(fxc_shaker_add_impulse(&camera.shaker, &backwards), FXC_OK);
    assert_within(real(fxc_camera3d_step(&camera, &at_origin, NULL, &walls).eye.z), 1.699, 1.7);
    fxc_screen3d_set_debug_offset(&camera.screen, fixed3(0, 0, -3));
    assert_about(real(fxc_camera3d_step(&camera, &at_origin, NULL, &walls).eye.z), 4.7, 0.001);
}

static void a_blend_to_a_camera_that_ignores_walls_has_no_step(void **state) {
    (void)state;
    const fxc_camera3d_config config = level_arm(2);
    const fxc_shot3d outside =
        fxc_shot3d_look_at(fixed3(0, 3, 12), fixed3(0, 0, 0), FXC_DEGREES(60), 0);
    start3d(&camera, &config);
    const fxc_shot3d held = fxc_rig3d_step(&camera.rig, &at_origin, NULL, &walls);
    fxc_vec3 last = held.eye;
    for (fix16_t share = 0; share <= FXC_ONE; share += FXC_ONE / 256) {
        const fxc_shot3d shot = fxc_shot3d_blend(&held, &outside, share);
        const fxc_view3d view = fxc_camera3d_show(&camera, &shot, &walls);
        assert_within(distance3(view.eye, last), 0, 0.1);
        last = view.eye;
    }
    assert_same_point(last, outside.eye, 0);
}

/* A floor and four walls, and then pillars, a thin wall, a passage and a low roof. */
static const box3d yard[] = {{{-20, -1, -20}, {20, 0, 20}}, {{-9, 0, -9}, {9, 30, -8}},
                             {{-9, 0, 8}, {9, 30, 9}},      {{-9, 0, -9}, {-8, 30, 9}},
                             {{8, 0, -9}, {9, 30, 9}},      {{2, 0, 2}, {3, 5, 3}},
                             {{-4, 0, 3}, {-3.8, 4, 3.2}},  {{-6, 0, -2}, {-1, 3, -1.95}},
                             {{3, 0, -6}, {6.7, 3, -2}},    {{-8, 2.3, -8}, {0, 2.6, -2}}};
#define YARD_SHELL 5
#define WALK_RIGS 3

typedef struct walk {
    fxc_random random;
    fxc_subject3d hero;
    fxc_input3d input;
    fxc_rig3d rigs[WALK_RIGS];
    fxc_shot3d shots[WALK_RIGS];
    fxc_director director;
    fxc_mixer3d mixer;
    uint32_t held_ticks, blended_ticks;
} walk;

static fxc_camera3d_config random_boom(fxc_random *random) {
    static const fxc_camera3d_config booms[] = {
        FXC_CAMERA3D_FIRST_PERSON(240, 240, 60), FXC_CAMERA3D_THIRD_PERSON(240, 240, 60),
        FXC_CAMERA3D_ORBIT(240, 240, 60),        FXC_CAMERA3D_FULL_BODY(240, 240, 60),
        FXC_CAMERA3D_ACTION(240, 240, 60),       FXC_CAMERA3D_OVER_THE_SHOULDER(240, 240, 60)};
    fxc_camera3d_config config = booms[fxc_random_next(random) % 6];
    if (one_in(random, 2)) {
        config.view.fov = fixed_degrees(uniform(random, 10, 120));
        config.follow.mode = (uint8_t)(fxc_random_next(random) % 4);
        config.follow.half_life = fixed(uniform(random, 0, 1));
        config.boom.view_offset = scattered3d(random, 1);
        config.boom.aim_offset = scattered3d(random, 1);
        config.spring_arm.radius = 0;
    }
    return config;
}

/* The hero never goes where a pivot at its chest or eyes would have no room. */
static void move_hero(walk *trip) {
    fxc_random *random = &trip->random;
    fxc_subject3d next = trip->hero;
    next.facing += fxc_random_spread(random, FXC_DEGREES(15));
    next.position.x -= fxc_sin(next.facing) / 8;
    next.position.z -= fxc_cos(next.facing) / 8;
    const fix16_t room_needed = fixed(0.33);
    const fxc_ray3d spine = {{next.position.x, next.position.y + FXC_ONE, next.position.z},
                             {0, FXC_ONE, 0}};
    if (boxes3d_sweep(&world, &spine, fixed(0.6), room_needed) < fixed(0.6)) {
        trip->hero.facing += FXC_DEGREES(37);
    } else {
        trip->hero = next;
    }
    if (one_in(random, 20)) {
        const fxc_vec3 look = scattered3d(random, one_in(random, 8) ? 0.4 : 0.02);
        trip->input = (fxc_input3d){look.x, look.y / 2, 0};
    }
    trip->input.zoom = one_in(random, 25) ? (int32_t)(fxc_random_next(random) % 9) - 4 : 0;
}

static void disturb(walk *trip) {
    fxc_random *random = &trip->random;
    const uint8_t rig = (uint8_t)(fxc_random_next(random) % WALK_RIGS);
    if (one_in(random, 50)) {
        assert_int_equal(fxc_director_choose(&trip->director, rig, NULL), FXC_OK);
    }
    if (one_in(random, 100)) {
        const fxc_camera3d_config config = random_boom(random);
        assert_int_equal(fxc_rig3d_configure(&trip->rigs[rig], &config), FXC_OK);
    }
    if (one_in(random, 60)) {
        const fxc_impulse impulse = {scattered3d(random, 1.5), FXC_ONE / 20, FXC_ONE / 2};
        assert_int_equal(fxc_shaker_add_impulse(&camera.shaker, &impulse), FXC_OK);
        fxc_camera3d_add_trauma(&camera, FXC_ONE / 2);
    }
}

static fxc_view3d film(walk *trip, const fxc_collider3d *collider) {
    const fxc_mix mix = fxc_director_step(&trip->director);
    for (uint8_t id = 0; id < WALK_RIGS; id++) {
        if (fxc_mix_woke(&mix, id)) {
            fxc_rig3d_wake(&trip->rigs[id], fxc_mixer3d_shot(&trip->mixer));
        }
        if (fxc_mix_live(&mix, id)) {
            trip->shots[id] = fxc_rig3d_step(&trip->rigs[id], &trip->hero, &trip->input, collider);
        }
    }
    const fxc_shot3d shot = fxc_mixer3d_blend(&trip->mixer, &mix, trip->shots);
    trip->blended_ticks += mix.layer_count > 1;
    return fxc_camera3d_show(&camera, &shot, collider);
}

static void walk_the_yard(uint32_t seed, uint32_t ticks, const fxc_collider3d *collider) {
    static walk trip;
    trip = (walk){.random = seeded(seed)};
    trip.hero.position = fixed3(world.origin.x, world.origin.y, world.origin.z);
    const fxc_director_config direction = FXC_DIRECTOR_DEFAULTS(WALK_RIGS, 60);
    const fxc_camera3d_config config = preset3d(FXC_PRESET3D_THIRD_PERSON);
    start3d(&camera, &config);
    for (size_t id = 0; id < WALK_RIGS; id++) {
        assert_int_equal(fxc_rig3d_init(&trip.rigs[id], &config), FXC_OK);
    }
    assert_int_equal(fxc_director_init(&trip.director, &direction), FXC_OK);
    assert_int_equal(fxc_director_choose(&trip.director, 0, NULL), FXC_OK);
    fxc_mixer3d_init(&trip.mixer);
    for (uint32_t tick = 0; tick < ticks; tick++) {
        move_hero(&trip);
        disturb(&trip);
        const fxc_view3d view = film(&trip, collider);
        if (!boxes3d_clear_of(&world, &view)) {
            fail_msg("seed %u, tick %u: the near plane is in a wall", (unsigned)seed,
                     (unsigned)tick);
        }
        trip.held_ticks += boxes3d_room(&world, view.eye) < 0.3;
    }
    assert_in_range(trip.held_ticks, ticks / 20, ticks);
    assert_in_range(trip.blended_ticks, ticks / 10, ticks);
}

static void a_random_walk_never_puts_the_eye_or_the_near_plane_in_a_wall(void **state) {
    (void)state;
    world = (boxes3d){.boxes = yard, .count = sizeof yard / sizeof yard[0]};
    walk_the_yard(1, WALK_TICKS, &walls);
    world.origin = (real3){10000, -10000, 10000};
    walk_the_yard(2, WALK_TICKS / 2, &walls);
}

static void rays_alone_keep_the_near_plane_out_of_flat_walls(void **state) {
    (void)state;
    fxc_raycaster3d rays = {boxes3d_raycast, &world};
    world = (boxes3d){.boxes = yard, .count = YARD_SHELL};
    walk_the_yard(3, WALK_TICKS / 3, &(fxc_collider3d){fxc_sweep3d_by_rays, &rays});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_arm_shortens_in_the_same_tick_by_sweep_or_by_rays),
        cmocka_unit_test(the_arm_grows_back_by_its_half_life_at_any_rate_and_arrives),
        cmocka_unit_test(a_cut_lands_at_full_length_and_a_retune_that_drops_the_arm_glides),
        cmocka_unit_test(g16_a_new_height_does_not_step_an_eye_that_a_wall_holds),
        cmocka_unit_test(the_radius_grows_to_cover_the_near_plane),
        cmocka_unit_test(the_shoulder_offset_is_swept_too),
        cmocka_unit_test(g14_the_subject_keeps_its_place_on_screen_as_the_arm_shortens),
        cmocka_unit_test(the_arm_starts_below_the_ceiling_of_a_subject_that_crawls),
        cmocka_unit_test(the_arm_of_a_group_starts_on_a_member_though_the_centre_is_in_a_wall),
        cmocka_unit_test(a_steady_tick_takes_one_sweep_for_each_part_that_has_a_length),
        cmocka_unit_test(shake_stops_at_a_wall_and_the_debug_offset_does_not),
        cmocka_unit_test(a_blend_to_a_camera_that_ignores_walls_has_no_step),
        cmocka_unit_test(a_random_walk_never_puts_the_eye_or_the_near_plane_in_a_wall),
        cmocka_unit_test(rays_alone_keep_the_near_plane_out_of_flat_walls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
