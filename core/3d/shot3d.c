#include "3d/shot3d.h"

#include "math/rotation.h"
#include "math/scalar.h"
#include "math/vec3.h"

FXC_HOT fxc_shot3d fxc_shot3d_free(const fxc_vec3 *eye, const fxc_vec3 *target, fix16_t fov,
                                   const fxc_angles *angles, bool cut) {
    return (fxc_shot3d){*eye,    *target, *target, fov, 0,     0,     FXC_ONE, 0,
                        *angles, false,   false,   cut, false, false, false,   0};
}

FXC_HOT void fxc_angles_flip(fxc_angles *angles) {
    angles->yaw = fxc_angle_between(FXC_HALF_TURN, angles->yaw);
    angles->pitch = fxc_angle_between(angles->pitch, FXC_HALF_TURN);
    angles->pan = fxc_angle_between(angles->pan, 0);
    angles->roll = fxc_angle_between(FXC_HALF_TURN, angles->roll);
}

FXC_HOT static uint32_t turn_between(const fxc_angles *from, const fxc_angles *to) {
    return fxc_magnitude(fxc_angle_between(from->yaw, to->yaw)) +
           fxc_magnitude(fxc_angle_between(from->pitch, to->pitch)) +
           fxc_magnitude(fxc_angle_between(from->roll, to->roll));
}

FXC_HOT bool fxc_angles_are_nearer_flipped(const fxc_angles *angles, const fxc_angles *other) {
    fxc_angles flipped = *angles;
    fxc_angles_flip(&flipped);
    return turn_between(other, &flipped) < turn_between(other, angles);
}

FXC_HOT fix16_t fxc_shot3d_depth(const fxc_shot3d *shot, const fxc_basis *basis) {
    if (shot->depth != 0) {
        return shot->depth;
    }
    fxc_vec3 pivot;
    fxc_basis_resolve(&pivot, basis, &shot->pivot, &shot->eye);
    return pivot.z;
}

fxc_shot3d fxc_shot3d_look_at(fxc_vec3 eye, fxc_vec3 target, fix16_t fov, fix16_t heading) {
    fxc_angles angles = {fxc_wrap_angle(heading), 0, 0, 0};
    fxc_angles_aim(&angles, &eye, &target, FXC_HALF_TURN);
    return fxc_shot3d_free(&eye, &target, fov, &angles, false);
}

void fxc_shot3d_shift(fxc_shot3d *shot, fxc_vec3 delta) {
    fxc_vec3_add(&shot->eye, &delta);
    fxc_vec3_add(&shot->pivot, &delta);
    fxc_vec3_add(&shot->shoulder, &delta);
}
