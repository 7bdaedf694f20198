#include "csv_rows.h"

#include "names.h"

#include <string.h>

static void take_cell(void *bytes, size_t size, void *context) {
    sim_csv *csv = context;
    if (csv->count == SIM_MAX_CELLS || size >= sizeof csv->text - csv->used) {
        csv->overflowed = true;
        return;
    }
    char *cell = csv->text + csv->used;
    if (size > 0) {
        memcpy(cell, bytes, size);
    }
    cell[size] = '\0';
    csv->used += size + 1;
    sim_plain_text(cell);
    csv->cells[csv->count++] = sim_trim(cell);
}

static void take_row(int terminator, void *context) {
    (void)terminator;
    ((sim_csv *)context)->whole = true;
}

void sim_csv_start(sim_csv *csv) {
    csv_init(&csv->parser, CSV_REPALL_NL);
    csv->whole = true;
}

void sim_csv_free(sim_csv *csv) {
    csv_free(&csv->parser);
}

void sim_csv_restart(sim_csv *csv, char delimiter) {
    sim_csv_free(csv);
    sim_csv_start(csv);
    csv_set_delim(&csv->parser, (unsigned char)delimiter);
}

void sim_csv_feed(sim_csv *csv, const char *line) {
    if (csv->whole) {
        csv->whole = csv->overflowed = false;
        csv->count = 0;
        csv->used = csv->fed = 0;
    }
    const size_t length = strlen(line);
    csv->fed += length + 1;
    if (csv->fed > SIM_MAX_LINE + 1 ||
        csv_parse(&csv->parser, line, length, take_cell, take_row, csv) != length ||
        csv_parse(&csv->parser, "\n", 1, take_cell, take_row, csv) != 1) {
        csv->overflowed = true;
    }
}

bool sim_csv_is_blank(const sim_csv *csv) {
    for (uint32_t cell = 0; cell < csv->count; cell++) {
        if (csv->cells[cell][0] != '\0') {
            return false;
        }
    }
    return true;
}
