/* Framing by a place on screen, the two framed presets, and fitting a group. */
#include "fixcam/group3d.h"
#include "support/geometry3d.h"

/* Eyes worked out in double precision. */
static const struct framing_row {
    int32_t width, height;
    double fov;
    real3 forward, subject;
    double screen_x, screen_y, distance;
    real3 eye;
} framing_rows[] = {
    {240, 240, 60, {0, 0, -1}, {0, 0, 0}, 0.5, 0.8, 4, {0, 1.385641, 4}},
    {240,
     240,
     60,
     {-0.538986, -0.34202, -0.769751},
     {3, 0, -7},
     0.5,
     0.8,
     4,
     {4.884115, 2.670157, -4.309206}},
    {240,
     240,
     60,
     {0.852869, 0.173648, 0.492404},
     {-12, 1.55, 40},
     0.375,
     0.75,
     0.606218,
     {-12.587091, 1.617073, 39.762079}},
    {320,
     240,
     50,
     {-0.122788, -0.707107, 0.696364},
     {900, 12, -2500},
     0.625,
     0.75,
     6,
     {901.483403, 17.231829, -2503.042079}},
    {160,
     128,
     90,
     {-0.17101, -0.984808, -0.030154},
     {1, 2, 3},
     0.1,
     0.9,
     10,
     {-3.312188, 13.237263, -7.914621}},
    {400,
     240,
     30,
     {0.579228, -0.573576, -0.579228},
     {-20, 0, 20},
     0.3,
     0.3,
     25,
     {-32.409635, 12.1445, 38.725258}},
};

static void assert_lands(const fxc_view3d *view, fxc_vec3 point, double x, double y) {
    const real3 pixel = pixel3d(view, point);
    assert_about(pixel.x, x * view->lens.width, 0.25);
    assert_about(pixel.y, y * view->lens.height, 0.25);
}

static void a_rig_and_the_view_both_match_the_reference_eyes(void **state) {
    (void)state;
    for (size_t i = 0; i < sizeof framing_rows / sizeof framing_rows[0]; i++) {
        const struct framing_row *row = &framing_rows[i];
        fxc_camera3d_config config = FXC_CAMERA3D_FRAMED(row->width, row->height, 60);
        config.view.fov = fixed_degrees(row->fov);
        config.framing.screen_x = fixed(row->screen_x);
        config.framing.screen_y = fixed(row->screen_y);
        config.framing.distance = fixed(row->distance);
        config.boom.yaw = fixed(atan2(-row->forward.x, -row->forward.z) / TURN_RADIANS);
        config.boom.pitch = fixed(asin(row->forward.y) / TURN_RADIANS);
        config.boom.min_pitch = FXC_DEGREES(-90);
        const fxc_subject3d subject = {.position =
                                           fixed3(row->subject.x, row->subject.y, row->subject.z)};
        fxc_camera3d camera;
        start3d(&camera, &config);
        const fxc_view3d view = run3d(&camera, &subject, 1);
        assert_point(view.eye, row->eye.x, row->eye.y, row->eye.z, 0.0002 * row->distance);
        assert_lands(&view, subject.position, row->screen_x, row->screen_y);
        assert_about(pixel3d(&view, subject.position).z, row->distance, 0.001);

        const fxc_vec2 place = {config.framing.screen_x, config.framing.screen_y};
        assert_same_point(fxc_view3d_frame(&view, subject.position, place, config.framing.distance),
                          view.eye, 0);
    }
}

static void full_body_puts_the_feet_low_in_the_middle(void **state) {
    (void)state;
    const fxc_camera3d_config config = FXC_CAMERA3D_FULL_BODY(240, 240, 60);
    const fxc_subject3d hero = {.position = fixed3(3, 1, -7), .facing = FXC_DEGREES(40)};
    fxc_camera3d camera;
    start3d(&camera, &config);
    const fxc_view3d view = run3d(&camera, &hero, 1);
    assert_lands(&view, hero.position, 0.5, 0.8);
    assert_within(pixel3d(&view, fixed3(3, 2.8, -7)).y, 40, 120);
}

static void over_the_shoulder_holds_neck_crown_and_shoulders_at_any_lens_and_side(void **state) {
    (void)state;
    for (int32_t fov = 20; fov <= 120; fov += 25) {
        fxc_camera3d_config config = FXC_CAMERA3D_OVER_THE_SHOULDER(240, 240, 60);
        const double side = fov % 2 == 0 ? 0.375 : 0.625;
        config.view.fov = FXC_DEGREES(fov);
        config.framing.screen_x = fixed(side);
        fxc_camera3d camera;
        start3d(&camera, &config);
        const fxc_view3d view = run3d(&camera, &(fxc_subject3d){0}, 1);
        assert_lands(&view, fixed3(0, 1.55, 0), side, 0.75);
        assert_lands(&view, fixed3(0, 1.55 + 0.175, 0), side, 0.5);
        assert_lands(&view, fixed3(0, 1.55 - 0.175, 0), side, 1);
    }
}

static void the_field_of_view_can_follow_the_subjects_distance(void **state) {
    (void)state;
    fxc_camera3d_config config = preset3d(FXC_PRESET3D_FIXED);
    config.tracker.offset = fixed3(0, 1.2, 0);
    config.view.fit_height = 4 * FXC_ONE;
    config.view.max_fov = FXC_DEGREES(70);
    fxc_camera3d camera;
    start3d(&camera, &config);
    for (int32_t range = 5; range <= 20; range += 5) {
        const fxc_view3d view =
            run3d(&camera, &(fxc_subject3d){.position.z = range * FXC_ONE}, 300);
        assert_lands(&view, fixed3(0, 3.2, range), 0.5, 0);
    }
    assert_int_equal(run3d(&camera, &(fxc_subject3d){.position.z = FXC_ONE}, 300).lens.fov,
                     FXC_DEGREES(70));
    assert_int_equal(run3d(&camera, &(fxc_subject3d){.position.z = 900 * FXC_ONE}, 300).lens.fov,
                     FXC_MIN_FOV);
}

/* The least gap between any member and any side of the frustum, as a share of its range. */
static double least_gap(const fxc_view3d *view, const fxc_member3d *members, size_t count) {
    const double tangents[] = {real(view->lens.tan_x), real(view->lens.tan_y)};
    double least = INFINITY;
    for (size_t i = 0; i < 2 * count; i++) {
        const real3 point = real3_of(fxc_view3d_to_view_space(view, members[i / 2].position));
        const double tangent = tangents[i % 2];
        const double inside =
            (tangent * point.z - fabs(i % 2 == 0 ? point.x : point.y)) / hypot(1, tangent);
        least = fmin(least, (inside - real(members[i / 2].radius)) / point.z);
    }
    return least;
}

static fxc_view3d frame_group(const fxc_camera3d_config *config, const fxc_group3d_config *settings,
                              const fxc_member3d *members, size_t count) {
    fxc_camera3d camera;
    fxc_group3d group;
    fxc_view3d view;
    start3d(&camera, config);
    assert_int_equal(fxc_group3d_init(&group, settings), FXC_OK);
    for (uint32_t tick = 0; tick < 150; tick++) {
        view = run3d(&camera, fxc_group3d_step(&group, &camera.rig, members, count), 1);
    }
    return view;
}

static void a_group_just_fits_by_distance_or_by_field_of_view(void **state) {
    (void)state;
    fxc_random random = seeded(5);
    for (uint32_t round = 0; round < 16; round++) {
        fxc_member3d members[3];
        for (size_t i = 0; i < 3; i++) {
            members[i].position = scattered3d(&random, 6);
            members[i].radius = fixed(uniform(&random, 0.5, 2));
            members[i].weight = fixed(uniform(&random, 0.5, 3));
        }
        fxc_group3d_config settings = FXC_GROUP3D_DEFAULTS;
        fxc_camera3d_config config = preset3d(FXC_PRESET3D_ORBIT);
        config.framing.screen_x = fixed(0.4);
        config.framing.screen_y = fixed(0.65);
        if (round % 2 == 0) {
            config = preset3d(FXC_PRESET3D_FIXED);
            config.tracker.offset = fixed3(5, 10, 20);
            settings.fit = FXC_FIT_FOV;
        }
        config.view.width = round % 4 < 2 ? 400 : 160;
        const fxc_view3d view = frame_group(&config, &settings, members, 3);
        assert_about(least_gap(&view, members, 3), 0, 0.001);
    }
}

static void a_groups_distance_stops_at_its_limits(void **state) {
    (void)state;
    const fxc_camera3d_config config = preset3d(FXC_PRESET3D_ORBIT);
    const fxc_group3d_config settings = FXC_GROUP3D_DEFAULTS;
    const fxc_member3d pair[] = {{fixed3(-90, 0, 0), 0, FXC_ONE}, {fixed3(90, 0, 0), 0, FXC_ONE}};
    assert_about(distance3(frame_group(&config, &settings, pair, 2).eye, fixed3(0, 0, 0)), 50,
                 0.01);
    assert_about(distance3(frame_group(&config, &settings, pair, 1).eye, pair[0].position), 3,
                 0.01);
}

static fxc_vec3 center_of(const fxc_member3d *members, size_t count) {
    const fxc_camera3d_config config = preset3d(FXC_PRESET3D_TOP_DOWN);
    const fxc_group3d_config settings = FXC_GROUP3D_DEFAULTS;
    fxc_rig3d rig;
    fxc_group3d group;
    assert_int_equal(fxc_rig3d_init(&rig, &config), FXC_OK);
    assert_int_equal(fxc_group3d_init(&group, &settings), FXC_OK);
    assert_null(fxc_group3d_step(&group, &rig, NULL, 0));
    assert_null(fxc_group3d_step(&group, &rig, &(fxc_member3d){{0, 0, 0}, FXC_ONE, 0}, 1));
    return fxc_group3d_step(&group, &rig, members, count)->position;
}

static void a_group_does_not_favour_its_first_member(void **state) {
    (void)state;
    const fxc_member3d members[] = {{fixed3(0, 0, 8), 0, FXC_ONE},
                                    {fixed3(100, 4, 0), 0, FXC_ONE},
                                    {fixed3(0, 0, 8), 0, FXC_ONE},
                                    {fixed3(999, 9, 9), 0, -FXC_ONE},
                                    {fixed3(200, 0, 0), 0, 2 * FXC_ONE}};
    assert_point(center_of(members, 2), 50, 2, 4, 0);
    assert_point(center_of(members + 1, 2), 50, 2, 4, 0);
    assert_point(center_of(members + 1, 4), 125, 1, 2, 0);
    const fxc_member3d heavy[] = {{fixed3(0, 0, 0), 0, INT32_MAX},
                                  {fixed3(100, 0, 0), 0, INT32_MAX}};
    assert_point(center_of(heavy, 2), 50, 0, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rig_and_the_view_both_match_the_reference_eyes),
        cmocka_unit_test(full_body_puts_the_feet_low_in_the_middle),
        cmocka_unit_test(over_the_shoulder_holds_neck_crown_and_shoulders_at_any_lens_and_side),
        cmocka_unit_test(the_field_of_view_can_follow_the_subjects_distance),
        cmocka_unit_test(a_group_just_fits_by_distance_or_by_field_of_view),
        cmocka_unit_test(a_groups_distance_stops_at_its_limits),
        cmocka_unit_test(a_group_does_not_favour_its_first_member),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
