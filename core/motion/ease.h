/* Easing to 32 bits, for paths that last too many ticks for 16. */
#ifndef FIXCAM_MOTION_EASE_H
#define FIXCAM_MOTION_EASE_H

#include "fixcam/ease.h"

/* fxc_ease with the whole way as 2^32. It never falls across a step of 2^16. */
uint32_t fxc_ease_fine(uint8_t curve, uint32_t progress);

#endif
