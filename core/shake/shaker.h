/* The shaker's set-up in two halves, so that a camera can check all its stages before it changes
 * any of them. */
#ifndef FIXCAM_SHAKE_SHAKER_H
#define FIXCAM_SHAKE_SHAKER_H

#include "fixcam/shake.h"

fxc_status fxc_shake_check(const fxc_shake_config *config, uint32_t tick_rate);

#endif
