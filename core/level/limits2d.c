#include "level/limits2d.h"

#include "math/axis.h"

FXC_HOT fix16_t fxc_box_reach(fxc_vec2 half, fxc_vec2 normal) {
    if (!fxc_is_sloped(normal)) {
        return normal.x != 0 ? half.x : half.y;
    }
    return fxc_add(fxc_scale(half.x, (fix16_t)fxc_magnitude(normal.x)),
                   fxc_scale(half.y, (fix16_t)fxc_magnitude(normal.y)));
}

FXC_HOT fxc_rect fxc_box_around(fxc_vec2 center, fxc_vec2 half) {
    return (fxc_rect){fxc_sub(center.x, half.x), fxc_sub(center.y, half.y),
                      fxc_add(center.x, half.x), fxc_add(center.y, half.y)};
}

FXC_HOT fxc_vec2 fxc_nearest_in_rect(const fxc_rect *rect, fxc_vec2 point) {
    return (fxc_vec2){fxc_clamp(point.x, rect->left, rect->right),
                      fxc_clamp(point.y, rect->top, rect->bottom)};
}

FXC_HOT fxc_line fxc_side_of_rect(const fxc_rect *rect, size_t side) {
    const fix16_t edge = fxc_on_axis(rect, side);
    return (fxc_line){fxc_upright_normals[side % 2 * 2 + side / 2], {edge, edge}};
}

FXC_HOT void fxc_box_join(fxc_rect *box, const fxc_rect *other) {
    box->left = fxc_min(box->left, other->left);
    box->top = fxc_min(box->top, other->top);
    box->right = fxc_max(box->right, other->right);
    box->bottom = fxc_max(box->bottom, other->bottom);
}

FXC_MERGED bool has_upright_limit(const fxc_limits2d *limits, size_t way) {
    return (limits->uprights >> way & 1U) != 0;
}

/* Of two upright limits that face the same way, the first is kept. An opening of 0 is none. */
FXC_APART void add_limit2d(fxc_limits2d *limits, fxc_vec2 normal, const fxc_vec2 *point,
                           fix16_t opening) {
    if (!fxc_is_sloped(normal)) {
        const size_t way = normal.y == 0 ? (size_t)(normal.x < 0) : 2 + (size_t)(normal.y < 0);
        if (has_upright_limit(limits, way)) {
            return;
        }
        limits->uprights |= (uint8_t)(1U << way);
    }
    fxc_limit2d *const limit = &limits->items[limits->count++];
    limit->line.normal = normal;
    limit->line.point = *point;
    limit->half_opening = opening != 0 ? opening / 2 : INT32_MAX;
}

FXC_MERGED fix16_t way_along_axes(fxc_vec2 from, const fxc_vec2 *to) {
    return (fix16_t)(fxc_magnitude(fxc_sub(to->x, from.x)) / 4 +
                     fxc_magnitude(fxc_sub(to->y, from.y)) / 4);
}

FXC_HOT void fxc_wall_limits(const fxc_walls *walls, size_t wall, fxc_vec2 near,
                             fxc_limits2d *limits) {
    const size_t before = fxc_wall_before(walls, wall);
    const size_t after = fxc_wall_after(walls, wall);
    const fxc_vec2 *const a = &walls->corners[wall];
    const fxc_vec2 *const b = &walls->corners[after];
    const fxc_vec2 normal = fxc_wall_normal(walls, wall);
    const bool nearer_b = way_along_axes(near, b) < way_along_axes(near, a);
    const fix16_t opening_before = fxc_wall_opening(walls, before, 1);
    const fix16_t opening_after = fxc_wall_opening(walls, after, 0);
    limits->count = limits->uprights = 0;
    add_limit2d(limits, normal, a, fxc_wall_opening(walls, wall, nearer_b));
    if (opening_before != 0) {
        add_limit2d(limits, fxc_wall_normal(walls, before), a, opening_before);
    }
    if (opening_after != 0) {
        add_limit2d(limits, fxc_wall_normal(walls, after), b, opening_after);
    }
    const bool has_tip = (opening_before | opening_after) != 0;
    for (size_t way = 0; way < FXC_UPRIGHT_WAYS && has_tip; way++) {
        if (!has_upright_limit(limits, way)) {
            const size_t end = fxc_is_beyond(fxc_upright_normals[way], a, b) ? wall : after;
            const fix16_t opening = fxc_wall_upright_opening(walls, end, way);
            if (opening != 0) {
                add_limit2d(limits, fxc_upright_normals[way], &walls->corners[end], opening);
            }
        }
    }
    limits->first_spare = limits->count;
    add_limit2d(limits, (fxc_vec2){-normal.x, -normal.y}, a, 0);
    for (size_t way = 0; way < FXC_UPRIGHT_WAYS; way++) {
        if (!has_upright_limit(limits, way)) {
            const fxc_vec2 upright = fxc_upright_normals[way];
            add_limit2d(limits, upright, fxc_is_beyond(upright, a, b) ? a : b, 0);
        }
    }
}

FXC_HOT void fxc_corner_limits(const fxc_walls *walls, size_t corner, fxc_limits2d *limits) {
    const size_t before = fxc_wall_before(walls, corner);
    const fxc_vec2 *const point = &walls->corners[corner];
    const fix16_t opening = fxc_wall_opening(walls, corner, 0);
    limits->count = limits->uprights = 0;
    if (opening == 0) {
        return;
    }
    add_limit2d(limits, fxc_wall_normal(walls, corner), point, opening);
    add_limit2d(limits, fxc_wall_normal(walls, before), point, fxc_wall_opening(walls, before, 1));
    for (size_t way = 0; way < FXC_UPRIGHT_WAYS; way++) {
        const fix16_t upright_opening = fxc_wall_upright_opening(walls, corner, way);
        if (upright_opening != 0) {
            add_limit2d(limits, fxc_upright_normals[way], point, upright_opening);
        }
    }
}

/* Brings in the sides of the bounds that face a line, to `spare` along its normal from the view. A
 * slope takes the same from two sides. */
FXC_MERGED void close_bounds(fxc_rect *bounds, const fxc_rect *view, fxc_vec2 normal,
                             fix16_t spare) {
    if (fxc_is_sloped(normal)) {
        spare = fxc_div(spare, (fix16_t)(fxc_magnitude(normal.x) + fxc_magnitude(normal.y)));
    }
    if (normal.x > 0) {
        bounds->left = fxc_max(bounds->left, fxc_sub(view->left, spare));
    } else if (normal.x < 0) {
        bounds->right = fxc_min(bounds->right, fxc_add(view->right, spare));
    }
    if (normal.y > 0) {
        bounds->top = fxc_max(bounds->top, fxc_sub(view->top, spare));
    } else if (normal.y < 0) {
        bounds->bottom = fxc_min(bounds->bottom, fxc_add(view->bottom, spare));
    }
}

FXC_MERGED fix16_t spare_with_leeway(const fxc_line *line, fix16_t spare, fix16_t leeway,
                                     fxc_vec2 step) {
    if (fxc_is_sloped(line->normal)) { /* a view with room to keep its margin has over half of it */
        return spare < leeway / 2 ? leeway : spare;
    }
    const bool moves = (line->normal.x != 0 ? step.x : step.y) != 0;
    return spare < -FXC_ONE && moves ? leeway : fxc_max(spare, 0);
}

FXC_HOT void fxc_bounds_between_walls(const fxc_walls *walls, fxc_vec2 center, fxc_vec2 half,
                                      fxc_vec2 step, fix16_t leeway, fxc_rect *bounds) {
    const fxc_rect view = fxc_box_around(center, half);
    for (size_t wall = 0; wall < walls->count; wall++) {
        if (fxc_wall_misses(walls, wall, bounds)) {
            continue;
        }
        fxc_limits2d limits;
        fxc_wall_limits(walls, wall, center, &limits);
        const fxc_line *best = &limits.items[0].line;
        fix16_t most_spare = INT32_MIN;
        for (size_t i = 0; i < limits.count; i++) {
            const fxc_line *const line = &limits.items[i].line;
            const fix16_t spare =
                fxc_sub(fxc_clearance(line, center), fxc_box_reach(half, line->normal));
            if (spare > most_spare) {
                most_spare = spare;
                best = line;
            }
        }
        close_bounds(bounds, &view, best->normal,
                     spare_with_leeway(best, most_spare, leeway, step));
    }
}
