#include "problem.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* The text quotes the file, which must not get to steer a terminal. */
static void append(sim_problem *problem, const char *format, va_list arguments) {
    char *end = problem->text + strlen(problem->text);
    /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): the callers start it */
    vsnprintf(end, sizeof problem->text - (size_t)(end - problem->text), format, arguments);
    for (; *end != '\0'; end++) {
        if (*end < ' ' || *end > '~') {
            *end = '?';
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

sim_exit sim_report(const char *file, const sim_problem *problem) {
    return problem->line == 0
               ? sim_refuse("%s: %s", file, problem->text)
               : sim_refuse("%s:%" PRIu32 ": %s", file, problem->line, problem->text);
}
