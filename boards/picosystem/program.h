/* The first code to run from SRAM. */
#ifndef PICOSYSTEM_PROGRAM_H
#define PICOSYSTEM_PROGRAM_H

/** Installs the interrupt handlers, readies the pins and the log, and runs `main`. */
_Noreturn void program_run(void);

#endif
