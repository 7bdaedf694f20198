/* Runs Lua text as the file "s.lua" in the real simulator. */
#ifndef TESTS_SIM_SUPPORT_SCRIPTS_H
#define TESTS_SIM_SUPPORT_SCRIPTS_H

#include "files.h"
#include "program.h"

/** Writes the script, and gives the exit status of its tour with these options. */
#define TOUR_SCRIPT(text, ...)  \
    (write_text("s.lua", text), \
     run_program(WORDS("fixcam", "tour", "--script", "s.lua", __VA_ARGS__)))

/** The script runs for two seconds with no error, and prints exactly this. */
void assert_script_prints(const char *text, const char *printed);

/** The script stops at this line, for a reason that includes `cause`, and the tour goes on. */
void assert_script_stops(const char *text, int line, const char *cause);

#endif
