/* The courtyard's geometry: boxes on flat ground, in metres. North is -z and east is +x. */
#ifndef DEMO_COURTYARD_YARD_H
#define DEMO_COURTYARD_YARD_H

#include "fixcam/math.h"
#include "fixcam/sweep3d.h"

#define YARD_CM(centimetres) ((centimetres)*FXC_ONE / 100)
#define YARD_MOST_BLOCKS 64

enum { YARD_X, YARD_Y, YARD_Z, YARD_AXES };

/** A face's number is twice its axis, plus one on the high side. */
enum { YARD_WEST, YARD_EAST, YARD_BOTTOM, YARD_TOP, YARD_NORTH, YARD_SOUTH, YARD_FACES };

/** Every surface that faces up has this bit in its colour, and a shadow clears it. So shadows
 *  darken any colour, and do not add up where they overlap. */
#define YARD_SUNLIT 4U

typedef union yard_point {
    fix16_t at[YARD_AXES];
    fxc_vec3 vec;
} yard_point;

typedef struct yard_box {
    yard_point low, high;
} yard_box;

/** A rectangle of paint: a box with no thickness, on one face. Later ones cover earlier ones. */
typedef struct yard_decal {
    yard_box box;
    uint8_t face, colour;
} yard_decal;

typedef struct yard_block {
    yard_box box;
    /** One for each face. */
    const uint8_t *colours;
    const yard_decal *decals;
    uint8_t decal_count;
    bool casts_shadow;
} yard_block;

/** No two overlap. */
extern const yard_block YARD_BLOCKS[];
extern const uint32_t YARD_BLOCK_COUNT;

/** Its box is the room that walkers have. The paving runs on under the walls, to leave no crack. */
extern const yard_block YARD_FLOOR;

/** Boxes that only touch do not overlap. */
static inline bool yard_overlap(const yard_box *a, const yard_box *b) {
    return a->low.vec.x < b->high.vec.x && b->low.vec.x < a->high.vec.x &&
           a->low.vec.z < b->high.vec.z && b->low.vec.z < a->high.vec.z &&
           a->low.vec.y < b->high.vec.y && b->low.vec.y < a->high.vec.y;
}

static inline yard_box yard_grown(const yard_box *box, fix16_t margin) {
    return (yard_box){
        {{box->low.vec.x - margin, box->low.vec.y - margin, box->low.vec.z - margin}},
        {{box->high.vec.x + margin, box->high.vec.y + margin, box->high.vec.z + margin}}};
}

static inline yard_box yard_paving(void) {
    yard_box paving = yard_grown(&YARD_FLOOR.box, YARD_CM(25));
    paving.low.vec.y = paving.high.vec.y = 0;
    return paving;
}

/** A bit for each face that a point is in front of. */
static inline uint32_t yard_faces_towards(const yard_box *box, const yard_point *point) {
    uint32_t faces = 0;
    for (uint32_t axis = 0; axis < YARD_AXES; axis++) {
        faces |= (uint32_t)(point->at[axis] < box->low.at[axis]) << (2 * axis);
        faces |= (uint32_t)(point->at[axis] > box->high.at[axis]) << (2 * axis + 1);
    }
    return faces;
}

/** An `fxc_sweep3d_fn` for the blocks and the ground. It needs no context. */
fix16_t yard_sweep(void *context, const fxc_ray3d *ray, fix16_t length, fix16_t radius);

#endif
