/* A command's exit status, and its plainest ways to fail. */
#ifndef SIM_FILES_EXIT_STATUS_H
#define SIM_FILES_EXIT_STATUS_H

typedef enum sim_exit { SIM_SUCCESS = 0, SIM_CHECK_FAILED = 1, SIM_BAD_INPUT = 2 } sim_exit;

/** Prints "fixcam: " and the message to standard error, and returns `SIM_BAD_INPUT`. */
sim_exit sim_refuse(const char *format, ...) __attribute__((format(printf, 1, 2)));

/** Refuses because standard output failed, with the cause that is in `errno`. */
sim_exit sim_printing_failed(void);

/** Flushes standard output, and refuses if any of it was lost. */
sim_exit sim_finish_printing(void);

#endif
