/* Bounds that ease in or are smaller than the view, and slides that go by speed. */
#include "fixcam/rooms2d.h"
#include "support/play2d.h"

static fxc_camera2d camera;
static fxc_rooms2d rooms;

/* Bounds with half their share give way by a sixteenth of the view, of 240 pixels. */
#define HALF_SHARE_GIVE 15.0

static void set_bounds(double left, double top, double right, double bottom) {
    const fxc_rect bounds = {fixed(left), fixed(top), fixed(right), fixed(bottom)};
    assert_ok(fxc_rig2d_set_bounds(&camera.rig, &bounds));
}

static fxc_camera2d_config easing(uint8_t mode) {
    fxc_camera2d_config config = plain2d();
    config.follow.mode = mode;
    config.bounds.ease_time = FXC_ONE;
    return config;
}

/* An ease in and out over 131 px and 60 ticks peaks at 3.3 px a tick. */
static void new_bounds_glide_in_and_hold_from_the_end_of_their_time(void **state) {
    (void)state;
    for (uint32_t run = 0; run < 8; run++) {
        seeded(run);
        const double way = run % 2 == 0 ? 1 : -1;
        const fxc_camera2d_config config = easing((uint8_t)(run / 2));
        fxc_view2d last = start2d(&camera, &config, 0, 0);
        set_bounds(511 * way - 500, -511 * way - 500, 511 * way + 500, -511 * way + 500);
        double speed = 0;
        for (uint32_t tick = 1; tick <= 90; tick++) {
            const fxc_view2d view = step2d(&camera, 0, 0);
            const double step = real(view.center.x - last.center.x) * way;
            assert_within(step, 0, 4.5);
            assert_about(step, speed, 0.5);
            assert_about(real(view.center.y), -real(view.center.x), 0.001);
            assert_holds(tick > 50 || view.center.x != fixed(131 * way));
            assert_holds(tick < 60 || view.center.x == fixed(131 * way));
            speed = step;
            last = view;
        }
    }
}

/* Bounds change as the camera slows for them, and later again. If the first are not yet in place,
 * the view sets out afresh at twice its mean speed, which is at most 200 px in 60 ticks. */
static void bounds_that_open_close_or_are_replaced_on_the_way_make_no_jump(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < SEEDS(200); seed++) {
        fxc_random dice = seeded(seed);
        fxc_camera2d_config config =
            easing(one_in(&dice, 2) ? FXC_FOLLOW_DAMPED : FXC_FOLLOW_SPRING);
        bound2d(&config, -1000, -500, 320, 500);
        const uint32_t first = 60 + below(&dice, 80), second = first + 1 + below(&dice, 90);
        double last = real(start2d(&camera, &config, 0, 0).center.x), speed = 0, right = 0;
        for (uint32_t tick = 1; tick < 400; tick++) {
            if (tick == first || tick == second) {
                right = floor(uniform(&dice, 250, 450));
                set_bounds(-1000, -500, right, 500);
            }
            const double now = real(step2d(&camera, fmin(2.0 * tick, 340), 0).center.x);
            if (tick == second && second <= first + 60) {
                assert_about(now - last, 0, 2 * 200 / 60.0);
            } else {
                assert_about(now - last, speed, 1.6);
            }
            speed = now - last;
            last = now;
        }
        assert_about(last, right - 120, 0.01);
    }
}

static void a_glide_ends_with_no_jump_under_a_peek_or_a_confinement(void **state) {
    (void)state;
    static const fxc_rules2d confined = {
        .weight = FXC_ONE, .bounds_mode = FXC_BOUNDS_CONFINE, .bounds = FXC_RECT(-99, -99, 99, 99)};
    const fxc_subject2d heroes[] = {{.peek = FXC_VEC2(20, 0)}, {.rules = &confined}};
    const fxc_camera2d_config config = easing(FXC_FOLLOW_DAMPED);
    for (size_t i = 0; i < COUNT_OF(heroes); i++) {
        assert_ok(fxc_camera2d_init(&camera, &config));
        fix16_t last = fxc_camera2d_step(&camera, &heroes[i]).center.x;
        set_bounds(-60, -500, 500, 500);
        for (uint32_t tick = 0; tick < 90; tick++) {
            const fix16_t now = fxc_camera2d_step(&camera, &heroes[i]).center.x;
            assert_within(real(now - last), 0, 2);
            last = now;
        }
        assert_exactly(last, FXC_INT(60) + heroes[i].peek.x);
    }
}

static void a_zoom_or_a_resize_in_a_glide_shows_nothing_beyond_both_bounds(void **state) {
    (void)state;
    for (uint32_t run = 0; run < 3; run++) {
        seeded(run);
        fxc_camera2d_config config = easing(FXC_FOLLOW_DAMPED);
        config.view.zoom = FXC_INT(run == 2 ? 7 : 2);
        bound2d(&config, 0, 0, 900, 900);
        start2d(&camera, &config, 5, 5);
        set_bounds(300, 0, 900, 900);
        assert_ok(run == 0 ? fxc_rig2d_set_zoom(&camera.rig, FXC_ONE)
                           : fxc_camera2d_resize(&camera, run == 1 ? 400 : 240, 240));
        for (uint32_t tick = 0; tick < 60; tick++) {
            const fxc_view2d view = step2d(&camera, 5, 5);
            assert_within(fmin(shown2d(&view).left, shown2d(&view).top), -0.02, 1);
        }
    }
}

static void a_new_ease_time_keeps_a_glide_where_it_is(void **state) {
    (void)state;
    for (int32_t quarters = 2; quarters <= 32; quarters *= 4) {
        fxc_camera2d_config config = easing(FXC_FOLLOW_LOCKED);
        start2d(&camera, &config, 0, 0);
        bound2d(&config, 0, -500, 900, 500);
        assert_ok(fxc_camera2d_configure(&camera, &config));
        const double half_way = real(run2d(&camera, 0, 0, 30).center.x);
        assert_about(half_way, (120 - HALF_SHARE_GIVE) / 2, 0.01);
        config.bounds.ease_time = quarters * FXC_ONE / 4;
        assert_ok(fxc_camera2d_configure(&camera, &config));
        assert_within(real(step2d(&camera, 0, 0).center.x), half_way, half_way + 8);
    }
}

static void with_no_subject_a_glide_goes_on_unless_rules_confine_the_view(void **state) {
    (void)state;
    for (int32_t halves = 0; halves <= 2; halves++) {
        const fxc_rules2d rules = {.weight = halves * FXC_ONE / 2,
                                   .bounds_mode = FXC_BOUNDS_CONFINE,
                                   .bounds = FXC_RECT(80, -500, 900, 500)};
        const fxc_camera2d_config config = easing(FXC_FOLLOW_LOCKED);
        assert_ok(fxc_camera2d_init(&camera, &config));
        const double before =
            real(fxc_camera2d_step(&camera, &(fxc_subject2d){.rules = &rules}).center.x);
        set_bounds(300, -500, 900, 500);
        double now = 0;
        for (uint32_t tick = 0; tick < 90; tick++) {
            now = real(fxc_camera2d_step(&camera, NULL).center.x);
            assert_within(now - before, 0, halves == 0 ? 420 : 0);
        }
        assert_exactly(now, halves == 0 ? 420 : halves == 1 ? (200 - HALF_SHARE_GIVE) / 2 : 200);
    }
}

static void a_cut_ends_the_glide_and_a_shift_carries_it_along(void **state) {
    (void)state;
    static fxc_camera2d shifted;
    fxc_camera2d_config config = easing(FXC_FOLLOW_DAMPED);
    bound2d(&config, -500, -500, 150, 500);
    start2d(&camera, &config, 100, 0);
    set_bounds(90, -500, 900, 500);
    run2d(&camera, 100, 0, 20);
    shifted = camera;
    fxc_camera2d_shift(&shifted, fixed2(-1024, 0));
    for (uint32_t tick = 0; tick < 20; tick++) {
        assert_exactly(step2d(&shifted, -924, 0).scroll_x, step2d(&camera, 100, 0).scroll_x - 1024);
    }
    fxc_camera2d_cut(&camera);
    assert_exactly(step2d(&camera, 100, 0).scroll_x, 90);
    assert_exactly(step2d(&camera, 100, 0).scroll_x, 90);
}

/* The scroll that shows bounds from `low` to `high` at the start, middle or end of 240 pixels. */
static double aligned_scroll(uint8_t align, double low, double high, double zoom) {
    const double share = (align - FXC_ALIGN_START) / 2.0;
    return (low + (high - low) * share) * zoom - 240 * share;
}

static void small_bounds_align_to_any_side_even_with_no_width_or_height(void **state) {
    (void)state;
    for (uint32_t run = 0; run < 9 * 4; run++) {
        seeded(run);
        const double size = run / 9 % 2 == 0 ? 100 : 0, zoom = run < 18 ? 1 : 2;
        fxc_camera2d_config config = plain2d();
        config.view.zoom = fixed(zoom);
        config.bounds.align_x = (uint8_t)(FXC_ALIGN_START + run % 3);
        config.bounds.align_y = (uint8_t)(FXC_ALIGN_START + run / 3 % 3);
        bound2d(&config, 300, -80, 300 + size, -80 + size);
        start2d(&camera, &config, 0, 0);
        const fxc_view2d view = run2d(&camera, 900, 900, 5);
        assert_exactly(view.scroll_x, aligned_scroll(config.bounds.align_x, 300, 300 + size, zoom));
        assert_exactly(view.scroll_y, aligned_scroll(config.bounds.align_y, -80, size - 80, zoom));
    }
}

static void bounds_with_no_width_are_refused_unless_that_axis_is_aligned(void **state) {
    (void)state;
    fxc_camera2d_config config = plain2d();
    config.bounds.align_y = FXC_ALIGN_START;
    start2d(&camera, &config, 0, 0);
    assert_exactly(fxc_rig2d_set_bounds(&camera.rig, &(fxc_rect)FXC_RECT(5, 0, 5, 9)),
                   FXC_ERROR_BOUNDS_INVERTED);
    assert_exactly(fxc_rig2d_set_bounds(&camera.rig, &(fxc_rect)FXC_RECT(0, 6, 9, 5)),
                   FXC_ERROR_BOUNDS_INVERTED);
    set_bounds(0, 5, 9, 5);
}

static void start_rooms(const fxc_camera2d_config *config, const fxc_rooms2d_config *level) {
    assert_ok(fxc_camera2d_init(&camera, config));
    assert_ok(fxc_rooms2d_init(&rooms, level));
}

static fxc_view2d step_in_rooms(double x, double y) {
    const fxc_shot2d shot =
        fxc_rooms2d_step(&rooms, &camera.rig, &(fxc_subject2d){.position = fixed2(x, y)});
    return fxc_camera2d_show(&camera, &shot);
}

static void a_small_aligned_room_shakes_by_its_overscan_on_both_axes(void **state) {
    (void)state;
    static const fxc_room2d closet = FXC_ROOM2D(1000, 500, 1160, 620, 0);
    for (uint8_t align = FXC_ALIGN_AUTO; align <= (uint8_t)FXC_ALIGN_END; align++) {
        seeded(align);
        fxc_camera2d_config config = plain2d();
        config.bounds.align_x = config.bounds.align_y = align;
        config.shake.overscan = FXC_INT(3);
        start_rooms(&config, &(fxc_rooms2d_config)FXC_ROOMS2D_DEFAULTS(&closet, 1, 60));
        const fxc_view2d rest = step_in_rooms(1010, 510);
        const uint8_t side = align == FXC_ALIGN_AUTO ? (uint8_t)FXC_ALIGN_MIDDLE : align;
        assert_exactly(rest.scroll_x, aligned_scroll(side, 1000, 1160, 1));
        assert_exactly(rest.scroll_y, aligned_scroll(side, 500, 620, 1));
        double across = 0, down = 0;
        for (uint32_t tick = 0; tick < 120; tick++) {
            fxc_camera2d_add_trauma(&camera, FXC_ONE);
            const fxc_view2d view = step_in_rooms(1010, 510);
            across = fmax(across, fabs((double)view.scroll_x - rest.scroll_x));
            down = fmax(down, fabs((double)view.scroll_y - rest.scroll_y));
        }
        assert_exactly(across, align == FXC_ALIGN_AUTO ? 0 : 3);
        assert_exactly(down, across);
    }
}

static void a_flip_by_speed_is_4_px_a_tick_both_across_and_down(void **state) {
    (void)state;
    static const fxc_room2d dungeon = FXC_ROOM2D(0, 0, 768, 528, 0);
    static const int32_t WAYS[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const fxc_camera2d_config config = FXC_CAMERA2D_DEFAULTS(256, 176, 60);
    fxc_rooms2d_config level = FXC_ROOMS2D_DEFAULTS(&dungeon, 1, 60);
    level.screen_width = FXC_INT(256);
    level.screen_height = FXC_INT(176);
    level.ease = FXC_EASE_LINEAR;
    level.slide_speed = FXC_INT(240);
    for (uint32_t i = 0; i < COUNT_OF(WAYS); i++) {
        seeded(i);
        const int32_t across = WAYS[i][0], down = WAYS[i][1], ticks = across != 0 ? 64 : 44;
        start_rooms(&config, &level);
        step_in_rooms(384, 264);
        for (int32_t tick = 1; tick <= ticks; tick++) {
            const fxc_view2d view = step_in_rooms(384 + 140 * across, 264 + 100 * down);
            assert_exactly(view.scroll_x, 256 + 4 * tick * across);
            assert_exactly(view.scroll_y, 176 + 4 * tick * down);
            assert_exactly(fxc_rooms2d_sliding(&rooms), tick < ticks);
        }
    }
}

/* 420 px at 4 a tick take 105 ticks, where the glide has 60. */
static void under_a_cap_a_glide_lasts_until_the_view_is_in(void **state) {
    (void)state;
    fxc_camera2d_config config = easing(FXC_FOLLOW_DAMPED);
    config.follow.max_step = 4;
    fxc_view2d last = start2d(&camera, &config, 0, 0);
    set_bounds(300, -500, 900, 500);
    for (uint32_t tick = 0; tick < 125; tick++) {
        const fxc_view2d view = step2d(&camera, 0, 0);
        assert_within(view.scroll_x - last.scroll_x, 0, 4);
        last = view;
    }
    assert_exactly(last.scroll_x, 300);
}

/* A slow follower is still far from the new bounds in the tick when their glide ends. */
static void under_a_cap_other_bounds_can_be_set_in_any_tick_of_a_glide(void **state) {
    (void)state;
    fxc_camera2d_config config = easing(FXC_FOLLOW_DAMPED);
    config.follow.half_life = FXC_ONE;
    config.follow.max_step = 8;
    for (uint32_t when = 50; when < 70; when++) {
        fxc_view2d last = start2d(&camera, &config, 0, 0);
        set_bounds(100, -500, 900, 500);
        for (uint32_t tick = 0; tick < 150; tick++) {
            if (tick == when) {
                set_bounds(-500, -500, 900, 500);
            }
            const fxc_shot2d shot = fxc_rig2d_step(&camera.rig, &(fxc_subject2d){0});
            assert_about(real(shot.center.x), real(last.center.x), 8);
            last = fxc_camera2d_show(&camera, &shot);
            assert_exactly(last.center.x, shot.center.x);
        }
    }
}

static void a_cut_that_waits_for_a_subject_lets_a_glide_go_on(void **state) {
    (void)state;
    static fxc_camera2d uncut;
    const fxc_camera2d_config config = easing(FXC_FOLLOW_DAMPED);
    start2d(&camera, &config, 0, 0);
    set_bounds(300, -500, 900, 500);
    run2d(&camera, 0, 0, 20);
    uncut = camera;
    fxc_camera2d_cut(&camera);
    for (uint32_t tick = 0; tick < 60; tick++) {
        assert_exactly(fxc_camera2d_step(&camera, NULL).scroll_x,
                       fxc_camera2d_step(&uncut, NULL).scroll_x);
    }
    assert_true(step2d(&camera, 0, 0).cut);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(new_bounds_glide_in_and_hold_from_the_end_of_their_time),
        cmocka_unit_test(bounds_that_open_close_or_are_replaced_on_the_way_make_no_jump),
        cmocka_unit_test(a_glide_ends_with_no_jump_under_a_peek_or_a_confinement),
        cmocka_unit_test(a_zoom_or_a_resize_in_a_glide_shows_nothing_beyond_both_bounds),
        cmocka_unit_test(a_new_ease_time_keeps_a_glide_where_it_is),
        cmocka_unit_test(with_no_subject_a_glide_goes_on_unless_rules_confine_the_view),
        cmocka_unit_test(a_cut_ends_the_glide_and_a_shift_carries_it_along),
        cmocka_unit_test(small_bounds_align_to_any_side_even_with_no_width_or_height),
        cmocka_unit_test(bounds_with_no_width_are_refused_unless_that_axis_is_aligned),
        cmocka_unit_test(a_small_aligned_room_shakes_by_its_overscan_on_both_axes),
        cmocka_unit_test(a_flip_by_speed_is_4_px_a_tick_both_across_and_down),
        cmocka_unit_test(under_a_cap_a_glide_lasts_until_the_view_is_in),
        cmocka_unit_test(under_a_cap_other_bounds_can_be_set_in_any_tick_of_a_glide),
        cmocka_unit_test(a_cut_that_waits_for_a_subject_lets_a_glide_go_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
