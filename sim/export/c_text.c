/* The values and names in an exported level. Names reach only comments and identifiers, and are
 * made harmless for each. */
#include "c_text.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LENGTHS_A_LINE 8

/* Values */

int c_print_upper(const char *text) {
    int count = 0;
    for (; text[count] != '\0'; count++) {
        putchar(toupper((unsigned char)text[count]));
    }
    return count;
}

const char *c_truth(bool value) {
    return value ? "true" : "false";
}

#define NAME_OF_OVERRIDE(id, section, key) "FXC_OVERRIDE_" #id,

const char *c_override_name(uint8_t setting) {
    static const char *const NAMES[] = {FXC_OVERRIDE_TABLE_(NAME_OF_OVERRIDE)};
    return NAMES[setting];
}

void c_print_fixed(fix16_t value, const char *after) {
    if (value == INT32_MIN) {
        printf("INT32_MIN%s", after);
    } else if (value != 0 && value % FXC_ONE == 0) {
        printf("%" PRId32 " * FXC_ONE%s", value / FXC_ONE, after);
    } else {
        printf("%" PRId32 "%s", value, after);
    }
}

static void print_braced(const fix16_t *values, size_t count, const char *after) {
    putchar('{');
    for (size_t i = 0; i < count; i++) {
        c_print_fixed(values[i], i + 1 < count ? ", " : "}");
    }
    fputs(after, stdout);
}

void c_print_vec2(fxc_vec2 vector, const char *after) {
    print_braced((fix16_t[]){vector.x, vector.y}, 2, after);
}

void c_print_vec3(fxc_vec3 vector, const char *after) {
    print_braced((fix16_t[]){vector.x, vector.y, vector.z}, 3, after);
}

void c_print_rect(fxc_rect rect, const char *after) {
    print_braced((fix16_t[]){rect.left, rect.top, rect.right, rect.bottom}, 4, after);
}

void c_print_choice(const char *key, const char *prefix, int32_t value, const char *after) {
    fputs(prefix, stdout);
    c_print_upper(fxc_setting_word(fxc_setting_find(FXC_KIND_2D, "path", key), value));
    fputs(after, stdout);
}

void c_print_pointer(const void *array, const char *name, const char *part, size_t index) {
    if (array) {
        printf("%s_%s%zu", name, part, index);
    } else {
        fputs("NULL", stdout);
    }
}

void c_print_lengths(const char *name, const char *suffix, const uint32_t *table, uint32_t size) {
    printf("\nstatic const uint32_t %s_%s[%" PRIu32 "] = {", name, suffix, size);
    for (uint32_t i = 0; i < size; i++) {
        printf("%s%" PRIu32 ",", i % LENGTHS_A_LINE == 0 ? "\n    " : " ", table[i]);
    }
    puts("\n};");
}

void c_print_corners(const char *name, const char *part, size_t index, const fxc_vec2 *corners,
                     size_t count) {
    printf("\nstatic const fxc_vec2 %s_%s%zu[] = {\n", name, part, index);
    for (size_t i = 0; i < count; i++) {
        fputs("    ", stdout);
        c_print_vec2(corners[i], ",\n");
    }
    puts("};");
}

/* Names */

void c_print_label(const sim_object *object) {
    /* A problem's text is valid UTF-8 on one line, with no control characters. */
    sim_problem label;
    sim_fail(&label, 0, "%s", object->label);
    fputs("    /* ", stdout);
    for (const char *letter = label.text; *letter != '\0'; letter++) {
        putchar(*letter);
        if ((letter[0] == '*' && letter[1] == '/') || (letter[0] == '/' && letter[1] == '*')) {
            putchar(' ');
        }
    }
    puts(" */");
}

/* "Boss gate!" becomes BOSS_GATE. */
static c_identifier make_identifier(const char *name, size_t number) {
    c_identifier made = {"", number};
    size_t length = 0;
    for (bool gap = false; *name != '\0' && length < sizeof made.text - 2; name++) {
        const bool keeps = isalnum((unsigned char)*name) && (unsigned char)*name <= 'z';
        if (keeps && gap) {
            made.text[length++] = '_';
        }
        if (keeps) {
            made.text[length++] = (char)toupper((unsigned char)*name);
        }
        gap = !keeps && length > 0;
    }
    return made;
}

static int compare_identifiers(const void *first, const void *second) {
    const c_identifier *a = first, *b = second;
    const int order = strcmp(a->text, b->text);
    return order != 0 ? order : (a->number > b->number) - (a->number < b->number);
}

/* Names that are shared each get their number, after a small letter that no name can have. */
void c_print_identifiers(const char *name, const char *kind, const sim_object **objects,
                         size_t count, size_t first_number, c_identifier *list) {
    size_t named = 0;
    for (size_t i = 0; i < count; i++) {
        list[named] = make_identifier(objects[i]->name, first_number + i);
        named += list[named].text[0] != '\0';
    }
    qsort(list, named, sizeof *list, compare_identifiers);
    for (size_t i = 0; i < named; i++) {
        fputs(i == 0 ? "\nenum {\n    " : "    ", stdout);
        c_print_upper(name);
        printf("_%s_%s", kind, list[i].text);
        if ((i > 0 && strcmp(list[i].text, list[i - 1].text) == 0) ||
            (i + 1 < named && strcmp(list[i].text, list[i + 1].text) == 0)) {
            printf("_n%zu", list[i].number);
        }
        printf(" = %zu%s\n", list[i].number, i + 1 < named ? "," : "\n};");
    }
}
