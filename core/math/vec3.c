#include "math/vec3.h"

#include "math/kernels.h"

/* A sixteenth of 4,096 units, within which the partial sums of split_dot() fit in 32 bits. */
#define VEC3_NEARBY (1 << 24)

FXC_HOT void fxc_vec3_add(fxc_vec3 *sum, const fxc_vec3 *addend) {
    sum->x = fxc_add(sum->x, addend->x);
    sum->y = fxc_add(sum->y, addend->y);
    sum->z = fxc_add(sum->z, addend->z);
}

FXC_HOT void fxc_vec3_sub(fxc_vec3 *difference, const fxc_vec3 *to, const fxc_vec3 *from) {
    difference->x = fxc_sub(to->x, from->x);
    difference->y = fxc_sub(to->y, from->y);
    difference->z = fxc_sub(to->z, from->z);
}

FXC_HOT void fxc_vec3_lerp(fxc_vec3 *point, const fxc_vec3 *to, fix16_t share) {
    point->x = fxc_lerp(point->x, to->x, share);
    point->y = fxc_lerp(point->y, to->y, share);
    point->z = fxc_lerp(point->z, to->z, share);
}

/* sum + unit * amount, to the nearest LSB. Rounding can leave a unit just over 1. */
FXC_HOT static fix16_t add_portion(fix16_t sum, fix16_t unit, fix16_t amount) {
    return fxc_add(sum, fxc_mul_unit(amount, fxc_clamp(unit, -FXC_ONE, FXC_ONE)));
}

FXC_HOT void fxc_vec3_advance(fxc_vec3 *sum, const fxc_vec3 *direction, fix16_t amount) {
    if (amount != 0) {
        sum->x = add_portion(sum->x, direction->x, amount);
        sum->y = add_portion(sum->y, direction->y, amount);
        sum->z = add_portion(sum->z, direction->z, amount);
    }
}

FXC_HOT void fxc_vec3_condition(fxc_vec3 *vector) {
    const uint32_t size =
        fxc_magnitude(vector->x) | fxc_magnitude(vector->y) | fxc_magnitude(vector->z);
    if (size >= 1U << 30) {
        *vector = (fxc_vec3){vector->x >> 1, vector->y >> 1, vector->z >> 1};
    } else if (size < 1U << 17) {
        *vector = (fxc_vec3){vector->x * 8192, vector->y * 8192, vector->z * 8192};
    }
}

FXC_HOT fix16_t fxc_vec3_normalize(fxc_vec3 *vector) {
    const fix16_t length = fxc_length3(vector->x, vector->y, vector->z);
    if (length != 0) {
        fxc_vec3_condition(vector);
        const fix16_t size = fxc_length3(vector->x, vector->y, vector->z);
        vector->x = fxc_div(vector->x, size);
        vector->y = fxc_div(vector->y, size);
        vector->z = fxc_div(vector->z, size);
    }
    return length;
}

FXC_HOT void fxc_basis_advance(fxc_vec3 *sum, const fxc_basis *basis, const fxc_vec3 *local) {
    fxc_vec3_advance(sum, &basis->right, local->x);
    fxc_vec3_advance(sum, &basis->up, local->y);
    fxc_vec3_advance(sum, &basis->forward, local->z);
}

/* A dot product in six multiplies, with an offset that is split at bit 14. It is unsigned, so that
 * a vector which is no unit gives a wrong answer and not an overflow. */
static inline fix16_t split_dot(const fxc_vec3 *unit, const fxc_vec3 *high, const fxc_vec3 *low) {
    uint32_t coarse = (uint32_t)unit->x * (uint32_t)high->x;
    uint32_t fine = (uint32_t)unit->x * (uint32_t)low->x;
    coarse += (uint32_t)unit->y * (uint32_t)high->y;
    fine += (uint32_t)unit->y * (uint32_t)low->y;
    coarse += (uint32_t)unit->z * (uint32_t)high->z;
    fine += (uint32_t)unit->z * (uint32_t)low->z;
    return (int32_t)(coarse + (uint32_t)((int32_t)fine >> 14) + 2U) >> 2;
}

static fix16_t times_sixteen(fix16_t value) {
    return fxc_clamp(value, INT32_MIN / 16, INT32_MAX / 16) * 16;
}

FXC_HOT void fxc_basis_resolve(fxc_vec3 *local, const fxc_basis *basis, const fxc_vec3 *point,
                               const fxc_vec3 *origin) {
    /* A sixteenth of the offset cannot overflow, and shows whether all of it would. */
    fxc_vec3 offset = {(point->x >> 4) - (origin->x >> 4), (point->y >> 4) - (origin->y >> 4),
                       (point->z >> 4) - (origin->z >> 4)};
    const bool nearby = ((uint32_t)(offset.x + VEC3_NEARBY) | (uint32_t)(offset.y + VEC3_NEARBY) |
                         (uint32_t)(offset.z + VEC3_NEARBY)) < 2U * VEC3_NEARBY;
    if (nearby) {
        offset = (fxc_vec3){point->x - origin->x, point->y - origin->y, point->z - origin->z};
    }
    const fxc_vec3 high = {offset.x >> 14, offset.y >> 14, offset.z >> 14};
    const fxc_vec3 low = {offset.x & 0x3FFF, offset.y & 0x3FFF, offset.z & 0x3FFF};
    local->x = split_dot(&basis->right, &high, &low);
    local->y = split_dot(&basis->up, &high, &low);
    local->z = split_dot(&basis->forward, &high, &low);
    if (!nearby) {
        *local =
            (fxc_vec3){times_sixteen(local->x), times_sixteen(local->y), times_sixteen(local->z)};
    }
}
