#include "file_names.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static const char *last_part(const char *name) {
    const char *slash = strrchr(name, '/');
    return slash ? slash + 1 : name;
}

sim_file_name sim_tagged_name(const char *name, const char *tag) {
    const char *dot = strrchr(last_part(name), '.');
    const char *ending = dot && dot != last_part(name) ? dot : name + strlen(name);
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

static bool same_entry(const char *first, const char *second) {
    struct stat one;
    struct stat other;
    return stat(first, &one) == 0 && stat(second, &other) == 0 && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino && !S_ISCHR(one.st_mode);
}

static sim_file_name folder_of(const char *name) {
    sim_file_name folder;
    snprintf(folder.text, sizeof folder.text, "%.*s.", (int)(last_part(name) - name), name);
    return folder;
}

bool sim_same_file(const char *first, const char *second) {
    if (!first || !second) {
        return false;
    }
    return same_entry(first, second) || (strcmp(last_part(first), last_part(second)) == 0 &&
                                         same_entry(folder_of(first).text, folder_of(second).text));
}
