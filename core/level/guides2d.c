/* Takes a view round the inner corners of an outline. Left to the walls it would catch on them: it
 * cannot go down a shaft until it is over it. So the line beyond a corner acts early, as a guide.
 * It starts far back, closes in as the subject comes, and is in place just when it leaves the
 * subject as much elbow room as the line before the corner does. */
#include "2d/lens.h"
#include "level/outline2d.h"

/* A guide closes in at this many times the subject's speed. Less would start earlier, and at 1 a
 * subject beside a wall would stay on the edge of the screen for the whole length of it. */
#define GUIDE_SPEED 2
/* A corner that is over this many half views from the subject is too far off to guide. */
#define GUIDE_REACH 4U
/* One within this many guides even when no wall of it is in the way or the nearest. */
#define NEAR_CORNER_REACH 2U
/* A notch that the subject only passes over must not catch the view, so its guides stand back by up
 * to this many times the elbow room that the subject has to spare. */
#define NOTCH_LEAD 8
#define MAX_PIXEL_TICKS 32
/* A turn of over 44 degrees is sharp. */
#define SHARP_COSINE FXC_HUNDREDTHS(72)

/* Guides magnify the subject's moves, so the jerks of one on whole pixels would shake the view.
 * They act on a point that glides on at an even speed, and is corrected only as it leaves that
 * pixel. The longer the subject stays on a pixel, the less one such correction says of its speed.
 */
FXC_HOT fxc_vec2 fxc_leave_out_jerks(fxc_outline2d_state *state, fxc_vec2 subject) {
    for (size_t i = 0; i < 2; i++) {
        const fix16_t at = fxc_on_axis(&subject, i);
        fix16_t *const glide = fxc_axis_of(&state->glide, i);
        fix16_t *const step = fxc_axis_of(&state->glide_step, i);
        const fix16_t reach = state->placed && fxc_are_whole(at, 0) ? FXC_ONE / 2 : 0;
        const fix16_t glided = fxc_add(*glide, *step);
        *glide = fxc_clamp(glided, fxc_sub(at, reach), fxc_add(at, reach));
        const int32_t ticks = reach != 0 ? fxc_max(state->pixel_ticks[i], 2) : 2;
        *step =
            state->placed ? fxc_add(*step, fxc_div(fxc_sub(*glide, glided), ticks * FXC_ONE)) : 0;
        state->pixel_ticks[i] =
            at == fxc_on_axis(&state->pixel, i) ? (uint8_t)fxc_min(ticks + 1, MAX_PIXEL_TICKS) : 1;
    }
    state->pixel = subject;
    return state->glide;
}

/* Whether the way to the nearest wall goes down to its face, and not to a corner or a side. */
FXC_MERGED bool is_over_floor(const fxc_outline_fit *fit, fxc_vec2 way) {
    const fxc_vec2 normal = fxc_wall_normal(&fit->walls, fit->nearest_wall);
    const fix16_t aside = fxc_sub(fxc_mul(way.x, normal.y), fxc_mul(way.y, normal.x));
    return normal.y < -FXC_ONE / 2 && fxc_size_of(aside) < FXC_ONE;
}

/* Guides turn a change of height into a move sideways, so a jump would swing the view to and fro.
 * They act on the place where the subject would have run instead. That stays as clear of the walls
 * as the subject last stood over a floor. Over one it sinks as fast as it goes across, so it
 * follows a slope either way. After a landing it rises to the subject, by half a view a second. */
FXC_HOT void fxc_leave_out_jump(fxc_outline_fit *fit, fxc_outline2d_state *state,
                                fxc_vec2 on_wall) {
    const fix16_t most = fit->view_half.y;
    const fxc_vec2 way = {fxc_sub(on_wall.x, fit->focus.x), fxc_sub(on_wall.y, fit->focus.y)};
    const fix16_t to_wall = fxc_length2(way.x, way.y);
    const bool over_floor = is_over_floor(fit, way);
    const bool jumps = state->airborne && state->placed;
    const fix16_t rise = fxc_sub(state->subject.y, fit->subject.y);
    const fix16_t run = fxc_sub(fit->subject.x, state->subject.x);
    const fix16_t change =
        jumps ? fxc_add(rise, over_floor ? fxc_size_of(run) : 0)
              : fxc_sub(fxc_min(rise, 0), fxc_div(most, state->tick_rate * FXC_ONE));
    const fix16_t above = fxc_min(fxc_add(state->jump_height, change),
                                  jumps ? to_wall - state->standing_way : to_wall);
    state->jump_height = state->placed ? fxc_clamp(above, 0, most) : 0;
    if (!jumps && over_floor) {
        state->standing_way = fxc_min(to_wall - state->jump_height, most);
    } else if (!state->placed) {
        state->standing_way = most / 4;
    }
    fit->focus.y = fxc_add(fit->focus.y, state->jump_height);
}

/* Of two guides that push the same way, the stronger is kept. */
FXC_APART void add_guide(fxc_outline_fit *fit, const fxc_guide2d *guide) {
    for (size_t i = 0; i < fit->guide_count; i++) {
        fxc_guide2d *const other = &fit->guides[i];
        if (other->line.normal.x == guide->line.normal.x &&
            other->line.normal.y == guide->line.normal.y) {
            if (fxc_add(guide->clearance, fxc_clearance(&other->line, guide->line.point)) >
                other->clearance) {
                *other = *guide;
            }
            return;
        }
    }
    if (fit->guide_count < FXC_MAX_GUIDES) {
        fit->guides[fit->guide_count++] = *guide;
    }
}

/* The clearance that a guide gets. Two that push against each other, from the ends of a short wall,
 * each give way by their share of the set-backs. */
FXC_APART fix16_t guide_clearance(const fxc_outline_fit *fit, const fxc_guide2d *guide) {
    fix16_t clearance = guide->clearance;
    for (const fxc_guide2d *other = fit->guides; other != fit->guides + fit->guide_count; other++) {
        if (other != guide && fxc_facing(&guide->line, &other->line) >= FXC_FACING_COSINE) {
            const fix16_t width = fxc_add(fxc_clearance(&guide->line, fit->focus),
                                          fxc_clearance(&other->line, fit->focus));
            const fix16_t shortage = fxc_sub(fxc_add(guide->clearance, other->clearance), width);
            const fix16_t share = fxc_div(fxc_add(guide->set_back, 1),
                                          fxc_add(fxc_add(guide->set_back, other->set_back), 2));
            clearance = fxc_min(clearance, fxc_sub(guide->clearance, fxc_scale(shortage, share)));
        }
    }
    return clearance;
}

/* max(value, 0), with the bend rounded off from -width to width. */
FXC_APART fix16_t rounded_ramp(fix16_t value, fix16_t width) {
    if (value >= width || value <= -width) {
        return fxc_max(value, 0);
    }
    const fix16_t half_way = value / 2 + width / 2;
    return fxc_mul(half_way, fxc_div(half_way, width));
}

/* `elbow_room` is the subject's, from the line that suits it best. The view slows as the guide
 * comes into place, as far as that allows, and speeds up smoothly as the guide first meets it. */
FXC_APART void guide_to_limit(fxc_outline_fit *fit, const fxc_limit2d *limit, fix16_t elbow_room) {
    const fxc_line *const line = &limit->line;
    const fix16_t needed = fxc_needed_clearance(fit, fit->view_half, line->normal);
    fix16_t lead = fxc_max(fxc_sub(elbow_room, fxc_elbow_room(fit, limit)), 0);
    if (limit->half_opening < needed && elbow_room > FXC_NARROW_PASSAGE_ROOM) {
        const fix16_t narrowness = FXC_ONE - fxc_div(limit->half_opening, needed);
        lead =
            fxc_add(lead, fxc_mul(elbow_room - FXC_NARROW_PASSAGE_ROOM, narrowness * NOTCH_LEAD));
    }
    const fix16_t slowing = elbow_room < FXC_ONE ? fxc_scale(elbow_room, FXC_ONE - elbow_room) : 0;
    const fix16_t set_back =
        fxc_mul(fxc_mul(rounded_ramp(lead - slowing, slowing), FXC_INT(GUIDE_SPEED)), needed);
    const fix16_t clearance = fxc_sub(fxc_min(needed, limit->half_opening), set_back);
    /* A sloping passage that is too narrow shrinks the view early, or its far wall would bar the
     * way. */
    if (fxc_is_sloped(line->normal)) {
        fxc_squeeze_view(fit, line->normal,
                         fxc_sub(fxc_needed_clearance(fit, fit->half, line->normal),
                                 fxc_add(limit->half_opening, set_back)));
    }
    const fix16_t gap = fxc_sub(clearance, fxc_clearance(line, fit->wanted));
    const fix16_t cushion = rounded_ramp(gap, fxc_min(set_back, needed / 2)) - fxc_max(gap, 0);
    if (gap > 0 || cushion > 0 || clearance > fxc_sub(fxc_clearance(line, fit->focus), needed)) {
        add_guide(
            fit, &(fxc_guide2d){*line, fxc_add(clearance, cushion), cushion, set_back, elbow_room});
    }
}

FXC_MERGED bool share_a_quarter(fxc_vec2 a, fxc_vec2 b) {
    return !((a.x < 0 && b.x > 0) || (a.x > 0 && b.x < 0) || (a.y < 0 && b.y > 0) ||
             (a.y > 0 && b.y < 0));
}

FXC_MERGED bool turns_sharply(fxc_vec2 a, fxc_vec2 b) {
    return fxc_mul(a.x, b.x) + fxc_mul(a.y, b.y) < SHARP_COSINE;
}

/* Guides to the upright line that lies beyond a limit, as seen from one that faces `from`. It
 * leaves the view a slope's margin. */
FXC_APART void guide_upright(fxc_outline_fit *fit, fxc_limit2d limit, fxc_vec2 from,
                             fix16_t elbow_room) {
    fxc_line *const line = &limit.line;
    if (fxc_is_sloped(line->normal)) {
        const size_t axis = fxc_magnitude(line->normal.x) <= fxc_magnitude(from.x);
        const fix16_t along = fxc_on_axis(&line->normal, axis);
        fix16_t *const edge = fxc_axis_of(&line->point, axis);
        *edge = fxc_add(*edge, fxc_div(fxc_slope_margin(fit), along));
        line->normal = fxc_upright_normals[2 * axis + (along < 0)];
    }
    guide_to_limit(fit, &limit, elbow_room);
}

/* A slope that turns sharply from the best line would lift the view off that line. An
 * upright line leads to the same place, and does not. It goes on guiding once the slope is the
 * best, or the view would leap as it let go. */
FXC_APART void guide_round_corner(fxc_outline_fit *fit, const fxc_limits2d *limits, fxc_vec2 best,
                                  fix16_t elbow_room) {
    const fxc_limit2d *best_limit = NULL;
    const fxc_limit2d *sharp = NULL;
    for (const fxc_limit2d *limit = limits->items; limit != limits->items + limits->count;
         limit++) {
        const fxc_vec2 normal = limit->line.normal;
        if (!share_a_quarter(best, normal)) {
            continue;
        }
        best_limit = normal.x == best.x && normal.y == best.y ? limit : best_limit;
        if (turns_sharply(normal, best)) {
            sharp = limit;
            guide_upright(fit, *limit, best, elbow_room);
        } else {
            guide_to_limit(fit, limit, elbow_room);
        }
    }
    if (sharp != NULL && best_limit != NULL && fxc_is_sloped(best)) {
        guide_upright(fit, *best_limit, sharp->line.normal, elbow_room);
    }
}

FXC_MERGED bool is_corner_within(const fxc_outline_fit *fit, size_t corner, uint32_t half_views) {
    const fxc_vec2 *const point = &fit->walls.corners[corner];
    return fxc_magnitude(fxc_sub(point->x, fit->focus.x)) / half_views <
               (uint32_t)fit->view_half.x &&
           fxc_magnitude(fxc_sub(point->y, fit->focus.y)) / half_views < (uint32_t)fit->view_half.y;
}

FXC_MERGED void limits_of_near_corner(const fxc_outline_fit *fit, size_t corner,
                                      fxc_limits2d *limits) {
    limits->count = 0;
    if (is_corner_within(fit, corner, GUIDE_REACH)) {
        fxc_corner_limits(&fit->walls, corner, limits);
    }
}

FXC_HOT void fxc_guide_round_wall(fxc_outline_fit *fit, size_t wall) {
    fxc_limits2d limits;
    fxc_vec2 best = fxc_wall_normal(&fit->walls, wall);
    fix16_t most_room = INT32_MIN;
    const size_t ends[2] = {wall, fxc_wall_after(&fit->walls, wall)};
    for (size_t end = 0; end < 2; end++) {
        limits_of_near_corner(fit, ends[end], &limits);
        for (size_t i = 0; i < limits.count; i++) {
            const fix16_t elbow_room = fxc_elbow_room(fit, &limits.items[i]);
            if (elbow_room > most_room) {
                most_room = elbow_room;
                best = limits.items[i].line.normal;
            }
        }
    }
    for (size_t end = 0; end < 2 && most_room >= 0; end++) {
        limits_of_near_corner(fit, ends[end], &limits);
        guide_round_corner(fit, &limits, best, most_room);
    }
}

FXC_APART bool subject_faces_wall(const fxc_outline_fit *fit, size_t wall) {
    const fxc_line line = {fxc_wall_normal(&fit->walls, wall), fit->walls.corners[wall]};
    return fxc_clearance(&line, fit->focus) >= 0;
}

FXC_HOT void fxc_guide_round_near_corners(fxc_outline_fit *fit) {
    for (size_t corner = 0; corner < fit->walls.count; corner++) {
        const size_t before = fxc_wall_before(&fit->walls, corner);
        if (corner != fit->nearest_wall && before != fit->nearest_wall &&
            is_corner_within(fit, corner, NEAR_CORNER_REACH) &&
            fxc_wall_opening(&fit->walls, corner, 0) != 0 && subject_faces_wall(fit, corner) &&
            subject_faces_wall(fit, before)) {
            fxc_guide_round_wall(fit, corner);
        }
    }
}

FXC_HOT fxc_vec2 fxc_cushioned_center(const fxc_outline_fit *fit) {
    fxc_vec2 center = fit->wanted;
    for (const fxc_guide2d *guide = fit->guides; guide != fit->guides + fit->guide_count; guide++) {
        center.x = fxc_add(center.x, fxc_mul(guide->line.normal.x, guide->cushion));
        center.y = fxc_add(center.y, fxc_mul(guide->line.normal.y, guide->cushion));
    }
    return center;
}

FXC_HOT void fxc_narrow_by_guides(const fxc_outline_fit *fit, fxc_convex *allowed) {
    for (size_t i = 0; i < fit->guide_count; i++) {
        fxc_convex_narrow(allowed, &fit->guides[i].line, guide_clearance(fit, &fit->guides[i]));
    }
}
