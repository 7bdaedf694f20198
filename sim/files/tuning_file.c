#include "tuning_file.h"

#include "lines.h"
#include "tuning_lines.h"

bool sim_same_tuning(const fxc_tuning *first, const fxc_tuning *second) {
    bool same = first->config.kind == second->config.kind && first->key_count == second->key_count;
    for (fxc_item item = {0}; same && fxc_tuning_next(first, &item);) {
        same = !fxc_tuning_changed(first, second, item);
    }
    return same;
}

/* Notes are printed only for a file that has a name. */
static bool read_tuning(FILE *stream, const char *name, fxc_tuning *tuning, sim_problem *problem) {
    sim_tuning_lines lines;
    fxc_tuning read;
    if (!sim_tuning_lines_read(stream, &lines, problem) ||
        !sim_tuning_lines_check(&lines, &read, problem)) {
        return false;
    }
    if (name) {
        sim_tuning_lines_note(&lines, &read, name);
    }
    *tuning = read;
    return true;
}

bool sim_tuning_read(FILE *stream, fxc_tuning *tuning, sim_problem *problem) {
    return read_tuning(stream, NULL, tuning, problem);
}

bool sim_tuning_load(const char *name, fxc_tuning *tuning, sim_problem *problem) {
    FILE *stream = sim_input_open(name, problem);
    const bool good = stream && read_tuning(stream, name, tuning, problem);
    sim_input_close(stream);
    return good;
}
