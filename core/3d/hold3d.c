/* The screen's edge acts as a hard limit, but only for a subject that would be lost altogether. Its
 * chest may leave the picture, as in a jump, so long as its legs stay. */
#include "3d/hold3d.h"

#include "3d/body3d.h"
#include "3d/chase3d.h"
#include "3d/pose3d.h"
#include "math/scalar.h"
#include "math/vec3.h"

/* A subject is out of view when it is nearer than the rig's depth divided by this. */
#define HOLD3D_NEAREST 8
/* Rounding alone must not keep a camera moving: a move is dropped up to this many LSB, plus the
 * depth divided by the ratio. */
#define HOLD3D_ROUNDING 32
#define HOLD3D_ROUNDING_RATIO 4096

/* Finds the least move that shows the body. A config may leave even a resting subject out of view,
 * so the move that such a subject would need is forgiven. */
static void find_move(fxc_vec3 *move, fxc_body3d *body, const fxc_basis *basis,
                      const fxc_shot3d *shot, const fxc_rig3d *rig) {
    const fxc_chase3d *chase = &rig->chase;
    body->knees = shot->pivot;
    body->knees.y = fxc_body3d_knees(chase->subject.y, chase->usual_eye_height);
    fxc_basis_resolve(&body->knees, basis, &body->knees, &shot->eye);
    fxc_vec3 to_rest = fxc_chase3d_position(chase);
    fxc_basis_resolve(&to_rest, basis, &to_rest, &chase->subject);
    if (rig->orthographic) {
        body->knees.z = shot->depth;
        to_rest.z = 0;
    }
    (void)fxc_body3d_least_move(move, body);

    fxc_vec3_add(&body->pivot, &to_rest);
    fxc_vec3_add(&body->knees, &to_rest);
    fxc_vec3 *const allowed = &to_rest;
    (void)fxc_body3d_least_move(allowed, body);
    fxc_body3d_forgive(move, allowed);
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
    body.pivot.z = rig->orthographic ? shot->depth : body.pivot.z;
    if (fxc_body3d_is_well_in_view(&body)) {
        return true;
    }
    fxc_vec3 move;
    find_move(&move, &body, &basis, shot, rig);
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
