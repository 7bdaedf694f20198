#include "names.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

static char *trim_spaces(char *text) {
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length > 0 && isspace((unsigned char)text[length - 1])) {
        text[--length] = '\0';
    }
    return text;
}

char *sim_trim(char *text) {
    text = trim_spaces(text);
    const size_t length = strlen(text);
    if (length >= 2 && (text[0] == '"' || text[0] == '\'') && text[length - 1] == text[0]) {
        text[length - 1] = '\0';
        return trim_spaces(text + 1);
    }
    return text;
}

char *sim_name(const char *text, char name[SIM_NAME_SIZE]) {
    size_t length = 0;
    bool gap = false;
    for (; *text != '\0' && length < SIM_NAME_SIZE - 2; text++) {
        if (strchr(" \t\n", *text) || (*text == '-' && length > 0 && isalnum((uint8_t)text[1]))) {
            gap = length > 0;
        } else if (*text != '"' && *text != '\'') {
            if (gap) {
                name[length++] = '_';
            }
            gap = false;
            name[length++] = (char)tolower((unsigned char)*text);
        }
    }
    name[length] = '\0';
    return name;
}

static uint32_t least(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

uint32_t sim_name_distance(const char *a, const char *b) {
    const uint32_t rows = (uint32_t)strnlen(a, SIM_NAME_SIZE - 1);
    const uint32_t columns = (uint32_t)strnlen(b, SIM_NAME_SIZE - 1);
    uint32_t edits[SIM_NAME_SIZE][SIM_NAME_SIZE] = {{0}};
    for (uint32_t i = 0; i <= rows; i++) {
        for (uint32_t j = 0; j <= columns; j++) {
            uint32_t best = i + j;
            if (i > 0 && j > 0) {
                best = least(least(edits[i - 1][j], edits[i][j - 1]) + 1,
                             edits[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                best = least(best, edits[i - 2][j - 2] + 1);
            }
            edits[i][j] = best;
        }
    }
    return edits[rows][columns];
}
