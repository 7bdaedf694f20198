/* A rail's goal is the nearest place to the subject that can be reached by going downhill in
 * distance from the last goal, so it never hops to another branch. Evenly spaced posts are walked
 * to the nearest, and a parabola through its squared distance and its neighbours' gives the place
 * between them. That is continuous from post to post, and constant while the subject is still. */
#include "motion/damper.h"
#include "path/play.h"

/* The most posts that the goal passes in a tick, which bounds a tick's cost. */
#define RAIL_MAX_WALK 16

static inline int32_t rail_last_post(const fxc_path *path) {
    return (int32_t)1 << path->rail_bits;
}

FXC_HOT static uint32_t rail_place(const fxc_path *path, int32_t post) {
    if (post == rail_last_post(path) && !path->curve.loop) {
        return path->curve.total;
    }
    return fxc_mul_high((uint32_t)post << (32 - path->rail_bits), path->curve.total);
}

/* Half the squared distance from a post to the subject; the whole might not fit. */
FXC_HOT static int64_t rail_distance(fxc_path *path, int32_t post) {
    const fxc_path_curve *curve = &path->curve;
    const uint32_t fraction = fxc_curve_locate(curve, &path->cursor, rail_place(path, post));
    fix16_t point[3];
    fxc_curve_evaluate(curve, &path->cursor, fraction, point, curve->keys.dimensions);
    uint64_t square = 0;
    for (uint32_t axis = 0; axis < curve->keys.dimensions; axis++) {
        const fix16_t place = fxc_add(point[axis], path->anchor[axis]);
        square += fxc_square_wide(fxc_magnitude(fxc_sub(path->subject[axis], place)));
    }
    return (int64_t)(square >> 1);
}

/* A post needs both neighbours: a loop's wrap round, and the end posts of any other are left out.
 */
FXC_HOT static int32_t rail_inner_post(const fxc_path *path, int32_t post) {
    const int32_t most = rail_last_post(path) - 1;
    return path->curve.loop ? (int32_t)((uint32_t)post & (uint32_t)most) : fxc_clamp(post, 1, most);
}

void fxc_rail_plant(fxc_path *path) {
    const uint32_t fraction = fxc_fraction(path->place, path->curve.total + 1);
    path->rail_post = rail_inner_post(path, (int32_t)(fraction >> (32 - path->rail_bits)));
}

static int32_t rail_nearest_post(fxc_path *path) {
    int32_t nearest = 0;
    int64_t least = INT64_MAX;
    for (int32_t post = 0; post <= rail_last_post(path); post++) {
        const int64_t distance = rail_distance(path, post);
        if (distance < least) {
            least = distance;
            nearest = post;
        }
    }
    return rail_inner_post(path, nearest);
}

/* Where a parabola is lowest, in posts from the middle one, given its rise to either side. */
FXC_HOT static fix16_t rail_lowest(int64_t behind, int64_t ahead) {
    const int64_t limit = INT32_MAX / 4;
    while (behind > limit || behind < -limit || ahead > limit || ahead < -limit) {
        behind >>= 4;
        ahead >>= 4;
    }
    const int32_t curvature = fxc_max(2 * ((int32_t)behind + (int32_t)ahead), 1);
    return fxc_clamp(fxc_div((int32_t)behind - (int32_t)ahead, curvature), -FXC_ONE, FXC_ONE);
}

/* Walks the post downhill, and returns the goal. In a loop that may be up to a post past an end. */
FXC_HOT static int32_t rail_goal(fxc_path *path) {
    int32_t post = path->rail_post;
    int64_t behind = rail_distance(path, post - 1);
    int64_t here = rail_distance(path, post);
    int64_t ahead = rail_distance(path, post + 1);
    for (uint32_t walked = 0; walked < RAIL_MAX_WALK; walked++) {
        const bool forward = ahead <= behind;
        const int32_t next = rail_inner_post(path, forward ? post + 1 : post - 1);
        if ((forward ? ahead : behind) >= here || next == post) {
            break;
        }
        post = next;
        if (forward) {
            behind = here;
            here = ahead;
            ahead = rail_distance(path, post + 1);
        } else {
            ahead = here;
            here = behind;
            behind = rail_distance(path, post - 1);
        }
    }
    path->rail_post = post;
    const fix16_t lean = rail_lowest(behind - here, ahead - here);
    const int32_t spacing = (int32_t)(path->curve.total >> path->rail_bits) + 1;
    return fxc_add((int32_t)rail_place(path, post), fxc_mul(spacing, lean));
}

FXC_HOT int32_t fxc_rail_move(fxc_path *path) {
    const int32_t total = (int32_t)path->curve.total;
    if (path->cut) {
        path->rail_post = rail_nearest_post(path);
    }
    const int32_t goal = rail_goal(path);
    int32_t gap =
        fxc_sub(path->curve.loop ? goal : fxc_clamp(goal, 0, total), (int32_t)path->place);
    if (path->curve.loop && fxc_magnitude(gap) > (uint32_t)total / 2) {
        gap += gap < 0 ? total : -total;
    }
    if (path->cut) {
        return gap;
    }
    const int32_t most = (int32_t)path->step;
    return fxc_clamp(fxc_damp(&path->rail_damper, 0, gap), -most, most);
}
