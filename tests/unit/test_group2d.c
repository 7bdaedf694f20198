/* Groups and points of interest. */
#include "fixcam/group2d.h"
#include "support/play2d.h"

static fxc_camera2d camera;
static fxc_group2d group;

static fxc_member2d member(double x, double y, double radius, double weight) {
    return (fxc_member2d){fixed2(x, y), fixed(radius), fixed(weight)};
}

static fxc_view2d frame(const fxc_camera2d_config *config, const fxc_member2d *members,
                        size_t count) {
    assert_ok(fxc_camera2d_init(&camera, config));
    assert_ok(fxc_group2d_init(
        &group,
        &(fxc_group2d_config){.min_zoom = FXC_MIN_ZOOM, .max_zoom = 2 * FXC_ONE, .margin = 10}));
    return fxc_camera2d_step(&camera, fxc_group2d_step(&group, &camera.rig, members, count));
}

static void a_group_does_not_favour_its_first_member(void **state) {
    (void)state;
    const fxc_camera2d_config config = plain2d();
    const fxc_member2d members[] = {member(0, 0, 0, 1), member(100, 0, 0, 1), member(0, 0, 0, 1)};
    assert_exactly(real(frame(&config, members, 2).center.x), 50);
    assert_exactly(real(frame(&config, members + 1, 2).center.x), 50);
}

static void weights_pull_the_centre_and_a_member_with_none_is_left_out(void **state) {
    (void)state;
    const fxc_camera2d_config config = plain2d();
    const fxc_member2d members[] = {member(0, 0, 5, 3), member(100, -40, 5, 1),
                                    member(9000, 0, 5, 0)};
    const fxc_view2d view = frame(&config, members, 3);
    assert_exactly(real(view.center.x), 25);
    assert_exactly(real(view.center.y), -10);
    assert_about(real(view.zoom), 110.0 / 80, 0.001);
    assert_null(fxc_group2d_step(&group, &camera.rig, members + 2, 1));
    assert_null(fxc_group2d_step(&group, &camera.rig, NULL, 3));
}

static void group_zoom_stops_at_the_bounds_and_at_its_limits(void **state) {
    (void)state;
    fxc_camera2d_config config = plain2d();
    const fxc_member2d members[] = {member(0, 240, 20, 1), member(480, 240, 20, 1)};
    assert_exactly(real(frame(&config, members, 1).zoom), 2);
    bound2d(&config, 0, 0, 480, 480);
    assert_exactly(real(frame(&config, members, 2).zoom), 0.5);
    for (int32_t size = 241; size < 520; size += 7) {
        bound2d(&config, 0, 0, size, 2000);
        const fxc_view2d view = frame(&config, members, 2);
        assert_about(real(view.zoom), 240.0 / size, 0.0001);
        assert_holds(shown2d(&view).left >= 0 && shown2d(&view).right <= size + 0.01);
    }
}

static void every_member_is_on_screen_in_any_order_and_one_is_near_the_edge(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < SEEDS(500); seed++) {
        fxc_random random = seeded(seed);
        fxc_camera2d_config config = plain2d();
        config.view.width = 320;
        config.view.roll = one_in(&random, 2) ? extreme(&random) : 0;
        config.framing.screen_y = fixed(uniform(&random, 0.3, 0.7));
        fxc_member2d members[4];
        fxc_member2d reversed[4];
        for (size_t i = 0; i < 4; i++) {
            members[i].position.x = fixed(uniform(&random, 20000, 20500));
            members[i].position.y = fixed(uniform(&random, -300, 300));
            members[i].radius = fixed(uniform(&random, 0, 40));
            members[i].weight = fixed(uniform(&random, 0.1, 5));
            reversed[3 - i] = members[i];
        }
        const fxc_view2d view = frame(&config, members, 4);
        const fxc_view2d other = frame(&config, reversed, 4);
        assert_same_view(&view, &other);
        double least = 1000;
        for (size_t i = 0; i < 4; i++) {
            const fxc_pixel at = fxc_view2d_to_screen(&view, members[i].position);
            const double edge = fmin(fmin(at.x, 320 - at.x), fmin(at.y, 240 - at.y));
            least = fmin(least, edge - real(members[i].radius) * real(view.zoom));
        }
        assert_within(least, 7.5, real(view.zoom) < 2 ? 12.5 : 240);
    }
}

static void a_bad_group_is_refused_by_name(void **state) {
    (void)state;
    assert_exactly(fxc_group2d_init(&group, NULL), FXC_ERROR_NULL);
    assert_exactly(
        fxc_group2d_init(&group, &(fxc_group2d_config){.min_zoom = 0, .max_zoom = FXC_ONE}),
        FXC_ERROR_ZOOM);
    assert_exactly(
        fxc_group2d_init(&group, &(fxc_group2d_config){.min_zoom = FXC_ONE, .max_zoom = INT32_MAX}),
        FXC_ERROR_ZOOM);
    assert_exactly(fxc_group2d_init(
                       &group, &(fxc_group2d_config){.min_zoom = 2 * FXC_ONE, .max_zoom = FXC_ONE}),
                   FXC_ERROR_ZOOM);
    assert_exactly(
        fxc_group2d_init(
            &group, &(fxc_group2d_config){.min_zoom = FXC_ONE, .max_zoom = FXC_ONE, .margin = -1}),
        FXC_ERROR_GROUP);
}

static void a_point_of_interest_pulls_more_as_the_subject_nears_it(void **state) {
    (void)state;
    const fxc_interest2d point = {fixed2(1000, 0), fixed(50), fixed(150), fixed(0.5)};
    for (int32_t distance = -400; distance <= 400; distance += 5) {
        const double near = fmin(fmax((150 - fabs((double)distance)) / 100, 0), 1);
        const fxc_vec2 offset = fxc_interest2d_offset(&point, 1, fixed2(1000 - distance, 0));
        assert_about(real(offset.x), distance * 0.5 * near * near * (3 - 2 * near), 0.01);
        assert_exactly(offset.y, 0);
    }
}

static void points_of_interest_together_never_pull_past_themselves(void **state) {
    (void)state;
    const fxc_interest2d points[] = {{fixed2(40, 0), fixed(50), fixed(50), FXC_ONE},
                                     {fixed2(40, 20), fixed(50), fixed(90), FXC_ONE}};
    const fxc_vec2 offset = fxc_interest2d_offset(points, 2, fixed2(0, 0));
    assert_exactly(real(offset.x), 40);
    assert_exactly(real(offset.y), 10);
    assert_exactly(fxc_interest2d_offset(NULL, 2, fixed2(0, 0)).x, 0);
}

static void the_centre_holds_for_the_heaviest_and_the_widest_groups(void **state) {
    (void)state;
    const fxc_camera2d_config config = plain2d();
    const fxc_member2d heavy[] = {member(0, 0, 0, 30000), member(100, 0, 0, 30000)};
    assert_about(real(frame(&config, heavy, 2).center.x), 50, 0.01);
    const fxc_member2d wide[] = {member(-20000, 0, 0, 1), member(20000, 0, 0, 1)};
    assert_about(real(frame(&config, wide, 2).center.x), 0, 0.01);
}

static void start_group(const fxc_group2d_config *config, fix16_t zoom_half_life) {
    fxc_camera2d_config locked = plain2d();
    locked.follow.mode = FXC_FOLLOW_LOCKED;
    locked.view.zoom_half_life = zoom_half_life;
    assert_ok(fxc_camera2d_init(&camera, &locked));
    assert_ok(fxc_group2d_init(&group, config));
}

static fxc_view2d show(const fxc_member2d *members, size_t count) {
    return fxc_camera2d_step(&camera, fxc_group2d_step(&group, &camera.rig, members, count));
}

static void a_member_with_a_tiny_weight_asks_for_little_of_the_view(void **state) {
    (void)state;
    start_group(&(fxc_group2d_config)FXC_GROUP2D_DEFAULTS, 0);
    double last = 1;
    for (int tick = 0; tick <= 120; tick++) {
        fxc_member2d members[] = {member(0, 0, 8, 1), member(190, 0, 8, tick / 120.0)};
        members[1].weight += 1;
        const fxc_view2d view = show(members, 2);
        assert_about(real(view.zoom), last, 0.2);
        assert_holds(tick < 12 || fxc_view2d_to_screen(&view, members[1].position).x < 240);
        last = real(view.zoom);
    }
}

static void on_its_box_a_crowd_at_one_side_does_not_widen_the_view(void **state) {
    (void)state;
    fxc_group2d_config config = FXC_GROUP2D_DEFAULTS;
    config.centers_on_box = true;
    start_group(&config, 0);
    const fxc_member2d members[] = {member(0, 0, 10, 1), member(5, 0, 0, 1), member(9, 40, 0, 1),
                                    member(220, 0, 30, 1), member(-900, 0, 0, 0)};
    const fxc_view2d view = show(members, COUNT_OF(members));
    assert_exactly(real(view.center.x), 120);
    assert_exactly(real(view.center.y), 5);
    assert_about(real(view.zoom), 104.0 / 130, 0.001);
}

static void it_zooms_in_and_out_at_its_own_rates_and_a_rule_leaves_no_trace(void **state) {
    (void)state;
    start_group(&(fxc_group2d_config){.min_zoom = FXC_ONE / 2,
                                      .max_zoom = FXC_INT(2),
                                      .zooms_by_rule = true,
                                      .zoom_in_half_life = FXC_ONE,
                                      .zoom_out_half_life = FXC_ONE / 10},
                FXC_ONE / 20);
    const fxc_member2d near = member(0, 0, 1, 1), far = member(0, 0, 900, 1);
    fxc_view2d view = show(&near, 1);
    for (int tick = 0; tick < 6; tick++) {
        view = show(&far, 1);
    }
    assert_about(real(view.zoom), 1.25, 0.01);
    for (int tick = 0; tick < 60; tick++) {
        view = show(&near, 1);
    }
    assert_about(real(view.zoom), 1.625, 0.01);
    assert_exactly(run2d(&camera, 0, 0, 120).zoom, FXC_ONE);
}

static void a_member_fades_in_and_out_over_the_fade_time(void **state) {
    (void)state;
    fxc_group2d_config config = FXC_GROUP2D_DEFAULTS;
    config.fade_time = FXC_ONE;
    assert_exactly(fxc_group2d_init(&group, &config), FXC_ERROR_TICK_RATE);
    config.tick_rate = 60;
    start_group(&config, 0);
    fxc_member2d members[] = {member(0, 0, 0, 1), member(400, 0, 0, 0)};
    fxc_view2d view = show(members, 2);
    for (int tick = 1; tick <= 120; tick++) {
        members[1].weight = tick <= 60 ? FXC_ONE : 0;
        const double zoom = real(view.zoom);
        const double progress = (tick <= 60 ? tick : 120 - tick) / 60.0;
        const double share = progress * progress * (3 - 2 * progress);
        view = show(members, 2);
        assert_about(real(view.center.x), 400 * share / (1 + share), 0.02);
        assert_about(real(view.zoom), zoom, 0.08);
        assert_holds(tick != 60 || view.zoom == fixed(104.0 / 200));
    }
    members[1].weight = FXC_ONE;
    fxc_camera2d_cut(&camera);
    assert_exactly(real(show(members, 2).center.x), 200);
}

/* Bounds of 300 px need a zoom of 0.8, where the members ask for 110 / 400. */
static void the_zoom_that_fills_new_bounds_eases_in_with_them(void **state) {
    (void)state;
    fxc_camera2d_config config = plain2d();
    config.bounds.ease_time = FXC_ONE;
    config.view.zoom_half_life = 0;
    const fxc_member2d members[] = {member(-400, 0, 0, 1), member(400, 0, 0, 1)};
    fxc_view2d last = frame(&config, members, 2);
    assert_ok(fxc_rig2d_set_bounds(&camera.rig, &(fxc_rect)FXC_RECT(-150, -900, 150, 900)));
    for (uint32_t tick = 0; tick < 60; tick++) {
        const fxc_view2d view =
            fxc_camera2d_step(&camera, fxc_group2d_step(&group, &camera.rig, members, 2));
        assert_within(real(view.zoom - last.zoom), 0, 1.5 * 0.8 / 60 + 0.001);
        last = view;
    }
    assert_about(real(last.zoom), 0.8, 0.001);
}

/* The confinement is 240 px high, so it holds the zoom at 1. The members need 110 / 150. */
static void a_confinement_that_lets_go_gives_the_zoom_back_by_degrees(void **state) {
    (void)state;
    start_group(&(fxc_group2d_config){.min_zoom = FXC_MIN_ZOOM, .max_zoom = FXC_ONE, .margin = 10},
                0);
    const fxc_member2d members[] = {member(-150, 0, 0, 1), member(150, 0, 0, 1)};
    fxc_rules2d rules = {.weight = FXC_ONE,
                         .bounds_mode = FXC_BOUNDS_CONFINE,
                         .bounds = FXC_RECT(-400, -120, 400, 120)};
    double zoom = 1;
    for (int tick = 0; tick < 120; tick++) {
        fxc_subject2d subject = *fxc_group2d_step(&group, &camera.rig, members, 2);
        subject.rules = &rules;
        rules.weight = tick < 10 ? FXC_ONE : FXC_ONE / 2;
        const double now = real(fxc_camera2d_step(&camera, &subject).zoom);
        assert_within(now, tick < 2 ? 0 : zoom * 0.98, 1);
        zoom = now;
    }
    assert_about(zoom, 110.0 / 150, 0.001);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_group_does_not_favour_its_first_member),
        cmocka_unit_test(weights_pull_the_centre_and_a_member_with_none_is_left_out),
        cmocka_unit_test(group_zoom_stops_at_the_bounds_and_at_its_limits),
        cmocka_unit_test(every_member_is_on_screen_in_any_order_and_one_is_near_the_edge),
        cmocka_unit_test(a_member_with_a_tiny_weight_asks_for_little_of_the_view),
        cmocka_unit_test(on_its_box_a_crowd_at_one_side_does_not_widen_the_view),
        cmocka_unit_test(it_zooms_in_and_out_at_its_own_rates_and_a_rule_leaves_no_trace),
        cmocka_unit_test(a_member_fades_in_and_out_over_the_fade_time),
        cmocka_unit_test(a_bad_group_is_refused_by_name),
        cmocka_unit_test(a_point_of_interest_pulls_more_as_the_subject_nears_it),
        cmocka_unit_test(points_of_interest_together_never_pull_past_themselves),
        cmocka_unit_test(the_centre_holds_for_the_heaviest_and_the_widest_groups),
        cmocka_unit_test(the_zoom_that_fills_new_bounds_eases_in_with_them),
        cmocka_unit_test(a_confinement_that_lets_go_gives_the_zoom_back_by_degrees),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
