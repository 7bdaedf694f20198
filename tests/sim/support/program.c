#include "program.h"

#include "support/unit.h"

#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

static char simulator[PATH_MAX];
static char scratch[PATH_MAX];

int enter_scratch_folder(void **state) {
    (void)state;
    const char *name = getenv("FIXCAM");
    const char *parent = getenv("TMPDIR");
    if (!name || !realpath(name, simulator)) {
        print_error("FIXCAM must name the simulator\n");
        return -1;
    }
    snprintf(scratch, sizeof scratch, "%s/fixcam-test-XXXXXX", parent ? parent : "/tmp");
    return mkdtemp(scratch) ? chdir(scratch) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

int leave_scratch_folder(void **state) {
    (void)state;
    return nftw(scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

const char *simulator_path(void) {
    return simulator;
}

pid_t start_program(const char *const *words, const char *output, const char *errors) {
    const int flags = O_WRONLY | O_CREAT | O_TRUNC;
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output, flags, 0600);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, errors, flags, 0600);
    const char *path = strcmp(words[0], "fixcam") == 0 ? simulator : words[0];
    pid_t program = 0;
    const int error = posix_spawnp(&program, path, &files, NULL, (char *const *)words, environ);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) {
        fail_msg("cannot run %s: %s", path, strerror(error));
    }
    return program;
}

int wait_for_program(pid_t program) {
    int status = 0;
    assert_int_equal(waitpid(program, &status, 0), program);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

int run_program(const char *const *words) {
    return wait_for_program(start_program(words, "out", "err"));
}

const char *text_of(const char *path) {
    static char text[1 << 16];
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}

void assert_file_has(const char *path, const char *text) {
    if (!strstr(text_of(path), text)) {
        fail_msg("'%s' is not in %s:\n%s", text, path, text_of(path));
    }
}

bool wait_on(int *waits) {
    nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
    return ++*waits < 1000;
}
