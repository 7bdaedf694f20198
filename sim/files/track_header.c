/* Finds a track's header, below any title, and with it the delimiter and the columns. */
#include "names.h"
#include "track_reader.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define DELIMITERS ",;\t|"
/* In shorter names one letter is all the difference. */
#define SHORTEST_DOUBTED_NAME 4

/* A cell's name, without any unit in brackets after it. Returns that unit, or "". */
static const char *split_name(const char *cell, char name[SIM_NAME_SIZE]) {
    char *bracket = strpbrk(sim_name(cell, name), "([");
    if (!bracket || bracket == name) {
        return "";
    }
    bracket[bracket[-1] == '_' ? -1 : 0] = '\0';
    bracket[1 + strcspn(bracket + 1, ")]")] = '\0';
    return bracket + 1;
}

static bool is_own_unit(const sim_column *column, const char *unit) {
    char word[SIM_NAME_SIZE + 2];
    snprintf(word, sizeof word, " %s ", unit);
    const bool angle = column->form.type == FXC_SETTING_ANGLE;
    return *unit == '\0' ||
           strstr(angle ? " deg degrees \u00B0 " : " px pixels m metres meters units s ", word);
}

static bool has_cell(const sim_csv *csv, const char *wanted) {
    for (uint32_t cell = 0; cell < csv->count; cell++) {
        char name[SIM_NAME_SIZE];
        split_name(csv->cells[cell], name);
        if (strcmp(name, wanted) == 0) {
            return true;
        }
    }
    return false;
}

/* Tries each delimiter. A line with only one of x and y is noted, in case no header follows. */
static bool is_header(sim_track *track, const char *line, sim_problem *missing) {
    for (const char *delimiter = DELIMITERS; *delimiter != '\0'; delimiter++) {
        sim_csv_restart(&track->csv, *delimiter);
        sim_csv_feed(&track->csv, line);
        const bool x = has_cell(&track->csv, "x"), y = has_cell(&track->csv, "y");
        if (x && y && track->csv.whole) {
            track->delimiter = *delimiter;
            return true;
        }
        if (x != y) {
            sim_fail(missing, track->lines.number, "the header has no column %s, which is required",
                     x ? "y" : "x");
        }
    }
    return false;
}

/* Keeps the header's first doubt: a name that is a letter off a `known` one, or a facing of the
 * other kind of camera. */
static void note_doubt(sim_track *track, const char *name, const char *known, bool applies) {
    const uint32_t distance = sim_name_distance(name, known);
    if (track->doubt.text[0] != '\0' || strlen(known) < SHORTEST_DOUBTED_NAME) {
        return;
    }
    if (distance == 1 && applies) {
        sim_fail(&track->doubt, track->lines.number,
                 "note: column '%s' is passed over; did you mean '%s'?", name, known);
    } else if (distance == 0 && strncmp(name, "facing", strlen("facing")) == 0) {
        sim_fail(&track->doubt, track->lines.number,
                 "note: column '%s' is passed over; 2D takes facing_x and facing_y, and 3D facing",
                 name);
    }
}

static const sim_column *find_column(sim_track *track, const char *name) {
    for (const sim_column *column = sim_columns; column < sim_columns + sim_column_count;
         column++) {
        if (strcmp(name, column->form.name) == 0) {
            if (sim_column_applies(column, track->is_3d)) {
                return column;
            }
            note_doubt(track, name, name, false);
            return NULL;
        }
    }
    if (strncmp(name, "member", strlen("member")) == 0 && !track->is_3d &&
        track->doubt.text[0] == '\0') {
        sim_fail(
            &track->doubt, track->lines.number,
            "note: column '%s' is passed over; the subject is member 1, with member1_radius "
            "and member1_weight, and member2 to member%d each take _x, _y, _radius and _weight",
            name, FXC_MAX_TICK_MEMBERS);
    }
    for (uint32_t index = 0; index < sim_column_count; index++) {
        const sim_column *column = &sim_columns[index];
        note_doubt(track, name, column->form.name, sim_column_applies(column, track->is_3d));
    }
    note_doubt(track, name, "hash", true);
    return NULL;
}

static bool take_header(sim_track *track, sim_problem *problem) {
    const uint32_t line = track->lines.number;
    if (track->csv.overflowed) {
        return sim_fail(problem, line, "there are more columns than the limit of %d",
                        SIM_MAX_CELLS);
    }
    track->cell_count = track->csv.count;
    track->has_hashes = false;
    track->hash_cell = track->rate_cell = UINT32_MAX;
    track->doubt.text[0] = '\0';
    for (uint32_t cell = 0; cell < track->cell_count; cell++) {
        char name[SIM_NAME_SIZE];
        const char *unit = split_name(track->csv.cells[cell], name);
        const sim_column *column = find_column(track, name);
        const bool is_hash = strcmp(name, "hash") == 0;
        const bool is_rate = strcmp(name, SIM_RATE_COLUMN) == 0;
        bool repeated = (is_hash && track->has_hashes) || (is_rate && track->rate_cell < cell);
        for (uint32_t before = 0; column && before < cell; before++) {
            repeated = repeated || track->columns[before] == column;
        }
        if (repeated) {
            return sim_fail(problem, line, "duplicate column '%s'", name);
        }
        if (column && !is_own_unit(column, unit)) {
            return sim_fail(problem, line,
                            "column %s is in '%s', but a track is in world units, seconds and "
                            "degrees",
                            name, unit);
        }
        track->columns[cell] = column;
        track->has_hashes = track->has_hashes || is_hash;
        track->hash_cell = is_hash ? cell : track->hash_cell;
        track->rate_cell = is_rate ? cell : track->rate_cell;
        track->needed_cells = column || is_hash ? cell + 1 : track->needed_cells;
    }
    return true;
}

static bool check_version(const sim_track *track, sim_problem *problem) {
    static const char PREFIX[] = "fixcam_track_version_";
    char name[SIM_NAME_SIZE];
    sim_name(track->lines.text + strspn(track->lines.text, "#;/ \t"), name);
    const bool says = strncmp(name, PREFIX, sizeof PREFIX - 1) == 0;
    const long version = says ? strtol(name + sizeof PREFIX - 1, NULL, 10) : FXC_TUNING_VERSION;
    return version <= FXC_TUNING_VERSION ||
           sim_fail(problem, track->lines.number,
                    "this track is version %ld, which is newer than version %d that "
                    "fixcam " FXC_VERSION " reads",
                    version, FXC_TUNING_VERSION);
}

/* Some tools write the header as a comment. That counts unless a plain header comes next. */
static bool find_header(sim_track *track, sim_problem *problem) {
    sim_problem missing = {1, "there is no header: a row that names the columns x and y"};
    char *line = track->lines.text;
    char commented = '\0';
    while (track->lines.number < SIM_MAX_TITLE_LINES) {
        const sim_read read = sim_lines_next(&track->lines, problem);
        if (read == SIM_READ_END) {
            break;
        }
        if (read == SIM_READ_FAILED || !check_version(track, problem)) {
            return false;
        }
        const char *start = line + strspn(line, " \t");
        const bool is_comment = *start == '#';
        char *remark = is_comment ? NULL : strstr(line, " # ");
        if (remark && !commented && !strchr(line, '"')) {
            *remark = '\0';
        }
        if (is_header(track, is_comment ? start + 1 : line, &missing)) {
            const bool taken = take_header(track, problem);
            if (!taken || !is_comment) {
                return taken;
            }
            commented = track->delimiter;
        } else if (commented && !is_comment && *start != '\0') {
            track->line_waits = true;
            break;
        }
    }
    return commented || sim_fail(problem, missing.line, "%s", missing.text);
}

bool sim_track_open(sim_track *track, FILE *stream, bool is_3d, sim_problem *problem) {
    *track = (sim_track){.is_3d = is_3d, .empty = sim_empty_row(is_3d)};
    sim_csv_start(&track->csv);
    if (!sim_lines_start(&track->lines, stream, SIM_MAX_TRACK_SIZE, problem) ||
        !find_header(track, problem)) {
        return false;
    }
    sim_csv_restart(&track->csv, track->delimiter);
    track->marks.favours_comma = track->delimiter == ';';
    if (track->rate_cell == UINT32_MAX) {
        return true;
    }
    const sim_read read = sim_track_next(track, &track->first_row, problem);
    track->row_waits = read == SIM_READ_ONE;
    return read != SIM_READ_FAILED;
}

void sim_track_close(sim_track *track) {
    sim_csv_free(&track->csv);
}
