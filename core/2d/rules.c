/* Reads a tick's chain of rules. Each set applies on top of those before it, and the first on top
 * of the rig's own settings. */
#include "2d/rig.h"
#include "setup/forms.h"

#define OVERRIDE_RANGE(name, section, key) {FXC_LOWEST(section, key), FXC_HIGHEST(section, key)},
const fxc_range fxc_override_ranges[FXC_OVERRIDE_COUNT_] = {FXC_OVERRIDE_TABLE_(OVERRIDE_RANGE)};

_Static_assert(FXC_OVERRIDE_COUNT_ <= 16, "`overridden` has a bit for each setting");

/* The settings as the rules so far have them. Only those with a bit in `given` are set. */
typedef struct ruled_settings {
    uint32_t given;
    uint32_t differ; /* those that some rule moved from the value in force */
    int32_t values[FXC_OVERRIDE_COUNT_];
} ruled_settings;

FXC_APART void blend_setting(const fxc_rig2d_settings *settings, ruled_settings *ruled,
                             size_t setting, int32_t value, fix16_t weight) {
    const uint32_t bit = UINT32_C(1) << setting;
    if (weight < FXC_ONE) {
        const int32_t under = ruled->given & bit ? ruled->values[setting] : settings->own[setting];
        value = fxc_lerp_by_call(under, value, weight);
    }
    ruled->values[setting] = value;
    ruled->given |= bit;
    ruled->differ |= value != settings->in_force[setting] ? bit : 0;
}

FXC_HOT fxc_axis_rules *fxc_rules_of_axis(fxc_rule_summary *summary, size_t axis) {
    if (!summary->has_axis_rules) {
        summary->has_axis_rules = true;
        for (size_t i = 0; i < 2; i++) {
            summary->axes[i].free_share = FXC_ONE;
            summary->axes[i].pulled_to = summary->axes[i].mode_share = 0;
            summary->axes[i].inner_share = 0;
        }
    }
    return &summary->axes[axis];
}

/* Modes cannot be blended as numbers, so the step blends where they put the centre. A mode that
 * applies in full goes into the plan instead, and leaves no share to any. */
FXC_APART void share_out_modes(fxc_axis_rules *axis, size_t new_mode, fix16_t weight) {
    const bool has_shares = axis->mode_share != 0;
    axis->mode_share = 0;
    for (size_t mode = 0; mode < FXC_SCROLL_MODES && weight < FXC_ONE; mode++) {
        const fix16_t kept = has_shares ? fxc_mul(axis->mode_shares[mode], FXC_ONE - weight) : 0;
        axis->mode_shares[mode] = (uint16_t)(kept + (mode == new_mode ? weight / 2 : 0));
        axis->mode_share += 2 * axis->mode_shares[mode];
    }
}

FXC_HOT static void read_override(const fxc_rig2d_settings *settings, ruled_settings *ruled,
                                  fxc_rule_summary *summary, const fxc_override2d *override,
                                  fix16_t weight) {
    const size_t setting = override->setting;
    const fxc_range *const range = &fxc_override_ranges[setting];
    const int32_t value = fxc_clamp(override->value, range->low, range->high);
    if (setting == FXC_OVERRIDE_SCROLL_MODE_X || setting == FXC_OVERRIDE_SCROLL_MODE_Y) {
        if (weight < FXC_ONE || summary->has_axis_rules) {
            share_out_modes(fxc_rules_of_axis(summary, setting - FXC_OVERRIDE_SCROLL_MODE_X),
                            (size_t)value, weight);
        }
        if (weight < FXC_ONE) {
            return;
        }
    }
    blend_setting(settings, ruled, setting, value, weight);
    if (setting == FXC_OVERRIDE_HALF_LIFE && !settings->separate_y) {
        blend_setting(settings, ruled, FXC_OVERRIDE_HALF_LIFE_Y, value, weight);
    }
}

FXC_HOT static void read_pull(fxc_rule_summary *summary, const fxc_rules2d *rules, fix16_t weight) {
    for (size_t i = 0; i < 2; i++) {
        const fix16_t share = fxc_mul(fxc_clamp(fxc_on_axis(&rules->pull, i), 0, FXC_ONE), weight);
        fxc_axis_rules *const axis = fxc_rules_of_axis(summary, i);
        axis->free_share = fxc_mul(axis->free_share, FXC_ONE - share);
        axis->pulled_to = fxc_lerp_by_call(axis->pulled_to, fxc_on_axis(&rules->center, i), share);
    }
}

FXC_HOT static uint32_t put_in_force(fxc_rig2d_settings *settings, const ruled_settings *ruled) {
    uint32_t changed = 0;
    uint32_t touched = ruled->differ | (settings->overridden & ~ruled->given);
    for (size_t i = 0; touched != 0; i++, touched >>= 1) {
        if (touched & 1U) {
            const int32_t value = ruled->given >> i & 1U ? ruled->values[i] : settings->own[i];
            changed |= (uint32_t)(value != settings->in_force[i]) << i;
            settings->in_force[i] = value;
        }
    }
    settings->overridden = (uint16_t)ruled->given;
    return changed;
}

FXC_HOT uint32_t fxc_rig2d_read_rules(fxc_rig2d *rig, const fxc_rules2d *rules,
                                      fxc_rule_summary *summary) {
    ruled_settings ruled;
    ruled.given = ruled.differ = 0;
    for (size_t count = 0; rules != NULL && count < FXC_MAX_RULES; rules = rules->next, count++) {
        const fix16_t weight = fxc_rules_weight(rules, rig->state.cut);
        summary->zoom_at_once |= rules->zoom_at_once;
        if (rules->bounds_mode == FXC_BOUNDS_REPLACE) {
            summary->replacement = &rules->bounds;
        }
        if (weight == 0) {
            continue;
        }
        if (rules->bounds_mode == FXC_BOUNDS_CONFINE) {
            summary->eases_in = weight < FXC_ONE;
            summary->confinement = weight < FXC_ONE ? NULL : &rules->bounds;
        }
        if ((rules->pull.x | rules->pull.y) != 0) {
            read_pull(summary, rules, weight);
        }
        for (size_t i = 0; rules->overrides != NULL && i < rules->override_count; i++) {
            if (rules->overrides[i].setting < FXC_OVERRIDE_COUNT_) {
                read_override(&rig->settings, &ruled, summary, &rules->overrides[i], weight);
            }
        }
    }
    rig->settings.confined_in_part = summary->eases_in;
    return put_in_force(&rig->settings, &ruled);
}

/* A share of 1, in the 32768ths of `fxc_speed_zoom2d`. */
#define FULL_SPEED_SHARE (FXC_ONE / 2)

/* The speed of a subject on whole pixels is uneven, and the zoom must not follow that. So the share
 * is smoothed over about an eighth of a second, and then passed through a backlash. */
FXC_HOT void fxc_rig2d_zoom_by_speed(fxc_rig2d *rig, const fxc_subject2d *subject,
                                     fxc_speed_rules *speed) {
    fxc_speed_zoom2d *const zoom = &rig->settings.speed_zoom;
    const fix16_t full_step = zoom->full_step * (FXC_ONE / 256);
    const fix16_t step =
        fxc_length_up_to(fxc_sub(subject->position.x, rig->state.axes[0].subject),
                         fxc_sub(subject->position.y, rig->state.axes[1].subject), full_step);
    const int32_t gap =
        fxc_min(fxc_div(step, full_step) >> 1, FULL_SPEED_SHARE) - zoom->smooth_share;
    const int32_t closed = fxc_div(gap, rig->settings.tick_rate * (FXC_ONE / 8));
    const int32_t smooth =
        rig->state.cut ? 0 : zoom->smooth_share + (closed != 0 ? closed : fxc_clamp(gap, -1, 1));
    const int32_t backlash = fxc_min(fxc_div(FULL_SPEED_SHARE / 8, full_step),
                                     fxc_min(smooth, FULL_SPEED_SHARE - smooth));
    zoom->smooth_share = (uint16_t)smooth;
    zoom->share = (uint16_t)fxc_clamp(zoom->share, smooth - backlash, smooth + backlash);

    fxc_clear(speed, sizeof *speed);
    speed->zoom.setting = FXC_OVERRIDE_ZOOM;
    speed->zoom.value = zoom->zoom << FXC_SMALL_ZOOM_SHIFT;
    speed->rules.weight = 2 * zoom->share;
    speed->rules.overrides = &speed->zoom;
    speed->rules.override_count = 1;
}
