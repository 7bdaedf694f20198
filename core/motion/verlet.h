/* The Verlet body that both follow and force shake use. */
#ifndef FIXCAM_MOTION_VERLET_H
#define FIXCAM_MOTION_VERLET_H

#include "fixcam/follow.h"

/* One tick. `stiffness` is pull * gain, and `push` is force * gain. With no push the body comes to
 * rest exactly on the goal. */
void fxc_body_step(fxc_body *body, fix16_t goal, fix16_t push, fix16_t stiffness, fix16_t keep);

#endif
