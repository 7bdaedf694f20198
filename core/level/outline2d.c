/* Keeps a view inside an outline. The rig follows as if the room were the box around it, and this
 * moves the rig's shot.
 *
 * For each wall in the way, it picks one line that keeps the view clear of that wall and that the
 * last tick's view obeyed too. The centres that those lines allow are a convex set, so the view can
 * go straight to the nearest of them to the rig's, and is inside all the way. guides2d.c adds
 * the weaker lines that take it round inner corners, and pace2d.c evens out its speed. */
#include "level/outline2d.h"
#include "2d/lens.h"
#include "level/shape2d.h"

/* In screen pixels: kept from a slope, so that the scroll is free to round as it needs to. */
#define SLOPE_MARGIN (3 * FXC_ONE)

/* Measuring against one line */

FXC_HOT fix16_t fxc_needed_clearance(const fxc_outline_fit *fit, fxc_vec2 half, fxc_vec2 normal) {
    return fxc_add(fxc_box_reach(half, normal), fxc_is_sloped(normal) ? fit->slope_margin : 0);
}

FXC_HOT fix16_t fxc_facing(const fxc_line *a, const fxc_line *b) {
    return -fxc_mul(a->normal.x, b->normal.x) - fxc_mul(a->normal.y, b->normal.y);
}

FXC_HOT fix16_t fxc_subject_room(const fxc_outline_fit *fit, const fxc_limit2d *limit) {
    const fix16_t reach = fxc_box_reach(fit->view_half, limit->line.normal);
    const fix16_t room = fxc_div(fxc_clearance(&limit->line, fit->focus), reach);
    return limit->half_opening < reach - FXC_CLEARANCE_NOISE
               ? fxc_min(room, FXC_NARROW_PASSAGE_ROOM)
               : room;
}

FXC_HOT void fxc_squeeze_view(fxc_outline_fit *fit, fxc_vec2 normal, fix16_t way) {
    for (size_t axis = 0; axis < 2 && way > 0; axis++) {
        fix16_t *const half = fxc_axis_of(&fit->half, axis);
        const fix16_t share = (fix16_t)fxc_magnitude(fxc_on_axis(&normal, axis));
        *half = fxc_max(*half - fxc_scale(way, share), 0);
    }
}

FXC_HOT static fxc_vec2 nearest_in_rect(const fxc_rect *rect, fxc_vec2 point) {
    return (fxc_vec2){fxc_clamp(point.x, rect->left, rect->right),
                      fxc_clamp(point.y, rect->top, rect->bottom)};
}

/* Choosing lines */

/* The rounding that is let pass. Near a slope the margin takes it. */
FXC_MERGED fix16_t clearance_slack(const fxc_outline_fit *fit, fxc_vec2 normal) {
    return fxc_is_sloped(normal) ? fit->slope_margin / 4 : FXC_CLEARANCE_NOISE;
}

/* At the mouth of a narrow passage it is enough to be centred on it, or as near as the room's bounds
 * allow. */
FXC_APART bool last_view_obeyed(const fxc_outline_fit *fit, const fxc_limit2d *limit,
                                fxc_vec2 center) {
    const fxc_line *const line = &limit->line;
    fix16_t needed = fxc_box_reach(fit->last_half, line->normal);
    if (limit->half_opening < fxc_box_reach(fit->view_half, line->normal)) {
        const fxc_vec2 farthest = {line->normal.x > 0 ? fit->centers.right : fit->centers.left,
                                   line->normal.y > 0 ? fit->centers.bottom : fit->centers.top};
        needed = fxc_min(needed, fxc_min(limit->half_opening, fxc_clearance(line, farthest)));
    }
    return fxc_clearance(line, center) >= fxc_sub(needed, clearance_slack(fit, line->normal)) &&
           !(fit->subject_first && fxc_clearance(line, fit->focus) < 0);
}

FXC_APART bool is_clear_of(const fxc_outline_fit *fit, const fxc_line *line, fxc_vec2 center) {
    return fxc_clearance(line, center) >=
           fxc_needed_clearance(fit, fit->half, line->normal) - clearance_slack(fit, line->normal);
}

/* Whether a wall is in the way to `target`, by way of `next`. If so, picks the line that gives the subject the most
 * room: among those that the last view obeyed all the way to its stop, or else at its centre, or else
 * those that show the subject. */
FXC_APART bool is_in_the_way(const fxc_outline_fit *fit, size_t wall, fxc_vec2 target,
                             fxc_vec2 next, fxc_limit2d *limit, fix16_t *room) {
    fxc_limits2d limits;
    fxc_wall_limits(&fit->walls, wall, fit->focus, &limits);
    if (fxc_clearance(&limits.items[0].line, fit->last) < 0 &&
        fxc_clearance(&limits.items[0].line, target) < 0) {
        return false; /* it faces away, so others are met first */
    }
    uint32_t obeyed = 0;
    uint32_t to_stop = 0;
    for (size_t i = 0; i < limits.count; i++) {
        if (last_view_obeyed(fit, &limits.items[i], fit->last)) {
            obeyed |= UINT32_C(1) << i;
            to_stop |= (uint32_t)last_view_obeyed(fit, &limits.items[i], fit->last_stop) << i;
        }
    }
    obeyed = to_stop != 0 ? to_stop : obeyed;
    bool found = false;
    size_t chosen = 0;
    for (size_t i = 0; i < limits.count; i++) {
        const fxc_line *const other = &limits.items[i].line;
        if (obeyed != 0 ? (obeyed >> i & 1) == 0 : fxc_clearance(other, fit->focus) < 0) {
            continue;
        }
        if (is_clear_of(fit, other, target) && is_clear_of(fit, other, next)) {
            return false;
        }
        const fix16_t other_room = fxc_subject_room(fit, &limits.items[i]);
        const bool only_a_spare = found && i >= limits.first_spare && chosen < limits.first_spare;
        if (!found || (other_room > *room && !only_a_spare)) {
            found = true;
            chosen = i;
            *room = other_room;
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

/* Of the walls in the way, the nearest to the subject, since it may hide the others. Returns the
 * count of walls if there is none. */
FXC_APART size_t first_wall_in_the_way(const fxc_outline_fit *fit, fxc_vec2 target,
                                       fxc_limit2d *limit) {
    const fix16_t margin = 2 * fit->slope_margin;
    const fxc_vec2 half = {fxc_add(fit->half.x, margin), fxc_add(fit->half.y, margin)};
    const fxc_rect last = fxc_box_around(fit->last, fit->guided ? fit->last_half : half);
    const fxc_vec2 next = fit->guided ? target : fxc_step_towards_stop(fit, target);
    fxc_rect swept = fxc_box_around(target, half);
    fxc_box_join(&swept, &last);
    size_t first = fit->walls.count;
    fix16_t least_room = 0;
    for (size_t wall = 0; wall < fit->walls.count; wall++) {
        fxc_limit2d other;
        fix16_t room = 0;
        if (!fxc_wall_misses(&fit->walls, wall, &swept) && !is_wall_held(fit, wall) &&
            is_in_the_way(fit, wall, target, next, &other, &room) &&
            (first == fit->walls.count || room < least_room)) {
            first = wall;
            least_room = room;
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
        shortage = fxc_add(shortage, fit->slope_margin / 4);
        shortage = fxc_add(
            shortage, fxc_clamp(shortage, 0, fxc_mul(taper, fxc_box_reach(fit->half, a->normal))));
    }
    fxc_squeeze_view(fit, a->normal, fxc_div(shortage, FXC_ONE + facing));
}

/* The centre */

/* A slope pushes the view along its normal, which can leave the subject off to one side. This
 * slides the view along it, until the subject has half of the room that the slope leaves. */
FXC_APART void keep_subject_by_slopes(const fxc_outline_fit *fit, fxc_convex *allowed) {
    fix16_t room = INT32_MAX;
    for (size_t i = 0; i < fit->held_count; i++) {
        if (fxc_is_sloped(fit->held[i].normal)) {
            room = fxc_min(room, fxc_subject_room(fit, &(fxc_limit2d){fit->held[i], INT32_MAX}));
        }
    }
    for (size_t i = 0; i < fit->guide_count; i++) {
        if (fxc_is_sloped(fit->guides[i].line.normal)) {
            room = fxc_min(room, fit->guides[i].room);
        }
    }
    for (size_t side = 0; side < 4 && room != INT32_MAX; side++) {
        fxc_line line = {{0, 0}, fit->focus};
        *fxc_axis_of(&line.normal, side / 2) = side % 2 == 0 ? FXC_ONE : -FXC_ONE;
        const fix16_t reach = fxc_scale(fxc_on_axis(&fit->view_half, side / 2),
                                        FXC_ONE - fxc_clamp(room, 0, FXC_ONE / 2) / 2);
        fxc_convex_narrow(allowed, &line, fxc_min(-reach, fxc_clearance(&line, fit->wanted)));
    }
}

/* The clearance that a stop needs. A view that has grown into a line is pushed at once. One that
 * is past it already, or could not stop for it, is not made to do better than the last stop did. */
FXC_APART fix16_t clearance_of_stop(const fxc_outline_fit *fit, const fxc_line *line,
                                    fix16_t needed) {
    const fix16_t last = fxc_clearance(line, fit->last);
    const fix16_t growth = fxc_box_reach(fit->growth, line->normal);
    const fix16_t push = fxc_sub(needed, last);
    const fix16_t as_before = fxc_min(needed, fxc_add(fxc_clearance(line, fit->last_stop), growth));
    return push <= fxc_add(growth, fit->slope_margin)
               ? fxc_max(fxc_add(last, fxc_mul(fxc_min(push, growth), fit->stretch)), as_before)
               : as_before;
}

/* One side of a rectangle, as a line that faces inwards. */
FXC_MERGED fxc_line side_of_rect(const fxc_rect *rect, size_t side) {
    const fix16_t edge = fxc_on_axis(rect, side);
    return (fxc_line){fxc_upright_normals[side % 2 * 2 + side / 2], {edge, edge}};
}

FXC_APART void keep_confined(const fxc_outline_fit *fit, fxc_convex *allowed) {
    for (size_t side = 0; side < 4; side++) {
        if (fxc_on_axis(&fit->confined, side) != fxc_on_axis(&fit->centers, side)) {
            const fxc_line line = side_of_rect(&fit->confined, side);
            fxc_convex_narrow(allowed, &line, 0);
        }
    }
}

FXC_APART fxc_vec2 nearest_allowed_center(const fxc_outline_fit *fit) {
    fxc_convex allowed;
    fxc_convex_start(&allowed, &fit->centers, nearest_in_rect(&fit->centers, fit->guided ? fxc_cushioned_center(fit) : fit->stop));
    for (size_t i = 0; i < fit->held_count; i++) {
        const fxc_line *const line = &fit->held[i];
        const fix16_t needed = fxc_needed_clearance(fit, fit->half, line->normal);
        fxc_convex_narrow(&allowed, line, fit->guided ? needed : clearance_of_stop(fit, line, needed));
    }
    if (fit->guided) {
        keep_confined(fit, &allowed);
        keep_subject_by_slopes(fit, &allowed);
        fxc_narrow_by_guides(fit, &allowed);
    }
    return fxc_convex_nearest(&allowed);
}

/* Takes on the walls in the way one at a time, until none is. */
FXC_APART fxc_vec2 find_outline_target(fxc_outline_fit *fit) {
    for (;;) {
        const fxc_vec2 target = nearest_allowed_center(fit);
        /* The room's bounds can force the view out. */
        for (size_t i = 0; i < fit->held_count && fit->guided; i++) {
            const fxc_line *const held = &fit->held[i];
            fxc_squeeze_view(
                fit, held->normal,
                fxc_sub(fxc_box_reach(fit->half, held->normal), fxc_clearance(held, target)));
        }
        fxc_limit2d limit;
        const size_t wall = first_wall_in_the_way(fit, target, &limit);
        if (wall == fit->walls.count) {
            return target;
        }
        if (fit->held_count == FXC_MAX_HELD_LINES) {
            return fit->subject_first ? target : fit->last;
        }
        for (size_t i = 0; i < fit->held_count; i++) {
            squeeze_into_passage(fit, &fit->held[i], &limit.line);
        }
        /* The side of a niche must not push the view past the niche's middle. */
        fxc_squeeze_view(fit, limit.line.normal,
                         fxc_sub(fxc_box_reach(fit->half, limit.line.normal), limit.half_opening));
        fit->held_walls[fit->held_count] = (uint8_t)wall;
        fit->held[fit->held_count++] = limit.line;
        if (fit->guided && wall != fit->nearest_wall) {
            fxc_guide_round_wall(fit, wall);
        }
    }
}

/* Off the straight way to the target, other walls may be in the way. The room's bounds hold a stop
 * as walls do. */
FXC_APART void seek_stop(fxc_outline_fit *fit, fxc_vec2 last_view_half) {
    fit->growth = (fxc_vec2){fxc_max(fit->view_half.x - last_view_half.x, 0),
                             fxc_max(fit->view_half.y - last_view_half.y, 0)};
    for (size_t side = 0; side < 4; side++) {
        fix16_t *const edge = fxc_axis_of(&fit->centers, side);
        const fxc_line line = side_of_rect(&fit->centers, side);
        const fix16_t clearance = clearance_of_stop(fit, &line, 0);
        *edge = side < 2 ? fxc_add(*edge, clearance) : fxc_sub(*edge, clearance);
    }
    fit->centers.right = fxc_max(fit->centers.right, fit->centers.left);
    fit->centers.bottom = fxc_max(fit->centers.bottom, fit->centers.top);
    fit->guided = false;
}

/* The tick */

FXC_MERGED fxc_vec2 less_origin(fxc_vec2 point, fxc_vec2 origin) {
    return (fxc_vec2){fxc_sub(point.x, origin.x), fxc_sub(point.y, origin.y)};
}

/* The centres within bounds, and the rig's own even if the bounds are too small. */
FXC_APART void list_centers(const fxc_outline_fit *fit, const fxc_rect *bounds, fxc_vec2 origin,
                            fxc_rect *centers) {
    for (size_t i = 0; i < 2; i++) {
        const fxc_range edges = fxc_edges(bounds, i);
        const fix16_t shift = fxc_on_axis(&origin, i);
        const fix16_t half = fxc_on_axis(&fit->view_half, i);
        const fix16_t wanted = fxc_on_axis(&fit->wanted, i);
        fxc_set_edges(centers, i,
                      (fxc_range){fxc_min(fxc_add(fxc_sub(edges.low, shift), half), wanted),
                                  fxc_max(fxc_sub(fxc_sub(edges.high, shift), half), wanted)});
    }
}

FXC_APART void start_outline_fit(fxc_outline_fit *fit, fxc_outline2d_state *state,
                                 const fxc_shot2d *shot, fxc_vec2 origin) {
    const fxc_vec2 half = fit->view_half;
    fit->half = half;
    fit->cap = state->cap;
    fit->slope_margin = fxc_unzoomed(SLOPE_MARGIN, shot->zoom);
    fit->wanted = less_origin(shot->center, origin);
    fit->guided = true;
    fit->held_count = fit->guide_count = 0;

    const fxc_rect view = fxc_box_around(fit->wanted, half);
    fit->subject =
        nearest_in_rect(&view, fxc_leave_out_jerks(state, less_origin(shot->subject, origin)));
    fit->focus = fit->subject;
    list_centers(fit, fxc_shot_bounds(shot), origin, &fit->confined);
}

/* A subject that is outside counts as just inside the nearest wall, where the guides still act. A
 * view that lands starts as a point at the subject. */
FXC_APART void recall_last_view(fxc_outline_fit *fit, fxc_outline2d_state *state, bool inside) {
    fxc_vec2 foot = fit->focus;
    fit->nearest_wall = (uint8_t)fxc_nearest_side(fit->walls.corners, fit->walls.count, &foot);
    fit->last = state->center;
    fit->last_half = state->half;
    fit->last_stop = state->stop;
    fit->subject_first = !state->placed || state->hidden_ticks > state->tick_rate / 2;
    if (!inside) {
        const fxc_vec2 inwards = fxc_direction2d(fit->focus, foot);
        fit->focus = (fxc_vec2){fxc_add(foot.x, inwards.x / 8), fxc_add(foot.y, inwards.y / 8)};
    }
    fxc_leave_out_jump(fit, state, inside ? foot : fit->focus);
    if (!state->placed) {
        fit->last = fit->last_stop = fit->focus;
        fit->last_half = (fxc_vec2){0, 0};
    }
    fxc_guide_round_wall(fit, fit->nearest_wall);
    fxc_guide_round_near_corners(fit);
}

/* An axis that the walls hold still follows nothing, and one that they move goes with the subject.
 */
FXC_MERGED void move_outline_shot(fxc_shot2d *shot, const fxc_outline_fit *fit, fxc_vec2 center) {
    for (size_t axis = 0; axis < 2; axis++) {
        const fix16_t now = fxc_on_axis(&center, axis);
        const fix16_t moved = fxc_sub(now, fxc_on_axis(&fit->wanted, axis));
        if (moved != 0) {
            *fxc_axis_of(&shot->center, axis) = fxc_add(fxc_on_axis(&shot->center, axis), moved);
            *fxc_axis_of(&shot->lag, axis) = 0;
            *(axis == 0 ? &shot->drifts_x : &shot->drifts_y) = true;
            *(axis == 0 ? &shot->steady_x : &shot->steady_y) =
                now == fxc_on_axis(&fit->last, axis) ? FXC_STEADY_GOAL : FXC_STEADY_SUBJECT;
        }
    }
}

FXC_APART void remember_outline_view(fxc_outline2d_state *state, const fxc_outline_fit *fit,
                                     fxc_vec2 center, bool inside) {
    const fxc_rect view = fxc_box_around(center, fit->view_half);
    const bool hidden = inside && (fit->subject.x < view.left || fit->subject.x > view.right ||
                                   fit->subject.y < view.top || fit->subject.y > view.bottom);
    state->hidden_ticks = hidden ? (uint8_t)fxc_min(state->hidden_ticks + 1, UINT8_MAX) : 0;
    const fxc_vec2 none = {0, 0};
    state->step = state->placed ? less_origin(center, state->center) : none;
    state->target_step = state->placed ? less_origin(fit->target, state->target) : none;
    state->target = fit->target;
    state->rig_step = state->placed ? less_origin(fit->wanted, state->wanted) : none;
    fxc_note_headings(state);
    state->placed = true;
    state->center = center;
    state->half = fit->half;
    state->subject = fit->subject;
    state->wanted = fit->wanted;
    state->view_half = fit->view_half;
}

/* Makes the rig's bounds hold the view, and brings them in to the walls around it. Under a cap they
 * also hold a scroll that trails the centre, since they would shove it over the cap. */
FXC_APART void bound_outline_view(const fxc_outline_fit *fit, const fxc_outline2d_state *state,
                                  fxc_rect *bounds) {
    const fxc_rect view = fxc_box_around(state->center, fit->view_half);
    fxc_box_join(bounds, &view);
    const fxc_vec2 leeway = {state->step.x != 0 ? fit->slope_margin : 0,
                             state->step.y != 0 ? fit->slope_margin : 0};
    fxc_bounds_between_walls(&fit->walls, state->center, fit->view_half, leeway, bounds);
    if (state->cap != 0) {
        const fix16_t most = fit->slope_margin / 2;
        const fxc_vec2 trail = {fxc_clamp(state->step.x, -most, most),
                                fxc_clamp(state->step.y, -most, most)};
        const fxc_rect trailing = fxc_box_around(less_origin(state->center, trail), fit->view_half);
        fxc_box_join(bounds, &trailing);
    }
}

/* An axis that is wedged by a slope must not stir with the rounding. */
FXC_MERGED void ignore_rounding(fxc_outline_fit *fit) {
    for (size_t i = 0; i < 2; i++) {
        fix16_t *const target = fxc_axis_of(&fit->target, i);
        const fix16_t last = fxc_on_axis(&fit->last, i);
        if (fxc_size_of(fxc_sub(*target, last)) < FXC_CLEARANCE_NOISE / 2 &&
            *target != fxc_on_axis(&fit->wanted, i)) {
            *target = last;
        }
    }
}

FXC_HOT void fxc_outline2d_fit_(const fxc_outline2d *outline, fxc_outline2d_state *state,
                                const fxc_rect *room, fxc_vec2 origin, fxc_shot2d *shot) {
    fxc_outline_fit fit;
    fit.walls = fxc_walls_of(outline);
    fit.view_half = shot->half_view;
    state->placed = state->placed && !shot->cut;
    start_outline_fit(&fit, state, shot, origin);
    list_centers(&fit, room, origin, &fit.centers);
    const bool inside = fxc_outline2d_holds_(outline, fit.focus, 0);
    recall_last_view(&fit, state, inside);

    fit.target = find_outline_target(&fit);
    if (state->placed) {
        ignore_rounding(&fit);
    }
    const fxc_vec2 target = fit.target;
    fxc_vec2 center = target;
    state->stop = target;
    if (state->placed) {
        fxc_pace_outline_view(&fit, state);
        seek_stop(&fit, state->view_half);
        state->stop = find_outline_target(&fit);
        center = fxc_step_towards_stop(&fit, state->stop);
    }
    move_outline_shot(shot, &fit, center);
    remember_outline_view(state, &fit, center, inside);
    fxc_rect_shift(&shot->bounds, less_origin((fxc_vec2){0, 0}, origin));
    bound_outline_view(&fit, state, &shot->bounds);
    fxc_rect_shift(&shot->bounds, origin);
}
