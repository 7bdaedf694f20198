/* 3D shots, views and sweeps, as released. Later changes may only add to this file. */
#include "pins.h"

#include <fixcam/fixcam.h>
#include <fixcam/tuned_camera.h>

STRUCTS(fxc_angles, fxc_basis, fxc_shot3d, fxc_ray3d, fxc_collider3d, fxc_raycaster3d);
STRUCTS(fxc_lens3d, fxc_view3d, fxc_screen3d);
FIELDS(fxc_angles, fix16_t, yaw, pitch, pan, roll);
FIELDS(fxc_basis, fxc_vec3, right, up, forward);
FIELDS(fxc_shot3d, fxc_vec3, eye, pivot, shoulder);
FIELDS(fxc_shot3d, fix16_t, fov, radius, solidity, pad_reach, pad_turn);
FIELDS(fxc_shot3d, fxc_angles, angles);
FIELDS(fxc_shot3d, bool, swept, steered, cut);
FIELDS(fxc_ray3d, fxc_vec3, origin, direction);
FIELDS(fxc_collider3d, fxc_sweep3d_fn, sweep);
FIELDS(fxc_collider3d, void *, context);
FIELDS(fxc_raycaster3d, fxc_raycast3d_fn, raycast);
FIELDS(fxc_raycaster3d, void *, context);
FIELDS(fxc_lens3d, int32_t, width, height, viewport_x, viewport_y);
FIELDS(fxc_lens3d, fix16_t, near_plane, far_plane, fov, tan_x, tan_y, focal_length);
FIELDS(fxc_view3d, fxc_vec3, eye);
FIELDS(fxc_view3d, fxc_basis, basis);
FIELDS(fxc_view3d, fxc_angles, angles);
FIELDS(fxc_view3d, fxc_lens3d, lens);
FIELDS(fxc_view3d, fix16_t, pad_reach, pad_yaw);
FIELDS(fxc_view3d, bool, cut);

SAME_TYPE(fxc_sweep3d_fn, fix16_t (*)(void *, const fxc_ray3d *, fix16_t, fix16_t));
SAME_TYPE(fxc_raycast3d_fn, fix16_t (*)(void *, const fxc_ray3d *, fix16_t));
FUNCTION(fxc_basis, fxc_basis_from_angles, const fxc_angles *);
FUNCTION(fxc_shot3d, fxc_shot3d_look_at, fxc_vec3, fxc_vec3, fix16_t, fix16_t);
FUNCTION(fxc_shot3d, fxc_shot3d_blend, const fxc_shot3d *, const fxc_shot3d *, fix16_t);
FUNCTION(void, fxc_shot3d_shift, fxc_shot3d *, fxc_vec3);
FUNCTION(fix16_t, fxc_sweep3d_by_rays, void *, const fxc_ray3d *, fix16_t, fix16_t);
FUNCTION(fxc_vec3, fxc_view3d_pad, const fxc_view3d *, fix16_t, fix16_t);
FUNCTION(bool, fxc_view3d_project, const fxc_view3d *, fxc_vec3, fxc_vec3 *);
FUNCTION(fxc_vec3, fxc_view3d_unproject, const fxc_view3d *, fxc_vec3);
FUNCTION(fxc_ray3d, fxc_view3d_ray, const fxc_view3d *, fix16_t, fix16_t);
FUNCTION(fxc_ray3d, fxc_view3d_aim_ray, const fxc_view3d *);
FUNCTION(fxc_vec3, fxc_view3d_to_view_space, const fxc_view3d *, fxc_vec3);
FUNCTION(bool, fxc_view3d_project_view_space, const fxc_view3d *, fxc_vec3, fxc_vec3 *);
FUNCTION(bool, fxc_view3d_clip_segment, const fxc_view3d *, fxc_vec3 *, fxc_vec3 *);
FUNCTION(bool, fxc_view3d_sees_sphere, const fxc_view3d *, fxc_vec3, fix16_t);
FUNCTION(bool, fxc_view3d_sees_box, const fxc_view3d *, fxc_vec3, fxc_vec3);
FUNCTION(void, fxc_view3d_view_matrix, const fxc_view3d *, fix16_t *);
FUNCTION(void, fxc_view3d_projection_matrix, const fxc_view3d *, fix16_t *);
FUNCTION(fxc_view3d, fxc_view3d_interpolate, const fxc_view3d *, const fxc_view3d *, fix16_t);
FUNCTION(void, fxc_view3d_shift, fxc_view3d *, fxc_vec3);
FUNCTION(fxc_vec3, fxc_view3d_frame, const fxc_view3d *, fxc_vec3, fxc_vec2, fix16_t);
FUNCTION(uint32_t, fxc_view3d_hash, const fxc_view3d *);
FUNCTION(fxc_status, fxc_screen3d_init, fxc_screen3d *, const fxc_camera3d_config *);
FUNCTION(fxc_status, fxc_screen3d_configure, fxc_screen3d *, const fxc_camera3d_config *);
FUNCTION(fxc_view3d, fxc_screen3d_step, fxc_screen3d *, const fxc_shot3d *, const fxc_shake *,
         const fxc_collider3d *);
FUNCTION(void, fxc_screen3d_shift, fxc_screen3d *, fxc_vec3);
FUNCTION(void, fxc_screen3d_set_debug_offset, fxc_screen3d *, fxc_vec3);

EQUAL(FXC_MIN_FOV, 1820);
EQUAL(FXC_NARROWEST_FOV, 364);
AT_LEAST(FXC_MAX_FOV, 21845);

static const fxc_vec3 origin = FXC_VEC3(0, 0, 0), ahead = FXC_VEC3(0, 0, -8);
static const fxc_vec3 delta = FXC_VEC3(10, 0, 0);

static fix16_t meet_nothing(void *context, const fxc_ray3d *ray, fix16_t length) {
    (void)context;
    (void)ray;
    return length;
}

static void use_view(const fxc_view3d *view) {
    fxc_vec3 point = origin;
    CHECK(fxc_view3d_project_coarse(view, ahead, &point) && point.x == FXC_INT(120));
    CHECK(fxc_view3d_project(view, ahead, &point) && point.x == FXC_INT(120));
    CHECK(fxc_view3d_unproject(view, point).z == ahead.z);
    CHECK(fxc_view3d_ray(view, point.x, point.y).direction.z == -FXC_ONE);
    CHECK(fxc_view3d_aim_ray(view).direction.z == -FXC_ONE);
    CHECK(fxc_view3d_pad(view, FXC_ONE, 0).x == FXC_ONE);
    CHECK(fxc_view3d_sees_sphere(view, ahead, FXC_ONE) && fxc_view3d_sees_box(view, ahead, delta));
    CHECK(fxc_view3d_frame(view, ahead, (fxc_vec2){FXC_ONE / 2, FXC_ONE / 2}, FXC_INT(8)).z == 0);

    fxc_vec3 near = origin;
    fxc_vec3 far = fxc_view3d_to_view_space(view, ahead);
    CHECK(fxc_view3d_clip_segment(view, &near, &far) && near.z == view->lens.near_plane);
    CHECK(fxc_view3d_project_view_space(view, far, &point) && point.y == FXC_INT(80));

    fix16_t matrix[16];
    fxc_view3d_view_matrix(view, matrix);
    CHECK(matrix[15] == FXC_ONE);
    fxc_view3d_view_matrix_20_12(view, matrix);
    CHECK(matrix[15] == 4096);
    fxc_view3d_projection_matrix(view, matrix);
    CHECK(matrix[11] == -FXC_ONE);

    fxc_view3d moved = *view;
    fxc_view3d_shift(&moved, delta);
    CHECK(fxc_view3d_hash(&moved) != fxc_view3d_hash(view));
    CHECK(fxc_view3d_interpolate(view, &moved, FXC_ONE).eye.x == delta.x);
}

static void use_regions3d(void) {
    static const fxc_camera3d_config own = FXC_CAMERA3D_ORBIT(240, 160, 50);
    static const fxc_override3d narrow[] = {{FXC_OVERRIDE3D_FOV, FXC_DEGREES(30)}};
    static const fxc_region3d boxes[] = {
        {.half_size = FXC_VEC3(2, 2, 2), .overrides = narrow, .override_count = 1}};
    static fxc_camera3d camera;
    static fxc_regions3d regions;
    const fxc_regions3d_config config = FXC_REGIONS3D_DEFAULTS(boxes, 1, &own);
    const fxc_subject3d hero = {.position = delta};
    OK(fxc_camera3d_init(&camera, &own));
    OK(fxc_regions3d_init(&regions, &config));
    OK(fxc_regions3d_configure(&regions, &camera.rig, &own));
    fxc_regions3d_shift(&regions, delta);
    fxc_regions3d_step(&regions, &camera.rig, &hero);
    CHECK(fxc_camera3d_step(&camera, &hero, NULL, NULL).lens.fov == FXC_DEGREES(30));
    CHECK(fxc_screen3d_pad(&camera.screen, FXC_ONE, 0).x == FXC_ONE);

    fxc_camera3d_config centimetres = own;
    OK(fxc_camera3d_config_scale(&centimetres, FXC_INT(100)));

    static fxc_tuning tuning;
    static fxc_tuned_camera tuned;
    const fxc_level3d level = {.regions = config};
    OK(fxc_tuning_defaults(&tuning, FXC_KIND_ORBIT));
    OK(fxc_tuned_camera_init(&tuned, &tuning, NULL));
    OK(fxc_tuned_camera_set_level3d(&tuned, &tuning, &level));
}

void use_view3d(void) {
    use_regions3d();
    const fxc_shot3d shot = fxc_shot3d_look_at(origin, ahead, FXC_DEGREES(90), 0);
    fxc_shot3d moved = shot;
    fxc_shot3d_shift(&moved, delta);
    CHECK(fxc_shot3d_blend(&shot, &moved, FXC_ONE / 2).eye.x == FXC_INT(5));
    CHECK(fxc_basis_from_angles(&shot.angles).forward.z == -FXC_ONE);

    fxc_raycaster3d rays = {meet_nothing, NULL};
    const fxc_collider3d walls = {fxc_sweep3d_by_rays, &rays};
    const fxc_ray3d ray = {origin, FXC_VEC3(1, 0, 0)};
    CHECK(fxc_sweep3d_by_rays(&rays, &ray, FXC_INT(4), FXC_ONE / 4) >= FXC_INT(4));

    const fxc_camera3d_config config = FXC_CAMERA3D_CINEMATIC(240, 160, 50);
    fxc_screen3d screen;
    OK(fxc_screen3d_init(&screen, &config));
    OK(fxc_screen3d_configure(&screen, &config));
    fxc_screen3d_shift(&screen, delta);
    const fxc_view3d view = fxc_screen3d_step(&screen, &shot, NULL, &walls);
    use_view(&view);
    fxc_screen3d_set_debug_offset(&screen, delta);
    CHECK(fxc_screen3d_step(&screen, &shot, NULL, NULL).eye.x == delta.x);
}
