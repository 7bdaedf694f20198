/* Runs random play over many seeds, and cuts each fault down to the features that it needs.
 *
 *     random_play 2d|3d [--seeds COUNT] [--seconds TIME] [--with FEATURES] [--without FEATURES]
 *                       [--allow PER_1000]
 *     random_play 2d|3d --replay SEED [--with FEATURES]
 *
 * Every game has the features of --with, and a replay no others. It prints TAP, and each grave game
 * whole, as it is found. A replay prints the settings, the game's calls and each tick's view. */
#include "play.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define MAX_FAULTS 500
#define BUDGET_TICKS 100000
/* Each feature is on in one run of so many, which combines about eight. */
#define FEATURE_ODDS 3

typedef struct request {
    const char *program;
    const play_game *game;
    uint32_t seeds, seconds, with, without;
    /** The runs in 1,000 that may have a fault. */
    uint32_t allowed;
    bool replays;
    uint32_t seed;
} request;

/* The runs that had one kind of fault with one least set of features, and the first of them. */
typedef struct fault {
    uint32_t count, seed;
    play example;
} fault;

static play run_seed(const play_game *game, uint32_t seed, uint32_t features, FILE *dump) {
    fxc_random source = seeded(seed);
    play run = {.features = features, .dump = dump, .common = {fxc_random_next(&source)}};
    for (size_t i = 0; i < PLAY_MAX_FEATURES; i++) {
        run.dice[i] = (fxc_random){fxc_random_next(&source)};
    }
    game->run(&run);
    return run;
}

static uint32_t features_of(const play_game *game, uint32_t seed) {
    fxc_random dice = seeded(~seed);
    uint32_t features = 0;
    for (uint32_t i = 0; i < game->feature_count; i++) {
        features |= (uint32_t)one_in(&dice, FEATURE_ODDS) << i;
    }
    return features;
}

static play cut_down(const play_game *game, uint32_t seed, play failed) {
    for (uint32_t before = 0; before != failed.features;) {
        before = failed.features;
        for (uint32_t i = 0; i < game->feature_count; i++) {
            const uint32_t fewer = failed.features & ~(UINT32_C(1) << i);
            if (fewer != failed.features) {
                const play trial = run_seed(game, seed, fewer, NULL);
                failed = trial.fault ? trial : failed;
            }
        }
    }
    return failed;
}

static void print_features(const play_game *game, uint32_t features) {
    const char *joint = "";
    fputs(features == 0 ? "none" : "", stdout);
    for (uint32_t i = 0; i < game->feature_count; i++) {
        if (features >> i & 1U) {
            printf("%s%s", joint, game->features[i]);
            joint = ",";
        }
    }
}

static void print_fault(const request *asked, const fault *found) {
    const play *run = &found->example;
    printf("# %" PRIu32 " x %s, such as at tick %" PRIu32 ": %s\n#     %s %s --replay %" PRIu32
           " --with ",
           found->count, run->fault, run->fault_tick, run->detail, asked->program,
           asked->game->name, found->seed);
    print_features(asked->game, run->features);
    putchar('\n');
}

static size_t file_fault(fault *faults, size_t count, uint32_t seed, const play *run) {
    for (size_t i = 0; i < count; i++) {
        const play *known = &faults[i].example;
        if (known->features == run->features && strcmp(known->fault, run->fault) == 0) {
            faults[i].count++;
            return count;
        }
    }
    if (count < MAX_FAULTS) {
        faults[count++] = (fault){1, seed, *run};
    }
    return count;
}

static int play_seeds(const request *asked) {
    static fault faults[MAX_FAULTS];
    const play_game *game = asked->game;
    const time_t start = time(NULL);
    size_t fault_count = 0;
    uint32_t seed = 0, failures = 0, grave = 0;
    uint64_t ticks = 0, blinks = 0;
    for (; seed < asked->seeds || difftime(time(NULL), start) < asked->seconds; seed++) {
        const play run =
            run_seed(game, seed, (features_of(game, seed) | asked->with) & ~asked->without, NULL);
        ticks += run.tick;
        blinks += run.blinks.frames;
        grave += run.grave;
        if (run.grave) {
            print_fault(asked, &(fault){1, seed, run});
        }
        if (run.fault) {
            const play least = cut_down(game, seed, run);
            fault_count = file_fault(faults, fault_count, seed, &least);
            failures++;
        }
    }
    const bool passes = seed > 0 && grave == 0 &&
                        failures * UINT64_C(1000) <= (uint64_t)asked->allowed * seed &&
                        blinks * BUDGET_TICKS <= game->blink_budget * ticks;
    printf("1..1\n%s 1 - %s: %" PRIu32 " of %" PRIu32 " runs have a fault, %" PRIu32
           " of them grave; %" PRIu64 " of %" PRIu64 " ticks have a blink, and %" PRIu32
           " in %d may\n",
           passes ? "ok" : "not ok", game->name, failures, seed, grave, blinks, ticks,
           game->blink_budget, BUDGET_TICKS);
    for (size_t i = 0; i < fault_count; i++) {
        print_fault(asked, &faults[i]);
    }
    return passes ? EXIT_SUCCESS : EXIT_FAILURE;
}

static bool read_features(const play_game *game, char *list, uint32_t *features) {
    *features = 0;
    for (const char *name = strtok(list, ","); name; name = strtok(NULL, ",")) {
        uint32_t i = 0;
        while (i < game->feature_count && strcmp(name, game->features[i]) != 0) {
            i++;
        }
        if (i == game->feature_count && strcmp(name, "none") != 0) {
            return false;
        }
        *features |= i < game->feature_count ? UINT32_C(1) << i : 0;
    }
    return true;
}

static bool read_number(const char *text, uint32_t *number) {
    char *end;
    *number = (uint32_t)strtoul(text, &end, 10);
    return end != text && *end == '\0';
}

static bool read_option(request *asked, const char *option, char *value) {
    if (strcmp(option, "--replay") == 0 && read_number(value, &asked->seed)) {
        asked->replays = true;
        asked->with = features_of(asked->game, asked->seed);
        return true;
    }
    return (strcmp(option, "--seeds") == 0 && read_number(value, &asked->seeds)) ||
           (strcmp(option, "--allow") == 0 && read_number(value, &asked->allowed)) ||
           (strcmp(option, "--seconds") == 0 && read_number(value, &asked->seconds)) ||
           (strcmp(option, "--with") == 0 && read_features(asked->game, value, &asked->with)) ||
           (strcmp(option, "--without") == 0 && read_features(asked->game, value, &asked->without));
}

int main(int count, char **words) {
    request asked = {.program = words[0]};
    asked.game = count > 1 && strcmp(words[1], PLAY_3D.name) == 0 ? &PLAY_3D : &PLAY_2D;
    bool understood = count > 2 && count % 2 == 0 && strcmp(words[1], asked.game->name) == 0;
    for (int i = 2; understood && i < count; i += 2) {
        understood = read_option(&asked, words[i], words[i + 1]);
    }
    if (!understood) {
        printf("Usage: %s 2d|3d [--seeds COUNT] [--seconds TIME] [--with FEATURES] "
               "[--without FEATURES] [--allow PER_1000]\n"
               "       %s 2d|3d --replay SEED [--with FEATURES]\nFeatures of %s: ",
               words[0], words[0], asked.game->name);
        print_features(asked.game, UINT32_MAX);
        putchar('\n');
        return 2;
    }
    if (asked.replays) {
        return run_seed(asked.game, asked.seed, asked.with, stdout).fault ? EXIT_FAILURE
                                                                          : EXIT_SUCCESS;
    }
    return play_seeds(&asked);
}
