/* All that the examples share. A game would show the text in its own way. */
#ifndef EXAMPLES_CHECK_H
#define EXAMPLES_CHECK_H

#include <fixcam/fixcam.h>
#include <stdio.h>
#include <stdlib.h>

/* Stops with the reason if a call was refused. */
static inline void check(fxc_status status) {
    if (status != FXC_OK) {
        fprintf(stderr, "%s\n", fxc_status_text(status));
        exit(EXIT_FAILURE);
    }
}

#endif
