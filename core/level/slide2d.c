#include "level/slide2d.h"

#include "2d/rig.h"
#include "motion/time.h"

/* World pixels a tick. A camera that is slower than this counts as at rest. */
#define SLOWEST_COAST (FXC_ONE / 8)

/* Screen pixels that a slide under a scroll cap leaves spare, for a shake to come home by. */
#define SPARE_FOR_SHAKE (16 * FXC_ONE)
/* Screen pixels by which the scroll may stray from the centre. */
#define SPARE_FOR_ROUNDING (2 * FXC_ONE)

void fxc_slide2d_tune(fxc_slide2d *slide, const fxc_rooms2d_config *config) {
    const fix16_t step = fxc_div(config->slide_speed, (fix16_t)config->tick_rate * FXC_ONE);
    slide->next_ease = config->ease;
    slide->tick_rate = (uint8_t)config->tick_rate;
    slide->next_span = (uint16_t)fxc_ticks(config->slide_time, config->tick_rate);
    slide->step = config->slide_speed != 0 ? fxc_max(step, 1) : 0;
}

FXC_HOT static bool starts_from_rest(uint8_t ease) {
    return ease == FXC_EASE_IN || ease == FXC_EASE_IN_OUT;
}

/* Half the old shot's view on one axis, in world pixels. */
FXC_HOT static fix16_t old_extent(const fxc_slide2d *slide, const fxc_rig2d *rig, size_t axis) {
    const fix16_t extent = fxc_rig2d_extent(rig, axis);
    const fix16_t zoom = fxc_rig2d_zoom(rig);
    return slide->from.zoom == zoom ? extent : fxc_mul(extent, fxc_div(zoom, slide->from.zoom));
}

/* To turn back smoothly, the view needs some of the way that it was going. The bounds are made to
 * hold it, since ones that are too small would move it to their new middle. */
FXC_HOT static void leave_room_to_turn(fxc_slide2d *slide, const fxc_rig2d *rig, size_t axis) {
    fxc_shot2d *const from = &slide->from;
    fix16_t *const center = fxc_axis_of(&from->center, axis);
    const fix16_t extent = old_extent(slide, rig, axis);
    fxc_range centers;
    fxc_fit_centers(&centers, &from->bounds, axis, extent);
    *center = fxc_clamp(*center, centers.low, centers.high);
    const fxc_range shown = fxc_edges(&from->bounds, axis);
    const fxc_range ahead = fxc_edges(&slide->heading_for, axis);
    const fix16_t end = fxc_on_axis(&slide->rig_center, axis);
    const fxc_range edges = {
        fxc_min(fxc_min(shown.low, ahead.low), fxc_sub(fxc_min(*center, end), extent)),
        fxc_max(fxc_max(shown.high, ahead.high), fxc_add(fxc_max(*center, end), extent))};
    fxc_set_edges(&from->bounds, axis, edges);
}

FXC_HOT bool fxc_slide2d_start(fxc_slide2d *slide, const fxc_rig2d *rig, fix16_t time,
                               fxc_vec2 free_way) {
    const int32_t span = time != 0 ? (int32_t)fxc_ticks(time, slide->tick_rate) : slide->next_span;
    if (!slide->has_shown || (span == 0 && slide->step == 0)) {
        return false;
    }
    fxc_shot2d *const from = &slide->from;
    *from = fxc_shot2d_at(slide->shown.center, slide->shown.zoom);
    from->roll = slide->shown.roll;
    from->bounded = slide->shown.bounded;
    from->bounds = slide->shown.bounds;
    from->fitted = true;
    for (size_t i = 0; i < 2; i++) {
        const fix16_t speed = fxc_on_axis(&slide->shown.step, i);
        *fxc_axis_of(&slide->coast, i) = fxc_magnitude(speed) >= SLOWEST_COAST ? speed : 0;
        const fix16_t way = fxc_on_axis(&free_way, i);
        fix16_t *const edge = fxc_axis_of(&from->bounds, way < 0 ? i : i + 2);
        *edge = fxc_shifted_edge(*edge, way);
        if (fxc_slide2d_is_running(slide) && starts_from_rest(slide->next_ease)) {
            leave_room_to_turn(slide, rig, i);
        }
    }
    slide->zoom_coast = starts_from_rest(slide->next_ease) ? slide->shown.zoom_step : 0;
    slide->zoom_limit = slide->shown.rest_zoom != 0 ? slide->shown.rest_zoom : from->zoom;
    slide->ease = slide->next_ease;
    slide->age = 0;
    slide->span = (uint16_t)fxc_max(span, 1);
    return true;
}

/* The next step of one that slows evenly, so as to stop in the room that is left. */
FXC_APART fix16_t braked(fix16_t step, fix16_t room) {
    step = fxc_clamp_between(step, 0, room);
    return step != 0 ? step - fxc_mul(step / 2, fxc_div(step, room)) : 0;
}

/* The share of its own speed that the old shot loses in a tick. */
FXC_HOT static fix16_t coast_loss(const fxc_slide2d *slide) {
    return fxc_min(fxc_div(4, slide->span), FXC_ONE);
}

/* A zoom or a roll may have taken room from the old shot. It spreads into the room that it is
 * heading for, and is pushed only by the other edges. Returns the centres that it may now have. */
FXC_HOT static fxc_range make_room_for_old_view(fxc_shot2d *from, fxc_range entered, size_t axis) {
    fix16_t *const center = fxc_axis_of(&from->center, axis);
    const fix16_t extent = fxc_on_axis(&from->half_view, axis);
    fxc_range edges = fxc_edges(&from->bounds, axis);
    fxc_range room;
    fxc_fit_centers(&room, &from->bounds, axis, extent);
    if (!fxc_in_range(*center, room.low, room.high)) {
        edges.low = fxc_min(edges.low, fxc_max(fxc_sub(*center, extent), entered.low));
        edges.high = fxc_max(edges.high, fxc_min(fxc_add(*center, extent), entered.high));
        fxc_set_edges(&from->bounds, axis, edges);
        fxc_fit_centers(&room, &from->bounds, axis, extent);
        *center = fxc_clamp(*center, room.low, room.high);
    }
    return room;
}

/* Moves the old shot on along one axis, so that the view keeps the speed that it had. Where the new
 * room leaves the rig's motion as it was, the old shot is the rig's, and the slide changes nothing.
 */
FXC_HOT static void move_old_shot(fxc_slide2d *slide, const fxc_shot2d *to, size_t i) {
    fxc_shot2d *const from = &slide->from;
    fix16_t *const center = fxc_axis_of(&from->center, i);
    fix16_t *const coast = fxc_axis_of(&slide->coast, i);
    const fix16_t rig_before = fxc_on_axis(&slide->rig_center, i);
    const fix16_t rig_now = fxc_on_axis(&to->center, i);
    const fix16_t rig_step = fxc_sub(rig_now, rig_before);
    const fxc_range left = fxc_edges(&from->bounds, i);
    const fxc_range entered = fxc_edges(&to->bounds, i);
    const bool same_zoom = from->zoom == to->zoom;
    const bool runs_on = slide->age != 0 || fxc_magnitude(fxc_sub(rig_step, *coast)) <= FXC_ONE;
    /* Into or out of a shaped room the shot can leap, although the bounds are the same. */
    const bool leaps = !runs_on && (slide->shown.drifts || to->drifts_x || to->drifts_y);
    const bool same_room = same_zoom && left.low == entered.low && left.high == entered.high;
    const bool unchanged = same_room && !leaps;
    if (unchanged && *center == rig_before) {
        *center = rig_now;
        return;
    }
    const fxc_range room = make_room_for_old_view(from, entered, i);
    if (same_zoom && *center == rig_before && *coast != 0 && runs_on &&
        (slide->age != 0 || fxc_in_range(rig_now, room.low, room.high))) {
        *center = rig_now;
        (void)make_room_for_old_view(from, entered, i);
        *coast = rig_step != 0 ? rig_step : *coast;
    } else if (!starts_from_rest(slide->ease)) {
        *center = fxc_add(*center, unchanged ? rig_step : same_room ? *coast : 0);
    } else if (*coast != 0 || unchanged) {
        /* It slows to the rig's speed over a quarter of the slide, and short of its own bounds. */
        const fix16_t room_ahead = fxc_sub(*coast < 0 ? room.low : room.high, *center);
        const fix16_t step = braked(*coast, room_ahead);
        const fix16_t wanted = unchanged ? rig_step : fxc_clamp_between(rig_step, 0, step);
        *center = fxc_add(*center, step);
        *coast = fxc_lerp_by_call(step, wanted, coast_loss(slide));
    }
}

/* The ticks that a way takes at a step a tick, rounded up. Rounding noise does not add one. */
FXC_HOT static int32_t ticks_for(fix16_t way, fix16_t step) {
    return fxc_add(fxc_div(way, step), FXC_ONE - FXC_ONE / 64) >> 16;
}

/* Sets the span by the slide's speed, and draws it out to what a scroll cap needs. */
FXC_HOT static void pace_slide(fxc_slide2d *slide, const fxc_shot2d *to, fix16_t cap) {
    fix16_t way = 0;
    fix16_t coasting = 0;
    for (size_t i = 0; i < 2; i++) {
        const fix16_t gap =
            fxc_sub(fxc_on_axis(&to->center, i), fxc_on_axis(&slide->from.center, i));
        const fix16_t coast = fxc_on_axis(&slide->coast, i);
        way = fxc_max(way, fxc_size_of(gap));
        if (gap != 0 && starts_from_rest(slide->ease) && (coast < 0) != (gap < 0)) {
            coasting = fxc_max(coasting, fxc_size_of(coast));
        }
    }
    int32_t span = slide->step != 0 ? ticks_for(way, slide->step) : slide->span;
    if (cap != 0 && way != 0) {
        /* At its fastest, a curve is this many times as fast as its mean. */
        const fix16_t peak = slide->ease == FXC_EASE_LINEAR   ? FXC_ONE
                             : slide->ease == FXC_EASE_IN_OUT ? 3 * FXC_ONE / 2
                                                              : 2 * FXC_ONE;
        /* An old shot that coasts away adds its speed for a quarter of the slide to the way. */
        const fix16_t step = cap - fxc_mul(fxc_min(coasting, cap) / 4, peak);
        const fix16_t spare = fxc_unzoomed(SPARE_FOR_SHAKE, to->zoom);
        span = fxc_max(span, ticks_for(fxc_max(fxc_mul(way, peak), fxc_add(way, spare)), step));
    }
    slide->span = (uint16_t)fxc_max(span, 1);
}

/* Whether both rooms hold their views on one axis. */
FXC_HOT static bool both_rooms_fit(const fxc_slide2d *slide, const fxc_rig2d *rig, size_t axis) {
    const fxc_range left = fxc_edges(fxc_shot_bounds(&slide->from), axis);
    const fxc_range entered = fxc_edges(&slide->heading_for, axis);
    return fxc_sub(left.high, left.low) / 2 >= fxc_on_axis(&slide->from.half_view, axis) &&
           fxc_sub(entered.high, entered.low) / 2 >= fxc_rig2d_extent(rig, axis);
}

/* Blended edges would outrun a scroll cap, and push a shaken view over it. So under a cap the
 * bounds open at once, and close no faster than the cap, nor on the view itself. */
FXC_HOT static fxc_range edges_under_cap(const fxc_slide2d *slide, const fxc_rig2d *rig,
                                         size_t axis) {
    const fix16_t reach = fxc_mul(fxc_rig2d_cap(rig), (slide->span - slide->age) * FXC_ONE);
    const fxc_range left = fxc_edges(fxc_shot_bounds(&slide->from), axis);
    const fxc_range entered = fxc_edges(&slide->heading_for, axis);
    return (fxc_range){fxc_min(entered.low, fxc_max(left.low, fxc_sub(entered.low, reach))),
                       fxc_max(entered.high, fxc_min(left.high, fxc_add(entered.high, reach)))};
}

/* A view that touched its bounds could not round its scroll so as to keep the subject steady. So
 * they are moved out a little, as far as that shows nothing beyond both rooms. */
FXC_HOT static fxc_range edges_with_room_to_round(const fxc_slide2d *slide, const fxc_shot2d *shot,
                                                  size_t axis) {
    const fxc_range left = fxc_edges(fxc_shot_bounds(&slide->from), axis);
    const fxc_range entered = fxc_edges(&slide->heading_for, axis);
    const fxc_range edges = fxc_edges(&shot->bounds, axis);
    const fix16_t spare = fxc_unzoomed(SPARE_FOR_ROUNDING, shot->zoom);
    return (fxc_range){fxc_max(fxc_sub(edges.low, spare), fxc_min(left.low, entered.low)),
                       fxc_min(fxc_add(edges.high, spare), fxc_max(left.high, entered.high))};
}

/* Gives a slide its bounds on one axis. A view that a room is too small for shows past both rooms
 * anyway, so while it moves they are widened to hold it. */
FXC_HOT static void bound_slide(const fxc_slide2d *slide, const fxc_rig2d *rig, fxc_shot2d *shot,
                                size_t axis) {
    fxc_range edges = fxc_rig2d_cap(rig) != 0 ? edges_under_cap(slide, rig, axis)
                                              : edges_with_room_to_round(slide, shot, axis);
    const bool fits = both_rooms_fit(slide, rig, axis);
    if ((!fits || fxc_rig2d_cap(rig) != 0) &&
        fxc_on_axis(&slide->from.center, axis) != fxc_on_axis(&slide->rig_center, axis)) {
        const fxc_range blended = fxc_edges(&shot->bounds, axis);
        const fix16_t extent = fxc_mul(fxc_rig2d_extent(rig, axis), fxc_rig2d_zoom(rig));
        const fix16_t reach = fxc_unzoomed(extent, shot->zoom);
        const fix16_t spare = fxc_unzoomed(SPARE_FOR_ROUNDING, shot->zoom);
        const fix16_t center = fxc_on_axis(&shot->center, axis);
        /* The scroll may not round past where the slide ends, or it would have to step back. */
        const fix16_t end = fxc_on_axis(&slide->rig_center, axis);
        const bool rises = fxc_on_axis(&slide->from.center, axis) < end;
        const fix16_t low = fxc_sub(
            fxc_max(fxc_sub(center, spare), rises ? INT32_MIN : fxc_min(end, center)), reach);
        const fix16_t high = fxc_add(
            fxc_min(fxc_add(center, spare), rises ? fxc_max(end, center) : INT32_MAX), reach);
        edges.low = fxc_min(edges.low, fits ? fxc_max(low, blended.low) : low);
        edges.high = fxc_max(edges.high, fits ? fxc_min(high, blended.high) : high);
    }
    fxc_set_edges(&shot->bounds, axis, edges);
}

/* A room changes the zoom at once, if at all. Any other change of zoom, and any of roll, is the
 * rig's own, and goes on through the slide. Otherwise the old zoom coasts as the centre does. */
FXC_HOT static void follow_lens(fxc_slide2d *slide, const fxc_shot2d *to) {
    if (slide->age == 0) {
        const uint32_t change = fxc_magnitude(to->zoom - slide->from.zoom);
        slide->zoom_is_rigs = change <= 2 * fxc_magnitude(slide->shown.zoom_step);
    }
    if (slide->zoom_is_rigs) {
        slide->from.zoom = to->zoom;
    } else if (slide->zoom_coast != 0) {
        const fix16_t step = braked(slide->zoom_coast, slide->zoom_limit - slide->from.zoom);
        slide->zoom_coast = fxc_lerp_by_call(step, 0, coast_loss(slide));
        slide->from.zoom += step;
    }
    slide->from.roll = to->roll;
}

/* The span allows for a rig at rest. One that moves on can take the view over the cap, and the
 * slide then lasts until the view has caught up. It also waits for a scroll that trails the centre,
 * which the new room's bounds would shove over the cap. */
FXC_HOT static void hold_to_cap(fxc_slide2d *slide, fix16_t cap, fxc_shot2d *blend) {
    const fix16_t spare = fxc_unzoomed(SPARE_FOR_ROUNDING, blend->zoom);
    bool trails = false;
    for (size_t i = 0; i < 2 && blend->zoom == slide->shown.zoom; i++) {
        const fix16_t last = fxc_on_axis(&slide->shown.center, i);
        const fix16_t wanted = fxc_on_axis(&blend->center, i);
        const fix16_t center = fxc_clamp(wanted, fxc_sub(last, cap), fxc_add(last, cap));
        if (center != wanted) {
            const fix16_t extent = fxc_add(fxc_on_axis(&slide->from.half_view, i), spare);
            const fxc_range edges = fxc_edges(&blend->bounds, i);
            fxc_set_edges(&blend->bounds, i,
                          (fxc_range){fxc_min(edges.low, fxc_sub(center, extent)),
                                      fxc_max(edges.high, fxc_add(center, extent))});
            *fxc_axis_of(&blend->center, i) = center;
            trails = true;
        }
        fxc_range room;
        fxc_fit_centers(&room, &slide->heading_for, i, fxc_on_axis(&slide->from.half_view, i));
        const fix16_t way_in = fxc_sub(fxc_clamp(last, room.low, room.high), last);
        trails |= center != last && fxc_size_of(way_in) > fxc_max(cap - spare, 0);
    }
    if (trails && slide->age == slide->span && slide->span < UINT16_MAX) {
        slide->span++;
    }
}

FXC_APART void blend_slide(fxc_slide2d *slide, const fxc_rig2d *rig, fxc_shot2d *shot) {
    follow_lens(slide, shot);
    slide->from.half_view = (fxc_vec2){old_extent(slide, rig, 0), old_extent(slide, rig, 1)};
    move_old_shot(slide, shot, 0);
    move_old_shot(slide, shot, 1);
    if (slide->age == 0) {
        pace_slide(slide, shot, fxc_rig2d_cap(rig));
    }
    slide->age++;
    slide->rig_center = shot->center;
    slide->heading_for = *fxc_shot_bounds(shot);

    /* Along an axis on which the two shots agree, the view is the rig's in every way. */
    fxc_shot2d blend = fxc_shot2d_value(&slide->from);
    blend.subject = shot->subject;
    blend.no_subject = false;
    if (blend.center.x == shot->center.x) {
        blend.lag.x = shot->lag.x;
        blend.steady_x = shot->steady_x;
    }
    if (blend.center.y == shot->center.y) {
        blend.lag.y = shot->lag.y;
        blend.steady_y = shot->steady_y;
    }
    fxc_shot2d_mix(&blend, shot, fxc_ease(slide->ease, fxc_div(slide->age, slide->span)));
    if (fxc_shot2d_is_unfinished(&blend)) {
        /* Not left to the screen, since a slide that interrupts this one starts from what shows. */
        const fxc_rig2d_framing framing = fxc_rig2d_get_framing(rig);
        fxc_shot2d_finish_blend(&blend, framing.size[0], framing.size[1]);
    }
    if (fxc_rig2d_cap(rig) != 0) {
        hold_to_cap(slide, fxc_rig2d_cap(rig), &blend);
    }
    for (size_t i = 0; i < 2 && fxc_slide2d_is_running(slide); i++) {
        bound_slide(slide, rig, &blend, i);
    }
    fxc_shot2d_copy(shot, &blend);
}

FXC_HOT void fxc_slide2d_step(fxc_slide2d *slide, const fxc_rig2d *rig, fxc_shot2d *shot) {
    if (shot->cut) {
        slide->age = slide->span;
    }
    if (fxc_slide2d_is_running(slide)) {
        blend_slide(slide, rig, shot);
    } else {
        slide->rig_center = shot->center;
    }
    const bool moved_there = slide->has_shown && !shot->cut;
    slide->shown.step.x = moved_there ? fxc_sub(shot->center.x, slide->shown.center.x) : 0;
    slide->shown.step.y = moved_there ? fxc_sub(shot->center.y, slide->shown.center.y) : 0;
    slide->shown.zoom_step = moved_there ? shot->zoom - slide->shown.zoom : 0;
    slide->shown.center = shot->center;
    slide->shown.zoom = shot->zoom;
    slide->shown.rest_zoom = shot->rest_zoom;
    slide->shown.roll = shot->roll;
    slide->shown.bounded = shot->bounded;
    slide->shown.drifts = shot->drifts_x || shot->drifts_y;
    slide->shown.bounds = shot->bounds;
    slide->has_shown = true;
}

void fxc_slide2d_shift(fxc_slide2d *slide, fxc_vec2 delta) {
    fxc_shot2d_shift(&slide->from, delta);
    fxc_add_axes(&slide->rig_center, &delta, 2);
    fxc_add_axes(&slide->shown.center, &delta, 2);
    fxc_rect_shift(&slide->shown.bounds, delta);
    fxc_rect_shift(&slide->heading_for, delta);
}
