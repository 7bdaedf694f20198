/* Saves a tuning by editing the file that is there, so that its comments and order survive. */
#include "core/tuning/table.h"
#include "file_names.h"
#include "lines.h"
#include "output.h"
#include "tuning_file.h"
#include "tuning_lines.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Adding a line can turn on a switch, which can change the settings that inherit under it. Each
 * of those needs another pass over the text. */
#define EDIT_ROUNDS 4

typedef struct text {
    char *bytes;
    size_t size;
} text;

/* One pass over a file's text, towards the tuning that is wanted. */
typedef struct edit {
    const fxc_tuning *wanted;
    fxc_tuning old;
    sim_tuning_lines lines;
    FILE *to;
    const char *line_end;
} edit;

/* The last line that names anything in an item's section, or 0. */
static uint32_t section_end(const sim_tuning_lines *lines, fxc_item item) {
    uint32_t end = fxc_setting_is_of_key(item.setting) ? lines->key_lines[item.key] : 0;
    for (const sim_assignment *row = lines->rows; row < lines->rows + lines->count; row++) {
        end = fxc_items_share_section(row->item, item) ? row->line : end;
    }
    return end;
}

/* Adds the settings that belong after a line; for line 0, those that need a new section. */
static void add_settings(const edit *pass, uint32_t line) {
    fxc_item last = {0};
    for (fxc_item item = {0}; fxc_tuning_next(pass->wanted, &item);) {
        char word[FXC_TEXT_SIZE];
        if (!fxc_tuning_changed(pass->wanted, &pass->old, item) ||
            sim_tuning_lines_find(&pass->lines, item) || section_end(&pass->lines, item) != line) {
            continue;
        }
        if (line == 0 && !fxc_items_share_section(last, item)) {
            fprintf(pass->to, "%s[%s]%s", pass->line_end, fxc_item_section(item, word),
                    pass->line_end);
        }
        fprintf(pass->to, "%s = %s%s", item.setting->name,
                fxc_setting_text(item.setting, fxc_tuning_get(pass->wanted, item), word),
                pass->line_end);
        last = item;
    }
}

/* Copies a line, with its value replaced if that has changed, and adds what belongs after it. */
static void edit_line(const edit *pass, const char *line, uint32_t number) {
    const sim_assignment *row = pass->lines.rows;
    const sim_assignment *end = row + pass->lines.count;
    while (row < end && row->line != number) {
        row++;
    }
    const int32_t value = row < end ? fxc_tuning_get(pass->wanted, row->item) : 0;
    if (row < end && value != row->value) {
        char word[FXC_TEXT_SIZE];
        size_t start = strcspn(line, "=:") + 1;
        size_t stop = sim_ini_comment_start(line);
        start += strspn(line + start, " \t");
        while (stop > start && strchr(" \t", line[stop - 1])) {
            stop--;
        }
        fprintf(pass->to, "%.*s%s", (int)start, line,
                fxc_setting_text(row->item.setting, value, word));
        line += stop;
    }
    fprintf(pass->to, "%s%s", line, pass->line_end);
    bool heads_key = false;
    for (uint32_t key = 0; key < pass->lines.key_count; key++) {
        heads_key = heads_key || pass->lines.key_lines[key] == number;
    }
    if (row < end || heads_key) {
        add_settings(pass, number);
    }
}

static void keep_comment(const edit *pass, const char *line, uint32_t number) {
    (void)number;
    const char *comment = line + sim_ini_comment_start(line);
    if (*comment != '\0') {
        fprintf(pass->to, "%s%s", comment, pass->line_end);
    }
}

static void write_line(void *context, const char *line) {
    const edit *pass = context;
    fprintf(pass->to, "%s%s", line, pass->line_end);
}

static void for_each_line(edit *pass, FILE *from,
                          void (*visit)(const edit *pass, const char *line, uint32_t number)) {
    sim_lines lines;
    sim_problem unused;
    rewind(from);
    if (sim_lines_start(&lines, from, SIM_MAX_TUNING_SIZE, &unused)) {
        while (sim_lines_next(&lines, &unused) == SIM_READ_ONE) {
            pass->line_end = lines.after_return ? "\r\n" : pass->line_end;
            visit(pass, lines.text, lines.number);
        }
    }
}

static bool read_old(edit *pass, FILE *from, sim_problem *problem) {
    rewind(from);
    return sim_tuning_lines_read(from, &pass->lines, problem) &&
           sim_tuning_lines_check(&pass->lines, &pass->old, problem);
}

/* Edits until the text reads back as the tuning that is wanted. Returns false if it never does. */
static bool edit_in_place(edit *pass, FILE *original, text *result) {
    if (pass->old.config.kind != pass->wanted->config.kind ||
        pass->old.key_count != pass->wanted->key_count) {
        return false;
    }
    FILE *from = original;
    bool done = false;
    for (uint32_t round = 0; from && !done && round < EDIT_ROUNDS; round++) {
        text next = {0};
        pass->to = open_memstream(&next.bytes, &next.size);
        if (!pass->to) {
            break;
        }
        for_each_line(pass, from, edit_line);
        add_settings(pass, 0);
        fclose(pass->to);
        if (from != original) {
            fclose(from);
        }
        free(result->bytes);
        *result = next;
        sim_problem unused;
        from = fmemopen(next.bytes, next.size, "rb");
        if (!from || !sim_tuning_lines_read(from, &pass->lines, &unused)) {
            break;
        }
        sim_tuning_lines_apply(&pass->lines, &pass->old);
        done = sim_same_tuning(pass->wanted, &pass->old);
    }
    if (from && from != original) {
        fclose(from);
    }
    return done;
}

/* With another kind or other keys the lines are new, and the comments gather at the top. */
static void write_tuning(edit *pass, FILE *original, FILE *to) {
    text edited = {0};
    if (original && edit_in_place(pass, original, &edited)) {
        fwrite(edited.bytes, 1, edited.size, to);
    } else {
        pass->to = to;
        if (original) {
            for_each_line(pass, original, keep_comment);
        }
        fxc_tuning_write(pass->wanted, NULL, FXC_WRITE_CHANGED, write_line, pass);
    }
    free(edited.bytes);
}

static bool cannot_save(sim_problem *problem) {
    return sim_fail(problem, 0, "cannot be saved: %s", strerror(errno));
}

static bool replace(const char *name, edit *pass, FILE *original, sim_problem *problem) {
    sim_output output;
    if (sim_output_reopen(&output, name) != SIM_SUCCESS) {
        return cannot_save(problem);
    }
    write_tuning(pass, original, output.stream);
    return sim_output_close(&output, SIM_SUCCESS) == SIM_SUCCESS || cannot_save(problem);
}

bool sim_tuning_save(const char *name, const fxc_tuning *tuning, sim_problem *problem) {
    const fxc_status status = fxc_tuning_check(tuning);
    if (status != FXC_OK) {
        return sim_fail(problem, 0, "cannot be saved: %s", fxc_status_text(status));
    }
    edit pass = {.wanted = tuning, .line_end = "\n"};
    if (!sim_has_content(name)) {
        return replace(name, &pass, NULL, problem);
    }
    FILE *original = sim_input_open(name, problem);
    const bool saved = original && (read_old(&pass, original, problem)
                                        ? replace(name, &pass, original, problem)
                                        : sim_fail_more(problem, "; so it was not saved over"));
    sim_input_close(original);
    return saved;
}
