#include "script.h"

#include "boards/sdl/desktop.h"
#include "interpreter.h"
#include "length.h"
#include "scene.h"
#include "sim/files/file_names.h"
#include "sim/files/tuning_file.h"

#include <inttypes.h>
#include <stdlib.h>

#define MAX_TOUR_SECONDS (24 * 60 * 60)

static sim_exit check_options(const sim_options *options) {
    if (!options->script && (options->save_path || options->seconds.given)) {
        return sim_refuse("%s goes with --script, which is missing",
                          options->save_path ? "--save-path" : "--seconds");
    }
    if (options->script && script_interpreter_missing()) {
        return sim_refuse("--script: %s", script_interpreter_missing());
    }
    if (options->script && options->scene.given && options->scene.value != script_scene_index()) {
        return sim_refuse("--script runs in the scene '%s', not '%s'",
                          demo_scene_at(script_scene_index())->name,
                          demo_scene_at(options->scene.value)->name);
    }
    if (options->seconds.given &&
        (options->seconds.value < 1 || options->seconds.value > MAX_TOUR_SECONDS)) {
        return sim_refuse("--seconds must be from 1 to %d", MAX_TOUR_SECONDS);
    }
    return SIM_SUCCESS;
}

/* A tuning that is there keeps all but its keys, so it must be one that can have them. */
static sim_exit read_tuning_for_path(const char *name, fxc_tuning *tuning) {
    (void)fxc_tuning_defaults(tuning, FXC_KIND_CINEMATIC);
    if (!sim_has_content(name)) {
        return SIM_SUCCESS;
    }
    sim_problem problem = {0};
    if (!sim_tuning_load(name, tuning, &problem)) {
        sim_fail_more(&problem, "; so it was not saved over");
        return sim_report(name, &problem);
    }
    return tuning->config.kind == FXC_KIND_CINEMATIC
               ? SIM_SUCCESS
               : sim_refuse("--save-path would write over %s, a tuning of kind %s", name,
                            fxc_kind_name(tuning->config.kind));
}

sim_exit sim_script_open(sim_script *script, const sim_options *options, FILE *printed) {
    *script = (sim_script){
        .source.file = options->script, .save_path = options->save_path, .printed = printed};
    sim_exit status = check_options(options);
    if (status == SIM_SUCCESS && options->save_path) {
        fxc_tuning unused;
        status = read_tuning_for_path(options->save_path, &unused);
    }
    return status == SIM_SUCCESS && options->script ? script_source_read(&script->source) : status;
}

sim_exit sim_script_tour_ticks(sim_script *script, const sim_options *options, uint32_t *ticks) {
    sim_exit status = SIM_SUCCESS;
    if (options->seconds.given) {
        *ticks = options->seconds.value * DEMO_TICK_RATE;
    } else if (script->source.text) {
        status = script_measure(&script->source, ticks);
    }
    script->tour_ticks = *ticks;
    return status;
}

static void restart(sim_script *script) {
    script->next_tick = 0;
    script->failure[0] = '\0';
    if (script_process_start(&script->process, &script->source) != SIM_SUCCESS) {
        script_process_close(&script->process);
        snprintf(script->failure, sizeof script->failure, "%s could not start",
                 script->source.file);
    }
}

/* Returns false if the script stopped in this tick. */
static bool advance(sim_script *script, uint32_t pressed) {
    const uint32_t tick = script->next_tick++;
    const script_mailbox *mailbox = script->process.mailbox;
    if (!mailbox || script_process_tick(&script->process, tick, pressed)) {
        return true;
    }
    snprintf(script->failure, sizeof script->failure, "%s:%" PRId32 ": %s", script->source.file,
             mailbox->line, mailbox->error);
    return false;
}

/* A press that cannot be remembered is dropped, so that a replay still agrees with the scene. */
static uint32_t take_presses(sim_script *script) {
    const script_press press = {script->next_tick, script->pressed};
    script->pressed = 0;
    script_press *grown =
        press.actions ? realloc(script->presses, (script->press_count + 1) * sizeof press) : NULL;
    if (!grown) {
        return 0;
    }
    script->presses = grown;
    grown[script->press_count++] = press;
    return press.actions;
}

/* Runs the script's next tick for real: what it prints is shown, and its orders are obeyed. */
static void perform_tick(sim_script *script, demo_state *demo) {
    const bool goes_on = advance(script, take_presses(script));
    const script_mailbox *mailbox = script->process.mailbox;
    if (!mailbox) {
        return;
    }
    if (mailbox->orders.printed_size > 0) {
        fwrite(mailbox->printed, 1, mailbox->orders.printed_size, script->printed);
        fflush(script->printed);
    }
    script_scene_obey(demo, mailbox);
    if (!goes_on) {
        sim_refuse("%s", script->failure);
    }
}

/* Lua's state cannot be copied, but the same presses bring a new one to the same place. */
static void replay(sim_script *script, uint32_t ticks) {
    size_t used = 0;
    restart(script);
    while (script->next_tick < ticks) {
        const bool pressed =
            used < script->press_count && script->presses[used].tick == script->next_tick;
        advance(script, pressed ? script->presses[used++].actions : 0);
    }
    script->press_count = used;
}

void sim_script_begin(sim_script *script, demo_state *demo, bool touring) {
    if (script->source.text) {
        script->touring = touring;
        demo_play_scene(demo, script_scene_index());
        restart(script);
        perform_tick(script, demo);
    }
}

void sim_script_read_keys(sim_script *script) {
    const script_mailbox *mailbox = script->process.mailbox;
    for (uint32_t i = 0; mailbox && i < mailbox->action_count; i++) {
        script->pressed |= (uint32_t)desktop_key_pressed(mailbox->actions[i].key) << i;
    }
}

/* Brings the script level with the scene, which may have been restarted or rewound, and ticks it.
 */
static void follow_scene(sim_script *script, demo_state *demo) {
    if (!script->source.text || !script_scene_is_on(demo) || !demo->scene_ticked) {
        /* A press in a pause is kept for the next step. */
        script->pressed = demo->paused ? script->pressed : 0;
        return;
    }
    if (demo->scene_ticks != script->next_tick && demo->scene_ticks == 1) {
        /* The scene has started again. The text in hand will do if the file has gone, or is a
         * pipe, which cannot be read twice. */
        struct stat file;
        if (sim_is_file(script->source.file, &file)) {
            (void)script_source_read(&script->source);
        }
        replay(script, 0);
        perform_tick(script, demo);
    } else if (demo->scene_ticks != script->next_tick) {
        replay(script, demo->scene_ticks);
    }
    perform_tick(script, demo);
}

void sim_script_tick(sim_script *script, demo_state *demo, const port_input *input) {
    const port_input chosen = script->touring ? script_scene_tour_input(demo) : *input;
    demo_tick(demo, &chosen);
    if (!script->touring || demo->scene_ticks < script->tour_ticks) {
        follow_scene(script, demo);
    }
}

static sim_exit save_path(const sim_script *script) {
    const script_mailbox *mailbox = script->process.mailbox;
    if (!mailbox || mailbox->path.key_count == 0) {
        return sim_refuse("%s gave no path, so %s is not written", script->source.file,
                          script->save_path);
    }
    fxc_tuning tuning;
    sim_problem problem = {0};
    if (read_tuning_for_path(script->save_path, &tuning) != SIM_SUCCESS) {
        return SIM_BAD_INPUT;
    }
    script_path_to_tuning(&mailbox->path, &tuning);
    if (!sim_tuning_save(script->save_path, &tuning, &problem)) {
        return sim_report(script->save_path, &problem);
    }
    fprintf(stderr, "Saved the script's last path to %s\n", script->save_path);
    return SIM_SUCCESS;
}

sim_exit sim_script_close(sim_script *script, sim_exit status) {
    if (status == SIM_SUCCESS && script->save_path) {
        status = save_path(script);
    }
    if (status == SIM_SUCCESS && script->touring && script->failure[0] != '\0') {
        status = SIM_CHECK_FAILED;
    }
    script_process_close(&script->process);
    free(script->source.text);
    free(script->presses);
    *script = (sim_script){0};
    return status;
}
