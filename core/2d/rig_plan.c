/* Works out a rig's plan from its settings: at set-up, and again as rules, zoom or roll change. */
#include "2d/rig.h"
#include "motion/time.h"

#define OVERRIDE_FIELD(name, section, key) settings->own[FXC_OVERRIDE_##name] = config->section.key;

/* A damper never passes its goal. Nor does a spring, unless a speed limit sets its body back. */
FXC_MERGED bool can_overshoot(const fxc_rig2d_plan *plan, const fxc_rig2d_axis_plan *axis) {
    return axis->follower.mode == FXC_FOLLOW_VERLET ||
           (axis->follower.mode == FXC_FOLLOW_SPRING && (plan->cap | axis->top_step) != 0);
}

FXC_HOT static void note_uses(fxc_rig2d_plan *plan) {
    const bool leads = plan->lead.mode != FXC_LOOK_AHEAD_OFF || plan->max_rise != 0;
    uint32_t uses = leads ? FXC_USES_LEADS : 0;
    uses |= plan->zoom != FXC_ONE || plan->roll != 0 ? FXC_USES_LENS_SET : 0;
    uses |= plan->cap != 0 ? FXC_USES_CAP : 0;
    for (size_t i = 0; i < 2; i++) {
        const fxc_rig2d_axis_plan *const axis = &plan->axes[i];
        uses |= axis->follower.mode != FXC_FOLLOW_DAMPED ? FXC_USES_MOMENTUM : 0;
        uses |= axis->scroll_mode != FXC_SCROLL_FREE || axis->hard_limit != 0 ? FXC_USES_LIMITS : 0;
        uses |= axis->scroll_mode == FXC_SCROLL_AUTO ? FXC_USES_AUTO_SCROLL : 0;
        uses |= axis->top_step != 0 ? FXC_USES_TOP_SPEED : 0;
        uses |= can_overshoot(plan, axis) ? FXC_USES_OVERSHOOT : 0;
        uses |= axis->in_view != 0 ? FXC_USES_IN_VIEW : 0;
    }
    plan->uses = (uint16_t)uses;
}

FXC_HOT void fxc_rig2d_plan_rates(fxc_rig2d *rig, uint32_t changed) {
    fxc_rig2d_settings *const settings = &rig->settings;
    fxc_rig2d_axis_plan *const axes = rig->plan.axes;
    for (size_t i = 0; i < 2; i++) {
        if (changed & FXC_SETTING_BIT(HALF_LIFE) << i) {
            fxc_follower_set_half_life(
                &axes[i].follower, &rig->state.axes[i].follower, settings->follow_modes[i],
                settings->in_force[FXC_OVERRIDE_HALF_LIFE + i], settings->tick_rate);
        }
    }
    if (changed & FXC_SETTING_BIT(ZOOM_HALF_LIFE)) {
        fxc_damper_tune(&settings->zoom_damper, settings->in_force[FXC_OVERRIDE_ZOOM_HALF_LIFE],
                        settings->tick_rate);
    }
    note_uses(&rig->plan);
}

FXC_HOT void fxc_rig2d_plan_scroll(fxc_rig2d *rig) {
    const int32_t *const in_force = rig->settings.in_force;
    const fix16_t tick_rate = rig->settings.tick_rate * FXC_ONE;
    for (size_t i = 0; i < 2; i++) {
        fxc_rig2d_axis_plan *const axis = &rig->plan.axes[i];
        axis->scroll_mode = (uint8_t)in_force[FXC_OVERRIDE_SCROLL_MODE_X + i];
        axis->auto_step = fxc_div(in_force[FXC_OVERRIDE_AUTO_SPEED_X + i], tick_rate);
        const fix16_t top_speed = in_force[FXC_OVERRIDE_MAX_SPEED_X + i];
        axis->top_step = top_speed != 0 ? fxc_max(fxc_div(top_speed, tick_rate), 1) : 0;
    }
    note_uses(&rig->plan);
}

FXC_HOT static int16_t screen_position(const fxc_rig2d_settings *settings, size_t axis) {
    return fxc_pixels_from_middle(settings->in_force[FXC_OVERRIDE_SCREEN_X + axis],
                                  settings->size[axis]);
}

FXC_APART fix16_t length_in_world(fix16_t length, fix16_t zoom) {
    return fxc_unzoomed(length, zoom);
}

/* Screen pixels from the middle of the view, as a way in the world. */
FXC_HOT static fxc_vec2 way_in_world(int32_t x, int32_t y, fix16_t zoom, fix16_t roll) {
    const fxc_vec2 way = {length_in_world(x * FXC_ONE, zoom), length_in_world(y * FXC_ONE, zoom)};
    return fxc_rotate2d(way, roll);
}

/* Half of the largest box along the world's axes that fits in a box that is upright on screen, and
 * has its shape. In screen pixels. */
FXC_HOT static fxc_vec2 box_within(int32_t width, int32_t height, fix16_t roll) {
    fix16_t share = FXC_ONE;
    if (roll != 0) {
        const fxc_vec2 turned = fxc_view_extent(width, height, roll);
        share = fxc_min(fxc_div(width << 15, turned.x), fxc_div(height << 15, turned.y));
    }
    return (fxc_vec2){(width * share + 1) >> 1, (height * share + 1) >> 1};
}

/* Under roll a limit on one axis of the screen limits both axes of the world. An axis that has no
 * hard limit then counts as twice the view's size. */
FXC_HOT static fxc_vec2 hard_limit_reach(const fxc_rig2d_settings *settings, fix16_t roll) {
    const int32_t width = settings->hard_limits[0];
    const int32_t height = settings->hard_limits[1];
    if (roll == 0 || (width | height) == 0) {
        return box_within(width, height, 0);
    }
    return box_within(width != 0 ? width : 2 * settings->size[0],
                      height != 0 ? height : 2 * settings->size[1], roll);
}

/* 7/8 of `half_view` in sixteenths of a pixel, if the dead zone and the lead can leave a subject at
 * rest beyond `half_view`, and otherwise 0. It comes in from the edge by degrees, so that a zoom
 * across that line does not move the goal at once. */
FXC_HOT static uint16_t in_view_reach(const fxc_rig2d_plan *plan, size_t axis, fix16_t half_view) {
    const fxc_lead_plan *const lead = &plan->lead;
    const bool across_only = lead->horizontal_only || lead->mode == FXC_LOOK_AHEAD_DUAL_FOCUS;
    fix16_t slack = 0;
    if (lead->mode != FXC_LOOK_AHEAD_OFF && (axis == 0 || !across_only)) {
        slack =
            fxc_max(lead->distance, lead->mode == FXC_LOOK_AHEAD_DUAL_FOCUS ? lead->threshold : 0);
    }
    slack = fxc_add(slack, plan->axes[axis].dead_zone);
    const fix16_t offset = plan->axes[axis].screen_offset;
    const fix16_t excess = fxc_sub(fxc_add(slack, fxc_size_of(offset)), half_view);
    if (slack == 0 || excess < 0) {
        return 0;
    }
    const fix16_t margin = fxc_min(half_view / 8, fxc_add(fxc_add(excess, excess), FXC_ONE));
    return (uint16_t)fxc_clamp((half_view - margin) >> 12, 1, UINT16_MAX);
}

FXC_HOT void fxc_rig2d_plan_lengths(fxc_rig2d *rig) {
    const fxc_rig2d_settings *const settings = &rig->settings;
    fxc_rig2d_plan *const plan = &rig->plan;
    const fix16_t zoom = plan->zoom;
    const fxc_vec2 offset =
        way_in_world(screen_position(settings, 0), screen_position(settings, 1), zoom, plan->roll);
    const fxc_vec2 reach = hard_limit_reach(settings, plan->roll);
    const fxc_vec2 outer = fxc_view_extent(settings->size[0], settings->size[1], plan->roll);
    const fxc_vec2 inner = box_within(settings->size[0], settings->size[1], plan->roll);
    plan->cap = length_in_world(settings->max_step * FXC_ONE, zoom);
    plan->lead.distance = settings->in_force[FXC_OVERRIDE_LOOK_AHEAD_DISTANCE];
    if (plan->lead.in_screens) {
        plan->lead.distance =
            fxc_lead_distance(&plan->lead, length_in_world(settings->size[0] * FXC_ONE, zoom));
    }
    for (size_t i = 0; i < 2; i++) {
        fxc_rig2d_axis_plan *const axis = &plan->axes[i];
        axis->screen_offset = fxc_on_axis(&offset, i);
        axis->dead_zone = length_in_world(settings->in_force[FXC_OVERRIDE_DEAD_ZONE_WIDTH + i] >> 1,
                                          settings->screen_dead_zone ? zoom : FXC_ONE);
        axis->extent = length_in_world(fxc_on_axis(&outer, i), zoom);
        axis->hard_limit = length_in_world(fxc_on_axis(&reach, i), zoom);
        axis->in_view = in_view_reach(
            plan, i,
            plan->roll == 0 ? axis->extent : length_in_world(fxc_on_axis(&inner, i), zoom));
    }
    note_uses(plan);
}

FXC_HOT static fxc_vec2 way_to_pivot(const fxc_rig2d *rig, fix16_t zoom) {
    const fxc_rig2d_settings *const settings = &rig->settings;
    if (settings->pivot[0] == FXC_NO_PIVOT || (settings->overridden & FXC_SETTING_BIT(ZOOM))) {
        return way_in_world(screen_position(settings, 0), screen_position(settings, 1), zoom,
                            rig->plan.roll);
    }
    return way_in_world(settings->pivot[0], settings->pivot[1], zoom, rig->plan.roll);
}

FXC_HOT void fxc_rig2d_ease_lens(fxc_rig2d *rig, bool zoom_at_once, bool roll_at_once) {
    fxc_rig2d_settings *const settings = &rig->settings;
    fxc_rig2d_plan *const plan = &rig->plan;
    const fix16_t zoom = settings->in_force[FXC_OVERRIDE_ZOOM];
    const fix16_t roll = settings->roll_goal;
    const fxc_vec2 before = way_to_pivot(rig, plan->zoom);
    plan->zoom = zoom_at_once ? zoom : fxc_damp(&settings->zoom_damper, plan->zoom, zoom);
    plan->roll =
        (int16_t)(roll_at_once ? roll : fxc_damp_angle(&settings->roll_damper, plan->roll, roll));
    const fxc_vec2 after = way_to_pivot(rig, plan->zoom);
    for (size_t i = 0; i < 2; i++) {
        if (plan->axes[i].scroll_mode == FXC_SCROLL_FREE) {
            fxc_follower_move(&rig->state.axes[i].follower,
                              fxc_sub(fxc_on_axis(&before, i), fxc_on_axis(&after, i)));
        }
    }
    if (plan->zoom == zoom) {
        settings->pivot[0] = FXC_NO_PIVOT;
    }
}

FXC_HOT void fxc_rig2d_foresee_rest(const fxc_rig2d *rig, fxc_shot2d *shot) {
    shot->rest_zoom = rig->settings.in_force[FXC_OVERRIDE_ZOOM];
    const fxc_vec2 now = way_to_pivot(rig, rig->plan.zoom);
    const fxc_vec2 then = way_to_pivot(rig, shot->rest_zoom);
    for (size_t i = 0; i < 2; i++) {
        const bool pivots = rig->plan.axes[i].scroll_mode == FXC_SCROLL_FREE;
        const fix16_t to_go = pivots ? fxc_sub(fxc_on_axis(&now, i), fxc_on_axis(&then, i)) : 0;
        *fxc_axis_of(&shot->rest_center, i) =
            fxc_add(fxc_on_axis(&shot->center, i), fxc_add(fxc_on_axis(&shot->lag, i), to_go));
    }
}

static void take_settings(fxc_rig2d *rig, const fxc_camera2d_config *config) {
    fxc_rig2d_settings *const settings = &rig->settings;
    const fxc_follow2d_config *const follow = &config->follow;
    FXC_OVERRIDE_TABLE_(OVERRIDE_FIELD)
    settings->separate_y = follow->separate_y;
    settings->follow_modes[0] = follow->mode;
    settings->follow_modes[1] = follow->separate_y ? follow->mode_y : follow->mode;
    if (!follow->separate_y) {
        settings->own[FXC_OVERRIDE_HALF_LIFE_Y] = follow->half_life;
    }
    for (size_t i = 0; i < FXC_OVERRIDE_COUNT_; i++) {
        if ((settings->overridden & UINT32_C(1) << i) == 0) {
            settings->in_force[i] = settings->own[i];
        }
    }
    for (size_t i = 0; i < 2; i++) {
        settings->size[i] = (uint16_t)fxc_on_axis(&config->view.width, i);
        settings->hard_limits[i] = (uint16_t)fxc_on_axis(&follow->hard_limit_width, i);
    }
    settings->tick_rate = (uint8_t)config->tick_rate;
    settings->max_step = (uint16_t)follow->max_step;
    settings->roll_goal = (int16_t)fxc_wrap_angle(config->view.roll);
    settings->screen_dead_zone = follow->screen_dead_zone;
    settings->pinned = config->bounds.pinned;
    settings->aligns[0] = config->bounds.align_x;
    settings->aligns[1] = config->bounds.align_y;
    settings->ease.ticks = (uint16_t)fxc_ticks(config->bounds.ease_time, config->tick_rate);
    settings->pivot[0] = FXC_NO_PIVOT;
}

static void tune_speed_zoom(fxc_speed_zoom2d *zoom, const fxc_camera2d_config *config) {
    const fix16_t full_step =
        fxc_div(config->view.fast_speed, (fix16_t)config->tick_rate * FXC_ONE);
    zoom->full_step = (uint16_t)fxc_clamp(full_step / (FXC_ONE / 256), 1, UINT16_MAX);
    zoom->zoom = (uint16_t)(config->view.fast_zoom >> FXC_SMALL_ZOOM_SHIFT);
    if (zoom->zoom == 0) {
        zoom->smooth_share = zoom->share = 0;
    }
}

static void tune_rig2d(fxc_rig2d *rig, const fxc_camera2d_config *config) {
    fxc_rig2d_settings *const settings = &rig->settings;
    fxc_rig2d_plan *const plan = &rig->plan;
    take_settings(rig, config);
    for (size_t i = 0; i < 2; i++) {
        fxc_follower_tune(&plan->axes[i].follower, &rig->state.axes[i].follower,
                          settings->follow_modes[i], settings->in_force[FXC_OVERRIDE_HALF_LIFE + i],
                          &config->follow.verlet, config->tick_rate);
    }
    fxc_verlet_tune(&plan->verlet, &config->follow.verlet);
    fxc_lead_tune(&plan->lead, &rig->leads.lead, &config->look_ahead, config->tick_rate);
    fxc_ground_lock_tune(&plan->max_rise, &rig->leads.ground, &config->ground_lock);
    tune_speed_zoom(&settings->speed_zoom, config);
    fxc_rate_tune(&plan->peek_rate, config->follow.peek_half_life, config->tick_rate);
    fxc_damper_tune(&settings->roll_damper, config->view.roll_half_life, config->tick_rate);
    fxc_rig2d_plan_rates(rig, FXC_SETTING_BIT(ZOOM_HALF_LIFE));
    fxc_rig2d_plan_scroll(rig);
    fxc_rig2d_plan_lengths(rig);
}

void fxc_rig2d_start(fxc_rig2d *rig, const fxc_camera2d_config *config) {
    rig->state.cut = true;
    rig->plan.zoom = config->view.zoom;
    rig->plan.roll = (int16_t)fxc_wrap_angle(config->view.roll);
    tune_rig2d(rig, config);
    rig->settings.bounded = config->bounds.enabled;
    rig->settings.bounds = *fxc_config_bounds(config);
    fxc_rig2d_refit(rig);
}

void fxc_rig2d_retune(fxc_rig2d *rig, const fxc_camera2d_config *config) {
    const fxc_rig2d_plan *const plan = &rig->plan;
    fxc_bounds_ease2d *const ease = &rig->settings.ease;
    /* An ease that is under way keeps the share that it has left. */
    const fix16_t share_left = fxc_div(ease->ticks_left, ease->ticks);
    tune_rig2d(rig, config);
    ease->ticks_left = (uint16_t)fxc_mul(ease->ticks, share_left);
    if (plan->lead.mode != FXC_LOOK_AHEAD_VELOCITY) {
        rig->leads.held[0] = rig->leads.held[1] = 0;
    }
    if (plan->lead.mode == FXC_LOOK_AHEAD_FACING && plan->lead.horizontal_only) {
        rig->leads.lead.offset.y = 0; /* or it would stay until the subject next moves across */
    }
    rig->state.axes[0].peek_residue = rig->state.axes[1].peek_residue = 0;
    fxc_rig2d_take_bounds(rig, config->bounds.enabled ? &config->bounds.rect : NULL);
}

FXC_HOT fxc_rig2d_framing fxc_rig2d_get_framing(const fxc_rig2d *rig) {
    fxc_rig2d_framing framing;
    for (size_t i = 0; i < 2; i++) {
        const fxc_rig2d_axis_plan *const axis = &rig->plan.axes[i];
        framing.size[i] = rig->settings.size[i];
        framing.position[i] = framing.size[i] / 2 + screen_position(&rig->settings, i);
        framing.dead_zone[i] = axis->scroll_mode != FXC_SCROLL_AUTO ? axis->dead_zone : 0;
    }
    framing.zoom = rig->plan.zoom;
    framing.roll = rig->plan.roll;
    return framing;
}
