/* Every segment's cubics are made at set-up, which spares the baselines the tick in which fixcam,
 * whose keys may be many and in flash, enters a segment. */
#define FIXCAM_SCENE "bench/fixcam/path3d.c"
#include "view.h"

#define SEGMENTS (sizeof keys / sizeof keys[0])
#define CHANNELS 6

typedef struct segment {
    int32_t ticks;
    real share_per_tick;
    cubic channels[CHANNELS];
} segment;

static segment segments[SEGMENTS];
static size_t current;
static int32_t elapsed;

static double key_value(size_t index, size_t channel) {
    const fxc_key3d *key = &keys[index % SEGMENTS];
    const fix16_t values[] = {key->position.x, key->position.y, key->position.z,
                              key->target.x,   key->target.y,   key->target.z};
    return values[channel] / 65536.0;
}

static double segment_time(size_t index) {
    index %= SEGMENTS;
    return index + 1 == SEGMENTS ? 1 : (keys[index + 1].time - keys[index].time) / 65536.0;
}

/* Catmull-Rom's, limited so that the curve stays between its keys. */
static double key_velocity(size_t index, size_t channel) {
    const size_t last = index + SEGMENTS - 1;
    const double before = key_value(index, channel) - key_value(last, channel);
    const double after = key_value(index + 1, channel) - key_value(index, channel);
    const double speeds[] = {(before + after) / (segment_time(last) + segment_time(index)),
                             3 * before / segment_time(last), 3 * after / segment_time(index)};
    double least = speeds[0];
    for (size_t i = 1; i < 3; i++) {
        least = speeds[i] * speeds[i] < least * least ? speeds[i] : least;
    }
    return before * after > 0 ? least : 0;
}

static void baseline_set_up(void) {
    for (size_t i = 0; i < SEGMENTS; i++) {
        const double time = segment_time(i);
        segments[i].ticks = (int32_t)(time * BENCH_TICK_RATE);
        segments[i].share_per_tick = REAL(1.0 / segments[i].ticks);
        for (size_t channel = 0; channel < CHANNELS; channel++) {
            segments[i].channels[channel] = cubic_of(
                REAL(key_value(i, channel)), REAL(key_velocity(i, channel) * time),
                REAL(key_velocity(i + 1, channel) * time), REAL(key_value(i + 1, channel)));
        }
    }
}

static void baseline_prepare(uint32_t tick) {
    (void)tick;
}

void bench_step(void) {
    const segment *piece = &segments[current];
    const real share = piece->share_per_tick * (real)elapsed;
    real target[3];
    for (size_t i = 0; i < 3; i++) {
        shown.eye[i] = cubic_at(&piece->channels[i], share);
        target[i] = cubic_at(&piece->channels[3 + i], share);
    }
    view_look_at(&shown, target);
    if (++elapsed == piece->ticks) {
        elapsed = 0;
        current = current + 1 == SEGMENTS ? 0 : current + 1;
    }
}
