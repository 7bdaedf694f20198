#include "output.h"

#include "file_names.h"

#include <errno.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define DRAFT_SUFFIX ".XXXXXX"

#define MAX_DRAFTS 8

/* The unfinished files, for a signal's handler to remove. */
static const char *volatile drafts[MAX_DRAFTS];

static void swap_draft(const char *old, const char *new) {
    for (size_t i = 0; i < MAX_DRAFTS; i++) {
        if (drafts[i] == old) {
            drafts[i] = new;
            return;
        }
    }
}

static void remove_drafts_and_stop(int number) {
    for (size_t i = 0; i < MAX_DRAFTS; i++) {
        if (drafts[i]) {
            unlink(drafts[i]);
        }
    }
    raise(number);
}

/* A signal that is already handled, as by an open window, or ignored, is left so. */
static void remove_draft_if_stopped(const char *draft) {
    static const int numbers[] = {SIGHUP, SIGINT, SIGPIPE, SIGTERM};
    swap_draft(NULL, draft);
    for (size_t i = 0; i < sizeof numbers / sizeof numbers[0]; i++) {
        struct sigaction action;
        if (sigaction(numbers[i], NULL, &action) == 0 && action.sa_handler == SIG_DFL) {
            action.sa_handler = remove_drafts_and_stop;
            action.sa_flags = (int)SA_RESETHAND;
            sigaction(numbers[i], &action, NULL);
        }
    }
}

static mode_t new_file_mode(void) {
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* The draft lies beside the real file, past any link, since a rename cannot cross file systems. */
static FILE *open_draft(sim_output *output, bool exists, mode_t mode) {
    if (exists && access(output->name, W_OK) != 0) {
        return NULL;
    }
    output->target = sim_link_target(output->name);
    if (!output->target) {
        return NULL;
    }
    const size_t size = strlen(output->target) + sizeof DRAFT_SUFFIX;
    char *draft = malloc(size);
    if (!draft) {
        return NULL;
    }
    snprintf(draft, size, "%s" DRAFT_SUFFIX, output->target);
    const int file = mkstemp(draft);
    if (file < 0) {
        free(draft);
        return NULL;
    }
    output->draft = draft;
    remove_draft_if_stopped(draft);
    fchmod(file, mode); /* A drive with no permissions refuses this, and that does no harm. */
    return fdopen(file, "wb");
}

sim_exit sim_output_reopen(sim_output *output, const char *name) {
    *output = (sim_output){.name = name};
    struct stat existing;
    if (strcmp(name, "-") == 0) {
        output->name = "standard output";
        output->stream = stdout;
    } else if (stat(name, &existing) != 0) {
        output->stream = open_draft(output, false, new_file_mode());
    } else if (S_ISREG(existing.st_mode)) {
        output->stream = open_draft(output, true, existing.st_mode & 0777);
    } else {
        output->stream = fopen(name, "wb");
    }
    return output->stream ? SIM_SUCCESS : sim_output_close(output, sim_output_failed(output));
}

/* Inputs are kept by name, since an editor that saves a file gives it a new inode. */
typedef struct noted_input {
    struct noted_input *next;
    char name[];
} noted_input;

static noted_input *inputs;

void sim_note_input(const char *name) {
    for (const noted_input *input = inputs; input; input = input->next) {
        if (strcmp(input->name, name) == 0) {
            return;
        }
    }
    const size_t size = strlen(name) + 1;
    noted_input *input = malloc(sizeof *input + size);
    if (input) {
        memcpy(input->name, name, size);
        input->next = inputs;
        inputs = input;
    }
}

static bool is_input(const struct stat *file) {
    for (const noted_input *input = inputs; input; input = input->next) {
        struct stat other;
        const bool is_stdin = strcmp(input->name, "-") == 0;
        if ((is_stdin ? fstat(STDIN_FILENO, &other) : stat(input->name, &other)) == 0 &&
            sim_same_entry(file, &other)) {
            return true;
        }
    }
    return false;
}

static bool is_stream_of(const struct stat *file, int descriptor) {
    struct stat other;
    return fstat(descriptor, &other) == 0 && sim_same_entry(file, &other);
}

bool sim_is_printed_to(FILE *stream) {
    struct stat file;
    return fileno(stream) != STDOUT_FILENO && fstat(fileno(stream), &file) == 0 &&
           S_ISREG(file.st_mode) && is_stream_of(&file, STDOUT_FILENO);
}

sim_exit sim_output_open(sim_output *output, const char *name) {
    *output = (sim_output){.name = name};
    struct stat file;
    if (!sim_is_file(name, &file)) {
        return sim_output_reopen(output, name);
    }
    if (is_input(&file)) {
        return sim_refuse("that would write over the input %s; give the output another name", name);
    }
    /* Someone who names /dev/stdout wants the output where the command prints. */
    if (strncmp(name, "/dev/", strlen("/dev/")) != 0 &&
        (is_stream_of(&file, STDOUT_FILENO) || is_stream_of(&file, STDERR_FILENO))) {
        return sim_refuse("%s is also where this command prints; give the output another name",
                          name);
    }
    return sim_output_reopen(output, name);
}

sim_exit sim_output_failed(const sim_output *output) {
    return sim_refuse("cannot write to %s: %s", output->name, strerror(errno));
}

sim_exit sim_output_close(sim_output *output, sim_exit status) {
    if (output->stream) {
        const bool failed_earlier = ferror(output->stream);
        const int result = output->stream == stdout ? fflush(stdout) : fclose(output->stream);
        if (status == SIM_SUCCESS && (result != 0 || failed_earlier)) {
            status = sim_output_failed(output);
        }
    }
    if (output->draft) {
        if (status == SIM_SUCCESS && rename(output->draft, output->target) != 0) {
            status = sim_output_failed(output);
        }
        if (status != SIM_SUCCESS) {
            unlink(output->draft);
        }
        swap_draft(output->draft, NULL);
    }
    free(output->draft);
    free(output->target);
    *output = (sim_output){.name = output->name};
    return status;
}
