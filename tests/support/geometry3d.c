#include "support/geometry3d.h"

fix16_t fixed1(double value) {
    return (fix16_t)lround(value * FXC_ONE);
}

fxc_vec3 fixed3(double x, double y, double z) {
    return (fxc_vec3){fixed1(x), fixed1(y), fixed1(z)};
}

double real1(fix16_t value) {
    return value * (1.0 / FXC_ONE);
}

real3 real3_of(fxc_vec3 vector) {
    return (real3){real1(vector.x), real1(vector.y), real1(vector.z)};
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

double uniform3d(fxc_random *random, double low, double high) {
    return low + (high - low) * (fxc_random_next(random) * (1 / 4294967296.0));
}

fxc_vec3 scattered3d(fxc_random *random, double reach) {
    fxc_vec3 point;
    point.x = fxc_random_spread(random, fixed1(reach));
    point.y = fxc_random_spread(random, fixed1(reach));
    point.z = fxc_random_spread(random, fixed1(reach));
    return point;
}

bool one_in3d(fxc_random *random, uint32_t count) {
    return fxc_random_next(random) % count == 0;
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

void check_within3d(double value, double low, double high, const char *file, int line) {
    if (!(value >= low && value <= high)) {
        print_error("%.6f is not within %.6f to %.6f\n", value, low, high);
        _fail(file, line);
    }
}

void check_point3d(fxc_vec3 point, real3 expected, double tolerance, const char *file, int line) {
    const real3 got = real3_of(point);
    check_within3d(got.x, expected.x - tolerance, expected.x + tolerance, file, line);
    check_within3d(got.y, expected.y - tolerance, expected.y + tolerance, file, line);
    check_within3d(got.z, expected.z - tolerance, expected.z + tolerance, file, line);
}

void check_basis3d(const fxc_basis *basis, const char *file, int line) {
    const real3 right = real3_of(basis->right);
    const real3 forward = real3_of(basis->forward);
    check_within3d(real3_dot(right, right), 0.999, 1.001, file, line);
    check_within3d(real3_dot(forward, forward), 0.999, 1.001, file, line);
    check_within3d(real3_dot(right, forward), -0.001, 0.001, file, line);
    check_point3d(basis->up, real3_cross(right, forward), 0.0005, file, line);
}
