/* Usage: tool golden            prints golden.inc
 *        tool hashes SEEDS      prints the last hash of each part's random calls, for each seed
 *        tool calls PART SEED   prints the hash of each of those ticks
 *        tool bytes SEED        prints that seed's bytes, as a fuzzer's input */
#include "../calls.h"
#include "../scenarios.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TICKS_PER_LINE 40

#define PART_NAME(name) #name,
static const char *const part_names[] = {CALLS_TABLE(PART_NAME)};

static bool met_expectations(const record *log, const char *name) {
    if (log->unmet != NULL) {
        fprintf(stderr, "%s, tick %" PRIu32 ": expected %s.\n", name, log->unmet_tick, log->unmet);
    }
    return log->unmet == NULL;
}

static void print_letters(const record *log, void *context) {
    char letters[2];
    (void)context;
    scenario_letters(log->hash, letters);
    printf("%s%.2s", log->tick > 0 && log->tick % TICKS_PER_LINE == 0 ? "\"\n \"" : "", letters);
}

static bool print_golden(void) {
    bool good = true;
    printf("/* Written by `make golden`: a name, the last hash, the ticks, and two letters of the "
           "hash at each\n * tick, %d ticks a line. */\n",
           TICKS_PER_LINE);
    for (size_t i = 0; scenario_at(i) != NULL; i++) {
        const scenario *entry = scenario_at(i);
        record whole = {0};
        record printed = {.on_tick = print_letters};
        entry->play(&whole, entry->variant);
        good &= met_expectations(&whole, entry->name);
        printf("{\"%s\", 0x%08" PRIX32 "U, %" PRIu32 ",\n \"", entry->name, whole.hash, whole.tick);
        entry->play(&printed, entry->variant);
        printf("\"},\n");
    }
    return good;
}

static bool print_hashes(uint32_t seeds) {
    for (uint32_t seed = 0; seed < seeds; seed++) {
        for (uint32_t part = 0; part < CALLS_COUNT; part++) {
            record log = {0};
            calls_play(&log, part, calls_seeded(seed));
            printf("%s %" PRIu32 " %08" PRIX32 "\n", part_names[part], seed, log.hash);
            if (!met_expectations(&log, part_names[part])) {
                fprintf(stderr, "The seed was %" PRIu32 ".\n", seed);
                return false;
            }
        }
    }
    return seeds > 0;
}

static void print_tick(const record *log, void *context) {
    (void)context;
    printf("%" PRIu32 " %08" PRIX32 "\n", log->tick, log->hash);
}

static bool print_calls(const char *name, uint32_t seed) {
    for (uint32_t part = 0; part < CALLS_COUNT; part++) {
        if (strcmp(name, part_names[part]) == 0) {
            record log = {.on_tick = print_tick};
            calls_play(&log, part, calls_seeded(seed));
            return met_expectations(&log, name);
        }
    }
    fprintf(stderr, "There is no part named %s.\n", name);
    return false;
}

static bool print_bytes(uint32_t seed) {
    for (dice roll = calls_seeded(seed); roll.left > 0;) {
        putchar(dice_byte(&roll));
    }
    return true;
}

int main(int count, char **words) {
    const uint32_t number = (uint32_t)strtoul(words[count - 1], NULL, 10);
    bool good = false;
    if (count == 2 && strcmp(words[1], "golden") == 0) {
        good = print_golden();
    } else if (count == 3 && strcmp(words[1], "hashes") == 0) {
        good = print_hashes(number);
    } else if (count == 4 && strcmp(words[1], "calls") == 0) {
        good = print_calls(words[2], number);
    } else if (count == 3 && strcmp(words[1], "bytes") == 0) {
        good = print_bytes(number);
    } else {
        fputs("Usage: tool golden | hashes SEEDS | calls PART SEED | bytes SEED\n", stderr);
    }
    return good && fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
