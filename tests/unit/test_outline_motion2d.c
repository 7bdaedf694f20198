/* How the view moves in a shaped room: round corners, up to walls, and with jumps and jerks. */
#include "fixcam/group2d.h"
#include "shaped_game.h"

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

/* One pixel down in seven ticks, beside a guide that magnifies it. */
static void a_slow_hero_on_whole_pixels_does_not_rock_the_view(void **state) {
    (void)state;
    start_sample(L_ROOM, 1);
    double last = real(rest(600, 190, 1).center.x), way_back = 0;
    for (int tick = 1; tick < 200; tick++) {
        const double x = real(rest(600 + floor(tick / 4.0), 190 - floor(tick / 7.0), 1).center.x);
        way_back += fmax(last - x, 0);
        last = x;
    }
    assert_exactly(way_back, 0);
}

/* The largest change of the view's step on either axis, and the last view. */
typedef struct ride {
    fxc_view2d view;
    double step[2], hardest;
} ride;

static void ride_on(ride *trip, fxc_view2d view) {
    const double step[2] = {real(view.center.x - trip->view.center.x),
                            real(view.center.y - trip->view.center.y)};
    for (size_t i = 0; i < 2; i++) {
        trip->hardest = fmax(trip->hardest, fabs(step[i] - trip->step[i]));
        trip->step[i] = step[i];
    }
    trip->view = view;
}

static const fxc_vec2 overhang_room[] = {FXC_VEC2(0, 0),      FXC_VEC2(500, 0),
                                         FXC_VEC2(650, 350),  FXC_VEC2(1200, 350),
                                         FXC_VEC2(1200, 900), FXC_VEC2(0, 900)};

/* The slope turns by 67 degrees from the ceiling, and the hero passes from one's side to the
 * other's.
 */
static void the_view_stays_on_a_ceiling_until_it_can_go_up_the_slope_beyond(void **state) {
    (void)state;
    start(overhang_room, COUNT_OF(overhang_room), 1);
    fxc_subject2d hero = {.position = FXC_VEC2(700, 430), .offset = FXC_VEC2(110, 0)};
    for (; hero.position.x > FXC_INT(450); hero.position.x -= FXC_ONE) {
        const fxc_shot2d shot = fxc_rooms2d_step(&playing.rooms, &playing.camera.rig, &hero);
        assert_within(real(shot.center.y), 430, 471);
    }
}

/* Its edge comes at 3 px a tick, and would shove the view off at that speed. */
static void a_view_that_zooms_out_backs_away_from_a_slope_by_degrees(void **state) {
    (void)state;
    start(overhang_room, COUNT_OF(overhang_room), 2);
    ride trip = {.view = rest(470, 200, 1)};
    assert_ok(fxc_rig2d_set_zoom(&playing.camera.rig, FXC_ONE));
    for (int tick = 0; tick < 90; tick++) {
        ride_on(&trip, rest(470, 200, 1));
        assert_within(overhang(&trip.view), 0, ROUNDING);
    }
    assert_within(real(trip.view.center.x), 0, 440);
    assert_within(trip.hardest, 0, 1);
}

/* The confinement reaches 100 px into the rock beside the shaft. */
static void walls_outrank_a_confinement(void **state) {
    (void)state;
    start_sample(L_ROOM, 1);
    const fxc_rules2d rules = {.weight = FXC_ONE,
                               .bounds_mode = FXC_BOUNDS_CONFINE,
                               .bounds = FXC_RECT(580, 400, 820, 780)};
    const fxc_subject2d hero = {.position = FXC_VEC2(720, 600), .rules = &rules};
    for (int tick = 0; tick < 60; tick++) {
        const fxc_shot2d shot = fxc_rooms2d_step(&playing.rooms, &playing.camera.rig, &hero);
        assert_exactly(fxc_camera2d_show(&playing.camera, &shot).scroll_x, 680);
    }
}

/* A platformer's camera, whose hard limits have a falling hero 2 px from the bottom of the screen.
 */
static void start_falling_game(const fxc_vec2 *corners, size_t count, uint32_t rate) {
    fxc_camera2d_config config = FXC_CAMERA2D_DEFAULTS(240, 240, rate);
    config.follow.hard_limit_width = config.follow.hard_limit_height = 236;
    build(corners, count);
    assert_ok(fxc_camera2d_init(&playing.camera, &config));
    assert_ok(
        fxc_rooms2d_init(&playing.rooms, &(fxc_rooms2d_config)FXC_ROOMS2D_DEFAULTS(list, 1, rate)));
}

/* The hero runs right to `wall`, and falls from `edge` on, at up to 480 px a second. Returns his
 * least margin. */
static double run_and_fall(fxc_vec2 start, double speed, double edge, double wall, double floor_y,
                           uint32_t rate) {
    double x = real(start.x), y = real(start.y), fall = 0, least = INFINITY;
    for (uint32_t tick = 0; tick < 6 * rate; tick++) {
        x = fmin(x + speed / rate, wall);
        fall = x > edge ? fmin(fall + 900.0 / rate, 480) : 0;
        y = fmin(y + fall / rate, floor_y);
        const fxc_subject2d hero = {.position = fixed2(x, y), .airborne = x > edge && y < floor_y};
        const fxc_shot2d shot = fxc_rooms2d_step(&playing.rooms, &playing.camera.rig, &hero);
        const fxc_view2d view = fxc_camera2d_show(&playing.camera, &shot);
        least = fmin(least, margin(&view));
    }
    return least;
}

static void a_hero_who_falls_into_a_shaft_or_a_pit_stays_on_screen_at_any_tick_rate(void **state) {
    (void)state;
    static const fxc_vec2 one_view_wide[] = {FXC_VEC2(240, 0),    FXC_VEC2(240, 1200),
                                             FXC_VEC2(0, 1200),   FXC_VEC2(0, 288),
                                             FXC_VEC2(-600, 288), FXC_VEC2(-600, 0)};
    static const fxc_vec2 pit[] = {FXC_VEC2(0, 0),     FXC_VEC2(1400, 0),  FXC_VEC2(1400, 400),
                                   FXC_VEC2(760, 400), FXC_VEC2(760, 800), FXC_VEC2(600, 800),
                                   FXC_VEC2(600, 400), FXC_VEC2(0, 400)};
    static const uint32_t rates[] = {20, 30, 60, 120};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        start_falling_game(one_view_wide, COUNT_OF(one_view_wide), rates[i]);
        assert_within(run_and_fall(fixed2(88, 60), 0, 0, 88, 1150, rates[i]), 0, 120);
        start_falling_game(pit, COUNT_OF(pit), rates[i]);
        assert_within(run_and_fall(fixed2(300, 356), 120, 638, 722, 756, rates[i]), 0, 120);
    }
}

static void a_hero_who_leaps_without_a_cut_does_not_throw_the_view_past_him(void **state) {
    (void)state;
    static const fxc_vec2 hall[] = {FXC_VEC2(0, 0),       FXC_VEC2(1400, 0),   FXC_VEC2(1400, 1200),
                                    FXC_VEC2(1040, 1200), FXC_VEC2(1040, 360), FXC_VEC2(0, 360)};
    for (int leap = 50; leap <= 500; leap += 150) {
        start(hall, COUNT_OF(hall), 1);
        rest(700 + leap, 200, 30);
        for (int tick = 0; tick < 30; tick++) {
            assert_within(real(rest(700, 200, 1).center.x), 690, 700 + leap + 120);
        }
        assert_about(real(rest(700, 200, 120).center.x), 700, 0.01);
    }
}

/* A slope runs down to a floor of 144 px, which ends at a step. No view inside shows that floor. */
static void a_hero_in_a_dip_is_shown_after_half_a_second_and_the_view_stays(void **state) {
    (void)state;
    static const fxc_vec2 dip[] = {FXC_VEC2(0, 0),      FXC_VEC2(1400, 0),   FXC_VEC2(1400, 472),
                                   FXC_VEC2(1000, 472), FXC_VEC2(1000, 600), FXC_VEC2(856, 600),
                                   FXC_VEC2(600, 472),  FXC_VEC2(0, 472)};
    start(dip, COUNT_OF(dip), 1);
    const fxc_view2d first = rest(960, 590, 1);
    assert_within(margin(&first), -120, -1);
    const fxc_view2d settled = rest(960, 590, 90);
    assert_within(margin(&settled), 2, 8);
    for (int tick = 0; tick < 120; tick++) {
        const fxc_view2d view = rest(960, 590, 1);
        assert_exactly(way_between(&view, &settled), 0);
    }
    for (int x = 960; x > 400; x -= 2) {
        rest(x, fmin(430 + fmax(x - 560, 0) / 2, 590), 1);
    }
    const fxc_view2d back = rest(400, 430, 60);
    assert_within(overhang(&back), 0, ROUNDING);
}

static void a_hero_who_walks_into_a_wedge_is_shown_to_its_tip(void **state) {
    (void)state;
    static const fxc_vec2 wedge[] = {FXC_VEC2(0, 0), FXC_VEC2(1000, 700), FXC_VEC2(0, 700)};
    start(wedge, COUNT_OF(wedge), 1);
    int hidden = 0;
    for (int x = 400; x <= 960; x += 2) {
        const fxc_view2d view = rest(x, 680, 1);
        hidden += margin(&view) < 0;
    }
    assert_within(hidden, 30, 60); /* the half second, and less than that to catch him up */
    const fxc_view2d view = rest(960, 680, 120);
    assert_within(margin(&view), 2, 20); /* he is 20 px above the floor */
}

/* A hall whose floor ends at x = 608, in a shaft. */
static const fxc_vec2 mouth[] = {FXC_VEC2(0, 0),      FXC_VEC2(960, 0),   FXC_VEC2(960, 1280),
                                 FXC_VEC2(608, 1280), FXC_VEC2(608, 320), FXC_VEC2(0, 320)};

static fxc_view2d peek_for(double y, int ticks) {
    const fxc_subject2d hero = {.position = fixed2(200, 300), .peek = fixed2(0, y)};
    fxc_view2d view = film(&playing, &hero);
    while (--ticks > 0) {
        view = film(&playing, &hero);
        assert_within(overhang(&view), 0, ROUNDING);
    }
    return view;
}

static void a_peek_sets_out_from_the_wall_that_holds_the_view(void **state) {
    (void)state;
    start(mouth, COUNT_OF(mouth), 1);
    assert_exactly(peek_for(0, 10).scroll_y, 320 - 240);
    assert_exactly(peek_for(-64, 240).scroll_y, 320 - 240 - 64); /* though that hides him */
    assert_exactly(peek_for(0, 240).center.y, fixed(320 - 120));
    assert_exactly(peek_for(64, 240).scroll_y, 320 - 240);
}

static void a_jump_from_a_shafts_mouth_to_the_ledge_never_turns_the_view_back(void **state) {
    (void)state;
    start(mouth, COUNT_OF(mouth), 1);
    fxc_view2d last = rest(720, 276, 60);
    for (int tick = 1; tick < 80; tick++) {
        const double height = fmax(0, 6.6 * tick - 0.18 * tick * tick);
        const fxc_subject2d hero = {.position = fixed2(720 - 3 * tick, 276 - height),
                                    .airborne = height > 0};
        const fxc_view2d view = film(&playing, &hero);
        assert_true(view.scroll_x <= last.scroll_x);
        assert_within(margin(&view), 8, 120);
        last = view;
    }
}

/* Returns the view once two players have stood for three seconds, and checks that it shows both. */
static fxc_view2d show_pair(fxc_vec2 first, fxc_vec2 second) {
    const fxc_member2d pair[] = {{first, FXC_INT(16), FXC_ONE}, {second, FXC_INT(16), FXC_ONE}};
    fxc_group2d group;
    assert_ok(fxc_group2d_init(&group, &(fxc_group2d_config)FXC_GROUP2D_DEFAULTS));
    fxc_view2d view;
    for (int tick = 0; tick < 180; tick++) {
        view = film(&playing, fxc_group2d_step(&group, &playing.camera.rig, pair, 2));
    }
    for (size_t i = 0; i < 2; i++) {
        const fxc_pixel pixel = fxc_view2d_to_screen(&view, pair[i].position);
        assert_within(pixel.x, 4, 235);
        assert_within(pixel.y, 4, 235);
    }
    return view;
}

static void both_members_of_a_group_are_shown_at_a_corner_and_on_a_slope(void **state) {
    (void)state;
    start(mouth, COUNT_OF(mouth), 1);
    const fxc_view2d view = show_pair(fixed2(560, 276), fixed2(700, 276));
    assert_within(overhang(&view), 0, ROUNDING);

    static const fxc_vec2 hill[] = {FXC_VEC2(0, 0), FXC_VEC2(1000, 0), FXC_VEC2(1000, 300),
                                    FXC_VEC2(400, 900), FXC_VEC2(0, 900)};
    start(hill, COUNT_OF(hill), 1);
    (void)show_pair(fixed2(600, 660), fixed2(700, 560));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_an_l_the_view_slows_for_the_corner_and_never_turns_back),
        cmocka_unit_test(a_corner_guides_the_view_whichever_wall_is_nearest),
        cmocka_unit_test(a_hero_whose_head_is_in_the_ceiling_does_not_swerve_the_view),
        cmocka_unit_test(the_view_slows_for_a_wall_as_it_does_for_a_bound),
        cmocka_unit_test(jumps_by_a_ledge_or_down_a_slope_do_not_swing_the_view),
        cmocka_unit_test(a_view_that_overshoots_a_guide_keeps_the_hero_on_screen),
        cmocka_unit_test(a_hero_on_whole_pixels_does_not_shake_the_view_on_a_slope),
        cmocka_unit_test(a_slow_hero_on_whole_pixels_does_not_rock_the_view),
        cmocka_unit_test(the_view_stays_on_a_ceiling_until_it_can_go_up_the_slope_beyond),
        cmocka_unit_test(a_view_that_zooms_out_backs_away_from_a_slope_by_degrees),
        cmocka_unit_test(walls_outrank_a_confinement),
        cmocka_unit_test(a_hero_who_falls_into_a_shaft_or_a_pit_stays_on_screen_at_any_tick_rate),
        cmocka_unit_test(a_hero_who_leaps_without_a_cut_does_not_throw_the_view_past_him),
        cmocka_unit_test(a_hero_in_a_dip_is_shown_after_half_a_second_and_the_view_stays),
        cmocka_unit_test(a_hero_who_walks_into_a_wedge_is_shown_to_its_tip),
        cmocka_unit_test(a_peek_sets_out_from_the_wall_that_holds_the_view),
        cmocka_unit_test(a_jump_from_a_shafts_mouth_to_the_ledge_never_turns_the_view_back),
        cmocka_unit_test(both_members_of_a_group_are_shown_at_a_corner_and_on_a_slope),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
