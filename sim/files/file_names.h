/* File names: making new ones, and finding what one leads to, so that nothing is written over. */
#ifndef SIM_FILES_FILE_NAMES_H
#define SIM_FILES_FILE_NAMES_H

#include "exit_status.h"

#include <limits.h>
#include <stdbool.h>
#include <sys/stat.h>

typedef struct sim_file_name {
    char text[PATH_MAX + 64];
} sim_file_name;

/** A path without its folders. */
const char *sim_base_name(const char *name);

/** "runs/a.csv" and "b" give "runs/a-b.csv". */
sim_file_name sim_tagged_name(const char *name, const char *tag);

/** "a.png" gives the first of "a-1.png", "a-2.png" and so on that does not exist. */
sim_file_name sim_unused_name(const char *name);

/** Whether a name is an ordinary file's, and not "-", a pipe or a device. It fills in `facts`. */
bool sim_is_file(const char *name, struct stat *facts);

/** Whether it is an ordinary file that is not empty. */
bool sim_has_content(const char *name);

bool sim_same_entry(const struct stat *first, const struct stat *second);

/** The name at the end of any links, where there may be no file yet; or null, with `errno` set. The
 *  caller frees it. */
char *sim_link_target(const char *name);

/** Whether two names lead to one file, which need not exist yet. A null name leads to none. */
bool sim_same_file(const char *first, const char *second);

/** Refuses, with a report, an output that would replace a tuning, a track, a level or code, as
 *  `--record hero.ini` would. `own_ending` is that of the option's own files. The name may be null.
 */
sim_exit sim_check_output_name(const char *option, const char *name, const char *own_ending);

#endif
