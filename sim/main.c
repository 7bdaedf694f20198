/* Picks the command, and answers --help and --version. */
#include "boards/sdl/desktop.h"
#include "commands.h"
#include "demo/scene.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

typedef struct command {
    const char *name;
    sim_command_id id;
    sim_exit (*run)(const sim_options *options);
    const char *help, *files;
} command;

static const command COMMANDS[] = {
    {"play", SIM_PLAY, sim_play, "play the demo in a window", ""},
    {"tour", SIM_TOUR, sim_tour, "run the demo's scripted tour once, with no window", ""},
    {"trace", SIM_TRACE, sim_trace, "print the view for each row of a track, and check its hashes",
     " TUNING.ini TRACK.csv"},
    {"export", SIM_EXPORT, sim_export, "print a tuning as a C header", " TUNING.ini"},
};

static void print_help(void) {
    puts("Usage: fixcam COMMAND [OPTION]...\n"
         "The simulator of fixcam, a fixed-point game camera.");
    for (const command *row = COMMANDS; row < COMMANDS + DEMO_COUNT(COMMANDS); row++) {
        printf("\nfixcam %s%s: %s\n", row->name, row->files, row->help);
        sim_print_options(row->id);
    }
    printf("\nAnywhere:\n"
           "  -h, --help           show this help\n"
           "  --version            show the version\n"
           "\nA FILE of - is standard output, or input. The scenes are: %s.\n"
           "\nKeys:\n%s"
           "\nExit status: 0 success, 1 a failed check, 2 bad usage or input.\n",
           sim_scene_names(), desktop_key_help);
}

static bool has_word(int count, char *const *words, const char *word) {
    for (int i = 0; i < count; i++) {
        if (strcmp(words[i], word) == 0) {
            return true;
        }
    }
    return false;
}

static sim_exit run(int count, char *const *words) {
    if (count < 1) {
        return sim_refuse("name a command, as in 'fixcam play'; see 'fixcam --help'");
    }
    if (has_word(count, words, "--help") || has_word(count, words, "-h") ||
        strcmp(words[0], "help") == 0) {
        print_help();
        return SIM_SUCCESS;
    }
    if (has_word(count, words, "--version")) {
        puts("fixcam " FXC_VERSION);
        return SIM_SUCCESS;
    }
    for (const command *row = COMMANDS; row < COMMANDS + DEMO_COUNT(COMMANDS); row++) {
        if (strcmp(words[0], row->name) == 0) {
            sim_options options;
            const sim_exit status =
                sim_parse_options(row->id, row->name, count - 1, words + 1, &options);
            return status == SIM_SUCCESS ? row->run(&options) : status;
        }
    }
    return sim_refuse("there is no command '%s'; see 'fixcam --help'", words[0]);
}

int main(int argc, char **argv) {
    const sim_exit status = run(argc - 1, argv + 1);
    if (status == SIM_SUCCESS && (fflush(stdout) != 0 || ferror(stdout))) {
        return (int)sim_refuse("cannot write to standard output: %s", strerror(errno));
    }
    return (int)status;
}
