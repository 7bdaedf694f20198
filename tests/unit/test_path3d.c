/* Paths and rails as 3D shots. */
#include "fixcam/path3d.h"
#include "support/geometry3d.h"

static fxc_path3d path;
static uint32_t table[FXC_PATH_TABLE_SIZE(4, 256)];

static void begin(const fxc_path3d_config *config) {
    assert_int_equal(fxc_path3d_init(&path, config), FXC_OK);
}

static fxc_path3d_config paced(const fxc_key3d keys[4], uint8_t pace) {
    fxc_path3d_config config = FXC_PATH3D_DEFAULTS(keys, 4, 60);
    config.play.pace = pace;
    config.play.speed = 60 * FXC_ONE;
    config.play.table = table;
    config.play.table_size = sizeof table / sizeof table[0];
    return config;
}

static void assert_looks_at(const fxc_shot3d *shot, fxc_vec3 target) {
    const real3 way = real3_unit(real3_along(real3_of(target), real3_of(shot->eye), -1));
    assert_point(fxc_basis_from_angles(&shot->angles).forward, way.x, way.y, way.z, 0.0003);
}

static void a_path_passes_each_key_with_its_target_lens_and_roll(void **state) {
    (void)state;
    fxc_key3d keys[] = {FXC_KEY3D(0, 0, 8, 20, 0, 1, 0), FXC_KEY3D(500, 12, 3, 4, 2, 1, 0),
                        FXC_KEY3D(2000, -5, 1, -9, 0, 7, 3)};
    keys[1].fov = FXC_DEGREES(25);
    keys[1].roll = FXC_DEGREES(-30);
    const fxc_path3d_config config = FXC_PATH3D_DEFAULTS(keys, 3, 60);
    begin(&config);
    for (uint32_t tick = 0; tick <= 120; tick++) {
        const fxc_shot3d shot = fxc_path3d_step(&path, NULL);
        assert_int_equal(shot.cut, tick == 0);
        assert_int_equal(fxc_path_finished(&path.path), tick == 120);
        if (tick == 0 || tick == 30 || tick == 120) {
            const fxc_key3d *key = &keys[fxc_path_key(&path.path)];
            assert_int_equal(key->time, fixed(tick / 60.0));
            assert_same_point(shot.eye, key->position, 0);
            assert_looks_at(&shot, key->target);
            assert_int_equal(shot.fov, tick == 30 ? FXC_DEGREES(25) : FXC_DEGREES(60));
            assert_int_equal(shot.angles.roll, key->roll);
        }
    }
    assert_same_point(fxc_path3d_sample(&path, FXC_ONE / 4), keys[1].position, 0);
}

static void speed_does_not_vary_along_a_spline(void **state) {
    (void)state;
    static const fxc_key3d keys[] = {
        FXC_KEY3D(0, 0, 0, 0, 9, 0, 0), FXC_KEY3D(1000, 0, 0, 10, 9, 0, 0),
        FXC_KEY3D(2000, 0, 0, 11, 9, 0, 0), FXC_KEY3D(3000, 0, 0, 100, 9, 0, 0)};
    const fxc_path3d_config config = paced(keys, FXC_PACE_CONSTANT);
    begin(&config);
    fxc_vec3 last = fxc_path3d_step(&path, NULL).eye;
    for (uint32_t tick = 0; tick < 100; tick++) {
        const fxc_vec3 eye = fxc_path3d_step(&path, NULL).eye;
        assert_about(distance3(eye, last), 1, 0.02);
        last = eye;
    }
}

static void a_spline_does_not_swing_backwards(void **state) {
    (void)state;
    static const fxc_key3d keys[] = {
        FXC_KEY3D(0, 0, 0, 0, 9, 0, 0), FXC_KEY3D(1000, 0, 0, 0, 9, 0, 0),
        FXC_KEY3D(2000, 0, 90, 0, 9, 0, 0), FXC_KEY3D(3000, 0, 90, 0, 9, 0, 0)};
    const fxc_path3d_config config = FXC_PATH3D_DEFAULTS(keys, 4, 60);
    begin(&config);
    while (!fxc_path_finished(&path.path)) {
        assert_within(real(fxc_path3d_step(&path, NULL).eye.y), 0, 90);
    }
}

static const fxc_key3d circuit[] = {
    FXC_KEY3D(0, 64, 9, 0, 0, 0, 0), FXC_KEY3D(1000, 0, 20, 64, 0, 0, 0),
    FXC_KEY3D(2000, -64, 9, 0, 0, 0, 0), FXC_KEY3D(3000, 0, 2, -64, 0, 0, 0)};

static void a_loop_has_no_glitch_at_its_seam(void **state) {
    (void)state;
    fxc_path3d_config config = paced(circuit, FXC_PACE_CONSTANT);
    config.play.loop = true;
    begin(&config);
    fxc_shot3d older = fxc_path3d_step(&path, NULL);
    fxc_shot3d last = fxc_path3d_step(&path, NULL);
    uint32_t laps = 0;
    for (uint32_t tick = 0; tick < 900; tick++) {
        const fxc_shot3d shot = fxc_path3d_step(&path, NULL);
        const real3 onward = real3_along(real3_of(last.eye), real3_of(older.eye), -1);
        const real3 ahead = real3_along(real3_of(last.eye), onward, 1);
        assert_point(shot.eye, ahead.x, ahead.y, ahead.z, 0.1);
        assert_about(distance3(shot.eye, last.eye), 1, 0.02);
        assert_false(shot.cut);
        laps += fxc_path_passed(&path.path, 0);
        older = last;
        last = shot;
    }
    assert_int_equal(laps, 2);
}

static void a_rail_slides_to_the_subject_and_aims_at_it(void **state) {
    (void)state;
    fxc_path3d_config config = paced(circuit, FXC_PACE_RAIL);
    config.play.aim = FXC_ONE;
    begin(&config);
    const fxc_vec3 start = fixed3(80, 9, 0);
    const fxc_vec3 end = fixed3(-80, 9, 0);
    fxc_shot3d shot = fxc_path3d_step(&path, &start);
    assert_same_point(shot.eye, circuit[0].position, 0.5);
    for (int32_t tick = 0; tick < 400; tick++) {
        const fix16_t angle = tick < 256 ? tick * 128 : FXC_ONE / 2;
        const fxc_vec3 hero = {80 * fxc_cos(angle), 9 * FXC_ONE, 80 * fxc_sin(angle)};
        const fxc_vec3 last = shot.eye;
        shot = fxc_path3d_step(&path, &hero);
        assert_within(distance3(shot.eye, last), 0, 1.02);
        assert_looks_at(&shot, hero);
    }
    assert_about(distance3(shot.eye, end), 16, 0.1);
}

static void a_path_moves_with_its_anchor_and_with_the_world(void **state) {
    (void)state;
    const fxc_path3d_config config = FXC_PATH3D_DEFAULTS(circuit, 4, 60);
    begin(&config);
    fxc_path3d_set_anchor(&path, fixed3(1, 2, 3));
    fxc_path3d_shift(&path, fixed3(10, 20, 30));
    const fxc_shot3d shot = fxc_path3d_step(&path, NULL);
    assert_point(shot.eye, 75, 31, 33, 0);
    assert_looks_at(&shot, fixed3(11, 22, 33));
}

static void a_flight_straight_over_its_target_does_not_flip(void **state) {
    (void)state;
    static const fxc_key3d keys[] = {FXC_KEY3D(0, 0, 10, 12, 0, 0, 0),
                                     FXC_KEY3D(4000, 0, 10, -12, 0, 0, 0)};
    const fxc_path3d_config config = FXC_PATH3D_DEFAULTS(keys, 2, 60);
    begin(&config);
    fxc_basis last = fxc_basis_from_angles(&(fxc_angles){0, 0, 0, 0});
    while (!fxc_path_finished(&path.path)) {
        const fxc_shot3d shot = fxc_path3d_step(&path, NULL);
        const fxc_basis basis = fxc_basis_from_angles(&shot.angles);
        assert_within(degrees_apart(basis.right, last.right), 0, 7);
        assert_looks_at(&shot, keys[0].target);
        last = basis;
    }
    assert_point(last.right, -1, 0, 0, 0);
}

static void a_bad_path_is_refused_by_name_and_the_old_one_plays_on(void **state) {
    (void)state;
    fxc_path3d_config config = FXC_PATH3D_DEFAULTS(circuit, 4, 60);
    fxc_key3d keys[] = {circuit[1], circuit[0]};
    begin(&config);
    (void)fxc_path3d_step(&path, NULL);
    fxc_path3d twin = path;
    assert_int_equal(fxc_path3d_configure(&path, &config), FXC_OK);
    assert_int_equal(fxc_path3d_configure(&path, NULL), FXC_ERROR_NULL);
    config.fov = FXC_MAX_FOV + 1;
    assert_int_equal(fxc_path3d_configure(&path, &config), FXC_ERROR_FOV);
    config = (fxc_path3d_config)FXC_PATH3D_DEFAULTS(keys, 1, 60);
    assert_int_equal(fxc_path3d_configure(&path, &config), FXC_ERROR_PATH_TOO_FEW_KEYS);
    config.key_count = 2;
    assert_int_equal(fxc_path3d_init(&path, &config), FXC_ERROR_PATH_KEY_ORDER);
    keys[1].time = 5 * FXC_ONE;
    keys[1].fov = 1;
    assert_int_equal(fxc_path3d_init(&path, &config), FXC_ERROR_PATH_KEY_VALUE);
    assert_same_point(fxc_path3d_step(&path, NULL).eye, fxc_path3d_step(&twin, NULL).eye, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_passes_each_key_with_its_target_lens_and_roll),
        cmocka_unit_test(speed_does_not_vary_along_a_spline),
        cmocka_unit_test(a_spline_does_not_swing_backwards),
        cmocka_unit_test(a_loop_has_no_glitch_at_its_seam),
        cmocka_unit_test(a_rail_slides_to_the_subject_and_aims_at_it),
        cmocka_unit_test(a_path_moves_with_its_anchor_and_with_the_world),
        cmocka_unit_test(a_flight_straight_over_its_target_does_not_flip),
        cmocka_unit_test(a_bad_path_is_refused_by_name_and_the_old_one_plays_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
