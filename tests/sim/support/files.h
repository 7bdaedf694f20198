/* Writes tunings and tracks, and runs `fixcam trace` on them. */
#ifndef TESTS_SIM_SUPPORT_FILES_H
#define TESTS_SIM_SUPPORT_FILES_H

#include "program.h"

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

void write_text(const char *path, const char *text);
void write_bytes(const char *path, const void *bytes, size_t size);

/** Writes a text between two others, so many times over. */
void write_repeated(const char *path, const char *head, const char *text, size_t times,
                    const char *tail);

/** Writes "a.ini" and "a.csv", but for a text that is null, and traces them. */
int trace_texts(const char *tuning, const char *track);

/** The same, which must succeed with nothing on standard error. The caller frees the output. */
char *clean_trace(const char *tuning, const char *track);

/** The same, which must exit with 2 and say this. */
void assert_refused(const char *tuning, const char *track, const char *message);

/** A cell of the last trace, by its tick and its column from 0. */
double traced(int tick, int column);

#endif
