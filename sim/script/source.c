#include "source.h"

#include "sim/files/lines.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_SIZE ((size_t)1024 * 1024)

/* Lua's own file loader skips a byte-order mark and a `#!` line, but its string loader does not. */
static void blank_preamble(char *text) {
    if (strncmp(text, "\xEF\xBB\xBF", 3) == 0) {
        memset(text, ' ', 3);
        text += 3;
    }
    if (*text == '#') {
        memset(text, ' ', strcspn(text, "\r\n"));
    }
}

sim_exit script_source_read(script_source *source) {
    sim_problem problem;
    FILE *stream = sim_input_open(source->file, &problem);
    if (!stream) {
        return sim_report(source->file, &problem);
    }
    char *text = calloc(MAX_SIZE + 1, 1);
    const size_t size = text ? fread(text, 1, MAX_SIZE + 1, stream) : 0;
    sim_exit status = SIM_SUCCESS;
    if (!text || ferror(stream)) {
        status = sim_refuse("%s: cannot be read: %s", source->file, strerror(errno));
    } else if (size > MAX_SIZE) {
        status = sim_refuse("%s is over 1 MB, the limit for a script", source->file);
    } else if (strncmp(text, "\xFF\xFE", 2) == 0 || strncmp(text, "\xFE\xFF", 2) == 0) {
        status = sim_refuse("%s is UTF-16, which Lua cannot read; save it as UTF-8", source->file);
    }
    sim_input_close(stream);
    if (!text || status != SIM_SUCCESS) {
        free(text);
        return status;
    }
    blank_preamble(text);
    free(source->text);
    *source = (script_source){source->file, text, size};
    return SIM_SUCCESS;
}
