/* Small sums that all of the workbench's parts use. */
#ifndef SIM_WORKBENCH_UNITS_H
#define SIM_WORKBENCH_UNITS_H

#include "fixcam/tuned_camera.h"
#include "sim/files/tuning_file.h"
#include "sim/level/geometry.h"

#include <math.h>

#define WB_RADIANS_A_TURN (2 * M_PI)

static inline double wb_clamp(double value, double low, double high) {
    return fmin(fmax(value, low), high);
}

/** -1, 0 or 1 for a pair of opposite buttons. */
static inline double wb_push(uint32_t buttons, uint32_t less, uint32_t more) {
    return ((buttons & more) != 0) - ((buttons & less) != 0);
}

/** A setting that every kind has, such as the view's width. */
static inline int32_t wb_setting(const fxc_tuning *tuning, const char *section, const char *name) {
    const fxc_setting *setting = fxc_setting_find(tuning->config.kind, section, name);
    return setting ? fxc_tuning_get(tuning, (fxc_item){setting, 0}) : 0;
}

/** A 3D world's units in a metre, going by the height of its subject's eyes. */
static inline double wb_metre(const fxc_tuning *tuning) {
    const double usual_eye_height = 1.6;
    const double eyes = real_of(wb_setting(tuning, "framing", "eye_height"));
    return eyes > 0 ? eyes / usual_eye_height : 1;
}

#endif
