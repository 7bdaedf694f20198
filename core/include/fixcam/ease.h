/* Easing curves, for blends, slides and paths. */
#ifndef FIXCAM_EASE_H
#define FIXCAM_EASE_H

#include "base.h"

FXC_BEGIN_DECLS

/** Configs store a curve as `uint8_t`. */
enum fxc_ease_curve {
    FXC_EASE_LINEAR, /**< p: one speed throughout. */
    FXC_EASE_IN,     /**< p^2: starts from rest. */
    FXC_EASE_OUT,    /**< 1 - (1 - p)^2: comes to rest. */
    FXC_EASE_IN_OUT, /**< 3 p^2 - 2 p^3: starts from rest and comes to rest. */
    FXC_EASE_COUNT
};

/** The share of the way covered at a progress from 0 to 1, to the nearest LSB. It never falls as
 * progress rises and is exact at both ends. Progress is clamped; an unknown curve is linear. */
fix16_t fxc_ease(uint8_t curve, fix16_t progress);

FXC_END_DECLS

#endif
