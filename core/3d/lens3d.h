/* The frustum's shape, and framing within it. */
#ifndef FIXCAM_3D_LENS3D_H
#define FIXCAM_3D_LENS3D_H

#include "fixcam/config3d.h"
#include "fixcam/view3d.h"
#include "math/inline.h"

/* A subject is kept within this share of the way from the middle of the screen to its edge. */
#define FXC_LENS3D_EDGE (15 * FXC_ONE / 16)

/* Takes the viewport and the clip planes from a checked config. The field of view stays, or is the
 * config's if the lens is zeroed. */
void fxc_lens3d_tune(fxc_lens3d *lens, const fxc_view3d_config *config);

/* Half the view's height at a depth of 1. */
fix16_t fxc_fov_tangent(fix16_t fov);

/* Clamps the field of view to its range and works out what follows from it and the viewport. */
void fxc_lens3d_set_fov(fxc_lens3d *lens, fix16_t fov);

/* The depth that sets the size on screen of something at `depth`. */
FXC_MERGED fix16_t fxc_lens3d_scale_depth(const fxc_lens3d *lens, fix16_t depth) {
    return lens->ortho_depth != 0 ? lens->ortho_depth : depth;
}

/* The radius of a sphere about the eye that holds the near plane, with an eighth to spare for
 * sweeps that are made of rays. */
fix16_t fxc_lens3d_clearance(const fxc_lens3d *lens);

/* Moves an eye that has a point in the centre of its view, at a depth, to show it at
 * `screen_position`. */
void fxc_lens3d_frame(const fxc_lens3d *lens, const fxc_basis *basis,
                      const fxc_vec2 *screen_position, fix16_t depth, fxc_vec3 *eye);

/* How far past a side plane, measured across the view, a sphere's centre is when it touches. */
static inline fix16_t fxc_lens3d_margin(fix16_t tangent, fix16_t radius) {
    return fxc_mul(radius, fxc_length2(FXC_ONE, tangent));
}

#endif
