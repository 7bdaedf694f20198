#include "support/path_model.h"

#include <math.h>

#include "support/unit.h"

path_model path_model_of(const fxc_path2d_config *config, int32_t axis) {
    path_model model = {config->key_count,
                        config->play.loop,
                        config->play.tangents == FXC_TANGENTS_LIMITED,
                        {0},
                        {0}};
    const fxc_key2d *first = config->keys;
    const fxc_key2d *last = &first[model.count - 1];
    for (int32_t i = 0; i < model.count; i++) {
        model.times[i] = real(first[i].time - first->time);
        model.values[i] = real(axis == 0 ? first[i].center.x : first[i].center.y);
    }
    if (model.loop && path_distance(first->center, last->center) > 0) {
        model.times[model.count] = model.times[model.count - 1] + real(config->play.return_time);
        model.values[model.count++] = model.values[0];
    }
    return model;
}

static double velocity_at_key(const path_model *model, int32_t key) {
    const int32_t last = model->count - 2;
    int32_t before = key - 1;
    int32_t after = key;
    if (before < 0) {
        before = model->loop ? last : 0;
    }
    if (after > last) {
        after = model->loop ? 0 : last;
    }
    const double rise_before = model->values[before + 1] - model->values[before];
    const double rise_after = model->values[after + 1] - model->values[after];
    const double time_before = model->times[before + 1] - model->times[before];
    const double time_after = model->times[after + 1] - model->times[after];
    const double velocity = (rise_before + rise_after) / (time_before + time_after);
    if (!model->limited) {
        return velocity;
    }
    if (rise_before * rise_after <= 0) {
        return 0;
    }
    const double limit = 3 * fmin(fabs(rise_before) / time_before, fabs(rise_after) / time_after);
    return copysign(fmin(fabs(velocity), limit), velocity);
}

double path_model_at(const path_model *model, double seconds) {
    const double total = model->times[model->count - 1];
    const double time = model->loop ? fmod(seconds, total) : fmin(seconds, total);
    int32_t key = 0;
    while (key + 2 < model->count && model->times[key + 1] <= time) {
        key++;
    }
    const double span = model->times[key + 1] - model->times[key];
    const double u = (time - model->times[key]) / span;
    const double v = 1 - u;
    return (1 + 2 * u) * v * v * model->values[key] + (1 + 2 * v) * u * u * model->values[key + 1] +
           span * u * v * (v * velocity_at_key(model, key) - u * velocity_at_key(model, key + 1));
}

void path_random_keys(fxc_random *random, fxc_key2d *keys, uint32_t count, int32_t reach) {
    fix16_t time = fxc_random_spread(random, 5 * FXC_ONE);
    for (uint32_t i = 0; i < count; i++) {
        keys[i] = (fxc_key2d){time, {0, 0}, 0, 0};
        keys[i].center.x = fxc_random_spread(random, reach * FXC_ONE);
        keys[i].center.y = fxc_random_spread(random, reach * FXC_ONE);
        time += FXC_ONE / 10 + (fix16_t)below(random, 29 * FXC_ONE / 10);
    }
}

fxc_path2d path_started(const fxc_path2d_config *config) {
    fxc_path2d path;
    assert_string_equal(fxc_status_name(fxc_path2d_init(&path, config)), "FXC_OK");
    return path;
}

fxc_shot2d path_run(fxc_path2d *path, const fxc_vec2 *subject, uint32_t steps) {
    for (uint32_t i = 1; i < steps; i++) {
        (void)fxc_path2d_step(path, subject);
    }
    return fxc_path2d_step(path, subject);
}

double path_distance(fxc_vec2 a, fxc_vec2 b) {
    return hypot(real(a.x) - real(b.x), real(a.y) - real(b.y));
}
