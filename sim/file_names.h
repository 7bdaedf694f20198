/* The names of files that the simulator makes unasked, and must not make over others. */
#ifndef SIM_FILE_NAMES_H
#define SIM_FILE_NAMES_H

#include <limits.h>
#include <stdbool.h>

typedef struct sim_file_name {
    char text[PATH_MAX + 64];
} sim_file_name;

/** "runs/a.csv" and "b" give "runs/a-b.csv". */
sim_file_name sim_tagged_name(const char *name, const char *tag);

/** "a.png" gives the first of "a-1.png", "a-2.png" and so on that does not exist. */
sim_file_name sim_unused_name(const char *name);

/** Whether two names lead to one file, which need not exist yet. A null name leads to none. */
bool sim_same_file(const char *first, const char *second);

#endif
