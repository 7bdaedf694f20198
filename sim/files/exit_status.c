#include "exit_status.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

sim_exit sim_refuse(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("fixcam: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    return SIM_BAD_INPUT;
}

sim_exit sim_printing_failed(void) {
    return sim_refuse("cannot write to standard output: %s", strerror(errno));
}

sim_exit sim_finish_printing(void) {
    return fflush(stdout) != 0 || ferror(stdout) ? sim_printing_failed() : SIM_SUCCESS;
}
