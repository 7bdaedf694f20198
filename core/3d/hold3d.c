/* The screen's edge acts as a hard limit, but only for a subject that would be lost altogether. Its
 * chest may leave the picture, as in a jump, so long as its legs stay. */
#include "3d/hold3d.h"

#include "3d/body3d.h"
#include "3d/chase3d.h"
#include "3d/pose3d.h"
#include "math/scalar.h"
#include "math/vec3.h"

/* The knees are this share of the way from the feet to the pivot. */
#define HOLD3D_KNEES (FXC_ONE / 5)
/* A subject counts as in view no nearer than the rig's depth over this. */
#define HOLD3D_NEAREST 8
/* Rounding alone must not keep a camera moving: so many LSB, plus the depth over the ratio. */
#define HOLD3D_ROUNDING 32
#define HOLD3D_ROUNDING_RATIO 4096

/* Where a config has even a resting subject out of view, it may be that far out. */
static void find_move(fxc_vec3 *move, fxc_body3d *body, const fxc_basis *basis,
                      const fxc_shot3d *shot, const fxc_chase3d *chase) {
    body->knees = shot->pivot;
    body->knees.y = fxc_lerp(chase->subject.y, shot->pivot.y, HOLD3D_KNEES);
    fxc_basis_resolve(&body->knees, basis, &body->knees, &shot->eye);
    (void)fxc_body3d_least_move(move, body);

    fxc_vec3 allowed = fxc_chase3d_position(chase);
    fxc_basis_resolve(&allowed, basis, &allowed, &chase->subject);
    fxc_vec3_add(&body->pivot, &allowed);
    fxc_vec3_add(&body->knees, &allowed);
    (void)fxc_body3d_least_move(&allowed, body);
    fxc_body3d_forgive(move, &allowed);
}

bool fxc_hold3d_pose(fxc_rig3d *rig, fxc_shot3d *shot, bool pushes) {
    fxc_basis basis;
    fxc_rig3d_pose_in(rig, shot, &basis);
    if (shot->depth == 0) {
        return true;
    }
    fxc_body3d body;
    body.lens = &rig->lens;
    body.edge = FXC_BODY3D_LAST_EDGE;
    body.nearest = body.narrowest = shot->depth / HOLD3D_NEAREST;
    fxc_basis_resolve(&body.pivot, &basis, &shot->pivot, &shot->eye);
    if (fxc_body3d_is_well_in_view(&body)) {
        return true;
    }
    fxc_vec3 move;
    find_move(&move, &body, &basis, shot, &rig->chase);
    if (!fxc_vec3_is_longer(&move, HOLD3D_ROUNDING + shot->depth / HOLD3D_ROUNDING_RATIO)) {
        return true;
    }
    if (pushes) {
        fxc_vec3 push = {0, 0, 0};
        fxc_basis_advance(&push, &basis, &move);
        fxc_chase3d_push(&rig->chase, &push);
        fxc_vec3_add(&shot->eye, &push);
        fxc_vec3_add(&shot->shoulder, &push);
    }
    return pushes;
}
