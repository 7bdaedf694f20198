/* Which camera is wanted, and the weights of the cameras on screen.
 *
 * A blend starts from the weights as they stand and fades all but the chosen camera's to zero, so
 * an interruption adds no step. The weights that it interrupts coast to rest meanwhile, so it does
 * not stop the picture dead either. Layers never change order, because blending rotations depends
 * on it. */
#include "fixcam/director.h"

#include "director/mixer.h"
#include "motion/time.h"
#include "setup/setup.h"

/* Going back to a camera that is still on screen, the weights coast for the longer of these at
 * most. */
#define DIRECTOR_TURN_BACK_TIME FXC_MILLISECONDS(100)
#define DIRECTOR_TURN_BACK_TICKS FXC_INT(4)
/* A reversal that has to stop first is not shortened to less than the longer of these. */
#define DIRECTOR_LEAST_REVERSAL_TIME FXC_MILLISECONDS(300)
#define DIRECTOR_LEAST_REVERSAL_TICKS FXC_INT(12)

static const fxc_mix director_no_mix = {.camera = FXC_NO_CAMERA,
                                        .went_off = FXC_NO_CAMERA,
                                        .reason = "",
                                        .freeze_layer = FXC_MAX_LAYERS};

static fxc_status director_check_blend(const fxc_blend *blend) {
    if (!fxc_in_range(blend->time, 0, FXC_MAX_BLEND_TIME)) {
        return FXC_ERROR_DURATION;
    }
    return blend->ease < FXC_EASE_COUNT ? FXC_OK : FXC_ERROR_EASE;
}

static fxc_status director_check(const fxc_director *director, const fxc_director_config *config) {
    if (director == NULL || config == NULL || (config->rules == NULL && config->rule_count > 0)) {
        return FXC_ERROR_NULL;
    }
    if (!fxc_is_tick_rate(config->tick_rate)) {
        return FXC_ERROR_TICK_RATE;
    }
    if (!fxc_in_range(config->camera_count, 1, FXC_MAX_CAMERAS)) {
        return FXC_ERROR_CAMERA_ID;
    }
    fxc_status status = director_check_blend(&config->blend);
    for (uint32_t i = 0; i < config->rule_count && status == FXC_OK; i++) {
        const fxc_blend_rule *rule = &config->rules[i];
        if ((rule->from >= config->camera_count && rule->from != FXC_ANY_CAMERA) ||
            (rule->to >= config->camera_count && rule->to != FXC_ANY_CAMERA)) {
            return FXC_ERROR_CAMERA_ID;
        }
        status = director_check_blend(&rule->blend);
    }
    return status;
}

fxc_status fxc_director_init(fxc_director *director, const fxc_director_config *config) {
    const fxc_status status = director_check(director, config);
    if (status == FXC_OK) {
        fxc_clear(director, sizeof *director);
        director->camera = director->went_off = director->wanted = FXC_NO_CAMERA;
        director->mix = director_no_mix;
        director->config = *config;
    }
    return status;
}

fxc_status fxc_director_configure(fxc_director *director, const fxc_director_config *config) {
    const fxc_status status = director_check(director, config);
    if (status != FXC_OK) {
        return status;
    }
    if (config->camera_count < director->config.camera_count) {
        return FXC_ERROR_CAMERA_ID;
    }
    director->config = *config;
    return FXC_OK;
}

/* The latest direct choice is wanted or, with none, the highest priority. `bidders` holds the
 * cameras that have a priority, from the lowest to the highest. */
static void choice_decide(fxc_director *director, const char *reason) {
    uint8_t wanted = FXC_NO_CAMERA;
    if (director->history_count > 0) {
        wanted = director->history[director->history_count - 1];
    } else if (director->bidder_count > 0) {
        wanted = director->bidders[director->bidder_count - 1];
    }
    if (wanted != director->wanted) {
        director->wanted = wanted;
        director->reason = reason;
    }
}

/* Takes the first `camera` out of a list, and returns how many are left. */
static uint8_t choice_remove(uint8_t *list, uint32_t count, uint8_t camera) {
    bool found = false;
    for (uint32_t i = 0; i < count; i++) {
        if (found) {
            list[i - 1] = list[i];
        }
        found = found || list[i] == camera;
    }
    return (uint8_t)(found ? count - 1 : count);
}

fxc_status fxc_director_choose(fxc_director *director, uint8_t camera, const char *reason) {
    if (camera >= director->config.camera_count && camera != FXC_NO_CAMERA) {
        return FXC_ERROR_CAMERA_ID;
    }
    uint32_t count = director->history_count;
    if (count == 0 || camera != director->wanted) {
        if (count == FXC_DIRECTOR_HISTORY) {
            count = choice_remove(director->history, count, director->history[0]);
        }
        director->history[count] = camera;
        director->history_count = (uint8_t)(count + 1);
        choice_decide(director, reason);
    }
    return FXC_OK;
}

fxc_status fxc_director_set_priority(fxc_director *director, uint8_t camera, uint8_t priority,
                                     const char *reason) {
    if (camera >= director->config.camera_count) {
        return FXC_ERROR_CAMERA_ID;
    }
    if (director->priorities[camera] == priority) {
        return FXC_OK;
    }
    uint8_t *bidders = director->bidders;
    director->priorities[camera] = priority;
    director->bidder_count = choice_remove(bidders, director->bidder_count, camera);
    if (priority > 0) {
        uint32_t rank = director->bidder_count++;
        for (; rank > 0 && director->priorities[bidders[rank - 1]] > priority; rank--) {
            bidders[rank] = bidders[rank - 1];
        }
        bidders[rank] = camera;
    }
    choice_decide(director, reason);
    return FXC_OK;
}

fxc_status fxc_director_go_back(fxc_director *director, const char *reason) {
    if (director->history_count + director->bidder_count < 2) {
        return FXC_ERROR_NO_CAMERA_BEFORE;
    }
    if (director->history_count == 0) {
        return fxc_director_set_priority(director, director->wanted, 0, reason);
    }
    director->history_count--;
    choice_decide(director, reason);
    return FXC_OK;
}

void fxc_director_release(fxc_director *director, const char *reason) {
    director->history_count = 0;
    choice_decide(director, reason);
}

void fxc_director_cut(fxc_director *director) {
    director->cut = true;
}

static const fxc_blend *director_blend_due(const fxc_director *director) {
    const fxc_director_config *config = &director->config;
    for (uint32_t i = 0; i < config->rule_count; i++) {
        const fxc_blend_rule *rule = &config->rules[i];
        if ((rule->from == director->camera || rule->from == FXC_ANY_CAMERA) &&
            (rule->to == director->wanted || rule->to == FXC_ANY_CAMERA)) {
            return &rule->blend;
        }
    }
    return &config->blend;
}

/* The camera's layer, or the number of layers if it has none. */
static uint32_t director_layer_of(const fxc_director *director, uint8_t camera) {
    uint32_t layer = 0;
    while (layer < director->layer_count && director->layers[layer] != camera) {
        layer++;
    }
    return layer;
}

/* Lets each weight run on at its last rate. One that falls slows so as to stop at zero, or sooner
 * on turning back, and those that rise share out what it loses. A curve that sets out at speed
 * needs no such help, and would be too fast with it. Returns whether the new curve starts from
 * rest. */
static bool director_start_coasting(fxc_director *director, uint8_t ease, bool turns_back) {
    const fix16_t turn_back = DIRECTOR_TURN_BACK_TIME * (int32_t)director->config.tick_rate;
    const fix16_t most = turns_back ? fxc_max(turn_back, DIRECTOR_TURN_BACK_TICKS) : INT32_MAX;
    const bool from_rest = ease == FXC_EASE_IN || ease == FXC_EASE_IN_OUT;
    fix16_t rise = 0;
    for (uint32_t i = 0; i < director->layer_count; i++) {
        rise += fxc_max(director->fades[i].rate, 0);
    }
    for (uint32_t i = 0; i < director->layer_count; i++) {
        fxc_director_fade *const fade = &director->fades[i];
        fade->coasted = fade->weight;
        fade->fall = fade->factor = fade->gain = 0;
        if (fade->rate > 0) {
            fade->gain = fxc_div(fade->rate, rise);
        } else if (fade->rate < 0 && from_rest) {
            /* How many ticks' worth of the last rate are still to come. */
            const fix16_t ticks = fxc_min(most, fxc_div(fade->weight, -fade->rate));
            fade->fall = fxc_min(fxc_mul(-fade->rate, ticks), fade->weight);
            fade->factor = fxc_div(ticks, fxc_add(ticks, FXC_ONE));
        }
    }
    return from_rest;
}

FXC_HOT static void director_coast(fxc_director *director) {
    fix16_t lost = 0;
    for (uint32_t i = 0; i < director->layer_count; i++) {
        fxc_director_fade *const fade = &director->fades[i];
        const fix16_t step = fade->fall != 0 ? fxc_scale(fade->fall, FXC_ONE - fade->factor) : 0;
        fade->fall -= step;
        fade->coasted -= step;
        lost += step;
    }
    for (uint32_t i = 0; i < director->layer_count && lost != 0; i++) {
        director->fades[i].coasted += fxc_scale(lost, director->fades[i].gain);
    }
}

/* Starts the blend to the wanted camera. Fails if that needs a fifth live camera. */
static bool director_start_blend(fxc_director *director, const fxc_blend *blend) {
    const uint32_t count = director->layer_count;
    fix16_t span = FXC_ONE;
    if (director_layer_of(director, director->wanted) == count) {
        const bool has_frozen = director_layer_of(director, FXC_FROZEN_CAMERA) < count;
        if (count == (has_frozen ? FXC_MAX_LAYERS : FXC_MAX_LIVE_CAMERAS)) {
            return false;
        }
        director->layers[count] = director->wanted;
        director->fades[count].weight = director->fades[count].rate = 0;
        director->layer_count++;
    } else if (count == 2 && director->wanted == director->went_off) {
        /* A reversal. The blend that it undoes may be one too, and so have begun part way. */
        span = fxc_lerp(FXC_ONE - director->span, FXC_ONE,
                        fxc_div(director->elapsed, director->duration));
    }
    const bool coasts =
        director_start_coasting(director, blend->ease, director->layer_count == count);
    director->span = span;
    director->ease = blend->ease;
    director->elapsed = 0;
    const int32_t rate = (int32_t)director->config.tick_rate;
    const fix16_t least =
        fxc_max(DIRECTOR_LEAST_REVERSAL_TIME * rate, DIRECTOR_LEAST_REVERSAL_TICKS);
    director->duration = fxc_max(fxc_scale(blend->time, span) * rate,
                                 coasts ? fxc_min(blend->time * rate, least) : 0);
    return true;
}

/* Returns false if the switch must wait for a camera to be frozen. */
static bool director_switch(fxc_director *director, fxc_mix *mix) {
    const fxc_blend *blend = director_blend_due(director);
    if (blend->time == 0 || director->camera == FXC_NO_CAMERA ||
        director->wanted == FXC_NO_CAMERA) {
        director->cut = true;
    }
    if (!director->cut && !director_start_blend(director, blend)) {
        return false;
    }
    if (director->wanted != director->camera) {
        director->went_off = director->camera;
        director->camera = director->wanted;
        mix->switched = true;
        mix->reason = director->reason != NULL ? director->reason : "";
    }
    return true;
}

static inline void director_end_blend(fxc_director *director) {
    director->layers[0] = director->camera;
    director->fades[0].weight = FXC_ONE;
    director->fades[0].rate = 0;
    director->layer_count = director->camera != FXC_NO_CAMERA ? 1 : 0;
}

static inline void director_set_weight(fxc_director *director, uint32_t layer, fix16_t weight) {
    director->fades[layer].rate = weight - director->fades[layer].weight;
    director->fades[layer].weight = weight;
}

FXC_HOT static void director_fade(fxc_director *director) {
    director->elapsed += FXC_ONE;
    /* A time such as 0.1 s is rounded by up to an LSB, which must not cost a tick. */
    if (director->elapsed + (int32_t)director->config.tick_rate >= director->duration) {
        director_end_blend(director);
        return;
    }
    const fix16_t kept =
        FXC_ONE - fxc_ease(director->ease, fxc_div(director->elapsed, director->duration));
    director_coast(director);
    fix16_t unclaimed = FXC_ONE;
    uint32_t chosen = 0;
    for (uint32_t i = 0; i < director->layer_count; i++) {
        if (director->layers[i] == director->camera) {
            chosen = i;
        } else {
            director_set_weight(director, i,
                                fxc_min(fxc_scale(director->fades[i].coasted, kept), unclaimed));
            unclaimed -= director->fades[i].weight;
        }
    }
    director_set_weight(director, chosen, unclaimed);
}

FXC_HOT static void director_describe(fxc_director *director, fxc_mix *mix) {
    fix16_t so_far = 0;
    for (uint32_t i = 0; i < director->layer_count; i++) {
        const uint8_t camera = director->layers[i];
        const fix16_t weight = director->fades[i].weight;
        so_far += weight;
        mix->layers[i] = camera;
        mix->shares[i] = weight == so_far ? FXC_ONE : fxc_div(weight, so_far);
        mix->live |= camera != FXC_FROZEN_CAMERA ? (uint32_t)1 << camera : 0;
    }
    mix->layer_count = director->layer_count;
    mix->camera = director->camera;
    mix->went_off = director->went_off;
}

static uint32_t director_weakest(const fxc_director *director) {
    uint32_t weakest = 0;
    for (uint32_t i = 1; i < director->layer_count; i++) {
        if (director->fades[i].weight < director->fades[weakest].weight) {
            weakest = i;
        }
    }
    return weakest;
}

/* Merges the layers up to `last` into the first. */
static void director_merge(fxc_director *director, uint32_t last) {
    for (uint32_t i = 1; i < director->layer_count; i++) {
        if (i <= last) {
            director->fades[0].weight += director->fades[i].weight;
            director->fades[0].rate += director->fades[i].rate;
        } else {
            director->layers[i - last] = director->layers[i];
            director->fades[i - last] = director->fades[i];
        }
    }
    director->layer_count = (uint8_t)(director->layer_count - last);
}

/* Makes room for one more live camera, from the next tick on, by freezing the weakest. A mixer
 * holds only one frozen shot. If that is in use it is merged with the layers before it, or with the
 * next if it is the first, since only leading layers can merge without changing the picture. */
FXC_APART void director_freeze(fxc_director *director, fxc_mix *mix) {
    const uint32_t frozen = director_layer_of(director, FXC_FROZEN_CAMERA);
    mix->freeze_merged = frozen < director->layer_count;
    if (mix->freeze_merged) {
        mix->freeze_layer = (uint8_t)(frozen > 0 ? frozen : 1);
        director_merge(director, mix->freeze_layer);
    } else {
        mix->freeze_layer = (uint8_t)director_weakest(director);
    }
    director->layers[mix->freeze_merged ? 0 : mix->freeze_layer] = FXC_FROZEN_CAMERA;
    director->span = 0; /* The next blend is no reversal, and takes its full time. */
}

FXC_APART void director_advance(fxc_director *director) {
    const uint32_t was_live = director->mix.live;
    fxc_mix *const mix = &director->mix;
    *mix = director_no_mix;
    /* After a freeze a new blend must start, even if the game has changed its mind again. */
    const bool due = director->wanted != director->camera || director->just_froze;
    const bool waiting = due && !director_switch(director, mix);
    if (director->cut) {
        mix->cut = director->camera != FXC_NO_CAMERA;
        director->cut = false;
        director_end_blend(director);
    } else if (director->layer_count > 1) {
        director_fade(director);
    }
    director_describe(director, mix);
    mix->woke = mix->live & ~was_live;
    director->just_froze = waiting && director->layer_count > 1;
    if (director->just_froze) {
        director_freeze(director, mix);
    }
}

FXC_HOT fxc_mix fxc_director_step(fxc_director *director) {
    /* With no blend, no news in the last mix and no new orders, the last mix still holds. */
    const fxc_mix *const last = &director->mix;
    if (last->layer_count > 1 || last->switched || last->cut || director->cut ||
        director->wanted != director->camera) {
        director_advance(director);
    }
    return director->mix;
}

FXC_HOT bool fxc_mix_live(const fxc_mix *mix, uint8_t camera) {
    return camera < FXC_MAX_CAMERAS && ((mix->live >> camera) & 1U) != 0;
}

FXC_HOT bool fxc_mix_woke(const fxc_mix *mix, uint8_t camera) {
    return camera < FXC_MAX_CAMERAS && ((mix->woke >> camera) & 1U) != 0;
}

fix16_t fxc_mix_weight(const fxc_mix *mix, uint8_t camera) {
    fix16_t weight = 0;
    for (uint32_t i = 0; i < mix->layer_count; i++) {
        weight = fxc_lerp(weight, mix->layers[i] == camera ? FXC_ONE : 0, mix->shares[i]);
    }
    return weight;
}

FXC_HOT fix16_t fxc_turn_across_gap(fix16_t from, fix16_t to, fix16_t share, fix16_t *gap) {
    *gap = fxc_add(*gap, fxc_angle_between(*gap, fxc_angle_between(from, to)));
    return fxc_angle_between(-fxc_wrap_angle(from), fxc_scale(*gap, share));
}

FXC_HOT void fxc_mix_carry_gaps(const fxc_mix *mix, fix16_t gaps[FXC_MAX_LAYERS]) {
    const uint32_t merged = mix->freeze_merged ? mix->freeze_layer : 0;
    for (uint32_t i = 1; i < FXC_MAX_LAYERS; i++) {
        gaps[i] = i + merged < mix->layer_count ? gaps[i + merged] : 0;
    }
}
