#include "math/axis.h"

#include "math/scalar.h"

FXC_HOT void fxc_lerp_axes(void *result, const void *from, const void *to, size_t count,
                           fix16_t share) {
    for (size_t axis = 0; axis < count; axis++) {
        *fxc_axis_of(result, axis) =
            fxc_lerp(fxc_on_axis(from, axis), fxc_on_axis(to, axis), share);
    }
}
