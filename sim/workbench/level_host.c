#include "level_host.h"

#include "sim/desk/notice.h"
#include "sim/desk/side_files.h"
#include "sim/files/track_writer.h"

#include <inttypes.h>
#include <string.h>

#define HERO_BUTTONS (((uint32_t)PORT_KEY_1 - 1) | PORT_KEY_SHAKE | PORT_KEY_NEXT)
/* A click on the overview drops a walker from this many of its heights above where it is. */
#define DROP_HEIGHTS 2

static const sim_level *level_of(const wb_level_host *host) {
    return host->level.scenery.level;
}

/* The tuning */

static bool start_lane(wb_level_host *host, const fxc_tuning *tuning, const sim_level *level,
                       sim_problem *problem) {
    if (level->is_3d == (tuning->config.kind == FXC_KIND_2D)) {
        return sim_fail(problem, 0, "a camera of kind %s cannot run a %s level",
                        fxc_kind_name(tuning->config.kind), level->is_3d ? "3D" : "2D");
    }
    return wb_lane_start(&host->bench.lane, tuning, level, problem);
}

static bool run_tuning(void *context, const fxc_tuning *tuning, sim_problem *problem) {
    return start_lane(context, tuning, level_of(context), problem);
}

static void get_tunings(void *context, fxc_tuning *tuning, fxc_tuning *saved) {
    wb_level_host *host = context;
    *tuning = host->tuning.current;
    *saved = host->tuning.saved;
    host->bench.tuning_name = host->tuning.name;
}

static bool retune(void *context, const fxc_tuning *tuning, sim_problem *problem) {
    wb_level_host *host = context;
    return sim_live_tuning_change(&host->tuning, tuning, problem);
}

static void save(void *context) {
    wb_level_host *host = context;
    sim_live_tuning_save(&host->tuning);
}

/* Time */

static void cut_take(wb_level_host *host, uint32_t count) {
    sim_problem problem = {0};
    host->bench.take.count = count;
    (void)run_tuning(host, &host->tuning.current, &problem);
    wb_bench_restart_ghost(&host->bench);
}

/* The lane must stand at the take's end, and the cursor too. */
static void add_tick(wb_level_host *host, const port_input *input) {
    wb_bench *bench = &host->bench;
    wb_tick tick = {0};
    if (bench->take.count > 0) {
        tick.hero = bench->take.ticks[bench->cursor].hero;
    }
    if (host->moves_hero) {
        wb_hero_place(&tick.hero, &host->hero, level_of(host), host->wanted_place);
    }
    const bool had_members = tick.hero.has_member[0];
    tick.input =
        wb_hero_step(&tick.hero, &host->hero, level_of(host), input,
                     &bench->lane.camera.camera3d.screen, sim_tick_rate(&host->tuning.current));
    if (host->switches_region) {
        tick.input.sets_region = true;
        tick.input.region = host->wanted_region;
        tick.input.region_mode = host->wanted_mode;
    }
    if (bench->take.count == WB_MOST_TICKS && !host->is_recorded) {
        cut_take(host, 0);
    }
    if (wb_take_add(&bench->take, &tick)) {
        bench->cursor = bench->take.count - 1;
    } else {
        sim_notice(SIM_NOTICE_ERROR, "The recording is full, at %" PRIu32 " ticks",
                   bench->take.count);
        bench->paused = true;
    }
    if (!had_members && tick.hero.has_member[0] && !host->tuning.current.config.has_group) {
        sim_notice(SIM_NOTICE_INFO, "To frame the members, switch on enabled in [group]");
    }
    host->moves_hero = host->switches_region = host->loops = false;
}

bool wb_level_has_orders(const wb_level_host *host) {
    return host->moves_hero || host->switches_region;
}

void wb_level_tick(wb_level_host *host, const port_input *input) {
    wb_bench *bench = &host->bench;
    const bool looks =
        level_of(host)->is_3d && (input->look_x || input->look_y || input->zoom_steps);
    if (wb_level_has_orders(host) || looks || (input->buttons & HERO_BUTTONS)) {
        host->loops = false;
        if (bench->cursor + 1 < bench->take.count) {
            cut_take(host, bench->cursor + 1);
        }
    }
    if (!wb_bench_catch_up(bench, &bench->lane) && bench->lane.count <= bench->cursor + 1) {
        return;
    }
    if (bench->cursor + 1 < bench->take.count) {
        bench->cursor++;
    } else if (host->loops) {
        bench->cursor = 0;
    } else {
        add_tick(host, input);
    }
}

static void seek(void *context, uint32_t tick) {
    wb_level_host *host = context;
    host->bench.cursor = tick;
}

void wb_level_move_hero(wb_level_host *host, sim_point place) {
    host->moves_hero = host->bench.asks_to_step = true;
    host->wanted_place = place;
}

void wb_level_switch_region(wb_level_host *host, size_t region, bool on) {
    host->switches_region = host->bench.asks_to_step = true;
    host->wanted_region = (int32_t)region;
    host->wanted_mode = on ? FXC_REGION_AUTO : FXC_REGION_OFF;
}

/* A track starts again, and a hero goes back to the spawn. */
static void restart(void *context) {
    wb_level_host *host = context;
    if (host->loops) {
        host->bench.cursor = 0;
    } else {
        wb_level_move_hero(host, sim_level_spawn(level_of(host)));
    }
}

static void put_hero(void *context, double x, double y) {
    wb_level_host *host = context;
    const sim_box box = host->level.scenery.map_box;
    const double above = host->bench.hero.y + DROP_HEIGHTS * host->hero.height;
    x = wb_clamp(x, box.low.x, box.high.x);
    y = wb_clamp(y, box.low.y, box.high.y);
    wb_level_move_hero(host,
                       level_of(host)->is_3d ? (sim_point){x, above, y} : (sim_point){x, y, 0});
}

/* The picture */

void wb_level_show_moment(wb_level_host *host, fix16_t share) {
    wb_bench *bench = &host->bench;
    (void)wb_bench_catch_up(bench, &bench->lane);
    const wb_frame *frame = wb_lane_frame(&bench->lane, bench->cursor);
    if (!frame) {
        return;
    }
    const wb_tick *tick = &bench->take.ticks[bench->cursor];
    bench->view = frame->view;
    bench->hero = point_of3(tick->input.subject.position);
    if (share < FXC_ONE && bench->cursor > 0 && !tick->input.cut) {
        fxc_tuned_view last = frame[-1].view;
        const fxc_vec3 shift = tick->input.shift;
        const sim_point was =
            point_moved(point_of3(tick[-1].input.subject.position), point_of3(shift), 1);
        bench->hero = point_moved(was, point_sub(bench->hero, was), real_of(share));
        if (last.is_3d) {
            fxc_view3d_shift(&last.view3d, shift);
            bench->view.view3d = fxc_view3d_interpolate(&last.view3d, &frame->view.view3d, share);
        } else {
            fxc_view2d_shift(&last.view2d, (fxc_vec2){shift.x, shift.y});
            bench->view.view2d = fxc_view2d_interpolate(&last.view2d, &frame->view.view2d, share);
        }
    }
    /* Drawn at the view's subject, the hero keeps its pixel. A path or a group has no such subject.
     */
    if (frame->has_zones && !frame->follows_group) {
        bench->hero = point_of2(bench->view.view2d.subject);
    }
    host->figure =
        (wb_figure){bench->hero, tick->hero.facing, tick->input.absent ? 0 : host->hero.height};
}

static void draw(void *context, const fxc_tuned_view *view, wb_canvas *canvas) {
    const wb_level_host *host = context;
    const fxc_tick_input *input = &host->bench.take.ticks[host->bench.cursor].input;
    wb_figure figure = host->figure;
    if (view) {
        figure.place = point_of3(input->subject.position);
    } else {
        view = &host->bench.view;
    }
    if (view->is_3d) {
        wb_draw3d(canvas, &host->level.scenery, &view->view3d, &figure);
        return;
    }
    const bool tints = host->shows_walls && *host->hero.solid_layer;
    const wb_frame *ghost = wb_bench_ghost(&host->bench);
    const fxc_tuning *tuning =
        ghost && view == &ghost->view ? &host->bench.ghost.tuning : &host->tuning.current;
    wb_draw2d(canvas, &host->level.scenery, &view->view2d, &tuning->config,
              tints ? host->hero.solid_layer : NULL);
    for (size_t i = 1; i < FXC_MAX_TICK_MEMBERS; i++) {
        if (input->has_member[i]) {
            const wb_figure member = {.place = point_of2(input->members[i].position),
                                      .height = host->hero.height};
            wb_draw_figure2d(canvas, &view->view2d, &member, false);
        }
    }
    wb_draw_figure2d(canvas, &view->view2d, &figure, true);
}

static const wb_host HOST = {.get_tunings = get_tunings,
                             .retune = retune,
                             .save = save,
                             .seek = seek,
                             .restart = restart,
                             .draw = draw,
                             .put_hero = put_hero,
                             .show_tabs = wb_level_show_tabs,
                             .show_time_controls = wb_level_show_time_controls,
                             .key_help =
                                 "Arrows, W A S D\tMove. A platformer at rest peeks up and down\n"
                                 "Z, Space, Enter\tJump\n"
                                 "X, left Shift\tRun\n"
                                 "C, K\tShake\n"
                                 "V\t3D: swing behind the hero, or under lock_yaw look back\n"
                                 "Tab\t2D: leave a member of the group here, or take it away. 3D: "
                                 "lock on to a point ahead, or let go\n"
                                 "Drag, wheel\t3D: look and zoom, on the picture\n"
                                 "O\tThe overlay\n"};

/* Files */

static void accept_level(wb_level_host *host) {
    wb_check_forget(&host->check);
    wb_live_level_settle(&host->level, true);
    const sim_level *level = level_of(host);
    host->bench.scenery = &host->level.scenery;
    host->bench.scenery_count++;
    host->bench.rows.in_rooms = !level->is_3d;
    host->bench.has_pin = false;
    *host->bench.trouble = '\0';
    sim_print_notes(level->notes, level->note_count);
    if (host->level.scenery.unreadable) {
        sim_notice(SIM_NOTICE_ERROR, "%s is drawn as plain boxes: it is no whole PNG or BMP",
                   host->level.scenery.unreadable);
    }
}

static void refuse_level(wb_level_host *host) {
    sim_level_problem *fault = &host->level.problem;
    const char *file = *fault->file ? fault->file : host->level.request.file;
    char message[SIM_MESSAGE_SIZE];
    snprintf(host->bench.trouble, sizeof host->bench.trouble, "%s (the last good level stays)",
             sim_describe(file, &fault->problem, message));
    fprintf(stderr, "fixcam: %s\n", host->bench.trouble);
    wb_live_level_settle(&host->level, false);
}

void wb_level_update(wb_level_host *host) {
    wb_live_level *live = &host->level;
    if (wb_job_is_busy(&live->job)) {
        host->bench.progress = (wb_progress){"Loading the level", wb_job_share(&live->job)};
    }
    if (!wb_live_level_has_news(live)) {
        return;
    }
    if (live->fresh.level &&
        start_lane(host, &host->tuning.current, live->fresh.level, &live->problem.problem)) {
        wb_bench_restart_ghost(&host->bench);
        accept_level(host);
        sim_notice(SIM_NOTICE_INFO, "Reloaded %s", live->request.file);
    } else {
        refuse_level(host);
    }
}

bool wb_level_load_track(wb_level_host *host, const char *name) {
    wb_bench *bench = &host->bench;
    sim_problem problem = {0};
    uint32_t track_rate = 0;
    if (!wb_take_load(&bench->take, name, level_of(host)->is_3d, &track_rate, &problem)) {
        char message[SIM_MESSAGE_SIZE];
        sim_notice(SIM_NOTICE_ERROR, "%s", sim_describe(name, &problem, message));
        return false;
    }
    cut_take(host, bench->take.count);
    bench->cursor = 0;
    host->loops = true;
    host->moves_hero = host->switches_region = false;
    sim_notice(SIM_NOTICE_INFO, "Replaying %s%" PRIu32 " ticks of %s",
               bench->take.count == WB_MOST_TICKS ? "the first " : "", bench->take.count, name);
    const uint32_t rate = sim_tick_rate(&host->tuning.current);
    if (track_rate != 0 && track_rate != rate) {
        sim_notice(SIM_NOTICE_ERROR,
                   "%s was recorded at %" PRIu32 " Hz, so at the tuning's %" PRIu32
                   " Hz it plays %s",
                   name, track_rate, rate, rate < track_rate ? "slow" : "fast");
    }
    return true;
}

/* The track is in the level as it was loaded, so the command repeats each option for that. */
static void print_replay_command(const sim_level_request *level, const char *tuning,
                                 const char *track) {
    fprintf(stderr, "  Replay: fixcam trace %s %s --level %s", tuning, track, level->file);
    if (point_length(level->origin) > 0) {
        fprintf(stderr, " --origin %.15g,%.15g,%.15g", level->origin.x, level->origin.y,
                level->origin.z);
    }
    if (level->world) {
        fprintf(stderr, " --world %s", level->world);
    }
    if (level->depth != 0) {
        fprintf(stderr, " --depth %" PRId32, level->depth);
    }
    fputc('\n', stderr);
}

sim_exit wb_level_write_track(wb_level_host *host, sim_output *output) {
    wb_bench *bench = &host->bench;
    const bool is_3d = level_of(host)->is_3d, is_file = output->draft != NULL;
    const uint32_t rate = sim_tick_rate(&host->tuning.current);
    (void)wb_lane_run(&bench->lane, &bench->take, WB_MOST_TICKS);
    sim_track_write_header(output->stream, is_3d);
    for (uint32_t tick = 0; tick < bench->take.count; tick++) {
        const wb_frame *frame = wb_lane_frame(&bench->lane, tick);
        sim_track_write_row(output->stream, is_3d, &bench->take.ticks[tick].input,
                            frame ? &frame->view.hash : NULL, tick == 0 ? rate : 0);
    }
    sim_exit status = sim_output_close(output, SIM_SUCCESS);
    sim_file_name beside = {""};
    if (status == SIM_SUCCESS && is_file) {
        status = sim_write_tuning_beside(output->name, &host->tuning.current, &beside);
    }
    if (status != SIM_SUCCESS) {
        sim_notice(SIM_NOTICE_ERROR, "%s was not saved whole; the terminal says why", output->name);
        return status;
    }
    sim_notice(SIM_NOTICE_INFO, "Recorded %" PRIu32 " ticks to %s", bench->take.count,
               output->name);
    if (is_file) {
        print_replay_command(&host->level.request, beside.text, output->name);
    }
    return SIM_SUCCESS;
}

sim_exit wb_level_start(wb_level_host *host, const sim_options *options) {
    wb_bench *bench = &host->bench;
    if (!host->level.fresh.level) {
        return sim_report(host->level.problem.file, &host->level.problem.problem);
    }
    bench->host = &HOST;
    bench->context = host;
    bench->ghost_choice = WB_GHOST_LAST;
    bench->shows_overlay = true;
    accept_level(host);
    fxc_tuning defaults;
    (void)fxc_tuning_defaults(&defaults, level_of(host)->is_3d ? FXC_KIND_ADVENTURE : FXC_KIND_2D);
    const sim_exit status =
        sim_live_tuning_open_alone(&host->tuning, options->tuning, &defaults, run_tuning, host);
    if (status != SIM_SUCCESS) {
        return status;
    }
    sim_print_notes(bench->lane.venue->notes, bench->lane.venue->note_count);
    host->hero = host->usual_hero =
        wb_hero_defaults(level_of(host), &host->tuning.current, options->solid);
    if (sim_level_check_solid(level_of(host), options->solid) != SIM_SUCCESS) {
        return SIM_BAD_INPUT;
    }
    host->shows_walls = host->level.scenery.lacks_images;
    host->is_recorded = options->record != NULL;
    if (options->track) {
        snprintf(host->track_name, sizeof host->track_name, "%s", options->track);
        return wb_level_load_track(host, options->track) ? SIM_SUCCESS : SIM_BAD_INPUT;
    }
    restart(host);
    add_tick(host, &(port_input){0});
    bench->asks_to_step = false;
    return bench->take.count > 0 ? SIM_SUCCESS : SIM_BAD_INPUT;
}

void wb_level_close(wb_level_host *host) {
    sim_live_tuning_close(&host->tuning);
    wb_check_forget(&host->check);
    wb_bench_close(&host->bench);
    wb_live_level_close(&host->level);
}
