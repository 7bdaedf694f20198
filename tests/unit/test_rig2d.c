/* Zones on screen, scroll modes, bounds, zoom and roll, and the calls between steps. */
#include "fixcam/clock.h"
#include "support/play2d.h"

static fxc_camera2d camera;

static void the_subject_sits_on_its_place_at_any_zoom_and_roll(void **state) {
    (void)state;
    static const double zooms[] = {1, 0.5, 1.5, 3};
    for (size_t i = 0; i < 2 * COUNT_OF(zooms); i++) {
        fxc_camera2d_config config = plain2d();
        config.framing = (fxc_framing2d_config){fixed(0.3), fixed(0.7)};
        config.view.zoom = fixed(zooms[i / 2]);
        config.view.roll = i % 2 != 0 ? fixed_degrees(30) : 0;
        (void)start2d(&camera, &config, 0, 0);
        const fxc_view2d view = run2d(&camera, 1234, -567, 300);
        assert_about(subject_pixel2d(&view).x, 72, i % 2 != 0 ? 1 : 0);
        assert_about(subject_pixel2d(&view).y, 168, i % 2 != 0 ? 1 : 0);
    }
}

static void the_camera_rests_in_the_dead_zone_and_stops_with_the_subject_on_its_edge(void **state) {
    (void)state;
    for (uint32_t mode = FXC_FOLLOW_LOCKED; mode <= FXC_FOLLOW_VERLET; mode++) {
        fxc_camera2d_config config = plain2d();
        config.follow.mode = (uint8_t)mode;
        config.follow.dead_zone_width = fixed(40);
        config.follow.dead_zone_height = fixed(20);
        (void)start2d(&camera, &config, 0, 0);
        fxc_view2d view = run2d(&camera, 19.9, -10, 20);
        assert_exactly(view.center.x | view.center.y, 0);
        view = run2d(&camera, 100, -100, 600);
        assert_about(real(view.center.x), 80, mode == FXC_FOLLOW_VERLET ? 0.05 : 0);
        assert_about(real(view.center.y), -90, mode == FXC_FOLLOW_VERLET ? 0.05 : 0);
        assert_exactly(subject_pixel2d(&view).x, 140);
        assert_exactly(run2d(&camera, 61, -100, 20).center.x, view.center.x);
    }
}

static void hard_limits_act_at_once_and_are_in_screen_pixels(void **state) {
    (void)state;
    fxc_camera2d_config config = plain2d();
    config.view.zoom = fixed(2);
    config.follow.half_life = fixed(5);
    config.follow.hard_limit_width = 100;
    (void)start2d(&camera, &config, 0, 0);
    fxc_view2d view = step2d(&camera, 1000.25, 1000);
    assert_exactly(subject_pixel2d(&view).x, 170);
    assert_within(real(view.center.y), 0, 3);
    view = step2d(&camera, -1000.25, 1000);
    assert_exactly(subject_pixel2d(&view).x, 70);
}

static void a_locked_axis_stays_where_a_cut_put_it_even_against_the_hard_limits(void **state) {
    (void)state;
    fxc_camera2d_config config = plain2d();
    config.follow.scroll_mode_y = FXC_SCROLL_LOCKED;
    config.follow.hard_limit_height = 50;
    (void)start2d(&camera, &config, 0, 30);
    assert_exactly(real(run2d(&camera, 70, 900, 200).center.y), 30);
    fxc_rig2d_cut_to(&camera.rig, fixed2(5, 120));
    const fxc_view2d view = step2d(&camera, 70, 900);
    assert_true(view.cut);
    assert_exactly(real(view.center.x), 5);
    assert_exactly(run2d(&camera, 70, 900, 200).scroll_y, 0);
}

static void one_way_scroll_never_goes_back(void **state) {
    (void)state;
    fxc_camera2d_config config = plain2d();
    config.follow.scroll_mode_x = FXC_SCROLL_FORWARD;
    config.follow.scroll_mode_y = FXC_SCROLL_BACKWARD;
    (void)start2d(&camera, &config, 0, 0);
    (void)run2d(&camera, 100, -100, 200);
    const fxc_view2d view = run2d(&camera, -500, 500, 200);
    assert_exactly(real(view.center.x), 100);
    assert_exactly(real(view.center.y), -100);
}

static void automatic_scroll_keeps_its_pace_at_any_rate_and_stops_at_the_bounds(void **state) {
    (void)state;
    for (uint32_t rate = 15; rate <= 240; rate *= 2) {
        fxc_camera2d_config config = plain2d();
        config.tick_rate = rate;
        config.follow.scroll_mode_x = FXC_SCROLL_AUTO;
        config.follow.auto_speed_x = fixed(50);
        bound2d(&config, 0, 0, 500, 240);
        (void)start2d(&camera, &config, 0, 0);
        assert_about(real(run2d(&camera, 0, 0, 2 * rate).center.x), 220, 0.01);
        assert_exactly(run2d(&camera, 0, 0, 4 * rate).scroll_x, 260);
    }
}

static void a_world_smaller_than_the_view_is_centred_and_steady(void **state) {
    (void)state;
    fxc_camera2d_config config = plain2d();
    bound2d(&config, 0, 0, 160, 1000);
    (void)start2d(&camera, &config, 0, 0);
    fxc_camera2d_add_trauma(&camera, FXC_ONE);
    for (uint32_t tick = 0; tick < 100; tick++) {
        const fxc_view2d view = step2d(&camera, tick * 1.7, tick * 3.0);
        assert_exactly(real(view.center.x), 80);
        assert_exactly(view.scroll_x, -40);
    }
}

static void the_view_reaches_the_very_edge_of_the_bounds_at_any_zoom(void **state) {
    (void)state;
    static const double zooms[] = {1, 1.5, 0.75, 3};
    for (size_t i = 0; i < 2 * COUNT_OF(zooms); i++) {
        fxc_camera2d_config config = plain2d();
        config.view.zoom = fixed(zooms[i / 2]);
        config.view.width += (int32_t)(i % 2);
        bound2d(&config, -400, 0, 400, 800);
        (void)start2d(&camera, &config, 0, 400);
        const fxc_view2d view = run2d(&camera, 399.3, 0.7, 300);
        assert_exactly(view.scroll_x + view.width, 400 * zooms[i / 2]);
        assert_exactly(view.scroll_y, 0);
    }
}

static void new_bounds_act_at_once_and_can_be_removed(void **state) {
    (void)state;
    fxc_camera2d_config config = plain2d();
    config.follow.max_step = 2;
    (void)start2d(&camera, &config, 0, 0);
    const fxc_rect bounds = FXC_RECT(1000, -500, 2000, 500);
    assert_ok(fxc_rig2d_set_bounds(&camera.rig, &bounds));
    assert_exactly(step2d(&camera, 0, 0).scroll_x, 1000);
    assert_ok(fxc_rig2d_set_bounds(&camera.rig, NULL));
    assert_exactly(run2d(&camera, 0, 0, 700).center.x, 0);
}

static void scrolling_never_outruns_the_cap_shake_included(void **state) {
    (void)state;
    fxc_camera2d_config config = plain2d();
    config.follow.mode = FXC_FOLLOW_LOCKED;
    config.follow.max_step = 8;
    config.shake.max_offset = fixed(30);
    fxc_view2d view = start2d(&camera, &config, 0, 0);
    fxc_camera2d_add_trauma(&camera, FXC_ONE);
    int32_t widest = 0;
    for (uint32_t tick = 0; tick < 100; tick++) {
        const fxc_view2d next = step2d(&camera, 100, 0);
        assert_about(next.scroll_x, view.scroll_x, 8);
        assert_about(next.scroll_y, view.scroll_y, 8);
        widest = next.scroll_y + 120 > widest ? next.scroll_y + 120 : widest;
        view = next;
    }
    assert_exactly(view.scroll_x, -20);
    assert_within(widest, 10, 30);
    fxc_camera2d_cut(&camera);
    assert_exactly(step2d(&camera, 900, 0).scroll_x, 780);
}

static void the_camera_holds_when_its_subject_is_removed(void **state) {
    (void)state;
    for (uint32_t mode = FXC_FOLLOW_DAMPED; mode <= FXC_FOLLOW_VERLET; mode++) {
        fxc_camera2d_config config = plain2d();
        config.follow.mode = (uint8_t)mode;
        (void)start2d(&camera, &config, 200, 0);
        assert_exactly(real(fxc_camera2d_step(&camera, NULL).center.x), 200);
        const fxc_view2d moving = run2d(&camera, 400, 0, 3);
        for (uint32_t tick = 0; tick < 20; tick++) {
            const fxc_view2d view = fxc_camera2d_step(&camera, NULL);
            assert_same_view(&view, &moving);
        }
    }
}

static void a_cut_waits_for_a_subject(void **state) {
    (void)state;
    const fxc_camera2d_config config = plain2d();
    (void)start2d(&camera, &config, 200, 0);
    fxc_camera2d_cut(&camera);
    assert_false(fxc_camera2d_step(&camera, NULL).cut);
    const fxc_view2d view = step2d(&camera, -700, 0);
    assert_true(view.cut);
    assert_exactly(real(view.center.x), -700);
}

static void a_long_frame_does_not_overshoot(void **state) {
    (void)state;
    const fxc_camera2d_config config = plain2d();
    const fxc_clock_config clock_config = FXC_CLOCK_DEFAULTS(60);
    fxc_clock clock;
    assert_ok(fxc_clock_init(&clock, &clock_config));
    (void)start2d(&camera, &config, 0, 0);
    const uint32_t ticks = fxc_clock_advance(&clock, 2000000);
    assert_within(ticks, 1, 15);
    assert_within(real(run2d(&camera, 100, 0, ticks).center.x), 10, 100);
}

static void a_looping_world_keeps_lag_velocity_and_pixels(void **state) {
    (void)state;
    for (uint32_t mode = FXC_FOLLOW_DAMPED; mode <= FXC_FOLLOW_VERLET; mode++) {
        static fxc_camera2d shifted;
        fxc_camera2d_config config = plain2d();
        config.follow.mode = (uint8_t)mode;
        config.look_ahead.mode = FXC_LOOK_AHEAD_VELOCITY;
        bound2d(&config, 0, -500, 1300, 500);
        (void)start2d(&camera, &config, 900, 0);
        for (uint32_t tick = 1; tick < 300; tick++) {
            const double x = 900 + tick * 1.25;
            if (tick == 100) {
                shifted = camera;
                fxc_camera2d_shift(&shifted, fixed2(-1024, 16));
            }
            fxc_view2d view = step2d(&camera, x, 0);
            if (tick >= 100) {
                const fxc_view2d moved = step2d(&shifted, x - 1024, 16);
                fxc_view2d_shift(&view, fixed2(-1024, 16));
                assert_same_view(&moved, &view);
            }
        }
    }
}

static void pinned_bounds_and_open_sides_stay_through_a_shift(void **state) {
    (void)state;
    fxc_camera2d_config config = plain2d();
    bound2d(&config, 0, 0, 1000, 1000);
    config.bounds.pinned = true;
    (void)start2d(&camera, &config, 500, 500);
    fxc_camera2d_shift(&camera, fixed2(-100, 0));
    assert_exactly(run2d(&camera, -900, 500, 300).scroll_x, 0);

    config.bounds.pinned = false;
    config.bounds.rect.right = FXC_OPEN_HIGH;
    (void)start2d(&camera, &config, 500, 500);
    for (uint32_t shifts = 0; shifts < 100; shifts++) {
        fxc_camera2d_shift(&camera, fixed2(-1024, 0));
    }
    assert_exactly(real(run2d(&camera, 32000, 500, 400).center.x), 32000);
}

static void zoom_and_roll_ease_exactly_and_roll_takes_the_short_way(void **state) {
    (void)state;
    fxc_camera2d_config config = plain2d();
    config.view.roll = fixed_degrees(165);
    config.view.zoom_half_life = config.view.roll_half_life = fixed(0.25);
    (void)start2d(&camera, &config, 0, 0);
    assert_ok(fxc_rig2d_set_zoom(&camera.rig, fixed(3)));
    fxc_rig2d_set_roll(&camera.rig, fixed_degrees(-176));
    fxc_view2d view = run2d(&camera, 0, 0, 15);
    assert_about(real(view.zoom), 2, 0.002);
    assert_about(real_degrees(view.roll), 174.5, 0.1);
    view = run2d(&camera, 0, 0, 300);
    assert_exactly(view.zoom, fixed(3));
    assert_exactly(view.roll, fixed_degrees(-176));
}

static void zoom_holds_the_subject_or_a_chosen_point_still(void **state) {
    (void)state;
    fxc_camera2d_config config = plain2d();
    config.framing.screen_y = fixed(0.75);
    fxc_view2d view = start2d(&camera, &config, 700, 300);
    assert_ok(fxc_rig2d_set_zoom(&camera.rig, fixed(2.5)));
    for (uint32_t tick = 0; tick < 200; tick++) {
        view = step2d(&camera, 700, 300);
        assert_exactly(subject_pixel2d(&view).y, 180);
    }
    const fxc_vec2 held = fxc_view2d_to_world(&view, (fxc_pixel){24, 216});
    assert_ok(fxc_rig2d_zoom_at(&camera.rig, fixed(0.5), fixed2(0.1, 0.9)));
    for (uint32_t tick = 0; tick < 200; tick++) {
        view = fxc_camera2d_step(&camera, NULL);
        assert_about(fxc_view2d_to_screen(&view, held).x, 24, 1);
        assert_about(fxc_view2d_to_screen(&view, held).y, 216, 1);
    }
    assert_exactly(real(view.zoom), 0.5);
}

static void the_zones_are_where_an_overlay_should_draw_them(void **state) {
    (void)state;
    fxc_camera2d_config config = plain2d();
    config.view.zoom = fixed(2);
    config.follow.dead_zone_width = fixed(40);
    config.follow.hard_limit_width = 120;
    config.framing.screen_x = fixed(0.25);
    (void)start2d(&camera, &config, 500, 300);
    const fxc_zones2d zones = fxc_rig2d_zones(&camera.rig);
    assert_exactly(real(zones.place.x), 500);
    assert_exactly(real(zones.dead_zone.left), 480);
    assert_exactly(real(zones.dead_zone.bottom), 300);
    assert_exactly(real(zones.hard_limits.right), 530);
    assert_exactly(zones.hard_limits.top, FXC_OPEN_LOW);
}

static void the_stages_work_alone_as_they_do_in_a_camera(void **state) {
    (void)state;
    fxc_random random = seeded(1);
    fxc_camera2d_config config = random_config2d(&random);
    fxc_rig2d rig;
    fxc_shaker shaker;
    fxc_screen2d screen;
    assert_ok(fxc_camera2d_init(&camera, &config));
    assert_ok(fxc_rig2d_init(&rig, &config));
    assert_ok(fxc_shaker_init(&shaker, &config.shake, config.tick_rate));
    assert_ok(fxc_screen2d_init(&screen, &config));
    wanderer2d hero = new_wanderer2d(&random);
    for (uint32_t tick = 0; tick < 600; tick++) {
        if (tick % 100 == 50) {
            config = random_config2d(&random);
            assert_ok(fxc_camera2d_configure(&camera, &config));
            assert_ok(fxc_rig2d_configure(&rig, &config));
            assert_ok(fxc_shaker_configure(&shaker, &config.shake, config.tick_rate));
            assert_ok(fxc_screen2d_configure(&screen, &config));
            fxc_camera2d_add_trauma(&camera, FXC_ONE / 4);
            fxc_shaker_add_trauma(&shaker, FXC_ONE / 4);
        }
        wander2d(&random, &hero);
        const fxc_shot2d shot = fxc_rig2d_step(&rig, &hero.subject);
        const fxc_shake shake = fxc_shaker_step(&shaker);
        const fxc_view2d apart = fxc_screen2d_step(&screen, &shot, &shake);
        const fxc_view2d together = fxc_camera2d_step(&camera, &hero.subject);
        assert_same_view(&apart, &together);
    }
}

static void a_capped_camera_never_runs_on_to_a_goal_that_has_gone(void **state) {
    (void)state;
    for (uint32_t mode = FXC_FOLLOW_LOCKED; mode <= FXC_FOLLOW_VERLET; mode++) {
        fxc_camera2d_config config = plain2d();
        config.follow.mode = (uint8_t)mode;
        config.follow.max_step = 4;
        (void)start2d(&camera, &config, 0, 0);
        const fxc_view2d chasing = run2d(&camera, 3000, 0, 50);
        assert_exactly(real(chasing.center.x), 200);
        const fxc_camera2d snapshot = camera;
        assert_within(real(run2d(&camera, 0, 0, 3).center.x), 180, 204);

        camera = snapshot;
        config.follow.max_step = 0;
        assert_ok(fxc_camera2d_configure(&camera, &config));
        assert_exactly(fxc_camera2d_step(&camera, NULL).scroll_x, chasing.scroll_x);
    }
}

static void the_cap_makes_even_steps_and_outranks_the_hard_limits(void **state) {
    (void)state;
    fxc_camera2d_config config = plain2d();
    config.follow.max_step = 3;
    config.follow.hard_limit_width = 20;
    (void)start2d(&camera, &config, 0, 0);
    for (int32_t tick = 1; tick < 100; tick++) {
        assert_exactly(step2d(&camera, 50 + tick * 4.3, 0).scroll_x, 3 * tick - 120);
    }
}

static void a_cut_that_waits_for_a_subject_leaves_the_zoom_to_ease(void **state) {
    (void)state;
    const fxc_camera2d_config config = plain2d();
    (void)start2d(&camera, &config, 0, 0);
    assert_ok(fxc_rig2d_set_zoom(&camera.rig, fixed(4)));
    fxc_camera2d_cut(&camera);
    assert_within(real(fxc_camera2d_step(&camera, NULL).zoom), 1, 1.3);
    assert_exactly(real(step2d(&camera, 0, 0).zoom), 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_subject_sits_on_its_place_at_any_zoom_and_roll),
        cmocka_unit_test(the_camera_rests_in_the_dead_zone_and_stops_with_the_subject_on_its_edge),
        cmocka_unit_test(hard_limits_act_at_once_and_are_in_screen_pixels),
        cmocka_unit_test(a_locked_axis_stays_where_a_cut_put_it_even_against_the_hard_limits),
        cmocka_unit_test(one_way_scroll_never_goes_back),
        cmocka_unit_test(automatic_scroll_keeps_its_pace_at_any_rate_and_stops_at_the_bounds),
        cmocka_unit_test(a_world_smaller_than_the_view_is_centred_and_steady),
        cmocka_unit_test(the_view_reaches_the_very_edge_of_the_bounds_at_any_zoom),
        cmocka_unit_test(new_bounds_act_at_once_and_can_be_removed),
        cmocka_unit_test(scrolling_never_outruns_the_cap_shake_included),
        cmocka_unit_test(the_camera_holds_when_its_subject_is_removed),
        cmocka_unit_test(a_cut_waits_for_a_subject),
        cmocka_unit_test(a_long_frame_does_not_overshoot),
        cmocka_unit_test(a_looping_world_keeps_lag_velocity_and_pixels),
        cmocka_unit_test(pinned_bounds_and_open_sides_stay_through_a_shift),
        cmocka_unit_test(zoom_and_roll_ease_exactly_and_roll_takes_the_short_way),
        cmocka_unit_test(zoom_holds_the_subject_or_a_chosen_point_still),
        cmocka_unit_test(the_zones_are_where_an_overlay_should_draw_them),
        cmocka_unit_test(the_stages_work_alone_as_they_do_in_a_camera),
        cmocka_unit_test(a_capped_camera_never_runs_on_to_a_goal_that_has_gone),
        cmocka_unit_test(the_cap_makes_even_steps_and_outranks_the_hard_limits),
        cmocka_unit_test(a_cut_that_waits_for_a_subject_leaves_the_zoom_to_ease),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
