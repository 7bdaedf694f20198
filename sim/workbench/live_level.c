#include "live_level.h"

#include "sim/files/fingerprint.h"

#include <stdio.h>
#include <sys/stat.h>

#ifdef __APPLE__
#define NANOSECONDS_OF(status) ((status).st_mtimespec.tv_nsec)
#else
#define NANOSECONDS_OF(status) ((status).st_mtim.tv_nsec)
#endif

/* A level can be too large to read at each look, so this goes by what the file system knows. */
static uint64_t with_file(uint64_t print, const char *name) {
    struct stat status = {0};
    (void)stat(name, &status);
    const uint64_t facts[] = {status.st_ino, (uint64_t)status.st_size, (uint64_t)status.st_mtime,
                              (uint64_t)NANOSECONDS_OF(status)};
    return sim_fingerprint(print, facts, sizeof facts);
}

static uint64_t fingerprint(const wb_live_level *live) {
    const sim_level *level = live->scenery.level;
    uint64_t print =
        with_file(with_file(SIM_EMPTY_FINGERPRINT, live->request.file), live->broken_file);
    for (uint32_t i = 0; level && i < level->file_count; i++) {
        print = with_file(print, level->files[i]);
    }
    for (uint32_t i = 0; level && i < level->image_count; i++) {
        print = with_file(print, level->images[i].path);
    }
    return print;
}

static void report(void *context, const char *file, double share) {
    wb_live_level *live = context;
    (void)file;
    (void)wb_job_report(&live->job, share);
}

static void load(void *context) {
    wb_live_level *live = context;
    (void)wb_scenery_load(&live->fresh, &live->request, &live->problem);
}

static void start_load(wb_live_level *live) {
    live->loaded = live->glimpsed = fingerprint(live);
    live->problem = (sim_level_problem){0};
    wb_job_start(&live->job, load, live);
}

void wb_live_level_open(wb_live_level *live, const sim_level_request *request) {
    *live = (wb_live_level){.request = *request};
    live->request.progress = report;
    live->request.context = live;
    start_load(live);
}

void wb_live_level_look(wb_live_level *live) {
    if (wb_job_is_busy(&live->job)) {
        return;
    }
    const uint64_t before = live->glimpsed;
    live->glimpsed = fingerprint(live);
    if (live->glimpsed == before && before != live->loaded) {
        start_load(live);
    }
}

bool wb_live_level_has_news(wb_live_level *live) {
    return wb_job_collect(&live->job);
}

void wb_live_level_settle(wb_live_level *live, bool accepted) {
    const bool saved_meanwhile = fingerprint(live) != live->loaded;
    snprintf(live->broken_file, sizeof live->broken_file, "%s", live->problem.file);
    if (accepted) {
        const wb_scenery old = live->scenery;
        live->scenery = live->fresh;
        live->fresh = old;
    }
    wb_scenery_free(&live->fresh);
    live->glimpsed = fingerprint(live);
    live->loaded = saved_meanwhile ? 0 : live->glimpsed;
}

void wb_live_level_close(wb_live_level *live) {
    (void)wb_job_cancel(&live->job);
    wb_scenery_free(&live->fresh);
    wb_scenery_free(&live->scenery);
}
