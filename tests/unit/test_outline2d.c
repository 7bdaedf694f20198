/* Shaped rooms, judged by the picture against the polygon in doubles. */
#include "shaped_game.h"

static game twin;

static void the_view_stays_inside_and_shows_the_hero_with_no_jump(void **state) {
    (void)state;
    static const double zooms[] = {1, 1.37, 2};
    for (uint32_t run = 0; run < SEEDS(120); run++) {
        fxc_random random = seeded(run);
        const sample_room *room = start_sample(run % SAMPLE_ROOM_COUNT, zooms[run / 6 % 3]);
        const double speed = uniform(&random, 2, 4);
        fxc_view2d last = step(&playing, room->stops[0]);
        fxc_vec2 hero;
        for (int tick = 1; sample_room_way(room, tick * speed, &hero); tick++) {
            const fxc_view2d view = step(&playing, hero);
            assert_within(overhang(&view), 0, ROUNDING);
            assert_within(margin(&view), 8, 120);
            assert_within(way_between(&view, &last), 0, 5 * speed);
            last = view;
        }
    }
}

static void a_hero_who_drops_off_the_very_corner_stays_on_screen(void **state) {
    (void)state;
    start_sample(L_ROOM, 1);
    for (int x = 400; x <= 688; x += 3) {
        rest(x, 232, 1);
    }
    for (int tick = 0; tick < 45; tick++) {
        const fxc_view2d view = rest(688, 232 + 0.125 * tick * tick, 1);
        assert_within(overhang(&view), 0, ROUNDING);
        assert_within(margin(&view), 3, 120);
    }
}

/* The loft has the same sides as the hall's walls leave the view, but no guide acts in it. */
static void a_slide_out_of_a_shaped_room_starts_where_a_guide_had_the_view(void **state) {
    (void)state;
    start(hall_and_shaft, COUNT_OF(hall_and_shaft), 1);
    list[1] = (fxc_room2d){.area = FXC_RECT(-400, -400, 144, 0),
                           .has_bounds = true,
                           .bounds = FXC_RECT(-400, -400, 400, 240)};
    fxc_rooms2d_config level = FXC_ROOMS2D_DEFAULTS(list, 2, 60);
    level.ease = FXC_EASE_LINEAR;
    assert_ok(fxc_rooms2d_init(&playing.rooms, &level));
    const double x = real(rest(20, 1, 100).center.x);
    assert_within(x, 25, 140);
    assert_about(real(rest(20, -8, 1).center.x), x - (x - 20) / 30, 0.1);
}

static void a_passage_that_is_too_narrow_is_centred_and_the_hero_shows(void **state) {
    (void)state;
    for (size_t index = 0; index < SAMPLE_ROOM_COUNT; index++) {
        const sample_room *room = start_sample(index, 0.7);
        fxc_vec2 hero;
        for (int tick = 0; sample_room_way(room, tick * 3, &hero); tick++) {
            const fxc_view2d view = step(&playing, hero);
            assert_within(margin(&view), 0, 120);
        }
    }
    start_sample(T_ROOM, 0.7);
    assert_about(real(rest(450, 600, 1).center.x), 550, 0.01);
    assert_about(real(rest(650, 600, 100).center.x), 550, 0.01);
}

static void a_notch_that_the_hero_passes_over_is_not_shown(void **state) {
    (void)state;
    static const fxc_vec2 corners[] = {FXC_VEC2(0, 0),     FXC_VEC2(900, 0),   FXC_VEC2(900, 400),
                                       FXC_VEC2(480, 400), FXC_VEC2(480, 600), FXC_VEC2(420, 600),
                                       FXC_VEC2(420, 400), FXC_VEC2(0, 400)};
    start(corners, COUNT_OF(corners), 1);
    int32_t scroll = 0;
    for (int x = 20; x < 880; x += 2) {
        const fxc_view2d view = rest(x, 360, 1);
        assert_exactly(view.scroll_y, 160);
        assert_holds(view.scroll_x >= scroll);
        scroll = view.scroll_x;
    }
}

static void shake_roll_and_zoom_stay_inside(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < SEEDS(60); seed++) {
        fxc_random random = seeded(seed);
        const sample_room *room = start_sample(seed % SAMPLE_ROOM_COUNT, 1.5);
        fxc_vec2 hero;
        int shaken = 0;
        for (int tick = 0; sample_room_way(room, tick * 3, &hero); tick++) {
            if (one_in(&random, 40)) {
                assert_ok(fxc_rig2d_set_zoom(&playing.camera.rig, fixed(uniform(&random, 1.3, 2))));
                fxc_rig2d_set_roll(&playing.camera.rig, fixed_degrees(uniform(&random, -8, 8)));
            }
            fxc_camera2d_add_trauma(&playing.camera, FXC_ONE / 20);
            twin = playing;
            fxc_shaker_stop(&twin.camera.shaker);
            const fxc_view2d view = step(&playing, hero), still = step(&twin, hero);
            assert_within(overhang(&view), 0, CENTRING);
            shaken += view.scroll_x != still.scroll_x || view.scroll_y != still.scroll_y;
        }
        assert_holds(shaken > 100);
    }
}

static void a_subject_outside_leaves_the_view_inside(void **state) {
    (void)state;
    start_sample(L_ROOM, 1);
    for (int y = 100; y < 900; y += 4) {
        const fxc_view2d view = rest(200, y, 1);
        assert_within(overhang(&view), 0, ROUNDING);
    }
    fxc_camera2d_cut(&playing.camera);
    const fxc_view2d view = rest(600, 700, 1);
    assert_exactly(view.scroll_x, 680);
}

static void a_subject_that_passes_through_a_wall_is_found_again(void **state) {
    (void)state;
    start_sample(U_ROOM, 1);
    fxc_view2d last = rest(280, 100, 1);
    for (int tick = 0; tick < 120; tick++) {
        const fxc_view2d view = rest(fmin(280 + 2 * tick, 420), 100, 1);
        assert_within(way_between(&view, &last), 0, 12);
        last = view;
    }
    assert_exactly(rest(420, 100, 60).scroll_x, 400);
}

static void a_room_in_the_crook_of_an_l_is_entered_and_left_by_a_slide(void **state) {
    (void)state;
    start_sample(L_ROOM, 1);
    list[1] = (fxc_room2d)FXC_ROOM2D(0, 240, 680, 800, 0);
    assert_ok(try_rooms(&playing, list, 2));
    fxc_view2d last = rest(600, 600, 1);
    assert_exactly(fxc_rooms2d_current(&playing.rooms), 1);
    for (int tick = 0; tick < 200; tick++) {
        const double x = tick < 100 ? 600 + 2 * tick : 1000 - 2 * tick;
        const fxc_view2d view = rest(x, 600, 1);
        assert_exactly(fxc_rooms2d_current(&playing.rooms), tick < 100 ? x < 684 : x < 676);
        assert_within(way_between(&view, &last), 0, 16);
        assert_within(view.scroll_x, 440, 720);
        assert_exactly(view.scroll_y, 480);
        last = view;
    }
}

static void no_table_a_shift_and_a_copy_all_give_the_same_views(void **state) {
    (void)state;
    for (size_t index = 0; index < SAMPLE_ROOM_COUNT; index++) {
        const sample_room *room = start_sample(index, 1);
        const fxc_outline2d bare = FXC_OUTLINE2D(room->corners, room->corner_count, NULL);
        list[1] = (fxc_room2d){.area = list[0].area, .outline = &bare};
        twin = playing;
        assert_ok(try_rooms(&twin, &list[1], 1));
        fxc_vec2 hero;
        int32_t moved = 0;
        for (int tick = 0; sample_room_way(room, tick * 5, &hero); tick++) {
            if (tick % 20 == 10) {
                moved += 1000;
                fxc_rooms2d_shift(&twin.rooms, fixed2(1000, -1000));
                fxc_camera2d_shift(&twin.camera, fixed2(1000, -1000));
            }
            const fxc_view2d view = step(&playing, hero);
            const fxc_view2d other =
                step(&twin, (fxc_vec2){hero.x + FXC_INT(moved), hero.y - FXC_INT(moved)});
            assert_exactly(other.scroll_x - moved, view.scroll_x);
            assert_exactly(other.scroll_y + moved, view.scroll_y);
        }
    }
}

static void the_walls_of_an_l_point_inwards_and_measure_its_passages(void **state) {
    (void)state;
    start_sample(L_ROOM, 1);
    assert_true(walls[3].normal.x == FXC_ONE && walls[4].normal.y == -FXC_ONE);
    assert_true(walls[3].openings[0] == 0 && walls[3].openings[1] == FXC_INT(280));
    assert_exactly(walls[4].openings[0], FXC_INT(240));
    start_sample(SPIKE_ROOM, 1);
    assert_exactly(walls[4].upright_openings[3], FXC_INT(300));
}

static void a_bad_outline_gets_a_named_status(void **state) {
    (void)state;
    static const fxc_vec2 bow[] = {FXC_VEC2(0, 0), FXC_VEC2(9, 9), FXC_VEC2(9, 0), FXC_VEC2(0, 9)};
    start_sample(L_ROOM, 1);
    walls[5].upright_openings[3] = 1;
    assert_exactly(try_rooms(&playing, list, 1), FXC_ERROR_OUTLINE_WALLS);
    outline = (fxc_outline2d)FXC_OUTLINE2D(bow, 4, NULL);
    assert_exactly(try_rooms(&playing, list, 1), FXC_ERROR_SHAPE_CROSSES_ITSELF);
    outline = (fxc_outline2d){.corners = bow, .corner_count = 3};
    assert_exactly(try_rooms(&playing, list, 1), FXC_ERROR_NULL);
    assert_exactly(fxc_outline2d_walls(bow, 2, walls), FXC_ERROR_SHAPE);
    assert_exactly(fxc_outline2d_walls(bow, 3, NULL), FXC_ERROR_NULL);
}

/* The sanitisers are the judges here, besides the bounds' order. */
static void no_polygon_or_subject_is_too_extreme(void **state) {
    (void)state;
    uint32_t tried = 0;
    for (uint32_t seed = 0; seed < SEEDS(3000); seed++) {
        fxc_random random = seeded(seed);
        fxc_vec2 corners[5];
        for (size_t i = 0; i < COUNT_OF(corners); i++) {
            corners[i].x = extreme(&random);
            corners[i].y = extreme(&random);
        }
        if (fxc_outline2d_walls(corners, COUNT_OF(corners), walls) != FXC_OK) {
            continue;
        }
        tried++;
        start(corners, COUNT_OF(corners), exp2(uniform(&random, -4, 4)));
        for (int tick = 0; tick < 20; tick++) {
            fxc_subject2d hero = {.position = corners[below(&random, 5)]};
            hero.position.x = one_in(&random, 2) ? extreme(&random) : hero.position.x / 2;
            hero.airborne = tick % 4 != 0;
            const fxc_shot2d shot = fxc_rooms2d_step(&playing.rooms, &playing.camera.rig, &hero);
            assert_holds(shot.bounds.left <= shot.bounds.right);
            if (one_in(&random, 10)) {
                fxc_rooms2d_shift(&playing.rooms, (fxc_vec2){extreme(&random), 0});
            }
        }
    }
    assert_holds(tried > SEEDS(100));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_view_stays_inside_and_shows_the_hero_with_no_jump),
        cmocka_unit_test(a_hero_who_drops_off_the_very_corner_stays_on_screen),
        cmocka_unit_test(a_slide_out_of_a_shaped_room_starts_where_a_guide_had_the_view),
        cmocka_unit_test(a_passage_that_is_too_narrow_is_centred_and_the_hero_shows),
        cmocka_unit_test(a_notch_that_the_hero_passes_over_is_not_shown),
        cmocka_unit_test(shake_roll_and_zoom_stay_inside),
        cmocka_unit_test(a_subject_outside_leaves_the_view_inside),
        cmocka_unit_test(a_subject_that_passes_through_a_wall_is_found_again),
        cmocka_unit_test(a_room_in_the_crook_of_an_l_is_entered_and_left_by_a_slide),
        cmocka_unit_test(no_table_a_shift_and_a_copy_all_give_the_same_views),
        cmocka_unit_test(the_walls_of_an_l_point_inwards_and_measure_its_passages),
        cmocka_unit_test(a_bad_outline_gets_a_named_status),
        cmocka_unit_test(no_polygon_or_subject_is_too_extreme),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
