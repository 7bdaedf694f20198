/* The view's helpers, and look-at where it is hardest. */
#include "support/geometry3d.h"

static fxc_view3d view_of(fxc_vec3 eye, fxc_vec3 target, fix16_t fov) {
    const fxc_camera3d_config config = FXC_CAMERA3D_DEFAULTS(240, 240, 60);
    const fxc_shot3d shot = fxc_shot3d_look_at(eye, target, fov, 0);
    fxc_screen3d screen;
    assert_int_equal(fxc_screen3d_init(&screen, &config), FXC_OK);
    (void)fxc_screen3d_step(&screen, &shot, NULL, NULL);
    return fxc_screen3d_step(&screen, &shot, NULL, NULL);
}

static void look_at_keeps_its_heading_straight_above_below_and_on_the_target(void **state) {
    (void)state;
    static const int32_t heights[] = {10, 0, -10};
    for (size_t i = 0; i < 3; i++) {
        const fxc_shot3d shot = fxc_shot3d_look_at(fixed3(4, heights[i], 2), fixed3(4, 0, 2),
                                                   FXC_DEGREES(60), FXC_DEGREES(90));
        const fxc_basis basis = fxc_basis_from_angles(&shot.angles);
        assert_orthonormal(&basis);
        assert_point(basis.right, 0, 0, -1, 0);
        assert_point(basis.forward, heights[i] == 0 ? -1 : 0, -heights[i] / 10.0, 0, 0);
    }
}

static void a_squared_distance_does_not_overflow(void **state) {
    (void)state;
    const fxc_vec3 far_off = fixed3(18000, 0, -24000);
    const fxc_view3d view = view_of(fixed3(0, 0, 0), far_off, FXC_DEGREES(60));
    const real3 pixel = pixel3d(&view, far_off);
    assert_point(view.basis.forward, 0.6, 0, -0.8, 0.0001);
    assert_about(pixel.x, 120, 0.05);
    assert_about(pixel.z, 30000, 0.5);
}

static void unproject_and_project_undo_each_other_at_every_depth(void **state) {
    (void)state;
    fxc_random random = seeded(6);
    for (uint32_t round = 0; round < 500; round++) {
        const fxc_vec3 eye = scattered3d(&random, 10000);
        const fxc_vec3 target = scattered3d(&random, 10000);
        const fxc_view3d view = view_of(eye, target, fixed_degrees(uniform(&random, 10, 120)));
        const double x = uniform(&random, 0, 240);
        const double y = uniform(&random, 0, 240);
        const double depth = exp2(uniform(&random, -2, 13));
        const fxc_vec3 world = fxc_view3d_unproject(&view, fixed3(x, y, depth));
        const real3 pixel = pixel3d(&view, world);
        assert_about(pixel.x, x, 0.2);
        assert_about(pixel.y, y, 0.2);
        assert_about(pixel.z, depth, 0.0001 * (1 + depth));

        const fxc_ray3d ray = fxc_view3d_ray(&view, fixed(x), fixed(y));
        const real3 way = real3_unit(real3_along(real3_of(world), real3_of(ray.origin), -1));
        assert_point(ray.direction, way.x, way.y, way.z, 0.0002);
    }
}

#define COARSE_ROUNDS 2000

static double along(fxc_vec3 unit, real3 way) {
    const real3 axis = real3_of(unit);
    return axis.x * way.x + axis.y * way.y + axis.z * way.z;
}

/* The model projects the same point through the same basis, in double precision. */
static void a_coarse_projection_is_within_a_4096th_of_the_focal_length(void **state) {
    (void)state;
    fxc_random random = seeded(7);
    fxc_view3d view;
    for (uint32_t round = 0; round < COARSE_ROUNDS; round++) {
        if (round % 20 == 0) {
            view = view_of(scattered3d(&random, 10000), scattered3d(&random, 10000),
                           fixed_degrees(uniform(&random, 7, 140)));
        }
        const double focal_length = view.lens.focal_length / 65536.0;
        const double turn = uniform(&random, 0, 7), aside = round % 2 ? 1 : uniform(&random, 0, 1);
        const fxc_vec3 world = fxc_view3d_unproject(
            &view, fixed3(120 + focal_length * aside * cos(turn),
                          120 + focal_length * aside * sin(turn), exp2(uniform(&random, -2, 13))));
        const real3 way = real3_along(real3_of(world), real3_of(view.eye), -1);
        const double depth = along(view.basis.forward, way);
        fxc_vec3 screen;
        assert_true(fxc_view3d_project_coarse(&view, world, &screen));
        const real3 pixel = real3_of(screen);
        assert_about(pixel.x, 120 + focal_length * along(view.basis.right, way) / depth,
                     focal_length / 4096);
        assert_about(pixel.y, 120 - focal_length * along(view.basis.up, way) / depth,
                     focal_length / 4096);
        assert_about(pixel.z, depth, depth * hypot(1, aside) / 8192 + 1 / 65536.0);
    }
}

static void a_coarse_projection_refuses_and_saturates_as_the_exact_one_does(void **state) {
    (void)state;
    const fxc_view3d plain = view_of(fixed3(0, 0, 0), fixed3(0, 0, -1), FXC_DEGREES(60));
    fxc_view3d flat = plain, long_lens = plain, remote = plain;
    flat.lens.ortho_depth = 7 * FXC_ONE;
    long_lens.lens.focal_length = INT32_MAX;
    remote.eye = fixed3(32000, 0, 32000);
    const struct {
        const fxc_view3d *view;
        fxc_vec3 world;
    } cases[] = {{&plain, fixed3(1, 2, 3)},           {&plain, fixed3(0, 0, 0)},
                 {&plain, fixed3(900, 2, -1)},        {&plain, fixed3(1, -900, -1)},
                 {&flat, fixed3(1, 2, -3)},           {&long_lens, fixed3(5, 2, -3)},
                 {&remote, fixed3(-32000, 0, -32000)}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        fxc_vec3 coarse, exact;
        assert_int_equal(fxc_view3d_project_coarse(cases[i].view, cases[i].world, &coarse),
                         fxc_view3d_project(cases[i].view, cases[i].world, &exact));
        assert_memory_equal(&coarse, &exact, sizeof exact);
    }
}

static void the_aim_ray_passes_through_the_middle(void **state) {
    (void)state;
    const fxc_view3d view = view_of(fixed3(1, 2, 3), fixed3(1, 5, -1), FXC_DEGREES(60));
    const fxc_ray3d ray = fxc_view3d_aim_ray(&view);
    assert_point(ray.origin, 1, 2, 3, 0);
    assert_point(ray.direction, 0, 0.6, -0.8, 0.0001);
}

static void a_point_short_of_the_near_plane_is_not_placed(void **state) {
    (void)state;
    const fxc_view3d view = view_of(fixed3(0, 0, 0), fixed3(0, 0, -1), FXC_DEGREES(90));
    fxc_vec3 screen;
    assert_false(fxc_view3d_project(&view, fixed3(1, 1, 3), &screen));
    assert_point(screen, 0, 0, -3, 0);
    assert_false(fxc_view3d_project(&view, (fxc_vec3){0, 0, 1 - view.lens.near_plane}, &screen));
    assert_true(fxc_view3d_project(&view, (fxc_vec3){0, 0, -view.lens.near_plane}, &screen));
    assert_true(fxc_view3d_project_view_space(&view, fixed3(2, 1, 4), &screen));
    assert_point(screen, 180, 90, 4, 0.001);
}

static void a_point_far_off_the_side_saturates_and_does_not_wrap(void **state) {
    (void)state;
    const fxc_view3d view = view_of(fixed3(0, 0, 0), fixed3(0, 0, -1), FXC_DEGREES(10));
    const real3 pixel = pixel3d(&view, fixed3(30000, 30000, -0.2));
    assert_within(pixel.x, 32000, 32768);
    assert_within(pixel.y, -32768, -32000);
}

static void a_segment_is_cut_on_the_near_plane_whichever_end_comes_first(void **state) {
    (void)state;
    const fxc_view3d view = view_of(fixed3(0, 0, 0), fixed3(0, 0, -1), FXC_DEGREES(60));
    const fix16_t depth = view.lens.near_plane;
    fxc_random random = seeded(7);
    for (uint32_t round = 0; round < 500; round++) {
        const fxc_vec3 a = scattered3d(&random, round % 2 == 0 ? 3 : 30000);
        const fxc_vec3 b = scattered3d(&random, round % 2 == 0 ? 3 : 30000);
        fxc_vec3 ends[] = {a, b, b, a};
        const bool shows = a.z >= depth || b.z >= depth;
        assert_int_equal(fxc_view3d_clip_segment(&view, &ends[0], &ends[1]), shows);
        assert_int_equal(fxc_view3d_clip_segment(&view, &ends[2], &ends[3]), shows);
        assert_same_point(ends[0], ends[3], 0);
        assert_same_point(ends[1], ends[2], 0);
        if (shows && a.z < depth) {
            const real3 way = real3_along(real3_of(b), real3_of(a), -1);
            const real3 cut = real3_along(real3_of(a), way, (real(depth) - real(a.z)) / way.z);
            const double slope = (fabs(way.x) + fabs(way.y)) / way.z;
            assert_int_equal(ends[0].z, depth);
            assert_point(ends[0], cut.x, cut.y, cut.z, 0.0002 * (1 + slope));
        } else {
            assert_same_point(ends[0], a, 0);
        }
    }
}

static void interpolation_turns_the_short_way_and_skips_a_cut(void **state) {
    (void)state;
    const fxc_view3d before = view_of(fixed3(0, 0, 0), fixed3(-1, 0, 5), FXC_DEGREES(40));
    fxc_view3d after = view_of(fixed3(4, 2, 0), fixed3(5, 2, 5), FXC_DEGREES(80));
    fxc_view3d view = fxc_view3d_interpolate(&before, &after, FXC_ONE / 2);
    assert_point(view.eye, 2, 1, 0, 0);
    assert_point(view.basis.forward, 0, 0, 1, 0.0002);
    assert_about(real(view.lens.tan_y), 0.57735, 0.0002);
    view = fxc_view3d_interpolate(&before, &after, -FXC_ONE);
    assert_int_equal(fxc_view3d_hash(&view), fxc_view3d_hash(&before));
    view = fxc_view3d_interpolate(&before, &after, FXC_ONE);
    assert_int_equal(fxc_view3d_hash(&view), fxc_view3d_hash(&after));
    after.cut = true;
    view = fxc_view3d_interpolate(&before, &after, 0);
    assert_int_equal(fxc_view3d_hash(&view), fxc_view3d_hash(&after));
    fxc_view3d_shift(&view, fixed3(1, 2, 3));
    assert_point(view.eye, 5, 4, 3, 0);
}

static void the_hash_notices_each_field_that_it_covers(void **state) {
    (void)state;
    fxc_view3d view = view_of(fixed3(1, 2, 3), fixed3(0, 0, 0), FXC_DEGREES(60));
    const uint32_t hash = fxc_view3d_hash(&view);
    fix16_t *const fields[] = {&view.eye.x,           &view.eye.y,           &view.eye.z,
                               &view.basis.forward.x, &view.basis.forward.y, &view.basis.forward.z,
                               &view.basis.up.x,      &view.basis.up.y,      &view.basis.up.z,
                               &view.lens.fov};
    for (size_t i = 0; i < sizeof fields / sizeof fields[0]; i++) {
        *fields[i] ^= 1;
        assert_int_not_equal(fxc_view3d_hash(&view), hash);
        *fields[i] ^= 1;
    }
    view.cut = true;
    assert_int_not_equal(fxc_view3d_hash(&view), hash);
}

static void the_debug_offset_moves_the_view_and_not_the_rig(void **state) {
    (void)state;
    const fxc_camera3d_config config = preset3d(FXC_PRESET3D_FIRST_PERSON);
    fxc_camera3d camera;
    start3d(&camera, &config);
    fxc_screen3d_set_debug_offset(&camera.screen, fixed3(1, 2, -3));
    const fxc_view3d view = run3d(&camera, &(fxc_subject3d){.facing = FXC_DEGREES(90)}, 5);
    assert_point(view.eye, 3, 3.6, -1, 0.0001);
    assert_point(fxc_rig3d_shot(&camera.rig)->eye, 0, 1.6, 0, 0.0001);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(look_at_keeps_its_heading_straight_above_below_and_on_the_target),
        cmocka_unit_test(a_squared_distance_does_not_overflow),
        cmocka_unit_test(unproject_and_project_undo_each_other_at_every_depth),
        cmocka_unit_test(a_coarse_projection_is_within_a_4096th_of_the_focal_length),
        cmocka_unit_test(a_coarse_projection_refuses_and_saturates_as_the_exact_one_does),
        cmocka_unit_test(the_aim_ray_passes_through_the_middle),
        cmocka_unit_test(a_point_short_of_the_near_plane_is_not_placed),
        cmocka_unit_test(a_point_far_off_the_side_saturates_and_does_not_wrap),
        cmocka_unit_test(a_segment_is_cut_on_the_near_plane_whichever_end_comes_first),
        cmocka_unit_test(interpolation_turns_the_short_way_and_skips_a_cut),
        cmocka_unit_test(the_hash_notices_each_field_that_it_covers),
        cmocka_unit_test(the_debug_offset_moves_the_view_and_not_the_rig),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
