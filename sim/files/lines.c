#include "lines.h"

#include "output.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define MEBIBYTE_BITS 20

FILE *sim_input_open(const char *name, sim_problem *problem) {
    FILE *stream = strcmp(name, "-") == 0 ? stdin : fopen(name, "rb");
    if (!stream) {
        sim_fail(problem, 0, "cannot be read: %s", strerror(errno));
        return NULL;
    }
    if (sim_is_printed_to(stream)) {
        sim_fail(problem, 0, "is also standard output; send that to another file");
        sim_input_close(stream);
        return NULL;
    }
    sim_note_input(name);
    return stream;
}

void sim_input_close(FILE *stream) {
    if (stream && stream != stdin) {
        fclose(stream);
    }
}

static bool too_large(const sim_lines *lines, sim_problem *problem) {
    return sim_fail(problem, 0, "the file is larger than the limit of %" PRIu64 " MiB",
                    lines->max_size >> MEBIBYTE_BITS);
}

bool sim_lines_start(sim_lines *lines, FILE *stream, uint64_t max_size, sim_problem *problem) {
    *lines = (sim_lines){.stream = stream, .max_size = max_size};
    struct stat file;
    if (fileno(stream) >= 0 && fstat(fileno(stream), &file) == 0 && S_ISREG(file.st_mode) &&
        (uint64_t)file.st_size > max_size) {
        return too_large(lines, problem);
    }
    const int first = getc(stream);
    if (first != 0xFF && first != 0xFE) {
        ungetc(first, stream);
        return !ferror(stream) || sim_fail(problem, 0, "cannot be read: %s", strerror(errno));
    }
    lines->encoding = first == 0xFF ? SIM_UTF16_LITTLE : SIM_UTF16_BIG;
    /* UTF-16's mark is these two bytes, in either order. */
    return getc(stream) == (first == 0xFF ? 0xFE : 0xFF) ||
           sim_fail(problem, 1, "this is not a text file");
}

/* A byte, a UTF-16 unit, or EOF. Half a unit comes as 0, which no text holds. */
static int next_unit(sim_lines *lines) {
    const int first = getc_unlocked(lines->stream);
    if (first == EOF || lines->encoding == SIM_BYTES) {
        lines->size += first != EOF;
        return first;
    }
    const int second = getc_unlocked(lines->stream);
    lines->size += 2;
    if (second == EOF) {
        return 0;
    }
    return lines->encoding == SIM_UTF16_LITTLE ? second << 8 | first : first << 8 | second;
}

/* Joins the two halves of a UTF-16 character beyond the first 65,536. A lone half becomes '?'. */
static int next_character(sim_lines *lines) {
    enum { FIRST_HALVES = 0xD800, SECOND_HALVES = 0xDC00, HALF_BITS = 10, HALVES = 1 << HALF_BITS };
    const int unit = next_unit(lines);
    if (lines->encoding == SIM_BYTES || unit < FIRST_HALVES || unit >= SECOND_HALVES + HALVES) {
        return unit;
    }
    if (unit >= SECOND_HALVES) {
        return '?';
    }
    const int second = next_unit(lines);
    if (second < SECOND_HALVES || second >= SECOND_HALVES + HALVES) {
        return second < ' ' ? second : '?';
    }
    return 0x10000 + ((unit - FIRST_HALVES) << HALF_BITS) + (second - SECOND_HALVES);
}

/* Appends it as UTF-8, and returns the new length. */
static size_t put_character(sim_lines *lines, size_t length, int character) {
    static const int LEADS[] = {0, 0xC0, 0xE0, 0xF0};
    int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    more = lines->encoding == SIM_BYTES ? 0 : more;
    lines->text[length++] = (char)(LEADS[more] | character >> 6 * more);
    while (more-- > 0) {
        lines->text[length++] = (char)(0x80 | (character >> 6 * more & 0x3F));
    }
    return length;
}

sim_read sim_lines_next(sim_lines *lines, sim_problem *problem) {
    size_t length = 0;
    int unit = next_character(lines);
    if (unit == '\n' && lines->after_return) {
        unit = next_character(lines);
    }
    for (; unit > 0 && unit != '\n' && unit != '\r' && length <= SIM_MAX_LINE;
         unit = next_character(lines)) {
        length = put_character(lines, length, unit);
    }
    lines->text[length] = '\0';
    lines->after_return = unit == '\r';
    if (unit == EOF && ferror(lines->stream)) {
        sim_fail(problem, 0, "cannot be read: %s", strerror(errno));
    } else if (unit == 0) {
        sim_fail(problem, lines->number + 1, "this is not text: the line holds a zero byte");
    } else if (length > SIM_MAX_LINE) {
        sim_fail(problem, lines->number + 1, "the line is longer than the limit of %d bytes",
                 SIM_MAX_LINE);
    } else if (lines->size > lines->max_size) {
        too_large(lines, problem);
    } else if (unit == EOF && length == 0) {
        return SIM_READ_END;
    } else {
        lines->number++;
        while (strncmp(lines->text, BYTE_ORDER_MARK, 3) == 0) {
            length -= 3;
            memmove(lines->text, lines->text + 3, length + 1);
        }
        return SIM_READ_ONE;
    }
    return SIM_READ_FAILED;
}

void sim_plain_text(char *text) {
    static const struct {
        const char *fancy;
        char plain;
    } LOOK_ALIKES[] = {{"\u00A0", ' '}, {"\u202F", ' '},  {"\u2009", ' '}, {"\u200B", ' '},
                       {"\uFEFF", ' '}, {"\u2212", '-'},  {"\u2013", '-'}, {"\u201C", '"'},
                       {"\u201D", '"'}, {"\u2018", '\''}, {"\u2019", '\''}};
    const size_t count = sizeof LOOK_ALIKES / sizeof LOOK_ALIKES[0];
    char *to = text;
    while (*text != '\0') {
        size_t row = (unsigned char)*text < 0x80 ? count : 0;
        while (row < count &&
               strncmp(text, LOOK_ALIKES[row].fancy, strlen(LOOK_ALIKES[row].fancy)) != 0) {
            row++;
        }
        if (row < count) {
            *to++ = LOOK_ALIKES[row].plain;
            text += strlen(LOOK_ALIKES[row].fancy);
        } else {
            *to++ = *text++;
        }
    }
    *to = '\0';
}
