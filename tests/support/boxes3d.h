/* A world of boxes, in double precision, for a spring arm to collide with. */
#ifndef TESTS_SUPPORT_BOXES3D_H
#define TESTS_SUPPORT_BOXES3D_H

#include "support/geometry3d.h"

typedef struct box3d {
    double low[3], high[3];
} box3d;

typedef struct boxes3d {
    const box3d *boxes;
    size_t count;
    /** Where the boxes' origin is in the world. */
    real3 origin;
    uint32_t sweeps;
} boxes3d;

/** An fxc_sweep3d_fn and an fxc_raycast3d_fn, whose context is a boxes3d. The sweep grows each box
 * by the radius. */
fix16_t boxes3d_sweep(void *world, const fxc_ray3d *ray, fix16_t length, fix16_t radius);
fix16_t boxes3d_raycast(void *world, const fxc_ray3d *ray, fix16_t length);

/** The distance from a point to the nearest box: 0 inside one. */
double boxes3d_room(const boxes3d *world, fxc_vec3 point);

/** Whether a sphere about the eye that holds the whole near plane is clear of every box. */
bool boxes3d_clear_of(const boxes3d *world, const fxc_view3d *view);

#endif
