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

FXC_APART uint32_t rail_place(const fxc_path *path, int32_t post) {
    if (post == rail_last_post(path) && !path->curve.loop) {
        return path->curve.total;
    }
    return fxc_mul_high((uint32_t)post << (32 - path->rail_bits), path->curve.total);
}

FXC_HOT static fix16_t rail_distance(fxc_path *path, int32_t post) {
    const fxc_path_curve *curve = &path->curve;
    const uint32_t fraction = fxc_curve_locate(curve, &path->cursor, rail_place(path, post));
    fix16_t gap[3];
    gap[2] = 0;
    fxc_curve_evaluate(curve, path->cursor.cubics, fraction, gap, curve->keys.dimensions);
    for (uint32_t axis = 0; axis < 3; axis++) {
        gap[axis] = fxc_sub(path->subject[axis], fxc_add(gap[axis], path->anchor[axis]));
    }
    return fxc_length3(gap[0], gap[1], gap[2]);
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
    fix16_t least = INT32_MAX;
    for (int32_t post = 0; post <= rail_last_post(path); post++) {
        const fix16_t distance = rail_distance(path, post);
        if (distance < least) {
            least = distance;
            nearest = post;
        }
    }
    return rail_inner_post(path, nearest);
}

/* Where a parabola through three squared distances is lowest, in posts from the middle one. The
 * squares would overflow, so each rise is taken as a difference times a sum, and the sums as
 * shares of their total. */
FXC_HOT static fix16_t rail_lowest(fix16_t behind, fix16_t here, fix16_t ahead) {
    const fix16_t sum_behind = (behind >> 3) + (here >> 3);
    const fix16_t sum_ahead = (ahead >> 3) + (here >> 3);
    const fix16_t share = fxc_div(sum_behind, sum_behind + sum_ahead + 1);
    const fix16_t rise_behind = fxc_scale(behind - here, share);
    const fix16_t rise_ahead = fxc_scale(ahead - here, FXC_ONE - share);
    const fix16_t twice =
        fxc_div(fxc_sub(rise_behind, rise_ahead), fxc_max(fxc_add(rise_behind, rise_ahead), 1));
    return fxc_clamp(twice >> 1, -FXC_ONE, FXC_ONE);
}

/* Walks the post downhill, and returns the goal. In a loop that may be up to a post past an end. */
FXC_HOT static int32_t rail_goal(fxc_path *path) {
    int32_t post = path->rail_post;
    int32_t way = 1;
    fix16_t behind = rail_distance(path, post - 1);
    fix16_t here = rail_distance(path, post);
    fix16_t ahead = rail_distance(path, post + 1);
    if (behind < ahead) {
        const fix16_t nearer = behind;
        behind = ahead;
        ahead = nearer;
        way = -1;
    }
    for (uint32_t walked = 0; walked < RAIL_MAX_WALK && ahead < here; walked++) {
        const int32_t next = rail_inner_post(path, post + way);
        if (next == post) {
            break;
        }
        post = next;
        behind = here;
        here = ahead;
        ahead = rail_distance(path, post + way);
    }
    path->rail_post = post;
    const int32_t spacing = (int32_t)(path->curve.total >> path->rail_bits) + 1;
    const int32_t lean = fxc_mul(spacing * way, rail_lowest(behind, here, ahead));
    return fxc_add((int32_t)rail_place(path, post), lean);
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
