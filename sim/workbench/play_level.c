/* `fixcam play --level`: the options, the clock, the keys and the files that it writes. */
#include "boards/sdl/desktop.h"
#include "level_host.h"
#include "port/loop.h"
#include "sim/desk/notice.h"
#include "sim/desk/rescue.h"
#include "window.h"
#include "workbench.h"

#include <inttypes.h>
#include <unistd.h>

/* A load that is quicker than this needs no bar, and a refusal then opens no window. */
#define QUICK_LOAD_MICROSECONDS 400000
/* The desk's keys, the messages and the files keep the demo's rate, whatever the game's is. */
#define LOOK_AT_FILES_TICKS (DEMO_TICK_RATE / 10)

typedef struct player {
    wb_level_host host;
    const sim_options *options;
    bool has_window;
    sim_output png, track;
    wb_canvas canvas;

    /* The game's time, which may run slow. `clock` knows how far into a tick it is. */
    uint32_t rate, last_time, game_time;
    port_loop loop;
    fxc_clock clock;

    port_loop desk_loop;
    port_actions desk_keys;
    uint32_t desk_ticks;
} player;

static sim_exit check_options(const sim_options *options) {
    const struct {
        const char *name;
        bool given;
    } of_demo[] = {{"--scene", options->scene.given}, {"--seed", options->seed.given},
                   {"--script", options->script},     {"--save-path", options->save_path},
                   {"--gif", options->gif},           {"--ticks", options->ticks.count > 0},
                   {"--every", options->every.given}};
    for (size_t i = 0; i < COUNT_OF(of_demo); i++) {
        if (of_demo[i].given) {
            return sim_refuse("%s is for the demo, and cannot go with --level", of_demo[i].name);
        }
    }
    if (options->tick.given && !options->png && !options->fallback_png) {
        return sim_refuse("--tick picks the frame for --png, which is missing");
    }
    return sim_check_file_options(options);
}

static sim_exit open_outputs(player *play, const char *png) {
    sim_level_note_inputs(play->host.level.scenery.level);
    const char *record = play->options->record;
    const sim_exit status = png ? sim_output_open(&play->png, png) : SIM_SUCCESS;
    return status == SIM_SUCCESS && record ? sim_output_open(&play->track, record) : status;
}

/* Pictures */

static sim_exit write_picture(player *play, sim_output *output) {
    wb_bench *bench = &play->host.bench;
    const sim_number scale = play->options->scale;
    (void)wb_lane_run(&bench->lane, &bench->take, WB_MOST_TICKS);
    wb_level_show_moment(&play->host, FXC_ONE);
    bench->host->draw(bench->context, NULL, &play->canvas);
    const sim_exit status = sim_output_close(
        output, wb_canvas_write_png(&play->canvas, scale.given ? scale.value : 1, output));
    if (status == SIM_SUCCESS) {
        sim_notice(SIM_NOTICE_INFO, "Saved tick %" PRIu32 " to %s", bench->cursor, output->name);
    } else {
        sim_notice_saved(false, output->name);
    }
    return status;
}

static void take_screenshot(player *play) {
    const sim_file_name name = sim_unused_name("fixcam.png");
    sim_output output;
    if (sim_output_open(&output, name.text) == SIM_SUCCESS) {
        (void)write_picture(play, &output);
    } else {
        sim_notice_saved(false, name.text);
    }
}

/* The take holds every tick, so the picture of any can be made at the end. */
static sim_exit close_png(player *play) {
    wb_bench *bench = &play->host.bench;
    const sim_number tick = play->options->tick;
    if (tick.given && tick.value >= bench->take.count) {
        return sim_output_close(&play->png,
                                sim_refuse("the run ended before tick %" PRIu32 ", which %s was "
                                           "to show",
                                           tick.value, play->png.name));
    }
    bench->cursor = tick.given ? tick.value : bench->cursor;
    return write_picture(play, &play->png);
}

/* One file that fails does not cost the others. */
static sim_exit finish(player *play, sim_exit status) {
    const bool ran = status == SIM_SUCCESS;
    const sim_exit of_track = ran && play->track.stream
                                  ? wb_level_write_track(&play->host, &play->track)
                                  : sim_output_close(&play->track, status);
    const sim_exit of_png =
        ran && play->png.stream ? close_png(play) : sim_output_close(&play->png, status);
    wb_canvas_free(&play->canvas);
    wb_level_close(&play->host);
    return of_track != SIM_SUCCESS ? of_track : of_png;
}

static void keep_the_work(void *play) {
    (void)finish(play, SIM_SUCCESS);
}

/* Each frame */

static void desk_tick(player *play, uint32_t keys) {
    wb_bench *bench = &play->host.bench;
    const port_actions *actions = &play->desk_keys;
    sim_desk_update_keys(&play->desk_keys, keys);
    sim_notices_age();
    if (port_pressed(actions, DESK_SAVE)) {
        sim_live_tuning_save(&play->host.tuning);
    } else if (play->desk_ticks++ % LOOK_AT_FILES_TICKS == 0) {
        sim_live_tuning_poll(&play->host.tuning);
        wb_live_level_look(&play->host.level);
    }
    bench->paused = bench->paused != port_pressed(actions, DESK_PAUSE);
    if (port_repeated(actions, DESK_STEP)) {
        wb_bench_step(bench);
    } else if (port_repeated(actions, DESK_STEP_BACK) || port_down(actions, DESK_REWIND)) {
        const uint32_t ticks = port_down(actions, DESK_REWIND) ? play->rate / DEMO_TICK_RATE : 1;
        wb_bench_seek(bench, (int64_t)bench->cursor - SDL_max(ticks, 1));
    }
    if (port_pressed(actions, DESK_PNG)) {
        take_screenshot(play);
    }
}

static void run_desk(player *play) {
    const port_input keys = {.buttons = sim_desk_read_keys()};
    for (uint32_t n = port_loop_advance(&play->desk_loop, port_microseconds(), &keys); n > 0; n--) {
        desk_tick(play, port_loop_input(&play->desk_loop).buttons);
    }
    if (desktop_key_pressed(desktop_find_key("O"))) {
        play->host.bench.shows_overlay = !play->host.bench.shows_overlay;
    }
}

static void run_game(player *play, const port_input *input) {
    wb_level_host *host = &play->host;
    wb_bench *bench = &host->bench;
    if (play->rate != sim_tick_rate(&host->tuning.current)) {
        play->rate = sim_tick_rate(&host->tuning.current);
        (void)port_loop_init(&play->loop, play->rate);
        (void)fxc_clock_init(&play->clock, &(fxc_clock_config)FXC_CLOCK_DEFAULTS(play->rate));
    }
    const uint32_t now = port_microseconds(), elapsed = (now - play->last_time) >> host->slowness;
    play->last_time = now;
    play->game_time += elapsed;
    /* The loop keeps in step with a display of nearly its rate, and so has no share of a tick. */
    const uint32_t in_step = port_loop_advance(&play->loop, play->game_time, input);
    const uint32_t exact = fxc_clock_advance(&play->clock, elapsed);
    for (uint32_t n = host->interpolates ? exact : in_step; n > 0; n--) {
        const port_input next = port_loop_input(&play->loop);
        if (!bench->paused || bench->asks_to_step) {
            wb_level_tick(host, &next);
        }
        bench->asks_to_step = wb_level_has_orders(host);
    }
    wb_level_show_moment(host, host->interpolates && !bench->paused ? fxc_clock_share(&play->clock)
                                                                    : FXC_ONE);
}

static void run_until_closed(player *play) {
    (void)port_loop_init(&play->desk_loop, DEMO_TICK_RATE);
    play->last_time = port_microseconds();
    for (port_input input = {0}; !input.quit && !sim_asked_to_stop(); input = port_read_input()) {
        const port_input for_game = wb_window_take_input(&play->host.bench, &input);
        wb_level_update(&play->host);
        run_desk(play);
        run_game(play, &for_game);
        wb_window_show(&play->host.bench);
    }
}

/* Starting */

static bool open_window(player *play) {
    if (!play->has_window && wb_window_open(!play->options->panels_off)) {
        char title[PATH_MAX + 16];
        snprintf(title, sizeof title, "fixcam - %s", play->options->level.file);
        desktop_set_title(title);
        desktop_set_frame_rate(desktop_refresh_rate());
        play->has_window = true;
    }
    return play->has_window;
}

/* Returns false if the user gave up, or no window would open. */
static bool wait_for_level(player *play, bool has_display) {
    wb_live_level *level = &play->host.level;
    const uint32_t start = port_microseconds();
    while (!wb_live_level_has_news(level)) {
        if (sim_asked_to_stop()) {
            return false;
        }
        if (!has_display || port_microseconds() - start < QUICK_LOAD_MICROSECONDS) {
            SDL_Delay(2);
        } else if (open_window(play) && !port_read_input().quit) {
            wb_window_show_progress((wb_progress){"Loading the level", wb_job_share(&level->job)});
        } else {
            return false;
        }
    }
    return true;
}

static sim_exit play_in_window(player *play) {
    sim_exit status = open_outputs(play, play->options->png);
    if (status == SIM_SUCCESS && !open_window(play)) {
        status = SIM_BAD_INPUT;
    }
    if (status == SIM_SUCCESS) {
        sim_set_rescue(keep_the_work, play);
        fprintf(stderr, "Playing %s\n", play->options->level.file);
        run_until_closed(play);
    }
    return status;
}

static sim_exit picture_instead(player *play) {
    const sim_options *options = play->options;
    if (!options->fallback_png) {
        return sim_refuse("there is no display to play on; 'fixcam check' and 'trace' need none");
    }
    fputs("There is no display, so the level is only drawn.\n", stderr);
    return open_outputs(play, options->png ? options->png : options->fallback_png);
}

sim_exit wb_play_level(const sim_options *options) {
    static player play;
    sim_exit status = check_options(options);
    if (status != SIM_SUCCESS) {
        return status;
    }
    const bool has_display = desktop_has_display();
    play.options = options;
    sim_stop_gently_on_signals();
    wb_live_level_open(&play.host.level, &options->level);
    if (!wait_for_level(&play, has_display)) {
        /* Nothing is unsaved yet, and a reader cannot be stopped halfway. */
        _exit(play.has_window ? SIM_SUCCESS : SIM_BAD_INPUT);
    }
    status = wb_level_start(&play.host, options);
    if (status == SIM_SUCCESS) {
        status = has_display ? play_in_window(&play) : picture_instead(&play);
    }
    if (play.has_window) {
        wb_window_close();
        desktop_close();
        sim_set_rescue(NULL, NULL);
    }
    return finish(&play, status);
}
