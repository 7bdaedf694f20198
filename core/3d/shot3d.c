#include "3d/shot3d.h"

#include "math/rotation.h"
#include "math/scalar.h"
#include "math/vec3.h"

/* A shot starts with a run of fix16_t fields, which are mixed by their offsets. */
#define SHOT3D_NUMBERS_END offsetof(fxc_shot3d, swept)
#define SHOT3D_BIT(field) (1U << (offsetof(fxc_shot3d, field) / sizeof(fix16_t)))
#define SHOT3D_WRAPPING (SHOT3D_BIT(pad_turn) | SHOT3D_BIT(angles.yaw) | SHOT3D_BIT(angles.roll))

_Static_assert(SHOT3D_NUMBERS_END == 18 * sizeof(fix16_t), "a shot's numbers have no padding");

static inline fix16_t shot3d_number(const fxc_shot3d *shot, size_t offset) {
    return *(const fix16_t *)(const void *)((const char *)shot + offset);
}

FXC_HOT void fxc_shot3d_add_change(fxc_shot3d *sum, const fxc_shot3d *from, const fxc_shot3d *to,
                                   fix16_t share) {
    uint32_t wrapping = SHOT3D_WRAPPING;
    for (size_t offset = 0; offset < SHOT3D_NUMBERS_END; offset += sizeof(fix16_t)) {
        fix16_t *total = (fix16_t *)(void *)((char *)sum + offset);
        const fix16_t start = shot3d_number(from, offset);
        const fix16_t end = shot3d_number(to, offset);
        if ((wrapping & 1U) != 0) {
            const fix16_t turn = fxc_scale(fxc_angle_between(start, end), share);
            *total = fxc_angle_between(-turn, *total);
        } else if (start != end) {
            const fix16_t mixed = fxc_lerp(start, end, share);
            *total = *total == start ? mixed : fxc_add(*total, fxc_sub(mixed, start));
        }
        wrapping >>= 1;
    }
}

bool fxc_shot3d_differs(const fxc_shot3d *a, const fxc_shot3d *b) {
    for (size_t offset = 0; offset < SHOT3D_NUMBERS_END; offset += sizeof(fix16_t)) {
        if (shot3d_number(a, offset) != shot3d_number(b, offset)) {
            return true;
        }
    }
    return false;
}

FXC_HOT void fxc_shot3d_mix(fxc_shot3d *shot, const fxc_shot3d *to, fix16_t share) {
    if (share >= FXC_ONE) {
        *shot = *to;
    } else if (share > 0) {
        fxc_shot3d_add_change(shot, shot, to, share);
        shot->swept = false;
        shot->steered = share < FXC_ONE / 2 ? shot->steered : to->steered;
        shot->cut = shot->cut || to->cut;
    }
}

FXC_HOT fxc_shot3d fxc_shot3d_blend(const fxc_shot3d *from, const fxc_shot3d *to, fix16_t share) {
    fxc_shot3d shot = *from;
    fxc_shot3d_mix(&shot, to, share);
    return shot;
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
