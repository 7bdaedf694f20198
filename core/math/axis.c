#include "math/axis.h"

#include "math/scalar.h"

FXC_HOT void fxc_lerp_axes(void *result, const void *from, const void *to, size_t count,
                           fix16_t share) {
    for (size_t axis = 0; axis < count; axis++) {
        *fxc_axis_of(result, axis) =
            fxc_lerp(fxc_on_axis(from, axis), fxc_on_axis(to, axis), share);
    }
}

FXC_HOT void fxc_add_axes(void *sum, const void *addend, size_t count) {
    for (size_t axis = 0; axis < count; axis++) {
        *fxc_axis_of(sum, axis) = fxc_add(fxc_on_axis(sum, axis), fxc_on_axis(addend, axis));
    }
}
