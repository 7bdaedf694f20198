#include "series.h"

#include <math.h>
#include <stddef.h>

static plot_bucket merged(plot_bucket early, plot_bucket late) {
    if (!early.used || !late.used) {
        return early.used ? early : late;
    }
    return (plot_bucket){true, early.first, fmin(early.low, late.low), fmax(early.high, late.high),
                         late.last};
}

void plot_series_add(plot_series *series, uint32_t tick, double value) {
    plot_bucket *buckets = series->buckets;
    for (; tick >> series->shift >= PLOT_BUCKETS; series->shift++) {
        for (size_t i = 0; i < PLOT_BUCKETS; i++) {
            buckets[i] = i < PLOT_BUCKETS / 2 ? merged(buckets[2 * i], buckets[2 * i + 1])
                                              : (plot_bucket){0};
        }
    }
    plot_bucket *bucket = &buckets[tick >> series->shift];
    *bucket = merged(*bucket, (plot_bucket){true, value, value, value, value});
}

void plot_series_range(const plot_series *series, double *low, double *high) {
    for (size_t i = 0; i < PLOT_BUCKETS; i++) {
        if (series->buckets[i].used) {
            *low = fmin(*low, series->buckets[i].low);
            *high = fmax(*high, series->buckets[i].high);
        }
    }
}
