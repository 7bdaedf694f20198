#include "file_watch.h"

#include "file_names.h"
#include "fingerprint.h"

#include <stdio.h>

/* More than any tuning may have. */
#define MOST_BYTES (4 << 20)

static uint64_t fingerprint(const char *name) {
    struct stat status;
    FILE *file = sim_is_file(name, &status) ? fopen(name, "rb") : NULL;
    if (!file) {
        return 0;
    }
    uint64_t print = SIM_EMPTY_FINGERPRINT;
    for (int byte, count = 0; count < MOST_BYTES && (byte = getc(file)) != EOF; count++) {
        print = sim_fingerprint(print, &(uint8_t){(uint8_t)byte}, 1);
    }
    fclose(file);
    return print;
}

void sim_file_watch_start(sim_file_watch *watch, const char *name) {
    const uint64_t print = fingerprint(name);
    *watch = (sim_file_watch){name, print, print};
}

sim_file_watch_news sim_file_watch_look(sim_file_watch *watch) {
    const uint64_t before = watch->glimpsed;
    watch->glimpsed = fingerprint(watch->name);
    if (watch->glimpsed != before) {
        return SIM_FILE_CHANGING;
    }
    const sim_file_watch_news news = before == watch->reported ? SIM_FILE_SAME : SIM_FILE_CHANGED;
    watch->reported = before;
    return news;
}
