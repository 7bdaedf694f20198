#include "files.h"

#include "support/unit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void write_bytes(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void write_text(const char *path, const char *text) {
    write_bytes(path, text, strlen(text));
}

void write_repeated(const char *path, const char *head, const char *text, size_t times,
                    const char *tail) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(head, file);
    for (size_t i = 0; i < times; i++) {
        fputs(text, file);
    }
    fputs(tail, file);
    assert_int_equal(fclose(file), 0);
}

int trace_texts(const char *tuning, const char *track) {
    if (tuning) {
        write_text("a.ini", tuning);
    }
    if (track) {
        write_text("a.csv", track);
    }
    return run_program(WORDS("fixcam", "trace", "a.ini", "a.csv"));
}

char *clean_trace(const char *tuning, const char *track) {
    const int status = trace_texts(tuning, track);
    if (status != 0 || *text_of("err") != '\0') {
        fail_msg("status %d, %s\n%s\n%s", status, text_of("err"), tuning ? tuning : "",
                 track ? track : "");
    }
    return strdup(text_of("out"));
}

void assert_refused(const char *tuning, const char *track, const char *message) {
    const int status = trace_texts(tuning, track);
    assert_file_has("err", message);
    assert_int_equal(status, 2);
}

double traced(int tick, int column) {
    const char *at = text_of("out");
    for (int passed = 0; passed < tick + 1 + column; passed++) {
        at += strcspn(at, passed <= tick ? "\n" : ",");
        assert_int_not_equal(*at++, '\0');
    }
    char *end = NULL;
    const double value = strtod(at, &end);
    assert_ptr_not_equal(end, at);
    return value;
}
