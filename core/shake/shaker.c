/* The shaker's set-up and step, and trauma shake. */
#include "shake/shaker.h"

#include "math/kernels.h"
#include "math/libfixmath.h"
#include "motion/time.h"
#include "shake/pool.h"

/* A phase counts 2^32 to the turn. Every wave's rate is a whole number of radians a second, so one
 * wrapping phase for the time serves all nine, for ever. */
#define PHASE_PER_RADIAN 683565276U
#define SECOND_WAVE_START 888634858U /* 1.3 radians */
#define THIRD_WAVE_START 2802617630U /* 4.1 radians */

#define MAX_TRAUMA_DECAY (100 * FXC_ONE)
#define MAX_FREQUENCY (8 * FXC_ONE)

fxc_status fxc_shake_check(const fxc_shake_config *config, uint32_t tick_rate) {
    if (config == NULL) {
        return FXC_ERROR_NULL;
    }
    if (!fxc_is_tick_rate(tick_rate)) {
        return FXC_ERROR_TICK_RATE;
    }
    const bool valid = fxc_in_range(config->max_offset, 0, FXC_MAX_SHAKE_OFFSET) &&
                       fxc_in_range(config->overscan, 0, FXC_MAX_SHAKE_OFFSET) &&
                       fxc_in_range(config->full_rumble, 0, FXC_MAX_SHAKE_OFFSET) &&
                       fxc_in_range(config->max_roll, 0, FXC_MAX_SHAKE_ANGLE) &&
                       fxc_in_range(config->max_yaw, 0, FXC_MAX_SHAKE_ANGLE) &&
                       fxc_in_range(config->max_pitch, 0, FXC_MAX_SHAKE_ANGLE) &&
                       fxc_in_range(config->decay, 0, MAX_TRAUMA_DECAY) &&
                       fxc_in_range(config->frequency, 0, MAX_FREQUENCY) &&
                       fxc_in_range(config->scale, 0, FXC_ONE);
    return valid ? FXC_OK : FXC_ERROR_SHAKE;
}

fxc_status fxc_shaker_configure(fxc_shaker *shaker, const fxc_shake_config *config,
                                uint32_t tick_rate) {
    const fxc_status status = fxc_shake_check(config, tick_rate);
    if (status != FXC_OK) {
        return status;
    }
    shaker->tick_rate = (uint8_t)tick_rate;
    shaker->max_offset = config->max_offset;
    shaker->max_yaw = (uint16_t)config->max_yaw;
    shaker->max_pitch = (uint16_t)config->max_pitch;
    shaker->max_roll = (uint16_t)config->max_roll;
    shaker->scale = config->scale;
    shaker->full_rumble = config->full_rumble;
    shaker->fade = (uint32_t)fxc_setup_div(config->decay, (int32_t)tick_rate * 4);
    shaker->phase_step =
        (uint32_t)fxc_setup_mul((int32_t)(PHASE_PER_RADIAN / tick_rate), config->frequency);
    return FXC_OK;
}

fxc_status fxc_shaker_init(fxc_shaker *shaker, const fxc_shake_config *config, uint32_t tick_rate) {
    const fxc_status status = fxc_shake_check(config, tick_rate);
    if (status != FXC_OK) {
        return status;
    }
    *shaker = (fxc_shaker){0};
    shaker->phase = config->seed * 0x9E3779B9U;
    shaker->random.state = config->seed;
    return fxc_shaker_configure(shaker, config, tick_rate);
}

void fxc_shaker_add_trauma(fxc_shaker *shaker, fix16_t trauma) {
    const int32_t now = (int32_t)shaker->trauma;
    const int32_t added = fxc_clamp(trauma, -FXC_ONE, FXC_ONE) * (1 << FXC_TRAUMA_SHIFT);
    shaker->trauma = (uint32_t)(now + fxc_clamp(added, -now, (FXC_ONE << FXC_TRAUMA_SHIFT) - now));
}

fix16_t fxc_shaker_trauma(const fxc_shaker *shaker) {
    return (fix16_t)(shaker->trauma >> FXC_TRAUMA_SHIFT);
}

void fxc_shaker_stop(fxc_shaker *shaker) {
    shaker->trauma = 0;
    for (size_t i = 0; i < FXC_SHAKE_POOL; i++) {
        shaker->pool[i].kind = FXC_SLOT_FREE;
    }
    for (size_t axis = 0; axis < 3; axis++) {
        shaker->bodies[axis] = (fxc_body){0, 0};
    }
}

/* (sin(a t) + 0.6 sin(b t + 1.3) + 0.3 sin(c t + 4.1)) / 1.9 times a level, within -1 to 1.
 * `level` is in 19ths, as Q12.20. */
FXC_HOT static fix16_t trauma_wave(uint32_t phase, int32_t level, const uint8_t rates[3]) {
    const int32_t sum = 10 * fxc_sin_phase(phase * rates[0]) +
                        6 * fxc_sin_phase(phase * rates[1] + SECOND_WAVE_START) +
                        3 * fxc_sin_phase(phase * rates[2] + THIRD_WAVE_START);
    return ((sum >> 6) * level) >> 14;
}

FXC_HOT static void add_trauma_shake(fxc_shaker *shaker, fxc_shake *shake) {
    static const uint8_t rates[3][3] = {{23, 37, 61}, {29, 43, 53}, {19, 31, 47}};
    const uint32_t trauma = shaker->trauma >> (FXC_TRAUMA_SHIFT + 1);
    const uint32_t square = (trauma * trauma) >> 15;
    const int32_t level = (int32_t)((((square * (uint32_t)shaker->scale) >> 15) * 55180U) >> 16);
    const fix16_t first = trauma_wave(shaker->phase, level, rates[0]);
    const fix16_t second = trauma_wave(shaker->phase, level, rates[1]);
    if (shaker->max_offset != 0) {
        shake->x = fxc_add(shake->x, fxc_mul_unit(shaker->max_offset, first));
        shake->y = fxc_add(shake->y, fxc_mul_unit(shaker->max_offset, second));
    }
    shake->yaw = (first * shaker->max_yaw + FXC_ONE / 2) >> 16;
    shake->pitch = (second * shaker->max_pitch + FXC_ONE / 2) >> 16;
    if (shaker->max_roll != 0) {
        const fix16_t third = trauma_wave(shaker->phase, level, rates[2]);
        shake->roll = (third * shaker->max_roll + FXC_ONE / 2) >> 16;
    }
    shaker->trauma = shaker->trauma > shaker->fade ? shaker->trauma - shaker->fade : 0;
}

FXC_HOT fxc_shake fxc_shaker_step(fxc_shaker *shaker) {
    fxc_shake shake = {0, 0, 0, 0, 0, 0};
    if (shaker->pool_busy) {
        fix16_t offset[3];
        fxc_pool_step(shaker, offset);
        shake.x = offset[0];
        shake.y = offset[1];
        shake.z = offset[2];
    }
    if (shaker->trauma != 0) {
        add_trauma_shake(shaker, &shake);
    }
    shaker->phase += shaker->phase_step;
    return shake;
}
