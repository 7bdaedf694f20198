/* Which bounds a rig keeps to: its own, or a rule's in their place, and a confinement within them.
 *
 * Bounds that apply only in part, because they are easing in or by a rule's weight, do not hold the
 * follower. It runs on, and the shot is a blend of where it is and where those bounds would have
 * it. Once they have over half the blend, they draw the follower's goal in too. So the view
 * neither jumps nor changes speed as they begin, nor as they come to hold goal and follower. */
#include "2d/rig.h"
#include "fixcam/ease.h"

FXC_HOT void fxc_fit_rig(const fxc_rig2d_plan *plan, fxc_rig2d_state *state) {
    for (size_t i = 0; i < 2; i++) {
        fxc_rig2d_axis_state *const axis = &state->axes[i];
        fxc_fit_centers(&axis->centers, &state->bounds, i, plan->axes[i].extent);
        /* A centre that the game gave waits for the bounds of the tick that shows it. */
        if (!state->placed) {
            fxc_follower_confine(&axis->follower, axis->centers.low, axis->centers.high);
        }
    }
}

/* The centres that keep the view within bounds. If there are none, the one that aligns them. */
FXC_APART fxc_range centers_within(const fxc_rig2d *rig, const fxc_rect *bounds, size_t axis) {
    const fix16_t extent = rig->plan.axes[axis].extent;
    const uint32_t align = rig->settings.aligns[axis];
    const fxc_range edges = fxc_edges(bounds, axis);
    fxc_range centers;
    fxc_fit_centers(&centers, bounds, axis, extent);
    if (centers.low == centers.high && (align == FXC_ALIGN_START || align == FXC_ALIGN_END)) {
        const bool at_start = align == FXC_ALIGN_START;
        centers.low = centers.high =
            fxc_add(at_start ? edges.low : edges.high, at_start ? extent : -extent);
    }
    return centers;
}

/* The reverse: sets the bounds to those that allow just these centres. */
FXC_APART void bound_centers(const fxc_rig2d *rig, fxc_rect *bounds, size_t axis,
                             const fxc_range *centers) {
    const fix16_t extent = rig->plan.axes[axis].extent;
    const fxc_range edges = {fxc_shifted_edge(centers->low, -extent),
                             fxc_shifted_edge(centers->high, extent)};
    fxc_set_edges(bounds, axis, edges);
}

/* Narrows `centers` to a confinement, or to their nearest point to it. */
FXC_APART void confine_centers(const fxc_rig2d *rig, fxc_range *centers,
                               const fxc_rect *confinement, size_t axis) {
    const fxc_range inner = centers_within(rig, confinement, axis);
    fxc_narrow(centers, inner.low, inner.high);
}

/* The old bounds are whole pixels, of which the lowest and the highest stand for open sides. */
FXC_MERGED fxc_range edges_before_ease(const fxc_rig2d *rig, size_t axis) {
    const int16_t *const from = rig->settings.ease.from;
    const fix16_t high = from[axis + 2] == INT16_MAX ? FXC_OPEN_HIGH : from[axis + 2] * FXC_ONE;
    return (fxc_range){from[axis] * FXC_ONE, high};
}

FXC_APART fxc_range centers_before_ease(const fxc_rig2d *rig, size_t axis) {
    fxc_rect bounds;
    fxc_set_edges(&bounds, axis, edges_before_ease(rig, axis));
    return centers_within(rig, &bounds, axis);
}

/* The new bounds' share in the tick to come, while they ease. */
FXC_APART fix16_t eased_share(const fxc_rig2d_settings *settings) {
    const fxc_bounds_ease2d *const ease = &settings->ease;
    return fxc_ease(settings->ease_at_speed ? FXC_EASE_OUT : FXC_EASE_IN_OUT,
                    fxc_div(ease->ticks - ease->ticks_left + 1, ease->ticks));
}

FXC_APART void shape_bounds(const fxc_rig2d *rig, fxc_rect *bounds, const fxc_rect *confinement) {
    for (size_t i = 0; i < 2; i++) {
        fxc_range centers = centers_within(rig, bounds, i);
        const bool small = centers.low == centers.high;
        const bool eases = rig->settings.ease.ticks_left != 0;
        fxc_range before = eases ? centers_before_ease(rig, i) : centers;
        if (confinement != NULL) {
            confine_centers(rig, &centers, confinement, i);
            confine_centers(rig, &before, confinement, i);
        }
        centers.low = fxc_min(centers.low, before.low);
        centers.high = fxc_max(centers.high, before.high);
        if (eases || (small ? rig->settings.aligns[i] != FXC_ALIGN_AUTO : confinement != NULL)) {
            bound_centers(rig, bounds, i, &centers);
        }
    }
}

FXC_HOT bool fxc_rig2d_choose_bounds(fxc_rig2d *rig, const fxc_rect *replacement,
                                     const fxc_rect *confinement) {
    fxc_rig2d_settings *const settings = &rig->settings;
    const fxc_rect *bounds = replacement != NULL ? replacement : &settings->bounds;
    if (replacement != NULL || rig->state.cut) {
        settings->ease.ticks_left = 0;
    }
    fxc_rect shaped;
    if (confinement != NULL ||
        (settings->aligns[0] | settings->aligns[1] | settings->ease.ticks_left) != 0) {
        shaped = *bounds;
        shape_bounds(rig, &shaped, confinement);
        bounds = &shaped;
    }
    settings->bounds_ruled = replacement != NULL || confinement != NULL;
    if (fxc_same_rect(bounds, &rig->state.bounds)) {
        return false;
    }
    rig->state.bounds = *bounds;
    return true;
}

/* Notes the rig's own bounds, rounded inwards, to ease from. If the view is still on its way into
 * them, it sets out again at speed, from the box that it shows. */
static void start_ease(fxc_rig2d *rig) {
    fxc_rig2d_settings *const settings = &rig->settings;
    settings->ease_at_speed = false;
    for (size_t i = 0; i < 2; i++) {
        const fxc_range centers = centers_within(rig, &settings->bounds, i);
        const fix16_t shown = fxc_rig2d_last_center(rig, i);
        fxc_range edges = fxc_edges(&settings->bounds, i);
        if (settings->ease.ticks_left != 0 &&
            (settings->drawn_in[i] != 0 || !fxc_in_range(shown, centers.low, centers.high))) {
            const fix16_t reach = fxc_add(rig->plan.axes[i].extent, FXC_ONE - 1);
            edges = (fxc_range){fxc_sub(shown, reach), fxc_add(shown, reach)};
            settings->ease_at_speed = true;
        }
        settings->ease.from[i] = (int16_t)(fxc_add(edges.low, FXC_ONE - 1) >> 16);
        settings->ease.from[i + 2] = (int16_t)(edges.high >> 16);
    }
    settings->ease.ticks_left = settings->ease.ticks;
}

void fxc_rig2d_refit(fxc_rig2d *rig) {
    rig->state.changing = FXC_PLAN_CHANGING;
    if (!rig->settings.bounds_ruled) {
        (void)fxc_rig2d_choose_bounds(rig, NULL, NULL);
    }
    fxc_fit_rig(&rig->plan, &rig->state);
}

void fxc_rig2d_take_bounds(fxc_rig2d *rig, const fxc_rect *bounds) {
    fxc_rig2d_settings *const settings = &rig->settings;
    const fix16_t shown[2] = {fxc_rig2d_last_center(rig, 0), fxc_rig2d_last_center(rig, 1)};
    settings->bounded = bounds != NULL;
    bounds = bounds != NULL ? bounds : &fxc_open_bounds;
    if (settings->ease.ticks != 0 && !fxc_same_rect(bounds, &settings->bounds)) {
        start_ease(rig);
    }
    settings->bounds = *bounds;
    fxc_rig2d_refit(rig);
    /* While bounds ease, the view stays where it was even if they have moved the follower. */
    for (size_t i = 0; i < 2 && settings->ease.ticks_left != 0; i++) {
        const fxc_rig2d_axis_state *const axis = &rig->state.axes[i];
        settings->drawn_in[i] = fxc_sub(shown[i], fxc_add(axis->follower.position, axis->peek));
    }
}

void fxc_rig2d_shift_bounds(fxc_rig2d *rig, fxc_vec2 delta) {
    fxc_rig2d_settings *const settings = &rig->settings;
    if (!settings->pinned || settings->bounds_ruled) {
        fxc_rect_shift(&rig->state.bounds, delta);
    }
    if (settings->pinned) {
        return;
    }
    fxc_rect_shift(&settings->bounds, delta);
    for (size_t side = 0; side < 4; side++) {
        int16_t *const edge = &settings->ease.from[side];
        if (*edge != INT16_MIN && *edge != INT16_MAX) {
            *edge = (int16_t)(fxc_add(*edge * FXC_ONE, side % 2 == 0 ? delta.x : delta.y) >> 16);
        }
    }
}

/* One axis of a blend of bounds. */
typedef struct bounds_blend {
    bool cut;            /* given: the tick is a cut, which ends the rules' easing */
    fix16_t shown;       /* where it has the shot */
    fxc_range strongest; /* the centres that the bounds with most of the blend allow */
    fix16_t strongest_share;
} bounds_blend;

typedef struct held_view {
    fix16_t center, shown; /* without the peek, and with it */
} held_view;

/* Holds a centre to bounds that have only a share of the blend. They give way, by less as that
 * share grows, so that a centre which runs into them slows down by degrees. */
FXC_APART fix16_t held_softly(const fxc_rig2d *rig, size_t axis, const fxc_range *centers,
                              fix16_t center, fix16_t share) {
    const fix16_t held = fxc_clamp(center, centers->low, centers->high);
    const fix16_t give = fxc_mul(rig->plan.axes[axis].extent / 2, FXC_ONE - share);
    const fix16_t beyond = fxc_clamp(fxc_sub(center, held), -give, give);
    const fix16_t lost = fxc_mul(beyond / 2, fxc_div((fix16_t)fxc_magnitude(beyond), give));
    return held + beyond - lost;
}

/* Holds a follower, and the view that its peek leads to. */
FXC_APART void hold_view_softly(const fxc_rig2d *rig, size_t axis, const fxc_range *centers,
                                fix16_t share, held_view *view) {
    const fix16_t center = held_softly(rig, axis, centers, view->center, share);
    const fix16_t peeked = fxc_add(center, fxc_sub(view->shown, view->center));
    view->center = center;
    view->shown = fxc_clamp_between(held_softly(rig, axis, centers, peeked, share), center, peeked);
}

/* Blends the rules' confinements, within the centres that stronger bounds with this share allow. */
FXC_APART void blend_confinements(const fxc_rig2d *rig, const fxc_rules2d *rules, size_t axis,
                                  const fxc_range *allowed, fix16_t share, bounds_blend *blend) {
    const fxc_rig2d_axis_state *const state = &rig->state.axes[axis];
    held_view view = {state->follower.position, fxc_add(state->follower.position, state->peek)};
    hold_view_softly(rig, axis, allowed, share, &view);
    blend->shown = view.shown;
    blend->strongest = *allowed;
    blend->strongest_share = 0;
    for (size_t count = 0; rules != NULL && count < FXC_MAX_RULES; rules = rules->next, count++) {
        if (rules->bounds_mode != FXC_BOUNDS_CONFINE) {
            continue;
        }
        const fix16_t weight = fxc_rules_weight(rules, blend->cut);
        fxc_range centers = *allowed;
        confine_centers(rig, &centers, &rules->bounds, axis);
        held_view confined = view;
        hold_view_softly(rig, axis, &centers, weight, &confined);
        blend->shown = fxc_lerp_by_call(blend->shown, confined.shown, weight);
        blend->strongest_share = fxc_mul(blend->strongest_share, FXC_ONE - weight);
        if (weight > FXC_ONE / 2) {
            blend->strongest = centers;
            blend->strongest_share = weight;
        }
    }
}

/* While the rig's own bounds ease, it blends what the old ones and the new ones would give. */
FXC_APART void blend_bounds(const fxc_rig2d *rig, const fxc_rules2d *rules, size_t axis,
                            bounds_blend *blend) {
    if (rig->settings.ease.ticks_left == 0) {
        blend_confinements(rig, rules, axis, &rig->state.axes[axis].centers, FXC_ONE, blend);
        return;
    }
    const fix16_t eased = eased_share(&rig->settings);
    const fix16_t share = fxc_max(eased, FXC_ONE - eased);
    const fxc_range sides[2] = {centers_before_ease(rig, axis),
                                centers_within(rig, &rig->settings.bounds, axis)};
    const size_t stronger = eased == share;
    blend_confinements(rig, rules, axis, &sides[stronger ^ 1], FXC_ONE - share, blend);
    const fix16_t weaker_shown = blend->shown;
    blend_confinements(rig, rules, axis, &sides[stronger], share, blend);
    blend->shown = fxc_lerp_by_call(weaker_shown, blend->shown, share);
    if (blend->strongest_share > FXC_ONE / 2) {
        blend->strongest_share = fxc_min(blend->strongest_share, share);
    } else {
        blend->strongest = sides[stronger];
        blend->strongest_share = share;
    }
}

FXC_HOT void fxc_rig2d_draw_goals_in(const fxc_rig2d *rig, const fxc_rules2d *rules,
                                     fxc_rule_summary *summary) {
    for (size_t i = 0; i < 2; i++) {
        bounds_blend blend;
        blend.cut = rig->state.cut;
        blend_bounds(rig, rules, i, &blend);
        fxc_axis_rules *const axis = fxc_rules_of_axis(summary, i);
        axis->inner = blend.strongest;
        axis->inner_share = fxc_ease(FXC_EASE_IN, 2 * blend.strongest_share - FXC_ONE);
    }
}

/* The new bounds take hold of the follower and the peek, which puts them where the shot is. That
 * cannot wait for the next tick, since the game may set other bounds before it. */
FXC_APART void end_ease(fxc_rig2d *rig) {
    for (size_t i = 0; i < 2; i++) {
        fxc_rig2d_axis_state *const axis = &rig->state.axes[i];
        const fxc_range centers = centers_within(rig, &rig->settings.bounds, i);
        fxc_follower_confine(&axis->follower, centers.low, centers.high);
        axis->peek = fxc_clamp(axis->peek, fxc_sub(centers.low, axis->follower.position),
                               fxc_sub(centers.high, axis->follower.position));
        rig->settings.drawn_in[i] = 0;
    }
}

FXC_HOT void fxc_rig2d_draw_in(fxc_rig2d *rig, const fxc_subject2d *subject,
                               const fxc_rules2d *rules, const fxc_rule_summary *summary,
                               fxc_shot2d *shot) {
    fxc_rig2d_settings *const settings = &rig->settings;
    const bool eases = settings->ease.ticks_left != 0;
    /* With no subject there are no rules to read, so an ease under them waits. */
    bool waits = subject == NULL && (settings->bounds_ruled || settings->confined_in_part);
    const bool holds = subject == NULL && (waits || !eases) && !shot->cut;
    for (size_t i = 0; i < 2; i++) {
        const fxc_range *const centers = &rig->state.axes[i].centers;
        fix16_t *const center = fxc_axis_of(&shot->center, i);
        bounds_blend blend;
        blend.cut = shot->cut;
        blend_bounds(rig, rules, i, &blend);
        fix16_t shown = holds ? fxc_add(*center, settings->drawn_in[i]) : blend.shown;
        if (eases && rig->plan.cap != 0) { /* the ease lasts until the cap has let the view in */
            const fix16_t wanted = shown;
            shown = fxc_clamp(wanted, fxc_sub(summary->last_center[i], rig->plan.cap),
                              fxc_add(summary->last_center[i], rig->plan.cap));
            waits |= shown != wanted && settings->ease.ticks_left == 1;
        }
        shown = fxc_clamp(shown, centers->low, centers->high);
        settings->drawn_in[i] = fxc_sub(shown, *center);
        *(i == 0 ? &shot->drifts_x : &shot->drifts_y) |= shown != *center;
        *center = shown;
    }
    if (eases && !waits && --settings->ease.ticks_left == 0 && !settings->confined_in_part) {
        end_ease(rig);
    }
}

/* The widest zoom at which half a view, in screen pixels, fits half the way between two edges. */
FXC_HOT static fix16_t zoom_to_fill_edges(fix16_t extent, fxc_range edges) {
    const fix16_t half = fxc_half_span(edges);
    const fix16_t zoom = fxc_div(extent, half);
    return fxc_min(fxc_mul(half, zoom) < extent ? fxc_add(zoom, 1) : zoom, FXC_MAX_ZOOM);
}

FXC_HOT fix16_t fxc_rig2d_zoom_to_fill(const fxc_rig2d *rig) {
    const fxc_rig2d_settings *const settings = &rig->settings;
    const fxc_rect *const bounds = settings->bounds_ruled ? &rig->state.bounds : &settings->bounds;
    const bool eases = settings->ease.ticks_left != 0 && !settings->bounds_ruled;
    const fxc_vec2 extent = fxc_view_extent(settings->size[0], settings->size[1], rig->plan.roll);
    fix16_t zoom = 0;
    fix16_t before = 0;
    for (size_t i = 0; i < 2 && (eases || fxc_rig2d_is_bounded(rig)); i++) {
        const fix16_t along = fxc_on_axis(&extent, i);
        zoom = fxc_max(zoom, zoom_to_fill_edges(along, fxc_edges(bounds, i)));
        if (eases) {
            before = fxc_max(before, zoom_to_fill_edges(along, edges_before_ease(rig, i)));
        }
    }
    return eases ? fxc_lerp_by_call(before, zoom, eased_share(settings)) : zoom;
}
