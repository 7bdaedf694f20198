/* Keeps a camera still through a jump. Heights count upwards: 2D passes `~y`, which mirrors y
 * without overflow. */
#ifndef FIXCAM_MOTION_GROUND_LOCK_H
#define FIXCAM_MOTION_GROUND_LOCK_H

#include "fixcam/look_ahead.h"
#include "fixcam/status.h"
#include "math/scalar.h"

/* No subject is above this ground, so the lock lets go until the next landing. */
#define FXC_NO_GROUND INT32_MAX

/* For a cut. */
static inline void fxc_ground_lock_reset(fxc_ground_lock *lock) {
    lock->ground = FXC_NO_GROUND;
}

static inline void fxc_ground_lock_tune(fxc_ground_lock *lock,
                                        const fxc_ground_lock_config *config) {
    if (lock->max_rise == 0) {
        fxc_ground_lock_reset(lock);
    }
    const fix16_t max_rise = config->max_rise != 0 ? config->max_rise : INT32_MAX;
    lock->max_rise = config->enabled ? max_rise : 0;
}

static inline void fxc_ground_lock_shift(fxc_ground_lock *lock, fix16_t rise) {
    if (lock->ground != FXC_NO_GROUND) {
        lock->ground = fxc_add(lock->ground, rise);
    }
}

/* The height to follow in this tick. A lock that is off returns the subject's. */
static inline fix16_t fxc_ground_lock_step(fxc_ground_lock *lock, fix16_t height, bool airborne) {
    if (!airborne) {
        lock->ground = height;
    } else if (height < lock->ground ||
               (uint32_t)height - (uint32_t)lock->ground > (uint32_t)lock->max_rise) {
        fxc_ground_lock_reset(lock);
    }
    return fxc_min(height, lock->ground);
}

#endif
