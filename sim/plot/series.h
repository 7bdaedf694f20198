/* Values against time in constant memory. When the buckets run out, neighbours merge and keep their
 * extremes, so that one odd tick in a million still shows. */
#ifndef SIM_PLOT_SERIES_H
#define SIM_PLOT_SERIES_H

#include <stdbool.h>
#include <stdint.h>

#define PLOT_BUCKETS 2048

typedef struct plot_bucket {
    bool used;
    double first, low, high, last;
} plot_bucket;

/** Zeroed, it is empty. Bucket `i` holds the ticks from `i << shift`. */
typedef struct plot_series {
    uint32_t shift;
    plot_bucket buckets[PLOT_BUCKETS];
} plot_series;

/** Ticks rise, and may leave gaps. */
void plot_series_add(plot_series *series, uint32_t tick, double value);

/** Widens a range to hold every value. */
void plot_series_range(const plot_series *series, double *low, double *high);

#endif
