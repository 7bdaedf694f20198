/* Runs real programs for a test, in a scratch folder. `FIXCAM` names the simulator. */
#ifndef TESTS_SIM_SUPPORT_PROGRAM_H
#define TESTS_SIM_SUPPORT_PROGRAM_H

#include <stdbool.h>
#include <sys/types.h>

/** A command's words: `WORDS("xdotool", "key", "z")`. The word "fixcam" first is the simulator. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/** A CMocka group's set-up and tear-down: a new folder is the working one, and is then removed. */
int enter_scratch_folder(void **state);
int leave_scratch_folder(void **state);

/** The simulator's full path, for a shell to run. */
const char *simulator_path(void);

/** Starts a program with its standard output and error going to the files named. */
pid_t start_program(const char *const *words, const char *output, const char *errors);

/** Its exit status, or 128 plus the signal that ended it. */
int wait_for_program(pid_t program);

/** Runs a program to its end, with its output in the files "out" and "err". */
int run_program(const char *const *words);

/** A small file's text, which lasts until the next call. */
const char *text_of(const char *path);

void assert_file_has(const char *path, const char *text);

/** Sleeps a little and returns true, until about 20 s have gone: `while (!done() && wait_on(&n))`.
 */
bool wait_on(int *waits);

#endif
