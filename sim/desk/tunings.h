/* Merging tunings, and fitting one to the demo. */
#ifndef SIM_DESK_TUNINGS_H
#define SIM_DESK_TUNINGS_H

#include "sim/files/tuning_file.h"

#include <stdio.h>

/** Carries the changes from `base` to `ours` over into `theirs`, which wins where both changed.
 *  Returns false if any of ours was left out. */
bool sim_merge_tuning(fxc_tuning *theirs, const fxc_tuning *base, const fxc_tuning *ours);

/** The tuning as the demo runs it: at its tick rate, on its screen, and with no 2D keys. */
fxc_tuning sim_fit_tuning(const fxc_tuning *tuning);

/** Says in `text` what fitting changes, or leaves it empty. */
void sim_describe_fit(const fxc_tuning *tuning, char *text, size_t size);

/** Takes the settings that a menu can change from `fitted`, which is of the same kind. */
void sim_unfit_tuning(fxc_tuning *tuning, const fxc_tuning *fitted);

void sim_print_tuning(FILE *stream, const fxc_tuning *tuning);

#endif
