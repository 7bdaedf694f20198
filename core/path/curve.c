#include "path/curve.h"

#include "math/kernels.h"

/* A key as one of its two segments sees it. */
typedef struct curve_knot {
    fix16_t share; /* this segment's time over that of both */
    fix16_t ratio; /* this segment's time over the other's */
} curve_knot;

FXC_HOT uint32_t fxc_fraction(uint32_t part, uint32_t whole) {
    const uint32_t zeros = fxc_leading_zeros(whole);
    return fxc_mul_high(part << zeros, fxc_reciprocal(whole << zeros)) << 1;
}

/* How much a channel changes from one row to another. Roll turns the short way. */
FXC_HOT static inline fix16_t curve_change(const fxc_path_curve *curve, const fix16_t *from,
                                           const fix16_t *to, uint32_t channel) {
    fix16_t start = from[channel + 1];
    fix16_t end = to[channel + 1];
    if (channel + 1 == curve->channels) {
        return fxc_angle_between(start, end);
    }
    if (channel + 2 == curve->channels) {
        start = fxc_curve_lens(curve, start);
        end = fxc_curve_lens(curve, end);
    }
    return fxc_sub(end, start);
}

uint32_t fxc_curve_gap(const fxc_path_curve *curve, const fix16_t *from, const fix16_t *to) {
    uint32_t gap = 0;
    for (uint32_t channel = 0; channel < curve->channels; channel++) {
        const uint32_t change = fxc_magnitude(curve_change(curve, from, to, channel));
        gap = change > gap ? change : gap;
    }
    return gap;
}

FXC_HOT uint32_t fxc_curve_mark(const fxc_path_curve *curve, uint32_t span) {
    if (curve->table != NULL) {
        return curve->table[span];
    }
    if (span == curve->segments) {
        return curve->total;
    }
    const fix16_t time = *fxc_curve_row(curve, span) - *fxc_curve_row(curve, 0);
    return (uint32_t)time << FXC_PATH_TIME_BITS;
}

/* The velocity at a key, times this segment's time. `own` and `other` are the changes over the two
 * segments that meet there. */
FXC_HOT static fix16_t curve_tangent(fix16_t own, fix16_t other, const curve_knot *knot,
                                     bool limited) {
    if (limited && (own == 0 || other == 0 || (own ^ other) < 0)) {
        return 0;
    }
    const fix16_t both = own + other;
    const uint32_t whole = fxc_magnitude(both);
    uint32_t size = fxc_share_of(whole, (uint32_t)knot->share);
    if (limited) {
        /* Fritsch and Carlson: a cubic is monotonic if neither end is over 3 times its mean slope.
         * Both segments' limits apply on both sides, which keeps the velocity continuous. */
        const uint32_t own_limit = 3U * fxc_magnitude(own);
        const uint32_t other_limit = 3U * fxc_magnitude(other);
        if (whole - size > other_limit) {
            size = (uint32_t)fxc_mul((fix16_t)other_limit, knot->ratio);
        }
        size = size < own_limit ? size : own_limit;
    }
    return fxc_with_sign(size, both);
}

/* A segment's first row, last row and time. */
typedef struct curve_piece {
    const fix16_t *from, *to;
    fix16_t time;
} curve_piece;

/* A loop's segments wrap round. Otherwise an end segment stands in for its missing neighbour. */
FXC_HOT static void curve_piece_at(const fxc_path_curve *curve, int32_t index, curve_piece *piece) {
    const int32_t last = (int32_t)curve->segments - 1;
    if (index < 0) {
        index = curve->loop ? last : 0;
    } else if (index > last) {
        index = curve->loop ? 0 : last;
    }
    const bool returns = index + 1 == curve->keys.count;
    piece->from = fxc_curve_row(curve, (uint32_t)index);
    piece->to = fxc_curve_row(curve, returns ? 0 : (uint32_t)index + 1);
    piece->time = returns ? curve->return_time : *piece->to - *piece->from;
}

FXC_HOT void fxc_curve_load(const fxc_path_curve *curve, uint32_t segment, fxc_path_cubic *cubics,
                            uint32_t count) {
    curve_piece own;
    curve_piece sides[2];
    curve_knot knots[2];
    curve_piece_at(curve, (int32_t)segment, &own);
    for (int32_t side = 0; side < 2; side++) {
        curve_piece_at(curve, (int32_t)segment + 2 * side - 1, &sides[side]);
        knots[side].share = fxc_div(own.time, own.time + sides[side].time);
        knots[side].ratio = fxc_div(own.time, sides[side].time);
    }
    const fix16_t *start = segment == curve->segments && !curve->loop ? own.to : own.from;
    for (uint32_t channel = 0; channel < count; channel++) {
        const fix16_t change = curve_change(curve, own.from, own.to, channel);
        fix16_t excess[2] = {0, 0};
        for (uint32_t side = 0; side < 2 && (change != 0 || !curve->limited); side++) {
            const fix16_t other = curve_change(curve, sides[side].from, sides[side].to, channel);
            excess[side] = curve_tangent(change, other, &knots[side], curve->limited) - change;
        }
        cubics[channel] =
            (fxc_path_cubic){start[channel + 1], change, excess[0], excess[0] + excess[1]};
    }
}

FXC_HOT static void curve_enter(const fxc_path_curve *curve, fxc_path_cursor *cursor,
                                uint32_t segment) {
    fxc_path_cubic *lens = &cursor->cubics[curve->channels - 2];
    fxc_path_cubic *roll = lens + 1;
    fxc_curve_load(curve, segment, cursor->cubics, curve->channels);
    lens->start = fxc_curve_lens(curve, lens->start);
    roll->start = fxc_wrap_angle(roll->start);
    cursor->segment = segment;
}

/* The last span that starts at or before a place. Strides double away from the span last used, so
 * the cost goes by the distance moved and not by the number of keys. */
FXC_HOT static uint32_t curve_find_span(const fxc_path_curve *curve, uint32_t span,
                                        uint32_t place) {
    const uint32_t spans = curve->segments << curve->sample_bits;
    uint32_t stride = 1;
    for (; fxc_curve_mark(curve, span) > place; stride *= 2) {
        span = span > stride ? span - stride : 0;
    }
    for (bool growing = true; stride > 0; stride = growing ? stride * 2 : stride / 2) {
        if (span + stride <= spans && fxc_curve_mark(curve, span + stride) <= place) {
            span += stride;
        } else {
            growing = false;
        }
    }
    return span;
}

FXC_HOT uint32_t fxc_curve_locate(const fxc_path_curve *curve, fxc_path_cursor *cursor,
                                  uint32_t place) {
    const uint32_t bits = curve->sample_bits;
    if (place - cursor->span_start >= cursor->span_size) {
        const uint32_t span = curve_find_span(curve, cursor->span, place);
        cursor->span = span;
        cursor->span_start = fxc_curve_mark(curve, span);
        cursor->span_size =
            place < curve->total ? fxc_curve_mark(curve, span + 1) - cursor->span_start : 1;
        if (span >> bits != cursor->segment) {
            curve_enter(curve, cursor, span >> bits);
        }
    }
    const uint32_t within = fxc_fraction(place - cursor->span_start, cursor->span_size);
    return (cursor->span << 1 << (31 - bits)) | within >> bits;
}

/* value * fraction within 1.3 LSB, in three 16-bit products. Exact when either is 0. */
static inline int32_t curve_times(int32_t value, int32_t high, int32_t low) {
    const int32_t whole = value >> 16;
    const int32_t rest = (int32_t)((((uint32_t)value & 0xFFFFU) * (uint32_t)high) >> 2);
    return whole * high + ((((whole * low) >> 2) + rest + 0x3000) >> 14);
}

FXC_HOT void fxc_curve_evaluate(const fxc_path_curve *curve, const fxc_path_cubic *cubics,
                                uint32_t fraction, fix16_t *channels, uint32_t count) {
    const int32_t high = (int32_t)(fraction >> 16);
    const int32_t low = (int32_t)(fraction & 0xFFFFU);
    for (const fxc_path_cubic *cubic = cubics; count > 0; count--, cubic++) {
        /* start + u * (change + (1 - u) * (bend - u * twist)): no term passes 4 key gaps. */
        fix16_t slope = cubic->change;
        if ((cubic->bend | cubic->twist) != 0) {
            const fix16_t bend = cubic->bend - curve_times(cubic->twist, high, low);
            slope += bend - curve_times(bend, high, low);
        }
        if (slope == 0) {
            *channels++ = cubic->start;
            continue;
        }
        fix16_t offset = curve_times(slope, high, low);
        if (curve->limited && (offset ^ (cubic->change - offset)) < 0) {
            /* Rounding has reached a key's value, or passed it. */
            offset =
                fxc_magnitude(offset) < fxc_magnitude(cubic->change - offset) ? 0 : cubic->change;
        }
        *channels++ = fxc_add(cubic->start, offset);
    }
}
