#include "values.h"

#include "core/tuning/table.h"
#include "names.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"
#define MAX_NUMBER_LENGTH 100
#define THOUSAND 1000.0

static const char *after_sign(const char *text) {
    return text + (*text == '+' || *text == '-');
}

/* Stricter than strtod, which also takes hexadecimal, "inf" and "nan". */
static bool is_number(const char *text) {
    text = after_sign(text);
    size_t digits = strspn(text, DIGITS);
    text += digits;
    if (*text == '.' || *text == ',') {
        const size_t decimals = strspn(text + 1, DIGITS);
        digits += decimals;
        text += decimals + 1;
    }
    if (*text == 'e' || *text == 'E') {
        text = after_sign(text + 1);
        digits = strspn(text, DIGITS) > 0 ? digits : 0;
        text += strspn(text, DIGITS);
    }
    return digits > 0 && *text == '\0';
}

bool sim_may_be_thousands(const char *text) {
    text = after_sign(text);
    const size_t digits = strspn(text, DIGITS);
    const char *mark = text + digits;
    return digits >= 1 && digits <= 3 && *text != '0' && (*mark == '.' || *mark == ',') &&
           strspn(mark + 1, DIGITS) == 3 && mark[4] == '\0';
}

/* Copies a number without its thousands separator, where that is certain: "1 200", "1,200.5" or
 * "1.200,5". The copy of a text that is too long is empty. */
static char *ungrouped(const char *text, char plain[MAX_NUMBER_LENGTH + 1]) {
    const size_t length = strlen(text) <= MAX_NUMBER_LENGTH ? strlen(text) : 0;
    memcpy(plain, text, length);
    plain[length] = '\0';
    const size_t sign = (size_t)(after_sign(plain) - plain);
    const size_t digits = strspn(plain + sign, DIGITS);
    char *gap = plain + sign + digits;
    if (digits >= 1 && digits <= 3 && plain[sign] != '0' && *gap != '\0' &&
        strspn(gap + 1, DIGITS) == 3 &&
        (*gap == ' ' || (*gap == ',' && gap[4] == '.') || (*gap == '.' && gap[4] == ','))) {
        memmove(gap, gap + 1, strlen(gap));
    }
    return plain;
}

void sim_marks_learn(sim_marks *marks, const char *text) {
    char plain[MAX_NUMBER_LENGTH + 1];
    const char *mark = strpbrk(ungrouped(text, plain), ".,");
    if (mark && is_number(plain) && !sim_may_be_thousands(plain)) {
        *(*mark == '.' ? &marks->point : &marks->comma) = true;
    }
}

static bool is_whole(const fxc_setting *form) {
    return form->type == FXC_SETTING_WHOLE || form->type == FXC_SETTING_SEED;
}

static double stored_for_one(const fxc_setting *form) {
    if (is_whole(form)) {
        return 1;
    }
    return form->type == FXC_SETTING_ANGLE ? FXC_ONE / 360.0 : FXC_ONE;
}

/* The one value that a number may have a word for, such as "open". */
static int32_t value_with_a_word(const fxc_setting *form) {
    if (form->type == FXC_SETTING_OPTIONAL) {
        return FXC_SAME;
    }
    return form->type == FXC_SETTING_LOW_SIDE ? FXC_OPEN_LOW : FXC_OPEN_HIGH;
}

char *sim_range_text(const fxc_setting *form, const char *quote, char text[SIM_RANGE_SIZE]) {
    if (fxc_setting_has_words(form)) {
        int used = 0;
        for (int32_t word = 0; word <= form->high; word++) {
            const char *joint = word == form->high ? " or " : ", ";
            used += snprintf(text + used, (size_t)(SIM_RANGE_SIZE - used), "%s%s%s%s",
                             word == 0 ? "" : joint, quote, fxc_setting_word(form, word), quote);
        }
        return text;
    }
    const char *word = fxc_setting_word(form, value_with_a_word(form));
    const bool seed = form->type == FXC_SETTING_SEED;
    fxc_setting plain = *form;
    plain.type = word ? FXC_SETTING_NUMBER : form->type;
    char low[FXC_TEXT_SIZE], high[FXC_TEXT_SIZE];
    const int used = snprintf(text, SIM_RANGE_SIZE, "%s to %s",
                              fxc_setting_text(&plain, seed ? 0 : form->low, low),
                              fxc_setting_text(&plain, seed ? -1 : form->high, high));
    if (word) {
        snprintf(text + used, (size_t)(SIM_RANGE_SIZE - used), ", or %s%s%s", quote, word, quote);
    }
    return text;
}

static bool read_switch(const char *text, int32_t *value) {
    static const char *const WORDS[] = {"0", "1", "false", "true", "no", "yes", "off", "on"};
    for (size_t word = 0; word < sizeof WORDS / sizeof WORDS[0]; word++) {
        if (strcasecmp(text, WORDS[word]) == 0) {
            *value = (int32_t)(word % 2);
            return true;
        }
    }
    return false;
}

static bool read_choice(const fxc_setting *form, const char *text, uint32_t line, int32_t *value,
                        sim_problem *problem) {
    char name[SIM_NAME_SIZE], range[SIM_RANGE_SIZE];
    uint32_t nearest = UINT32_MAX;
    sim_name(text, name);
    for (int32_t word = 0; word <= form->high; word++) {
        const uint32_t distance = sim_name_distance(name, fxc_setting_word(form, word));
        if (distance < nearest) {
            nearest = distance;
            *value = word;
        }
    }
    if (nearest == 0) {
        return true;
    }
    sim_fail(problem, line, "%s cannot be '%.40s'; ", form->name, text);
    if (nearest <= strlen(name) / 2) {
        sim_fail_more(problem, "did you mean '%s'? ", fxc_setting_word(form, *value));
    }
    return sim_fail_more(problem, "the choices are %s", sim_range_text(form, "", range));
}

bool sim_could_be_a_thousand(const fxc_setting *form, const char *text) {
    const double reach = fmax(-(double)form->low, form->high) / stored_for_one(form);
    return sim_may_be_thousands(text) && reach >= THOUSAND && !fxc_setting_has_words(form);
}

static bool is_ambiguous(const fxc_setting *form, const char *text, const sim_marks *marks) {
    if (!sim_could_be_a_thousand(form, text)) {
        return false;
    }
    const bool decimal_comma = (marks->comma || marks->favours_comma) && !marks->point;
    return strchr(text, ',') ? !decimal_comma : marks->comma && !marks->point;
}

static bool read_decimal(const fxc_setting *form, const char *text, const sim_marks *marks,
                         uint32_t line, double *number, sim_problem *problem) {
    const size_t length = strlen(text);
    if (form->type == FXC_SETTING_SEED && length > 2 && strncasecmp(text, "0x", 2) == 0 &&
        strspn(text + 2, DIGITS "abcdefABCDEF") == length - 2) {
        *number = strtod(text, NULL);
        return true;
    }
    char plain[MAX_NUMBER_LENGTH + 1];
    if (!is_number(ungrouped(text, plain))) {
        return sim_fail(problem, line, "%s is '%.40s', which is not a number%s", form->name, text,
                        strpbrk(text, DIGITS) ? "; write it plainly, as in -1234.5, with no unit"
                                              : "");
    }
    const int mark = (int)strcspn(plain, ".,");
    if (is_ambiguous(form, text, marks)) {
        return sim_fail(problem, line, "%s is '%s', which is ambiguous; write %.*s%s or %.*s.%s0",
                        form->name, text, mark, text, text + mark + 1, mark, text, text + mark + 1);
    }
    if (plain[mark] == ',') {
        plain[mark] = '.';
    }
    *number = strtod(plain, NULL);
    return true;
}

bool sim_read_value(const fxc_setting *form, const char *text, const sim_marks *marks,
                    uint32_t line, int32_t *value, sim_problem *problem) {
    if (*text == '\0') {
        return sim_fail(problem, line, "%s is empty, but needs a value", form->name);
    }
    if (form->type == FXC_SETTING_CHOICE) {
        return read_choice(form, text, line, value, problem);
    }
    double number = 0;
    if (form->type == FXC_SETTING_SWITCH) {
        if (read_switch(text, value)) {
            return true;
        }
        const bool read = read_decimal(form, text, marks, line, &number, problem);
        *value = number == 1;
        return (read && (number == 0 || number == 1)) ||
               sim_fail(problem, line, "%s is '%.40s', but must be true or false, or 1 or 0",
                        form->name, text);
    }
    *value = value_with_a_word(form);
    if (fxc_setting_word(form, *value) && strcasecmp(text, fxc_setting_word(form, *value)) == 0) {
        return true;
    }
    if (!read_decimal(form, text, marks, line, &number, problem)) {
        return false;
    }
    const bool seed = form->type == FXC_SETTING_SEED;
    const double stored = round(number * stored_for_one(form));
    if (stored < (seed ? 0.0 : form->low) || stored > (seed ? (double)UINT32_MAX : form->high)) {
        char range[SIM_RANGE_SIZE];
        return sim_fail(problem, line, "%s is %.40s, which is out of range: %s", form->name, text,
                        sim_range_text(form, "", range));
    }
    if (is_whole(form) && stored != number) {
        return sim_fail(problem, line, "%s is %.40s, but must be a whole number", form->name, text);
    }
    *value = (int32_t)(uint32_t)(int64_t)stored;
    return true;
}
