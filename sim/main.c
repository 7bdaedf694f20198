/* Picks the command, and answers --help and --version. */
#include "boards/sdl/desktop.h"
#include "commands.h"
#include "demo/scene.h"
#include "sim/desk/desk.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

typedef struct command {
    const char *name;
    sim_command_id id;
    sim_exit (*run)(const sim_options *options);
    const char *help, *files;
} command;

static const command COMMANDS[] = {
    {"play", SIM_PLAY, sim_play, "play and tune the demo, or your own level, in a window", ""},
    {"tour", SIM_TOUR, sim_tour, "run the demo's scripted tour once, with no window", ""},
    {"trace", SIM_TRACE, sim_trace, "print the view for each row of a track, and check its hashes",
     " TUNING.ini TRACK.csv"},
    {"check", SIM_CHECK, sim_check, "report what a player would notice in a level or along a track",
     " TUNING.ini [TRACK.csv]"},
    {"export", SIM_EXPORT, sim_export, "print a tuning as a C header", " TUNING.ini"},
    {"bake", SIM_BAKE, sim_bake, "print a 2D camera with its settings compiled in, as a C header",
     " TUNING.ini"},
};

static void print_ending(uint32_t ids) {
    puts("  -h, --help           show this help\n"
         "  --version            show the version\n"
         "\nA FILE of - is standard output, or input.");
    if (ids & (SIM_PLAY | SIM_TOUR)) {
        printf("The scenes are: %s.\n", sim_scene_names());
    }
    if (ids & SIM_PLAY) {
        printf("\nKeys:\n%s%s", desktop_key_help, sim_desk_key_help);
    }
    puts("\nExit status: 0 success, 1 a failed check, 2 bad usage or input.");
}

static void print_help(void) {
    puts("Usage: fixcam COMMAND [OPTION]...\n"
         "The simulator of fixcam, a fixed-point game camera.");
    for (const command *row = COMMANDS; row < COMMANDS + DEMO_COUNT(COMMANDS); row++) {
        printf("\nfixcam %s%s: %s\n", row->name, row->files, row->help);
        sim_print_options(row->id);
    }
    puts("\nAlone, or with any command:");
    print_ending(UINT32_MAX);
}

static void print_command_help(const command *row) {
    printf("Usage: fixcam %s%s [OPTION]...\n%c%s.\n\n", row->name, row->files,
           toupper(row->help[0]), row->help + 1);
    sim_print_options(row->id);
    print_ending(row->id);
}

static const command *find_command(const char *name) {
    for (const command *row = COMMANDS; row < COMMANDS + DEMO_COUNT(COMMANDS); row++) {
        if (strcmp(name, row->name) == 0) {
            return row;
        }
    }
    return NULL;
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
    const bool is_help = strcmp(words[0], "help") == 0;
    const bool asks_help =
        is_help || has_word(count, words, "--help") || has_word(count, words, "-h");
    const char *name = words[is_help && count > 1];
    const command *row = find_command(name);
    if (asks_help && row) {
        print_command_help(row);
    } else if (asks_help && (name[0] == '-' || strcmp(name, "help") == 0)) {
        print_help();
    } else if (has_word(count, words, "--version") || strcmp(name, "-V") == 0) {
        puts("fixcam " FXC_VERSION);
    } else if (!row) {
        return sim_refuse("there is no command '%s'; see 'fixcam --help'", name);
    } else {
        sim_options options;
        const sim_exit status = sim_parse_options(row->id, name, count - 1, words + 1, &options);
        return status == SIM_SUCCESS ? row->run(&options) : status;
    }
    return SIM_SUCCESS;
}

int main(int argc, char **argv) {
    const sim_exit status = run(argc - 1, argv + 1);
    return (int)(status == SIM_SUCCESS ? sim_finish_printing() : status);
}
