/* Each rig against a double-precision model, near the origin and 10,000 units from it. */
#include "fixcam/path3d.h"
#include "support/model3d.h"

#define TICKS 150
#define MAX_PIXEL_ERROR 0.5

static const real3 origins[] = {{0, 0, 0}, {-10000, 10000, 10000}};

/* A subject that runs a figure of eight, stops for a while, and jumps onto a step. */
static fxc_subject3d runner(uint32_t tick, real3 origin) {
    const double time = (tick < 60 ? tick : fmax(tick - 20.0, 60)) / 60;
    const double flight = fmin(fmax((tick - 90.0) / 40, 0), 1);
    const double height = flight * (4.5 - 4 * flight);
    return (fxc_subject3d){
        .position = fixed3(origin.x + 3 * sin(time), origin.y + height, origin.z + sin(2 * time)),
        .facing = fixed(atan2(-3 * cos(time), -2 * cos(2 * time)) / TURN_RADIANS),
        .eye_height = fixed(1.45),
        .airborne = flight > 0 && flight < 1};
}

static fxc_input3d player(uint32_t tick) {
    if (tick == 0) {
        return (fxc_input3d){0, 0, 0};
    }
    return (fxc_input3d){fixed_degrees(4 * sin(tick / 40.0)), fixed_degrees(1.2 * cos(tick / 25.0)),
                         (tick == 20 ? 3 : 0) - (tick == 70 ? 5 : 0)};
}

static double worst_error_at(fxc_camera3d_config config, real3 origin) {
    if (config.tracker.fixed) {
        const real3 place = real3_along(real3_of(config.tracker.offset), origin, 1);
        config.tracker.offset = fixed3(place.x, place.y, place.z);
    }
    fxc_camera3d camera;
    model3d model;
    double worst = 0;
    start3d(&camera, &config);
    model3d_init(&model, &config);
    for (uint32_t tick = 0; tick < TICKS; tick++) {
        const fxc_subject3d subject = runner(tick, origin);
        const fxc_input3d input = player(tick);
        const fxc_view3d view = fxc_camera3d_step(&camera, &subject, &input, NULL);
        const model3d_view expected = model3d_step(&model, &subject, &input);
        worst = fmax(worst, model3d_pixel_error(&expected, &view));
    }
    return worst;
}

static void agrees_with_the_model(const fxc_camera3d_config *config, const char *name) {
    const double worst =
        fmax(worst_error_at(*config, origins[0]), worst_error_at(*config, origins[1]));
    print_message("%s: %.3f px\n", name, worst);
    assert_within(worst, 0, MAX_PIXEL_ERROR);
}

#define KIND_NAME(id, name) name,
static const char *const kind_names[] = {FXC_PRESET3D_TABLE(KIND_NAME)};

static void every_preset_agrees(void **state) {
    (void)state;
    for (uint32_t kind = 0; kind < FXC_PRESET3D_COUNT; kind++) {
        const fxc_camera3d_config config = preset3d(kind);
        agrees_with_the_model(&config, kind_names[kind]);
    }
    const fxc_camera3d_config shoulder = FXC_CAMERA3D_OVER_THE_SHOULDER(240, 240, 60);
    agrees_with_the_model(&shoulder, "over the shoulder");
}

static void subjects_1000_units_away_agree_through_the_narrowest_lens(void **state) {
    (void)state;
    for (uint32_t kind = FXC_PRESET3D_THIRD_PERSON; kind < FXC_PRESET3D_COUNT; kind++) {
        fxc_camera3d_config config = preset3d(kind);
        config.view.fov = FXC_MIN_FOV;
        config.framing.distance = 1000 * FXC_ONE;
        if (config.tracker.fixed) {
            config.tracker.offset = fixed3(-480, 360, 800);
        }
        agrees_with_the_model(&config, kind_names[kind]);
    }
}

static void the_action_rig_agrees_with_its_offsets_aim_lag_and_tilt(void **state) {
    (void)state;
    fxc_camera3d_config config = preset3d(FXC_PRESET3D_ACTION);
    config.boom.view_offset = fixed3(0.8, 0.4, 0.3);
    config.boom.aim_offset = fixed3(-0.5, 0.2, 0.1);
    config.boom.aim_lag = fixed(0.03);
    config.boom.reverse_tilt = fixed(0.25);
    config.boom.min_pitch = FXC_DEGREES(-45);
    agrees_with_the_model(&config, "action");
}

static void a_tracker_agrees_off_centre_on_a_wide_screen(void **state) {
    (void)state;
    fxc_camera3d_config config = FXC_CAMERA3D_ISOMETRIC(400, 240, 60);
    config.framing.screen_x = fixed(0.3);
    config.framing.screen_y = fixed(0.7);
    config.view.fov = FXC_MAX_FOV;
    agrees_with_the_model(&config, "isometric");
}

/* A looping Catmull-Rom spline through four evenly timed points. */
static real3 spline(const real3 points[4], double time) {
    const size_t at = (size_t)time;
    const double t = time - (double)at;
    const double weights[] = {(-t + 2 * t * t - t * t * t) / 2, (2 - 5 * t * t + 3 * t * t * t) / 2,
                              (t + 4 * t * t - 3 * t * t * t) / 2, (t * t * t - t * t) / 2};
    real3 sum = {0, 0, 0};
    for (size_t i = 0; i < 4; i++) {
        sum = real3_along(sum, points[(at + 3 + i) % 4], weights[i]);
    }
    return sum;
}

static double worst_path_error(real3 origin, double scale, fix16_t fov) {
    static const real3 circuit[] = {{0, 4, 10}, {9, 2, 1}, {1, 5, -8}, {-7, 3, 0}};
    static const real3 sights[] = {{0, 1, 0}, {1, 0, 1}, {0, 2, -1}, {-1, 1, 0}};
    real3 eyes[4];
    real3 targets[4];
    fxc_key3d keys[4];
    for (int32_t i = 0; i < 4; i++) {
        eyes[i] = real3_along(origin, circuit[i], scale);
        targets[i] = real3_along(origin, sights[i], 1);
        keys[i] = (fxc_key3d){i * FXC_ONE, fixed3(eyes[i].x, eyes[i].y, eyes[i].z),
                              fixed3(targets[i].x, targets[i].y, targets[i].z), fov, 0};
    }
    fxc_path3d_config path_config = FXC_PATH3D_DEFAULTS(keys, 4, 30);
    path_config.play.loop = true;
    path_config.play.tangents = FXC_TANGENTS_FREE;
    const fxc_camera3d_config config = FXC_CAMERA3D_CINEMATIC(240, 240, 30);
    fxc_path3d path;
    fxc_camera3d camera;
    assert_int_equal(fxc_path3d_init(&path, &path_config), FXC_OK);
    start3d(&camera, &config);
    double worst = 0;
    for (uint32_t tick = 0; tick < TICKS; tick++) {
        const fxc_shot3d shot = fxc_path3d_step(&path, NULL);
        const fxc_view3d view = fxc_camera3d_show(&camera, &shot, NULL);
        model3d_view expected =
            model3d_look_at(spline(eyes, tick / 30.0), spline(targets, tick / 30.0));
        expected.tan_x = expected.tan_y = tan(real(fov) * TURN_RADIANS / 2);
        worst = fmax(worst, model3d_pixel_error(&expected, &view));
    }
    return worst;
}

static void a_cinematic_path_agrees(void **state) {
    (void)state;
    for (size_t i = 0; i < 2; i++) {
        const double worst = fmax(worst_path_error(origins[i], 1, FXC_DEGREES(60)),
                                  worst_path_error(origins[i], 100, FXC_MIN_FOV));
        print_message("path: %.3f px\n", worst);
        assert_within(worst, 0, MAX_PIXEL_ERROR);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_preset_agrees),
        cmocka_unit_test(subjects_1000_units_away_agree_through_the_narrowest_lens),
        cmocka_unit_test(the_action_rig_agrees_with_its_offsets_aim_lag_and_tilt),
        cmocka_unit_test(a_tracker_agrees_off_centre_on_a_wide_screen),
        cmocka_unit_test(a_cinematic_path_agrees),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
