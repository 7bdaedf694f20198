/* Compares each scenario with its golden hashes. The whole last hash judges it, and the letters of
 * each tick say where it went astray; once in 4,096 they agree by chance, and name the next. */
#include "scenarios.h"

#define NO_TICK UINT32_MAX

typedef struct golden {
    const char *name;
    uint32_t last_hash, ticks;
    const char *letters;
} golden;

static const golden goldens[] = {
#include "golden.inc"
    {NULL, 0, 0, NULL}};

typedef struct comparison {
    const golden *expected;
    uint32_t first_difference;
} comparison;

static const golden *find_golden(const char *name) {
    for (const golden *entry = goldens; entry->name != NULL; entry++) {
        for (size_t i = 0; entry->name[i] == name[i]; i++) {
            if (name[i] == '\0') {
                return entry;
            }
        }
    }
    return NULL;
}

static void compare_tick(const record *log, void *context) {
    comparison *state = context;
    const size_t place = (size_t)log->tick * 2;
    char letters[2];
    scenario_letters(log->hash, letters);
    if (state->first_difference == NO_TICK &&
        (log->tick >= state->expected->ticks || letters[0] != state->expected->letters[place] ||
         letters[1] != state->expected->letters[place + 1])) {
        state->first_difference = log->tick;
    }
}

/** Returns what is wrong and sets its tick, or returns null. */
static const char *find_fault(const scenario *entry, uint32_t *tick) {
    comparison state = {find_golden(entry->name), NO_TICK};
    record log = {.on_tick = compare_tick, .context = &state};
    *tick = 0;
    if (state.expected == NULL) {
        return "golden hashes, which `make golden` writes";
    }
    entry->play(&log, entry->variant);
    if (log.unmet != NULL && log.unmet_tick < state.first_difference) {
        *tick = log.unmet_tick;
        return log.unmet;
    }
    if (state.first_difference != NO_TICK) {
        *tick = state.first_difference;
        return "the golden hash";
    }
    *tick = log.tick;
    return log.tick == state.expected->ticks && log.hash == state.expected->last_hash
               ? NULL
               : "the golden hash and length at the end";
}

static void print_number(void (*print)(const char *text), uint32_t number) {
    char digits[11] = {0};
    size_t first = sizeof digits - 1;
    do {
        digits[--first] = (char)('0' + number % 10);
        number /= 10;
    } while (number != 0);
    print(&digits[first]);
}

bool scenarios_check(void (*print)(const char *text)) {
    bool agree = true;
    size_t count = 0;
    for (; scenario_at(count) != NULL; count++) {
        uint32_t tick = 0;
        const char *fault = find_fault(scenario_at(count), &tick);
        print(fault == NULL ? "ok - " : "not ok - ");
        print(scenario_at(count)->name);
        if (fault != NULL) {
            agree = false;
            print(": first differs at tick ");
            print_number(print, tick);
            print("; expected ");
            print(fault);
        }
        print("\n");
    }
    if (count + 1 < COUNT_OF(goldens)) {
        agree = false;
        print("not ok - golden.inc has hashes for a scenario that is gone\n");
    }
    return agree;
}
