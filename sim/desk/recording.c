#include "recording.h"

#include "side_files.h"
#include "sim/files/file_names.h"
#include "sim/files/track_writer.h"
#include "sim/files/tuning_file.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct recorded_tick {
    fxc_tick_input given;
    uint32_t scene, shown_hash;
    uint8_t kind;
    bool starts_scene;
} recorded_tick;

typedef struct scene_track {
    uint32_t scene, ticks, ticks_as_shown, rate_of_file;
    fxc_tuning tuning;
} scene_track;

static sim_file_name track_name(const sim_recording *recording, uint32_t scene) {
    sim_file_name name = sim_tagged_name(recording->name, demo_scene_at(scene)->name);
    if (scene == recording->main_scene) {
        snprintf(name.text, sizeof name.text, "%s", recording->name);
    }
    return name;
}

static sim_file_name with_ini(sim_file_name name) {
    strncat(name.text, ".ini", sizeof name.text - strlen(name.text) - 1);
    return name;
}

static sim_exit cannot_keep_ticks(void) {
    return sim_refuse("cannot keep the recording in a temporary file: %s", strerror(errno));
}

sim_exit sim_recording_open(sim_recording *recording, const char *name, uint32_t main_scene,
                            const char *tuning_name) {
    *recording = (sim_recording){.name = name, .main_scene = main_scene};
    for (uint32_t scene = 0; scene < demo_scene_count(); scene++) {
        if (sim_same_file(with_ini(track_name(recording, scene)).text, tuning_name)) {
            return sim_refuse("--record %s would write over %s; give the track another name", name,
                              tuning_name);
        }
    }
    recording->ticks = tmpfile();
    return recording->ticks ? sim_output_open(&recording->output, name) : cannot_keep_ticks();
}

sim_exit sim_recording_add(sim_recording *recording, const demo_state *demo) {
    if (!recording->ticks || !demo->scene_ticked) {
        return SIM_SUCCESS;
    }
    const recorded_tick tick = {demo->report.given, demo->scene, demo->report.view_hash,
                                demo_kind_on_show(demo), demo->scene_ticks == 1};
    const off_t place = (off_t)recording->tick_count++ * (off_t)sizeof tick;
    const bool kept = fseeko(recording->ticks, place, SEEK_SET) == 0 &&
                      fwrite(&tick, sizeof tick, 1, recording->ticks) == 1;
    return kept ? SIM_SUCCESS : cannot_keep_ticks();
}

/* Reads on to the scene's next tick. `place` starts at 0. */
static bool next_tick(const sim_recording *recording, uint32_t scene, uint32_t *place,
                      recorded_tick *tick) {
    if (*place == 0 && fseek(recording->ticks, 0, SEEK_SET) != 0) {
        return false;
    }
    while (*place < recording->tick_count && fread(tick, sizeof *tick, 1, recording->ticks) == 1) {
        ++*place;
        if (tick->scene == scene) {
            return true;
        }
    }
    return false;
}

/* The file's tuning, if that drives the scene; else that of the camera that was on show the
 * longest. It gets the rate at which the ticks were made. Returns whether the scene ran at all. */
static bool choose_tuning(const sim_recording *recording, const sim_live_tuning *live,
                          scene_track *track) {
    uint32_t ticks_of[FXC_KIND_COUNT] = {0};
    uint8_t kind = demo_has_kind(track->scene, FXC_KIND_2D) ? FXC_KIND_2D : FXC_KIND_ADVENTURE;
    recorded_tick tick;
    for (uint32_t place = 0; next_tick(recording, track->scene, &place, &tick);) {
        kind = ++ticks_of[tick.kind] > ticks_of[kind] ? tick.kind : kind;
    }
    if (sim_live_tuning_drives(live, track->scene) && fxc_tuning_check(&live->current) == FXC_OK) {
        track->tuning = live->current;
    } else {
        demo_get_tuning(live->demo, track->scene, kind, &track->tuning);
    }
    const fxc_item rate = {fxc_setting_find(track->tuning.config.kind, "camera", "tick_rate"), 0};
    track->rate_of_file = (uint32_t)fxc_tuning_get(&track->tuning, rate);
    fxc_tuning_set(&track->tuning, rate, DEMO_TICK_RATE);
    return ticks_of[kind] > 0;
}

static sim_exit write_rows(const sim_recording *recording, scene_track *track, FILE *stream) {
    const bool is_3d = track->tuning.config.kind != FXC_KIND_2D;
    uint32_t *table = calloc(fxc_tuning_table_size(&track->tuning) + 1, sizeof *table);
    fxc_tuned_camera camera;
    if (!table || fxc_tuned_camera_init(&camera, &track->tuning, table) != FXC_OK) {
        free(table);
        return sim_refuse("cannot set up the camera for %s", recording->name);
    }
    sim_track_write_header(stream, is_3d);
    recorded_tick tick;
    for (uint32_t place = 0; next_tick(recording, track->scene, &place, &tick); track->ticks++) {
        tick.given.cut = tick.given.cut || (tick.starts_scene && track->ticks > 0);
        fxc_tuned_view view;
        (void)fxc_tuned_camera_step(&camera, &tick.given, &view);
        sim_track_write_row(stream, is_3d, &tick.given, &view.hash,
                            track->ticks == 0 ? DEMO_TICK_RATE : 0);
        track->ticks_as_shown += view.hash == tick.shown_hash;
    }
    free(table);
    return ferror(recording->ticks) ? cannot_keep_ticks() : SIM_SUCCESS;
}

static void tell_likeness(const scene_track *track) {
    if (track->rate_of_file != DEMO_TICK_RATE) {
        fprintf(stderr,
                "  The demo ran at %d Hz, so the track replays at that rate and not at the "
                "tuning's %" PRIu32 " Hz.\n",
                DEMO_TICK_RATE, track->rate_of_file);
    }
    if (track->ticks_as_shown == track->ticks) {
        fputs("  Its replay is exactly what was shown.\n", stderr);
        return;
    }
    fprintf(stderr,
            "  The track is complete. Its replay is one plain camera with the final settings, so\n"
            "  it differs from the screen in %" PRIu32 " ticks: it has no %s.\n",
            track->ticks - track->ticks_as_shown,
            track->tuning.config.kind == FXC_KIND_2D ? "room slides, cutscenes or retuning"
                                                     : "walls, flights, rig changes or retuning");
}

static sim_exit write_track(const sim_recording *recording, scene_track *track,
                            sim_output *output) {
    const bool is_file = output->draft != NULL;
    sim_file_name tuning = {""};
    sim_exit status = sim_output_close(output, write_rows(recording, track, output->stream));
    if (status == SIM_SUCCESS && is_file) {
        status = sim_write_tuning_beside(output->name, &track->tuning, &tuning);
    }
    if (status != SIM_SUCCESS) {
        return status;
    }
    fprintf(stderr, "Recorded %" PRIu32 " ticks of %s to %s\n", track->ticks,
            demo_scene_at(track->scene)->name, output->name);
    tell_likeness(track);
    if (is_file) {
        fprintf(stderr, "  Replay: fixcam trace %s %s\n", tuning.text, output->name);
    }
    return SIM_SUCCESS;
}

static sim_exit write_scene(sim_recording *recording, const sim_live_tuning *live, uint32_t scene,
                            bool beside_a_file) {
    scene_track track = {.scene = scene};
    const bool ran = choose_tuning(recording, live, &track);
    if (scene == recording->main_scene) {
        return write_track(recording, &track, &recording->output);
    }
    if (ran && !beside_a_file) {
        fprintf(stderr, "Left out %s: only a file can have other tracks beside it\n",
                demo_scene_at(scene)->name);
    } else if (ran) {
        const sim_file_name name = sim_free_track_name(track_name(recording, scene).text);
        sim_output output;
        const sim_exit status = sim_output_open(&output, name.text);
        return status == SIM_SUCCESS ? write_track(recording, &track, &output) : status;
    }
    return SIM_SUCCESS;
}

sim_exit sim_recording_close(sim_recording *recording, const sim_live_tuning *live,
                             sim_exit status) {
    if (!recording->ticks) {
        return status;
    }
    if (status == SIM_SUCCESS && fflush(recording->ticks) != 0) {
        status = cannot_keep_ticks();
    }
    const bool is_file = recording->output.draft != NULL;
    /* One track that fails does not cost the others. */
    const uint32_t scenes = status == SIM_SUCCESS ? demo_scene_count() : 0;
    for (uint32_t i = 0; i < scenes; i++) {
        const sim_exit written =
            write_scene(recording, live, (recording->main_scene + i) % scenes, is_file);
        status = status == SIM_SUCCESS ? written : status;
    }
    fclose(recording->ticks);
    recording->ticks = NULL;
    return sim_output_close(&recording->output, status);
}
