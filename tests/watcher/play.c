/* What the 2D and the 3D play share. */
#include "play.h"

#include <inttypes.h>
#include <string.h>

/* A play says when it asks for a sudden start, so it can be stricter than the default. */
#define LURCH 1.0
#define GRAVE_JUMP_PIXELS 16
/* A blend that is to stop dead within so many ticks may do so when it is interrupted. */
#define LAST_BLEND_TICKS 4

fxc_random *play_dice(play *run, uint32_t feature) {
    return run->features >> feature & 1U ? &run->dice[feature] : NULL;
}

fxc_random *play_event(play *run, uint32_t feature, double seconds) {
    fxc_random *dice = play_dice(run, feature);
    return dice && one_in(dice, (uint32_t)(seconds * run->rate)) ? dice : NULL;
}

void play_begin(play *run, fxc_random *rates) {
    static const uint32_t RATES[] = {20, 30, 50, 120};
    run->rate = rates ? RATES[below(rates, COUNT_OF(RATES))] : 60;
    watcher_config config = WATCHER_DEFAULTS(run->rate);
    config.lurch = LURCH;
    config.off_screen_time = 0;
    watcher_init(&run->eye, &config);
}

bool play_goes_on(const play *run) {
    return run->tick < PLAY_SECONDS * run->rate && (!run->fault || run->dump);
}

void play_note(const play *run, const char *format, ...) {
    if (run->dump) {
        va_list arguments;
        va_start(arguments, format);
        fputs("# ", run->dump);
        vfprintf(run->dump, format, arguments);
        fputc('\n', run->dump);
        va_end(arguments);
    }
}

void play_note_tuning(const play *run, const char *title, const fxc_tuning_config *config) {
    static fxc_tuning tuning, plain;
    if (!run->dump) {
        return;
    }
    fxc_tuning_defaults(&plain, config->kind);
    tuning = plain;
    tuning.config.camera3d = config->camera3d; /* the larger of the union */
    fprintf(run->dump, "# %s:", title);
    for (fxc_item item = {0}; fxc_tuning_next(&tuning, &item);) {
        const int32_t value = fxc_tuning_get(&tuning, item);
        if (value != fxc_tuning_get(&plain, item)) {
            char text[FXC_TEXT_SIZE];
            fprintf(run->dump, " %s.%s=%s", item.setting->section, item.setting->name,
                    fxc_setting_text(item.setting, value, text));
        }
    }
    fputc('\n', run->dump);
}

void play_fault(play *run, const char *fault, const char *detail) {
    play_note(run, "FAULT %s: %s", fault, detail);
    if (!run->fault) {
        run->fault = fault;
        run->fault_tick = run->tick;
        snprintf(run->detail, sizeof run->detail, "%s", detail);
    }
}

void play_blink(play *run, const char *fault, const char *detail) {
    play_note(run, "blink, %s: %s", fault, detail);
    if (flicker_count(&run->blinks, run->tick, run->rate)) {
        play_fault(run, fault, detail);
    }
}

void play_findings(play *run, const watcher *eye, uint32_t found) {
    for (watcher_kind kind = 0; kind < WATCHER_KIND_COUNT; kind++) {
        if (found & WATCHER_BIT(kind)) {
            run->grave |= kind == WATCHER_OFF_SCREEN || kind == WATCHER_PAST_BOUNDS ||
                          (kind == WATCHER_JUMP && eye->latest[kind].size > GRAVE_JUMP_PIXELS);
            char text[WATCHER_TEXT_SIZE];
            (WATCHER_FLICKERS & WATCHER_BIT(kind) ? play_blink : play_fault)(
                run, watcher_kind_name(kind), watcher_describe(&eye->latest[kind], text));
        }
    }
}

void play_call(play *run, fxc_status status) {
    if (status != FXC_OK) {
        play_fault(run, "refusal", fxc_status_text(status));
    }
}

uint8_t play_ease(fxc_random *dice) {
    return one_in(dice, 2) ? FXC_EASE_IN_OUT : (uint8_t)below(dice, FXC_EASE_COUNT);
}

void play_regions_moved(const play *run, const fxc_regions *regions, watcher_scene *scene) {
    for (size_t rank = 0; fxc_regions_live(regions, rank); rank++) {
        const fxc_live_region *live = fxc_regions_live(regions, rank);
        if (live->entered || live->left) {
            play_note(run, "%s region %d", live->entered ? "enter" : "leave", live->index);
            scene->redirected = true;
        }
    }
}

void play_director_init(play *run, play_director *studio, fxc_random *dice) {
    *studio = (play_director){.config = FXC_DIRECTOR_DEFAULTS(3, run->rate)};
    if (dice) {
        studio->config.blend.time = fixed(uniform(dice, 0.4, 1.5));
        studio->config.blend.ease = play_ease(dice);
        play_note(run, "blends: %.2f s, ease %d", real(studio->config.blend.time),
                  studio->config.blend.ease);
    }
    play_call(run, fxc_director_init(&studio->director, &studio->config));
    play_call(run, fxc_director_choose(&studio->director, 0, NULL));
}

void play_director_step(play *run, play_director *studio, fxc_random *dice, watcher_scene *scene) {
    const uint8_t ease = studio->config.blend.ease;
    const bool was_blending = studio->mix.layer_count > 1;
    const fxc_mix last = studio->mix;
    const double to_go = 1 - real(fxc_mix_weight(&last, last.camera));
    const bool nearly_over = was_blending && to_go < LAST_BLEND_TICKS * studio->pace;
    if (dice) {
        const uint8_t camera = (uint8_t)below(dice, 3);
        play_note(run, "choose camera %d", camera);
        play_call(run, fxc_director_choose(&studio->director, camera, NULL));
    }
    studio->mix = fxc_director_step(&studio->director);
    scene->redirected |= studio->mix.switched;
    const bool starts_at_speed = ease == FXC_EASE_LINEAR || ease == FXC_EASE_OUT;
    const bool ends_at_speed = ease == FXC_EASE_LINEAR || ease == FXC_EASE_IN;
    scene->nudged |= (studio->mix.switched && starts_at_speed) ||
                     (was_blending && studio->mix.layer_count == 1 && ends_at_speed) ||
                     (studio->mix.switched && nearly_over && ends_at_speed);
    studio->pace = 0;
    for (uint8_t i = 0; i < studio->config.camera_count && last.layer_count > 0; i++) {
        const double change = real(fxc_mix_weight(&studio->mix, i) - fxc_mix_weight(&last, i));
        studio->pace = fmax(studio->pace, fabs(change));
    }
}
