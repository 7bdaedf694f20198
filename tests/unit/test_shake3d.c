/* Shake on top of a 3D rig. */
#include "support/geometry3d.h"

/* Yaw, pitch and roll in degrees for each tick from full trauma, with seed 0 at 60 Hz, worked out
 * in double precision. */
static const double trauma_rows[][3] = {
    {1.0505, 1.0505, 1.0505},    {2.0303, 2.1969, 1.8314},    {2.9469, 2.7925, 2.5322},
    {3.2729, 2.7234, 2.9829},    {2.6052, 1.9947, 2.9696},    {1.2016, 0.8331, 2.4064},
    {-0.1036, -0.3454, 1.4404},  {-0.5597, -1.1291, 0.4140},  {-0.1299, -1.3444, -0.2980},
    {0.4917, -1.1493, -0.4848},  {0.4909, -0.8994, -0.2124},  {-0.3781, -0.8691, 0.2122},
    {-1.6208, -1.0307, 0.4079},  {-2.4527, -1.0641, 0.1251},  {-2.4315, -0.6063, -0.6209},
    {-1.7180, 0.4317, -1.5593},  {-0.8043, 1.7122, -2.3026},  {-0.0361, 2.6122, -2.5372},
    {0.6055, 2.5843, -2.1638},   {1.3010, 1.5083, -1.3221},   {2.0345, -0.1981, -0.2998},
    {2.4755, -1.7874, 0.6126},   {2.2337, -2.5822, 1.2404},   {1.2441, -2.3233, 1.5596},
    {-0.0950, -1.2655, 1.6490},  {-1.1713, 0.0138, 1.6016},   {-1.5823, 0.9529, 1.4571},
    {-1.3734, 1.2799, 1.1937},   {-0.9129, 1.0781, 0.7750},   {-0.5524, 0.6452, 0.2124},
    {-0.3821, 0.2697, -0.4016},  {-0.2646, 0.0756, -0.9166},  {-0.0572, 0.0114, -1.1906},
    {0.2171, -0.0476, -1.1602},  {0.4049, -0.1779, -0.8741},  {0.3984, -0.3553, -0.4708},
    {0.2585, -0.4887, -0.1114},  {0.1616, -0.4975, 0.0922},   {0.2285, -0.3665, 0.1202},
    {0.4067, -0.1473, 0.0363},   {0.5165, 0.0836, -0.0584},   {0.4115, 0.2678, -0.0830},
    {0.1042, 0.3795, -0.0135},   {-0.2493, 0.4130, 0.1168},   {-0.4776, 0.3653, 0.2459},
    {-0.5139, 0.2357, 0.3210},   {-0.4123, 0.0416, 0.3231},   {-0.2703, -0.1682, 0.2673},
    {-0.1448, -0.3233, 0.1865},  {-0.0337, -0.3648, 0.1084},  {0.0802, -0.2797, 0.0441},
    {0.1846, -0.1122, -0.0099},  {0.2388, 0.0595, -0.0608},   {0.2147, 0.1655, -0.1087},
    {0.1284, 0.1790, -0.1442},   {0.0314, 0.1224, -0.1551},   {-0.0296, 0.0446, -0.1356},
    {-0.0425, -0.0117, -0.0921}, {-0.0280, -0.0310, -0.0402}, {-0.0130, -0.0238, 0.0027},
    {-0.0087, -0.0101, 0.0264},  {-0.0106, -0.0028, 0.0306},  {-0.0104, -0.0028, 0.0228},
    {-0.0067, -0.0045, 0.0121},  {-0.0025, -0.0037, 0.0045},  {-0.0005, -0.0014, 0.0010},
    {0.0000, -0.0001, 0.0001},   {0.0000, 0.0000, 0.0000},    {0.0000, 0.0000, 0.0000},
    {0.0000, 0.0000, 0.0000},
};

static fxc_vec3 turned(fxc_vec3 vector, real3 axis, double degrees) {
    const real3 v = real3_of(vector);
    const double angle = degrees * TURN_RADIANS / 360;
    real3 sum = real3_along((real3){0, 0, 0}, v, cos(angle));
    sum = real3_along(sum, real3_cross(axis, v), sin(angle));
    sum = real3_along(sum, axis, real3_dot(axis, v) * (1 - cos(angle)));
    return fixed3(sum.x, sum.y, sum.z);
}

static void turn_basis(fxc_basis *basis, real3 axis, double degrees) {
    *basis = (fxc_basis){turned(basis->right, axis, degrees), turned(basis->up, axis, degrees),
                         turned(basis->forward, axis, degrees)};
}

static void assert_shaken(const fxc_basis *actual, fxc_basis basis, const double degrees[3],
                          double tolerance) {
    turn_basis(&basis, (real3){0, 1, 0}, degrees[0]);
    turn_basis(&basis, real3_of(basis.right), degrees[1]);
    turn_basis(&basis, real3_of(basis.forward), degrees[2]);
    assert_within(degrees_apart(actual->forward, basis.forward), 0, tolerance);
    assert_within(degrees_apart(actual->up, basis.up), 0, tolerance);
}

static void trauma_matches_the_reference_on_every_rig(void **state) {
    (void)state;
    for (uint32_t kind = 0; kind < FXC_PRESET3D_COUNT; kind++) {
        const fxc_camera3d_config config = preset3d(kind);
        const fxc_subject3d hero = {.position = fixed3(2, 0, 1), .facing = FXC_DEGREES(50)};
        fxc_camera3d camera;
        start3d(&camera, &config);
        fxc_camera3d_add_trauma(&camera, FXC_ONE);
        for (size_t tick = 0; tick < sizeof trauma_rows / sizeof trauma_rows[0]; tick++) {
            const fxc_view3d view = run3d(&camera, &hero, 1);
            const fxc_shot3d *calm = fxc_rig3d_shot(&camera.rig);
            const double *row = trauma_rows[tick];
            assert_about(real_degrees(view.angles.yaw - calm->angles.yaw), row[0], 0.02);
            assert_about(real_degrees(view.angles.pitch - calm->angles.pitch), row[1], 0.02);
            assert_about(real_degrees(view.angles.roll), row[2], 0.02);
            assert_shaken(&view.basis, fxc_basis_from_angles(&calm->angles), row, 0.02);
            assert_same_point(view.eye, calm->eye, 0);
        }
    }
}

static void pitch_shake_is_about_the_right_of_a_rolled_view(void **state) {
    (void)state;
    const fxc_camera3d_config config = preset3d(FXC_PRESET3D_CINEMATIC);
    const fxc_shake shake = {0, 0, 0, FXC_DEGREES(2), FXC_DEGREES(6), FXC_DEGREES(-3)};
    fxc_shot3d shot = fxc_shot3d_look_at(fixed3(3, 4, 5), fixed3(0, 0, 0), FXC_DEGREES(60), 0);
    fxc_screen3d screen;
    assert_int_equal(fxc_screen3d_init(&screen, &config), FXC_OK);
    for (int32_t roll = -180; roll < 180; roll += 15) {
        shot.angles.roll = FXC_DEGREES(roll);
        const fxc_view3d view = fxc_screen3d_step(&screen, &shot, &shake, NULL);
        assert_shaken(&view.basis, fxc_basis_from_angles(&shot.angles), (double[]){2, 6, -3}, 0.2);
    }
}

static void shake_every_way(fxc_camera3d *camera) {
    const fxc_force force = FXC_FORCE3D_DEFAULTS;
    const fxc_recoil recoil = FXC_RECOIL3D_DEFAULTS;
    const fxc_impulse impulse = FXC_IMPULSE3D_DEFAULTS;
    const fxc_blast blast = FXC_BLAST3D_DEFAULTS;
    fxc_camera3d_add_trauma(camera, FXC_ONE);
    assert_int_equal(fxc_shaker_add_force(&camera->shaker, &force), FXC_OK);
    assert_int_equal(fxc_shaker_add_recoil(&camera->shaker, &recoil), FXC_OK);
    assert_int_equal(fxc_shaker_add_impulse(&camera->shaker, &impulse), FXC_OK);
    assert_int_equal(fxc_camera3d_add_blast(camera, &blast, fixed3(1, 0, 2)), FXC_OK);
}

static fxc_view3d wander(fxc_camera3d *camera, int32_t tick) {
    const fxc_subject3d hero = {.position = {3 * fxc_sin(tick * 150), 0, tick * 900},
                                .facing = tick * 99};
    const fxc_input3d look = {fxc_sin(tick * 300) / 200, fxc_cos(tick * 500) / 400, tick == 30};
    return fxc_camera3d_step(camera, &hero, &look, NULL);
}

static void once_shake_is_over_the_view_is_that_of_a_camera_that_never_shook(void **state) {
    (void)state;
    for (uint32_t kind = 0; kind < FXC_PRESET3D_COUNT; kind++) {
        const fxc_camera3d_config config = preset3d(kind);
        fxc_camera3d calm;
        fxc_camera3d shaken;
        double furthest = 0;
        start3d(&calm, &config);
        start3d(&shaken, &config);
        for (int32_t tick = 0; tick < 500; tick++) {
            if (tick == 10) {
                shake_every_way(&shaken);
            }
            const fxc_view3d expected = wander(&calm, tick);
            const fxc_view3d view = wander(&shaken, tick);
            furthest = fmax(furthest, distance3(view.eye, expected.eye));
            assert_int_equal(view.pad_yaw, expected.pad_yaw);
            assert_true(tick < 450 || fxc_view3d_hash(&view) == fxc_view3d_hash(&expected));
        }
        assert_within(furthest, 0.1, 2);
    }
}

static void a_restored_camera_shakes_the_same(void **state) {
    (void)state;
    const fxc_camera3d_config config = preset3d(FXC_PRESET3D_FRAMED);
    fxc_camera3d camera;
    uint32_t hashes[100];
    start3d(&camera, &config);
    shake_every_way(&camera);
    for (int32_t tick = 0; tick < 7; tick++) {
        (void)wander(&camera, tick);
    }
    fxc_camera3d snapshot = camera;
    for (int32_t tick = 0; tick < 100; tick++) {
        const fxc_view3d view = wander(&camera, 7 + tick);
        hashes[tick] = fxc_view3d_hash(&view);
    }
    for (int32_t tick = 0; tick < 100; tick++) {
        const fxc_view3d view = wander(&snapshot, 7 + tick);
        assert_int_equal(fxc_view3d_hash(&view), hashes[tick]);
    }
}

static fxc_vec3 peak_of_blast(fxc_vec3 place) {
    const fxc_camera3d_config config = preset3d(FXC_PRESET3D_FIRST_PERSON);
    const fxc_subject3d hero = {.facing = FXC_DEGREES(70)};
    const fxc_blast blast = {FXC_ONE, 20 * FXC_ONE, FXC_ONE / 10, FXC_ONE};
    fxc_camera3d camera;
    start3d(&camera, &config);
    (void)run3d(&camera, &hero, 1);
    assert_int_equal(fxc_camera3d_add_blast(&camera, &blast, place), FXC_OK);
    return run3d(&camera, &hero, 6).eye;
}

static void a_blast_pushes_the_eye_away_and_weakens_with_distance(void **state) {
    (void)state;
    assert_point(peak_of_blast(fixed3(5, 1.6, 0)), -0.75, 1.6, 0, 0.02);
    assert_point(peak_of_blast(fixed3(0, 1.6, -15)), 0, 1.6, 0.25, 0.02);
    assert_point(peak_of_blast(fixed3(0, 30, 0)), 0, 1.6, 0, 0.0001);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trauma_matches_the_reference_on_every_rig),
        cmocka_unit_test(pitch_shake_is_about_the_right_of_a_rolled_view),
        cmocka_unit_test(once_shake_is_over_the_view_is_that_of_a_camera_that_never_shook),
        cmocka_unit_test(a_restored_camera_shakes_the_same),
        cmocka_unit_test(a_blast_pushes_the_eye_away_and_weakens_with_distance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
