/* Whether a view shows any of its subject, whose body is an upright line down to its knees. */
#ifndef FIXCAM_3D_BODY3D_H
#define FIXCAM_3D_BODY3D_H

#include "fixcam/view3d.h"
#include "math/scalar.h"

/* An `edge` so near the picture's own that only a subject who is about to be lost passes it. */
#define FXC_BODY3D_LAST_EDGE (63 * FXC_ONE / 64)

/* The height in the world at which a body ends. Feet alone are too little to count as in view. */
static inline fix16_t fxc_body3d_knees(fix16_t feet, fix16_t eye_height) {
    return fxc_add(feet, eye_height / 7);
}

/* A body in view space, and what counts as in view. */
typedef struct fxc_body3d {
    const fxc_lens3d *lens;
    fix16_t edge; /* the share of the way from the middle of the picture to its edge that counts */
    fix16_t nearest;   /* the least depth that counts */
    fix16_t narrowest; /* nearer than this depth, the view is taken to narrow no further */
    fxc_vec3 pivot, knees;
} fxc_body3d;

/* A quick test of the pivot alone, which most ticks pass. */
bool fxc_body3d_is_well_in_view(const fxc_body3d *body);

/* Finds the least move of the eye, in view space, that shows any of the body. Returns the point
 * that then shows, as a share of the way from the pivot to the knees. */
fix16_t fxc_body3d_least_move(fxc_vec3 *least, const fxc_body3d *body);

/* Shortens each axis of a move by that axis of `allowed`, where the two point the same way. */
void fxc_body3d_forgive(fxc_vec3 *move, const fxc_vec3 *allowed);

#endif
