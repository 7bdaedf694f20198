#include "fixcam/group2d.h"

#include "2d/rig.h"
#include "fixcam/ease.h"
#include "math/center.h"
#include "motion/time.h"
#include "setup/forms.h"

_Static_assert(sizeof(fxc_member2d) == 4 * sizeof(fix16_t), "a position, a radius and a weight");

/* One tick's members, with how far each of the first `fading_count` has faded in. */
typedef struct group_tick {
    const fxc_member2d *members;
    size_t count, fading_count;
    const fix16_t *last_weights;
    fix16_t shares[FXC_MAX_FADING_MEMBERS];
    fix16_t full_weight;
    fxc_vec2 weighted_center;
} group_tick;

static const fxc_limit group2d_limits[] = {FXC_GROUP_SETTINGS(FXC_LONE_LIMIT)};

fxc_status fxc_group2d_init(fxc_group2d *group, const fxc_group2d_config *config) {
    if (group == NULL || config == NULL) {
        return FXC_ERROR_NULL;
    }
    const fxc_status status = config->min_zoom > config->max_zoom
                                  ? FXC_ERROR_ZOOM
                                  : FXC_CHECK_LIMITS(config, group2d_limits);
    if (status != FXC_OK) {
        return status;
    }
    if (config->fade_time != 0 && !fxc_is_tick_rate(config->tick_rate)) {
        return FXC_ERROR_TICK_RATE;
    }
    fxc_clear(group, sizeof *group);
    group->min_zoom = config->min_zoom;
    group->max_zoom = config->max_zoom;
    group->margin = config->margin;
    group->centers_on_box = config->centers_on_box;
    group->zooms_by_rule = config->zooms_by_rule;
    group->zoom_in_half_life = config->zoom_in_half_life;
    group->zoom_out_half_life = config->zoom_out_half_life;
    group->fade_ticks = (uint16_t)fxc_ticks(config->fade_time, config->tick_rate);
    return FXC_OK;
}

/* The centre */

/* A cut, or the group's first step, ends every fade. */
FXC_APART void fade_members(fxc_group2d *group, group_tick *tick, bool at_once) {
    tick->fading_count =
        tick->count < FXC_MAX_FADING_MEMBERS ? tick->count : FXC_MAX_FADING_MEMBERS;
    const int32_t pace = at_once ? group->fade_ticks : 1;
    for (size_t i = 0; i < FXC_MAX_FADING_MEMBERS; i++) {
        if (i >= tick->fading_count) {
            group->faded_in[i] = 0;
            continue;
        }
        const fix16_t weight = tick->members[i].weight;
        const int32_t ticks =
            fxc_clamp(group->faded_in[i] + (weight > 0 ? pace : -pace), 0, group->fade_ticks);
        group->faded_in[i] = (uint16_t)ticks;
        group->last_weights[i] = weight > 0 ? weight : group->last_weights[i];
        tick->shares[i] = fxc_ease(FXC_EASE_IN_OUT, fxc_div(ticks, group->fade_ticks));
    }
}

/* A member's weight, before any fade that is under way. */
FXC_MERGED fix16_t member_weight(const group_tick *tick, size_t i) {
    if (i < tick->fading_count) {
        return tick->shares[i] != 0 ? tick->last_weights[i] : 0;
    }
    return tick->members[i].weight;
}

FXC_APART bool weigh_members(group_tick *tick) {
    fix16_t weights[FXC_MAX_FADING_MEMBERS];
    fix16_t heaviest = 0;
    for (size_t i = 0; i < tick->count; i++) {
        heaviest = fxc_max(heaviest, member_weight(tick, i));
        if (i < tick->fading_count) {
            weights[i] = fxc_scale(tick->last_weights[i], tick->shares[i]);
        }
    }
    tick->full_weight = fxc_full_weight(heaviest);
    return fxc_reweighted_center(&tick->weighted_center, tick->members, tick->count, 2, weights,
                                 tick->fading_count);
}

/* What of a member must be in view. One that is light or fading is drawn in to the weighted centre.
 * Returns false for one that is left out. */
FXC_APART bool member_in_view(const group_tick *tick, size_t i, fxc_member2d *member) {
    const fix16_t weight = member_weight(tick, i);
    if (weight <= 0) {
        return false;
    }
    fix16_t presence = fxc_presence(weight, tick->full_weight);
    presence = i < tick->fading_count ? fxc_scale(presence, tick->shares[i]) : presence;
    *member = tick->members[i];
    if (presence != FXC_ONE) {
        fxc_lerp_axes(&member->position, &tick->weighted_center, &member->position, 2, presence);
        member->radius = fxc_scale(member->radius, presence);
    }
    return true;
}

FXC_APART fxc_vec2 middle_of_members(const group_tick *tick) {
    fxc_vec2 low = tick->weighted_center;
    fxc_vec2 high = low;
    for (size_t i = 0; i < tick->count; i++) {
        fxc_member2d member;
        if (member_in_view(tick, i, &member)) {
            low.x = fxc_min(low.x, fxc_sub(member.position.x, member.radius));
            low.y = fxc_min(low.y, fxc_sub(member.position.y, member.radius));
            high.x = fxc_max(high.x, fxc_add(member.position.x, member.radius));
            high.y = fxc_max(high.y, fxc_add(member.position.y, member.radius));
        }
    }
    return (fxc_vec2){fxc_lerp(low.x, high.x, FXC_ONE / 2), fxc_lerp(low.y, high.y, FXC_ONE / 2)};
}

/* The zoom */

/* The closest zoom, up to `zoom`, that shows a member `way` from the group's centre on one axis. */
FXC_HOT static fix16_t zoom_to_show(const fxc_group2d *group, const fxc_rig2d_framing *framing,
                                    size_t axis, fix16_t way, fix16_t radius, fix16_t zoom) {
    const int32_t before = framing->position[axis];
    const fix16_t rooms[2] = {(before - group->margin) * FXC_ONE,
                              (framing->size[axis] - before - group->margin) * FXC_ONE};
    radius = fxc_add(radius, framing->dead_zone[axis]);
    const fix16_t needs[2] = {fxc_sub(radius, way), fxc_add(radius, way)};
    for (size_t side = 0; side < 2; side++) {
        if (needs[side] > 0 && fxc_mul(needs[side], zoom) > rooms[side]) {
            zoom = fxc_div(rooms[side], needs[side]);
        }
    }
    return zoom;
}

/* Also notes their spread, for a shaped room. */
FXC_APART fix16_t zoom_for_members(fxc_group2d *group, const group_tick *tick,
                                   const fxc_rig2d_framing *framing) {
    const fxc_vec2 center = group->subject.position;
    fix16_t zoom = group->max_zoom;
    fxc_rect *const spread = &group->spread;
    *spread = (fxc_rect){0, 0, 0, 0};
    group->subject.spread_ = spread;
    for (size_t i = 0; i < tick->count; i++) {
        fxc_member2d member;
        if (member_in_view(tick, i, &member)) {
            const fxc_vec2 in_world = {fxc_sub(member.position.x, center.x),
                                       fxc_sub(member.position.y, center.y)};
            *spread =
                (fxc_rect){fxc_min(spread->left, in_world.x), fxc_min(spread->top, in_world.y),
                           fxc_max(spread->right, in_world.x), fxc_max(spread->bottom, in_world.y)};
            const fxc_vec2 way = fxc_rotate2d(in_world, -framing->roll);
            zoom = zoom_to_show(group, framing, 0, way.x, member.radius, zoom);
            zoom = zoom_to_show(group, framing, 1, way.y, member.radius, zoom);
        }
    }
    return zoom;
}

/* A confinement that is letting go still pushes a view that outgrows it. So its zoom is given up
 * slowly, by about half in a second. */
FXC_MERGED fix16_t least_zoom(fxc_group2d *group, const fxc_rig2d *rig) {
    fix16_t kept = 0;
    if (fxc_rig2d_is_confined_in_part(rig)) {
        kept = group->fill_zoom -
               fxc_div(group->fill_zoom, fxc_rig2d_tick_rate(rig) * (3 * FXC_ONE / 2));
    }
    group->fill_zoom = fxc_max(fxc_rig2d_zoom_to_fill(rig), kept);
    return group->fill_zoom;
}

FXC_APART void zoom_group_rig(fxc_group2d *group, fxc_rig2d *rig, fix16_t zoom, bool zooms_in) {
    const fix16_t half_life = zooms_in ? group->zoom_in_half_life : group->zoom_out_half_life;
    uint8_t count = 0;
    if (group->zooms_by_rule) {
        group->overrides[count++] = (fxc_override2d){FXC_OVERRIDE_ZOOM, zoom};
    } else {
        (void)fxc_rig2d_set_zoom(rig, zoom);
    }
    if (half_life != 0) {
        group->overrides[count++] = (fxc_override2d){FXC_OVERRIDE_ZOOM_HALF_LIFE, half_life};
    }
    group->rules.weight = FXC_ONE;
    group->rules.overrides = group->overrides;
    group->rules.override_count = count;
    group->subject.rules = count != 0 ? &group->rules : NULL;
}

FXC_HOT const fxc_subject2d *fxc_group2d_step(fxc_group2d *group, fxc_rig2d *rig,
                                              const fxc_member2d *members, size_t count) {
    group_tick tick;
    tick.members = members;
    tick.count = members != NULL ? count : 0;
    tick.fading_count = 0;
    tick.last_weights = group->last_weights;
    if (group->fade_ticks != 0) {
        fade_members(group, &tick, !group->started || fxc_rig2d_will_cut(rig));
    }
    group->started = true;
    if (!weigh_members(&tick)) {
        return NULL;
    }
    group->subject.position =
        group->centers_on_box ? middle_of_members(&tick) : tick.weighted_center;
    const fxc_rig2d_framing framing = fxc_rig2d_get_framing(rig);
    const fix16_t zoom =
        fxc_clamp(fxc_max(zoom_for_members(group, &tick, &framing), least_zoom(group, rig)),
                  group->min_zoom, group->max_zoom);
    zoom_group_rig(group, rig, zoom, zoom > framing.zoom);
    return &group->subject;
}
