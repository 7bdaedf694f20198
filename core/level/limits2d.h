/* The lines that can keep a view clear of a wall. A view is clear of a wall exactly when one of
 * them lies between the two: the wall's own line, or an upright one past either end. */
#ifndef FIXCAM_LEVEL_LIMITS2D_H
#define FIXCAM_LEVEL_LIMITS2D_H

#include "level/convex2d.h"
#include "level/walls2d.h"

typedef struct fxc_limit2d {
    fxc_line line;
    /* Half the width of the passage that the line leads into, or INT32_MAX. */
    fix16_t half_opening;
} fxc_limit2d;

/* The wall's two faces, its neighbours at inner corners, and the four upright lines. */
#define FXC_MAX_LIMITS2D 8

typedef struct fxc_limits2d {
    uint8_t count;
    uint8_t first_spare; /* those from here on lead round no inner corner of the wall */
    uint8_t uprights;    /* a bit for each of `fxc_upright_normals` that is among them */
    fxc_limit2d items[FXC_MAX_LIMITS2D];
} fxc_limits2d;

/* The limits of a wall, its own line first. That takes its opening from the end nearer to `near`.
 */
void fxc_wall_limits(const fxc_walls *walls, size_t wall, fxc_vec2 near, fxc_limits2d *limits);

/* The limits that a view passes through as it rounds a corner; none unless it is an inner one. */
void fxc_corner_limits(const fxc_walls *walls, size_t corner, fxc_limits2d *limits);

/* How far a box of this half size reaches from its centre along a normal. */
fix16_t fxc_box_reach(fxc_vec2 half, fxc_vec2 normal);

/* Whether a wall is clear of a box, judging only by the box around the wall. */
static inline bool fxc_wall_misses(const fxc_walls *walls, size_t wall, const fxc_rect *box) {
    const fxc_vec2 *const a = &walls->corners[wall];
    const fxc_vec2 *const b = &walls->corners[fxc_wall_after(walls, wall)];
    return (a->x <= box->left && b->x <= box->left) || (a->x >= box->right && b->x >= box->right) ||
           (a->y <= box->top && b->y <= box->top) || (a->y >= box->bottom && b->y >= box->bottom);
}

fxc_rect fxc_box_around(fxc_vec2 center, fxc_vec2 half);

fxc_vec2 fxc_nearest_in_rect(const fxc_rect *rect, fxc_vec2 point);

/* One side of a rectangle, as a line that faces inwards. */
fxc_line fxc_side_of_rect(const fxc_rect *rect, size_t side);

/* Grows a box to hold another. */
void fxc_box_join(fxc_rect *box, const fxc_rect *other);

/* Narrows `bounds`, which holds the view, until no wall runs through it that does not run through
 * the view. That is the room that shake has. A view that shows past a wall anyway is left
 * `leeway`, for its scroll to round in: at an upright wall, only while its `step` takes it
 * towards that wall or away. */
void fxc_bounds_between_walls(const fxc_walls *walls, fxc_vec2 center, fxc_vec2 half, fxc_vec2 step,
                              fix16_t leeway, fxc_rect *bounds);

#endif
