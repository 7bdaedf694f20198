/* A script runs in a child process, in step with the simulator. Stopping it is ending that process,
 * which no pcall or handler can catch, and which works inside Lua's C functions too. */
#ifndef SIM_SCRIPT_PROCESS_H
#define SIM_SCRIPT_PROCESS_H

#include "mailbox.h"
#include "source.h"

#include <sys/types.h>

/** All zeros is a process that was never started, which is safe to close. */
typedef struct script_process {
    script_mailbox *mailbox;
    /** 0 once the script has stopped. */
    pid_t id;
    int socket;
} script_process;

/** Starts a script afresh, in place of any earlier one. A failure is reported. */
sim_exit script_process_start(script_process *process, const script_source *source);

/** Runs one tick; tick 0 first runs the file itself. Returns false if the script stopped in it.
 *  Either way the mailbox holds what it asked for, which is nothing after it has stopped. */
bool script_process_tick(script_process *process, uint32_t tick, uint32_t pressed);

void script_process_close(script_process *process);

#endif
