/* The weighted centre of a group, in 2D or 3D. */
#ifndef FIXCAM_MATH_CENTER_H
#define FIXCAM_MATH_CENTER_H

#include "fixcam/base.h"

/* A member is a position of `dimensions` values, a radius and a weight. Returns false, and leaves
 * `center` alone, if `members` is null or none has a weight above 0. */
bool fxc_weighted_center(void *center, const void *members, size_t count, size_t dimensions);

#endif
