#include "tunings.h"

#include "demo/scene.h"

#include <string.h>

/* What the demo cannot change. */
static const struct {
    const char *section, *name;
    int32_t value;
} FIXED[] = {{"camera", "tick_rate", DEMO_TICK_RATE},
             {"view", "width", PORT_WIDTH},
             {"view", "height", PORT_HEIGHT},
             {"view", "viewport_x", 0},
             {"view", "viewport_y", 0}};

static bool has_same_keys(const fxc_tuning *first, const fxc_tuning *second) {
    fxc_tuning keys_of_first = *first;
    keys_of_first.config = second->config;
    return sim_same_tuning(&keys_of_first, second);
}

bool sim_merge_tuning(fxc_tuning *theirs, const fxc_tuning *base, const fxc_tuning *ours) {
    if (theirs->config.kind != base->config.kind || ours->config.kind != base->config.kind) {
        return sim_same_tuning(base, ours) || sim_same_tuning(theirs, ours);
    }
    /* Once keys have been added or removed they cannot be matched one by one. */
    const bool renumbered =
        theirs->key_count != base->key_count || ours->key_count != base->key_count;
    fxc_tuning merged = renumbered && has_same_keys(theirs, base) ? *ours : *theirs;
    merged.config = theirs->config;
    bool whole = !renumbered || has_same_keys(ours, base) || has_same_keys(ours, &merged);
    for (fxc_item item = {0}; fxc_tuning_next(ours, &item);) {
        if ((renumbered && (item.setting->flags & FXC_SETTING_OF_KEY)) ||
            !fxc_tuning_changed(ours, base, item) || !fxc_tuning_changed(ours, theirs, item)) {
            continue;
        }
        if (fxc_tuning_changed(theirs, base, item)) {
            whole = false;
        } else {
            fxc_tuning_set(&merged, item, fxc_tuning_get(ours, item));
        }
    }
    if (fxc_tuning_check(&merged) != FXC_OK) {
        return false;
    }
    *theirs = merged;
    return whole;
}

static fxc_item fixed_item(const fxc_tuning *tuning, size_t row) {
    return (fxc_item){fxc_setting_find(tuning->config.kind, FIXED[row].section, FIXED[row].name),
                      0};
}

fxc_tuning sim_fit_tuning(const fxc_tuning *tuning) {
    fxc_tuning fitted = *tuning;
    for (size_t i = 0; i < DEMO_COUNT(FIXED); i++) {
        fxc_tuning_set(&fitted, fixed_item(tuning, i), FIXED[i].value);
    }
    fitted.key_count = fitted.config.kind == FXC_KIND_2D ? 0 : fitted.key_count;
    return fitted;
}

static void add_clause(char *text, size_t size, bool holds, const char *clause) {
    const size_t used = strlen(text);
    if (holds) {
        snprintf(text + used, size - used, "%s%s", used ? ", " : "", clause);
    }
}

void sim_describe_fit(const fxc_tuning *tuning, char *text, size_t size) {
    *text = '\0';
    for (size_t i = 0; i < DEMO_COUNT(FIXED); i++) {
        const int32_t value = fxc_tuning_get(tuning, fixed_item(tuning, i));
        const size_t used = strlen(text);
        if (value != FIXED[i].value) {
            snprintf(text + used, size - used, "%s%s %d (not %d)", used ? ", " : "", FIXED[i].name,
                     (int)FIXED[i].value, (int)value);
        }
    }
    const fxc_tuning_config *config = &tuning->config;
    bool has_layers = false;
    for (size_t i = 0; i < FXC_TUNING_MAX_LAYERS; i++) {
        has_layers = has_layers || config->has_parallax[i];
    }
    add_clause(text, size, config->kind == FXC_KIND_2D && tuning->key_count > 0, "no 2D path");
    add_clause(text, size, config->airborne.enabled, "no [airborne]");
    add_clause(text, size, config->has_group, "its own group");
    add_clause(text, size, has_layers, "its own parallax");
}

void sim_unfit_tuning(fxc_tuning *tuning, const fxc_tuning *fitted) {
    tuning->key_count = tuning->config.kind == FXC_KIND_2D ? tuning->key_count : fitted->key_count;
    for (fxc_item item = {0}; fxc_tuning_next(fitted, &item);) {
        if (!(item.setting->flags & FXC_SETTING_NOT_LIVE)) {
            fxc_tuning_set(tuning, item, fxc_tuning_get(fitted, item));
        }
    }
}

static void print_line(void *stream, const char *line) {
    fprintf(stream, "%s\n", line);
}

void sim_print_tuning(FILE *stream, const fxc_tuning *tuning) {
    fxc_tuning_write(tuning, NULL, FXC_WRITE_CHANGED, print_line, stream);
}
