#include "support/geometry3d.h"

fxc_vec3 fixed3(double x, double y, double z) {
    return (fxc_vec3){fixed(x), fixed(y), fixed(z)};
}

real3 real3_of(fxc_vec3 vector) {
    return (real3){real(vector.x), real(vector.y), real(vector.z)};
}

real3 real3_along(real3 a, real3 b, double amount) {
    return (real3){a.x + b.x * amount, a.y + b.y * amount, a.z + b.z * amount};
}

real3 real3_cross(real3 a, real3 b) {
    return (real3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

double real3_dot(real3 a, real3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

real3 real3_unit(real3 a) {
    return real3_along((real3){0, 0, 0}, a, 1 / sqrt(real3_dot(a, a)));
}

double distance3(fxc_vec3 a, fxc_vec3 b) {
    const real3 way = real3_along(real3_of(a), real3_of(b), -1);
    return sqrt(real3_dot(way, way));
}

double degrees_apart(fxc_vec3 a, fxc_vec3 b) {
    return 2 * asin(fmin(distance3(a, b) / 2, 1)) * 360 / TURN_RADIANS;
}

fxc_vec3 scattered3d(fxc_random *random, double reach) {
    fxc_vec3 point;
    point.x = fxc_random_spread(random, fixed(reach));
    point.y = fxc_random_spread(random, fixed(reach));
    point.z = fxc_random_spread(random, fixed(reach));
    return point;
}

fxc_camera3d_config preset3d(uint32_t kind) {
    fxc_camera3d_config config;
    assert_int_equal(fxc_camera3d_preset(&config, kind, 240, 240, 60), FXC_OK);
    return config;
}

void start3d(fxc_camera3d *camera, const fxc_camera3d_config *config) {
    assert_int_equal(fxc_camera3d_init(camera, config), FXC_OK);
}

fxc_view3d run3d(fxc_camera3d *camera, const fxc_subject3d *subject, uint32_t ticks) {
    for (uint32_t tick = 1; tick < ticks; tick++) {
        (void)fxc_camera3d_step(camera, subject, NULL, NULL);
    }
    return fxc_camera3d_step(camera, subject, NULL, NULL);
}

real3 pixel3d(const fxc_view3d *view, fxc_vec3 world) {
    fxc_vec3 screen;
    assert_true(fxc_view3d_project(view, world, &screen));
    return real3_of(screen);
}

void check_point3d(fxc_vec3 point, real3 expected, double tolerance, const char *file, int line) {
    const real3 got = real3_of(point);
    check_about(got.x, expected.x, tolerance, "x", file, line);
    check_about(got.y, expected.y, tolerance, "y", file, line);
    check_about(got.z, expected.z, tolerance, "z", file, line);
}

void check_basis3d(const fxc_basis *basis, const char *file, int line) {
    const real3 right = real3_of(basis->right);
    const real3 forward = real3_of(basis->forward);
    check_within(real3_dot(right, right), 0.999, 1.001, "a product of two axes", file, line);
    check_within(real3_dot(forward, forward), 0.999, 1.001, "a product of two axes", file, line);
    check_within(real3_dot(right, forward), -0.001, 0.001, "a product of two axes", file, line);
    check_point3d(basis->up, real3_cross(right, forward), 0.0005, file, line);
}
