#include "live_tuning.h"

#include "notice.h"
#include "sim/files/file_names.h"
#include "sim/files/tuning_file.h"
#include "tunings.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define FIT_TEXT_SIZE 256

bool sim_live_tuning_drives(const sim_live_tuning *live, uint32_t scene) {
    return live->name && demo_has_kind(scene, live->saved.config.kind);
}

/* Of the 2D scenes the later uses more of the settings. */
uint32_t sim_live_tuning_scene(const sim_live_tuning *live) {
    uint32_t scene = demo_scene_count() - 1;
    while (scene > 0 && !sim_live_tuning_drives(live, scene)) {
        scene--;
    }
    return scene;
}

static bool is_files_kind(const sim_live_tuning *live, uint8_t kind) {
    return live->name && kind == live->saved.config.kind;
}

static bool give_to_demo(void *context, const fxc_tuning *tuning, sim_problem *problem) {
    demo_state *demo = context;
    const fxc_tuning fitted = sim_fit_tuning(tuning);
    fxc_status status = FXC_OK;
    for (uint32_t scene = 0; scene < demo_scene_count() && status == FXC_OK; scene++) {
        if (demo_has_kind(scene, tuning->config.kind)) {
            status = demo_set_tuning(demo, scene, &fitted);
        }
    }
    if (status == FXC_OK) {
        return true;
    }
    char fit[FIT_TEXT_SIZE];
    sim_describe_fit(tuning, fit, sizeof fit);
    return sim_fail(problem, 0, "the demo cannot run it%s%s: %s", *fit ? " with " : "", fit,
                    fxc_status_text(status));
}

static void note_saved(sim_live_tuning *live, const fxc_tuning *tuning) {
    live->saved = *tuning;
    if (live->demo) {
        live->saved_fitted = sim_fit_tuning(tuning);
        live->demo->tuner.saved = &live->saved_fitted;
        live->demo->tuner.loaded = false;
    }
}

static void announce(const sim_live_tuning *live, const char *verb, const char *remark) {
    char fit[FIT_TEXT_SIZE] = "";
    if (live->demo) {
        sim_describe_fit(&live->saved, fit, sizeof fit);
    }
    sim_notice(SIM_NOTICE_INFO, "%s %s%s%s%s%s", verb, live->name, remark,
               *fit ? ". The demo runs it with " : "", fit,
               *fit ? "; the file keeps its values" : "");
}

static sim_exit load_first(sim_live_tuning *live) {
    const char *name = live->name;
    struct stat file;
    live->is_stream = !sim_is_file(name, &file);
    sim_file_watch_start(&live->watch, name);
    sim_problem problem = {0};
    if (!sim_tuning_load(name, &live->current, &problem) ||
        !live->take(live->context, &live->current, &problem)) {
        *live = (sim_live_tuning){.demo = live->demo};
        return sim_report(name, &problem);
    }
    note_saved(live, &live->current);
    announce(live, "Loaded", "");
    return SIM_SUCCESS;
}

sim_exit sim_live_tuning_open(sim_live_tuning *live, demo_state *demo, const char *name) {
    *live = (sim_live_tuning){.demo = demo, .take = give_to_demo, .context = demo, .name = name};
    return name ? load_first(live) : SIM_SUCCESS;
}

sim_exit sim_live_tuning_open_alone(sim_live_tuning *live, const char *name,
                                    const fxc_tuning *defaults, sim_tuning_taker take,
                                    void *context) {
    *live = (sim_live_tuning){.take = take, .context = context, .name = name};
    if (name) {
        return load_first(live);
    }
    live->saved = live->current = *defaults;
    sim_problem problem = {0};
    return take(context, defaults, &problem) ? SIM_SUCCESS : sim_refuse("%s", problem.text);
}

bool sim_live_tuning_change(sim_live_tuning *live, const fxc_tuning *tuning, sim_problem *problem) {
    if (!live->take(live->context, tuning, problem)) {
        return false;
    }
    live->current = *tuning;
    live->set_aside = false;
    return true;
}

static void print_unsaved(const char *scene, const fxc_tuning *tuning) {
    fprintf(stderr, "; These settings of %s were not saved:\n", scene);
    sim_print_tuning(stderr, tuning);
}

static void print_unsaved_of_kind(sim_live_tuning *live, uint8_t kind) {
    for (uint32_t scene = 0; scene < demo_scene_count(); scene++) {
        if (live->unsaved_kinds[scene] >> kind & 1U) {
            fxc_tuning tuning;
            demo_get_tuning(live->demo, scene, kind, &tuning);
            print_unsaved(demo_scene_at(scene)->name, &tuning);
            live->unsaved_kinds[scene] &= ~(1U << kind);
        }
    }
}

/* Where no file can be made, the terminal keeps the settings. */
static void save_as_new(const char *pattern, const fxc_tuning *tuning, sim_notice_level level,
                        const char *before) {
    const sim_file_name name = sim_unused_name(pattern);
    sim_problem problem = {0};
    if (sim_tuning_save(name.text, tuning, &problem)) {
        sim_notice(level, "%s %s", before, name.text);
    } else {
        sim_notice(SIM_NOTICE_ERROR, "%s: %s. The settings are in the terminal", name.text,
                   problem.text);
        print_unsaved(pattern, tuning);
    }
}

static void set_aside(sim_live_tuning *live, const char *why) {
    char before[640];
    snprintf(before, sizeof before, "%s; the panel's settings are kept in", why);
    const sim_file_name pattern =
        sim_tagged_name(live->is_stream || !live->name ? "tuning.ini" : live->name, "unsaved");
    save_as_new(pattern.text, &live->current, SIM_NOTICE_ERROR, before);
    live->set_aside = true;
}

static void show_problem(sim_live_tuning *live, const sim_problem *problem) {
    char message[SIM_MESSAGE_SIZE];
    sim_notice(SIM_NOTICE_BROKEN, "%s (the last good settings stay)",
               sim_describe(live->name, problem, message));
    live->broken = true;
}

static void show_new_kind(sim_live_tuning *live) {
    if (!sim_live_tuning_drives(live, live->demo->scene)) {
        demo_play_scene(live->demo, sim_live_tuning_scene(live));
    }
    demo_hold_kind(live->demo, live->saved.config.kind);
}

static void reload(sim_live_tuning *live) {
    fxc_tuning read;
    sim_problem problem = {0};
    if (!sim_tuning_load(live->name, &read, &problem)) {
        show_problem(live, &problem);
        return;
    }
    if (!live->broken && sim_same_tuning(&read, &live->saved)) {
        return;
    }
    print_unsaved_of_kind(live, read.config.kind); /* which the file now takes over */
    fxc_tuning merged = read;
    bool lost_nothing = sim_merge_tuning(&merged, &live->saved, &live->current);
    if (!live->take(live->context, &merged, &problem)) {
        merged = read;
        lost_nothing = false;
        if (!live->take(live->context, &read, &problem)) {
            show_problem(live, &problem);
            return;
        }
    }
    if (!lost_nothing && !live->set_aside) {
        set_aside(live, "The edit replaces unsaved changes");
    }
    const bool new_kind = read.config.kind != live->saved.config.kind;
    live->current = merged;
    live->broken = live->set_aside = false;
    note_saved(live, &read);
    if (new_kind && live->demo) {
        show_new_kind(live);
    }
    sim_notice_mended();
    announce(live, "Reloaded",
             sim_same_tuning(&merged, &read) ? "" : ", and kept the panel's unsaved changes");
}

static void save_to_file(sim_live_tuning *live) {
    sim_problem problem = {0};
    char why[512];
    if (live->broken && access(live->name, F_OK) == 0) {
        set_aside(live, "Not saved over the broken edit");
    } else if (sim_tuning_save(live->name, &live->current, &problem)) {
        note_saved(live, &live->current);
        live->broken = false;
        sim_notice_mended();
        sim_notice(SIM_NOTICE_INFO, "Saved %s", live->name);
    } else {
        snprintf(why, sizeof why, "The tuning %s", problem.text);
        set_aside(live, why);
    }
}

void sim_live_tuning_poll(sim_live_tuning *live) {
    if (!live->name || live->is_stream) {
        return;
    }
    const sim_file_watch_news news = sim_file_watch_look(&live->watch);
    if (news == SIM_FILE_CHANGED) {
        reload(live);
    }
    /* Only a file that has just been found as it was last read is written to. */
    if (live->save_waits && news != SIM_FILE_CHANGING) {
        live->save_waits = false;
        save_to_file(live);
    }
}

static void save_camera_as_new(sim_live_tuning *live, uint32_t scene, const fxc_tuning *tuning) {
    const uint8_t kind = tuning->config.kind;
    char pattern[64];
    snprintf(pattern, sizeof pattern, "%s.ini",
             kind == FXC_KIND_2D ? demo_scene_at(scene)->name : fxc_kind_name(kind));
    save_as_new(pattern, tuning, SIM_NOTICE_INFO, "Saved");
    live->unsaved_kinds[scene] &= ~(1U << kind);
}

/* The new file is the camera's own from then on. */
static void save_alone_as_new(sim_live_tuning *live) {
    const sim_file_name name = sim_unused_name("tuning.ini");
    sim_problem problem = {0};
    if (!sim_tuning_save(name.text, &live->current, &problem)) {
        sim_notice(SIM_NOTICE_ERROR, "%s: %s", name.text, problem.text);
        return;
    }
    live->made_name = name;
    live->name = live->made_name.text;
    live->is_stream = false;
    sim_file_watch_start(&live->watch, live->name);
    note_saved(live, &live->current);
    sim_notice(SIM_NOTICE_INFO, "Saved %s", live->name);
}

void sim_live_tuning_save(sim_live_tuning *live) {
    const demo_state *demo = live->demo;
    const uint8_t kind = demo ? demo_kind_on_show(demo) : live->saved.config.kind;
    if (is_files_kind(live, kind) && !live->is_stream) {
        live->save_waits = true;
        sim_live_tuning_poll(live);
        return;
    }
    if (!demo) {
        save_alone_as_new(live);
        return;
    }
    fxc_tuning tuning = live->current;
    if (is_files_kind(live, kind)) {
        live->set_aside = true;
    } else {
        demo_get_tuning(demo, demo->scene, kind, &tuning);
    }
    save_camera_as_new(live, demo->scene, &tuning);
}

void sim_live_tuning_save_unsaved(sim_live_tuning *live) {
    for (uint32_t scene = 0; scene < demo_scene_count(); scene++) {
        for (uint8_t kind = 0; kind < (uint8_t)FXC_KIND_COUNT; kind++) {
            if (live->unsaved_kinds[scene] >> kind & 1U) {
                fxc_tuning tuning;
                demo_get_tuning(live->demo, scene, kind, &tuning);
                save_camera_as_new(live, scene, &tuning);
            }
        }
    }
}

void sim_live_tuning_note_change(sim_live_tuning *live, uint32_t scene, const fxc_tuning *tuning) {
    const uint8_t kind = tuning->config.kind;
    if (!is_files_kind(live, kind)) {
        live->unsaved_kinds[scene] |= 1U << kind;
        return;
    }
    sim_unfit_tuning(&live->current, tuning);
    live->set_aside = false;
    for (uint32_t other = 0; other < demo_scene_count(); other++) {
        if (other != scene && demo_has_kind(other, kind)) {
            (void)demo_set_tuning(live->demo, other, tuning);
        }
    }
}

void sim_live_tuning_after_tick(sim_live_tuning *live) {
    const demo_state *demo = live->demo;
    if (demo->tuned) {
        sim_live_tuning_note_change(live, demo->tuner.scene, &demo->tuner.tuning);
    }
    if (demo->asked_to_save) {
        sim_live_tuning_save(live);
    }
}

void sim_live_tuning_close(sim_live_tuning *live) {
    if (live->save_waits) {
        sim_live_tuning_poll(live);
    }
    if (!live->set_aside && !sim_same_tuning(&live->current, &live->saved)) {
        set_aside(live, "There were unsaved changes");
    }
    for (uint8_t kind = 0; kind < (uint8_t)FXC_KIND_COUNT; kind++) {
        print_unsaved_of_kind(live, kind);
    }
}
