/* G16 in 2D: what starts or is interrupted carries on at the speed that was on screen. Lengths are
 * screen pixels, and speeds are those a tick. */
#include "picture2d.h"

#define SUDDEN (WATCHER_BIT(WATCHER_JUMP) | WATCHER_BIT(WATCHER_JOLT))

static picture2d scene;

/* A hero on whole pixels passes his jerks on to the centre, which would hide what is measured. */
static void choose_smooth(uint32_t seed) {
    picture_choose(&scene, seed);
    scene.whole_pixels = false;
}

static void start_in_rooms(const fxc_room2d *list, size_t count, uint8_t ease) {
    fxc_rooms2d_config level = FXC_ROOMS2D_DEFAULTS(list, count, 60);
    level.ease = ease;
    picture_start(&scene);
    assert_ok(fxc_rooms2d_init(&scene.rooms, &level));
}

static void walk_in_rooms(double along, double across) {
    const fxc_subject2d hero = picture_hero(&scene, along, across);
    picture_in_rooms(&scene, &hero);
}

static void across_a_door_into_a_taller_room_the_view_keeps_its_speed(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < PICTURE_RUNS; seed++) {
        choose_smooth(seed);
        const fxc_room2d list[] = {{.area = picture_rect(&scene, -900, -900, 0, 600)},
                                   {.area = picture_rect(&scene, 0, -900, 900, 800)}};
        const double speed = uniform(&scene.dice, 1, 3);
        start_in_rooms(list, 2, (uint8_t)below(&scene.dice, FXC_EASE_COUNT));
        for (int32_t tick = -100; tick < 60; tick++) {
            walk_in_rooms(speed * tick, speed * tick);
            assert_about(tick < 0 ? speed : scene.speed[1], speed, 0.05);
        }
    }
}

static void a_door_between_rooms_with_the_same_bounds_changes_nothing(void **state) {
    (void)state;
    static fxc_camera2d plain;
    for (uint32_t seed = 0; seed < PICTURE_RUNS; seed++) {
        picture_choose(&scene, seed);
        const fxc_rect both = picture_rect(&scene, -900, -200, 900, 200);
        const fxc_room2d list[] = {
            {.area = picture_rect(&scene, -900, -200, 0, 200), .has_bounds = true, .bounds = both},
            {.area = picture_rect(&scene, 0, -200, 900, 200), .has_bounds = true, .bounds = both}};
        const double speed = uniform(&scene.dice, 1, 6);
        start_in_rooms(list, 2, FXC_EASE_IN_OUT);
        plain = scene.camera;
        assert_ok(fxc_rig2d_set_bounds(&plain.rig, &both));
        for (int32_t tick = -60; tick < 60; tick++) {
            const fxc_subject2d hero = picture_hero(&scene, speed * tick, tick / 3.0);
            const fxc_view2d expected = fxc_camera2d_step(&plain, &hero);
            picture_in_rooms(&scene, &hero);
            assert_same_view(&scene.view, &expected);
        }
    }
}

/* The first room's bounds reach past its door, so the view is moving as the slide starts. */
static void a_slide_sets_out_at_the_views_speed(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < PICTURE_RUNS; seed++) {
        choose_smooth(seed);
        const fxc_room2d list[] = {{.area = picture_rect(&scene, -900, -200, 0, 200),
                                    .has_bounds = true,
                                    .bounds = picture_rect(&scene, -900, -200, 400, 200)},
                                   {.area = picture_rect(&scene, 0, -200, 900, 200)}};
        const double speed = uniform(&scene.dice, 2, 4);
        start_in_rooms(list, 2, FXC_EASE_IN_OUT);
        for (int32_t tick = -100; !fxc_rooms2d_sliding(&scene.rooms); tick++) {
            walk_in_rooms(speed * tick, 0);
        }
        assert_about(scene.speed[0], speed, 0.7); /* the curve's first tick adds 0.3% of 200 */
    }
}

static void a_slide_that_is_sent_back_slows_before_it_turns(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < PICTURE_RUNS; seed++) {
        choose_smooth(seed);
        const double size = one_in(&scene.dice, 2) ? 900 : 260;
        const fxc_room2d list[] = {{.area = picture_rect(&scene, -size, -200, 0, 200)},
                                   {.area = picture_rect(&scene, 0, -200, size, 200)}};
        const int32_t turn = 8 + (int32_t)below(&scene.dice, 10);
        start_in_rooms(list, 2, FXC_EASE_IN_OUT);
        walk_in_rooms(-12, 0);
        for (int32_t tick = 0; tick < turn; tick++) {
            walk_in_rooms(12, 0);
        }
        const double speed = scene.speed[0];
        walk_in_rooms(-12, 0);
        assert_within(scene.speed[0], 0.9 * speed, speed);
        for (int32_t tick = 0; tick < 40; tick++) {
            const double before = scene.speed[0];
            walk_in_rooms(-12, 0);
            assert_about(scene.speed[0], before, speed / 3);
        }
        assert_about(picture_along(&scene, scene.view.center), -120, 0.01);
    }
}

static void a_blend_that_is_sent_on_to_a_third_camera_keeps_its_speed(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < PICTURE_RUNS; seed++) {
        choose_smooth(seed);
        picture_start(&scene);
        fxc_shot2d shots[3];
        for (size_t i = 0; i < 3; i++) {
            shots[i] =
                fxc_shot2d_at(picture_point(&scene, 240.0 * (double)i, 0), fixed(scene.zoom));
        }
        const int32_t interruption = 13 + (int32_t)below(&scene.dice, 8);
        double speed = 0;
        for (int32_t tick = 0; tick < 70; tick++) {
            if (tick == 5 || tick == interruption) {
                assert_ok(fxc_director_choose(&scene.director, tick == 5 ? 1 : 2, NULL));
                speed = scene.speed[0];
            }
            picture_directed(&scene, shots, shots[0].center);
            assert_within(scene.speed[0], tick < interruption + 5 ? 0.75 * speed : 0, 24);
        }
        assert_about(picture_along(&scene, scene.view.center), 480, 0.01);
        assert_exactly(picture_findings(&scene, SUDDEN), 0);
    }
}

/* Half a second of ease in and out over 140 pixels peaks at 7 a tick. */
static void a_blend_with_a_path_that_rests_past_its_bound_is_an_even_glide(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < PICTURE_RUNS; seed++) {
        choose_smooth(seed);
        const fix16_t zoom = scene.config.view.zoom;
        const fxc_key2d keys[] = {
            {.center = picture_point(&scene, 600, 0), .zoom = zoom},
            {.time = FXC_ONE / 4, .center = picture_point(&scene, 950, 0), .zoom = zoom}};
        fxc_path2d_config config = FXC_PATH2D_DEFAULTS(keys, 2, 60);
        config.bounded = true;
        config.bounds = picture_rect(&scene, 0, -200, 960, 200);
        fxc_path2d pan;
        assert_ok(fxc_path2d_init(&pan, &config));
        picture_start(&scene);
        const fxc_subject2d hero = picture_hero(&scene, 700, 0);
        for (int32_t tick = 0; tick < 120; tick++) {
            if (tick % 40 == 0) {
                assert_ok(fxc_director_choose(&scene.director, tick == 40, NULL));
            }
            const fxc_shot2d shots[3] = {fxc_rig2d_step(&scene.camera.rig, &hero),
                                         fxc_path2d_step(&pan, NULL)};
            picture_directed(&scene, shots, hero.position);
            assert_about(scene.speed[0], 0, 7.1);
            assert_about(tick == 79 ? picture_along(&scene, scene.view.center) : 840, 840, 0.01);
        }
    }
}

static void under_a_cap_no_slide_passes_it_whatever_shakes_or_turns_back(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < 2 * PICTURE_RUNS; seed++) {
        picture_choose(&scene, seed);
        const fxc_room2d list[] = {{.area = picture_rect(&scene, -600, -300, 0, 300)},
                                   {.area = picture_rect(&scene, 0, -300, 600, 300)}};
        const double speed = uniform(&scene.dice, 1, 3), turn = uniform(&scene.dice, 50, 250);
        const bool shakes = one_in(&scene.dice, 2);
        scene.config.follow.max_step = 8;
        scene.config.shake.seed = seed;
        start_in_rooms(list, 2, (uint8_t)below(&scene.dice, FXC_EASE_COUNT));
        for (int32_t tick = 0; tick < 200; tick++) {
            fxc_camera2d_add_trauma(&scene.camera, shakes && tick % 20 == 0 ? FXC_ONE : 0);
            walk_in_rooms(speed * fmin(tick, 2 * turn - tick) - 100, 0);
        }
        assert_exactly(picture_findings(&scene, WATCHER_BIT(WATCHER_OVER_CAP)), 0);
    }
}

/* A linear flip of 240 pixels needs 30 ticks at 8 a tick, and one that eases in and out 45. */
static void under_a_cap_a_flip_takes_at_most_a_tenth_longer_than_it_needs(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < PICTURE_RUNS; seed++) {
        picture_choose(&scene, seed);
        const fxc_room2d list[] = {{.area = picture_rect(&scene, -240, -120, 0, 120)},
                                   {.area = picture_rect(&scene, 0, -120, 240, 120)}};
        const bool linear = one_in(&scene.dice, 2);
        scene.config.follow.max_step = 8;
        start_in_rooms(list, 2, linear ? FXC_EASE_LINEAR : FXC_EASE_IN_OUT);
        walk_in_rooms(-20, 0);
        uint32_t ticks = 0;
        do {
            walk_in_rooms(20, 0);
            ticks++;
        } while (fxc_rooms2d_sliding(&scene.rooms));
        assert_within(ticks, linear ? 30 : 45, linear ? 33 : 49);
        assert_exactly(picture_findings(&scene, WATCHER_BIT(WATCHER_OVER_CAP)), 0);
    }
}

/* The lock lets the hero run on past his hard limits, which hold again once it has ended. */
static void a_region_that_locks_the_scroll_hands_back_to_the_hard_limits_smoothly(void **state) {
    (void)state;
    static fxc_regions2d regions;
    static const fxc_override2d held[] = {{FXC_OVERRIDE_SCROLL_MODE_X, FXC_SCROLL_LOCKED},
                                          {FXC_OVERRIDE_SCROLL_MODE_Y, FXC_SCROLL_LOCKED}};
    for (uint32_t seed = 0; seed < PICTURE_RUNS; seed++) {
        choose_smooth(seed);
        const fxc_region2d region = {
            .common.time = FXC_ONE,
            .shape = {.kind = FXC_SHAPE_RECT, .box = picture_rect(&scene, 0, -99, 220, 99)},
            .overrides = held,
            .override_count = 2};
        assert_ok(fxc_regions2d_init(
            &regions, &(fxc_regions2d_config)FXC_REGIONS2D_DEFAULTS(&region, 1, 60)));
        scene.config.follow.hard_limit_width = scene.config.follow.hard_limit_height = 80;
        picture_start(&scene);
        for (int32_t tick = -50; tick < 200; tick++) {
            const fxc_subject2d hero = picture_hero(&scene, 2.0 * tick, 0);
            picture_follow(&scene, fxc_regions2d_step(&regions, &scene.camera.rig, &hero));
            assert_about(scene.speed[0], 0, 15);
        }
        assert_about(picture_along(&scene, scene.view.center), 398, 40);
    }
}

/* The view is 240 wide. A linear blend over 60 ticks takes it from 0 to the hero at 90. */
static void a_blend_out_of_a_room_that_is_too_small_is_an_even_glide(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < PICTURE_RUNS; seed++) {
        static fxc_rig2d small;
        choose_smooth(seed);
        scene.config.bounds.enabled = true;
        scene.config.bounds.rect = picture_rect(&scene, -50, -900, 50, 900);
        assert_ok(fxc_rig2d_init(&small, &scene.config));
        scene.config.bounds.rect = picture_rect(&scene, -900, -900, 220, 900);
        picture_start(&scene);
        fxc_director_config blends = FXC_DIRECTOR_DEFAULTS(3, 60);
        blends.blend = (fxc_blend){FXC_ONE, FXC_EASE_LINEAR};
        assert_ok(fxc_director_init(&scene.director, &blends));
        const fxc_subject2d hero = picture_hero(&scene, 90, 0);
        for (int32_t tick = 0; tick <= 60; tick++) {
            assert_ok(fxc_director_choose(&scene.director, tick == 0, NULL));
            const fxc_shot2d shots[3] = {fxc_rig2d_step(&scene.camera.rig, &hero),
                                         fxc_rig2d_step(&small, &hero)};
            picture_directed(&scene, shots, hero.position);
            assert_about(picture_along(&scene, scene.view.center), 1.5 * tick, 0.05);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(across_a_door_into_a_taller_room_the_view_keeps_its_speed),
        cmocka_unit_test(a_door_between_rooms_with_the_same_bounds_changes_nothing),
        cmocka_unit_test(a_slide_sets_out_at_the_views_speed),
        cmocka_unit_test(a_slide_that_is_sent_back_slows_before_it_turns),
        cmocka_unit_test(a_blend_that_is_sent_on_to_a_third_camera_keeps_its_speed),
        cmocka_unit_test(a_blend_with_a_path_that_rests_past_its_bound_is_an_even_glide),
        cmocka_unit_test(under_a_cap_no_slide_passes_it_whatever_shakes_or_turns_back),
        cmocka_unit_test(under_a_cap_a_flip_takes_at_most_a_tenth_longer_than_it_needs),
        cmocka_unit_test(a_region_that_locks_the_scroll_hands_back_to_the_hard_limits_smoothly),
        cmocka_unit_test(a_blend_out_of_a_room_that_is_too_small_is_an_even_glide),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
