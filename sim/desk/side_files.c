#include "side_files.h"

#include "sim/files/fingerprint.h"
#include "sim/files/output.h"
#include "tunings.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Room for any tuning that is written here, and for a track's header. */
#define HEAD_SIZE 32768
#define STAMP_SIZE 96

/* Reads the start of a file. Returns false if there is nothing of that name. */
static bool read_head(const char *name, char head[HEAD_SIZE]) {
    struct stat file;
    head[0] = '\0';
    if (stat(name, &file) != 0) {
        return errno != ENOENT;
    }
    FILE *stream = S_ISREG(file.st_mode) ? fopen(name, "rb") : NULL;
    if (stream) {
        head[fread(head, 1, HEAD_SIZE - 1, stream)] = '\0';
        (void)fclose(stream);
    }
    return true;
}

/* A tuning's last line, with a fingerprint of the text above it, by which an edit shows. */
static char *stamp_for(const char *text, size_t size, char stamp[STAMP_SIZE]) {
    const uint32_t hash = (uint32_t)sim_fingerprint(SIM_EMPTY_FINGERPRINT, text, size);
    snprintf(stamp, STAMP_SIZE,
             "; The next recording replaces this file, unless you edit it. %08" PRIx32 "\n", hash);
    return stamp;
}

static bool is_unedited(const char *text) {
    char stamp[STAMP_SIZE];
    const char *last_line = strrchr(text, ';');
    return last_line && strcmp(last_line, stamp_for(text, (size_t)(last_line - text), stamp)) == 0;
}

static sim_file_name name_instead_of(const char *name) {
    const sim_file_name other = sim_unused_name(name);
    fprintf(stderr, "%s is kept, since it is not as a recording wrote it; using %s\n", name,
            other.text);
    return other;
}

sim_exit sim_write_tuning_beside(const char *track, const fxc_tuning *tuning, sim_file_name *name) {
    static char old[HEAD_SIZE];
    char *text = NULL;
    size_t size = 0;
    FILE *memory = open_memstream(&text, &size);
    if (!memory) {
        return sim_refuse("there is not enough memory");
    }
    sim_print_tuning(memory, tuning);
    (void)fclose(memory);

    snprintf(name->text, sizeof name->text, "%s.ini", track);
    const bool exists = read_head(name->text, old);
    const bool is_the_same = exists && strcmp(old, text) == 0;
    if (exists && !is_the_same && !is_unedited(old)) {
        *name = name_instead_of(name->text);
    }
    sim_output output = {0};
    const sim_exit status = is_the_same ? SIM_SUCCESS : sim_output_open(&output, name->text);
    if (output.stream) {
        char stamp[STAMP_SIZE];
        fprintf(output.stream, "%s%s", text, stamp_for(text, size, stamp));
    }
    free(text);
    return sim_output_close(&output, status);
}

/* A recording has every column, which a track that is made by hand or logged does not. */
static bool is_recording(char *head) {
    head[strcspn(head, "\n")] = '\0';
    const char *last = strrchr(head, ',');
    return strncmp(head, "x,y,", 4) == 0 && strstr(head, ",blast_attack,blast_decay,") && last &&
           strcmp(last, ",hash") == 0;
}

sim_file_name sim_free_track_name(const char *name) {
    static char head[HEAD_SIZE];
    if (read_head(name, head) && !is_recording(head)) {
        return name_instead_of(name);
    }
    sim_file_name same;
    snprintf(same.text, sizeof same.text, "%s", name);
    return same;
}
