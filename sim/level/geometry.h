/* Points and boxes in double precision, and the way between them and the library's Q16.16. */
#ifndef SIM_LEVEL_GEOMETRY_H
#define SIM_LEVEL_GEOMETRY_H

#include "level.h"

#include <math.h>

#define FULL_TURN_DEGREES 360.0
#define RIGHT_ANGLE_DEGREES 90.0

static inline double real_of(fix16_t value) {
    return value / (double)FXC_ONE;
}

/** The nearest Q16.16 number that does not stand for an open side. */
static inline fix16_t fixed_of(double number) {
    return (fix16_t)fmin(fmax(round(number * FXC_ONE), FXC_OPEN_LOW + 1), FXC_OPEN_HIGH - 1);
}

static inline sim_point point_of2(fxc_vec2 vector) {
    return (sim_point){real_of(vector.x), real_of(vector.y), 0};
}

static inline sim_point point_of3(fxc_vec3 vector) {
    return (sim_point){real_of(vector.x), real_of(vector.y), real_of(vector.z)};
}

static inline fxc_vec2 vec2_of(sim_point point) {
    return (fxc_vec2){fixed_of(point.x), fixed_of(point.y)};
}

static inline fxc_vec3 vec3_of(sim_point point) {
    return (fxc_vec3){fixed_of(point.x), fixed_of(point.y), fixed_of(point.z)};
}

static inline sim_point point_add(sim_point a, sim_point b) {
    return (sim_point){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline sim_point point_sub(sim_point a, sim_point b) {
    return (sim_point){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline sim_point point_scale(sim_point a, double factor) {
    return (sim_point){a.x * factor, a.y * factor, a.z * factor};
}

/** `start + way * times`. */
static inline sim_point point_moved(sim_point start, sim_point way, double times) {
    return point_add(start, point_scale(way, times));
}

static inline double point_dot(sim_point a, sim_point b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline sim_point point_cross(sim_point a, sim_point b) {
    return (sim_point){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double point_length(sim_point a) {
    return sqrt(point_dot(a, a));
}

static inline bool point_equals(sim_point a, sim_point b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

/** A place on a map, which shows a 3D level from above, with its z as y. */
static inline sim_point point_on_map(sim_point place, bool is_3d) {
    return (sim_point){place.x, is_3d ? place.z : place.y, 0};
}

/** x, y or z for 0, 1 or 2. */
static inline double point_axis(sim_point a, uint32_t axis) {
    const double parts[] = {a.x, a.y, a.z};
    return parts[axis];
}

/** The same angle, from 0 up to 360. */
static inline double degrees_in_turn(double degrees) {
    return fmod(fmod(degrees, FULL_TURN_DEGREES) + FULL_TURN_DEGREES, FULL_TURN_DEGREES);
}

/** Turns a point clockwise on a screen, about 0, 0. Right angles are exact. */
static inline sim_point point_turn(sim_point a, double degrees) {
    const double radians = degrees_in_turn(degrees) * (2 * M_PI / FULL_TURN_DEGREES);
    const bool square = fmod(degrees, RIGHT_ANGLE_DEGREES) == 0;
    const double sine = square ? round(sin(radians)) : sin(radians);
    const double cosine = square ? round(cos(radians)) : cos(radians);
    return (sim_point){a.x * cosine - a.y * sine, a.x * sine + a.y * cosine, a.z};
}

/** Whether a polygon holds a place: a ray from it to the right crosses an odd number of sides. */
static inline bool polygon_holds(const sim_point *corners, uint32_t count, double x, double y) {
    bool inside = false;
    for (uint32_t i = 0; i < count; i++) {
        const sim_point a = corners[i], b = corners[(i + 1) % count];
        if ((a.y > y) != (b.y > y) && x < a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y)) {
            inside = !inside;
        }
    }
    return inside;
}

/** A box that holds nothing, to grow from. */
static inline sim_box box_empty(void) {
    return (sim_box){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};
}

static inline bool box_is_empty(sim_box box) {
    return box.low.x > box.high.x;
}

/** In 2D, with its edges. */
static inline bool box_holds(sim_box box, sim_point place) {
    return place.x >= box.low.x && place.x <= box.high.x && place.y >= box.low.y &&
           place.y <= box.high.y;
}

static inline sim_box box_join(sim_box a, sim_box b) {
    return (sim_box){
        {fmin(a.low.x, b.low.x), fmin(a.low.y, b.low.y), fmin(a.low.z, b.low.z)},
        {fmax(a.high.x, b.high.x), fmax(a.high.y, b.high.y), fmax(a.high.z, b.high.z)}};
}

static inline sim_box box_around(const sim_point *points, uint32_t count) {
    sim_box box = box_empty();
    for (uint32_t i = 0; i < count; i++) {
        box = box_join(box, (sim_box){points[i], points[i]});
    }
    return box;
}

static inline sim_point box_center(sim_box box) {
    return point_scale(point_add(box.low, box.high), 0.5);
}

#endif
