/* Whether a view shows any of its subject, which is taken to be a line from the pivot to the knees.
 */
#ifndef FIXCAM_3D_BODY3D_H
#define FIXCAM_3D_BODY3D_H

#include "fixcam/view3d.h"

/* An `edge` that leaves alone all but a subject that would be lost. */
#define FXC_BODY3D_LAST_EDGE (63 * FXC_ONE / 64)

/* In view space. The subject counts as in view at no less than the depth `nearest`, and the view
 * is taken to be no narrower than it is at the depth `narrowest`. */
typedef struct fxc_body3d {
    const fxc_lens3d *lens;
    fix16_t edge; /* the share of the way from the middle of the picture to its edge that counts */
    fix16_t nearest, narrowest;
    fxc_vec3 pivot, knees;
} fxc_body3d;

/* A quick test of the pivot alone, which most ticks pass. */
bool fxc_body3d_is_well_in_view(const fxc_body3d *body);

/* Finds the least move of the eye that shows any of the body. Returns the share of the way from the
 * pivot to the knees at which it then does. */
fix16_t fxc_body3d_least_move(fxc_vec3 *least, const fxc_body3d *body);

/* Takes off a move as much as is `allowed` on each axis, on the same side. */
void fxc_body3d_forgive(fxc_vec3 *move, const fxc_vec3 *allowed);

#endif
