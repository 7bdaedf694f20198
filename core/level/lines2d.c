/* For each wall of an outline that is in the way, picks one line that keeps the view clear of that
 * wall and that the last tick's view obeyed too. The centres that those lines allow are a convex
 * set, so the view can go straight to any of them, and is inside all the way. */
#include "2d/lens.h"
#include "level/outline2d.h"

/* Measuring against one line */

FXC_HOT fix16_t fxc_needed_clearance(const fxc_outline_fit *fit, fxc_vec2 half, fxc_vec2 normal) {
    return fxc_add(fxc_box_reach(half, normal), fxc_is_sloped(normal) ? fxc_slope_margin(fit) : 0);
}

FXC_HOT fix16_t fxc_facing(const fxc_line *a, const fxc_line *b) {
    return -fxc_mul(a->normal.x, b->normal.x) - fxc_mul(a->normal.y, b->normal.y);
}

FXC_HOT fix16_t fxc_elbow_room(const fxc_outline_fit *fit, const fxc_limit2d *limit) {
    const fix16_t reach = fxc_box_reach(fit->view_half, limit->line.normal);
    const fix16_t elbow_room = fxc_div(fxc_clearance(&limit->line, fit->focus), reach);
    return limit->half_opening < reach - FXC_CLEARANCE_NOISE
               ? fxc_min(elbow_room, FXC_NARROW_PASSAGE_ROOM)
               : elbow_room;
}

FXC_HOT void fxc_squeeze_view(fxc_outline_fit *fit, fxc_vec2 normal, fix16_t way) {
    for (size_t axis = 0; axis < 2 && way > 0; axis++) {
        fix16_t *const half = fxc_axis_of(&fit->half, axis);
        const fix16_t share = (fix16_t)fxc_magnitude(fxc_on_axis(&normal, axis));
        *half = fxc_max(*half - fxc_scale(way, share), 0);
    }
}

FXC_HOT void fxc_squeeze_to_lines(fxc_outline_fit *fit, fxc_vec2 center) {
    for (const fxc_line *line = fit->held; line != fit->held + fit->held_count; line++) {
        const fix16_t needed = fxc_needed_clearance(fit, fit->half, line->normal);
        fxc_squeeze_view(fit, line->normal, fxc_sub(needed, fxc_clearance(line, center)));
    }
}

FXC_HOT bool fxc_holds_a_slope(const fxc_outline_fit *fit) {
    bool found = false;
    for (size_t i = 0; i < fit->held_count; i++) {
        found |= fxc_is_sloped(fit->held[i].normal);
    }
    return found;
}

/* Choosing lines */

/* The rounding that is let pass. Near a slope the margin takes it. */
FXC_MERGED fix16_t clearance_slack(const fxc_outline_fit *fit, fxc_vec2 normal) {
    return fxc_is_sloped(normal) ? fxc_slope_margin(fit) / 4 : FXC_CLEARANCE_NOISE;
}

/* At the mouth of a narrow passage it is enough to be about centred on it, or as near as the room's
 * bounds allow. */
FXC_APART bool last_view_obeyed(const fxc_outline_fit *fit, const fxc_limit2d *limit,
                                fxc_vec2 center) {
    const fxc_line *const line = &limit->line;
    fix16_t needed = fxc_box_reach(fit->last_half, line->normal);
    if (limit->half_opening < fxc_box_reach(fit->view_half, line->normal)) {
        const fxc_vec2 farthest = {line->normal.x > 0 ? fit->centers.right : fit->centers.left,
                                   line->normal.y > 0 ? fit->centers.bottom : fit->centers.top};
        needed = fxc_min(needed, fxc_min(limit->half_opening, fxc_clearance(line, farthest)));
        needed = fxc_sub(needed, limit->half_opening / 8);
    }
    return fxc_clearance(line, center) >= fxc_sub(needed, fxc_handover_slack(fit)) &&
           !(fit->subject_first && fxc_clearance(line, fit->focus) < 0);
}

FXC_APART bool is_clear_of(const fxc_outline_fit *fit, const fxc_line *line, fxc_vec2 half,
                           fxc_vec2 center) {
    return fxc_clearance(line, center) >=
           fxc_needed_clearance(fit, half, line->normal) - clearance_slack(fit, line->normal);
}

FXC_APART bool leads_clear(const fxc_outline_fit *fit, const fxc_line *line, fxc_vec2 target,
                           fxc_vec2 next) {
    return is_clear_of(fit, line, fxc_half_at_stop(fit), target) &&
           (fit->seeks_target || is_clear_of(fit, line, fit->half, next));
}

/* A bit for each limit that the last view obeyed all the way to its stop or, with none, at its
 * centre. */
FXC_APART uint32_t obeyed_limits(const fxc_outline_fit *fit, const fxc_limits2d *limits) {
    uint32_t at_center = 0;
    uint32_t to_stop = 0;
    for (size_t i = 0; i < limits->count; i++) {
        if (last_view_obeyed(fit, &limits->items[i], fit->last)) {
            at_center |= UINT32_C(1) << i;
            to_stop |= (uint32_t)last_view_obeyed(fit, &limits->items[i], fit->last_stop) << i;
        }
    }
    return to_stop != 0 ? to_stop : at_center;
}

/* Whether a wall's own line shows that it is not in the way, as it does for most. One that faces
 * away is not, since others are met first. */
FXC_APART bool face_settles_it(const fxc_outline_fit *fit, size_t wall, fxc_vec2 target,
                               fxc_vec2 next) {
    const fxc_limit2d face = {{fxc_wall_normal(&fit->walls, wall), fit->walls.corners[wall]},
                              INT32_MAX};
    if (fxc_clearance(&face.line, target) < 0) {
        return fxc_clearance(&face.line, fit->last) < 0;
    }
    return leads_clear(fit, &face.line, target, next) && last_view_obeyed(fit, &face, fit->last) &&
           last_view_obeyed(fit, &face, fit->last_stop);
}

/* Whether a wall is in the way to `target`, by way of `next`. If so, picks the line that gives the
 * subject the most elbow room, among those that the last view obeyed or, with none, those that show
 * the subject. */
FXC_APART bool is_in_the_way(const fxc_outline_fit *fit, size_t wall, fxc_vec2 target,
                             fxc_vec2 next, fxc_limit2d *limit, fix16_t *elbow_room) {
    fxc_limits2d limits;
    fxc_wall_limits(&fit->walls, wall, fit->focus, &limits);
    const uint32_t obeyed = obeyed_limits(fit, &limits);
    bool found = false;
    size_t chosen = 0;
    for (size_t i = 0; i < limits.count; i++) {
        const fxc_line *const other = &limits.items[i].line;
        if (obeyed != 0 ? (obeyed >> i & 1) == 0 : fxc_clearance(other, fit->focus) < 0) {
            continue;
        }
        if (leads_clear(fit, other, target, next)) {
            return false;
        }
        const fix16_t other_room = fxc_elbow_room(fit, &limits.items[i]);
        const bool only_a_spare = found && i >= limits.first_spare && chosen < limits.first_spare;
        if (!found || (other_room > *elbow_room && !only_a_spare)) {
            found = true;
            chosen = i;
            *elbow_room = other_room;
            *limit = limits.items[i];
        }
    }
    return found;
}

FXC_MERGED bool is_wall_held(const fxc_outline_fit *fit, size_t wall) {
    for (size_t i = 0; i < fit->held_count; i++) {
        if (fit->held_walls[i] == wall) {
            return true;
        }
    }
    return false;
}

/* The box around the view on its way to `target`, with room for a slope's margin. */
FXC_APART fxc_rect box_swept(const fxc_outline_fit *fit, fxc_vec2 target) {
    const fix16_t margin = 2 * fxc_slope_margin(fit);
    const fxc_vec2 grown = fxc_half_at_stop(fit);
    const fxc_vec2 half = {fxc_add(grown.x, margin), fxc_add(grown.y, margin)};
    const fxc_rect last = fxc_box_around(fit->last, fit->seeks_target ? fit->last_half : half);
    fxc_rect swept = fxc_box_around(target, half);
    fxc_box_join(&swept, &last);
    return swept;
}

/* Of the walls in the way, the one that leaves the subject least elbow room, since it may hide the
 * others. Returns the count of walls if there is none. */
FXC_APART size_t first_wall_in_the_way(const fxc_outline_fit *fit, fxc_vec2 target,
                                       fxc_limit2d *limit) {
    const fxc_vec2 next = fit->seeks_target ? target : fxc_step_towards_stop(fit, target);
    const fxc_rect swept = box_swept(fit, target);
    size_t first = fit->walls.count;
    fix16_t least_room = 0;
    for (size_t wall = 0; wall < fit->walls.count; wall++) {
        fxc_limit2d other;
        fix16_t elbow_room = 0;
        if (!fxc_wall_misses(&fit->walls, wall, &swept) && !is_wall_held(fit, wall) &&
            !face_settles_it(fit, wall, target, next) &&
            is_in_the_way(fit, wall, target, next, &other, &elbow_room) &&
            (first == fit->walls.count || elbow_room < least_room)) {
            first = wall;
            least_room = elbow_room;
            *limit = other;
        }
    }
    return first;
}

/* Where two lines make a passage that is too narrow at the subject, only as much of the view as
 * fits is kept inside. That centres it. */
FXC_APART void squeeze_into_passage(fxc_outline_fit *fit, const fxc_line *a, const fxc_line *b) {
    const fix16_t facing = fxc_facing(a, b);
    if (facing < FXC_FACING_COSINE) {
        return;
    }
    const fix16_t width = fxc_add(fxc_clearance(a, fit->focus), fxc_clearance(b, fit->focus));
    fix16_t shortage = fxc_sub(fxc_add(fxc_needed_clearance(fit, fit->half, a->normal),
                                       fxc_needed_clearance(fit, fit->half, b->normal)),
                               width);
    if (fxc_is_sloped(a->normal) || fxc_is_sloped(b->normal)) {
        /* Its sides may close in, and the view must be free to go a little beyond the subject. */
        const fix16_t taper = (fix16_t)fxc_magnitude(fxc_mul(a->normal.x, b->normal.y) -
                                                     fxc_mul(a->normal.y, b->normal.x));
        shortage = fxc_add(shortage, fxc_slope_margin(fit) / 4);
        shortage = fxc_add(
            shortage, fxc_clamp(shortage, 0, fxc_mul(taper, fxc_box_reach(fit->half, a->normal))));
    }
    fxc_squeeze_view(fit, a->normal, fxc_div(shortage, FXC_ONE + facing));
}

/* The centre */

FXC_APART void keep_confined(const fxc_outline_fit *fit, fxc_convex *allowed) {
    for (size_t side = 0; side < 4; side++) {
        if (fxc_on_axis(&fit->confined, side) != fxc_on_axis(&fit->centers, side)) {
            const fxc_line line = fxc_side_of_rect(&fit->confined, side);
            fxc_convex_narrow(allowed, &line, 0);
        }
    }
}

FXC_APART fxc_vec2 nearest_allowed_point(const fxc_outline_fit *fit) {
    fxc_convex allowed;
    const fxc_vec2 sought = fit->seeks_target ? fxc_cushioned_center(fit) : fit->stop;
    const fxc_rect *const box = fit->seeks_target ? &fit->centers : &fit->stops;
    fxc_convex_start(&allowed, box, fxc_nearest_in_rect(box, sought));
    if (fit->seeks_target) {
        fxc_narrow_to_rescue(fit, &allowed);
        for (const fxc_line *line = fit->held; line != fit->held + fit->held_count; line++) {
            fxc_convex_narrow(&allowed, line, fxc_needed_clearance(fit, fit->half, line->normal));
        }
        keep_confined(fit, &allowed);
        fxc_narrow_to_sight(fit, &allowed);
        fxc_narrow_by_guides(fit, &allowed);
    } else {
        fxc_narrow_to_stops(fit, &allowed);
    }
    return fxc_convex_nearest(&allowed);
}

/* A confinement or a group can hold the view back from its guides for as long as it lasts. */
FXC_MERGED bool guides_are_free(const fxc_outline_fit *fit) {
    return fit->spread == NULL && fxc_same_rect(&fit->confined, &fit->centers);
}

/* Whether another of a wall's lines would give the subject more elbow room than the held one. */
FXC_APART bool has_better_line(const fxc_outline_fit *fit, size_t wall, const fxc_limit2d *held) {
    fxc_limits2d limits;
    fxc_wall_limits(&fit->walls, wall, fit->focus, &limits);
    const fix16_t elbow_room = fxc_elbow_room(fit, held);
    bool found = false;
    for (size_t i = 0; i < limits.first_spare; i++) {
        found |= fxc_elbow_room(fit, &limits.items[i]) > fxc_max(elbow_room, 0);
    }
    return found;
}

FXC_HOT fxc_vec2 fxc_seek_past_walls(fxc_outline_fit *fit) {
    for (;;) {
        const fxc_vec2 target = nearest_allowed_point(fit);
        if (fit->seeks_target) { /* the room's bounds or a lost subject can force the view out */
            fxc_squeeze_to_lines(fit, target);
        }
        fxc_limit2d limit;
        const size_t wall = first_wall_in_the_way(fit, target, &limit);
        if (wall == fit->walls.count) {
            return target;
        }
        if (fit->held_count == FXC_MAX_HELD_LINES) {
            return fit->subject_first ? target : fit->last_stop;
        }
        for (size_t i = 0; i < fit->held_count; i++) {
            squeeze_into_passage(fit, &fit->held[i], &limit.line);
        }
        /* The side of a niche must not push the view past the niche's middle. */
        fxc_squeeze_view(fit, limit.line.normal,
                         fxc_sub(fxc_box_reach(fit->half, limit.line.normal), limit.half_opening));
        fit->is_behind |=
            fit->seeks_target && guides_are_free(fit) && has_better_line(fit, wall, &limit);
        fit->held_walls[fit->held_count] = (uint8_t)wall;
        fit->held[fit->held_count++] = limit.line;
        if (fit->seeks_target && wall != fit->nearest_wall) {
            fxc_guide_round_wall(fit, wall);
        }
    }
}
