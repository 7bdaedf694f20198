/* How a spring arm asks the game about its walls. */
#ifndef FIXCAM_SWEEP3D_H
#define FIXCAM_SWEEP3D_H

#include "base.h"

FXC_BEGIN_DECLS

/** A start and a unit direction. */
typedef struct fxc_ray3d {
    fxc_vec3 origin, direction;
} fxc_ray3d;

/** How far a sphere can travel along a ray before it touches anything but the subject's own body:
 * 0 if it starts inside something, and `length` or more if the way is clear. */
typedef fix16_t (*fxc_sweep3d_fn)(void *context, const fxc_ray3d *ray, fix16_t length,
                                  fix16_t radius);

/** A step argument, never stored. With a null collider or function nothing collides. */
typedef struct fxc_collider3d {
    fxc_sweep3d_fn sweep;
    void *context;
} fxc_collider3d;

/** How far a point can travel along a ray: 0 if it starts inside something, and `length` or more
 * if the way is clear. */
typedef fix16_t (*fxc_raycast3d_fn)(void *context, const fxc_ray3d *ray, fix16_t length);

typedef struct fxc_raycaster3d {
    fxc_raycast3d_fn raycast;
    void *context;
} fxc_raycaster3d;

/** A sweep function for games that have only a raycast. Its context is an fxc_raycaster3d:
 *
 *     fxc_raycaster3d rays = {my_raycast, &level};
 *     fxc_collider3d walls = {fxc_sweep3d_by_rays, &rays};
 *
 * It casts one ray down the middle and eight around it. That keeps 92% of the radius from a flat
 * wall at any angle, which a spring arm allows for. A thin post or a corner can slip between the
 * rays, so prefer a true sweep where you have one. */
fix16_t fxc_sweep3d_by_rays(void *raycaster, const fxc_ray3d *ray, fix16_t length, fix16_t radius);

FXC_END_DECLS

#endif
