/* Double-precision vectors and assertions for the 3D suites. */
#ifndef TESTS_SUPPORT_GEOMETRY3D_H
#define TESTS_SUPPORT_GEOMETRY3D_H

#include "fixcam/camera3d.h"
#include "support/real.h"

typedef struct real3 {
    double x, y, z;
} real3;

fxc_vec3 fixed3(double x, double y, double z);
real3 real3_of(fxc_vec3 vector);

/** a + b * amount. */
real3 real3_along(real3 a, real3 b, double amount);
real3 real3_cross(real3 a, real3 b);
real3 real3_unit(real3 a);
double real3_dot(real3 a, real3 b);
double distance3(fxc_vec3 a, fxc_vec3 b);

/** Degrees between two unit directions. */
double degrees_apart(fxc_vec3 a, fxc_vec3 b);

fxc_vec3 scattered3d(fxc_random *random, double reach);

/** A kind's preset at 240x240 and 60 Hz. */
fxc_camera3d_config preset3d(uint32_t kind);
void start3d(fxc_camera3d *camera, const fxc_camera3d_config *config);

/** Steps with no input and no walls, and returns the last view. */
fxc_view3d run3d(fxc_camera3d *camera, const fxc_subject3d *subject, uint32_t ticks);

/** The pixel of a point that must be in front of the view. */
real3 pixel3d(const fxc_view3d *view, fxc_vec3 world);

void check_point3d(fxc_vec3 point, real3 expected, double tolerance, const char *file, int line);
void check_basis3d(const fxc_basis *basis, const char *file, int line);

#define assert_point(point, x, y, z, tolerance) \
    check_point3d(point, (real3){x, y, z}, tolerance, __FILE__, __LINE__)
#define assert_same_point(point, expected, tolerance) \
    check_point3d(point, real3_of(expected), tolerance, __FILE__, __LINE__)
/** Right-handed, and orthonormal to 0.001. */
#define assert_orthonormal(basis) check_basis3d(basis, __FILE__, __LINE__)

#endif
