/* The screen's edge acts as a hard limit, but only for a subject that would be lost altogether. Its
 * chest may leave the picture, as in a jump, so long as its legs stay. */
#include "3d/hold3d.h"

#include "3d/chase3d.h"
#include "3d/lens3d.h"
#include "3d/pose3d.h"
#include "math/scalar.h"
#include "math/vec3.h"

/* The knees are this share of the way from the feet to the pivot. */
#define HOLD3D_KNEES (FXC_ONE / 5)
/* A subject counts as in view no nearer than the rig's depth over this. */
#define HOLD3D_NEAREST 8
/* The point of the body that is nearest to the view is found to this share of its length. */
#define HOLD3D_FINEST_STEP (FXC_ONE / 1024)
/* Rounding alone must not keep a camera moving: so many LSB, plus the depth over the ratio. */
#define HOLD3D_ROUNDING 32
#define HOLD3D_ROUNDING_RATIO 4096

/* The subject in view space. */
typedef struct hold3d_body {
    const fxc_lens3d *lens;
    fix16_t nearest;
    fxc_vec3 pivot, knees;
} hold3d_body;

/* A quick test, which most ticks pass. */
static bool is_well_in_view(const hold3d_body *body) {
    const fxc_vec3 *pivot = &body->pivot;
    const fix16_t half =
        fxc_mul(fxc_min(body->lens->tan_x, body->lens->tan_y), pivot->z - pivot->z / 8);
    return pivot->z >= body->nearest && fxc_magnitude(pivot->x) <= (uint32_t)half &&
           fxc_magnitude(pivot->y) <= (uint32_t)half;
}

/* Replaces a point by the move of the eye that would bring it into view. */
static void move_to_show(fxc_vec3 *point, const hold3d_body *body) {
    const fix16_t too_near = fxc_min(fxc_sub(point->z, body->nearest), 0);
    fxc_lens3d_overflow(body->lens, point, body->nearest);
    point->z = too_near;
}

/* The least move that shows any point from the pivot to the knees. Along that line it falls to one
 * minimum, so a search by halves finds it. */
static void find_least_move(fxc_vec3 *least, const hold3d_body *body) {
    *least = body->pivot;
    move_to_show(least, body);
    fix16_t length = fxc_vec3_length(least);
    fix16_t best = 0;
    for (fix16_t step = FXC_ONE; step >= HOLD3D_FINEST_STEP && length != 0; step /= 2) {
        const fix16_t last = fxc_min(best + step, FXC_ONE);
        for (fix16_t share = best - step; share <= last; share += 2 * step) {
            fxc_vec3 move = body->pivot;
            fxc_vec3_lerp(&move, &body->knees, fxc_max(share, 0));
            move_to_show(&move, body);
            if (!fxc_vec3_is_longer(&move, length)) {
                length = fxc_vec3_length(&move);
                *least = move;
                best = fxc_max(share, 0);
            }
        }
    }
}

/* Where a config has even a resting subject out of view, it may be that far out. */
static void find_move(fxc_vec3 *move, hold3d_body *body, const fxc_basis *basis,
                      const fxc_shot3d *shot, const fxc_chase3d *chase) {
    body->knees = shot->pivot;
    body->knees.y = fxc_lerp(chase->subject.y, shot->pivot.y, HOLD3D_KNEES);
    fxc_basis_resolve(&body->knees, basis, &body->knees, &shot->eye);
    find_least_move(move, body);

    fxc_vec3 allowed = fxc_chase3d_position(chase);
    fxc_basis_resolve(&allowed, basis, &allowed, &chase->subject);
    fxc_vec3_add(&body->pivot, &allowed);
    fxc_vec3_add(&body->knees, &allowed);
    find_least_move(&allowed, body);
    fxc_lens3d_forgive(move, &allowed);
}

bool fxc_hold3d_pose(fxc_rig3d *rig, fxc_shot3d *shot, bool pushes) {
    fxc_basis basis;
    fxc_rig3d_pose_in(rig, shot, &basis);
    if (shot->depth == 0) {
        return true;
    }
    hold3d_body body;
    body.lens = &rig->lens;
    body.nearest = shot->depth / HOLD3D_NEAREST;
    fxc_basis_resolve(&body.pivot, &basis, &shot->pivot, &shot->eye);
    if (is_well_in_view(&body)) {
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
