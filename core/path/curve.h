/* The curve through a path's keys.
 *
 * A segment joins two keys. A span is a segment of a timed path, and the stretch between two
 * entries of the length table otherwise. A place is how far along the path something is, from 0 to
 * `total`. A fraction is a share whose whole is 2^32: 16 bits would make a long segment stutter. */
#ifndef FIXCAM_PATH_CURVE_H
#define FIXCAM_PATH_CURVE_H

#include "fixcam/path.h"

/* A timed path's places are seconds with this many more fraction bits. */
#define FXC_PATH_TIME_BITS 3

/* A key's time, followed by its channels. */
static inline const fix16_t *fxc_curve_row(const fxc_path_curve *curve, uint32_t key) {
    return (const fix16_t *)curve->keys.rows + (size_t)key * (curve->channels + 1U);
}

/* Makes a cursor that holds no span and no segment. */
static inline void fxc_cursor_clear(fxc_path_cursor *cursor) {
    cursor->span = 0;
    cursor->span_start = 0;
    cursor->span_size = 0;
    cursor->segment = UINT32_MAX;
}

/* part / whole as a fraction, for a part below the whole. Never too large, and good to 28 bits. */
uint32_t fxc_fraction(uint32_t part, uint32_t whole);

/* A key's lens, or the path's if the key has none. */
static inline fix16_t fxc_curve_lens(const fxc_path_curve *curve, fix16_t keyed) {
    return keyed != 0 ? keyed : curve->keys.lens;
}

/* The largest change in any channel from one row to another. */
uint32_t fxc_curve_gap(const fxc_path_curve *curve, const fix16_t *from, const fix16_t *to);

/* The place where a span starts. The span after the last starts at `total`. */
uint32_t fxc_curve_mark(const fxc_path_curve *curve, uint32_t span);

/* A segment's cubics for the first `count` channels. The segment after the last starts on the final
 * key. */
void fxc_curve_load(const fxc_path_curve *curve, uint32_t segment, fxc_path_cubic *cubics,
                    uint32_t count);

/* Moves the cursor to a place, and returns the fraction of its segment that lies before it. */
uint32_t fxc_curve_locate(const fxc_path_curve *curve, fxc_path_cursor *cursor, uint32_t place);

/* The first `count` channels at a fraction of a segment, within 6 LSB of their cubics. */
void fxc_curve_evaluate(const fxc_path_curve *curve, const fxc_path_cubic *cubics,
                        uint32_t fraction, fix16_t *channels, uint32_t count);

/* Sets `total` to the curve's length, and checks that moves of `step` come out within 2%. Fills
 * `table` if there is one. */
fxc_status fxc_curve_measure(fxc_path_curve *curve, uint32_t step, uint32_t *table);

#endif
