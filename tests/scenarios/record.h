/* A running hash of all that the API returns in a scenario. It takes values field by field, never
 * as bytes, so padding and byte order cannot reach it. */
#ifndef TESTS_SCENARIOS_RECORD_H
#define TESTS_SCENARIOS_RECORD_H

#include "fixcam/fixcam.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define UNITS(whole) ((whole)*FXC_ONE)

typedef struct record {
    /** Of every value so far, so a difference lasts to the end. */
    uint32_t hash;
    /** The tick under way, from 0. */
    uint32_t tick;
    /** The first expectation that failed and its tick, or null. */
    const char *unmet;
    uint32_t unmet_tick;
    /** Called as each tick ends, if it is not null. */
    void (*on_tick)(const struct record *log, void *context);
    void *context;
} record;

void record_end_tick(record *log);
void record_expect(record *log, bool holds, const char *expectation);
/** For a call that must succeed, or the scenario would not do what its name says. */
void record_ok(record *log, fxc_status status);

void record_bits(record *log, uint32_t bits);
void record_value(record *log, int32_t value);
void record_vec2(record *log, fxc_vec2 vector);
void record_vec3(record *log, fxc_vec3 vector);
void record_rect(record *log, fxc_rect rect);
void record_shot2d(record *log, const fxc_shot2d *shot);
void record_shot3d(record *log, const fxc_shot3d *shot);
void record_view2d(record *log, const fxc_view2d *view);
void record_view3d(record *log, const fxc_view3d *view);
void record_rig2d(record *log, const fxc_rig2d *rig);
void record_rig3d(record *log, const fxc_rig3d *rig);
void record_shaker(record *log, const fxc_shaker *shaker);
void record_path(record *log, const fxc_path *path, uint32_t key_count);
void record_mix(record *log, const fxc_mix *mix, uint8_t camera_count);

/** Every helper of a view, tried on two points. `size` serves as a margin, radius or share. */
void record_helpers2d(record *log, const fxc_view2d *view, const fxc_view2d *before,
                      const fxc_vec2 points[2], fix16_t size);
void record_helpers3d(record *log, const fxc_view3d *view, const fxc_view3d *before,
                      const fxc_vec3 points[2], fix16_t size);

#endif
