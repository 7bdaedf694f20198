#include "3d/body3d.h"

#include "math/scalar.h"
#include "math/vec3.h"

/* The point of the body that is nearest to the view is found to this share of its length. */
#define BODY3D_FINEST_STEP (FXC_ONE / 1024)

bool fxc_body3d_is_well_in_view(const fxc_body3d *body) {
    const fxc_vec3 *pivot = &body->pivot;
    const fix16_t half =
        fxc_mul(fxc_min(body->lens->tan_x, body->lens->tan_y), pivot->z - pivot->z / 8);
    return pivot->z >= body->narrowest && fxc_magnitude(pivot->x) <= (uint32_t)half &&
           fxc_magnitude(pivot->y) <= (uint32_t)half;
}

/* The move of the eye that would show the point a share of the way down the body. */
static void move_to_show(fxc_vec3 *move, const fxc_body3d *body, fix16_t share) {
    *move = body->pivot;
    fxc_vec3_lerp(move, &body->knees, share);
    const fix16_t depth = fxc_scale(fxc_max(move->z, body->narrowest), body->edge);
    const fix16_t half_width = fxc_mul(body->lens->tan_x, depth);
    const fix16_t half_height = fxc_mul(body->lens->tan_y, depth);
    move->x -= fxc_clamp(move->x, -half_width, half_width);
    move->y -= fxc_clamp(move->y, -half_height, half_height);
    move->z = fxc_min(fxc_sub(move->z, body->nearest), 0);
}

/* The length of the move has a single minimum along the body, so a search by halves finds it. */
fix16_t fxc_body3d_least_move(fxc_vec3 *least, const fxc_body3d *body) {
    move_to_show(least, body, 0);
    fix16_t length = fxc_vec3_length(least);
    fix16_t best = 0;
    for (fix16_t step = FXC_ONE; step >= BODY3D_FINEST_STEP && length != 0; step /= 2) {
        const fix16_t last = fxc_min(best + step, FXC_ONE);
        for (fix16_t share = best >= step ? best - step : best + step; share <= last;
             share += 2 * step) {
            fxc_vec3 move;
            move_to_show(&move, body, share);
            const fix16_t tried = fxc_vec3_length(&move);
            if (tried <= length) {
                length = tried;
                *least = move;
                best = share;
            }
        }
    }
    return best;
}

void fxc_body3d_forgive(fxc_vec3 *move, const fxc_vec3 *allowed) {
    move->x -= fxc_clamp_between(allowed->x, 0, move->x);
    move->y -= fxc_clamp_between(allowed->y, 0, move->y);
    move->z -= fxc_clamp_between(allowed->z, 0, move->z);
}
