/* Reads the rows below a track's header. */
#include "track_reader.h"

#include "names.h"
#include "tuning_file.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define HASH_DIGITS 8

/* A spreadsheet writes a failed formula as #N/A or #REF!, and that must not pass for a comment. */
static bool is_formula_error(const char *text) {
    const size_t length = strspn(text + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");
    return strncmp(text, "#N/A", 4) == 0 ||
           (length >= 3 && (text[length + 1] == '!' || text[length + 1] == '?') &&
            !isalnum((uint8_t)text[length + 2]) && text[length + 2] != ' ');
}

static bool is_comment(const sim_track *track, const char *line) {
    line += strspn(line, track->delimiter == '\t' ? " " : " \t");
    /* A spreadsheet writes #### in a column that was too narrow, and that is no comment. */
    if (strncmp(line, "##", 2) == 0 && line[strspn(line, "#")] == track->delimiter) {
        return false;
    }
    /* Where semicolons divide cells, "; Some words" is a comment, but ";5;7" is a row. */
    if (*line == ';' && track->delimiter == ';') {
        return line[1] == ' ' && isalpha((uint8_t)line[2]) && !strchr(line + 1, ';');
    }
    return (*line == '#' && !is_formula_error(line)) || *line == ';' ||
           strncmp(line, "//", 2) == 0 || strcmp(line, "```") == 0;
}

/* Ends the row at a comment, which may follow a value or the last cell. Other columns hold text. */
static void drop_remark(sim_track *track) {
    sim_csv *csv = &track->csv;
    for (uint32_t cell = 0; cell < csv->count; cell++) {
        const bool read = cell >= track->cell_count || track->columns[cell] ||
                          cell == track->hash_cell || cell == track->rate_cell;
        char *mark = read ? strchr(csv->cells[cell], '#') : NULL;
        if (mark && !is_formula_error(mark) && mark[1] != '#' &&
            (mark == csv->cells[cell] || isspace((uint8_t)mark[-1]))) {
            *mark = '\0';
            csv->cells[cell] = sim_trim(csv->cells[cell]);
            csv->count = cell + 1;
        }
    }
}

static sim_read refuse_row(const sim_csv *csv, uint32_t line, sim_problem *problem) {
    if (csv->count == SIM_MAX_CELLS) {
        sim_fail(problem, line, "there are more cells than the limit of %d", SIM_MAX_CELLS);
    } else {
        sim_fail(problem, line, "a quote is opened but not closed within %d bytes", SIM_MAX_LINE);
    }
    return SIM_READ_FAILED;
}

/* The next row that holds anything, and the line that it starts on. */
static sim_read next_cells(sim_track *track, uint32_t *line, sim_problem *problem) {
    sim_csv *csv = &track->csv;
    for (;;) {
        const sim_read read =
            track->line_waits ? SIM_READ_ONE : sim_lines_next(&track->lines, problem);
        track->line_waits = false;
        if (read == SIM_READ_FAILED || (read == SIM_READ_END && csv->whole)) {
            return read;
        }
        if (csv->whole && is_comment(track, track->lines.text)) {
            continue;
        }
        *line = csv->whole ? track->lines.number : *line;
        sim_csv_feed(csv, track->lines.text);
        if (read == SIM_READ_END || csv->overflowed) {
            return refuse_row(csv, *line, problem);
        }
        if (csv->whole) {
            drop_remark(track);
        }
        if (csv->whole && !sim_csv_is_blank(csv)) {
            return SIM_READ_ONE;
        }
    }
}

/* Learns the file's decimal mark from a row. Returns whether the row has a number such as 1.250
 * while the mark is still unknown. */
static bool learn_marks(sim_track *track) {
    bool open = false;
    for (uint32_t cell = 0; cell < track->csv.count && cell < track->cell_count; cell++) {
        const char *text = track->csv.cells[cell];
        if (track->columns[cell] && !track->marks.point) {
            sim_marks_learn(&track->marks, text);
            open = open ||
                   (sim_may_be_thousands(text) && (track->delimiter != ',' || strchr(text, ',')));
        }
    }
    return open && !track->marks.point && !track->marks.comma;
}

/* Reads on until a number shows the file's decimal mark, and then comes back. A pipe cannot. */
static bool look_ahead(sim_track *track, sim_problem *problem) {
    FILE *stream = track->lines.stream;
    const off_t here = ftello(stream);
    sim_track *scout = here >= 0 ? malloc(sizeof *scout) : NULL;
    track->looked_ahead = true;
    if (!scout) {
        return true;
    }
    *scout = *track;
    sim_csv_start(&scout->csv);
    sim_csv_restart(&scout->csv, track->delimiter);
    sim_problem unused;
    uint32_t line = 0;
    while (!scout->marks.point && !scout->marks.comma &&
           next_cells(scout, &line, &unused) == SIM_READ_ONE) {
        learn_marks(scout);
    }
    track->marks = scout->marks;
    sim_track_close(scout);
    free(scout);
    return fseeko(stream, here, SEEK_SET) == 0 || sim_fail(problem, 0, "cannot be read again");
}

static bool check_width(const sim_track *track, uint32_t line, sim_problem *problem) {
    uint32_t count = track->csv.count;
    while (count > track->cell_count && track->csv.cells[count - 1][0] == '\0') {
        count--;
    }
    if (count >= track->needed_cells && count <= track->cell_count) {
        return true;
    }
    sim_fail(problem, line, "the row has %" PRIu32 " cell%s, but the header has %" PRIu32, count,
             count == 1 ? "" : "s", track->cell_count);
    for (uint32_t cell = count; cell < track->cell_count; cell++) {
        if (track->columns[cell]) {
            return sim_fail_more(problem, "; %s is missing", track->columns[cell]->form.name);
        }
    }
    const bool commas = count > track->cell_count && track->delimiter == ',';
    return commas && sim_fail_more(problem, "; decimal commas need quotes, semicolons or tabs");
}

static bool read_hash(const char *text, sim_track_row *row, sim_problem *problem) {
    const char *digits = text + (strncasecmp(text, "0x", 2) == 0 ? 2 : 0);
    const size_t count = strspn(digits, "0123456789abcdefABCDEF");
    row->has_hash = true;
    row->hash = (uint32_t)strtoul(digits, NULL, 16);
    return (count > 0 && count <= HASH_DIGITS && digits[count] == '\0') ||
           sim_fail(problem, row->line, "hash is '%.40s', but must be up to %d hexadecimal digits",
                    text, HASH_DIGITS);
}

static bool is_filled(const sim_track *track, const sim_column *column) {
    for (uint32_t cell = 0; cell < track->needed_cells; cell++) {
        if (track->columns[cell] == column) {
            return track->csv.cells[cell][0] != '\0';
        }
    }
    return false;
}

static bool read_cells(const sim_track *track, sim_track_row *row, sim_problem *problem) {
    const sim_column *missing = NULL;
    for (uint32_t cell = 0; cell < track->needed_cells; cell++) {
        const sim_column *column = track->columns[cell];
        const char *text = track->csv.cells[cell];
        int32_t value = 0;
        if (*text == '\0') {
            const bool is_x_or_y = column && column < sim_columns + 2;
            missing = is_x_or_y && !missing ? column : missing;
        } else if (cell == track->hash_cell && !read_hash(text, row, problem)) {
            return false;
        } else if (column) {
            if (!sim_read_value(&column->form, text, &track->marks, row->line, &value, problem)) {
                return false;
            }
            if (column->partner != 0 && !is_filled(track, column + column->partner)) {
                return sim_fail(problem, row->line, "%s has a value, so %s needs one too",
                                column->form.name, column[column->partner].form.name);
            }
            sim_column_set(column, &row->input, value);
        }
    }
    return !missing || row->input.absent ||
           sim_fail(problem, row->line, "%s is empty, but is required unless absent is 1",
                    missing->form.name);
}

/* Outside a comma-separated file, 1.001 and 1,001 may be a thousand and one. With no other number
 * to show the decimal mark, it is read as a fraction, and the user is told once. */
static void note_open_mark(sim_track *track, sim_track_row *row) {
    if (track->marks.point || track->marks.comma || track->mark_doubt.text[0] != '\0') {
        return;
    }
    for (uint32_t cell = 0; cell < track->needed_cells && !row->note; cell++) {
        const sim_column *column = track->columns[cell];
        const char *text = track->csv.cells[cell];
        if (column && sim_could_be_a_thousand(&column->form, text)) {
            const int mark = (int)strcspn(text, ".,");
            sim_fail(&track->mark_doubt, row->line,
                     "note: %s is '%s', which is read as a fraction and not as %.*s%s; if "
                     "thousands are meant, save the file without thousands separators",
                     column->form.name, text, mark, text, text + mark + 1);
            row->note = &track->mark_doubt;
        }
    }
}

/* The first row may give the rate, and later ones may only repeat it. */
static bool read_rate(sim_track *track, const sim_track_row *row, sim_problem *problem) {
    static const fxc_setting FORM = {.name = SIM_RATE_COLUMN,
                                     .type = FXC_SETTING_WHOLE,
                                     .low = FXC_MIN_TICK_RATE,
                                     .high = FXC_MAX_TICK_RATE};
    const char *text =
        track->rate_cell < track->csv.count ? track->csv.cells[track->rate_cell] : "";
    int32_t rate = 0;
    if (*text == '\0') {
        return true;
    }
    if (!sim_read_value(&FORM, text, &track->marks, row->line, &rate, problem)) {
        return false;
    }
    if (row->line == track->first_row.line) {
        track->recorded_rate = (uint32_t)rate;
    }
    return track->recorded_rate == (uint32_t)rate ||
           sim_fail(problem, row->line, "%s is %.40s, but a track has one rate, in its first row",
                    FORM.name, text);
}

static sim_read read_row(sim_track *track, sim_track_row *row, sim_problem *problem) {
    *row = (sim_track_row){.input = track->empty};
    const sim_read read = next_cells(track, &row->line, problem);
    if (read != SIM_READ_ONE) {
        return read;
    }
    const bool mark_is_open = learn_marks(track);
    if (mark_is_open && !track->looked_ahead && !look_ahead(track, problem)) {
        return SIM_READ_FAILED;
    }
    if (!check_width(track, row->line, problem) || !read_cells(track, row, problem) ||
        !read_rate(track, row, problem)) {
        return SIM_READ_FAILED;
    }
    if (mark_is_open) {
        note_open_mark(track, row);
    }
    return SIM_READ_ONE;
}

sim_read sim_track_next(sim_track *track, sim_track_row *row, sim_problem *problem) {
    static const sim_problem NO_GROUP = {
        0, "note: its members are passed over, since the tuning has no [group]"};
    sim_read read = SIM_READ_ONE;
    if (track->row_waits) {
        track->row_waits = false;
        *row = track->first_row;
    } else {
        read = read_row(track, row, problem);
    }
    if (track->doubts_members && !row->note && sim_row_has_members(&row->input)) {
        track->doubts_members = false;
        row->note = &NO_GROUP;
    }
    return read;
}

sim_exit sim_track_open_file(sim_track *track, const char *name, fxc_tuning *tuning) {
    const uint8_t kind = tuning->config.kind;
    sim_problem problem;
    FILE *stream = sim_input_open(name, &problem);
    const bool opened = stream && sim_track_open(track, stream, kind != FXC_KIND_2D, &problem);
    track->own_stream = stream;
    if (!opened) {
        return sim_report(name, &problem);
    }
    track->doubts_members = !tuning->config.has_group;
    if (track->doubt.text[0] != '\0') {
        sim_report(name, &track->doubt);
    }
    if (track->recorded_rate != 0 && track->recorded_rate != sim_tick_rate(tuning)) {
        sim_fail(&problem, 0,
                 "note: it was recorded at %" PRIu32 " Hz, so it is replayed at that rate and not "
                 "at the tuning's %" PRIu32 " Hz; settings that count ticks, such as max_step, act "
                 "differently",
                 track->recorded_rate, sim_tick_rate(tuning));
        sim_report(name, &problem);
        fxc_tuning_set(tuning, (fxc_item){fxc_setting_find(kind, "camera", "tick_rate"), 0},
                       (int32_t)track->recorded_rate);
    }
    return SIM_SUCCESS;
}

void sim_track_close_file(sim_track *track) {
    if (track->own_stream) {
        sim_track_close(track);
        sim_input_close(track->own_stream);
    }
}
