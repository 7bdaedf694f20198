#include "2d/lens.h"

FXC_HOT int32_t fxc_zoom_any(fix16_t world, fix16_t zoom) {
    /* Three products that each fit 32 bits, from the least significant up. */
    const int32_t whole = world >> 16;
    const uint32_t fraction = (uint32_t)world & 0xFFFFU;
    const uint32_t low = (fraction * ((uint32_t)zoom & 0xFFU)) >> 8;
    const int32_t middle = (int32_t)((fraction * ((uint32_t)zoom >> 8) + low) >> 8);
    return whole * (zoom >> 8) + ((whole * (zoom & 0xFF) + middle) >> 8);
}

FXC_HOT fxc_vec2 fxc_rotate2d(fxc_vec2 vector, fix16_t turns) {
    if (turns == 0) {
        return vector;
    }
    const fix16_t sine = fxc_sin(turns);
    const fix16_t cosine = fxc_cos(turns);
    return (fxc_vec2){fxc_sub(fxc_mul(vector.x, cosine), fxc_mul(vector.y, sine)),
                      fxc_add(fxc_mul(vector.x, sine), fxc_mul(vector.y, cosine))};
}

FXC_HOT fxc_vec2 fxc_turned_extent(fix16_t half_width, fix16_t half_height, fix16_t turns) {
    if (turns == 0) {
        return (fxc_vec2){half_width, half_height};
    }
    const fix16_t sine = (fix16_t)fxc_magnitude(fxc_sin(turns));
    const fix16_t cosine = (fix16_t)fxc_magnitude(fxc_cos(turns));
    return (fxc_vec2){fxc_mul(half_width, cosine) + fxc_mul(half_height, sine),
                      fxc_mul(half_width, sine) + fxc_mul(half_height, cosine)};
}

FXC_HOT bool fxc_center_range(fix16_t *low, fix16_t *high, fix16_t first_edge, fix16_t last_edge,
                              fix16_t extent) {
    *low = fxc_add(first_edge, extent);
    *high = fxc_sub(last_edge, extent);
    if (*low <= *high) {
        return true;
    }
    *low = *high = (first_edge >> 1) + (last_edge >> 1);
    return false;
}

static fix16_t shifted_edge(fix16_t edge, fix16_t delta) {
    return edge == FXC_OPEN_LOW || edge == FXC_OPEN_HIGH ? edge : fxc_add(edge, delta);
}

void fxc_rect_shift(fxc_rect *rect, fxc_vec2 delta) {
    rect->left = shifted_edge(rect->left, delta.x);
    rect->top = shifted_edge(rect->top, delta.y);
    rect->right = shifted_edge(rect->right, delta.x);
    rect->bottom = shifted_edge(rect->bottom, delta.y);
}
