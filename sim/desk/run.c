#include "run.h"

#include "picture.h"
#include "sim/capture/capture.h"
#include "sim/files/file_names.h"
#include "sim/script/scene.h"

#include <string.h>
#include <unistd.h>

#define MOST_PATH_SAMPLES 4096

static bool is_standard_stream(const char *name) {
    return name && strcmp(name, "-") == 0;
}

sim_exit sim_check_file_options(const sim_options *options) {
    const struct {
        /** `ending` is that of a file which is replaced whole. */
        const char *option, *name, *ending;
    } files[] = {{"--png", options->png, ".png"},
                 {"--raw", options->raw, ".raw"},
                 {"--gif", options->gif, ".gif"},
                 {"--record", options->record, ".csv"},
                 {"--script", options->script, NULL},
                 {"--save-path", options->save_path, NULL},
                 {"--tuning", is_standard_stream(options->tuning) ? NULL : options->tuning, NULL}};
    for (size_t i = 0; i < DEMO_COUNT(files); i++) {
        for (size_t j = i + 1; j < DEMO_COUNT(files); j++) {
            if (sim_same_file(files[i].name, files[j].name)) {
                return sim_refuse("%s and %s cannot both write to '%s'", files[i].option,
                                  files[j].option, files[i].name);
            }
        }
        if (files[i].ending &&
            sim_check_output_name(files[i].option, files[i].name, files[i].ending) != SIM_SUCCESS) {
            return SIM_BAD_INPUT;
        }
    }
    if ((is_standard_stream(options->png) || is_standard_stream(options->raw) ||
         is_standard_stream(options->gif)) &&
        isatty(STDOUT_FILENO)) {
        return sim_refuse("frames are not text; send standard output to a file or a pipe");
    }
    return SIM_SUCCESS;
}

static sim_exit check_options(const sim_options *options) {
    if (options->tick.given && !options->png) {
        return sim_refuse("--tick picks the frame for --png, which is missing");
    }
    if ((options->ticks.count > 0 || options->every.given) && !options->gif && !options->raw) {
        return sim_refuse("%s picks the frames for --gif, which is missing",
                          options->every.given ? "--every" : "--ticks");
    }
    return sim_check_file_options(options);
}

static sim_exit choose_scene(sim_run *run, const sim_options *options) {
    const sim_live_tuning *tuning = &run->tuning;
    run->main_scene = options->scene.given ? options->scene.value : sim_live_tuning_scene(tuning);
    run->main_scene = options->script ? script_scene_index() : run->main_scene;
    if (!options->tuning) {
        return SIM_SUCCESS;
    }
    const uint8_t kind = tuning->saved.config.kind;
    if (!sim_live_tuning_drives(tuning, run->main_scene)) {
        return sim_refuse("%s is of kind %s, so it cannot drive %s; try --scene %s",
                          options->tuning, fxc_kind_name(kind),
                          demo_scene_at(run->main_scene)->name,
                          demo_scene_at(sim_live_tuning_scene(tuning))->name);
    }
    demo_hold_kind(&run->demo, kind);
    return SIM_SUCCESS;
}

static FILE *stream_for_print(const sim_options *options) {
    const bool taken = is_standard_stream(options->png) || is_standard_stream(options->raw) ||
                       is_standard_stream(options->gif) || is_standard_stream(options->record) ||
                       is_standard_stream(options->save_path);
    return taken ? stderr : stdout;
}

sim_exit sim_run_open(sim_run *run, const sim_options *options, uint32_t seed) {
    memset(run, 0, sizeof *run);
    demo_init(&run->demo, seed);
    static uint32_t path_table[FXC_PATH_TABLE_SIZE(FXC_TUNING_MAX_KEYS, MOST_PATH_SAMPLES)];
    courtyard_lend_path_table(path_table, DEMO_COUNT(path_table));
    sim_exit status = check_options(options);
    if (status == SIM_SUCCESS) {
        status = sim_script_open(&run->script, options, stream_for_print(options));
    }
    if (status == SIM_SUCCESS) {
        status = sim_live_tuning_open(&run->tuning, &run->demo, options->tuning);
    }
    if (status == SIM_SUCCESS) {
        status = choose_scene(run, options);
    }
    if (status == SIM_SUCCESS && options->record) {
        status =
            sim_recording_open(&run->recording, options->record, run->main_scene, options->tuning);
    }
    return status == SIM_SUCCESS ? sim_film_open(&run->film, options) : status;
}

sim_exit sim_run_tick(sim_run *run, const port_input *input) {
    sim_script_tick(&run->script, &run->demo, input);
    demo_announce(&run->demo);
    sim_live_tuning_after_tick(&run->tuning);
    return sim_recording_add(&run->recording, &run->demo);
}

sim_exit sim_run_film(sim_run *run) {
    const uint32_t tick = run->ticks++;
    sim_exit status = SIM_SUCCESS;
    if (sim_film_wants_raw(&run->film, tick)) {
        sim_run_draw(run);
        status = sim_film_add_raw(&run->film, &run->frame);
    }
    if (status == SIM_SUCCESS && sim_film_wants_picture(&run->film, tick)) {
        sim_run_draw_picture(run);
        status = sim_film_add(&run->film, tick, &run->frame);
    }
    return status;
}

void sim_run_draw_picture(sim_run *run) {
    if (run->script.touring) {
        sim_run_draw(run);
    } else {
        sim_draw_picture(&run->demo, &run->frame);
    }
}

void sim_run_draw(sim_run *run) {
    sim_script_draw(&run->script, &run->demo, &run->frame);
}

sim_exit sim_run_close(sim_run *run, sim_exit status) {
    sim_live_tuning_close(&run->tuning);
    if (status == SIM_SUCCESS && run->ticks > 0) {
        sim_run_draw_picture(run);
    }
    const sim_exit of_film = sim_film_close(&run->film, &run->frame, status);
    const sim_exit of_tracks = sim_recording_close(&run->recording, &run->tuning, status);
    return sim_script_close(&run->script, of_film != SIM_SUCCESS ? of_film : of_tracks);
}
