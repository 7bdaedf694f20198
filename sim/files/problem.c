#include "problem.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Controls, line separators, and the marks that reorder text. */
static bool steers_a_terminal(uint32_t character) {
    return character < ' ' || (character >= 0x7F && character <= 0x9F) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

static size_t announced_length(uint8_t first_byte) {
    return 1U + (first_byte >= 0xC0) + (first_byte >= 0xE0) + (first_byte >= 0xF0);
}

size_t sim_printable_length(const char *text) {
    static const uint32_t SMALLEST[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)text;
    if (bytes[0] >= 0x80 && (bytes[0] < 0xC0 || bytes[0] >= 0xF8)) {
        return 0;
    }
    const size_t length = announced_length(bytes[0]);
    uint32_t character = length == 1 ? bytes[0] : bytes[0] & 0x7FU >> length;
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return 0;
        }
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    const bool is_surrogate = character >= 0xD800 && character <= 0xDFFF;
    const bool is_valid = character >= SMALLEST[length] && character <= 0x10FFFF && !is_surrogate;
    return is_valid && !steers_a_terminal(character) ? length : 0;
}

/* The bytes of a character that lacks its end, as "%.40s" leaves one; or 0. */
static size_t cut_off_length(const char *text) {
    const uint8_t *bytes = (const uint8_t *)text;
    size_t length = 1;
    while (bytes[0] >= 0xC0 && (bytes[length] & 0xC0) == 0x80) {
        length++;
    }
    return length < announced_length(bytes[0]) ? length : 0;
}

/* The text quotes the file, which must not get to steer a terminal, so each byte that is not
 * printable becomes '?'. A cut-off character is dropped instead, if it follows a whole one of
 * several bytes: that is UTF-8 that was shortened, and not a letter of another encoding. */
static void append(sim_problem *problem, const char *format, va_list arguments) {
    char *end = problem->text + strlen(problem->text);
    /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): the callers start it */
    vsnprintf(end, sizeof problem->text - (size_t)(end - problem->text), format, arguments);
    for (size_t length = 0; *end != '\0'; end += length) {
        const size_t cut = length > 1 ? cut_off_length(end) : 0;
        memmove(end, end + cut, strlen(end + cut) + 1);
        length = sim_printable_length(end);
        if (length == 0 && *end != '\0') {
            *end++ = '?';
        }
    }
}

bool sim_fail(sim_problem *problem, uint32_t line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    problem->line = line;
    problem->text[0] = '\0';
    append(problem, format, arguments);
    va_end(arguments);
    return false;
}

bool sim_fail_more(sim_problem *problem, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    append(problem, format, arguments);
    va_end(arguments);
    return false;
}

const char *sim_describe(const char *file, const sim_problem *problem,
                         char message[SIM_MESSAGE_SIZE]) {
    sim_problem place;
    sim_fail(&place, 0, "%s", file);
    if (problem->line != 0) {
        sim_fail_more(&place, ":%" PRIu32, problem->line);
    }
    snprintf(message, SIM_MESSAGE_SIZE, "%s: %s", place.text, problem->text);
    return message;
}

sim_exit sim_report(const char *file, const sim_problem *problem) {
    char message[SIM_MESSAGE_SIZE];
    return sim_refuse("%s", sim_describe(file, problem, message));
}

void sim_print_notes(const char *const *notes, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        fprintf(stderr, "fixcam: %s\n", notes[i]);
    }
}
