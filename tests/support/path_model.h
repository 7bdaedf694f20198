/* A path's curve in double precision, from the textbook Hermite form, and helpers for its suites.
 */
#ifndef TESTS_SUPPORT_PATH_MODEL_H
#define TESTS_SUPPORT_PATH_MODEL_H

#include "fixcam/path2d.h"
#include "support/real.h"

#define PATH_MODEL_MAX_KEYS 12

/** One channel. In a loop the last key repeats the first. */
typedef struct path_model {
    int32_t count;
    bool loop, limited;
    double times[PATH_MODEL_MAX_KEYS + 1], values[PATH_MODEL_MAX_KEYS + 1];
} path_model;

/** The model of a 2D path's x (axis 0) or y, with times counted from the first key. */
path_model path_model_of(const fxc_path2d_config *config, int32_t axis);

double path_model_at(const path_model *model, double seconds);

/** Fills keys with centres within `reach` pixels of the origin, 0.1 to 3 s apart. */
void path_random_keys(fxc_random *random, fxc_key2d *keys, uint32_t count, int32_t reach);

/** A path that was set up without error. */
fxc_path2d path_started(const fxc_path2d_config *config);

/** The shot after so many more steps, which is at least one. */
fxc_shot2d path_run(fxc_path2d *path, const fxc_vec2 *subject, uint32_t steps);

double path_distance(fxc_vec2 a, fxc_vec2 b);

#endif
