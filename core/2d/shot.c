/* Makes, moves and blends 2D shots.
 *
 * A loose shot is one whose centre has not been fitted to its bounds, such as a path's. A blend
 * does not know the view's size, so it notes each loose shot, and the screen finishes the blend. */
#include "2d/shot.h"

#include "2d/lens.h"

/* A loose shot's weight is in 32768ths, and its edges are in quarters of a pixel. */
#define LOOSE_WHOLE (FXC_ONE / 2)
#define LOOSE_EDGE_SHIFT 14

/* In world pixels: what rounding leaves between a blend of centred shots and its bounds' middle. */
#define CENTERED_NOISE (FXC_ONE / 4096)

FXC_HOT fxc_shot2d fxc_shot2d_at(fxc_vec2 center, fix16_t zoom) {
    fxc_shot2d shot; /* field by field, since an initialiser brings in `memset` */
    shot.cut = shot.bounded = shot.drifts_x = shot.drifts_y = false;
    shot.steady_x = shot.steady_y = FXC_STEADY_GOAL;
    shot.center = shot.subject = center;
    shot.lag.x = shot.lag.y = shot.roll = 0;
    shot.zoom = zoom;
    shot.bounds = fxc_open_bounds;
    fxc_shot2d_clear_extras(&shot);
    shot.no_subject = true;
    return shot;
}

FXC_HOT fxc_shot2d fxc_shot2d_value(const fxc_shot2d *shot) {
    fxc_shot2d value;
    fxc_shot2d_copy(&value, shot);
    return value;
}

FXC_HOT void fxc_shot2d_freeze(fxc_shot2d *shot) {
    shot->lag.x = shot->lag.y = shot->rest_zoom = 0;
    shot->steady_x = shot->steady_y = FXC_STEADY_GOAL;
    shot->subject = shot->center;
    shot->no_subject = true;
}

void fxc_shot2d_shift(fxc_shot2d *shot, fxc_vec2 delta) {
    fxc_add_axes(&shot->center, &delta, 2);
    fxc_add_axes(&shot->subject, &delta, 2);
    fxc_add_axes(&shot->rest_center, &delta, 2);
    fxc_rect_shift(&shot->bounds, delta);
}

/* A game may have given a still shot a subject of its own. */
FXC_HOT static bool has_subject(const fxc_shot2d *shot) {
    return !shot->no_subject || shot->subject.x != shot->center.x ||
           shot->subject.y != shot->center.y;
}

FXC_HOT static fix16_t zoom_of_shot(const fxc_shot2d *shot) {
    return fxc_clamp(shot->zoom, FXC_MIN_ZOOM, FXC_MAX_ZOOM);
}

/* Where a point is drawn, in screen pixels from the middle. */
FXC_HOT static fxc_vec2 way_on_screen(const fxc_shot2d *shot, fxc_vec2 point) {
    const fxc_vec2 way = {fxc_mul(fxc_sub(point.x, shot->center.x), zoom_of_shot(shot)),
                          fxc_mul(fxc_sub(point.y, shot->center.y), zoom_of_shot(shot))};
    return fxc_rotate2d(way, -fxc_wrap_angle(shot->roll));
}

/* Screen pixels from the middle to the subject, as a shot or the shots in it show it. */
FXC_HOT static fxc_vec2 reach_of(const fxc_shot2d *shot, fxc_vec2 subject) {
    if (shot->blend.subject_reach[0] != 0) {
        return (fxc_vec2){shot->blend.subject_reach[0], shot->blend.subject_reach[1]};
    }
    const fxc_vec2 way = way_on_screen(shot, subject);
    return (fxc_vec2){(int32_t)(fxc_magnitude(way.x) >> 16) + 1,
                      (int32_t)(fxc_magnitude(way.y) >> 16) + 1};
}

/* The larger of two reaches. It comes in over its first quarter of the blend, or the view would
 * jump as its shot joined or left. */
FXC_HOT static uint16_t blend_reach(int32_t from, int32_t to, fix16_t share) {
    const fix16_t larger_share = from < to ? share : FXC_ONE - share;
    return (uint16_t)fxc_lerp_by_call(fxc_min(from, to), fxc_max(from, to),
                                      fxc_min(4 * larger_share, FXC_ONE));
}

/* Appends a loose shot to a list of two. A third is merged with the second, which is near enough.
 */
FXC_HOT static void add_loose(fxc_loose_shot2d list[2], const fxc_loose_shot2d *loose,
                              fix16_t share) {
    const int32_t weight = fxc_mul(loose->weight, share);
    if (weight == 0) {
        return;
    }
    fxc_loose_shot2d *const slot = &list[list[0].weight != 0];
    const fix16_t part = fxc_div(weight, weight + slot->weight);
    slot->weight = (uint16_t)(slot->weight + weight);
    slot->zoom = (uint16_t)fxc_lerp_by_call(slot->zoom, loose->zoom, part);
    for (size_t side = 0; side < 4; side++) {
        slot->edges[side] = (int16_t)fxc_lerp_by_call(slot->edges[side], loose->edges[side], part);
    }
}

/* Notes what a share of a shot may lie past its bounds by. */
FXC_HOT static void note_loose(fxc_loose_shot2d list[2], const fxc_shot2d *shot, fix16_t share) {
    if (shot->fitted || !shot->bounded) {
        add_loose(list, &shot->blend.loose[0], share);
        add_loose(list, &shot->blend.loose[1], share);
        return;
    }
    fxc_loose_shot2d loose;
    loose.weight = LOOSE_WHOLE;
    loose.zoom = (uint16_t)(zoom_of_shot(shot) >> FXC_SMALL_ZOOM_SHIFT);
    for (size_t side = 0; side < 4; side++) {
        /* Rounded outwards, so that a shot that only touches its bounds is not moved. */
        const fix16_t way =
            fxc_sub(fxc_on_axis(&shot->bounds, side), fxc_on_axis(&shot->center, side % 2));
        const int32_t edge =
            side < 2 ? way >> LOOSE_EDGE_SHIFT : ((fxc_sub(way, 1)) >> LOOSE_EDGE_SHIFT) + 1;
        loose.edges[side] = (int16_t)fxc_clamp(edge, INT16_MIN, INT16_MAX);
    }
    add_loose(list, &loose, share);
}

/* Notes what the screen will need to finish this blend. `to_subject` is the subject of `to`, or of
 * `shot` where `to` has none. */
FXC_APART void note_blend(fxc_shot2d *shot, const fxc_shot2d *to, fxc_vec2 to_subject,
                          fix16_t share) {
    fxc_blend_notes2d notes = {{{0, 0, {0, 0, 0, 0}}, {0, 0, {0, 0, 0, 0}}}, {0, 0}};
    note_loose(notes.loose, shot, FXC_ONE - share);
    note_loose(notes.loose, to, share);
    const bool turns = shot->zoom != to->zoom || shot->roll != to->roll ||
                       (shot->blend.subject_reach[0] | to->blend.subject_reach[0]) != 0;
    if (turns && !shot->no_subject) {
        const fxc_vec2 from_reach = reach_of(shot, shot->subject);
        const fxc_vec2 to_reach = reach_of(to, to_subject);
        notes.subject_reach[0] = blend_reach(from_reach.x, to_reach.x, share);
        notes.subject_reach[1] = blend_reach(from_reach.y, to_reach.y, share);
    }
    shot->blend = notes;
}

/* How far a view lies past each edge of bounds that are too small for it. */
FXC_MERGED fix16_t overhang(const fxc_shot2d *shot, size_t axis) {
    const fix16_t half_room = fxc_half_span(fxc_edges(fxc_shot_bounds(shot), axis));
    return fxc_max(fxc_sub(fxc_on_axis(&shot->half_view, axis), half_room), 0);
}

/* Lets a blend show as far past its bounds as its shots do, or they would push it about. Bounds
 * that have it in their middle cannot, and stay as they are. */
FXC_APART void allow_overhang(fxc_shot2d *shot, size_t axis, fix16_t way) {
    const fxc_range edges = fxc_edges(&shot->bounds, axis);
    const fix16_t middle = (edges.low >> 1) + (edges.high >> 1);
    if (fxc_magnitude(fxc_sub(fxc_on_axis(&shot->center, axis), middle)) <= CENTERED_NOISE) {
        *fxc_axis_of(&shot->half_view, axis) = fxc_add(fxc_half_span(edges), way);
    } else {
        const fxc_range wider = {fxc_shifted_edge(edges.low, -way),
                                 fxc_shifted_edge(edges.high, way)};
        fxc_set_edges(&shot->bounds, axis, wider);
    }
}

/* For a shot whose centre has been blended already. */
FXC_APART void mix_bounds(fxc_shot2d *shot, const fxc_shot2d *to, fix16_t share) {
    const fix16_t past[2][2] = {{overhang(shot, 0), overhang(to, 0)},
                                {overhang(shot, 1), overhang(to, 1)}};
    fxc_lerp_axes(&shot->bounds, fxc_shot_bounds(shot), fxc_shot_bounds(to), 4, share);
    shot->half_view.x = shot->half_view.y = 0;
    for (size_t i = 0; i < 2; i++) {
        if ((past[i][0] | past[i][1]) != 0) {
            allow_overhang(shot, i, fxc_lerp_by_call(past[i][0], past[i][1], share));
        }
    }
}

FXC_HOT static void mix_shots(fxc_shot2d *shot, const fxc_shot2d *to, fix16_t share) {
    const bool from_has_subject = has_subject(shot);
    const bool to_has_subject = has_subject(to);
    const fxc_vec2 to_subject = from_has_subject && !to_has_subject ? shot->subject : to->subject;
    if (to_has_subject && !from_has_subject) {
        shot->subject = to_subject;
    }
    shot->no_subject = !from_has_subject && !to_has_subject;
    const bool same_subject =
        !shot->no_subject && shot->subject.x == to_subject.x && shot->subject.y == to_subject.y;
    shot->drifts_x =
        same_subject && (shot->drifts_x || to->drifts_x || shot->center.x != to->center.x);
    shot->drifts_y =
        same_subject && (shot->drifts_y || to->drifts_y || shot->center.y != to->center.y);
    shot->steady_x = shot->steady_x == to->steady_x ? to->steady_x : (uint8_t)FXC_STEADY_GOAL;
    shot->steady_y = shot->steady_y == to->steady_y ? to->steady_y : (uint8_t)FXC_STEADY_GOAL;
    if (!shot->fitted || !to->fitted || shot->zoom != to->zoom || shot->roll != to->roll ||
        fxc_shot2d_is_unfinished(shot) || fxc_shot2d_is_unfinished(to)) {
        note_blend(shot, to, to_subject, share);
    }
    shot->fitted = true;

    /* The blend ends where `to` comes to rest, which is not known of one that drifts or follows.
     * A change of zoom goes by where it is now all the same, so as to arrive on whole pixels. */
    const bool follows = to->steady_x != FXC_STEADY_GOAL || to->steady_y != FXC_STEADY_GOAL;
    const bool drifts_on = (to->drifts_x || to->drifts_y || follows) && shot->zoom == to->zoom;
    shot->rest_zoom = to->rest_zoom != 0 || drifts_on ? to->rest_zoom : to->zoom;
    shot->rest_center = to->rest_zoom != 0 ? to->rest_center
                                           : (fxc_vec2){fxc_add(to->center.x, to->lag.x),
                                                        fxc_add(to->center.y, to->lag.y)};
    fxc_lerp_axes(&shot->center, &shot->center, &to->center, 2, share);
    fxc_lerp_axes(&shot->lag, &shot->lag, &to->lag, 2, share);
    if (!same_subject) {
        fxc_lerp_axes(&shot->subject, &shot->subject, &to_subject, 2, share);
    }
    mix_bounds(shot, to, share);
    shot->zoom = fxc_lerp_by_call(shot->zoom, to->zoom, share);
    shot->roll = fxc_blend_roll(shot->roll, to->roll, share);
    shot->cut |= to->cut;
    shot->bounded |= to->bounded;
}

FXC_HOT void fxc_shot2d_mix(fxc_shot2d *shot, const fxc_shot2d *to, fix16_t share) {
    if (share >= FXC_ONE) {
        fxc_shot2d_copy(shot, to);
    } else if (share > 0) {
        mix_shots(shot, to, share);
    }
}

FXC_HOT fxc_shot2d fxc_shot2d_blend(const fxc_shot2d *from, const fxc_shot2d *to, fix16_t share) {
    fxc_shot2d shot = fxc_shot2d_value(from);
    fxc_shot2d_mix(&shot, to, share);
    return fxc_shot2d_value(&shot);
}

/* Moves the centre by a loose shot's share of the way that its bounds would push it. */
FXC_HOT static void fit_loose(fxc_shot2d *shot, const fxc_loose_shot2d *loose, fxc_vec2 extent) {
    const fix16_t zoom = fxc_max(loose->zoom << FXC_SMALL_ZOOM_SHIFT, FXC_MIN_ZOOM);
    fxc_rect bounds;
    for (size_t side = 0; side < 4; side++) {
        const int32_t edge = loose->edges[side];
        const bool open = edge == (side < 2 ? INT16_MIN : INT16_MAX);
        *fxc_axis_of(&bounds, side) =
            open ? fxc_on_axis(&fxc_open_bounds, side) : edge * (1 << LOOSE_EDGE_SHIFT);
    }
    for (size_t i = 0; i < 2; i++) {
        fxc_range centers;
        fxc_fit_centers(&centers, &bounds, i, fxc_unzoomed(fxc_on_axis(&extent, i), zoom));
        fix16_t *const center = fxc_axis_of(&shot->center, i);
        *center =
            fxc_add(*center, fxc_mul(fxc_clamp(0, centers.low, centers.high), 2 * loose->weight));
    }
}

/* How far to bring in a subject that is `distance` from the middle. From `reach`, or three quarters
 * of the way out, it slows evenly, and never gets to the edge. All in screen pixels. */
FXC_HOT static fix16_t overshoot(fix16_t distance, fix16_t reach, fix16_t half_size) {
    const fix16_t knee = fxc_max(reach, half_size - half_size / 4);
    const fix16_t room = fxc_max(half_size - 2 * FXC_ONE - knee, 0);
    const fix16_t beyond = fxc_max(distance - knee, 0);
    return beyond == 0 ? 0 : beyond - fxc_mul(room, fxc_div(beyond, fxc_add(beyond, room)));
}

/* Blending zoom or roll along with the centre swings the subject out, and can swing it off screen.
 * This acts in full if both shots showed the subject, and fades out as either is half a view off.
 */
FXC_HOT static void keep_subject_on_screen(fxc_shot2d *shot, int32_t width, int32_t height) {
    const fxc_vec2 way = way_on_screen(shot, shot->subject);
    fxc_vec2 back;
    fix16_t share = FXC_ONE;
    for (size_t i = 0; i < 2; i++) {
        const fix16_t half_size = (i == 0 ? width : height) * (FXC_ONE / 2);
        const fix16_t reach = fxc_min(shot->blend.subject_reach[i], INT16_MAX) * FXC_ONE;
        const fix16_t along = fxc_max(fxc_on_axis(&way, i), -INT32_MAX);
        share = fxc_min(share, fxc_sub(2 * FXC_ONE, fxc_div(reach - FXC_ONE, half_size)));
        *fxc_axis_of(&back, i) = fxc_with_sign(
            (uint32_t)overshoot((fix16_t)fxc_magnitude(along), reach - FXC_ONE, half_size), along);
    }
    if ((back.x | back.y) != 0 && share > 0) {
        back = fxc_rotate2d(back, shot->roll);
        const fix16_t factor = fxc_div(share, zoom_of_shot(shot));
        shot->center.x = fxc_add(shot->center.x, fxc_mul(back.x, factor));
        shot->center.y = fxc_add(shot->center.y, fxc_mul(back.y, factor));
    }
}

FXC_HOT void fxc_shot2d_finish_blend(fxc_shot2d *shot, int32_t width, int32_t height) {
    for (size_t i = 0; i < 2 && shot->blend.loose[i].weight != 0; i++) {
        fit_loose(shot, &shot->blend.loose[i], fxc_view_extent(width, height, shot->roll));
    }
    if (shot->blend.subject_reach[0] != 0) {
        keep_subject_on_screen(shot, width, height);
    }
    shot->blend.loose[0].weight = shot->blend.loose[1].weight = 0;
    shot->blend.subject_reach[0] = shot->blend.subject_reach[1] = 0;
}
