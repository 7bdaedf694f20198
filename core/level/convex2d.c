#include "level/convex2d.h"

#include "level/shape2d.h"

/* In world pixels: the rounding of a corner. */
#define CORNER_NOISE (FXC_ONE / 4096)

FXC_HOT fix16_t fxc_clearance(const fxc_line *line, fxc_vec2 point) {
    const fxc_vec2 normal = line->normal;
    if (normal.y == 0) {
        return normal.x > 0 ? fxc_sub(point.x, line->point.x) : fxc_sub(line->point.x, point.x);
    }
    if (normal.x == 0) {
        return normal.y > 0 ? fxc_sub(point.y, line->point.y) : fxc_sub(line->point.y, point.y);
    }
    return fxc_add(fxc_mul(fxc_sub(point.x, line->point.x), normal.x),
                   fxc_mul(fxc_sub(point.y, line->point.y), normal.y));
}

FXC_HOT fix16_t fxc_crossing_share(fix16_t from, fix16_t to) {
    return fxc_clamp(fxc_div(from, fxc_sub(from, to)), 0, FXC_ONE);
}

FXC_HOT void fxc_convex_start(fxc_convex *set, const fxc_rect *rect, fxc_vec2 wanted) {
    set->wanted = wanted;
    set->holds_wanted = true;
    set->count = 4;
    set->corners[0] = (fxc_vec2){rect->left, rect->top};
    set->corners[1] = (fxc_vec2){rect->right, rect->top};
    set->corners[2] = (fxc_vec2){rect->right, rect->bottom};
    set->corners[3] = (fxc_vec2){rect->left, rect->bottom};
}

/* Where the side from `a` to `b`, over which the clearance changes by `rise`, has the clearance. A
 * share is too coarse for a long side, so the point is then moved along the side and on to the
 * line. Where both are upright, that is exact. */
FXC_APART fxc_vec2 convex_crossing(const fxc_vec2 *a, const fxc_vec2 *b, fix16_t share,
                                   fix16_t rise, const fxc_line *line, fix16_t clearance) {
    fxc_vec2 near = {fxc_lerp(a->x, b->x, share), fxc_lerp(a->y, b->y, share)};
    const fxc_vec2 side = {fxc_sub(b->x, a->x), fxc_sub(b->y, a->y)};
    if ((fxc_is_sloped(line->normal) || fxc_is_sloped(side)) && fxc_magnitude(rise) > FXC_ONE) {
        const fix16_t short_by = fxc_sub(clearance, fxc_clearance(line, near));
        near.x = fxc_add(near.x, fxc_mul(short_by, fxc_div(side.x, rise)));
        near.y = fxc_add(near.y, fxc_mul(short_by, fxc_div(side.y, rise)));
    }
    const fix16_t error = fxc_sub(clearance, fxc_clearance(line, near));
    return (fxc_vec2){fxc_add(near.x, fxc_mul(error, line->normal.x)),
                      fxc_add(near.y, fxc_mul(error, line->normal.y))};
}

/* A line that gives way until it touches a side must keep all of that side, and not just the end
 * that rounding favours. */
FXC_MERGED fix16_t beyond_noise(fix16_t clearance) {
    return clearance < 0 && clearance >= -CORNER_NOISE ? 0 : clearance;
}

FXC_HOT void fxc_convex_narrow(fxc_convex *set, const fxc_line *line, fix16_t clearance) {
    fix16_t clearances[FXC_MAX_CONVEX_CORNERS];
    fix16_t least = INT32_MAX;
    fix16_t most = INT32_MIN;
    for (size_t i = 0; i < set->count; i++) {
        clearances[i] = fxc_clearance(line, set->corners[i]);
        least = fxc_min(least, clearances[i]);
        most = fxc_max(most, clearances[i]);
    }
    clearance = fxc_min(clearance, most);
    if (least >= clearance) {
        return;
    }
    fxc_vec2 kept[FXC_MAX_CONVEX_CORNERS];
    size_t count = 0;
    for (size_t a = set->count - 1, b = 0; b < set->count; a = b++) {
        const fix16_t from = beyond_noise(fxc_sub(clearances[a], clearance));
        const fix16_t to = beyond_noise(fxc_sub(clearances[b], clearance));
        const bool crosses = (from < 0 && to > 0) || (from > 0 && to < 0);
        if (count + crosses + (to >= 0) > FXC_MAX_CONVEX_CORNERS) {
            return;
        }
        if (crosses) {
            kept[count++] =
                convex_crossing(&set->corners[a], &set->corners[b], fxc_crossing_share(from, to),
                                fxc_sub(to, from), line, clearance);
        }
        if (to >= 0) {
            kept[count++] = set->corners[b];
        }
    }
    set->count = count;
    for (size_t i = 0; i < count; i++) {
        set->corners[i] = kept[i];
    }
    set->holds_wanted = set->holds_wanted && fxc_clearance(line, set->wanted) >= clearance;
}

FXC_HOT fxc_vec2 fxc_convex_nearest(const fxc_convex *set) {
    fxc_vec2 nearest = set->wanted;
    if (!set->holds_wanted) {
        (void)fxc_nearest_side(set->corners, set->count, &nearest);
    }
    return nearest;
}
