/* How long a scripted tour lasts. */
#ifndef SIM_SCRIPT_LENGTH_H
#define SIM_SCRIPT_LENGTH_H

#include "source.h"

#include <stdint.h>

/** Runs the script unseen to find when it has nothing left to do. It reads nothing from the scene,
 *  so it will do the same again. A failure to start it is reported. */
sim_exit script_measure(const script_source *source, uint32_t *ticks);

#endif
