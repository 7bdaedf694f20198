/* Shaped rooms, judged by the picture against the polygon in doubles. */
#include "fixcam/rooms2d.h"
#include "support/polygon2d.h"

/* As in G8, for the rounding of zoom. Where the view fits exactly, it is centred to half a pixel.
 */
#define ROUNDING 0.02
#define CENTRING 0.51

typedef struct game {
    fxc_camera2d camera;
    fxc_rooms2d rooms;
} game;

static game playing, twin;
static fxc_wall2d walls[COUNT_OF(sample_rooms[0].corners)];
static fxc_outline2d outline;
static fxc_room2d list[2];

static void build(const fxc_vec2 *corners, size_t count) {
    assert_ok(fxc_outline2d_walls(corners, count, walls));
    outline = (fxc_outline2d)FXC_OUTLINE2D(corners, count, walls);
    fxc_rect area = {corners->x, corners->y, corners->x, corners->y};
    for (size_t i = 1; i < count; i++) {
        area.left = corners[i].x < area.left ? corners[i].x : area.left;
        area.top = corners[i].y < area.top ? corners[i].y : area.top;
        area.right = corners[i].x > area.right ? corners[i].x : area.right;
        area.bottom = corners[i].y > area.bottom ? corners[i].y : area.bottom;
    }
    list[0] = (fxc_room2d){.area = area, .outline = &outline};
}

static fxc_status try_rooms(game *which, const fxc_room2d *rooms, size_t count) {
    return fxc_rooms2d_init(&which->rooms,
                            &(fxc_rooms2d_config)FXC_ROOMS2D_DEFAULTS(rooms, count, 60));
}

static void start(const fxc_vec2 *corners, size_t count, double zoom) {
    fxc_camera2d_config config = plain2d();
    config.view.zoom = fixed(zoom);
    build(corners, count);
    assert_ok(fxc_camera2d_init(&playing.camera, &config));
    assert_ok(try_rooms(&playing, list, 1));
}

static const sample_room *start_sample(size_t index, double zoom) {
    start(sample_rooms[index].corners, sample_rooms[index].corner_count, zoom);
    return &sample_rooms[index];
}

static fxc_view2d step(game *which, fxc_vec2 position) {
    const fxc_subject2d hero = {.position = position};
    const fxc_shot2d shot = fxc_rooms2d_step(&which->rooms, &which->camera.rig, &hero);
    return fxc_camera2d_show(&which->camera, &shot);
}

static fxc_view2d rest(double x, double y, int ticks) {
    fxc_view2d view = step(&playing, fixed2(x, y));
    while (--ticks > 0) {
        view = step(&playing, fixed2(x, y));
    }
    return view;
}

static double overhang(const fxc_view2d *view) {
    return real_overhang(outline.corners, outline.corner_count, shown2d(view));
}

/* Pixels from the subject to the nearest edge of the screen. */
static double margin(const fxc_view2d *view) {
    const fxc_pixel pixel = subject_pixel2d(view);
    return fmin(fmin(pixel.x, view->width - 1 - pixel.x),
                fmin(pixel.y, view->height - 1 - pixel.y));
}

static double way_between(const fxc_view2d *a, const fxc_view2d *b) {
    return hypot(real(a->center.x) - real(b->center.x), real(a->center.y) - real(b->center.y));
}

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

/* The guide goes at twice the hero's speed, and slows as it comes to the corner. */
static void in_an_l_the_view_slows_for_the_corner_and_never_turns_back(void **state) {
    (void)state;
    const sample_room *room = start_sample(L_ROOM, 1);
    fxc_view2d last = step(&playing, room->stops[0]);
    double last_x = 0, last_y = 0;
    fxc_vec2 hero;
    for (int tick = 1; sample_room_way(room, tick * 3, &hero); tick++) {
        const fxc_view2d view = step(&playing, hero);
        const double x = real(view.center.x - last.center.x);
        const double y = real(view.center.y - last.center.y);
        assert_within(x, 0, 6.01);
        assert_within(y, 0, 6.01);
        assert_within(hypot(x - last_x, y - last_y), 0, 0.75);
        last = view;
        last_x = x;
        last_y = y;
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

/* A hall 240 pixels high, with a shaft that rises from it at x = 144. */
static const fxc_vec2 hall_and_shaft[] = {FXC_VEC2(-400, 0),   FXC_VEC2(144, 0),
                                          FXC_VEC2(144, -400), FXC_VEC2(400, -400),
                                          FXC_VEC2(400, 240),  FXC_VEC2(-400, 240)};

/* The rig keeps the view under the shaft, so no wall is in its way, and the floor is the nearest.
 */
static void a_corner_guides_the_view_whichever_wall_is_nearest(void **state) {
    (void)state;
    start(hall_and_shaft, COUNT_OF(hall_and_shaft), 1);
    fxc_subject2d hero = {.position = FXC_VEC2(178, -100), .offset = FXC_VEC2(90, -40)};
    for (fix16_t last = INT32_MIN; hero.position.y < FXC_INT(230); hero.position.y += FXC_INT(2)) {
        const fxc_shot2d shot = fxc_rooms2d_step(&playing.rooms, &playing.camera.rig, &hero);
        assert_within(shot.center.y, last, FXC_INT(120));
        last = shot.center.y;
    }
}

static void a_hero_whose_head_is_in_the_ceiling_does_not_swerve_the_view(void **state) {
    (void)state;
    start(hall_and_shaft, COUNT_OF(hall_and_shaft), 1);
    const double x = real(rest(60, 1, 100).center.x);
    assert_within(x, 70, 180); /* the guide to the shaft holds it */
    for (int tick = 0; tick < 30; tick++) {
        assert_about(real(rest(60, -2, 1).center.x), x, 3);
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

/* The view meets the shaft's wall at 3 px a tick, and goes a sixth of the way left in each. */
static void the_view_slows_for_a_wall_as_it_does_for_a_bound(void **state) {
    (void)state;
    start_sample(L_ROOM, 1);
    double last = real(rest(900, 700, 1).center.x), speed = 0;
    for (int tick = 1; tick < 200; tick++) {
        const double x = real(rest(fmax(900 - 3 * tick, 690), 700, 1).center.x);
        assert_about(last - x, speed, 0.6);
        speed = last - x;
        last = x;
    }
    assert_exactly(last, 800);
}

typedef struct leaps {
    double way_back, least_margin;
} leaps;

/* A hero runs right, 40 px above a floor that drops by half of its run from x = 320 to `foot`, and
 * jumps 57 px high every 60 ticks. Returns the worst of a dozen timings. */
static leaps run_and_jump(const fxc_vec2 corners[6], int foot, bool says_airborne) {
    leaps worst = {0, INFINITY};
    for (int phase = 0; phase < 60; phase += 5) {
        fxc_camera2d_config config = plain2d();
        config.view.width = 320;
        config.view.height = 180;
        config.follow.mode = FXC_FOLLOW_DAMPED;
        config.follow.half_life = FXC_MILLISECONDS(100);
        config.ground_lock.enabled = true;
        start(corners, 6, 1);
        assert_ok(fxc_camera2d_init(&playing.camera, &config));
        double y = 360, rise = 0, last = 0, way_back = 0;
        for (int tick = 0; tick < 350; tick++) {
            const double x = 40 + 2.4 * tick, ground = 360 + fmax(fmin(x, foot) - 320, 0) / 2;
            rise = tick % 60 == phase ? 5.7 : rise - 0.3;
            y = fmin(y - rise, ground);
            rise = y == ground ? -1.5 : rise;
            const fxc_subject2d hero = {.position = fixed2(floor(x), floor(y)),
                                        .airborne = says_airborne && y < ground};
            const fxc_shot2d shot = fxc_rooms2d_step(&playing.rooms, &playing.camera.rig, &hero);
            const fxc_view2d view = fxc_camera2d_show(&playing.camera, &shot);
            assert_within(overhang(&view), 0, ROUNDING);
            way_back += fmax(last - real(view.center.x), 0);
            last = real(view.center.x);
            worst.least_margin = fmin(worst.least_margin, margin(&view));
        }
        worst.way_back = fmax(worst.way_back, way_back);
    }
    return worst;
}

static const fxc_vec2 hillside[] = {FXC_VEC2(0, 0),     FXC_VEC2(1200, 0),  FXC_VEC2(1200, 560),
                                    FXC_VEC2(640, 560), FXC_VEC2(320, 400), FXC_VEC2(0, 400)};
static const fxc_vec2 ledge[] = {FXC_VEC2(0, 0),     FXC_VEC2(1200, 0),  FXC_VEC2(1200, 900),
                                 FXC_VEC2(700, 900), FXC_VEC2(700, 400), FXC_VEC2(0, 400)};

/* The hero never turns back, so neither should the view, by more than a tile in all. */
static void jumps_by_a_ledge_or_down_a_slope_do_not_swing_the_view(void **state) {
    (void)state;
    const leaps runs[] = {run_and_jump(ledge, 320, true), run_and_jump(hillside, 640, true)};
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        assert_within(runs[i].way_back, 0, 16);
        assert_within(runs[i].least_margin, 0, 90);
    }
}

/* The guide races ahead as the hero falls, and stops dead as he lands. */
static void a_view_that_overshoots_a_guide_keeps_the_hero_on_screen(void **state) {
    (void)state;
    assert_within(run_and_jump(ledge, 320, false).least_margin, 0, 90);
    assert_within(run_and_jump(hillside, 640, false).least_margin, 0, 90);
}

/* The mean square change of the view's speed, as the hero walks down a slope. */
static double unevenness(double speed, bool whole_pixels) {
    static const fxc_vec2 slope[] = {FXC_VEC2(0, 0),     FXC_VEC2(1400, 0),  FXC_VEC2(1400, 700),
                                     FXC_VEC2(900, 700), FXC_VEC2(500, 300), FXC_VEC2(0, 300)};
    start(slope, COUNT_OF(slope), 1);
    const int ticks = (int)(800 / speed);
    double last = real(rest(200, 252, 1).center.x), last_step = 0, sum = 0;
    for (int tick = 1; tick < ticks; tick++) {
        const double x = 200 + speed * tick, y = fmin(fmax(x - 230, 300), 700) - 48;
        const double now =
            real(rest(whole_pixels ? floor(x) : x, whole_pixels ? floor(y) : y, 1).center.x);
        sum += pow(now - last - last_step, 2);
        last_step = now - last;
        last = now;
    }
    return sum / ticks;
}

static void a_hero_on_whole_pixels_does_not_shake_the_view_on_a_slope(void **state) {
    (void)state;
    assert_within(unevenness(1.5, true) / unevenness(1.5, false), 0, 1.5);
    assert_within(unevenness(2.6, true) / unevenness(2.6, false), 0, 1.5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_view_stays_inside_and_shows_the_hero_with_no_jump),
        cmocka_unit_test(in_an_l_the_view_slows_for_the_corner_and_never_turns_back),
        cmocka_unit_test(a_hero_who_drops_off_the_very_corner_stays_on_screen),
        cmocka_unit_test(a_corner_guides_the_view_whichever_wall_is_nearest),
        cmocka_unit_test(a_hero_whose_head_is_in_the_ceiling_does_not_swerve_the_view),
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
        cmocka_unit_test(the_view_slows_for_a_wall_as_it_does_for_a_bound),
        cmocka_unit_test(jumps_by_a_ledge_or_down_a_slope_do_not_swing_the_view),
        cmocka_unit_test(a_view_that_overshoots_a_guide_keeps_the_hero_on_screen),
        cmocka_unit_test(a_hero_on_whole_pixels_does_not_shake_the_view_on_a_slope),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
