/* Rooms and screen flipping. */
#include "fixcam/rooms2d.h"
#include "support/play2d.h"

static const fxc_room2d castle[] = {
    FXC_ROOM2D(0, 0, 1000, 240, 0),
    FXC_ROOM2D(1000, 0, 3000, 240, 0),
    FXC_ROOM2D(3000, 0, 3400, 240, 2 * FXC_ONE),
    {FXC_RECT(0, 240, 100, 400), 0, true, true, FXC_RECT(-200, 240, 300, 600), NULL, 0},
};

static fxc_camera2d camera;
static fxc_rooms2d rooms;

static fxc_rooms2d_config castle_config(void) {
    return (fxc_rooms2d_config)FXC_ROOMS2D_DEFAULTS(castle, COUNT_OF(castle), 60);
}

static fxc_view2d run(double x, double y, uint32_t ticks) {
    const fxc_subject2d subject = {.position = fixed2(x, y)};
    fxc_view2d view = {0};
    for (; ticks > 0; ticks--) {
        const fxc_shot2d shot = fxc_rooms2d_step(&rooms, &camera.rig, &subject);
        view = fxc_camera2d_show(&camera, &shot);
    }
    return view;
}

static fxc_view2d start(const fxc_rooms2d_config *config, double x, double y) {
    const fxc_camera2d_config camera_config = plain2d();
    assert_ok(fxc_camera2d_init(&camera, &camera_config));
    assert_ok(fxc_rooms2d_init(&rooms, config));
    assert_exactly(fxc_rooms2d_current(&rooms), FXC_NO_ROOM);
    return run(x, y, 1);
}

static void a_room_is_left_only_beyond_its_hysteresis(void **state) {
    (void)state;
    const fxc_rooms2d_config config = castle_config();
    assert_exactly(start(&config, 990, 100).scroll_x, 760);
    assert_exactly(run(1003.9, 100, 50).scroll_x, 760);
    assert_exactly(run(1004, 100, 50).scroll_x, 1000);
    assert_exactly(run(996, 100, 50).scroll_x, 1000);
    assert_exactly(fxc_rooms2d_current(&rooms), 1);
    assert_exactly(run(995.9, 100, 50).scroll_x, 760);
}

static void a_slide_follows_its_curve_for_its_time_however_large_the_rooms(void **state) {
    (void)state;
    const fxc_rooms2d_config config = castle_config();
    (void)start(&config, 990, 100);
    for (uint32_t tick = 1; tick <= 30; tick++) {
        const double done = tick / 30.0;
        const fxc_view2d view = run(1010, 100, 1);
        assert_about(real(view.center.x), 880 + 240 * done * done * (3 - 2 * done), 0.02);
        assert_exactly(view.scroll_y, 0);
        assert_false(view.cut);
        assert_exactly(fxc_rooms2d_sliding(&rooms), tick < 30);
    }
}

static void turning_back_in_mid_slide_carries_on_from_the_screen(void **state) {
    (void)state;
    const fxc_rooms2d_config config = castle_config();
    (void)start(&config, 990, 100);
    const fxc_view2d halfway = run(1010, 100, 15);
    assert_about(real(run(990, 100, 1).center.x), real(halfway.center.x) + 12,
                 0.5); /* 1.5 * 240 / 30 a tick */
    assert_exactly(run(990, 100, 29).scroll_x, 760);
}

static void a_rooms_zoom_slides_in_and_the_rigs_own_comes_back(void **state) {
    (void)state;
    const fxc_rooms2d_config config = castle_config();
    (void)start(&config, 2990, 100);
    assert_ok(fxc_rig2d_set_zoom(&camera.rig, fixed(1.25)));
    (void)run(2990, 100, 200);
    assert_about(real(run(3010, 100, 15).zoom), 1.625, 0.001);
    const fxc_view2d inside = run(3010, 100, 15);
    assert_exactly(real(inside.zoom), 2);
    assert_exactly(inside.scroll_x, 6000);
    assert_exactly(real(run(2990, 100, 30).zoom), 1.25);
}

static void retuning_the_rig_keeps_the_rooms_bounds_and_zoom(void **state) {
    (void)state;
    fxc_rooms2d_config config = castle_config();
    const fxc_view2d before = start(&config, 3010, 100);
    const fxc_camera2d_config camera_config = plain2d();
    assert_ok(fxc_camera2d_configure(&camera, &camera_config));
    config.hysteresis = 0;
    assert_ok(fxc_rooms2d_configure(&rooms, &config));
    const fxc_view2d after = run(3010, 100, 20);
    assert_exactly(after.scroll_x, before.scroll_x);
    assert_exactly(after.zoom, before.zoom);
}

static void a_room_can_cut_and_have_bounds_of_its_own(void **state) {
    (void)state;
    const fxc_rooms2d_config config = castle_config();
    (void)start(&config, 10, 200);
    const fxc_view2d view = run(10, 250, 1);
    assert_true(view.cut);
    assert_exactly(view.scroll_x, -110);
    assert_exactly(view.scroll_y, 240);
}

static void a_cut_skips_hysteresis_and_ends_a_slide(void **state) {
    (void)state;
    const fxc_rooms2d_config config = castle_config();
    (void)start(&config, 990, 100);
    (void)run(1010, 100, 5);
    fxc_camera2d_cut(&camera);
    const fxc_view2d view = run(999, 100, 1);
    assert_true(view.cut);
    assert_exactly(view.scroll_x, 760);
    assert_false(fxc_rooms2d_sliding(&rooms));
}

static void outside_every_room_the_last_one_holds_and_the_next_is_still_found(void **state) {
    (void)state;
    const fxc_rooms2d_config config = castle_config();
    (void)start(&config, 500, 100);
    assert_exactly(run(2000, -300, 200).scroll_x, 760);
    for (int32_t y = -300; y < 0; y += 3) {
        (void)run(2000, y, 1);
        assert_exactly(fxc_rooms2d_current(&rooms), 0);
    }
    (void)run(2000, 0, 1);
    assert_exactly(fxc_rooms2d_current(&rooms), 1);
    assert_false(fxc_rooms2d_step(&rooms, &camera.rig, NULL).cut);
}

static void screens_flip_one_axis_at_a_time_and_the_last_one_overlaps(void **state) {
    (void)state;
    static const fxc_room2d map[] = {FXC_ROOM2D(-480, 0, 600, 480, 0)};
    fxc_rooms2d_config config = FXC_ROOMS2D_DEFAULTS(map, 1, 60);
    config.screen_width = config.screen_height = fixed(240);
    config.slide_time = 0;
    assert_exactly(start(&config, -1, 100).scroll_x, -240);
    assert_exactly(run(3, 242, 10).scroll_x, -240);
    fxc_view2d view = run(5, 242, 1);
    assert_true(view.cut);
    assert_exactly(view.scroll_x, 0);
    assert_exactly(view.scroll_y, 0);
    view = run(-3, 245, 1);
    assert_exactly(view.scroll_x, 0);
    assert_exactly(view.scroll_y, 240);
    assert_exactly(run(590, 245, 1).scroll_x, 360);
}

static void constant_rooms_move_with_a_shift_even_in_mid_slide(void **state) {
    (void)state;
    const fxc_rooms2d_config config = castle_config();
    (void)start(&config, 990, 100);
    (void)run(1010, 100, 10);
    const fxc_camera2d camera_then = camera;
    const fxc_rooms2d rooms_then = rooms;
    for (uint32_t ticks = 1; ticks < 60; ticks += 9) {
        camera = camera_then;
        rooms = rooms_then;
        fxc_view2d expected = run(ticks < 30 ? 1010 : 990, 100, ticks);
        camera = camera_then;
        rooms = rooms_then;
        fxc_camera2d_shift(&camera, fixed2(-1024, 64));
        fxc_rooms2d_shift(&rooms, fixed2(-1024, 64));
        fxc_view2d_shift(&expected, fixed2(-1024, 64));
        const fxc_view2d view = run((ticks < 30 ? 1010 : 990) - 1024, 164, ticks);
        assert_same_view(&view, &expected);
    }
}

static void each_bad_setting_is_refused_by_name_and_changes_nothing(void **state) {
    (void)state;
    static const fxc_room2d inverted[] = {FXC_ROOM2D(0, 0, 9, 9, 0), FXC_ROOM2D(9, 0, 0, 9, 0)};
    static const fxc_room2d no_bounds[] = {
        {FXC_RECT(0, 0, 9, 9), 0, false, true, {0, 0, 1, 0}, NULL, 0}};
    static const fxc_room2d too_close[] = {FXC_ROOM2D(0, 0, 9, 9, 17 * FXC_ONE)};
    static const struct {
        fxc_rooms2d_config config;
        fxc_status status;
    } cases[] = {
        {FXC_ROOMS2D_DEFAULTS(NULL, 1, 60), FXC_ERROR_NULL},
        {FXC_ROOMS2D_DEFAULTS(castle, 0, 60), FXC_ERROR_ROOMS},
        {FXC_ROOMS2D_DEFAULTS(castle, 32768, 60), FXC_ERROR_ROOMS},
        {FXC_ROOMS2D_DEFAULTS(castle, 1, 241), FXC_ERROR_TICK_RATE},
        {FXC_ROOMS2D_DEFAULTS(inverted, 2, 60), FXC_ERROR_BOUNDS_INVERTED},
        {FXC_ROOMS2D_DEFAULTS(no_bounds, 1, 60), FXC_ERROR_BOUNDS_INVERTED},
        {FXC_ROOMS2D_DEFAULTS(too_close, 1, 60), FXC_ERROR_ZOOM},
        {{60, castle, 1, 240, 0, 0, 0, 0, 0}, FXC_ERROR_ROOMS},
        {{60, castle, 1, 0, -FXC_ONE, 0, 0, 0, 0}, FXC_ERROR_ROOMS},
        {{60, castle, 1, 0, 0, -1, 0, 0, 0}, FXC_ERROR_ROOMS},
        {{60, castle, 1, 0, 0, 0, -1, 0, 0}, FXC_ERROR_DURATION},
        {{60, castle, 1, 0, 0, 0, 0, FXC_EASE_COUNT, 0}, FXC_ERROR_EASE},
    };
    const fxc_rooms2d_config config = castle_config();
    (void)start(&config, 500, 100);
    const fxc_rooms2d before = rooms;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_exactly(fxc_rooms2d_init(&rooms, &cases[i].config), cases[i].status);
        assert_exactly(fxc_rooms2d_configure(&rooms, &cases[i].config), cases[i].status);
    }
    assert_exactly(fxc_rooms2d_init(&rooms, NULL), FXC_ERROR_NULL);
    assert_memory_equal(&rooms, &before, sizeof rooms);
}

static void a_slide_lets_the_other_axis_run_on(void **state) {
    (void)state;
    static const fxc_room2d floors[] = {FXC_ROOM2D(0, 0, 3000, 240, 0),
                                        FXC_ROOM2D(0, 240, 3000, 480, 0)};
    const fxc_rooms2d_config config = FXC_ROOMS2D_DEFAULTS(floors, 2, 60);
    fxc_view2d view = start(&config, 500, 230);
    for (uint32_t tick = 1; tick < 200; tick++) {
        const fxc_view2d next = run(500 + 3 * tick, tick < 150 ? 230 : 250, 1);
        assert_about(real(next.center.x - view.center.x), 3, tick < 140 ? 3 : 0.001);
        view = next;
    }
    assert_exactly(view.scroll_y, 240);
}

static void a_slide_takes_as_long_as_the_scroll_cap_needs(void **state) {
    (void)state;
    for (uint32_t ease = 0; ease < FXC_EASE_COUNT; ease++) {
        fxc_rooms2d_config config = castle_config();
        config.ease = (uint8_t)ease;
        fxc_view2d view = start(&config, 990, 100);
        fxc_camera2d_config capped = plain2d();
        capped.follow.max_step = 4;
        assert_ok(fxc_camera2d_configure(&camera, &capped));
        for (uint32_t tick = 0; tick < 120; tick++) {
            const fxc_view2d next = run(1010, 100, 1);
            assert_within(next.scroll_x - view.scroll_x, 0, 4);
            view = next;
        }
        assert_exactly(view.scroll_x, 1000);
    }
}

static void a_shaken_view_under_a_cap_is_in_its_room_once_the_slide_is_over(void **state) {
    (void)state;
    fxc_rooms2d_config config = castle_config();
    for (uint32_t seed = 0; seed < 40; seed++) {
        config.ease = (uint8_t)(seed % FXC_EASE_COUNT);
        (void)start(&config, 990, 100);
        fxc_camera2d_config capped = plain2d();
        capped.follow.max_step = 8;
        capped.shake.seed = seed;
        assert_ok(fxc_camera2d_configure(&camera, &capped));
        for (uint32_t tick = 0; tick < 120; tick++) {
            fxc_camera2d_add_trauma(&camera, FXC_ONE);
            const fxc_view2d view = run(1010, 100, 1);
            assert_true(fxc_rooms2d_sliding(&rooms) || view.scroll_x >= 1000);
        }
        assert_false(fxc_rooms2d_sliding(&rooms));
    }
}

static void a_retune_keeps_the_screen_and_ignores_the_configs_own_bounds(void **state) {
    (void)state;
    fxc_rooms2d_config config = castle_config();
    config.screen_width = fixed(240);
    (void)start(&config, 1230, 100);
    const fxc_view2d before = run(1242, 100, 5);
    fxc_camera2d_config bounded = plain2d();
    bound2d(&bounded, 0, 0, 500, 240);
    assert_ok(fxc_camera2d_configure(&camera, &bounded));
    assert_ok(fxc_rooms2d_configure(&rooms, &config));
    const fxc_view2d after = run(1242, 100, 5);
    assert_same_view(&after, &before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_room_is_left_only_beyond_its_hysteresis),
        cmocka_unit_test(a_slide_follows_its_curve_for_its_time_however_large_the_rooms),
        cmocka_unit_test(turning_back_in_mid_slide_carries_on_from_the_screen),
        cmocka_unit_test(a_rooms_zoom_slides_in_and_the_rigs_own_comes_back),
        cmocka_unit_test(retuning_the_rig_keeps_the_rooms_bounds_and_zoom),
        cmocka_unit_test(a_room_can_cut_and_have_bounds_of_its_own),
        cmocka_unit_test(a_cut_skips_hysteresis_and_ends_a_slide),
        cmocka_unit_test(outside_every_room_the_last_one_holds_and_the_next_is_still_found),
        cmocka_unit_test(screens_flip_one_axis_at_a_time_and_the_last_one_overlaps),
        cmocka_unit_test(constant_rooms_move_with_a_shift_even_in_mid_slide),
        cmocka_unit_test(each_bad_setting_is_refused_by_name_and_changes_nothing),
        cmocka_unit_test(a_slide_lets_the_other_axis_run_on),
        cmocka_unit_test(a_slide_takes_as_long_as_the_scroll_cap_needs),
        cmocka_unit_test(a_shaken_view_under_a_cap_is_in_its_room_once_the_slide_is_over),
        cmocka_unit_test(a_retune_keeps_the_screen_and_ignores_the_configs_own_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
