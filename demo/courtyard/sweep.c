/* What the spring arm asks of the courtyard. A sphere against a box is taken as a point against the
 * box grown by the radius, which is safe, and a little early at the corners. */
#include "yard.h"

/* The distance at which the ray enters the box, or `length` if that is sooner or it misses. */
static fix16_t distance_to_box(const yard_box *box, const yard_point *origin,
                               const yard_point *direction, fix16_t length) {
    fix16_t enters = 0;
    fix16_t leaves = length;
    for (uint32_t axis = 0; axis < YARD_AXES; axis++) {
        const fix16_t pace = direction->at[axis];
        const fix16_t to_low = box->low.at[axis] - origin->at[axis];
        const fix16_t to_high = box->high.at[axis] - origin->at[axis];
        if (pace != 0) {
            const fix16_t near = fxc_div(pace > 0 ? to_low : to_high, pace);
            const fix16_t far = fxc_div(pace > 0 ? to_high : to_low, pace);
            enters = near > enters ? near : enters;
            leaves = far < leaves ? far : leaves;
        } else if (to_low >= 0 || to_high <= 0) {
            return length;
        }
    }
    return enters < leaves ? enters : length;
}

fix16_t yard_sweep(void *context, const fxc_ray3d *ray, fix16_t length, fix16_t radius) {
    (void)context;
    const yard_point origin = {.vec = ray->origin};
    const yard_point direction = {.vec = ray->direction};
    if (origin.vec.y < radius) {
        return 0;
    }
    if (direction.vec.y < 0) {
        const fix16_t to_ground = fxc_div(radius - origin.vec.y, direction.vec.y);
        length = to_ground < length ? to_ground : length;
    }

    /* Most blocks are nowhere near, and comparing boxes costs far less than dividing. */
    const yard_box start = {origin, origin};
    yard_box reach = yard_grown(&start, radius);
    for (uint32_t axis = 0; axis < YARD_AXES; axis++) {
        const fix16_t travel = fxc_mul(direction.at[axis], length);
        fix16_t *side = travel < 0 ? &reach.low.at[axis] : &reach.high.at[axis];
        const int64_t moved = (int64_t)*side + travel;
        *side = (fix16_t)(moved > INT32_MAX ? INT32_MAX : (moved < INT32_MIN ? INT32_MIN : moved));
    }
    for (uint32_t i = 0; i < YARD_BLOCK_COUNT; i++) {
        if (yard_overlap(&YARD_BLOCKS[i].box, &reach)) {
            const yard_box grown = yard_grown(&YARD_BLOCKS[i].box, radius);
            length = distance_to_box(&grown, &origin, &direction, length);
        }
    }
    return length;
}
