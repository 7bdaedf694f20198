#include "fixcam/tiles2d.h"

#include "math/scalar.h"

/* The tile that holds a world coordinate. Division rounds towards zero, so below zero it is done on
 * the mirrored pixel. */
static int32_t tile_at(fix16_t world, int32_t tile_size) {
    const int32_t mirror = world >> 31;
    return (int32_t)((uint32_t)((world >> 16) ^ mirror) / (uint32_t)tile_size) ^ mirror;
}

fxc_tiles fxc_view2d_tiles(const fxc_view2d *view, int32_t tile_width, int32_t tile_height) {
    if (tile_width < 1 || tile_height < 1) {
        return (fxc_tiles){0, 0, 0, 0};
    }
    const fxc_rect seen = fxc_view2d_visible_rect(view);
    return (fxc_tiles){tile_at(seen.left, tile_width), tile_at(seen.top, tile_height),
                       tile_at(fxc_sub(seen.right, 1), tile_width) + 1,
                       tile_at(fxc_sub(seen.bottom, 1), tile_height) + 1};
}

static bool has_tiles(const fxc_tiles *tiles) {
    return tiles->left < tiles->right && tiles->top < tiles->bottom;
}

size_t fxc_tiles_exposed(const fxc_tiles *loaded, const fxc_tiles *current,
                         fxc_tiles strips[FXC_MAX_EXPOSED]) {
    fxc_tiles kept = {fxc_max(loaded->left, current->left), fxc_max(loaded->top, current->top),
                      fxc_min(loaded->right, current->right),
                      fxc_min(loaded->bottom, current->bottom)};
    if (!has_tiles(&kept)) {
        kept.left = kept.right = current->right;
    }
    const fxc_tiles around[FXC_MAX_EXPOSED] = {
        {current->left, current->top, kept.left, current->bottom},
        {kept.right, current->top, current->right, current->bottom},
        {kept.left, current->top, kept.right, kept.top},
        {kept.left, kept.bottom, kept.right, current->bottom},
    };
    size_t count = 0;
    for (size_t i = 0; i < FXC_MAX_EXPOSED; i++) {
        if (has_tiles(&around[i])) {
            strips[count++] = around[i];
        }
    }
    return count;
}
