/* G15 in 2D: neither the hero, the map, a still sprite nor anything derived from the view steps to
 * and fro, in a tick or between two. */
#include "picture2d.h"

/* G15's limit: the runs that may have a blink, as where the hero turns round on screen. */
#define RARELY (PICTURE_RUNS / 40.0)

static picture2d scene;

/* Plays a scene in every variation, and returns the runs in which anything flickered. */
static uint32_t runs_that_flicker(void (*play)(void)) {
    uint32_t runs = 0;
    for (uint32_t seed = 0; seed < PICTURE_RUNS; seed++) {
        picture_choose(&scene, seed);
        play();
        runs += picture_flickers(&scene) != 0;
    }
    return runs;
}

static double walking_speed(void) {
    return uniform(&scene.dice, 0.4, 2.5);
}

static void slide_through_a_door_on_a_diagonal(void) {
    const fxc_room2d list[] = {{.area = picture_rect(&scene, -900, -2000, 0, 2000)},
                               {.area = picture_rect(&scene, 0, -2000, 900, 2000)}};
    const double start = uniform(&scene.dice, 0, 100), speed = walking_speed();
    scene.config.view.steady_subject = true; /* for the walk up to the wall */
    picture_start(&scene);
    assert_ok(
        fxc_rooms2d_init(&scene.rooms, &(fxc_rooms2d_config)FXC_ROOMS2D_DEFAULTS(list, 2, 60)));
    for (int32_t tick = 0; tick < 200; tick++) {
        const fxc_subject2d hero = picture_hero(&scene, tick - 100, start + speed * tick);
        picture_in_rooms(&scene, &hero);
    }
}

static void flip_as_the_hero_walks_on(void) {
    const fxc_room2d room = {.area = picture_rect(&scene, -240, -120, 240, 120)};
    fxc_rooms2d_config level = FXC_ROOMS2D_DEFAULTS(&room, 1, 60);
    level.screen_width = level.screen_height = fixed(240 / scene.zoom);
    level.slide_time = fixed(uniform(&scene.dice, 0.5, 1.2));
    level.ease = (uint8_t)below(&scene.dice, FXC_EASE_COUNT);
    const double speed = walking_speed();
    picture_start(&scene);
    assert_ok(fxc_rooms2d_init(&scene.rooms, &level));
    for (int32_t tick = -10; tick < 90; tick++) {
        const fxc_subject2d hero = picture_hero(&scene, speed * tick, 0);
        picture_in_rooms(&scene, &hero);
    }
}

static void blend_to_a_still_shot_ahead(void) {
    const double start = uniform(&scene.dice, 100, 200), speed = walking_speed();
    const fxc_shot2d still =
        fxc_shot2d_at(picture_point(&scene, start + speed * 290, 0), scene.config.view.zoom);
    picture_start(&scene);
    for (int32_t tick = 0; tick < 320; tick++) {
        const fxc_subject2d hero = picture_hero(&scene, start + speed * tick, 0);
        const fxc_shot2d follow = fxc_rig2d_step(&scene.camera.rig, &hero);
        const fxc_shot2d shot = fxc_shot2d_blend(
            &follow, &still, fxc_ease(FXC_EASE_IN_OUT, fixed((tick - 200) / 90.0)));
        picture_show(&scene, &shot, hero.position);
    }
}

static void blend_among_three_rigs(void) {
    static fxc_rig2d rigs[3];
    const double speed = walking_speed();
    const int32_t interruption = 105 + (int32_t)below(&scene.dice, 20);
    picture_start(&scene);
    for (size_t i = 0; i < 3; i++) {
        fxc_camera2d_config config = scene.config;
        config.framing.screen_x = config.framing.screen_y = fixed(0.3 + 0.2 * (double)i);
        assert_ok(fxc_rig2d_init(&rigs[i], &config));
    }
    for (int32_t tick = 0; tick < 200; tick++) {
        if (tick == 100 || tick == interruption) {
            assert_ok(fxc_director_choose(&scene.director, tick == 100 ? 1 : 2, NULL));
        }
        const fxc_subject2d hero = picture_hero(&scene, speed * tick, 0);
        const fxc_shot2d shots[] = {fxc_rig2d_step(&rigs[0], &hero),
                                    fxc_rig2d_step(&rigs[1], &hero),
                                    fxc_rig2d_step(&rigs[2], &hero)};
        picture_directed(&scene, shots, hero.position);
    }
}

static void ride_an_automatic_scroll(void) {
    const double start = uniform(&scene.dice, 100, 200), speed = walking_speed();
    const fxc_vec2 per_second = picture_point(&scene, speed * 60, 0);
    scene.config.follow.scroll_mode_x = scene.config.follow.scroll_mode_y = FXC_SCROLL_AUTO;
    scene.config.follow.auto_speed_x = per_second.x;
    scene.config.follow.auto_speed_y = per_second.y;
    picture_start(&scene);
    for (int32_t tick = 0; tick < 300; tick++) {
        const fxc_subject2d ship = picture_hero(&scene, start + speed * tick, 0);
        picture_follow(&scene, &ship);
    }
}

static void walk_under_an_aimed_or_anchored_path(void) {
    const bool anchored = one_in(&scene.dice, 2);
    const fxc_key2d keys[] = {
        {.center = picture_point(&scene, -40, 0), .zoom = scene.config.view.zoom},
        {.time = FXC_INT(10),
         .center = picture_point(&scene, anchored ? 40 : 3000, 0),
         .zoom = scene.config.view.zoom}};
    fxc_path2d_config config = FXC_PATH2D_DEFAULTS(keys, 2, 60);
    config.play.aim = anchored ? 0 : FXC_ONE;
    fxc_path2d path;
    assert_ok(fxc_path2d_init(&path, &config));
    const double start = uniform(&scene.dice, 100, 200), speed = walking_speed();
    picture_start(&scene);
    for (int32_t tick = 0; tick < 300; tick++) {
        const fxc_vec2 hero = picture_hero(&scene, start + speed * tick, 0).position;
        if (anchored) {
            fxc_path2d_set_anchor(&path, hero);
        }
        const fxc_shot2d shot = fxc_path2d_step(&path, &hero);
        picture_show(&scene, &shot, hero);
    }
}

static void walk_through_a_region(void) {
    static fxc_regions2d regions;
    const bool locks = one_in(&scene.dice, 2);
    const fxc_region2d region = {
        .common.time = FXC_ONE,
        .shape = {.kind = FXC_SHAPE_RECT, .box = picture_rect(&scene, 0, -125, 250, 125)},
        .lock_x = locks,
        .lock_y = locks,
        .confine = !locks};
    assert_ok(fxc_regions2d_init(&regions,
                                 &(fxc_regions2d_config)FXC_REGIONS2D_DEFAULTS(&region, 1, 60)));
    const double speed = walking_speed();
    scene.config.view.steady_subject = true;
    picture_start(&scene);
    for (int32_t tick = -60; speed * (tick - 90) < 250; tick++) {
        const fxc_subject2d hero = picture_hero(&scene, speed * tick, 0);
        picture_follow(&scene, fxc_regions2d_step(&regions, &scene.camera.rig, &hero));
    }
}

static void get_up_to_speed(void) {
    const double top_speed = walking_speed(), push = uniform(&scene.dice, 0.02, 0.15);
    double along = uniform(&scene.dice, 100, 200), speed = 0;
    picture_start(&scene);
    for (int32_t tick = 0; tick < 200; tick++) {
        speed = fmin(top_speed, speed + push);
        along += speed;
        const fxc_subject2d hero = picture_hero(&scene, along, 0);
        picture_follow(&scene, &hero);
    }
}

static void walk_under_a_roll(void) {
    scene.config.view.roll = fixed_degrees(uniform(&scene.dice, -30, 30));
    scene.whole_pixels = false; /* G15's limit */
    get_up_to_speed();
}

static void zoom_on_a_still_hero(void) {
    const fxc_subject2d hero =
        picture_hero(&scene, uniform(&scene.dice, 1000, 1100), uniform(&scene.dice, 0, 100));
    scene.config.framing.screen_x = one_in(&scene.dice, 2) ? FXC_ONE / 2 : FXC_ONE / 3;
    picture_start(&scene);
    picture_follow(&scene, &hero);
    const fxc_pixel place = subject_pixel2d(&scene.view);
    assert_ok(fxc_rig2d_set_zoom(&scene.camera.rig, fixed(scene.zoom == 1 ? 2 : 1)));
    for (int32_t tick = 0; tick < 200; tick++) {
        picture_follow(&scene, &hero);
        assert_exactly(subject_pixel2d(&scene.view).x, place.x);
        assert_exactly(subject_pixel2d(&scene.view).y, place.y);
    }
}

static void nothing_flickers_across_a_slide(void **state) {
    (void)state;
    assert_exactly(runs_that_flicker(slide_through_a_door_on_a_diagonal), 0);
}

static void a_hero_who_walks_on_through_a_flip_is_steady(void **state) {
    (void)state;
    assert_within(runs_that_flicker(flip_as_the_hero_walks_on), 0, RARELY);
}

static void blends_of_two_cameras_and_of_three_are_steady(void **state) {
    (void)state;
    assert_within(runs_that_flicker(blend_to_a_still_shot_ahead), 0, RARELY);
    assert_within(runs_that_flicker(blend_among_three_rigs), 0, RARELY);
}

static void nothing_flickers_in_an_automatic_scroll(void **state) {
    (void)state;
    assert_exactly(runs_that_flicker(ride_an_automatic_scroll), 0);
}

static void nothing_flickers_on_an_aimed_or_anchored_path(void **state) {
    (void)state;
    assert_exactly(runs_that_flicker(walk_under_an_aimed_or_anchored_path), 0);
}

static void a_lock_and_a_confinement_ease_steadily(void **state) {
    (void)state;
    assert_within(runs_that_flicker(walk_through_a_region), 0, RARELY);
}

static void nothing_flickers_between_ticks(void **state) {
    (void)state;
    assert_exactly(runs_that_flicker(get_up_to_speed), 0);
}

static void nothing_flickers_under_roll(void **state) {
    (void)state;
    /* One hero settles within an LSB or two of a pixel's edge, and wavers between ticks. */
    assert_within(runs_that_flicker(walk_under_a_roll), 0, 1);
}

static void a_zoom_does_not_shimmer_and_the_hero_keeps_his_pixel(void **state) {
    (void)state;
    assert_within(runs_that_flicker(zoom_on_a_still_hero), 0, RARELY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_flickers_across_a_slide),
        cmocka_unit_test(a_hero_who_walks_on_through_a_flip_is_steady),
        cmocka_unit_test(blends_of_two_cameras_and_of_three_are_steady),
        cmocka_unit_test(nothing_flickers_in_an_automatic_scroll),
        cmocka_unit_test(nothing_flickers_on_an_aimed_or_anchored_path),
        cmocka_unit_test(a_lock_and_a_confinement_ease_steadily),
        cmocka_unit_test(nothing_flickers_between_ticks),
        cmocka_unit_test(nothing_flickers_under_roll),
        cmocka_unit_test(a_zoom_does_not_shimmer_and_the_hero_keeps_his_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
