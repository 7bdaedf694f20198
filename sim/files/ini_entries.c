#include "ini_entries.h"

#include "fixcam/tuning.h"
#include "lines.h"

#include <ctype.h>
#include <ini.h>
#include <string.h>

typedef struct ini_source {
    sim_lines lines;
    sim_entries *entries;
    sim_problem *problem;
    bool failed, in_section;
    uint32_t title_line;
    /** The last line, if it is no heading and inih has not yet reported it as an assignment. */
    bool unanswered;
} ini_source;

size_t sim_ini_comment_start(const char *line) {
    size_t at = 0;
    for (; line[at] != '\0'; at++) {
        /* "1;5" is a slip of the finger, and must not be read as 1. */
        const bool within_number =
            at > 0 && isdigit((uint8_t)line[at - 1]) && isdigit((uint8_t)line[at + 1]);
        if ((strchr(";#", line[at]) && !within_number) || strncmp(line + at, "//", 2) == 0) {
            break;
        }
    }
    return at;
}

/* Leaves inih no comment to overflow its line, and no indent, which it takes as a continuation. */
static void tidy(char *line) {
    sim_plain_text(line);
    line[sim_ini_comment_start(line)] = '\0';
    char *to = line;
    for (const char *from = line; *from != '\0'; from++) {
        if (!isspace((uint8_t)*from)) {
            *to++ = *from;
        } else if (to > line && from[1] != '\0' && !isspace((uint8_t)from[1])) {
            *to++ = ' ';
        }
    }
    *to = '\0';
}

static sim_entry *add_entry(ini_source *source, const char *section) {
    if (source->entries->count == SIM_MAX_ENTRIES) {
        source->failed = !sim_fail(source->problem, source->lines.number,
                                   "there are over %d headings and settings", SIM_MAX_ENTRIES);
        return NULL;
    }
    sim_entry *entry = &source->entries->rows[source->entries->count++];
    *entry = (sim_entry){.line = source->lines.number};
    sim_name(section, entry->section);
    return entry;
}

/* inih reports no heading by itself, and drops whatever follows the bracket. */
static bool take_heading(ini_source *source, const char *line) {
    const size_t end = strcspn(line, "]");
    if (line[end] == '\0' || line[end + 1] != '\0') {
        return sim_fail(source->problem, source->lines.number,
                        "'%.60s' is not a heading, which stands alone on its line, as in [follow]",
                        line);
    }
    char section[SIM_MAX_ENTRY_LENGTH + 1];
    snprintf(section, sizeof section, "%.*s", (int)end - 1, line + 1);
    sim_entry *entry = add_entry(source, section);
    if (entry) {
        entry->is_heading = true;
    }
    source->in_section = true;
    return entry != NULL;
}

/* Words above the first heading are a title, unless they look like a setting. */
static bool is_title(const ini_source *source, const char *line) {
    if (source->in_section || *line == '\0' || *line == '[' || strchr(line, '=')) {
        return false;
    }
    char before[SIM_NAME_SIZE], name[SIM_NAME_SIZE];
    snprintf(before, sizeof before, "%.*s", (int)strcspn(line, ":0123456789"), line);
    sim_name(before, name);
    for (uint32_t row = 0; fxc_setting_at(row); row++) {
        if (strcmp(name, fxc_setting_at(row)->name) == 0) {
            return false;
        }
    }
    return strcmp(name, "version") != 0;
}

static bool take_line(ini_source *source, char *line, size_t room) {
    tidy(line);
    if (is_title(source, line)) {
        source->title_line = source->title_line ? source->title_line : source->lines.number;
        *line = '\0';
    }
    if (strlen(line) > SIM_MAX_ENTRY_LENGTH || strlen(line) >= room) {
        return sim_fail(source->problem, source->lines.number,
                        "the line is longer than the limit of %d bytes, without its comment",
                        SIM_MAX_ENTRY_LENGTH);
    }
    source->unanswered = *line != '\0' && *line != '[';
    return *line != '[' || take_heading(source, line);
}

/* inih's source of lines. It takes null for the end, so a failure is noted in the source. */
static char *give_line(char *to, int room, void *context) {
    ini_source *source = context;
    if (source->unanswered) {
        source->failed =
            !sim_fail(source->problem, source->lines.number,
                      "'%.60s' is neither a [section] nor a name = value", source->lines.text);
    }
    const sim_read read =
        source->failed ? SIM_READ_FAILED : sim_lines_next(&source->lines, source->problem);
    if (read == SIM_READ_ONE && take_line(source, source->lines.text, (size_t)room)) {
        return memcpy(to, source->lines.text, strlen(source->lines.text) + 1);
    }
    source->failed = read != SIM_READ_END;
    return NULL;
}

static int take_assignment(void *context, const char *section, const char *name,
                           const char *value) {
    ini_source *source = context;
    sim_entry *entry = add_entry(source, section);
    source->unanswered = false;
    if (entry) {
        char text[sizeof entry->value];
        snprintf(text, sizeof text, "%s", value ? value : "");
        snprintf(entry->value, sizeof entry->value, "%s", sim_trim(text));
        sim_name(name, entry->name);
    }
    return entry != NULL;
}

bool sim_read_entries(FILE *stream, sim_entries *entries, sim_problem *problem) {
    ini_source source = {.entries = entries, .problem = problem};
    entries->count = 0;
    if (!sim_lines_start(&source.lines, stream, SIM_MAX_TUNING_SIZE, problem)) {
        return false;
    }
    const int result = ini_parse_stream(give_line, &source, take_assignment, &source);
    if (source.failed) {
        return false;
    }
    if (result != 0) {
        return sim_fail(problem, result > 0 ? (uint32_t)result : 0, "this is not an INI file");
    }
    return source.title_line == 0 || source.in_section ||
           sim_fail(problem, source.title_line,
                    "this is not a tuning: it has no [section], such as [follow]");
}
