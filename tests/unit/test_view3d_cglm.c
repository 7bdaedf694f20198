/* Rotation, look-at, projection and culling against cglm, which shares no code with the core. It
 * works in floats, so these stay near the origin. */
#include <cglm/cglm.h>

#include "support/geometry3d.h"

#define ROUNDS 200

static void to_cglm(vec3 out, fxc_vec3 vector) {
    out[0] = (float)real(vector.x);
    out[1] = (float)real(vector.y);
    out[2] = (float)real(vector.z);
}

static float cglm_angle(fix16_t turns) {
    return (float)(real(turns) * TURN_RADIANS);
}

static void assert_matrix(const fix16_t actual[16], mat4 expected, double tolerance) {
    for (size_t i = 0; i < 16; i++) {
        const double value = expected[i / 4][i % 4];
        assert_about(real(actual[i]), value, tolerance * fmax(1, fabs(value)));
    }
}

/* One random view, as the core and as cglm see it. */
typedef struct twin_views {
    fxc_view3d view;
    mat4 look, lens, both;
} twin_views;

static void make_twins(twin_views *twins, fxc_random *random) {
    fxc_camera3d_config config = FXC_CAMERA3D_DEFAULTS(320, 200, 60);
    config.view.viewport_x = 16;
    config.view.viewport_y = 40;
    config.view.near_plane = FXC_ONE / 2;
    config.view.far_plane = 30 * FXC_ONE;
    const fix16_t fov = fixed_degrees(uniform(random, 10, 120));
    const fxc_vec3 eye = scattered3d(random, 10);
    const fxc_vec3 target = scattered3d(random, 10);
    const fxc_shot3d shot = fxc_shot3d_look_at(eye, target, fov, 0);
    fxc_screen3d screen;
    assert_int_equal(fxc_screen3d_init(&screen, &config), FXC_OK);
    twins->view = fxc_screen3d_step(&screen, &shot, NULL, NULL);

    vec3 from;
    vec3 to;
    to_cglm(from, eye);
    to_cglm(to, target);
    glm_lookat(from, to, GLM_YUP, twins->look);
    glm_perspective(cglm_angle(fov), 1.6F, 0.5F, 30, twins->lens);
    glm_mat4_mul(twins->lens, twins->look, twins->both);
}

static void angles_turn_in_the_documented_order(void **state) {
    (void)state;
    fxc_random random = seeded(1);
    for (uint32_t round = 0; round < ROUNDS; round++) {
        const fxc_vec3 turns = scattered3d(&random, 2);
        const fxc_angles angles = {turns.x, turns.y, turns.z, fxc_random_spread(&random, FXC_ONE)};
        const fxc_basis basis = fxc_basis_from_angles(&angles);
        mat4 turn = GLM_MAT4_IDENTITY_INIT;
        glm_rotate(turn, cglm_angle(angles.yaw), (vec3){0, 1, 0});
        glm_rotate(turn, cglm_angle(angles.pitch), (vec3){1, 0, 0});
        glm_rotate(turn, cglm_angle(angles.pan), (vec3){0, 1, 0});
        glm_rotate(turn, cglm_angle(angles.roll), (vec3){0, 0, -1});
        const double tolerance = 12.0 / FXC_ONE;
        assert_point(basis.right, turn[0][0], turn[0][1], turn[0][2], tolerance);
        assert_point(basis.up, turn[1][0], turn[1][1], turn[1][2], tolerance);
        assert_point(basis.forward, -turn[2][0], -turn[2][1], -turn[2][2], tolerance);
        assert_orthonormal(&basis);
    }
}

static void the_matrices_are_look_at_and_perspective(void **state) {
    (void)state;
    fxc_random random = seeded(2);
    for (uint32_t round = 0; round < ROUNDS; round++) {
        twin_views twins;
        fix16_t matrix[16];
        make_twins(&twins, &random);
        fxc_view3d_projection_matrix(&twins.view, matrix);
        assert_matrix(matrix, twins.lens, 0.0002);
        fxc_view3d_view_matrix(&twins.view, matrix);
        assert_matrix(matrix, twins.look, 0.003);
        assert_point(twins.view.basis.forward, -twins.look[0][2], -twins.look[1][2],
                     -twins.look[2][2], 0.0002);
    }
}

static void points_land_on_the_same_pixels(void **state) {
    (void)state;
    fxc_random random = seeded(3);
    for (uint32_t round = 0; round < ROUNDS; round++) {
        twin_views twins;
        make_twins(&twins, &random);
        /* cglm counts rows upwards, and depth from 0 to 1 between the planes. */
        const float x = (float)uniform(&random, 0, 320);
        const float y = (float)uniform(&random, 0, 200);
        const float z = (float)uniform(&random, 0.5, 1);
        vec3 world;
        glm_unproject((vec3){x, y, z}, twins.both, (vec4){0, 0, 320, 200}, world);
        const real3 pixel = pixel3d(&twins.view, fixed3(world[0], world[1], world[2]));
        assert_about(pixel.x, 16 + x, 0.25);
        assert_about(pixel.y, 40 + 200 - y, 0.25);
        assert_point(fxc_view3d_unproject(&twins.view, fixed3(16 + x, 240 - y, pixel.z)), world[0],
                     world[1], world[2], 0.0005 * pixel.z);
    }
}

static bool cglm_sees_box(vec4 planes[6], fxc_vec3 low, fxc_vec3 high, float growth) {
    vec3 box[2];
    to_cglm(box[0], low);
    to_cglm(box[1], high);
    glm_vec3_subs(box[0], growth, box[0]);
    glm_vec3_adds(box[1], growth, box[1]);
    return glm_aabb_frustum(box, planes);
}

static void culling_agrees_except_within_a_hair_of_a_plane(void **state) {
    (void)state;
    fxc_random random = seeded(4);
    uint32_t boxes_seen = 0;
    uint32_t spheres_seen = 0;
    for (uint32_t round = 0; round < ROUNDS * 10; round++) {
        static twin_views twins;
        static vec4 planes[6];
        if (round % 20 == 0) {
            make_twins(&twins, &random);
            glm_frustum_planes(twins.both, planes);
        }
        const fxc_vec3 low = scattered3d(&random, 25);
        const fix16_t size = fixed(uniform(&random, 0.1, 6));
        const fxc_vec3 high = {low.x + size, low.y + size / 2, low.z + 2 * size};
        const bool box_seen = fxc_view3d_sees_box(&twins.view, low, high);
        assert_int_equal(box_seen, cglm_sees_box(planes, low, high, box_seen ? 0.01F : -0.01F));

        vec3 center;
        double inside = INFINITY;
        to_cglm(center, low);
        for (size_t i = 0; i < 6; i++) {
            inside = fmin(inside, glm_vec3_dot(planes[i], center) + planes[i][3] + real(size));
        }
        const bool sphere_seen = fxc_view3d_sees_sphere(&twins.view, low, size);
        assert_true(sphere_seen ? inside > -0.01 : inside < 0.01);
        boxes_seen += box_seen;
        spheres_seen += sphere_seen;
    }
    assert_in_range(boxes_seen, ROUNDS, ROUNDS * 9);
    assert_in_range(spheres_seen, ROUNDS, ROUNDS * 9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(angles_turn_in_the_documented_order),
        cmocka_unit_test(the_matrices_are_look_at_and_perspective),
        cmocka_unit_test(points_land_on_the_same_pixels),
        cmocka_unit_test(culling_agrees_except_within_a_hair_of_a_plane),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
