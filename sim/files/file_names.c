#include "file_names.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#define MAX_LINKS 40

const char *sim_base_name(const char *name) {
    const char *slash = strrchr(name, '/');
    return slash ? slash + 1 : name;
}

sim_file_name sim_tagged_name(const char *name, const char *tag) {
    const char *dot = strrchr(sim_base_name(name), '.');
    const char *ending = dot && dot != sim_base_name(name) ? dot : name + strlen(name);
    sim_file_name tagged;
    snprintf(tagged.text, sizeof tagged.text, "%.*s-%s%s", (int)(ending - name), name, tag, ending);
    return tagged;
}

sim_file_name sim_unused_name(const char *name) {
    for (unsigned number = 1;; number++) {
        char tag[16];
        snprintf(tag, sizeof tag, "%u", number);
        const sim_file_name numbered = sim_tagged_name(name, tag);
        struct stat unused;
        if (lstat(numbered.text, &unused) != 0) {
            return numbered;
        }
    }
}

bool sim_is_file(const char *name, struct stat *facts) {
    return strcmp(name, "-") != 0 && stat(name, facts) == 0 && S_ISREG(facts->st_mode);
}

bool sim_has_content(const char *name) {
    struct stat facts;
    return sim_is_file(name, &facts) && facts.st_size > 0;
}

bool sim_same_entry(const struct stat *first, const struct stat *second) {
    return first->st_dev == second->st_dev && first->st_ino == second->st_ino;
}

char *sim_link_target(const char *name) {
    char *target = strdup(name);
    for (int links = 0; target && links < MAX_LINKS; links++) {
        char text[PATH_MAX];
        const ssize_t length = readlink(target, text, sizeof text - 1);
        if (length < 0) {
            return target;
        }
        text[length] = '\0';
        const char *slash = strrchr(target, '/');
        const int folder = text[0] != '/' && slash ? (int)(slash - target) + 1 : 0;
        const size_t size = (size_t)folder + (size_t)length + 1;
        char *next = malloc(size);
        if (next) {
            snprintf(next, size, "%.*s%s", folder, target, text);
        }
        free(target);
        target = next;
    }
    errno = target ? ELOOP : ENOMEM;
    free(target);
    return NULL;
}

/* A device such as /dev/null can take any number of outputs, so it is never the same. */
static bool both_exist_as_one(const char *first, const char *second) {
    struct stat one, other;
    return stat(first, &one) == 0 && stat(second, &other) == 0 && sim_same_entry(&one, &other) &&
           !S_ISCHR(one.st_mode);
}

static sim_file_name folder_of(const char *name) {
    sim_file_name folder;
    snprintf(folder.text, sizeof folder.text, "%.*s.", (int)(sim_base_name(name) - name), name);
    return folder;
}

bool sim_same_file(const char *first, const char *second) {
    if (!first || !second) {
        return false;
    }
    char *one = sim_link_target(first);
    char *other = sim_link_target(second);
    const bool same = both_exist_as_one(first, second) ||
                      (one && other && strcmp(sim_base_name(one), sim_base_name(other)) == 0 &&
                       both_exist_as_one(folder_of(one).text, folder_of(other).text));
    free(one);
    free(other);
    return same;
}

sim_exit sim_check_output_name(const char *option, const char *name, const char *own_ending) {
    static const char *const HAND_MADE[] = {".ini", ".csv",   ".lua",  ".tmx",   ".tmj",  ".tsx",
                                            ".tsj", ".world", ".ldtk", ".ldtkl", ".json", ".obj",
                                            ".glb", ".gltf",  ".c",    ".cpp",   ".h"};
    const char *ending = name ? strrchr(sim_base_name(name), '.') : NULL;
    if (!ending || strcasecmp(ending, own_ending) == 0 || !sim_has_content(name)) {
        return SIM_SUCCESS;
    }
    for (size_t i = 0; i < sizeof HAND_MADE / sizeof HAND_MADE[0]; i++) {
        if (strcasecmp(ending, HAND_MADE[i]) == 0) {
            return sim_refuse("%s would write over %s, which is no %s file; give it another name",
                              option, name, own_ending);
        }
    }
    return SIM_SUCCESS;
}
