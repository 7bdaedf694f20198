/* `fixcam check`: checks a tuning in a level or along a track, and prints the findings. */
#include "sim/check/check.h"
#include "commands.h"
#include "inputs.h"
#include "sim/files/file_names.h"
#include "sim/files/names.h"
#include "sim/files/output.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* Seconds between reports of progress: on a terminal, where each replaces the last, and in a log.
 */
#define TERMINAL_PERIOD 0.25
#define LOG_PERIOD 5.0
#define ROWS_A_REPORT 4096

typedef struct checker {
    const sim_options *options;
    const char *track_name;
    sim_track track;
    sim_venue *venue;
    check_report *report;
    sim_output map;
    /** Where the findings go. */
    FILE *out;
    double next_progress;
    bool progress_shows;
} checker;

/* Progress */

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* A share below 0 is not known. */
static bool show_progress(void *context, const char *work, double share) {
    checker *run = context;
    const bool on_terminal = isatty(STDERR_FILENO);
    const bool is_first = run->next_progress == 0;
    if (seconds_now() < run->next_progress) {
        return true;
    }
    run->next_progress = seconds_now() + (on_terminal ? TERMINAL_PERIOD : LOG_PERIOD);
    if (!is_first) {
        fprintf(stderr, "%sfixcam: %s", on_terminal ? "\r\033[K" : "", work);
        if (share >= 0) {
            fprintf(stderr, ", %.0f%%", 100 * share);
        }
        fputs(on_terminal ? "" : "\n", stderr);
        run->progress_shows = on_terminal;
    }
    return true;
}

static void clear_progress(checker *run) {
    fputs(run->progress_shows ? "\r\033[K" : "", stderr);
    run->progress_shows = false;
}

static void show_track_progress(checker *run) {
    struct stat file;
    const bool has_size = fstat(fileno(run->track.own_stream), &file) == 0 && file.st_size > 0;
    char work[48];
    snprintf(work, sizeof work, "watching tick %" PRIu64, run->report->ticks);
    show_progress(run, work,
                  has_size ? (double)ftell(run->track.own_stream) / (double)file.st_size : -1);
}

/* Options */

static sim_exit read_ignored(const char *list, uint32_t *ignored) {
    while (list && *list != '\0') {
        char word[SIM_NAME_SIZE], typed[SIM_NAME_SIZE], name[SIM_NAME_SIZE], names[256] = "";
        const size_t length = strcspn(list, ",");
        snprintf(word, sizeof word, "%.*s", (int)length, list);
        uint32_t kind = 0;
        for (; kind < CHECK_KIND_COUNT &&
               strcmp(sim_name(word, typed), sim_name(check_kind_name(kind), name)) != 0;
             kind++) {
            snprintf(names + strlen(names), sizeof names - strlen(names), " %s", name);
        }
        if (kind == CHECK_KIND_COUNT) {
            return sim_refuse("--ignore: there is no finding '%s'; the findings are:%s", word,
                              names);
        }
        *ignored |= WATCHER_BIT(kind);
        list += length + (list[length] == ',');
    }
    return SIM_SUCCESS;
}

static sim_exit check_usage(const sim_options *options) {
    if (!options->files[0] || (!options->files[1] && !options->level.file)) {
        return sim_refuse("check needs a tuning, and a level or a track: "
                          "fixcam check TUNING.ini [TRACK.csv] --level FILE");
    }
    return SIM_SUCCESS;
}

/* Watching */

static sim_exit watch_walks(checker *run) {
    check_walks(run->report);
    clear_progress(run);
    if (run->report->ticks > 0 || run->report->finding_count > 0) {
        return SIM_SUCCESS;
    }
    return sim_refuse(
        "%s: the subject has no room to walk, so nothing was checked; %s, or give a track",
        run->options->level.file,
        run->venue->level->is_3d ? "add a camera_spawn on open ground"
                                 : "name the walls with --solid");
}

static sim_exit watch_track(checker *run) {
    sim_track_row row;
    sim_problem problem = {0, "the track has no rows, so there is nothing to check"};
    sim_read read;
    while ((read = sim_track_next(&run->track, &row, &problem)) == SIM_READ_ONE) {
        if (row.note) {
            clear_progress(run);
            sim_report(run->track_name, row.note);
        }
        const fxc_status status = check_row(run->report, &row.input, row.line);
        if (status != FXC_OK) {
            sim_fail_row(&problem, &row, status);
            break;
        }
        if (run->report->ticks % ROWS_A_REPORT == 0) {
            show_track_progress(run);
        }
    }
    clear_progress(run);
    const bool is_whole = read == SIM_READ_END && run->report->ticks > 0;
    return is_whole ? SIM_SUCCESS : sim_report(run->track_name, &problem);
}

/* The report */

/* Names come from files, and must not reach a terminal as control codes. Null prints nothing. */
static void print_text(FILE *out, const char *text) {
    while (text && *text != '\0') {
        const size_t length = sim_printable_length(text);
        fwrite(length > 0 ? text : "?", 1, length > 0 ? length : 1, out);
        text += length > 0 ? length : 1;
    }
}

static void print_finding(const checker *run, const check_finding *finding) {
    char text[2 * CHECK_TEXT_SIZE];
    const char *file = finding->object ? finding->object->file : run->options->level.file;
    uint32_t line = finding->object ? finding->object->line : 0;
    if (finding->line != 0) {
        file = run->track_name;
        line = finding->line;
    }
    print_text(run->out, file);
    if (line != 0) {
        fprintf(run->out, ":%" PRIu32, line);
    }
    fputs(": ", run->out);
    print_text(run->out, check_describe(run->report, finding, text));
    fputc('\n', run->out);
}

static const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

static void print_report(const checker *run) {
    const check_report *report = run->report;
    const uint32_t count = report->finding_count;
    for (uint32_t i = 0; i < count; i++) {
        print_finding(run, &report->findings[i]);
    }
    fprintf(run->out, "Watched %" PRIu64 " tick%s", report->ticks, plural(report->ticks));
    if (!run->track_name) {
        fprintf(run->out, ", through %" PRIu32 " door%s and %" PRIu32 " region edge%s",
                report->doors, plural(report->doors), report->region_edges,
                plural(report->region_edges));
    }
    if (run->venue->level && !run->venue->level->is_3d) {
        fputs(report->solid_layer ? ", with the walls of layer '" : ", with no walls", run->out);
        print_text(run->out, report->solid_layer);
        fputs(report->solid_layer ? "'" : "", run->out);
    }
    fputs(".\n", run->out);
    if (report->tile_width > 0) {
        fprintf(run->out,
                "One tick exposes at most %" PRId32 " column%s and %" PRId32 " row%s of %" PRId32
                "x%" PRId32 " tiles.\n",
                report->most_columns, plural((uint64_t)report->most_columns), report->most_rows,
                plural((uint64_t)report->most_rows), report->tile_width, report->tile_height);
    }
    if (report->blinks > 0) {
        fprintf(run->out, "Note: %" PRIu32 " blink%s of a pixel, first at %ld, %ld.%s\n",
                report->blinks, plural(report->blinks), lround(report->first_blink.x),
                lround(report->first_blink.y),
                report->unguarded_blinks > 0
                    ? " Set steady_subject = true in [view] to guard the subject."
                    : "");
    }
    if (count == 0) {
        fputs("No findings.\n", run->out);
    } else {
        fprintf(run->out, "%" PRIu32 " finding%s%s.\n", count, plural(count),
                report->overflowed ? ", and more that are not listed" : "");
    }
}

static void write_map(const checker *run) {
    const char *level = run->options->level.file, *track = run->track_name;
    char title[600];
    snprintf(title, sizeof title, "%s%s%s%s%s", sim_base_name(run->options->files[0]),
             level ? " in " : "", level ? sim_base_name(level) : "", track ? " over " : "",
             track ? sim_base_name(track) : "");
    check_write_map(run->report, run->map.stream, title);
}

static sim_exit open_inputs(checker *run) {
    const sim_options *options = run->options;
    check_request request = {options->solid, 0, show_progress, run};
    if (check_usage(options) != SIM_SUCCESS ||
        read_ignored(options->ignore, &request.ignored) != SIM_SUCCESS) {
        return SIM_BAD_INPUT;
    }
    run->venue = sim_open_inputs(options, &run->track);
    if (!run->venue || sim_level_check_solid(run->venue->level, options->solid) != SIM_SUCCESS) {
        return SIM_BAD_INPUT;
    }
    run->report = check_open(run->venue, &request);
    return run->report ? SIM_SUCCESS : sim_refuse("there is not enough memory");
}

static sim_exit run_check(checker *run) {
    const char *map_name = run->options->map;
    sim_exit status = open_inputs(run);
    if (status == SIM_SUCCESS && map_name) {
        status = sim_output_open(&run->map, map_name);
    }
    if (status != SIM_SUCCESS || !run->report ||
        sim_check_output_name("--map", map_name, ".svg") != SIM_SUCCESS) {
        return SIM_BAD_INPUT;
    }
    run->out = run->map.stream == stdout ? stderr : stdout;
    check_layout(run->report);
    if ((run->track_name ? watch_track(run) : watch_walks(run)) != SIM_SUCCESS) {
        return SIM_BAD_INPUT;
    }
    print_report(run);
    if (map_name) {
        write_map(run);
    }
    return sim_finish_printing();
}

sim_exit sim_check(const sim_options *options) {
    checker *run = calloc(1, sizeof *run);
    if (!run) {
        return sim_refuse("there is not enough memory");
    }
    run->options = options;
    run->track_name = options->files[1];
    sim_exit status = sim_output_close(&run->map, run_check(run));
    if (status == SIM_SUCCESS && run->report && run->report->finding_count > 0) {
        status = SIM_CHECK_FAILED;
    }
    check_close(run->report);
    sim_venue_close(run->venue);
    sim_track_close_file(&run->track);
    free(run);
    return status;
}
